# Ways in which a playbook might put each statement, written by a language model for this project. README.md gives the format.
liability_cap:
  same: [Their liability is capped., There is a ceiling on what we can recover from them., They limit their total liability
      to a maximum sum., 'Is there a cap on their liability?', Damages payable by them cannot exceed a set amount., Their
      aggregate exposure under the contract has a monetary limit.]
  opposite: [Their liability is unlimited., No cap applies to them., There is no ceiling on the damages we can recover from
      them.]
super_cap:
  same: [They have a higher cap for certain claims., A super cap applies to some of their liability., 'Some of our claims
      against them fall under a separate, larger limit.', 'Do they accept an enhanced cap for particular claims?', Their
      liability limit is raised for specified kinds of loss., Above their general cap sits a second one for special claims.]
  opposite: [They have no super cap., A single cap covers every claim against them., No kind of claim gets a higher limit
      on their liability.]
no_liability:
  same: [They exclude all liability., 'They are not liable for any damages, even direct ones.', We can recover no damages
      at all from them., 'Do they disclaim liability entirely?', They accept no responsibility for loss of any kind., Their
      liability is wholly excluded.]
  opposite: [They remain liable for direct damages., We can recover at least some damages from them., They do not exclude
      all of their liability.]
indirect_damages_waiver:
  same: [They are not liable for consequential damages., They exclude indirect and special losses., We cannot recover indirect
      loss from them., 'Is their liability for consequential loss excluded?', They have the benefit of a consequential damages
      waiver., 'We give up claims against them for special, incidental or indirect damages.']
  opposite: [They are liable for consequential damages., We can recover indirect losses from them., Their liability extends
      to special and indirect loss.]
uncapped_liability:
  same: [Some of their liability is uncapped., There are carve-outs from their limitation of liability., Certain claims
      against them fall outside the liability limits., 'Are there exceptions to the limits on their liability?', They have
      unlimited liability for specified matters., The limits that protect them do not reach every kind of claim.]
  opposite: [All of their liability is subject to the limits., Their limitation of liability has no carve-outs., No claim
      against them is uncapped.]
uncapped_misconduct:
  same: [Their gross negligence or willful misconduct is uncapped., The liability limits do not protect them if they are
      grossly negligent or act with intent., Gross negligence or wilful default by them is carved out of the cap., 'Is their
      gross negligence or willful misconduct outside the cap?', They have unlimited liability for intentional or reckless
      wrongdoing., We can recover in full for their deliberate misconduct or gross negligence., Their limitation of liability
      has an exception for gross negligence or willful misconduct., They cannot rely on the cap for harm they cause deliberately
      or recklessly., No limit applies to losses from their gross negligence or intentional wrongs., Willful or grossly
      negligent conduct on their part is excluded from the limits on liability.]
  opposite: [Their cap applies even to gross negligence and willful misconduct., They stay protected by the limits when
      they do harm deliberately or recklessly., There is no carve-out for their gross negligence or willful misconduct.,
    Our recovery for their intentional or grossly negligent acts is capped., Their wilful default and gross negligence are
      inside the liability limits.]
uncapped_indemnity:
  same: [Their indemnities are uncapped., The liability limits do not apply to their indemnification obligations., What
      they owe us under an indemnity is carved out of the cap., 'Do their indemnities sit outside the cap?', They indemnify
      us without limit., Their limitation of liability makes an exception for indemnified claims.]
  opposite: [Their indemnities are subject to the cap., The liability limits apply to everything they owe us as indemnitor.,
    There is no carve-out for their indemnification duties.]
uncapped_confidentiality:
  same: [Their breach of confidentiality or data protection is uncapped., The liability limits do not cover their confidentiality
      or privacy breaches., They have unlimited liability for failing to protect our confidential information or data.,
    'Are their confidentiality or data breaches outside the cap?', Breach of their secrecy or data protection duties is
      carved out of the limits., We can recover without limit if they breach confidence or data protection terms.]
  opposite: [Their confidentiality and data breaches are capped., The limits apply even when they leak our confidential
      information or data., There is no carve-out for their breach of confidence or data protection.]
claim_deadline:
  same: [They must bring claims within a shortened period., Their claims are barred unless filed by a contractual deadline.,
    The contract cuts down their time to sue., 'Do they face a shortened limitation period?', They lose a claim if they
      do not bring it within the agreed time., A contractual time bar applies to their actions against us.]
  opposite: [They have the full statutory period to sue., No contractual deadline applies to their claims., Their time to
      bring a claim is not shortened.]
