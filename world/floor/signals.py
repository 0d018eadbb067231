"""The loud labels, for those who need a person: beacons, callouts and arrows at the edge."""

import math
from collections.abc import Iterator, Mapping
from itertools import takewhile

from pygame import Rect, Surface, Vector2

from presence.agent import Status
from presence.attention import Need, need_of, urgency
from presence.rows import silence
from presence.wording import duration
from world.floor import plates
from world.floor import signal_plates as art
from world.floor.board import Board, Pin
from world.floor.camera import Camera
from world.floor.crowd import Actor
from world.floor.places import Kind
from world.floor.placing import Pointer, beacon_place, covered, nudged
from world.ui.kit import Kit

# The most urgent get a full callout, the next a timer, and the rest their beacon alone.
_CALLOUTS, _TIMERS = 8, 24
_FAR_CALLOUTS, _FAR_TIMERS = 4, 12
# When beacons would cover more than this share of the view, all but the first go without a collar.
_MOST_COVER, _MARKER_SIDE = 0.25, 52
_ARROWS = 8
_ARROWS_TRIED = 48


class Signals:
    def __init__(self, private: bool, arrows: bool) -> None:
        """With `arrows`, one who is under a panel counts as off the screen."""
        self._private, self._arrows = private, arrows
        self._needs: dict[str, Need] = {}
        self._at_desk: set[str] = set()
        self._queue: list[tuple[str, Need]] | None = []
        self._on_screen: list[tuple[str, Need, Rect]] = []
        self._off_screen: list[tuple[str, Need, Rect]] = []
        # By key and whether slim. A moving camera places them every frame, but they seldom change.
        self._beacons: dict[tuple[str, bool], Surface] = {}
        self._beacons_for: tuple[object, ...] = ()

    @property
    def queue(self) -> list[tuple[str, Need]]:
        """Keys and their needs, most urgent first."""
        if self._queue is None:
            self._queue = sorted(self._needs.items(), key=lambda pair: urgency(pair[1]))
        return self._queue

    def hear(self, key: str, actor: Actor | None) -> bool:
        """True if this agent has a signal, or has just lost one."""
        need = need_of(actor.agent) if actor and not actor.left else None
        old = self._needs.pop(key, None)
        self._at_desk.discard(key)
        if actor and need:
            self._needs[key] = need
            if actor.place.kind is Kind.DESK and not actor.heading:
                self._at_desk.add(key)
        if need != old:
            self._queue, self._beacons_for = None, ()
        return bool(need or old)

    def pin_markers(
        self,
        board: Board,
        camera: Camera,
        kit: Kit,
        bodies: Mapping[str, Rect],
        faces: list[Rect],
        now: float,
        bob: bool,
    ) -> None:
        """In the overview a beacon stands in for its agent, so that it hides nobody else."""
        self._on_screen, self._off_screen = [], []
        placed = camera.rects_to_screen([bodies[key] for key, _ in self.queue])
        for (key, need), body in zip(self.queue, placed, strict=True):
            seen = board.rect.collidepoint(middle := body.center)
            seen = seen and not (self._arrows and board.under_panel(middle))
            (self._on_screen if seen else self._off_screen).append((key, need, body))
        scale, overview = camera.lens.scale, camera.lens.overview
        cores: list[Rect] = []
        if self._beacons_for != (kit, now, bob, overview):
            self._beacons_for, self._beacons = (kit, now, bob, overview), {}
        room = _MOST_COVER * board.rect.width * board.rect.height / kit.px(_MARKER_SIDE) ** 2
        throng = [need.status for _, need, _ in self._on_screen].count(Status.BLOCKED) > room
        for rank, (key, need, body) in enumerate(self._on_screen):
            slim = throng and rank >= _FAR_TIMERS
            if not (image := self._beacons.get((key, slim))):
                build = art.growth(need.status, now - need.since, slim)
                raised = bob and need.status is Status.BLOCKED
                image = art.marker(kit, art.glyph_of(need), build, raised, overview)
                self._beacons[key, slim] = image
            if overview:
                rect = image.get_rect(center=body.center).clamp(board.rect)
            else:
                at_desk = key in self._at_desk
                rect = beacon_place(image.size, body, scale, at_desk, faces, board.rect)
            board.markers[key] = rect = nudged(rect, cores, board.rect)
            board.put(Pin(image, rect, key))

    def pin_callouts(self, pointer: Pointer, now: float, far: bool) -> None:
        callouts, timers = (_FAR_CALLOUTS, _FAR_TIMERS) if far else (_CALLOUTS, _TIMERS)
        shown = self._on_screen[: callouts + timers]
        for _, _, body in shown:
            pointer.board.reserve(body)
        for rank, (key, need, body) in enumerate(shown):
            for image, words in self._callouts(pointer.kit, need, now, rank < callouts, not far):
                # Why someone is stuck, and any bare timer, are worth a neighbour's face.
                insist = need.status is Status.BLOCKED or words == duration(now - need.since)
                if pointer.pin(image, art.rim(need.status), key, words, body, insist):
                    break

    def pin_arrows(self, board: Board, kit: Kit, faces: list[Rect], now: float) -> None:
        """All arrows go before any of their labels, which would push them far from the edge."""
        track = board.rect.inflate(-kit.px(56), -kit.px(56))
        arrows: list[tuple[str, Need, Rect]] = []
        taken: list[Rect] = []
        for key, need, body in self._off_screen[:_ARROWS_TRIED]:
            towards = (Vector2(body.center) - track.center) or Vector2(0, 1)
            reach = max(abs(towards.x) / max(track.width, 1), abs(towards.y) / max(track.height, 1))
            direction = round(math.atan2(towards.y, towards.x) / math.tau * art.DIRECTIONS)
            image = art.arrow(kit, need.status, direction % art.DIRECTIONS)
            rect = image.get_rect(center=track.center + towards / max(1, 2 * reach))
            # Step back from a panel, but not from another arrow: that one points the same way.
            step = towards.normalize() * -kit.px(16)
            places = (rect.move(step * steps) for steps in range(int(track.width / kit.px(32))))
            apart = takewhile(lambda place: place.collidelist(taken) < 0, places)
            if spot := board.offer(image, apart, key, None):
                arrows.append((key, need, spot))
                taken.append(spot)
                if len(arrows) == _ARROWS:
                    break
        for key, need, spot in arrows:
            name, wait = plates.short(need.agent.name), duration(now - need.since)
            label = art.brief(kit, need.status, name, wait)
            board.offer(label, _beside(label, spot, board.rect, faces), key, f"{name} {wait}")

    def _callouts(
        self, kit: Kit, need: Need, now: float, full: bool, named: bool
    ) -> Iterator[tuple[Surface, str]]:
        """From the most that there is to say to the least."""
        name, wait = plates.short(need.agent.name), duration(now - need.since)
        if need.status is Status.DONE:
            # A result can wait: its desk gives the name, and the queue the rest.
            full, named = False, named and need.agent.key not in self._at_desk
        if full:
            reason = need.kind if self._private else plates.short(need.reason)
            doubt = silence(need.agent, now)
            words = f"{name} {wait} {reason} {doubt}".rstrip()
            yield art.callout(kit, need.status, name, wait, reason, doubt), words
        if full or named:
            yield art.brief(kit, need.status, name, wait), f"{name} {wait}"
        yield art.brief(kit, need.status, "", wait), wait


def _beside(image: Surface, arrow: Rect, screen: Rect, faces: list[Rect]) -> list[Rect]:
    """Places for an arrow's label, best first. None on a face, which it would seem to name."""
    places = [
        image.get_rect(midleft=arrow.midright),
        image.get_rect(midright=arrow.midleft),
        image.get_rect(midtop=arrow.midbottom),
        image.get_rect(midbottom=arrow.midtop),
    ]
    features = [face.scale_by(0.5) for face in faces]
    clear = (it for it in places if it.collidelist(features) < 0)
    return sorted(clear, key=lambda it: (covered(faces, it), math.dist(it.center, screen.center)))
