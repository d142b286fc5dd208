# For each clause type with a figure: whom it usually binds, and whether that side would have the figure higher or lower.
# So "Net 45" is a floor for a customer and a ceiling for a vendor. "us" and "them" stand where either side may be bound.
# A third word, "open", marks a figure that a team may want either way, so that its own "at least" or "at most" decides.

payment_terms: customer higher
late_fees: customer lower
price_increase: customer lower
minimum_commitment: customer lower
liquidated_damages: us lower
liability_cap: customer higher
super_cap: customer higher
claim_deadline: customer higher
insurance: provider lower
service_levels: provider lower
warranties: provider lower
suspension: customer higher
unilateral_changes: customer higher
expiration_date: customer lower open
renewal_term: customer lower open
renewal_notice: customer lower
termination_for_convenience: them higher
termination_for_cause: them higher open
post_termination_services: provider lower
force_majeure: them higher open
audit_rights: provider higher
non_compete: us lower
exclusivity: us lower
no_solicit_customers: us lower
no_solicit_employees: us lower
confidentiality_term: us lower open
breach_notice: provider higher
data_deletion: provider higher open
subprocessors: provider lower
nda_return_or_destroy: us higher open
rent: customer lower
rent_increase: customer lower
security_deposit: customer lower
holdover: customer lower
salary: customer lower
bonus: customer lower
severance: customer lower
probation: provider lower open
