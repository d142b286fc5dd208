# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: General commercial
version: 2
description: What to check in any commercial contract, whichever side we are on.
rules:
  - id: liability-cap
    title: Cap on our liability
    clause: liability_cap
    risk: medium
    standard: {favours: us}
    guidance: Without a cap, one bad contract can cost more than every good one earns. Size it to the fees at stake.
    wording: >-
      In no event will {us}'s total liability to {them} under this Agreement exceed the amounts paid or payable
      in the twelve (12) months before the claim arose.
    comment: We need to know our greatest exposure.

  - id: indirect-damages
    title: Waiver of indirect damages
    clause: indirect_damages_waiver
    risk: medium
    standard: {favours: us}
    guidance: Lost profits can dwarf the contract's value. A waiver that protects both sides is rarely resisted.
    wording: "{us} will not be liable under this Agreement for any indirect, special, incidental or consequential damages."
    comment: We should answer for direct loss only.

  - id: termination-for-cause
    title: Exit for breach
    clause: termination_for_cause
    risk: medium
    standard: {favours: us}
    fallbacks: [{clause: termination_for_convenience, favours: us}]
    guidance: Without this we depend on the general law, which allows an exit only for the gravest breaches.
    wording: >-
      In addition to any other right to terminate, {us} may terminate this Agreement by written notice if a material
      breach by {them} is not cured within thirty (30) days after written notice of it.
    comment: We need a way out if a serious breach is not put right.

  - id: termination-for-convenience
    title: Termination for convenience
    clause: termination_for_convenience
    risk: medium
    optional: true
    standard: {favours: us}
    guidance: If they can walk away and we can't, we carry the commitment alone. Ask for the same right, or strike theirs.
    wording: >-
      In addition to any other right to terminate, {us} may terminate this Agreement for any reason on sixty (60) days'
      written notice.
    comment: We need to be able to leave early if our needs change.

  - id: their-exit
    title: Their right to leave
    clause: termination_for_convenience
    risk: medium
    favours: them
    standard: {absent: true}
    fallbacks: [{at_least: 90 days}, {mutual: true, at_least: 30 days}]
    guidance: Work out how long it would take to replace them, and concede no shorter notice than that.
    wording: >-
      {them} may terminate this Agreement only for a material breach by {us} that is not cured within thirty (30) days
      after written notice.
    comment: We will rely on this contract, and need it to run its term.

  - id: our-indemnity
    title: Scope of our indemnity
    clause: broad_indemnity
    risk: high
    binds: us
    standard: {absent: true}
    guidance: An indemnity for any use or any breach makes us their insurer. Keep it to third-party claims that we cause.
    wording: >-
      {us} will defend and indemnify {them} against a third-party claim only to the extent that it alleges that
      materials supplied by {us} infringe that third party's intellectual property rights.
    comment: We can stand behind what we supply, but not behind every claim that touches this contract.

  - id: no-minimums
    title: Minimum purchases by us
    clause: minimum_commitment
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Accept one only if the business confirms the volume, and a shortfall can be carried forward.
    comment: We would rather pay for what we use.

  - id: no-guaranty
    title: Guaranty of our obligations
    clause: guaranty
    risk: high
    binds: us
    standard: {absent: true}
    guidance: It needs the guarantor's own approval. Offer a deposit or shorter payment terms in its place.
    comment: The contracting company stands on its own credit.

  - id: renewal-term
    title: Length of each renewal
    clause: renewal_term
    risk: medium
    optional: true
    standard: {at_most: 12 months}
    fallbacks: [{at_most: 24 months}]
    guidance: A missed notice date should cost a year at most. Concede more only for a price that is fixed throughout.
    comment: We review our commitments every year.

  - id: renewal-notice
    title: Notice to stop renewal
    clause: renewal_notice
    risk: medium
    optional: true
    standard: {at_most: 60 days}
    fallbacks: [{at_most: 90 days}]
    guidance: The longer the notice, the easier it is to miss. Put the last day for notice in the calendar.
    comment: We can't decide on a renewal that far ahead.
    examples:
      - text: >-
          This Agreement renews automatically for successive one-year terms unless either party gives written notice
          of non-renewal at least one hundred eighty (180) days before the end of the current term.
        verdict: violates

  - id: no-non-compete
    title: Non-compete on us
    clause: non_compete
    risk: high
    binds: us
    standard: {absent: true}
    guidance: It can block products and acquisitions that nobody has thought of yet. Any exception needs the business's consent.
    comment: We can't agree to limits on our lines of business.

  - id: no-exclusivity
    title: Exclusivity on us
    clause: exclusivity
    risk: high
    binds: us
    standard: {absent: true}
    guidance: If the business wants to give it, limit it by product, territory and time, and tie it to performance.
    comment: We need to stay free to work with others.

  - id: no-most-favored-nation
    title: Most-favored-customer promise by us
    clause: most_favored_nation
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: It has to be checked against every later deal, and is usually broken by accident.
    comment: We price each deal on its own terms.

  - id: keep-our-ip
    title: Assignment of our intellectual property
    clause: ip_assignment
    risk: high
    binds: us
    standard: {absent: true}
    guidance: Offer a licence in its place. An assignment of feedback alone can usually be accepted.
    comment: We can license what you need, but we keep ownership of what we create.

  - id: change-of-control
    title: Change in our ownership
    clause: change_of_control
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: It gives them a veto or an exit when we raise money or are sold. Offer notice after the event.
    comment: We can tell you of a change in our ownership, but can't make it depend on consent.

  - id: assignment
    title: Assignment of the contract
    clause: anti_assignment
    risk: low
    optional: true
    standard: {binds: them}
    guidance: If we need their consent, they should need ours. Ask too for an exception for a sale of the business.
    wording: >-
      {them} may not assign this Agreement without {us}'s prior written consent, except to a successor to all or
      substantially all of its business.
    comment: We chose to deal with you, and need a say before anyone else takes your place.

  - id: no-one-sided-changes
    title: One-sided changes to the terms
    clause: unilateral_changes
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: It undoes whatever else is negotiated. At the least, a change should apply only from the next renewal.
    wording: This Agreement may be changed only by a written amendment that both parties have signed.
    comment: Changes to the terms should be agreed by both sides.

  - id: no-penalties
    title: Exit fee or fixed damages on us
    clause: liquidated_damages
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Accept a fee only if it covers real costs that they can't recover, and falls over time.
    comment: Damages should reflect actual loss.

  - id: confidentiality
    title: Confidentiality
    clause: confidentiality
    risk: medium
    standard: {binds: them}
    guidance: A separate NDA will do only if it covers performing the contract, and not just the talks.
    wording: >-
      {them} will keep {us}'s non-public information in confidence, use it only for the purposes of this Agreement, and
      share it only with people who need it and are bound by the same duties.
    comment: We will be sharing sensitive information.

  - id: no-arbitration
    title: Compulsory arbitration
    clause: arbitration
    risk: low
    standard: {absent: true}
    guidance: It has no appeal, and we pay the tribunal. It is worth accepting where a judgment would be hard to enforce.
    wording: >-
      A dispute will go to arbitration only if both parties agree to that in writing after it has arisen, and otherwise
      either party may bring it in a court of competent jurisdiction.
    comment: We would like to keep the courts open to both sides.

  - id: governing-law
    title: Governing law
    clause: governing_law
    risk: low
    standard: {one_of: [Delaware, New York, England and Wales]}
    fallbacks: [{one_of: [California, United States, United Kingdom, Ireland, Canada, Australia, Singapore]}]
    guidance: Put your own home first in the list. Under any law that we don't know, budget for local counsel.
    wording: This Agreement is governed by the laws of {place}.
    comment: We propose a neutral law that both sides know well.
    examples:
      - text: This Agreement shall be governed by and construed in accordance with the laws of the State of New York.
        verdict: meets
      - text: This Agreement shall be governed by and construed in accordance with the laws of Japan.
        verdict: violates
