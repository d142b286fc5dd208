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
  comment: This remedy is welcome, but it shouldn't exclude our others.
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

# Money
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
  comment: Please agree any extra charge with us before it is incurred.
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
