# What the readers look for, sentence by sentence. One that shares its name with a clause type is what a playbook's rule
# on that type means.
#
#   says     the statement. X is the party that it is about, and Y the other one
#   x        whether the statement burdens X (bound) or benefits X (favoured)
#   note     what counts, and what only looks like it
#   denied   what saying the opposite looks like, where that is not plain
#   figure   the figure that it carries
#   excludes a statement that can't hold beside it

# Liability
liability_cap:
  says: X's liability is limited to a maximum amount.
  x: favoured
  note: Not a waiver of indirect damages, and not a separate higher cap.
  denied: X's liability in general is said to be unlimited, or no cap applies to X.
  figure: every limb of the cap, such as "$100" and "fees paid in the twelve months"
super_cap:
  says: Some claims against X, such as for a data breach, have a separate and higher cap.
  x: favoured
  figure: the higher cap
no_liability:
  says: X is not liable for any damages at all, direct ones included.
  x: favoured
  note: For the contract or the service as a whole. Not one risk only, such as third-party links or lost passwords.
indirect_damages_waiver:
  says: X is not liable for indirect, consequential or special damages.
  x: favoured
  note: Also where X is not liable for any damages at all. Not a carve-out from the waiver.
uncapped_liability:
  says: Some of X's liability is outside the limits on liability.
  x: bound
  note: Named exceptions to a cap or waiver. Not a bare "except as the law does not allow", nor an indemnity alone.
uncapped_misconduct:
  says: X's gross negligence or willful misconduct is outside the limits on liability.
  x: bound
  note: Intent or recklessness counts. Fraud, death or injury alone does not.
uncapped_indemnity:
  says: X's indemnities are outside the limits on liability.
  x: bound
uncapped_confidentiality:
  says: X's breach of confidentiality or of data protection is outside the limits on liability.
  x: bound
claim_deadline:
  says: X must bring any claim within a shortened time, or lose it.
  x: bound
  figure: the time
sole_remedy:
  says: X's only remedy for a failure is a stated one, such as credits, repair, a refund or ceasing use.
  x: bound
liquidated_damages:
  says: X must pay a fixed sum for a breach, or a fee or the remaining fees for ending early.
  x: bound
  note: Not interest on late payment, service credits or severance.
  figure: the sum
insurance:
  says: X must carry insurance.
  x: bound
  note: Not an employee's benefits.
  figure: the amounts of cover
indemnity:
  says: X must indemnify or defend Y.
  x: bound
  note: The promise itself. Its procedure and ordinary exceptions are neither this nor its denial.
ip_indemnity:
  says: X must defend or indemnify Y against claims that X's product, work or content infringes intellectual property.
  x: bound
data_indemnity:
  says: X must indemnify Y for a data breach or a breach of confidentiality or of privacy law.
  x: bound
broad_indemnity:
  says: X must indemnify Y for any use of the service or any breach of the contract.
  x: bound
guaranty:
  says: A parent company or a person must guarantee X's obligations.
  x: bound

# Performance
warranties:
  says: X warrants the quality or performance of its product, service or work.
  x: bound
  note: >-
    Conformity to documentation, no defects, or reasonable skill and care, even without the word "warrants". Not authority
    to sign, obeying the law, or a user's promises about their content or account.
  denied: X gives no warranty at all. A disclaimer "except as stated" is not a denial.
  figure: the warranty period
warranty_disclaimer:
  says: X disclaims implied warranties, or provides something as is.
  x: favoured
service_levels:
  says: X commits to a level of uptime or to response times.
  x: bound
  figure: the uptime percentage
suspension:
  says: X may suspend, block or restrict Y's service, account or deliveries.
  x: favoured
  note: Not force majeure, removing one item of content, or termination alone.
  figure: the notice
suspension_notice:
  says: X must tell Y before it suspends the service, except in an emergency.
  x: bound
  denied: X may suspend, other than in an emergency, and this passage promises no notice beforehand.
discontinuation:
  says: X may change, reduce or discontinue the service or its features at will.
  x: favoured
force_majeure:
  says: X is excused for events beyond its control.
  x: favoured
