"""The parts that parties play, and the names that contracts give them."""

from difflib import get_close_matches

from firstread.domain.clause import Side

_USUAL_SIDES = (
    "customer",
    "vendor",
    "supplier",
    "provider",
    "employer",
    "tenant",
    "landlord",
    "recipient",
    "discloser",
)
_ROLE_NAMES = {
    "customer": "customer, client, buyer, purchaser, subscriber, covered entity",
    "vendor": "vendor, provider, supplier, seller, service provider, contractor, consultant, manufacturer",
    "discloser": "discloser, disclosing party, disclosor",
    "recipient": "recipient, receiving party, receiver, disclosee",
    "employer": "employer",
    "employee": "employee, executive",
    "landlord": "landlord, lessor",
    "tenant": "tenant, lessee",
    "licensor": "licensor, franchisor",
    "licensee": "licensee, franchisee",
    "distributor": "distributor, reseller",
    "controller": "controller, data controller, data exporter",
    "processor": "processor, data processor, data importer, business associate",
}
ROLES = {name: role for role, names in _ROLE_NAMES.items() for name in names.split(", ")}
_SIDES = {"licensor": "vendor", "processor": "vendor"} | dict.fromkeys(
    ("licensee", "controller", "distributor"), "customer"
)
_PAIRS = (
    "customer vendor",
    "discloser recipient",
    "employer employee",
    "landlord tenant",
    "licensor licensee",
    "controller processor",
)
OPPOSITE = {"distributor": "vendor"} | {a: b for pair in _PAIRS for a, b in (pair.split(), pair.split()[::-1])}
_UNROLED = frozenset({"company", "partner", "corporation", "you", "we", "party a", "party b", "party 1", "party 2"})


def role_of(name: str) -> str | None:
    return ROLES.get(" ".join(name.casefold().split()).removeprefix("the "))


def side_of(role: str | None) -> Side | None:
    known = role_of(role or "")
    if known in ("customer", "licensee", "distributor", "tenant", "controller", "employer", "recipient"):
        return "customer"
    return "provider" if known else None


def slip_in(side: str) -> str | None:
    """Any role may be a side, but one that is nearly a usual role is a slip, and would never match."""
    close = [] if role_of(side) else get_close_matches(side.casefold(), _USUAL_SIDES, n=1, cutoff=0.8)
    return f'"{side}" is not a known side. Did you mean "{close[0]}"?' if close else None


def same_side(a: str, b: str) -> bool:
    first, second = (role_of(name) or name.strip().casefold() for name in (a, b))
    return _SIDES.get(first, first) == _SIDES.get(second, second)


def is_usual(name: str) -> bool:
    return bool(role_of(name)) or name.casefold() in _UNROLED
