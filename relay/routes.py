"""The ways in which a message can be put before an agent. None of them types in its terminal."""

import os
import socket
import stat
import struct
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from presence.events import Inbox, Process
from relay.files import write_privately
from relay.home import Home
from relay.hook import pid_namespace

_PATIENCE = 2.0
# From macOS's sys/un.h. Python has no names for them.
_SOL_LOCAL, _LOCAL_PEERPID = 0, 2


class Parcel(Struct, frozen=True, kw_only=True):
    tag: str
    text: str
    wake: bool
    # Whom it is for.
    session: str
    process: Process | None
    inbox: Inbox


class Route(Struct, frozen=True):
    """`send` runs on a thread of its own, and raises `OSError` if the parcel did not go."""

    send: Callable[[Home, Parcel], None]
    # Whether a parcel that must not start a turn may be sent: while a tool runs, or at any time.
    joins_a_turn: bool = True
    never_wakes: bool = False
    # Whether the CLI may throw a parcel away with no word.
    may_drop: bool = False


def socket_inbox(address: str, secret: str = "") -> Inbox:
    asleep = "its inbox cannot be reached on Windows" if sys.platform == "win32" else ""
    return Inbox(address=address, secret=secret, asleep=asleep)


def write_to_socket(parcel: Parcel, *lines: object) -> None:
    """Only to a socket of this user's, held by the very process that named it."""
    if sys.platform == "win32" or parcel.process is None:
        raise OSError("its inbox cannot be reached from here")
    status = os.lstat(parcel.inbox.address)
    if not stat.S_ISSOCK(status.st_mode) or status.st_uid != os.getuid():
        raise OSError("its inbox is not a socket of this user's")
    with socket.socket(socket.AF_UNIX) as inbox:
        inbox.settimeout(_PATIENCE)
        inbox.connect(parcel.inbox.address)
        if _holder_of(inbox) not in (None, parcel.process.pid):
            raise OSError("its inbox belongs to another process")
        inbox.sendall(msgspec.json.Encoder().encode_lines(lines))


def _holder_of(inbox: socket.socket) -> int | None:
    """The pid at the other end, where the platform tells."""
    if sys.platform == "linux":
        peer = inbox.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        return int(struct.unpack("iII", peer)[0])
    return inbox.getsockopt(_SOL_LOCAL, _LOCAL_PEERPID) if sys.platform == "darwin" else None


def by_mail(joining: dict[str, object], extending: dict[str, object]) -> Route:
    """For a CLI that takes text only from its hooks: it waits in our folder for the next one.

    Each maps an event to its hook's output, in which "TEXT" stands for the text. Those in
    `extending` make the turn go on, and so count as waking.
    """

    def send(home: Home, parcel: Parcel) -> None:
        if parcel.process is None:
            raise OSError("its process is not known")
        outputs = joining | extending if parcel.wake else joining
        frames = {
            event: msgspec.json.encode(output).decode().split('"TEXT"')
            for event, output in outputs.items()
        }
        letter = {"tag": parcel.tag, "text": parcel.text, "frames": frames}
        name = f"{parcel.process.pid}-{time.time_ns()}-{parcel.tag}"
        write_privately(
            home.mail / name, msgspec.json.encode(letter | {"namespace": pid_namespace()})
        )

    return Route(send, never_wakes=True)


def take_back(home: Home, tag: str) -> bool:
    """Whether it was still waiting in the mail. If so, no hook will have it."""
    for path in home.mail.glob(f"*-{tag}"):
        with suppress(OSError):
            path.unlink()
            return True
    return False
