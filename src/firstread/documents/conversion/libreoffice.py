"""Word's old format (.doc), saved as .docx by LibreOffice where that is installed."""

import os
import shutil
import signal
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from firstread.documents.formats import RESAVE
from firstread.documents.limits import MAX_CONVERTING_SECONDS, check_bytes
from firstread.documents.refusal import Refusal

_PROGRAMS = ("soffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice")
# A contract may hold macros, and links to pictures and files elsewhere. Nothing is run and nothing is fetched.
_SETTINGS = {
    "/org.openoffice.Office.Common/Security/Scripting": {
        "DisableMacrosExecution": "true",
        "BlockUntrustedRefererLinks": "true",
    },
    "/org.openoffice.Office.Writer/Content/Update": {"Link": "2"},  # never
}
# It fetches a linked picture whatever those say, so it is left with no way to open any address on a network.
_PROVIDERS = {
    "file": "FileContentProvider",
    "vnd.sun.star.pkg": "PackageContentProvider",
    "vnd.sun.star.tdoc": "TransientDocumentsContentProvider",
    "vnd.sun.star.expand": "ExpandContentProvider",
}


def from_doc(data: bytes) -> bytes:
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        raise Refusal(f"is in Word’s old format (.doc); {RESAVE}")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "contract.doc").write_bytes(data)
        command = [program, f"-env:UserInstallation={_profile(folder).as_uri()}", "--headless", "--norestore"]
        _run([*command, "--infilter=MS Word 97", "--convert-to", "docx:MS Word 2007 XML", "contract.doc"], folder)
        if not (saved := folder / "contract.docx").exists():
            raise Refusal(f"is a .doc that LibreOffice could not open, being damaged or locked; {RESAVE}")
        check_bytes(saved.stat().st_size)
        return saved.read_bytes()


def _profile(folder: Path) -> Path:
    """A fresh one, so that two can run at once and no list of recent files is kept."""
    items = "".join(
        f'<item oor:path="{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, settings in _SETTINGS.items()
        for name, value in settings.items()
    )
    providers = "".join(
        f'<node oor:name="{name}" oor:op="replace"><prop oor:name="ServiceName"><value>com.sun.star.ucb.{name}</value>'
        f'</prop><prop oor:name="URLTemplate"><value>{scheme}</value></prop>'
        '<prop oor:name="Arguments"><value/></prop></node>'
        for scheme, name in _PROVIDERS.items()
    )
    items += (
        '<item oor:path="/org.openoffice.ucb.Configuration/ContentProviders/Local/SecondaryKeys">'
        f'<node oor:name="Office" oor:op="replace"><node oor:name="ProviderData">{providers}</node></node></item>'
    )
    (user := folder / "profile" / "user").mkdir(parents=True)
    settings = f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
    (user / "registrymodifications.xcu").write_text(settings)
    return user.parent


def _run(command: list[str], folder: Path) -> None:
    quiet, within = subprocess.DEVNULL, os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen(
        command, cwd=folder, env=within, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    ) as process:
        try:
            process.wait(MAX_CONVERTING_SECONDS)
        except subprocess.TimeoutExpired:
            raise Refusal(f"is a .doc that took over {MAX_CONVERTING_SECONDS} seconds to open; {RESAVE}") from None
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)  # the program is a script that starts another
