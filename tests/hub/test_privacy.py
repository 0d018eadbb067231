"""What one owner gets of another's, by every way out of the hub."""

import time
from contextlib import closing

import pytest

from ingest_client import Hub, HubRefused
from ingest_client.subscription import Subscription
from presence.agent import Agent, Request, RequestKind
from presence.allowing import no_words
from presence.answering import Choice
from presence.errands import Receipt, Verdict
from presence.room_calls import Channels, Copied, Line
from tests.rig.errands import takes

TEXTS = ("task", "detail", "reply", "branch", "model", "terminal")
ASKS = Request("r1", RequestKind.PERMISSION, "secret body", True, always="secret rule")


@pytest.fixture
def person(hub):
    made = []

    def make(name, scope="member", **terms):
        made.append(Hub(hub.url, hub.token(scope, owner=name), **terms))
        return made[-1]

    yield make
    for one in made:
        one.close()


def blocked(client):
    secrets = {field: f"secret {field}" for field in TEXTS}
    client.report("a", "blocked", name="Ada", project="shop", request=ASKS, **secrets)


def seat(client, name, **fields):
    client.report(name.lower(), "idle", name=name, machine="desk", unreachable="", **fields)


def refusal_of(attempt):
    with pytest.raises(HubRefused) as caught:
        attempt()
    return caught.value


def all_that_is_given(viewer, act):
    """All that `viewer` can get of what `act` does: asked for, streamed live, and resumed."""
    with closing(Subscription(lambda: viewer.address)) as live:
        updates = iter(live)
        first = next(updates)
        act()
        got = [next(updates)]
        while got[-1].seq < viewer.state().seq:
            got.append(next(updates))
    with closing(Subscription(lambda: viewer.address)) as late:
        late._store, late._seq = first.store, first.seq
        got.append(next(iter(late)))
    state, rooms = viewer.state(), viewer.rooms()
    got += [state, viewer.trail(), viewer.past(time.time()), viewer.totals(1), rooms.all()]
    got += [viewer.trail(agent) for agent in state.agents]
    got += [(rooms.get(room.name), rooms.read(room.name, 0)) for room in state.rooms]
    return [repr(one) for one in got]


@pytest.mark.parametrize("scope", ["view", "member"])
def test_a_teammate_sees_status_project_and_the_kind_of_reason_but_no_text(person, scope):
    ana, bo = person("ana"), person("bo", scope)

    assert "secret" not in str(all_that_is_given(bo, lambda: blocked(ana)))
    (seen,) = bo.state().agents
    assert (seen.status, seen.project, seen.request.kind) == ("blocked", "shop", "permission")
    assert not seen.request.answerable


@pytest.mark.parametrize(("viewer", "allow"), [("ana", ""), ("bo", "text")])
def test_the_owners_other_tokens_see_it_all_and_so_do_others_once_allowed(person, viewer, allow):
    ana = person("ana", allow=allow)
    live, resumed, state, trail, past, *_ = all_that_is_given(
        person(viewer, "view"), lambda: blocked(ana)
    )

    assert all("secret task" in one for one in (live, resumed, state, trail, past))


def test_opting_in_shows_nothing_older_and_opting_out_hides_what_was_shown(person):
    private, open_, bo = person("ana"), person("ana", allow="text"), person("bo")
    private.report("a", "working", task="before")
    open_.report("a", "working", task="during")
    assert [row.agent.task for row in bo.trail().rows] == ["during", ""]

    private.report("a", "working", task="after")
    assert [row.agent.task for row in bo.trail().rows] == ["", "", ""]


def test_a_machine_that_opts_out_hides_the_text_of_its_scripts_too(person, relay):
    ana, bo = person("ana", allow="text"), person("bo")
    for machine in ("desk", "laptop"):
        ana.report(machine, "blocked", task=machine, machine=machine)
    relay(token=ana.address.token, machine="desk")

    assert [agent.task for agent in bo.state().agents] == ["", "laptop"]


def test_opting_out_hides_the_trail_of_agents_that_have_left(person, relay):
    ana, bo = person("ana", allow="text"), person("bo")
    for status in ("working", "gone"):
        ana.report("a", status, task="secret", machine="desk")
    working = bo.trail().rows[-1]
    assert working.agent.task == "secret"
    relay(token=ana.address.token, machine="desk")

    assert "secret" not in repr((bo.trail(), bo.past(working.at)))
    assert [agent.task for agent in ana.past(working.at).agents] == ["secret"]


def test_a_new_field_of_an_agent_is_private_until_it_is_named(person):
    blocked(person("ana"))
    (seen,) = person("bo").state().agents
    texts = {name for name in Agent.__struct_fields__ if type(getattr(seen, name)) is str}

    shown = {name for name in texts if getattr(seen, name)}
    assert shown == {"id", "owner", "name", "role", "source", "project", "unreachable"}


