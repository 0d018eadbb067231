"""Delivers alerts away from the frame loop, by the means that the user allows."""

import threading

from presence.alerts import Alert
from world.jobs import Jobs


class Announcer:
    def __init__(self, *, sound: bool, desktop: bool) -> None:
        self._sound, self._desktop = sound, desktop
        self._chimes = Jobs("chime")

    def __call__(self, alert: Alert) -> None:
        # There is one mixer, and a slow sound device may still hold it for the last alert.
        if self._sound and not self._chimes.busy:
            self._chimes.start(lambda: self._ring(alert), lambda why: None)
        if self._desktop:
            threading.Thread(target=self._notify, args=[alert], name="notify", daemon=True).start()

    def _ring(self, alert: Alert) -> None:
        from world.alerts import chime

        chime.play(alert.urgent)

    def _notify(self, alert: Alert) -> None:
        from world.alerts import desktop

        desktop.notify(alert.title, alert.body())
