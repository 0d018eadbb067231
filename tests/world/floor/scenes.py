"""Agents and floors to look at."""

import random

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from presence.agent import Activity, Agent, Request, RequestKind, Result, Seat, Status
from presence.room import Board, Kind, Member, Message, Room, Slice
from world.floor.view import FloorOptions, FloorView

NOW = 1_800_000_000.0
FULL_HD = (1920, 1080)
NAMES = ("Ada", "Basil", "Cleo", "Dara", "Emeric", "Fenna", "Gus", "Hana", "Ivo", "Juniper")
PROJECTS = ("api", "storefront", "billing", "docs", "mobile", "infra", "search", "design-system")
REASONS = ("Bash: npm run deploy -- --env production", "Which database?", "Edit: src/app.py")


def agent(number=0, status=Status.WORKING, **fields):
    """Number n sits at the nth desk."""
    name = NAMES[number % len(NAMES)] + (str(number // len(NAMES)) if number >= len(NAMES) else "")
    record = Agent(
        id=f"a{number}",
        name=name,
        status=status,
        since=NOW,
        heard=NOW,
        watched=True,
        project="api",
        task="Tidy the checkout flow",
        look=number * 97 % 12288,
        seat=Seat(*divmod(number, 4)),
    )
    if status is Status.BLOCKED:
        kind = list(RequestKind)[number % 7 % 3]
        record = replace(record, reason=REASONS[number % 7 % 3], request=Request("r", kind))
    if status in (Status.FAILED, Status.DONE):
        reason = "Rate limit reached" if status is Status.FAILED else ""
        record = replace(record, unseen=Result(status, fields.get("since", NOW)), reason=reason)
    return replace(record, **fields)


def subagent(number, parent, status=Status.WORKING):
    return agent(number, status, id=f"s{number}", parent=parent.id, seat=None)


def result(number, status=Status.DONE):
    """Gone, with a result that nobody has looked at."""
    return agent(number, Status.GONE, seat=None, unseen=Result(status, NOW - number))


def room(name, members, finished=0, slices=0, **fields):
    """`members` are agents. The first of them holds the first unfinished slice."""
    holder = members[0].name if members else None
    cut = [
        Slice(f"part {n}", holder if n <= finished else None, n < finished) for n in range(slices)
    ]
    seats = tuple(Member(name=one.name, kind=Kind.AGENT, agent=one.id) for one in members)
    return Room(name=name, opened=NOW, members=seats, board=Board(slices=tuple(cut)), **fields)


def message(sender, text, audience=None, room="team"):
    """`sender` is an agent, or a person's name."""
    said = Message(
        room=room, seq=1, at=NOW, sender="", kind=Kind.PERSON, text=text, audience=audience
    )
    if isinstance(sender, str):
        return replace(said, sender=sender)
    return replace(said, sender=sender.name, kind=Kind.AGENT, agent=sender.id)


def crowd(count, seed=0):
    """Mostly at work; one in twelve is blocked."""
    dice = random.Random(seed)
    others = [Status.WORKING] * 16 + [Status.IDLE] * 2 + [Status.DONE, Status.FAILED]
    return [
        agent(
            number,
            Status.BLOCKED if number % 12 == 5 else dice.choice(others),
            since=NOW - dice.expovariate(1 / 150),
            activity=dice.choice(list(Activity)),
            project=PROJECTS[number // max(6, count // 8) % len(PROJECTS)],
        )
        for number in range(count)
    ]


class Floor:
    """A view with its surface, its records and its clock."""

    def __init__(self, agents=(), size=(1440, 1080), hour=12, **options):
        self.surface = Surface(size)
        self.view = FloorView(Rect((0, 0), size), FloorOptions(hour=hour, **options))
        self.agents = {}
        self.now = NOW
        self.show(*agents, seated=True)

    def show(self, *agents, seated=False):
        self.agents.update({record.key: record for record in agents})
        self.view.show(self.agents, [record.key for record in agents], self.now, seated=seated)
        return self.draw()

    def show_rooms(self, *rooms, said=()):
        self.view.show_rooms({each.name: each for each in rooms}, said, self.now)
        return self.draw()

    def remove(self, *agents):
        for record in agents:
            del self.agents[record.key]
        self.view.show(self.agents, [record.key for record in agents], self.now)
        return self.draw()

    def draw(self):
        self.view.update(self.now)
        return self.view.draw(self.surface)

    def wait(self, seconds, step=0.1):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + step)
            self.draw()

    def drawn(self, record):
        return next((a for a in self.view.layout()["agents"] if a["id"] == record.id), None)

    def rect(self, record):
        return Rect(self.drawn(record)["rect"])

    def texts(self):
        return [label["text"] for label in self.view.layout()["labels"]]

    def pixels(self, rect=None):
        return rgb(self.surface.subsurface(rect or self.surface.get_rect()))


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


def overlaps(layout):
    """The labels that lie over another label or a marker."""
    rects = [Rect(label["rect"]) for label in layout["labels"]]
    rects += [Rect(drawn["marker"]) for drawn in layout["agents"] if drawn["marker"]]
    labels = zip(layout["labels"], rects, strict=False)
    return [label["text"] for label, rect in labels if len(rect.collidelistall(rects)) > 1]
