# Ways to ask about each clause type, written by a language model for this project. They teach the model which type a
# question is about: retrain after changing them. `none` holds questions that no type answers.
document_name: What is this contract called? What is the title of the document? What kind of agreement is this? What is
  the name of the contract? Which document is this? What does the heading at the top say? What type of contract is it?
  What do you call this agreement? State the title of the contract? What is this paper named? Give me the document's
  name?
parties: Who are the parties? Who is signing this? Which companies is this between? Who is the counterparty? Who are we
  contracting with? Who is the agreement with? Who are the two sides? Who is the supplier and who is the customer? Which
  organisations entered into it? Who are the contracting entities? Who has signed? Which people or companies are party
  to it? List the parties to the agreement? Who made this contract? Who are the companies involved? With whom are we
  dealing? Who is on each side of the deal? Who is bound by it?
agreement_date: When was it signed? What is the date of the agreement? On what day was the contract made? When was this
  executed? When did the parties enter into it? What date is it dated? What was the date of signature? Which day did we
  sign it? What is the execution date? When was the deal concluded? How old is this contract? What date is on it? On
  which date was the contract signed? Give the date of the contract? When was this agreement made? What's the signing
  date? In what year was it entered into? When was it dated?
effective_date: When does it take effect? What is the start date? When does the contract begin? From what date does it
  apply? When does the term commence? When does it come into force? When does it start? What is the effective date? When
  does it become effective? What is the commencement date? From when is it binding? When does it go live? When did it
  become operative? Give the date from which the contract has effect? When do its terms begin to operate? When did it
  start? What is the first day of the term? Since when has it been in effect?
expiration_date: When does it expire? How long is the term? What is the end date? How long does the contract last? What
  is the duration of the agreement? Until when are we bound? When does the first term run out? When does it end? What is
  the expiration date? When does the agreement lapse? What is the length of the initial term? When will it finish? How
  long does it stay in force? Is the term fixed or indefinite? When is it up? What is the termination date? On what date
  will the initial term expire? When is the contract over? How many months does it last? What period does the agreement
  cover? Give the end of the term? How long are we tied in?
renewal_term: Does it renew automatically? How long is each renewal? Is there an evergreen clause? Can the term be
  extended? Will it roll over at the end? For how long does it continue after the initial term? Is there an option to
  renew? What is the renewal term? Does it auto-renew? Does it continue from year to year? Is the contract renewable?
  How long are the successive terms? Does the agreement extend itself for further periods? Does it keep going if nobody
  does anything? For what period is it renewed? What happens when the initial term expires? Is there an automatic
  extension? How many years is each extension? Does the contract provide for renewal? Can either side prolong the
  agreement? Does it roll into another year?
renewal_notice: How much notice is needed to stop renewal? When must we tell them that we don't want to renew? What is
  the non-renewal notice period? How do we opt out of auto-renewal? What is the deadline to cancel before it rolls over?
  How far ahead must we act to prevent an extension? What is the notice period to terminate renewal? How many days
  before expiry must notice be given? How do we stop it from renewing? When does the window to opt out of renewal close?
  How long in advance must a party give notice of non-renewal? What is the last day to decline an extension? How much
  warning is required not to extend? What notice must be given so that it does not renew? How long before the end of the
  term must we give notice? What is the cut-off for cancelling the next term? When is notice due to block an automatic
  extension? How do we avoid being rolled over?
governing_law: Which law governs? What is the governing law? Which state's laws apply? Is there a choice of law? Under
  which country's law is it interpreted? Is it under New York law? Which jurisdiction's law controls? What law applies?
  What is the applicable law? Under what law is the contract construed? Which country's legal rules govern it? Is
  Delaware law applicable? By the laws of which place is it governed? Which state or country's law governs the
  interpretation of the contract? What body of law controls? Does the contract choose a law? Is English law the proper
  law? Which laws are to be used to read it?
most_favored_nation: Is there a most favored nation clause? Do we get their best price? Must they match better terms
  given to other customers? Is there an MFN? Are we promised pricing no worse than anyone else's? Is there price parity
  with third parties? Do they have to give us their most favourable rates? If they charge others less, must they cut our
  price? Is there a best-pricing guarantee? Are we entitled to any better terms that a third party receives? Is there a
  most favoured customer clause? Do we have price matching? If a third party gets better terms, is the buyer entitled to
  them? Can they give someone else a cheaper price than ours? Must we be treated as well as their best customer? Is
  there a lowest-price promise? Do discounts given to others pass to us?
