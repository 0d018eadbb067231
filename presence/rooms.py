"""The reducers for a space's rooms. Each raises before it changes anything, or not at all, and
returns the records that it changed or made: the room first, then messages and reseated agents."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from presence import board, floor, limits, lines, membership, talk
from presence.agent import Agent, Status, key_of
from presence.allowing import Allow, no_words
from presence.errors import Conflict, NotYours, UnknownRoom
from presence.finding import find_agent
from presence.handles import handle_from, room_name
from presence.privacy import sees_room
from presence.room import EVERYONE, Board, Caller, Kind, Member, Message, Room, State, Voice
from presence.roster import Roster
from presence.wording import one_line

Record = Agent | Room | Message
# A reducer of `presence.board`, given the board and the name of who moves.
Move = Callable[[Board, str], Board]

_NAMES_OFFERED = 20


class Rooms:
    def __init__(self, roster: Roster, rooms: Iterable[Room] = ()) -> None:
        self._roster = roster
        self.by_name: dict[str, Room] = {}
        # For each agent's key, the names of the open rooms that it is in.
        self.of_agent: dict[str, set[str]] = {}
        for room in rooms:
            self.index(room)

    @property
    def vacancies(self) -> int:
        return max(0, limits.ROOMS - sum(r.open and not r.direct for r in self.by_name.values()))

    def find(self, name: str, viewer: str | None = None) -> Room:
        """`@NAME` is `viewer`'s line to the agent with that name or id. None sees every room."""
        if name.startswith("@"):
            return self._seen(name.lower(), viewer) or self._line_to(name[1:], viewer, 0.0)
        if room := self._seen(room_name(name), viewer):
            return room
        seen = filter(None, (self._seen(one, viewer) for one in self.by_name))
        names = sorted(one.name for one in seen if one.open and not one.direct)
        known = f"Open rooms: {', '.join(names[:_NAMES_OFFERED])}." if names else "None is open."
        raise UnknownRoom(f"No room is called {one_line(name)}. {known}")

    def caller(self, name: str, owner: str, voice: Voice) -> Caller:
        """A script holds the names of the agents that it reports itself, and so can be them."""
        caller, room = Caller(owner, voice), self.by_name.get(name.removeprefix("#").lower())
        if voice.agent is not None or voice.name is None or voice.name not in self._roster.names:
            return caller
        agent = find_agent(self._roster.present.values(), voice.name, owner)
        scripted = agent.owner == owner and agent.revision is None and not agent.watched
        member = room.member(voice.name) if room else None
        is_own_name = voice.name.casefold() == handle_from(owner).casefold()
        if scripted and not is_own_name and not (member and caller.holds(member)):
            return Caller(owner, Voice(agent.id, name=handle_from(voice.name)))
        return caller

    def open(
        self,
        name: str,
        caller: Caller,
        now: float,
        mission: str = "",
        slices: Sequence[str] = (),
        turns: bool = False,
    ) -> list[Record]:
        """Opening a room that is open joins it. Under a closed room's name, one starts clean."""
        name, mission = room_name(name), mission.strip()
        if (old := self.by_name.get(name)) and old.open:
            if not sees_room(caller.owner, old):
                raise Conflict(f"The name {name} is in use. Choose another.")
            room = self._writable(name, caller)
            if mission not in ("", room.board.mission) or turns > room.floor.turns:
                raise Conflict(
                    f"{name} is already open. Change it with agentfloor board {name} --mission, "
                    "or agentfloor room turns."
                )
        elif not self.vacancies:
            raise Conflict(f"At most {limits.ROOMS} rooms can be open. Close one first.")
        else:
            room = self.fresh(name, caller.owner, now)
            pinned = board.with_mission(Board(), mission, 0) if mission else Board()
            room = replace(room, board=pinned, floor=replace(room.floor, turns=turns))
        room = _with_board(room, board.with_slices(room.board, slices), caller)
        return self.put(self._joined(room, caller)[0])

    def join(self, name: str, caller: Caller) -> list[Record]:
        return self.put(self._joined(self._writable(name, caller), caller)[0])

    def leave(self, name: str, caller: Caller, now: float) -> list[Record]:
        room = self._writable(name, caller)
        member = membership.held_by(room, caller)
        return self.put(*membership.left(room, member, now)) if member else [room]

    def close(self, name: str, caller: Caller, now: float) -> list[Record]:
        room = self.find(name, caller.owner)
        if room.open:
            self._check_runs(self._writable(name, caller), caller, "close")
            room = replace(room, state=State.CLOSED, active=now)
        return self.put(room)

    def take_turns(self, name: str, caller: Caller, on: bool) -> list[Record]:
        room = self._writable(name, caller)
        self._check_runs(room, caller, "change the floor of")
        speaker = room.floor.speaker if on else None
        return self.put(replace(room, floor=replace(room.floor, turns=on, speaker=speaker)))

    def say(
        self, name: str, caller: Caller, text: str, audience: str | None, now: float
    ) -> list[Record]:
        room = self._to_say_in(name, caller, now)
        agent = self._roster.present.get(room.direct or "")
        if agent and not agent.takes_words_from(caller.owner):
            raise NotYours(f"{no_words(agent.owner)}. Nothing was sent.")
        room, member = self._acting(room, caller)
        if room.direct and audience is None:
            others = (one.name for one in room.members if one.agent_key == room.direct)
            audience = EVERYONE if member.agent_key == room.direct else next(others, None)
        room, message = talk.say(room, member, text, audience, now)
        return self.put(room, [message])

    def _to_say_in(self, name: str, caller: Caller, now: float) -> Room:
        if not name.startswith("@"):
            return self._writable(name, caller)
        line, roster = self._seen(name.lower(), caller.owner), self._roster
        if line and line.open and line.direct in roster.present:
            # After a renaming, the line's name may have become another agent's.
            own = line.direct == key_of(caller.owner, caller.voice.agent or "")
            if own or name[1:] not in roster.names:
                return line
        return self._line_to(name[1:], caller.owner, now)

    def plan(
        self, name: str, caller: Caller, mission: str | None, slices: Sequence[str], now: float
    ) -> list[Record]:
        """Pin a mission, which is told to everyone, and list slices for others to claim."""
        room, member = self._acting(self._writable(name, caller), caller)
        messages = []
        if mission is not None and (mission := mission.strip()) != room.board.mission:
            _check_owns(room, caller, "change the mission of")
            pinned = board.with_mission(room.board, mission, room.last + 1)
            member = replace(member, mission=pinned.mission_version)
            room = talk.with_member(replace(room, board=pinned), member)
            next_ = floor.next_after(room, None) if room.floor.turns else None
            room, message = talk.post(room, member, f"New mission: {mission}", EVERYONE, now, next_)
            messages.append(message)
        talk.check_mission(room, member)
        return self.put(_with_board(room, board.with_slices(room.board, slices), caller), messages)

    def on_board(self, name: str, caller: Caller, move: Move) -> list[Record]:
        room, member = self._acting(self._writable(name, caller), caller)
        talk.check_mission(room, member)
        return self.put(_with_board(room, move(room.board, member.name), caller))

    def mark_read(self, name: str, opened: float, caller: Caller, upto: int) -> list[Record]:
        room = self.find(name, caller.owner)
        member = membership.held_by(room, caller) if room.opened == opened else None
        return self.put(talk.has_read(room, member, upto)) if member else []

    def receipt(self, room: Room, name: str, upto: int, why_not: str | None) -> list[Record]:
        """A relay's word on the delivery to `name` that ends at `upto`. None: it was taken."""
        now_is = self.by_name.get(room.name)
        member = now_is.member(name) if now_is and now_is.id == room.id else None
        if now_is is None or member is None or member.taken >= upto:
            return []
        if why_not is None:
            return self.put(talk.was_told(now_is, member, upto))
        if why_not == no_words(member.owner):
            return self.put(talk.with_shield(now_is, member, True))
        why = why_not[: limits.DETAIL_CHARS]
        return self.put(talk.with_member(now_is, replace(member, why=why)))

    def follow(self, changed: Iterable[Record], now: float) -> list[Record]:
        """What follows from agents going and coming back. Call it after every reducer."""
        records: list[Record] = []
        if not self.of_agent:
            return records
        for agent in changed:
            if isinstance(agent, Agent) and (key := agent.key) in self.of_agent:
                for name in sorted(self.of_agent[key]):
                    records += self._follow(self.by_name[name], key, agent, now)
                records += self._reseat([key])
        return records

    def tick(self, now: float) -> list[Record]:
        """Lift rate pauses that have run their time, and skip speakers who stay silent."""
        records: list[Record] = []
        for old in [room for room in self.by_name.values() if room.open]:
            room = replace(old, floor=floor.with_time_passed(old.floor, now))
            notices: list[Message] = []
            if room.floor.speaker and now - room.floor.since >= limits.TURN_SECONDS:
                room, notices = talk.skip_turn(room, "did not speak", now, room.floor.skipped + 1)
            if room != old:
                records += self.put(room, notices)
        return records

    def prune(self, before: float, last_to_drop: Callable[[Room], int]) -> list[Record]:
        """Forget rooms that ended before `before`, and messages up to `last_to_drop(room)`."""
        records: list[Record] = []
        ended = [room for room in self.by_name.values() if room.direct or not room.open]
        ended.sort(key=lambda room: -room.active)
        for number, room in enumerate(ended):
            if room.active < before or number >= limits.ENDED_ROOMS:
                records += self.put(replace(room, state=State.REMOVED))
        for room in list(self.by_name.values()):
            upto = max(last_to_drop(room), room.last - limits.ROOM_MESSAGES)
            if upto > room.dropped:
                records += self.put(talk.trimmed(room, upto))
        return records

    def fresh(self, name: str, owner: str, now: float) -> Room:
        old = self.by_name.get(name)
        opened = max(now, old.opened + 0.001) if old else now
        return Room(name=name, opened=opened, owner=owner, active=now)

    def put(self, room: Room, messages: Sequence[Message] = ()) -> list[Record]:
        return [room, *messages, *self._reseat(self.index(room))]

    def _seen(self, name: str, viewer: str | None) -> Room | None:
        room = self.by_name.get(name)
        return room if room and (viewer is None or sees_room(viewer, room)) else None

    def _writable(self, name: str, caller: Caller) -> Room:
        room = self.find(name, caller.owner)
        if room.mirror:
            raise Conflict(f"{room.name} is a {room.mirror.source} channel, and read-only here.")
        if not room.open:
            raise Conflict(f"{room.name} is closed.")
        if room.name not in self.by_name:
            raise UnknownRoom(f"Nothing has been said to {room.name} yet.")
        return room

    def _check_runs(self, room: Room, caller: Caller, verb: str) -> None:
        _check_owns(room, caller, verb)
        member = membership.held_by(room, caller)
        if caller.kind is Kind.AGENT and (member is None or member is not room.members[0]):
            raise NotYours(f"Only a person, or its first member, can {verb} {room.name}.")

    def _joined(self, room: Room, caller: Caller) -> tuple[Room, Member]:
        return membership.joined(room, caller, self._roster, self.by_name.values())

    def _acting(self, room: Room, caller: Caller) -> tuple[Room, Member]:
        """Whoever acts in a room under their own name joins it by that."""
        member = membership.held_by(room, caller)
        return (room, member) if member and not member.away else self._joined(room, caller)

    def _line_to(self, name_or_id: str, viewer: str | None, now: float) -> Room:
        agent = lines.agent_at(self._roster.present, name_or_id, viewer)
        guest = viewer if viewer and viewer != agent.owner else ""
        for name in self.of_agent.get(agent.key, ()):
            if (self.by_name[name].direct, self.by_name[name].guest) == (agent.key, guest):
                return self.by_name[name]
        name = lines.name_for_line(agent, guest, self.by_name, self._roster.present)
        line = replace(self.fresh(name, agent.owner, now), direct=agent.key, guest=guest)
        return self._joined(line, Caller(agent.owner, Voice(agent.id)))[0]

    def _follow(self, room: Room, key: str, agent: Agent, now: float) -> list[Record]:
        member = next(one for one in room.members if one.agent_key == key)
        if reshielded := member.shielded == (Allow.MESSAGES in agent.allows):
            room = talk.with_shield(room, member, not member.shielded)
            member = next(one for one in room.members if one.agent_key == key)
        if member.away == (agent.status is Status.GONE):
            return self.put(room) if reshielded else []
        if member.away:
            return self.put(talk.with_member(room, replace(member, away=False, why="")))
        return self.put(*membership.gone_away(room, member, now))

    def index(self, room: Room) -> list[str]:
        """Returns the keys of the agents that came into it or went out of it."""
        before, after = _agents_in(self.by_name.get(room.name)), _agents_in(room)
        self.by_name[room.name] = room
        if room.state is State.REMOVED:
            del self.by_name[room.name]
        for key in after - before:
            self.of_agent.setdefault(key, set()).add(room.name)
        for key in before - after:
            self.of_agent[key].discard(room.name)
            if not self.of_agent[key]:
                del self.of_agent[key]
        return sorted(before ^ after)

    def _reseat(self, keys: Iterable[str]) -> list[Agent]:
        moved = []
        for agent in filter(None, map(self._roster.get, keys)):
            names = [n for n in self.of_agent.get(agent.key, ()) if not self.by_name[n].direct]
            room = agent.room if agent.room in names else min(names, default="")
            if room != agent.room:
                moved.append(self._roster.regroup(agent, room))
        return moved


def _check_owns(room: Room, caller: Caller, verb: str) -> None:
    if caller.owner != room.owner:
        raise NotYours(f"{room.name} is {room.owner}'s room, and only they can {verb} it.")


def _with_board(room: Room, new: Board, caller: Caller) -> Room:
    """It notes who named each slice, since a name is words that agents will read."""
    named_by = {one.name: room.owner for one in room.board.slices} | dict(room.named_by)
    signed = ((one.name, named_by.get(one.name, caller.owner)) for one in new.slices)
    return replace(room, board=new, named_by=tuple(one for one in signed if one[1] != room.owner))


def _agents_in(room: Room | None) -> set[str]:
    members = room.members if room and room.open else ()
    return {key for one in members if (key := one.agent_key)}
