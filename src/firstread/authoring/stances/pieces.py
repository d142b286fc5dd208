"""A cell cut into its requirements, by its punctuation and its lists."""

import re
from collections.abc import Iterator
from typing import NamedTuple

BULLETS = r"(?:(?:[•▪■□●○◦·*–➢➤→☐☑☒✓✔\uf000-\uf0ff-]|\[[ xX]?\])\s*)+"  # with tick boxes and Wingdings
_BULLET = re.compile(rf"^\s*(?:{BULLETS}|\(?(?:[a-z]|[ivx]{{2,4}})\)|[a-z]\.(?= ))\s*")
_STEP = re.compile(
    r"(?:^|(?<=[.;] )|(?<= )(?=\(?\d\) |(?i:fallback|option) \d))"
    r"(?:(?i:fallback|option|step|fb|f) ?#?(?:\d|[A-C])\b ?[:.)–—-]?|\(?\d[.)]|(?i:first|second|third|1st|2nd|3rd):"
    r"|(?i:tier|level) ?#?(?:\d|[A-C]) ?[:.)–—-])\s+"  # "Tier 3 data centre" is no step
)
_STOP = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bU\.S)(?<!\bU\.K)(?<!\bArt)(?<!\bincl)"
    r"(?<!\b[Mm]ax)(?<!\b[Mm]in)(?<!\bInc)\.\s+(?=[A-Z0-9$£€“\"])|;\s*(?![^()]*\))"
)
_JOINED = re.compile(r"^(?:and|also|plus|but|or)\b,?\s+", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"(?i)(?:or|else|then|alternatively|otherwise|failing that|as a last resort|last resort)\b")
_LINK = re.compile(
    r",? (?:but |and )?(?:only )?(?:provided(?: that)?|(?:so|as) long as|subject to"
    r"|together with|with(?= )|plus|if|where|in exchange for|in return for) "
    r"|,? but |, and | and (?=no |an? |we |they |[A-Z])|, (?!or )(?=[a-z]+ |[A-Z][a-z]+ [a-z])| \+ | [–—-] "
)
_LIST = re.compile(
    r"(.+\b(?:for|against|to|of|excludes?|covers?|covering|includes?|including)|[^:]+:) ((?:[^,]+, )+[^,]+)"
)
_CONDITIONAL = re.compile(
    r"(?i)(?<!only )(?<!but )\b(?:but )?(?:only )?"
    r"(?:if|where|when|for|on|with|after|once|provided|subject to|(?:so|as) long as) "
)
# "Below 99% or measured yearly" is two things. "99% or lower" and "5% or CPI" are one.
_AFTER_A_FIGURE = (
    r"(?:(?<=\d%)|(?<= days)|(?<= months)|(?<= years)|(?<= hours))"
    r" or (?!less|more|lower|higher|longer|shorter|fewer|greater|below|above|under|over|the )(?=[a-z]+ \D+$)"
)
LONGEST_ITEM = 6  # words


class Piece(NamedTuple):
    text: str
    is_alternative: bool = False  # to what came before it: "2. Net 20", "Or…"


class Part(NamedTuple):
    link: str  # the words that join it to the part before
    text: str


def pieces(cell: str) -> Iterator[Piece]:
    lead_in = ""
    for line in cell.splitlines():
        is_item = bool(_BULLET.match(line) or _STEP.match(line)) or line[:1].islower()
        lead_in = lead_in if is_item else ""
        line = _BULLET.sub("", line)
        if line.endswith(":"):
            lead_in = line[:-1]
            continue
        for step, text in enumerate(_STEP.split(line)):
            for at, sentence in enumerate(filter(None, (each.strip(" .,") for each in _STOP.split(text)))):
                is_alternative = bool((step and not at) or _ALTERNATIVE.match(sentence))
                words = re.sub(r",? (?:and|or)$", "", _BULLET.sub("", _JOINED.sub("", sentence)))
                if words not in ("and", "or"):
                    yield Piece(f"{lead_in} {words}".strip(), is_alternative)


def parts(sentence: str, whole: list[tuple[int, int]]) -> list[Part]:
    """Cut where one provision is joined to another, but never inside brackets or one of the spans in `whole`."""
    whole = [*whole, *(found.span() for found in re.finditer(r"\([^()]*\)", sentence))]
    found, start, joint = [], 0, ""
    for link in _LINK.finditer(sentence):
        if link.start() > start and not any(low < link.end() - 1 and link.start() < high for low, high in whole):
            before, after = sentence[start : link.start()], sentence[link.end() :]
            if "with" in link[0] and not re.search(r"\d", before) and re.match(r"(?:\S+ ){0,3}?\S*\d", after):
                continue  # "We may terminate with 30 days' notice"
            found.append(Part(joint, before))
            start, joint = link.end(), link[0]
    return [*found, Part(joint, sentence[start:])]


def alternatives(sentence: str) -> list[str]:
    """In "A, B, or C" and "a right to, or a share of, X" the items share words, so those stay whole."""
    if ", " in re.sub(r", or |\([^()]*\)", "", sentence):
        return [sentence]
    return re.split(rf"(?:, or (?:to )?(?!less|more|whichever)| or (?=no )|{_AFTER_A_FIGURE})(?![^()]*\))", sentence)


def conditions_in(sentence: str) -> list[str]:
    """Whatever may be one: "if the deal is small", "with the CFO's approval"."""
    tails = (sentence[each.start() :] for each in _CONDITIONAL.finditer(sentence))
    return [re.split(r"[,;)](?!\d)|(?<=\w\w\w) (?<!where )(?<!when )(?<!that )(?=we can )", each)[0] for each in tails]


def items(sentence: str) -> list[str]:
    """ "They insure against fire, flood and theft" asks for three things."""
    if pair := re.fullmatch(r"(.+) (for|against) ([^,]+?) and \2 ([^,]+)", sentence):
        return [f"{pair[1]} {pair[2]} {each}" for each in pair.groups()[2:]]
    head, _, rest = sentence.partition(", ")
    found = _LIST.fullmatch(f"{head}, \0")
    listed = re.split(r", (?:and )?| and (?!.*(?:, | and ))", f"{found[2][:-1]}{rest}") if found else []
    fits = all(len(each.split()) <= LONGEST_ITEM for each in listed) and not re.search(r"[()]|\bor\b", sentence)
    is_a_list = found and len(listed) > 2 and fits and not any(_LINK.match(f" {each} ") for each in listed)
    return [f"{found[1]} {each}" for each in listed] if found and is_a_list else [sentence]