subcontracting:
  says: X may subcontract its work without Y's consent.
  x: favoured

# Term and exit
expiration_date:
  says: The first term lasts for a stated time, until a stated date, or indefinitely.
  note: The contract's own term.
  figure: the length or the end date
renewal_term:
  says: The term renews or can be extended.
  figure: the length of each renewal
auto_renewal:
  says: The term renews automatically unless someone stops it.
  denied: It does not renew, or only by agreement or by exercising an option.
renewal_notice:
  says: X must give notice or cancel to stop the contract from renewing.
  x: bound
  figure: how long before the renewal
termination_for_convenience:
  says: X may end the contract without cause before its term is over.
  x: favoured
  note: >-
    "At any time", "for any reason", "in its sole discretion", closing the account, or simply on notice. Not for breach or
    another stated cause, by mutual agreement, or a cancellation that only stops the next renewal.
  figure: the notice
termination_for_cause:
  says: X may end the contract for Y's breach.
  x: favoured
  note: Not for insolvency alone.
  figure: the time to cure, or else the notice
termination_refund:
  says: X refunds prepaid fees if Y terminates for X's breach.
  x: bound
  denied: No refund is due on any termination, or expressly on that one.
no_refunds:
  says: What X has paid or committed to pay is not refundable.
  x: bound
post_termination_services:
  says: X must give transition help or continue supplying after the contract ends.
  x: bound
  figure: for how long
change_of_control:
  says: A change in X's ownership needs Y's consent, or gives Y a right to terminate or to be paid.
  x: bound
  note: Includes a merger treated as an assignment that needs consent. Not a freedom to assign to a successor.
anti_assignment:
  says: X may not assign the contract without Y's consent.
  x: bound
  note: Even with exceptions for affiliates or a sale. Not a non-transferable licence or account alone.
  denied: X may assign freely, to anyone. An exception for affiliates or a successor is not a denial.
unilateral_changes:
  says: X may change the contract's terms without Y's agreement.
  x: favoured
  note: Not changes only to the product or to prices.
  denied: The terms change only by agreement of both.
  figure: the notice

# Money
payment_terms:
  says: X must pay invoices or fees within a stated time.
  x: bound
  note: Includes "on receipt". Not refunds, a time to dispute an invoice, or a grace period before suspension.
  figure: the time to pay
late_fees:
  says: X must pay interest or a charge on late payment.
  x: bound
  figure: the rate
price_increase:
  says: X may raise its prices or fees, during the term or on renewal.
  x: favoured
  note: Includes "may change its fees" and renewal at then-current prices.
  figure: the most by which they can rise
minimum_commitment:
  says: X must buy, sell or pay at least a minimum amount.
  x: bound
  note: Minimum royalties, purchases or spend. Not an ordinary fixed fee.
  figure: the minimum
most_favored_nation:
  says: X must give Y prices or terms at least as good as it gives others.
  x: bound
revenue_sharing:
  says: X pays Y a share of its revenue or profit, such as a royalty.
  x: bound
  figure: the share
volume_restriction:
  says: X pays extra, or is cut off, for use above a threshold.
  x: bound
set_off:
  says: X may withhold or set off sums that it owes Y.
  x: favoured
legal_fees:
  says: X must pay Y's legal costs of a dispute between them or of collection.
  x: bound
  note: Both, if the prevailing party recovers. Not fees listed in an indemnity.

# Restrictions
non_compete:
  says: X may not compete with Y or deal in competing products.
  x: bound
  note: Not a ban on using Y's product or information to build a rival.
  figure: how long it lasts after the contract
exclusivity:
  says: X must deal only with Y.
  x: bound
  note: X grants an exclusive licence, territory or appointment, or buys all it needs from Y. Not an exclusive remedy or court.
  denied: X is expressly free to deal with others. The bare word "non-exclusive" in a licence gets no label.
  figure: how long it lasts
no_solicit_customers:
  says: X may not solicit Y's customers.
  x: bound
  figure: how long it lasts
no_solicit_employees:
  says: X may not solicit or hire Y's employees.
  x: bound
  figure: how long it lasts
