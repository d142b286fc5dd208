"""The name of a company or a person, and when two spellings are one name."""

import re
import unicodedata

from firstread.contract.cue import Cue

_FORM = (
    r"inc|incorporated|llc|l\.l\.c|llp|l\.l\.p|lp|l\.p|ltd|limited partnership|limited|plc|corp|corporation|co|company"
    r"|gmbh|ag|sa|s\.a|sas|bv|b\.v|nv|n\.v|pty|pte|pvt|private|ab|oy|n\.a|na|kg|a/s|s\.p\.a|spa|s\.r\.l|srl|sarl"
    r"|s\.l|k\.k|kk|pllc|p\.c|pc|pbc|bhd|sdn|se|ulc|ltda"
)
_FORMS = rf"(?:,? (?:& )?(?:{_FORM})\b\.?)"
NAME = Cue(
    r"(?<![\w-])(?:[A-Z]|\d+[A-Z]|[a-z]{1,2}[A-Z\d]|[a-z]+\.com)[\w&’'.!/-]*+"
    r"(?:[^\S\n\t]++(?:(?:of|de|&|\([A-Z]\w+\)) )?(?:[A-Z\d]|[a-z][A-Z])[\w&’'./-]*+"
    rf"|(?:,| and)? (?i:{_FORM})\b\.?){{0,9}}",
    0,
)
NO_NAME = Cue(
    r"(?:this|the|and|whereas|an?|any|on|as|in|by|for|dear|each|of|between|it|if|what|we|you|name|signature|print)\b"
    r"(?![.&-]\w)[,:]?"
)
_UP_TO_FORM = Cue(
    rf".*?\S{_FORMS}(?:(?<=y)(?: (?-i:[A-Z])\w*){{1,3}}?{_FORMS})?{_FORMS}{{0,3}}(?=$|(?<=\.)\s|\s(?!of\s\D+$)"
    r"|,| of \d)"
)
_NO_COMPANY = Cue(r"(?i:agreement)|\s(?:corporation|company|limited|partnership)$|\b[Tt]he Company$|\d.*, CO$", 0)
_ADDRESS = Cue(r"(?: of)? \d+ .*| of .*\b(?:house|street|road)\b.*")
_NO_ONE = Cue(
    r"\b(?:agreement|date|\d{4}|name|address|parties|schedule)\b|\b(?:street|road|drive|avenue|ave|suite|floor|box)\b"
    r"|\b(?:party|entity)$"
)
_DESCRIBES = Cue(r"\b(?:[Aa]n?|at|in|laws of|State of) $", 0)
GAP = Cue(r"[\[{<…]|__|\.{4}|\b(?:x{3,}|y{3,})\b")
_ITEM = Cue(
    r"(?:[\s,:;—–-]++|on the (?:one|other) (?:hand|part)|\(\w{1,3}\)|\d\d?[.)](?=\s)|M/s\b\.?|Messrs\b\.?|the\b|to\b"
    r"|party \w:){0,6}+"
)
_NAME_ENDS = Cue(
    rf",? ?\((?![A-Z][\w\s]{{1,20}}\),? (?!AND\b)(?:[A-Z]|\(?(?i:{_FORM})\b))|,(?! ?(?i:{_FORM})\b)"
    r"|[\n\t;:“\"]| [—–-] "
    r"| (?:an?|with|having|whose|located|incorporated|organi[sz]ed|registered|residing|here\w+|acting|doing|d/?b/?a"
    r"|[fa]/k/a|on|which|who|as|at|is|or|in|dated|effective|(?i:of) \d)\b| \d{2,}(?= |,)(?! (?i:inc|llc|ltd|limited))"
    r"|(?<=\w{5})\.(?!\w)|$",
    0,
)
_PLAIN_WORD = Cue(r"\b(?<![\w.’'-])(?!(?:of|and|for|the|de|la|du|van|von|der)\b)[a-z]+\b(?![\w.-])", 0)
_WHAT_IT_IS = Cue(r",? (?:an?|AN?) |,? ?\(|,? here", 0)
_FULL_STOP = Cue(r"(?<=\b(?:llc|llp|plc))\.$|(?<=limited)\.$|(?<=gmbh)\.$")
_GOES_ON = Cue(rf"(?: \(\w+\))?(?: (?!AND\b|And\b)(?:[A-Z][\w&’'-]*+|&|of)){{0,5}}?(?i:{_FORMS})(?![\w-])", 0)
_LEFT_OVER = Cue(r" of$|(?<=\w\.)\.$")
_MID_LINE = Cue(r"[a-z,)]\x20$", 0)
_ENDS_IN_FORM = Cue(rf"\S{_FORMS}$")


