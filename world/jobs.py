"""Slow work, kept off the frame path."""

import threading
from collections.abc import Callable

from presence.errors import AgentfloorError

# How often a screen looks for the outcome of a job that is running.
LOOK_EVERY = 0.05


class Jobs:
    """Runs jobs one at a time, in order. The program does not end in the middle of one."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._latest: threading.Thread | None = None
        self._starting = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._latest is not None and self._latest.is_alive()

    def start(self, job: Callable[[], object], failed: Callable[[str], object]) -> None:
        """Both are called on another thread; `failed` with a sentence for the user."""
        with self._starting:
            thread = threading.Thread(
                target=_run, args=[self._latest, job, failed], name=self._name
            )
            thread.start()
            self._latest = thread


def _run(
    earlier: threading.Thread | None, job: Callable[[], object], failed: Callable[[str], object]
) -> None:
    if earlier:
        earlier.join()
    try:
        job()
    except (AgentfloorError, OSError) as error:
        failed(str(error))
    except Exception as error:
        failed(f"agentfloor has a fault: {error!r}")
        raise
