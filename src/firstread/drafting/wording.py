"""Approved wording, put into the contract's own terms."""

import re
from collections import Counter

from firstread.contract.definitions.glossary import is_defined
from firstread.contract.figures.limits import in_words
from firstread.contract.figures.places import place, within
from firstread.contract.parties.roles import same_side
from firstread.domain.clause import Party
from firstread.drafting.context import DraftingContext
from firstread.playbook.limits import limit_of
from firstread.playbook.schema import PLACEHOLDER, Position

SAMPLE = 60_000  # characters: enough to learn a contract's habits
STRETCHES = 10  # into which it is cut, to see how widely a name is used
FEWEST_USES = 3  # of a term that is not defined

_ROLES = re.compile(
    r"(?<![\w-])(?:[Tt]he )?(Customer|Client|Vendor|Supplier|Provider|Landlord|Tenant|Employer|Employee)\b(?! [A-Z])"
)
_SELF = re.compile(
    r"\b[Tt]h(is (?:[A-Z]\w+ ){0,3}?(?:Agreement|Lease|[A-Z]{3,5}|Contract|Addendum|letter)|ese Terms)\b"
)
# Terms that approved wording uses, and what contracts call the same thing.
_TERMS = {
    "Confidential Information": "Proprietary Information|Evaluation Materials?|Confidential Materials?|Information",
    "Customer Data": "(?:Customer|User|Your|Client) (?:Content|Data|Materials)",
    "Personal Data": "(?:Customer )?Personal (?:Data|Information)|Protected Health Information|PHI",
    "Services": "Cloud Service|Service|Product|Software|Platform|Solution|Website|Site",
    "Fees": "Charges",
    "Premises": "Demised Premises|Property",
    "Receiving Party": "Recipient|Receiver",
    "Disclosing Party": "Discloser",
    "subprocessor": "[Ss]ub-?[Pp]rocessor|Subcontractor",
}
_TERM = re.compile("|".join(rf"(?:\b[Tt]he )?\b({term})\b" for term in _TERMS))
_IN_AN_NDA = {"Receiving Party": "recipient", "Disclosing Party": "discloser"}
_YOU = re.compile(r"\b[Yy]ou\b")
_AS_A_PARTY = r"(?:['’]s| shall| will| may| must| agrees|[.,])"
_WE_AS_OBJECT = re.compile(r"\b(?!(?i:and|or|but|if|unless|that|which|when|where|while|as|until) )(\w+) we\b(?!['’])")
_THIRD_PERSON = re.compile(
    r"\b((?<!to )(?<!for )(?:[Yy]ou|we) (?:hereby )?)"
    r"(is|has|does|(?:agree|assign|choose|develop|receive|sign|grant|keep|own|remain|terminate|warrant)s)\b"
)
_SEVERAL = re.compile(r"(?<!in )(?<!of )(?<!to )(?<!under )these Terms (is|has|does|ends|requires|states)\b")
_PLAIN_VERBS = {"is": "are", "has": "have", "does": "do"}
_SENTENCE_START = re.compile(r"^|[.:] ")
_CAPITAL = "\x01"


def in_their_terms(ctx: DraftingContext, wording: str, position: Position | None = None) -> str | None:
    """None if it needs a name or a figure that isn't known."""
    text = ctx.document.text[:SAMPLE]
    limits = (*position.at_most, *position.at_least) if position else ()
    fills = {
        "us": name_of(ctx, ctx.us),
        "them": name_of(ctx, ctx.them),
        "limit": _figure(limits[0]) if limits else None,
        "place": place_name(position.one_of[0]) if position and position.one_of else None,
    }
    if not all(fills.get(name.casefold()) for name in PLACEHOLDER.findall(wording)):
        return None
    wording = _ROLES.sub(lambda role: _by_role(ctx, role[1]) or role[0], wording)
    wording = _TERM.sub(lambda term: _their_term(ctx, term), wording)
    wording = re.sub(r"\b[Tt]his Agreement\b", _own_name(text), wording)
    wording = _SEVERAL.sub(lambda said: f"these Terms {_PLAIN_VERBS.get(said[1], said[1][:-1])}", wording)
    if text.count(" shall ") > text.count(" will "):
        wording = re.sub(r"(?<!at )\bwill\b", "shall", wording)
    if text.count("either Party") + text.count("other Party") > text.count("either party") + text.count("other party"):
        wording = re.sub(r"(?<!third )(?<!third-)(?<!ing )\bpart(y|ies)\b", r"Part\1", wording)
    # Marked before the names go in, since "Ltd." ends no sentence.
    wording = _SENTENCE_START.sub(rf"\g<0>{_CAPITAL}", " ".join(wording.split()))
    wording = PLACEHOLDER.sub(lambda name: fills[name[1].casefold()] or "", wording)
    wording = _WE_AS_OBJECT.sub(r"\1 us", wording)
    if text.count("’") > text.count("'"):
        wording = wording.replace("'", "’")
    wording = re.sub(r"\b([Yy]ou|we)['’]s", lambda word: "our" if word[1] == "we" else f"{word[1]}r", wording)
    wording = _THIRD_PERSON.sub(lambda said: f"{said[1]}{_PLAIN_VERBS.get(said[2], said[2][:-1])}", wording)
    return re.sub(f"{_CAPITAL}(.?)", lambda first: first[1].upper(), wording)


