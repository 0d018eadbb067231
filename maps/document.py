"""Read a .tmx file and rewrite it in the plain form that pytmx reads correctly.

Groups are flattened, templates applied and chunks joined. What cannot be drawn is refused.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from pygame import Color, Rect
from pytmx.pytmx import unpack_gids

from maps.errors import MapError

MAX_SIDE_PIXELS = 4096
MAX_TILES = 500_000
MAX_OBJECTS = 10_000
MAX_FILE_BYTES = 16 * 1024 * 1024

OUR_PROPERTIES = ("closes", "flat", "pod", "pose", "slot", "solid")
LAYER_TAGS = ("layer", "objectgroup", "imagelayer")
WHITE = (255, 255, 255, 255)

Tint = tuple[int, int, int, int]


@dataclass(frozen=True)
class Layer:
    """A layer's element, with everything that it inherits from its groups."""

    element: Element
    offset: tuple[float, float] = (0, 0)
    tint: Tint = WHITE  # Opacity is part of its alpha.
    visible: bool = True
    parallax: bool = False
    properties: dict[str, str] = field(default_factory=dict)

    def child(self, element: Element) -> Layer:
        if element.get("mode", "normal") != "normal":
            raise MapError(
                f'layer "{element.get("name")}" has a blend mode. '
                "In Tiled, set its Blend Mode to Normal."
            )
        x, y = (float(element.get(name, 0)) for name in ("offsetx", "offsety"))
        return Layer(
            element,
            (self.offset[0] + x, self.offset[1] + y),
            faded(_multiply(self.tint, element), float(element.get("opacity", 1))),
            self.visible and element.get("visible") != "0",
            self.parallax or any(float(element.get(f"parallax{axis}", 1)) != 1 for axis in "xy"),
            self.properties | properties_of(element),
        )


@dataclass(frozen=True)
class Document:
    root: Element  # For pytmx: tile and object layers only, each with its index in `layers` as id.
    layers: list[Layer]  # Bottom first.
    # Most cells are empty, so pytmx gets each tile layer as one row of its painted ones. These are
    # their columns and rows, by the layer's index.
    painted: dict[int, list[tuple[int, int]]]
    tilesets: dict[int, Element | Path]  # By first tile number: embedded, or in a file.
    tile_size: tuple[int, int]
    size: tuple[int, int]


def read_xml(path: Path, tag: str) -> Element:
    """The root of one of Tiled's files: a "map", "tileset" or "template"."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MapError(f"cannot read the {tag} {path}: {error.strerror}.") from error
    if len(content) > MAX_FILE_BYTES:
        raise MapError(f"{path.name} is over {MAX_FILE_BYTES >> 20} MB. Make the {tag} smaller.")
    if content.lstrip().startswith(b"{"):
        raise MapError(
            f"{path.name} is JSON. In Tiled, use File > Save As and choose the XML {tag} format."
        )
    try:
        root = fromstring(content)
    except (ParseError, LookupError, ValueError) as error:
        raise MapError(f"{path.name} is not valid XML ({error}). Save it from Tiled.") from error
    if root.tag != tag:
        raise MapError(f"{path.name} holds a <{root.tag}>, where a Tiled {tag} is needed.")
    return root


def read_document(path: Path) -> Document:
    source = read_xml(path, "map")
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        raise MapError(
            f"the map is {orientation}. In Tiled, set Map > Map Properties > Orientation "
            "to Orthogonal."
        )
    tile_width, tile_height = int(source.attrib["tilewidth"]), int(source.attrib["tileheight"])
    area = _area(source)
    size = area.w * tile_width, area.h * tile_height
    _refuse_if_huge(source, area, size)
    tilesets: dict[int, Element | Path] = {
        int(node.attrib["firstgid"]): _beside(path, node) if "source" in node.attrib else node
        for node in source.findall("tileset")
    }
    layers = list(_flatten(Layer(source, (-area.x * tile_width, -area.y * tile_height))))
    root = Element("map", source.attrib)
    templates = _Templates(path, tilesets)
    painted = {}
    for index, layer in enumerate(layers):
        if layer.element.tag == "layer":
            tiles = _painted_tiles(layer.element, area)
            cells = painted[index] = _in_render_order(tiles, source.get("renderorder", ""))
            plain = SubElement(root, "layer", id=str(index), width=str(len(cells) + 1), height="1")
            numbers = [*(tiles[cell] for cell in cells), 0]
            SubElement(plain, "data", encoding="csv").text = ",".join(map(str, numbers))
        elif layer.element.tag == "objectgroup":
            group = SubElement(root, "objectgroup", id=str(index))
            for instance in layer.element.findall("object"):
                group.append(plain_object(templates.apply(instance)))
    return Document(root, layers, painted, tilesets, (tile_width, tile_height), size)


def colour(text: str) -> Color:
    """Tiled writes RRGGBB or AARRGGBB, with or without a #."""
    digits = text.lstrip("#")
    return Color(f"#{digits[-6:]}{digits[:-6]}")


def faded(tint: Tint, opacity: float) -> Tint:
    return *tint[:3], round(tint[3] * min(max(opacity, 0), 1))


def kind_of(element: Element) -> str:
    """An object's or tile's type, which Tiled 1.9 alone saves as `class`."""
    return (element.get("type") or element.get("class") or "").strip().lower()


def properties_of(element: Element) -> dict[str, str]:
    """The custom properties that mean something here, as text whatever their type in Tiled."""
    return {
        name: node.get("value", node.text or "").strip().lower()
        for node in element.findall("properties/property")
        if (name := node.get("name", "").strip().lower()) in OUR_PROPERTIES
    }


