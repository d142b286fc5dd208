# A starting point, not legal advice. Change it to fit your business and your jurisdiction.
name: Non-disclosure agreement
version: 2
description: For an NDA under which we both give and receive information.
applies_to: [nda]
rules:
  - id: mutual
    title: Protection for our information
    clause: confidentiality
    risk: medium
    standard: {binds: them}
    guidance: A one-way NDA will do only if we are sure to disclose nothing. Meetings seldom go that way.
    wording: >-
      {them} will keep in confidence any confidential information that {us} may disclose, on the same terms as this
      Agreement sets for {them}'s own.
    heading: Mutual Obligations
    comment: We expect to share confidential information too.

  - id: term
    title: Length of the duty
    clause: confidentiality_term
    risk: low
    optional: true
    standard: {at_most: 5 years}
    guidance: Ordinary business information is stale within a few years. Trade secrets can be protected for longer.
    wording: >-
      The duty of confidence ends {limit} after the information was disclosed, except for a trade secret, which is
      protected for as long as it remains one.
    comment: We need to know when our duties end.

  - id: limited-use
    title: Limit on use
    clause: nda_limited_use
    risk: high
    standard: {present: true}
    guidance: A duty not to disclose doesn't stop them using our information for themselves.
    wording: The Receiving Party will use Confidential Information only for the purpose for which it was disclosed.
    comment: Information should be used only for the purpose of our talks.

  - id: no-marking
    title: Marking requirement
    clause: nda_marking_required
    risk: medium
    standard: {absent: true}
    guidance: People forget to mark things, and nobody confirms a call in writing.
    wording: >-
      Information is protected, whether or not it is marked, if a reasonable person would understand it to be
      confidential.
    comment: Marking every disclosure is impractical for both sides.

  - id: not-only-technical
    title: Limit to technical information
    clause: nda_technical_only
    risk: medium
    standard: {absent: true}
    guidance: Our prices, plans and customer lists matter as much as our technology.
    wording: Confidential Information includes business and financial information as well as technical information.
    comment: We expect to share commercial information too.

  - id: no-residuals
    title: Residuals
    clause: residuals
    risk: high
    standard: {absent: true}
    guidance: It lets them use whatever their people remember, which is close to a free licence.
    comment: We can't share information on terms that allow its use from memory.

  - id: employees
    title: Sharing with staff
    clause: nda_share_with_employees
    risk: medium
    standard: {present: true}
    guidance: Avoid having to name each person, or to have each of them sign.
    wording: >-
      The Receiving Party may share Confidential Information with its employees who need to know it and are bound to
      keep it confidential.
    comment: Our team needs to see the information to evaluate it.

  - id: advisors
    title: Sharing with advisors
    clause: nda_share_with_advisors
    risk: low
    standard: {present: true}
    guidance: Add lenders and investors if the deal needs financing.
    wording: >-
      The Receiving Party may share Confidential Information with its professional advisors who need to know it and
      are bound to keep it confidential.
    comment: We may need to consult our lawyers and accountants.

  - id: independent-development
    title: Exception for independent development
    clause: nda_independent_development
    risk: medium
    standard: {present: true}
    guidance: Without it, anything similar that we build later invites a claim.
    wording: >-
      This Agreement does not restrict information that the Receiving Party develops independently, without using
      Confidential Information.
    comment: This is one of the usual exclusions.

  - id: third-party-source
    title: Exception for information from others
    clause: nda_third_party_source
    risk: medium
    standard: {present: true}
    guidance: We should not be bound for what someone else is free to tell us.
    wording: >-
      This Agreement does not restrict information that the Receiving Party lawfully receives from a third party who
      is free to disclose it.
    comment: This is one of the usual exclusions.

  - id: compelled-disclosure
    title: Notice before compelled disclosure
    clause: nda_compelled_disclosure_notice
    risk: medium
    standard: {present: true}
    guidance: It lets the recipient obey a court, and gives the discloser the chance to object first.
    wording: >-
      The Receiving Party may disclose Confidential Information so far as the law requires, after giving the
      Disclosing Party prompt notice where the law allows.
    comment: A recipient may be ordered to disclose.

  - id: return
    title: Return or destruction
    clause: nda_return_or_destroy
    risk: low
    standard:
      any: [{present: true}, {says: The recipient must return or destroy the confidential information.}]
    guidance: A duty that arises on request is enough, so long as someone remembers to ask.
    wording: >-
      When this Agreement ends, or earlier on request, the Receiving Party will return or destroy the Confidential
      Information, except for copies kept in routine backups or as the law requires, which stay confidential.
    comment: Information should not be kept once the talks are over.

  - id: no-licence
    title: Reservation of rights
    clause: nda_no_license
    risk: low
    standard: {present: true}
    guidance: It forestalls an argument that disclosure implied one.
    wording: Disclosure gives the Receiving Party no license or other right in Confidential Information.
    comment: Each side keeps what it owns.

  - id: no-non-compete
    title: Non-compete on us
    clause: non_compete
    risk: high
    binds: us
    standard: {absent: true}
    guidance: It has no place in an NDA. Strike it.
    comment: An NDA should cover confidentiality only.

  - id: no-non-solicit
    title: Ban on our hiring or soliciting
    clause: nda_no_solicit
    risk: medium
    binds: us
    standard: {absent: true}
    fallbacks: [{at_most: 12 months}]
    guidance: Usual only in talks on an acquisition. Then limit it to people whom we met, and except general advertising.
    comment: An NDA should cover confidentiality only.

  - id: no-ip-assignment
    title: Assignment of our intellectual property
    clause: ip_assignment
    risk: high
    binds: us
    standard: {absent: true}
    guidance: Ownership of joint work belongs in the contract that commissions it.
    comment: An NDA should cover confidentiality only.

  - id: no-penalties
    title: Fixed damages
    clause: liquidated_damages
    risk: medium
    binds: us
    standard: {absent: true}
    guidance: Damages and an injunction are remedy enough.
    comment: Damages should reflect actual loss.

  - id: governing-law
    title: Governing law
    clause: governing_law
    risk: low
    standard: {one_of: [Delaware, New York, England and Wales]}
    fallbacks: [{one_of: [California, United States, United Kingdom, Ireland, Canada, Australia, Singapore]}]
    guidance: Put your own home first in the list. It is seldom worth holding up an NDA for.
    wording: This Agreement is governed by the laws of {place}.
    comment: We propose a neutral law that both sides know well.
