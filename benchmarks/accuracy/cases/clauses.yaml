name: Awkward clauses
rules:
  - {id: notice, clause: renewal_notice, risk: medium, optional: true, standard: {at_most: 30 days}, fallbacks: [{at_most: 60 days}]}
  - {id: renewal, clause: renewal_term, risk: medium, optional: true, standard: {at_most: 12 months}}
  - id: law
    clause: governing_law
    risk: low
    standard: {one_of: [New York, Delaware]}
    fallbacks: [{one_of: [England and Wales]}]
  - {id: compete, clause: non_compete, risk: high, binds: us, standard: {absent: true}}
  - {id: exclusive, clause: exclusivity, risk: high, binds: us, standard: {absent: true}}
  - id: cap
    clause: liability_cap
    risk: high
    favours: them
    optional: true
    standard: {at_least: [12 months of fees, $1m]}
    fallbacks: [{at_least: [6 months of fees, $500000]}]
  - {id: cap-mutual, clause: liability_cap, risk: high, standard: {mutual: true}}
  - {id: exit, clause: termination_for_convenience, risk: medium, favours: us, standard: {at_most: 60 days}}
  - {id: pay, clause: payment_terms, risk: low, standard: {at_least: 45 days}, fallbacks: [{at_least: 30 days}]}
  - {id: late, clause: late_fees, risk: low, optional: true, standard: {at_most: 1% a month}}
  - {id: price, clause: price_increase, risk: medium, optional: true, standard: {at_most: 5%}}
  - {id: indemnity, clause: indemnity, risk: high, standard: {binds: them}}
  - {id: audit, clause: audit_rights, risk: low, binds: us, standard: {absent: true}}
  - {id: ip, clause: ip_assignment, risk: high, binds: us, standard: {absent: true}}
  - {id: assign, clause: anti_assignment, risk: low, optional: true, standard: {mutual: true}}
  - {id: breach, clause: breach_notice, risk: high, standard: {at_most: 72 hours}}
  - {id: uptime, clause: service_levels, risk: medium, standard: {at_least: 99.9%}}
  - {id: ai, clause: ai_training, risk: high, standard: {absent: true}}
  - {id: insurance, clause: insurance, risk: low, binds: them, standard: {at_least: $2m}}
  - {id: cure, clause: termination_for_cause, risk: low, standard: {at_least: 30 days}}
