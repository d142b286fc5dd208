# What a careful lawyer raises with or without a rule, by clause type. Each is raised where the contract has such a
# clause against us, unless the playbook has a rule on that type. Of equal risks, the earlier comes first.
#
#   in      the types of contract; left out, the commercial ones
#   side    our side, if it matters
#   binds   null, where the clause is against us whomever it binds
#   wording what takes the clause's place; left out, it is struck

# Liability and remedies
broad_indemnity:
  title: We indemnify them for any use or breach
  risk: high
  reason: It makes us their insurer, whoever is at fault, and usually with no cap.
  wording: >-
    {us} will defend and indemnify {them} against a third-party claim only to the extent that it alleges that
    materials supplied by {us} infringe that third party's intellectual property rights.
  comment: We can stand behind what we supply, but not behind every claim that touches this contract.
indemnity:
  title: We give an indemnity
  in: [nda]
  risk: high
  reason: It turns any breach into an uncapped debt, legal costs included. Damages are the usual remedy in an NDA.
  comment: Ordinary damages and an injunction give enough protection here.
uncapped_indemnity:
  title: Our indemnities have no cap
  risk: medium
  reason: Whatever we indemnify them for, there is no limit to what it can cost us.
  comment: We can't accept liability that has no limit.
data_loss_disclaimer:
  title: They are not liable for losing our data
  risk: medium
  reason: The worst thing that they could do to us is the thing that they don't answer for.
  comment: Keeping our data safe is part of the service that we pay for.
indemnity_limits:
  title: Their indemnity is cut down
  risk: medium
  reason: A claim that we can't control could cost more than it covers, or fall outside it.
  comment: The indemnity should cover the whole of a claim that we can't control.
claim_deadline:
  title: Our claims expire early
  risk: medium
  reason: A fault can take longer than this to come to light, and the claim is then lost.
  comment: The ordinary limitation periods should apply.
class_waiver:
  title: We give up class actions
  risk: medium
  reason: A small loss that many customers share is then not worth pursuing.
  comment: We don't give up procedural rights in advance.
jury_waiver:
  title: We give up a jury
  risk: low
  reason: It is common between businesses, but it should be our choice and bind both sides.
  comment: We don't give up procedural rights in advance.
sole_remedy:
  title: Our remedy is limited
  side: customer
  risk: low
  reason: If they fail us, we get only what this clause offers, whatever the loss.
  comment: This remedy is welcome, but may not cover our loss.
covenant_not_to_sue:
  title: We release them, or may not challenge their rights
  risk: medium
  reason: We would give up claims that we don't yet know we have.
  comment: We can't release claims, or promise not to bring them, in advance.
legal_fees:
  title: We may pay their legal costs
  risk: low
  reason: It raises the price of every dispute. See whether it runs both ways.
  wording: Each party will bear its own legal costs of any dispute under this Agreement.
  comment: We propose that each side bears its own costs.
answers_for_others:
  title: We answer for what others do
  in: [saas, msa, licence, nda, other, unknown]
  risk: low
  reason: It can reach people whom we don't control, and use that we never allowed.
  comment: We can't answer for the acts of strangers.

# Losing the service
no_cure:
  title: They may terminate with no warning
  risk: medium
  reason: A slip by one user could end the contract before we hear of it.
  wording: >-
    {them} may terminate this Agreement for a material breach that is not cured within thirty (30) days after written
    notice.
  comment: We need the chance to put things right.
infringement_exit:
  title: An infringement claim lets them walk away
  side: customer
  risk: low
  reason: We lose the product through no fault of ours. Check what is refunded.
  comment: We would lose the product through no fault of ours.
use_ends:
  title: Our use stops the day that it ends
  in: [licence, msa]
  risk: low
  reason: There is no time to move to another system.
  comment: We need time to move to another system.
no_support:
  title: They need not support it
  side: customer
  risk: medium
  reason: We could be left depending on a product that nobody will fix.
  comment: We need support for as long as we use the product.

# Money
forfeiture:
  title: Our credits can expire or be forfeited
  risk: medium
  reason: They keep money for which we got nothing.
  comment: What we have paid for should be ours to use, or be refunded.
