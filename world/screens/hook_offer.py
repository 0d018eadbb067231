"""Finds out whether hooks are installed, and installs them when asked, off the frame path."""

import threading
from collections.abc import Callable

from presence.errors import AgentfloorError
from world.screens.options import Hooks


class HookOffer:
    """Its threads only set attributes; the screen reads them at its next tick."""

    def __init__(self, hooks: Hooks | None) -> None:
        self._hooks = hooks
        self._checked = self._missing = False
        self._outcome: str | None = None

    def stands(self) -> bool:
        """Whether hooks are known to be missing. The first call sets about finding out."""
        if self._hooks and not self._checked:
            self._checked = True
            _start(self._check, self._hooks)
        return self._missing

    def accept(self) -> None:
        if self._hooks and self._missing:
            self._missing = False
            _start(self._install, self._hooks)

    def take_outcome(self) -> str | None:
        """What came of installing, once."""
        if outcome := self._outcome:
            self._outcome = None
        return outcome

    def _check(self, hooks: Hooks) -> None:
        try:
            self._missing = not hooks.installed()
        except (AgentfloorError, OSError):
            self._missing = True  # Installing will then say what is wrong.

    def _install(self, hooks: Hooks) -> None:
        try:
            self._outcome = hooks.install()
        except (AgentfloorError, OSError) as error:
            self._missing, self._outcome = True, f"Hooks were not installed. {error}"


def _start(job: Callable[[Hooks], None], hooks: Hooks) -> None:
    threading.Thread(target=job, args=[hooks], name="hooks").start()
