"""The quiet labels: names, notes, banners and zone signs."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect, Surface

from maps.office import Office
from presence import limits
from presence.agent import Agent, Status
from presence.attention import falls_silent, silent_since
from presence.wording import duration
from world.floor import plates
from world.floor.board import Board
from world.floor.camera import Camera, Lens, Point
from world.floor.casting import body_of
from world.floor.crowd import Actor
from world.floor.places import Kind
from world.floor.plates import Group
from world.ui.kit import Kit

LONG_TOOL = limits.MINUTE
# Names need this many screen pixels to a floor pixel, at a UI scale of 1.
_ZOOM_FOR_NAMES = 1.5
_POD_WIDTH = 104
_BANNER_WIDTH = 110
_GROUPS_PER_BANNER = 3
_MOST_NOTES = 64
# In halves of a pod's width.
_BANNER_SLIDES = (0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1)
_FAR_BANNER_SLIDES = (0, -1, 1)
# Floor pixels by which a tag may move sideways to get out of the way.
_SLIDES = (0, -4, -8, 4)
_MOST_OVERVIEW_BANNERS = 48


class Tag(NamedTuple):
    """A label whose top-centre is at a canvas point."""

    at: Point
    text: str
    draw: Callable[..., Surface]
    args: tuple[object, ...]
    key: str | None = None


class Tags:
    """Tags of one kind, found by where they are."""

    def __init__(self) -> None:
        self._tags: dict[object, Tag] = {}
        self._points: dict[object, Rect] = {}

    def set(self, name: object, tag: Tag | None) -> bool:
        """True if that is a change."""
        if self._tags.get(name) == tag:
            return False
        if tag:
            self._tags[name], self._points[name] = tag, Rect(tag.at, (1, 1))
        else:
            del self._tags[name], self._points[name]
        return True

    def within(self, view: Rect) -> list[Tag]:
        return [self._tags[name] for name, _ in view.collidedictall(self._points, True)]


class Note(NamedTuple):
    glyph: str
    words: str


def note_on(agent: Agent, now: float) -> tuple[Note | None, float]:
    """What is worth saying over an agent, and until when that holds."""
    if (heard := silent_since(agent, now)) is not None:
        words, until = _minutes(heard, now)
        return Note("silent", f"silent {words}"), until
    silent_at = falls_silent(agent)
    if agent.unhooked:
        return Note("unhooked", "no hooks"), silent_at
    if agent.status is not Status.WORKING or agent.detail_since is None:
        return None, silent_at
    if now < agent.detail_since + LONG_TOOL:
        return None, min(silent_at, agent.detail_since + LONG_TOOL)
    words, until = _minutes(agent.detail_since, now)
    return Note(agent.activity.value, words), min(silent_at, until)


def _minutes(since: float, now: float) -> tuple[str, float]:
    """The whole minutes gone by, and when there will be another."""
    whole = (now - since) // limits.MINUTE * limits.MINUTE
    words = duration(whole).removesuffix(" 00s") if whole > 0 else "<1m"
    return words, since + whole + limits.MINUTE


class Signage:
    def __init__(self, office: Office, lens: Lens, kit: Kit) -> None:
        self._office, self._lens, self._kit = office, lens, kit
        self.close = lens.zoom >= _ZOOM_FOR_NAMES * min(kit.scale, 1.3 * max(1, round(kit.scale)))
        self._names, self._notes, self._banners = Tags(), Tags(), Tags()
        self._sitters: dict[str, tuple[int, str]] = {}
        self._pods: dict[int, dict[str, str]] = {}
        self._to_rehang: set[int] = set()
        self._progress: Mapping[str, tuple[int, int]] = {}
        self.post_signs()

    def post_signs(self) -> None:
        self._signs = Tags()
        for sign in () if self._lens.overview else self._office.signs:
            height = plates.zone_sign(self._kit, sign.text).height
            x, y = self._lens.on_canvas(sign.at)
            tag = Tag(
                (x, y - height // (2 * self._lens.scale)), sign.text, plates.zone_sign, (sign.text,)
            )
            self._signs.set(sign, tag if self._lens.shows(sign.at) else None)

    def show_progress(self, progress: Mapping[str, tuple[int, int]]) -> bool:
        """Of each room, by its `Agent.group`. True if that is a change."""
        before, self._progress = self._progress, progress
        changed = {group for group, _ in before.items() ^ progress.items()}
        if changed:
            pods = self._pods.items()
            self._to_rehang.update(pod for pod, its in pods if not changed.isdisjoint(its.values()))
        return bool(changed)

    def label(self, key: str, actor: Actor | None, note: Note | None) -> bool:
        """Bring an agent's labels up to date. True if any has changed."""
        settled = actor if actor and not (actor.heading or actor.hidden) else None
        return any(
            [
                self._names.set(key, self._name(settled) if settled else None),
                self._notes.set(key, self._note(settled, note) if settled and note else None),
                self._sit(key, actor),
            ]
        )

    def worth_sparing(self, board: Board, camera: Camera) -> list[Rect]:
        """Names and banners on the screen, that have room, for callouts to keep off."""
        if not self.close:
            return []
        self._rehang()
        tags = [*self._names.within(camera.view), *self._banners.within(camera.view)]
        return list(filter(board.free, (self._place(tag, camera)[1] for tag in tags)))

    def pin_notes_and_banners(self, board: Board, camera: Camera) -> None:
        self._rehang()
        self._pin_all(board, camera, self._notes.within(camera.view)[:_MOST_NOTES])
        self._pin_banners(board, camera)

    def pin_names_and_signs(self, board: Board, camera: Camera) -> None:
        self._pin_all(board, camera, self._names.within(camera.view))
        self._pin_all(board, camera, self._signs.within(camera.view))

    def _pin_all(self, board: Board, camera: Camera, tags: list[Tag]) -> None:
        slides = [(slide * camera.lens.scale, 0) for slide in _SLIDES]
        for tag in tags:
            image, rect = self._place(tag, camera)
            board.offer(image, map(rect.move, slides), tag.key, tag.text)

    def _pin_banners(self, board: Board, camera: Camera) -> None:
        """In the overview a project is named once, over the first of its pods with room."""
        named: dict[str, bool] = {}
        overview = self._lens.overview
        # It may slide along its pod to get out of the way.
        half = round(_POD_WIDTH * self._lens.zoom) // 2
        shares = _BANNER_SLIDES if self.close else _FAR_BANNER_SLIDES
        slides = [(share * half, 0) for share in shares]
        for tag in self._banners.within(camera.view):
            if overview and named.get(tag.text, len(named) == _MOST_OVERVIEW_BANNERS):
                continue
            image, rect = self._place(tag, camera)
            named[tag.text] = bool(board.offer(image, map(rect.move, slides), None, tag.text))

    def _place(self, tag: Tag, camera: Camera) -> tuple[Surface, Rect]:
        image = tag.draw(self._kit, *tag.args)
        return image, image.get_rect(midtop=camera.to_screen(tag.at))

    def _rehang(self) -> None:
        for pod in sorted(self._to_rehang):
            self._hang_banner(pod)
        self._to_rehang.clear()

    def _name(self, actor: Actor) -> Tag | None:
        if not self.close or actor.desk is None:
            return None
        desk = actor.desk.rect
        at_desk = actor.place.kind is Kind.DESK
        at = (desk.centerx - 4, desk.bottom - 7) if at_desk else (actor.at[0], actor.at[1] + 1)
        name = plates.short(actor.agent.name)
        width = (desk.width - 2) * self._lens.scale
        return Tag(self._lens.on_canvas(at), name, plates.name_plate, (name, width), actor.key)

    def _note(self, actor: Actor, note: Note) -> Tag:
        words = note.words if self.close else ""
        body = body_of(actor, self._lens)
        at = (
            body.centerx,
            body.top - math.ceil(self._kit.px(17 if words else 11) / self._lens.scale),
        )
        return Tag(at, words, plates.note, (note.glyph, words), actor.key)

    def _sit(self, key: str, actor: Actor | None) -> bool:
        seated = actor and actor.place.kind in (Kind.DESK, Kind.SPOT) and actor.desk
        new = (seated.pod, actor.agent.group) if actor and seated else None
        old = self._sitters.get(key)
        if new == old:
            return False
        if old:
            del self._sitters[key], self._pods[old[0]][key]
            self._to_rehang.add(old[0])
        if new:
            self._sitters[key] = new
            self._pods.setdefault(new[0], {})[key] = new[1]
            self._to_rehang.add(new[0])
        return True

    def _hang_banner(self, pod: int) -> None:
        names = sorted(filter(None, set(self._pods[pod].values())))
        groups = [Group(plates.short(name), *self._progress.get(name, ())) for name in names]
        if len(groups) > _GROUPS_PER_BANNER:
            groups[_GROUPS_PER_BANNER - 1 :] = [Group(f"+{len(groups) - _GROUPS_PER_BANNER + 1}")]
        width = max(round(_POD_WIDTH * self._lens.zoom), self._kit.px(_BANNER_WIDTH))
        at = self._lens.on_canvas(self._office.banner(pod))
        words = " · ".join(group.name + group.tally for group in groups)
        tag = Tag(at, words, plates.banner, (tuple(groups), width, self._lens.overview))
        self._banners.set(pod, tag if groups else None)