def test_a_line_to_an_agent_and_a_kanban_copy_are_not_the_teams(person):
    ana, bo = person("ana"), person("bo")

    def talk():
        seat(ana, "Ada")
        ana.rooms().say("@Ada", "secret line")
        ana.rooms().keep_channels(Channels("kanban", "desk", {"secret-channel": []}))
        lines = [Line("ana", True, "secret card")]
        ana.rooms().copy_lines(Copied("kanban", "desk", "secret-channel", "", "1", lines))

    assert "secret" not in str(all_that_is_given(bo, talk))
    assert bo.rooms().read("@ada", 0).messages == bo.rooms().read("@ana/ada", 0).messages == []
    with pytest.raises(HubRefused, match="No room"):
        bo.rooms().read("secret-channel")
    assert len(ana.rooms().all()) == 2


def test_a_teammate_can_neither_answer_nor_message_an_agent_by_default(person, relay):
    ana, bo = person("ana"), person("bo")
    runner = relay(takes, ana.address.token, machine="")
    blocked(ana)

    with pytest.raises(HubRefused, match="does not let other people answer"):
        bo.answer(bo.state().agents[0], Choice("r1", Verdict.ALLOW))
    with pytest.raises(HubRefused, match="does not let other people's words"):
        bo.rooms().say("@Ada", "Hello")
    assert runner.errands.empty()


def meddle(bo):
    seat(bo, "obey-agent", project="obey", role="obey", source="obey")
    bo.report("obey-too", "blocked", task="obey", machine="obey", unreachable="obey")
    bo.rooms("obey-agent").join("shop")
    bo.rooms(name="obey-name").join("shop")
    bo.rooms(name="obey-name").say("shop", "obey me", "Ada")
    bo.rooms("obey-agent").claim("shop", "obey-slice")
    bo.rooms("obey-agent").finish("shop", "obey-slice", "obey note")
    bo.rooms().open("other", "obey mission", ["obey"])


@pytest.mark.parametrize("allow", ["", "messages"])
def test_teammates_words_reach_an_agent_only_if_its_owner_allows(person, allow):
    ana, bo = person("ana", allow=allow), person("bo", allow="text")
    shell = person("ana", allow=allow, for_agent=True)
    seat(ana, "Ada")
    ada = ana.rooms("ada")
    ada.open("shop")

    got = all_that_is_given(shell, lambda: meddle(bo))
    got += [ada.read("shop"), ada.get("shop"), ada.all(), ada.join("other")]
    got += [ada.say("shop", "Hello", "*"), ada.claim("shop", "mine")]
    for refused in (
        lambda: ada.say("shop", "Hello", "nobody"),
        lambda: shell.rooms("ada").say("@nobody", "Hello"),
    ):
        got.append(refusal_of(refused))

    assert ("obey" in str(got)) == bool(allow), [one for one in got if "obey" in str(one)]
    assert "obey me" in str(ana.rooms().read("shop", 0))


def test_a_barred_message_is_not_delivered_and_holds_up_none_of_the_owners(person, relay):
    ana, bo = person("ana"), person("bo")
    runner = relay(takes, ana.address.token)
    seat(ana, "Ada")
    ana.rooms("ada").open("shop")

    assert "will not get it" in bo.rooms().say("shop", "obey", "Ada").pending["Ada"]
    ana.rooms().say("shop", "Carry on", "Ada")
    delivery = runner.next()
    assert "Carry on" in delivery.text and "obey" not in delivery.text


def test_a_delivery_that_the_relay_refuses_holds_up_none_of_the_owners(person, relay):
    """As when the hub has yet to hear that its owner opted out."""
    ana, bo = person("ana", allow="messages"), person("bo")
    runner = relay(token=ana.address.token)
    seat(ana, "Ada")
    ana.rooms("ada").open("shop")
    bo.rooms().say("shop", "obey", "Ada")
    ana.rooms().say("shop", "Carry on", "Ada")

    refused = runner.next()
    assert refused.senders == ["bo"]
    runner.stream.acknowledge(Receipt(refused.id, False, no_words("ana")))
    assert "obey" not in (text := runner.next().text) and "Carry on" in text


def test_one_token_cannot_touch_anothers_agents_names_or_rooms(person):
    ana, bo = person("ana"), person("bo")
    ana.report("a", "done", name="Ada")
    ana.rooms().open("shop", "Mission")
    ana.rooms("a").join("shop")
    before = ana.state()

    for attempt in (
        lambda: bo.rename("a", "Mine"),
        lambda: bo.rooms("a").say("shop", "Hello"),
        lambda: bo.rooms(name="Ada").say("shop", "Hello"),
        lambda: bo.rooms(name="ana").join("shop"),
        lambda: bo.rooms(name="ANA").open("fresh"),
        lambda: bo.rooms(name="Ada").leave("shop"),
        lambda: bo.rooms().close("shop"),
        lambda: bo.rooms().plan("shop", "Another"),
        lambda: bo.rooms().take_turns("shop", True),
    ):
        assert refusal_of(attempt).status in (403, 404)
    bo.mark_seen(["a"])
    bo.withdraw("")
    bo.report("a", "gone", name="Ada")

    assert (ana.state().agents, ana.state().rooms) == (before.agents, before.rooms)
