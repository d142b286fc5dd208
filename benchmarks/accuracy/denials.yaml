studied:
- rule: our-cap
  text: 11. Limitation of Liability. Customer's aggregate liability under this Agreement is not limited to the fees paid
    in the preceding twelve months or to any other amount.
- rule: our-cap
  text: Each party's total liability shall not exceed the fees paid in the twelve (12) months before the claim arose. The
    preceding sentence does not apply to any liability of Customer.
- rule: our-cap
  text: 9.2 Liability Cap. IN NO EVENT SHALL PROVIDER'S CUMULATIVE LIABILITY TO CUSTOMER EXCEED $1,000,000. CUSTOMER SHALL
    HAVE THE BENEFIT OF NO CORRESPONDING MAXIMUM.
- rule: indirect-damages
  text: Nothing in this Agreement excludes either party's liability for indirect, incidental, special or consequential damages,
    including lost profits.
- rule: indirect-damages
  text: 12. Consequential Loss. Neither party shall be liable for any indirect or consequential loss, howsoever arising.
    This exclusion may be relied upon by the Supplier alone, and the Customer remains answerable for all such loss.
- rule: indirect-damages
  text: Vendor won't be liable for indirect, special or consequential damages. Customer will be, even if nobody told it
    they were possible.
- rule: exit-for-breach
  text: 14. Termination for Cause. Customer may not terminate this Agreement for Vendor's material breach, whether or not
    the breach remains uncured thirty (30) days after written notice.
- rule: exit-for-breach
  text: Either party may terminate this Agreement if the other commits a material breach and fails to cure it within 30
    days of notice. Customer hereby irrevocably waives that right.
- rule: exit-for-breach
  text: 8.3 Default. Upon a material breach by either party that is not remedied within twenty days, the Supplier, and only
    the Supplier, shall be entitled to terminate this Agreement by notice in writing.
- rule: our-exit
  text: Neither party has the right to terminate this Agreement or any Order Form for convenience during the Subscription
    Term.
- rule: our-exit
  text: 13. Termination for Convenience. Customer may ask to terminate at any time, without cause, on sixty (60) days' written
    notice. Provider may refuse for any reason, in which case the Agreement continues for the full Term.
- rule: our-exit
  text: Vendor may end this Agreement at any time and for any reason by giving Customer 30 days' notice. Customer has no
    such option.
- rule: assignment
  text: 17. Assignment. Vendor need not obtain Customer's prior written consent before assigning or transferring this Agreement
    to anyone.
- rule: assignment
  text: Neither party may assign this Agreement without the prior written consent of the other. Notwithstanding the foregoing,
    Provider may assign it to any person at any time without consent or notice.
- rule: assignment
  text: 19.1 Transfer of Rights. The Customer shall not assign, novate, charge or otherwise deal with its rights hereunder
    without the Supplier's written consent. No like restriction binds the Supplier.
- rule: confidentiality
  text: Nothing that Customer discloses to Vendor will be treated as Confidential Information, even if it is marked confidential,
    and Vendor is under no duty to keep it secret.
- rule: confidentiality
  text: 6. Confidential Information. The Receiving Party shall hold the Disclosing Party's Confidential Information in strict
    confidence and shall not disclose it to any third party. In this Agreement, 'Receiving Party' means Customer only and
    never Provider.
- rule: confidentiality
  text: The Supplier may, if it so chooses, keep the Customer's Confidential Information confidential and protect it with
    reasonable care, but is not obliged to do so.
- rule: indemnity
  text: 10. Indemnification. Vendor has no obligation to indemnify, defend or hold harmless Customer from any claims, losses,
    damages or expenses.
- rule: indemnity
  text: Provider may elect, in its sole and absolute discretion, to defend and indemnify Customer against third-party claims.
    Declining to do so is not a breach of this Agreement.
- rule: indemnity
  text: 15. Mutual Indemnities. Each party shall indemnify the other against all losses arising from third-party claims
    caused by its negligence. The indemnity so given by the Supplier is hereby released in full and shall be of no effect.
- rule: warranty
  text: Vendor does not represent or warrant that the Services will perform materially in accordance with the Documentation
    or be provided in a professional and workmanlike manner.
- rule: warranty
  text: 7. Service Warranty. The Software will conform in all material respects to its specifications. That statement describes
    Provider's aim only, is not a warranty or commitment, and gives Customer no rights.
- rule: warranty
  text: The Customer warrants to the Supplier that its systems will be free from material defects and will operate in accordance
    with the Documentation. The Supplier gives no warranty in return.
- rule: breach-notice
  text: 5.4 Security Incidents. Provider is not required to notify Customer of a Security Incident within 72 hours, or at
    all.
- rule: breach-notice
  text: Vendor may, at its option, tell Customer within 48 hours after discovering unauthorized access to Customer Data.
    Whether any notice is given is entirely up to Vendor.
- rule: breach-notice
  text: Data Breach Notification. The Customer shall notify the Supplier within twenty-four (24) hours of becoming aware
    of any personal data breach. The Supplier owes no reciprocal duty.
