"""`FloorView` draws the office into a rect of a surface.

Each turn of a frame loop calls `show` and `show_rooms` (on news), `update`, then `draw`, and may
sleep until `next_change()`. Without `show_rooms` there is no progress on banners, no bubble, and
nothing on the meeting room's screen and whiteboard.

Times are the feed's Unix seconds; rects and points are surface pixels; agents are named by
`Agent.key`.
"""

import gc
import math
import time
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from pygame import Rect, Surface

from maps.office import Office
from presence.agent import Agent
from presence.attention import Need
from presence.room import Message, Room
from world.floor import framing
from world.floor.camera import Camera, Lens, Point, ladder
from world.floor.casting import body_of
from world.floor.chatter import Chatter
from world.floor.crowd import Crowd
from world.floor.labels import Labels, Moment
from world.floor.layer import BEAT
from world.floor.options import FloorOptions
from world.floor.picture import Picture
from world.floor.player import Player
from world.floor.reach import AtHand, Reach
from world.floor.signals import Signals
from world.floor.things import Placed, Thing
from world.ui.kit import Kit

__all__ = ["FloorOptions", "FloorView", "Thing"]

_WALKING_SCALE = 3
# The camera may look this far past the outer walls, so that panels need hide no part of the floor.
_BEYOND = 24
# Beside the player: room for whoever is in reach, and their desk.
_ELBOW_ROOM = 64
_PLAYER_STEP, _WALKER_STEP = 1 / 60, 1 / 24
_NOTES_PER_UPDATE = 128
_RUSH = 64
# Of a whole crowd to be cast again, the rest are left to the frame after.
_CAST_FIRST = 512
# In a rush, each of these is a frame's work.
_BUILDING, _CASTING, _LABELLING, _PAINTING = range(4)


