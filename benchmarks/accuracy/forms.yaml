# The verdict that each starter rule should give on real agreements. Model-labelled, by reading each one.
# A rule that is not listed should get the verdict for no such clause. "a/b" allows either reading, and "unsure"
# means that the files can't settle it. `fill` holds regular expressions that complete a copy of a template.
fill:
  '\[Drafting note:[^\]]*\]': ""
  '\{(IF |END-IF)[^}]*\}': ""
  '\{(provider|party_1|discloser)_(legal_)?(name|company_display|signatory_company|name_and_address)\}': Alder Systems Ltd
  '\{(customer|party_2|recipient_signatory)_(legal_)?(name|company_display|signatory_company)\}': Birchfield Retail Inc.
  'PROVIDER: \{company_name\}': "PROVIDER: Alder Systems Ltd"
  'CUSTOMER: \{company_name\}': "CUSTOMER: Birchfield Retail Inc."
  '\[Legal name of (the )?employer\]': Birchfield Retail Inc.
  '\[Base salary or hourly amount\]': $140,000 a year
  '\{(governing_law|jurisdiction|courts)\}|\[Governing law state\]': Delaware
  '\{\w*(term|period)\}': 1 year
  '\{\w*date\w*\}': March 1, 2027
  '\{payment_(display|terms)\}': 30 days from the invoice date
  '\{auto_renewal_display\}': "Non-Renewal Notice Date: 30 days before the Subscription Period ends"
  '\{general_cap_display\}': 1x the Fees paid or payable in the 12 months before the claim
  '\{increased_cap_description\}': 3x the Fees paid or payable in the 12 months before the claim
  '\{\w+\}x': 2x
  '\{payment_terms_days\}|\[ # \]': "30"
  '\{sla_description\}': The Cloud Service will be available 99.9% of each month.
  '\( \)(?=\s*(Pay by invoice|Customer owns Deliverables upon))': ( x )
  '☐(?=Assigned Deliverables)': ☒
  '\{\w+\}': as agreed