billing_deadline:
  title: We have little time to dispute a charge
  risk: medium
  reason: An overcharge that we find late stands for good.
  comment: Billing errors often take longer than this to find.
tax_gross_up:
  title: We bear their tax
  in: [saas, msa, licence, supply, employment, other, unknown]
  risk: medium
  reason: We pay more, so that tax which is theirs leaves them no worse off.
  comment: Each side should bear its own taxes.
extra_charges:
  title: They may add charges
  risk: medium
  reason: The price is not the whole price, and they decide the rest.
  comment: Any extra charge should be agreed before it is incurred.
pays_regardless:
  title: We pay with no service
  risk: medium
  reason: The fees run on while we are suspended, or after the contract has ended.
  comment: We should not pay for what we don't receive.
liquidated_damages:
  title: We pay a fixed sum, or the remaining fees
  risk: medium
  reason: It is due whether or not they have lost anything.
  comment: Damages should reflect actual loss.
minimum_commitment:
  title: We commit to a minimum
  risk: medium
  reason: It is payable however little we use. Have the business confirm the volume.
  comment: We would rather pay for what we use.
no_refunds:
  title: What we pay is not refundable
  side: customer
  risk: medium
  reason: Prepaid fees stay with them even if we never get the service.
  wording: Prepaid Fees will be refunded for anything that is not provided.
  comment: We should not pay for what we don't receive.
guaranty:
  title: Someone must guarantee us
  risk: high
  reason: It puts a parent's or a person's own assets at stake.
  comment: The contracting company stands on its own credit.
set_off:
  title: They may withhold what they owe us
  risk: medium
  reason: They decide what we owe them, and we have to sue to get it back.
  comment: Sums in dispute should be settled first, and not deducted.
volume_restriction:
  title: Use above a threshold costs more
  side: customer
  risk: low
  reason: Growth brings charges that nobody approved. Check the rate, and who measures.
  comment: Any extra charge should be agreed before it is incurred.
most_favored_nation:
  title: They must get our best terms
  risk: medium
  reason: It has to be checked against every later deal, and is usually broken by accident.
  comment: We price each deal on its own terms.

# The service and our data
content_license:
  title: They may use our data for their own ends
  risk: high
  reason: The licence goes beyond providing the service, and may outlast the contract.
  wording: "{them} may use Customer Data only to provide the Services to {us}, and only while this Agreement is in force."
  comment: Our data should be used only to serve us.
perpetual_license:
  title: We grant a licence that never ends
  risk: medium
  reason: It can't be taken back, even if they breach the contract.
  comment: Any licence from us should end with this contract.
data_sharing:
  title: They may pass on or sell our data
  in: [saas, msa, dpa, other, unknown]
  risk: high
  reason: Others may then use it for their own purposes, beyond our reach.
  wording: "{them} will not sell Customer Data, or disclose it for anyone else's own purposes."
  comment: Our data should be used only to serve us.
data_loss:
  title: They may delete our data
  risk: medium
  reason: We could lose it with no chance to export it first.
  wording: "{them} may delete Customer Data only after giving {us} notice and thirty (30) days to export it."
  comment: We need the chance to get our data out first.
owns_output:
  title: They own what comes of our use
  risk: medium
  reason: Results, or data drawn from ours, become theirs to keep and to sell.
  comment: What is made from our data should be ours.
system_access:
  title: They may enter our systems or read our content
  risk: medium
  reason: Nothing says that we are asked first, or what they may look at.
  comment: Any access should need our consent, and follow our security rules.
data_retention:
  title: They may keep our data afterwards
  in: [saas, msa, dpa, other, unknown]
  risk: medium
  reason: It stays at risk in their hands when we no longer have any hold on them.
  comment: Our data should be deleted when the contract ends.
audit_limits:
  title: We may not be able to audit them
  in: [dpa, saas, msa]
  risk: medium
  reason: Their own reports may be all that we get, even after a breach.
  comment: We need to be able to inspect after an incident, or when a regulator asks.
