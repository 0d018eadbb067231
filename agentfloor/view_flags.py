"""The options that the commands which draw share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import click

from agentfloor.settings import LEAST_UI_SCALE, MOST_UI_SCALE
from presence.selection import Selection

VIEWS = ("walk", "wall", "compare")
_SIDES = range(240, 8192 + 1)

_Command = TypeVar("_Command", bound=Callable[..., Any])


class Size(click.ParamType):  # type: ignore[type-arg]
    name = "size"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "WxH"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", value.strip())
        if not found:
            self.fail(f"{value!r} is not a width and height, such as 1920x1080.", param, ctx)
        width, height = map(int, found.groups())
        if width not in _SIDES or height not in _SIDES:
            self.fail(f"each side is from {_SIDES[0]} to {_SIDES[-1]} pixels.", param, ctx)
        return width, height


def _a_number(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value != value:
        raise click.BadParameter("nan is not a number.")
    return value


map_option = click.option(
    "--map",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your own Tiled floor plan (see `agentfloor map`).",
)
ui_scale_option = click.option(
    "--ui-scale",
    type=click.FloatRange(LEAST_UI_SCALE, MOST_UI_SCALE),
    callback=_a_number,
    metavar="FACTOR",
    help="Make text and panels larger or smaller.",
)
motion_option = click.option(
    "--reduced-motion/--motion", default=None, help="Nothing pulses, bobs or slides."
)


def window_options(command: _Command) -> _Command:
    """The options of a command that opens a window. It receives the fields of `Flags`."""
    options = (
        click.option("--size", type=Size(), help="The window's size."),
        click.option("--full-screen", is_flag=True, help="Fill a monitor (F11 toggles)."),
        click.option(
            "--monitor", type=click.IntRange(1), default=1, metavar="N", help="Open on this one."
        ),
        map_option,
        ui_scale_option,
        motion_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@dataclass(frozen=True, kw_only=True)
class Flags:
    """What the command line said. None leaves it to the settings file."""

    size: tuple[int, int] | None = None
    full_screen: bool = False
    monitor: int = 1
    map: Path | None = None
    ui_scale: float | None = None
    reduced_motion: bool | None = None
    selection: Selection = field(default_factory=Selection)
