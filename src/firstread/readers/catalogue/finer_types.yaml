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
data_loss_disclaimer:
  title: No liability for data
  description: A party is not liable for the loss of the other's data, or for a security breach.
indemnity_limits:
  title: Limits on an indemnity
  description: A duty to indemnify is cut down by a cap of its own, a territory or a short deadline.
infringement_exit:
  title: Exit on infringement
  description: A supplier may end the licence or service if its product is claimed to infringe.
answers_for_others:
  title: Liability for others
  description: A party is liable for what its users, affiliates or representatives do.
no_support:
  title: No support
  description: A supplier has no duty to support or update its product, or may stop doing so.
no_cure:
  title: Termination with no cure
  description: A party may end the contract at once for any breach, with no chance to put it right.
use_ends:
  title: Use ends at once
  description: A party must stop using the product as soon as the contract ends.
billing_deadline:
  title: Deadline to dispute charges
  description: A charge must be disputed within a stated time, or stands.
tax_gross_up:
  title: Tax gross-up
  description: A party must pay extra so that the other receives the full amount after tax.
forfeiture:
  title: Forfeiture of credits
  description: Prepaid credits, balances or earnings expire, or may be forfeited.
extra_charges:
  title: Extra charges
  description: A party may decide to charge more than was agreed.
pays_regardless:
  title: Payment without service
  description: A party must go on paying during a suspension, or after the contract has ended.
personal_use_only:
  title: Personal use only
  description: The service may be used only for personal or non-commercial purposes.
site_limit:
  title: Licence for one site or field
  description: A licence is confined to a named site, machine, product or field.
owns_output:
  title: Ownership of results
  description: A party owns the results, or the data derived from the other's use.
system_access:
  title: Access to systems
  description: A party may enter the other's systems or account, or read its private content.
data_retention:
  title: Keeping data
  description: A party may keep the other's data after the contract ends.
outside_terms:
  title: Outside terms
  description: A party is bound by a third party's terms, or by policies that the other may change.
assistance_fees:
  title: Charges for assistance
  description: A processor may charge for help with data protection, or for its time in an audit.
audit_limits:
  title: Limits on audits
  description: An audit may be answered with reports, and an inspection is a last resort.
standstill:
  title: Standstill
  description: A party may not buy the other's shares, or make a bid for it.
non_circumvention:
  title: No contact
  description: A party may not contact or deal with the other's customers, suppliers or lenders.
good_reason:
  title: Resignation for good reason
  description: The employee may resign for good reason and be paid as if dismissed.
narrow_cause:
  title: Narrow cause
  description: Dismissal for cause needs willful misconduct, a chance to cure or a hearing.
vesting_acceleration:
  title: Accelerated vesting
  description: Unvested awards vest early on a dismissal or a change of control.
no_mitigation:
  title: No mitigation
  description: Severance is not reduced by pay from a new job.
severance_release:
  title: Release for severance
  description: Severance is due only if the employee signs a release.
change_mechanics:
  title: How changes take effect
  description: Changed terms take effect on posting, on notice or by continued use.
periodic_report:
  title: Regular reports
  description: A party must give a report, statement or forecast at a stated time or interval.
periodic_certificate:
  title: Regular certificates
  description: A party must give a certificate or other proof at a stated time or interval.
price_review:
  title: Price review
  description: Prices or rent are reviewed or adjusted at a stated time or interval.
