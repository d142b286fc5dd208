import os

from testbed.word import docx
from tests.support.cli import Cli


def test_files_whose_names_are_not_utf_8_are_read_and_told_apart(tmp_path, capfd):
    cli, folder = Cli(tmp_path, capfd), tmp_path / "old"
    inner = folder / os.fsdecode(b"ann\xe9e")
    inner.mkdir(parents=True)
    for name, days in ((b"caf\xe9.docx", 30), (b"caf\xe8.docx", 60)):
        terms = f"The Customer shall pay the Supplier’s fees under this Agreement within {days} days."
        (inner / os.fsdecode(name)).write_bytes(docx(terms))

    (read,) = cli.json("text", inner / os.fsdecode(b"caf\xe9.docx"))
    assert read["file"] == "caf%E9.docx"
    done = cli.run("backlog", folder)
    assert (done.code, "Failed" in done.out + done.err) == (0, False)
    (register,) = (tmp_path / "home").rglob("register.csv")
    assert all(f"ann%E9e/caf%{byte}.docx" in register.read_text() for byte in ("E8", "E9"))