competition_exception: Are there exceptions to the non-compete? What is carved out of the exclusivity? Is any competing
  activity still allowed? Are there carve-outs from the competitive restrictions? When does the exclusivity not apply?
  Is there an exception to the restriction on competing? What may a party still do notwithstanding the exclusivity? Is
  anything excluded from the non-compete or the non-solicit? Are there exemptions from the restrictive covenants? Is
  there a loophole in the exclusivity? Does the contract make exceptions to its non-compete, exclusivity or no-solicit?
  In which cases may a party compete anyway? What does the restriction on competing not cover? Is there any relief from
  the exclusivity obligation? What competitive conduct is expressly allowed?
non_compete: Is there a non-compete? Are we barred from competing? Can we sell competing products? Can I work for a
  competitor? Is either side restricted from running a rival business? Is there a covenant not to compete? Are we kept
  out of any market or field? Is there a restriction on competition? May either party engage in a competing business?
  Are we banned from making similar products? Can we do business with their rivals? Is there a restraint of trade? Does
  a non-competition covenant apply? Are we limited in the territory or sector where we may operate? Is a party
  restricted from competing or from operating in a territory or sector? Are we free to compete? Can we launch a product
  that competes with theirs? Is working with competitors forbidden? Must we stay out of their line of business?
exclusivity: Is it exclusive? Is there an exclusivity clause? Can we use other suppliers? Must we buy only from them?
  Can they appoint other distributors? Does anyone get sole rights in a territory? Are we locked in to dealing with them
  alone? Is there exclusive dealing? Is the appointment exclusive? Is the licence exclusive or non-exclusive? Do we have
  to source all our requirements from them? Are they the only reseller? May they sell to anybody else? Is anyone the
  sole provider? Can we work with other partners too? Is there a commitment to deal with the counterparty alone? Is a
  party barred from selling or licensing to third parties? Do they have exclusive rights? Is the relationship exclusive?
  Are we their only partner in the region? Are we allowed to go to another vendor?
no_solicit_customers: Can we approach their customers? Is there a customer non-solicit? Are we barred from soliciting
  their clients? May I take clients with me? Is poaching customers forbidden? Can we pitch for their accounts? Is there
  a non-solicitation of customers? May we contact their clients to sell to them? Are we prevented from luring away their
  customers or business partners? Can we steal their clients? Is diverting business from them banned? Is a party
  restricted from soliciting the counterparty's customers or partners? Can we market to their client base? Must we leave
  their customers alone? Is it a breach to entice a client away? Can we do business directly with their customers?
no_solicit_employees: Can we hire their staff? Is there an employee non-solicit? Is there a no-poach clause? Are we
  barred from recruiting their people? Is there a no-hire restriction? May we offer their engineers a job? Is there a
  non-solicitation of employees? Can they recruit our team? May we employ their former staff? Are we prevented from
  luring away their workforce or contractors? Is headhunting their people banned? Is a party restricted from soliciting
  or hiring the counterparty's employees? Must we leave their staff alone? Is it a breach to entice an employee away?
  Can we take on someone who works for them? Can they make job offers to our people?
non_disparagement: Is there a non-disparagement clause? Can we criticise them in public? Are negative statements about
  the other party banned? May we badmouth them? Must we avoid harming their reputation? Can we speak ill of them? Is
  there a ban on damaging comments? May we post a bad review? Are defamatory or critical statements prohibited? Is a
  party required not to disparage the counterparty? Can we say negative things about their products? Must we refrain
  from harmful remarks? Is trashing the other side's name a breach?
termination_for_convenience: Can we terminate for convenience? Can we cancel at any time? Can either party end it
  without cause? Can we get out early without a reason? Is there a no-fault exit? Can we walk away just by giving
  notice? How much notice must we give to terminate? Is there a break clause? Is there termination without cause? Can
  either side terminate at will? Can it be cancelled for any reason? Can we leave before the term is up? May the
  customer end it at its discretion? Can a party pull out at any point? Can we terminate with no breach by the other
  side? Is early termination possible on notice alone? Can a party terminate simply by giving notice and waiting? Do we
  need a reason to end the contract? Can we get out of it whenever we want? Can they drop us on thirty days' notice? Is
  there a right to cancel for no reason? May either side quit the agreement freely?
