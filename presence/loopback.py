"""Whether a host name means this machine."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def host_name(host: str) -> str:
    """Without its port and brackets, in lower case. Empty if it is no host."""
    try:
        return "" if "@" in host or "/" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def names_this_machine(host_header: str) -> bool:
    return is_loopback(host_name(host_header))
