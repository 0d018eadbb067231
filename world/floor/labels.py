"""Lays out all that lies over the floor, the most important first, when any of it has changed."""

import math
from typing import NamedTuple

from pygame import Rect

from maps.office import Office
from world.floor import displays, plates
from world.floor.board import Board, Pin
from world.floor.camera import Point
from world.floor.chatter import DOTS, Bubble
from world.floor.crowd import Crowd
from world.floor.minimap import Minimap
from world.floor.picture import Picture
from world.floor.placing import Pointer
from world.floor.reach import AtHand
from world.floor.signals import Signals
from world.floor.things import PROMPTS, Placed
from world.ui import colours
from world.ui.kit import Kit

_BUBBLE_WIDTH = 150
# From afar there are hundreds of labels and the floor passes slowly, so between layouts they only
# slide with it: for this long, and this many canvas pixels.
_SLIDE_SECONDS, _SLIDE_PIXELS = 0.1, 16


class Moment(NamedTuple):
    """What the labels depend on, besides the picture."""

    now: float
    beat: int
    selected: str | None
    player: Point | None
    at_hand: AtHand | None
    minimap: bool
    bubbles: tuple[Bubble, ...]


class _Layout(NamedTuple):
    board: Board
    view: Rect
    at: float
    state: tuple[object, ...]


