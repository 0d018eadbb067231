"""A team as it really is: a server and laptops, each with a home, through the real commands."""

import datetime
import ipaddress
import json
import os
import subprocess

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from relay.home import Home
from tests.rig.product import COMMAND, Product
from tests.rig.waiting import eventually


class Authority:
    """A private CA at `self.file`, and a certificate and key that it signed for `names`."""

    def __init__(self, folder, *names):
        self.file, self.certificate, self.key = (folder / n for n in ("ca", "chain", "key.pem"))
        signer, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
        signs = x509.KeyUsage(*[False] * 5, True, True, False, False)
        own_id = x509.SubjectKeyIdentifier.from_public_key(signer.public_key())
        signed_by = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key())
        hosts = x509.SubjectAlternativeName(map(_host, names))
        is_ca = x509.BasicConstraints(True, None)
        self.file.write_bytes(_signed("ca", signer, signer, is_ca, signs, own_id))
        self.certificate.write_bytes(_signed("hub", key, signer, hosts, signed_by))
        form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
        self.key.write_bytes(key.private_bytes(*form, serialization.NoEncryption()))

    @property
    def options(self):
        return "--tls-cert", self.certificate, "--tls-key", self.key


def _host(name):
    return x509.IPAddress(ipaddress.ip_address(name)) if name[0].isdigit() else x509.DNSName(name)


def _signed(name, key, signer, *extensions):
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    issuer, subject = (x509.Name.from_rfc4514_string(f"CN={one}") for one in ("ca", name))
    draft = x509.CertificateBuilder(
        issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    for one in extensions:
        draft = draft.add_extension(one, isinstance(one, x509.BasicConstraints))
    return draft.sign(signer, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


class Machine(Product):
    """`wrap` goes before each command, as to enter a namespace."""

    def __init__(self, folder, wrap=()):
        self.home, self.wrap, self.process = Home(folder / "agentfloor"), list(wrap), None
        self.home.create()
        self.home.settings.write_text("[hub]\nport = 0\n")
        self.variables = {"HOME": str(folder), "AGENTFLOOR_HOME": str(self.home.root)}
        self._output = folder / "output"

    def run(self, *args, code=0, input="", **variables):
        done = subprocess.run(
            [*self.wrap, *COMMAND, *map(str, args)],
            env=os.environ | self.variables | variables,
            input=input,
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def begin(self, *args, **variables):
        """A command that goes on running. `said` is its output so far."""
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*self.wrap, *COMMAND, *map(str, args)],
                env=os.environ | self.variables | variables,
                stdout=output,
                stderr=output,
            )

    def said(self):
        return self._output.read_text()

    def serve(self, *options):
        self.begin("hub", *options)
        eventually(lambda: "Ctrl-C" in self.said() or self.process.poll(), 60, self.said)
        assert self.process.poll() is None, self.said()
        self.url = self.said().split("The hub is at ")[1].split()[0].rstrip(".")
        return self

    def token(self, name, scope="member"):
        return self.run("token", "create", "--scope", scope, "--name", name).stdout.strip()

    def connect(self, url, token, *options, code=0):
        return self.run("connect", url, *options, code=code, AGENTFLOOR_TOKEN=token)

    def asks(self, command, session="s1"):
        asked = {"hook_event_name": "PermissionRequest", "tool_name": "Bash"}
        self.tells(session, **asked, tool_input={"command": command})

    def tells(self, session, **payload):
        told = {"session_id": session, "cwd": "/code/shop", **payload}
        self.hook(json.dumps(told).encode(), **self.variables)

    def agents(self):
        return self.json("status")["agents"]

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(20)
        super().stop()
