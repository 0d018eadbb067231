"""Tokens: made once, stored hashed, good for one space and scope, and revocable."""

import re
import secrets
from collections.abc import Iterable
from hashlib import sha256

from msgspec import Struct

from hub.database import Database
from presence.access import Grant as Grant
from presence.access import Scope as Scope
from presence.errors import InvalidInput
from presence.handles import handle_from

DEFAULT_SPACE = "default"
# The topic of the signal that tells every hub to look at its tokens again.
REVOCATION = "revoked"
_ID_BYTES = 5
_FIND = "SELECT hash, slug, scope, owner, created FROM tokens JOIN spaces ON id = space"


class Issued(Struct, frozen=True):
    digest: bytes
    grant: Grant
    created: float

    @property
    def id(self) -> str:
        """The start of its hash: enough to name it, and of no use as a token."""
        return self.digest[:_ID_BYTES].hex()


def id_of(token: str) -> str:
    return sha256(token.encode()).digest()[:_ID_BYTES].hex()


def check_space_name(name: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", name):
        raise InvalidInput("A space's name is up to 64 of a-z, 0-9, - and _.")


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[bytes, Grant] = {}

    def create(self, grant: Grant, now: float) -> str:
        check_space_name(grant.space)
        token, database = f"af_{secrets.token_urlsafe(32)}", self._database
        with database.transaction():
            self._check_name(grant)
            space, owner = (
                database.space_id(grant.space),
                database.sealer.seal(grant.owner.encode()),
            )
            database.sql.execute(
                "INSERT INTO tokens VALUES (?, ?, ?, ?, ?)",
                (sha256(token.encode()).digest(), space, grant.scope.value, owner, now),
            )
        return token

    def grant_of(self, token: bytes) -> Grant | None:
        digest = sha256(token).digest()
        if digest not in self._known:
            if not (found := self._find("WHERE hash = ?", digest)):
                return None
            self._known[digest] = found[0].grant
        return self._known[digest]

    def all(self, space: str | None = None) -> list[Issued]:
        if space is None:
            return self._find("ORDER BY slug, created")
        return self._find("WHERE slug = ? ORDER BY created", space)

    def revoke(self, tokens: Iterable[Issued]) -> None:
        with self._database.transaction():
            digests = [(one.digest,) for one in tokens]
            self._database.sql.executemany("DELETE FROM tokens WHERE hash = ?", digests)
        self._database.signals.send(REVOCATION)

    def forget_revoked(self) -> bool:
        """Returns whether any that had been in use is gone."""
        stored = {bytes(row[0]) for row in self._database.sql.execute("SELECT hash FROM tokens")}
        revoked = self._known.keys() - stored
        for digest in revoked:
            del self._known[digest]
        return bool(revoked)

    def _find(self, condition: str, *values: object) -> list[Issued]:
        unseal = self._database.sealer.unseal
        return [
            Issued(bytes(digest), Grant(slug, Scope(scope), unseal(owner).decode()), created)
            for digest, slug, scope, owner, created in self._database.sql.execute(
                f"{_FIND} {condition}", values
            ).fetchall()
        ]

    def _check_name(self, grant: Grant) -> None:
        name = grant.owner
        if not (0 < len(name) <= 64 and name.isprintable() and name.strip()) or "/" in name:
            raise InvalidInput("A token's name is 1 to 64 printable characters, with no slash.")
        for other in {one.grant.owner for one in self.all(grant.space)} - {name}:
            if handle_from(other).casefold() == handle_from(name).casefold():
                raise InvalidInput(
                    f"{name!r} could be taken for {other!r}, who has a token already. "
                    "Spell it the same for the same person, or choose another name."
                )