assistance_fees:
  title: We pay for their help and for audits
  in: [dpa]
  risk: low
  reason: The law requires this help of them, and the rate is not agreed.
  comment: Reasonable assistance should be part of the service.
discontinuation:
  title: They may cut back the service
  side: customer
  risk: medium
  reason: Features that we rely on can go in the middle of a term that we have paid for.
  wording: "{them} will not discontinue the Services, or materially reduce the functionality provided, during a paid term."
  comment: We are buying the service as it is today.
suspension:
  title: They may suspend us
  risk: medium
  reason: It stops our work faster than termination does. Check the grounds, and whether we are warned.
  wording: >-
    {them} may suspend the Services only for a material breach that is not cured within ten (10) days after written
    notice, or so far as is needed to meet an urgent threat to security.
  comment: We need warning, and the chance to put things right.
publicity:
  title: They may use our name
  risk: low
  reason: It reads as our endorsement, and tells our competitors what we use.
  wording: "{them} will not use {us}'s name or logo in marketing without {us}'s prior written consent."
  comment: We approve each use of our name.

# Our freedom
personal_use_only:
  title: Business use is not allowed
  risk: high
  reason: We would be in breach from the first day. Ask for their business terms.
  comment: We will use the service in our business.
site_limit:
  title: Our licence is tied to one site or use
  risk: low
  reason: A move, a new product or a move to the cloud would need their consent, at their price.
  comment: We need to be able to use the product wherever we work.
outside_terms:
  title: We are bound by terms that we haven't seen
  risk: low
  reason: They are outside this contract, and can change without us.
  comment: We can accept other terms only as they stand today.
standstill:
  title: We may not buy their shares or bid
  in: [nda, other, unknown]
  risk: high
  reason: It binds our investment decisions. Look for its length, and an end to it if someone else bids.
  comment: An NDA should cover confidentiality only.
non_circumvention:
  title: We may not approach their contacts
  in: [nda, msa, other, unknown]
  risk: medium
  reason: It can reach people with whom we already deal.
  comment: We need to stay free to deal with others in the ordinary course of business.
no_solicit_employees:
  title: We may not hire their people
  risk: medium
  reason: It binds all our recruiters, who won't know of it. Look for a time limit, and an exception for advertising.
  comment: We can't police this across our hiring.
first_refusal:
  title: They have a right of first refusal
  risk: medium
  reason: It slows other deals, and puts off other bidders.
  comment: We need to stay free to deal with others.
joint_ip:
  title: Intellectual property is owned jointly
  binds: null
  risk: medium
  reason: What a joint owner may do alone differs by country, and neither side can sell or enforce it cleanly.
  comment: We would rather have one owner and a licence.
audit_rights:
  title: They may audit us
  risk: low
  reason: Check the notice, how often they may come, and who pays.
  wording: >-
    {them} may audit {us}'s compliance with this Agreement once a year, on thirty (30) days' notice, in business hours
    and at {them}'s own cost.
  comment: Audits should be planned, and not disrupt our work.
non_disparagement:
  title: We may not criticise them
  risk: low
  reason: It can reach honest reviews and what our staff say.
  comment: We need to stay free to speak truthfully.
no_benchmarking:
  title: We may not benchmark them
  risk: low
  reason: It hinders comparing them with others at renewal.
  comment: We need to be able to test what we buy.

# As the employer
good_reason:
  <<: &employer {in: [employment], side: employer, binds: null, risk: medium}
  title: They may resign and still be paid
  reason: An ordinary change of duties can give them the severance. Look for materiality, notice and time to cure.
  comment: Good reason should need a material change, notice, and thirty days for us to put it right.
narrow_cause:
  <<: *employer
  title: Cause is hard to show
  reason: Even serious misconduct may leave us paying severance.
  comment: Cause should cover serious misconduct without further conditions.
vesting_acceleration:
  <<: *employer
  title: Awards vest early
  reason: Equity that was meant to keep them is paid out when they go.
  comment: Awards should vest under the plan's ordinary terms.
no_mitigation:
  <<: *employer
  risk: low
  title: Severance runs beside a new salary
  reason: We go on paying after they have found other work.
  comment: Severance should be reduced by pay from other work.