class FloorView:
    def __init__(self, rect: Rect, options: FloorOptions) -> None:
        """Raises `MapError` if `options.map` cannot be used."""
        self.options = options
        # The agent that carries the selection mark.
        self.selected: str | None = None
        # Set while the hub is lost: the floor is drawn grey, and stands still.
        self.greyed = False
        # While `greyed`, the instant that its timers tell of; None for when it turned grey.
        self.lost_since: float | None = None
        # The left edge of a tall panel, from under which the camera keeps the player.
        self.covered_from: int | None = None
        self.minimap = True
        # Those that are open to all, by name.
        self.rooms: list[Room] = []
        self.office = Office.load(options.map)
        self.player = Player(self.office) if options.player else None
        self._crowd = Crowd(self.office, still=options.reduced_motion)
        self._signals = Signals(options.private, arrows=options.player)
        self._chatter = Chatter(options.private, flying=not options.reduced_motion)
        self._framer = framing.Framer(self.office)
        self._reach = Reach(self._crowd, self._signals)
        self._labels = Labels(self.office, self._crowd, self._signals)
        self.rect = Rect()
        self._now = self._shown_time = 0.0
        self._plates = self.office.plates
        self._kit = Kit(options.ui_scale)
        self._lens = Lens(_WALKING_SCALE * framing.density_of(options.ui_scale))
        self._drawn_grey, self._phase = False, _PAINTING
        self._frames, self._reading_ahead = 0, True
        self.resize(rect)

    @property
    def camera(self) -> Camera:
        return self._picture.camera

    def resize(self, rect: Rect, ui_scale: float | None = None) -> None:
        """Draw into `rect` from now on, all of it afresh."""
        rect = Rect(rect.topleft, (max(rect.width, 1), max(rect.height, 1)))
        if (rect, ui_scale) == (self.rect, self._kit.scale):
            self.invalidate()
            return
        self.rect = rect
        if ui_scale is not None and ui_scale != self._kit.scale:
            self._kit = Kit(ui_scale)
            self._lens = Lens(_WALKING_SCALE * framing.density_of(ui_scale))
        self._labels.minimap = None
        self._shoot(self._aim(None))

    def show(
        self,
        agents: Mapping[str, Agent],
        changed: Iterable[str] | None,
        now: float,
        *,
        seated: bool = False,
    ) -> None:
        """Take in the records under the keys `changed`; a key not in `agents` has left.

        `changed=None` compares everyone. With `seated`, nobody walks in or out for this change:
        use it for the first snapshot, a still picture, a drill scene or a jump in time.
        """
        self._tell_time(now)
        keys = agents.keys() | self._crowd.actors.keys() if changed is None else changed
        plates = self.office.plates
        self._crowd.show(agents, keys, now, seated)
        rush = not seated and len(self._crowd.touched) > _RUSH
        if rush and self._phase == _PAINTING and self.office.plates is not plates:
            self._phase = _BUILDING

    def show_rooms(self, rooms: Mapping[str, Room], said: Iterable[Message], now: float) -> None:
        """Call it after `show`, with `Replica.rooms` and what was said just now (a `Change`'s
        `messages`): for banners, bubbles, and the meeting room's screen and whiteboard."""
        self.rooms = [room for _, room in sorted(rooms.items()) if room.open and not room.direct]
        self._picture.recast_rooms(self.rooms, self.options.private)
        for message in said:
            if room := rooms.get(message.room):
                self._chatter.hear(message, room, self._crowd.actors, now)

    @property
    def queue(self) -> list[Need]:
        """Those who need a person, most urgent first."""
        return [need for _, need in self._signals.queue]

    @property
    def featured_room(self) -> Room | None:
        """The one that the meeting room's screen and whiteboard show."""
        return self._picture.featured

    def update(self, now: float) -> None:
        """Move everything on to `now`."""
        self._tell_time(now)
        if self._phase == _BUILDING:
            return
        self._crowd.update(now, restless=not self.greyed)
        self._chatter.update(now)
        if self.player:
            self.player.update(now, haste=1 / self.camera.lens.shrink)
        self._catch_up()

    def next_change(self) -> float:
        """The time at which the picture next changes by itself; `math.inf` if it never does."""
        if self._phase != _PAINTING or self.office.plates is not self._plates:
            return self._now
        sliding = self._labels.due < math.inf
        if self.player and (self.player.moving or self._crowd.moving or sliding):
            return _next_multiple(self._now, _PLAYER_STEP)
        if self._crowd.moving or self._chatter.planes:
            return _next_multiple(self._now, _WALKER_STEP)
        if self.greyed:
            return self._chatter.next_change
        step = (1 if self._signals.queue else 60) if self._still else BEAT
        alarm = min(
            self._crowd.next_alarm, self._picture.notes_expire.next, self._chatter.next_change
        )
        return min(_next_multiple(self._now, step), alarm)

    def draw(self, surface: Surface) -> list[Rect]:
        """Repaint what has changed since the last call on this surface; returns where.

        A panel that lies over the floor must be drawn again if it meets a returned rect.
        """
        if self._phase == _BUILDING:
            self._phase = _CASTING
            return self._picture.draw(surface, self.greyed)
        if self._phase == _CASTING:
            self._phase = _LABELLING
            return []
        self._catch_up()
        beat = 0 if self._still else int(self._shown_time / BEAT)
        self._picture.step(beat, self._minute())
        near, here = self._at_hand(), self.player.at if self.player else None
        self._picture.recast_max(greeting=isinstance(near, Placed) and near.thing is Thing.MAX)
        self._picture.recast_planes(self._chatter, self._now)
        bubbles = self._chatter.bubbles
        moment = Moment(self._shown_time, beat, self.selected, here, near, self.minimap, bubbles)
        self._labels.lay_out(self._picture, self._kit, moment, self._now)
        if self._phase == _LABELLING:
            self._phase = _PAINTING
            return []
        if self.greyed != self._drawn_grey:
            self._drawn_grey = self.greyed
            self.invalidate()
        rects = self._picture.draw(surface, self.greyed)
        # Wings are read in the frames after the first, so that a rush does not have to wait.
        if self._reading_ahead and self._frames:
            self._reading_ahead = self.office.read_ahead()
            if not self._reading_ahead:
                _freeze_heap()
        self._frames += 1
        return rects

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have the next `draw` repaint `rect` (default: all), as when a panel over it closes."""
        self._picture.invalidate(rect)

    def keep_clear(self, rects: Iterable[Rect]) -> None:
        """Keep labels, arrows and the minimap out of `rects`, where panels lie over the floor."""
        clear = [Rect(rect) for rect in rects]
        self._picture.relabel |= clear != self._labels.clear
        self._labels.clear = clear

    def steer(self, dx: int, dy: int) -> None:
        """Hold the player's direction (each -1, 0 or 1) until the next call."""
        if self.player:
            self.player.steer(dx, dy)

    def walk_to(self, point: Point) -> None:
        """Send the player to the place under `point`, which may be on the minimap."""
        if self.player:
            goal = self._on_minimap(point) or self.camera.to_floor(point)
            if self.options.reduced_motion:
                self.player.jump_to(goal)
            else:
                self.player.walk_to(goal)

    def go_to(self, key: str) -> None:
        """Bring the player, and so the camera, next to an agent at once."""
        if self.player:
            self._reach.visit(self.player, key)

    def zoom(self, steps: int) -> None:
        """Zoom in (positive) or out by whole scales. Out past 1x is the overview."""
        if not self.player:
            return
        lenses = ladder(self.office.bounds, self.rect, framing.density_of(self._kit.scale))
        at = min(range(len(lenses)), key=lambda index: abs(lenses[index].zoom - self._lens.zoom))
        self._lens = lenses[max(0, min(at + steps, len(lenses) - 1))]
        if self._lens != self.camera.lens:
            self._shoot(self._aim(None))

    def nearest(self) -> str | None:
        """The agent within the player's reach, over whom the "E" prompt is shown."""
        return found if isinstance(found := self._at_hand(), str) else None

    def thing_in_reach(self) -> Thing | None:
        """The screen, the whiteboard or Max, if it has the "E" prompt; then no agent has."""
        return found.thing if isinstance(found := self._at_hand(), Placed) else None

    def agent_at(self, point: Point) -> str | None:
        """The agent whose figure, marker, label, edge arrow or result at reception is there."""
        return self._reach.agent_at(self._picture, point) if self._on_floor(point) else None

    def thing_at(self, point: Point) -> Thing | None:
        """The screen, the whiteboard or Max under a click. Ask `agent_at` first."""
        return self._reach.thing_at(self._picture, point) if self._on_floor(point) else None

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        """Where the last `draw` put things, as `snapshot --layout` writes it."""
        self._catch_up()
        board, agents = self._picture.board, []
        for key, actor in sorted(self._crowd.actors.items()):
            if actor.left:
                continue
            body, marker = body_of(actor, self.camera.lens), board.markers.get(key)
            agents.append(
                {
                    "id": actor.agent.id,
                    "status": actor.agent.status.value,
                    "desk": actor.place_id,
                    "rect": list(self.camera.rect_to_screen(body)),
                    "marker": list(marker) if marker else None,
                }
            )
        labels = [{"text": pin.text, "rect": list(pin.rect)} for pin in board.pins if pin.text]
        return {"agents": agents, "labels": labels}

    def pixel_layer(self) -> Surface:
        """What the camera sees, painted afresh at 1x with nothing over it."""
        return self._picture.painted_afresh()

    @property
    def _still(self) -> bool:
        return self.options.reduced_motion or self.camera.lens.overview

    def _at_hand(self) -> AtHand | None:
        if not self.player:
            return None
        if self._phase != _BUILDING:
            self._catch_up()
        return self._reach.at_hand(self._picture, self.player.at)

    def _on_minimap(self, point: Point) -> Point | None:
        return self._labels.minimap.to_floor(point) if self._labels.minimap else None

    def _on_floor(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and not self._on_minimap(point)

    def _tell_time(self, now: float) -> None:
        if now < self._now - 1:
            # Rewound: what the notes say of long tools and silences may not hold yet.
            self._crowd.touched.update(self._picture.noted)
        self._now = now
        self._shown_time = (self.lost_since or self._shown_time or now) if self.greyed else now

    def _minute(self) -> int:
        if self.options.hour is not None:
            return int(self.options.hour * 60) % (24 * 60)
        local = time.localtime(self._shown_time)
        return local.tm_hour * 60 + local.tm_min

    def _aim(self, old: Camera | None) -> Camera:
        if self.player:
            return Camera(self.rect, self._lens)
        camera = self._framer.frame(self.rect, self._kit.scale, old)
        self._crowd.confine(framing.floor_in_view(camera, self.office), self._shown_time)
        return camera

    def _shoot(self, camera: Camera) -> None:
        self._picture = Picture(self.office, self._crowd, camera, self._kit)
        self._picture.recast_rooms(self.rooms, self.options.private)
        self._picture.touch(key for key, _ in self._signals.queue)

    def _catch_up(self) -> None:
        """Bring the picture into line with the crowd, touching only those who have changed."""
        crowd, regrown = self._crowd, self.office.plates is not self._plates
        if regrown:
            self._plates, self._labels.minimap = self.office.plates, None
            self._picture.refurnish()
            if self.player:
                self.player.keep_on_floor()
        if (
            not self.player
            and self._framer.hear(crowd.actors, crowd.touched, self.camera) | regrown
        ):
            camera = self._aim(self.camera)
            if camera.lens == self.camera.lens:
                self.camera.view = camera.view
            else:
                self._shoot(camera)
        picture = self._picture
        crowd.touched.update(picture.notes_expire.take(self._shown_time, _NOTES_PER_UPDATE))
        picture.touch(crowd.touched)
        for key in crowd.touched:
            picture.relabel |= self._signals.hear(key, crowd.actors.get(key))
        crowd.caught_up()
        if self.player:
            picture.recast_player(self.player, self._now)
            self.camera.look_at(self.player.at, self.office.bounds.inflate(_BEYOND, _BEYOND))
            if self.covered_from is not None:
                self.camera.keep_left_of(self.covered_from, self.player.at, _ELBOW_ROOM)
        picture.cast_those_near(self._now, _CAST_FIRST if self._phase == _CASTING else None)


@cache
def _freeze_heap() -> None:
    """Once. Modules and maps stay for good, and a collection that walks them costs a frame."""
    gc.freeze()


def _next_multiple(now: float, step: float) -> float:
    return (math.floor(now / step + 1e-4) + 1) * step
