# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
# An overlay: add it to another playbook with `extends: [saas-customer, india]`.
name: India overlay
version: 2
description: Three points that matter under Indian law. Each rule applies only when that law governs.
applies_to: []
clause_types:
  - name: stamp_duty
    title: Stamp duty
    description: Who has the contract stamped and pays the stamp duty.
    examples:
      - The stamp duty payable on this Agreement shall be borne by the Vendor.
      - This Agreement shall be duly stamped under the applicable Stamp Act before it is signed.
      - The parties shall share equally all stamp duty and registration charges.
      - This Agreement is executed on non-judicial stamp paper of the appropriate value.
rules:
  - id: india-post-term-non-compete
    title: Non-compete after the term
    clause: non_compete
    risk: medium
    when: {governing_law: India}
    standard: {absent: true}
    fallbacks:
      - says: The restriction applies only while the contract is in force.
    unacceptable: [{at_least: 1 day}]
    guidance: >-
      Section 27 of the Indian Contract Act, 1872 voids restraints of trade, and courts apply it to those that outlast
      the contract, unless goodwill is sold. Rely on confidentiality in its place.
    comment: A restraint that continues after the term is unlikely to be enforceable in India.

  - id: india-stamping
    title: Stamping
    clause: stamp_duty
    risk: medium
    when: {governing_law: India}
    standard: {present: true}
    guidance: >-
      A contract that is not duly stamped can't be put in evidence until the duty and a penalty are paid. The rate
      depends on the state.
    wording: The parties will have this Agreement duly stamped before it is signed, and will share the stamp duty equally.
    comment: The contract has to be stamped to be relied on in India.

  - id: india-seat
    title: Seat of arbitration
    clause: disputes
    risk: medium
    when: {governing_law: India}
    standard: {one_of: [India]}
    fallbacks: [{one_of: [Singapore, England and Wales]}]
    guidance: The seat decides which courts supervise the arbitration. Say "seat", since a "venue" alone invites argument.
    wording: >-
      Any dispute under this Agreement will be finally decided by a sole arbitrator under the Arbitration and
      Conciliation Act, 1996. The seat of the arbitration is New Delhi, India.
    heading: Arbitration
    comment: Naming the seat avoids a dispute about which courts have a say.
