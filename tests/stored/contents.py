"""All that can be read from the stores, as plain data."""

import msgspec

from hub.sealing import Sealer
from hub.space import Space
from hub.tokens import Tokens

SEALER = Sealer(bytes(32))
NOW = 1_800_000_600.0


def of_hub(database):
    space = Space(database, "default", lambda: NOW)
    found = {
        "agents": sorted(space.office.agents.values(), key=lambda agent: agent.id),
        "trail": space.ledger.trail(None, 100),
        "totals": space.ledger.totals(""),
        "rooms": space.rooms(),
        "messages": [list(space.room_ledger.messages(one, 0, one.last)) for one in space.rooms()],
        "tokens": [(one.id, one.grant) for one in Tokens(database).all()],
    }
    return msgspec.json.decode(msgspec.json.encode(found))


def of_relay(store):
    found = {
        "sessions": store.tracked(),
        "outbox": store.next_batch(100)[1],
        "notes": store.notes(),
        "handovers": store.open_handovers(),
    }
    return msgspec.json.decode(msgspec.json.encode(found))
