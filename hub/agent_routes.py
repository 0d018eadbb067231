"""The routes for agents. All that they give out has passed `presence.privacy`."""

from datetime import date, timedelta

from msgspec.structs import replace

from hub.call import Call, convert, is_shielded, terms_in
from hub.stream import snapshot_for
from presence import privacy
from presence.agent import key_of
from presence.allowing import Allow, no_answers
from presence.calls import (
    Done,
    PastQuery,
    Renaming,
    Seated,
    Seen,
    StateQuery,
    StoredBatch,
    StoredOne,
    TotalsQuery,
    TrailQuery,
    Withdrawing,
)
from presence.errors import InvalidInput, NotYours, UnknownAgent
from presence.history import Trail
from presence.report import Report, read_reports
from presence.room_calls import Answering
from presence.shielding import WITHHELD, shielded_agent
from presence.timesheet import add_up


async def ingest(call: Call) -> object:
    owner, sent, terms = call.grant.owner, read_reports(call.body), terms_in(call.headers)
    reports = [sent] if isinstance(sent, Report) else sent
    sent_at = None
    if stamp := call.headers.get(b"agentfloor-sent-at"):
        sent_at = convert(stamp.decode("latin-1"), float, "Agentfloor-Sent-At: ")
        if not 0 <= sent_at <= 1e11:
            raise InvalidInput("Agentfloor-Sent-At must be in Unix seconds")
    await call.space.write(lambda office, now: office.report(owner, reports, now, sent_at, terms))
    if not isinstance(sent, Report):
        return StoredBatch(space=call.space.slug, count=len(reports))
    agent = call.space.office.roster.get(key_of(owner, sent.agent.id))
    seated = Seated(agent.id, agent.name, agent.status) if agent else None
    return StoredOne(space=call.space.slug, agent=seated)


async def withdraw(call: Call) -> object:
    machine = call.grant.owner, call.asked(Withdrawing).machine
    await call.space.write(lambda office, now: office.withdraw(machine, now))
    return Done()


async def whoami(call: Call) -> object:
    return call.grant


async def state(call: Call) -> object:
    whole = snapshot_for(call.grant, call.space, is_shielded(call.headers))
    return whole.in_brief() if call.asked(StateQuery).brief else whole


async def trail(call: Call) -> object:
    query, space, owner = call.asked(TrailQuery), call.space, call.grant.owner
    key = None if query.id is None else key_of(query.owner or owner, query.id)
    whole = Trail(key, space.ledger.trail(key, query.limit))
    shown = privacy.trail_for(owner, whole, space.office.roster.get)
    if is_shielded(call.headers):
        return Trail(key, [replace(r, agent=shielded_agent(r.agent, owner)) for r in shown.rows])
    return shown


async def past(call: Call) -> object:
    whole = call.space.ledger.past(call.asked(PastQuery).at, call.space.clock())
    shown = privacy.past_for(call.grant.owner, whole, call.space.office.roster.get)
    if is_shielded(call.headers):
        return replace(shown, agents=[shielded_agent(a, call.grant.owner) for a in shown.agents])
    return shown


async def totals(call: Call) -> object:
    today = date.fromtimestamp(call.space.clock())
    found = call.space.totals((today - timedelta(call.asked(TotalsQuery).days - 1)).isoformat())
    if is_shielded(call.headers) and call.teammates():
        # Totals have no owner, so a project's name is shown only if the caller uses it too.
        agents = call.space.office.agents.values()
        own = {agent.project for agent in agents if agent.owner == call.grant.owner}
        return add_up([t if t.project in own else replace(t, project=WITHHELD) for t in found])
    return found


async def seen(call: Call) -> object:
    keys = [key_of(call.grant.owner, id_) for id_ in call.asked(Seen).ids]
    await call.space.write(lambda office, _: office.mark_seen(keys))
    return Done()


async def rename(call: Call) -> object:
    asked = call.asked(Renaming)
    key = key_of(call.grant.owner, asked.id)
    await call.space.write(lambda office, _: office.rename(key, asked.name))
    return Done()


async def answer(call: Call) -> object:
    asked, by = call.asked(Answering), call.grant.owner
    agent = call.space.office.agents.get(key_of(asked.owner or by, asked.id))
    if agent is None:
        raise UnknownAgent("That agent is not in the office. Nothing was answered.")
    # Its relay would refuse too, but what is said of a misfit answer tells of the request.
    if agent.owner != by and Allow.ANSWERS not in agent.allows:
        raise NotYours(f"{no_answers(agent.owner)}. Nothing was answered.")
    await call.switchboard.answer(call.space, agent, asked.choice, by)
    return Done()
