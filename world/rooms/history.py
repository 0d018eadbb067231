"""One room's messages: asked of the hub a page at a time, and kept up from the stream."""

from presence.feed import Feed, News, Refused
from presence.room import Message, Room, Transcript
from presence.stream import Change, Resumed, Snapshot

# How many more are laid out each time that you scroll to the top.
_STEP = 40
_KEPT = 2000


class History:
    def __init__(self, feed: Feed, room: Room) -> None:
        self.room_id = room.id
        self._feed, self._name, self._opened = feed, room.name, room.opened
        self._by_seq: dict[int, Message] = {}
        self._depth = _STEP
        self._asked = False
        self._start(room)

    def shown(self, upto: int | None = None) -> tuple[Message, ...]:
        """The latest few, or those up to the message `upto`; oldest first."""
        seqs = sorted(seq for seq in self._by_seq if upto is None or seq <= upto)
        return tuple(self._by_seq[seq] for seq in seqs[-self._depth :])

    def go_further_back(self, room: Room, upto: int | None) -> None:
        if len(self.shown(upto)) == self._depth:
            self._depth += _STEP
        oldest = min(self._by_seq, default=0)
        if len(self.shown(upto)) < self._depth and oldest > room.dropped + 1 and not self._asked:
            self._asked = True
            self._feed.ask_messages(self._name, oldest)

    def hear(self, news: News, room: Room) -> None:
        match news:
            case Snapshot() | Resumed():
                self._start(room)  # What was said meanwhile comes by no other way.
            case Refused():
                self._asked = False
            case Transcript() if (news.room, news.opened) == (self._name, self._opened):
                self._asked = False
                self._by_seq.update((one.seq, one) for one in news.messages)
            case Change():
                self._by_seq.update((m.seq, m) for m in news.messages if m.room == self._name)
                while len(self._by_seq) > max(_KEPT, 2 * self._depth):
                    del self._by_seq[min(self._by_seq)]

    def _start(self, room: Room) -> None:
        """The room's own last lines, though cut short, stand in until the whole ones come."""
        self._by_seq = {one.seq: one for one in room.recent}
        self._asked = room.last > 0
        if self._asked:
            self._feed.ask_messages(self._name)
