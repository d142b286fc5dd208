# ruff: noqa
# fmt: off
# mypy: ignore-errors
"""Makes six invented buy-side negotiation playbooks and rows.json, beside this file."""
import csv, json, shutil, subprocess, tempfile
from pathlib import Path
from docx import Document
from docx.enum.section import WD_ORIENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

OUT = Path(__file__).resolve().parent
ROWS = {}


def parse(text):
    return [[c.strip() for c in line.split("|")] for line in text.strip().split("\n")]


def shade(cell, colour):
    s = OxmlElement("w:shd")
    s.set(qn("w:val"), "clear")
    s.set(qn("w:fill"), colour)
    cell._tc.get_or_add_tcPr().append(s)


def landscape(w=11, h=8.5):
    d = Document()
    s = d.sections[0]
    s.orientation, s.page_width, s.page_height = WD_ORIENT.LANDSCAPE, Inches(w), Inches(h)
    s.left_margin = s.right_margin = s.top_margin = Inches(0.6)
    return d


def table(d, head, rows, widths, fills):
    t = d.add_table(rows=0, cols=len(head))
    t.style, t.autofit = "Table Grid", False
    for col, w in zip(t.columns, widths):
        col.width = Inches(w)
    for i, values in enumerate([head] + rows):
        assert len(values) == len(head), values
        row = t.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        if i == 0:
            row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
        for j, (cell, v) in enumerate(zip(row.cells, values)):
            run = cell.paragraphs[0].add_run(v)
            run.font.size, run.bold = Pt(9), i == 0 or j == 0
            if i == 0:
                shade(cell, fills[j])


