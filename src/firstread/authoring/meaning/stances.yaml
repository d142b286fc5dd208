# What the stance model learns from. Each frame is filled with several subjects: {n} a noun phrase, {s} a sentence,
# {v} a verb phrase, {f} a figure and {r} a role. (This/that) makes a frame of each.

frames:
  want:  # the contract should have this
    "(We want/We need/We require/We expect/We'd like/We would like/We ask for/We always want/We'd rather have/We push for) {n}\
    |(We want/We need/We ask for/We'd rather have/We aim for/We open at/We open with/We look for) {f}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{s}|{n}|{n}|{n}|{n}|{n}|{n}|{n}|{f}|{f}|{f}|We want {n}|We need {n}\
    |We require {n}|We expect {n}|We ask for {n}|We always ask for {f}|We look for {n}|We prefer {n}|We prefer {f}|We prefer that {s}|We would prefer that {s}|We expect that {s}|We like {n}|We'd like {n}\
    |Ask for {n}|Ask for {f}|Always ask for {n}|Always get {n}|Get {n}|Push for {n}|Push for {f}|Insist on {n}|Insist that {s}\
    |Seek {n}|Request {n}|Require {n}|Require that {s}|Obtain {n}|Secure {n}|Include {n}|Always include {n}|Add {n}|Keep {n}\
    |Ensure {s}|Ensure that {s}|Make sure {s}|Make sure that {s}|Make sure there is {n}|Check that {s}|Confirm that {s}\
    |Start at {f}|Start with {n}|Open at {f}|Open with {n}|Aim for {f}|Target {f}|We want {f}|We start at {f}|We insist on {n}\
    |Our standard is {f}|Our position is that {s}|Our preferred position is {n}|Our default is {n}|Our policy is that {s}\
    |Our opening position is {f}|Our starting point is {n}|The contract must include {n}|The contract should contain {n}\
    |The agreement must provide for {n}|The agreement must state that {s}|The contract must say that {s}|Must have {n}\
    |The contract should provide that {s}|Contract must expressly state {s}|Must include {n}|There must be {n}|There should be {n}\
    |{n} is required|{n} required|{n} is mandatory|{n} is a must|{n} must be included|We must have {n}|We also want {n}\
    |Ideally {s}|(I want/I'd like/I like to see/I prefer/We like to see/We would like to see/We aim for/We insist on/We start from/We normally ask for/We usually ask for/Try for/Try to get/Begin with/Lead with/Press for/Look for/Hold out for/Our first choice is/Our preference is/Our preference is for/Our opening ask is/Our ask is/The goal is/The ideal is/What we want is/Our standard position is) {n}\
    |(Our preference is that/Our standard position is that/Our starting position is that/The rule is that/We require that/We insist that/The contract should say that/The contract needs to say that/I want it to say that/As a rule,/By default,) {s}|{n}, please|{f} first|{n} first|Ideally {f}|In every deal {s}|We also need {n}|Required|Yes|Mandatory|Must have|Always|Include|Must be included\
    |Always required|It is essential that {s}|We expect that {s}|Every contract needs {n}|Also ask for {n}|Should be {f}|Must be {f}"
  refuse:  # we won't have this
    "(We don't/We do not/We won't/We will not/We never/We can't/We cannot/Never/Do not/Don't) (accept/agree to/sign/give/grant/offer/allow) {n}\
    |(We don't/We won't/We never/Never/Do not/Don't) (go/accept/agree to/sign/take) {f}|(We don't/We won't/We never/Never/Do not) let them {v}\
    |(Strike/Delete/Remove/Reject/Refuse) (it/them/this/it every time/on sight)|(Strike/Delete/Remove/Reject) (any/all) {n}\
    |(Do not/Don't/Never/We won't) (sign/accept/agree to) (anything with/anything that has/a contract with/terms that include) {n}\
    |{n} (is/are) (a deal breaker/a deal-breaker/a dealbreaker/a red line/a walk-away/a no-go/a non-starter/unacceptable/off the table/not OK/a hard stop)\
    |Never accept {n}|Never accept {f}|Never agree to {n}|Never agree that {s}|Never sign {n}|Never give {n}|Never {n}|(Never/Do not/Don't/We never/We won't/We will not/We cannot) (permit/tolerate/concede/take on/be bound by/commit to/consent to) {n}|(We would/We will/We'd/We must) (walk away from/walk away over/walk over/reject/refuse) {n}\
    |(The deal is off/We walk/We stop/It is a no/Stop/Do not proceed) if {s}|(What we cannot accept/What we will not accept/The red line/Our red line/The deal breaker/The one thing we refuse) is {n}|(We draw the line at/Under no circumstances agree to/On no account accept) {n}\
    |Never allow {n}\
    |Never go {f}|Never sign anything with {n}|Never sign a contract where {s}|Never let them {v}|Do not accept {n}|Do not agree to {n}\
    |Don't accept {n}|Don't sign {n}|Don't agree to {f}|Do not go {f}|Do not allow {n}|Do not give {n}|Do not sign if {s}|Don't let them {v}\
    |We do not accept {n}|We don't accept {n}|We do not give {n}|We don't do {n}|We do not offer {n}|We do not agree to {n}|We never accept {n}\
    |We will not accept {f}|We will not accept {n}|We won't accept {n}|We won't sign {n}|We won't go {f}|We will never agree to {n}|We never give {n}\
    |We cannot accept {n}|We can't accept {f}|We can't agree to {n}|We don't want {n}|We do not grant {n}|We never agree to {v}|We do not agree to {v}\
    |We will not sign a contract with {n}|We walk away from {n}|We walk away if {s}|Walk away if {s}|Walk away from {f}|Walk if {s}|We do not allow {n}\
    |Reject {n}|Reject any {n}|Reject any clause under which {s}|Refuse {n}|Resist {n}|Avoid {n}|Strike {n}|Strike any {n}|Strike out {n}\
    |Strike any clause that lets them {v}|Delete {n}|Delete any {n}|Remove {n}|Remove any {n}|(Under no circumstances/On no account/In no case) (should we/may we/do we/should you) {v}|{n} (should not be signed/must not be signed/should not be accepted/should never be accepted/should be rejected)|{n} (alone doesn't do it/is not enough/does not do it/won't cut it)|Always strike {n}\
    |{n} (is/are) (out of the question/not something we will sign/not something we can accept/not something we accept/not on/not an option/never OK/a showstopper/a deal killer/a line we do not cross/where we stop/where we walk away/off limits/forbidden/not allowed/a reason to walk away/too much/not negotiable for us/a step too far)\
    |{f} (is/would be) (out of the question/too long/too short/too low/too high/too much/too late/not enough/a non-starter/a red line/a step too far/where we walk)|{n} (will not do/won't do/won't fly/ends the conversation/means no deal/cannot be accepted/cannot be signed/must be refused/must be rejected/must not be accepted/should be refused/must never be agreed)\
    |(We will not/We won't/We do not/We don't/We never/I won't/I will not/I can't/You must not/You may not/You must never/You should never/Please do not/Please don't) (pay/accept/sign/agree to/sign up to/approve/live with) {n}\
    |(We dislike/We don't like/We do not like/We hate/We avoid/We resist/We object to/We oppose/I dislike) {n}|(We will not sign/Do not sign/Don't sign/Never sign/We cannot sign/Stop/Walk away/We will walk away/No deal) (if/where/when) {s}|Always (strike/delete/remove/reject) (it/this/them)|Take out {n}|Push back on {n}\
    |Delete any wording that says {s}|{n} is not acceptable|{n} is unacceptable|{f} is unacceptable|{n} are not accepted|{n} is a deal breaker\
    |{f} is a deal breaker|{n} is a red line|{n} is a no|{f} is a no|{n} is not permitted|{n} is prohibited|{n} must be struck|{n} must be removed\
    |{n} should be deleted|{n} is off the table|{n} is a non-starter|{f} is a walk-away|{n} not accepted|{f} is not acceptable|{n} is never acceptable\
    |The contract must not contain {n}|The agreement should not include {n}|Must not include {n}|Contract must not have {n}|Under no circumstances accept {n}\
    |Not accepted|Not acceptable|Not permitted|Not allowed|Never|Reject|Strike|Strike it|Delete|Delete the clause|Remove|Prohibited|Unacceptable\
    |Do not accept|We don't give them|We do not accept these|Always strike|Never agree|No|Strike it out|We don't do it|Take it out|Delete in full\
    |We should not be giving {n}|We should never take on {n}|We are not willing to accept {n}|We don't take {n}\
    |Strike anything that lets them {v}|Do not sign anything that lets them {v}|We never let them {v}|We won't let them {v}|Say no to {n}|We refuse {n}|We reject {n}\
    |We strike {n}|Nobody may agree to {n}|{n} kills the deal|{n} is a hard no|{n} is out|{n} are not acceptable|Any clause under which {s}|Any clause allowing them to {v}|Any provision that lets them {v}|Any wording that says {s}|Any term giving them {n}"
  lack:  # the thing is not there
    "No {n}|No {n}|No {n}|No {n}|No {n}|No {n}|No {n}|No {n} at all|No {n} whatsoever|No {n} of any kind|Without {n}|Absence of {n}|Lack of {n}\
    |Missing {n}|{n} is missing|{n} omitted|Silent on {n}|Contract is silent on {n}|Silence on {n}|Refusal to give {n}|Refusal of {n}|Refusal to {v}\
    |Vendor refuses to {v}|Supplier refuses {n}|They refuse to give {n}|Customer refuses to {v}|They won't give {n}|There is no {n}\
    |There should be no {n}|There must be no {n}|We want no {n}|Any contract without {n}|A contract with no {n}|Deletion of {n}|Removal of {n}\
    |(Never/Do not/Don't/We never/We won't) (give up/sign without/sign away/waive) {n}|Never accept a contract without {n}|We will not sign without {n}|Do not sign without {n}|We walk away if there is no {n}|Never go without {n}\
    |Walk away if they refuse to {v}|Don't sign if there is no {n}|No such clause|No clause|No commitment|No obligation|Absent|Omitted|Refusal|None (offered/given/provided/at all)|Not (offered/given/provided/included/addressed)\
    |(Vendor/Supplier/Provider/Customer) (refuses/declines/will not commit/declines to give either/refuses outright)|They refuse|Refused|(A contract with no/A contract without/Any deal without) {n} (should not be signed/must not be signed/is unacceptable/is a deal breaker/cannot be accepted)|No {n} (means no contract/means no deal/is a deal breaker/is unacceptable/is a red line)|No {n}, no deal|Missing|No {n} (is given/is offered/is maintained/in place)\
    |(Vendor/Supplier/Provider) (declines to give/will not give/won't provide/will not sign/offers no/gives no/has no) {n}|(Failure/Unwilling) to {v}"
  concede:  # we can settle for this
    "(We can/We could/We will/We'll/We may/We would/We'd/You can/You may/Can) (accept/take/live with/settle for/agree to/go to/tolerate/concede) {f}\
    |(We can/We will/We'll/We may/You can/You may) (accept/live with/agree to/offer/allow/give) {n}|{n} (is/are) (fine/OK/acceptable) too\
    |(If pushed/If they insist/If needed/If we have to/If they push back/Otherwise), (accept/take/offer/allow/go to) {f}\
    |{f} is (the most we will allow/the most we can accept/the least we will take/our limit/the limit/our floor/the floor/our ceiling/as far as we go)\
    |(At a minimum we need/At minimum/At the very least we need/At the least/As a minimum,) {n}|(We do not mind/We don't mind) {n}|We can (stomach/manage/do/work with) {f}\
    |We can accept {n}|We can accept {f}|We can live with {n}|We can live with {f}|We will accept {f}|We'll take {f}|We can go to {f}|We can go down to {f}\
    |We can agree to {n}|We can agree that {s}|We may accept {n}|We would settle for {f}|We can stretch to {f}|We can offer {n}|We could accept {n}\
    |If pushed, accept {f}|If pushed, {f}|If pushed, we can accept {n}|If they push back, {f} is fine|If they push back, offer {n}|If they insist, {s}\
    |If they insist, accept {n}|If they refuse, we can live with {f}|If necessary, {f}|If needed, go to {f}|If pressed, agree to {n}|If that fails, {f}\
    |Failing that, {n}|Failing that, {f}|Alternatively, {n}|Alternatively, {s}|As a fallback, {s}|As a fallback, accept {f}|As a compromise, {n}\
    |As a last resort, {f}|At a push, {f}|At worst {f}|Our fallback is {f}|The fallback is {n}|Fall back to {f}|Settle for {f}|Concede {n}|Offer {n}\
    |Accept {n}|Accept {f}|Can accept {f}|May accept {n}|May agree to {f}|Will accept {n}|Allow {n}|You may agree to {f}|You can go to {f}|You can accept {n}\
    |{n} is acceptable|{f} is acceptable|{f} is fine|{n} is fine|{f} is OK|{n} is okay|{f} acceptable|{f} will do|{f} is tolerable|{f} also works\
    |{n} may be accepted|{f} can be agreed|It is acceptable that {s}|{f} is (acceptable/fine/OK) for (small deals/enterprise plans)|{n} is (acceptable/fine/OK) (provided/as long as/if) it is mutual|Then {f}\
    |If they won't budge, take {f}|If they won't move we can take {f}|If they object, we can accept {n}|We are comfortable with {n}|We'll tolerate {f}\
    |{f} (is acceptable/is fine/is OK/can be accepted/may be accepted/can be agreed/will do/is tolerable) (where the supplier asks for it/for non-critical systems/if the deal is small/so long as it is mutual/provided we get a refund/only with approval)\
    |{f} (can be accepted/may be agreed/is enough/is sufficient)|{n} (is enough/is sufficient/can be accepted/may be agreed)|(As a concession/As a fallback/By way of compromise/In return/If need be/At worst/At most), {s}\
    |{s}, (and that is acceptable/and that is fine/which is fine/which we can accept/and we can live with that)|It is (normal/usual/reasonable/fair) for them to {v}|(I can/I could/We can/You can) stretch to {f}|Happy to {v}|{n} (are normal/is normal)|{f} (works/is the outer limit/is the outside limit)|{f} works (if/where/when) it is mutual\
    |If they (won't/can't/don't/will not), {n}|We can settle for {f}\
    |(I would/I'd/I will/I'll/I can/I could/We would/We'd/We could/We might/We are happy to/We're happy to/We are content to/You could/You are allowed to/You are authorised to/You are authorized to/Feel free to/Legal will/Counsel may/Buyers may/The negotiator may/Negotiators may) (settle for/accept/agree to/take/live with/go to) {f}\
    |(I would/I'd/I can/We could/We might/We will also/We can also/We would also/You may also/You can also) (settle for/accept/agree to/live with/allow/consider) {n}\
    |{n} (is/would be) (a reasonable compromise/an acceptable compromise/an acceptable fallback/our fallback/the fallback/a workable alternative/an acceptable alternative/acceptable instead/fine instead/workable/livable/all right/alright/something we can live with/something we can accept/as far as we can go/the furthest we will go)\
    |{f} (is/would be) (a reasonable compromise/our fallback/the fallback/workable/all right/enough/fine by me/fine with us/the lowest we will go/the most we will pay/the minimum we can accept)|{n} (are acceptable/are fine/are OK/are tolerable/works too/also works)\
    |If (the supplier/the vendor/the customer/the other side/the licensor/the provider) (won't move/will not move/insists/pushes back/refuses/objects/digs in/won't agree), {n}\
    |If (they dig in/they won't move/they say no/you have to/you can't get that/that is not possible/we cannot get that/we can't get it/it comes to it), {n}\
    |(You may/You can/We can/We may) (trade this away for/trade this for/swap it for/give this up for/come down to/drop to/go as low as/go as high as/go as far as/fall back to/fall back on/compromise on/compromise at/meet them at) {f}\
    |(The most we will accept/The least we will accept/The furthest we can go/The lowest we can go/Our fallback position/The compromise/A reasonable compromise/The minimum/Our floor/The next step) is {f}|(We can/We could/You can/You may) (extend it to/extend this to/reduce it to/drop to/shorten it to/raise it to/move to/limit it to/narrow it to/give them/grant/permit) {f}\
    |(It is fine/It is OK/It's fine/It is acceptable/You are free) to {v}|(It is fine/It is OK) (if/that) {s}|(If the customer pushes/If the vendor resists/If the supplier refuses), (we can go to/we can accept/offer/allow) {f}|(If they resist/If they balk/If they will not agree/Where they refuse/If that is refused/If you must/Under pressure/At a pinch/In a pinch/Reluctantly), (we can accept/we will take/accept/settle for/you may agree to) {n}\
    |(An acceptable compromise/A fair middle ground/The next best thing/Second best/Our fallback/Plan B) is {n}|{n} (will do/would do/is tolerable/is a fair compromise/is good enough)|We are prepared to accept {n}|We are willing to go to {f}|Happy to accept {n}|We can come down to {f}|We can go up to {f}"
  silence:  # it may be left out
    "Silence is acceptable|Silence is fine|Silent|Silence|OK if silent|Acceptable if the contract is silent|Can be dropped|May be omitted|Can be left out\
    |We can live without it|We can drop this|Drop it|Drop the request|Concede if pushed|Accept silence|Stay silent|Stay silent on {n}|Say nothing on {n}|Remain silent on {n}|Nice to have|Not (required/needed/necessary)|No (preference/position)|Optional|Not essential\
    |Contract may be silent|Leave it out if they object|We can do without|Waive if necessary|If the contract says nothing, that is fine|Can be waived"
  escalate:  # someone has to be asked
    "Escalate to {r}|Escalate anything else to {r}|Escalate any deviation to {r}|Anything else goes to {r}|Go to {r} for anything else|(Anything/Everything) (beyond/outside/worse than) (this/that) (goes to/needs) {r}|Anything beyond that needs {r} approval\
    |Anything else needs sign-off from {r}|Exceptions go to {r}|Exceptions need approval from {r}|Any exception must be approved by {r}|Refer to {r}\
    |Deviations require {r} sign-off|Needs {r} approval|Requires approval of {r}|{r} must approve any exception|{r} approves exceptions|Only {r} may depart from this|{r} signs off on exceptions|Ask {r}\
    |{r} approval required|Only {r} can approve anything else|Check with {r} first|Talk to {r} before agreeing|Get sign-off from {r}|Send it to {r}\
    |With {r} approval|Only with {r} sign-off|Subject to approval by {r}|If they refuse, escalate to {r}|Otherwise call {r}|Approved by {r}|{r} decides\
    |If they won't move, bring in {r}|Flag it to {r}|Any departure is for {r} to approve|Loop in {r}|(Anything less/Anything more/Anything above that) (needs/goes to) {r}|Refer (any pushback/anything else/exceptions/it) to {r}|{r} has the final say"
  blank:  # the cell says nothing
    "None|N/A|NA|n.a|Not applicable|Nil|No fallback|No fallbacks|No fallback position|There is no fallback|None permitted|None available\
    |Non-negotiable|Not negotiable|This is not negotiable|Same|Same as preferred|Same as standard|As above|As preferred|See above|TBD|TBC|Hold the line\
    |Hold firm|No flexibility|No movement|No concessions|No compromise|No alternative|No exceptions|No deviation|No red line|No walk-away|Not a deal breaker\
    |Not a walk-away issue|There is no fallback on this|No fallback here|No fallback on this one|There is no give (here/on this)|There is no (backup position/plan B) on this one|No fallback, escalate|None identified|Case by case|Stand firm"
  worse:  # whatever falls short of the positions before it
    "Any other (jurisdiction/law/forum/country/venue/state)|(Anything/Anywhere/Everything) else|Anything (less/lower/shorter/longer/higher/more/worse/slower/later)\
    |Anything (beyond/below/above/under/over/less than/more than/longer than/worse than) (that/this/the fallback)|Anything other than the above|Any deviation|Elsewhere"
  advice:  # for the negotiator, and no term of the contract
    "This matters because {s}|The reason is that {s}|Vendors usually ask for {n}|Suppliers often push for {n}|Most vendors will agree to this\
    |Customers often ask for {n}|They will say that {s}|They will tell you it is standard|Expect pushback|Expect resistance on {n}|Watch out for {n}\
    |Look out for this in the small print|Be careful with {n}|Note that this is often hidden in the order form|This is market standard|This is a common ask\
    |It is rarely contested|This is usually easy to get|Don't spend time on this|Don't waste leverage here|Do not volunteer this|Do not offer this first\
    |Trade this for something else|Use it as a bargaining chip|Explain that our auditors insist|Tell them that it is company policy|Remind them why\
    |We were burned by this last year|We got caught by this once|We have lost money on this before|Finance cares about this|Finance runs payments twice a month\
    |This protects our cash flow|It helps us to budget|Our insurers require it|Our regulators expect it|Our customers demand the same of us|This is important\
    |This one matters|This is our biggest risk|That would be a disaster for us|It costs them nothing|Use your judgement|Use common sense|Pick your battles\
    |Put the date in the calendar|Diarise the deadline|Record the outcome in the tracker|Keep a note on file|Read the whole clause|Check the definitions too\
    |See the template|See section 4 of the guide|Use our template wherever possible|Ask why they need it|Ask to see the certificate|When in doubt, ask\
    |This playbook sets out our positions|This guide is for the procurement team|Use this document when reviewing a contract|Each section gives our position\
    |It applies to all purchases|It is reviewed every year|Last updated in March|Version 3|Internal use only|Privileged and confidential|Do not share this outside\
    |Questions go to the legal inbox|Start with the preferred position and work down|Work through the points in order|Thanks for reading|Hi team|(Their paper/Their draft/Their template) (will say/usually says/will offer) {f}|(Most vendors/Most suppliers) will (resist/push back on) this|I (wouldn't/would not) (kill/lose) a deal over {n}|Hi all|Hello everyone|These are the points I care about|Call me if you're stuck|Shout if anything is unclear\
    |(Suppliers/Vendors/They/Most providers/Customers) (will open with/will offer/usually start with/typically propose/will try to insert/like to slip in/often propose/will ask for/always want/tend to offer) {n}\
    |Here is what we look for|These are the points that we care about|The rest is up to you|Why this matters|That is how we got stuck before|People forget this\
    |(Customers/Vendors/Suppliers/They/Their lawyers/Sales people/Big companies) (love to ask for this/hate this/always try this/rarely object/will push back hard/tend to forget it/often bury this in a policy)\
    |(This/That/It) (is why we ask/has cost us money before/is the most negotiated point/is what the board cares about/comes up in most deals/keeps us flexible/is easy to miss)\
    |(We/I) (have seen this go wrong/learned this the hard way/usually win this one/rarely lose this/care a lot about this/think it is fair)|We (have been stung by/were once hit with/have seen/used to accept/once paid) {f} (before/in the past)|(Watch for/Look out for/Beware of/Keep an eye out for) {n}\
    |(These/They/Those) (do not belong here/have no place in this kind of contract/are often buried/are a trap)|the deal is (big/small/strategic/worth it)|they (insist/push back/won't move/are a big customer)|(necessary/needed/pushed/the business agrees/it is a key account)\
    |(Audits/Renewals/Caps/Indemnities) are where (they make their money/deals get stuck/the risk hides)|(The Treasurer/Finance) sets this|Small suppliers may struggle with this|Big providers rarely move on this|It is not worth losing a deal over|We are usually the buyer|Nobody reads these"

