from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from websockets.exceptions import InvalidStatus

from hub.database import StoreError
from ingest_client import Hub, HubRefused
from ingest_client.address import Address
from ingest_client.connection import open_socket
from ingest_client.live_feed import LiveFeed
from presence import limits
from presence.feed import Refused
from presence.room import Caller, Said, Transcript, Voice
from presence.stream import Replica, Update
from tests.hub.clocked_store import Store
from tests.rig.waiting import eventually

ME = Caller("me")
WRITES = "open join leave close turns say mark-read plan claim finish release channels copy".split()  # noqa: SIM905


@pytest.fixture
def me(hub):
    hub.client.rooms().open("shop")
    return hub.client.rooms()


def member(hub, name):
    rooms = hub.client.rooms(name=name)
    rooms.join("shop")
    return rooms


def texts(transcript):
    return [message.text for message in transcript.messages]


def test_each_member_has_its_own_read_position_which_outlives_the_hub(hub, me):
    me.say("shop", "Before")
    al, bo = member(hub, "al"), member(hub, "bo")
    al.say("shop", "One")
    bo.mark_read(bo.read("shop"))
    me.say("shop", "Two")
    before = me.all()
    hub.stop()
    hub.start()

    assert me.all() == before
    assert [texts(one.read("shop")) for one in (me, al, bo)] == [["One"], ["Two"], ["Two"]]
    assert texts(bo.read("shop", since=0)) == ["Before", "One", "Two"]


def test_long_transcripts_come_in_pages_in_both_directions(hub, me):
    al, count = member(hub, "al"), limits.PAGE_MESSAGES + 20
    for number in range(count):
        (me if number == count - 5 else al).say("shop", str(number))

    assert texts(me.read("shop")) == [str(n) for n in range(count) if n != count - 5]
    assert texts(me.earlier("shop", limit=2)) == [str(count - 2), str(count - 1)]
    first = me.earlier("shop", before=3)
    assert (texts(first), first.more) == (["0", "1"], False)


def test_a_message_sent_again_is_stored_once(hub, me):
    with ThreadPoolExecutor(8) as pool:
        sent = list(pool.map(lambda _: me.say("shop", "One", id="x").message.seq, range(8)))

    assert sent == [1] * 8
    assert member(hub, "al").say("shop", "Mine", id="x").message.seq == 2


def test_of_fifty_racing_claims_one_wins_and_the_rest_are_told_who(hub, me):
    def claim(rooms):
        try:
            return rooms.claim("shop", "css").name
        except HubRefused as error:
            return str(error)

    racers = [member(hub, f"r{number}") for number in range(50)]
    with ThreadPoolExecutor(50) as pool:
        told = list(pool.map(claim, racers))

    winner = me.get("shop").board.slices[0].holder
    assert told.count(winner) == 1
    assert told.count(f"{winner} holds 'css'. Claim another slice.") == 49


def test_a_room_opened_again_has_none_of_its_old_messages(hub, me):
    al = member(hub, "al")
    me.say("shop", "Old", id="x")
    stale = al.read("shop")
    me.close("shop")
    assert texts(al.read("shop")) == ["Old"]

    al.open("shop")
    member(hub, "me")
    me.say("shop", "New", id="x")
    al.mark_read(stale)
    assert [(one.seq, one.text) for one in al.read("shop").messages] == [(1, "New")]


def test_no_word_of_a_room_can_be_read_from_the_files(hub):
    rooms = hub.client.rooms(name="hush-name")
    rooms.open("hush-room", "hush-mission", ["hush-slice"])
    rooms.say("hush-room", "hush-text", id="hush-id")

    assert b"hush" not in b"".join(path.read_bytes() for path in hub.home.root.glob("hub.db*"))