# table: a US technology company; a Word table
one = parse("""
Limitation of Liability (General Cap)|Vendor's cap is no less than the greater of 12 months' fees and $500,000.|Fees paid or payable in the 12 months before the claim.|Any cap below 12 months' fees, or a cap that protects only Vendor.|Each party's aggregate liability will not exceed the greater of (a) the fees paid or payable in the twelve (12) months before the claim and (b) $500,000.|General Counsel
Data Breach Super-Cap|If Vendor holds personal data, liability for a breach of its security or privacy obligations is uncapped.|A separate cap of the greater of 3x annual fees and $2,000,000.|Data breach losses fall under the general cap or are excluded.|The cap does not apply to losses arising from Vendor's breach of its data security or privacy obligations, including notification, investigation and credit monitoring costs.|General Counsel and CISO
IP Indemnity|Vendor defends and indemnifies us and our affiliates against third-party infringement claims, worldwide and outside the cap.|Limited to US, Canadian, UK and EU rights, with the usual exclusions for our modifications and combinations.|No infringement indemnity.|Vendor will defend, indemnify and hold harmless Customer and its Affiliates from any third-party claim that the Services infringe or misappropriate intellectual property rights.|Deputy General Counsel
Indemnities We Give|None.|Third-party claims that our data infringes or was unlawfully collected.|An indemnity for any use of the service or any breach of the agreement.|Customer will defend Vendor against third-party claims that Customer Data infringes that party's intellectual property rights.|Deputy General Counsel
Payment Terms|Net 60 from receipt of a correct invoice.|Net 30.|Due on receipt or in under 30 days.|Customer will pay undisputed amounts within sixty (60) days after receiving a correct invoice.|Controller
Renewal Price Increases|Capped at the lesser of CPI and 4%, no more than once a year.|Up to 6% with 90 days' notice.|Renewal at then-current list price, or any mid-term increase.|Fees for a renewal term will not increase by more than the lesser of the change in CPI-U over the prior twelve months and four percent (4%).|VP Procurement
Auto-Renewal|Renews only by written agreement.|Renews for up to 12 months if we can opt out on 30 days' notice.|Multi-year renewals, or an opt-out deadline more than 60 days before expiry.|This Agreement renews only on the written agreement of both parties.|VP Procurement
Termination for Convenience|We may terminate on 30 days' notice with a pro rata refund.|After the first year, on 90 days' notice.|Vendor may terminate for convenience and we may not.|Customer may terminate any Order on thirty (30) days' written notice, and Vendor will refund prepaid fees for the remaining term.|Business sponsor (VP or above)
Ownership of Customer Data|We own our data and outputs; Vendor uses them only to provide the service.|Vendor may use aggregated, de-identified usage statistics.|Vendor owns our data or takes a perpetual license to it.|Customer retains all right, title and interest in Customer Data. Vendor may use it solely to provide the Services to Customer.|General Counsel
AI Training|No training of any model on our data.|Only with our written opt-in, for a model used by us alone.|Training by default.|Vendor will not use Customer Data to train or fine-tune any machine learning model.|Chief Privacy Officer
Security Incident Notice|Within 48 hours of discovery.|Without undue delay and within 72 hours.|No duty to notify.|Vendor will notify Customer within forty-eight (48) hours after discovering any unauthorized access to Customer Data.|CISO
Service Levels|99.9% monthly uptime, with credits and a right to terminate after three misses in any 12 months.|99.5% with credits.|No uptime commitment for a production system.|The Services will be available at least 99.9% of each calendar month.|CIO
Assignment|We may assign to an affiliate or successor without consent.|The same, on notice, except to a direct competitor of Vendor.|Vendor may terminate or reprice on our change of control.|Customer may assign this Agreement without consent to an Affiliate or in connection with a merger or sale of substantially all of its assets.|Deputy General Counsel
Publicity|No use of our name or logo without written consent.|Name only, in a customer list, revocable on request.||Vendor will not use Customer's name or marks without Customer's prior written consent.|Head of Communications
Governing Law and Venue|Delaware or New York law and courts.|California, or Vendor's home state in the US.|Non-US law or forum.|Delaware law governs this Agreement, and the parties submit to the state and federal courts located in Delaware.|Commercial Counsel
""")
d = landscape()
d.add_heading("SaaS and Software Procurement Playbook", 0)
d.add_paragraph("Use this playbook whenever we are the customer on a vendor's paper. Open with the preferred position. Commercial Counsel may agree to a fallback without further sign-off. Anything worse than the fallback goes to the approver named in the last column.")
d.add_paragraph("Owner: Legal (Commercial). Privileged and confidential; do not send this document to a vendor.")
table(d, ["Issue", "Preferred Position", "Fallback", "Walk-Away", "Wording", "Approver"], one, [1.2, 1.9, 1.7, 1.6, 2.4, 1.0], ["D9E2F3"] * 6)
d.save(OUT / "table.docx")
ROWS["table.docx"] = [r[0] for r in one]

