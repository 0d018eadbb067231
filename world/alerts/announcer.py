"""Delivers alerts away from the frame loop, by the means that the user allows."""

import threading

from presence.alerts import Alert


class Announcer:
    def __init__(self, *, sound: bool, desktop: bool) -> None:
        self._sound, self._desktop = sound, desktop

    def __call__(self, alert: Alert) -> None:
        if self._sound:
            threading.Thread(target=self._ring, args=[alert], name="chime").start()
        if self._desktop:
            threading.Thread(target=self._notify, args=[alert], name="notify", daemon=True).start()

    def _ring(self, alert: Alert) -> None:
        from world.alerts import chime

        chime.play(alert.urgent)

    def _notify(self, alert: Alert) -> None:
        from world.alerts import desktop

        desktop.notify(alert.title, alert.body())
