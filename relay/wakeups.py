"""When the relay should look: as soon as a watched folder changes, and on a slow tick."""

import logging
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from watchfiles import watch

log = logging.getLogger(__name__)

_TICK_MS = 250
# How long file events gather before they are handed over, at the least and at the most.
_STEP_MS = 50
_DEBOUNCE_MS = 50


def wakeups(folders: Callable[[], set[Path]], stop: threading.Event) -> Iterator[list[Path] | None]:
    """Yields the paths that changed, or None after a gap in the watch."""
    polling = None
    while not stop.is_set():
        watched, after_gap = folders(), True
        try:
            for changes in watch(
                *watched,
                watch_filter=None,
                debounce=_DEBOUNCE_MS,
                step=_STEP_MS,
                stop_event=stop,
                rust_timeout=_TICK_MS,
                yield_on_timeout=True,
                recursive=False,
                force_polling=polling,
            ):
                yield None if after_gap else [Path(path) for _, path in changes]
                after_gap = False
                if folders() != watched:
                    break
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                log.warning("Polling, since files cannot be watched: %s", error)
                polling = True
            stop.wait(_TICK_MS / 1000)
            yield None
