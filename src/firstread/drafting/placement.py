"""Where a missing clause belongs."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from firstread.contract.nearby import lineage, sentences_in
from firstread.documents.deals import own_sections
from firstread.domain.document import Document, Section, Span
from firstread.drafting.context import DraftingContext
from firstread.drafting.habits import habit
from firstread.playbook.topics import topic

LAST_TRIED = 20  # sections
CLOSING_CLAUSES = 3
FEWEST_CLAUSES = 8
NUMBERED_SHARE = 0.4
LONGEST_CLAUSE = 6000  # characters: a longer one is several, whose numbers were not read
LONGEST_HEADING = 8  # words: a longer one is a sentence in capitals
LONGEST_SUBJECT = 6  # words: a longer heading may only mention the subject
LONGEST_CAPTION = 200  # characters: a longer line is a sentence, whatever its verb
LONGEST_FOOTER = 300  # characters

_FULL_STOP = re.compile(r"[.;][”\")\]]*$")
_OPERATIVE = re.compile(
    r"^\W*(?:\w{1,4}\) )?[a-z]|(?i:\b(?:shall|will|may|must|is|are|agree|\w+s (?:that|to|the|all))\b)"
)
_SIGNATURES = re.compile(
    r"^[^\w\n]*(?:in witness|signed (?:for|by|on)|signatures?\b|executed (?:as|by)|by:"
    r"|agreed (?:and|to)|accepted (?:and|by)"
    r"|as witness|(?:print(?:ed)? )?name:|sign:|dated?:|[_＿]{5,}\s*$|please (?:indicate|sign)|by signing"
    r"|the parties have (?:signed|executed)|sincerely|yours |very truly|\[?(?:signature page|remainder of))",
    re.IGNORECASE | re.MULTILINE,
)
_SIGNED_IN_LINE = re.compile(r"/s/|in witness whereof|\bby: ", re.IGNORECASE)
_GENERAL = "general|miscellaneous"
_DISPUTES = "arbitration|dispute resolution"
_NO_HOME = re.compile(
    r"definition|interpretation|contents|signature|recital|background|header|footer|schedule|contact|copyright|dmca"
    rf"|{_DISPUTES}",
    re.IGNORECASE,
)


def place_for(ctx: DraftingContext, clause_type: str) -> int:
    """For a lawyer's own wording, which has to go somewhere."""
    return good_place_for(ctx, clause_type) or last_place(ctx.document)


def good_place_for(ctx: DraftingContext, clause_type: str) -> int | None:
    """Where its paragraph begins: under its subject, else among the general terms, else toward the end."""
    document = _main_agreement(ctx.document)
    body, own = _body(document), habit(clause_type)
    headings = topic(clause_type).headings
    kin = [each.quote for name in (*own.joins, *own.beside) for each in ctx.stating(name)]
    law = [each.quote for each in ctx.stating("governing_law")[:1]]
    if not body:
        last = last_place(document)
        apt = [each for each in kin if _follows_a_heading(document, each, headings)]
        return _before_a_heading(document, [*apt, *law]) or (last if _is_clean(document, last) else None)
    top, general = min(section.level for section in body), _general_terms(document, body)
    # What follows the general terms is for special cases, such as consumers or one product.
    closes = general and general.level == top and _fits(general, _GENERAL)
    end = _family(document, general)[-1].end if general and closes else len(document.text)
    main, general_headings = [each for each in body if each.start < end], topic("governing_law").headings
    opposed = [each.quote for name in own.despite for each in ctx.stating(name)]
    apt = [each for each in (*kin, *opposed) if each.start < end and is_under(document, each, headings)]
    # Its like under another subject's heading is an aside, such as a user's duty to report a stolen password.
    strays = [each.quote for each in ctx.stating(clause_type) if _has_a_subject(document, each.quote)]
    by_subject = (
        _headed(document, main, headings) if headings != general_headings else None,
        *(home for each in kin if each not in strays and (home := document.section_at(each.start)) in main),
        general,
    )
    law = [each for each in law if is_under(document, each, general_headings) or not _has_a_subject(document, each)]
    return (
        _first_clean(document, (home for each in apt for home in _apt_homes(document, each, headings) if home in main))
        or _before_a_heading(document, apt)
        or _first_clean(document, filter(None, by_subject))
        or _before_a_heading(document, law)
        or _first_clean(document, _toward_the_end(document, body, top))
    )


