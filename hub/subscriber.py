"""What waits to be sent to one reader of the stream. It never grows past a bound."""

import asyncio
from collections import deque

from hub.bulletin import Bulletin

_BACKLOG_CHARS = 4 * 1024 * 1024


class Subscriber:
    def __init__(self, viewer: str) -> None:
        self._viewer = viewer
        self._frames: deque[str] = deque()
        self._chars = 0
        self._behind = False
        self._news = asyncio.Event()

    def offer(self, bulletin: Bulletin) -> None:
        if self._behind:
            return
        if self._chars > _BACKLOG_CHARS:
            self.fall_behind()
            return
        frame = bulletin.frame_for(self._viewer)
        self._frames.append(frame)
        self._chars += len(frame)
        self._news.set()

    def fall_behind(self) -> None:
        self._frames.clear()
        self._chars, self._behind = 0, True
        self._news.set()

    async def next_frame(self) -> str | None:
        """None means that changes were dropped: take a fresh snapshot before the next await."""
        while not self._frames and not self._behind:
            self._news.clear()
            await self._news.wait()
        if self._behind:
            self._behind = False
            return None
        frame = self._frames.popleft()
        self._chars -= len(frame)
        return frame
