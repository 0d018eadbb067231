"""The interface's colours. Saturated amber and red mean "needs you", and nothing else.

Every colour in `INKS` has at least 4.5:1 contrast on every one in `GROUNDS`, and `INK` has on
every one in `INKS` and on `PAPER`: write in an ink on a ground, or in `INK` on a filled badge.
"""

from presence.agent import Status

Colour = tuple[int, int, int]

# Outlines, shadows, and text on a bright fill.
INK: Colour = (20, 21, 34)
# What lies beyond the floor.
BACKDROP: Colour = (27, 29, 45)
WELL: Colour = (25, 27, 42)
PANEL: Colour = (36, 39, 59)
RAISED: Colour = (51, 56, 82)
EDGE: Colour = (82, 89, 124)
PAPER: Colour = (255, 246, 228)

TEXT: Colour = (246, 241, 230)
MUTED: Colour = (172, 179, 206)
ACCENT: Colour = (140, 205, 245)
# The past, and the demo: not your office as it is now.
UNREAL: Colour = (205, 184, 248)

BLOCKED: Colour = (255, 184, 28)
FAILED: Colour = (255, 125, 112)
DONE: Colour = (126, 217, 163)
WORKING: Colour = (146, 190, 240)
IDLE: Colour = (176, 184, 196)

# Behind a diff's lines.
ADDED: Colour = (26, 58, 48)
REMOVED: Colour = (70, 42, 58)
# Removed lines are written in a rose that is no alarm.
ROSE: Colour = (244, 172, 190)

STATUS: dict[Status, Colour] = {
    Status.BLOCKED: BLOCKED,
    Status.FAILED: FAILED,
    Status.DONE: DONE,
    Status.WORKING: WORKING,
    Status.IDLE: IDLE,
    Status.GONE: MUTED,
}

GROUNDS = (INK, BACKDROP, WELL, PANEL, RAISED, ADDED, REMOVED)
INKS = (TEXT, MUTED, ACCENT, UNREAL, BLOCKED, FAILED, DONE, WORKING, IDLE, ROSE)