non_disparagement:
  says: X may not disparage Y.
  x: bound
first_refusal:
  says: X has a right of first refusal, first offer or first negotiation.
  x: favoured
audit_rights:
  says: X must let Y audit or inspect X's records, systems or premises.
  x: bound
  note: X is the one audited. Not Y monitoring the use of its own service, or inspecting goods on delivery.
  figure: the notice
publicity:
  says: X may use Y's name or logo in marketing without asking.
  x: favoured
  note: Even with an opt-out. Not a licence to use marks only in order to perform the contract.
  denied: X needs Y's consent for that.
no_benchmarking:
  says: X may not benchmark the product or publish test results.
  x: bound
covenant_not_to_sue:
  says: X may not challenge Y's intellectual property, or releases its claims against Y.
  x: bound

# Intellectual property
ip_assignment:
  says: X assigns intellectual property to Y, or what X creates belongs to Y.
  x: bound
  note: Not a licence, a party keeping what is its own, or feedback alone.
feedback:
  says: Y owns or may freely use X's feedback and suggestions.
  x: bound
joint_ip:
  says: The parties own some intellectual property together.
license_grant:
  says: X grants Y a licence or a right to use something.
  x: bound
perpetual_license:
  says: X grants Y a licence that is perpetual or irrevocable.
  x: bound
  note: Not for feedback alone.
content_license:
  says: X may use Y's data or content for X's own purposes, beyond providing the service.
  x: favoured
  note: Improving products, analytics, marketing, selling, or any purpose.
  denied: X may use it only to provide the service.
ai_training:
  says: X may use Y's data or content to train machine-learning models.
  x: favoured
  note: Even with an opt-out. Not a general right to improve the service.
  denied: X will not, or only if Y opts in. Not a ban on a user training rival models on the service or its output.
source_code_escrow:
  says: X must deposit source code in escrow.
  x: bound

# Confidentiality and data
confidentiality:
  says: X must keep Y's information confidential.
  x: bound
  note: The duty itself. Not its definitions or exceptions, keeping a password secret, or a link to a privacy policy.
confidentiality_term:
  says: The duty of confidence lasts for a stated time, or indefinitely.
  figure: how long
residuals:
  says: X may use confidential information that its people remember unaided.
  x: favoured
data_protection:
  says: X must protect Y's data or personal data with security measures.
  x: bound
breach_notice:
  says: X must tell Y of a security incident or a personal data breach.
  x: bound
  note: Not a user's duty to report misuse of their own account or password.
  figure: the deadline
data_deletion:
  says: X must return, let Y export, or delete Y's data when the contract ends.
  x: bound
  note: >-
    Customer or personal data that X holds for Y. Not a mere right to delete, returning software or confidential papers,
    or a user's duty to delete the provider's materials.
  figure: the time
data_loss:
  says: X may delete Y's data or content, with no duty to return it.
  x: favoured
data_sharing:
  says: X may sell Y's data or pass it to third parties for their own purposes.
  x: favoured
subprocessors:
  says: X may use subprocessors of personal data on stated terms.
  x: bound
  figure: the notice of a new one
subprocessor_objection:
  says: X must tell Y of a new subprocessor and let Y object, or needs Y's consent.
  x: bound
subprocessor_flow_down:
  says: X must bind its subprocessors to the same duties, or stays liable for them.
  x: bound
data_transfers:
  says: X may send personal data abroad only under a legal safeguard, such as standard contractual clauses.
  x: bound
  denied: X may send it anywhere, with no safeguard named.
instructions_only:
  says: X processes personal data only on Y's documented instructions.
  x: bound
staff_confidentiality:
  says: X must ensure that its staff who handle Y's data are bound to confidentiality.
  x: bound
data_subject_help:
  says: X must help Y to answer requests from data subjects.
  x: bound
compliance_help:
  says: X must help Y with impact assessments or with regulators.
  x: bound

# Disputes
governing_law:
  says: The law of a named place governs the contract.
  figure: the place
