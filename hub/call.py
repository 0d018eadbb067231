"""A request that has passed the gate, as a route sees it."""

from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct
from starlette.datastructures import QueryParams

from hub.hosts import Headers
from hub.space import Space
from presence.access import Grant
from presence.allowing import Allow, Terms, read_allowed
from presence.errors import InvalidInput
from presence.json_text import read_body

if TYPE_CHECKING:
    from hub.switchboard import Switchboard
    from hub.tokens import Tokens

T = TypeVar("T")


class Call(Struct, gc=False):
    space: Space
    grant: Grant
    headers: Headers
    query: bytes
    body: bytes
    switchboard: "Switchboard"
    tokens: "Tokens"

    def asked(self, shape: type[T]) -> T:
        """The query string of a GET, or the JSON body of a POST."""
        fields = read_body(self.body) if self.body else dict(QueryParams(self.query))
        return convert(fields, shape)

    def teammates(self) -> set[str]:
        """All others who hold a token for this space."""
        return {one.grant.owner for one in self.tokens.all(self.grant.space)} - {self.grant.owner}


def terms_in(headers: Headers) -> Terms:
    return _terms(headers.get(b"agentfloor-allow", b""), b"agentfloor-relay" in headers)


def is_shielded(headers: Headers, is_agent: bool = False) -> bool:
    """The reply goes into an agent's context, and its machine has not let teammates in there."""
    for_agent = is_agent or b"agentfloor-for-agent" in headers
    return for_agent and Allow.MESSAGES not in terms_in(headers).allows


@lru_cache(32)
def _terms(allow: bytes, relayed: bool) -> Terms:
    return Terms(read_allowed(allow.decode("latin-1")), relayed)


def convert(value: object, shape: type[T], where: str = "") -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InvalidInput(f"{where}{error}") from None
