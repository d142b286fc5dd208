# How findings speak of each clause type, and where a contract keeps it.
# A type reads: [what a lawyer calls it, how its figure is stated, the heading that it is inserted under].
# `headings` finds the part of a contract that a missing clause belongs in.

term:
  headings: term\b|terminat|renew|duration|suspen
  types:
    expiration_date: [stated term, "The term is {}", Term]
    renewal_term: [renewal clause, "Each renewal lasts {}", Renewal]
    renewal_notice: [notice period for stopping renewal, "Stopping renewal takes notice of {}", Non-Renewal]
termination:
  headings: terminat|term\b|duration|default
  types:
    termination_for_convenience:
      [right to terminate for convenience, "Terminating for convenience takes notice of {}", Termination for Convenience]
    termination_for_cause: [right to terminate for cause, "The time to cure a breach is {}", Termination for Cause]
    suspension: [right to suspend, "Suspension takes notice of {}", Suspension]
    post_termination_services: [duty after termination, "Duties after termination last {}", Transition]
    liquidated_damages: [fixed damages clause, "The fixed sum is {}", Liquidated Damages]
money:
  headings: payment|fees?\b|invoic|charges|price|compensation
  types:
    payment_terms: [payment deadline, "Payment is due within {}", Payment]
    late_fees: [late charge, "Late payment costs {}", Late Payment]
    price_increase: [right to raise prices, "Prices can rise by {}", Price Changes]
    minimum_commitment: [minimum commitment, "The minimum commitment is {}", Minimum Commitment]
liability:
  headings: liabilit|damages|indemn|disclaim|warrant
  types:
    liability_cap: [cap on liability, "Liability is capped at {}", Limitation of Liability]
    uncapped_liability: [exception to the limits on liability, null, Exceptions to the Limits on Liability]
    indirect_damages_waiver: [waiver of indirect damages, null, Indirect Damages]
indemnities:
  headings: indemn|insurance|liabilit|warrant
  types:
    indemnity: [indemnity, null, Indemnity]
    insurance: [duty to insure, "The insurance cover is {}", Insurance]
warranties:
  headings: warrant|disclaimer|representations|liabilit|indemn
  types:
    warranties: [warranty, "The warranty lasts {}", Warranty]
    warranty_duration: [warranty period, "The warranty lasts {}", Warranty Period]
    warranty_disclaimer: [disclaimer of warranties, null, Disclaimer]
service:
  headings: service level|support|availab|services?\b
  types:
    service_levels: [service level commitment, "The uptime commitment is {}", Service Levels]
data:
  headings: \bdata\b|security|privacy|confidential
  types:
    data_protection: [data protection clause, "A security incident must be reported within {}", Data Protection]
    breach_notice: [duty to report a data breach, "A data breach must be reported within {}", Security Incidents]
    data_deletion: [duty to return or delete data, "Data is returned or deleted within {}", Return and Deletion of Data]
    data_transfers: [safeguard for data transfers, null, International Transfers]
    subprocessors: [clause on subprocessors, "A new subprocessor takes notice of {}", Subprocessors]
    ai_training: [right to train AI on the data, null, No Model Training]
property:
  headings: intellectual|ownership|proprietary|invention|deliverables|confidential|covenants|licen[cs]e
  types:
    ip_assignment: [assignment of intellectual property, null, Ownership]
    joint_ip: [joint ownership of intellectual property]
    perpetual_license: [perpetual or irrevocable licence]
    unlimited_license: [unlimited licence]
    source_code_escrow: [source code escrow]
    nda_no_license: [statement that no licence is granted, null, No License]
confidence:
  headings: confidential|disclos|proprietary|covenants|obligations
  types:
    confidentiality: [duty of confidence, "The duty of confidence lasts {}", Confidentiality]
    residuals: [residuals clause]
    nda_marking_required: [requirement to mark information as confidential]
    nda_technical_only: [limit to technical information]
    nda_covers_oral: [protection for oral disclosures, null, Oral Disclosures]
    nda_limited_use: [limit on use to the purpose, null, Use]
    nda_share_with_employees: [right to share with employees, null, Disclosure to Employees]
    nda_share_with_advisors: [right to share with advisors, null, Disclosure to Advisors]
    nda_compelled_disclosure_notice: [duty to give notice of compelled disclosure, null, Compelled Disclosure]
    nda_no_reverse_engineering: [ban on reverse engineering, null, No Reverse Engineering]
    nda_independent_development: [exception for independent development, null, Independent Development]
    nda_third_party_source: [exception for information from third parties, null, Information from Others]
return:
  headings: return|destr|terminat|term\b
  types:
    nda_return_or_destroy: [duty to return or destroy information, "Information is returned within {}", Return of Information]
    nda_may_retain: [right to keep archival copies, null, Retained Copies]
    nda_survival: [survival clause, "The duties last {}", Survival]
restrictions:
  headings: compet|solicit|restrict|covenant|exclusiv
  types:
    non_compete: [non-compete, "The non-compete lasts {}", Non-Competition]
    exclusivity: [exclusivity commitment, "Exclusivity lasts {}", Exclusivity]
    no_solicit_customers: [ban on soliciting customers, "The ban on soliciting customers lasts {}", Non-Solicitation]
    no_solicit_employees: [ban on soliciting staff, "The ban on soliciting staff lasts {}", Non-Solicitation]
    nda_no_solicit: [ban on soliciting, "The ban on soliciting lasts {}"]
    non_disparagement: [non-disparagement clause]
    most_favored_nation: [most-favored-customer promise]
    first_refusal: [right of first refusal]
lease:
  headings: \brent\b|premises|deposit|repair
  types:
    rent: [stated rent, "The rent is {}", Rent]
    rent_increase: [rent increase, "The rent rises by {}", Rent Increases]
    security_deposit: [security deposit, "The deposit is {}", Security Deposit]
    operating_expenses: [share of operating expenses, null, Operating Expenses]
    permitted_use: [permitted use clause, null, Permitted Use]
    repairs: [duty to repair, null, Repairs]
    subletting: [clause on subletting, null, Subletting]
    holdover: [holdover clause, "Holdover rent is {} of the rent", Holding Over]
employment:
  headings: compensation|salary|benefits|employment
  types:
    salary: [stated salary, "The salary is {}", Salary]
    bonus: [bonus clause]
    equity: [equity grant]
    benefits: [benefits clause, null, Benefits]
    severance: [severance promise, "Severance runs for {}", Severance]
    at_will: [at-will statement, null, At-Will Employment]
    probation: [probation period, "Probation lasts {}", Probation]
general:
  headings: general|miscellaneous|governing law|assignment|notices|entire agreement
  types:
    governing_law: [governing law clause, "The governing law is that of {}", Governing Law]
    disputes: [clause on where disputes go, "Disputes are heard in {}", Jurisdiction]
    anti_assignment: [restriction on assignment, null, Assignment]
    change_of_control: [change-of-control clause]
    audit_rights: [audit right, "An audit takes notice of {}", Audit]
    force_majeure: [force majeure clause, "Force majeure allows termination after {}", Force Majeure]
    publicity: [right to use the other's name, null, Publicity]
    unilateral_changes: [right to change the terms alone, "A change of terms takes notice of {}", Amendments]
    legal_fees: [clause shifting legal fees, null, Legal Fees]
