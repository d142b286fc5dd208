# How playbooks speak of the clause types, beside the catalogue's own words; model-written.
# (This/that) makes an example of each.

same:  # each means just what the type means, so that "No MFN" is that type's absence
  auto_renewal: auto-renewal|auto-renew|autorenewal|evergreen|evergreen (renewal/term)|automatic renewal|rollover
  most_favored_nation: MFN|MFC|most favored (customer/nation/)( pricing/ terms/)
  no_solicit_employees: (/employee /staff )(non-solicit/non-solicitation)|no-hire|no-poach|non-poach
  non_compete: non-competition|noncompete|non-compete (obligations/restrictions)
  exclusivity: exclusivity obligations|exclusive dealing
  minimum_commitment: minimum (spend/purchase)( commitment/)|take-or-pay|minimums|volume commitment
  claim_deadline: time bar|(/shortened )limitation period|time limit for claims
  liquidated_damages: penalties
  late_fees: late (payment /)(interest/fees/charges)|interest on (late payment/overdue amounts)
  arbitration: (mandatory/binding) arbitration
  service_levels: SLA|uptime (commitment/SLA)
  indirect_damages_waiver: (consequential/indirect) (damages/loss) (waiver/exclusion)
  ip_indemnity: (IP/IPR/intellectual property/)( infringement) indemnity|(IP/IPR/intellectual property) (indemnity/indemnification)
  indemnity: indemnification|indemnities
  unilateral_changes: unilateral (changes/amendments/modification/variation)
  termination_for_convenience: TFC|termination without cause
  uncapped_liability: carve-outs|cap carve-outs|exclusions from the cap
  liability_cap: liability cap|cap
  breach_notice: (/data )breach notification|security incident notification
  ai_training: (AI/model) training
  residuals: residual knowledge
  jury_waiver: jury trial waiver
  class_waiver: class action waiver
  guaranty: (/parent /personal /parent company )guarantee

about:  # each heads a row on the type
  liability_cap: limitation of liability|liability|LoL|limits of liability
  liquidated_damages: (termination/early termination/exit/cancellation) (fee/charges)
  super_cap: supercap|super cap|data breach (liability/cap)
  indirect_damages_waiver: (consequential/indirect) (damages/loss)
  service_levels: uptime|availability|uptime and SLA
  price_increase: (/renewal )uplift|(price/fee) (rises/increases/escalation/cap/adjustments/changes)|indexation|renewal pricing|pricing
  payment_terms: payment|getting paid|invoicing|invoice due date|paying
  late_fees: interest|late payment
  expiration_date: term|(initial/contract/subscription/agreement) term|contract length|duration|term and renewal
  renewal_term: (/auto-/automatic )renewal|auto-renew|evergreen|term and renewal
  renewal_notice: (non-renewal/renewal) notice|(/auto-/automatic )renewal|auto-renew|evergreen|term and renewal
  termination_for_cause: termination for breach|cure period
  post_termination_services: (exit/transition) (assistance/services/help)
  data_deletion: data (return/export/retention)|return of data
  subprocessors: sub-processors
  breach_notice: (/security /data )incidents|incident notification|breach reporting|(data/security) breach
  confidentiality_term: confidentiality (period/duration)|survival|term of confidentiality
  governing_law: law|choice of law
  courts: venue|jurisdiction|forum
  anti_assignment: assignment
  audit_rights: audits
  publicity: logo|logo use|use of name
  ai_training: train on our data|training AI
  confidentiality: mutuality|mutual or one-way

