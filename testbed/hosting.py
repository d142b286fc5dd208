"""A short invented contract for the stack's tests and benchmarks."""

PARTY = "Larkspur Freight Ltd"
GIVEAWAY = "Quillfeather"  # a word of its text that no log, notice or event may hold

TEXT = """MASTER SERVICES AGREEMENT

This Master Services Agreement is made on March 3, 2026 between {provider} Hosting Inc. ("Provider") and
Larkspur Freight Ltd ("Customer").

1. Services. Provider shall host and support the Quillfeather dispatch system described in each order form.

2. Fees. Customer shall pay each invoice within {payment_days} days of the invoice date.

3. Term. This Agreement continues for an initial term of two (2) years. It renews automatically for successive
one-year terms unless either party gives written notice of non-renewal at least {notice_days} days before the end of the
then-current term.

4. Limitation of Liability. In no event shall Provider's aggregate liability under this Agreement exceed the fees
paid by Customer in the three (3) months before the claim arose.

5. Assignment. Neither party may assign this Agreement without the prior written consent of the other party.

6. Governing Law. This Agreement shall be governed by and construed in accordance with the laws of the State of {state}.
"""
STATES = ("Texas", "New York", "Delaware", "Oregon", "Ohio")
SYLLABLES = ("os", "pre", "li", "van", "dor", "mi", "ka", "ther", "ul", "ben")


def contract(number=0):
    """The number varies its terms, and its provider, so that none is taken for a later draft of another."""
    provider = "".join(SYLLABLES[int(digit)] for digit in f"{number:03}").capitalize()
    terms = {"payment_days": 15 + number, "notice_days": 120 - 30 * (number % 4), "state": STATES[number % 5]}
    return TEXT.format(provider=provider, **terms).encode()
