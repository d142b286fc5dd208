# For forms.py: each regular expression is a blank in a template, with what is written into a copy of it.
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
