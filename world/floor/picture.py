"""The floor through one lens: the pixel layer, the labels over it, and what needs repainting."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

from maps.office import Office
from presence.attention import silent_since
from presence.room import Room
from world.floor import casting, displays
from world.floor.alarms import Alarms
from world.floor.board import Board
from world.floor.camera import Camera
from world.floor.canvas import Canvas, merged
from world.floor.chatter import Chatter
from world.floor.crowd import Actor, Crowd
from world.floor.layer import SpriteLayer
from world.floor.places import Kind
from world.floor.player import Player
from world.floor.scenery import Scenery
from world.floor.signage import Signage, note_on
from world.floor.things import Thing, things_in
from world.ui.kit import Kit

_MOST_RECTS = 96
_GREYED = (168, 168, 168)
# Floor pixels beyond the view within which agents are cast: enough for a whole pod and its banner.
_NEAR = 160
_EVERYWHERE = Rect(-(1 << 24), -(1 << 24), 1 << 25, 1 << 25)
# No agent's key is without a slash.
_PLAYER, _TRAY, _MAX, _DISPLAYS, _PLANES = "player", "tray", "max", "displays", "planes"


class Picture:
    """An agent is cast, which is given its sprites and quiet labels, once the camera is near it.

    `relabel` says that the labels are to be laid out again; whoever does so clears it.
    """

    def __init__(self, office: Office, crowd: Crowd, camera: Camera, kit: Kit) -> None:
        self.camera = camera
        self.relabel = True
        self.board = Board(camera.rect, ())
        # On the canvas, for those in the state who have been cast or touched.
        self.bodies: dict[str, Rect] = {}
        self.player_body: Rect | None = None
        self.notes_expire = Alarms()
        # Those who have a note over them.
        self.noted: set[str] = set()
        # The room on the meeting room's screen and whiteboard, and whether in words.
        self.featured: Room | None = None
        self.worded = False
        self._crowd = crowd
        self._player_rests = True
        self._layer, self._scenery = SpriteLayer(), Scenery(office, camera.lens)
        self._canvas = Canvas(camera, self._scenery, self._layer)
        self.signage = Signage(office, camera.lens, kit)
        self._faces: dict[str, Rect] = {}
        self._results: set[str] = set()
        self._cast: set[str] = set()
        # The floor that the camera must come near, and its view when all there were last cast.
        self._to_cast = {key: _haunt(actor) for key, actor in crowd.actors.items()}
        self._cast_for: Rect | None = None
        self._stale = [camera.rect]
        lens = camera.lens
        shown = (it for it in things_in(office) if lens.shows(it.rect.center))
        self.things = [] if lens.overview else list(shown)
        self.recast_max(greeting=False)

    def touch(self, keys: Iterable[str]) -> None:
        """These may have come, gone, moved or changed their look."""
        for key in keys:
            actor = self._crowd.actors.get(key)
            self._locate(key, actor)
            self._to_cast[key] = _haunt(actor) if actor and key not in self._cast else _EVERYWHERE
            self._cast_for = None

    def cast_those_near(self, now: float, most: int | None) -> None:
        camera = self.camera
        if self._cast_for == camera.view:
            return
        near = _EVERYWHERE if camera.lens.cutouts else camera.floor.inflate(2 * _NEAR, 2 * _NEAR)
        due = sorted(key for key, _ in near.collidedictall(self._to_cast, True))
        for key in due[:most]:
            del self._to_cast[key]
            self._recast(key, now)
        self._cast_for = None if most and len(due) > most else camera.view.copy()

    def _locate(self, key: str, actor: Actor | None) -> None:
        present, lens = actor if actor and not actor.left else None, self.camera.lens
        if present:
            self.bodies[key] = casting.body_of(present, lens)
        else:
            self.bodies.pop(key, None)
        if (key in self._results) != bool(present and present.place.kind is Kind.TRAY):
            self._results ^= {key}
            tray = self._crowd.places.tray
            self._layer.put(_TRAY, casting.cast_tray(tray, len(self._results), lens))

    def _recast(self, key: str, now: float) -> None:
        actor, lens = self._crowd.actors.get(key), self.camera.lens
        if key not in self.bodies:
            self._locate(key, actor)
        (self._cast.add if actor else self._cast.discard)(key)
        silent = bool(actor and silent_since(actor.agent, now) is not None)
        self._layer.put(key, casting.cast(actor, lens, now, silent) if actor else [])
        present = actor if actor and not actor.left else None
        note, until = note_on(present.agent, now) if present else (None, math.inf)
        (self.noted.add if note else self.noted.discard)(key)
        self.notes_expire.set(key, until)
        self.relabel |= self.signage.label(key, present, note)
        old = self._faces.pop(key, None)
        if present and not (present.heading or present.hidden or lens.overview):
            self._faces[key] = casting.face_of(self.bodies[key])
        self.relabel |= self._faces.get(key) != old

    def faces_on_screen(self) -> list[Rect]:
        """Of those who stand or sit still, the player and Max among them."""
        faces = [face for _, face in self.camera.view.collidedictall(self._faces, True)]
        faces += [self.camera.lens.moved(it.rect) for it in self.things if it.thing is Thing.MAX]
        if self.player_body and self._player_rests:
            faces.append(casting.face_of(self.player_body))
        return self.camera.rects_to_screen(faces)

    def recast_player(self, player: Player, now: float) -> None:
        self.relabel |= self._player_rests == player.moving
        self._player_rests = not player.moving
        self.player_body = casting.STANDING_BODY.move(self.camera.lens.on_canvas(player.at))
        self._layer.put(_PLAYER, casting.cast_player(player, self.camera.lens, now))

    def recast_max(self, greeting: bool) -> None:
        places = (it for it in self.things if it.thing is Thing.MAX)
        self._layer.put(_MAX, [casting.cast_max(it, greeting, self.camera.lens) for it in places])

    def recast_rooms(self, rooms: Sequence[Room], private: bool) -> None:
        progress = {f"#{room.name}": room.board.progress for room in rooms}
        room = max(rooms, key=lambda room: (room.active, room.name), default=None)
        self.relabel |= self.signage.show_progress(progress) | (room != self.featured)
        self.featured, self.worded = room, self.signage.close and not private
        faces = displays.cast(self.things, room, self.camera, self.worded) if room else ()
        self._layer.put(_DISPLAYS, list(faces))

    def recast_planes(self, chatter: Chatter, now: float) -> None:
        planes = () if self.camera.lens.overview else chatter.cast(self.bodies, now)
        self._layer.put(_PLANES, list(planes))

    def refurnish(self) -> None:
        """After wings have come or gone."""
        self._layer.damage.append(self.camera.view)
        self.signage.post_signs()
        self.relabel = True

    def step(self, beat: int, minute: int) -> None:
        if self.camera.lens.overview:
            return
        self._layer.damage += self._scenery.set_minute(minute)
        if beat != self._layer.beat:
            self._layer.step(beat, self.camera.view)
            self._layer.damage += self._scenery.step(beat, self.camera.view)

    def replace_board(self, board: Board, everywhere: bool) -> None:
        self._stale += [self.camera.rect] if everywhere else board.differences(self.board)
        self.board, self.relabel = board, False

    def invalidate(self, rect: Rect | None) -> None:
        if rect is None:
            self._layer.damage.append(self.camera.view)
        self._stale.append(self.camera.rect if rect is None else rect)

    def painted_afresh(self) -> Surface:
        view = self.camera.view
        self._scenery.paint(surface := Surface(view.size), view, view, self._layer)
        return surface

    def draw(self, surface: Surface, greyed: bool) -> list[Rect]:
        self._stale += self._canvas.mend(self._layer.damage)
        self._layer.damage.clear()
        rects = merged(self._stale, self.camera.rect.clip(surface.get_rect()), _MOST_RECTS)
        self._stale.clear()
        pins = self.board.pins[::-1]
        places = [pin.rect for pin in pins]
        clip = surface.get_clip()
        for rect in rects:
            surface.set_clip(rect)
            self._canvas.present(surface, rect)
            surface.fblits([pins[index][:2] for index in rect.collidelistall(places)])
            if greyed:
                part = surface.subsurface(rect)
                pygame.transform.grayscale(part, part)
                part.fill(_GREYED, special_flags=pygame.BLEND_RGB_MULT)
        surface.set_clip(clip)
        return rects


def _haunt(actor: Actor) -> Rect:
    """The floor on which anything of an agent's shows."""
    figure = Rect(actor.at, (1, 1))
    return figure.union(actor.desk.rect) if actor.desk else figure
