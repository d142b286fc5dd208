"""The figures in one sentence that answer one type of clause."""

from collections.abc import Sequence

from firstread.contract.deadlines import dating
from firstread.contract.figures import caps
from firstread.contract.figures.dates import dates
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.figures.money import sums
from firstread.contract.figures.periods import period, periods
from firstread.contract.figures.places import VENUE, jurisdictions
from firstread.contract.figures.rates import rates_in
from firstread.contract.parties.statements import EVERYONE, mentions, statements
from firstread.domain.clause import Party
from firstread.readers.values.purposes import Purpose, purpose
from firstread.readers.values.readings import Reading

Ranked = list[tuple[int, Figure]]  # a lower rank is a surer reading

_YEARLY = Cue(
    r"\b(?:(?:year|month)[-\s]{1,3}(?:to|by)[-\s]{1,3}(?:year|month)|annually"
    r"|annual(?= (?:period|term|basis|renewal))|monthly(?= (?:period|term|basis|renewal))|(?:each|every) (?:year"
    r"|anniversary))"
)
_RENEWAL = Cue(r"renew|exten[ds]|continu|thereafter")
_LONGER = Cue(r"\b(?:longer|later) of\b")
_AT_ONCE = Cue(
    r"\bwithout (?:any |prior |advance )*notice|(?<=terminate\s)immediately|immediately(?= terminat| (?:up)?on | by )"
    r"|effective immediately|with immediate effect"
)
_ON_RECEIPT = Cue(r"\b(?:due|payable) (?:immediately )?(?:up)?on (?:receipt|presentation)")
_BY_THE_END = Cue(
    r"\bunless (?=[^.;]{0,60}noti)(?:(?!period|day|week|month|year|quarter|least|time\b|term\b|accordance|required"
    r"|due\b|section|clause|date|below|above|(?-i:Notice))[a-z-]+,? ){2,18}((?:at any time )?(?:before|prior to)) "
    r"the (?:end|expiry|expiration) of"
)
_FOREVER = Cue(
    r"\b(?:in perpetuity|perpetual(?:ly)?|indefinite(?:ly)?|forever|without (?:limit (?:in|of) time|time limit))"
)
_UNTIL_ENDED = Cue(r"\buntil (?:it is )?terminated")
_TURN = Cue(
    r";|, (?:and|or is|failing|after which|otherwise)\b|,? (?:but|provided|except|whereas|while)\b"
    r"|,? (?:and|or)(?= (?:\(\w{1,3}\) )?(?:[\w’'-]+ ){0,3}(?:may"
    r"|shall|will|must|is|are)\b)|,? or(?= (?:\(\w{1,3}\)|on|upon|with|immediately|for|if)\b)|\((?=or\b)"
)
_DEDUCTIBLE = Cue(r"\b(?:deductibles?|retentions?) (?:of|not|no|shall) [^.;,$]{0,25}$")
_INSURED = Cue(r"\b(?:carries|maintains|holds|has) insurance of $")
_OF_SALARY = Cue(r" (?:(?!month|week)[\w’'()-]+ ){0,9}(?:salary|base pay|compensation)")
_GIVES = Cue(r" (?:gives|provides|delivers|sends|serves|notifies|elects|cancels)\b")
_THRESHOLD = Cue(r"\b(?:falls?|drops?|is) (?:below|less than) $")
_PER_PARTY = frozenset({"termination_for_convenience", "renewal_notice", "termination_for_cause", "at_will"})


def read(text: str, start: int, end: int, clause_type: str, reading: Reading, parties: Sequence[Party]) -> Ranked:
    if reading.about and not reading.about.within(text[start:end].replace("\n", " ")):
        return []
    if clause_type == "liability_cap":
        return [(0, cap) for cap in _caps(text, start, end, parties)] if caps.limits(text, start, end) else []
    if clause_type in ("agreement_date", "effective_date"):
        return [(0, day) for day in dating.dates_stated(text, start, end, clause_type == "effective_date")]
    if clause_type == "severance" and (years := _years_of_pay(text, start, end)):
        return [(0, figure) for figure in years]
    found: Ranked = []
    if "place" in reading.kinds:
        found += [(0, figure) for figure in _places(text, start, end, clause_type)]
    if "date" in reading.kinds:
        found += [(0, day) for day in dating.end_dates(text, start, end)]
    if "money" in reading.kinds:
        found += [(0, f) for f in sums(text, start, end) if not _DEDUCTIBLE.before(text, f.start, 50)]
    if "percent" in reading.kinds:
        rates = rates_in(text, start, end, clause_type)
        found += [(bool(_THRESHOLD.before(text, rate.start, 30)), rate) for rate in rates]
    if "period" in reading.kinds and not ("date" in reading.kinds and _LONGER.within(text, start, end)):
        for figure in periods(text, start, end):
            found += ranked(figure, purpose(text, figure, start, end), reading)
        found += [] if found else _without_number(text, start, end, clause_type)
    if "unlimited" in reading.kinds:
        lasting = _FOREVER.within(text, start, end) or (
            "date" in reading.kinds and not found and _UNTIL_ENDED.within(text, start, end)
        )
        if lasting and not text[start : lasting.start()].lower().endswith(("not ", "not continue ", "not survive ")):
            found.append((0, Figure("unlimited", "unlimited", *lasting.span())))
    return [(rank, placed(text, figure, (start, end), clause_type, reading, parties)) for rank, figure in found]


