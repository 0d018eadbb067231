"""Where a hub listens, under which names, and with which certificate."""

import logging
import os
import socket
import ssl
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from hub.hosts import Hosts
from hub.server import listen, url_of
from presence.errors import AgentfloorError, InvalidInput
from presence.loopback import host_name, is_loopback

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = ("0.0.0.0", "::")


class Doors(Struct, frozen=True):
    plain: list[socket.socket]
    secure: tuple[socket.socket, ssl.SSLContext] | None
    hosts: Hosts
    # For people, and for this machine's own commands.
    url: str
    local_url: str


class Reach(Struct, frozen=True, kw_only=True):
    """The default is a hub that only its own machine can reach."""

    host: str = LOOPBACK
    port: int | None = None
    public_hosts: tuple[str, ...] = ()
    certificate: Path | None = None
    key: Path | None = None
    clear_text: bool = False

    def __post_init__(self) -> None:
        if self.key and not self.certificate:
            raise InvalidInput("--tls-key needs --tls-cert.")
        if not (is_loopback(self.host) or self.certificate or self.clear_text):
            raise InvalidInput(
                f"On {self.host}, tokens would cross the network in clear text. Give --tls-cert "
                "and --tls-key; or leave out --host and use a proxy or an SSH tunnel; or, on a "
                "network that you trust, give --clear-text."
            )
        for name in self.public_hosts:
            if not host_name(name) or "*" in name:
                raise InvalidInput(f"--public-host takes a name like hub.example.com, not {name}.")

    @property
    def is_shared(self) -> bool:
        return bool(not is_loopback(self.host) or self.public_hosts or self.certificate)

    def open(self, usual_port: int) -> Doors:
        tls, names = self._tls(), self._names()
        main = self._listen(usual_port)
        hosts = Hosts(frozenset(names), self.clear_text)
        if tls is None and is_loopback(self.host):
            return Doors([main], None, hosts, url_of(main), url_of(main))
        local, name = listen(LOOPBACK, 0), names[0] if names else self.host
        where = f"[{name}]" if ":" in name else name
        url = f"{'https' if tls else 'http'}://{where}:{main.getsockname()[1]}"
        if tls:
            return Doors([local], (main, tls), hosts, url, url_of(local))
        return Doors([main, local], None, hosts, url, url_of(local))

    def _listen(self, usual_port: int) -> socket.socket:
        """A port that others know must be had. A private hub's gives way to any that is free."""
        port = usual_port if self.port is None else self.port
        if self.port is None and not self.is_shared:
            with suppress(OSError):
                return listen(self.host, port)
            log.warning("Port %d is taken, so the hub is on another.", port)
            port = 0
        try:
            return listen(self.host, port)
        except OSError as error:
            why = os.strerror(code) if (code := error.errno or 0) > 0 else "no such address"
            raise AgentfloorError(
                f"Cannot listen on {self.host}:{port}: {why}. Try another --port or --host."
            ) from None

    def _tls(self) -> ssl.SSLContext | None:
        if self.certificate is None:
            return None
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            context.load_cert_chain(self.certificate, self.key, password="")
        except ssl.SSLError:
            raise InvalidInput(
                f"Cannot serve TLS with {self.certificate}. --tls-cert must be a PEM certificate, "
                "and --tls-key its own PEM key, with no passphrase."
            ) from None
        return context

    def _names(self) -> list[str]:
        """All that a Host header may say, the likeliest first."""
        names = [host_name(name) for name in self.public_hosts]
        if self.certificate:
            names += _names_in(self.certificate)
        if self.host in _EVERY_ADDRESS:
            names += _own_names()
        elif not is_loopback(self.host):
            names.append(self.host)
        return [name.lower() for name in names]


def _names_in(certificate: Path) -> list[str]:
    from cryptography import x509

    try:
        extensions = x509.load_pem_x509_certificate(certificate.read_bytes()).extensions
        named = extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (ValueError, x509.ExtensionNotFound):
        raise InvalidInput(
            f"{certificate} names no host, so nobody could trust it. Give it a subjectAltName."
        ) from None
    names = [name for name in named.get_values_for_type(x509.DNSName) if "*" not in name]
    return [*names, *map(str, named.get_values_for_type(x509.IPAddress))]


def _own_names() -> list[str]:
    import psutil

    addresses = (one for card in psutil.net_if_addrs().values() for one in card)
    families = socket.AF_INET, socket.AF_INET6
    return [socket.gethostname(), *(one.address for one in addresses if one.family in families)]
