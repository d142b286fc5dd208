# Positions in prose that are in no training label, on subjects for which the catalogue has no statement.
name: New statements
side: customer
applies_to: []
rules:
  - id: says-new-ownership
    clause: ip_assignment
    risk: low
    standard:
      says: Whatever material we put into their product remains our property.
  - id: says-new-support
    clause: service_levels
    risk: low
    standard:
      says: They have to give us technical support or maintenance.
  - id: says-new-affiliates
    clause: affiliate_license_licensee
    risk: low
    standard:
      says: Companies in our group may use the product too.
  - id: says-new-cure
    clause: termination_for_cause
    risk: low
    standard:
      says: Before they can end the contract for our breach, we get a chance to put it right.
  - id: says-new-taxes
    clause: payment_terms
    risk: low
    standard:
      says: Sales tax or VAT is ours to pay.
  - id: says-new-reverse
    clause: nda_no_reverse_engineering
    risk: low
    standard:
      says: We are forbidden to take their software apart to find its source code.
  - id: says-new-insolvency
    clause: termination_for_cause
    risk: low
    standard:
      says: We can walk away if they go bankrupt.
  - id: says-new-export
    clause: governing_law
    risk: low
    standard:
      says: We have to obey export control or sanctions law.
  - id: says-new-severance
    clause: governing_law
    risk: low
    standard:
      says: If a court strikes out one clause, the others stand.
  - id: says-new-resale
    clause: non_transferable_license
    risk: low
    standard:
      says: We are not allowed to resell or rent out their product.
