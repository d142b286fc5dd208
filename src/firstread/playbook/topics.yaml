# How findings speak of each clause type, and where a contract keeps it.
# A type reads: [what a lawyer calls it, how its figure is stated, the heading that it is inserted under].
# `headings` finds the part of a contract that a missing clause belongs in.

term:
  headings: term\b|terminat|renew|duration|suspen
  types:
    expiration_date: [stated term, "The term is {}", Term]
    renewal_term: [renewal clause, "Each renewal lasts {}", Renewal]
    auto_renewal: [automatic renewal, null, Renewal]
    renewal_notice: [notice period for stopping renewal, "Stopping renewal takes notice of {}", Non-Renewal]
termination:
  headings: terminat|term\b|duration|default
  types:
    termination_for_convenience:
      [right to terminate for convenience, "Terminating for convenience takes notice of {}", Termination for Convenience]
    termination_for_cause: [right to terminate for cause, "The time to cure a breach is {}", Termination for Cause]
    suspension: [right to suspend, "Suspension takes notice of {}", Suspension]
    suspension_notice: [duty to give notice before suspension, null, Notice of Suspension]
    termination_refund: [refund on termination for their breach, null, Refund on Termination]
    post_termination_services: [duty after termination, "Duties after termination last {}", Transition]
    liquidated_damages: [fixed damages clause, "The fixed sum is {}", Liquidated Damages]
    no_cure: [right to terminate with no time to cure]
    use_ends: [duty to stop use at once]
money:
  headings: payment|fees?\b|invoic|charges|price|compensation
  types:
    payment_terms: [payment deadline, "Payment is due within {}", Payment]
    late_fees: [late charge, "Late payment costs {}", Late Payment]
    price_increase: [right to raise prices, "Prices can rise by {}", Price Changes]
    no_refunds: [bar on refunds, null, Refunds]
    set_off: [right of set-off, null, Set-Off]
    guaranty: [guaranty by a parent or a person, null, Guaranty]
    minimum_commitment: [minimum commitment, "The minimum commitment is {}", Minimum Commitment]
    billing_deadline: [deadline for disputing charges]
    tax_gross_up: [tax gross-up]
    forfeiture: [forfeiture of credits]
    extra_charges: [right to add charges]
    pays_regardless: [duty to pay without the service]
    price_review: [price review]
liability:
  headings: liabilit|damages|indemn|disclaim|warrant
  types:
    liability_cap: [cap on liability, "Liability is capped at {}", Limitation of Liability]
    uncapped_liability: [exception to the limits on liability, null, Exceptions to the Limits on Liability]
    uncapped_misconduct: [exception to the limits for misconduct, null, Exceptions to the Limits on Liability]
    uncapped_indemnity: [exception to the limits for indemnities, null, Exceptions to the Limits on Liability]
    uncapped_confidentiality: [exception to the limits for a breach of confidence, null, Exceptions to the Limits on Liability]
    super_cap: [higher cap for special claims, "The higher cap is {}", Liability for Data Breaches]
    claim_deadline: [time limit on claims, "A claim must be brought within {}"]
    sole_remedy: [sole remedy]
    indirect_damages_waiver: [waiver of indirect damages, null, Indirect Damages]
    data_loss_disclaimer: [exclusion of liability for data]
    answers_for_others: [liability for the acts of others]
indemnities:
  headings: indemn|insurance|liabilit|warrant
  types:
    indemnity: [indemnity, null, Indemnity]
    ip_indemnity: [indemnity for infringement, null, Indemnity for Infringement]
    data_indemnity: [indemnity for a data breach, null, Indemnity for Data Breaches]
    broad_indemnity: [indemnity for any use or breach, null, Indemnity]
    insurance: [duty to insure, "The insurance cover is {}", Insurance]
    indemnity_limits: [limit on the indemnity]
    infringement_exit: [right to terminate over infringement]
warranties:
  headings: warrant|disclaimer|representations|liabilit|indemn
  types:
    warranties: [warranty, "The warranty lasts {}", Warranty]
    warranty_duration: [warranty period, "The warranty lasts {}", Warranty Period]
    warranty_disclaimer: [disclaimer of warranties, null, Disclaimer]
service:
  headings: service level|uptime|availability|^support\b|technical support|provision of (?:the )?service
  types:
    service_levels: [service level commitment, "The uptime commitment is {}", Service Levels]
    discontinuation: [right to cut back the service, null, Changes to the Service]
    subcontracting: [right to subcontract, null, Subcontracting]
    no_benchmarking: [ban on benchmarking]
    no_support: [exclusion of support]
    personal_use_only: [limit to personal use]
