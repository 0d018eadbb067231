"""What is said and done in the demo's rooms. Every word of it is made up; the rules are real."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from presence import board
from presence.room import NOBODY, Caller, Voice
from presence.rooms import Record, Rooms

OWNER = "you"
YOU = Caller(OWNER)
# A reducer call, and the seconds until the next.
Act = Callable[[Rooms, float], Sequence[Record]]
Beat = tuple[Act, float]
# How long the rooms have been at work when the demo starts.
HEAD_START = 200.0

_SLICES = ["colour tokens", "settings page", "checkout", "screenshots"]
_DARK_MODE = ["Add a dark mode to the storefront", "Add a high-contrast theme to the storefront"]
_SCENE = "Scripted scene, {}: write the four sections of the billing guide"
_SECTIONS = ["plans", "invoices", "refunds", "taxes"]
_EXPORT = ["Stream the invoice export", "Stream the payouts export"]


class Team:
    """Agents, by id, and the room that they share."""

    def __init__(self, room: str, ids: Sequence[str]) -> None:
        self.room, self._callers = room, [Caller(OWNER, Voice(id_)) for id_ in ids]

    def gather(self, mission: str, slices: Sequence[str]) -> Act:
        def act(rooms: Rooms, now: float) -> Sequence[Record]:
            records = [*rooms.open(self.room, YOU, now, mission, slices)]
            for caller in self._callers:
                records += rooms.join(self.room, caller)
            return records

        return act

    def redirect(self, mission: str, slices: Sequence[str]) -> Act:
        return lambda rooms, now: rooms.plan(self.room, YOU, mission, slices, now)

    def say(self, who: int | None, text: str, to: int | str | None = None) -> Act:
        def act(rooms: Rooms, now: float) -> Sequence[Record]:
            audience = to
            if isinstance(audience, int):
                members = rooms.find(self.room).members
                audience = next(m.name for m in members if self._callers[audience].holds(m))
            caller = YOU if who is None else self._callers[who]
            return rooms.say(self.room, caller, text, audience, now)

        return act

    def claim(self, who: int, name: str) -> Act:
        move = partial(board.claim, name=name)
        return lambda rooms, _: rooms.on_board(self.room, self._callers[who], move)

    def finish(self, who: int, name: str) -> Act:
        move = partial(board.finish, name=name)
        return lambda rooms, _: rooms.on_board(self.room, self._callers[who], move)


def theme_work(team: Team) -> Iterator[Beat]:
    yield team.gather(_DARK_MODE[0], _SLICES), 0
    for lap in count(1):
        for who, name in enumerate(_SLICES):
            yield team.claim(who, name), 8
        yield team.say(0, "The tokens go in theme.css. Use them, never raw colours."), 50
        yield team.say(2, "Which token do I use for a disabled button?", 0), 25
        yield team.say(0, "--surface-muted. It is on the branch now.", 2), 35
        yield team.finish(0, _SLICES[0]), 45
        yield team.say(1, "The toggle is in. Could you review Settings.tsx?", 0), 19
        yield team.say(0, "One thing: follow the system's setting until the user chooses.", 1), 20
        yield team.finish(1, _SLICES[1]), 18
        yield team.say(2, "Checkout is ready for its screenshots.", 3), 8
        yield team.finish(2, _SLICES[2]), 25
        yield team.say(3, "All 14 screenshots are renewed.", NOBODY), 4
        yield team.finish(3, _SLICES[3]), 40
        yield team.redirect(_DARK_MODE[lap % 2], _SLICES), 8


def export_work(team: Team) -> Iterator[Beat]:
    slices = ["cursor query", "CSV writer", "download route", "load test", "docs"]
    yield team.gather(_EXPORT[0], slices), 0
    for lap in count(1):
        for who, name in enumerate(slices[:4]):
            yield team.claim(who, name), 11
        yield team.say(0, "rows() yields batches of 500, ordered by id.", 1), 40
        yield team.finish(0, slices[0]), 30
        yield team.claim(0, slices[4]), 25
        yield team.finish(1, slices[1]), 30
        yield team.say(3, "Two million rows take 41 s, and memory stays flat."), 42
        yield team.say(2, "The route needs a Content-Disposition note in the docs.", 0), 15
        for who, name in [(2, slices[2]), (3, slices[3]), (0, slices[4])]:
            yield team.finish(who, name), 24
        yield team.redirect(_EXPORT[lap % 2], slices), 8


def talk_then_board(team: Team) -> Iterator[Beat]:
    """One task, twice. The floor and the board decide what comes of each line."""
    alone, with_board = _SCENE.format("talk alone"), _SCENE.format("with the board")
    yield team.gather(alone, _SECTIONS), 0
    while True:
        yield team.say(0, "I can take the plans section."), 6
        yield team.say(1, "I have started on plans too."), 6
        yield team.say(2, "Shall someone do invoices?"), 6
        courtesies = ["Sounds good!", "Agreed, thanks.", "Great, thank you!", "Perfect, thanks."]
        for who, text in enumerate(courtesies):
            yield team.say(3 - who, text), 22 if who == 3 else 5
        yield team.say(None, "Scripted: seven messages, and nothing is claimed.", NOBODY), 0
        yield team.redirect(with_board, _SECTIONS), 6
        for who, name in enumerate(_SECTIONS):
            yield team.claim(who, name), 4
        for who, name in enumerate(_SECTIONS):
            yield team.finish(who, name), 7
        yield team.say(None, "Scripted: four claims, and all four are written.", NOBODY), 20
        yield team.redirect(alone, _SECTIONS), 6


TEAM = 4
_PLAYS = {"dark-mode": theme_work, "exports": export_work, "scripted-scene": talk_then_board}


def in_a_room(number: int, cast: int) -> bool:
    return number < TEAM * min(len(_PLAYS), cast // TEAM)


def plays(ids: Sequence[str]) -> list[Iterator[Beat]]:
    """A play for each full team of the first agents. Its first beat gathers the team."""
    teams = (ids[start : start + TEAM] for start in range(0, len(ids) - TEAM + 1, TEAM))
    return [play(Team(room, t)) for (room, play), t in zip(_PLAYS.items(), teams, strict=False)]