sole_remedy:
  same: [They are limited to a sole and exclusive remedy., The stated remedy is the only one they have for a failure., They
      get the specified remedy and nothing else., 'Are they confined to an exclusive remedy?', Their only recourse for our
      failure is the one named in the contract., 'They cannot go beyond the listed remedy, such as credits, repair or a
      refund.']
  opposite: [They keep all their remedies., None of their remedies is exclusive., They may always seek other relief on top
      of the stated remedy.]
liquidated_damages:
  same: [They owe liquidated damages or an early termination fee., They pay a preset sum if they breach or leave early.,
    A fixed charge falls on them for default or early exit., 'Do they have to pay a set amount for a breach or for ending
      early?', Breach or early cancellation costs them an agreed amount., 'They face agreed damages, an exit fee or payment
      of the remaining fees.']
  opposite: [They owe no liquidated damages or termination fee., No preset sum is due from them on breach or early exit.,
    They face neither an exit charge nor fixed damages.]
insurance:
  same: [They must carry insurance., They are required to maintain insurance cover., The contract obliges them to keep policies
      of insurance in force., 'Do they have to be insured?', Insurance requirements apply to them., They promise us that
      they will hold insurance.]
  opposite: [They need not carry insurance., No insurance requirement applies to them., They are free to go uninsured.]
indemnity:
  same: [They indemnify us., 'Do they have to cover our losses from claims?', They must defend us or hold us harmless.,
    We have the benefit of an indemnity from them., They have an indemnification obligation toward us., We are indemnified
      or defended by them when certain claims arise.]
  opposite: [They owe us no indemnity., They need not defend us or hold us harmless., We get no indemnification from them.]
ip_indemnity:
  same: [They indemnify us against intellectual property infringement claims., They give us an IP indemnity., They must
      defend us if what they provide is said to infringe., 'Do they cover us for third-party IP claims?', We are held harmless
      by them if their product or content violates someone's intellectual property., Infringement suits against us over
      their materials are theirs to defend or pay for., We have an infringement indemnity from them., 'If we are sued because
      their work infringes a patent, copyright or other IP right, they cover us.', Their indemnity extends to claims of
      IP infringement., They stand behind what they supply by defending us against infringement allegations.]
  opposite: [They give us no IP indemnity., They need not defend or indemnify us against infringement claims., We are on
      our own if their product infringes someone's rights., Intellectual property claims are outside any indemnity they
      give., We bear the cost of infringement suits over their materials.]
data_indemnity:
  same: [They indemnify us for data breaches or privacy or confidentiality violations., They give us a data protection or
      confidentiality indemnity., They must hold us harmless if they leak data or break privacy law., 'Do they indemnify
      us for a breach of data security, privacy or confidence?', Their indemnity covers security incidents or misuse of
      confidential information., 'We are indemnified by them for losses from their privacy, security or secrecy failures.']
  opposite: ['They give us no indemnity for data, privacy or confidentiality breaches.', Leaks and privacy violations are
      outside their indemnity., They need not hold us harmless for any failure to protect information.]
broad_indemnity:
  same: [They indemnify us for any breach of the contract or any use of the service., They give us a broad indemnity covering
      their use or breach generally., Any claim arising from their use of the service or their breach is theirs to cover.,
    'Must they indemnify us for any breach or any use of the service?', Their indemnity is a catch-all for contract breaches
      or service use., They hold us harmless from whatever follows from their using the service or violating the terms.]
  opposite: [They give no general indemnity for breach or for use of the service., 'Any indemnity from them is confined
      to narrow, specific claims.', Mere use or breach does not oblige them to indemnify us.]
guaranty:
  same: [Their obligations must be guaranteed by a parent or an individual., They must provide a guarantor., We get a parent
      company or personal guarantee for them., 'Does someone have to guarantee their obligations?', A guarantor stands behind
      their performance., What they owe under the contract is backed by another's guaranty.]
  opposite: [They need no guarantor., Nobody guarantees their obligations., We get no parent or personal guarantee for them.]
warranties:
  same: [They warrant the quality or performance of what they supply., They give us a performance warranty., They promise
      that their product or work will meet a standard., 'Do they warrant that their product or service will perform properly?',
    We have their assurance of conforming goods or competent work., They commit that what they deliver will be up to specification
      or done with due skill.]
  opposite: [They give no warranty at all., They make no promise about quality or performance., We get no assurance that
      their product or work will be any good.]
warranty_disclaimer:
  same: [They disclaim implied warranties., They supply on an as-is basis or exclude warranties implied by law., Implied
      terms such as merchantability and fitness are excluded by them., 'Do they disclaim implied warranties?', We cannot
      rely on implied warranties from them., They have a warranty disclaimer.]
  opposite: [They disclaim no warranties., Implied warranties apply to them in full., 'Nothing they provide is as is, and
      we keep the warranties the law implies.']
service_levels:
  same: [They commit to service levels., They promise a level of uptime or response times., We get an SLA from them., 'Do
      they commit to availability or response targets?', They must meet measurable standards for uptime or responsiveness.,
    They are bound by an availability or response-time commitment.]
  opposite: [They offer no SLA., They make no uptime or response-time commitment., No service levels bind them.]
suspension:
  same: [They may suspend our service., They have a right to block or restrict our access., 'Our account, service or deliveries
      can be put on hold by them.', 'Can they suspend us?', They hold a suspension right., They are allowed to pause what
      they supply to us.]
  opposite: [They may not suspend our service., They have no right to block or restrict our access., Our service and deliveries
      can never be put on hold by them.]
suspension_notice:
  same: [They must notify us before suspending the service., 'We get advance warning of a suspension, emergencies aside.',
    They cannot suspend us without prior notice unless it is urgent., 'Do they have to tell us before they suspend?', Suspension
      by them requires notice to us first., They warn us ahead of cutting off access., 'Outside an emergency, notice from
      them comes before any suspension.', We are entitled to hear from them before our account is suspended., Their right
      to suspend is conditional on prior notice., Before pausing our service they have to let us know.]
  opposite: [They may suspend us without notice., 'They need not warn us before a suspension, even when there is no emergency.',
    Our access can be suspended by them with no advance warning., We are promised no notice before they suspend., They can
      suspend first and tell us afterwards in ordinary cases.]
discontinuation:
  same: [They may change or discontinue the service at will., They can remove features whenever they like., 'The product
      may be altered, reduced or withdrawn at their discretion.', 'Can they modify or drop the service as they please?',
    They reserve the right to change or retire functionality., We have no say if they decide to alter or stop offering features.]
  opposite: [They may not change or discontinue the service at will., They must keep the service and its features as agreed.,
    They need our agreement to alter or withdraw functionality.]
force_majeure:
  same: [They are excused for events beyond their control., They have force majeure protection., They are not liable for
      failures caused by things they cannot control., 'Can they claim force majeure?', Acts of God and similar events relieve
      them of performance., Delay due to outside events beyond their reasonable control is not their breach.]
  opposite: [They cannot claim force majeure., They must perform despite events beyond their control., Uncontrollable events
      give them no excuse.]
subcontracting:
  same: [They may subcontract without our consent., They are free to use subcontractors., They can delegate the work to
      third parties without asking us., 'Can they subcontract without our approval?', Our permission is not needed for them
      to outsource performance., They may hand work to subcontractors at their discretion.]
  opposite: [They need our consent to subcontract., They may not use subcontractors., They must do the work themselves unless
      we approve otherwise.]
expiration_date:
  same: [The contract states how long it lasts., The initial term is specified., 'The agreement runs for a set period, to
      a set date or indefinitely.', 'Is the duration of the contract stated?', The length of the first term is given., There
      is a clause fixing the term of the agreement.]
  opposite: [The contract does not say how long it lasts., No initial term is specified., The duration of the agreement
      is left unstated.]
renewal_term:
  same: [The term renews or can be extended., The contract provides for renewal., Further terms may follow the first., 'Can
      the agreement be renewed or extended?', There is a renewal or extension period., The agreement can carry on for additional
      periods after the initial term.]
  opposite: [The term cannot be renewed or extended., There are no renewal periods., The contract ends for good when the
      first term is over.]
auto_renewal:
  same: [The contract renews automatically., The term rolls over unless someone stops it., The agreement is evergreen.,
    'Does it auto-renew?', A new term begins by default if nobody gives notice., Renewal happens without any action by the
      parties.]
  opposite: [The contract does not renew automatically., Any renewal takes an agreement or the exercise of an option., The
      agreement lapses at the end of the term if nobody acts.]
renewal_notice:
  same: [They must give notice to stop a renewal., They have to cancel if they do not want the contract to renew., Avoiding
      a new term takes a non-renewal notice from them., 'Do they need to give notice to prevent renewal?', They opt out
      of renewal by telling us beforehand., 'Unless they send notice or cancel, they are in for another term.']
  opposite: [They need give no notice to avoid renewal., They do not have to cancel for the contract to lapse., No non-renewal
      notice is required from them.]
termination_for_convenience:
  same: [They may terminate for convenience., They can end the contract early without cause., They are free to walk away
      mid-term for any reason., 'Can they terminate without a reason?', They have a no-fault right to terminate., They need
      no grounds to end the agreement before it expires.]
  opposite: [They may not terminate for convenience., They need cause to end the contract early., They cannot simply walk
      away during the term.]
termination_for_cause:
  same: [They may terminate if we breach., They have a right to terminate for cause., Our default lets them end the contract.,
    'Can they terminate for our breach?', They can end the agreement if we fail to meet our obligations., A breach on our
      side is a ground for termination by them.]
  opposite: [They may not terminate for our breach., Our default gives them no right to end the contract., They have no
      right to terminate for cause.]
termination_refund:
  same: [They refund prepaid fees if we terminate for their breach., We get unused prepayments back when we terminate for
      cause., 'If their default makes us end the contract, they repay what we paid in advance.', 'Do they refund prepaid
      fees when we terminate for their breach?', Termination by us for cause triggers a refund from them., They owe us a
      pro rata refund on our termination for their default., We recover fees for the unexpired term if we leave because
      they breached., They cannot keep our advance payments after we terminate for cause., Our prepaid fees come back to
      us where the contract ends for their breach., 'When we end the deal over their breach, they must reimburse unearned
      fees.']
  opposite: [They refund nothing even if we terminate for their breach., They keep our prepaid fees however the contract
      ends., We get no money back on termination for cause., No refund is due from them on any termination., We forfeit
      advance payments even when their default ends the contract.]
no_refunds:
  same: [Their payments are non-refundable., They cannot get back what they have paid., Fees they have paid or committed
      to are final., 'Are the fees they pay non-refundable?', We do not refund their payments., A no-refund rule applies
      to them.]
  opposite: [Their payments are refundable., They can get their money back., No fee they pay is non-refundable.]
post_termination_services:
  same: [They must give transition help or keep supplying after the contract ends., They owe us exit assistance., We get
      wind-down support or continued service from them after termination., 'Do they have to help us transition when the
      contract ends?', Their services continue for a handover period after expiry or termination., They must support our
      move to a replacement once the agreement is over.]
  opposite: [They owe us no transition help or supply after the contract ends., 'All their services stop at termination,
      with no exit assistance.', We get no handover support or run-off service from them.]
change_of_control:
  same: [A change in their ownership needs our consent or gives us rights., 'If they are acquired, we get a veto, a termination
      right or a payment.', They are subject to a change of control clause., 'Does a change of control on their side need
      our consent or let us terminate or be paid?', A takeover or merger of their business triggers rights for us., They
      cannot change hands without our approval or consequences under the contract.]
  opposite: [They may change ownership without our consent and without consequence., We get no rights if they are acquired.,
    No change of control restriction applies to them.]
anti_assignment:
  same: [They may not assign the contract without our consent., They need our approval to transfer the agreement., Assignment
      by them is restricted., 'Do they need our consent to assign?', They cannot pass the contract to someone else unless
      we agree., An anti-assignment clause binds them.]
  opposite: [They may assign the contract freely., They can transfer the agreement to anyone without asking us., Our consent
      is never needed for their assignment.]
unilateral_changes:
  same: [They may change the terms without our agreement., They can amend the contract unilaterally., They reserve the right
      to update the terms on their own., 'Can they rewrite the terms without our consent?', We are bound by revisions that
      they alone make to the agreement., Their amendments take effect without our signature.]
  opposite: [They cannot change the terms without our agreement., Amendments need both their consent and ours., They have
      no right to amend unilaterally.]
payment_terms:
  same: [They must pay invoices within a stated time., Their payments have a due date., The contract sets how long they
      have to pay., 'Is there a deadline for them to pay?', Fees fall due from them at a specified time., They are on defined
      payment terms.]
  opposite: [They have no deadline to pay., No due date applies to their fees., They may pay our invoices whenever they
      choose.]
late_fees:
  same: [They pay interest or a charge on late payments., Their overdue amounts attract a late fee or interest., We can
      charge them extra for paying late., 'Do they owe interest or a fee if they pay late?', Late payment charges apply
      to them., Missing a due date costs them interest or a surcharge.]
  opposite: [They owe no interest or charge on late payments., We cannot charge them for paying late., Their overdue sums
      carry no late fee or interest.]
price_increase:
  same: [They may raise their prices., Our fees can be increased by them during the term or at renewal., They have a right
      to adjust fees upward., 'Can they put prices up?', We are exposed to price rises from them., They are allowed an uplift
      on their rates.]
  opposite: [They may not raise their prices., 'Our fees are locked, on renewal as well.', They have no right to increase
      what they charge.]
minimum_commitment:
  same: [They have a minimum commitment., 'They must buy, sell or pay at least a set amount.', 'A floor applies to their
      purchases, sales or spend.', 'Are they committed to a minimum volume or spend?', They are bound to reach a minimum
      quantity or payment., They guarantee us a minimum level of business.]
  opposite: [They have no minimum commitment., 'They may buy, sell or spend as little as they like.', They guarantee us
      no volume or minimum payment.]
most_favored_nation:
  same: [They must give us terms at least as good as anyone else's., We have most-favored-customer status with them., They
      owe us MFN treatment., 'Do they have to match for us the best deal they give others?', 'If they offer someone better
      prices or terms, we get them too.', They promise that no one gets a better deal than we do.]
  opposite: [They may give others better terms than ours., We have no most-favored-nation protection from them., They need
      not match for us what they offer elsewhere.]
revenue_sharing:
  same: [They pay us a share of their revenue or profit., We receive a cut of what they earn., They owe us a royalty or
      similar share of their takings., 'Do they share revenue or profit with us?', Part of their proceeds comes to us.,
    A percentage of their sales or profits is payable to us.]
  opposite: [They share no revenue or profit with us., They keep all they earn and owe us no royalty., We get no cut of
      their proceeds.]
volume_restriction:
  same: [They pay extra or are cut off above a usage threshold., Their usage is subject to a limit with overage charges
      or throttling., Going over the allowance costs them more or stops their use., 'Do they face overage fees or a cut-off
      for excess use?', Use beyond their quota is billed or blocked., There are consequences for them if they exceed the
      agreed volume.]
  opposite: [Their usage is unlimited at no extra charge., They face no overage fees or cut-offs., No volume threshold applies
      to them.]
set_off:
  same: [They may set off sums they owe us., They have a right of set-off or withholding., They can deduct amounts from
      their payments to us., 'Can they withhold or offset what they owe us?', They may net their claims against money due
      to us., Payments to us can be held back or reduced by them.]
  opposite: [They must pay us without set-off or withholding., They have no right to deduct or hold back anything., They
      may not offset or withhold what they owe us.]
legal_fees:
  same: [They must pay our legal costs of a dispute or collection., We can recover attorneys' fees from them., They bear
      our costs of enforcing the contract against them., 'Do they have to pay our lawyers'' fees in a dispute between us?',
    Our litigation or collection expenses shift to them., They reimburse what we spend on lawyers in a dispute with them.]
  opposite: [They need not pay our legal costs., We bear our own attorneys' fees and collection costs., No fee shifting
      applies against them.]
non_compete:
  same: [They may not compete with us., They are bound by a non-compete., They are barred from competing businesses or products.,
    'Are they restricted from competing with us?', They must stay out of activities that rival ours., They promise not to
      work in or deal with competing lines of business.]
  opposite: [They are free to compete with us., No non-compete binds them., They may carry on a rival business and deal
      in competing products.]
exclusivity:
  same: [They must deal only with us., They give us exclusivity., They are tied to us exclusively., 'Are they bound to deal
      exclusively with us?', They cannot make the same arrangement with anyone else., We are their sole partner for what
      the contract covers.]
  opposite: [They are free to deal with others., They owe us no exclusivity., They may make similar arrangements with anyone
      they like.]
no_solicit_customers:
  same: [They may not solicit our customers., They are bound by a customer non-solicit., They must not try to win away our
      clients., 'Are they barred from soliciting our customers?', Our clients are off limits to their approaches for business.,
    They promise not to poach our accounts.]
  opposite: [They may solicit our customers., No customer non-solicit binds them., They are free to pitch to our clients.]
no_solicit_employees:
  same: [They may not solicit or hire our employees., They are bound by an employee non-solicit., They must not poach our
      staff., 'Are they barred from recruiting our people?', A no-poach or no-hire restriction applies to them., They promise
      not to lure our personnel away.]
  opposite: [They may solicit and hire our employees., No employee non-solicit binds them., They are free to recruit our
      staff.]
non_disparagement:
  same: [They may not disparage us., They are bound by a non-disparagement clause., They must not make derogatory statements
      about us., 'Are they barred from speaking ill of us?', They promise not to run down our reputation., Negative remarks
      about us are forbidden to them.]
  opposite: [They are free to disparage us., No non-disparagement duty binds them., They may say negative things about us.]
first_refusal:
  same: ['They have a right of first refusal, offer or negotiation.', They get the first chance at the deal before others
      do., We must go to them first before closing with a third party., 'Do they have a right of first refusal or the like?',
    'They hold a ROFR, ROFO or first negotiation right.', They have a pre-emptive right to the opportunity.]
  opposite: ['They have no right of first refusal, offer or negotiation.', We may deal with others without going to them
      first., They get no priority on the opportunity.]
audit_rights:
  same: [They must let us audit them., 'We may inspect their records, systems or premises.', They are subject to our audits.,
    'Can we audit them?', We have audit rights over them., They have to open their books or facilities to our inspection.]
  opposite: [We may not audit them., They need not allow us any inspection., 'Their records, systems and premises are closed
      to us.']
publicity:
  same: [They may use our name or logo in marketing without asking., They can name us publicly in their promotional material.,
    They have publicity rights over our brand., 'Can they use our name or logo in marketing without our approval?', Our
      logo may appear in their advertising without prior consent., They are free to cite us as a reference in their marketing.]
  opposite: [They need our consent to use our name or logo in marketing., They may not name us in their publicity., Our
      brand stays out of their advertising unless we approve.]
no_benchmarking:
  same: [They may not benchmark the product or publish test results., A benchmarking ban applies to them., They are restricted
      from running or disclosing performance tests., 'Are they barred from benchmarking?', They must not carry out or release
      comparative tests of our product., Benchmarks of our service are off limits to them.]
  opposite: [They may benchmark the product and publish the results., No benchmarking restriction binds them., They are
      free to run and share performance tests.]
covenant_not_to_sue:
  same: ['They may not challenge our intellectual property, or they release their claims against us.', They give us a covenant
      not to sue., They give up the right to contest our IP or to pursue claims against us., 'Do they release us or agree
      not to challenge our IP?', A no-challenge clause or a release binds them., They promise not to attack our rights or
      bring released claims.]
  opposite: [They remain free to sue us and to challenge our IP., They give us no release or covenant not to sue., They
      keep all their claims and may contest our rights.]
ip_assignment:
  same: [They assign intellectual property to us., We own what they create., Title to their work product passes to us.,
    'Do we get ownership of their IP or work product?', They transfer IP ownership to us., Rights in what they develop vest
      in us.]
  opposite: [They assign no intellectual property to us., They keep ownership of everything they create., We get no title
      to their work product.]
feedback:
  same: [We own or may freely use their feedback., Their suggestions are ours to use., They give us free rein over ideas
      they offer about the product., 'Can we use their feedback freely?', They grant us rights in their comments and suggestions.,
    We can exploit their feedback without owing them anything.]
  opposite: [We may not freely use their feedback., They give us no rights in their suggestions., We need their permission
      to use their feedback.]
joint_ip:
  same: [Some intellectual property is jointly owned., The parties co-own certain IP., There is shared ownership of some
      work or inventions., 'Is any IP owned jointly?', Title to certain developments is held by both parties together.,
    The contract creates joint IP.]
  opposite: [No intellectual property is jointly owned., Every piece of IP has a single owner., The parties co-own nothing.]
license_grant:
  same: [They grant us a licence., We get a right of use from them., They license something to us., 'Do they give us a license
      or right to use?', We are permitted by them to use their product or materials., We hold usage rights granted by them.]
  opposite: [They grant us no licence., We get no right to use anything of theirs., Nothing is licensed by them to us.]
perpetual_license:
  same: [They grant us a perpetual or irrevocable licence., Our license from them never expires or cannot be revoked., We
      get permanent usage rights from them., 'Is the licence they give us perpetual or irrevocable?', They license us for
      good., The right of use they give us is everlasting or cannot be taken back.]
  opposite: [Any licence they give us is time-limited and revocable., They grant us no perpetual or irrevocable rights.,
    Our license from them expires and can be withdrawn.]
content_license:
  same: [They may use our data or content for their own purposes., Their use of our data goes beyond providing the service.,
    'They can exploit our content for things like product improvement, analytics or marketing.', 'Can they use our data
      for their own ends?', They have secondary-use rights in our data., Our content may be put to work for their own business
      benefit.]
  opposite: [They may use our data only to provide the service., They cannot use our content for their own purposes., They
      have no secondary-use rights in our data.]
ai_training:
  same: [They may train AI models on our data., Our content can be used for their machine learning., They have the right
      to use our data as training material for models., 'Can they train their models on our data?', They are allowed to
      feed what we provide into model training., Our inputs may go to teach their artificial intelligence.]
  opposite: [They will not train AI on our data., They may train models on our content only if we opt in., Our data is kept
      out of their machine-learning training.]
source_code_escrow:
  same: [They must put source code in escrow., Their source code is deposited with an escrow agent., We have the benefit
      of a source code escrow from them., 'Do they have to escrow their source code?', They are required to lodge the code
      with a neutral custodian., A software escrow obligation applies to them.]
  opposite: [They need not escrow their source code., We get no source code escrow from them., No deposit of their code
      is required.]
confidentiality:
  same: [They must keep our information confidential., They owe us a duty of confidence., They may not disclose our confidential
      information., 'Are they bound to keep our information secret?', Non-disclosure obligations bind them., What we share
      in confidence must be kept secret by them.]
  opposite: [They owe us no duty of confidence., They may disclose our information freely., Nothing we share has to be kept
      secret by them.]
confidentiality_term:
  same: [The contract says how long confidentiality lasts., The duty of confidence runs for a stated period or indefinitely.,
    A duration is set for the non-disclosure obligations., 'Is the length of the confidentiality duty stated?', The confidentiality
      period is specified., Secrecy obligations continue for a defined time or without end.]
  opposite: [The contract does not say how long confidentiality lasts., No confidentiality period is specified., The duration
      of the duty of confidence is left unstated.]
residuals:
  same: [They may use confidential information their people remember unaided., They have the benefit of a residuals clause.,
    What stays in their staff's memory is theirs to use., 'Can they use residual knowledge of our information?', They are
      free to draw on our information retained in unaided memory., Remembered know-how is exempt from the limits on their
      use.]
  opposite: [They may not use our confidential information even from memory., They have no residuals right., What their
      people remember stays fully restricted.]
data_protection:
  same: [They must protect our data with security measures., They have to maintain safeguards for our data., They commit
      to technical and organisational security for personal or customer data., 'Are they required to keep our data secure?',
    Data security obligations bind them., Our data must be guarded by them against loss and unauthorized access.]
  opposite: [They have no duty to secure our data., They promise no security measures., They need not safeguard the data
      they hold for us.]
breach_notice:
  same: [They must notify us of a data breach., They have to report security incidents to us., We get told by them if data
      is compromised., 'Do they have to tell us about a security incident?', They owe us breach notification., 'When they
      learn of unauthorized access to our data, they must alert us.']
  opposite: [They need not tell us of a data breach., They have no duty to report security incidents., They may keep a compromise
      of our data to themselves.]
data_deletion:
  same: [They must return or delete our data when the contract ends., On termination we get our data back or they erase
      it., 'They owe us return, export or deletion of our data at exit.', 'Do they have to hand back or delete our data
      at the end?', When the agreement is over they must let us retrieve our data or wipe it., An end-of-contract duty to
      return or purge our data binds them.]
  opposite: [They need not return or delete our data when the contract ends., They may keep our data after termination and
      refuse us an export., We have no right to have our data back or erased at exit.]
data_loss:
  same: [They may delete our data without returning it., Our content can be wiped by them with no duty to give it back.,
    They have a right to erase our data and owe us no copy., 'Can they delete our data without handing it back?', We risk
      losing our content if they choose to purge it., They are free to discard what we have stored with them.]
  opposite: [They may not delete our data without returning it., They must give us our content before erasing it., They
      have no right to discard our data.]
data_sharing:
  same: [They may sell our data or share it for others' own purposes., They can pass our data to third parties who use it
      for themselves., Our data may be sold or handed on by them for outsiders' use., 'Can they sell our data or give it
      to others for their own use?', They are allowed to supply our information to outside companies for those companies'
      ends., Third parties may get our data from them for independent use.]
  opposite: [They may not sell our data or share it for others' purposes., No third party gets our data from them for its
      own use., They never sell or trade our information.]
subprocessors:
  same: [They may use subprocessors., They are authorised to engage other processors for personal data., They can bring
      in third parties to process our personal data on stated terms., 'Are they allowed to use sub-processors?', We permit
      them to subcontract the processing of personal data., Sub-processing by them is allowed under the contract's conditions.]
  opposite: [They may not use subprocessors., They must process all personal data themselves., Sub-processing by them is
      forbidden outright.]
subprocessor_objection:
  same: [They must let us object to or approve new subprocessors., We get notice of a new subprocessor and a chance to object.,
    We have a say before they add a sub-processor., 'Can we object to or veto their new subprocessors?', Their subprocessor
      changes are subject to our objection or consent., They cannot appoint another processor without giving us the chance
      to say no.]
  opposite: [They may add subprocessors without giving us any say., We have no right to object to or approve their subprocessors.,
    They change sub-processors without notice or consent.]
subprocessor_flow_down:
  same: [They must bind subprocessors to the same duties or answer for them., Their data protection obligations flow down
      to their subprocessors., They remain responsible for their sub-processors or hold them to equivalent terms., 'Do they
      have to pass their duties down to subprocessors or stay liable for them?', 'Their subprocessors must be under matching
      terms, or be their responsibility.', Using a subprocessor does not dilute the data protection they owe us.]
  opposite: [They neither bind their subprocessors nor answer for them., 'Their duties do not flow down, and they are not
      liable for sub-processors.', They take no responsibility for subprocessors and impose no terms on them.]
data_transfers:
  same: [They may transfer personal data abroad only with a legal safeguard., Their cross-border transfers need a valid
      mechanism such as standard contractual clauses., They must have a lawful transfer basis before exporting personal
      data., 'Are their international data transfers subject to safeguards?', Our personal data leaves the country with
      them only under approved protections., They rely on SCCs or another recognised safeguard for overseas transfers.]
  opposite: [They may send personal data anywhere without safeguards., They need no transfer mechanism to export our data.,
    Their cross-border transfers are unrestricted.]
instructions_only:
  same: [They process personal data only on our documented instructions., 'They must follow our instructions, and only those,
      when handling personal data.', They may not process personal data except as we direct., 'Do they process personal
      data only as we instruct?', Our written instructions bound their processing., They act solely on our directions as
      regards personal data., Processing outside our instructions is forbidden to them., We alone tell them what may be
      done with the personal data., Their handling of personal data is limited to what we have instructed., They need an
      instruction from us for any processing of personal data.]
  opposite: [They may process personal data without our instructions., They decide for themselves how the personal data
      is used., Our instructions do not limit their processing., They are free to disregard our directions about personal
      data., 'They can process personal data beyond what we instruct, as they see fit.']
staff_confidentiality:
  same: [Their staff who handle our data must be bound to confidentiality., They ensure that their personnel are under a
      duty of confidence., Anyone they authorise to access our data has to commit to secrecy., 'Are their people bound to
      keep our data confidential?', They must put confidentiality obligations on employees with access to our data., Only
      personnel sworn to confidence may handle our data for them.]
  opposite: [Their staff need not be bound to confidentiality., They may let people with no duty of confidence handle our
      data., They do not have to obtain secrecy commitments from personnel.]
data_subject_help:
  same: [They must help us answer data subject requests., They assist us when individuals exercise their privacy rights.,
    We get their support with DSARs., 'Do they have to help us with data subject requests?', 'They cooperate with us on
      people''s access, correction and erasure requests.', They owe us assistance in responding to individuals about their
      personal data.]
  opposite: [They need not help us with data subject requests., We handle individuals' rights requests without their assistance.,
    They owe us no DSAR support.]
compliance_help:
  same: [They must help us with impact assessments or regulators., They assist with our DPIAs or consultations with supervisory
      authorities., We get their support for privacy assessments or regulatory inquiries., 'Do they have to help us with
      DPIAs or with regulators?', They cooperate when we assess privacy risk or deal with a data protection authority.,
    They owe us assistance on impact assessments or dealings with the authorities.]
  opposite: [They need not help us with impact assessments or regulators., We get no support from them for DPIAs or regulatory
      inquiries., They may refuse all assistance with assessments and supervisory authorities.]
governing_law:
  same: [The contract names its governing law., The law of a specified place applies., There is a choice-of-law clause.,
    'Is a governing law stated?', The agreement is construed under a chosen jurisdiction's laws., The parties have picked
      which law governs.]
  opposite: [No governing law is named., The parties have made no choice of law., The applicable law is left open.]
courts:
  same: [Disputes go to the courts of a named place., Disputes are decided in court rather than by arbitration., The contract
      chooses a court venue., 'Are disputes heard in designated courts?', 'Claims are litigated, not arbitrated.', The parties
      submit to the jurisdiction of specified courts., A forum selection clause points to particular courts., Disagreements
      are settled before a judge instead of an arbitrator., Lawsuits are to be brought in the agreed courts., Litigation
      in a stated forum is the way disputes are resolved.]
  opposite: [Disputes go to arbitration rather than to court., No court is chosen to hear disputes., 'Claims must be arbitrated,
      not litigated.', The parties may not take their disputes to court., An arbitrator decides disputes instead of a judge.]
arbitration:
  same: [Disputes must go to arbitration., Arbitration is mandatory., Disputes are decided by arbitration rather than in
      court., 'Do disputes have to be arbitrated?', There is a binding arbitration clause., 'Claims are arbitrated, not
      litigated.', An arbitrator resolves disputes instead of a judge., The parties are required to refer disagreements
      to an arbitral tribunal., The contract compels arbitration of claims., Controversies are finally settled by arbitrators.]
  opposite: [Disputes are decided in court rather than by arbitration., There is no mandatory arbitration., 'Claims are
      litigated, not arbitrated.', Neither party can be forced to arbitrate., Disputes go before a judge instead of an arbitrator.]
class_waiver:
  same: [They waive class actions., They may bring claims only individually., They cannot join a class or representative
      proceeding., 'Do they give up class actions?', A class action waiver binds them., Collective claims against us are
      closed to them.]
  opposite: [They may bring or join a class action., No class waiver binds them., They keep the right to sue collectively.]
jury_waiver:
  same: [They waive trial by jury., They give up the right to a jury., A jury waiver binds them., 'Do they waive a jury
      trial?', They cannot demand that a jury hear the case., They agree to have disputes decided without a jury.]
  opposite: [They keep their right to a jury trial., No jury waiver binds them., They may demand a jury.]
rent:
  same: [The tenant pays a stated rent., The lease sets the rent., A base rent is payable for the premises., 'Is the rent
      specified?', The amount of rent is given., The lessee owes an agreed rental.]
  opposite: [No rent is payable., The lease states no rent., The tenant occupies free of rent throughout.]
rent_increase:
  same: [The rent rises or is reviewed during the lease., There is a rent escalation or review clause., Rent can go up over
      the term., 'Does the rent increase or come up for review?', The lease provides for upward rent adjustments., 'The
      tenant faces step-ups, indexation or reviews of the rent.']
  opposite: [The rent is flat for the whole lease., There is no rent escalation or review., The rent cannot go up during
      the term.]
security_deposit:
  same: [The tenant gives a security deposit., A deposit is required under the lease., The landlord holds a sum as security
      for the tenant's obligations., 'Is a security deposit required?', The lessee must lodge a rent deposit., The lease
      is secured by a deposit from the tenant.]
  opposite: [No security deposit is required., The tenant lodges nothing as security., The landlord holds no deposit.]
operating_expenses:
  same: [The tenant pays a share of the building's running costs or taxes., Operating expenses are passed through to the
      tenant., 'The tenant owes a service charge, CAM or tax contribution.', 'Does the tenant contribute to operating costs
      or property taxes?', Building outgoings are recharged to the lessee., 'On top of rent, the tenant bears part of the
      property''s costs.']
  opposite: [The tenant pays no share of running costs or taxes., 'The rent is all-inclusive, with no pass-throughs.', The
      landlord alone bears operating expenses and taxes.]
expense_limit:
  same: ['The tenant''s share of running costs is capped yearly, or excludes capital costs and can be audited.', 'Operating
      expense pass-throughs are capped, or are auditable and free of capital items.', 'The service charge has an annual
      ceiling, or leaves out capital spending and is open to audit.', 'Are operating expenses capped, or auditable with
      capital costs excluded?', The tenant is protected on building costs by a yearly cap or by a capital exclusion with
      audit rights., 'CAM charges are held in check by an annual limit, or by audit and the exclusion of capital works.',
    The lease limits what running costs the landlord can pass on., 'Either expense increases are capped each year, or the
      tenant can audit them and pays for no capital improvements.', The tenant's exposure to operating costs is limited.,
    'Recharged outgoings have a yearly maximum, or are verifiable and non-capital only.']
  opposite: [The tenant's share of running costs is uncapped and includes capital costs., Operating expenses have no cap
      and cannot be audited., The landlord may pass on building costs without any limit., The service charge has no ceiling
      and no exclusions., The tenant has no protection against rising operating costs.]
permitted_use:
  same: [The premises may be used for a stated purpose., The lease specifies the permitted use., There is a use clause for
      the space., 'Does the lease say what the premises can be used for?', The tenant's use of the property is defined.,
    The lease names the activity allowed on the premises.]
  opposite: [The lease states no permitted use., No purpose is specified for the premises., The use of the space is left
      undefined.]
repairs:
  same: [They must repair and maintain the premises or the building., Upkeep of the property falls on them., They have a
      repairing obligation., 'Are they responsible for repairs and maintenance of the property?', They have to keep the
      premises or building in good condition., Fixing and maintaining the property is their job.]
  opposite: [They have no duty to repair or maintain the property., None of the upkeep falls on them., They need not fix
      anything at the premises or the building.]
subletting:
  same: [The lease says whether the tenant may sublet or assign., There is a clause on subletting or assignment by the tenant.,
    The tenant's ability to transfer or sublease is addressed., 'Does the lease deal with subletting or assignment?', Rules
      are set for underletting or assigning the premises., The lease governs the tenant's passing the space to someone else.]
  opposite: [The lease is silent on subletting and assignment., No clause covers transfers by the tenant., Whether the tenant
      can sublease or assign is not addressed.]
reasonable_consent:
  same: [They may not unreasonably withhold consent to an assignment or sublease., They must act reasonably when we ask
      to assign or sublet., They need a good reason to refuse our transfer., 'Must they be reasonable about consenting to
      an assignment or subletting?', Their consent to assignment or subletting is not to be unreasonably withheld., A reasonableness
      standard applies to their approval of our assignee or subtenant., They cannot arbitrarily block us from assigning
      or subletting., We can be refused an assignment or sublease only on reasonable grounds., Their veto over transfers
      is limited by reasonableness., They have to approve our assignment or sublet unless refusal is reasonable.]
  opposite: [They may refuse an assignment or sublease in their sole discretion., They can withhold consent to a transfer
      for any reason or none., They need not be reasonable when we ask to assign or sublet., Their veto over assignment
      and subletting is absolute., They may arbitrarily turn down our assignee or subtenant.]
holdover:
  same: [A tenant who stays after the lease ends pays a stated rent., The lease sets a holdover rent., Overstaying the term
      is charged at a specified rate., 'Is there a stated rent for holding over?', Remaining in possession after expiry
      costs the tenant an agreed amount., A holdover rate applies if the tenant does not leave on time.]
  opposite: [No holdover rent is set., The lease names no rate for staying past expiry., The tenant owes no stated rent
      for overstaying.]
salary:
  same: [The employee is paid a base salary., The contract sets base pay., The role carries a fixed salary., 'Is a base
      salary provided?', The employee receives regular fixed compensation., A salary is payable for the job.]
  opposite: [The employee gets no base salary., The role carries no fixed pay., No salary is payable.]
bonus:
  same: [The employee can earn a bonus or commission., The role carries variable pay., There is cash incentive compensation
      on top of salary., 'Is the employee eligible for a bonus or commission?', A bonus or commission plan applies., The
      package includes a bonus or commission opportunity.]
  opposite: [The employee cannot earn a bonus or commission., There is no variable pay., No cash incentive is on offer.]
equity:
  same: [The employee is granted equity., 'The package includes shares, options or units.', There is a stock or option award.,
    'Does the employee receive equity?', Compensation includes an ownership stake or a right to acquire one., The role comes
      with a share-based grant.]
  opposite: [The employee gets no equity., 'No shares, options or units are granted.', The package has no share-based element.]
benefits:
  same: [The employee has benefits or paid leave., The job comes with benefit plans or paid time off., 'The package includes
      things like health cover, pension or vacation.', 'Does the employee get benefits or paid leave?', Fringe benefits
      or paid holidays are provided., The employee is eligible for employer benefits or paid absence.]
  opposite: [The employee has no benefits or paid leave., The job carries neither benefit plans nor paid time off., No fringe
      benefits or paid holidays are provided.]
severance:
  same: [The employee gets severance when the employment is ended., Separation pay is due on dismissal., The contract provides
      a severance package., 'Is severance payable?', Being let go entitles the employee to a payment beyond accrued pay.,
    The employer owes termination pay.]
  opposite: [No severance is ever due., The employee gets only accrued pay however the job ends., There is no separation
      payment.]
at_will:
  same: [The employment is at will., The employer may dismiss at any time without cause., No reason is needed to end the
      employment., 'Is the job at will?', The employee can be let go for any reason or none., The employer is free to terminate
      the employment without grounds.]
  opposite: [The employee can be dismissed only for cause., 'The employment is not at will, and dismissal needs grounds.',
    The employer may not end the job without a reason.]
probation:
  same: [The employment starts with a trial period., There is a probationary period., The new hire is on probation at first.,
    'Does a probation period apply?', The job begins with an introductory assessment period., The employee must pass probation.]
  opposite: [There is no probationary period., The employee is confirmed from the first day., The job starts without a trial
      period.]
double_trigger:
  same: [Change of control benefits are double trigger., Payment or vesting on a change of control also needs the employment
      to end., Acceleration or payout takes both a takeover and a termination., 'Are change of control benefits subject
      to a double trigger?', A sale of the company pays out only if the employee also loses the job., The employee must
      be terminated in connection with the acquisition to get the change of control benefits., A change in control brings
      vesting or payment only together with a qualifying termination., Both a merger and a loss of employment are needed
      before benefits are triggered., Change of control pay or vesting is conditional on the job ending., An acquisition
      is not enough for acceleration or payout; the employment has to be ended too.]
  opposite: [Change of control benefits are single trigger., A change of control alone triggers payment or vesting., Awards
      accelerate on a sale even if the employee keeps the job., No termination is needed for the change of control payout.,
    The employee is paid or vests simply because the company is acquired.]
whistleblowing:
  same: [The employee stays free to report wrongdoing to the authorities., There is a whistleblower carve-out., Nothing
      stops the employee from going to regulators about violations., 'Can the employee report misconduct to government agencies?',
    Protected disclosures to authorities are preserved., The contract safeguards the right to blow the whistle.]
  opposite: [The employee may not report wrongdoing to the authorities., The employee needs the employer's permission to
      go to a regulator., The contract forbids whistleblowing.]
