"""A room's news that is worth an alert: a pull request, or a finished board."""

import re
from collections.abc import Mapping

from msgspec import Struct

from presence.agent import Agent, Status
from presence.room import Kind, Room
from presence.stream import Change, Lost, Update

_PULL_REQUEST = re.compile(
    r"https?://[\w.:-]{1,253}(?:/[\w.-]{1,100}){2,6}?/(?:pull|pulls|pull-requests"
    r"|merge_requests)/\d+(?![\d…])"
)


class Milestone(Struct, frozen=True):
    """A room has posted a pull request, or with no `link` has finished its board."""

    room: str
    link: str = ""

    @property
    def title(self) -> str:
        return f"{self.room} {'has a pull request' if self.link else 'has finished'}"

    @property
    def line(self) -> str:
        return f"{self.room}: {self.link or 'every slice is finished'}"


def pull_requests_in(text: str) -> list[str]:
    return _PULL_REQUEST.findall(text)


class RoomWatch:
    """Finds each room's milestones, once each."""

    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        # By room id: the links, and the versions of its mission, that have been told of.
        self._told: dict[str, set[str | int]] = {}

    def hear(self, update: Update, agents: Mapping[str, Agent]) -> list[Milestone]:
        if isinstance(update, Lost):
            return []
        if not isinstance(update, Change):
            self._rooms.clear()
        self._rooms |= {room.name: room for room in update.rooms}
        self._rooms = {name: room for name, room in self._rooms.items() if room.open}
        self._told = {room.id: self._told.get(room.id, set()) for room in self._rooms.values()}
        said = (
            update.messages
            if isinstance(update, Change)
            else [m for r in update.rooms for m in r.recent]
        )
        # People paste links for the agents to read.
        texts = [(one.room, one.text) for one in said if one.kind is Kind.AGENT]
        texts += [(room.name, one.note) for room in update.rooms for one in room.board.slices]
        found: list[tuple[Room, str | int]] = [
            (self._rooms[name], link)
            for name, text in texts
            if name in self._rooms
            for link in pull_requests_in(text)
        ]
        found += [
            (r, r.board.mission_version) for r in self._rooms.values() if _is_finished(r, agents)
        ]
        news = []
        for room, what in found:
            if what not in self._told[room.id]:
                self._told[room.id].add(what)
                news.append(Milestone(room.name, what if isinstance(what, str) else ""))
        return news if isinstance(update, Change) else []


def _is_finished(room: Room, agents: Mapping[str, Agent]) -> bool:
    """Slices are added as they are claimed, so not while someone has yet to claim a first."""
    slices = room.board.slices
    if not slices or not all(one.finished for one in slices):
        return False
    holders = {one.holder for one in slices}
    others = (agents.get(one.agent_key or "") for one in room.members if one.name not in holders)
    return not any(one and one.status in (Status.WORKING, Status.BLOCKED) for one in others)
