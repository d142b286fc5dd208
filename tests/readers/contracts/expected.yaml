# For each contract: its kind, words that a type's quotes must hold, and the types that must not be found.
subscription.txt:
  kind: saas
  found:
    license_grant: right to use the hosted platform
    service_levels: 99.5%
    payment_terms: within 45 days
    late_fees: 1% a month
    price_increase: up to 6%
    expiration_date: twelve months
    renewal_term: one-year terms
    renewal_notice: 75 days
    termination_for_cause: material breach
    suspension: suspend access
    data_protection: organisational measures
    breach_notice: 48 hours
    ai_training: train its machine learning models
    confidentiality: in confidence
    indemnity: defend and indemnify
    liability_cap: will exceed the fees
    indirect_damages_waiver: lost profits
    uncapped_liability: do not apply
    unilateral_changes: posting a new version
    anti_assignment: may not assign
    governing_law: Oregon
    disputes: Multnomah
  not_found: [non_compete, exclusivity, termination_for_convenience, audit_rights, ip_assignment, insurance, rent, salary]
nda.txt:
  kind: nda
  found:
    nda_covers_oral: orally
    nda_third_party_source: from a third party
    nda_independent_development: develops independently
    nda_limited_use: solely for the purpose
    nda_share_with_employees: employees
    nda_share_with_advisors: advisors
    nda_compelled_disclosure_notice: promptly notify
    nda_return_or_destroy: return or destroy
    nda_no_license: any licence
    nda_survival: survive termination
    governing_law: England
  denied:
    nda_marking_required: whether or not
    nda_technical_only: financial
  not_found: [nda_no_solicit, nda_no_reverse_engineering, nda_may_retain, license_grant, liability_cap, residuals]
lease.txt:
  kind: lease
  found:
    rent: $3,100
    rent_increase: 3%
    security_deposit: $6,200
    operating_expenses: 9%
    permitted_use: retail bakery
    repairs: good repair
    subletting: sublet
    insurance: general liability
    holdover: remains in possession
    legal_fees: prevailing party
  not_found: [governing_law, liability_cap, salary, renewal_term, confidentiality]
offer.txt:
  kind: employment
  found:
    salary: $168,000
    bonus: annual bonus
    equity: 12,000 shares
    benefits: paid vacation
    at_will: at will
    severance: three months
    ip_assignment: hereby assign
    non_compete: competes with the Company
    no_solicit_employees: solicit or hire
  not_found: [probation, rent, liability_cap, governing_law]
order_form.txt:
  kind: saas
  found:
    effective_date: 1 May 2027
    governing_law: Delaware
    payment_terms: Net 60
    liability_cap: $250,000
  not_found: [exclusivity, price_increase, termination_for_convenience]
