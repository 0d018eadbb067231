"""The file that `export` writes: a line with its version, then sealed and numbered parts.

Each part is its length, and AES-GCM over deflated MessagePack. The last is empty, so a file that
was cut, reordered or pieced together from two is told from a whole one.
"""

import re
import secrets
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

import msgspec
from msgspec import Struct

from hub.sealing import Sealer, WrongKey
from presence.errors import InvalidInput

VERSION = 1
_PART_BYTES = 2**28
_DAMAGED = "The file is damaged or cut short. Copy it again, as binary. Nothing was imported."

# A table's name, and some of its rows.
Part = tuple[str, list[Any]]


class _Sealed(Struct, array_like=True):
    archive: bytes
    number: int
    part: Part | None


def write_archive(file: IO[bytes], sealer: Sealer, parts: Iterable[Part]) -> None:
    file.write(b"agentfloor export %d\n" % VERSION)
    archive, remaining = secrets.token_bytes(8), iter(parts)
    # Tells a wrong key from damage, and gives the key away no more than any sealed text does.
    file.write(sealer.number_for("archive").to_bytes(8))
    number, part = 0, None
    while part or not number:
        part = next(remaining, None)
        packed = zlib.compress(msgspec.msgpack.encode(_Sealed(archive, number, part)), 1)
        file.write(len(sealed := sealer.seal(packed)).to_bytes(4) + sealed)
        number += 1


def read_archive(file: IO[bytes], sealer: Sealer) -> Iterator[Part]:
    """Checks the version and key at once; raises at the end too, if the file is not whole."""
    line = file.readline(64)
    if not (heading := re.fullmatch(rb"agentfloor export (\d+)\n", line)):
        altered = b"agentfloor export" in line.replace(b"\0", b"")
        raise InvalidInput(_DAMAGED if altered else "That is not a file from agentfloor export.")
    if int(heading[1]) != VERSION:
        raise InvalidInput(
            f"The file has format {int(heading[1])}, and this agentfloor reads only {VERSION}. "
            "Upgrade agentfloor."
        )
    if int.from_bytes(_exactly(file, 8)) != sealer.number_for("archive"):
        raise WrongKey(
            "The file was sealed with another key, or is damaged. "
            "Name the key file of the hub that exported it, with --key."
        )
    return _parts(file, sealer)


def _parts(file: IO[bytes], sealer: Sealer) -> Iterator[Part]:
    first = sealed = _next(file, sealer)
    number = 0
    while (sealed.archive, sealed.number) == (first.archive, number) and sealed.part:
        yield sealed.part
        sealed, number = _next(file, sealer), number + 1
    if (sealed.archive, sealed.number) != (first.archive, number) or file.read(1):
        raise InvalidInput(_DAMAGED)


def _next(file: IO[bytes], sealer: Sealer) -> _Sealed:
    sealed = _exactly(file, int.from_bytes(_exactly(file, 4)))
    try:
        return msgspec.msgpack.decode(zlib.decompress(sealer.unseal(sealed)), type=_Sealed)
    except (WrongKey, ValueError, zlib.error):
        raise InvalidInput(_DAMAGED) from None


def _exactly(file: IO[bytes], size: int) -> bytes:
    if size > _PART_BYTES or len(read := file.read(size)) < size:
        raise InvalidInput(_DAMAGED)
    return read