# spreadsheet: a health system; a spreadsheet with dividers
two = parse("""
A. PRIVACY AND SECURITY
A1|Business Associate Agreement|Signed BAA on our form, if the supplier will touch PHI|Supplier's form after Privacy Office review|PHI access with no BAA|Required by HIPAA; we cannot waive it.|Privacy Officer
A2|Breach reporting|Written report within 24 hours of discovery|Within 5 business days|More than 10 days, or only "as required by law"|State reporting clocks are shorter than the federal one.|Privacy Officer
A3|Where data is kept|Stored and accessed in the United States only|US storage; offshore support with view-only access|Offshore storage of patient data|Several payer contracts prohibit offshoring.|Privacy Officer
A4|Independent security assurance|Annual SOC 2 Type II or HITRUST report, plus a penetration test summary|ISO 27001 certificate and our questionnaire|No outside assessment|We lack the staff to audit each supplier.|Information Security
A5|Subcontractors|Our prior written consent; supplier answers for them|30 days' notice and a right to object|Supplier disclaims responsibility for them|Most of our incidents began at a fourth party.|Information Security
B. MONEY
B1|Invoice due date|45 days from receipt|30 days from invoice date|Fewer than 30 days|Accounts Payable runs twice a month.|Finance Director
B2|Late charges|None|Lesser of 1% per month and the legal maximum, on undisputed sums only|Above 1.5% per month, or collection costs on top|Grant funds cannot pay penalties.|Finance Director
B3|Annual uplift|Fees fixed for the initial term; afterwards the lower of CPI and 3%|5% a year|Uncapped|Budgets are set 18 months ahead.|Supply Chain
C. RISK
C1|Supplier's liability ceiling|Greater of 24 months' fees or $1M; no ceiling for confidentiality, indemnities, gross negligence or willful misconduct|12 months' fees, with a separate ceiling of at least $5M for data breaches|Under 12 months' fees, or no carve-outs|A cheap tool can hold a million records.|General Counsel
C2|Insurance|Cyber $10M; E&O $5M; general liability $2M|Cyber $5M; E&O $2M|No cyber cover|A ceiling is only as good as the money behind it.|Risk Management
C3|Performance warranty|Performs per documentation for the whole term; fix or refund|90 days, for installed software only|"As is"|Clinicians rely on the documented behavior.|Associate General Counsel
C4|Excluded persons|Supplier warrants that neither it nor its staff is excluded from federal health care programs|Knowledge-qualified for subcontractors|Refusal|Civil monetary penalties.|Compliance Officer
D. GETTING OUT
D1|Suspension of service|Only for a security emergency, or after 30 days' written notice of undisputed non-payment|15 days' notice|At supplier's discretion without notice|Patient safety.|CIO
D2|Return of data|Free export in a standard format for 90 days after exit, then certified deletion|30 days|Deleted on termination, or withheld pending payment|Record retention duties outlast the contract.|CIO
D3|Transition help|Up to 12 months at current rates|6 months||Replacing a clinical system takes a year.|CIO
D4|Disputes|Courts of our home state (Ohio); no arbitration|Defendant's home courts, after mediation|Binding arbitration outside the US, or a claims period under two years|Board policy.|General Counsel
""")
wb = Workbook()
ws = wb.active
ws.title = "IT Contract Standards"
ws["A1"] = "Health System Office of Legal Affairs: IT Supplier Contracting Standards"
ws["A1"].font = Font(bold=True, size=14)
ws.merge_cells("A1:G1")
for i, r in enumerate([["Ref", "Topic", "Our Ask", "Can Live With", "Deal Breaker", "Why We Care", "Escalate To"]] + two, 3):
    assert len(r) in (1, 7), r
    for j, v in enumerate(r, 1):
        c = ws.cell(i, j, v or None)
        c.alignment = Alignment(wrap_text=True, vertical="top")
        if i == 3 or len(r) == 1:
            c.font, c.fill = Font(bold=True), PatternFill("solid", fgColor="9DC3E6" if i == 3 else "E7E6E6")
    if len(r) == 1:
        ws.merge_cells(start_row=i, start_column=1, end_row=i, end_column=7)
for j, w in enumerate([6, 26, 44, 36, 34, 36, 22], 1):
    ws.column_dimensions[get_column_letter(j)].width = w
ws.freeze_panes = "A4"
wb.save(OUT / "spreadsheet.xlsx")
ROWS["spreadsheet.xlsx"] = [r[1] for r in two if len(r) > 1]

# shorthand: a start-up's only lawyer; shorthand
three = parse("""
Payment|Net 45|Net 30|< Net 30|Finance
LoL cap|2x ACV, mutual|12 mo fees|< 12 mo; flat $100|GC
Supercap (data)|> of 5x ACV / $1M|3x ACV|none (if PII)|GC
Conseq. dmgs|mutual waiver, carve out confi + indem|mutual, no carve-outs|one-way|GC
IP indem|yes, uncapped|yes, under supercap|none|GC
Auto-renew|no|1 yr, 30d opt-out|> 60d opt-out|Ops
Uplift|0% yrs 1-2, then max 3%|max 7%|list price|Finance
TfC|30d + pro rata refund|60d, no refund|n/a|Ops
Cure period|30d mutual|15d|none|GC
SLA|99.9% + credits|99.5%||Eng
Breach notif.|48h|72h|silent|Security
DPA|req'd if PII; SCCs for EU|their form|no DPA|GC
Train on our data|never|opt-in only|default on|CTO
Logo use|w/ consent|OK w/ opt-out||Mktg
Assignment / CoC|free on M&A|notice only|consent req'd|GC
Gov law|DE|CA, NY|non-US|GC
Non-solicit|strike|mutual, 12 mo, gen. ads OK|no-hire|People
""")
with open(OUT / "shorthand.csv", "w", newline="", encoding="utf-8") as f:
    csv.writer(f).writerows([["term", "want", "ok", "no go", "ask"]] + three)