first_refusal: Is there a right of first refusal? Does anyone have a right of first offer? Must we offer it to them
  before anyone else? Is there a ROFR? Can they match a third party's bid? Is there a right of first negotiation? Does
  anyone have a pre-emption right? Does a party have first option on new products? Must they come to us first before
  dealing with others? Is there a ROFO or ROFN? Do we have a preferential right to buy? Do we get the first opportunity
  to bid? Is there a matching right? Is a party granted a right of first refusal, offer or negotiation? Who gets the
  first chance to buy or license? Must they offer new deals to us first? Can we match a competing offer before they
  accept it? Do they have priority over other buyers?
change_of_control: What happens if we are acquired? Is there a change of control clause? Can they terminate if we merge?
  Do we need consent to sell the company? Does a takeover affect the contract? What if our ownership changes? What if
  the other side is taken over? Does a merger or acquisition need their approval? Can we terminate if they are sold to a
  competitor? Must we notify them of new owners? Is a sale of all our shares or assets restricted? What is the effect of
  a buyout? Can a party terminate if the other undergoes a merger or a stock sale? What happens when one side is sold?
  Is a change in ownership a problem? Would being purchased by another company breach it? Do we need their sign-off
  before an acquisition? What if control passes to someone new?
anti_assignment: Can we assign the contract? Is consent needed to transfer the agreement? Is assignment restricted? Can
  we hand the contract over to another company? May they pass their rights and duties to a third party? Can it be
  novated? Is there an anti-assignment clause? Is the contract assignable? Can the agreement be assigned without
  consent? May either party transfer its obligations? Can we give this contract to a subsidiary or a buyer? Is approval
  required for an assignment? Can they sell the contract on? Is consent or notice required if the contract is assigned
  to a third party? Can this be assigned to an affiliate? Is the agreement transferable? Is a transfer of the contract
  forbidden? Can someone else take over our rights under the agreement? Are there restrictions on assigning it?
revenue_sharing: Is there revenue sharing? Do we owe royalties? Are profits split? Do they get a percentage of sales?
  What cut of the income does each side take? Is a commission paid on revenue? Is there profit sharing? What is the
  royalty rate? How are the proceeds divided? Must a portion of earnings be paid over? Is there a revenue split? Do
  payments depend on how much we sell? Is one party required to share revenue or profit for any goods or services? Does
  anyone receive a percentage of net sales? Are royalties due? What share of the money earned goes to them? Is income
  divided between the parties?
price_restrictions: Are price increases capped? Is there a limit on changing prices? Are prices fixed? Is there a price
  freeze? Is either side restricted in setting its prices? Is there a price restriction? By how much at most can prices
  go up? Is pricing locked? Are they prevented from increasing or reducing the price? Is there a cap on fee increases?
  Are we told what we may charge? Is there a restriction on raising or reducing prices? Are they limited in hiking
  prices? Must prices stay the same for some time? What is the maximum price increase allowed? Is there price
  protection?
minimum_commitment: Is there a minimum purchase? Do we have to buy a certain amount? Is there a minimum spend? Is there
  a take-or-pay commitment? Are there sales quotas to meet? What is the smallest order that we must place? Is a minimum
  volume guaranteed? Is there a minimum order size? Is there a volume commitment? Must a party buy at least so many
  units a year? Is there a guaranteed minimum payment? Is there a floor on purchases? Do we have targets that we must
  reach? What is the minimum commitment? Is there a minimum amount that one party must buy in a period? Are we required
  to order a set volume? What is the lowest quantity that we can take? Is a base level of purchases or payments
  required? Are there annual minimums?
volume_restriction: Is there a usage limit? What happens if we exceed the allowed volume? Are there overage fees? Is
  there a cap on quantity? Is there a maximum number of users or units? Does going over a threshold cost more? Is there
  a volume restriction? Is there a maximum quantity? Do we pay extra for excess usage? Is there a limit to the number of
  transactions? What if our use goes beyond the allowance? Is consumption capped? Is there a higher fee or a need for
  consent if use exceeds a threshold? What is the most that we may order? Is there a ceiling on volume? Are there limits
  on the amount of usage? What happens above the permitted quantity?
