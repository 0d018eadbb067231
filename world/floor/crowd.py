"""Where every agent is, and who is on the way somewhere. Nothing here draws or decides a status."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from pygame import Rect

from maps.office import Office
from maps.plan import Desk
from presence.agent import Agent, Status
from presence.attention import need_of
from sprites.people import Pose
from world.floor.alarms import Alarms
from world.floor.camera import Point
from world.floor.places import Kind, Place, Places, at_desk, inside
from world.floor.walks import Walk, route

WANDERS_AFTER = 120.0
# However far it is, nobody is on the way for longer than the door's queue plus one walk.
LONGEST_QUEUE = 4.0
LONGEST_WALK = 8.0
_LONGEST_HURRY = 3.0
_STROLL, _HURRY = 48, 96
_DOOR_GAP = 0.2
# In a rush the rest are simply there, so that a frame's work is bounded too.
_MOST_WALKERS = 48
_ROUTES_PER_UPDATE = 2
_NEWCOMERS_PER_UPDATE = 32
_ALARMS_PER_UPDATE = 64
_GENERATIONS = 8


@dataclass(eq=False, slots=True)
class Actor:
    key: str
    agent: Agent
    # Where it is, or is going.
    place: Place
    at: Point
    desk: Desk | None = None
    # Set from setting off until arriving.
    heading: Pose | None = None
    walk: Walk | None = None
    # Still in the queue outside the door.
    hidden: bool = False
    # No longer in the state: only its way out is left to see.
    left: bool = False

    @property
    def place_id(self) -> str:
        """A stable name for its place: its desk's, or else one of its own."""
        if self.agent.status is Status.GONE:
            return f"tray:{self.key}"
        return self.desk.id if self.desk else f"beside:{self.key}"


