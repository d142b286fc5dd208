# The clause types that every review looks for. `look_alikes` says what is easily taken for the type, and is not it.

# The 41 types of CUAD
document_name:
  title: Title
  description: The name that the contract gives itself.
parties:
  title: Parties
  description: Who enters into the contract, with their defined names.
agreement_date:
  title: Agreement date
  description: The date on which the contract was made or signed.
  look_alikes: Not the date of an earlier agreement that this one mentions.
effective_date:
  title: Effective date
  description: The date on which the contract starts to apply.
expiration_date:
  title: Term and expiry
  description: How long the first term lasts, or the date or event that ends it. A perpetual term counts.
renewal_term:
  title: Renewal term
  description: The term renews or extends, automatically or at one party's option, and for how long.
  look_alikes: Not the first term, and not the renewal of an insurance policy or a registration.
renewal_notice:
  title: Notice to stop renewal
  description: How much notice a party must give to stop the contract from renewing.
  look_alikes: Not notice to terminate for breach or for convenience, nor a period to cure a breach.
governing_law:
  title: Governing law
  description: The state or country whose law governs the contract.
  look_alikes: Not a party's place of incorporation, a duty to obey the law, or a choice of courts alone.
most_favored_nation:
  title: Most favored nation
  description: A party is promised prices or terms at least as good as those given to others.
competition_exception:
  title: Exception to a competitive restriction
  description: A carve-out from a non-compete, an exclusivity or a ban on soliciting customers.
non_compete:
  title: Non-compete
  description: A party may not compete with the other, deal in competing products, or work in some field or territory.
  look_alikes: Not a ban on hiring staff, a duty of confidence, or a limit on how licensed material may be used.
exclusivity:
  title: Exclusivity
  description: >-
    A party commits to deal only with the other: an exclusive licence, territory or appointment, buying all its
    requirements from the other, or a ban on selling to or working with third parties.
  look_alikes: Not a non-exclusive licence, an exclusive remedy, exclusive jurisdiction, or exclusive ownership.
no_solicit_customers:
  title: No soliciting of customers
  description: A party may not solicit or contract with the other's customers or partners.
no_solicit_employees:
  title: No soliciting of employees
  description: A party may not solicit or hire the other's employees or contractors.
non_disparagement:
  title: Non-disparagement
  description: A party may not disparage the other or harm its reputation.
termination_for_convenience:
  title: Termination for convenience
  description: A party may end the contract without cause, just by giving notice.
  look_alikes: Not termination for breach or insolvency, by mutual agreement, or notice that only stops a renewal.
first_refusal:
  title: Right of first refusal
  description: A party has a right of first refusal, first offer or first negotiation.
change_of_control:
  title: Change of control
  description: >-
    A merger, a sale of shares or assets or another change in who controls a party lets the other terminate, or
    needs its consent or notice.
  look_alikes: Not a definition of "affiliate" or "control" alone, nor a plain freedom to assign to a successor.
anti_assignment:
  title: Restriction on assignment
  description: A party needs the other's consent, or must give notice, to assign or transfer the contract.
  look_alikes: Not an assignment of intellectual property, nor a statement that the contract binds successors.
revenue_sharing:
  title: Revenue or profit sharing
  description: A party pays the other a share of its revenue or profit, such as a royalty.
price_restrictions:
  title: Price restriction
  description: A limit on a party's freedom to raise or lower its prices.
minimum_commitment:
  title: Minimum commitment
  description: A party must buy, sell, order or pay at least some amount in a period.
volume_restriction:
  title: Volume restriction
  description: Use above a threshold is barred, needs consent or costs more.
ip_assignment:
  title: Assignment of intellectual property
  description: Intellectual property that one party creates becomes the other's, by assignment or as work made for hire.
  look_alikes: Not a licence, a party keeping what it already owns, or an assignment of the contract.
joint_ip:
  title: Joint intellectual property
  description: The parties own some intellectual property together.
license_grant:
  title: Licence grant
  description: One party grants the other a licence or a right to use something.
  look_alikes: Not a statement that no licence is granted.
