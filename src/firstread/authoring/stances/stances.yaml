# What stance.py learns from; model-written. _ is a frame's subject. (This/that) makes an example of each, and *9 nine.

frames:
  want:  # the contract should have this
    "(We want/We need/We require/We expect/We'd like/We would like/We ask for/We always want/We'd rather have/We push for) _\
    |(We want/We need/We ask for/We'd rather have/We aim for/We open at/We open with/We look for) _|We want _|We need _|We require _\
    |We expect _|We ask for _|We always ask for _|We look for _|We prefer _|We prefer that _|We would prefer that _|We expect that _\
    |We like _|We'd like _|Ask for _|Always ask for _|Always get _|Get _|Push for _|Insist on _|Insist that _|Seek _|Request _|Require _\
    |Require that _|Obtain _|Secure _|Include _|Always include _|Add _|Keep _|Ensure _|Ensure that _|Make sure _|Make sure that _\
    |Make sure there is _|Check that _|Confirm that _|Start at _|Start with _|Open at _|Open with _|Aim for _|Target _|We start at _\
    |We insist on _|Our standard is _|Our position is that _|Our preferred position is _|Our default is _|Our policy is that _\
    |Our opening position is _|Our starting point is _|The contract must include _|The contract should contain _\
    |The agreement must provide for _|The agreement must state that _|The contract must say that _|Must have _\
    |The contract should provide that _|Contract must expressly state _|Must include _|There must be _|There should be _|_ is required\
    |_ required|_ is mandatory|_ is a must|_ must be included|We must have _|We also want _|Ideally _\
    |(I want/I'd like/I like to see/I prefer/We like to see/We would like to see/We aim for/We insist on/We start from/We normally ask for/We usually ask for/Try for/Try to get/Begin with/Lead with/Press for/Look for/Hold out for/Our first choice is/Our preference is/Our preference is for/Our opening ask is/Our ask is/The goal is/The ideal is/What we want is/Our standard position is) _\
    |(Our preference is that/Our standard position is that/Our starting position is that/The rule is that/We require that/We insist that/The contract should say that/The contract needs to say that/I want it to say that/As a rule,/By default,) _\
    |_, please|_ first|In every deal _|We also need _|Required|Yes*9|Mandatory|Must have|Always|Include|Must be included|Always required\
    |It is essential that _|Every contract needs _|Also ask for _|Should be _|Must be _\
    |(We commit to/We offer/We start at/We quote/We stand behind/Our paper says/Our template has/Our form gives/Our standard is/Our standard terms are/Our usual position is/Standard is/The default is/We normally get/We always get/We try to get/Our opening offer is) _\
    |_ is (our default/our standard/the standard/our preference/preferred/our first choice/what we want/what we ask for/the starting point/essential/non-negotiable/a must-have/best/ideal)\
    |_ is (our standard/the default/preferred/what we want/our opening position/ideal)\
    |_ (must stay in/has to stay/needs to be there/must be there/should be included/are required/is always required)\
    |(Make certain/Be sure/Verify/Check/Look to see/See to it/It is important/It matters/It is vital/Always make sure/Always check/Please make sure) (that /)_\
    |(We need/We want/We require/We expect/Get/Ask) (them/the vendor/the supplier/the customer) to _\
    |(We need/We want/We must have/Get/Insist on/Ask for) (a clause saying/language that says/a promise that/a statement that/it in writing that) _\
    |(Our position is simple/The rule is simple/Short version/Bottom line/In short/Normally/Generally/In principle/As standard/On our paper/Wherever possible), _\
    |(Keep/Always keep/Retain/Preserve/Protect/Hold on to/Do insist on/Stick to) _|(Stick to/Hold at/Ask for/Push for/Try for/Propose) _\
    |(We like/We want/We need/We expect/We prefer/We would like/Try/We aim) to _|(Try to/Always try to/Please/Always/Be sure to/Remember to) (get/ask for/include/keep/negotiate/obtain/secure/push for/insist on) _\
    |(We/I) (always/normally/usually/generally/typically/really/also/still/would) (want/need/expect/ask for/require/prefer/look for/start at/insist on/open with/like) _|(We/I) (want/need/expect/like) to (see/have/get) _\
    |_ is (always/normally/usually/still/very much) (our preference/preferred/the default/our standard/required)|(After that/Thereafter/In addition/Also/Ideally/Normally/As a rule/Either way/In any case/Finally/Likewise), _\
    |(Our paper/Our form/Our template/Our standard agreement/Our order form) (allows/provides for/gives us/includes/sets) _|_ (where possible/wherever possible/if you can/in every deal)"
  refuse:  # we won't have this
    "(We don't/We do not/We won't/We will not/We never/We can't/We cannot/Never/Do not/Don't) (accept/agree to/sign/give/grant/offer/allow) _\
    |(We don't/We won't/We never/Never/Do not/Don't) (go/accept/agree to/sign/take) _|(We don't/We won't/We never/Never/Do not) let them _\
    |(Strike/Delete/Remove/Reject/Refuse) (it/them/this/it every time/on sight)|(Strike/Delete/Remove/Reject) (any/all) _\
    |(Do not/Don't/Never/We won't) (sign/accept/agree to) (anything with/anything that has/a contract with/terms that include) _\
    |_ (is/are) (a deal breaker/a deal-breaker/a dealbreaker/a red line/a walk-away/a no-go/a non-starter/unacceptable/off the table/not OK/a hard stop)\
    |Never accept _|Never agree to _|Never agree that _|Never sign _|Never give _|Never _*9\
    |(Never/Do not/Don't/We never/We won't/We will not/We cannot) (permit/tolerate/concede/take on/be bound by/commit to/consent to) _\
    |(We would/We will/We'd/We must) (walk away from/walk away over/walk over/reject/refuse) _\
    |(The deal is off/We walk/We stop/It is a no/Stop/Do not proceed) if _\
    |(What we cannot accept/What we will not accept/The red line/Our red line/The deal breaker/The one thing we refuse) is _\
    |(We draw the line at/Under no circumstances agree to/On no account accept) _|Never allow _|Never go _|Never sign anything with _\
    |Never sign a contract where _|Never let them _|Do not accept _|Do not agree to _|Don't accept _|Don't sign _|Don't agree to _\
    |Do not go _|Do not allow _|Do not give _|Do not sign if _|Don't let them _|We do not accept _|We don't accept _|We do not give _\
    |We don't do _|We do not offer _|We do not agree to _|We never accept _|We will not accept _|We won't accept _|We won't sign _\
    |We won't go _|We will never agree to _|We never give _|We cannot accept _|We can't accept _|We can't agree to _|We don't want _\
    |We do not grant _|We never agree to _|We will not sign a contract with _|We walk away from _|We walk away if _|Walk away if _\
    |Walk away from _|Walk if _|We do not allow _|Reject _|Reject any _|Reject any clause under which _|Refuse _|Resist _|Avoid _|Strike _\
    |Strike any _|Strike out _|Strike any clause that lets them _|Delete _|Delete any _|Remove _|Remove any _\
    |(Under no circumstances/On no account/In no case) (should we/may we/do we/should you) _\
    |_ (should not be signed/must not be signed/should not be accepted/should never be accepted/should be rejected)|Always strike _\
    |_ (is/are) (out of the question/not something we will sign/not something we can accept/not something we accept/not on/not an option/never OK/a showstopper/a deal killer/a line we do not cross/where we stop/where we walk away/off limits/forbidden/not allowed/a reason to walk away/too much/not negotiable for us/a step too far)\
    |_ (is/would be) (out of the question/too long/too short/too low/too high/too much/too late/not enough/a non-starter/a red line/a step too far/where we walk)\
    |_ (will not do/won't do/won't fly/ends the conversation/means no deal/cannot be accepted/cannot be signed/must be refused/must be rejected/must not be accepted/should be refused/must never be agreed)\
    |(We will not/We won't/We do not/We don't/We never/I won't/I will not/I can't/You must not/You may not/You must never/You should never/Please do not/Please don't) (pay/accept/sign/agree to/sign up to/approve/live with) _\
    |(We dislike/We don't like/We do not like/We hate/We avoid/We resist/We object to/We oppose/I dislike) _\
    |(We will not sign/Do not sign/Don't sign/Never sign/We cannot sign/Stop/Walk away/We will walk away/No deal) (if/where/when) _\
    |(The/Our) answer is (no/always no)|Always (strike/delete/remove/reject) (it/this/them)|Take out _|Push back on _|Delete any wording that says _|_ is not acceptable\
    |_ is unacceptable|_ are not accepted|_ is a deal breaker|_ is a red line|_ is a no|_ is not permitted|_ is prohibited|_ must be struck\
    |_ must be removed|_ should be deleted|_ is off the table|_ is a non-starter|_ is a walk-away|_ not accepted|_ is never acceptable\
    |The contract must not contain _|The agreement should not include _|Must not include _|Contract must not have _\
    |Under no circumstances accept _|Not accepted|Not acceptable|Not permitted|Not allowed|Never|Reject|Strike|Strike it|Delete\
    |Delete the clause|Remove|Prohibited|Unacceptable|Do not accept|We don't give them|We do not accept these|Always strike|Never agree|No*9\
    |Strike it out|We don't do it|Take it out|Delete in full|We should not be giving _|We should never take on _\
    |We are not willing to accept _|We don't take _|Strike anything that lets them _|Do not sign anything that lets them _\
    |We never let them _|We won't let them _|Say no to _|We refuse _|We reject _|We strike _|Nobody may agree to _|_ kills the deal\
    |_ is a hard no|_ is out|_ are not acceptable\
    |(We would rather not/We'd rather not/We prefer not to/We try not to/We do not normally/We generally don't/We do not/You should not/Try not to/You must not) (give/offer/accept/agree to/grant/have/include) _( at all/)\
    |(Do not/Never/Don't/We cannot/We will not/You may not) (promise/offer/commit to/exceed/go/drop/settle for/agree/agree to/sign up to) _\
    |_ is (a no/a deal-breaker/too much/not acceptable/unacceptable/a red line/out)\
    |(That/This/It/They/These) (has to come out/must come out/must go/has to go/have to go/must be deleted/is a deal-breaker/is not acceptable/is a red line/is not OK/is a no)\
    |(Strike/Delete/Remove/Reject/Refuse) (that/these/it wherever you see it/it if you see it)|(Take/Cross) (it/that/them) out\
    |We (never/do not/don't/won't) (agree/agree to this/accept that/accept it/give this/do that)|Say no\
    |_ (has to come out/must come out/must go/has to go/needs to be removed/should come out/is always struck)\
    |(Do not/Never/Don't/We will not/We won't) agree to _\
    |(Delete/Strike/Remove/Reject) (wording/language/anything/any clause/any term) (that says/saying/providing that) _\
    |(Strike/Delete/Remove/Reject/Refuse) (any/all/every) _ (on sight/you find/every time)|_ (is not enough/doesn't cut it)\
    |(Try to/Always/Please/You should/You must/We should/We must/We always/Be sure to/Just) (remove/delete/strike/strike out/reject/refuse/resist/avoid/take out/get rid of) (any /all /)_\
    |(We/You) (should/must/will/can/would) (never/not) (sign up to/agree to/accept/sign/give/offer/allow/concede/go/pay/grant) _|(We/I) (generally/normally/simply/absolutely/really) (do not/don't/cannot/will not/won't) (accept/agree to/give/offer/sign/do) _\
    |_ (is/are/would be) (simply/absolutely/always/just/generally/completely) (unacceptable/not acceptable/a deal breaker/a red line/off the table/out of the question)|(These/This/It/That/They/Such clauses/_) (should/must) (always /)be (deleted/removed/struck/struck out/rejected/refused/resisted)\
    |(Avoid/Resist/Delete/Strike/Remove/Reject) _ (where possible/wherever possible/if you can/if possible)|(The company/The business/The firm/The university) (does not/will not/cannot/never) (agree to/accept/sign/give) _|_ (is/are) never acceptable\
    |(Do not/Don't/Never/We will not/We won't/Cannot) (sign/agree/accept)*3|We (refuse/decline) to _"
  lack:  # the thing is not there
    "No _*300|No _ at all|No _ whatsoever|No _ of any kind|Without _|Absence of _|Lack of _|Missing _|_ is missing|_ omitted|Silent on _\
    |Contract is silent on _|Silence on _|Refusal to give _|Refusal of _|Refusal to _|Vendor refuses to _|Supplier refuses _\
    |They refuse to give _|Customer refuses to _|They won't give _|There is no _|There should be no _|There must be no _|We want no _\
    |Any contract without _|A contract with no _|Deletion of _|Removal of _|No such clause|No clause|No commitment|No obligation|Absent\
    |Omitted|Refusal|None (offered/given/provided/at all)|Not (offered/given/provided/included/addressed)\
    |(Vendor/Supplier/Provider/Customer) (refuses/declines/will not commit/declines to give either/refuses outright)|They refuse|Refused\
    |Missing|No _ (is given/is offered/is maintained/in place)\
    |(Vendor/Supplier/Provider) (declines to give/will not give/won't provide/will not sign/offers no/gives no/has no) _\
    |(Failure/Unwilling) to _|Any (contract/deal/draft) (with no/lacking) _\
    |(They/Vendor/Supplier) will not (commit to/offer/give/agree to) _|Nothing on _|(There should not be/There must not be/We need no) _"
  insist:  # we won't sign without it
    "(Never/Do not/Don't/We never/We won't/We will not/We cannot/You must not) (give up/sign without/sign away/waive/go without/trade away/do a deal without/proceed without) _\
    |(Never accept/Do not sign/Don't accept/We won't sign/Reject) a contract (without/that lacks/with no) _\
    |(We walk away/Don't sign/Stop/Walk away/No deal) if there is no _\
    |(Never/Do not/We won't) sign without (it/this/one/this protection)|No _, no deal\
    |(A contract with no/A contract without/Any deal without) _ (should not be signed/must not be signed/is unacceptable/is a deal breaker/cannot be accepted)\
    |No _ (means no contract/means no deal/is a deal breaker/is unacceptable/is a red line)\
    |(Do not/Don't/Never) give (this/it/that) up( without talking to Legal/ without asking/)"
  concede:  # we can settle for this
    "(We can/We could/We will/We'll/We may/We would/We'd/You can/You may/Can) (accept/take/live with/settle for/agree to/go to/tolerate/concede) _\
    |(We can/We will/We'll/We may/You can/You may) (accept/live with/agree to/offer/allow/give) _|_ (is/are) (fine/OK/acceptable) too\
    |(If pushed/If they insist/If needed/If we have to/If they push back/Otherwise), (accept/take/offer/allow/go to) _\
    |_ is (the most we will allow/the most we can accept/the least we will take/our limit/the limit/our floor/the floor/our ceiling/as far as we go)\
    |(At a minimum we need/At minimum/At the very least we need/At the least/As a minimum,) _|(We do not mind/We don't mind) _\
    |We can (stomach/manage/do/work with) _|We can accept _|We can live with _|We will accept _|We'll take _|We can go to _\
    |We can go down to _|We can agree to _|We can agree that _|We may accept _|We would settle for _|We can stretch to _|We can offer _\
    |We could accept _|If pushed, accept _|If pushed, _|If pushed, we can accept _|If they push back, _ is fine|If they push back, offer _\
    |If they insist, _|If they insist, accept _|If they refuse, we can live with _|If necessary, _|If needed, go to _|If pressed, agree to _\
    |If that fails, _|Failing that, _|Alternatively, _|As a fallback, _|As a fallback, accept _|As a compromise, _|As a last resort, _\
    |At a push, _|At worst _|Our fallback is _|The fallback is _|Fall back to _|Settle for _|Concede _|Offer _|Accept _|Can accept _\
    |May accept _|May agree to _|Will accept _|Allow _|You may agree to _|You can go to _|You can accept _|_ is acceptable|_ is fine|_ is OK\
    |_ is okay|_ acceptable|_ will do|_ is tolerable|_ also works|_ may be accepted|_ can be agreed|It is acceptable that _|Then, failing that, _\
    |If they won't budge, take _|If they won't move we can take _|If they object, we can accept _|We are comfortable with _|We'll tolerate _\
    |_ (is acceptable/is fine/is OK/can be accepted/may be accepted/can be agreed/will do/is tolerable) (where the supplier asks for it/for non-critical systems/if the deal is small/only with approval)\
    |_ (can be accepted/may be agreed/is enough/is sufficient)|_ (is enough/is sufficient/can be accepted/may be agreed)\
    |(As a concession/As a fallback/By way of compromise/In return/If need be/At worst/At most), _\
    |_, (and that is acceptable/and that is fine/which is fine/which we can accept/and we can live with that)\
    |It is (normal/usual/reasonable/fair) for them to _|(I can/I could/We can/You can) stretch to _|Happy to _|_ (are normal/is normal)\
    |_ (works/is the outer limit/is the outside limit)|If they (won't/can't/don't/will not), _|We can settle for _\
    |(I would/I'd/I will/I'll/I can/I could/We would/We'd/We could/We might/We are happy to/We're happy to/We are content to/You could/You are allowed to/You are authorised to/You are authorized to/Feel free to/Legal will/Counsel may/Buyers may/The negotiator may/Negotiators may) (settle for/accept/agree to/take/live with/go to) _\
    |(I would/I'd/I can/We could/We might/We will also/We can also/We would also/You may also/You can also) (settle for/accept/agree to/live with/allow/consider) _\
    |_ (is/would be) (a reasonable compromise/an acceptable compromise/an acceptable fallback/our fallback/the fallback/a workable alternative/an acceptable alternative/acceptable instead/fine instead/workable/livable/all right/alright/something we can live with/something we can accept/as far as we can go/the furthest we will go)\
    |_ (is/would be) (a reasonable compromise/our fallback/the fallback/workable/all right/enough/fine by me/fine with us/the lowest we will go/the most we will pay/the minimum we can accept)\
    |_ (is acceptable/is fine/is OK) (if/once/when) (Legal/Finance/the CFO/the General Counsel) (signs off/approves/agrees)\
    |_ (are acceptable alternatives/are acceptable fallbacks/are the alternatives/are acceptable/are fine/are OK/are tolerable/works too/also works)\
    |If (the supplier/the vendor/the customer/the other side/the licensor/the provider) (won't move/will not move/insists/pushes back/refuses/objects/digs in/won't agree), _\
    |If (they dig in/they won't move/they say no/you have to/you can't get that/that is not possible/we cannot get that/we can't get it/it comes to it), _\
    |(You may/You can/We can/We may) (trade this away for/trade this for/swap it for/give this up for/come down to/drop to/go as low as/go as high as/go as far as/fall back to/fall back on/compromise on/compromise at/meet them at) _\
    |(The most we will accept/The least we will accept/The furthest we can go/The lowest we can go/Our fallback position/The compromise/A reasonable compromise/The minimum/Our floor/The next step) is _\
    |(We can/We could/You can/You may) (extend it to/extend this to/reduce it to/drop to/shorten it to/raise it to/move to/limit it to/narrow it to/give them/grant/permit) _\
    |(It is fine/It is OK/It's fine/It is acceptable/You are free) to _|(It is fine/It is OK) (if/that) _\
    |(If the customer pushes/If the vendor resists/If the supplier refuses), (we can go to/we can accept/offer/allow) _\
    |(If they resist/If they balk/If they will not agree/Where they refuse/If that is refused/If you must/Under pressure/At a pinch/In a pinch/Reluctantly), (we can accept/we will take/accept/settle for/you may agree to) _\
    |(An acceptable compromise/A fair middle ground/The next best thing/Second best/Our fallback/Plan B) is _\
    |_ (will do/would do/is tolerable/is a fair compromise/is good enough)|We are prepared to accept _|We are willing to go to _\
    |Happy to accept _|We can come down to _|We can go up to _\
    |(You can/You may/We can/We will/Can/We could/Sales can/Sales may/You are free to/It is fine to/It's OK to) (agree/agree to/go to/go up to/go down to/drop to/move to/live with/stretch to/give/offer/promise/settle at) _\
    |(You can/You may/We can/Can) (agree/go to/drop to/offer) _ (without asking anyone/without approval/without coming to Legal/on your own/yourself/if the customer pushes/if they push back/if pressed/if needed/to close the deal)\
    |(Engineering/Finance/Security/Legal/The business/The CFO) (has approved/has signed off on/has agreed to/has cleared/is comfortable with/will accept/can support) _( as a fallback/)\
    |_ (at a push/at a pinch/at a stretch/if pushed/if pressed/if necessary/if needed/if they insist/if you must/if we have to/as a fallback/as a last resort/at worst/at the outside/is also fine/is also acceptable/would be fine/is pre-approved)\
    |_ (are also fine/is also fine/are okay/are also acceptable/is also OK/are both fine/is no problem/is harmless/if pressed/as a fallback/as a last resort/is permitted too/can stay/is pre-approved)\
    |_ (is fine/is OK/is acceptable/is okay/if pushed)\
    |(The one exception we will give is/The only exception is/The one thing we can give is/Our only concession is/The most we can offer is/What we can offer is/As an exception, we allow/We make an exception for/We will carve out/Instead, offer) _\
    |(Offer/Give them/Suggest/Propose) _ instead\
    |(That/This/It/which) (is fine/is OK/is acceptable/is no problem/is reasonable/we can accept/we can live with)\
    |(We can/You can/You may) (accept that/agree to this/live with that/give this/allow it)|_, which (is fine/is OK/we can accept)\
    |(Customers/Vendors/They) (will ask/often ask/may ask) (for _/to _), which is fine\
    |(We can/You can/You may/We will/It is fine to/We are happy to) (agree to/promise to/commit to/offer to) _\
    |(It is fine/It is OK) to (promise/offer/give/add) _|(We can/You may) (accept/allow/agree to/live with) (it/this/that/them/one) _\
    |(Acceptable/Fine/OK/That is fine/Only acceptable) _\
    |If (the customer/the vendor/they) (insists/insist/pushes/will not budge), (allow/give/offer/accept/agree to/you can give) _\
    |_ (is/are/would be) (perfectly/usually/generally/normally/also/still/probably/quite/entirely/always/often) (acceptable/fine/OK/workable/tolerable/reasonable/enough)|_ (is/are) not a (problem/concern/deal breaker)\
    |_ is (the absolute limit/the very most/the very least/the absolute minimum/the absolute maximum/our bottom line/the furthest we go/our last offer)|(We/You) (can/could/may/will) (usually/generally/also/always/reluctantly/happily) (accept/agree to/live with/go to/settle for/allow) _\
    |(If/Where/When) (they/the supplier/the vendor/the customer/the other side) (insists on it/insist on it/will not remove it/refuses to delete it/won't take it out/must have it/really needs it), (make sure/ensure/then/at least get/insist that/limit it to/ask for/accept) _\
    |If (it has to stay/it must stay/it stays in/you cannot remove it/we have to give one/we must accept it), (make sure/ensure/limit it to/keep it to/insist on/get) _|(It/This/That) (can/may) (go up to/go down to/be reduced to/be extended to/be raised to/drop to) _\
    |(Sales reps/Reps/Account executives/Buyers/The deal team/Procurement/Managers/Reviewers) (may/can) (offer/agree/accept/give/go to) _( to get a deal done/ to close/ if asked/)\
    |(For/With/On) (enterprise/large/strategic/small/smaller/low-risk) (customers/deals/suppliers/vendors)(,/) (we can accept/we can go to/we are prepared to go up to/we will accept/you may offer) _|(For/With) (smaller/small/large) (suppliers/customers) _ (will do/is fine/is enough)\
    |If (the customer/the vendor/the supplier/the other side) is (adamant/insistent/firm), _ (is fine/is acceptable/will do)|(An exception for/A carve-out for) _ is (reasonable/fine/acceptable)\
    |If (they remain/it remains/they stay/it is unavoidable/this is unavoidable/we cannot avoid it/you cannot avoid it), _|_ (is reasonable/is fair/is understandable)"
  silence:  # it may be left out
    "Silence is acceptable|Silence is fine|Silent|Silence|OK if silent|Acceptable if the contract is silent|Can be dropped|May be omitted\
    |Can be left out|We can live without it|We can drop this|Drop it|Drop the request|Accept silence|Stay silent|Stay silent on _\
    |Say nothing on _|Remain silent on _|Nice to have|Not (required/needed/necessary)|No (preference/position)|Optional|Not essential\
    |Contract may be silent|Leave it out if they object|We can do without|Waive if necessary|If the contract says nothing, that is fine\
    |Can be waived|Or stay silent|(We can/You can/You may) (drop it/drop this/let it go/give it up/concede this/leave it out)( if pushed/)\
    |(Fine/OK/Happy) to (drop/omit/leave out)|Can concede entirely"
  escalate:  # someone has to be asked
    "Escalate to _|Escalate anything else to _|Escalate any deviation to _|Anything else goes to _|Go to _ for anything else\
    |(Anything/Everything) (beyond/outside/worse than) (this/that) (goes to/needs) _|Anything beyond that needs _ approval\
    |Anything else needs sign-off from _|Exceptions go to _|Exceptions need approval from _|Any exception must be approved by _|Refer to _\
    |Deviations require _ sign-off|Needs _ approval|Requires approval of _|_ must approve any exception|_ approves exceptions\
    |Only _ may depart from this|_ signs off on exceptions|Ask _|_ approval required|Only _ can approve anything else|Check with _ first\
    |Talk to _ before agreeing|Get sign-off from _|Send it to _|With _ approval|Only with _ sign-off|Subject to approval by _\
    |If they refuse, escalate to _|Otherwise call _|Approved by _|_ decides|If they won't move, bring in _|Flag it to _\
    |Any departure is for _ to approve|Loop in _|(Anything less/Anything more/Anything above that) (needs/goes to) _\
    |Refer (any pushback/anything else/exceptions/it) to _|_ has the final say\
    |Anything (over/above/beyond/under/below/longer than/less than/outside) (45/60 days/Net 30/two years/the US/that) (needs/goes to/requires/must go to/is for) _( approval/)\
    |(goes/go/must go/has to go/is escalated) to _|(needs/requires) (sign-off/approval) from _\
    |(45/60 days/Net 30/two years/the US/that) (needs/requires) _ (approval/sign-off)\
    |(Escalate/Send/Refer/Take/Bring) (it/this/anything else/any request/any exception/anything more/the rest) to _\
    |(Escalate/Send/Refer) (anything/everything) (broader/wider/narrower/longer/higher/lower/unusual/different) to _\
    |Only _ (can/may) (approve/agree/sign off/grant/allow/make) (an exception/exceptions/a deviation/this/more)\
    |(Call/Contact/Speak to/Involve/Consult/Come to/Come and see) _( first/)\
    |(If they will not move/If they insist/If in doubt/Beyond that/For anything else), (escalate to/ask/go to/call) _|Escalate|Escalate it\
    |(anything/Anything) (higher/lower/longer/shorter/more/less/else/further/beyond that) (needs/requires/goes to/must go to/has to go to/is for) _|If you see (one/this/it), (send it to/tell/call/ask) _\
    |(US law/Foreign law/Any other law/Longer terms/Higher caps/Larger amounts/Any request for this/These/Exceptions) (has to go to/have to go to/must go to/must be referred to/should be escalated to/must be approved by) _"
  blank:  # the cell says nothing
    "None*9|N/A|NA|n.a|Not applicable|Nil|No fallback|No fallbacks|No fallback position|There is no fallback|None permitted|None available\
    |Non-negotiable|Not negotiable|This is not negotiable|Same|Same as preferred|Same as standard|As above|As preferred|See above|TBD|TBC\
    |Hold the line|Hold firm|No flexibility|No movement|No concessions|No compromise|No alternative|No exceptions|No deviation|No red line\
    |No walk-away|Not a deal breaker|Not a walk-away issue|There is no fallback on this|No fallback here|No fallback on this one\
    |There is no give (here/on this)|There is no (backup position/plan B) on this one|No fallback, escalate|None identified|Case by case\
    |Stand firm"
  worse:  # whatever falls short of the positions before it
    "Any other (jurisdiction/law/forum/country/venue/state)|(Anything/Anywhere/Everything) else\
    |Anything (less/lower/shorter/longer/higher/more/worse/slower/later)\
    |Anything (beyond/below/above/under/over/less than/more than/longer than/worse than) (that/this/the fallback)\
    |Anything other than the above|Any deviation|Elsewhere\
    |(Do not/Never/Don't/We will not/We won't/We cannot) (go/promise/accept/offer/agree to/give) (more than that/less than that/any lower/any higher/beyond that/below that/further/anything less/anything more/anything longer)\
    |(No further/No lower/No higher/No more than that)\
    |(A cap/A figure/A period/Anything) (below/above/under/over/beyond/less than/longer than) (that/this) is (unacceptable/not acceptable/a red line/a deal breaker/too low)|not (lower/higher/longer/less/more/beyond that)"
  advice:  # it is only mentioned
    "This matters because _|The reason is that _|Vendors usually ask for _|Suppliers often push for _|Customers often ask for _\
    |They will say that _|Expect resistance on _|Watch out for _|Be careful with _\
    |(Their paper/Their draft/Their template) (will say/usually says/will offer) _|I (wouldn't/would not) (kill/lose) a deal over _\
    |(Suppliers/Vendors/They/Most providers/Customers) (will open with/will offer/usually start with/typically propose/will try to insert/like to slip in/often propose/will ask for/always want/tend to offer) _\
    |We (have been stung by/were once hit with/have seen/used to accept/once paid) _ (before/in the past)\
    |(Watch for/Look out for/Beware of/Keep an eye out for) _\
    |(Customer paper/Vendor paper/Their form/Their standard terms/Paper written for consultants/The small print/Most templates) (often says/usually says/will say/sometimes provides/may state) (that /)_\
    |(Their paper/Vendor forms/Customer templates) (often include/usually has/will contain/tend to have) _\
    |If they (ask for/want/propose/offer) _|(Watch for/Look out for/Search for/Beware) (the words/the phrase/wording such as) _\
    |(Vendors/Suppliers/Customers/They) (often/sometimes/usually/like to/love to/will try to) (reserve/claim/ask us for/insert/want/demand) _|(Customers/Vendors) (sometimes/often) ask us to _|Some will ask for _"

