# Departures from two standard forms, each against the provider, whose template the form is taken to be.
# Each is [the section, the words to change, what they become]; [the section] alone strikes it; a sentence alone is added.

vendor-saas.md:
  - ["4.2", thirty (30), ninety (90)]
  - ["4.3", one and one-half percent (1.5%), one-half percent (0.5%)]
  - ["4.4", twelve percent (12%), two percent (2%)]
  - ["5.1", twenty-four (24), six (6)]
  - ["5.2", ninety (90), ten (10)]
  - ["9.2", three (3), thirty-six (36)]
  - ["2.3", 99.5%, 99.99%]
  - ["3.3", ten (10) days, twelve (12) hours]
  - ["10.4", Delaware, Texas]
  - ["10.5", "Wilmington, Delaware", "Paris, France"]
  - ["9.1"]
  - ["9.2"]
  - ["7.2"]
  - ["8.1"]
  - ["10.1"]
  - Customer may terminate this Agreement at any time for convenience on ten (10) days' notice.
  - Provider shall not supply a similar service to any competitor of Customer.
  - Provider shall give Customer prices at least as low as those it gives to any other customer.
  - Provider shall defend and indemnify Customer against any claim that the Service infringes a patent or copyright.
  - Customer may audit Provider's systems and records at any time.

bonterms-Cloud-Terms.md:
  - ["12.1", "30", "90"]
  - ["12.1", 1.5%, 0.25%]
  - ["14.1", "30", "5"]
  - ["14.3", "30", "120"]
  - ["7.2", 99.9%, 99.999%]
  - ["14.4", "60", "5"]
  - ["22.1"]
  - ["16.1"]
  - ["16.2"]
  - ["8.4"]
  - ["17.2"]
  - ["13"]
  - Customer may terminate this Agreement at any time for convenience on ten (10) days' notice.
  - Provider shall not supply a similar service to any competitor of Customer.
  - Provider shall give Customer prices at least as low as those it gives to any other customer.
  - Provider hereby assigns to Customer all intellectual property rights in the software.
  - Customer may audit Provider's systems and records at any time.
  - Provider shall pay Customer $50,000 as liquidated damages for each day of downtime.
  - Customer may terminate this Agreement if Provider undergoes a change of control.
  - Provider shall deposit the source code of the software with an escrow agent.
