# Our names for the labels of the public data sets, and the 12 types that published systems report on.
headline:
- governing_law
- renewal_term
- renewal_notice
- termination_for_convenience
- liability_cap
- uncapped_liability
- non_compete
- exclusivity
- ip_assignment
- change_of_control
- anti_assignment
- audit_rights
cuad:
  document_name: Document Name
  parties: Parties
  agreement_date: Agreement Date
  effective_date: Effective Date
  expiration_date: Expiration Date
  renewal_term: Renewal Term
  renewal_notice: Notice Period To Terminate Renewal
  governing_law: Governing Law
  most_favored_nation: Most Favored Nation
  competition_exception: Competitive Restriction Exception
  non_compete: Non-Compete
  exclusivity: Exclusivity
  no_solicit_customers: No-Solicit Of Customers
  no_solicit_employees: No-Solicit Of Employees
  non_disparagement: Non-Disparagement
  termination_for_convenience: Termination For Convenience
  first_refusal: Rofr/Rofo/Rofn
  change_of_control: Change Of Control
  anti_assignment: Anti-Assignment
  revenue_sharing: Revenue/Profit Sharing
  price_restrictions: Price Restrictions
  minimum_commitment: Minimum Commitment
  volume_restriction: Volume Restriction
  ip_assignment: Ip Ownership Assignment
  joint_ip: Joint Ip Ownership
  license_grant: License Grant
  non_transferable_license: Non-Transferable License
  affiliate_license_licensor: Affiliate License-Licensor
  affiliate_license_licensee: Affiliate License-Licensee
  unlimited_license: Unlimited/All-You-Can-Eat-License
  perpetual_license: Irrevocable Or Perpetual License
  source_code_escrow: Source Code Escrow
  post_termination_services: Post-Termination Services
  audit_rights: Audit Rights
  uncapped_liability: Uncapped Liability
  liability_cap: Cap On Liability
  liquidated_damages: Liquidated Damages
  warranty_duration: Warranty Duration
  insurance: Insurance
  covenant_not_to_sue: Covenant Not To Sue
  third_party_beneficiary: Third Party Beneficiary
contractnli:
  nda_marking_required: nda-1
  nda_technical_only: nda-2
  nda_covers_oral: nda-3
  nda_limited_use: nda-4
  nda_share_with_employees: nda-5
  nda_share_with_advisors: nda-7
  nda_compelled_disclosure_notice: nda-8
  nda_agreement_is_confidential: nda-10
  nda_no_reverse_engineering: nda-11
  nda_independent_development: nda-12
  nda_third_party_source: nda-13
  nda_no_license: nda-15
  nda_return_or_destroy: nda-16
  nda_may_copy: nda-17
  nda_no_solicit: nda-18
  nda_survival: nda-19
  nda_may_retain: nda-20
