"""Mail as the business writes it, as SES stores it, and real mail servers on loopback."""

import getpass
import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path

from firstread.domain.document import File
from firstread.domain.errors import Undelivered
from testbed.word import docx, p
from tests.support.site import CONTRACT

SALES, BUYER, ADDRESS, PASSWORD = "sam@example.com", "billie@example.com", "contracts@example.com", "correct-horse"


def word_file(name="saas.docx", text=CONTRACT):
    return File(name=name, data=docx(*(p(line) for line in text.splitlines() if line)))


def compose(*files, sender=SALES, to=ADDRESS, subject="Quillfeather", body="Can we sign?", answering=None, **headers):
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Message-ID"] = make_msgid(domain="example.com")
    if answering:
        message["In-Reply-To"] = answering["Message-ID"]
        message["References"] = f"{answering.get('References', '')} {answering['Message-ID']}".strip()
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(body)
    for file in files:
        message.add_attachment(file.data, "application", "octet-stream", filename=file.name)
    return message


def as_ses_stores(message, recipient, *, dmarc="pass header.from=example.com", spam="PASS", virus="PASS", helo="mx"):
    above = f"""Return-Path: <{SALES}>
Received: from mx.example.com (mx.example.com [192.0.2.7])
 by inbound-smtp.us-east-1.amazonaws.com with SMTP id 0a1b2c3d
 for {recipient};
 Mon, 04 Jan 2027 09:00:00 +0000 (UTC)
X-SES-Spam-Verdict: {spam}
X-SES-Virus-Verdict: {virus}
Authentication-Results: amazonses.com;
 spf=pass (spfCheck) client-ip=192.0.2.7; envelope-from={SALES}; helo={helo};
 dkim=pass header.i=@example.com;
 dmarc={dmarc};
"""
    return above.replace("\n", "\r\n").encode() + message.as_bytes()


def parsed(data):
    return message_from_bytes(data, policy=policy.default)


def attached(message):
    return {part.get_filename(): part.get_payload(decode=True) for part in message.iter_attachments()}


def body_of(message):
    return message.get_body().get_content()


@dataclass
class Post:
    """The Mailer port, kept in a list."""

    sent: list = field(default_factory=list)
    fault: Undelivered | None = None

    def address(self, team):
        return ADDRESS

    def send(self, sender, recipient, message):
        if self.fault:
            raise self.fault
        assert parsed(message)["To"] == recipient
        self.sent.append(parsed(message))


DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
default_login_user = {login}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/box
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


@dataclass
class Servers:
    environment: dict
    starttls_port: int
    sent: list  # what the SMTP server has taken

    @contextmanager
    def client(self):
        context = ssl.create_default_context(cafile=self.environment["FIRSTREAD_MAIL_CA_FILE"])
        port = int(self.environment["FIRSTREAD_MAIL_IMAP_PORT"])
        with imaplib.IMAP4_SSL("127.0.0.1", port, ssl_context=context) as client:
            client.login(ADDRESS, PASSWORD)
            yield client

    def deliver(self, message, folder="INBOX", flags=None):
        with self.client() as client:
            assert client.append(folder, flags, None, message.as_bytes())[0] == "OK"


@contextmanager
def mail_servers():
    """Dovecot and aiosmtpd, both over TLS and both wanting the password."""
    import trustme
    from aiosmtpd.controller import Controller
    from aiosmtpd.smtp import AuthResult

    class Keep:
        async def handle_DATA(self, server, session, envelope):
            assert envelope.rcpt_tos == [parsed(envelope.content)["To"]]
            sent.append(parsed(envelope.content))
            return "250 OK"

    def signs_in(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (ADDRESS.encode(), PASSWORD.encode()), handled=False)

    with tempfile.TemporaryDirectory() as name:  # not pytest's, which Dovecot's own users can't enter
        folder, authority, sent = Path(name), trustme.CA(), []
        certificate, context = authority.issue_cert("127.0.0.1"), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(context)
        certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        authority.cert_pem.write_to_path(folder / "ca.pem")
        port, starttls_port, smtp_port = _free_ports(3)
        options = {"tls_context": context, "require_starttls": True, "auth_required": True, "authenticator": signs_in}
        smtp = Controller(Keep(), hostname="127.0.0.1", port=smtp_port, **options)
        settings = {"ADDRESS": ADDRESS, "PASSWORD": PASSWORD, "CA_FILE": folder / "ca.pem", "POLL_SECONDS": 0.2}
        settings |= {"IMAP_HOST": "127.0.0.1", "IMAP_PORT": port, "SMTP_HOST": "127.0.0.1", "SMTP_PORT": smtp_port}
        with _dovecot(folder, port, starttls_port):
            smtp.start()
            try:
                yield Servers({f"FIRSTREAD_MAIL_{k}": str(v) for k, v in settings.items()}, starttls_port, sent)
            finally:
                smtp.stop()


@contextmanager
def _dovecot(folder, port, starttls_port):
    user, login = ("dovecot", "dovenull") if os.geteuid() == 0 else (getpass.getuser(),) * 2
    group = grp.getgrgid(pwd.getpwnam(user).pw_gid).gr_name
    folder.chmod(0o755)
    (folder / "mail").mkdir()
    shutil.chown(folder / "mail", user, group)
    values = {"port": port, "starttls_port": starttls_port, "password": PASSWORD}
    (folder / "conf").write_text(DOVECOT.format(folder=folder, user=user, group=group, login=login, **values))
    with subprocess.Popen([shutil.which("dovecot") or "/usr/sbin/dovecot", "-F", "-c", folder / "conf"]) as server:
        try:
            while server.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            assert server.poll() is None, "Dovecot did not start."
            yield
        finally:
            server.terminate()


def _free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in listeners]
    for each in listeners:
        each.close()
    return ports