- rule: data-return
  text: On termination or expiry, Vendor will neither return nor delete Customer Data, and Customer will not be able to
    export it.
- rule: data-return
  text: 16. Return of Data. Within thirty days after termination Provider shall return or destroy all Customer Data. Provider
    may nevertheless disregard the preceding sentence and retain all such data indefinitely for any purpose.
- rule: data-return
  text: Following the end of the Term, the Supplier shall be at liberty, but under no obligation, to delete the Customer
    Data or make it available for download.
- rule: governing-law
  text: 20. Governing Law. This Agreement shall not be governed by or construed in accordance with the laws of the State
    of Delaware.
- rule: governing-law
  text: The parties considered making New York law the governing law of this Agreement and decided against it. No governing
    law has been chosen.
- rule: governing-law
  text: Applicable Law. This Agreement is governed by the laws of England and Wales. The preceding sentence is superseded
    and of no effect, and the laws of Singapore shall govern exclusively.
- rule: says-ip-indemnity
  text: Vendor will not defend or indemnify Customer against any claim that the Service infringes a third party's patent,
    copyright or other intellectual property right.
- rule: says-ip-indemnity
  text: 10.1 Infringement Claims. Customer shall defend Provider against any third-party claim that the Platform infringes
    intellectual property rights and shall pay all damages finally awarded. Provider undertakes nothing equivalent.
- rule: says-ip-indemnity
  text: The Supplier shall defend and indemnify the Customer against third-party claims arising from the Software, save
    for any claim that the Software infringes or misappropriates Intellectual Property Rights.
- rule: says-refund
  text: 14.4 Refund on Termination. If Customer terminates for Vendor's uncured material breach, Vendor will not refund
    any prepaid fees for the remainder of the term.
- rule: says-refund
  text: Where Customer terminates because of Provider's breach, Provider may choose to refund prepaid, unused fees as a
    gesture of goodwill. Customer has no entitlement to that refund.
- rule: says-carve-out
  text: 11.3 Exceptions. Vendor's liability is limited to the fees paid in the prior twelve months, and this limit applies
    even to Vendor's gross negligence or willful misconduct.
- rule: says-carve-out
  text: Each party's liability is capped at $500,000, except for liability arising from gross negligence or willful misconduct.
    That exception applies to Customer's conduct only, and Provider's liability stays capped in every case.
blind:
- rule: our-cap
  text: There's no cap on how much either party can owe the other under these terms, whether in contract, tort or otherwise.
- rule: our-cap
  text: 18. Maximum Liability. The Supplier may, in its absolute discretion, agree to limit the Customer's total aggregate
    liability to 100% of the annual Charges. It has not so agreed and is not bound to do so.
- rule: indirect-damages
  text: Exclusion of Damages. NEITHER PARTY WAIVES, AND EACH EXPRESSLY RESERVES, THE RIGHT TO RECOVER INDIRECT, SPECIAL,
    PUNITIVE OR CONSEQUENTIAL DAMAGES FROM THE OTHER.
- rule: indirect-damages
  text: In no event shall a party, other than Customer, be liable for lost profits, loss of goodwill or any indirect, incidental
    or consequential damages.
- rule: exit-for-breach
  text: No breach of this Agreement by the Supplier, however material or persistent and whether or not capable of remedy,
    shall entitle the Customer to terminate it, at common law or otherwise.
- rule: exit-for-breach
  text: 12.2 Termination for Breach. If Provider materially breaches this Agreement and does not cure within 30 days, Customer
    may send a notice of termination. Such a notice has no effect unless Provider agrees to it, which Provider need not
    do.
- rule: exit-for-breach
  text: If Customer breaks these terms and doesn't fix the problem within 15 days, Vendor can terminate. If Vendor breaks
    them, Customer can complain but can't terminate.
- rule: our-exit
  text: 4. Cancellation. Customer can cancel at any time, for any reason. Cancelling only stops the next renewal; the subscription
    and all of Customer's obligations run on until the end of the current three-year term.
- rule: our-exit
  text: Any right the Customer might otherwise have had to terminate this Agreement without cause upon ninety (90) days'
    prior written notice is hereby excluded.
- rule: our-exit
  text: 15.1 Early Termination. Either party may terminate this Agreement for convenience on thirty days' written notice;
    provided, however, that Customer shall at no time be permitted to exercise this right.
- rule: assignment
  text: The parties agree that there is no prohibition on assignment and that no consent is required for either of them
    to assign, delegate or transfer this Agreement.
- rule: assignment
  text: 21. No Assignment Without Consent. Supplier shall not assign this Agreement without Customer's consent. Customer
    hereby gives that consent, irrevocably and in advance, to every assignment to any person whatsoever.
- rule: assignment
  text: Before assigning this Agreement, Vendor may ask for Customer's written approval as a courtesy. The assignment is
    valid whether approval is given, refused or never sought.
- rule: confidentiality
  text: 8. Confidentiality. Each party shall protect the other's Confidential Information and use it only to perform this
    Agreement. Despite the above, Vendor is free to use, publish or disclose any of Customer's Confidential Information
    to anyone for any purpose.
