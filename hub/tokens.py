"""Tokens: made once, stored hashed, and good for one space and scope."""

import re
import secrets
from enum import StrEnum
from hashlib import sha256

from msgspec import Struct

from hub.database import Database
from presence.errors import InvalidInput

DEFAULT_SPACE = "default"


class Scope(StrEnum):
    REPORT = "report"
    VIEW = "view"
    MEMBER = "member"


class Grant(Struct, frozen=True):
    space: str
    scope: Scope
    owner: str


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[bytes, Grant] = {}

    def create(self, grant: Grant, now: float) -> str:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", grant.space):
            raise InvalidInput("A space's name is up to 64 of a-z, 0-9, - and _.")
        if not (0 < len(grant.owner) <= 64 and grant.owner.isprintable()) or "/" in grant.owner:
            raise InvalidInput("A token's name is 1 to 64 printable characters, with no slash.")
        token, database = f"af_{secrets.token_urlsafe(32)}", self._database
        with database.transaction():
            space, owner = (
                database.space_id(grant.space),
                database.sealer.seal(grant.owner.encode()),
            )
            database.sql.execute(
                "INSERT INTO tokens VALUES (?, ?, ?, ?, ?)",
                (sha256(token.encode()).digest(), space, grant.scope, owner, now),
            )
        return token

    def grant_of(self, token: bytes) -> Grant | None:
        digest = sha256(token).digest()
        if digest not in self._known:
            found = self._database.sql.execute(
                "SELECT slug, scope, owner FROM tokens JOIN spaces ON id = space WHERE hash = ?",
                (digest,),
            ).fetchone()
            if found is None:
                return None
            owner = self._database.sealer.unseal(found[2]).decode()
            self._known[digest] = Grant(found[0], Scope(found[1]), owner)
        return self._known[digest]