courts:
  says: Disputes go to the courts of a named place.
  excludes: arbitration
  note: Not where the courts only hear what is excepted from a compulsory arbitration.
  figure: the place
arbitration:
  says: Disputes must go to arbitration.
  excludes: courts
  note: Not optional arbitration or mediation, and not the rules of its procedure.
  figure: the seat
class_waiver:
  says: X waives class actions.
  x: bound
jury_waiver:
  says: X waives trial by jury.
  x: bound

# Leases
rent:
  says: The tenant pays a stated rent.
  figure: the rent
rent_increase:
  says: The rent rises or is reviewed during the lease.
  figure: the percentage
security_deposit:
  says: The tenant gives a security deposit.
  figure: the sum, or the months of rent
operating_expenses:
  says: The tenant pays a share of the building's running costs or taxes.
expense_limit:
  says: The tenant's share of running costs has a yearly cap, or excludes capital costs and can be audited.
permitted_use:
  says: The premises may be used for a stated purpose.
repairs:
  says: X must repair and maintain the premises or the building.
  x: bound
subletting:
  says: The lease says whether the tenant may sublet or assign.
reasonable_consent:
  says: X may not unreasonably withhold its consent to an assignment or a subletting.
  x: bound
holdover:
  says: A tenant who stays after the lease ends pays a stated rent.
  figure: the percentage or multiple of the rent

# Employment
salary:
  says: The employee is paid a base salary.
  figure: the salary
bonus:
  says: The employee can earn a bonus or commission.
  figure: the sum or percentage
equity:
  says: The employee is granted shares, options or units.
benefits:
  says: The employee has benefits or paid leave.
severance:
  says: The employee is paid severance when the employment is ended.
  note: Not pay that had already accrued.
  denied: No severance is ever due. None on a dismissal for cause or a resignation gets no label.
  figure: the months or multiple of salary
at_will:
  says: The employment is at will, or the employer may end it at any time without cause.
  figure: the notice
probation:
  says: The employment starts with a trial period.
  figure: its length
double_trigger:
  says: Payment or vesting on a change of control also needs the employment to be ended.
  denied: The change of control alone is enough.
whistleblowing:
  says: The employee stays free to report wrongdoing to the authorities.

# How a passage stands to the rest
special_case:
  says: This applies only to a free tier, a trial or beta, consumers, or customers in one region.
  note: Only on a passage that has another label too.
undoes:
  says: This cancels or empties the provision just before it, or the one that it cites.
  note: >-
    "The foregoing does not bind Vendor", "Customer shall reimburse everything so paid", "Section 9 is deleted". Not an
    ordinary exception or condition, which leaves the provision standing.
open_figure:
  says: The figure or place here, or in the sentence before, is not the real limit.
  note: >-
    "3% or CPI, whichever is greater", "Vendor may shorten this period at will". Not customary wording, such as "or the
    highest lawful rate, if lower".
data_terms_elsewhere:
  says: The handling of personal data is left to a separate data processing agreement.
  note: Not a privacy policy.
service_levels_elsewhere:
  says: Service levels are left to a separate document.
terms_elsewhere:
  says: The general legal terms are in another document, which this one amends or is placed under.
  note: As in an order form, cover page, amendment or addendum. Not policies that a full agreement incorporates.

# What a lawyer may raise with no rule
data_loss_disclaimer:
  says: X is not liable for the loss of Y's data, or for a security breach.
  x: favoured
  note: Not "loss of data" as one item in a list of indirect damages, nor a bare statement that nothing is perfectly secure.
indemnity_limits:
  says: X's duty to indemnify is cut down by a cap of its own, to one country's rights, or by a short deadline or Y's default.
  x: favoured
  note: Not the customary exceptions for modifications and combinations, nor a duty to give prompt notice.
infringement_exit:
  says: X may end Y's licence or service if X's product is claimed to infringe.
  x: favoured
answers_for_others:
  says: X is liable for what others do under its account, or for breaches by its users, affiliates or representatives.
  x: bound
  note: Not a processor's liability for its subprocessors, nor a supplier's for its subcontractors.
