import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from hub.database import StoreUnavailable
from hub.room_ledger import RoomLedger
from presence.errands import Receipt
from tests.rig.errands import takes
from tests.rig.waiting import eventually


def seat(hub, name, status="idle", **fields):
    hub.client.report(name.lower(), status, name=name, machine="desk", unreachable="", **fields)


@pytest.fixture
def me(hub):
    hub.client.rooms().open("shop")
    seat(hub, "Ada")
    hub.client.rooms("ada").join("shop")
    return hub.client.rooms()


def test_delivered_means_that_the_relay_saw_the_agent_take_it(me, relay):
    silent = relay()
    assert me.say("shop", "One", "Ada", wait=0.05).pending == {"Ada": "not yet seen to take it"}
    silent.close()

    relay(takes)
    assert me.say("shop", "Two", "Ada", wait=2).delivered == ["Ada"]


def test_deliveries_go_on_after_a_read_that_the_store_refused(me, relay, monkeypatch):
    runner, read = relay(), RoomLedger.messages

    def fail_once(*_):
        monkeypatch.setattr(RoomLedger, "messages", read)
        raise StoreUnavailable("The store refused: statement timeout")

    monkeypatch.setattr(RoomLedger, "messages", fail_once)
    me.say("shop", "One", "Ada")

    assert "One" in runner.next().text


def test_a_delivery_goes_only_to_its_owners_relay_on_its_machine(hub, me, relay):
    others = relay(machine="laptop"), relay(token=hub.token("member", owner="kim"))
    ours = relay()
    me.say("shop", "One", "Ada")

    assert ours.next().agent == "ada"
    me.all()
    assert all(other.errands.empty() for other in others)


def test_after_a_restart_the_same_delivery_comes_again_and_then_the_rest(hub, me, relay):
    runner = relay()
    me.say("shop", "One", "Ada")
    first = runner.next()
    me.say("shop", "Two", "Ada")
    hub.stop()
    hub.start()

    assert runner.next() == first
    runner.stream.acknowledge(takes(first))
    assert re.findall(r"\| (\w+)", runner.next().text) == ["Two"]


def test_a_receipt_given_while_the_hub_was_away_is_not_lost(hub, me, relay):
    runner = relay()
    me.say("shop", "One", "Ada")
    first = runner.next()
    hub.stop()
    runner.stream.acknowledge(takes(first))
    hub.start()

    eventually(lambda: not me.get("shop").member("Ada").pending)
    assert runner.errands.empty()


def test_a_refusal_is_shown_and_the_delivery_comes_again_when_the_agent_moves(hub, me, relay):
    runner = relay(lambda errand: Receipt(errand.id, False, "a dialog is open"))

    assert me.say("shop", "One", "Ada", wait=2).pending == {"Ada": "a dialog is open"}
    first = runner.next()
    assert runner.errands.empty()
    seat(hub, "Ada", "working")
    assert runner.next() == first


def test_a_delivery_is_withdrawn_once_its_messages_are_read(hub, me, relay):
    runner, ada = relay(), hub.client.rooms("ada")
    me.say("shop", "One", "Ada")
    delivery = runner.next()
    assert runner.stream.is_wanted(delivery.id)

    ada.mark_read(ada.read("shop"))
    eventually(lambda: not runner.stream.is_wanted(delivery.id))
    for number in range(20):
        seat(hub, "Ada", "working", detail=f"Read {number}")
    me.say("shop", "Two", "Ada")
    assert re.findall(r"\| (\w+)", runner.next().text) == ["Two"]


def test_messages_that_arrive_together_are_delivered_once_and_in_the_hubs_order(me, relay):
    runner = relay(takes)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: me.say("shop", f"Step {number}", "Ada"), range(40)))
    eventually(lambda: not me.get("shop").member("Ada").pending)

    text = "".join(runner.next().text for _ in range(runner.errands.qsize()))
    assert re.findall(r"\| (.*)", text) == [one.text for one in me.read("shop", 0).messages]


def test_an_agent_in_no_room_can_be_messaged_and_can_reply(hub, relay):
    seat(hub, "Bo")
    runner = relay(takes)

    assert hub.client.rooms().say("@Bo", "How far?\nAll of it?", wait=2).delivered == ["Bo"]
    assert "agentfloor say @bo --to me 'TEXT'" in runner.next().text
    hub.client.rooms("bo").say("@bo", "Half way", "me")
    assert [one.text for one in hub.client.rooms().read("@bo").messages] == ["Half way"]


def test_ten_agents_woken_in_turn_count_to_a_hundred(hub, relay):
    me = hub.client.rooms()
    me.open("count", turns=True)
    for number in range(10):
        seat(hub, f"A{number}")
        hub.client.rooms(f"a{number}").join("count")

    def count_on(delivery):
        heard = int(re.findall(r"\| (\d+)", delivery.text)[-1])
        if heard < 100 and delivery.wake and "It is your turn." in delivery.text:
            hub.client.rooms(delivery.agent).say("count", str(heard + 1))
        return takes(delivery)

    relay(count_on)
    me.say("count", "0")
    eventually(lambda: me.get("count").last > 100)

    said = [(one.sender, one.text) for one in me.read("count").messages]
    assert said == [(f"A{number % 10}", str(number + 1)) for number in range(100)]
