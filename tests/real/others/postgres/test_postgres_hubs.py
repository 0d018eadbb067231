"""Several hubs on one database."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from agentfloor.local_store import open_database
from hub import signals
from hub.tokens import Tokens
from ingest_client import Hub, HubRefused
from presence.agent import Answered
from presence.answering import Choice
from presence.errands import Receipt, Verdict
from tests.hub.test_answers import ALLOW, blocked
from tests.hub.test_backup import busy, elsewhere, everything, file, run  # noqa: F401
from tests.hub.test_webhook import service  # noqa: F401
from tests.rig.errands import Runner, takes
from tests.rig.hub import LocalHub, token_for
from tests.rig.viewer import Viewer
from tests.rig.waiting import eventually


@pytest.fixture
def second(hub):
    with closing(LocalHub()) as second:
        yield second


def test_what_one_hub_acknowledges_the_other_shows_at_once_and_streams(hub, second):
    with closing(Viewer(second.url, hub.member)) as viewer:
        eventually(lambda: viewer.replica.synced)
        hub.client.report("ada", "blocked", detail="Deploy?")
        assert [agent.reason for agent in second.client.state().agents] == ["Deploy?"]
        hub.client.rooms().open("shop")
        hub.client.rooms().say("shop", "hello")

        eventually(lambda: viewer.shows(hub.client.state()))
        assert viewer.said == ["hello"]
        assert viewer.snapshots == 1


def test_two_hubs_never_give_out_one_seat_name_or_slice_twice(hub, second):
    hub.client.rooms().open("shop", slices=["cart"])

    def arrive(number):
        client = (hub, second)[number % 2].client
        client.report(f"agent{number}", "idle", name="Ada")
        client.rooms(f"agent{number}").join("shop")
        try:
            return bool(client.rooms(f"agent{number}").claim("shop", "cart"))
        except HubRefused:
            return False

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(arrive, range(40))) == 1
    agents = second.client.state().agents
    assert len({one.seat for one in agents}) == len({one.name for one in agents}) == 40


def test_a_message_sent_again_through_the_other_hub_is_stored_once(hub, second):
    hub.client.rooms().open("shop")
    for one in (hub, second):
        one.client.rooms().say("shop", "once", id="the-same")

    assert [message.text for message in hub.client.rooms().earlier("shop").messages] == ["once"]


def test_notifications_carry_only_numbers(hub, cluster, database_url):
    with cluster.connect(database_url) as listener:
        listener.execute("LISTEN agentfloor")
        ada = blocked(hub)
        with pytest.raises(HubRefused):
            hub.client.answer(ada, Choice("r1", Verdict.DENY, "Not on Friday"))
        heard = [note.payload for note in listener.notifies(timeout=20, stop_after=2)]

    assert heard == ["1 1", "0 0"]


def test_a_revoked_token_is_turned_out_of_every_hub(hub, second):
    with closing(Viewer(second.url, hub.token("view", owner="kim"))) as viewer:
        eventually(lambda: viewer.replica.synced)
        with closing(open_database(hub.home)) as database:
            tokens = Tokens(database)
            tokens.revoke([one for one in tokens.all() if one.grant.owner == "kim"])

        assert "revoked" in eventually(lambda: viewer.replica.lost).why


def test_an_answer_finds_a_relay_on_the_other_hub_and_leaves_no_row(
    hub, second, relay, cluster, database_url, store_files
):
    ada, runner = blocked(hub), relay(takes)
    second.client.answer(ada, Choice("r1", Verdict.DENY, "hush-not-on-friday"))

    assert runner.next().text == "hush-not-on-friday" and runner.errands.empty()
    assert second.client.state().agents[0].answered == Answered("r1", Verdict.DENY, "me")
    assert not cluster.ask("SELECT 1 FROM signals WHERE ticket IS NOT NULL", database_url)
    assert not any(b"hush-" in path.read_bytes() for path in store_files())
    eventually(lambda: not cluster.ask("SELECT 1 FROM signals", database_url))


def test_a_relays_refusal_comes_back_through_the_other_hub(hub, second, relay):
    ada, _ = blocked(hub), relay(lambda answer: Receipt(answer.id, False, "it has moved on"))

    with pytest.raises(HubRefused, match="not answered: it has moved on"):
        second.client.answer(ada, ALLOW)


def test_an_answer_that_a_frozen_hub_missed_is_never_acted_on(hub_process, hub):
    other, ada = hub_process().ready(), blocked(hub)
    with closing(Runner(other.url, hub.member, reply=takes)) as runner:
        assert runner.stream.connected.wait(20)
        other.process.send_signal(signal.SIGSTOP)
        with pytest.raises(HubRefused, match="Nothing was answered"):
            hub.client.answer(ada, ALLOW)
        other.process.send_signal(signal.SIGCONT)
        other.ready()
        eventually(runner.stream.connected.is_set)
        hub.client.answer(ada, Choice("r1", Verdict.DENY))

        assert runner.next().verdict is Verdict.DENY


def test_what_a_dead_hub_had_sent_expires_and_is_swept(hub, cluster, database_url):
    hub.stop()
    with closing(open_database(hub.home)) as database:
        database.signals.send("answer", b"allow", ticket=7)
        database.sql.execute(f"UPDATE signals SET at = at - {signals.LIFETIME}")
        assert not database.signals.claim(7)
    hub.start()

    eventually(lambda: not cluster.ask("SELECT 1 FROM signals", database_url))


def test_one_hub_calls_the_webhook_and_when_it_dies_another_takes_over(
    hub_process,
    cluster,
    database_url,
    service,  # noqa: F811
):
    settings = f'[alerts]\nwebhook = "{service.url}"\nwebhook_after_seconds = 1\n'
    first = hub_process(settings=settings).ready()
    leader = eventually(lambda: cluster.leaders(database_url))
    second = hub_process(settings=settings).ready()

    with Hub(second.url, token_for(second.home)) as client:
        client.report("a", "blocked", name="Ada")
        eventually(lambda: cluster.ask("SELECT 1 FROM meta WHERE name ~ 'webhook'", database_url))
        assert cluster.leaders(database_url) == leader
        first.kill()
        client.report("b", "blocked", name="Bo")
        eventually(lambda: "Bo" in service.posts[-1])

    assert [re.findall(r"(\w+):", post) for post in service.posts] == [["Ada"], ["Bo"]]


def test_a_leader_that_freezes_loses_the_lead(hub_process, cluster, database_url):
    first = hub_process().ready()
    leader = eventually(lambda: cluster.leaders(database_url))
    with closing(LocalHub()) as second:
        first.process.send_signal(signal.SIGSTOP)

        def has_passed():
            second.client.report("ada", "working")
            return cluster.leaders(database_url) not in ([], leader)

        eventually(has_passed, 60)


def test_a_space_moves_from_postgresql_to_sqlite_and_back(busy, file, elsewhere, cluster):  # noqa: F811
    key = busy.home.key
    for url in ("", cluster.new_database()):
        other = elsewhere(url)
        run("import", file, "--key", key)
        run("export", file, "--force")
        key = other.home.key

        with Hub(other.url, busy.member) as moved:
            eventually(lambda: moved.state().agents)
            assert everything(moved) == everything(busy.client)
