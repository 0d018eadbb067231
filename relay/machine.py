"""What this machine and its user are called."""

import getpass
import socket


def machine_name() -> str:
    return socket.gethostname().partition(".")[0]


def local_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user often has no name.
        return "user"
