import base64
import gzip
import random
import re
import struct
import zlib

import pygame
import pytest
from pygame import Rect

from maps.errors import MapError
from maps.plan import FLAT
from tests.maps.drafts import (
    DESK,
    FLIP_X,
    FLOOR,
    GLASS,
    POST,
    SOFA,
    WALL,
    WATER,
    block,
    desk,
    group,
    load_plan,
    objects,
    picture_of,
    pixels,
    pod,
    point,
    properties,
    thing,
)


def is_solid(plan, x, y):
    return plan.solid.blocked(Rect(x, y, 1, 1))


def test_typed_objects_become_the_plans_places(draft):
    plan = load_plan(
        draft.office(
            desk(80, 100, pod=0, slot=2),
            point("banner", 100, 40, properties(pod=0)),
            point("player", 50, 60),
            point("sign", 70, 20, name="Café 日本"),
            point("lamp", 9, 9),
            block(16, 16, 64, 32, kind="zone", name="cafe"),
            block(100, 2, 10, 10, kind="clock"),
        )
    )
    assert (plan.size, plan.door, plan.player) == ((320, 240), (40, 210), (50, 60))
    assert [(it.id, it.rect, it.seat) for it in plan.desks] == [
        ("0-2", Rect(80, 80, 40, 20), (96, 86))
    ]
    assert plan.banners == {0: (100, 40)}
    assert [(it.text, it.at) for it in plan.signs] == [("Café 日本", (70, 20))]
    assert [(it.name, it.rect) for it in plan.zones] == [("cafe", Rect(16, 16, 64, 32))]
    assert {it.kind: it.at for it in plan.fixtures} == {"lamp": (9, 9), "clock": (105, 7)}


def test_class_is_read_as_type_on_objects_and_tiles(draft):
    tileset = draft.folder / "furniture.tsx"
    tileset.write_text(tileset.read_text().replace('type="desk"', 'class="desk"'))
    plan = load_plan(draft.save(objects(thing(5, 6, class_="Door"), desk(80, 100))))
    assert (plan.door, len(plan.desks)) == ((5, 6), 1)


def test_a_template_gives_what_its_instance_leaves_out(draft):
    (draft.folder / "templates").mkdir()
    (draft.folder / "templates" / "desk.tx").write_text(
        '<template><tileset firstgid="1" source="../furniture.tsx"/>'
        f'<object gid="{1 | FLIP_X}" width="40" height="20">{properties(pod=0, slot=3)}</object>'
        "</template>"
    )
    instances = objects(
        thing(16, 50, template="templates/desk.tx"),
        thing(99, 50, properties(slot=1), template="templates/desk.tx"),
    )
    plan = load_plan(draft.save(instances))
    assert [(it.slot, it.rect.bottomleft) for it in plan.desks] == [(1, (99, 50)), (3, (16, 50))]
    flipped = pygame.transform.flip(draft.images["desk"], True, False)
    assert pixels(plan.props[0].frames[0]) == pixels(flipped)


def test_a_group_moves_its_places_and_solids_too(draft):
    inside = objects(point("door", 10, 10), block(0, 0, 8, 8), offsetx=8)
    plan = load_plan(draft.save(group(inside, offsetx=32, offsety=16)))
    assert plan.door == (50, 26)
    assert is_solid(plan, 40, 16)
    assert not is_solid(plan, 0, 0)


def test_a_hidden_collision_layer_blocks_but_hidden_furniture_is_gone(draft):
    hidden = group(
        draft.tiles({(1, 1): WALL}), objects(block(64, 64, 8, 8), desk(160, 160)), visible=0
    )
    plan = load_plan(draft.save(hidden))
    assert is_solid(plan, 20, 20)
    assert is_solid(plan, 64, 64)
    assert not (plan.desks or is_solid(plan, 170, 155) or picture_of(plan).get_bounding_rect())


