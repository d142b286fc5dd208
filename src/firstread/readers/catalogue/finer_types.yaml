# Narrower types, for rules and concerns. They are read like those of clause_types.yaml, but `extract` and the register
# don't list them, and a team's own type may take the same name.

super_cap:
  title: Higher cap for some claims
  description: Some claims, such as for a data breach, have a separate and higher cap.
uncapped_misconduct:
  title: No cap on misconduct
  description: Gross negligence or willful misconduct is outside the limits on liability.
uncapped_indemnity:
  title: No cap on indemnities
  description: A party's indemnities are outside the limits on liability.
uncapped_confidentiality:
  title: No cap on a breach of confidence
  description: A breach of confidentiality or of data protection is outside the limits on liability.
claim_deadline:
  title: Time limit on claims
  description: A party must bring any claim within a shortened time, or lose it.
sole_remedy:
  title: Sole remedy
  description: The only remedy for a failure is a stated one, such as credits, repair or a refund.
ip_indemnity:
  title: Indemnity for infringement
  description: A party must defend the other against claims that its product or content infringes intellectual property.
data_indemnity:
  title: Indemnity for a data breach
  description: A party must indemnify the other for a data breach, or a breach of confidence or of privacy law.
broad_indemnity:
  title: Indemnity for any use or breach
  description: A party must indemnify the other for any use of the service, or any breach of the contract.
guaranty:
  title: Guaranty
  description: A parent company or a person must guarantee a party's obligations.
suspension_notice:
  title: Notice before suspension
  description: A party must tell the other before it suspends the service, except in an emergency.
discontinuation:
  title: Changes to the service
  description: A party may change, reduce or discontinue the service or its features at will.
subcontracting:
  title: Subcontracting
  description: A party may subcontract its work without consent.
auto_renewal:
  title: Automatic renewal
  description: The term renews unless someone stops it.
termination_refund:
  title: Refund on termination
  description: Prepaid fees are refunded if the contract is ended for the supplier's breach.
no_refunds:
  title: No refunds
  description: What has been paid or committed is not refundable.
set_off:
  title: Set-off
  description: A party may withhold or set off sums that it owes.
no_benchmarking:
  title: No benchmarking
  description: A party may not benchmark the product or publish test results.
feedback:
  title: Feedback
  description: A party owns or may freely use the other's feedback.
content_license:
  title: Licence over data
  description: A party may use the other's data or content for its own purposes, beyond providing the service.
confidentiality_term:
  title: Length of the duty of confidence
  description: How long the duty of confidence lasts.
data_loss:
  title: Deletion without return
  description: A party may delete the other's data, with no duty to return it.
data_sharing:
  title: Sale or sharing of data
  description: A party may sell the other's data, or pass it to third parties for their own purposes.
subprocessor_objection:
  title: Objection to subprocessors
  description: A processor must give notice of a new subprocessor and the chance to object, or needs consent.
subprocessor_flow_down:
  title: Duties of subprocessors
  description: A processor must bind its subprocessors to the same duties, or stays liable for them.
instructions_only:
  title: Processing on instructions
  description: A processor handles personal data only on documented instructions.
staff_confidentiality:
  title: Confidentiality of staff
  description: Those who handle the data must be bound to keep it confidential.
data_subject_help:
  title: Help with data subjects' requests
  description: A processor must help to answer requests from data subjects.
compliance_help:
  title: Help with assessments and regulators
  description: A processor must help with impact assessments or with regulators.
arbitration:
  title: Compulsory arbitration
  description: Disputes must go to arbitration.
courts:
  title: Courts
  description: Disputes go to the courts of a named place.
class_waiver:
  title: Waiver of class actions
  description: A party gives up class actions.
jury_waiver:
  title: Waiver of a jury
  description: A party gives up trial by jury.
expense_limit:
  title: Limit on operating expenses
  description: The tenant's share of running costs has a yearly cap, or excludes capital costs and can be audited.
reasonable_consent:
  title: Consent not unreasonably withheld
  description: Consent to an assignment or a subletting may not be unreasonably withheld.
double_trigger:
  title: Double trigger
  description: Payment or vesting on a change of control also needs the employment to be ended.
whistleblowing:
  title: Freedom to report wrongdoing
  description: A person stays free to report wrongdoing to the authorities.