non_transferable_license:
  title: Non-transferable licence
  description: The licensee may not transfer or sublicense its licence.
affiliate_license_licensor:
  title: Licence from affiliates
  description: The licence comes from the licensor's affiliates too, or covers their intellectual property.
affiliate_license_licensee:
  title: Licence to affiliates
  description: The licence extends to the licensee's affiliates.
unlimited_license:
  title: Unlimited licence
  description: The licence allows unlimited use, copies or users.
perpetual_license:
  title: Perpetual or irrevocable licence
  description: A licence never ends or can't be revoked.
source_code_escrow:
  title: Source code escrow
  description: Source code is deposited with a third party, to be released on events such as insolvency.
post_termination_services:
  title: Duties after termination
  description: A party has duties after the contract ends, such as transition help, a sell-off, a last order or a buy-back.
audit_rights:
  title: Audit rights
  description: A party may audit or inspect the other's books, records, systems or premises.
  look_alikes: Not a duty only to keep records or send reports, nor inspection of goods on delivery.
uncapped_liability:
  title: Uncapped liability
  description: >-
    Some liability is outside the limits on liability, such as for indemnities, breach of confidence, infringement,
    gross negligence or fraud; or liability is said to be unlimited.
  look_alikes: An indemnity alone is not uncapped liability, and neither is the mere absence of a cap.
liability_cap:
  title: Limit on liability
  description: >-
    A limit on what a party can recover: a maximum amount, an exclusion of indirect or consequential damages, or a
    time limit for claims.
  look_alikes: Not a disclaimer of warranties, an insurance limit or force majeure.
liquidated_damages:
  title: Liquidated damages
  description: A fixed sum is payable for a breach, or a fee for ending the contract.
  look_alikes: Not interest on late payment.
warranty_duration:
  title: Warranty period
  description: How long a warranty against defects or errors lasts.
insurance:
  title: Insurance
  description: A party must carry insurance.
covenant_not_to_sue:
  title: Covenant not to sue
  description: A party may not contest the other's intellectual property, or bring claims against it.
third_party_beneficiary:
  title: Third-party beneficiary
  description: Someone who is not a party may enforce part of the contract.
  look_alikes: Not a statement that there are no third-party beneficiaries.

# The 17 statements of ContractNLI. Each can also be denied: the contract says the opposite.
nda_marking_required:
  title: Marking required
  description: Information is protected only if the discloser marks or identifies it as confidential.
nda_technical_only:
  title: Technical information only
  description: Only technical information is protected.
nda_covers_oral:
  title: Oral disclosures covered
  description: Information given by word of mouth can be confidential.
nda_limited_use:
  title: Use limited to the purpose
  description: The recipient may use confidential information only for the stated purpose.
nda_share_with_employees:
  title: Sharing with employees
  description: The recipient may pass confidential information to some of its employees.
nda_share_with_advisors:
  title: Sharing with advisors
  description: The recipient may pass confidential information to some outsiders, such as advisors, agents or consultants.
nda_compelled_disclosure_notice:
  title: Notice of compelled disclosure
  description: The recipient must tell the discloser when the law or a court requires it to disclose.
nda_agreement_is_confidential:
  title: The agreement itself is confidential
  description: The recipient may not reveal that the agreement or the talks exist.
nda_no_reverse_engineering:
  title: No reverse engineering
  description: The recipient may not reverse engineer, decompile or take apart what it is given.
nda_independent_development:
  title: Independent development allowed
  description: The recipient is free to develop similar information on its own.
nda_third_party_source:
  title: Information from third parties excluded
  description: The recipient is free to obtain similar information from someone else.
nda_no_license:
  title: No licence granted
  description: Disclosure gives the recipient no licence or other right in the information.
nda_return_or_destroy:
  title: Return or destruction
  description: The recipient must return or destroy confidential information when the agreement ends.
nda_may_copy:
  title: Copying allowed
  description: The recipient may copy confidential information in some cases.
nda_no_solicit:
  title: No soliciting of the discloser's people
  description: The recipient may not solicit the discloser's employees or other representatives.
nda_survival:
  title: Duties survive termination
  description: Some duties continue after the agreement ends.
