# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Services, as the customer
version: 2
description: A master services agreement under which we buy. It adds to the general commercial rules.
extends: general
applies_to: [msa]
side: customer
remove: [no-most-favored-nation]
rules:
  - id: vendor-cap
    title: Size of their liability cap
    clause: liability_cap
    risk: high
    optional: true
    favours: them
    standard: {at_least: [12 months of fees, $1m]}
    fallbacks: [{at_least: [6 months of fees, "$250,000"]}]
    guidance: Measure the cap against the harm that they could do, not the price. Where they hold our data, ask for a higher one.
    wording: "{them} will be liable for direct damages under this Agreement up to the Fees paid or payable in the twelve (12) months before the claim arose."
    comment: The cap should be in proportion to the loss that a failure would cause us.

  - id: cap-exceptions
    title: Exceptions to their cap
    clause: uncapped_liability
    risk: medium
    when: {contract: {clause: liability_cap, favours: them}}
    standard:
      any:
        - {clause: uncapped_indemnity, binds: them}
        - {clause: uncapped_misconduct, binds: them}
        - {clause: uncapped_confidentiality, binds: them}
    guidance: Indemnities and deliberate wrongs belong outside the cap. An exception for fraud alone is only the law.
    wording: >-
      No limit or exclusion of liability in this Agreement applies to {them}'s gross negligence or willful misconduct,
      or to any indemnity given by {them}.
    comment: These are the usual exceptions.

  - id: indemnity
    title: Indemnity from them
    clause: ip_indemnity
    risk: medium
    standard: {binds: them}
    guidance: They control what they deliver, so they should answer for claims that it infringes.
    wording: >-
      {them} will defend and indemnify {us} against any third-party claim that use of the Services infringes
      intellectual property rights, and will pay the resulting damages, settlements and reasonable costs.
    comment: We can't check your technology for infringement, so we rely on you to stand behind it.

  - id: warranty
    title: Warranty from them
    clause: warranties
    risk: medium
    standard: {binds: them}
    guidance: Look for a promise about the work itself, with a remedy. One of authority to sign is not enough.
    wording: >-
      {them} warrants that the Services will be provided with reasonable skill and care, and will promptly correct any
      failure to do so without charge.
    comment: We need a basic assurance that we will get what we pay for.

  - id: refund
    title: Refund if they default
    clause: termination_refund
    risk: medium
    optional: true
    standard: {binds: them}
    guidance: Without a refund, leaving for their breach costs us the rest of what we have prepaid.
    wording: >-
      If this Agreement is terminated for {them}'s breach, {them} will refund the prepaid Fees for the period after
      termination.
    comment: We should not pay for a service that we no longer receive.

  - id: suspension
    title: Warning before they suspend
    clause: suspension_notice
    risk: medium
    when: {contract: {clause: suspension, favours: them}}
    standard: {binds: them}
    guidance: Suspension stops our work faster than termination. Only an emergency justifies it without warning.
    wording: >-
      Except in a security emergency or where the law requires otherwise, {them} will give {us} at least ten (10) days'
      written notice and a chance to cure before any suspension.
    comment: We need warning, and the chance to put things right.

  - id: payment-terms
    title: Time to pay
    clause: payment_terms
    risk: low
    optional: true
    standard: {at_least: 30 days}
    fallbacks: [{at_least: 20 days}]
    guidance: Check with finance before agreeing to a period shorter than our payment run.
    wording: "{us} will pay each invoice within {limit} after receiving it."
    comment: This is the time that our payment process takes.

  - id: late-fees
    title: Interest on late payment
    clause: late_fees
    risk: low
    optional: true
    standard: {at_most: 1% a month}
    fallbacks: [{at_most: 1.5% a month}]
    guidance: Rarely charged, so a cheap thing to concede. Keep disputed sums out of it.
    comment: Interest should cover the cost of money and no more.

  - id: price-increases
    title: Price rises
    clause: price_increase
    risk: medium
    optional: true
    standard: {at_most: 5%}
    fallbacks: [{at_most: 7%}]
    guidance: Our bargaining power is lowest at renewal. A rise to their "then-current" prices is no cap at all.
    wording: "Where any increase is allowed, {them} may increase the Fees at most once a year, and by no more than {limit}."
    comment: We need to be able to budget.

  - id: own-deliverables
    title: Ownership of deliverables
    clause: ip_assignment
    risk: medium
    standard: {binds: them}
    guidance: They keep their existing tools. A perpetual licence will do where the work gives us no edge.
    wording: >-
      Despite anything else in this Agreement, {them} hereby assigns to {us} all rights in the work created for {us}
      under this Agreement. {them}'s pre-existing materials are not assigned, but are licensed to {us} without charge
      so far as needed to use that work.
    comment: We expect to own the work that we commission.

  - id: insurance
    title: Their insurance
    clause: insurance
    risk: low
    standard: {binds: them}
    guidance: An indemnity from a small firm is worth what its insurer will pay. Ask for the certificate.
    wording: >-
      {them} will maintain general and professional liability insurance of at least $1,000,000 each while this
      Agreement is in force, and will give {us} proof of it on request.
    comment: We ask this of all our suppliers.