ip_assignment: Who owns the intellectual property that is created? Is IP assigned? Who owns the deliverables? Do
  inventions become theirs? Is it work made for hire? Does ownership of the work product transfer? Do we give up rights
  in what we develop? Who owns the IP? Is there an assignment of intellectual property? Who will hold the copyright and
  patents in the work? Does what we invent belong to them? Is ownership of developments vested in the customer? Does a
  party convey its rights in improvements? Does intellectual property created by one party pass to the counterparty? Do
  they own what we build? Who gets the IP? Must we assign our inventions? Whose property is the work product? Is title
  to patents or copyrights transferred?
joint_ip: Is any IP jointly owned? Do we co-own the results? Is ownership of inventions shared? Who owns what we develop
  together? Will patents belong to both parties? Is there joint ownership of intellectual property? Do both sides own
  the new technology? Is jointly developed IP shared? Are there co-owned patents or copyrights? Does any clause provide
  for joint or shared ownership of intellectual property? Is the IP co-owned? Do the two companies hold any inventions
  in common? Is anything owned by both of us? Are rights in joint work split equally?
license_grant: Is a licence granted? What license do we get? What rights do we have to use the software? Can we use
  their trademarks? Does either party license its technology? What is the scope of the licence? Is there a license
  grant? Does the contract contain a licence? Do we have permission to use their content or brand? Who licenses what to
  whom? Are usage rights granted? Is a party allowed to use the other's patents or marks? Does the contract contain a
  license granted by one party to the other? Is there a grant of rights to use something? What are we licensed to do?
  Are any licences given? Does anyone get the right to use technology, software or a brand?
non_transferable_license: Can the licence be transferred? Can we sublicense? Is the license non-transferable? May we
  pass the licensed rights to someone else? Is the licence personal to us? Is there a limit on transferring the license?
  Is sublicensing prohibited? Can the licensee give its licence to a third party? Is the license assignable? Is the
  licence non-sublicensable? Does the contract limit transferring the license to a third party? Is the license
  transferable? Can the licensed rights be handed on? Is the licensee allowed to grant sublicenses? Is the licence
  restricted to the licensee alone?
affiliate_license_licensor: Does the licence cover IP of the licensor's affiliates? Do their affiliates grant a licence
  too? Is the license given on behalf of the licensor's subsidiaries? Are patents of the licensor's group companies
  included? Is there an affiliate license from the licensor? Is IP owned by the licensor's parent or sister companies
  licensed as well? Does the grant come from affiliates of the licensor? Does the licensor grant for itself and its
  affiliates? Is a license granted by affiliates of the licensor? Does the licensed IP include that of the licensor's
  group? Do the grantor's subsidiaries license their patents too? Are the licensor's affiliates bound by the grant?
affiliate_license_licensee: Can our affiliates use the licence? Does the license extend to the licensee's subsidiaries?
  May our group companies use the software? Are the licensee's affiliates licensed too? Is there an affiliate license
  for the licensee? Do our sister companies get the licence too? Is the grant made to the licensee and its affiliates?
  Can we sublicense to our affiliates? Can our parent company use the licensed technology? Is a license granted to a
  licensee and its affiliates? May the licensee's related companies use the license? Are our affiliates covered by the
  licence? Can other entities in our group use the licensed product?
unlimited_license: Is the licence unlimited? Is it an enterprise-wide license? Can we have any number of users or
  copies? Is it an all-you-can-eat licence? Is usage unrestricted in quantity? Is there an unlimited usage license? Can
  we use it as much as we like? Is there no limit on the number of seats? Is there a site or enterprise licence? Is one
  party given an enterprise or unlimited usage license? Is the number of copies or installations uncapped? Can an
  unlimited number of people use it? Is the right to use free of quantity limits?
perpetual_license: Is the licence perpetual? Is the license irrevocable? Does the licence last forever? Can the licence
  be revoked? Do we keep the license permanently? Is there an irrevocable or perpetual license? Does the license never
  expire? Can they withdraw the licence? Is the licence everlasting? Does the license continue indefinitely? Does the
  contract contain a license that is irrevocable or perpetual? Will the licence outlive the contract for good? Is the
  license granted for all time? Is the licensor unable to cancel the license?
