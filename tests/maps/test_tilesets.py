"""The shipped tilesets are what the code draws. `python -m maps.tilesets` renews them."""

import shutil

import pygame
import pytest

from maps import tilesets
from sprites.place import catalog
from sprites.place.piece import Piece

TILESETS = ("ground.tsx", "furniture.tsx")


@pytest.fixture
def folder(tmp_path):
    """A folder that holds the shipped ids and none of the images."""
    for name in TILESETS:
        shutil.copy(tilesets.PLANS / name, tmp_path)
    return tmp_path


def images(folder):
    loaded = {path: pygame.image.load(path) for path in folder.rglob("*.png")}
    return {
        path.relative_to(folder): (image.size, pygame.image.tobytes(image, "RGBA"))
        for path, image in loaded.items()
    }


def test_the_shipped_images_are_what_the_code_draws_pixel_for_pixel(folder):
    tilesets.write(folder)

    drawn, shipped = images(folder), images(tilesets.PLANS)
    assert drawn.keys() == shipped.keys()
    assert [name for name in drawn if drawn[name] != shipped[name]] == []


def test_the_shipped_tilesets_say_what_the_code_says(folder):
    tilesets.write(folder)

    for name in TILESETS:
        assert (folder / name).read_text() == (tilesets.PLANS / name).read_text()


def test_new_art_moves_no_tile_that_a_map_may_use(folder, monkeypatch):
    before = {name: tilesets.tile_ids(folder / name) for name in TILESETS}
    square = pygame.Surface((16, 16), pygame.SRCALPHA)
    pieces, ground = catalog.pieces(), catalog.ground()
    monkeypatch.setattr(catalog, "pieces", lambda: {"abacus": Piece(square)} | pieces)
    monkeypatch.setattr(catalog, "ground", lambda: {"asphalt": square} | ground)

    tilesets.write(folder)

    for name, added in zip(TILESETS, ("asphalt-0-0", "abacus"), strict=True):
        next_id = max(before[name].values()) + 1
        assert tilesets.tile_ids(folder / name) == before[name] | {added: next_id}
