"""Light by time of day. `hour` is local time from 0 to 24, and wraps round.

Every surface here is for an ordinary alpha blit.
"""

from itertools import pairwise
from typing import NamedTuple

import pygame

from sprites.place.canvas import Canvas, mix, scatter
from sprites.place.palette import PAPER, ROSE, SLATE, STRAW


class Sky(NamedTuple):
    top: pygame.Color
    horizon: pygame.Color
    skyline: pygame.Color


_NIGHT = ("#171C42", "#35407C", "#141830", "#F6E5D8")
_DAY = ("#7FC0EE", "#DCF3FA", "#8FB0D0", "#FFFFFF")
# The sky's top, its horizon, the skyline and the tint indoors.
_HOURS = (
    (0.0, _NIGHT),
    (5.0, _NIGHT),
    (6.5, ("#8C9CD8", "#F9D4D0", "#7878AC", "#F6E8EA")),
    (8.5, _DAY),
    (16.5, _DAY),
    (18.25, ("#8FA4DE", "#FBE0B8", "#8C88B4", "#FFF1E0")),
    (19.5, ("#564E9C", "#EEA8B4", "#433C70", "#FAE6DE")),
    (21.0, _NIGHT),
    (24.0, _NIGHT),
)
_SUNRISE, _SUNSET = 6.0, 19.5
_GLOW_SIZE = (46, 40)


def _colours(hour: float) -> list[pygame.Color]:
    hour %= 24
    (start, before), (end, after) = next(pair for pair in pairwise(_HOURS) if hour <= pair[1][0])
    share = (hour - start) / (end - start)
    return [mix(one, other, share) for one, other in zip(before, after, strict=True)]


def daylight(hour: float) -> float:
    """From 0 at night to 1 in full day."""
    hour %= 24
    return pygame.math.clamp(min(hour - _SUNRISE, _SUNSET - hour) / 1.5, 0, 1)


def sky(hour: float) -> Sky:
    return Sky(*_colours(hour)[:3])


def tint(hour: float) -> pygame.Color:
    """What to multiply the static art by: white by day, warm and only a little dimmer at night."""
    return _colours(hour)[3]


def window_view(size: tuple[int, int], hour: float, left: int = 0) -> pygame.Surface:
    """The opaque view out of a window. `left`, its x on the map, picks its stretch of the city."""
    width, height = size
    colours, day = sky(hour), daylight(hour)
    art = Canvas(width, height)
    for y in range(height):
        art.rect(mix(colours.top, colours.horizon, min(y // 3 * 4 / height, 1)), 0, y, width)
    if day:
        cloud = mix(colours.horizon, PAPER.light, day)
        x, y = scatter(left, 1, max(width - 12, 1)), 3 + scatter(left, 2, 4)
        art.rounded(cloud, x, y, 13, 3)
        art.rounded(cloud, x + 3, y - 2, 6, 4)
    elif colours.top.b < 110:
        for x in range(1, width, 5):
            art.rect(STRAW.light, x, scatter(left + x, 3, height))
    _skyline(art, colours, left, lit=day < 0.4)
    return art


def _skyline(art: Canvas, colours: Sky, left: int, lit: bool) -> None:
    far = mix(colours.skyline, colours.horizon, 0.5)
    pane = STRAW.base if lit else mix(colours.skyline, colours.horizon, 0.6)
    for x in range(-3, art.width, 6):
        tall = art.height // 4 + scatter(left + x, 4, art.height // 3 + 1)
        art.rect(far, x, art.height - tall, 5, tall)
    for x in range(0, art.width, 8):
        top = art.height - 3 - scatter(left + x, 5, art.height // 3 + 1)
        art.rect(colours.skyline, x, top, 7, art.height)
        for y in range(top + 2, art.height, 2):
            for column in (1, 3, 5):
                if scatter(left + x + column, y, 3) == 0:
                    art.rect(pane, x + column, y)


def sunlight(size: tuple[int, int], hour: float) -> pygame.Surface:
    """The patch under a window, which leans with the sun and is clear at night."""
    width, height = size
    art = Canvas(width, height)
    lean = pygame.math.clamp((13 - hour % 24) / 6, -1, 1)
    reach = min(width // 5, height // 2)
    pane = (width - reach) // 2
    for y in range(height):
        strength = daylight(hour) * (150 - 34 * (y * 3 // height))
        x = round(reach / 2 + lean * reach * (y / height - 0.5))
        for left in (x, x + pane + 1):
            art.rect((255, 242, 184, round(strength)), left, y, pane - 2)
    return art


def lamp_glow(hour: float) -> pygame.Surface:
    """A lamp's pool of light, which is clear by day."""
    width, height = _GLOW_SIZE
    art = Canvas(width, height)
    for ring in range(5):
        colour = (255, 232, 160, round((1 - daylight(hour)) * (14 + 3 * ring * (ring + 3))))
        art.oval(colour, 4 * ring, 4 * ring, width - 8 * ring, height - 8 * ring)
    return art


def clock_hands(size: tuple[int, int], hour: int, minute: int) -> pygame.Surface:
    """The hands alone, for a clock face of `size`."""
    art = Canvas(*size)
    centre = pygame.Vector2(size[0] // 2, size[1] // 2)
    radius = (min(size) - 1) // 2
    hands = (
        (SLATE.base, minute / 60, radius - 1),
        (SLATE.line, (hour + minute / 60) / 12, radius * 0.55),
    )
    for colour, turn, length in hands:
        tip = centre + pygame.Vector2(0, -length).rotate(360 * turn)
        pygame.draw.line(art, colour, centre, (round(tip.x), round(tip.y)))
    art.set_at(centre, ROSE.dark)
    return art