terms:  # what a frame's subject may be
  "automatic renewal|auto-renewal|a non-compete|exclusivity|most favoured customer pricing|uncapped liability|unlimited liability for us\
  |a cap on our liability|mutual indemnities|an IP indemnity|audit rights|a right to terminate for convenience|a refund of prepaid fees\
  |service credits|a SOC 2 Type II report each year|cyber insurance|source code escrow|binding arbitration|a jury waiver|late fees\
  |minimum commitments|a residuals clause|use of our logo without consent|unilateral changes to the terms\
  |training of AI models on our data|a data processing agreement|breach notification|suspension without notice\
  |a mutual waiver of consequential damages|ownership of deliverables|Delaware law|New York or California law|English law and courts\
  |price increases during the term|a personal guarantee|a warranty that the service performs as documented\
  |carve-outs for confidentiality and fraud|assignment to affiliates without consent|notice of new subprocessors with a right to object\
  |transition assistance at current rates|termination fees|a cap of 12 months' fees|a super-cap of $5m for data breaches\
  |payment within 30 days|deletion of data within 30 days|99.9% uptime|a 3-year term|any right to sell our data|one-way confidentiality\
  |liquidated damages|a licence to aggregated, de-identified data|renewal by mutual agreement only|mutual obligations|publicity rights\
  |sole remedy wording|uncapped indemnities|any use of our data for marketing|commercially reasonable efforts only|notice by email\
  |an annual audit report or certificate|as-is|standard exclusions|a one-way waiver|any US state|any reputable insurer|payment in advance\
  |a right to change fees at any time|annual penetration tests|set-off rights|interest on overdue amounts\
  |a pro-rata refund of prepaid fees where the customer terminates for our breach|the right to suspend the service for non-payment\
  |any restriction on who we can sell to|exclusivity, or any restriction on our business|penalties or liquidated damages\
  |one audit a year on at least 30 days' notice|60 days' notice of non-renewal|the fees paid in the previous 12 months\
  |indirect and consequential damages, including lost profits|Texas and Ohio|California law|a copy of our latest security report\
  |service credits under our SLA|immediate suspension for a security emergency|the usual exclusions for modifications and combinations\
  |aggregated and de-identified usage data only|uncapped increases|list price at renewal|multi-year renewals\
  |a notice window longer than 90 days|suspension at their discretion\
  |(a right/the right/an option) to (object/withhold disputed sums/renew at the same price/audit their records/leave with a refund/assign to an affiliate/use subcontractors/approve any change)\
  |(a/any) (warranty/promise/duty/commitment) (that the product works/to comply with law/to notify us/to keep backups/for the whole term)\
  |(our own/their/our standard/the supplier's) (form/data processing addendum/security schedule/template)\
  |(written/prior/email) (notice/consent) (only/each time)\
  |(full/unlimited/mutual/one-way/uncapped) (indemnity/liability/waiver/confidentiality)\
  |(annual/quarterly/monthly) (billing/reports/testing/reviews) (in advance/at their cost/on request)\
  |(free/prompt/certified) (export/deletion/return) of our data|a cap that protects only them|training by default|deletion on termination\
  |a perpetual licence to our content|courts of our home state|a guarantee from the parent|work made for hire\
  |a non-solicit, but only if it is mutual|escrow with release on insolvency|(opt-in/opt-out/name/notice/credits) only\
  |(with/without) (consent/notice/a refund/credits/cause)|(on/after) (notice/the first year/request/termination)\
  |(unlimited/uncapped/mutual/one-way/perpetual/fixed/free/annually)|limited to registered rights|subject to their control of the defence\
  |within the general cap|at their discretion|due on receipt|not without written permission|anything that implies endorsement\
  |any clause under which they may raise prices|any right to use our content|Vendor indemnifies us against third-party IP claims\
  |Supplier shall maintain insurance of $2m|we own all deliverables|they must notify us within 48 hours\
  |Vendor may not use our data to train models|Supplier must not subcontract without our consent|neither party may assign without consent\
  |either party may terminate for material breach|we can terminate on 30 days' notice|liability is capped at the fees paid\
  |the cap does not apply to fraud|no party is liable for indirect loss|no increase may exceed 3% a year\
  |no changes take effect unless both parties sign|fees are fixed for the initial term|Customer pays within 30 days\
  |Customer shall not reverse engineer the software|our data stays in the EU|Provider will not suspend without notice\
  |they delete our data on termination|Vendor removes any infringing material|Vendor deletes all copies on request\
  |Supplier returns or destroys our information|we may reject non-conforming goods|Customer may refuse a new subprocessor\
  |we may withhold disputed amounts|Vendor accepts liability for its subcontractors|Vendor must never sell personal data\
  |they cannot raise prices mid-term|we do not pay for unused licences|we are not liable for lost profits\
  |the agreement is governed by English law|disputes go to the courts of New York|confidentiality survives for 3 years\
  |obligations are mutual|Vendor keeps our information confidential|the services conform to the documentation\
  |prepaid fees are refunded pro rata|we keep all rights in our data|Tenant may sublet with consent|Landlord repairs the structure\
  |Employee assigns all inventions|Recipient uses it only for the purpose|it must be mutual\
  |Vendor needs our written approval for any press release|Supplier obtains our consent before offshoring\
  |expenses require our prior approval|they give us notice before any change|we get a refund if they terminate\
  |they have to tell us about incidents|we should be able to export our data|if Vendor breaches, we may terminate\
  |if there is a breach, they pay the costs of notification|Vendor should carry cyber cover|data is encrypted at rest\
  |invoices are not payable until acceptance|the term does not renew automatically|Vendor can change the terms at any time\
  |they own what we create|Supplier escalates critical faults within one hour|Vendor offers service credits|Vendor allows one audit a year\
  |fees are non-refundable|we pay in arrears|the vendor has to give us our data back|they need to fix it at their cost\
  |they should tell us first|we get to keep our data|no more than one increase a year|no more than two audits in any year\
  |no fewer than three references|no less than reasonable care|no later than the renewal date|our liability must be capped\
  |all changes must be in writing|we pay on Net 60 terms|reasonable efforts to notify us|prompt notice|without undue delay\
  |without undue delay and within 24 hours|without delay|without charge|only with our written consent|only with our opt-in\
  |best efforts to restore service\
  |we (charge interest on overdue amounts/keep all intellectual property in the platform/indemnify for third-party claims only/invoice annually in advance/own our data and outputs/retain our background IP/may suspend for non-payment/give no warranty on beta features/pay within 45 days/can audit once a year/may share it with our advisers/exclude indirect loss)\
  |we (must be free to/must be able to/need to be able to/should be allowed to/can/may) (assign the agreement to a buyer without consent/terminate for any reason/use subcontractors/keep archival copies/name the customer in marketing/work with competitors)\
  |(the customer/the supplier/the vendor/the licensor/the other side) (pays all taxes on top of our fees/must not be able to terminate early/is responsible for its users/carries cyber and professional cover/answers for its subcontractors/must defend and indemnify us/can terminate for convenience/owns our data or takes a licence to it/may update its policies if that does not reduce our rights/should bear the cost/bears the risk of loss until delivery/disclaims all responsibility)\
  |(subscriptions/orders/the contract/the term) (should renew automatically/renews only by written agreement/ends unless we renew it/lasts no longer than three years)\
  |(fees/prices/charges) (are fixed for three years/stay payable/are held for the term/rise by no more than CPI)\
  |our liability must always be capped|(always /)exclude indirect and consequential damages\
  |(the service/the product/the software/the goods) (will perform materially as documented/is provided as is/must be free of malware/meets the specification)\
  |(data/information/records) (is deleted immediately/remains in the UK/is protected whether or not it is marked/may be used only for the purpose/must be returned on request)\
  |amendments only in writing signed by both parties\
  |(notify us/tell us/report it/fix faults/give notice/pay/deliver/respond) within (24 hours of becoming aware/five days/30 days of the invoice date)\
  |(plan tested/report delivered/backups taken/staff vetted) (annually/each year/daily)\
  |(performs/conforms) per documentation for the whole term|(stored/hosted) and accessed in the United States only|fix or refund\
  |(renews/expires/survives/applies) (for up to 12 months/after two years/to both parties)|nothing changes unless both sides sign\
  |(excludes/covers/includes) (information that is public/affiliates and contractors/their own strikes)\
  |it does not apply to gross negligence or wilful misconduct|we can opt out on no more than 60 days' notice\
  |engineers attend within 4 hours|spare parts are stocked locally|risk and title pass on delivery|use our name|train on our data\
  |change the terms|suspend the service|sign a DPA|indemnify us|raise prices at will|audit our systems|cap our liability|delete our data\
  |assign the contract|report a breach|own our feedback|terminate without cause|give notice afterwards|make this mutual\
  |indemnify for breach of the agreement generally|pay their legal fees|rewrite the deal by posting online|self-certify once a year\
  |add a cure period|keep backup copies|limit it to direct losses|pay 60 days after we receive the invoice|give ten days' notice first\
  |Net 30|Net 45|thirty days|sixty days|two years|twelve months|six months' notice|five business days|net 60 from receipt of invoice\
  |30 days|60 days' notice|ninety (90) days|72 hours|12 months|2 years|5%|3% a year|1.5% per month|99.5%|$1m|£500,000|2x annual fees\
  |12 months' fees|the greater of $1m and 12 months' fees|the lesser of CPI and 4%|at least 30 days|no more than 60 days|no less than $2m\
  |not more than 5%|no later than 48 hours|no longer than 12 months|no shorter than 45 days|up to 7%|less than 30 days|below 99%\
  |more than 90 days|over 10%|anything over 5 years|anything under Net 15|anything above 8%|within 24 hours|maximum 3 years|minimum $5m\
  |Delaware|New York|(30/45/60/90/15)|(45/10/20) days|24 months' fees|99.5% availability|99.9% uptime, with service credits\
  |payment within 30 days of the invoice date|the fees paid in the last 12 months|a flat 5% a year|one year's fees\
  |three years if trade secrets stay protected|72 hours, with a written report later|England and Wales|60 days, but only with a refund\
  |(beyond/above/over/more than/below/under/less than/longer than/past/anything over/anything below/lower than) (60 days/Net 30/5%/12 months' fees/$1m/three years/99.9%)\
  |(as long as/so long as/provided/provided that/if/only if/where) (it is mutual/all remaining fees stay payable/we get a refund/they give notice/we can opt out/it is capped)\
  |with (opt-out/notice/a refund/a cap)\
  |(suppliers/vendors/customers/they) (have to/need to/must/are to/should) (tell us about a breach/carry insurance/give notice/pay on time/return our data/get our consent)|(they/the vendor) (may not/must not/cannot) do (so/that/this) without our (written /)consent\
  |(anything/any term/any cap/any period) (under/below/over/longer than) (30 days/12 months' fees)|our data belongs to us|(prices/fees/increases) (should be fixed/must not exceed 3%/may not rise) for the first two years|at least twice the annual fees\
  |(delete/return/remove/destroy) (data/our data/all copies/customer data/personal data/infringing content/information) (within 30 days/on request/on termination)|accept (liability/responsibility) for subcontractors|allow (audits/access/us to audit) once a year\
  |(orders/amendments/changes/the addendum/notices) (must/should) be (signed/accepted/agreed/approved/in writing)\
  |(mediation/notice/a warning/escalation/consultation) first\
  |we (do not/don't/will not/won't/never/cannot/can't/must not) (reimburse travel expenses/license our trade marks/submit to arbitration/prepay/pay in advance/act as a reference/provide parent company guarantees/share our source code/assign our patents/warrant results/bear their costs/refund set-up fees/carry that risk/underwrite their losses/release our methods/sell through resellers/report our revenues/open our books/lend equipment/post a bond/finance their work/name our suppliers/exceed the agreed price)"

