# How a contract's type is told. `title` is a pattern for the name that it gives itself. `body` lists the marks of such a
# contract: a title can be missing or vague, and the share of these marks that a text shows then decides.
nda:
  title: non ?disclosure|\bm?nda\b|confidential(ity| disclosure| information)|secrecy|proprietary information agreement
  body: [receiving party|recipient, disclosing party|discloser, confidential information|evaluation material, purpose,
    evaluat, return or destroy|destroy or return|return to the|destruction, injunctive|irreparable|equitable relief,
    publicly available|public domain|generally available|publicly known, independently develop, need to know]
  against: [invoice, shall pay|will pay|agrees to pay, purchase order, salary, royalt, deliverables, service level]
dpa:
  title: data (processing|protection|privacy|transfer|sharing)|\bdpa\b|business associate|processor agreement
  body: [personal data, processor, controller, data subject, subprocessor|sub processor, gdpr|data protection law,
    standard contractual clauses, supervisory authority, security incident|data breach, instructions]
  against: [invoice, subscription fees|fees are, intellectual property]
saas:
  title: \bsaas\b|software as a service|cloud|subscription (services? )?(agreement|terms)|hosting|hosted|terms of (service|use)|service level|platform|online services
  body: [subscription, cloud service|hosted service|software as a service|saas|online service|the platform,
    customer data|customer content|your data|your content|client data, order form|an order, uptime|service level|availability,
    authorized user|authorised user|user account|users, documentation, suspend, access and use|access to the service,
    acceptable use|reverse engineer]
msa:
  title: \bmsa\b|\bservices? (agreement|contract|terms)|consult(ing|ancy|ant)|statement of work|\bsow\b|outsourcing|independent contractor|maintenance|contractor agreement|support agreement
  body: [statement of work|statements of work|work order|scope of work, deliverables|work product, perform the services|provide the services,
    workmanlike|professional manner|reasonable skill, independent contractor, invoice, expenses, personnel, change order|change request|acceptance,
    subcontract]
employment:
  title: employment|employee|offer letter|offer of|executive agreement|restrictive covenant|invention assignment|inventions agreement|separation agreement|severance
  body: [salary, your employment|executive's employment|employee's employment|my employment|his employment|her employment, bonus,
    vacation|paid time off|holiday, benefit plan|benefits, duties, severance|at will|notice period, payroll|withholding,
    report to|position, for cause|good reason|resign]
lease:
  title: \b(sub)?lease\b|tenancy|rental agreement
  body: [landlord|lessor, tenant|lessee, premises, " rent ", security deposit, sublet|sublease, quiet enjoyment|peaceabl, alterations,
    utilities, holding over|holdover|surrender]
licence:
  title: licen[sc](e|ing)|\beula\b
  body: [licensor, licensee, royalt|license fee|licence fee, sublicens, hereby grants, licensed product|licensed software|licensed mark|licensed patent,
    territory, infring, goodwill|source code|patent, non exclusive|nonexclusive|exclusive license]
supply:
  title: supply|supplier agreement|distribut|resell|manufactur|dealer|\boem\b|(terms|conditions) of (sale|purchase)|sale of goods|purchase order|(product|equipment|master) purchase
  body: [purchase order, shipment|shipping, delivery, risk of loss|title to the, distributor|reseller|supplier, forecast, defective|non conforming|nonconforming,
    products, packaging|labeling, inventory|recall|incoterms]