contracts:
  - files: [bonterms-Example-Cover-Page-for-Bonterms-Cloud-Terms.docx, Bonterms-Cloud-Terms-Version-1.0.pdf]
    type: saas
    side: customer
    fill: {'\[Fill in\]': Delaware}
    verdicts: &cloud
      meets: [liability-cap, indirect-damages, termination-for-cause, renewal-notice, assignment, confidentiality,
              governing-law, vendor-cap, cap-exceptions, indemnity, warranty, payment-terms, data-return, uptime]
      meets/not_applicable: [termination-for-convenience]
      meets/unsure: [renewal-term]
      meets/violates: [no-one-sided-changes]
      fallback: [late-fees]
      missing/unsure: [breach-notice]
  - files: [bonterms-Example-Cover-Page-for-Bonterms-Cloud-Terms.docx, bonterms-Cloud-Terms.md]
    type: saas
    side: customer
    fill: {'\[Fill in\]': Delaware}
    verdicts: *cloud
  - files: [bonterms-Example-Cover-Page-for-Bonterms-Cloud-Terms.docx, bonterms-Cloud-Terms.md]
    type: saas
    side: vendor
    fill: {'\[Fill in\]': Delaware}
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, assignment, confidentiality, governing-law,
              payment-terms, disclaimer, force-majeure, uptime, suspension]
      meets/unsure: [cap-size]
      fallback/violates: [cap-exceptions]
      not_applicable/violates: [their-exit]
  - files: [commonpaper-cloud-service-agreement.docx]
    type: saas
    side: customer
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, renewal-term, renewal-notice, assignment,
              confidentiality, governing-law, vendor-cap, cap-exceptions, indemnity, warranty, payment-terms,
              data-return, uptime]
      meets/violates: [no-non-compete]
      violates: [no-ai-training]
      missing/unsure: [breach-notice]
  - files: [commonpaper-csa-with-ai.docx]
    type: saas
    side: customer
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, renewal-term, renewal-notice, assignment,
              confidentiality, governing-law, vendor-cap, cap-exceptions, indemnity, warranty, payment-terms,
              data-return, no-ai-training]
      meets/violates: [no-non-compete]
      meets/not_applicable: [termination-for-convenience]
      missing/unsure: [breach-notice]
      missing/violates: [uptime]
  - files: [commonpaper-CSA.md]  # the standard terms without their cover page
    type: saas
    side: customer
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, assignment, confidentiality, cap-exceptions,
              indemnity, warranty, data-return]
      meets/violates: [no-non-compete]
      violates: [no-ai-training]
      unsure: [renewal-term, renewal-notice, governing-law, vendor-cap, payment-terms, uptime, breach-notice]
  - files: [docugami-msa.docx]
    type: msa
    party: Daltech, Inc.
    verdicts:
      meets: [renewal-term, assignment, warranty, insurance]
      violates: [indirect-damages, termination-for-convenience, indemnity]
      missing/violates: [liability-cap]
      fallback: [governing-law]
      meets/not_applicable: [renewal-notice]
      meets/violates: [no-penalties, no-one-sided-changes]
      not_applicable/violates: [payment-terms]
  - files: [docugami-msa.docx]
    type: msa
    party: MagicSoft, Inc.
    verdicts:
      meets: [indirect-damages, assignment, disclaimer, force-majeure]
      missing/violates: [liability-cap, payment-terms]
      fallback: [governing-law]
  - files: [aws-service-contract.docx]
    type: msa
    party: Company
    verdicts: &aws
      meets: [indirect-damages, termination-for-cause, termination-for-convenience, assignment, confidentiality,
              cap-exceptions, indemnity, warranty, own-deliverables]
      missing/violates: [liability-cap]
      fallback: [governing-law]
      violates: [payment-terms]
      meets/violates: [no-non-compete]
  - files: [aws-service-contract.pdf]
    type: msa
    party: Company
    verdicts: *aws
  - files: [aws-service-contract.docx]
    type: msa
    party: Service Provider
    verdicts:
      meets: [indirect-damages, termination-for-cause, assignment, confidentiality, their-exit, payment-terms,
              force-majeure]
      missing/violates: [liability-cap]
      fallback: [governing-law]
      violates: [no-exclusivity, no-most-favored-nation, cap-exceptions, audit-notice]
      fallback/violates: [keep-our-ip]
      meets/violates: [no-non-compete]
  - files: [bonterms-professional-services-agreement-cover.docx, Bonterms-Professional-Services-Agreement-PSA-Version-1.2.pdf]
    type: msa
    party: Birchfield Retail Inc.
    side: customer
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, termination-for-convenience, assignment,
              confidentiality, governing-law, vendor-cap, cap-exceptions, indemnity, warranty, payment-terms,
              own-deliverables, insurance]
      fallback: [late-fees]
  - files: [commonpaper-professional-services-agreement.docx]
    type: msa
    party: Birchfield Retail Inc.
    side: customer
    verdicts:
      meets: [liability-cap, indirect-damages, termination-for-cause, assignment, confidentiality, governing-law,
              vendor-cap, indemnity, warranty, payment-terms, own-deliverables]
      meets/not_applicable: [termination-for-convenience]
      meets/missing: [cap-exceptions, insurance]

  - files: [bonterms-mutual-nda-cover.docx, Bonterms-Mutual-NDA-Version-1.pdf]
    type: nda
    party: Birchfield Retail Inc.
    verdicts: &nda
      meets: [limited-use, employees, advisors, independent-development, third-party-source, compelled-disclosure,
              return, no-licence, governing-law]
  - files: [bonterms-mutual-nda-cover.docx, bonterms-Mutual-NDA.md]
    type: nda
    party: Birchfield Retail Inc.
    verdicts: *nda
  - files: [commonpaper-mutual-nda.docx, commonpaper-Mutual-NDA.md]
    type: nda
    party: Birchfield Retail Inc.
    verdicts: *nda
  - files: [commonpaper-one-way-nda.docx]
    type: nda
    party: Recipient
    verdicts: *nda
  - files: [docugami-nda.docx]
    type: nda
    party: Docugami Inc.
    verdicts:
      meets: [limited-use, employees, advisors, third-party-source, compelled-disclosure, return]
      fallback: [governing-law]
  - files: [docugami-nda.docx]
    type: nda
    party: Caleb Divine
    verdicts:
      meets: [limited-use, employees, advisors, third-party-source, compelled-disclosure, return]
      violates: [no-non-compete]
      fallback: [governing-law]

  - files: [docugami-office-lease.pdf]
    type: lease
    party: Shorebucks LLC
    verdicts:
      meets: [rent, repairs, permitted-use, indemnity, legal-fees]
      fallback: [term]
      meets/not_applicable: [rent-increase]
      meets/not_applicable/violates: [deposit]
      meets/fallback/violates: [operating-expenses, subletting, no-landlord-exit]
      fallback/violates: [late-fees]
      violates: [change-of-control]

  - files: [employment-1017673.txt]
    type: employment
    party: Dover Motorsports, Inc.
    verdicts:
      meets: [at-will, confidentiality, governing-law]
      meets/not_applicable: [salary]
      violates: [severance, change-of-control, non-compete, no-solicit-staff, no-solicit-customers]
      not_applicable/violates: [renewal-term]
      meets/violates: [no-fee-shifting]
  - files: [employment-2178.txt]
    type: employment
    party: Adams Resources & Energy, Inc.
    verdicts:
      meets: [salary, at-will, governing-law]
      violates: [severance]
      fallback: [change-of-control]
      meets/not_applicable: [no-fee-shifting]
  - files: [employment-1043186.txt]  # a summary of an agreement
    type: employment
    side: employer
    verdicts: {meets: [salary, at-will, severance]}
  - files: [employment-893816.txt]  # a filing that describes one
    type: employment
    side: employer
    verdicts: {meets: [salary, renewal-term], fallback: [severance], meets/missing: [at-will]}
  - files: [employment-910108.txt]  # a filing that reports an amendment
    type: employment
    side: employer
    verdicts: {}
  - files: [openagreements-employment-offer-letter.docx]
    type: employment
    side: employer
    verdicts:
      meets: [salary, at-will, governing-law]
      meets/missing: [confidentiality]
      meets/not_applicable: [non-compete]
  - files: [openagreements-confidentiality-invention-assignment-agreement.docx]
    type: employment
    side: employer
    verdicts:
      meets: [at-will, inventions, confidentiality, no-solicit-staff, governing-law]
      meets/not_applicable: [non-compete]
  - files: [openagreements-restrictive-covenant-new-york.docx]
    type: employment
    side: employer
    verdicts:
      meets: [confidentiality, non-compete, no-solicit-customers, governing-law]
      fallback: [no-solicit-staff]
      meets/not_applicable: [no-fee-shifting]
  - files: [github-employee-ip-agreement.docx]
    type: employment
    side: employer
    verdicts:
      meets: [inventions, confidentiality]
      meets/missing: [governing-law]
