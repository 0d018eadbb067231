"""A request that has passed the gate, as a route sees it."""

from typing import TypeVar

import msgspec
from msgspec import Struct
from starlette.datastructures import QueryParams

from hub.space import Space
from hub.tokens import Grant
from presence.errors import InvalidInput
from presence.json_text import read_json

T = TypeVar("T")


class Call(Struct, gc=False):
    space: Space
    grant: Grant
    headers: dict[bytes, bytes]
    query: bytes
    body: bytes

    def asked(self, shape: type[T]) -> T:
        """The query string of a GET, or the JSON body of a POST."""
        fields = read_json(self.body) if self.body else dict(QueryParams(self.query))
        return convert(fields, shape)


def convert(value: object, shape: type[T], where: str = "") -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InvalidInput(f"{where}{error}") from None