ROWS["shorthand.csv"] = [r[0] for r in three]

# prose: a manufacturer; prose
four = parse("""
Who may use the software|We prefer a license that covers our affiliates and the contractors who work for them, anywhere we operate. We can accept a list of named affiliates if we may add to it by notice. Never agree to a license for one legal entity at one site; our plants share systems.
Vendor audits of our usage|Audits are where software vendors make their second sale. We prefer to self-certify once a year. We can accept one audit in any twelve months, on 30 days' written notice and at the vendor's cost, with any shortfall paid at our contract rates. Never allow unannounced audits or true-ups at list price.
Changes to the terms|We prefer that nothing changes unless both sides sign. We can accept updates to online policies on 30 days' notice, provided that they do not materially reduce our rights and we may leave with a refund if they do. Never let a vendor rewrite the deal by posting to its website.
Taking features away|We prefer a promise that functionality will not be materially reduced during the term. We can accept retirement of a feature on twelve months' notice with a refund of what we prepaid. Never accept a right to discontinue the service without notice.
Paying the bills|We prefer to pay 60 days after we receive the invoice. We can accept 45 days, or 30 where the annual spend is under $50,000. Never give up the right to withhold an amount that we dispute in good faith. The Treasurer approves exceptions.
What it costs next year|We prefer prices held for three years and then increased by no more than the lesser of CPI and 4%. We can accept a flat 5% a year. Never leave renewal pricing to the vendor's discretion.
Renewals|We prefer a contract that simply ends unless we renew it. We can accept automatic one-year renewals where we need give no more than 60 days' notice and the vendor must remind us first. Never accept an automatic renewal longer than a year.
Warranties|We prefer a warranty, for the whole term, that the product does what its documentation says and contains no malware or disabling code. We can accept repair, replacement or refund as the only remedy. Never pay for something supplied "as is."
How much the vendor stands behind|We prefer a cap of the greater of two years' fees and $1 million, with no cap at all on indemnities, breach of confidence or willful misconduct. We can accept one year's fees, so long as data breaches have their own cap of at least three times that. Never accept a cap of less than one year's fees. Only the General Counsel may depart from this.
Infringement claims|We prefer that the vendor defend us, pay any judgment or settlement, and either fix the product or refund us. We can accept exclusions for changes that we made ourselves. Never sign without this protection.
Keeping our secrets|We prefer mutual confidentiality lasting five years after the contract ends, and indefinitely for trade secrets. We can accept three years if trade secrets stay protected. Never agree to a one-way clause, or to a "residuals" clause that lets their people use whatever they remember.
Personal data|This applies only if the vendor will hold personal data about our employees or customers. We prefer our own data processing addendum, with notice of a breach within 48 hours. We can accept theirs, with 72 hours. Never permit the data to be sold or used for the vendor's own purposes.
Source code escrow|For installed software that runs a production line, we prefer escrow with release on insolvency or end of support. We can accept a commitment to support the product for five years instead. This is not worth losing a deal over.
Where we fight|We prefer Illinois law and the courts in Chicago. We can accept New York or Delaware, and we do not mind a mutual jury waiver. Never agree to pay the vendor's legal fees regardless of who wins.
""")
d = Document()
d.add_heading("How We Buy Software", 0)
d.add_paragraph("A note from the Law Department to our buyers and plant IT managers. Vendors will tell you that their terms are standard. They are, and so are ours. If you reach a \"never,\" stop and call us.")
for h, p in four:
    d.add_heading(h, 1)
    d.add_paragraph(p)
d.save(OUT / "prose.docx")
ROWS["prose.docx"] = [r[0] for r in four]

