"""The board's reducers. Nothing else writes a board, and no message is read for its meaning."""

from collections.abc import Sequence

from msgspec.structs import replace

from presence import limits
from presence.errors import Conflict, InvalidInput
from presence.room import Board, Slice
from presence.wording import one_line


def with_mission(board: Board, mission: str, announced: int) -> Board:
    """A mission that replaces another clears the slices, which divided the old one."""
    if not 0 < len(mission) <= limits.MISSION_CHARS:
        raise InvalidInput(f"A mission has 1 to {limits.MISSION_CHARS} characters.")
    return Board(
        mission=mission,
        slices=() if board.mission else board.slices,
        version=board.version + 1,
        mission_version=board.mission_version + 1,
        announced=announced,
    )


def with_slices(board: Board, names: Sequence[str]) -> Board:
    for name in names:
        board = _put(board, _find(board, name))
    return board


def claim(board: Board, by: str, name: str) -> Board:
    """Give the slice to `by`, adding it if it is new. Raises `Conflict`, naming the holder."""
    one = _find(board, name)
    if one.finished:
        raise Conflict(f"{one.holder} has already finished {one.name!r}.")
    if one.holder not in (None, by):
        raise Conflict(f"{one.holder} holds {one.name!r}. Claim another slice.")
    return _put(board, replace(one, holder=by))


def finish(board: Board, by: str, name: str, note: str = "") -> Board:
    if len(note) > limits.DETAIL_CHARS:
        raise InvalidInput(f"A note has at most {limits.DETAIL_CHARS} characters.")
    one = _held(board, name, by)
    return _put(board, replace(one, finished=True, note=note or one.note))


def release(board: Board, by: str, name: str) -> Board:
    return _put(board, Slice(_held(board, name, by).name))


def free_claims(board: Board, holder: str) -> Board:
    for one in board.slices:
        if one.holder == holder and not one.finished:
            board = _put(board, Slice(one.name))
    return board


def _held(board: Board, name: str, by: str) -> Slice:
    one = _find(board, name)
    if one.holder is None:
        raise Conflict(f"Nobody holds {one.name!r}. Claim it first.")
    if one.holder != by:
        raise Conflict(f"{one.holder} holds {one.name!r}, not you.")
    return one


def _find(board: Board, name: str) -> Slice:
    """Case and spacing do not tell two slices apart."""
    name = one_line(name)
    if not 0 < len(name) <= limits.LABEL_CHARS:
        raise InvalidInput(f"A slice's name has 1 to {limits.LABEL_CHARS} characters.")
    return next((s for s in board.slices if s.name.casefold() == name.casefold()), Slice(name))


def _put(board: Board, new: Slice) -> Board:
    if new in board.slices:
        return board  # A retry after a lost reply changes nothing.
    slices = {one.name: one for one in (*board.slices, new)}
    if len(slices) > limits.SLICES:
        raise Conflict(f"A board holds at most {limits.SLICES} slices.")
    return replace(board, slices=tuple(slices.values()), version=board.version + 1)