# Each asks for the type, for its figure or for there to be none, and for nothing more. Words stand for a type only if
# these, its names or the catalogue have every one of them. So a word that narrows a type must never be here.
examples:
  payment_terms: Net terms|invoices are payable in full from the date of receipt of a valid, correct, undisputed invoice|after we receive it
  late_fees: we charge interest on overdue, unpaid or past due amounts and balances|the lesser of that rate and the legal maximum allowed by law
  price_increase: the annual uplift at renewal|flat increases, capped year on year|a cap|prices go up by CPI, whichever is lower|over the prior term
  liability_cap: total aggregate liability is always capped at the fees or charges paid or payable in the previous, prior, last, trailing
    or preceding months before the claim or event|a general ceiling of the annual subscription amounts|whichever is higher|a floor|flat
  super_cap: a separate, higher ceiling|data breach, security, privacy and confidentiality claims have their own cap of the annual fees or charges
  uncapped_misconduct: the cap does not apply to gross negligence or wilful misconduct|is uncapped, unlimited, carved out or excluded from the cap
  uncapped_indemnity: the cap does not apply to indemnities or indemnification obligations|are uncapped, unlimited, carved out or excluded from the cap
  uncapped_confidentiality: the cap does not apply to breach of confidentiality or confidence|is uncapped, unlimited, carved out or excluded from the cap
  indirect_damages_waiver: always exclude or waive indirect, incidental and consequential loss or damages|neither side has liability
  indemnity: we give no indemnity|holds harmless
  ip_indemnity: defends, indemnifies and holds us harmless against third-party IP or IPR infringement claims
  insurance: maintains or holds cover|coverage per occurrence or claim
  service_levels: monthly availability, measured each calendar month|the service is available|an uptime SLA, guaranteed
  expiration_date: the initial term or duration|it runs or expires from signature or the effective date
  auto_renewal: subscriptions renew automatically|renews only by mutual written agreement of both|no auto-renewal
  renewal_term: automatic or auto-renewal for successive periods or terms|renews automatically at a time
  renewal_notice: we can opt out of, cancel or stop auto-renewal or automatic renewals|notice of non-renewal|a notice window, period or deadline
    before expiry or the end of the term|we need give
  termination_for_convenience: can terminate or cancel for any reason, for no reason, for convenience or without cause at any time|early or mid-term
    |is able to walk away|on notice
  termination_for_cause: termination for material or uncured breach|a cure period after notice|time to remedy
  anti_assignment: no assignment or transfer without prior written consent
  unilateral_changes: amendments or changes only in writing signed by both|cannot modify, amend or update the terms unilaterally|without consent
  no_refunds: fees are non-refundable|no refunds
  non_compete: restrictions on competing
  no_solicit_employees: non-solicitation of employees or staff|hiring or poaching|after the term
  audit_rights: audits on notice
  publicity: no use of our name, logo or trademarks in publicity or marketing without prior written consent, approval or permission
  ai_training: no training of any AI or machine learning model on our data or content
  confidentiality: the confidentiality obligations or duties bind, protect and apply to both sides
  confidentiality_term: confidentiality obligations last, survive or continue after termination or expiry, or from disclosure|after the contract ends
  breach_notice: notify, tell us about or report a security incident or data breach|notification or notice after discovery or becoming aware|without undue delay
  residuals: no residuals clause
  claim_deadline: a period for bringing claims
  governing_law: governed by the laws of the state of|any other US state|anywhere or any country except, outside or excluding|a non-US or foreign law|only
  courts: exclusive jurisdiction and venue|the state and federal courts or forum located or sitting in|disputes are heard in
  arbitration: binding arbitration seated in|the seat
  nda_limited_use: use is limited solely to the stated or permitted purpose
  nda_no_license: no licence or IP rights are granted or transferred
  nda_covers_oral: oral or verbal disclosures are covered or protected
  nda_marking_required: no marking requirement|protected whether or not marked or labelled confidential

# Words that add nothing to any term, beside the parties' names.
fillers:
  we us they them it its this that be is are was been being as at by in with from per each every will must shall may can should would
  has have had do does not no nor t cannot never always need get give given provide least most less more than fewer minimum maximum max min up within
  later longer shorter exceed limited year yearly annum annual month monthly day calendar business written prior advance equal lesser greater
  party either agreement agreements contract contracts then x y also just able anything against

short:  # what a hurried hand writes
  {LoL: limitation of liability, TfC: termination for convenience, CoC: change of control, conseq: consequential, dmgs: damages,
   indem: indemnity, notif: notification, gov law: governing law, confi: confidentiality, req'd: required, w/o: without, w/: with,
   PII: personal data, agmt: agreement, liab: liability, juris: jurisdiction}
