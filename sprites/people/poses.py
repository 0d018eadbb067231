"""What a person can be seen doing, and how each animation is timed."""

from enum import StrEnum, auto


class Pose(StrEnum):
    WALK_DOWN = auto()
    WALK_UP = auto()
    WALK_LEFT = auto()
    WALK_RIGHT = auto()
    STAND_DOWN = auto()
    STAND_UP = auto()
    STAND_LEFT = auto()
    STAND_RIGHT = auto()
    # At the desk, drawn over it.
    THINK = auto()
    EDIT = auto()
    READ = auto()
    RUN = auto()
    BROWSE = auto()
    DELEGATE = auto()
    BLOCKED = auto()
    FAILED = auto()
    DONE = auto()
    IDLE = auto()
    # Away from the desk.
    HAND_UP = auto()
    SIT = auto()
    SIP = auto()
    PLAY_LEFT = auto()
    PLAY_RIGHT = auto()
    PLAY_UP = auto()


AT_DESK = (
    Pose.THINK,
    Pose.EDIT,
    Pose.READ,
    Pose.RUN,
    Pose.BROWSE,
    Pose.DELEGATE,
    Pose.BLOCKED,
    Pose.FAILED,
    Pose.DONE,
    Pose.IDLE,
)

_TIMING = {
    Pose.WALK_DOWN: (4, 0.125),
    Pose.WALK_UP: (4, 0.125),
    Pose.WALK_LEFT: (4, 0.125),
    Pose.WALK_RIGHT: (4, 0.125),
    Pose.STAND_DOWN: (1, 1.0),
    Pose.STAND_UP: (1, 1.0),
    Pose.STAND_LEFT: (1, 1.0),
    Pose.STAND_RIGHT: (1, 1.0),
    Pose.THINK: (4, 0.5),
    Pose.EDIT: (4, 0.25),
    Pose.READ: (4, 1.0),
    Pose.RUN: (2, 1.0),
    Pose.BROWSE: (4, 0.5),
    Pose.DELEGATE: (2, 0.5),
    Pose.BLOCKED: (2, 0.25),
    Pose.FAILED: (2, 1.0),
    Pose.DONE: (2, 1.0),
    Pose.IDLE: (2, 2.0),
    Pose.HAND_UP: (2, 0.25),
    Pose.SIT: (2, 2.0),
    Pose.SIP: (4, 1.0),
    Pose.PLAY_LEFT: (2, 0.5),
    Pose.PLAY_RIGHT: (2, 0.5),
    Pose.PLAY_UP: (2, 0.5),
}
FRAMES = {pose: frames for pose, (frames, _) in _TIMING.items()}
# Each is a multiple of the shortest, so that a room full of people wakes the renderer together.
FRAME_SECONDS = {pose: seconds for pose, (_, seconds) in _TIMING.items()}
