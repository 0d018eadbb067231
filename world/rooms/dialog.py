"""The rooms panel's keys and state. It outlives being closed, so that a draft is kept."""

from dataclasses import replace

from presence.agent import Agent
from presence.feed import News, Refused
from presence.handles import handle_from
from presence.room import Room, Said
from world.inputs import Action, Input, Keys, Select
from world.panels.dialogs import Dialog
from world.rooms import delivery
from world.rooms.board import BoardPanel
from world.rooms.chat import AUDIENCES, Chat
from world.rooms.draft import Draft
from world.rooms.frame import ROOMS, Entry, Frame, NoRooms, Tab
from world.rooms.history import History
from world.stage import Stage
from world.ui.scroll import is_paging, scrolled
from world.ui.sheet import Panel


class RoomsDialog(Dialog):
    hides_inspector = True

    def __init__(self, stage: Stage, *, scripted: bool) -> None:
        self._stage, self._scripted = stage, scripted
        self._tab = Tab.CHAT
        # The room as it was when chosen. For a line that has yet to be used, a stand-in.
        self._chosen: Room | None = None
        self._history: History | None = None
        self._drafts: dict[str, Draft] = {}
        # Kept until the hub has taken it, so that a refusal loses no words.
        self._sending: tuple[str, Draft] | None = None
        self._scroll = 0
        # While scrolled back, the last message shown: new ones must not move the page.
        self._upto: int | None = None

    def keys(self) -> Keys:
        """In a chat letters are never commands: its box may go in the middle of a sentence."""
        return Keys.TYPING if self._tab is Tab.CHAT and self._room() else Keys.CHOOSING

    def open(self, tab: Tab, room: str = "") -> None:
        """On the room named, or else on the one that was last looked at."""
        self._tab = tab
        last = self._room()
        if last and last.direct and tab is Tab.BOARD:
            last = None
        self._choose(self._stage.replica.rooms.get(room) or last or next(iter(self._rooms()), None))

    def open_line(self, agent: Agent) -> None:
        self._tab = Tab.CHAT
        self._choose(Room(name=f"@{handle_from(agent.name).lower()}", opened=0, direct=agent.key))

    def hear(self, news: News) -> None:
        room = self._room()
        if room is None:
            self._choose(next(iter(self._rooms()), None))
        elif self._history and self._history.room_id == room.id:
            self._history.hear(news, room)
        else:
            self._choose(room)

    def settle_post(self, news: News) -> None:
        """Call this even while it is closed."""
        if self._sending and isinstance(news, Said | Refused):
            (place, draft), self._sending = self._sending, None
            if isinstance(news, Refused) and not self._drafts[place].box.value:
                self._drafts[place] = draft

    def panel(self, now: float) -> Panel:
        rooms, room, agents = self._rooms(), self._room(), self._stage.replica.agents
        at = rooms.index(room) if room in rooms else 0
        frame = Frame(tuple(map(Entry.of, rooms)), at, self._tab, self._scripted)
        if room is None or self._history is None:
            return NoRooms(frame)
        seated = ((m.name, agents.get(m.agent_key or "")) for m in (*room.former, *room.members))
        looks = {name: agent.look for name, agent in seated if agent}
        if self._tab is Tab.BOARD:
            return BoardPanel(frame, room, looks, self._scroll)
        return Chat(
            frame,
            room,
            self._history.shown(self._upto),
            looks,
            delivery.waiting_in(room, agents),
            self._draft(room),
            self._obstacle(room),
            self._scroll,
        )

    def handle(self, given: Input) -> bool:
        room = self._room()
        match given:
            case Action.CHAT | Action.BOARD:
                self._tab = Tab.CHAT if given is Action.CHAT else Tab.BOARD
                self._scroll, self._upto = 0, None
            case Action.INSPECT:
                return False
            case Select(group, name) if group == ROOMS:
                self._choose(next((one for one in self._rooms() if one.name == name), room))
            case Action.UP | Action.DOWN if room:
                rooms = self._rooms()
                self._choose(
                    rooms[(rooms.index(room) + (1 if given is Action.DOWN else -1)) % len(rooms)]
                )
            case _ if room and (is_paging(given) or self._tab is Tab.BOARD):
                self._scroll_by(given, room)
            case _ if room and not self._obstacle(room):
                self._write(given, room)
        return True

    def _write(self, given: Input, room: Room) -> None:
        draft = self._draft(room)
        match given:
            case Action.CONFIRM if draft.text:
                self._send(room, draft)
                draft = replace(draft, box=draft.box.holding(""))
            case Action.NEXT_NEED | Action.PREVIOUS_NEED if not room.direct:
                draft = draft.stepped(room, 1 if given is Action.NEXT_NEED else -1)
            case Select(group, name) if group == AUDIENCES:
                draft = draft.toggled(name or None)
            case _:
                draft = replace(draft, box=draft.box.edited(given))
        self._drafts[_place(room)] = draft

    def _send(self, room: Room, draft: Draft) -> None:
        self._sending, self._scroll, self._upto = (_place(room), draft), 0, None
        if room.direct:
            agent = self._stage.replica.agents[room.direct]
            self._stage.feed.message(agent, draft.box.value.strip())
        else:
            self._stage.feed.post(room.name, draft.text, draft.audience)

    def _scroll_by(self, given: Input, room: Room) -> None:
        chat = self._tab is Tab.CHAT
        self._scroll = scrolled(self._scroll, given, self.sheet, upward=chat)
        if not (chat and self._history and self.sheet):
            return
        self._upto = (self._upto or room.last) if self._scroll else None
        if self._scroll >= self.sheet.overflow - self.sheet.page:
            self._history.go_further_back(room, self._upto)

    def _choose(self, room: Room | None) -> None:
        self._chosen, self._scroll, self._upto = room, 0, None
        current = self._room()
        self._history = History(self._stage.feed, current) if current else None

    def _room(self) -> Room | None:
        """The chosen room as it is now."""
        chosen, rooms = self._chosen, self._stage.replica.rooms
        if chosen and chosen.direct:
            return delivery.line_to(chosen.direct, rooms) or chosen
        if chosen and chosen.name not in rooms and self._draft(chosen).box.value:
            return chosen
        return rooms.get(chosen.name) if chosen else None

    def _rooms(self) -> list[Room]:
        """Open rooms, then lines to single agents, read-only rooms and closed ones."""
        rooms, chosen = list(self._stage.replica.rooms.values()), self._room()
        if chosen and chosen not in rooms:
            rooms.append(chosen)
        return sorted(rooms, key=lambda r: (not r.open, bool(r.mirror), bool(r.direct), r.name))

    def _draft(self, room: Room) -> Draft:
        return self._drafts.get(_place(room)) or Draft()

    def _obstacle(self, room: Room) -> str:
        replica = self._stage.replica
        if room.mirror:
            return (
                f"A copy of a {room.mirror.source} channel. It can be read here, but not written."
            )
        if not room.open or not (room.direct or room.name in replica.rooms):
            return "This room is closed."
        if replica.acts_as is None:
            return "This window has a view token, which can only read."
        if room.direct and room.direct not in replica.agents:
            return "That agent is not in the office."
        return ""


def _place(room: Room) -> str:
    return room.direct or room.name
