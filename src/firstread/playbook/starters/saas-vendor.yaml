# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: SaaS, as the vendor
version: 2
description: A subscription to our hosted software. It adds data and uptime rules to those for selling services.
extends: msa-vendor
applies_to: [saas]
side: vendor
rules:
  - id: keep-our-ip
    risk: high
    standard: {absent: true}
    fallbacks:
    guidance: Every customer runs on the same code, so no part of it can belong to one of them.

  - id: uptime
    title: Uptime commitment
    clause: service_levels
    risk: medium
    optional: true
    standard: {at_most: 99.9%}
    fallbacks: [{at_most: 99.95%}]
    guidance: Promise no more than our own hosts promise us, and make credits the only remedy.
    comment: This is the level at which we run the service for all customers.

  - id: breach-notice
    title: Time to report a data breach
    clause: breach_notice
    risk: medium
    optional: true
    standard: {at_least: 72 hours}
    fallbacks: [{at_least: 48 hours}]
    guidance: The clock should start when we confirm an incident, not when it happens.
    comment: We need this long to confirm an incident and tell you something useful.

  - id: suspension
    title: Our right to suspend
    clause: suspension
    risk: low
    standard: {favours: us}
    guidance: It is our quickest remedy for misuse or unpaid fees, and less drastic than termination.
    wording: >-
      {us} may suspend the Services, after notice where that is practicable, for as long as undisputed Fees are more
      than thirty (30) days overdue or {them}'s use threatens the security of the Services.
    comment: We need this to protect the service for all customers.

  - id: no-escrow
    title: Source code escrow
    clause: source_code_escrow
    risk: medium
    standard: {absent: true}
    guidance: The code is little use without our infrastructure. Offer data export and transition help in its place.
    comment: Escrow doesn't suit a hosted service. You can export your data at any time.
