"""Each map is drawn by us and by Tiled's own `tmxrasterizer`, and the pixels are compared."""

import os
import shutil
import subprocess
from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image, ImageChops

from maps.export import export
from maps.loader import SHIPPED_OFFICE
from tests.maps.drafts import (
    DESK,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    FLOOR,
    GLASS,
    POST,
    SOFA,
    WALL,
    WATER,
    group,
    load_plan,
    noise,
    objects,
    picture_of,
    pixels,
    thing,
)

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs tmxrasterizer")

# Qt and SDL round translucent colours differently.
ROUNDING = 4
FLIPS = [x | y | d for x in (0, FLIP_X) for y in (0, FLIP_Y) for d in (0, FLIP_DIAGONAL)]


def pixels_unlike_tileds(path, margin=(0, 0)):
    """`margin` is how far Tiled widens its picture, left and up, for layers that are offset."""
    out = path.with_suffix(".png")
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", path, out],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    plan = load_plan(path)
    ours = Image.frombytes("RGBA", plan.size, pixels(picture_of(plan)))
    theirs = Image.open(out).convert("RGBA").crop((*margin, *plan.rect.move(margin).bottomright))
    assert theirs.getbbox(), "Tiled drew nothing"
    grey = Image.new("RGBA", plan.size, "grey")
    difference = ImageChops.difference(*(Image.alpha_composite(grey, it) for it in (ours, theirs)))
    red, green, blue, _ = difference.split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[ROUNDING + 1 :])


def sofa(x, y, gid=SOFA, width=32, height=24, **values):
    return thing(x, y, gid=gid, width=width, height=height, **values)


@pytest.mark.parametrize("name", sorted(it.name for it in SHIPPED_OFFICE.parent.glob("*.tmx")))
def test_the_shipped_maps(tmp_path, name):
    path = export(tmp_path).with_name(name)
    tree = ElementTree.parse(path)
    for layer in tree.iter("objectgroup"):  # Tiled outlines the points and rectangles too.
        layer[:] = [child for child in layer if child.tag != "object" or child.get("gid")]
    tree.write(path)
    assert pixels_unlike_tileds(path) == 0


