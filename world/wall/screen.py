"""The wall: the whole floor beside the needs-you queue. It needs no input; Esc closes it."""

import math
import time
from collections import Counter
from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from presence.agent import Agent, Status
from presence.attention import silent_since
from presence.feed import News
from presence.room import Message
from presence.rows import Homes, counts
from presence.selection import Selection
from presence.stream import Change, Lost, Snapshot
from world.floor.plates import short
from world.floor.view import FloorOptions, FloorView
from world.inputs import Action, Input
from world.stage import Screen, Stage
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.typefaces import Face
from world.wall import panel, room_strip
from world.wall.arrangement import arrange
from world.wall.card import Card
from world.wall.paging import page
from world.wall.panel import Panel, Reading
from world.wall.room_strip import RoomCard, RoomStrip

# Labels on the floor stay legible on a small wall.
_LEAST_FLOOR_SCALE = 0.85


class WallScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        options: FloorOptions,
        selection: Selection | None = None,
        demo: bool = False,
    ) -> None:
        """`options` must have no player. `selection` is named as what the feed shows."""
        self.floor = FloorView(Rect(0, 0, 1, 1), options)
        # What the panel said at the last `draw`.
        self.reading: Reading | None = None
        self.strip: RoomStrip | None = None
        self._selection, self._size = selection, (0, 0)
        self._room_cards: list[RoomCard] = []
        self._replica, self._options = stage.replica, options
        captions = ["Demo" if selection else "Demo: not real agents"] if demo else []
        captions += map(short, selection.labels if selection else ())
        self._caption = " · ".join(captions)
        self._agents: dict[str, Agent] = {}
        self._homes: Homes | None = None
        self._counts: Counter[Status] = Counter()
        self._paging_since: float | None = None
        self._notice: tuple[Lost, Surface, Rect] | None = None
        self._now = stage.feed.now()
        self._take_in(stage.replica.agents, self._now, seated=True)
        self._take_in_rooms([], self._now)

    def resize(self, size: tuple[int, int], density: float) -> None:
        floor, queue, unit = arrange(size, self._options.ui_scale)
        self._size, self._kit, self.strip = size, Kit(unit), None
        if self._room_cards:
            floor.height -= (height := min(self._kit.px(room_strip.HEIGHT), floor.height // 3))
            self.strip = RoomStrip(Rect(floor.bottomleft, (floor.width, height)), self._kit)
        self._panel, self._notice = Panel(queue, self._kit), None
        self.floor.resize(floor, max(unit, _LEAST_FLOOR_SCALE))

    def hear(self, news: News, changed: set[str], now: float) -> None:
        self._take_in(changed, now, seated=isinstance(news, Snapshot))
        if not isinstance(news, Change) or news.rooms or news.messages or self._selection:
            self._take_in_rooms(news.messages if isinstance(news, Change) else [], now)
        if bool(self._room_cards) != bool(self.strip):
            self.resize(self._size, 1)

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        self._now = now
        lost = self._replica.lost
        self.floor.greyed, self.floor.lost_since = lost is not None, lost.since if lost else None
        self._post_notice(lost)
        self.floor.update(now)
        changed = self.floor.draw(surface)
        if self._notice and self._notice[2].collidelist(changed) >= 0:
            changed.append(surface.blit(*self._notice[1:]))
        if self.strip:
            changed += self.strip.draw(
                surface, self._room_cards, lost.since if lost else now, bool(lost)
            )
        self.reading = self._read(now)
        return changed + self._panel.draw(surface, self.reading)

    def next_change(self) -> float:
        ticking = self.floor.queue or (self.strip and self.strip.more)
        step = 1 if ticking and not self._replica.lost else 60
        return min(self.floor.next_change(), (self._now // step + 1) * step)

    def handle(self, given: Input, now: float) -> None:
        if given is Action.BACK:
            pygame.event.post(pygame.Event(pygame.QUIT))

    @property
    def notice(self) -> str:
        """The headline over the floor while the hub is lost."""
        lost = self._replica.lost
        return time.strftime("Hub lost since %a %H:%M", time.localtime(lost.since)) if lost else ""

    def layout(self) -> dict[str, list[dict[str, object]]]:
        return self.floor.layout()

    def _take_in(self, keys: Iterable[str], now: float, seated: bool) -> None:
        before, after = [], []
        for key in keys:
            if old := self._agents.pop(key, None):
                before.append(old)
            if new := self._replica.agents.get(key):
                self._agents[key] = new
                after.append(new)
        self._counts.update(counts(after))
        self._counts.subtract(counts(before))
        if _homes_of(before) != _homes_of(after):
            self._homes = None
        self.floor.show(self._agents, keys, now, seated=seated)

    def _take_in_rooms(self, said: list[Message], now: float) -> None:
        """A narrowed wall leaves out the rooms in which none of its agents is."""
        rooms = {
            name: room
            for name, room in self._replica.rooms.items()
            if not self._selection or any(one.agent_key in self._agents for one in room.members)
        }
        self.floor.show_rooms(rooms, said, now)
        self._room_cards = [RoomCard.of(room, self._options.private) for room in self.floor.rooms]

    def _read(self, now: float) -> Reading:
        lost, known, queue = self._replica.lost, self._replica.synced, self.floor.queue
        # While the hub is lost, nobody can say that a wait has gone on.
        second = math.floor(lost.since if lost else now)
        doubted = any(silent_since(need.agent, second) is not None for need in queue)
        # A place for everyone who is blocked, and one in which the rest take turns.
        blocked = sum(need.status is Status.BLOCKED for need in queue)
        slots = self._panel.slots(min(blocked + 1, len(queue)), doubted)
        if len(queue) <= slots:
            self._paging_since = None
        elif self._paging_since is None:
            self._paging_since = second
        shown = page(queue, slots, second - (self._paging_since or second))
        waiting = len(queue)
        homes = self._homes = self._homes or Homes.among(self._agents.values())
        if lost or not known:
            title, empty = "Last known" if known else "Connecting", "Waiting for the hub"
        else:
            title = f"{waiting} need{'s' * (waiting == 1)} you" if waiting else "All clear"
            empty = "Nobody needs you" if self._agents else "No agents yet"
        return Reading(
            title,
            self._caption,
            self._clock(now),
            [
                Card.of(need, second, self._options.private, homes.of(need.agent))
                for need in shown.needs
            ],
            panel.footer(shown),
            empty,
            self._counts.copy(),
            stale=bool(lost) or not known,
        )

    def _clock(self, at: float) -> str:
        if (hour := self._options.hour) is not None:
            return "{:02}:{:02}".format(*divmod(int(hour * 60) % (24 * 60), 60))
        return time.strftime("%H:%M", time.localtime(at))

    def _post_notice(self, lost: Lost | None) -> None:
        if lost == (self._notice[0] if self._notice else None):
            return
        self._notice = None
        if lost:
            image = self._lost_notice(lost)
            # Desks fill from the top, so it hides the fewest down here.
            low = self.floor.rect.move(0, -self._kit.px(40)).midbottom
            self._notice = lost, image, image.get_rect(midbottom=low)
        self.floor.keep_clear([self._notice[2]] if self._notice else [])
        self.floor.invalidate()

    def _lost_notice(self, lost: Lost) -> Surface:
        kit = self._kit
        room = min(self.floor.rect.width - kit.px(120), kit.px(1100))
        why = "This is how things stood. Trying again." if self._options.private else lost.why
        lines = [
            text.render(self.notice, kit.style(48, face=Face.BOLD), room),
            text.render(why, kit.style(28, colours.MUTED), room),
        ]
        size = max(line.width for line in lines) + kit.px(80), kit.px(148)
        notice = kit.panel(size, colours.TEXT)
        for line, y in zip(lines, (52, 106), strict=True):
            notice.blit(line, line.get_rect(center=(notice.width // 2, kit.px(y))))
        return notice


def _homes_of(agents: list[Agent]) -> list[tuple[str, str]]:
    return [(agent.owner, agent.machine) for agent in agents]
