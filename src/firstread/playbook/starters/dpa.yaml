# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Data processing, as the customer
version: 2
description: A data processing agreement under which a vendor handles personal data for us.
applies_to: [dpa]
side: customer
rules:
  - id: security
    title: Security measures
    clause: data_protection
    risk: high
    standard: {binds: them}
    guidance: Have the security team read the measures themselves, which are usually in an annex.
    wording: >-
      {them} will protect Personal Data with technical and organizational measures appropriate to the risk, and will
      not weaken them while this Agreement is in force.
    comment: The law requires us to have this in writing.

  - id: instructions
    title: Processing on our instructions
    clause: instructions_only
    risk: high
    standard: {binds: them}
    guidance: A processor that uses the data for its own ends is a controller, and we would need a basis for sharing it.
    wording: "{them} will process Personal Data only on {us}'s documented instructions."
    heading: Instructions
    comment: The law requires us to have this in writing.

  - id: breach-notice
    title: Notice of a data breach
    clause: breach_notice
    risk: medium
    standard: {at_most: 48 hours}
    fallbacks: [{at_most: 72 hours}]
    guidance: Under the GDPR we have 72 hours from learning of a breach to tell the regulator.
    wording: >-
      {them} will notify {us} without undue delay, and in any case within {limit}, after becoming aware of a breach
      affecting Personal Data.
    comment: We have legal deadlines of our own to meet after an incident.

  - id: subprocessors
    title: Our say on subprocessors
    clause: subprocessor_objection
    risk: medium
    standard: {binds: them}
    guidance: Article 28(2) of the GDPR requires our consent, or notice and the chance to object.
    wording: "{them} will give {us} thirty (30) days' notice of any new subprocessor, and the chance to object."
    comment: We need to know who holds our data.

  - id: subprocessor-duties
    title: Duties passed to subprocessors
    clause: subprocessor_flow_down
    risk: medium
    standard: {binds: them}
    guidance: Article 28(4) requires the same duties down the chain, and leaves the processor liable for it.
    wording: "{them} will bind each subprocessor in writing to the same duties, and will remain liable for its performance."
    comment: The law requires us to have this in writing.

  - id: data-subjects
    title: Help with data subjects' requests
    clause: data_subject_help
    risk: medium
    standard: {binds: them}
    guidance: Article 28(3)(e) requires it. We have one month to answer a request.
    wording: "{them} will assist {us} in responding to requests from data subjects to exercise their rights."
    comment: The law requires us to have this in writing.

  - id: assistance
    title: Help with assessments and regulators
    clause: compliance_help
    risk: medium
    standard: {binds: them}
    guidance: Article 28(3)(f) requires it.
    wording: >-
      {them} will assist {us} with data protection impact assessments, and with consultations with supervisory
      authorities.
    comment: The law requires us to have this in writing.

  - id: transfers
    title: Transfers abroad
    clause: data_transfers
    risk: medium
    standard: {binds: them}
    guidance: Check that the mechanism fits each country from which we export data.
    wording: >-
      {them} will transfer Personal Data to another country only under a safeguard that data protection law
      recognizes, such as standard contractual clauses. This allows no transfer that is otherwise ruled out.
    comment: We may export personal data only under a recognized safeguard.

  - id: deletion
    title: Return or deletion of data
    clause: data_deletion
    risk: medium
    standard: {binds: them}
    guidance: Ask how long backups are kept.
    wording: >-
      When this Agreement ends, {them} will return or delete all Personal Data, as {us} chooses, unless the law
      requires it to be kept.
    comment: The law requires us to have this in writing.

  - id: audit
    title: Our right to audit
    clause: audit_rights
    risk: medium
    standard: {binds: them}
    guidance: Independent reports will do for routine checks, if we can still inspect after a breach.
    wording: >-
      {them} will give {us} the information needed to show compliance with this Agreement, and will allow {us} to audit
      that compliance on reasonable notice.
    comment: The law requires us to be able to verify compliance.

  - id: confidentiality
    title: Confidentiality of their staff
    clause: staff_confidentiality
    risk: medium
    standard: {binds: them}
    guidance: The duty has to reach the people who handle the data, not only the company.
    wording: "{them} will ensure that everyone whom it allows to process Personal Data is bound to keep it confidential."
    comment: The law requires us to have this in writing.

  - id: no-ai-training
    title: AI training on the data
    clause: ai_training
    risk: high
    standard: {absent: true}
    guidance: It is a purpose of their own, which our privacy notices are unlikely to cover.
    wording: "{them} will not use Personal Data to train or improve any machine-learning model."
    comment: We have no legal basis for allowing this use.

  - id: no-one-sided-changes
    title: One-sided changes to the terms
    clause: unilateral_changes
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Updates to security measures that don't weaken them are fine.
    wording: This Agreement may be changed only by a written amendment that both parties have signed.
    comment: Changes to the terms should be agreed by both sides.

  - id: cap
    title: Size of their liability cap
    clause: liability_cap
    risk: high
    optional: true
    favours: them
    standard: {at_least: [3x annual fees, $1m]}
    fallbacks: [{at_least: [2x annual fees, "$500,000"]}]
    guidance: The cost of a breach follows the number of records, not the fees. The cap is often in the main agreement.
    comment: The cap should be in proportion to the cost of a data breach.

  - id: governing-law
    title: Governing law
    clause: governing_law
    risk: low
    optional: true
    standard: {one_of: [Ireland, England and Wales, Delaware, New York]}
    fallbacks: [{one_of: [Germany, France, Netherlands, United Kingdom, United States]}]
    guidance: It usually follows the main agreement. The EU's standard contractual clauses generally need a member state's law.
    wording: This Agreement is governed by the laws of {place}.