source_code_escrow: Is there source code escrow? Is the code deposited with a third party? Can we get the source if they
  go bust? Is there an escrow agent for the software? Is there an escrow arrangement? Does a third party hold the source
  code? Do we get access to the code on bankruptcy? Must they deposit the software? Is a party required to deposit its
  source code with a third party? When is the source code released? Is the code held in escrow? What protects our access
  to the code if the supplier becomes insolvent?
post_termination_services: What must be done after termination? Is there transition assistance? Are there
  post-termination obligations? Is there a wind-down or sell-off period? Do they help us migrate when it ends? What
  duties continue once the contract is over? Are there post-termination services? What happens after termination? Must
  they keep supplying for a while after expiry? Is there a handover period? Can we sell remaining stock after it ends?
  Is there a last-time buy? What are the consequences of termination? Is there exit assistance? Is a party subject to
  duties after termination or expiration? What do we owe them once it has ended? Which obligations arise on termination?
  Must services continue during a transition? What must we do when the agreement is finished? Is there a buy-back of
  inventory after expiry?
audit_rights: Can they audit us? Are there audit rights? May we inspect their books and records? Can they visit our
  premises to check compliance? Who can examine the accounts? Do we have to open our books? Is there a right to audit?
  Can they inspect our facilities? May a party verify the other's compliance? Can they review our financial records? Is
  there a right of inspection? How often can audits take place? May a party audit the books, records or locations of the
  counterparty? Can we send in an auditor? Are they entitled to look at our accounts? Must records be made available for
  review? Can they check that we are paying the right amount?
uncapped_liability: Is any liability uncapped? What is excluded from the cap? Is there unlimited liability? Are there
  carve-outs from the limitation of liability? When does the cap not apply? Could our exposure be without limit? Is
  there liability with no cap? Is indemnification excluded from the limitation of liability? Does the liability cap have
  exclusions? For what are we liable without any limit? Is a breach of confidentiality uncapped? Which liabilities are
  not limited? Is fraud or gross negligence carved out of the cap? Is liability uncapped for some kind of breach? Is
  indemnity outside the cap? What is not subject to the limit on liability? Is there anything for which damages are
  unlimited? Are there exceptions to the limitation of liability? Does the cap exclude IP infringement?
liability_cap: What is the liability cap? Is liability limited? What is the most that we can recover? What is our
  maximum exposure? Is there a ceiling on damages? Is there a limitation of liability? How much could we owe if things
  go wrong? Is there a cap on liability? What is the limit of liability? What is the largest amount that they would have
  to pay us? Are damages capped? Is recovery limited to the fees paid? What is the aggregate liability? Is there a time
  limit for bringing claims? Does the contract cap liability for a breach? How much can they sue us for at most? What is
  the top amount recoverable? Is there a limit on the damages that a party must pay? To what sum is liability
  restricted? Are losses limited?
liquidated_damages: Are there liquidated damages? Is there a termination fee? Is there a penalty for breach? What does
  it cost to leave early? Is a fixed sum payable for default? Is there a break fee? Is there an early termination
  charge? Are damages set at an agreed amount? Is there a cancellation fee? Do we pay a set penalty if we breach? Is
  there a kill fee? Are there stipulated damages for delay? Does a clause award liquidated damages for breach or a fee
  on termination? What is the exit fee? Is compensation for a breach fixed in the contract? Do we have to pay something
  to terminate? Are there contractual penalties?
warranty_duration: How long is the warranty? What is the warranty period? For how long are defects covered? When does
  the guarantee run out? How long do we have to report faulty goods? What is the length of the warranty? When does the
  warranty expire? How long are the goods guaranteed? Is there a time limit on warranty claims? For how long must errors
  be fixed free of charge? What is the duration of any warranty against defects or errors? How long does the product
  guarantee run? Until when are defects repaired under warranty? How many months of warranty do we get?
insurance: Is insurance required? What insurance must we carry? What coverage do they have to maintain? Must we be named
  as an additional insured? Do we need a liability policy? Do we have to be insured? Is there an insurance clause? What
  are the minimum policy limits? Must they show a certificate of insurance? Is a party required to maintain coverage for
  the other's benefit? Must a party maintain insurance for the benefit of the counterparty? What policies are required?
  How much cover must they hold? Is liability coverage mandatory? Who has to take out insurance?
