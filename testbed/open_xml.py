"""A Word file against the schemas and rules of Microsoft's Open XML SDK, as openxml-audit has ported them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from openxml_audit import OpenXmlValidator

# The standard allows a document to have neither part. Only this validator asks for them.
OPTIONAL = ("/relationships/fontTable' is missing.", "/relationships/theme' is missing.")


def errors(data):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "checked.docx")).write_bytes(data)
        found = OpenXmlValidator(max_errors=0).validate(file).errors
    return {f"{each.part_uri}: {each.description}" for each in found if not each.description.endswith(OPTIONAL)}
