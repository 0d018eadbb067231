"""Which agent a sighting belongs to. Session ids are aliases; the agent's id is ours."""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2s
from itertools import count

from presence.events import Origin, SessionBegan, Sighting, Start
from presence.session import Session


def identify(candidates: Iterable[Session], sighting: Sighting) -> Session | None:
    """The session that `sighting` continues, among those that share its process or session id."""
    origin = sighting.origin
    by_alias = None
    for session in candidates:
        knows_it = origin.session in session.aliases
        if session.exited is None and origin.process and origin.process.is_same(session.process):
            if knows_it or _took_over_process(session, sighting):
                return session
        elif knows_it and not _lives_elsewhere(session, origin):
            by_alias = max(by_alias or session, session, key=lambda other: other.heard)
    return by_alias


def mint_id(origin: Origin, twin: int = 0) -> str:
    digest = blake2s(f"{origin.session} {twin}".encode(), digest_size=6).hexdigest()
    return f"{origin.source}:{digest}"


def ids_for(origin: Origin) -> Iterator[str]:
    """Those that a new agent may take. A nested one inherits an expected id that is in use."""
    if re.fullmatch(f"{origin.source}:[0-9a-f]{{12}}", origin.expected):
        yield origin.expected
    yield from (mint_id(origin, twin) for twin in count())


def _took_over_process(session: Session, sighting: Sighting) -> bool:
    """False for a nested agent that only inherited its parent's variables."""
    for event in sighting.events:
        if isinstance(event, SessionBegan) and event.how is not Start.ANOTHER:
            return event.how is not Start.NEW
    turn = session.turn
    at_the_prompt = turn is None or turn.ending is not None
    from_its_own_file = not sighting.origin.hooked
    alike = sighting.origin.attended in (None, session.attended)
    return from_its_own_file or (at_the_prompt and alike)


def _lives_elsewhere(session: Session, origin: Origin) -> bool:
    """One conversation can be open in two terminals at once: those are two agents."""
    is_alive = origin.process and origin.process.started
    return bool(session.exited is None and session.process and is_alive)