covenant_not_to_sue: Is there a covenant not to sue? Can we challenge their patents? Are we barred from contesting their
  trademarks? Have we promised not to bring claims? Is there a no-challenge clause? May we dispute the validity of their
  IP? Is a party restricted from suing the other? Are we prohibited from challenging their intellectual property? Have
  we given up the right to bring a lawsuit? Can we oppose their trademark registration? Is there a non-assertion
  promise? Is a party restricted from contesting the validity of the counterparty's intellectual property or from
  bringing a claim? Did we waive our right to sue? Have we undertaken not to litigate against them? Can we question
  their ownership of the marks? Is there a promise not to attack their patents?
third_party_beneficiary: Are there third-party beneficiaries? Can anyone else enforce the contract? Do non-parties have
  rights under it? Can an outsider who didn't sign sue on it? Can a third party enforce it? Does it give rights to
  people outside the contract? Are affiliates or others beneficiaries? Does a non-signatory benefit from any clause? Is
  there a non-contracting party who is a beneficiary and can enforce its rights? Can people who did not sign rely on it?
  Who else besides the parties has rights? Does the agreement benefit any outsider?
nda_marking_required: Must information be marked confidential? Do we have to label what we disclose? Is unmarked
  information protected?
nda_technical_only: Is only technical information protected? Does it cover business and financial information too? What
  counts as confidential information?
nda_covers_oral: Are oral disclosures covered? Is what we say in meetings protected? Does it apply to verbal
  information?
nda_limited_use: What can the confidential information be used for? Is use limited to the purpose? Can they use our
  information for other things?
nda_share_with_employees: Can we share the information with our employees? May our staff see confidential material? Is
  disclosure to personnel allowed?
nda_share_with_advisors: Can we share it with our lawyers and advisors? May consultants see the confidential
  information? Is disclosure to outside representatives allowed?
nda_compelled_disclosure_notice: What if a court orders disclosure? Must we tell them about a subpoena? What happens
  when the law requires us to disclose?
nda_agreement_is_confidential: Is the agreement itself confidential? Can we tell anyone that we are in talks? May we
  reveal that this NDA exists?
nda_no_reverse_engineering: Is reverse engineering banned? Can we decompile the software? May we take the samples apart?
nda_independent_development: Can we develop similar things independently? Is independently developed information
  excluded? Are we free to build the same thing on our own?
nda_third_party_source: What if we get the same information from someone else? Is information received from third
  parties excluded?
nda_no_license: Does disclosure give any rights in the information? Is there a no-licence clause? Who keeps ownership of
  the confidential information?
nda_return_or_destroy: Must we return or destroy the confidential information? Do we have to give the documents back?
  What happens to confidential materials at the end?
nda_may_copy: Can we make copies of the information? Is copying allowed? May we reproduce the confidential documents?
nda_survival: Do the confidentiality duties survive termination? How long must we keep it secret after the NDA ends?
  Which clauses survive? How long does confidentiality last?
nda_may_retain: Can we keep an archival copy? May we retain backups of confidential information? Can we hold on to
  anything for compliance?
indemnity: Is there an indemnity? Who indemnifies whom? Will they defend us if we are sued? Do we have to hold them
  harmless? Who pays for third-party claims? Are we covered for infringement claims? Do they cover us for IP lawsuits?
  Must we reimburse their losses from claims?
confidentiality: Is there a confidentiality clause? Must they keep our information secret? Is there a non-disclosure
  obligation? Can they share our trade secrets?
payment_terms: When is payment due? What are the payment terms? How long do we have to pay an invoice? Is it net 30? How
  are we billed?
late_fees: Is there interest on late payment? What happens if we pay late? Are there late fees? What is charged on
  overdue invoices?
price_increase: Can they raise prices? Will fees go up on renewal? Is there an annual uplift? Are the charges indexed to
  inflation?
data_protection: How is personal data protected? Is there a DPA? Do they comply with GDPR? What security measures must
  they keep? Are there privacy obligations?
