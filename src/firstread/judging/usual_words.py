"""The words that usually follow a clause's figure. Others there say something that no reader has weighed."""

import re
from collections.abc import Iterator

STEM = 5  # letters

_ANY = """
    a an the of to in on at by for from with within without under upon as and or nor per each any all both either other
    its their his her our your we you us it this that these those such which who be is are was been has have shall will
    must may can not no than then there after before prior following preceding during until unless if when whichever
    immediately promptly agreement contract order form party parties written writing notice notify date day days month
    year week hour annual annum calendar business period term end start first current applicable law laws permitted
    maximum least less lesser lower greater more provided set forth accordance section clause herein hereof hereunder
    thereof thereafter respect relating arising connection including service services give gives given giving one two
    three four five six nine ten twelve fifteen twenty thirty forty sixty ninety hundred thousand percent cent dollars
"""
_RENEWAL = """
    renew automatically successive additional further consecutive initial expire expiry expiration terminate cancel
    non intention intent desire elects wish advance anniversary subscription extend conditions same delivers sends
    earlier stop ahead beforehand contrary opts out
"""
_RISE = "increase fees prices rates rent charges previous over above renewal anniversary effect index change consumer"
_OWN = {
    "renewal_term": _RENEWAL,
    "renewal_notice": _RENEWAL,
    "payment_terms": """
        invoice receipt receive receiving pay paid payable payment due net undisputed valid correct fees amounts issue
        issued bank account transfer wire funds currency set off deduction full delivery submitted specified check
        cheque electronic credit card cleared nominated designated dispute good faith properly rendered statement
    """,
    "late_fees": """
        interest rate highest allowed lawful legal overdue unpaid outstanding balance amount sum due paid payment full
        accrue daily calculated late past charge invoice received costs collection judgment whether actual reasonable
    """,
    "price_increase": _RISE,
    "rent_increase": _RISE,
    "breach_notice": """
        becoming aware awareness discovery discovering learning confirming security incident breach data personal
        unauthorized access undue delay affecting occurrence detection email report details information reasonable
        describing nature
    """,
    "service_levels": "uptime availability available time measured excluding scheduled planned maintenance downtime",
    "liability_cap": """
        fees amounts paid payable total aggregate claim event incident act omission rise liability liable arose
        accrued actually occurred cause action tort negligence whether otherwise damages cumulative charges
    """,
    "severance": "base salary pay paid payable severance installments lump sum payroll release rate effect withholding",
}
_STEMS = {name: frozenset(word[:STEM] for word in f"{_ANY} {words}".split()) for name, words in _OWN.items()}
_WORD = re.compile(r"(?<![\w’'])[a-z]{3,}")  # a capital marks a name or a defined term


def unusual(clause_type: str, words: str) -> Iterator[str]:
    """Nothing for a type whose usual words are not listed."""
    if known := _STEMS.get(clause_type):
        for word in _WORD.findall(words.lower() if words.isupper() else words):
            if word[:STEM] not in known and word.removesuffix("s")[:STEM] not in known:
                yield word