@pytest.mark.parametrize("form", ["xml", "base64", "gzip", "zlib"])
def test_every_layer_format_gives_the_same_picture(draft, form):
    numbers = [1 + index % 3 | FLIP_X * (index % 2) for index in range(300)]
    packed = struct.pack("<300L", *numbers)
    packed = {"gzip": gzip.compress, "zlib": zlib.compress}.get(form, bytes)(packed)
    compression = f'compression="{form}"' if form != "base64" else ""
    data = f'<data encoding="base64" {compression}>\n{base64.b64encode(packed).decode()}\n</data>'
    if form == "xml":
        data = "<data>{}</data>".format("".join(f'<tile gid="{it}"/>' for it in numbers))
    painted = {(index % 20, index // 20): number for index, number in enumerate(numbers)}
    expected = load_plan(draft.save(draft.tiles(painted)))
    assert pixels(load_plan(draft.save(draft.layer(data))).ground) == pixels(expected.ground)


def test_a_tile_may_be_part_of_an_image_and_fill_the_grid(draft):
    tileset = (
        '<tileset firstgid="201" tilewidth="8" tileheight="8" tilerendersize="grid">'
        '<tile id="0" x="4" y="6" width="8" height="8"><image source="sofa.png"/></tile></tileset>'
    )
    ground = load_plan(draft.save(tileset, draft.tiles({(0, 0): 201}))).ground
    expected = pygame.transform.scale(draft.images["sofa"].subsurface(4, 6, 8, 8), (16, 16))
    assert pixels(ground.subsurface(0, 0, 16, 16)) == pixels(expected)


def test_the_background_colour_shows_where_nothing_is_painted(draft):
    assert load_plan(draft.save(backgroundcolor="#102030")).ground.get_at((5, 5)) == (16, 32, 48)


def test_properties_of_the_users_own_are_no_trouble(draft):
    own = (
        '<properties><property name="width" value="wide"/><property name="notes">a\nb</property>'
        '<property name="stats" type="class" propertytype="Stats"/></properties>'
    )
    assert load_plan(draft.save(own, objects(own, point("door", 1, 2, own)))).door == (1, 2)


def test_furniture_stands_by_its_bottom_edge_unless_it_is_flat(draft):
    plan = load_plan(
        draft.save(
            objects(thing(0, 200, gid=SOFA), properties(flat=True)),
            objects(thing(0, 90, gid=POST), thing(200, 30, properties(flat=True), gid=POST)),
            objects(thing(100, 50, gid=SOFA)),
        )
    )
    assert [prop.depth for prop in plan.props] == [50, 90]
    assert plan.ground.get_at((5, 190)).a == plan.ground.get_at((205, 20)).a == 255


def test_a_thing_put_on_a_table_stays_on_it(draft):
    plan = load_plan(draft.save(objects(thing(0, 90, gid=SOFA)), objects(thing(4, 75, gid=POST))))
    assert [(prop.rect.bottom, prop.depth) for prop in plan.props] == [(90, 90), (75, 90)]


def test_an_animated_tile_plays_under_everyone(draft):
    (water,) = load_plan(draft.save(draft.tiles({(1, 1): WATER, (2, 2): FLOOR}))).props
    assert water.depth == FLAT
    assert [water.frame_at(time) for time in (0, 99, 100, 399, 400)] == [0, 0, 1, 1, 0]
    assert pixels(water.frames[1]) == pixels(draft.sheet.subsurface(64, 0, 16, 16))


def test_collision_shapes_flip_and_scale_with_their_object(draft):
    plan = load_plan(draft.save(objects(thing(32, 80, gid=POST | FLIP_X, width=32, height=80))))
    assert [is_solid(plan, x, 70) for x in (36, 44, 52, 60, 68)] == [0, 0, 1, 1, 0]
    assert not is_solid(plan, 52, 60)


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        (block(80, 80, 0, 0, '<polygon points="0,0 80,0 0,80"/>'), (100, 100), (150, 150)),
        (block(80, 80, 0, 0, '<polyline points="0,0 80,0 0,80"/>'), (116, 124), (100, 100)),
        (block(80, 80, 0, 0, '<polyline points="0,0 80,0"/>'), (120, 80), (120, 90)),
        (block(80, 80, 80, 80, "<ellipse/>"), (120, 120), (82, 82)),
        (block(80, 80, 80, 16, rotation=90), (70, 150), (150, 85)),
    ],
)
def test_a_solid_blocks_its_own_shape(draft, shape, inside, outside):
    plan = load_plan(draft.save(objects(shape)))
    assert is_solid(plan, *inside)
    assert not is_solid(plan, *outside)


def test_an_open_side_loses_its_wall_and_that_walls_collision(draft):
    closes = properties(closes="right")
    path = draft.save(
        draft.tiles({(19, 5): WALL}, closes), objects(thing(280, 200, closes, gid=SOFA))
    )
    closed, opened = load_plan(path, ["left"]), load_plan(path, ["right"])
    assert is_solid(closed, 310, 85) and is_solid(closed, 290, 190) and closed.props
    assert not (is_solid(opened, 310, 85) or is_solid(opened, 290, 190))
    assert not picture_of(opened).get_bounding_rect()


def test_someone_on_a_sofa_is_drawn_over_it(draft):
    spots = (point("spot", x, 90, properties(pose="sit")) for x in (110, 200))
    plan = load_plan(draft.office(thing(100, 100, gid=SOFA), *spots))
    assert [spot.depth for spot in plan.spots] == [101, 90]


