# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: SaaS, as the customer
version: 2
description: A subscription to hosted software. It adds data and uptime rules to those for buying services.
extends: msa-customer
applies_to: [saas]
side: customer
remove: [own-deliverables, insurance, change-of-control]
rules:
  - id: renewal-notice
    standard: {at_most: 30 days}
    fallbacks: [{at_most: 60 days}]

  - id: refund
    optional: false

  - id: breach-notice
    title: Notice of a data breach
    clause: breach_notice
    risk: medium
    standard: {at_most: 72 hours}
    guidance: Our own deadlines to regulators and customers can be as short. "Promptly" is not a deadline.
    wording: >-
      {them} will notify {us} without undue delay, and in any case within {limit}, after becoming aware of
      unauthorized access to, or loss or disclosure of, Customer Data.
    comment: We have legal deadlines of our own to meet after an incident.

  - id: data-cap
    title: Their liability for a data breach
    clause: super_cap
    risk: medium
    when: {contract: {clause: liability_cap, favours: them}}
    standard:
      any: [{favours: them}, {clause: uncapped_confidentiality, binds: them}]
    guidance: The cost of a breach follows the number of records, not the fees. Size the higher cap to the data that they hold.
    wording: >-
      Where it is limited at all, {them}'s liability for a breach of data security or confidentiality is subject
      instead to a separate, higher cap of the greater of three (3) times the annual Fees and $1,000,000.
    comment: A data breach could cost us far more than the general cap allows.

  - id: data-licence
    title: Their licence over our data
    clause: content_license
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Statistics about usage that hold none of our content can be conceded.
    wording: "{them} may use Customer Data only to provide the Services to {us}, and only while this Agreement is in force."
    comment: Our data should be used only to serve us.

  - id: data-return
    title: Return of our data
    clause: data_deletion
    risk: medium
    standard: {binds: them}
    guidance: Check that we can export in a usable format before anything is deleted.
    wording: >-
      For thirty (30) days after this Agreement ends, {them} will let {us} export the Customer Data in a commonly used
      format, and will then delete it.
    comment: We need our data back when the subscription ends.

  - id: no-ai-training
    title: AI training on our data
    clause: ai_training
    risk: high
    standard: {absent: true}
    guidance: Data can't be taken back out of a model. Statistics about usage that hold none of our content are fine.
    wording: "{them} will not use Customer Data to train or improve any machine-learning model."
    comment: Our duties to our own customers don't let us agree to this.

  - id: uptime
    title: Uptime commitment
    clause: service_levels
    risk: low
    standard: {at_least: 99.9%}
    fallbacks: [{at_least: 99.5%}]
    guidance: 99.9% allows about 43 minutes of downtime a month, and 99.5% about three and a half hours.
    wording: >-
      {them} will make the Services available at least {limit} of the time in each calendar month, excluding
      maintenance announced in advance.
    comment: We will depend on the service every day.