# lights: a UK financial firm; traffic lights, as a PDF
five = parse("""
Supplier's liability|Not less than the greater of 150% of annual Charges and £1,000,000.|100% of Charges paid or payable in the preceding 12 months.|Anything lower, or a cap limited to service credits.|General Counsel
Data protection liability|Unlimited, where the Supplier processes personal data.|A separate cap of the greater of £5 million and five times annual Charges.|Within the general cap, or loss of data excluded altogether.|General Counsel
IPR indemnity|Full and uncapped, extending to Group companies.|Subject to the Supplier having conduct of the claim.|None offered.|Head of Legal
Processor terms|Article 28 UK GDPR terms on our template; breaches notified within 24 hours.|Supplier's terms if compliant; notification within 48 hours.|No processor terms, or no duty to notify.|Data Protection Officer
Overseas transfers|Data remains in the UK or EEA.|Transfers under the IDTA or UK Addendum, on prior notice.|Transfers anywhere at the Supplier's discretion.|Data Protection Officer
Audit and regulator access|We, our auditors and our regulators may audit on reasonable notice.|Once a year on 20 Business Days' notice; regulators unrestricted.|No access for regulators.|Chief Risk Officer
Payment and interest|30 days from month end following a valid VAT invoice; interest at 2% above Bank of England base rate.|30 days from invoice; interest at no more than 4% above base rate.|Fewer than 30 days, or interest at 8% or more above base rate.|Finance Director
Indexation|Charges fixed for the Initial Term.|Once a year, by the lower of CPI and 5%.|RPI plus a margin, or increases at will.|Finance Director
Termination without cause|We may terminate on three months' notice without penalty.|Six months' notice, with a tapering fee.|Supplier may terminate on less than six months' notice.|Head of Procurement
Exit assistance|Agreed exit plan; up to 12 months' run-off; data returned free of charge.|Six months' run-off at agreed day rates.|Access ceases upon termination.|Chief Operating Officer
Business continuity|Plan tested annually; recovery within four hours.|Recovery within 24 hours.|No plan is maintained.|Chief Operating Officer
Force majeure|Mutual; excludes the Supplier's own strikes and sub-contractors; we may terminate after 30 days.|We may terminate after 60 days.|Charges remain payable whilst the service is down.|Head of Legal
Bribery and modern slavery|Supplier shall comply with the Bribery Act 2010 and Modern Slavery Act 2015; we may terminate forthwith for breach.|A general undertaking to comply with applicable law.|Supplier declines to give either.|Head of Compliance
Law and jurisdiction|England and Wales; exclusive jurisdiction of the English courts.|Scots or Irish law, or LCIA arbitration seated in London.|Any other law, including that of a US state.|Head of Legal
""")
d = landscape(11.69, 8.27)
d.add_heading("Group Legal: Technology Supplier Negotiating Guide", 1)
d.add_paragraph("Green terms may be signed without reference to Legal. Amber terms are tolerable, but kindly record the reason on the contract file. Red terms must not be agreed unless authorised in writing by the officer shown.")
table(d, ["Clause", "Green (acceptable)", "Amber (negotiate)", "Red (do not sign)", "Refer to"], five, [1.5, 2.8, 2.5, 2.3, 1.3], ["D9D9D9", "A9D08E", "FFD966", "F4897D", "D9D9D9"])
d.sections[0].footer.paragraphs[0].text = "Legally privileged. Not for circulation outside the Group."
with tempfile.TemporaryDirectory() as tmp:
    d.save(f"{tmp}/lights.docx")
    subprocess.run(["soffice", f"-env:UserInstallation=file://{tmp}/profile", "--headless", "--convert-to", "pdf", "--outdir", tmp, f"{tmp}/lights.docx"], check=True, capture_output=True)
    shutil.copy(f"{tmp}/lights.pdf", OUT / "lights.pdf")
ROWS["lights.pdf"] = [r[0] for r in five]