def _apt_homes(document: Document, passage: Span, headings: str) -> list[Section]:
    """The whole clause on its subject first, so that no run of sub-clauses is broken or renumbered."""
    own = list(lineage(document, passage.start))
    apt = (each for each in own[1:] if _fits(each, headings))
    return [*(each for each in apt if _family(document, each)[-1].end - passage.end <= LONGEST_CLAUSE), own[0]]


def _general_terms(document: Document, body: list[Section]) -> Section | None:
    """They come late. An early "General" opens the contract, and "General Warranties" has a subject of its own."""
    late = [each for each in body if each.end > (body[0].start + body[-1].end) / 2]
    late = [each for each in late if not _fits(each, topic("warranties").headings)]
    late = [each for each in late if not (_fits(each, "general") and _has_a_headed_parent(document, each))]
    fitting = ([each for each in late if _fits(each, word)] for word in topic("governing_law").headings.split("|"))
    found = [each for own in fitting for each in reversed(own)]
    return min(found, key=lambda each: each.level, default=None)


def _has_a_subject(document: Document, passage: Span) -> bool:
    """A heading over most of the text is only its title."""
    headed = (each for each in lineage(document, passage.start) if each.heading)
    return any(2 * (_family(document, each)[-1].end - each.start) < len(document.text) for each in headed)


def _follows_a_heading(document: Document, passage: Span, headings: str) -> bool:
    sentences = sentences_in(document, passage.start, passage.end)
    return any(re.search(headings, each.heading, re.IGNORECASE) for each in sentences)


def _has_a_headed_parent(document: Document, section: Section) -> bool:
    return any(each.heading for each in lineage(document, section.start) if each != section)


def _before_a_heading(document: Document, passages: Iterable[Span]) -> int | None:
    """Where the sections are no guide: at the end of the text that shares a passage's heading."""
    for passage in (each for each in passages if not is_under(document, each, _DISPUTES)):
        following = sentences_in(document, passage.start, passage.start + LONGEST_CLAUSE)
        end = next((last.end for last, then in pairwise(following) if then.is_heading and not last.is_heading), 0)
        home = document.section_at(passage.start)
        is_main = not home or home.instrument == _main_instrument(document)
        if is_main and document.text[end : end + 1] == "\n" and ends_a_sentence(document.text, end):
            return end
    return None


def _toward_the_end(document: Document, body: list[Section], top: int) -> Iterator[Section]:
    """A new clause takes the rank of the one before it, so it follows no sub-clause but those of the last clauses."""
    for back, clause in enumerate(reversed([each for each in body if each.level == top][-LAST_TRIED:])):
        last = _family(document, clause)[-1]
        is_addresses = "@" in document.text[last.start : last.end]
        if not is_addresses and (last == clause or back < CLOSING_CLAUSES):
            yield clause


def is_under(document: Document, passage: Span, headings: str) -> bool:
    """Whether its clause, or one that holds that, has such a heading."""
    return any(_fits(section, headings) for section in lineage(document, passage.start))


def _fits(section: Section, headings: str) -> bool:
    heading = section.heading or ""
    return len(heading.split()) <= LONGEST_HEADING and bool(re.search(headings, heading, re.IGNORECASE))


def _main_agreement(document: Document) -> Document:
    """A deal's first file, as if it stood alone."""
    if len(document.parts) < 2:
        return document
    main = document.parts[0]
    return Document(text=document.text[: main.end], parts=(main,), sections=tuple(own_sections(document, main)))


def _is_clean(document: Document, offset: int) -> bool:
    """Whether a new clause can go here: between two clauses of the main agreement, and not inside one."""
    text, home = document.text, document.section_at(max(offset - 1, 0))
    if not ends_a_sentence(text, offset) or text[:offset].endswith(";"):
        return False
    if not home:
        return len(text) <= LONGEST_CLAUSE
    in_a_loose_list = re.match(r"\([a-z]+\)", home.number or "")
    if in_a_loose_list or home.instrument != _main_instrument(document):
        return False
    rest = before_signatures(text, home.start, home.end) - offset
    return offset - home.start <= LONGEST_CLAUSE and rest <= LONGEST_FOOTER