@pytest.mark.parametrize("tile", [GLASS, POST])
def test_tiles_flipped_every_way(draft, tile):
    draft.tilesets('<tileoffset x="3" y="-5"/>')
    painted = {(1 + index % 4 * 4, 4 + index // 4 * 5): tile | f for index, f in enumerate(FLIPS)}
    assert pixels_unlike_tileds(draft.save(draft.tiles(painted))) == 0


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_oversize_tiles_in_each_render_order(draft, order):
    painted = {(x, y): SOFA for x in range(4) for y in range(4)}
    assert pixels_unlike_tileds(draft.save(draft.tiles(painted), renderorder=order)) == 0


@pytest.mark.parametrize("size", [(8, 8), (24, 12), (32, 32)])
def test_other_tile_sizes(draft, size):
    assert (
        pixels_unlike_tileds(draft.save(draft.room(), tilewidth=size[0], tileheight=size[1])) == 0
    )


@pytest.mark.parametrize(
    "alignment", ["topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright"]
)
def test_object_alignment(draft, alignment):
    draft.tilesets(objectalignment=alignment)
    path = draft.save(objects(sofa(60, 60), sofa(70, 50, POST, 16, 40), sofa(150, 99, rotation=90)))
    assert pixels_unlike_tileds(path) == 0


def test_objects_flipped_scaled_rotated_and_offset(draft):
    draft.tilesets('<tileoffset x="4" y="2"/>')
    path = draft.save(
        objects(
            sofa(10, 40, SOFA | FLIP_X),
            sofa(60, 40, SOFA | FLIP_Y, rotation=180),
            sofa(120, 80, SOFA | FLIP_X, rotation=-90),
            sofa(10, 200, width=64, height=72),
            sofa(200.3, 100.8),
            thing(200, 200, gid=DESK),
        )
    )
    assert pixels_unlike_tileds(path) == 0


def test_an_object_at_any_angle_differs_only_at_its_edge(draft):
    plain = pygame.Surface((32, 24))
    plain.fill("navy")
    plain.fill("gold", (0, 0, 16, 12))
    pygame.image.save(plain, draft.folder / "sofa.png")
    path = draft.save(objects(sofa(60, 130, width=128, height=96, rotation=33)))
    assert pixels_unlike_tileds(path) < 2 * (128 + 96)


@pytest.mark.parametrize("order", ["topdown", "index"])
def test_draw_order(draft, order):
    heap = sofa(30, 60), sofa(40, 50), sofa(35, 60, POST, 16, 40), sofa(20, 55, DESK, 40, 20)
    assert pixels_unlike_tileds(draft.save(objects(*heap, draworder=order))) == 0


def test_layers_of_every_kind_keep_their_order(draft):
    path = draft.save(
        draft.tiles({(2, 2): WATER, (2, 3): FLOOR, (5, 5): WATER}),
        objects(sofa(30, 60)),
        '<imagelayer offsetx="20" offsety="30"><image source="post.png"/></imagelayer>',
        draft.tiles({(2, 3): GLASS, (5, 5): GLASS}),
        objects(sofa(44, 50)),
    )
    assert pixels_unlike_tileds(path) == 0


def test_groups_hand_down_offset_opacity_tint_and_visibility(draft):
    inner = group(
        draft.tiles({(1, 1): WALL}, offsetx=2, opacity=0.8),
        objects(sofa(90, 60), sofa(150, 60, visible=0), tintcolor="#ff80ff"),
        offsety=7,
        opacity=0.5,
    )
    path = draft.save(
        draft.room(),
        group(inner, offsetx=5, offsety=3, tintcolor="#ffc080"),
        group(group(draft.tiles({(4, 4): WALL}), objects(sofa(200, 99))), visible=0),
    )
    assert pixels_unlike_tileds(path) == 0


def test_a_translucent_tint(draft):
    # On a tile with no clear pixel at all, Tiled 1.8 darkens where it should fade.
    path = draft.save(draft.room(), draft.tiles({(1, 1): GLASS}, tintcolor="#80ffc040"))
    assert pixels_unlike_tileds(path) == 0


def test_a_layer_moved_up_and_left(draft):
    path = draft.save(
        draft.room(), draft.tiles({(0, 0): SOFA, (3, 3): SOFA}, offsetx=-5, offsety=-9)
    )
    assert pixels_unlike_tileds(path, margin=(5, 9)) == 0


def test_a_repeating_image_layer(draft):
    layer = (
        '<imagelayer offsetx="7" offsety="9" repeatx="1"><image source="post.png"/></imagelayer>'
    )
    assert pixels_unlike_tileds(draft.save(layer)) == 0


def test_margin_spacing_and_transparent_colour(draft):
    sheet = noise((59, 41), "spaced")
    sheet.fill("#ff00ff", (5, 5, 40, 6))
    pygame.image.save(sheet, draft.folder / "spaced.png")
    tileset = (
        '<tileset firstgid="201" name="spaced" tilewidth="16" tileheight="16" margin="3" '
        'spacing="2"><image source="spaced.png" trans="ff00ff"/></tileset>'
    )
    path = draft.save(tileset, draft.room(), draft.tiles({(x, 2): 201 + x for x in range(6)}))
    assert pixels_unlike_tileds(path) == 0


@pytest.mark.parametrize("mode", ["P", "LA", "RGB", "1"])
def test_images_of_every_colour_mode(draft, mode):
    Image.open(draft.folder / "ground.png").convert(mode).save(draft.folder / "ground.png")
    assert pixels_unlike_tileds(draft.save(draft.tiles({(1, 1): GLASS, (2, 1): WALL}))) == 0


def test_an_infinite_map(draft):
    cells = ",".join(str(1 + index % 3) for index in range(256))
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="16" height="16">{cells}</chunk>'
        for x, y in [(-16, -16), (0, 0)]
    )
    layer = draft.layer(f'<data encoding="csv">{chunks}</data>')
    assert pixels_unlike_tileds(draft.save(layer, objects(sofa(-20, 10)), infinite=1)) == 0