def test_a_windows_cover_is_its_frame_without_the_wall_behind(draft):
    glass = draft.tiles({(2, 0): GLASS})
    path = draft.save(draft.room(), glass, objects(block(32, 0, 16, 16, kind="window")))
    (window,) = load_plan(path).fixtures
    assert pixels(window.cover) == pixels(draft.sheet.subsurface(32, 0, 16, 16))


def test_unnumbered_desks_group_by_nearness_whatever_their_order_in_the_file(draft):
    desks = [*pod(24, 60), *pod(124, 60), *pod(24, 160)]
    seatings = set()
    for seed in range(5):
        random.Random(seed).shuffle(desks)
        seatings.add(tuple(it.rect.bottomleft for it in load_plan(draft.office(*desks)).desks))
    assert seatings == {
        tuple(
            (x + across, y + down)
            for x, y in [(24, 60), (124, 60), (24, 160)]
            for down in (0, 40)
            for across in (0, 40)
        )
    }


def test_pod_numbers_may_start_anywhere_and_skip(draft):
    plan = load_plan(
        draft.office(
            desk(24, 60, pod=7),
            desk(64, 60, pod=7, slot=0),
            desk(24, 160, pod=1, slot=0),
            point("banner", 5, 5, properties(pod=7)),
        )
    )
    assert [(it.id, it.rect.x) for it in plan.desks] == [("0-0", 24), ("1-0", 64), ("1-1", 24)]
    assert plan.banners[1] == (5, 5)


def test_a_text_object_of_type_sign_is_a_sign(draft):
    plan = load_plan(draft.office(block(0, 0, 40, 20, "<text>Library</text>", kind="sign")))
    assert [(it.text, it.at) for it in plan.signs] == [("Library", (20, 10))]


@pytest.mark.parametrize(
    ("layer", "values", "fix"),
    [
        ("", {"orientation": "isometric"}, "Orientation to Orthogonal"),
        ("", {"width": 100_000, "height": 100_000}, "1 to 4096.*Resize Map"),
        ("<layer/>", {"width": 999, "height": 999, "tilewidth": 1, "tileheight": 1}, "500,000"),
        (objects(point("lamp", 0, 0) * 10_001), {}, "limit is 10,000"),
        ('<layer><data encoding="base64" compression="zstd">AA==</data></layer>', {}, "to CSV"),
        ('<layer name="floor"><data encoding="csv">1,1</data></layer>', {}, '"floor" has 2 tiles'),
        ('<layer name="glow" mode="add"/>', {}, "Blend Mode to Normal"),
        (objects(thing(0, 0, "<text>Hello</text>")), {}, "text object.*to sign"),
        (objects(thing(0, 0, gid=77)), {}, 'tile 76 of the tileset "ground"'),
        (objects(thing(0, 0, gid=DESK, width=99_999)), {}, "Resize it"),
        (objects(thing(0, 0, template="lost.tx")), {}, "cannot read the template .*lost.tx"),
        ('<tileset firstgid="201" source="lost.tsx"/>', {}, "cannot read the tileset .*lost.tsx"),
        ('<imagelayer><image source="lost.png"/></imagelayer>', {}, "missing image: .*lost.png"),
        ('<imagelayer><image source="ground.tsx"/></imagelayer>', {}, "cannot read the image"),
    ],
    ids=lambda value: value if isinstance(value, str) and "<" not in value else "",
)
def test_what_cannot_be_drawn_is_refused_with_the_fix(draft, layer, values, fix):
    with pytest.raises(MapError, match=f"map.tmx: .*{fix}"):
        load_plan(draft.save(layer, **values))


@pytest.mark.parametrize(
    ("content", "fix"),
    [(b'{"layers": []}', "Save As"), (b"", "not valid XML"), (b"<tileset/>", "a Tiled map is")],
)
def test_a_file_that_is_no_tmx_map_is_refused(tmp_path, content, fix):
    (tmp_path / "map.tmx").write_bytes(content)
    with pytest.raises(MapError, match=fix):
        load_plan(tmp_path / "map.tmx")


def test_a_damaged_map_loads_or_is_refused_but_never_crashes(draft):
    things = *pod(24, 60), block(9, 9, 20, 20, kind="window"), block(300, 99, 16, 32, kind="link")
    path = draft.office(*things, desk(150, 60, pod=1, slot=1), point("spot", 99, 99))
    text, outcomes = path.read_text(), set()
    values = list(re.finditer(r'(?<==")[^"]*', text))
    for seed in range(400):
        dice = random.Random(seed)
        value = dice.choice(values)
        junk = dice.choice(["", "-1", "0", "1.5", "x", "nan", "inf", "1e12", "99999999999", "²"])
        path.write_text(text[: value.start()] + junk + text[value.end() :], encoding="utf-8")
        try:
            load_plan(path)
            outcomes.add("loaded")
        except MapError:
            outcomes.add("refused")
    assert outcomes == {"loaded", "refused"}
