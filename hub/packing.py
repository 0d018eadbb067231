"""An agent's record as it is stored: MessagePack, by position.

That is a third of its JSON, which is mostly names. So add a field to `Agent` only at the end.
"""

import msgspec
from msgspec.structs import astuple

from presence.agent import Agent


class _ByPosition(Agent, frozen=True, array_like=True):
    pass


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(_ByPosition).decode


def pack(agent: Agent) -> bytes:
    return _encode(astuple(agent))


def unpack(packed: bytes) -> Agent:
    return msgspec.convert(_decode(packed), Agent, from_attributes=True)
