"""A Word file against the schemas and rules of Microsoft's Open XML SDK, as openxml-audit has ported them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from openxml_audit import OpenXmlValidator


def errors(data):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "checked.docx")).write_bytes(data)
        found = OpenXmlValidator(max_errors=0).validate(file).errors
    return {f"{each.part_uri}: {each.description}" for each in found if not _is_allowed(each)}


def _is_allowed(error):
    """By the standard, though not by this validator: no font table or theme, and a row whose only property is a
    tracked change (every member of CT_TrPrBase is optional)."""
    return error.description.endswith(("/fontTable' is missing.", "/theme' is missing.")) or (
        error.path.endswith("/trPr[1]") and error.description == "Required sequence content is missing"
    )
