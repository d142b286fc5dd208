"""The Word file that is made from a file in another format."""

import re

from firstread.documents.conversion.body import Body
from firstread.documents.conversion.sections import Sections
from firstread.documents.conversion.styling import escaped
from firstread.documents.limits import check_markup
from firstread.documents.wrappers.archive import zipped

EMBEDDED_FILE = '<w:object><v:shape/><o:OLEObject Type="Embed" ProgID="Package"/></w:object>'

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATED = f"{_OPEN_XML}/officeDocument/2006/relationships"
_PICTURE = f"{_OPEN_XML}/drawingml/2006/picture"
_NAMESPACES = (
    f'xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main" xmlns:r="{_RELATED}" xmlns:pic="{_PICTURE}" '
    f'xmlns:a="{_OPEN_XML}/drawingml/2006/main" xmlns:wp="{_OPEN_XML}/drawingml/2006/wordprocessingDrawing" '
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"'
)
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_PICTURE_TYPES = {"png": "png", "jpeg": "jpeg", "jpg": "jpeg", "gif": "gif", "emf": "x-emf", "wmf": "x-wmf"}
_STYLES = "".join(
    f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
    for key, name in {"TOC1": "toc 1", **{f"Heading{level}": f"heading {level}" for level in range(1, 10)}}.items()
)
_EMBEDDED = re.compile(r'<a:blip r:embed="([^"]+)')
_EMU = 635  # to a twentieth of a point


class WordCopy:
    def __init__(self) -> None:
        self.main = self.new_body()
        self.sections = Sections(self.main)
        self._notes: dict[str, list[str]] = {"footnotes": [], "comments": []}
        self._pictures: dict[bytes, str] = {}
        self._size = self._tags = self._count = 0

    def new_body(self) -> Body:
        return Body(self._spend)

    def footnote(self, note: Body) -> str:
        """Returns its mark."""
        number = len(notes := self._notes["footnotes"]) + 1
        mark = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteRef/></w:r>'
        content = note.finished().replace("</w:pPr>", f"</w:pPr>{mark}", 1)
        notes.append(f'<w:footnote w:id="{number}">{content}</w:footnote>')
        return f'<w:footnoteReference w:id="{number}"/>'

    def comment(self, comment: Body, author: str) -> str:
        number = self._spend("")
        self._notes["comments"].append(
            f'<w:comment w:id="{number}" w:author="{escaped(author)}">{comment.finished()}</w:comment>'
        )
        return f'<w:commentReference w:id="{number}"/>'

    def picture(self, data: bytes, extension: str, width: int, height: int) -> str:
        """A picture that Word can't show keeps its place and size, and so is still reported as unread."""
        link = ""
        if data and extension in _PICTURE_TYPES:
            link = f' r:embed="{self._pictures.setdefault(data, f"image{len(self._pictures)}.{extension}")}"'
        size, number = f'cx="{abs(width) * _EMU}" cy="{abs(height) * _EMU}"', self._spend("")
        return (
            f'<w:drawing><wp:inline><wp:extent {size}/><wp:docPr id="{number}" name="Picture"/><a:graphic>'
            f'<a:graphicData uri="{_PICTURE}"><pic:pic><pic:nvPicPr><pic:cNvPr id="{number}" name="Picture"/>'
            f"<pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip{link}/><a:stretch><a:fillRect/></a:stretch>"
            f'</pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/>'
            "</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>"
        )

    def saved(self) -> bytes:
        parts = {"styles": ("styles", "styles", _STYLES)}  # by name: the kind, the root element and the content
        parts |= {kind: (kind, kind, "".join(notes)) for kind, notes in self._notes.items() if notes}
        for name, (kind, content) in self.sections.parts.items():
            parts[name] = (kind, "hdr" if kind == "header" else "ftr", content)
        ending = self.sections.ending()
        links = {name: (kind, f"{name}.xml") for name, (kind, _, _) in parts.items()}
        parts["document"] = ("document.main", "document", f"<w:body>{self.main.finished()}{ending}</w:body>")
        members = {
            "[Content_Types].xml": _content_types({name: kind for name, (kind, _, _) in parts.items()}),
            "_rels/.rels": _relationships({"main": ("officeDocument", "word/document.xml")}),
        }
        for name, (_, root, content) in parts.items():
            members[f"word/{name}.xml"] = f"<w:{root} {_NAMESPACES}>{content}</w:{root}>"
            own = {each: ("image", f"media/{each}") for each in _EMBEDDED.findall(content)}
            if own := own | (links if name == "document" else {}):
                members[f"word/_rels/{name}.xml.rels"] = _relationships(own)
        written = ((name, (_DECLARATION + markup).encode()) for name, markup in members.items())
        return zipped([*written, *((f"word/media/{name}", data) for data, name in self._pictures.items())])

    def _spend(self, markup: str) -> int:
        """Keeps the copy within the limits on a Word file as it grows, and returns a fresh number."""
        self._size, self._tags, self._count = self._size + len(markup), self._tags + markup.count("<"), self._count + 1
        check_markup(self._size, self._tags)
        return self._count


def _relationships(targets: dict[str, tuple[str, str]]) -> str:
    links = (
        f'<Relationship Id="{key}" Type="{_RELATED}/{kind}" Target="{to}"/>' for key, (kind, to) in targets.items()
    )
    return f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{"".join(links)}</Relationships>'


def _content_types(kinds: dict[str, str]) -> str:
    defaults = {"rels": "application/vnd.openxmlformats-package.relationships+xml", "xml": "application/xml"}
    defaults |= {extension: f"image/{kind}" for extension, kind in _PICTURE_TYPES.items()}
    entries = [f'<Default Extension="{extension}" ContentType="{kind}"/>' for extension, kind in defaults.items()]
    entries += [
        f'<Override PartName="/word/{name}.xml" ContentType="{_TYPE}.{kind}+xml"/>' for name, kind in kinds.items()
    ]
    return f'<Types xmlns="{_OPEN_XML}/package/2006/content-types">{"".join(entries)}</Types>'
