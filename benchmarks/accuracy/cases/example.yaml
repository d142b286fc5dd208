name: Vendor contracts
version: 3
applies_to: [msa, saas]
side: customer
rules:
  - id: renewal-notice
    clause: renewal_notice
    risk: medium
    optional: true                     # absent is fine; without this, absent is "missing"
    standard: {at_most: 30 days}
    fallbacks: [{at_most: 60 days}]
    guidance: Concede 60 days if they push.             # for our lawyers only
    comment: Thirty days fits our budgeting cycle.      # may go to the other side
  - id: governing-law
    clause: governing_law
    risk: low
    standard: {one_of: [New York, Delaware]}
    wording: This Agreement is governed by the laws of the State of New York.
  - id: no-non-compete
    clause: non_compete
    risk: high
    standard: {absent: true}
    binds: us                          # a restriction on the other side alone is no concern
  - id: breach-notice
    clause: data_protection
    risk: high
    standard: {says: They tell us of a security incident within 48 hours.}
    unacceptable: [{says: They decide alone whether to tell us.}]