def test_a_view_token_reads_a_report_token_does_nothing_and_spaces_are_apart(hub, me):
    me.say("shop", "One")
    view, report = hub.token("view"), hub.token("report")
    with Hub(hub.url, view) as viewer:
        assert texts(viewer.rooms().read("shop")) == ["One"]
    for token, verbs in [(view, WRITES), (report, [*WRITES, "read"])]:
        for verb in verbs:
            assert hub.request("POST", f"/api/rooms/{verb}", token, json={}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(Address(hub.url, view), "/api/errands", 5).close()
    assert hub.request("GET", "/api/rooms", hub.token("member", space="other")).json() == []


def test_odd_input_is_refused_and_never_breaks_the_hub(hub, me):
    rng = Random(0)
    odd = [None, "", "shop", "@", "@x", "#", "a,", "*", "\x00", "é" * 300, -1, 0, 2**53, [], True]
    fields = "text audience id mission slice since before limit opened upto on note".split()  # noqa: SIM905
    for _ in range(600):
        body = {name: rng.choice(odd) for name in rng.sample(fields, 2)}
        body |= {"room": rng.choice(["shop"] * 20 + odd), "voice": {"name": rng.choice(odd[:9])}}
        reply = hub.request("POST", f"/api/rooms/{rng.choice([*WRITES, 'read'])}", json=body)
        assert reply.status_code < 500, body


def test_waiting_ends_with_a_message_a_time_out_or_the_closing_of_the_room(hub, me):
    al = member(hub, "al")
    assert texts(al.wait("shop", timeout=0.1)) == []
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(al.wait, "shop")
        al.say("shop", "My own")
        me.say("shop", "One")
        assert texts(waiting.result(20)) == ["One"]

        al.mark_read(waiting.result())
        waiting = pool.submit(al.wait, "shop")
        me.close("shop")
        assert texts(waiting.result(20)) == []


def test_a_view_follows_rooms_posts_and_asks_also_across_a_restart(hub, me):
    feed, replica, heard = LiveFeed(lambda: Address(hub.url, hub.member)), Replica(), []

    def until(kind=None, condition=lambda: True):
        def happened():
            for news in feed.take(0.05):
                replica.apply(news) if isinstance(news, Update) else heard.append(news)
            return condition() and (kind is None or (heard and isinstance(heard[-1], kind)))

        eventually(happened)

    until(condition=lambda: "shop" in replica.rooms)
    feed.post("shop", "One\nTwo")
    until(Said, lambda: replica.rooms["shop"].last == 1)
    feed.ask_messages("shop")
    until(Transcript)
    assert (texts(heard[-1]), replica.rooms["shop"].recent[0].text) == (["One\nTwo"], "One Two")
    feed.post("nowhere", "One")
    until(Refused)

    hub.stop()
    until(condition=lambda: replica.lost)
    hub.start()
    me.claim("shop", "css")
    until(condition=lambda: list(replica.rooms.values()) == me.all())
    feed.close()


def say(store, room, text, to=None):
    store.write(lambda office, now: office.rooms.say(room, ME, text, to, now))


def stored(store):
    return store.database.sql.execute("SELECT count(*) FROM messages").fetchone()[0]


def test_old_messages_and_closed_rooms_are_pruned():
    store = Store()
    store.tell("a", "idle")
    for room in ("shop", "done"):
        store.write(lambda o, now, room=room: o.rooms.open(room, Caller("me", Voice("a")), now))
        say(store, room, "Old")
    store.write(lambda office, now: office.rooms.close("done", ME, now))
    store.now += 8 * limits.DAY
    say(store, "shop", "New", "-")
    store.tidy()
    store.reopen()

    (shop,) = store.space.rooms()
    assert [one.text for one in store.space.room_ledger.messages(shop, 0, shop.last)] == ["New"]
    assert stored(store) == 1 and not shop.members[0].pending


def test_messages_are_held_to_the_stores_size():
    store = Store()
    store.write(lambda office, now: office.rooms.open("shop", ME, now))
    for _ in range(200):
        say(store, "shop", "x" * limits.MESSAGE_CHARS)
    store.tidy(megabytes=1)

    assert store.database.bytes_used() <= 2**20 and stored(store) > 10


def test_a_refused_write_loses_no_number_and_a_second_writer_is_caught_up_with():
    store, other = Store(), Store()
    other.write(lambda office, now: office.rooms.open("shop", ME, now))
    store.database.sql.execute("ALTER TABLE messages RENAME TO out_of_reach")
    with pytest.raises(StoreError):
        say(store, "shop", "Lost")
    store.database.sql.execute("ALTER TABLE out_of_reach RENAME TO messages")
    for writer in (store, other, store):
        say(writer, "shop", "Hello")

    assert store.space.rooms()[0].last == stored(store) == 3
