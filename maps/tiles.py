"""A Tiled tileset: each tile's pictures, type, properties and collision shapes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from pygame import Rect, Surface, Vector2
from pytmx import TiledMap, TiledObject

from maps.document import colour, kind_of, plain_object, properties_of
from maps.errors import MapError
from maps.shapes import outline

# Where an object's own point lies on its picture, as shares of its width and height.
ALIGNMENTS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "unspecified": (0, 1),
}


@dataclass(frozen=True, eq=False)
class Tile:
    tileset: Tileset
    frames: tuple[Surface, ...]
    durations: tuple[int, ...]
    size: tuple[int, int]
    kind: str
    properties: dict[str, str]
    colliders: list[list[Vector2]]


def image_path(node: Element, folder: Path) -> Path:
    if "source" not in node.attrib:
        raise MapError("an image is embedded in it. Save that as a PNG file and use it in Tiled.")
    return folder / node.attrib["source"]


def read_image(node: Element, folder: Path) -> Surface:
    """The picture of an <image>, with its transparent colour made clear."""
    path = image_path(node, folder)
    if not path.is_file():
        raise _missing([path])
    try:
        loaded = pygame.image.load(path)
    except pygame.error as error:
        raise MapError(f"cannot read the image {path}: {error}. Save it as a PNG.") from error
    # `convert_alpha` would need a display.
    image = Surface(loaded.get_size(), pygame.SRCALPHA)
    image.blit(loaded, (0, 0))
    if transparent := node.get("trans"):
        with pygame.PixelArray(image) as pixels:
            pixels.replace(colour(transparent), (0, 0, 0, 0))
    return image


def _missing(paths: list[Path]) -> MapError:
    names = ", ".join(str(path) for path in paths)
    return MapError(f"missing image: {names}. Put it there, or point Tiled at where it is now.")


class Tileset:
    """Reads an image only when one of its tiles is first asked for."""

    def __init__(self, element: Element, folder: Path) -> None:
        self._element = element
        self._folder = folder
        self._nodes = {int(node.attrib["id"]): node for node in element.findall("tile")}
        self._images: dict[tuple[str, str | None], Surface] = {}
        self._tiles: dict[int, Tile] = {}
        self.name = element.get("name", "")
        shift = element.find("tileoffset")
        self.offset = Vector2([0 if shift is None else int(shift.get(axis, 0)) for axis in "xy"])
        self.alignment = ALIGNMENTS[element.get("objectalignment", "unspecified")]
        self.fills_grid = element.get("tilerendersize") == "grid"
        self.keeps_aspect = element.get("fillmode") == "preserve-aspect-fit"
        paths = dict.fromkeys(image_path(node, folder) for node in element.iter("image"))
        if missing := [path for path in paths if not path.is_file()]:
            raise _missing(missing)

    def tile(self, number: int) -> Tile:
        if number not in self._tiles:
            self._tiles[number] = self._read_tile(number)
        return self._tiles[number]

    def _read_tile(self, number: int) -> Tile:
        node = self._nodes.get(number, Element("tile"))
        picture = self._picture(number)
        frames = node.findall("animation/frame")
        return Tile(
            self,
            tuple(self._picture(int(frame.attrib["tileid"])) for frame in frames) or (picture,),
            tuple(max(int(frame.attrib["duration"]), 1) for frame in frames),
            picture.get_size(),
            kind_of(node),
            properties_of(node),
            [
                outline(TiledObject(TiledMap(allow_duplicate_names=True), plain_object(shape), {}))
                for shape in node.findall("objectgroup/object")
            ],
        )

    def _picture(self, number: int) -> Surface:
        node = self._nodes.get(number, Element("tile"))
        if (own := node.find("image")) is not None:
            image = self._image(own)
            whole = {"x": 0, "y": 0, "width": image.get_width(), "height": image.get_height()}
            rect = Rect([int(node.get(name, default)) for name, default in whole.items()])
        elif (sheet := self._element.find("image")) is not None:
            image = self._image(sheet)
            rect = self._place_on_sheet(number, image.get_width())
        else:
            raise self._no_tile(number)
        if not image.get_rect().contains(rect):
            raise self._no_tile(number)
        return image.subsurface(rect).copy()

    def _place_on_sheet(self, number: int, sheet_width: int) -> Rect:
        width, height, margin, spacing = (
            int(self._element.get(name, 0))
            for name in ("tilewidth", "tileheight", "margin", "spacing")
        )
        row, column = divmod(number, max((sheet_width - margin + spacing) // (width + spacing), 1))
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        return Rect(left, top, width, height)

    def _image(self, node: Element) -> Surface:
        key = node.attrib["source"], node.get("trans")
        if key not in self._images:
            self._images[key] = read_image(node, self._folder)
        return self._images[key]

    def _no_tile(self, number: int) -> MapError:
        return MapError(
            f'it uses tile {number} of the tileset "{self.name}", which has no such tile. '
            "In Tiled, replace the tiles that show as red crosses."
        )