data:
  headings: \bdata\b|security|privacy|confidential
  types:
    data_protection: [data protection clause, "A security incident must be reported within {}", Data Protection]
    breach_notice: [duty to report a data breach, "A data breach must be reported within {}", Security Incidents]
    data_deletion: [duty to return or delete data, "Data is returned or deleted within {}", Return and Deletion of Data]
    data_transfers: [safeguard for data transfers, null, International Transfers]
    subprocessors: [clause on subprocessors, "A new subprocessor takes notice of {}", Subprocessors]
    ai_training: [right to train AI on the data, null, No Model Training]
    content_license: [licence to use the data for other purposes, null, Use of Data]
    data_loss: [right to delete data without returning it]
    data_sharing: [right to sell or share the data]
    instructions_only: [duty to process only on instructions, null, Instructions]
    staff_confidentiality: [duty to bind staff to confidence, null, Personnel]
    subprocessor_objection: [right to object to a new subprocessor, null, New Subprocessors]
    subprocessor_flow_down: [duty to answer for subprocessors, null, Duties of Subprocessors]
    data_subject_help: [duty to help with data subjects' requests, null, Requests from Data Subjects]
    compliance_help: [duty to help with assessments and regulators, null, Assistance]
    system_access: [right of access]
    data_retention: [right to keep the data]
    assistance_fees: [charge for assistance]
    audit_limits: [limit on audits]
property:
  headings: intellectual|ownership|proprietary|invention|deliverables|confidential|covenants|licen[cs]e
  types:
    ip_assignment: [assignment of intellectual property, null, Ownership]
    feedback: [licence to feedback]
    joint_ip: [joint ownership of intellectual property]
    perpetual_license: [perpetual or irrevocable licence]
    unlimited_license: [unlimited licence]
    source_code_escrow: [source code escrow]
    nda_no_license: [statement that no licence is granted, null, No License]
    site_limit: [limit on where the licence applies]
    owns_output: [claim to the results]
confidence:
  headings: confidential|disclos|proprietary information|covenants|obligations of
  types:
    confidentiality: [duty of confidence, "The duty of confidence lasts {}", Confidentiality]
    confidentiality_term: [period for the duty of confidence, "The duty of confidence lasts {}", Duration]
    whistleblowing: [freedom to report wrongdoing, null, Protected Disclosures]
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
    standstill: [standstill]
    non_circumvention: [ban on contact]
lease:
  headings: \brent\b|premises|deposit|repair
  types:
    rent: [stated rent, "The rent is {}", Rent]
    rent_increase: [rent increase, "The rent rises by {}", Rent Increases]
    security_deposit: [security deposit, "The deposit is {}", Security Deposit]
    operating_expenses: [share of operating expenses, null, Operating Expenses]
    expense_limit: [limit on operating expenses, null, Limit on Operating Expenses]
    reasonable_consent: [duty not to withhold consent unreasonably, null, Consent]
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
    double_trigger: [double trigger]
    at_will: [at-will statement, null, At-Will Employment]
    probation: [probation period, "Probation lasts {}", Probation]
    good_reason: [right to resign for good reason]
    narrow_cause: [narrow definition of cause]
    vesting_acceleration: [acceleration of vesting]
    no_mitigation: [waiver of mitigation]
severance:
  headings: severance|upon termination
  types:
    severance: [severance promise, "Severance runs for {}", Severance]
    severance_release: [release as a condition of severance, null, Release]
general:
  headings: general|miscellaneous|governing law|assignment|notices|entire agreement
  types:
    governing_law: [governing law clause, "The governing law is that of {}", Governing Law]
    disputes: [clause on where disputes go, "Disputes are heard in {}", Jurisdiction]
    arbitration: [duty to arbitrate, "The seat of arbitration is {}", Arbitration]
    courts: [choice of courts, "Disputes go to the courts of {}", Jurisdiction]
    class_waiver: [waiver of class actions]
    jury_waiver: [waiver of a jury]
    anti_assignment: [restriction on assignment, null, Assignment]
    change_of_control: [change-of-control clause]
    audit_rights: [audit right, "An audit takes notice of {}", Audit]
    force_majeure: [force majeure clause, "Force majeure allows termination after {}", Force Majeure]
    publicity: [right to use the other's name, null, Publicity]
    unilateral_changes: [right to change the terms alone, "A change of terms takes notice of {}", Amendments]
    legal_fees: [clause shifting legal fees, null, Legal Fees]
    outside_terms: [reference to outside terms]
    change_mechanics: [clause on how changes take effect]
    periodic_report: [duty to report, null, Reports]
    periodic_certificate: [duty to certify, null, Certificates]
