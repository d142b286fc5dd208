# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Services, as the vendor
version: 2
description: A master services agreement under which we sell. It adds to the general commercial rules.
extends: general
applies_to: [msa]
side: vendor
remove: [renewal-term, renewal-notice, termination-for-convenience]
rules:
  - id: liability-cap
    risk: high

  - id: cap-size
    title: Size of our liability cap
    clause: liability_cap
    risk: high
    optional: true
    favours: us
    standard: {at_most: [12 months of fees, "$250,000"]}
    fallbacks: [{at_most: [24 months of fees, $1m]}]
    guidance: Stay within our insurance. Offer a separate, higher cap for one risk before raising the general one.
    comment: Our prices assume that liability is in proportion to the fees.

  - id: cap-exceptions
    title: Exceptions to our cap
    clause: uncapped_liability
    risk: high
    standard: {absent: true}
    fallbacks:
      - says: >-
          Our only unlimited liability is for fraud, gross negligence, willful misconduct, death or injury, breach of
          confidence other than a data breach, and our indemnity for infringement.
    guidance: Unlimited liability for a data breach, or for any breach of the contract, empties the cap.
    comment: We can't accept unlimited liability beyond the usual exceptions.

  - id: keep-our-ip
    risk: medium
    guidance: Assigning bespoke deliverables on payment is usual. Make sure that our tools and know-how stay ours.
    standard: {absent: true}
    fallbacks:
      - says: We assign only work made specially for them, and keep our pre-existing materials and know-how.

  - id: their-exit
    title: Notice before they leave early
    clause: termination_for_convenience
    risk: medium
    optional: true
    favours: them
    standard: {at_least: 30 days}
    fallbacks:
    wording: "{them} may terminate this Agreement for convenience on at least {limit}' written notice."
    guidance: Revenue that can be cancelled is not committed. Make sure that work done and costs incurred are paid for.
    comment: We need time to reassign our people.

  - id: payment-terms
    title: Time to be paid
    clause: payment_terms
    risk: medium
    standard: {at_most: 30 days}
    fallbacks: [{at_most: 45 days}, {at_most: 60 days}]
    guidance: Count from the invoice date, not from their approval of it.
    wording: "{them} will pay each invoice within {limit} after its date."
    comment: Our prices assume prompt payment.

  - id: disclaimer
    title: Disclaimer of implied warranties
    clause: warranty_disclaimer
    risk: medium
    standard: {favours: us}
    guidance: Keep it conspicuous. Some laws ignore a disclaimer that is buried.
    wording: >-
      EXCEPT AS THIS AGREEMENT EXPRESSLY STATES, NEITHER PARTY GIVES ANY WARRANTY, AND EACH DISCLAIMS THE IMPLIED
      WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE.
    comment: The warranties that we give are those written here.

  - id: audit-notice
    title: Notice before they audit us
    clause: audit_rights
    risk: low
    optional: true
    binds: us
    standard: {at_least: 30 days}
    fallbacks: [{at_least: 10 days}]
    guidance: Offer our independent audit reports first. Limit visits to one a year, at their cost.
    comment: We need time to prepare without disrupting other customers.

  - id: force-majeure
    title: Events beyond our control
    clause: force_majeure
    risk: low
    standard: {favours: us}
    guidance: As the party that performs, we need this more than they do. It should not excuse payment.
    wording: >-
      Neither party is liable for a delay or failure, other than in paying money, that is caused by events beyond its
      reasonable control.
    comment: A usual protection for both sides.
