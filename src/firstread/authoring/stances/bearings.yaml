# What the bearing model learns from: the words of a concession, by how they bear on the standard.
# (This/that) makes an example of each.

instead:  # takes the place of a requirement
  "(their/Vendor's/the Supplier's/the provider's own/Customer's) (form/template/paper/standard terms/DPA)|theirs|their own|ours\
  |(an ISO certificate/a completed questionnaire/a written summary/a self-assessment/a parent guarantee/a letter of credit) (/instead/in its place/each year)\
  |(commercially reasonable/reasonable/best) (efforts/endeavours) (/to restore service/to notify us)|prompt notice|notice only|notice after the event\
  |(a list/a schedule/a register) of (named sites/approved subcontractors/permitted users)|a general (promise/undertaking/duty/warranty) to (comply with law/keep data safe)\
  |(a commitment/a plan/a roadmap/an option/a right/a promise) to (support the product/fix the gaps/object/renegotiate/buy at cost/terminate)\
  |(defendant's/defendant's home/their home/neutral/local) (courts/law/forum) (/after mediation)|(EU/US/UK) or (UK/Switzerland/Canada)|(indemnity/cover/liability), under (supercap/the cap)|(mediation/arbitration/expert determination) (first/in a neutral seat/under ICC rules)\
  |(automatic renewal/auto-renewal/annual renewal/month-to-month renewal) (/with a reminder/that we can stop)|opt-out|opt-in only|opt-in|mutual|a mutual clause\
  |(transfers/storage/hosting/processing) (under standard clauses/in approved countries/in any adequate country/in Canada)\
  |(a perpetual/an exclusive/a non-exclusive/a broad/a royalty-free) licence (/to the deliverables/for internal use)|joint ownership|(they/Vendor/Supplier) (owns/own/keeps) (the deliverables/it) and we get a licence\
  |(Vendor/Supplier/Provider/they/we/Customer) (gives notice of changes/provides a summary/shares its report/pays half/tells us first/posts updates online/uses industry-standard measures/answers a questionnaire)\
  |(30 days'/ten days'/prior/advance/written) notice and a right to (object/leave/terminate)|(payment/billing/invoicing) (quarterly/annually/monthly) in (advance/arrears)\
  |(credit/credits/a credit note/a partial refund/a tapering fee/a fee of 25%) (/against future fees/on exit)|(at/on) (agreed/standard/list/then-current/day) rates|at cost|at our cost\
  |(recovery/response/deletion/export/delivery/a report) within (24 hours/5 days/a month)|(cyber/E&O/general liability/product) (cover /)$2m|(one audit/one review/one test) (a year/every two years)\
  |(termination/exit/expiry) at the end of the (year/term/quarter)|linked terms are (attached/fixed at signing)|updates to policies on notice|(costs/expenses/fees) are shared\
  |name only in a customer list|a factual list|(remote/desk/paper) audit|(summary/redacted/third-party) reports (/only)|(annual/quarterly) (tests/reviews/certification)|a separate (cap/limit) (/for data claims)\
  |(capped/limited) at (the fees/a fixed sum/list price)|under the (super-cap/higher cap)|(consent/approval) not to be unreasonably withheld|(re-performance/repair/replacement) (/at no charge)|a remediation plan"
excepts:  # leaves a requirement standing, and cuts something out of it
  "(limited/restricted/confined) to (US patents/registered rights/direct losses/third-party claims/material breaches/named countries/final awards/the paid services)\
  |(subject to/conditional on) (the Supplier controlling the defence/prompt notice of the claim/the usual conditions/the cap/confidentiality/their security rules/a duty to mitigate)\
  |(the usual/standard/customary/reasonable/market/narrow/) (exclusions/exceptions/carve-outs) (/for our modifications/for combinations/for misuse/for planned maintenance/for changes that we made)\
  |(except/excluding/other than/save for/but not/not) (to a competitor/for beta features/for backups/open source/where the law requires/for pre-existing tools/in an emergency)\
  |only (if/where/for/on) (acquired by a competitor/the breach is material/confirmed incidents/paid services/a change of owner/the first year/registered rights)|(assignment/transfer/disclosure/subcontracting/use) to (affiliates/advisers/group companies/a successor) (allowed/is permitted/without consent)|(Vendor/Supplier) keeps (its background IP/its own tools), and (we get/grants us) a licence to it|(aggregated/anonymised/de-identified/aggregated and anonymised) use (/for product improvement/for benchmarks)|(confirmed/actual/material/major) (incidents/breaches/changes) only|(knowledge/materiality)(-qualified/ qualifier/ qualified) (/for subcontractors/for patents)|to (their/its/the Supplier's) knowledge|in all material respects|material (breaches/changes/defects) only\
  |(Vendor/Supplier/Provider/they/Licensor) (may/can) (use/keep/retain/collect) (aggregated statistics/de-identified data/anonymised usage data/telemetry/backup copies/one archival copy/its pre-existing tools/general know-how)\
  |(de-identified/aggregated/anonymous/usage) (data/statistics/metrics) (may be used/is allowed/for analytics/to improve the service)|(backups/archives/copies) (may be kept/age out/required by law)\
  |(repair or refund/credits/service credits/re-performance/replacement) (as/are/is) the (only/sole/exclusive) remedy|sole remedy|(offshore/remote/overseas) (support/access) (/with view-only rights/is allowed)\
  |a licence to (host/process/display) it (/during the term/to run the service)|(Vendor/Supplier/they) (retains/keeps/keep) (background IP/its tools/pre-existing materials)\
  |we (give/will give) (notice/five days' notice/them a chance to object) (before disclosing/first/beforehand)|(costs/expenses/reimbursement) (limited/capped) (to/at) (a fixed sum/$1m/reasonable amounts/the greater of $1m and annual fees)\
  |(scheduled maintenance/force majeure/affiliates/general advertisements/emergencies) (excluded/excepted/carved out)|(may/can) exclude (maintenance/combinations/free trials)|does not (apply to/cover) (trials/misuse)"
adds:  # a condition that the contract must meet as well
  "(on/with/after/given/) (30 days'/90 days'/prior/written/reasonable/advance) notice|on notice|(after/from) the (first year/initial term/first anniversary/second year)|(once/twice) a year|with (credits/a refund/a cap/a reminder)|(service /)credits|no more than once a year\
  |on (undisputed/overdue) (sums/amounts/invoices) (/only)|(they/Vendor/the vendor/Supplier) (must/will/has to) (remind us/tell us/warn us/give notice) (/first)|a reminder|a written reminder\
  |we (can/may) (opt out/leave/terminate/object/exit/cancel) (/with a refund/without penalty/at any time)|(trade secrets/personal data/our data) (stay/stays/remain/remains) protected\
  |without (undue delay/penalty/charge)|(it is/they are/the clause is) (mutual/reciprocal/capped/in writing)|(revocable/terminable) (on request/at will)|during business hours|at (their/the vendor's) (cost/expense)\
  |they do not (reduce our rights/degrade the service/raise the price)|(regulators/auditors) (unrestricted/keep access)|(our/Customer's) (written/prior) (consent/approval/opt-in)|with our (consent/approval/sign-off)\
  |(Vendor/Supplier) (remains liable/stays responsible/pays the cost/refunds prepaid fees)|at renewal only|only at renewal|after a (cure/grace) period|following (escalation/mediation)|a right to (terminate/object) (too/as well)|the same exceptions"
