"""A hub's rooms, as one caller uses them. Get one from `Hub.rooms`."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ingest_client.backoff import delays
from ingest_client.errors import HubUnreachable
from presence.room import Mirror, Room, Said, Standing, Transcript, Voice
from presence.room_calls import (
    Channels,
    Copied,
    InRoom,
    MarkRead,
    OnSlice,
    Open,
    Plan,
    Read,
    Say,
    Turns,
)
from presence.stream import Lost, Replica

if TYPE_CHECKING:
    from ingest_client.client import Hub

_RETRY_SECONDS = 5.0


class RoomClient:
    """A room is named as on the command line. Calls that change one return how it then stands."""

    def __init__(self, hub: "Hub", voice: Voice) -> None:
        self._hub, self._voice = hub, voice

    @property
    def is_agent(self) -> bool:
        return self._voice.is_agent

    def all(self) -> list[Room]:
        return self._hub.call("/api/rooms", list[Room], params={"forAgent": self.is_agent})

    def get(self, room: str) -> Room:
        """With its board, members and floor."""
        asked = {"room": room, "forAgent": self.is_agent}
        return self._hub.call("/api/rooms/show", Room, params=asked)

    def open(
        self, room: str, mission: str = "", slices: Sequence[str] = (), turns: bool = False
    ) -> Standing:
        asked = Open(self._safe(mission), tuple(slices), turns, room=room, voice=self._voice)
        return self._change("open", asked)

    def join(self, room: str) -> Standing:
        return self._change("join", InRoom(room=room, voice=self._voice))

    def leave(self, room: str) -> Standing:
        return self._change("leave", InRoom(room=room, voice=self._voice))

    def close(self, room: str) -> Standing:
        return self._change("close", InRoom(room=room, voice=self._voice))

    def take_turns(self, room: str, on: bool) -> Standing:
        return self._change("turns", Turns(on, room=room, voice=self._voice))

    def plan(self, room: str, mission: str | None = None, slices: Sequence[str] = ()) -> Standing:
        mission = mission and self._safe(mission)
        return self._change("plan", Plan(mission, tuple(slices), room=room, voice=self._voice))

    def claim(self, room: str, slice: str) -> Standing:
        return self._change("claim", OnSlice(slice, room=room, voice=self._voice))

    def finish(self, room: str, slice: str, note: str = "") -> Standing:
        asked = OnSlice(slice, self._safe(note), room=room, voice=self._voice)
        return self._change("finish", asked)

    def release(self, room: str, slice: str) -> Standing:
        return self._change("release", OnSlice(slice, room=room, voice=self._voice))

    def say(
        self,
        room: str,
        text: str,
        audience: str | None = None,
        *,
        wait: float = 0.0,
        id: str | None = None,
    ) -> Said:
        """Tries for a few seconds. However often it is sent under one `id`, it is stored once."""
        id = id or os.urandom(12).hex()
        asked = Say(self._safe(text), audience, id, wait, room=room, voice=self._voice)
        deadline, waits = time.monotonic() + _RETRY_SECONDS, delays()
        while True:
            try:
                return self._hub.call("/api/rooms/say", Said, body=asked)
            except HubUnreachable:
                if time.monotonic() + (pause := next(waits)) > deadline:
                    raise
                time.sleep(pause)

    def read(self, room: str, since: int | None = None) -> Transcript:
        """All that others said and the caller has not read; or all after `since`. Moves nothing."""
        page = self._page(Read(since, room=room, voice=self._voice))
        whole, messages = page, list(page.messages)
        while page.more:
            page = self._page(Read(page.messages[-1].seq, room=room, voice=self._voice))
            if page.opened != whole.opened:
                break
            messages += (m for m in page.messages if since is not None or m.sender != page.reader)
        return Transcript(whole.room, messages, False, whole.reader, whole.opened)

    def earlier(self, room: str, before: int | None = None, limit: int = 100) -> Transcript:
        """The latest messages, or those just before `before`."""
        return self._page(Read(None, before or 2**53, limit, room=room, voice=self._voice))

    def mark_read(self, shown: Transcript) -> None:
        """Call it once the messages have been shown: a repeat is better than a loss."""
        if shown.messages and shown.reader:
            asked = MarkRead(
                shown.opened, shown.messages[-1].seq, room=shown.room, voice=self._voice
            )
            self._hub.call("/api/rooms/mark-read", dict, body=asked)

    def wait(self, room: str, since: int | None = None, timeout: float | None = None) -> Transcript:
        """As `read`, once there is something. Empty if the room closes or the time runs out.

        It sleeps on the stream. For one who is no member, it waits for the next message.
        """
        found = self.read(room, since)
        if since is None and found.reader is None:
            since = found.messages[-1].seq if found.messages else 0
        elif found.messages:
            return found
        empty = Transcript(found.room, [], False, found.reader, found.opened)
        for _ in self._news_of(found, timeout):
            if (found := self.read(room, since)).messages:
                return found
        return empty

    def keep_channels(self, channels: Channels) -> list[Mirror]:
        return self._hub.call("/api/rooms/channels", list[Mirror], body=channels)

    def copy_lines(self, copied: Copied) -> None:
        self._hub.call("/api/rooms/copy", dict, body=copied)

    def _news_of(self, known: Transcript, timeout: float | None) -> Iterator[None]:
        from ingest_client.subscription import Subscription

        subscription, replica, last = Subscription(lambda: self._hub.address), Replica(), None
        timer = threading.Timer(timeout, subscription.close) if timeout is not None else None
        if timer:
            timer.start()
        try:
            for update in subscription:
                replica.apply(update)
                if isinstance(update, Lost):
                    continue
                room = replica.rooms.get(known.room)
                if room is None or room.opened != known.opened:
                    return
                if last != (last := room.last):
                    yield
                if not room.open:
                    return
            if replica.lost:
                raise HubUnreachable(replica.lost.why)
        finally:
            if timer:
                timer.cancel()

    def _safe(self, text: str) -> str:
        """An agent may paste a secret without knowing. A person's words go as they are."""
        if not self.is_agent:
            return text
        from presence.secrets import mask

        return mask(text)

    def _page(self, asked: Read) -> Transcript:
        return self._hub.call("/api/rooms/read", Transcript, body=asked)

    def _change(self, verb: str, asked: InRoom) -> Standing:
        return self._hub.call(f"/api/rooms/{verb}", Standing, body=asked)
