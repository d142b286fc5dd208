"""ministack on a loopback port, over TLS and with IAM enforced."""

import ipaddress
import json
import os
import signal
import socket
import ssl
import subprocess
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock

import httpx
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from infra.tools import program


def wait_for(what, find, seconds=180):
    """The first thing that `find` returns which is not empty."""
    give_up = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.25)
    return found


@dataclass
class Emulator:
    folder: Path
    process: subprocess.Popen
    http: httpx.Client
    environment: dict[str, str]  # all that a program needs to use it, and nothing of the machine's own

    def request(self, method, url, **options):
        """Any address that the stack hands out, sent to the emulator's port with its own Host header."""
        address = httpx.URL(url)
        headers = {"Host": address.netloc.decode(), **options.pop("headers", {})}
        return self.http.request(
            method, self.http.base_url.copy_with(raw_path=address.raw_path), headers=headers, **options
        )

    def counts(self):
        """The requests that the functions have made so far."""
        return Counter(self.http.get("/_test/counts").json())

    def spoil(self, faults):
        self.http.post("/_test/faults", json=faults)

    def functions(self, name):
        """The process ids of the running instances of the functions with this in their name."""
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        found = []
        for task in tasks:
            with suppress(OSError):
                for child in (task / "children").read_text().split():
                    if name in Path(f"/proc/{child}/cmdline").read_text():
                        found.append(int(child))
        return found

    def log(self):
        return (self.folder / "emulator.log").read_text()

    def is_up(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The emulator stopped:\n{self.log()}")
        with suppress(httpx.TransportError):
            return self.http.get("/_ministack/health").is_success


@contextmanager
def emulator(folder, function_environment=None):
    """While it runs, this process's AWS settings point at it."""
    python = program("ministack", "python")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    certificate, key = _certificate(folder)
    (folder / "sam").mkdir()
    (folder / "sam" / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    aws = {
        "AWS_ENDPOINT_URL": f"https://127.0.0.1:{port}",
        "AWS_CA_BUNDLE": str(certificate),
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    }
    environment = aws | {
        "PATH": os.defpath,
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "LANG": "C.UTF-8",
        "ORT_DISABLE_TELEMETRY": "1",
        "SAM_CLI_TELEMETRY": "0",
        "__SAM_CLI_APP_DIR": str(folder / "sam"),
        "DOCKER_HOST": f"unix://{folder}/no-docker",  # or it would tidy up the machine's containers as it starts
        "ANTHROPIC_BASE_URL": "http://127.0.0.1:9",
    }
    settings = {
        "AUTH": "true",
        "USE_SSL": "1",  # the template refuses plain HTTP
        "MINISTACK_SSL_CERT": str(certificate),
        "MINISTACK_SSL_KEY": str(key),
        "GATEWAY_PORT": str(port),
        "BIND_HOST": "127.0.0.1",
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
    }
    command = [
        *(python, "-B", "-m", "hypercorn", f"{Path(__file__).with_name('emulator_app.py')}:app", "--workers", "0"),
        *("--bind", f"127.0.0.1:{port}", "--certfile", certificate, "--keyfile", key, "--keep-alive", "75"),
    ]
    trust = ssl.create_default_context(cafile=certificate)
    with (
        (folder / "emulator.log").open("w") as log,
        httpx.Client(base_url=aws["AWS_ENDPOINT_URL"], verify=trust, timeout=120, trust_env=False) as http,
        mock.patch.dict(os.environ, aws),
    ):
        for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN", "AWS_REGION"):
            os.environ.pop(name, None)
        process = subprocess.Popen(
            command,
            env=environment | settings | (function_environment or {}),
            cwd=folder,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            running = Emulator(folder, process, http, environment)
            wait_for("the emulator", running.is_up)
            yield running
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # its own group: it and the functions that it started
            process.wait()


def _certificate(folder):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    names = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(hours=1), now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "certificate.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return folder / "certificate.pem", folder / "key.pem"