no_support:
  says: X has no duty to support, maintain or update its product, or may stop doing so.
  x: favoured
  note: Not a routine exclusion from support, such as for modified or old versions.
no_cure:
  says: X may end the contract at once for any breach by Y, or a suspected one, with no chance to put it right.
  x: favoured
  note: Not where the breach must be of a few named, serious kinds, and not the dismissal of an employee.
use_ends:
  says: X must stop using the product as soon as the contract ends.
  x: bound
  note: Not the use of trademarks or of confidential information.
billing_deadline:
  says: X must dispute an invoice, charge or statement within a stated time, or lose the right.
  x: bound
tax_gross_up:
  says: X must pay extra so that Y receives the full amount after tax.
  x: bound
  note: Withholding tax, or an employee's excise tax. Not a duty to pay sales tax or VAT.
forfeiture:
  says: X's prepaid credits, balance or earnings expire, or may be forfeited or withheld.
  x: bound
  note: Not a bare statement that fees are not refundable, and not an employee's unvested awards.
extra_charges:
  says: X may decide to charge Y more than was agreed, such as by an upgrade, a surcharge or fees at X's own rates.
  x: favoured
  note: Not a general price rise, taxes, interest, or a stated price for extra use.
pays_regardless:
  says: X must go on paying while the service is suspended, or after the contract has ended.
  x: bound
  note: Not fees that had already accrued, and not severance.
personal_use_only:
  says: X may use the service only for personal or non-commercial purposes.
  x: bound
  note: Not a limit to internal business use, nor a ban on reselling.
site_limit:
  says: X's licence is confined to a named site, machine, product or field.
  x: bound
  note: Not a sales territory, a number of users, or internal use.
owns_output:
  says: X owns the results, or the data derived from Y's use or Y's materials.
  x: favoured
  note: Output, reports, usage data or aggregated data. Not X's own product, and not feedback.
system_access:
  says: X may enter Y's systems or account, or read Y's private content.
  x: favoured
  note: Not an audit of books, moderating what is public, or access that Y grants for support.
data_retention:
  says: X may keep Y's data after the contract ends.
  x: favoured
  note: Not where only the law requires it, or for a short stated time, or in routine backups.
outside_terms:
  says: X is bound by a third party's terms, or by policies that Y may change.
  x: bound
  note: Not a link to a privacy policy, nor a warning that linked sites have terms of their own.
assistance_fees:
  says: X may charge Y for help with data protection duties, or for X's time in an audit.
  x: favoured
audit_limits:
  says: X may answer Y's audit with its own reports, and allows an inspection only as a last resort or by agreement.
  x: favoured
standstill:
  says: X may not buy Y's shares, or make a bid for Y.
  x: bound
non_circumvention:
  says: X may not contact or deal with Y's customers, suppliers, lenders or other contacts, except through Y.
  x: bound
good_reason:
  says: The employee may resign for good reason and be paid as if dismissed.
  note: The right, or the definition of good reason.
narrow_cause:
  says: Dismissal for cause needs willful misconduct, a chance to cure, a hearing or a special vote.
vesting_acceleration:
  says: The employee's unvested awards vest early on a dismissal or a change of control.
  note: Not on death or disability alone.
no_mitigation:
  says: The employee's severance is not reduced by pay from a new job.
severance_release:
  says: Severance is due only if the employee signs a release.

# What goes with another provision
change_mechanics:
  says: Changed terms take effect on posting, on notice or by continued use.
  note: >-
    Any sentence that only works a one-sided right to change the terms: how changes are announced, when they bind, that
    the other side should check for them, or must stop using the service if it disagrees. Not changes to prices alone.

# Duties with a date
periodic_report:
  says: X must give Y a report, statement or forecast at a stated time or interval.
  x: bound
  note: Not an invoice, or a notice that follows an event.
periodic_certificate:
  says: X must give Y a certificate or other proof, such as of insurance or compliance, at a stated time or interval.
  x: bound
  note: Not one that is due only on request, or on termination.
price_review:
  says: The prices or the rent are reviewed or adjusted at a stated time or interval.
  note: Not a right to change prices at any time, and not a salary review.
