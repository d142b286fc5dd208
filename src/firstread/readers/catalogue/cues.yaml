# Rules of thumb for each clause type. They decide the types that have no public labels, and for the others they are
# one more piece of evidence that the model weighs. Retrain after changing those.
#
#   words    a sentence is looked at only if it holds one of these
#   heading  a pattern for the heading of a section, or the label of a table row, about this type; from a word's start
#   says     the sentence is such a clause
#   denies   the sentence says the opposite
#   hints    not enough to call the type found, but too much to call it absent with confidence
#   against  a sign of a look-alike, which the model weighs; for the types that have labels
#   never    a look-alike that is never this type, whatever the model makes of it
#
# A rule is regular expressions joined by " & ": each must match, but one that starts with "!" must not. "~" stands for
# up to 60 characters. The text is in lower case, with spaces for hyphens and no double quotes. An item of a list is
# read with the words that open the list.

# The types of CUAD

document_name:
  words: agreement|contract|terms|lease|addendum|amendment|letter|nda|licen|order|statement
  heading: (name|title) of (the )?(agreement|contract)
parties:
  words: between|among|the parties|inc|llc|ltd|limited|corporation|company
  heading: ^(the )?parties\W*$
  says: ["(by and )?(between|among)\\b & agreement|made|entered|contract & inc\\b|llc|ltd|limited|corporation|company|\\(|_"]
agreement_date:
  words: dated|made|entered|date|executed|day of|19|20
  heading: ^(agreement |signature |signing )?date\W*$|^date of (this )?agreement|^dated
  says: ["(dated|made|entered into|executed)\\b~(as of|on|this|effective)\\b~(\\d|_)"]
effective_date:
  words: effective|commenc|start date|begin
  heading: ^(\w+ )?(effective|commencement|start) date\W*$
  says:
    - (effective|commencement|start) date & \b(19|20)\d\d\b
    - (agreement|term|lease)\b~(commence|begin|start|effective|take effect)\b~(\b(19|20)\d\d\b|execut|sign)
expiration_date:
  words: term|expire|in force|in effect|until
  heading: ^(\w+ )?term\W*$|term (of|and)|duration|expir\w+ date|end date|subscription period
  says:
    - (this (\w+ )?(agreement|contract|lease|m?nda)|initial term|the term)\b.{0,160}?\b(continues?|remains?|expires?|ends?|ending|terminate|lasts?|runs?|shall be|is)\b.{0,90}?(until|through|for (a|an) (\w+ )?(period|term)|years?\b|months\b|perpetu|\bon \w+ \d) & commenc|begin|start|effective|term of this|initial term|expire & !surviv|may terminate
renewal_term:
  words: renew|extend|successive|year to year|month to month|extension|rolls over|roll over|thereafter|additional term|after that|after the initial|year after year|month after month|evergreen
  heading: renew|option to extend
  says:
    - automatic\w* (be )?(renew|extend)|(renew|extend)\w* automatic|auto ?renew|(renew|extend)\w*\b~(successive|additional|consecutive|further|another)\b~(years?|months?|terms?|periods?)|year to year|month to month & !insurance|polic(y|ies)\b~renew
    - (option|right) to (renew|extend) (this|the) (\w+ )?(agreement|term|lease)
    - thereafter|after (that|the initial) & (continue|remain)\b.{0,90}?(successive|until (\w+ )?terminated|indefinitely)|indefinitely after & agreement|term\b & !surviv|confiden
    - (continues?|runs?|carr(y|ies) on) (on )?(year after year|month after month)|\bevergreen\b
  hints: ["additional terms? of|renewable|(shall|may|can) be (renewed|extended)|renewal (term|period)s?\\b"]
  never: &another_term ["(letter of credit|insurance polic|certificate of insurance).{0,160}renew & !this (agreement|lease|contract)\\b~(renew|extend)"]
  against: [mutual(ly)? (written )?(agree|consent)|negotiat]
