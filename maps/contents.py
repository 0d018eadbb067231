"""What is on a map, read with pytmx: pictures in Tiled's order, solids and typed objects."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pytmx import TiledMap, TiledObject, TiledObjectGroup, TileFlags

from maps.document import Layer, Tint, colour, faded, read_document, read_xml
from maps.errors import MapError
from maps.grid import Point
from maps.looks import Look, Styled, tinted
from maps.shapes import bounds, cover, outline, pixel
from maps.tiles import ALIGNMENTS, Tile, Tileset, read_image


class Piece(NamedTuple):
    """One picture in its place."""

    look: Look
    rect: Rect
    stance: Literal["ground", "flat", "standing"]  # Of a layer; an object marked flat; any other.
    closes: str
    kind: str = ""


class Solid(NamedTuple):
    rect: Rect
    closes: str


@dataclass(frozen=True, eq=False)
class Marker:
    """An object that has a type or a name."""

    id: int
    kind: str
    name: str
    rect: Rect
    properties: dict[str, str]
    piece: Piece | None

    @property
    def at(self) -> Point:
        return self.rect.center

    @property
    def closes(self) -> str:
        return self.properties.get("closes", "")

    def __str__(self) -> str:
        name = f' "{self.name}"' if self.name else ""
        return f"{self.kind or 'object'}{name} (id {self.id}, at {self.rect.x}, {self.rect.y})"


@dataclass(frozen=True)
class Library:
    """What the maps of one office share, so that each picture is in memory once."""

    tilesets: dict[Path, Tileset] = field(default_factory=dict)
    looks: dict[Styled, Look] = field(default_factory=dict)

    def tileset(self, path: Path) -> Tileset:
        if path not in self.tilesets:
            self.tilesets[path] = Tileset(read_xml(path, "tileset"), path.parent)
        return self.tilesets[path]

    def look(self, styled: Styled) -> Look:
        if (look := self.looks.get(styled)) is None:
            look = self.looks[styled] = styled.look()
        return look


def is_set(properties: dict[str, str], name: str) -> bool:
    return properties.get(name) in ("true", "1", "yes")


class Contents:
    """Hidden layers and objects are not drawn, but their shapes and `solid` tiles still count."""

    def __init__(self, path: Path, library: Library) -> None:
        document = read_document(path)
        self.size = document.size
        self.background = colour(document.root.get("backgroundcolor", "00000000"))
        self.pieces: list[Piece] = []
        self.solids: list[Solid] = []
        self.markers: list[Marker] = []
        self.parallax_layers = [
            layer.element.get("name", "") for layer in document.layers if layer.parallax
        ]
        self._folder = path.parent
        self._library = library
        self._tile_size = document.tile_size
        self._tilesets = {
            first: library.tileset(it) if isinstance(it, Path) else Tileset(it, path.parent)
            for first, it in document.tilesets.items()
        }
        self._tmx = TiledMap(allow_duplicate_names=True).parse_xml(document.root)
        parsed = {layer.id: layer for layer in self._tmx.layers}
        for index, layer in enumerate(document.layers):
            if layer.element.tag == "layer":
                self._add_tiles(layer, document.painted[index], parsed[index].data[0])
            elif layer.element.tag == "objectgroup":
                self._add_objects(layer, parsed[index])
            else:
                self._add_image(layer)
        del self._tmx

    def _tile(self, gid: int) -> tuple[Tile, TileFlags]:
        """By the number that pytmx gave it."""
        number = self._tmx.tiledgidmap[gid]
        flips = dict(self._tmx.gidmap[number])[gid]
        number &= ~(1 << 28)  # A rotation of hexagons, which Tiled ignores on square tiles.
        first = max((first for first in self._tilesets if first <= number), default=None)
        if first is None:
            raise MapError(f"tile {number} is in no tileset. Add its tileset to the map in Tiled.")
        return self._tilesets[first].tile(number - first), flips

    def _add_tiles(self, layer: Layer, cells: list[Point], gids: list[int]) -> None:
        width, height = self._tile_size
        left, top = pixel(layer.offset[0]), pixel(layer.offset[1])
        closes = layer.properties.get("closes", "")
        used = {gid: self._cell(gid, layer) for gid in set(gids) - {0}}
        for (column, row), gid in zip(cells, gids, strict=False):
            look, solids = used[gid]
            x, y = left + column * width, top + (row + 1) * height
            if layer.visible:
                self.pieces.append(Piece(look, look.rect.move(x, y), "ground", closes))
            for solid in solids:
                self.solids.append(Solid(solid.move(x, y), closes))

    def _cell(self, gid: int, layer: Layer) -> tuple[Look, tuple[Rect, ...]]:
        tile, flips = self._tile(gid)
        size = self._tile_size if tile.tileset.fills_grid else tile.size
        look = self._library.look(Styled(tile, flips, size, ALIGNMENTS["bottomleft"], layer.tint))
        if is_set(layer.properties | tile.properties, "solid"):
            return look, (Rect((0, -self._tile_size[1]), self._tile_size),)
        return look, look.solids

    def _add_objects(self, layer: Layer, objects: TiledObjectGroup) -> None:
        if layer.element.get("draworder", "topdown") == "topdown":
            objects.sort(key=_own_y)
        for it in objects:
            shown = layer.visible and it.visible
            if not it.gid:
                self._add_shape(it, layer, shown)
            elif shown:
                self._add_tile_object(it, layer)

    def _add_tile_object(self, it: TiledObject, layer: Layer) -> None:
        tile, flips = self._tile(it.gid)
        size = it.width or tile.size[0], it.height or tile.size[1]
        tint: Tint = faded(layer.tint, getattr(it, "opacity", 1))
        styled = Styled(tile, flips, size, tile.tileset.alignment, tint, it.rotation % 360)
        look = self._library.look(styled)
        at = pixel(it.x + layer.offset[0]), pixel(_own_y(it) + layer.offset[1])
        properties = layer.properties | tile.properties | _properties(it)
        kind, closes = it.type or tile.kind, properties.get("closes", "")
        flat = is_set(properties, "flat")
        piece = Piece(look, look.rect.move(at), "flat" if flat else "standing", closes, kind)
        self.pieces.append(piece)
        solid = kind == "solid" or is_set(properties, "solid")
        for rect in look.solids or ([look.rect] if solid else []):
            self.solids.append(Solid(rect.move(at), closes))
        if kind or it.name:
            self.markers.append(Marker(it.id, kind, it.name or "", piece.rect, properties, piece))

    def _add_shape(self, it: TiledObject, layer: Layer, shown: bool) -> None:
        if it.shape == "text" and shown and it.type != "sign":
            raise MapError(
                f"object {it.id} is a text object. In Tiled, set its Class (or Type) to sign, "
                "which shows its text on a name plate, or hide it."
            )
        points = [point + Vector2(layer.offset) for point in outline(it)]
        properties = layer.properties | _properties(it)
        marker = Marker(it.id, it.type, it.text or it.name or "", bounds(points), properties, None)
        if it.type == "solid" or (is_set(properties, "solid") and not it.type):
            self.solids += [Solid(rect, marker.closes) for rect in cover(points)]
        if it.type or it.name:
            self.markers.append(marker)

    def _add_image(self, layer: Layer) -> None:
        node = layer.element.find("image")
        if node is None or not layer.visible or node.get("source") == "":
            return
        image = tinted(read_image(node, self._folder), layer.tint)
        # Early versions of Tiled kept an image layer's offset in x and y.
        x, y = (pixel(layer.offset[i] + int(layer.element.get("xy"[i], 0))) for i in range(2))
        xs, ys = [x], [y]
        if layer.element.get("repeatx") == "1":
            xs = list(range(x % image.width - image.width, self.size[0], image.width))
        if layer.element.get("repeaty") == "1":
            ys = list(range(y % image.height - image.height, self.size[1], image.height))
        whole = Surface(self.size, pygame.SRCALPHA)
        whole.fblits((image, (x, y)) for x in xs for y in ys)
        look = Look((whole,), (), whole.get_rect())
        self.pieces.append(Piece(look, look.rect, "ground", layer.properties.get("closes", "")))


def _own_y(it: TiledObject) -> float:
    """The y in the file. pytmx takes a tile object's height off it, whatever its alignment."""
    return round(float(it.y + (it.height if it.gid else 0)), 6)


def _properties(it: TiledObject) -> dict[str, str]:
    return {name: value or "" for name, value in it.properties.items()}