class Labels:
    def __init__(self, office: Office, crowd: Crowd, signals: Signals) -> None:
        self.minimap: Minimap | None = None
        # Where panels lie over the floor.
        self.clear: list[Rect] = []
        self._office, self._crowd, self._signals = office, crowd, signals
        # When labels that have slid with the floor are to be laid out again.
        self.due = math.inf
        self._layout: _Layout | None = None
        self._shown: tuple[Rect, Point | None] | None = None

    def lay_out(self, picture: Picture, kit: Kit, moment: Moment, now: float) -> None:
        """`now` runs on while the moment's own time stands still."""
        camera, near = picture.camera, moment.at_hand
        second, bob = (int(moment.now), moment.beat // 2 % 2) if self._signals.queue else (0, 0)
        chosen = picture.bodies.get(moment.selected or "")
        near_body = near.rect if isinstance(near, Placed) else picture.bodies.get(near or "")
        speakers = [picture.bodies.get(bubble.key) for bubble in moment.bubbles]
        timeless = moment._replace(now=0, beat=0, player=None)
        state = second, bob, near_body, chosen, timeless, speakers
        kept = self._layout
        if kept and (picture.relabel or kept.state != state or now >= self.due):
            kept = None
        if kept and self._shown == (camera.view, moment.player):
            return
        if kept and moment.player and (board := _slid(kept, picture, now)):
            self.due = kept.at + _SLIDE_SECONDS
        else:
            board = self._fresh_board(picture, kit, moment, near_body, second, bool(bob))
            self._layout, self.due = _Layout(board, camera.view, now, state), math.inf
        lost_in_crowd = picture.player_body if camera.lens.overview else None
        marked = camera.rects_to_screen(filter(None, (chosen, lost_in_crowd)))
        frames = [rect.inflate(kit.px(24), kit.px(24)) for rect in marked]
        board = board.with_pins(Pin(plates.brackets(kit, rect.size), rect) for rect in frames)
        panned = self._shown is None or self._shown[0] != camera.view
        self._shown = camera.view, moment.player
        picture.replace_board(board, everywhere=panned)

    def _fresh_board(
        self,
        picture: Picture,
        kit: Kit,
        moment: Moment,
        near_body: Rect | None,
        second: int,
        bob: bool,
    ) -> Board:
        camera, signals, near = picture.camera, self._signals, moment.at_hand
        board = Board(camera.rect, self.clear)
        pointing = bool(signals.queue or moment.bubbles)
        faces = picture.faces_on_screen() if pointing else []
        signals.pin_markers(board, camera, kit, picture.bodies, faces, second, bob)
        if moment.player:
            with board.fixed_to_screen():
                self._pin_minimap(board, picture, kit, moment.player if moment.minimap else None)
                signals.pin_arrows(board, kit, faces, second)
        if near and near_body and picture.player_body:
            bodies = map(camera.rect_to_screen, (near_body, picture.player_body))
            self._pin_prompt(board, kit, near, *bodies)
        pointer = Pointer(
            board, kit, faces, picture.signage.worth_sparing(board, camera) if pointing else []
        )
        signals.pin_callouts(pointer, second, not picture.signage.close)
        picture.signage.pin_notes_and_banners(board, camera)
        _pin_bubbles(pointer, picture, moment.bubbles)
        picture.signage.pin_names_and_signs(board, camera)
        _pin_displays(board, picture, kit)
        return board

    def _pin_minimap(self, board: Board, picture: Picture, kit: Kit, player: Point | None) -> None:
        if player is None:
            self.minimap = None
            return
        self.minimap = self.minimap or Minimap(self._office, kit)
        needs = ((need.status, self._crowd.actors[key].at) for key, need in self._signals.queue)
        self.minimap.pin(board, picture.camera, player, needs)

    def _pin_prompt(self, board: Board, kit: Kit, at_hand: AtHand, body: Rect, you: Rect) -> None:
        """By whoever is at hand; where beacons leave no room for that, by you."""
        if isinstance(at_hand, Placed):
            key, name = None, PROMPTS[at_hand.thing]
        else:
            key, name = at_hand, plates.short(self._crowd.actors[at_hand].agent.name)
        image, near = plates.prompt(kit, name), body.inflate(0, 2 * kit.px(10))
        below, above = image.get_rect(midtop=near.midbottom), image.get_rect(midbottom=near.midtop)
        you = you.inflate(kit.px(16), kit.px(16))
        sides = image.get_rect(midleft=you.midright), image.get_rect(midright=you.midleft)
        by_you = (
            *(side for side in sides if not side.colliderect(body)),
            image.get_rect(midtop=you.midbottom),
            image.get_rect(midbottom=you.midtop),
        )
        # You stand below a thing, so its prompt goes above. A beacon's callout may need the
        # place below its agent, or it would lie on a neighbour's desk.
        if key in board.markers:
            places = (*by_you, below, above)
        else:
            places = (below, above, *by_you) if key else (above, below, *by_you)
        board.offer(image, places, key, f"E {name}")


def _slid(layout: _Layout, picture: Picture, now: float) -> Board | None:
    """None if the labels must be laid out afresh."""
    camera = picture.camera
    dx, dy = layout.view.x - camera.view.x, layout.view.y - camera.view.y
    recent = 0 <= now - layout.at < _SLIDE_SECONDS and math.hypot(dx, dy) <= _SLIDE_PIXELS
    if picture.signage.close or not recent:
        return None
    return layout.board.slid(dx * camera.lens.scale, dy * camera.lens.scale)


def _pin_bubbles(pointer: Pointer, picture: Picture, bubbles: tuple[Bubble, ...]) -> None:
    """Each shrinks, in the end to three dots, before it would hide a face."""
    for key, heading, words, _ in bubbles if not picture.camera.lens.overview else ():
        if body := picture.bodies.get(key):
            body = picture.camera.rect_to_screen(body)
            for shown, width in (
                (words, _BUBBLE_WIDTH),
                (words, _BUBBLE_WIDTH // 2),
                (DOTS, _BUBBLE_WIDTH // 2),
            ):
                image, said = (
                    plates.bubble(pointer.kit, heading, shown, width),
                    f"{heading} {shown}".strip(),
                )
                if pointer.pin(image, colours.PAPER, key, said, body, insist=shown == DOTS):
                    break


def _pin_displays(board: Board, picture: Picture, kit: Kit) -> None:
    if picture.featured and picture.signage.close:
        if picture.player_body:
            board.reserve(picture.camera.rect_to_screen(picture.player_body))
        displays.pin(board, picture.things, picture.featured, picture.camera, kit, picture.worded)