renewal_notice:
  words: renew|extend|successive|year to year|then current|thereafter|until terminated|initial term
  heading: non ?renewal|notice (period|date)
  says:
    - renew|extend|successive|year to year & unless|until|except|provided & notice|notif|tells?\b|writing & days|months?\b|\[
    - not to (renew|extend)|non ?renewal & notice|notif & days|months?\b|year|\[
    - thereafter|after (that|the initial)|month to month|indefinitely & (until|unless) (\w+ )?terminated & notice & days|months?\b|\[
  hints: ["renew|extend & (days|months)\\S* (\\w+ ){0,3}(prior to|before)\\b~(expir|end of)"]
  never: *another_term
  against: ["(option|right) to (renew|extend)|(intent|intention|desire|election) to (renew|extend)"]
governing_law:
  words: law
  heading: governing law|applicable law\W*$|choice of law|law govern|controlling law
  says:
    - (governed|construed|interpreted)\b.{0,160}?\b(laws? of|\w+ laws?\b|governing law) & agreement|contract|lease|terms|nda|it shall|hereunder|letter|addendum|dpa|plan
    - \blaws?\b.{0,140}?\b(governs?|appl(y|ies) to)\b~(agreement|terms|contract|lease|nda|interpretation|dispute|letter) & laws? of|governing law|\w+ law (will |shall )?govern & !compl(y|iance) with
    - (disputes?|court|arbitrat|matters?)\w*\b.{0,160}?(pursuant to|in accordance with|under|according to) the (\w+ ){0,2}laws? of & !organi[sz]ed|incorporated|existing|compl(y|iance)
    - ^\w+( \w+){0,2} law (applies|governs|controls|will apply|shall apply)
  hints: ['laws? of (the )?\w+ & govern|interpret|constru|dispute|subject to|settled & !organi[sz]ed|incorporated|existing']
most_favored_nation:
  words: favo|lower|lowest|better|best price
  heading: most favou?red|best pric
  says:
    - most favou?red|(more|less|as) favou?rable|lower (price|rate)|lowest (price|rate)|best (price|rate)|better (terms|price) & other|third part|any & pric|terms|rate|fee|discount
competition_exception:
  words: compet|exclusiv
  says: ["compet|(?<!non )\\bexclusiv & notwithstanding|shall not (apply|prohibit|restrict|prevent|preclude|be deemed)|nothing\\b~(prohibit|restrict|prevent|preclude)|provided,? however"]
non_compete:
  words: compet|similar|shall not|will not|neither|agrees not|undertakes not
  heading: non ?compet|not to compete|^competition|competitive (activit|product)|competing
  says:
    - (shall|will|may|must|agrees?|covenants?|undertakes?)\b~\bnot\b|\bneither\b|refrain|prohibited & \bcompet(e|es|ing|itive|itors?|ition)\b & \b(engage|sell|market|distribute|manufacture|develop|promote|own|operate|compete|provide|represent|enter into|endorse|work|advertis\w+|commerciali[sz]e|offer|carry|render)\b & !reverse engineer|assign|competition law|unfair competition
    - (agrees?|covenants?|undertakes?|promises?) not to compete|(shall|will|must|may) not (\w+ ){0,3}compete\b
  hints:
    - compet(e|es|ing|itive|itors?)\b & \bnot\b|\bno\b|neither & !reverse engineer
    - during the (\w+ )?term|for a period of|(in|within|outside) (of )?the territory & \b(not|neither)\b.{0,110}?\b(develop|manufacture|commerciali[sz]e|promote|market|sell|distribute|engage in|endorse|advertis)\w*\b & !confiden|warrant
  never: # a limit on how a service may be used leaves the customer free to compete
    - \b(use|access|copy|using|accessing)\b~\b(service|product|software|platform|it)s?\b~\b(to|for)\b~(compet|benchmark) & \b(build|develop|creat|benchmark) & !(engage in|work for|carry on)\b~compet
  against: ["nothing\\b.{0,90}(prohibit|restrict|prevent|preclude|limit)|reverse engineer|free to"]
exclusivity:
  words: exclusiv|sole |requirements|any other|any third|only from|solely|the only|another |anyone else|no other|nobody else
  heading: (?<!non )(?<!non)exclusiv(ity|e)(?!.*(remed|juris|venue|forum))
  says:
    - (?<!non )(?<!non)\bexclusive(ly)?\b(?! (remed|juris|venue|propert|owner|of|forum|respons|control|liab|means))\b & grant|appoint|shall be the|will be the|purchase|supply|designat & (?<!non )(?<!non)\bexclusive\b,? ([\w(),]+ ){0,7}?(right|licen[sc]e|distribut|supplier|provider|basis|agent|resell|sponsor|partner|manufactur|dealer|represent)|exclusively (from|to|for|with|through)
    - (work|deal|contract|partner) exclusively with|(be|become|remain)s? exclusive to
    - (all|100%\)?) of (its|\w+'s) (\w+ )?requirements|(purchase|buy|obtain|source)\b~(only|solely) from
    - (?<!non )(?<!non)\bexclusive\b,? (\([^)]*\),? )?([\w,]+ ){0,5}?(licen[sc]e|right and licen[sc]e) (to|of|under|for)\b|appointment\b~\b(is|be) exclusive & !\b(not|no|nothing)\b.{0,80}exclusive
    - \b(sole|only) (distributor|supplier|agent|provider|reseller|source|manufacturer)\b & appoint|(shall|will) be|serve as
    - \b(not|never) (use|engage|buy|purchase|obtain|appoint|work with|hire)\b~\b(any other|another|a competing|third party) (provider|supplier|vendor|distributor|reseller)
  hints:
    - (shall|will|agrees?)\b~\bnot\b~\b(grant|appoint|sell|supply|license|enter into|purchase|authorize|permit|provide|endorse|represent)\b.{0,100}?(any (other|third)|another)\b & territory|products?\b|field|sponsor|similar|services & !assign|confiden
  against: ['non ?exclusive|\b(not|no|nothing)\b.{0,80}\bexclusive|retains']
  never: # other senses of the word
    - exclusive (\w+ ){0,2}(remed|jurisdiction|venue|forum|liability)|exclusivity of remed|exclusive right to (control|defend) & !grant|appoint|supplier|distribut|territory|compet
no_solicit_customers:
  words: solicit|divert|entice|induce
  heading: solicit\w* of (customer|client)|customer non ?solicit
  says: ["solicit|divert|entice|induce & \\bnot\\b|neither|refrain & (solicit|divert|entice|induce)\\w*\\b.{0,110}?\\b(customers?|clients?|subscribers?|suppliers?)\\b"]
no_solicit_employees:
  words: solicit|hire|recruit|entice|induce|employ
  heading: non ?solicit|no ?solicit|no hire|solicitation of (employee|personnel)
  says: ["\\bnot\\b|neither|refrain & \\b(solicit|hire|recruit|entice|induce|offer employment)\\b.{0,130}?\\b(employees?|personnel|staff|employed|employment)\\b"]
non_disparagement:
  words: disparag|derogat|defam|disrepute|tarnish
  heading: disparag
  says: ["disparag|derogatory|tarnish & \\bnot\\b|neither|refrain|\\bno\\b"]
termination_for_convenience:
  words: terminat|cancel|end th|withdraw|stop the|walk away|exit 
  heading: convenience|without cause|voluntary termination|termination (by|on|upon|with) notice
  says:
    - (may|can|right to|entitled to|option to)\b.{0,110}?\b(terminated?|cancel(l?ed)?|end (this|the))\b|terminable & for (its )?convenience|without (\w+ )?(cause|reason)|for any (or no )?reason|for no reason|any or no reason & !(up)?on (the )?termination|if ~terminat\w+ ~for any reason
    - (may|can|right to|entitled to)\b~\b(terminated?|cancel(l?ed)?)\b & agreement|contract|subscription|order & notice & at any time|days|months & !\bif\b|in the event|breach|default|fail|insolven|bankrupt|should|upon the occurrence|in case|following|(for|with) cause|renew|force majeure|\bwhere\b|as follows|:$|only
    - until terminated\b~(notice|by either) & agreement & !initial (\w+ )?term|renew|thereafter|after
    - \b(terminate|termination)\b & at any time|sole discretion|its option|for any reason & \b(agreement|contract)\b & \bmay\b|right to|by either party & !\bif\b|in the event|breach|default|fail|insolven|upon (the )?termination|for cause|mutual|:$|occur
  hints:
    - \b(terminat|cancel|withdraw)\w*\b & (days|months)\S* (\w+ ){0,3}notice|notice~in advance|at any time & !breach|default|insolven|bankrupt|fail|insurance|coverage
    - \b(may|can) (stop|end|exit|walk away from) (the|this|your) (engagement|agreement|contract|services|subscription|project) & at any (time|point)|notice
  against: ["breach|default|insolven|bankrupt|mutual|(for|with) cause|in case|\\bif\\b|occurrence|as follows|insurance|coverage|:$ & !without cause|convenience|any reason|at any time\\b~notice"]
first_refusal:
  words: first refusal|first offer|first negotiat|first right|rofr|rofo|rofn|first opportunity|first option|last refusal
  heading: first (refusal|offer|negotiat|right)
  says: ["first (refusal|offer|negotiat|right|opportunity|option)|\\brof[ron]\\b"]
change_of_control:
  words: control|merge|substantially all|ownership|acqui
  heading: change (of|in) (control|ownership)
  says:
    - change (of|in) (the )?(\w+ )?(control|ownership)|(control|ownership) of\b~changes & terminat|consent|notice|notif|deemed|approv & !\bmeans\b|without (the )?(\w+ ){0,4}consent\b~(to|in connection)
    - \bmerge|consolidat|substantially all|acquired by|controlling interest & (may|right to|entitled to)\b~terminate|deemed (to be |to constitute )?an? (assignment|transfer)|constitutes? an (assignment|transfer)
    - change\b~\b(ownership|control|management)\b|ownership change|\bmerger?s?\b|acquired by|acquisition of\b~(stock|shares|majority|assets) & terminat|notify|notice & party|distributor|licensee|company|supplier & !\bmeans\b|may (\w+ )?assign|right to assign|beyond|force majeure|insolven
  hints: ["\\bmerge|substantially all|change (of|in) control & assign|terminat & notice|notif|competitor|by (way of )?merger|operation of law"]
  against: ['\bmerge|substantially all & may (\w+ )?assign|except|without (\w+ ){0,4}consent\b~(to an?|in connection) & !compet', '\bmeans?\b|not be (considered|deemed)']
anti_assignment:
  words: assign|transfer
  heading: ^(?!.*(invention|intellectual|\bip\b|rights in)).*assign
  says:
    - \b(assign|assigned|assignable|assignment|transfer|transferred)\b & (agreement|contract|lease|rights|obligations|nda|terms|hereunder) & \bnot\b.{0,90}?\b(assign|transfer)|\b(neither|no)\b.{0,110}?\b(assign|transfer)|(attempted|purported) (\w+ ){0,2}assign & consent|approval|void|permission|this (\w+ )?agreement
audit_rights:
  words: audit|inspect|examin|books
  heading: audit|inspection|books and records
  says:
    - (may|right|entitled|permit|allow|open|available|access|subject to)\b.{0,140}?\b(audits?|audited|inspect|inspections?|examine|examination|review)\b & books|records|facilit|premises|accounts|compliance|systems|plant|site\b
  hints: ["\\baudits?\\b & cost|expense|notice|business hours|reveals|discloses"]
liability_cap:
  words: liab|damages|recover|owe
  heading: limit\w* (of|on) (\w+ )?(liabilit|damages|remed)|liability (cap|limit)|\bcap\b|consequential
  says:
    - liab\w+\b.{0,260}?\b(exceed|limited to|be more than|capped|greater than|in excess of) & \bno\b|\bnot\b|neither|limited to (the|an?|\$|£|€|\[)|capped & aggregate|total|maximum|cumulative|entire|in no event|amount|fees & !insurance|not limited to
    - consequential|indirect\b~(damage|loss)|lost profits|punitive & in no event|under no circumstance|\bneither\b|\b(not|never)\b~(liable|responsible|entitled|recover)|\bno\b~(liab|responsib)|waive
    - "(maximum|total|aggregate|entire) (\\w+ )?liability\\b~\\b(is|will be|shall be)\\b & [$\xA3\u20AC]|fees|amount|paid"
  hints: ["(sole|exclusive) (\\w+ ){0,2}(remedy|liability)|no (action|claim)\\b.{0,140}(more than|after)"]
uncapped_liability:
  words: liab|limitation|damages|cap |caps |unlimited|limits|uncapped|no limit|no cap
  heading: (unlimited|uncapped) (claim|liabil)|exceptions? to (\w+ )?(limit|cap|liab)|exclusions from
  says:
    - \b(except|excluding|other than|save)\b.{0,260}?(indemn|confiden|gross|wil+ful|fraud|infring|section|article|intentional) & in no event|under no circumstance|\bneither\b.{0,90}liab|\bnot\b~liable|\bno party|(aggregate|total|maximum) liabilit & consequential|indirect|exceed|limited to (the|an)
    - (limitations?|limits?|exclusions?|caps?|waivers?|foregoing|section \S+)\b.{0,120}?\b(shall|will|do|does) not (apply|limit) & indemn|confiden|gross|wil+ful|fraud|infring|death|(un\w+|excluded) claims & liab|damages|limitation|\bcaps?\b
    - nothing\b.{0,110}?\b(limits?|excludes?|restricts?)\b & liab|indemnif & death|fraud|gross|wil+ful|indemn|confiden|negligence
    - (shall|will|does) not (limit|exclude)\b~liability\b~\bfor\b
    - liability\b~\b(is|be|are|remains?) (unlimited|uncapped)|unlimited liability
    - \bno (limit|cap)\b~\b(applies|apply|on|to)\b~(indemn|liabilit|damages|breach)
  hints: ["consequential|exceed & liab & except|unless|provided|other than"]
ip_assignment:
  words: assign|for hire|property of|owned|own all|vest|belong|owner|title to|title in|ownership
  heading: work product|works? (made )?for hire|assignment of (invent|intellectual|rights|\bip\b)|inventions?\b|ownership of (deliver|work|develop|result|invent)
  says:
    - (hereby|shall|will|agrees? to|to)\b (\w+ ){0,3}?(assigns?|transfers?|conveys?)\b|\bassigns\b (to|all) & right,? title|intellectual property|inventions?|copyright|patent|work product|deliverables|improvements|all rights in & !\b(not|neither)\b~assign|successors
    - works? (made )?for hire
    - developed|created|conceived|made by|prepared|produced|generated|deliverables|work product|improvements|inventions & (shall|will) (be|become)\b~(property of|owner of|owned by|owned (solely|exclusively))|(shall|will) (\w+ )?(own|belong|vest)\b & !jointly|retain|remain
  hints:
    - (sole|exclusive) (and exclusive )?(property|owner)\b & develop|creat|conceiv|deriv|improve
    - (title (to|in)|ownership (of|in))\b~(code|software|deliverables|work product|designs?|inventions?|intellectual property)\b~\b(pass|passes|transfers?|vests?)\b & !\b(not|no)\b
  against: ["retains?\\b|remain (the|with)|nothing\\b"]
joint_ip:
  words: joint|co own|undivided
  heading: joint (own|invent|intellectual|ip\b|patent)
  says: ["jointly own|owned jointly|joint(ly)? owner|co own|undivided\\b~interest|joint property"]
license_grant:
  words: licen|grant|right to use|may access
  heading: licen[sc]e grant|grant of (\w+ )?licen|^licen[sc]es?\W*$|access and use
  says:
    - \b(grants?|granted|gives?)\b.{0,200}?\b((sub)?licen[sc]e|right to (use|access|reproduce|display|distribute))\b & !\b(no|nothing|not|neither)\b.{0,90}?grant|licen[sc]es? granted
    - (customer|you|licensee) may\b~\b(access and use|install and use|use the (\w+ )?(service|software|platform))
non_transferable_license:
  words: transferable|sublicens|assignable|transferrable|sub licens
  says: ["non ?(transferr?able|assignable|sub ?licen[sc]\\w+)|without (the |any )?right to (grant )?sub ?licen & licen|right"]
  hints: ["\\bnot\\b~sub ?licen[sc]e"]
affiliate_license_licensor:
  words: affiliates|subsidiaries
  says: ["(on behalf of|for) itself and\\b~(affiliates|subsidiaries)|and its (affiliates|subsidiaries) (hereby )?grant|cause its affiliates to grant & licen"]
affiliate_license_licensee:
  words: affiliate|subsidiaries
  says: ["grants? (to )?\\S+ (\\S+ ){0,3}and (to )?its (affiliates|subsidiaries)|sub ?licen\\w+\\b~\\bto\\b~affiliates & licen|right"]
unlimited_license:
  words: unlimited|enterprise
  says: ["unlimited (number|cop|use|right|licen|access|quantit)|enterprise (wide|licen)"]
perpetual_license:
  words: perpetu|irrevocable
  says: ["perpetu|irrevocable\\b & licen[sc]e|right to use & grant|shall have|become|gives?\\b"]
source_code_escrow:
  words: escrow
  heading: (source code|software|technology) escrow
  says: [escrow & source code|software|deposit material]
post_termination_services:
  words: terminat|expir|transition|wind down
  heading: transition|post termination|sell off|wind down|(effects?|consequences|obligations|duties) (of|upon|on|after) (termination|expir)
  says:
    - (upon|after|following|on|in the event of|post)\b~(terminat|expir) & transition|wind down|sell off|repurchase|buy back|continue to (provide|supply|sell|pay|perform|support|honor)|inventory|orderly|(fill|fulfill?|complete)\b~orders
revenue_sharing:
  words: royalt|revenue|profit|net sales|gross sales|commission
  heading: royalt|revenue shar|profit shar
  says: ["%|per ?cent|\\bshare\\b|\\bsplit & (net|gross) (\\w+ )?(sales|revenue|profit|receipts|proceeds|income)|revenues?\\b|profits?\\b & pay|receive|entitled|share|split|royalt|retain & !liab"]
price_restrictions:
  words: increas|price
  says: ["price|fees?\\b|rates?\\b & increas & not (\\w+ ){0,2}(exceed|increase|more than)|no more than|limited to|capped"]
minimum_commitment:
  words: minimum|at least|less than|quota|commit
  heading: minimum (\w+ )?(purchase|order|commit|spend|quantit|volume|royalt|payment|fee|sales|require)|^minimums?\W*$|quotas?\b|take or pay
  says:
    - minimum (\w+ ){0,2}(purchase|order|quantit|volume|royalt|sales|commitment|payment|fee|number|spend|revenue|amount of)|\bquota|take or pay|guaranteed minimum & !insurance|no minimum
    - (purchase|buy|order|deliver|sell|spend)\b~(at least|not? less than|a minimum of) & !days|insurance
volume_restriction:
  words: exceed|excess|more than|maximum|up to|overage
  heading: overage|usage limit|excess use
  says: ["(exceeds?|in excess of|more than|maximum of|up to)\\b~\\b(users|units|hours|appearances|copies|transactions|seats|gb|calls|sessions)\\b|\\boverages?\\b & !notice|within"]
liquidated_damages:
  words: liquidated|termination fee|penalty|cancellation fee|termination charge|cancellation charge|break|remaining|remainder|rest of
  heading: liquidated|termination (fee|charge)
  says:
    - liquidated damages|(termination|cancellation|break ?up) (fee|charge)|\ba penalty & pay|entitled|owe|due|agree
    - (remaining|unpaid) (fees|charges)|(fees|charges)\b~(remainder|rest) of the\b & (terminates?|cancels?|termination|cancellation)\b~early|early (termination|cancellation) & due|pay
  hints:
    - (remaining|unpaid) (fees|charges|payments)|(fees|charges)\b~(remainder|rest) of the\b & terminat|cancel & due|pay
warranty_duration:
  words: warrant|defect|guarantee
  heading: warranty period
  says: ["warrant|guarantee & defect|conform|perform|workmanship|warranty period & (period of|for|within)\\b~\\b(days|months|years?)\\b"]
insurance:
  words: insur|cover
  heading: insurance
  says: ["(maintain|carry|obtain|procure|keep|purchase|secure)\\b.{0,160}?\\binsurance|additional (named )?insured & shall|will|must|agrees & !health|medical|dental"]
  hints:
    - \b(cyber|liability|indemnity) cover(age)?\b & must|shall|will
covenant_not_to_sue:
  words: contest|challenge|to sue|attack|dispute the|impair
  heading: not to sue|no challenge|no contest
  says: ["\\b(not|never|neither)\\b.{0,130}?\\b(contest|challenge|attack|dispute)\\b & validity|ownership|title|rights? (in|to)|trademark|marks|patent", not to sue]
third_party_beneficiary:
  words: beneficiar
  heading: beneficiar
  says: ["(is|are|be) (an? )?(\\w+ ){0,3}third party beneficiar & !\\b(no|not|nothing|neither)\\b"]
  hints: [third party beneficiar & except|other than]

# The statements of ContractNLI

nda_marking_required:
  words: mark|designat|identif|label|legend|stamp|presumed|obvious|deemed
  says: ["\\b(marked|designated|identified|indicated|labell?ed|stamped|designation|legend)\\b~(confidential|proprietary|as such) & !whether or not|regardless|reasonabl\\w+ (\\w+ ){0,3}(underst|consider|know|expect|believ|deem)|nature|circumstances|not (so )?(marked|identified|designated)|irrespective"]
  denies:
    - whether or not\b~(mark|designat|identif|label)|(regardless|irrespective) of\b~(mark|designat|identif|label)|not (so )?(marked|identified|designated)|failure to\b~(mark|designat|identif)|marked or (not|unmarked)
    - mark|designat|identif|label & reasonabl\w+ (\w+ ){0,3}(underst|consider|know|expect|believ|deem)|its nature|the nature|circumstances
    - absence of\b~(mark|legend|designat)|(logically|ordinarily|normally|should) (\w+ ){0,2}(considered|understood|regarded|treated|known) (\w+ ){0,2}confidential
    - all information\b.{0,120}?confidential\b~unless\b~(designat|stated|mark|identif)|not (\w+ )?(designated|marked) as non ?confidential
    - (presumed|automatically (be )?deemed) (to be )?(\w+ or )?confidential|obvious\w*\b~confidential
nda_technical_only:
  words: technical|technolog|source code|formula|know how|business|financial|customer|commercial|marketing|pricing
  says: ["technical (information|data)|technolog|source code|formula|know how & means?\\b|includ|referred to & confidential information|proprietary information & !business|financ|commercial|customer|marketing|pric"]
  denies: ["\\b(business|financial|commercial|marketing|customer|pricing)\\b & means|includ|defined|refers & information"]
nda_covers_oral:
  words: oral|verbal|any form|whatever|any other form|however|intangible|any manner|any medi
  says: ["\\b(oral|orally|verbal|verbally)\\b & information|disclos & !supersede|entire agreement|amend|prior (\\w+ ){0,3}(agreements|understandings)|oral questions"]
  hints: ["information & (any|whatever) (other )?(form|manner|medi)|however (\\w+ ){0,3}disclosed|intangible & means?\\b|includ|disclosed"]
  against: ["oral questions|(oral|verbal) (or written )?(agreement|consent|understanding|representation|modification)"]
nda_limited_use:
  words: use|purpose|residual
  says: ["\\b(use|used|utili[sz]e|utili[sz]ed|exploit)\\b & (solely|only|exclusively)\\b~(for|to|in connection)|(other than|except)\\b~(purpose|for|to evaluate|in connection)|any (other )?purpose|own (benefit|use) & information|material"]
  denies:
    - free to use\b.{0,90}?(residual|for any purpose)|(may|right to) (\w+ )?use\b~residual|residual\w*\b~may be used|use of\b~residual\w*\b~(not|free)
    - \bresiduals?\b & unaided|memor(y|ies)|any purpose
nda_share_with_employees:
  words: employee|personnel|staff|representative|any person|anyone|any other person|another person
  says: ["employees?|personnel|staff & need to know|need to have|who (need|require|have a need)|may (\\w+ )?disclose|except to|other than|only to|access", "representatives\\b~(means?|includes?)\\b & employees"]
  hints: ["representatives & need to know|may (\\w+ )?disclose|except|other than"]
  denies:
    - \bnot\b.{0,120}?\b(disclose|divulge|reveal|communicate)\b.{0,90}?\bto (any (other )?person|anyone|another person) & !employees|representative|need to know|personnel|officers|staff|other than (a|an|its|those)\b
    - \bnot\b~\bdisclosed?\b~\bto any employee & unless\b.{0,160}?approv
    - \bnot\b~\bdisclosed?\b~\bto\b~\bemployees?\b & without\b~(consent|approval)|approved by & !except|other than|need to know
nda_share_with_advisors:
  words: advis|consultant|agent|contractor|attorney|counsel|third part|employees|affiliate|representative
  says: ["advis[eo]rs?|consultants?|agents|contractors|attorneys\\b(?!')|counsel|accountants|affiliates & need to know|need to have|who (need|require|have a need)|may (\\w+ )?disclose|except to|only to|representatives"]
  denies:
    - \b(not|no|neither)\b.{0,90}?(disclose|divulge|reveal)d?\b.{0,110}?(third part|any (other )?person|anyone)|(only|solely|limit|restrict)\w*\b.{0,90}?employees & !advis[eo]r|consultant|agent|contractor|counsel|representative|affiliate
    - (advis[eo]rs?|consultants?|agents|contractors)\b.{0,160}?((only (after|with|upon)|on|subject to) the (prior )?(written )?(consent|approval)|must be (agreed|approved))
  hints: ["employees|personnel|staff & need to know|need to have|who (need|require|have a need) & !advis[eo]r|consultant|agent|contractor|counsel|representative|affiliate|attorney"]
nda_compelled_disclosure_notice:
  words: law|court|subpoena|legal|order|regulat
  says: ["required|compelled|requested|subpoena|order|obligated & disclos & notif|notice|inform\\b|advise & law|court|subpoena|legal|government"]
  hints: [protective order]
nda_agreement_is_confidential:
  words: existence|the fact|terms of this|discussions|negotiations|announce|contents of this|publicity|press release|media
  says: ["existence\\b~(agreement|discussion|negotiat|relationship|transaction|nda)|the fact that|terms (and conditions )?of this agreement|(discussions|negotiations) (are|have|is) & disclos|confiden|announce|public & !subject to the terms|under the terms|bound by|accordance with|of the terms of this agreement"]
  hints:
    - \b(not|no|neither)\b.{0,110}?(announce|press release|public statement|publicity|with the media)|contents of this agreement
    - \bexistence of\b & confiden|disclos
nda_no_reverse_engineering:
  words: revers|decompil|disassembl|analy
  heading: reverse engineer
  says: ["reverse ?engineer|decompile|disassemble & \\bnot\\b|neither|\\bno\\b|refrain"]
  hints: ["\\bnot\\b~analy[sz]e"]
nda_independent_development:
  words: independent|developed by
  heading: independent(ly)? develop
  says: ["independent(ly)?\\b~(develop|creat|conceiv|deriv|generat|discover|acquir)|develop\\w*\\b.{0,110}?(independent|without (\\w+ ){0,2}(use|reference|access|reli))"]
nda_third_party_source:
  words: third part|source|another|third person|others
  says: ["(receiv|obtain|acquir|disclos|available|furnish|provid|known|learn|possession)\\w*\\b.{0,120}?\\b(from|by) (a|an|any|another)? ?(\\w+ )?(third (part|person)|source|person other) & lawful|rightful|without (\\w+ )?(restrict|breach|obligation|violat)|non ?confidential|not (\\w+ ){0,4}(bound|under|subject|prohibited|breach)|right to|no (\\w+ )?(obligation|duty)|entitled"]
nda_no_license:
  words: licen|property|title|rights
  heading: no (\w+ )?(licen|rights)|ownership
  says: ["\\b(no|nothing|not|neither)\\b & licen[sc]e|any rights?\\b|no rights?\\b & grant|confer|convey|transfer|acquire|impl(y|ied)", "remains?\\b~\\bproperty of|retains?\\b~(right|title|ownership)"]
nda_return_or_destroy:
  words: return|destroy|deliver|turn over|surrender
  heading: return|destruction
  says:
    - \b(return|returned|destroy|destroyed|deliver)\b & terminat|expir|completion|conclusion|cessation|end of & !surviv|relieve|continue to
    - \b(turn over|surrender)\b & terminat|expir
  hints: ["\\b(return|returned|destroy|destroyed)\\b & decide|decision|elects? not|not to (proceed|pursue|enter)|no longer|ceas(e|es|ing)\\b|is achieved"]
  against: ["\\b(return|returned|destroy|destroyed)\\b & request|demand & !terminat|expir|completion|conclusion"]
nda_may_copy:
  words: copy|copies|reproduc|duplicat|copied
  says: ["\\b(copy|copies|reproduce|reproduced|duplicate|copied)\\b & (except|unless|other than|only|save)\\b~(necessary|required|purpose|needed)|may (\\w+ )?(make|copy|reproduce)|number of copies|no more than~copies & !retain|return"]
  denies: ["\\b(not|no)\\b.{0,90}?\\b(copy|copies|reproduce|reproduced|duplicate|copied)\\b & !necessary|required for|purpose|retain|return|except (as|for|to)", "\\b(not|neither)\\b.{0,90}?\\b(copy|reproduce|reproduced|duplicate|copied)\\b & without\\b~(consent|approval|permission) & !necessary|except|other than|retain"]
  hints: ["(copies|reproductions)\\b~(legend|notice|marked|property)"]
nda_no_solicit:
  words: solicit|hire|recruit|entice|induce|employ
  heading: solicit|no hire
  says: ["\\bnot\\b|neither|refrain & \\b(solicit|hire|recruit|entice|induce|offer employment|employ)\\b.{0,130}?\\b(employees?|personnel|staff|employed|employment|officers?)\\b"]
nda_survival:
  words: surviv|terminat|expir|perpetu|indefinite|continue|cease|end |unlimited|until such|completion
  heading: surviv
  says: ["\\bsurviv(e|es|al)\\b", "(after|following|beyond|notwithstanding|despite|regardless of|from)\\b~(terminat|expir) & continue|remain|period of|years|binding & obligation|confiden|duties"]
  hints: ["perpetu|indefinite|thereafter|(so|as) long as|unlimited in time|until such time|after (the )?completion & obligation|confiden"]
  denies:
    - obligations?\b~(shall|will) (\w+ )?(terminate|expire|cease)\b~(upon|on) (the )?(termination|expir)
    - (obligations|duties|restrictions)\b.{0,140}?\b(expire|terminate|end|cease)\b.{0,90}?(years?|anniversary)\b~\b(date|disclos) & !surviv|(after|following) (the )?(termination|expir)
nda_may_retain:
  words: retain|keep|archiv|backup|back up|return|destroy
  says: ["(may|entitled to|permitted to|right to|except)\\b.{0,90}?\\b(retain|keep|retained|kept)\\b|archival|back ?up|not be (required|obligated) to (return|destroy|delete|erase)|need not be (returned|destroyed|deleted) & cop(y|ies)|information|material", "return|destroy & infeasible|not (\\w+ )?(feasible|practicable)|(save|except|subject)\\b~\\b(law|laws|regulation)\\b|has to be kept"]
  denies: ["\\b(return|returned|destroy|destroyed)\\b & \\b(not|no|without)\\b~(retain|keep)|all copies|any copies & !may (retain|keep)|archiv|back ?up"]

# Commercial terms

indemnity:
  words: indemni|harmless|defend|third party claim|reimburse|make good|compensate|responsible for
  heading: indemn|hold harmless|covered claims
  says:
    - (shall|will|must|agrees? to|undertakes? to|hereby|covenants to|agrees? that it)\b.{0,90}?\b(indemnif(y|ies)|hold ~harmless|be indemnified|keep ~indemnified) & !(shall|will) not (be \w+ to )?indemnify|no obligation to
    - (shall|will|must|agrees? to)\b~\bdefend\b & against|from & claim|suit|action|proceeding
    - \bindemnifies\b|entitled to (be )?indemnifi
    - \b(reimburse|compensate|cover|make good|pay)\b & third party claims?|claims? (brought|made) (by|against) & loss|damage|cost|liabilit & !insurance|not (be )?liable|exceed
  hints:
    - \bindemnify\b|hold ~harmless
    - (reimburse|compensate|responsible for|make good)\b~\b(all|any)\b~(losses|claims|liabilities)
confidentiality:
  words: confiden|secret|proprietary information|non public|nonpublic|proprietary|private
  heading: confidential|non ?disclosure|secrecy
  says:
    - (keep|kept|hold|held|treat|treated|maintain|maintained|remain)\b.{0,120}?\b(confidential\b(?! treatment)|in (the )?(strict\w* |trust and )?confidence|secret\b|confidentiality of) & shall|will|must|agree|undertake & !securities and exchange
    - \b(not|never|neither|no)\b.{0,120}?\b(disclose|divulge|reveal|share|use|publish|communicate)d?\b & confidential (\w+ ){0,3}(information|material|data)|trade secrets|proprietary information & shall|will|must|may|agree|undertake & !does not (include|apply)|(shall|will) not (include|apply)|securities and exchange
    - (protect|safeguard)\b~confidential information & shall|will|must|agree
    - \buse\b~confidential information~\b(only|solely)|only use~confidential information
    - \b(not|never|neither)\b~\b(disclose|divulge|reveal|share)\b~(proprietary|non ?public|private|sensitive)\b~(information|data|material)
  hints: [confidential information|confidentiality]
payment_terms:
  words: invoice|payable|due|pay |paid|net |billed|payment|settle|bill
  heading: ^payment|payment (terms|period|process|schedule)|invoic|^fees? and pay|billing|terms of payment
  says:
    - \b(pay|paid|payable|due|payments?|settle|settled|remit)\b & invoice|\bbill\b|\bfees?\b|charges|royalt|price|amounts|payment & within ~days|\d+\)? (\w+ )?days (of|after|from|following)|(up)?on receipt|in advance|in arrears|\bnet \(?\d+ & !terminat|audit|indemn|breach|employ|executive|salary|landlord|interest (at|on)|underpay|dispute[sd]? (an|any|the)|credit
    - \bnet \(?(\d+|thirty|sixty|forty|ninety|fifteen)\b
    - invoice~\b(due|payable)\b|(pay|paid)\b~\b(each|all|undisputed|the) (\w+ )?invoice & !dispute[sd]? (an|any|the)
    - (shall|will|must|agrees to) pay\b~\b(fees|charges|price)\b & payment (period|process|terms|schedule)|monthly|quarterly|annually|order form|in the order|statement of work|\bsow\b & !attorney|legal fees
    - \b(invoices?|bills?|fees)\b~\b(paid|settled|payable|due)\b~within ~\b(weeks?|months?)\b & !terminat
  hints:
    - (shall|will|must|agrees to) pay\b~\b(fees?|charges|price|invoices?)\b & !attorney|legal fees
late_fees:
  words: interest|late |overdue|past due|finance charge|service charge|delinquen|on time|not paid|unpaid|missed|overdue
  heading: late (payment|fee|charge)|overdue|past due|interest on
  says:
    - (bears?|accrues?|carry|carries|attracts?|incurs?|charges?|pay|subject to|with|plus)\b~\binterest\b|\binterest\b~(accrue|charged|payable|at (the|a) (\w+ )?rate) & \blate\b|overdue|past due|unpaid|not (been )?(paid|made|received)|delinquent|when due|due date|fails? to (pay|make)|outstanding & !title and interest|security interest|without interest
    - late (payment )?(fee|charge|penalt)|finance charge & !\bno late|without~late
    - \blate\b|overdue|past due|unpaid|delinquent & %|per ?cent & per (month|annum|year)|a month|monthly|each month
    - "not paid (on time|when due|by the due|within) & \\b(charge|fee|interest|surcharge|penalty)\\b & %|per ?cent|[$\xA3\u20AC]"
    - "(missed|late|failed|overdue) (payment|instal+ment|invoice)s? & \\b(fee|charge|penalty|surcharge)\\b & [$\xA3\u20AC]|%"
  hints:
    - (late|overdue) (payment|amount|invoice)
    - \binterest\b & invoice|unpaid
price_increase:
  words: increas|adjust|raise|uplift|then current|change|revis|cpi|escalat|rise|go up|modif|index|list price|inflation| up 
  heading: (price|pricing|fee|rate)s? (increase|adjustment|change|revision|escalat|review)|(increase|change|adjustment)s? (in|to|of) (price|fee)
  says:
    - (may|can|right to|entitled to|shall|will)\b~\b(increase|raise|adjust|change|revise|modify|update)\b (\S+ ){0,4}?(prices?|pricing|fees?|charges|rates)\b & !change (in|of) control|\b(not|no|neither)\b~(increase|raise|adjust|change)|salary|\brent\b|exchange rate|interest rate
    - \b(prices?|pricing|fees?|charges|rates)\b~\b(may|shall|will|can|are|is) (\w+ ){0,3}?(increased?|rise|go up|adjusted|subject to (\w+ )?(change|increase|adjustment)|revised|raised|escalated?)\b & !\b(not|no) (be )?(increase|rise|adjusted|subject)|salary|\brent\b
    - (price|fee|rate) (increase|uplift|escalat) & %|per ?cent|notice|renewal|cpi|index & !\bno (price|fee|rate) increase(?!~(exceed|more than))
    - renew & then current (\w+ ){0,2}(price|pricing|rate|fee|list)
    - (prices?|fees?|charges|rates)\b & increas & (more than|exceed|up to|capped at|limited to)~(%|per ?cent|cpi|index) & !salary|\brent\b
    - \b(prices?|pricing|fees?|charges)\b & uplift|escalator|indexed to|in line with (inflation|the (cpi|rpi)) & !\bno\b|\bnot\b|\brent\b
    - \b(may|can|will) put (up )?(our|the|its) (prices|fees|charges|rates)\b & \bup\b
  hints:
    - (price|fee|rate)s? (increase|adjustment|change)|increases? (in|to) (the )?(price|fee)
    - \b(prices?|pricing|fees|charges)\b~\b(increas|rais|adjust|chang)\w+ & annual|each year|per year|renewal|from time to time|notice & !salary|\brent\b
    - renew & list price
data_protection:
  words: personal data|personal information|personally identif|data protection|privacy|gdpr|safeguards|security|protected health| phi|dpa|data processing|encrypt
  heading: data (protection|privacy|security|processing)|^privacy|personal (data|information)|information security|^security( measures| policy)?\W*$|\bdpa\b
  says:
    - personal (data|information)|personally identifiable|protected health|\bphi\b & (shall|will|must|agrees? to|may)\b.{0,90}?\b(process|protect|compl|safeguard|implement|maintain|use|disclose|handle|enter|notify) & !\bmeans\b
    - (shall|will|must|agrees? to|warrants)\b~(compl|adhere|abide|enter)~(data protection|privacy (law|polic|legisl)|gdpr|data processing|\bdpa\b|data privacy)
    - (implement|maintain|use|take|employ|apply|has|have)\w*\b.{0,100}?(safeguards|security (measures|program|controls|procedures|practices)|organi[sz]ational measures) & \bdata\b|content|personal
    - data (processing|protection) (addendum|agreement|terms)|\bdpa\b & appl(y|ies)|incorporat|govern|forms? part & !\bmeans\b
    - \b(sign|execute|enter into|agree to)\b~(\bdpa\b|data (processing|protection) (agreement|addendum))
    - (shall|will|must) (\w+ )?encrypt\b~\b(data|information|content)\b
  hints:
    - personal (data|information)|data protection
    - \bdpa\b|\bgdpr\b|privacy polic|security (measures|safeguards)
  never: &definition ['^[\w ]{2,50} (means|(will|shall) (mean|have the meaning)|has the meaning)']
warranties:
  words: warrant|represents|guarantees|promise|workmanlike|free from|free of|reasonable skill|reasonable care
  heading: ^(?!.*disclaim|no |.*\bno\b).*warrant(y|ies)
  says:
    - \bwarrants?\b(,? (and )?(represents?|covenants?|agrees?|undertakes?|guarantees?))*,? ?(that|to|as follows|the|each|all|its|:|\(|for) & !(not|nor|neither \w+) (represents? or |guarantees? or )?warrant|(a|the|stock|share|options,?( or| and)?) warrants?\b
    - \b(represents|guarantees)\b,? (and \w+ )?(to \S+ )?that\b & infring|authority|defect|conform|workmanlike|compl(y|ies|iance)|violat
    - (is|are) warranted|(gives|makes|provides) the following (\w+ ){0,2}warrant
    - (shall|will) (be )?(perform|provide)\w*\b~(workmanlike|reasonable (skill|care))
    - (goods|products?|software|deliverables|services?) (shall|will) be free (from|of) (\w+ )?defects
    - \b(we|vendor|supplier|provider|seller|contractor) (\w+ )?guarantees? (our|the|its|all) (work|goods|products?|services?|software)
  hints: ["warranty period|warranties (in|set|under)|\\b(represents|guarantees|promises?) that"]
warranty_disclaimer:
  words: warrant|as is|merchantab
  heading: disclaimer|no (other )?warrant
  says:
    - merchantab|fitness for (a |any )?(particular )?(purpose|use) & disclaim|\bno\b|\bnot\b|exclu|in lieu|without|neither
    - disclaims?\b~warrant|(makes?|gives?|provides?) no\b~warrant|neither~makes?~warrant|not make~warrant|without (any )?(\w+ or )?warrant|no (\w+ ){0,3}warrant~(is|are) (made|given)
    - (provided|delivered|licensed|sold|supplied|furnished|accepts?|offered|available)\b~\bas is\b(?! (necessary|required|reasonabl|set|provided|custom|appropriate))
    - warranties\b.{0,120}(are|is) (\w+ ){0,2}(excluded|disclaimed)
service_levels:
  words: uptime|up time|service level|sla|availab|service credit|response time|downtime|respond|response|resolved
  heading: service level|\bsla\b|uptime|service credit|^(target |service )?availability|response time
  says:
    - uptime|up time|availab|downtime & \b9\d(\.\d+)? ?(%|per ?cent)
    - service (level )?credits?\b & shall|will|may|entitle|eligible & !\bmeans\b
    - (meet|exceed|achieve|maintain|in accordance with|comply with|provide|subject to|adhere to)\b~(service levels?|\bsla\b|target (uptime|availability)|uptime)
    - \b(respond|response)\b & severity|priority|support|critical & within ~(hours?|minutes)
    - priority \d|severity \d|\bp[1-4]\b|\bsev ?\d|tickets? & respon|resolv & within ~(hours?|minutes|business days?)
  hints: [service levels?\b|\bsla\b|uptime]
suspension:
  words: suspen|disable|pause|switch off|cut off|block|withhold|restrict|revoke|deactivate|lock|freeze|throttle
  heading: suspen
  says:
    - (may|can|right to|entitled to|option to)\b.{0,110}?\b(suspend|disable|pause|switch off|cut off|block)\b.{0,90}?(access|service|account|deliver|performance|shipment|use\b|licen|work|suppl|subscription|user|product) & !force majeure|beyond ~control
    - (access|services?|account|deliveries)\b~(may|will|can) be suspended & !force majeure|beyond ~control
    - \b(may|can|right to)\b~\b(restrict|revoke|deactivate|lock|freeze|throttle)\b (or \w+ )?(your|customer's|client's|the customer's|any user's) (access|account|use)
  hints:
    - suspen(d|sion)\b~(access|service|account) & !force majeure
    - \b(may|can|right to)\b~\bsuspend\b & !force majeure|beyond
termination_for_cause:
  words: terminat|cancel|end th|breach|insolven|bankrupt|default|does not pay|do not pay|non payment
  heading: terminat\w+ (\w+ ){0,3}(for|with|upon|on|due to) (material )?(cause|breach|default|insolv|bankr)|events? of default
  says:
    - (may|can|right to|entitled to|option to)\b.{0,120}?\b(terminated?|cancel|end (this|the))\b & breach|default|insolven|bankrupt|fails? to (cure|pay|perform|comply|remedy)|(for|with) cause|violat|misconduct|liquidation & !with or without cause
    - (shall|will) (\w+ )?terminate\b & material(ly)? (breach|default)|insolven|bankrupt
    - \b(may|can)\b~\b(terminate|cancel|end)\b (this|the|your) (agreement|contract|subscription|lease) & (does|do) not (pay|comply|cure|fix)|non payment|breaks
  hints: ["terminat\\w+ ~(for cause|breach|default)"]
disputes:
  words: arbitra|jurisdiction|courts|venue|mediat|jury|court of|dispute
  heading: dispute|arbitrat|jurisdiction|venue|jury|\bcourts\b|mediation|forum
  says:
    - \barbitrat|\bmediat(ion|or) & dispute|controvers|claim|disagreement|difference & (settled|resolved|submit\w*|referred|refer|determined|decided|subject to|resolve|go to)\b
    - \bcourts?\b & exclusive(ly)? (\w+ ){0,2}(jurisdiction|venue|forum|in)|(submit|consent|attorn)\w*\b.{0,90}?(jurisdiction|venue)|(brought|instituted|filed|commenced|litigated|heard|bring|resolved|decided)\b.{0,110}?\b(in|before|by)\b~courts?|(have|has) (\w+ ){0,2}jurisdiction (over|to)|\bvenue\b & !(held|found|determined|declared)\b~(invalid|unenforce)|(invalid|unenforce)~court
    - waive\w*\b.{0,120}?\bjury
    - \bdisputes?\b & (escalat|senior (exec|manage)|good faith (negotiat|discuss)) & arising|relating|between the parties
  hints: [\barbitration\b|chosen courts]
force_majeure:
  words: force majeure|control|acts of god|act of god|pandemic|flood|earthquake|natural disaster
  heading: force majeure|acts? of god|beyond ~control|excus\w+ delay
  says:
    - force majeure|acts? of god|(beyond|outside)\b~\bcontrol & liable|responsib|excuse|in (breach|default)|suspended|liability|extended|relieved|deemed a (breach|default) & delay|fail|perform|prevent
    - force majeure( event)?\b~(means|includes)
    - flood|earthquake|pandemic|natural disaster & \bwars?\b|strikes?\b|riot|terror & excused|not (be )?(liable|responsible|in breach)|neither
  hints: [force majeure]
  never: ['^[\w ]{2,30} means\b & !^force majeure|^excus|^uncontroll']
publicity:
  words: press release|publicity|public announce|public statement|logo|name|announce|case stud|publicly|as a customer|as a client|reference
  heading: publicity|press release|announcement|logo rights|use of names?\b
  says:
    - press releases?|publicity|public (announcement|statement)|publicly (announce|disclose)|case stud & consent|approv|\bmay\b|shall not|will not|neither|\bagree\b & !rights? of (privacy|publicity)|publicity rights|(privacy|publicity),? (or|and) (privacy|publicity)
    - (use|display|list|identify|include|show|name|mention|refer to)\b~\b(name|logos?|as a (customer|client))\b & (customer|client) lists?|as a (customer|client|user)|marketing|promotional|advertis|website & \bmay\b|consent|approv|permission|right to & !licen[sc]e
    - \b(may|can|right to|not)\b~\b(identify|name|list|refer to|mention|describe)\b~\bas (a|its|our|one of (its|our)) (\w+ )?(customers?|clients?|reference)\b
  hints:
    - press release|customer list\b~(website|marketing)
  never: *definition
ai_training:
  words: train|machine learning|artificial intelligence|language model| ai|algorithm|improve
  heading: machine learning|artificial intelligence|\bai\b|model training
  says:
    - \b(train|training|retrain|fine tun\w+|improve|develop|enhance)\b & machine learning|artificial intelligence|\bai\b|\bml\b|\bmodels?\b(?! (number|year|home))|algorithms|neural & \bdata\b|content|inputs?\b|outputs?\b|prompts|information|materials & \bmay\b|\bcan\b|right to|licen[sc]e|authori[sz]|permit|consent|agrees? that|will use|we use & \btrain|machine learning|artificial intelligence|\bai\b
    - \b(may|can|will|right to) (\w+ )?train\b~\b(on|with|using)\b~\b(data|content|inputs?|prompts)
    - (\bnothing\b~\b(prohibits?|prevents?|restricts?|limits?)|\bnot (be )?(prohibited|prevented|restricted))\b.{0,120}?\btrain & \bdata\b|content
  denies:
    - \b(not|never|no|neither|nor)\b.{0,40}\b(use|used|using|train|permit|allow)\b.{0,140}?(\btrain|fine tun|machine learning|artificial intelligence|\bmodels?\b) & \btrain|fine tun|machine learning|artificial intelligence & machine learning|artificial intelligence|\bai\b|\bmodels?\b|algorithm & \bdata\b|content|input|prompts|information|materials & !\b(except|unless|other than|but may|however|prohibited|prevented|restricted)\b|\b(customer|you|licensee|users?) (shall|will|may|must|agrees?) not\b|\bmay use\b
    - \b(not|never|don't|won't) (\w+ )?train\b~\b(on|with|using)\b~\b(data|content|inputs?|prompts) & !\b(except|unless|other than|however)\b|\b(customer|you|licensee|users?) (shall|will|may|must|agrees?) not\b
  hints:
    - machine learning|artificial intelligence|\btrain\w*\b~\b(models?|algorithms?|ai)\b
    - \b(data|content)\b & \b(improve|develop|enhance)\b & \btrain
    - \b(customer|client|your|customer's) (data|content|inputs?)\b & \b(may|can|right to|licen[sc]e)\b.{0,110}?\b(improve|develop|enhance)\b~\b(products?|services?|algorithms?|models?)\b
unilateral_changes:
  words: modif|amend|change|update|revise|vary|replace|alter
  heading: (changes?|modifications?|updates?) (to|of) (the |these |this )?(terms|agreement|polic)
  says:
    - (may|can|right to|entitled to)\b~\b(modify|amend|change|update|revise|vary)\b (\S+ ){0,4}?(agreement|terms|polic(y|ies)|conditions|addendum|sla|dpa|aup|rules)\b & at any time|from time to time|discretion|posting|notice|notifying|unilateral|publishing & !\b(not|neither|no)\b~(modify|amend|change|vary)|mutual|both parties|signed by|the parties may|written (agreement|consent)|address
    - (agreement|terms|polic(y|ies))\b~may be (modified|amended|changed|updated|revised|varied)\b & discretion|posting|without (\w+ )?(notice|consent)|unilateral|upon (\w+ ){0,4}notice & !mutual|both parties|signed by|executed by|by the parties|written agreement
    - continu\w+ (to )?(use|access)\w*\b & accept|agree|consent & change|modif|updated|revised
    - ^(?!the parties|either|both|each)(\w+ ){1,2}(may|can|reserves the right to) (unilaterally )?(modify|amend|change|update|revise|vary|alter|replace) (\w+ ){0,3}(this agreement|these terms|the terms|this contract) & !consent|agreement of|mutual|signed|both
    - (terms|agreement|polic(y|ies))( and conditions)? (is|are) subject to (change|modification|revision)
  hints:
    - (terms|polic(y|ies))\b~\b(updated|modified|amended|revised|changed) (by \w+ )?from time to time & website|http|www|online|posted
    - \b(may|can|right to) (modify|amend|change|update|revise)\b~\b(agreement|terms|polic(y|ies))\b & !\b(not|neither|no)\b|mutual|both parties|signed
legal_fees:
  words: attorney|fee shifting|legal fees|legal costs|legal expenses|counsel fees|collection|lawyer|solicitor
  heading: ^(attorney|legal)\S* (fees|costs|expenses)|prevailing party|costs of (enforcement|collection)
  says:
    - prevail|successful party|losing party|unsuccessful party|\bwins\b|\bloses\b & fees|costs|expenses
    - (attorney|lawyer|solicitor)\S* (fees|costs)|legal (fees|costs|expenses)|counsel fees & (to enforce|in enforcing|enforcement of|in collecting|to collect|of collect|collection (costs|of|agency)|recovering) & pay|reimburse|recover|entitled|liable|responsible & !indemnif|harmless|its own|their own
    - (pay|reimburse|recover|bear)\b~((attorney|lawyer|solicitor)\S* (fees|costs)|legal (fees|costs|expenses)) & suit|proceeding|action|dispute|litigat|arbitrat|enforc & !indemnif|harmless|defend|(its|their|his|her) own|third party
  hints:
    - (attorney|lawyer|solicitor)\S* (fees|costs)|legal (fees|costs|expenses)|fee shifting & !indemnif|harmless|defend|losses|damages|liabilities
indirect_damages_waiver:
  words: consequential|indirect|lost profits|loss of profit|punitive
  heading: consequential|indirect (damages|loss)|damages waiver|exclusion of (\w+ )?damages
  says:
    - consequential|indirect\b~(damage|loss)|lost profits|loss of profit|punitive & in no event|under no circumstance|\bneither\b|\b(not|never)\b~(liable|responsible|entitled|recover)|\bno\b~(liab|responsib)|waive|exclude[sd]|disclaim & !indemnify
  hints: [consequential (damages|loss)]
subprocessors:
  words: subprocessor|sub processor|subcontractor|another processor
  heading: sub ?processor|sub ?processing
  says:
    - sub ?processors?|another processor & engage|appoint|\buse\b|authori[sz]|consent|object|notice|notify|list|liable|written (agreement|contract) & !\bmeans\b
    - subcontractors? & personal (data|information)|\bphi\b|protected health & agree|ensure|consent|authori[sz]|require
  hints: ["sub ?processor"]
  never: *definition
breach_notice:
  words: security incident|data breach|security breach|breach of security|breach of unsecured|unauthori|data incident|security event|hack|compromis|cyber
  heading: (security|data) (incident|breach)|breach notif|incident (response|notif)
  says:
    - security (incident|breach|event)|data (breach|incident)|breach of (security|unsecured) & \b(notify|report|inform|tell|notice|alert)\b & shall|will|must|agrees? & !\bmeans\b
    - unauthori[sz]ed\b~(access|disclosure|acquisition)\b~(personal (data|information)|customer (data|content)|\bphi\b|(your|client) data) & \b(notify|report|inform|tell)\b & !\bmeans\b
    - \b(notify|report|inform|tell|alert)\b.{0,90}?(unauthori[sz]ed (access|disclosure)|compromise|hack|cyber ?attack) & within ~hours|without undue delay
  hints:
    - security incident|data breach
    - \b(notify|report|inform|tell)\b~unauthori[sz]ed access & \bdata\b|systems
  never: *definition
data_deletion:
  words: delet|destroy|return|erase|export|purge|retriev
  heading: (deletion|return|export|retention)\b~\bdata|data (deletion|return|export|retention)|deletion of
  says:
    - \b(delete|destroy|return|erase|export|purge|retrieve)\b~((customer|client|personal|your|subscriber|user) (data|content)|personal information|\bphi\b|protected health) & terminat|expir|\bends?\b|request|instruct|after|subscription term & !\bmeans\b
    - ((customer|client|personal|your|subscriber|user) (data|content)|personal information)\b~\b(be|is|are) (\w+ )?(deleted|destroyed|returned|erased|purged)|(customer|client|personal|your) (data|content)\b~available\b~(export|download|retriev)
    - \b(return|delete|destroy|erase)\b.{0,140}?\b(all|any) (\w+ )?(phi|personal (data|information)|protected health|customer (data|content))\b
    - (shall|will|must) (\w+ )?(delete|erase|purge)\b~\b(data|content)\b
  hints: ['\b(delet|eras|purg|export|destroy)\w*\b & \b(customer|client|personal|your|user) (data|content)|\bphi\b']
data_transfers:
  words: standard contractual|transfer|sccs|data privacy framework|outside|offshor|data residency|data location
  heading: (international|cross border|restricted|data|overseas) transfers?|standard contractual|\bsccs?\b
  says:
    - standard contractual clauses|\bsccs\b|data privacy framework|binding corporate rules & appl(y|ies)|incorporat|enter|subject to|rely|govern|transfer & !\bmeans\b
    - personal (data|information)|customer data|\bphi\b|your data & transfer|process|store|host|disclose & outside (of )?(the )?(eea|eu\b|european|united|uk\b|switz|canada|australia)|third countr|another country|other countries|cross border|globally|offshor & !\bmeans\b
  hints: ['offshor|standard contractual|outside (of )?the (eea|eu|united|uk)\b|data (residency|location) & \bdata\b|\bphi\b|personal']
residuals:
  words: residual|unaided|memor|general knowledge|know how
  heading: residual
  says:
    - unaided (\w+ )?memor|(retained|kept) in\b~\bmemor(y|ies)|\bresidual(s| (information|knowledge))\b~\b(use|means)|\buse\b~\bresiduals\b
  hints:
    - \bresiduals\b
    - general (knowledge|skills)|ideas, concepts & retain|remember|acquired|gained|free to use

# Leases

rent:
  words: rent
  heading: ^(base |basic |annual |monthly |minimum |fixed |the )*rent(al)?\W*$|payment of rent
  says:
    - (shall|will|must|agrees? to|covenants to) pay\b.{0,110}?\brent(al)?\b & month|annu|year|quarter|week|[$£€]|in advance & !hold(s|ing)? ?over
    - \b(base|basic|annual|monthly|minimum|fixed|the) rent(al)?\b ?(:|is\b|shall be|will be|of\b)~([$£€]|payable|paid|due)
  hints: [\b(base|monthly|annual) rent\b]
rent_increase:
  words: rent|month|year
  heading: rent\w* (increase|adjustment|review|escalat)|(adjustment|increase)s? (to|in|of) (base )?rent|escalation
  says:
    - \brent(al)?\b~\b(shall|will|may|is|to) (\w+ ){0,2}?(increased?|rise|adjusted|reviewed|escalated?|go up)\b|\brent (increases|rises|goes up)\b & annu|year|anniversar|%|per ?cent|index|market|cpi
    - (increase|raise|review|adjust) the (\w+ ){0,2}rent\b
    - \brent\b~\b1\d\d(\.\d+)? ?% of\b~(previous|prior|preceding|before) & year & !hold|possession
  hints: ["rent\\w* (increase|adjustment|review|escalat|schedule)", '^(months? 13|(lease )?year 2)\b.{0,20}[$£€]']
security_deposit:
  words: deposit
  heading: (security|rent|damage|tenancy) deposit|^deposit
  says:
    - (security|rent|damage|tenancy) deposit & shall|will|must|[$£€]|agrees
    - \bdeposit\b & landlord|lessor & as security|return|refund|[$£€]
operating_expenses:
  words: operating expense|operating cost|common area|service charge|taxes|outgoings|proportionate share|pro rata share
  heading: operating (expense|cost)|common area (maint|charge|cost|expense)|^service charge|additional rent|outgoings
  says:
    - tenant|lessee & operating (expense|cost)|common area (maint|charge|cost|expense)|service charge|outgoings|(real estate|property) taxes & \bpay|share|reimburse
permitted_use:
  words: premises|property|permitted use
  heading: permitted use\W*$|use of (the )?premises|^use\W*$
  says:
    - \b(use|used|occupy|occupied)\b~\b(premises)\b~\b(only|solely|exclusively|for|as)\b|premises\b~\b(used|occupied)\b~\b(only|solely|exclusively|for|as)\b & tenant|lessee|lease|\bonly\b|solely|no other & purpose|office|retail|residen|permitted use|business|warehouse|shop|dwelling
    - ^permitted use\b ?:? \w+ \w+ & office|retail|residen|warehouse|shop|storage|restaurant
repairs:
  words: repair|maintain
  heading: repairs? and maint|maintenance and repair|^repairs?\W*$|(landlord|tenant)\S* (repair|maint)
  says:
    - (tenant|landlord|lessee|lessor)\b~(shall|will|must|agrees to|is responsible for)\b.{0,90}?\b(repair|repairs|repairing|maintain|keep)\b & repair|good (order|condition) & premises|building|roof|structur|property & !insurance
subletting:
  words: sublet|sub let|sublease|sub lease|underlet
  heading: sublet|subleas|underlet
  says:
    - \b(sub ?let|sub ?lease|underlet)\b & tenant|lessee|premises & consent|\bnot\b|\bmay\b|approv
holdover:
  words: holdover|hold over|holds over|holding over|possession|remains|stays|vacate
  heading: hold(ing)? ?over
  says:
    - hold(s|ing)? ?over & tenan|lessee|\brent\b & !not holding over
    - (remains?|stays?|continues?) in (possession|occupation|the premises)|retains possession|fails to (vacate|surrender) & after|beyond|expir & tenan|lessee

# Employment

salary:
  words: salar|base pay|base compensation|wage|per hour|hourly
  heading: salary|base (pay|compensation)|^wages?\b
  says:
    - salar(y|ies)|base (pay|compensation)|\bwages?\b & [$£€] ?[\d\[_]|\b(usd|gbp|eur) ?\d|per (annum|year)|annual rate|payroll & employ|executive|\byou|base salary|annual salar & !severance|terminat|lump sum
    - employee|executive|\byou\b & (paid|pay|earn)\b~[$£€] ?[\d.]+ (per|an) hour
  hints: [\bsalar(y|ies)\b & employ|executive|\byou|\bhis\b|\bher\b|base|annual]
bonus:
  words: bonus|commission|incentive
  heading: bonus|incentive (comp|pay|plan)|^commissions?\b
  says:
    - \bbonus|incentive (compensation|plan|pay|award)|sales commission|commission plan & eligible|entitled|(shall|will|may) (\w+ )?(receive|be paid|pay|earn|participate|award)|target & employee|executive|\byou|employment|salary & !\bnot (be )?(eligible|entitled)
  hints: ['\bbonus & employ|executive|\byou|salary|eligib|annual|signing|target|performance']
  never: &withheld ['\b(not|neither|no)\b.{0,110}?\b(eligible|entitled)\b~\b(any|to participate)\b & !unless|until|except|\bif\b']
equity:
  words: option|restricted stock|rsu|equity|vest|shares
  heading: stock option|^equity|restricted stock|vesting|share option|option grant
  says:
    - stock options?|share options?|options? to (purchase|buy)~(shares|stock)|restricted (stock|share)|\brsus?\b|equity (award|grant|incentive|plan|compensation) & grant|award|eligible|receive|\bvest & employee|executive|\byou|employment|founder|consultant
    - (shares|options?|units)\b~\bvests?\b & month|anniversar|year|cliff
  hints: ['stock options?|share options?|restricted (stock|share)|equity (award|grant|plan) & employ|executive|\byou|grant']
  never: *withheld
benefits:
  words: benefit|vacation|paid time|holiday|pension|401|annual leave|pto|sick
  heading: ^(employee |fringe |other |employment )?benefits\W*$|vacation|paid time off|^holiday|pension|annual leave
  says:
    - benefit (plan|program)|(employee|fringe|health|medical|standard|company sponsored) benefits|401 ?\(?k|pension (plan|scheme)|(health|medical|dental) (insurance|plan|cover) & eligible|entitled|participate|enrol|(shall|will) (provide|receive) & employee|executive|\byou
    - vacation|paid time off|\bpto\b|annual leave|paid (holiday|leave)|days' holiday & eligible|entitled|accrue|receive|weeks|days & employee|executive|\byou
  hints: ['vacation|paid time off|annual leave|(employee|fringe|health) benefits|benefit plans? & entitle|eligib|receive']
  never: *withheld
severance:
  words: severance|salar|separation pay|in lieu of notice|redundancy
  heading: severance|separation (pay|benefit)|(payments?|compensation|benefits) (up)?on termination
  says:
    - severance|separation pay|redundancy pay & (shall|will) (\w+ ){0,3}(pay|receive|entitled|provide|paid)|eligible & !\b(not|no)\b (\w+ ){0,3}(entitled|severance|eligible)|invalid|unenforce
    - salary & terminat|dismiss & continu\w+ (to pay|payment|of)|lump sum|(months?|years?)'? (of )?(\w+ ){0,4}salary|times\b~salary|salary\b~for (a period|\w+ (\(\d+\) )?months|the remain) & employee|executive|\byou
  hints:
    - \bseverance\b & !invalid|unenforce
    - salar(y|ies) & terminat|dismiss & without cause|other than for cause|balance of|remainder|good reason
at_will:
  words: at will|employment
  heading: at will
  says:
    - \bat will\b & employ
    - (terminate|end)\b~employment|employment\b~(terminated|ended) & at any time & with or without (cause|reason)|for any (reason|or no) & either|both|you or|or you
  hints: [employment & with or without cause|any time\b~for any reason]
probation:
  words: probation|trial period|introductory period
  heading: probation
  says:
    - probation(ary)? period|\bon probation|of probation|months?'? probation
    - trial period|introductory period & employment