nda_may_retain:
  title: Copies may be kept
  description: The recipient may keep some confidential information after returning or destroying the rest.

# Commercial terms that the public sets lack
indemnity:
  title: Indemnity
  description: A party must defend the other, or make good its losses, when certain claims arise.
confidentiality:
  title: Confidentiality
  description: A party must keep the other's information secret and limit its use.
payment_terms:
  title: Payment terms
  description: When invoices or fees must be paid.
late_fees:
  title: Late fees
  description: Interest or a charge is due on late payment.
price_increase:
  title: Price increases
  description: Prices or fees can rise during the term or on renewal.
data_protection:
  title: Data protection
  description: Duties to protect personal or customer data, including security measures and notice of a breach.
warranties:
  title: Warranties
  description: What a party promises about its goods, services or authority.
  look_alikes: Not a disclaimer of warranties.
warranty_disclaimer:
  title: Disclaimer of warranties
  description: Implied warranties are excluded, or something is provided as is.
service_levels:
  title: Service levels
  description: Commitments on uptime or response times, and the credits for missing them.
suspension:
  title: Suspension
  description: A party may suspend the service, deliveries or access.
  look_alikes: Not duties being suspended by force majeure.
termination_for_cause:
  title: Termination for cause
  description: A party may end the contract for the other's breach, insolvency or misconduct.
disputes:
  title: Disputes
  description: Where and how disputes are decided, by courts, arbitration or mediation, and any waiver of a jury.
force_majeure:
  title: Force majeure
  description: A party is excused for events beyond its control.
publicity:
  title: Publicity
  description: Whether a party may name the other, show its logo or announce the deal.
ai_training:
  title: Use of data for AI training
  description: >-
    A party may use the other's data to train or improve machine-learning models. Denied where the contract
    forbids that.
unilateral_changes:
  title: One-sided changes
  description: A party may change the terms, or policies that form part of them, without the other's agreement.
  look_alikes: Not an amendment that both parties must sign.
legal_fees:
  title: Legal fees
  description: One party pays the other's legal costs of a dispute between them or of enforcing the contract.
  look_alikes: Not legal fees listed among the losses that an indemnity covers.
indirect_damages_waiver:
  title: Waiver of indirect damages
  description: A party is not liable for indirect, consequential or special damages, or lost profits.
subprocessors:
  title: Subprocessors
  description: Whether and how a processor may pass personal data to subprocessors.
breach_notice:
  title: Notice of a data breach
  description: A party must report a security incident or a personal data breach, and how soon.
data_deletion:
  title: Return or deletion of data
  description: Customer or personal data is returned, exported or deleted when the contract ends or on request.
data_transfers:
  title: International data transfers
  description: The terms on which personal data may be sent to other countries.
residuals:
  title: Residuals
  description: The recipient may use confidential information that its people remember unaided.

# Leases
rent:
  title: Rent
  description: The rent, and when it is due.
rent_increase:
  title: Rent increases
  description: How the rent rises or is reviewed during the lease.
security_deposit:
  title: Security deposit
  description: A deposit that the landlord holds against the tenant's defaults.
operating_expenses:
  title: Operating expenses
  description: The tenant pays a share of the building's running costs, taxes or service charge.
permitted_use:
  title: Permitted use
  description: What the premises may be used for.
repairs:
  title: Repairs and maintenance
  description: Who must repair and maintain the premises.
subletting:
  title: Subletting
  description: Whether the tenant may sublet the premises or assign the lease.
holdover:
  title: Holding over
  description: What happens if the tenant stays after the lease ends.

# Employment
salary:
  title: Salary
  description: The employee's base pay.
bonus:
  title: Bonus
  description: A bonus, commission or other incentive pay.
equity:
  title: Equity
  description: Shares, options or units granted to the employee, and their vesting.
benefits:
  title: Benefits and leave
  description: Benefit plans, insurance, pension and paid time off.
severance:
  title: Severance
  description: What the employee is paid when the employment is ended.
at_will:
  title: Employment at will
  description: Either side may end the employment at any time, with or without cause.
probation:
  title: Probation
  description: A trial period at the start of the employment.