def overriding(ctx: DraftingContext, wording: str) -> str:
    """For wording that something else in the contract would contradict."""
    return f"{wording} This applies despite anything else in {_own_name(ctx.document.text[:SAMPLE])}."


def name_of(ctx: DraftingContext, party: Party | None) -> str | None:
    """As the contract writes it inside a sentence: "Customer" or "the Customer"."""
    text = ctx.document.text[:SAMPLE]
    is_addressed = party and "you" in map(str.casefold, party.names)
    if party and is_addressed and (not party.defined_name or len(_YOU.findall(text)) > text.count(party.defined_name)):
        return "You" if len(re.findall(r"[a-z] You\b", text)) > len(re.findall(r"[a-z] you\b", text)) else "you"
    if party and not (party.defined_name or party.name):
        return "we" if "we" in map(str.casefold, party.aliases) else None
    if not party:
        return None
    return _with_article(text, _usual_name(ctx, party))


def _usual_name(ctx: DraftingContext, party: Party) -> str:
    """Of those that the contract gives it, the one that the clauses use: "Acme" may be "Licensee" throughout."""
    taken = {"you", "we", *(name.casefold() for other in ctx.parties if other != party for name in other.names)}
    names = [name for name in (party.label, *party.aliases) if name.casefold() not in taken]
    text = ctx.document.text[:SAMPLE]
    uses = {
        spelling: len(re.findall(rf"\b{re.escape(spelling)}{_AS_A_PARTY}", text))
        for name in names
        for spelling in (name, name.upper())
    }
    usual = max(uses, key=lambda name: uses[name], default=party.label)
    return usual if uses.get(usual, 0) > max(2 * uses.get(party.label, 0), FEWEST_USES - 1) else party.label


def place_name(name: str) -> str:
    """As it follows "the laws of"."""
    known = place(name) or name
    if known != "United States" and within(known, "United States"):
        return f"the {known}" if "District" in known else f"the State of {known}"
    return f"the {known}" if re.match(r"United |Netherlands|Philippines|Cayman", known) else known


def _figure(text: str) -> str:
    """A playbook may say "$2m". A contract spells the sum out."""
    limit = limit_of(text)
    return in_words(limit) if limit and limit.kind == "money" else text


def _by_role(ctx: DraftingContext, role: str) -> str | None:
    if any(party.label == role for party in ctx.parties):
        return _with_article(ctx.document.text[:SAMPLE], role)
    holders = [party for party in ctx.parties if party.role and same_side(party.role, role.casefold())]
    return name_of(ctx, holders[0]) if len(holders) == 1 else None


def _their_term(ctx: DraftingContext, found: re.Match[str]) -> str:
    """The contract's word for it; in lower case where the contract defines none."""
    ours, text = found[found.lastindex or 0], ctx.document.text[:SAMPLE]
    article, spellings = "the " if found[0] != ours else "", f"{ours}|{_TERMS[ours]}"
    capitals = "" if ours.islower() else f"|{spellings.upper()}"
    uses: Counter[str] = Counter(re.findall(rf"(?<=[a-z,’'] )(?:{spellings}{capitals})\b(?! [A-Z])", text))
    in_use = (term for term, count in uses.most_common() if count >= FEWEST_USES or is_defined(ctx.document, term))
    if theirs := next(in_use, None):
        if ours in _IN_AN_NDA:
            return _with_article(text, theirs)
        return theirs if theirs.startswith("Your ") else article + theirs
    if ours in _IN_AN_NDA and ours.lower() not in text.lower() and (name := _in_an_nda(ctx, _IN_AN_NDA[ours])):
        return name
    owner = name_of(ctx, ctx.us) if ours == "Customer Data" and ctx.we == "customer" else None
    return f"{owner}'s data" if owner else article + ours.lower()


def _in_an_nda(ctx: DraftingContext, role: str) -> str | None:
    """The party that has the role by name, or because only one of the two has to keep secrets."""
    bound = ctx.sole_recipient
    one_way = [party for party in ctx.parties if bound and (party.side == bound) == (role == "recipient")]
    holders = [party for party in ctx.parties if party.role == role] or one_way
    return name_of(ctx, holders[0]) if len(holders) == 1 else None


def _with_article(text: str, name: str) -> str:
    uses = [text[max(use.start() - 4, 0) : use.start()] for use in re.finditer(re.escape(name) + _AS_A_PARTY, text)]
    return f"the {name}" if 2 * sum(before.lower() == "the " for before in uses) > len(uses) else name


def _own_name(text: str) -> str:
    """The one that it uses throughout. One clause may say "this Arbitration Agreement" more often."""
    stretches = dict.fromkeys((name[1], name.start() * STRETCHES // len(text)) for name in _SELF.finditer(text))
    names = Counter(name for name, _ in stretches)
    return f"th{names.most_common(1)[0][0]}" if names else "this Agreement"
