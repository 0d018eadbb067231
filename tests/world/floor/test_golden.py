"""The pixel layer against stored pictures. Text is left out, as it varies with FreeType.

To renew them: `python -m tests.world.floor.test_golden`. Look at what has changed before you
commit it.
"""

from pathlib import Path

import pygame
import pytest

from presence.agent import Status
from tests.world.floor.scenes import NOW, Floor, agent, crowd, result, subagent

GOLDEN = Path(__file__).with_name("golden")


def day():
    everyone = crowd(44)
    everyone += [subagent(100 + number, everyone[1]) for number in range(3)]
    return Floor([*everyone, agent(45, Status.IDLE, since=NOW - 999), result(46)])


def night():
    floor = Floor(crowd(12), size=(1200, 720), hour=22, player=True)
    floor.view.go_to(agent(5).key)
    floor.draw()
    return floor


def overview():
    return Floor(crowd(200), size=(720, 540))


RENEW = "python -m tests.world.floor.test_golden"
SCENES = (day, night, overview)


def difference(expected, actual):
    """The picture in grey, with each pixel that differs in magenta; None if none does."""
    alike = actual.copy()
    alike.blit(expected)
    same = pygame.mask.from_threshold(actual, 0, (3, 3, 3, 255), alike)
    if same.count() == actual.width * actual.height:
        return None
    return same.to_surface(pygame.transform.grayscale(actual), setcolor=None, unsetcolor="magenta")


@pytest.mark.parametrize("scene", SCENES)
def test_the_pixel_layer_is_as_stored(scene, tmp_path):
    actual = scene().view.pixel_layer()
    stored = pygame.image.load(GOLDEN / f"{scene.__name__}.png")
    assert stored.size == actual.size

    if diff := difference(stored, actual):
        pygame.image.save(diff, tmp_path / "diff.png")
        pygame.image.save(actual, tmp_path / "actual.png")
        pytest.fail(f"See {tmp_path / 'diff.png'}. If it is meant: {RENEW}")


def test_one_wrong_pixel_is_found():
    picture = day().view.pixel_layer()
    wrong = picture.copy()
    wrong.set_at((300, 200), "green")

    assert difference(picture, wrong).get_at((300, 200)) == pygame.Color("magenta")


if __name__ == "__main__":
    GOLDEN.mkdir(exist_ok=True)
    for each in SCENES:
        pygame.image.save(each().view.pixel_layer(), GOLDEN / f"{each.__name__}.png")
