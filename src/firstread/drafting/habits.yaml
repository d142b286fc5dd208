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

# A sentence that has one of these is the deal itself.
essential:
  [license_grant, payment_terms, revenue_sharing, expiration_date, renewal_term, governing_law, confidentiality,
   liability_cap, indirect_damages_waiver, anti_assignment, rent, salary, severance]

types:
  liability_cap:
    mutual: true
    mirror: "{us}'s total liability under this Agreement will be limited in the same way and to the same amount."
    joins: [liability_cap, indirect_damages_waiver]
  indirect_damages_waiver:
    mutual: true
    mirror: Likewise, {us} will not be liable for any indirect, special, incidental or consequential damages.
    joins: [indirect_damages_waiver, liability_cap]
  uncapped_liability: &exception {joins: [liability_cap], woven: true}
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
    {mutual: true, beside: [termination_for_convenience], one_list: true, sequel: true, covers: [license_grant]}
  termination_refund: {beside: [no_refunds, termination_for_cause, termination_for_convenience], despite: [no_refunds]}
  anti_assignment: {mutual: true, joins: [anti_assignment]}
  confidentiality: {mutual: true, beside: [confidentiality]}
  service_levels: {beside: [warranty_disclaimer]}
  force_majeure: {mutual: true}
  unilateral_changes: {one_list: true, goes_with: [change_mechanics]}
  no_cure: {one_list: true, sequel: true, covers: [license_grant]}
  discontinuation: {one_list: true, sequel: true}
  price_increase: {one_list: true, sequel: true}
  content_license: &data {covers: [license_grant], one_list: true, one_place: true}
  ai_training: *data
  publicity: {covers: [license_grant]}
  data_deletion: {despite: [data_loss]}
  arbitration: {one_list: true, sequel: true}
  courts: {covers: [governing_law], one_list: true, sequel: true}
  governing_law: {joins: [courts, arbitration], sequel: true}
  whistleblowing: {joins: [confidentiality]}
  change_of_control: {woven: true}
  exclusivity: {grant: true}
  ip_assignment: {woven: true}
  minimum_commitment: {woven: true}
  sole_remedy: {woven: true}
  indemnity_limits: {woven: true}
  infringement_exit: {woven: true}
  use_ends: {woven: true}
  site_limit: {woven: true}
  owns_output: {woven: true}
  audit_limits: {woven: true}
  answers_for_others: {woven: true}
  outside_terms: {woven: true}
  good_reason: {woven: true}
  narrow_cause: {woven: true}
  vesting_acceleration: {woven: true}
  nda_marking_required: {woven: true}
  nda_technical_only: {woven: true}