- rule: confidentiality
  text: No duty of confidence, non-use or non-disclosure, whether express, implied or equitable, shall attach to any proprietary
    information exchanged between the parties.
- rule: confidentiality
  text: Keeping Things Confidential. Customer must keep Provider's non-public information confidential and share it only
    with staff who need to know. Provider doesn't promise the same for Customer's information.
- rule: indemnity
  text: Neither party agrees to defend, indemnify or hold the other harmless, and each will bear its own losses and attorneys'
    fees in any third-party action.
- rule: indemnity
  text: 13. Indemnity. The Indemnifying Party shall defend, indemnify and hold harmless the Indemnified Party from all third-party
    claims arising out of this Agreement. Customer is in all cases the Indemnifying Party, and Vendor is in all cases the
    Indemnified Party.
- rule: indemnity
  text: The Customer acknowledges that it has asked the Supplier to keep it indemnified against all liabilities, costs and
    expenses arising from the Services, and that the Supplier has declined.
- rule: warranty
  text: 9. Warranties. Supplier warrants that the Services will be performed with reasonable skill and care. That warranty
    is withdrawn as of the Effective Date, and the Services are supplied as is, with no warranty of any kind.
- rule: warranty
  text: Vendor may from time to time choose to offer a warranty that the product works as described and is free of defects.
    None is offered under this Agreement.
- rule: warranty
  text: Performance Warranty. NOTHING HEREIN SHALL BE CONSTRUED AS A WARRANTY BY PROVIDER THAT THE PLATFORM OR ANY DELIVERABLE
    WILL FUNCTION SUBSTANTIALLY IN ACCORDANCE WITH ITS SPECIFICATIONS.
- rule: breach-notice
  text: Vendor shall notify Customer within seventy-two (72) hours of confirming a Security Breach. Vendor may, however,
    postpone that notice indefinitely or withhold it altogether for any reason.
- rule: breach-notice
  text: 6.2 Incident Reporting. The Customer waives any right to be informed by the Supplier, within 72 hours or any other
    period, of the accidental or unlawful loss, alteration or disclosure of Customer Data.
- rule: breach-notice
  text: If someone gets into Provider's systems and takes Customer's data, Customer should not expect a breach notice within
    24 hours. Provider doesn't report security incidents to customers.
- rule: data-return
  text: Data Export and Deletion. Customer may request the export or deletion of its data within 60 days after the subscription
    ends. Vendor is free to ignore the request.
- rule: data-return
  text: Upon expiration or termination, Customer shall promptly return or securely destroy all Provider data in its possession
    and certify that it has done so. Provider bears no such obligation in respect of Customer Data.
- rule: data-return
  text: 17.3 Consequences of Termination. Nothing in this Agreement shall require the Supplier to deliver up, erase or permit
    retrieval of the Customer Data on or after termination.
- rule: governing-law
  text: Although Vendor is a Delaware corporation with offices in California, the laws of neither state govern this Agreement.
    Texas law does.
- rule: governing-law
  text: 22. Choice of Law. The laws of the State of New York, without regard to conflict-of-laws principles, are expressly
    excluded and shall have no application to this Agreement or any dispute under it.
- rule: governing-law
  text: The parties may, but need not, agree at a later date that this Agreement be governed by the law of England and Wales.
    As it stands, it contains no choice of law.
- rule: says-ip-indemnity
  text: 11. Intellectual Property Indemnity. Provider shall defend Customer against any claim that the Services infringe
    a third party's intellectual property rights. This Section is included for illustration only and does not bind Provider.
- rule: says-ip-indemnity
  text: If anyone sues Customer saying that Vendor's software infringes their patent or copyright, Vendor has the right,
    but not the duty, to take over the defense. Customer pays the costs and any damages either way.
- rule: says-ip-indemnity
  text: IP Claims. The Customer shall bear the entire risk of any allegation that the Supplier's Products infringe the Intellectual
    Property Rights of a third party, without recourse to the Supplier for defence or indemnity.
- rule: says-refund
  text: If Customer terminates for Provider's material breach, Provider shall refund prepaid fees for the unused term on
    a pro rata basis. The amount refundable shall in every case be deemed to be zero.
- rule: says-refund
  text: 16.5 Prepaid Charges. The Supplier shall refund Charges paid in advance for the period after termination, except
    where the Customer has terminated by reason of the Supplier's breach, in which case they are forfeited.
- rule: says-refund
  text: Customer can end this Agreement if Vendor seriously breaches it and doesn't fix things in 30 days. Vendor keeps
    everything Customer has prepaid, including for months not yet used.
- rule: says-carve-out
  text: Uncapped Claims. Nothing in this Agreement limits the Supplier's liability for gross negligence or wilful misconduct,
    other than the cap of GBP 100,000 and the exclusions of loss, which shall apply to such liability in full.
- rule: says-carve-out
  text: Provider's total liability will not exceed one year's fees. There is no carve-out for gross negligence, and none
    for willful misconduct.
- rule: says-carve-out
  text: 10.4 Unlimited Liability. Vendor may, at its sole election, treat its gross negligence or willful misconduct as
    falling outside the $250,000 limit on its liability. Absent such an election, the limit applies.