subjects:
  n:
    "automatic renewal|auto-renewal|a non-compete|exclusivity|most favoured customer pricing|uncapped liability|unlimited liability for us\
    |a cap on our liability|mutual indemnities|an IP indemnity|audit rights|a right to terminate for convenience|a refund of prepaid fees|service credits\
    |a SOC 2 Type II report each year|cyber insurance|source code escrow|binding arbitration|a jury waiver|late fees|minimum commitments|a residuals clause\
    |use of our logo without consent|unilateral changes to the terms|training of AI models on our data|a data processing agreement|breach notification\
    |suspension without notice|a mutual waiver of consequential damages|ownership of deliverables|Delaware law|New York or California law|English law and courts\
    |price increases during the term|a personal guarantee|a warranty that the service performs as documented|carve-outs for confidentiality and fraud\
    |assignment to affiliates without consent|notice of new subprocessors with a right to object|transition assistance at current rates|termination fees\
    |a cap of 12 months' fees|a super-cap of $5m for data breaches|payment within 30 days|deletion of data within 30 days|99.9% uptime|a 3-year term\
    |any right to sell our data|one-way confidentiality|liquidated damages|a licence to aggregated, de-identified data|renewal by mutual agreement only\
    |mutual obligations|publicity rights|sole remedy wording|uncapped indemnities|any use of our data for marketing|commercially reasonable efforts only|notice by email|an annual audit report or certificate|as-is|standard exclusions|a one-way waiver|any US state|any reputable insurer|payment in advance|a right to change fees at any time|annual penetration tests|set-off rights"
  s:
    "Vendor indemnifies us against third-party IP claims|Supplier shall maintain insurance of $2m|we own all deliverables|they must notify us within 48 hours\
    |Vendor may not use our data to train models|Supplier must not subcontract without our consent|neither party may assign without consent\
    |either party may terminate for material breach|we can terminate on 30 days' notice|liability is capped at the fees paid|the cap does not apply to fraud\
    |no party is liable for indirect loss|no increase may exceed 3% a year|no changes take effect unless both parties sign|fees are fixed for the initial term\
    |Customer pays within 30 days|Customer shall not reverse engineer the software|our data stays in the EU|Provider will not suspend without notice\
    |they delete our data on termination|Vendor removes any infringing material|Vendor deletes all copies on request|Supplier returns or destroys our information\
    |we may reject non-conforming goods|Customer may refuse a new subprocessor|we may withhold disputed amounts|Vendor accepts liability for its subcontractors\
    |Vendor must never sell personal data|they cannot raise prices mid-term|we do not pay for unused licences|we are not liable for lost profits\
    |the agreement is governed by English law|disputes go to the courts of New York|confidentiality survives for 3 years|obligations are mutual\
    |Vendor keeps our information confidential|the services conform to the documentation|prepaid fees are refunded pro rata|we keep all rights in our data\
    |Tenant may sublet with consent|Landlord repairs the structure|Employee assigns all inventions|Recipient uses it only for the purpose|it must be mutual\
    |Vendor needs our written approval for any press release|Supplier obtains our consent before offshoring|expenses require our prior approval\
    |they give us notice before any change|we get a refund if they terminate|they have to tell us about incidents|we should be able to export our data\
    |if Vendor breaches, we may terminate|if there is a breach, they pay the costs of notification|Vendor should carry cyber cover|data is encrypted at rest\
    |invoices are not payable until acceptance|the term does not renew automatically|Vendor can change the terms at any time|they own what we create\
    |Supplier escalates critical faults within one hour|Vendor offers service credits|Vendor allows one audit a year|fees are non-refundable|we pay in arrears\
    |the vendor has to give us our data back|they need to fix it at their cost|they should tell us first|we get to keep our data|no more than one increase a year|no more than two audits in any year|no fewer than three references|no less than reasonable care|no later than the renewal date\
    |our liability must be capped|all changes must be in writing|we pay on Net 60 terms|reasonable efforts to notify us|prompt notice|without undue delay|without undue delay and within 24 hours|without delay|without charge|only with our written consent|only with our opt-in|best efforts to restore service"
  v:
    "use our name|train on our data|change the terms|suspend the service|sign a DPA|indemnify us|raise prices at will|audit our systems|cap our liability\
    |delete our data|assign the contract|report a breach|own our feedback|terminate without cause"
  f:
    "Net 30|Net 45|thirty days|sixty days|two years|twelve months|six months' notice|five business days|net 60 from receipt of invoice|30 days|60 days' notice|ninety (90) days|72 hours|12 months|2 years|5%|3% a year|1.5% per month|99.5%\
    |$1m|£500,000|2x annual fees|12 months' fees|the greater of $1m and 12 months' fees|the lesser of CPI and 4%|at least 30 days|no more than 60 days\
    |no less than $2m|not more than 5%|no later than 48 hours|no longer than 12 months|no shorter than 45 days|up to 7%|less than 30 days|below 99%\
    |more than 90 days|over 10%|anything over 5 years|anything under Net 15|anything above 8%|within 24 hours|maximum 3 years|minimum $5m|Delaware|New York"
  r:
    "Legal|General Counsel|CFO|the CFO|the General Counsel|the Head of Legal|VP Finance|CISO|the Privacy Officer|the DPO|Procurement Director|CEO|Deal Desk\
    |Maria|the Security team|your manager|Finance|Senior Counsel"