def plain_name(name: str) -> tuple[str, ...]:
    """Without case, accents, punctuation, or a form such as "Ltd"."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", re.sub(r"[.’']|(?<=\b\w)/(?=\w\b)", "", letters.casefold()).replace("&", " and "))
    while len(words) > 1 and re.fullmatch(f"{_FORM}|as|and", words[-1]):
        words.pop()
    return tuple(words[1:] if len(words) > 1 and words[0] in ("the", "ms") else words)


def is_company(name: str) -> bool:
    return bool(_ENDS_IN_FORM.within(name)) and not _NO_COMPANY.within(name)


def goes_on(text: str, at: int) -> bool:
    """What follows is the rest of a company's name: " Holdings Ltd", after a bracket or on the next line."""
    return bool(_GOES_ON.at(text, at))


def opening_name(text: str, start: int, end: int) -> str | None:
    """The name that opens an item in a list of parties. It may be spelt in any way, so it is told by where it ends."""
    item = _ITEM.at(text, start, end)
    start = item.end() if item else start
    stop = _NAME_ENDS.within(text, start, end)
    if stop and stop[0] == "\n" and not is_company(text[start : stop.start()]) and goes_on(text, stop.start()):
        stop = _NAME_ENDS.within(text, stop.end(), end)
    name = _LEFT_OVER.regex.sub("", " ".join(text[start : stop.start() if stop else end].split()))
    if (
        not name
        or len(name.split()) > 10
        or name.count(")") > name.count("(")
        or name.endswith(" and")
        or GAP.within(name)
        or NO_NAME.at(name)
        or _NO_COMPANY.within(name)
    ):
        return None
    company = _UP_TO_FORM.at(name)
    if company and len(_PLAIN_WORD.each(company[0])) <= 1 + company[0].islower():
        return _FULL_STOP.regex.sub("", company[0])
    described = stop and (stop.start() == end or _WHAT_IT_IS.at(text, stop.start()))
    return (
        name
        if described and re.match(r"\w*[A-Z]", name) and not (_PLAIN_WORD.within(name) or _NO_ONE.within(name))
        else None
    )


def first_name(text: str, start: int, end: int) -> str | None:
    """The first name with a company's form, such as "Ltd"; failing that the first name of any kind."""
    names: list[str] = []
    while match := NAME.within(text, start, end):
        if not names and GAP.within(text, start, match.start()):
            return None
        skipped = NO_NAME.at(match[0])
        start = match.start() + skipped.end() if skipped else match.end()
        if skipped or _DESCRIBES.before(text, match.start(), 12):
            continue
        name = " ".join(match[0].split())
        is_broken = text[start : start + 1] == "\n" and _MID_LINE.before(text, match.start(), 2)  # a title isn't
        if is_broken and not is_company(name) and (rest := _GOES_ON.at(text, start, end)):
            name = " ".join([name, *rest[0].split()])
        company = _UP_TO_FORM.at(name)
        if company and not _NO_COMPANY.within(company[0]):
            return company[0]
        if not _NO_ONE.within(name := _ADDRESS.regex.sub("", name)):
            names.append(name.rstrip("."))
    return names[0] if names else None


def company_called(text: str, short: str) -> str | None:
    """The full name, with its form, that begins with this short one: "Acme Cloud, Inc." for "Acme"."""
    found = re.search(rf"\b{re.escape(short)}(?: [A-Z][\w&-]*){{0,2}}?(?i:{_FORMS}){{1,2}}", text)
    return _FULL_STOP.regex.sub("", found[0]) if found and is_company(found[0]) else None
