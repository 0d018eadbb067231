"""Writes the shipped Tiled tilesets from the art in `sprites.place`: `python -m maps.tilesets`.

Maps refer to tiles by id, so each tile carries a `name` property, and a name that is already in
a tileset keeps its id. New art takes the next free one.
"""

import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

import pygame

from sprites.place import catalog, walls
from sprites.place.piece import Piece

PLANS = Path(__file__).parent / "plans"
_TILE = 16
_COLUMNS = 16


def write(folder: Path = PLANS) -> None:
    """Write ground.tsx, furniture.tsx and their images, keeping the ids already in `folder`."""
    _write_ground(folder / "ground.tsx")
    _write_furniture(folder / "furniture.tsx")


def tile_ids(tileset: Path) -> dict[str, int]:
    """Each tile's id by its name; nothing if the tileset is not written yet."""
    if not tileset.exists():
        return {}
    return {
        name.attrib["value"]: int(tile.attrib["id"])
        for tile in ET.parse(tileset).iterfind("tile")
        for name in tile.iterfind("properties/property[@name='name']")
    }


def _numbered(names: Iterable[str], tileset: Path) -> dict[str, int]:
    ids = tile_ids(tileset)
    wanted = list(names)
    for name in wanted:
        ids.setdefault(name, max(ids.values(), default=-1) + 1)
    return {name: ids[name] for name in sorted(wanted, key=ids.__getitem__)}


def _cut(sheets: dict[str, pygame.Surface]) -> dict[str, pygame.Surface]:
    return {
        f"{name}-{x // _TILE}-{y // _TILE}": sheet.subsurface(x, y, _TILE, _TILE)
        for name, sheet in sheets.items()
        for y in range(0, sheet.height, _TILE)
        for x in range(0, sheet.width, _TILE)
    }


def _write_ground(path: Path) -> None:
    solid = _cut(walls.sheets())
    tiles = _cut(catalog.ground()) | solid
    ids = _numbered(tiles, path)
    rows = max(ids.values()) // _COLUMNS + 1
    atlas = pygame.Surface((_COLUMNS * _TILE, rows * _TILE), pygame.SRCALPHA)
    root = _tileset(path.stem, (_TILE, _TILE), rows * _COLUMNS, _COLUMNS)
    _child(root, "image", source=f"{path.stem}.png", width=atlas.width, height=atlas.height)
    for name, number in ids.items():
        row, column = divmod(number, _COLUMNS)
        atlas.blit(tiles[name], (column * _TILE, row * _TILE))
        _tile(root, number, name, solid=name in solid)
    pygame.image.save(atlas, path.with_suffix(".png"))
    _save(root, path)


def _frames(name: str, piece: Piece) -> dict[str, pygame.Surface]:
    return {f"{name}-{n}" if n else name: frame for n, frame in enumerate(piece.frames)}


def _write_furniture(path: Path) -> None:
    pieces = catalog.pieces()
    pictures = {
        label: frame for name in pieces for label, frame in _frames(name, pieces[name]).items()
    }
    ids = _numbered(pictures, path)
    widths, heights = zip(*(picture.size for picture in pictures.values()), strict=True)
    root = _tileset(path.stem, (max(widths), max(heights)), len(ids), columns=0)
    _child(root, "grid", orientation="orthogonal", width=1, height=1)
    path.with_suffix("").mkdir(exist_ok=True)
    for name, number in ids.items():
        picture, source = pictures[name], f"{path.stem}/{name}.png"
        pygame.image.save(picture, path.parent / source)
        tile = _tile(root, number, name, flat=name in pieces and pieces[name].flat)
        _child(tile, "image", source=source, width=picture.width, height=picture.height)
        if name in pieces:
            _describe(tile, pieces[name], [ids[label] for label in _frames(name, pieces[name])])
    _save(root, path)


def _describe(tile: ET.Element, piece: Piece, frame_ids: list[int]) -> None:
    if piece.kind:
        tile.set("type", piece.kind)
    if block := piece.collision:
        shapes = _child(tile, "objectgroup", draworder="index")
        _child(shapes, "object", id=1, x=block.x, y=block.y, width=block.w, height=block.h)
    if piece.later_frames:
        animation = _child(tile, "animation")
        for number in frame_ids:
            _child(animation, "frame", tileid=number, duration=piece.frame_ms)


def _tileset(name: str, size: tuple[int, int], count: int, columns: int) -> ET.Element:
    root = ET.Element("tileset", version="1.8", name=name)
    numbers = {"tilewidth": size[0], "tileheight": size[1], "tilecount": count, "columns": columns}
    root.attrib.update({key: str(value) for key, value in numbers.items()})
    return root


def _tile(root: ET.Element, number: int, name: str, **flags: bool) -> ET.Element:
    tile = _child(root, "tile", id=number)
    properties = _child(tile, "properties")
    _child(properties, "property", name="name", value=name)
    for flag, is_set in flags.items():
        if is_set:
            _child(properties, "property", name=flag, type="bool", value="true")
    return tile


def _child(parent: ET.Element, tag: str, **attributes: str | int) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _save(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    write()
