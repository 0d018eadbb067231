"""How a view wants its floor drawn."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class FloorOptions:
    # A Tiled map of the user's own; None for the shipped office.
    map: Path | None = None
    # With a player, the camera follows them and there are edge arrows and a minimap.
    # With none, the floor is fitted into the view.
    player: bool = False
    reduced_motion: bool = False
    # Reasons are given by kind alone, with none of the agents' own text.
    private: bool = False
    # Multiplies text and markers, and the starting zoom. Include the display's pixel density.
    ui_scale: float = 1.0
    # A fixed hour (0 to 24) for the light and the clock; None follows the local time of `now`.
    hour: float | None = None
