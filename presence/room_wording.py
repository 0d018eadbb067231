"""Rooms, boards and receipts written out, the same for the terminal and for MCP. Safe to show."""

from presence.delivery import heading, quoted
from presence.room import Board, Room, Said, Slice, Transcript
from presence.wording import one_line


def progress_of(board: Board) -> str:
    finished, slices = board.progress
    return f"{finished}/{slices} finished" if slices else ""


def state_of(room: Room) -> str:
    if not room.open:
        return "closed"
    if room.mirror:
        return "read-only"
    return "paused" if room.floor.paused else "open"


def last_line(room: Room) -> str:
    return f"{room.recent[-1].sender}: {room.recent[-1].text}" if room.recent else ""


def board_text(room: Room) -> str:
    board, floor = room.board, room.floor
    members = [f"{one.name} ({'away' if one.away else one.kind})" for one in room.members]
    lines = [f"{room.name} ({state_of(room)}), board version {board.version}"]
    lines += [f"Members: {', '.join(members) or 'none'}"]
    lines += [f"Mission:\n{quoted(board.mission)}" if board.mission else "No mission is pinned."]
    lines += [f"Slices, {progress_of(board)}:" if board.slices else "No slices yet."]
    lines += map(_slice_line, board.slices)
    if floor.turns:
        lines.append(f"Taking turns. Next: {floor.speaker or 'whoever speaks first'}")
    return "\n".join([*lines, floor.paused]).rstrip()


def said_text(said: Said) -> str:
    lines = [f"Sent as {said.message.sender}: #{said.message.seq} in {said.message.room}."]
    if said.delivered:
        lines.append(f"Delivered to {', '.join(said.delivered)}.")
    by_reason: dict[str, list[str]] = {}
    for name, why in said.pending.items():
        by_reason.setdefault(why, []).append(name)
    lines += (f"Pending for {', '.join(names)}: {why}" for why, names in by_reason.items())
    if said.message.next:
        lines.append(f"{said.message.next} speaks next.")
    return "\n".join([*lines, said.paused]).rstrip()


def transcript_text(transcript: Transcript) -> str:
    entries = [f"{heading(one)}\n{quoted(one.text)}" for one in transcript.messages]
    return "\n".join(entries) or f"Nothing new in {transcript.room}."


def _slice_line(one: Slice) -> str:
    if one.finished:
        note = f": {one_line(one.note)}" if one.note else ""
        return f"  [x] {one.name} (finished by {one.holder}{note})"
    return f"  [~] {one.name} (held by {one.holder})" if one.holder else f"  [ ] {one.name} (free)"