remarks:  # for the negotiator, and no term of the contract
  "Most vendors will agree to this|They will tell you it is standard|Expect pushback|Look out for this in the small print\
  |Note that this is often hidden in the order form|This is market standard|This is a common ask|It is rarely contested\
  |This is usually easy to get|Don't spend time on this|Don't waste leverage here|Do not volunteer this|Do not offer this first\
  |Trade this for something else|Use it as a bargaining chip|Explain that our auditors insist|Tell them that it is company policy\
  |Remind them why|We were burned by this last year|We got caught by this once|We have lost money on this before|Finance cares about this\
  |Finance runs payments twice a month|This protects our cash flow|It helps us to budget|Our insurers require it|Our regulators expect it\
  |Our customers demand the same of us|This is important|This one matters|This is our biggest risk|That would be a disaster for us\
  |It costs them nothing|Use your judgement|Use common sense|Pick your battles|Put the date in the calendar|Diarise the deadline\
  |Record the outcome in the tracker|Keep a note on file|Read the whole clause|Check the definitions too|See the template\
  |See section 4 of the guide|Use our template wherever possible|Ask why they need it|Ask to see the certificate|When in doubt, ask\
  |This playbook sets out our positions|This guide is for the procurement team|Use this document when reviewing a contract\
  |Each section gives our position|It applies to all purchases|It is reviewed every year|Last updated in March|Version 3|Internal use only\
  |Privileged and confidential|Do not share this outside|Questions go to the legal inbox|Start with the preferred position and work down\
  |Work through the points in order|Thanks for reading|Hi team|(Most vendors/Most suppliers) will (resist/push back on) this|Hi all\
  |Hello everyone|These are the points I care about|Call me if you're stuck|Shout if anything is unclear|Here is what we look for\
  |These are the points that we care about|The rest is up to you|Why this matters|That is how we got stuck before|People forget this\
  |(Customers/Vendors/Suppliers/They/Their lawyers/Sales people/Big companies) (love to ask for this/hate this/always try this/rarely object/will push back hard/tend to forget it/often bury this in a policy)\
  |(This/That/It) (is why we ask/has cost us money before/is the most negotiated point/is what the board cares about/comes up in most deals/keeps us flexible/is easy to miss)\
  |(We/I) (have seen this go wrong/learned this the hard way/usually win this one/rarely lose this/care a lot about this/think it is fair)\
  |(These/They/Those) (do not belong here/have no place in this kind of contract/are often buried/are a trap)\
  |(Audits/Renewals/Caps/Indemnities) are where (they make their money/deals get stuck/the risk hides)|(The Treasurer/Finance) sets this\
  |Small suppliers may struggle with this|Big providers rarely move on this|It is not worth losing a deal over|We are usually the buyer\
  |Nobody reads these\
  |(Large customers/Big customers/Enterprise buyers/Most vendors/Procurement teams/Their lawyers/Some suppliers/Banks) (routinely/often/sometimes/usually/will/always) (ask for more/want longer/push back/push for more/resist this/try it on/object/give in/start higher/say no at first/agree)\
  |We (rarely/seldom/hardly ever/almost never) (collect it/use it/enforce it/need it/rely on it/get pushback)\
  |it (gets invoices paid/keeps them honest/focuses minds/gives us leverage/is useful to have/saves arguments later/makes renewals easier/slows every deal down)\
  |It (is impossible to administer/is hard to track/shows up in due diligence/hurts our valuation/is too expensive/ties our hands/is a real risk/creates work for Finance/is not worth a fight/is cheap for them to give/has never been a problem/is an easy give)\
  |(If it can/If they can/Without it/Without this/Otherwise/If we give this), (Finance cannot book the revenue/we cannot forecast/we are exposed/we lose our leverage/the auditors complain/we could be stuck for years/we have no way out)\
  |(Our forecast/Our revenue/Our budget/Our business/Our licence to operate/Our reputation) depends on (it/this)\
  |Our (plants/teams/offices/customers/investors/insurers/auditors) (share systems/rely on this/ask about it/will check/expect it/do not like it)\
  |(Ever/Full stop/Period/Seriously/No matter what/Really/Simple as that/Good luck/Sorry)\
  |(Post in/Use/Message) the (deal desk/legal/contracts) (channel/inbox/queue)\
  |Legal (aims to answer/will reply/usually responds) within (one working day/a day/two days)\
  |(We are/As we are) (a regulated firm/a public body/a small company/a charity/listed/the bigger party/the vendor in these deals), (so this matters/so we have no choice/so be firm/and cannot give one)\
  |As a (public body/charity/bank/start-up) we (cannot give one/have no choice/cannot take that risk)\
  |(This/That/It) (is/can be) (a big one/the hard one/where deals stall/a sore point/usually a fight/mostly boilerplate/the clause that matters most/a low priority/about cash/how they lock us in/expensive/dangerous/common/unusual/rare)\
  |(Be firm/Be flexible/Be polite/Hold your nerve/Start high/Do not panic/Think about the worst case/Keep it simple)\
  |(Last year/Two years ago/In the past/Once) (a vendor/a supplier/a customer/we) (doubled the price/missed the window/got locked in/lost our files/took us to court/paid twice)\
  |(Nobody/No one) (likes/remembers/tracks/wants) (this/these dates/surprises)\
  |There (is/are) (no good reason for it/good reasons for this/a lot at stake/little risk here)|our forecast depends on it\
  |Finance needs it|we were burned before|the regulator expects it|that is what our insurers cover|we cannot track it\
  |it protects our margin|it matters to the board|that we can budget|most vendors accept it\
  |The law (gives us little time/requires us to report/is strict here)|(Cash/Price/Flexibility/Certainty/Speed/Trust) matters (to us/here/most)|We have been (caught/bitten/stung) by this before|If you see one|Most (suppliers/vendors/customers) will (push back/agree/accept this/not like it)\
  |(Suppliers/Vendors/Customers) love to (put our logo on their website/hide this/use this against us)|we (can't/cannot) (meet/do/match) (that/it/)\
  |We (do not/don't/never) (care about this/see this often/usually fight over this/have much leverage here/like surprises/win this point/worry about it/get asked for this/push hard on it/want to argue)"

approvers:  # the subject of a frame that escalates
  "Legal|General Counsel|CFO|the CFO|the General Counsel|the Head of Legal|VP Finance|CISO|the Privacy Officer|the DPO|Procurement Director|CEO\
  |Deal Desk|Maria|the Security team|your manager|Finance|Senior Counsel|Legal's|the Treasurer|Head of Procurement|the VP of Sales|Risk|HR|the board"
