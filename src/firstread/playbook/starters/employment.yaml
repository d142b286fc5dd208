# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Employment, as the employer
version: 2
description: An employment agreement or offer letter. Written for the United States; employment law is very local.
applies_to: [employment]
side: employer
rules:
  - id: salary
    title: Pay
    clause: salary
    risk: medium
    optional: true
    standard: {present: true}
    guidance: Check it against the approved offer. Only a side agreement, on inventions or covenants, should lack it.

  - id: at-will
    title: Employment at will
    clause: at_will
    risk: medium
    standard: {present: true}
    guidance: Remove this rule outside the United States. With a fixed term, check what an early end costs.
    wording: >-
      The employment is at will. Either party may end it at any time, with or without cause, subject to any payment
      that this Agreement requires.

  - id: severance
    title: Severance
    clause: severance
    risk: medium
    optional: true
    standard: {at_most: 6 months}
    fallbacks: [{at_most: 12 months}]
    guidance: Make it depend on a signed release. More than a year is a matter for the board.
    comment: Our policy for the role allows a shorter period.

  - id: release
    title: Release before severance
    clause: severance_release
    risk: medium
    when: {contract: {clause: severance}}
    standard: {present: true}
    guidance: Without one we pay the severance and can still be sued.
    wording: Any severance is payable only if {them} signs a general release of claims against {us}, and it is not revoked.
    comment: This is in line with our policy for all severance.

  - id: change-of-control
    title: Payout on a change of control
    clause: change_of_control
    risk: medium
    standard: {absent: true}
    fallbacks:
      - {clause: double_trigger}
    guidance: A buyer will take a single-trigger payout off the price.

  - id: inventions
    title: Ownership of their work
    clause: ip_assignment
    risk: medium
    standard: {binds: them}
    guidance: Use words of present assignment. Several states protect inventions made on the employee's own time.
    wording: >-
      {them} hereby assigns to {us} all rights in inventions and works made in the course of the employment, except
      those that the law does not allow an employer to claim.
    heading: Inventions

  - id: confidentiality
    title: Confidentiality
    clause: confidentiality
    risk: high
    standard: {binds: them}
    guidance: It must leave them free to report wrongdoing to the authorities and to discuss their pay.
    wording: >-
      During and after the employment, {them} will keep {us}'s Confidential Information in confidence and use it only
      for {us}'s benefit. Nothing in this Agreement prevents a report to a government agency.

  - id: whistleblowing
    title: Freedom to report wrongdoing
    clause: whistleblowing
    risk: medium
    when: {contract: {clause: confidentiality, binds: them}}
    standard: {present: true}
    guidance: >-
      The SEC fines employers whose terms could deter a report (Rule 21F-17), and the Defend Trade Secrets Act withholds
      some damages from one who gave no notice of its immunity.
    wording: >-
      Nothing in this Agreement prevents {them} from reporting a possible violation of law to a government agency, or
      from taking part in its investigation, without notice to {us}.
    comment: The duty of confidence must leave room for reports that the law protects.

  - id: non-compete
    title: Length of the non-compete
    clause: non_compete
    risk: medium
    optional: true
    standard: {at_most: 12 months}
    fallbacks: [{at_most: 18 months}]
    guidance: Some states, California among them, void these, and a court may refuse an overlong one outright.
    comment: A shorter period is more likely to be enforced.

  - id: no-solicit-staff
    title: Length of the ban on soliciting staff
    clause: no_solicit_employees
    risk: low
    optional: true
    standard: {at_most: 12 months}
    fallbacks: [{at_most: 24 months}]
    guidance: Limit it to active solicitation of people with whom they worked.
    comment: A shorter period is more likely to be enforced.

  - id: no-solicit-customers
    title: Length of the ban on soliciting customers
    clause: no_solicit_customers
    risk: low
    optional: true
    standard: {at_most: 12 months}
    fallbacks: [{at_most: 24 months}]
    guidance: Limit it to customers with whom they dealt.
    comment: A shorter period is more likely to be enforced.

  - id: renewal-term
    title: Length of each renewal
    clause: renewal_term
    risk: medium
    optional: true
    standard: {at_most: 12 months}
    guidance: Each renewal can be that much more pay that is owed on a dismissal.

  - id: probation
    title: Length of probation
    clause: probation
    risk: low
    optional: true
    standard: {at_most: 6 months}
    guidance: Many countries limit it. Say that passing it doesn't change how the employment can be ended.

  - id: no-fee-shifting
    title: Legal fees
    clause: legal_fees
    risk: low
    optional: true
    standard: {binds: them}
    guidance: A promise to pay their lawyers, win or lose, invites disputes. Fees for whoever prevails are acceptable.
    comment: We propose that whoever prevails recovers its fees, or else that each side bears its own.

  - id: governing-law
    title: Governing law
    clause: governing_law
    risk: low
    standard: {present: true}
    guidance: Choose the place where they work. Its protections will usually apply anyway.