# cards: a university; one small label-and-value card for each issue, grouped under headings
six = parse("""
Indemnification by the University|Does the agreement make us indemnify or defend the licensor?|Delete it. As a public body we cannot give an open-ended indemnity.|Responsibility for our own negligence, to the extent permitted by state law.||Any unqualified duty to defend or indemnify.|General Counsel
Choice of law and forum|Whose law applies, and is arbitration required?|Oregon law and Oregon courts.|Stay silent on law and venue.|Defendant's law and forum.|Binding arbitration, or waiver of sovereign immunity.|General Counsel
Loss of funding|Can we leave a multi-year deal if funds are not appropriated?|Termination without penalty on 30 days' notice.|Termination at the end of the fiscal year.||Acceleration of the remaining fees.|Vice President for Finance
Public records|Would confidentiality stop us from answering a records request?|We may disclose whatever the public records law requires.|We give five business days' notice before disclosing.|Ten business days' notice.|Damages for a disclosure that the law requires.|Records Officer
Student records|Applies only if the licensor will hold education records.|Licensor acts as a school official under FERPA and uses the records only to provide the service.|De-identified data may be used to maintain the service.||Sale of student data, advertising to students, or AI training on their work.|Registrar
Accessibility|Will students or staff be required to use the product?|Warranty of WCAG 2.1 AA conformance and a current VPAT.|A remediation plan of no more than 12 months.||No accessibility commitment.|ADA Coordinator
Security incidents|How soon are we told, and who pays?|Notice within 48 hours; licensor pays for notification and credit monitoring.|Notice within 72 hours.|Costs limited to the greater of $1,000,000 and three times annual fees.|No notice obligation.|Chief Information Security Officer
Licensor's liability limit|What is the most that we could recover?|The greater of two times annual fees and $250,000; data breaches and infringement sit outside the limit.|12 months' fees, with the same exceptions.|12 months' fees with no exceptions, only if no personal data is held.|Less than 12 months' fees.|Risk Manager
Ownership of research and coursework|Who owns what our people upload or create?|The University or the author keeps all rights.|A license to host it during the term only.||Any assignment or perpetual license to the licensor.|Technology Transfer Office
Click-through terms|Must users accept other terms when they log in?|The signed agreement overrides all click-through and linked terms.|Linked terms are attached and frozen at signature.||Terms that the licensor can change without notice.|Contracts Officer
Term and renewal|Does it renew by itself?|Renewal by purchase order only; five years in total at most.|Annual automatic renewal that we can stop on 30 days' notice.|60 days' notice.|A notice period of 90 days or more.|Director of Purchasing
Fee increases|How fast can the price rise?|No more than 3% a year.|The lesser of CPI and 5%.||Increases during a prepaid term.|Director of Purchasing
Use of the University's name|Can the licensor advertise that we are a customer?|Not without written permission.|A factual customer list, without the logo or seal.||Anything that implies endorsement.|Trademark Licensing Office
""")
d = Document()
d.add_heading("University Software License Review Cards", 0)
d.add_paragraph("Office of the General Counsel. Work through one card at a time. Offer concessions in order, and only when the licensor has refused the step before.")
parts = {0: "Part I: Limits on a public institution", 4: "Part II: Protecting the campus", 9: "Part III: Business terms"}
labels = ["Check", "Opening position", "First concession", "Last concession", "Cannot sign", "Exceptions decided by"]
for i, r in enumerate(six):
    assert len(r) == 7, r
    if i in parts:
        d.add_heading(parts[i], 1)
    t = d.add_table(rows=1, cols=2)
    t.style = "Table Grid"
    top = t.cell(0, 0).merge(t.cell(0, 1))
    top.paragraphs[0].add_run(f"Card {i + 1}: {r[0]}").bold = True
    shade(top, "E2EFDA")
    for k, v in zip(labels, r[1:]):
        if v:
            a, b = t.add_row().cells
            a.text, b.text, a.width, b.width = k, v, Inches(1.6), Inches(4.4)
    d.add_paragraph()
d.save(OUT / "cards.docx")
ROWS["cards.docx"] = [r[0] for r in six]

assert all(12 <= len(v) <= 18 for v in ROWS.values())
(OUT / "rows.json").write_text(json.dumps(ROWS, indent=1) + "\n")
print({k: len(v) for k, v in ROWS.items()})
