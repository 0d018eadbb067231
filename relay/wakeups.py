"""When the relay should look: when a hook rings, a watched folder changes or an errand comes."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from watchfiles import watch

from presence.errands import Errand

log = logging.getLogger(__name__)

# The watcher wakes this often to no purpose, and hands a change over after two such steps.
_STEP_MS = 200
_RETRY_SECONDS = 0.25


class Gap:
    """The watch was interrupted, so any file may have changed."""


News = Path | Gap | Errand | None


class Wakeups:
    def __init__(self) -> None:
        self._news: SimpleQueue[News] = SimpleQueue()
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._bell: Path | None = None

    def post(self, news: News = None) -> None:
        """From any thread."""
        self._news.put(news)

    def wait(self, seconds: float) -> list[News]:
        found: list[News] = []
        with suppress(Empty):
            found.append(self._news.get(timeout=max(seconds, 0.0)))
            while True:
                found.append(self._news.get_nowait())
        return found

    def follow(self, errands: Iterable[Errand]) -> None:
        def pass_on() -> None:
            for errand in errands:
                self.post(errand)

        self._start(pass_on)

    def listen(self, bell: Path) -> None:
        """Without it, as on Windows, hooks' events are found by the watch."""
        if sys.platform == "win32":
            return
        with suppress(OSError):
            bell.unlink(missing_ok=True)
            os.mkfifo(bell, 0o600)
            pipe, self._bell = os.open(bell, os.O_RDWR), bell
            self._start(lambda: self._listen(pipe))

    def watch(self, folders: Callable[[], set[Path]], stop: threading.Event) -> None:
        self._start(lambda: self._watch(folders, stop))

    def close(self) -> None:
        self._closed.set()
        if sys.platform != "win32" and self._bell:
            with suppress(OSError):
                pipe = os.open(self._bell, os.O_WRONLY | os.O_NONBLOCK)
                os.write(pipe, b"!")
                os.close(pipe)
        # The watcher is native code, which must not be running as the interpreter ends.
        for thread in self._threads:
            thread.join(2 * _STEP_MS / 1000)

    def _start(self, job: Callable[[], None]) -> None:
        self._threads.append(threading.Thread(target=job, name="relay wakeups", daemon=True))
        self._threads[-1].start()

    def _listen(self, pipe: int) -> None:
        while os.read(pipe, 4096) and not self._closed.is_set():
            self.post()
        os.close(pipe)

    def _watch(self, folders: Callable[[], set[Path]], stop: threading.Event) -> None:
        polling = None
        while not (stop.is_set() or self._closed.is_set()):
            spell = _Spell(self, folders, lambda: stop.is_set() or self._closed.is_set())
            try:
                for changes in watch(
                    *spell.watched,
                    watch_filter=None,
                    debounce=1,
                    step=_STEP_MS,
                    stop_event=spell,
                    rust_timeout=0,
                    recursive=False,
                    force_polling=polling,
                ):
                    for _, path in changes:
                        self.post(Path(path))
            except (OSError, RuntimeError) as error:  # The second is watchfiles' own.
                if not isinstance(error, FileNotFoundError):
                    log.warning("Polling, since files cannot be watched: %s", error)
                    polling = True
                self._closed.wait(_RETRY_SECONDS)
                self.post(Gap())
        self.post()


class _Spell:
    """One spell of watching, which the watcher asks at each step whether it is over."""

    def __init__(
        self, wakeups: Wakeups, folders: Callable[[], set[Path]], stopped: Callable[[], bool]
    ) -> None:
        self.watched, self._folders, self._stopped = folders(), folders, stopped
        self._to_tell: Wakeups | None = wakeups

    def is_set(self) -> bool:
        if self._to_tell:
            self._to_tell.post(Gap())
            self._to_tell = None
        return self._stopped() or self._folders() != self.watched
