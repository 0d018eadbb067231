"""From a .tmx file to a `Plan`. Needs no display."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable
from gzip import BadGzipFile
from pathlib import Path

import pygame
from pygame import Rect, Surface

from maps.contents import Contents, Library, Marker, Piece
from maps.errors import MapError
from maps.grid import Grid, Point
from maps.plan import FIXTURES, FLAT, POSES, SIDES, Desk, Fixture, Plan, Side, Sign, Spot, Zone
from maps.pods import seat
from maps.stacking import stack

SHIPPED_OFFICE = Path(__file__).resolve().parent / "plans" / "office.tmx"
CLEAR = (0, 0, 0, 0)

# What pytmx, the decoders and our own reading raise on a file that Tiled did not write.
DAMAGE = (
    *(ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
    *(BadGzipFile, EOFError, struct.error, zlib.error),
)


class Blueprint:
    """A map read once, which gives a plan for each set of open sides. Raises `MapError`."""

    def __init__(self, path: Path, library: Library | None = None) -> None:
        self.path = path
        self.library = library or Library()
        try:
            self.contents = Contents(path, self.library)
        except MapError as error:
            raise MapError(f"{path}: {error}") from error
        except DAMAGE as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise MapError(
                f"{path}: it, or a tileset or template of it, is damaged ({cause}). "
                "Open it in Tiled and save it again."
            ) from error
        self.rect = Rect((0, 0), self.contents.size)
        self._flat, self._raised = stack(self.contents.pieces, self.rect)
        self._flat_rects = [piece.rect for piece in self._flat]
        self._raised_rects = [piece.rect for piece, _ in self._raised]
        self._sides_on_ground = {piece.closes for piece in self._flat}
        self.seating = seat(self.markers("desk"), self.markers("banner"))
        depths = {id(piece): prop.depth for piece, prop in self._raised}
        self.desks = tuple(
            Desk(number, slot, desk.rect, depths.get(id(desk.piece), desk.rect.bottom))
            for number, pod in enumerate(self.seating.pods)
            for slot, desk in sorted(pod.items())
        )
        self.links = {self._side_of(link.rect): link.rect for link in self.markers("link")}
        lasting = (solid.rect for solid in self.contents.solids if not solid.closes)
        self._lasting_solids = Grid.empty(self.rect.size).with_solids(lasting)
        self.floor_size = self._lasting_solids.rect.size  # Rounded up to whole cells.
        self._plans: dict[frozenset[Side], Plan] = {}
        self._grounds: dict[frozenset[str], Surface] = {}

    def markers(self, *kinds: str, without: frozenset[Side] = frozenset()) -> list[Marker]:
        found = (marker for marker in self.contents.markers if marker.kind in kinds)
        return [marker for marker in found if marker.closes not in without]

    def plan(self, open_sides: Iterable[Side] = ()) -> Plan:
        """The same object each time that it is asked for."""
        sides = frozenset(open_sides)
        if sides not in self._plans:
            self._plans[sides] = self._build(sides)
        return self._plans[sides]

    def _build(self, sides: frozenset[Side]) -> Plan:
        ground = self._ground(sides)
        walls = (it.rect for it in self.contents.solids if it.closes and it.closes not in sides)
        return Plan(
            path=self.path,
            size=self.rect.size,
            open_sides=sides,
            ground=ground,
            props=tuple(prop for piece, prop in self._raised if piece.closes not in sides),
            desks=self.desks,
            banners=self.seating.banners,
            zones=tuple(Zone(it.name, it.rect) for it in self.markers("zone", without=sides)),
            signs=tuple(Sign(it.name, it.at) for it in self.markers("sign", without=sides)),
            spots=tuple(self._spot(marker) for marker in self.markers("spot")),
            fixtures=tuple(
                self._fixture(marker, ground, sides)
                for marker in self.markers(*FIXTURES, without=sides)
            ),
            door=self._point("door"),
            player=self._point("player"),
            links=self.links,
            solid=self._lasting_solids.with_solids(walls),
        )

    def _ground(self, sides: frozenset[Side]) -> Surface:
        left_out = frozenset(self._sides_on_ground & sides)
        if left_out not in self._grounds:
            ground = self._grounds[left_out] = Surface(self.rect.size, pygame.SRCALPHA)
            ground.fill(self.contents.background)
            shown = (piece for piece in self._flat if piece.closes not in left_out)
            ground.fblits([(piece.look.frames[0], piece.rect) for piece in shown])
        return self._grounds[left_out]

    def _side_of(self, link: Rect) -> Side:
        x, y = link.center
        gaps = dict(zip(SIDES, (self.rect.w - x, self.rect.h - y, x, y), strict=True))
        return min(SIDES, key=gaps.__getitem__)

    def _point(self, kind: str) -> Point | None:
        return next((_feet(marker) for marker in self.markers(kind)), None)

    def _spot(self, marker: Marker) -> Spot:
        pose, at = marker.properties.get("pose", ""), _feet(marker)
        pose = pose if pose in POSES else "stand_down"
        depth = at[1]
        for piece, prop in self._raised:
            if prop.depth >= depth and piece.rect.collidepoint(at):
                x, y = piece.look.rect.move(at[0] - piece.rect.x, at[1] - piece.rect.y).topleft
                if pose == "sit" or Rect(x, y, 1, 1).collidelist(piece.look.solids) >= 0:
                    depth = prop.depth + 1
        return Spot(at, pose, depth)

    def _fixture(self, marker: Marker, ground: Surface, sides: frozenset[Side]) -> Fixture:
        near = marker.rect.inflate(2, 2).collidelistall(self._raised_rects)
        carriers = [
            (piece, prop)
            for piece, prop in map(self._raised.__getitem__, near)
            if piece.rect.contains(marker.rect) and piece.closes not in sides
        ]
        depth = carriers[-1][1].depth if carriers and marker.kind != "sunlight" else FLAT
        if marker.kind != "window":
            return Fixture(marker.kind, marker.rect, depth)
        rect = marker.rect.clip(self.rect)
        flat = (self._flat[index] for index in rect.collidelistall(self._flat_rects))
        behind = [piece for piece in flat if piece.closes not in sides]
        cover = _over_the_sky(rect, ground, behind)
        for piece, _ in carriers:
            cover.blit(piece.look.frames[0], piece.rect.move(-rect.x, -rect.y))
        return Fixture("window", rect, depth, cover)


def _over_the_sky(window: Rect, ground: Surface, pieces: list[Piece]) -> Surface:
    """The ground in `window` if it lets light in; else what is drawn over the opaque wall."""
    cover = Surface(window.size, pygame.SRCALPHA)
    cover.blit(ground, (0, 0), window)
    if _is_opaque(cover):
        cover.fill(CLEAR)
        for piece in pieces:
            image, rect = piece.look.frames[0], piece.rect.move(-window.x, -window.y)
            if piece.stance == "ground" and _is_opaque(image):
                cover.fill(CLEAR, rect.clip(cover.get_rect()))
            else:
                cover.blit(image, rect)
    return cover


def _is_opaque(image: Surface) -> bool:
    return pygame.mask.from_surface(image, 254).count() == image.width * image.height


def _feet(marker: Marker) -> Point:
    """A picture's bottom-centre, or the centre of a shape."""
    return marker.rect.midbottom if marker.piece else marker.at