class Crowd:
    """`touched` gathers the keys of those who may look different; its reader calls `caught_up`."""

    def __init__(self, office: Office, *, still: bool) -> None:
        self.actors: dict[str, Actor] = {}
        self.walkers: dict[str, Actor] = {}
        self.touched: set[str] = set()
        self.pods: Counter[int] = Counter()
        self.places = Places(office)
        self._office = office
        self._still = still
        self._children: dict[str, set[str]] = {}
        self._restless = Alarms()
        self._rushing: dict[Actor, None] = {}
        self._never_seen: set[str] = set()
        self._setting_off: dict[Actor, None] = {}
        self._door_queue: deque[tuple[float, Actor]] = deque()
        self._roaming: list[Rect] | None = None

    @property
    def moving(self) -> bool:
        return bool(self.walkers or self._rushing)

    @property
    def next_alarm(self) -> float:
        return self._restless.next

    def caught_up(self) -> None:
        self.touched.clear()
        self._never_seen.clear()

    def show(
        self, agents: Mapping[str, Agent], keys: Iterable[str], now: float, seated: bool
    ) -> None:
        changed = [key for key in sorted(keys) if self._take_in(key, agents.get(key))]
        self._office.fit(max(self.pods, default=-1))
        # Parents first, as their subagents' places depend on theirs.
        changed.sort(key=lambda key: self.actors[key].agent.parent is not None)
        while changed:
            moved = [key for key in changed if self._direct(key, now, seated)]
            changed = [child for key in moved for child in sorted(self._children.get(key, ()))]
        if seated:
            for actor in [*self.walkers.values(), *self._rushing]:
                self._arrive(actor)

    def confine(self, areas: list[Rect], now: float) -> None:
        """Let long-idle agents wander only within `areas`."""
        if areas == self._roaming:
            return
        self._roaming = areas
        for actor in list(self.actors.values()):
            if actor.place.kind is Kind.SPOT and not inside(actor.place, areas):
                self._direct(actor.key, now, seated=True)

    def update(self, now: float, restless: bool) -> None:
        """Without `restless`, walks are finished but nobody sets out to wander."""
        for key in self._restless.take(now, _ALARMS_PER_UPDATE) if restless else ():
            self._direct(key, now, seated=False)
        for actor in list(islice(self._rushing, _NEWCOMERS_PER_UPDATE)):
            self._arrive(actor)
        while self._door_queue and self._door_queue[0][0] <= now:
            self._setting_off[self._door_queue.popleft()[1]] = None
        for actor in list(islice(self._setting_off, _ROUTES_PER_UPDATE)):
            del self._setting_off[actor]
            self._set_off(actor, now)
        for actor in list(self.walkers.values()):
            if actor.walk is None:
                continue
            if underway := actor.walk.at(now):
                actor.at, actor.heading = underway
                self.touched.add(actor.key)
            else:
                self._arrive(actor)
        if not self.walkers:
            self._office.fit(max(self.pods, default=-1))

    def _take_in(self, key: str, agent: Agent | None) -> bool:
        actor = self.actors.get(key)
        if agent is None:
            if actor is None or actor.left:
                return False
            actor.left = True
        elif actor is None:
            outside = self.places.outside
            actor = self.actors[key] = Actor(key, agent, outside, outside.at, hidden=True)
            if key not in self.touched:
                self._never_seen.add(key)
        elif actor.agent == agent and not actor.left:
            return False
        self._disown(actor)
        if agent is not None:
            actor.agent, actor.left = agent, False
            if agent.parent_key:
                self._children.setdefault(agent.parent_key, set()).add(key)
            if agent.seat and agent.status is not Status.GONE:
                self._seat(actor, self._office.desk(agent.seat.pod, agent.seat.slot))
            elif agent.status is not Status.GONE:
                self._seat(actor, None)
        return True

    def _disown(self, actor: Actor) -> None:
        if siblings := self._children.get(parent := actor.agent.parent_key or ""):
            siblings.discard(actor.key)
            if not siblings:
                del self._children[parent]

    def _seat(self, actor: Actor, desk: Desk | None) -> None:
        """A leaver holds on to its desk until it is out, so that its wing stays till then."""
        if actor.desk:
            self.pods[actor.desk.pod] -= 1
            if not self.pods[actor.desk.pod]:
                del self.pods[actor.desk.pod]
        if desk:
            self.pods[desk.pod] += 1
        actor.desk = desk

    def _direct(self, key: str, now: float, seated: bool) -> bool:
        """Send an actor to where its record says that it belongs. True if that has changed."""
        actor = self.actors[key]
        self.touched.add(key)
        old, actor.place = actor.place, self._place_for(actor, now)
        if actor.place == old:
            return False
        self.places.free(old)
        self._rushing.pop(actor, None)
        if seated:
            self._arrive(actor)
        elif self._still or len(self.walkers) >= _MOST_WALKERS:
            self._skip_walk(actor)
        else:
            self._send(actor, old, now)
        return True

    def _place_for(self, actor: Actor, now: float) -> Place:
        agent = actor.agent
        self._restless.set(actor.key, math.inf)
        if actor.left:
            return self.places.outside
        if agent.status is Status.GONE:
            return self.places.tray
        if actor.desk is None:
            anchor = self._anchor(actor)
            return actor.place if actor.place.anchor == anchor else self.places.take_beside(anchor)
        if agent.status is Status.IDLE and not need_of(agent):
            return self._spot_for(actor, actor.desk, now) or at_desk(actor.desk)
        return at_desk(actor.desk)

    def _spot_for(self, actor: Actor, desk: Desk, now: float) -> Place | None:
        # Those who fell idle together do not all get up together.
        due = actor.agent.since + WANDERS_AFTER + actor.agent.look % 30
        if now < due:
            self._restless.set(actor.key, due)
            return None
        if actor.place.kind is Kind.SPOT and inside(actor.place, self._roaming):
            return actor.place
        spot = self.places.take_spot(desk, actor.agent.look, self._roaming)
        if spot is None:
            self._restless.set(actor.key, now + WANDERS_AFTER)
        return spot

    def _anchor(self, actor: Actor) -> Point:
        """The seat of its nearest ancestor that has one, else the door."""
        for _ in range(_GENERATIONS):
            if not (parent := self.actors.get(actor.agent.parent_key or "")):
                break
            if parent.desk and parent.place.kind not in (Kind.TRAY, Kind.OUTSIDE):
                return parent.desk.seat
            actor = parent
        return self.places.outside.at

    def _send(self, actor: Actor, old: Place, now: float) -> None:
        # A subagent is called up on the spot, and is gone the same way.
        if Kind.BESIDE in (old.kind, actor.place.kind):
            self._arrive(actor)
        elif not actor.hidden:
            self.walkers[actor.key] = actor
            actor.walk, actor.heading = None, actor.heading or Pose.WALK_DOWN
            self._setting_off[actor] = None
        elif actor.place.kind in (Kind.TRAY, Kind.OUTSIDE) or actor.key in self.walkers:
            self._arrive(actor)
        else:
            turn = max(now, self._door_queue[-1][0] + _DOOR_GAP) if self._door_queue else now
            if turn > now + LONGEST_QUEUE:
                self._skip_walk(actor)
            else:
                self.walkers[actor.key] = actor
                actor.at, actor.heading = self.places.outside.at, Pose.WALK_UP
                self._door_queue.append((turn, actor))

    def _skip_walk(self, actor: Actor) -> None:
        """A newcomer's marker is at its desk at once; its figure follows within a few frames."""
        unseen = actor.hidden
        self._arrive(actor)
        if unseen and not actor.hidden and not self._still:
            actor.hidden, self._rushing[actor] = True, None

    def _set_off(self, actor: Actor, now: float) -> None:
        goal = self.places.outside.at if actor.place.kind is Kind.TRAY else actor.place.at
        points = route(self._office, actor.at, goal)
        if points is None:
            self._arrive(actor)
            return
        called_back = actor.place.kind is Kind.DESK and not actor.hidden
        pace = (_HURRY, _LONGEST_HURRY) if called_back else (_STROLL, LONGEST_WALK)
        actor.walk, actor.hidden = Walk([*points, goal], now, *pace), False

    def _arrive(self, actor: Actor) -> None:
        if self.walkers.pop(actor.key, None) and not actor.walk:
            self._setting_off.pop(actor, None)
            self._door_queue = deque(turn for turn in self._door_queue if turn[1] is not actor)
        self._rushing.pop(actor, None)
        self.touched.add(actor.key)
        actor.at, actor.walk, actor.heading = actor.place.at, None, None
        actor.hidden = actor.place.kind in (Kind.TRAY, Kind.OUTSIDE)
        if actor.hidden:
            self._seat(actor, None)
        if actor.left:
            del self.actors[actor.key]
            # Nothing piles up while nobody draws, as in a minimised window.
            if actor.key in self._never_seen:
                self._never_seen.remove(actor.key)
                self.touched.remove(actor.key)
