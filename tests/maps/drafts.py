"""Small Tiled maps, written as Tiled writes them."""

import random
from pathlib import Path

import pygame

from maps.loader import Blueprint

FLOOR, WALL, GLASS, WATER, WAVE = 1, 2, 3, 4, 5
DESK, SOFA, POST = 101, 102, 103
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29

GROUND = """<tileset name="ground" tilewidth="16" tileheight="16" {attributes}>{children}
 <image source="ground.png" width="128" height="16"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="4" duration="300"/>
 </animation></tile>
</tileset>"""
FURNITURE = """<tileset name="furniture" tilewidth="40" tileheight="40" {attributes}>{children}
 <tile id="0" type="desk"><image source="desk.png" width="40" height="20"/>
  <objectgroup><object id="1" x="0" y="8" width="40" height="12"/></objectgroup></tile>
 <tile id="1"><image source="sofa.png" width="32" height="24"/>
  <objectgroup><object id="1" x="0" y="0" width="32" height="24"/></objectgroup></tile>
 <tile id="2"><image source="post.png" width="16" height="40"/>
  <objectgroup><object id="1" x="0" y="32" width="8" height="8"/></objectgroup></tile>
</tileset>"""


def noise(size, seed):
    """No two pixels alike, so that any shift or flip shows."""
    dice = random.Random(seed)
    image = pygame.Surface(size, pygame.SRCALPHA)
    for x in range(size[0]):
        for y in range(size[1]):
            image.set_at((x, y), [dice.randrange(250) for _ in "rgb"])
    return image


def attributes(values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items())


def properties(**values):
    types = {bool: "bool", int: "int", str: "string"}
    return "<properties>{}</properties>".format(
        "".join(
            f'<property name="{name}" type="{types[type(value)]}" value="{str(value).lower()}"/>'
            for name, value in values.items()
        )
    )


def thing(x, y, *children, **values):
    return f'<object x="{x}" y="{y}" {attributes(values)}>{"".join(children)}</object>'


def point(kind, x, y, *children, **values):
    return thing(x, y, *children, "<point/>", type=kind, **values)


def block(x, y, width, height, *children, kind="solid", **values):
    return thing(x, y, *children, type=kind, width=width, height=height, **values)


def desk(x, y, name="", **seat):
    return thing(x, y, properties(**seat), gid=DESK, width=40, height=20, name=name)


def pod(x, y):
    return [desk(x + across, y + down) for down in (0, 40) for across in (0, 40)]


def objects(*children, **values):
    return f"<objectgroup {attributes(values)}>{''.join(children)}</objectgroup>"


def group(*children, **values):
    return f"<group {attributes(values)}>{''.join(children)}</group>"


def picture_of(plan):
    picture = plan.ground.copy()
    picture.fblits([(prop.frames[0], prop.rect) for prop in plan.props])
    return picture


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


class Draft:
    """A folder with two tilesets, to save maps in."""

    def __init__(self, folder, columns=20, rows=15):
        self.folder, self.columns, self.rows = folder, columns, rows
        folder.mkdir(exist_ok=True)
        self.sheet = noise((128, 16), "ground")
        self.sheet.fill((0, 0, 0, 0), (36, 4, 8, 8))
        self.images = {
            "ground": self.sheet,
            "desk": noise((40, 20), "desk"),
            "sofa": noise((32, 24), "sofa"),
            "post": noise((16, 40), "post"),
        }
        for name, image in self.images.items():
            pygame.image.save(image, folder / f"{name}.png")
        self.tilesets()

    def tilesets(self, children="", **values):
        for name, text in {"ground": GROUND, "furniture": FURNITURE}.items():
            filled = text.format(attributes=attributes(values), children=children)
            (self.folder / f"{name}.tsx").write_text(filled)

    def layer(self, data, *children, **values):
        size = attributes({"width": self.columns, "height": self.rows, **values})
        return f"<layer {size}>{''.join(children)}{data}</layer>"

    def tiles(self, painted, *children, **values):
        cells = [painted.get((x, y), 0) for y in range(self.rows) for x in range(self.columns)]
        data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
        return self.layer(data, *children, **values)

    def room(self, gaps=()):
        """A floor with a wall all round."""
        last = self.columns - 1, self.rows - 1
        return self.tiles(
            {
                (x, y): WALL if (x in (0, last[0]) or y in (0, last[1])) else FLOOR
                for x in range(self.columns)
                for y in range(self.rows)
            }
            | dict.fromkeys(gaps, FLOOR)
        )

    def save(self, *layers, name="map.tmx", **values):
        size = {"width": self.columns, "height": self.rows, "tilewidth": 16, "tileheight": 16}
        first, *rest = "".join(layers).split("<object ")
        body = first + "".join(f'<object id="{id}" {text}' for id, text in enumerate(rest, 1))
        path = self.folder / name
        path.write_text(
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f"<map {attributes({'version': '1.8', 'orientation': 'orthogonal'} | size | values)}>\n"
            '<tileset firstgid="1" source="ground.tsx"/>\n'
            f'<tileset firstgid="101" source="furniture.tsx"/>\n{body}</map>',
            encoding="utf-8",
        )
        return path

    def office(self, *things, name="map.tmx"):
        """A walled room with a door."""
        return self.save(self.room(), objects(point("door", 40, 210), *things), name=name)


def load_plan(path, open_sides=()):
    return Blueprint(Path(path)).plan(open_sides)
