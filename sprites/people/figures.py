"""Each frame of each pose, as a choice of parts and where they go."""

from typing import NamedTuple

from sprites.people import limbs
from sprites.people.layer import NOTHING, Part, View
from sprites.people.poses import Pose


class Figure(NamedTuple):
    view: View = View.FRONT
    face: str = "calm"
    # As the viewer sees them. From the side, only `left` shows.
    left: Part = limbs.ARM
    right: Part = limbs.ARM
    legs: Part = limbs.LEGS
    swap_legs: bool = False
    # How far the torso sinks, and how far the head then moves from it.
    sink: int = 0
    nod: tuple[int, int] = (0, 0)
    at_desk: bool = False
    # The left arm passes in front of the hair.
    reaching: bool = False
    # In front of everything: `held` gets an outline, and `mark` none.
    held: Part = NOTHING
    mark: Part = NOTHING


def _walk(view: View) -> tuple[Figure, ...]:
    passing = Figure(view, legs=limbs.LEGS_PASSING, sink=-1)
    step = Figure(view, legs=limbs.LEGS_STEP)
    return (
        step._replace(left=limbs.ARM_BEHIND, right=limbs.ARM_FORWARD),
        passing,
        step._replace(left=limbs.ARM_FORWARD, right=limbs.ARM_BEHIND, swap_legs=True),
        passing,
    )


def _raised(part: Part, rows: int) -> Part:
    return part._replace(y=part.y - rows)


def _seated(face: str, left: Part, right: Part) -> Figure:
    # These arms are drawn where they meet the desk, so they must not sink with the torso.
    return Figure(face=face, left=_raised(left, 1), right=_raised(right, 1), sink=1, at_desk=True)


_SIDE = Figure(View.SIDE, left=limbs.SIDE_ARM, right=NOTHING, legs=limbs.SIDE_LEGS)
_SIDE_PASSING = _SIDE._replace(legs=limbs.SIDE_PASSING, sink=-1)
_READING = _seated("lowered", limbs.ON_ELBOW, limbs.ON_ELBOW)._replace(held=limbs.BOOK)
_WATCHING = _seated("watching", limbs.TYPING, limbs.TYPING)._replace(nod=(1, 0))
_BRIEFING = _seated("calling", limbs.HOLDING_OUT, limbs.TYPING)._replace(held=limbs.CLIPBOARD)
_BROWSING = _seated("glance", limbs.ON_ELBOW, limbs.MOUSING)._replace(
    held=limbs.CHIN_HAND, nod=(-1, 1)
)
_SCROLLING = _BROWSING._replace(right=_raised(limbs.MOUSING_AWAY, 1))
_WAVING = tuple(
    Figure(face="calling", left=arm, right=limbs.ARM_ON_HIP, reaching=True)
    for arm in (limbs.RAISED, limbs.RAISED_WAVING)
)
_SLUMPED = Figure(
    face="beaten",
    left=_raised(limbs.SPRAWLED, 4),
    right=_raised(limbs.SPRAWLED, 4),
    sink=4,
    nod=(0, 5),
    at_desk=True,
    held=limbs.SWEAT,
)
_LEANING = Figure(face="pleased", left=limbs.BEHIND_HEAD, right=limbs.BEHIND_HEAD, at_desk=True)
_DOZING = Figure(
    face="shut",
    left=limbs.ARM_RESTING,
    right=limbs.ARM_RESTING,
    sink=2,
    nod=(0, 1),
    at_desk=True,
    mark=limbs.SNORE,
)
_SITTING = Figure(
    face="smiling", left=limbs.ARM_IN_LAP, right=limbs.ARM_IN_LAP, legs=limbs.LEGS_SITTING, sink=2
)
_HOLDING_CUP = Figure(right=limbs.ARM_BENT, held=limbs.CUP)
_RALLYING = _SIDE._replace(left=limbs.SIDE_ARM_OUT, legs=limbs.SIDE_STRIDE)

