"""An agent's first prompt."""

from collections.abc import Sequence

from relay.tags import BRIEF_FOLLOWS
from swarm.engine.crews import Hand

_SHELL = {
    "board": "`agentfloor board {room}`",
    "read": "`agentfloor read {room} --all`",
    "claim": "`agentfloor claim {room} 'SLICE'`",
    "say": "`agentfloor say {room} 'TEXT'` (add `--to NAME` for one teammate, or `--to-none` for "
    "news that needs no answer)",
    "finish": "`agentfloor finish {room} 'SLICE' --note 'WHERE IT IS'`",
}
_MCP = {tool: f"the agentfloor `{tool}` tool" for tool in _SHELL}
_MCP["read"] += " (with everything set)"

# The mission comes first, to be shown as the task, but not at the very start, where a "/" or "!"
# would make it a command.
_BRIEF = """\
Mission: {mission}

{mark}
You are {name}, and have already joined the room "{room}". {team}
{place}

1. Before anything else, look at {board} and {read}.
2. Claim a slice of the work before you edit anything: {claim}. Name a new slice if none that is \
listed is free. If someone else got it first, choose another. Leave others' slices alone.
3. Tell the room of decisions that affect others, and of what blocks you: {say}. Messages come to \
you by themselves, so do not poll. Send no thanks or acknowledgements.
4. {review}
5. Mark the slice finished: {finish}. Claim another while work remains. If you open a pull \
request, post its link in the room.

Decide small things yourself. {how}"""


def brief(room: str, mission: str, hand: Hand, others: Sequence[str], by_mcp: bool) -> str:
    if tree := hand.worktree:
        place = (
            f"You have a git worktree of your own, on the branch {tree.branch}, made from "
            f"{tree.base}. Work only there, and commit as you go. Do not merge into {tree.base} "
            "unless the mission says so."
        )
    else:
        place = "You share this folder with others, so touch only the files of your own slice."
    if others:
        team = f"Your teammates: {', '.join(others)}."
        review = (
            "When your slice is ready, ask a teammate to review it, and say which branch or files. "
            "Review theirs when asked."
        )
    else:
        team, review = "Nobody else is on it yet.", "Review your own changes, and run the tests."
    if by_mcp:
        how = "Use those tools, never the agentfloor shell command, even where a message shows it."
    else:
        how = "Run each agentfloor command on its own, so that it needs no approval."
    steps = {tool: text.format(room=room) for tool, text in (_MCP if by_mcp else _SHELL).items()}
    return _BRIEF.format(
        room=room,
        mission=mission,
        mark=BRIEF_FOLLOWS,
        name=hand.name,
        team=team,
        place=place,
        review=review,
        how=how,
        **steps,
    )
