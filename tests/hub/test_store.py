from random import Random

import pytest

from hub import ledger
from hub.database import StoreError
from hub.sealing import WrongKey
from presence.agent import Agent, Request, RequestKind, Status
from presence.limits import DAY, HOUR
from presence.report import Report, Who
from presence.room import Caller
from tests.hub.clocked_store import Store


@pytest.fixture
def store(monkeypatch):
    # So that a few rows are partly in the index and partly not.
    monkeypatch.setattr(ledger, "_BLOCK", 2)
    return Store()


def test_after_a_restart_everything_is_as_it_was(store):
    store.tell("a", "blocked", request=Request("r", RequestKind.PERMISSION, "rm -r build"))
    store.tell("b", "done")
    store.tell("c", "gone", revision=9)
    before = store.space.snapshot("me")
    store.reopen()
    store.tell("c", "working", revision=8)

    assert store.space.snapshot("me") == before


def test_no_text_or_token_can_be_read_from_the_files(hub, store_files):
    words = {name: f"hush-{name}" for name in ("task", "detail", "project", "branch", "reply")}
    request = Request("hush-request", RequestKind.PERMISSION, "hush-body")
    hub.token("view", space="in-plain-sight", owner="hush-owner")
    hub.client.report("hush-id", "working", name="hush-name", machine="hush-machine", **words)
    hub.client.report("hush-id", "blocked", request=request, **words)
    hub.client.rooms().open("hush-room", "hush-mission", ["hush-slice"])
    hub.client.rooms().say("hush-room", "hush-message", id="hush-retry")

    stored = b"".join(path.read_bytes() for path in store_files())
    assert b"in-plain-sight" in stored
    assert b"hush-" not in stored and hub.member.encode() not in stored
    assert {path.stat().st_mode & 0o077 for path in hub.home.root.iterdir()} == {0}


def test_a_requests_body_is_gone_once_it_is_settled(store):
    store.tell("a", "blocked", request=Request("r", RequestKind.PERMISSION, "the whole diff"))
    store.tell("a", "working")

    assert [row.agent.request.body for row in store.space.ledger.trail("me/a", 9)[1:]] == [""]
    assert store.database.sql.execute("SELECT with_body FROM agents").fetchall() == [(None,)]


def test_the_past_is_each_agents_last_row_before_a_time(store):
    first = store.tell("a", "working")
    second = store.tell("b", "blocked", after=60)
    third = store.tell("a", "gone", after=60)

    assert store.past(first + 1) == {"a": "working"}
    assert store.past(second + 1) == {"a": "working", "b": "blocked"}
    assert store.past(third + 1) == {"b": "blocked"}


@pytest.mark.parametrize("block", [1, 7, 1000])
def test_the_past_and_each_trail_are_the_same_however_much_is_indexed(store, monkeypatch, block):
    monkeypatch.setattr(ledger, "_BLOCK", block)
    rng, office, moments, trails = Random(block), {}, {}, {}
    for number in range(60):
        id_, status = rng.choice("abcde"), rng.choice(["working", "blocked", "idle"])
        office[id_] = status
        moments[store.tell(id_, status, after=HOUR * 4)] = dict(office)
        trails.setdefault(id_, []).insert(0, status)
        if rng.random() < 0.3:
            store.write(lambda office, now, n=number: office.rooms.open(f"r{n}", Caller("me"), now))

    for id_, statuses in trails.items():
        assert [row.agent.status for row in store.space.ledger.trail(f"me/{id_}", 9)] == statuses[
            :9
        ]
    assert {at: store.past(at + 1) for at in moments} == moments
    store.tidy()
    kept = {at: office for at, office in moments.items() if at > store.now - 7 * DAY}
    assert {at: store.past(at + 1) for at in kept} == kept and len(store.rows) < 60
    strays = "SELECT id FROM trail_index EXCEPT SELECT id FROM trail"
    assert store.database.sql.execute(strays).fetchall() == []


def test_records_are_stored_by_position_so_a_new_field_goes_last():
    stored = """
        id owner name role source status since task reason project branch machine parent model
        activity detail detail_since reply context_used context_size request unseen heard
        watched unsure unhooked unreachable terminal look seat revision result_stamp asked_name
        renamed room answered allows withheld relayed lost_since since_stamp"""

    assert Agent.__struct_fields__[: len(stored.split())] == tuple(stored.split())


def test_old_rows_are_pruned_but_a_live_agents_last_row_and_the_totals_stay(store):
    for id_, status in [("waits", "working"), ("left", "working"), ("left", "gone")]:
        store.tell(id_, status, after=60)
    store.tell("waits", "blocked", after=60)
    store.tell("new", "working", after=8 * DAY)
    totals = store.space.totals("")
    store.tidy()
    store.reopen()

    assert store.rows == [("new", "working"), ("waits", "blocked")]
    assert store.past(0) == {"waits": "blocked"}
    assert store.space.totals("") == totals
    assert store.space.ledger.changed_since(1) is None


def test_the_trail_is_held_to_its_size(store):
    store.tell("waits", "blocked")
    reports = [Report(agent=Who("a"), status=Status.IDLE, reply=f"{n:999}") for n in range(6000)]
    store.write(lambda office, now: office.report("me", reports, now))
    store.tidy(megabytes=6)

    assert store.database.bytes_used() <= 6 * 2**20
    assert 1000 < len(store.rows) < 5000 and store.rows[-1] == ("waits", "blocked")


def test_totals_split_at_midnight_and_include_what_still_runs(store):
    store.tell("a", "working", project="shop")
    store.tell("a", "blocked", after=1.5 * HOUR, project="shop")
    store.tell("a", "done", after=600, project="shop")
    store.now += 40
    store.write(lambda office, _: office.mark_seen(["me/a"]))
    store.tell("a", "working", after=99, project="shop")
    store.now += 5

    assert [(t.day, t.project, t.worked, t.blocked, t.unseen) for t in store.space.totals("")] == [
        ("2027-01-04", "shop", 3600, 0, 0),
        ("2027-01-05", "shop", 1805, 600, 40),
    ]


def test_a_second_writer_is_caught_up_with(store):
    other = Store()
    other.tell("a", "working")
    store.tell("b", "working")

    assert len({agent.seat for agent in store.space.office.agents.values()}) == 2


def test_a_missing_or_wrong_key_is_a_refusal_and_never_a_new_key(store, monkeypatch):
    key = store.home.key.read_text()
    store.home.key.unlink()
    with pytest.raises(WrongKey, match=r"is missing|does not have its key"):
        store.reopen()
    monkeypatch.setenv("AGENTFLOOR_KEY", "ab" * 32)
    with pytest.raises(WrongKey, match="another key"):
        store.reopen()

    monkeypatch.setenv("AGENTFLOOR_KEY", key)
    store.reopen()
    assert not store.home.key.exists()


def test_a_store_from_a_later_version_is_refused(store):
    store.database.sql.execute("UPDATE versions SET version = 99")

    with pytest.raises(StoreError, match="Upgrade"):
        store.reopen()
