"""The loud labels, for those who need a person: beacons, callouts and arrows at the edge."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import Rect, Surface, Vector2

from presence.agent import Status
from presence.attention import Need, need_of, needs_you
from presence.wording import duration
from world.floor import plates
from world.floor.board import Board, Pin
from world.floor.camera import Camera
from world.floor.casting import shows_tokens
from world.floor.crowd import Actor
from world.ui.kit import Kit

# The most urgent get a full callout, the next a timer, and the rest their beacon alone.
_CALLOUTS, _TIMERS = 8, 24
_FAR_CALLOUTS, _FAR_TIMERS = 4, 12
# When beacons would cover more than this share of the view, all but the first go without a collar.
_MOST_COVER, _MARKER_SIDE = 0.25, 52
_ARROWS = 8
_ARROWS_TRIED = 48
# Where a beacon may move when another would hide it, in widths and heights of its core.
_NUDGES = ((0, 0), (1, 0), (-1, 0), (0, -1), (2, 0), (-2, 0), (1, -1), (-1, -1), (2, -1), (-2, -1))


class Signals:
    def __init__(self, private: bool) -> None:
        self._private = private
        self._needs: dict[str, Need] = {}
        self._queue: list[tuple[str, Need]] | None = []
        self._on_screen: list[tuple[str, Need, Rect]] = []
        self._off_screen: list[tuple[str, Need, Rect]] = []

    @property
    def queue(self) -> list[tuple[str, Need]]:
        """Keys and their needs, most urgent first."""
        if self._queue is None:
            ordered = needs_you(need.agent for need in self._needs.values())
            self._queue = [(need.agent.key, need) for need in ordered]
        return self._queue

    def hear(self, key: str, actor: Actor | None) -> bool:
        """True if this agent has a signal, or has just lost one."""
        need = need_of(actor.agent) if actor and not actor.left else None
        old = self._needs.pop(key, None)
        if need:
            self._needs[key] = need
        if need != old:
            self._queue = None
        return bool(need or old)

    def pin_markers(
        self,
        board: Board,
        camera: Camera,
        kit: Kit,
        bodies: Mapping[str, Rect],
        now: float,
        bob: bool,
    ) -> None:
        self._on_screen, self._off_screen = [], []
        for key, need in self.queue:
            body = camera.rect_to_screen(bodies[key])
            seen = self._on_screen if board.rect.collidepoint(body.center) else self._off_screen
            seen.append((key, need, body))
        dense, overlap = shows_tokens(camera.lens), kit.px(4)
        # Up close, a beacon also steps aside from another who needs you.
        cores = [] if camera.lens.overview else [body for *_, body in self._on_screen]
        images: dict[tuple[str, plates.Build], Surface] = {}
        room = _MOST_COVER * board.rect.width * board.rect.height / kit.px(_MARKER_SIDE) ** 2
        throng = sum(need.status is Status.BLOCKED for _, need, _ in self._on_screen) > room
        for rank, (key, need, body) in enumerate(self._on_screen):
            build = plates.growth(need.status, now - need.since, throng and rank >= _FAR_TIMERS)
            look = plates.glyph_of(need), build
            if not (image := images.get(look)):
                raised, on_dark = bob and need.status is Status.BLOCKED, camera.lens.overview
                image = images[look] = plates.marker(kit, *look, raised, on_dark)
            tip = body.midbottom if dense else (body.centerx, body.top + overlap)
            rect = _nudged(image.get_rect(midbottom=tip).clamp(board.rect), cores, board.rect)
            board.put(Pin(image, rect, key))
            board.markers[key] = rect

    def pin_callouts(
        self, board: Board, kit: Kit, now: float, far: bool, spare: list[Rect]
    ) -> None:
        """Each goes where it covers least of `spare`."""
        callouts, timers = (_FAR_CALLOUTS, _FAR_TIMERS) if far else (_CALLOUTS, _TIMERS)
        shown = self._on_screen[: callouts + timers]
        for _, _, body in shown:
            board.reserve(body)
        for rank, (key, need, body) in enumerate(shown):
            for image, words in self._callouts(kit, need, now, rank < callouts, not far):
                places = _round(image, board.markers[key], body, kit.px(2))
                if board.offer(image, sorted(places, key=partial(_harm, spare)), key, words):
                    break

    def pin_arrows(self, board: Board, kit: Kit, now: float) -> None:
        track = board.rect.inflate(-kit.px(56), -kit.px(56))
        arrows: list[Rect] = []
        for key, need, body in self._off_screen[:_ARROWS_TRIED]:
            towards = Vector2(body.center) - track.center
            reach = max(abs(towards.x) / max(track.width, 1), abs(towards.y) / max(track.height, 1))
            direction = round(math.atan2(towards.y, towards.x) / math.tau * plates.DIRECTIONS)
            image = plates.arrow(kit, need.status, direction % plates.DIRECTIONS)
            rect = image.get_rect(center=track.center + towards / (2 * reach))
            # Step back from a panel, but not from another arrow: that one points the same way.
            if rect.collidelist(arrows) >= 0:
                continue
            step = towards.normalize() * -kit.px(16)
            places = (rect.move(step * steps) for steps in range(int(track.width / kit.px(32))))
            if spot := board.offer(image, places, key, None):
                name, wait = plates.short(need.agent.name), duration(now - need.since)
                label = plates.brief(kit, need.status, name, wait)
                board.offer(label, _beside(label, spot, board.rect), key, f"{name} {wait}")
                arrows.append(rect)
                if len(arrows) == _ARROWS:
                    return

    def _callouts(
        self, kit: Kit, need: Need, now: float, full: bool, named: bool
    ) -> Iterator[tuple[Surface, str]]:
        """From the most that there is to say to the least."""
        name, wait = plates.short(need.agent.name), duration(now - need.since)
        if full:
            reason = need.kind if self._private else plates.short(need.reason)
            yield plates.callout(kit, need.status, name, wait, reason), f"{name} {wait} {reason}"
        if full or named:
            yield plates.brief(kit, need.status, name, wait), f"{name} {wait}"
        yield plates.brief(kit, need.status, "", wait), wait


def _nudged(rect: Rect, cores: list[Rect], within: Rect) -> Rect:
    """Just far enough to be seen behind the beacons with `cores`, to which it adds its own."""
    core = rect.scale_by(0.6)
    for across, up in _NUDGES:
        by = across * (core.width + 2), up * (core.height + 2)
        if core.move(by).collidelist(cores) < 0 and within.contains(rect.move(by)):
            cores.append(core.move(by))
            return rect.move(by)
    return rect


def _harm(spare: list[Rect], rect: Rect) -> int:
    covered = (rect.clip(spare[index]) for index in rect.collidelistall(spare))
    return sum(part.width * part.height for part in covered)


def _round(image: Surface, marker: Rect, body: Rect, gap: int) -> Iterator[Rect]:
    """Places for a callout that touch its beacon or its agent, best first."""
    near = marker.inflate(2 * gap, 2 * gap)
    yield image.get_rect(topleft=(near.right, marker.top))
    yield image.get_rect(topright=(near.left, marker.top))
    yield image.get_rect(midbottom=near.midtop)
    yield image.get_rect(bottomleft=(marker.left, near.top))
    yield image.get_rect(bottomright=(marker.right, near.top))
    yield image.get_rect(bottomleft=(near.right, marker.centery + gap))
    yield image.get_rect(bottomright=(near.left, marker.centery + gap))
    yield image.get_rect(midtop=(body.centerx, max(body.bottom, marker.bottom) + gap))


def _beside(image: Surface, arrow: Rect, screen: Rect) -> list[Rect]:
    """Places for an arrow's label, those towards the middle of the screen first."""
    places = [
        image.get_rect(midleft=arrow.midright),
        image.get_rect(midright=arrow.midleft),
        image.get_rect(midtop=arrow.midbottom),
        image.get_rect(midbottom=arrow.midtop),
    ]
    return sorted(places, key=lambda rect: math.dist(rect.center, screen.center))