def ends_a_sentence(text: str, offset: int) -> bool:
    """A place after a table, a footer or a signature is no place for a clause."""
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    is_prose = len(line) > LONGEST_CAPTION or _OPERATIVE.search(line)
    return bool(_FULL_STOP.search(line) and is_prose) and not _SIGNED_IN_LINE.search(line)


def _first_clean(document: Document, homes: Iterable[Section]) -> int | None:
    ends = (_end_of(document, _clause_around(document, home)) for home in homes)
    return next((end for end in ends if _is_clean(document, end)), None)


def _headed(document: Document, body: list[Section], headings: str) -> Section | None:
    """The last clause under the highest heading that fits, trying the closest fit first."""
    titled = [section for section in body if len((section.heading or "").split()) <= LONGEST_SUBJECT]
    for heading in headings.split("|"):
        if homes := [section for section in titled if _fits(section, heading)]:
            return _family(document, min(homes, key=lambda home: home.level))[-1]
    return None


def last_place(document: Document) -> int:
    """The end of the last clause, before the signatures."""
    document = _main_agreement(document)
    if clean := _first_clean(document, reversed(_body(document)[-LAST_TRIED:])):
        return clean
    text = document.text
    ends = (line.end() for line in reversed(list(re.finditer(r".+", text))))
    return next(
        (end for end in [_last_sentence_end(text, 0, len(text)), *ends] if ends_a_sentence(text, end)), len(text)
    )


def _numbered(document: Document) -> list[Section]:
    """Unless the numbers are only those of a list or two, among headed clauses."""
    numbered = [section for section in document.sections if section.number]
    is_most = sum(section.end - section.start for section in numbered) > len(document.text) * NUMBERED_SHARE
    headed = Counter(bool(each.number) for each in document.sections if each.heading and each.level == 1)
    are_lists = headed[False] >= max(FEWEST_CLAUSES, 3 * headed[True])
    return numbered if is_most and not are_lists else list(document.sections)


def _main_instrument(document: Document) -> str | None:
    """The main agreement, or behind a mere cover page the longest instrument."""
    sizes = Counter(section.instrument for section in _numbered(document))
    longest = max(sizes, key=lambda instrument: sizes[instrument], default=None)
    return longest if sizes[None] < FEWEST_CLAUSES <= sizes[longest] else None


def _body(document: Document) -> list[Section]:
    main = _main_instrument(document)
    body: list[Section] = []
    barred: Section | None = None
    for section in (section for section in _numbered(document) if section.instrument == main):
        if not barred or section.level <= barred.level:
            barred = section if _NO_HOME.search(section.heading or "") else None
        body += [] if barred else [section]
    return body


def _clause_around(document: Document, section: Section) -> Section:
    """An item such as "(b)" with no heading is part of a sentence: a new clause follows the whole clause."""
    for earlier in reversed(document.sections[: _index(document, section)]):
        if not (section.number or "").endswith(")") or section.heading:
            break
        if earlier.level < section.level and (earlier.number or earlier.heading):
            section = earlier
    return section


def _index(document: Document, section: Section) -> int:
    return bisect_left(document.sections, section.start, key=lambda each: each.start)


def _family(document: Document, section: Section) -> list[Section]:
    family = [section]
    for later in document.sections[_index(document, section) + 1 :]:
        if later.level <= section.level or later.instrument != section.instrument:
            break
        family.append(later)
    return family


def _end_of(document: Document, section: Section) -> int:
    last = _family(document, section)[-1]
    return _last_sentence_end(document.text, last.start, last.end)


def _last_sentence_end(text: str, start: int, end: int) -> int:
    """Before the signatures, and before page numbers and footers too."""
    end = before_signatures(text, start, end)
    lines = text[start:end].split("\n")
    trailing = list(takewhile(lambda line: not ends_a_sentence(line, len(line)) and "\t" not in line, reversed(lines)))
    return end if len(trailing) == len(lines) else start + len("\n".join(lines[: len(lines) - len(trailing)]).rstrip())


def before_signatures(text: str, start: int, end: int) -> int:
    signatures = _SIGNATURES.search(text, text.find("\n", start, end) + 1 or end, end)
    return start + len(text[start : signatures.start() if signatures else end].rstrip())
