"""A finished board, or a pull-request link, raises one alert."""

import pytest

from presence.agent import Agent, Status
from presence.alerts import AlertRule
from presence.room import Board, Kind, Member, Message, Room, Slice
from presence.stream import Change, Replica, Snapshot

LINK = "https://git.example/acme/shop/pull/7"
HELD, FINISHED = Slice("api", "Ada"), Slice("api", "Ada", finished=True)


def room(*slices, mission=1):
    members = tuple(Member(name=name, kind=Kind.AGENT, agent=name) for name in ("Ada", "Bo"))
    board = Board(slices=slices, mission_version=mission)
    return Room(name="shop", opened=1.0, members=members, board=board)


def bo(status):
    return Agent(id="Bo", name="Bo", status=status, since=0.0)


def said(text, kind=Kind.AGENT):
    return Change(
        1, [], [], [Message(room="shop", seq=1, at=0, sender="Ada", kind=kind, text=text)]
    )


@pytest.fixture
def alerts():
    def hear(first, *updates):
        rule, replica, raised = AlertRule(), Replica(), []
        for number, update in enumerate([Snapshot("s", 0, 0.0, [], [first]), *updates]):
            rule.hear(update, replica.agents, replica.apply(update), 10.0 * number)
            raised.append(rule.take(10.0 * number + 5))
        return [alert for alert in raised if alert]

    return hear


def test_a_finished_board_alerts_once_for_each_mission(alerts):
    done, again = Change(1, [], [room(FINISHED)]), Change(1, [], [room(FINISHED, mission=2)])
    (alert,) = alerts(room(HELD), done, done, Change(1, [], [room(FINISHED, HELD)]), done)
    assert (alert.title, alert.urgent) == ("shop has finished", False)
    assert len(alerts(room(HELD), done, again)) == 2


def test_not_while_someone_at_work_has_yet_to_claim(alerts):
    early = Change(1, [bo(Status.WORKING)], [room(FINISHED)])
    assert alerts(room(HELD), early) == []
    assert len(alerts(room(HELD), early, Change(2, [bo(Status.IDLE)]))) == 1


def test_what_was_so_on_connecting_is_not_news(alerts):
    noted = room(Slice("api", "Ada", True, LINK))
    assert alerts(noted, Change(1, [], [noted]), said(LINK)) == []


def test_an_agents_link_alerts_once(alerts):
    (alert,) = alerts(room(HELD), said(f"Up: {LINK}."), said(f"See {LINK}/files"))
    assert (alert.title, alert.body()) == ("shop has a pull request", f"shop: {LINK}")
    assert alerts(room(HELD), said(LINK, Kind.PERSON)) == []