def plain_object(source: Element) -> Element:
    """For pytmx, which misses `class`, shapes without points, and chokes on some properties."""
    plain = Element("object", source.attrib, type=kind_of(source), shape="rectangle", text="")
    for child in source:
        if child.tag in ("polygon", "polyline"):
            plain.append(child)
        if child.tag in ("polygon", "polyline", "ellipse", "text"):
            plain.attrib.update(shape=child.tag, text=(child.text or "").strip())
    properties = SubElement(plain, "properties")
    for name, value in properties_of(source).items():
        SubElement(properties, "property", name=name, value=value).text = value
    return plain


def _multiply(tint: Tint, layer: Element) -> Tint:
    other = colour(layer.get("tintcolor", "ffffff"))
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, other, strict=True))
    return red, green, blue, alpha


def _beside(path: Path, node: Element, attribute: str = "source") -> Path:
    return (path.parent / node.attrib[attribute]).resolve()


def _flatten(group: Layer) -> Iterator[Layer]:
    for element in group.element:
        if element.tag == "group":
            yield from _flatten(group.child(element))
        elif element.tag in LAYER_TAGS:
            yield group.child(element)


def _chunk_area(chunk: Element) -> Rect:
    return Rect([int(chunk.attrib[name]) for name in ("x", "y", "width", "height")])


def _area(source: Element) -> Rect:
    """In tiles. An infinite map is as large as its painted chunks."""
    if chunks := [_chunk_area(chunk) for chunk in source.iter("chunk")]:
        return chunks[0].unionall(chunks)
    return Rect(0, 0, int(source.attrib["width"]), int(source.attrib["height"]))


def _refuse_if_huge(source: Element, area: Rect, size: tuple[int, int]) -> None:
    if min(*size, *area.size) < 1 or max(size) > MAX_SIDE_PIXELS:
        raise MapError(
            f"the map is {size[0]}x{size[1]} pixels, and a side must be 1 to {MAX_SIDE_PIXELS}. "
            "In Tiled, use Map > Resize Map."
        )
    if (tiles := area.w * area.h * len(source.findall(".//layer"))) > MAX_TILES:
        raise MapError(
            f"its tile layers have {tiles:,} cells, and the limit is {MAX_TILES:,}. "
            "In Tiled, merge layers or use Map > Resize Map."
        )
    if (objects := len(source.findall(".//object"))) > MAX_OBJECTS:
        raise MapError(f"it has {objects:,} objects, and the limit is {MAX_OBJECTS:,}.")


def _painted_tiles(layer: Element, area: Rect) -> dict[tuple[int, int], int]:
    """Tile numbers by column and row."""
    tiles = {}
    for data in layer.findall("data"):
        parts = [(_chunk_area(chunk), chunk) for chunk in data.findall("chunk")]
        if not parts and (len(data) or (data.text or "").strip()):
            parts = [(area, data)]
        for rect, part in parts:
            numbers = _tile_numbers(part, data.get("encoding"), data.get("compression"))
            left, top, width, height = rect
            if len(numbers) != width * height:
                raise MapError(
                    f'layer "{layer.get("name")}" has {len(numbers)} tiles where '
                    f"{width * height} are needed. Save the map again from Tiled."
                )
            for index in compress(range(len(numbers)), numbers):
                tiles[left + index % width, top + index // width] = numbers[index]
    return tiles


def _in_render_order(cells: Iterable[tuple[int, int]], order: str) -> list[tuple[int, int]]:
    across, down = -1 if order.startswith("left") else 1, -1 if order.endswith("up") else 1
    return sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))


def _tile_numbers(part: Element, encoding: str | None, compression: str | None) -> list[int]:
    if compression == "zstd":
        raise MapError(
            "its layers are compressed with Zstandard. In Tiled, set Map > Map Properties > "
            "Tile Layer Format to CSV."
        )
    if not encoding:
        return [int(tile.get("gid", 0)) for tile in part.findall("tile")]
    numbers: list[int] = unpack_gids((part.text or "").strip(), encoding, compression)
    return numbers


class _Templates:
    """Fills in what objects leave to their template files."""

    def __init__(self, path: Path, tilesets: dict[int, Element | Path]) -> None:
        self._path = path
        self._tilesets = tilesets
        self._objects: dict[str, Element] = {}

    def apply(self, instance: Element) -> Element:
        if not (name := instance.get("template")):
            return instance
        if name not in self._objects:
            self._objects[name] = self._read(_beside(self._path, instance, "template"))
        template = self._objects[name]
        merged = Element("object", template.attrib | instance.attrib)
        merged.set("type", kind_of(instance) or kind_of(template))
        has_shape = any(child.tag != "properties" for child in instance)
        merged.extend(child for child in template if child.tag == "properties" or not has_shape)
        merged.extend(instance)
        return merged

    def _read(self, path: Path) -> Element:
        root = read_xml(path, "template")
        template, tileset = root.findall("object")[0], root.find("tileset")
        if tileset is not None and "gid" in template.attrib:
            shift = self._first_number(_beside(path, tileset)) - int(tileset.attrib["firstgid"])
            template.set("gid", str(int(template.attrib["gid"]) + shift))
        return template

    def _first_number(self, tileset: Path) -> int:
        for first, known in self._tilesets.items():
            if known == tileset:
                return first
        # Numbers far past the map's own, for a tileset that only the template names.
        first = max(self._tilesets, default=0) + (1 << 20)
        self._tilesets[first] = tileset
        return first
