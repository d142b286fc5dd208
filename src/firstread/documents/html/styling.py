"""Styles that keep a web page's text from standing as it reads. A style sheet is known by its simplest rules only."""

import re
from collections import defaultdict
from functools import lru_cache

from lxml import etree

from firstread.documents.notices import Caution

HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)

STRUCK = re.compile(r"line-through", re.IGNORECASE)
_TINY = re.compile(r"font-size\s*:\s*(?:0|[0-2](?:\.\d+)?p[xt])(?![\w.])|opacity\s*:\s*0(?![\d.])", re.IGNORECASE)
_WHITE = r"\s*(?:white|transparent|#fff\b|#(?:f[\da-f]){3}\b|rgb\(255,\s*255,\s*255\))"
_WHITE_TEXT = re.compile(rf"(?<![\w-])color\s*:{_WHITE}", re.IGNORECASE)
_GROUND = re.compile(rf"background(?:-color|-image)?\s*:(?!{_WHITE}|\s*none)", re.IGNORECASE)


def style_cautions(root: etree._Element) -> set[Caution]:
    rules, cautions = _rules(root), set[Caution]()
    walk = etree.iterwalk(root, events=("start", "end"))
    grounds = [False]  # whether each open element stands on a colour
    for event, element in walk:
        if event == "end":
            grounds.pop()
            continue
        from_sheet = ";".join(rules.get(selector, "") for selector in _selectors(element)) if rules else ""
        by_attribute = f"color:{element.get('color', '')};background:{element.get('bgcolor', 'none')}"
        on_colour, found = _judged(from_sheet, f"{element.get('style', '')};{by_attribute}", grounds[-1])
        grounds.append(on_colour)
        if found - cautions and any(str(text).strip() for text in element.itertext()):
            cautions |= found
    return cautions


@lru_cache(maxsize=256)
def _judged(from_sheet: str, own: str, on_colour: bool) -> tuple[bool, frozenset[Caution]]:
    style = f"{from_sheet};{own}"
    on_colour = on_colour or bool(_GROUND.search(style))
    applying = {
        Caution.STRUCK: STRUCK.search(style),
        Caution.TUCKED: HIDDEN.search(from_sheet),
        Caution.FAINT: _TINY.search(style) or (not on_colour and _WHITE_TEXT.search(style)),
    }
    return on_colour, frozenset(caution for caution, applies in applying.items() if applies)


def _selectors(element: etree._Element) -> list[str]:
    names = ["", *(f".{name}" for name in element.get("class", "").split()), f"#{element.get('id')}"]
    return [tag + name for name in names for tag in ("", str(element.tag))]


def _rules(root: etree._Element) -> dict[str, str]:
    """Declarations by selector: "p", ".note", "span.note", "#fees"."""
    rules = defaultdict[str, list[str]](list)
    for sheet in root.iter("style"):
        for rule in (sheet.text or "").split("}"):
            selectors, _, declarations = rule.rpartition("{")
            for selector in selectors.rpartition("*/")[2].split(","):
                rules[selector.strip()].append(declarations[:1000])
    return {selector: ";".join(declared[-3:]) for selector, declared in rules.items() if selector}
