# How a lawyer edits each type of clause.
#
#   joins      new wording follows the sentence that has this other type, if there is one
#   beside     a new clause, or a comment that asks for one, goes by this other type
#   despite    types that new wording has to override
#   mutual     a one-sided sentence can be reworded for both sides
#   mirror     failing that, the sentence that gives us the same
#   goes_with  a type whose sentences only work this one, and are struck with it
#   covers     types that its sentence may also have, and that our wording takes care of
#   one_list   a list in it is all one provision
#   one_place  it is struck only if it is all in one section, since its other sentences are easily mistaken
#   sequel     what follows it still makes sense after our wording, and stays
#   grant      where it says "exclusive", it grants something that has to stay
#   woven      it is part of definitions, grants and lists of defaults, so it is never struck
#   ask        what a comment asks for, where to remove the clause whole is not what we mean
#   reverses   a sentence that says the opposite gives way to our wording, which is never put beside it
#   limited    its own conditions protect us, so our limit is added to them and replaces nothing
#   helps      the party to an NDA that gains by it. In a one-way NDA, no edit is made for the other side's gain
#   barred_by  types beside which it is never asked for, since it would undo the deal that they state

# A sentence that has one of these is the deal itself.
essential:
  [license_grant, payment_terms, revenue_sharing, expiration_date, renewal_term, governing_law, confidentiality,
   liability_cap, indirect_damages_waiver, anti_assignment, rent, salary, severance]

types:
  liability_cap:
    mutual: true
    mirror: "{us}'s total liability under this Agreement will be limited to the same amount as the general cap in this section."
    joins: [liability_cap, indirect_damages_waiver]
  indirect_damages_waiver:
    mutual: true
    mirror: "{us} will likewise not be liable for any indirect, special, incidental or consequential damages."
    joins: [indirect_damages_waiver, liability_cap]
  uncapped_liability: &exception {joins: [liability_cap], woven: true, ask: Please bring this within the cap.}
  uncapped_misconduct: *exception
  uncapped_indemnity: *exception
  uncapped_confidentiality: *exception
  super_cap: {joins: [liability_cap]}
  indemnity: &indemnity {beside: [indemnity], one_list: true, sequel: true}
  ip_indemnity: *indemnity
  broad_indemnity: {one_list: true, sequel: true}
  warranties: {beside: [warranty_disclaimer], despite: [warranty_disclaimer]}
  suspension_notice: {joins: [suspension]}
  termination_for_cause: {mutual: true, beside: [termination_for_cause]}
  termination_for_convenience:
    {mutual: true, beside: [termination_for_convenience], one_list: true, one_place: true, sequel: true,
     covers: [license_grant], despite: [no_cure]}
  termination_refund: {beside: [termination_for_cause, termination_for_convenience], despite: [no_refunds]}
  anti_assignment: {mutual: true, joins: [anti_assignment], reverses: true, sequel: true}
  confidentiality: {beside: [confidentiality]}
  service_levels: {beside: [warranty_disclaimer], despite: [warranty_disclaimer]}
  liquidated_damages: {ask: Please remove the fixed damages or exit fee that we would pay.}
  force_majeure: {mutual: true}
  unilateral_changes: {one_list: true, one_place: true, goes_with: [change_mechanics]}
  no_cure: {one_list: true, sequel: true, covers: [license_grant]}
  discontinuation: {one_list: true, sequel: true}
  price_increase: {one_list: true, sequel: true, limited: true}
  content_license: &data {covers: [license_grant], one_list: true, one_place: true}
  ai_training: *data
  publicity: {covers: [license_grant]}
  breach_notice: {limited: true, beside: [breach_notice]}
  subprocessor_flow_down: {beside: [subprocessors]}
  data_deletion: {despite: [data_loss]}
  arbitration: {one_list: true, one_place: true, sequel: true}
  courts: {covers: [governing_law], one_list: true, sequel: true}
  governing_law: {joins: [courts], sequel: true}
  whistleblowing: {joins: [confidentiality]}
  severance_release: {beside: [severance]}
  at_will: {barred_by: [expiration_date]}
  nda_limited_use: &duty {beside: [confidentiality], helps: discloser}
  nda_covers_oral: *duty
  nda_no_reverse_engineering: *duty
  nda_no_license: {helps: discloser}
  nda_return_or_destroy: {helps: discloser}
  nda_survival: {helps: discloser}
  nda_may_retain: {helps: recipient}
  residuals: {helps: recipient}
  nda_share_with_employees: {beside: [confidentiality], helps: recipient}
  nda_share_with_advisors: {beside: [nda_share_with_employees, confidentiality], helps: recipient}
  nda_compelled_disclosure_notice: {beside: [confidentiality]}
  nda_independent_development: {beside: [nda_third_party_source, confidentiality], helps: recipient}
  nda_third_party_source: {beside: [nda_independent_development, confidentiality], helps: recipient}
  change_of_control: {woven: true}
  exclusivity: {grant: true}
  ip_assignment: {woven: true}
  minimum_commitment: {woven: true}
  sole_remedy: {woven: true, ask: Please say that this remedy is in addition to our others.}
  indemnity_limits: {woven: true}
  infringement_exit: {woven: true, ask: Please provide for a refund of all that we have paid for the time that is left.}
  use_ends: {woven: true, ask: Please allow a period of continued use after termination.}
  site_limit: {woven: true}
  owns_output: {woven: true}
  audit_limits: {woven: true}
  answers_for_others: {woven: true, ask: Please limit this to people whom we control.}
  outside_terms: {woven: true, ask: "Please attach them, and say that they apply as attached."}
  good_reason: {woven: true, ask: Please narrow the definition.}
  narrow_cause: {woven: true, ask: Please widen the definition.}
  vesting_acceleration: {woven: true}
  nda_marking_required: {woven: true, helps: recipient}
  nda_technical_only: {woven: true, helps: recipient}