warranties: What warranties do they give? What do they promise about quality? Is the service guaranteed to work? What
  representations are made?
warranty_disclaimer: Are warranties disclaimed? Is it provided as is? Are implied warranties excluded?
service_levels: Is there an SLA? What uptime is promised? Do we get credits for downtime? How quickly must support
  respond?
suspension: Can they suspend the service? Can they cut off our access? When can our account be frozen?
termination_for_cause: Can we terminate for breach? What is the cure period? Can we end it if they default? What if they
  go bankrupt? What counts as cause for termination?
disputes: How are disputes resolved? Is there an arbitration clause? Which courts have jurisdiction? Where would we have
  to sue? Is a jury trial waived? What is the venue?
force_majeure: Is there a force majeure clause? What happens in a natural disaster or pandemic? Are delays beyond their
  control excused?
publicity: Can they use our name or logo in marketing? Can we issue a press release? May they list us as a customer?
ai_training: Can they train AI on our data? Is our content used for machine learning? May they use our prompts to
  improve their models?
unilateral_changes: Can they change the terms without asking us? Can the agreement be amended unilaterally? May they
  update their policies on their own?
legal_fees: Who pays the legal fees in a dispute? Does the winner recover attorneys' fees? Is there fee shifting?
indirect_damages_waiver: Are consequential damages excluded? Can we recover lost profits? Is indirect loss waived?
subprocessors: Can they use subprocessors? Can we object to a new sub-processor? Who else may process our data?
breach_notice: How soon must they report a data breach? Will they tell us if they are hacked? What happens after a
  security incident?
data_deletion: Is our data deleted at the end? Can we export our data? How long do they keep our data after termination?
data_transfers: Can data be sent abroad? Do the standard contractual clauses apply? May personal data leave the EU?
residuals: Is there a residuals clause? Can they use what their people remember?
rent: How much is the rent? When is rent due? What do we pay each month for the space?
rent_increase: Does the rent go up? Is there a rent review? What is the annual rent escalation?
security_deposit: How much is the security deposit? When do we get the deposit back?
operating_expenses: Do we pay a share of the building's costs? Is there a service charge? Who pays property taxes and
  CAM?
permitted_use: What can we use the premises for? What is the permitted use? Can we run a shop there?
repairs: Who does the repairs? Who maintains the building? Who fixes the roof?
subletting: Can we sublet? May we sublease the space? Can we rent part of the office to someone else?
holdover: What if we stay after the lease ends? What is the holdover rent?
salary: What is the salary? How much will I be paid? What is the base pay? What is the annual pay? What is my
  compensation? What is the wage?
bonus: Is there a bonus? What is the incentive pay? Do I get a signing bonus?
equity: Do I get stock options? What is the vesting schedule? Is there an equity grant?
benefits: What benefits do I get? How much vacation is there? Is there health cover or a pension?
severance: Is there severance? What am I paid if I am fired? What is the payout on dismissal?
at_will: Is the employment at will? Can I be fired at any time?
probation: Is there a probation period? How long is the trial period of the job?
none: Where do notices have to be sent? Who pays sales tax? Can it be signed in counterparts? Who pays for shipping?
  When does risk of loss pass? Is there a severability clause? Are travel expenses reimbursed? How many parking spaces
  do we get? Are pets allowed? What is the weather today? Can they use subcontractors? Is there an entire agreement
  clause? Are there export controls? What currency is used? Who is the project manager? How are deliverables accepted?
  Is there an anti-bribery clause? What is the delivery date? Are background checks required? Is training provided?
  Where is the place of work? What are the working hours? Can we put up signs? Is there a right of set-off? Are they an
  independent contractor? What does Territory mean? What is in Exhibit B? How often are reports due? Who handles a
  product recall? What packaging is required? Are there environmental obligations? Can we make alterations? What
  language prevails? Is there a steering committee? Is open source software allowed? How are orders placed? Is there a
  disaster recovery plan? Can we get a refund? What is the price? Is a waiver valid only in writing? Is smoking allowed?
  What colour is the product? How is a change order approved? Is there a dress code? Who supplies the equipment? Where
  are the offices? What are the support hours? Who pays customs duties? How tall is the building? Who won the game? What
  does the term Affiliate mean? Where are meetings held? Who pays for electricity? What must visitors wear?
