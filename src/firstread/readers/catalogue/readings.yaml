# How a clause type is read, where that is more than the statement of the same name.
#
#   by        the statements that make it
#   wider     further statements that CUAD's lawyers file under it, and that a rule on it does not mean
#   kinds     the kinds of figure that are its value
#   figure    the statement that marks that figure, if it is not among `by`
#   with_figure  the statement with a figure at {}, by which the cross-encoder chooses among several in one sentence
#   whose_figure  a statement with a side at {}, by which it shares two figures of one sentence between the sides
#   label     a pattern for the name of the cover-page row, or the defined term, that holds the figure
#   unstated  what a clause with no figure comes to: `unlimited`, `zero`, or `void` if there is then nothing to judge
#   left_to   the statement by which a contract hands it to another document
#   duty_of   whose duty a rule on it means if it names no side: the `provider`'s, where we are the customer; or `us`,
#             where we have such a duty

agreement_date: {kinds: [date], label: "(?:agreement|contract|execution) date|date of (?:this )?agreement"}
effective_date: {kinds: [date], label: "effective date|(?:commencement|start) date"}
parties: {kinds: [name]}
expiration_date:
  kinds: [date, period, unlimited]
  label: '(?:initial |lease |m?nda |subscription )?term|term of m?nda|subscription period|(?:expiration|expiry|end) date'
renewal_term: {kinds: [period], label: "renewal (?:term|period)s?"}
renewal_notice:
  duty_of: us
  kinds: [period]
  whose_figure: "{} must give notice."
  unstated: zero
  label: '(?:non-?)?renewal notice(?: period| date)?|(?:opt-?out|non-?renewal) (?:date|deadline|period)'
termination_for_convenience: {kinds: [period], unstated: zero}
termination_for_cause: {kinds: [period], label: cure period}
post_termination_services: {kinds: [period]}
suspension: {kinds: [period], unstated: zero}
unilateral_changes: {kinds: [period], unstated: zero}
force_majeure: {kinds: [period]}

governing_law:
  kinds: [place]
  with_figure: The contract is governed by the law of {}.
  label: "(?:governing|applicable|choice of) law|governing state"
disputes:
  by: [arbitration, courts, jury_waiver]
  kinds: [place]
  label: '(?:chosen )?courts|jurisdiction|venue|seat(?: of arbitration)?'
arbitration: {kinds: [place]}
courts: {kinds: [place]}

liability_cap:
  by: [liability_cap, no_liability]
  wider: [indirect_damages_waiver, claim_deadline, super_cap]
  kinds: [money, fee_multiple, unlimited]
  with_figure: Liability in general is capped at {}.
  label: '(?:general |liability )cap(?: amount)?'
super_cap: {kinds: [money, fee_multiple, unlimited]}
claim_deadline: {kinds: [period]}
liquidated_damages: {kinds: [money]}
insurance: {kinds: [money]}
warranties: {kinds: [period], label: warranty period}
warranty_duration: {kinds: [period], figure: warranties, label: warranty period}
service_levels:
  duty_of: provider
  kinds: [percent]
  label: "target (?:uptime|availability)|uptime"
  left_to: service_levels_elsewhere

payment_terms: {kinds: [period], unstated: void, label: "payment (?:terms?|period|process)"}
late_fees: {kinds: [percent]}
price_increase: {kinds: [percent], with_figure: "The fees may rise by {}.", unstated: unlimited}
minimum_commitment: {kinds: [money]}
revenue_sharing: {kinds: [percent]}

non_compete: {kinds: [period], label: "non-?compet\\w+(?: period| duration)?|restrict(?:ed|ion) period"}
exclusivity: {kinds: [period]}
no_solicit_customers: {kinds: [period], label: "customer non-?solicit\\w*(?: period| duration)?"}
no_solicit_employees: {kinds: [period], label: "employee non-?solicit\\w*(?: period| duration)?"}
audit_rights: {kinds: [period]}

confidentiality: &secrecy
  kinds: [period, unlimited]
  figure: confidentiality_term
  label: 'term of confidentiality|confidentiality (?:period|term)|other confidential information duration'
nda_survival: *secrecy
confidentiality_term: *secrecy
nda_no_solicit: {by: [no_solicit_employees, no_solicit_customers], kinds: [period]}
nda_return_or_destroy: {kinds: [period]}

data_protection: {duty_of: provider, kinds: [period], figure: breach_notice, left_to: data_terms_elsewhere}
breach_notice:
  duty_of: provider
  kinds: [period]
  unstated: unlimited
  label: '(?:breach|incident) notifi\w+ period'
  left_to: data_terms_elsewhere
data_deletion: {duty_of: provider, kinds: [period], left_to: data_terms_elsewhere}
subprocessors: {duty_of: provider, kinds: [period], left_to: data_terms_elsewhere}
data_transfers: {duty_of: provider, left_to: data_terms_elsewhere}
subprocessor_objection: &in_a_dpa {left_to: data_terms_elsewhere}
subprocessor_flow_down: *in_a_dpa
instructions_only: *in_a_dpa
staff_confidentiality: *in_a_dpa
data_subject_help: *in_a_dpa
compliance_help: *in_a_dpa

rent: {kinds: [money], label: "(?:base |monthly |annual )?rent"}
rent_increase: {kinds: [percent]}
security_deposit: {kinds: [money, period], label: "(?:security )?deposit"}
holdover: {kinds: [percent]}

salary: {kinds: [money], label: "(?:base |annual )*salary"}
bonus: {kinds: [percent, money]}
severance: {kinds: [period]}
at_will: {kinds: [period]}
probation: {kinds: [period], label: "probation(?:ary)?(?: period)?"}