# A pose that faces left is the mirror image of its twin.
MIRRORED = {
    Pose.WALK_LEFT: Pose.WALK_RIGHT,
    Pose.STAND_LEFT: Pose.STAND_RIGHT,
    Pose.PLAY_LEFT: Pose.PLAY_RIGHT,
}

FIGURES: dict[Pose, tuple[Figure, ...]] = {
    Pose.WALK_DOWN: _walk(View.FRONT),
    Pose.WALK_UP: _walk(View.BACK),
    Pose.WALK_RIGHT: (
        _SIDE._replace(left=limbs.SIDE_ARM_BACK, legs=limbs.SIDE_STRIDE),
        _SIDE_PASSING,
        _SIDE._replace(left=limbs.SIDE_ARM_FORWARD, legs=limbs.SIDE_STRIDE_BACK),
        _SIDE_PASSING,
    ),
    Pose.STAND_DOWN: (Figure(face="smiling"),),
    Pose.STAND_UP: (Figure(View.BACK),),
    Pose.STAND_RIGHT: (_SIDE,),
    Pose.THINK: (
        _seated("smiling", limbs.TYPING, limbs.TYPING_LIFTED),
        _seated("smiling", limbs.TYPING_LIFTED, limbs.TYPING),
        _seated("glance", limbs.TYPING, limbs.TYPING_LIFTED),
        _seated("glance", limbs.TYPING_LIFTED, limbs.TYPING),
    ),
    Pose.EDIT: (
        _seated("lowered", limbs.HAMMERING_LIFTED, limbs.HAMMERING)._replace(nod=(0, 1)),
        _seated("lowered", limbs.HAMMERING, limbs.HAMMERING_LIFTED)._replace(nod=(0, 1)),
        _seated("skimming", limbs.HAMMERING_LIFTED, limbs.HAMMERING)._replace(nod=(0, 1)),
        _seated("skimming", limbs.HAMMERING, limbs.HAMMERING_LIFTED)._replace(nod=(0, 1)),
    ),
    Pose.READ: (
        _READING,
        _READING._replace(face="skimming"),
        _READING,
        _READING._replace(face="skimming", held=limbs.BOOK_TURNING),
    ),
    Pose.RUN: (_WATCHING, _WATCHING._replace(left=_raised(limbs.TYPING_LIFTED, 1))),
    Pose.BROWSE: (
        _BROWSING,
        _SCROLLING,
        _BROWSING._replace(face="skimming"),
        _SCROLLING._replace(face="skimming"),
    ),
    Pose.DELEGATE: (
        _BRIEFING,
        _BRIEFING._replace(face="smiling", held=_raised(limbs.CLIPBOARD, -1)),
    ),
    Pose.BLOCKED: tuple(
        figure._replace(sink=-2, legs=_raised(limbs.LEGS, 2), at_desk=True) for figure in _WAVING
    ),
    Pose.FAILED: (_SLUMPED, _SLUMPED._replace(held=_raised(limbs.SWEAT, -2))),
    Pose.DONE: (_LEANING, _LEANING._replace(nod=(0, 1))),
    Pose.IDLE: (_DOZING, _DOZING._replace(nod=(0, 0), mark=_raised(limbs.SNORE, 2))),
    Pose.HAND_UP: _WAVING,
    Pose.SIT: (_SITTING, _SITTING._replace(face="glance", legs=limbs.LEGS_DANGLING)),
    Pose.SIP: (
        _HOLDING_CUP,
        _HOLDING_CUP._replace(face="glance"),
        _HOLDING_CUP._replace(face="shut", held=limbs.CUP_AT_LIPS),
        _HOLDING_CUP._replace(face="pleased"),
    ),
    Pose.PLAY_RIGHT: (
        _RALLYING._replace(held=limbs.PADDLE_HIGH),
        _RALLYING._replace(held=_raised(limbs.PADDLE_LOW, -1), sink=1, face="calling"),
    ),
    Pose.PLAY_UP: (
        Figure(View.BACK, left=limbs.ARM_BENT, right=limbs.ARM_BEHIND),
        Figure(View.BACK, left=limbs.ARM_BEHIND, right=limbs.ARM_BENT, nod=(1, 0)),
    ),
}
