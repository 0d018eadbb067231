"""An agent's record as it is stored: MessagePack, by position.

That is a third of its JSON, which is mostly names. So add a field to `Agent` only at the end.
"""

import msgspec
from msgspec.structs import astuple

from presence.agent import Agent, key_of


class _ByPosition(Agent, frozen=True, array_like=True):
    pass


class _FirstFields(msgspec.Struct, array_like=True):
    id: str
    owner: str


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(_ByPosition).decode
_decode_first = msgspec.msgpack.Decoder(_FirstFields).decode


def pack(agent: Agent) -> bytes:
    return _encode(astuple(agent))


def unpack(packed: bytes) -> Agent:
    return msgspec.convert(_decode(packed), Agent, from_attributes=True)


def key_in(packed: bytes) -> str:
    first = _decode_first(packed)
    return key_of(first.owner, first.id)
