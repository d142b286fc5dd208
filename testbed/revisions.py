"""A second reader of tracked changes, sharing no code with the redline, to say what accepting or rejecting leaves."""

from collections import Counter
from io import BytesIO
from zipfile import ZipFile

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
REVISIONS = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange")
ANNOTATIONS = ("commentRangeStart", "commentRangeEnd", "commentReference")


def part(data, name="word/document.xml"):
    return etree.fromstring(ZipFile(BytesIO(data)).read(name))


def name_of(element):
    return etree.QName(element).localname


def rejected(data, author):
    """Every character, object and paragraph mark that is left without `author`'s changes, each with its formatting."""
    left = []

    def is_ours(element):
        return element is not None and element.get(f"{W}author") == author

    def settings(element):
        children = [settings(child) for child in element if not is_ours(child)]
        attributes = sorted(item for item in element.attrib.items() if item[0] != f"{W}id")
        is_empty = name_of(element) in ("rPr", "pPr") and not any(children)
        return None if is_empty else (name_of(element), attributes, [child for child in children if child])

    def walk(element, around):
        name = name_of(element)
        if (name == "ins" and is_ours(element)) or name in ANNOTATIONS or is_ours(element.find(f"{W}trPr/{W}ins")):
            return
        if name == "r":
            look = (around, [settings(properties) for properties in element.iterchildren(f"{W}rPr")])
            for node in element:
                if name_of(node) in ("t", "delText", "instrText", "delInstrText"):
                    left.extend((character, look) for character in node.text or "")
                elif name_of(node) not in ("rPr", *ANNOTATIONS):
                    left.append((settings(node), look))
        elif name == "p":
            for child in element.iterchildren(etree.Element):
                if name_of(child) != "pPr":
                    walk(child, around)
            if not is_ours(element.find(f"{W}pPr/{W}rPr/{W}ins")):
                change = element.find(f"{W}pPr/{W}pPrChange")
                now = element.findall(f"{W}pPr/*")
                then = [*change[0], *(p for p in now if name_of(p) in ("rPr", "sectPr"))] if is_ours(change) else now
                left.append(("¶", [found for each in then if (found := settings(each))]))
        elif len(element) and not name.endswith("Pr"):
            here = () if is_ours(element) else ((name, element.get(f"{W}author")),)
            for child in element.iterchildren(etree.Element):
                walk(child, around + here)
        else:
            left.append(settings(element))

    walk(part(data), ())
    return left


def accepted(data):
    """The typed text of each paragraph, with everyone's changes accepted."""
    lines = [""]
    for paragraph in part(data).iter(f"{W}p"):
        for node in paragraph.iter(f"{W}t", f"{W}tab", f"{W}br"):
            if name_of(node.getparent()) == "r" and not list(node.iterancestors(f"{W}del", f"{W}moveFrom")):
                lines[-1] += {"tab": "\t", "br": "\n"}.get(name_of(node), node.text or "")
        if paragraph.find(f"{W}pPr/{W}rPr/{W}del") is None:
            lines.append("")
    return lines[:-1]


def tracked(data, kind, author):
    """The text of each of an author's insertions or deletions."""
    own = [found for found in part(data).iter(f"{W}{kind}") if found.get(f"{W}author") == author and len(found)]
    return ["".join(node.text for node in found.iter(f"{W}t", f"{W}delText")) for found in own]


def comments(data):
    if "word/comments.xml" not in ZipFile(BytesIO(data)).namelist():
        return []
    return ["\n".join("".join(p.itertext()) for p in comment) for comment in part(data, "word/comments.xml")]


def faults(data):
    """What would make Word repair the file, or lose a change."""
    root = part(data)
    ids = Counter(found.get(f"{W}id") for found in root.iter(*(W + name for name in REVISIONS)))
    found = [f"id {key} is used {uses} times" for key, uses in ids.items() if uses > 1]
    rules = {
        "live text in a deletion": "//w:del//w:t | //w:del//w:instrText",
        "deleted text outside a deletion": "//w:delText[not(ancestor::w:del or ancestor::w:moveFrom)]",
        "nested revisions": "//w:ins//w:ins | //w:del//w:ins | //w:del//w:del",
        "a run outside a paragraph": "//w:r[not(ancestor::w:p)]",
        "properties out of place": "//w:p/w:pPr[preceding-sibling::*] | //w:r/w:rPr[preceding-sibling::*]",
        "a cell with no paragraph": "//w:tc[not(.//w:p)]",
        "an unfinished field": "/*[count(//w:r[not(ancestor::w:del)]/w:fldChar[@w:fldCharType='begin'])"
        " != count(//w:r[not(ancestor::w:del)]/w:fldChar[@w:fldCharType='end'])]",
    }
    return found + [fault for fault, path in rules.items() if root.xpath(path, namespaces={"w": W[1:-1]})]