def ranked(figure: Figure, its_purpose: Purpose, reading: Reading) -> Ranked:
    if not reading.purposes:
        return [(0, figure)]
    return [(reading.purposes.index(its_purpose), figure)] if its_purpose in reading.purposes else []


def stated(text: str, start: int, end: int, clause_type: str, reading: Reading) -> list[Figure]:
    """The figures in a cover page's cell or a definition, whose label already says what they are for."""
    if clause_type == "liability_cap":
        figures = sums(text, start, end) + caps.fee_multiples(text, start, end)
        forever = [Figure("unlimited", "unlimited", start, end)] * (text[start:end].lower().strip(".") == "unlimited")
        return caps.formula(text, start, end, figures) or forever
    if "place" in reading.kinds:
        return _places(text, start, end, clause_type, VENUE if clause_type == "disputes" else None)
    sure = [figure for _, figure in read(text, start, end, clause_type, reading._replace(about=None), ())]
    if sure or "date" not in reading.kinds:
        bare = periods(text, start, end) if "period" in reading.kinds else []
        return sure or [
            f
            for f in bare
            if len(bare) == 1 and (end - start < 80 or purpose(text, f, start, end) in ("length", "unknown"))
        ]
    return dates(text, start, end) if end - start < 60 else []


def placed(
    text: str, figure: Figure, sentence: tuple[int, int], clause_type: str, reading: Reading, parties: Sequence[Party]
) -> Figure:
    """With the special case that its own part of the sentence is about, and the party whose right it is."""
    if not reading.scopes and clause_type not in _PER_PARTY:
        return figure
    turns = _TURN.each(text, *sentence)
    start = max([sentence[0], *(turn.start() for turn in turns if turn.start() < figure.start)])
    end = min([sentence[1], *(turn.start() for turn in turns if turn.start() >= figure.end)])
    scope = next((name for name, cue in reading.scopes.items() if cue.within(text[start:end])), None)
    protects = _holders(text, sentence[0], figure.start, parties) if clause_type in _PER_PARTY and parties else ()
    return figure._replace(scope=scope, protects=protects)


def _holders(text: str, start: int, end: int, parties: Sequence[Party]) -> tuple[str, ...]:
    """The last party to have a right ("Acme may") or to use one ("unless Acme gives"); none if it is either party."""
    held = [(s.start, s.who) for s in statements(text, start, end, parties) if s.mood == "may" and not s.passive]
    held += [(m.start, m.who) for m in mentions(text, start, end, parties) if _GIVES.at(text, m.end)]
    who = max(held)[1] if held else ()
    return () if EVERYONE in who else tuple(sorted(who))


def _places(text: str, start: int, end: int, clause_type: str, unless_said: str | None = None) -> list[Figure]:
    places = jurisdictions(text, start, end, unless_said)
    return [p._replace(scope=None) for p in places if p.scope] if clause_type == "disputes" else places


def _years_of_pay(text: str, start: int, end: int) -> list[Figure]:
    multiples = (times for times in caps.times(text, start, end) if _OF_SALARY.at(text, times.end))
    return [period(times.amount or 0, "Y", times.start, times.end) for times in multiples]


def _without_number(text: str, start: int, end: int, clause_type: str) -> Ranked:
    if (
        clause_type == "renewal_term"
        and _RENEWAL.within(text, start, end)
        and (often := _YEARLY.within(text, start, end))
    ):
        return [(1, period(1, "M" if "month" in often[0].lower() else "Y", *often.span()))]
    if clause_type == "renewal_notice" and (last_day := _BY_THE_END.within(text, start, end)):
        return [(3, period(0, "D", *last_day.span(1)))]
    cue = {"termination_for_convenience": _AT_ONCE, "payment_terms": _ON_RECEIPT}.get(clause_type)
    words = cue.within(text, start, end) if cue else None
    if not words or any(purpose(text, figure, start, end) != "aside" for figure in periods(text, start, end)):
        return []
    return [(3, period(0, "D", *words.span()))]


def _caps(text: str, start: int, end: int, parties: Sequence[Party]) -> list[Figure]:
    found: list[Figure] = []
    protects: tuple[str, ...] = ()
    for a, b in caps.parts(text, start, end):
        money = [figure for figure in sums(text, a, b) if not _INSURED.before(text, figure.start, 30)]
        figures = sorted(money + caps.fee_multiples(text, a, b), key=lambda figure: figure.start)
        if len(figures) > 1 and not caps.formula(text, a, b, figures)[0].among:
            figures = [figure for figure in figures if figure.amount is not None or figure.kind == "blank"] or figures[
                -1:
            ]
        protects = caps.protected(text, a, b, parties) or protects
        scope = caps.scope(text[a:b], first=a == start)
        limits = [figure._replace(scope=scope) for figure in caps.formula(text, a, b, figures)] or caps.no_limit(
            text, a, b
        )
        found += [limit._replace(protects=protects) for limit in limits]
    return found
