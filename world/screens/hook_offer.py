"""Finds out whether hooks are installed, and installs them when asked, off the frame path."""

from world.jobs import Jobs
from world.screens.options import Hooks


class HookOffer:
    """Its jobs only set attributes; the screen reads them at its next tick."""

    def __init__(self, hooks: Hooks | None) -> None:
        self._hooks, self._jobs = hooks, Jobs("hooks")
        self._checked = self._missing = False
        self._outcome: str | None = None

    def stands(self) -> bool:
        """Whether hooks are known to be missing. The first call sets about finding out."""
        if (hooks := self._hooks) and not self._checked:
            self._checked = True
            # If that cannot be told, installing will say what is wrong.
            self._jobs.start(lambda: self._note(not hooks.installed()), lambda _: self._note(True))
        return self._missing

    def accept(self) -> None:
        if (hooks := self._hooks) and self._missing:
            self._missing = False
            self._jobs.start(
                lambda: self._note(False, hooks.install()),
                lambda why: self._note(True, f"Hooks were not installed. {why}"),
            )

    def take_outcome(self) -> str | None:
        """What came of installing, once."""
        if outcome := self._outcome:
            self._outcome = None
        return outcome

    def _note(self, missing: bool, outcome: str | None = None) -> None:
        self._missing, self._outcome = missing, outcome
