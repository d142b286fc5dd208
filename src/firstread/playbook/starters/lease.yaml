# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Office lease, as the tenant
version: 2
description: A commercial lease that we take. Property law is local, so have the final draft read where the building is.
applies_to: [lease]
side: tenant
rules:
  - id: rent
    title: Rent
    clause: rent
    risk: high
    standard: {present: true}
    guidance: Check the rent, the area and any free period against the letter of intent.

  - id: term
    title: Length of the term
    clause: expiration_date
    risk: medium
    standard: {at_most: 5 years}
    fallbacks: [{at_most: 10 years}]
    guidance: Take a longer term only with a right to leave early or to sublet.
    comment: We can't forecast our need for space that far ahead.

  - id: rent-increase
    title: Rent rises
    clause: rent_increase
    risk: medium
    optional: true
    standard: {at_most: 3%}
    fallbacks: [{at_most: 4%}]
    guidance: Rises compound. One that follows an index needs a ceiling.
    wording: The rent will rise by no more than {limit} in any year.
    comment: We need to be able to budget for the whole term.

  - id: operating-expenses
    title: Operating expenses
    clause: operating_expenses
    risk: medium
    standard: {absent: true}
    fallbacks:
      - {clause: expense_limit}
    guidance: This is where the cost of a lease grows unseen. Ask for the last three years' statements.
    comment: We need a ceiling on costs that we don't control.

  - id: deposit
    title: Size of the deposit
    clause: security_deposit
    risk: low
    optional: true
    standard: {at_most: [3 months, "$50,000"]}
    fallbacks: [{at_most: [6 months, "$150,000"]}]
    guidance: Set the sums to suit your rents. Ask for a reduction after each year without a default.
    comment: This is in line with our credit standing.

  - id: repairs
    title: Repairs by the landlord
    clause: repairs
    risk: high
    standard: {binds: them}
    guidance: Roof, structure and shared systems should be theirs. We keep only the interior.
    wording: >-
      {them} will keep the roof, structure, common areas and building systems in good repair at its own cost.
    comment: The building itself is the owner's to maintain.

  - id: subletting
    title: Subletting and assignment
    clause: subletting
    risk: medium
    optional: true
    standard: {clause: reasonable_consent, binds: them}
    guidance: It is our way out if we outgrow the space. Ask that affiliates and successors need no consent.
    wording: >-
      {us} may assign this Agreement or sublet the Premises with {them}'s consent, which will not be unreasonably
      withheld or delayed.
    comment: Our need for space may change during the term.

  - id: holdover
    title: Rent if we stay on
    clause: holdover
    risk: low
    optional: true
    standard: {at_most: 125%}
    fallbacks: [{at_most: 150%}]
    guidance: Resist liability for the landlord's lost deals, at least for the first month or two.
    comment: A short overrun should not carry a penalty.

  - id: permitted-use
    title: Permitted use
    clause: permitted_use
    risk: low
    standard: {present: true}
    guidance: A narrow use also narrows who can take the space from us.
    wording: "{us} may use the Premises for general office purposes and any lawful related use."

  - id: late-fees
    title: Charge for late rent
    clause: late_fees
    risk: low
    optional: true
    standard: {at_most: 12%}
    fallbacks: [{at_most: 18%}]
    guidance: Ask for one notice a year before any charge applies.
    comment: The charge should cover the cost of money and no more.

  - id: indemnity
    title: Indemnity from the landlord
    clause: indemnity
    risk: medium
    optional: true
    standard: {binds: them}
    guidance: We answer for the premises. They should answer for the common areas and their own negligence.
    wording: >-
      {them} will indemnify {us} against third-party claims that arise in the common areas or from {them}'s negligence
      or willful misconduct.
    comment: Each side should answer for what it controls.

  - id: no-landlord-exit
    title: Landlord's right to end the lease
    clause: termination_for_convenience
    risk: high
    binds: us
    standard: {absent: true}
    guidance: If they insist on it for redevelopment, ask for a year's notice and our moving and fit-out costs.
    comment: We are investing in the space, and need it for the whole term.

  - id: no-guaranty
    title: Guaranty of the lease
    clause: guaranty
    risk: high
    binds: us
    standard: {absent: true}
    guidance: Offer a larger deposit in its place. If one must be given, cap it and have it end after a few years.
    comment: The tenant stands on its own credit.

  - id: change-of-control
    title: Change in our ownership
    clause: change_of_control
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Leases often treat a sale of shares as an assignment, which gives the landlord a say in our financing.
    comment: We can tell you of a change in our ownership, but can't make it depend on consent.

  - id: legal-fees
    title: Legal fees
    clause: legal_fees
    risk: low
    optional: true
    standard: {binds: them}
    guidance: Fees should go to whoever wins, not to the landlord alone.
    wording: In any dispute under this Agreement, the party that prevails may recover its reasonable legal fees.
    comment: The same rule should apply to both sides.
