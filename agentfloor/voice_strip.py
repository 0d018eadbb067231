"""What a window's voice strip shows, and what its talk key does.

Until someone listens or the key is pressed, this costs one look for a file, and imports nothing.
"""

import atexit
from typing import TYPE_CHECKING

from msgspec.structs import replace

from agentfloor.settings import load_settings
from presence.errors import AgentfloorError
from relay.home import Home
from world.jobs import Jobs
from world.ui import colours
from world.voice_strip import Caption

if TYPE_CHECKING:
    from swarm.voice.listening import HeldKey
    from swarm.voice.status import Status, StatusBoard

_INKS = {
    "confirm": colours.ACCENT,
    "question": colours.ACCENT,
    "done": colours.DONE,
    "failed": colours.ROSE,
}
# What a private wall says in place of anyone's words.
_DISCREETLY = {
    "confirm": "Waiting for a yes or a no",
    "question": "Asked for more",
    "cancelled": "Called off",
    "failed": "That could not be done",
    "spawn_room": "Started a room",
    "message_room": "Passed a message on",
    "add_agents": "Added agents",
    "close_room": "Closed a room",
    "check_progress": "Reported progress",
    "open_url": "Opened a page",
}
_NO_REQUEST = "No request in that"


class WindowVoice:
    def __init__(self, home: Home, *, private: bool = False) -> None:
        self._home, self._private = home, private
        self._jobs = Jobs("voice-key")
        self._key: HeldKey | None = None
        self._trouble: StatusBoard | None = None

    def caption(self) -> Caption | None:
        if not (self._trouble or self._home.listening.exists()):
            return None
        from swarm.voice.status import Status, read_status

        status = read_status(self._home.listening)
        if self._trouble and self._trouble.status.note:
            status = replace(status, note=self._trouble.status.note)
        return None if status == Status() else caption_of(status, self._private)

    def press(self) -> None:
        self._jobs.start(self._press, self._fail)

    def release(self) -> None:
        self._jobs.start(self._release, self._fail)

    def _press(self) -> None:
        from swarm.voice.status import read_status

        if self._trouble:
            self._trouble.show(note="")
        if read_status(self._home.listening).hands_free:
            raise AgentfloorError(
                'No key is needed while `agentfloor listen` runs. Say "Max, ...".'
            )
        self._key = self._key or self._make_key()
        self._key.press()

    def _release(self) -> None:
        if self._key:
            self._key.release()

    def _make_key(self) -> "HeldKey":
        from agentfloor.swarm_wiring import make_max
        from agentfloor.voice_wiring import make_attendant, require_voice
        from swarm.voice.listening import HeldKey
        from swarm.voice.status import StatusBoard

        require_voice()
        settings = load_settings(self._home).voice
        max = make_max(self._home)
        self._home.create()
        board = StatusBoard(self._home.listening)
        key = HeldKey(
            make_attendant(self._home, settings, max, board, lambda _: None, wake_word=False)
        )
        atexit.register(key.close)
        return key

    def _fail(self, why: str) -> None:
        """This window's own trouble, which no other needs to show."""
        from swarm.voice.status import StatusBoard

        self._trouble = self._trouble or StatusBoard(None)
        self._trouble.show(note=why)


def caption_of(status: "Status", private: bool) -> Caption:
    heard = f"“{status.heard}”" if status.heard else ""
    reply = status.reply or (_NO_REQUEST if status.kind == "nothing" else "")
    note = status.note
    if private:
        heard = "Heard a request" if heard else ""
        reply = reply and _DISCREETLY.get(
            status.tool if status.kind == "done" else status.kind, _NO_REQUEST
        )
        # A note can name a folder or a device.
        note = note and "See the terminal or the office for a note."
    elif status.kind == "confirm" and not status.hands_free and status.phase != "bridging":
        reply = f"{reply}  Hold V to answer."
    heard = " · ".join(filter(None, (heard, note)))
    live = status.microphone or status.phase == "bridging"
    return Caption(_state(status), live, heard, reply, _INKS.get(status.kind, colours.TEXT))


def _state(status: "Status") -> str:
    if status.microphone and not status.hands_free:
        return "Listening"
    match status.phase:
        case "loading":
            return "Getting ready"
        case "hearing":
            return "Listening"
        case "thinking":
            return "Working on it"
        case "speaking":
            return "Max is speaking"
        case "bridging":
            return "Realtime client"
    if not status.microphone:
        return "Microphone off"
    return "Listening" if status.kind in ("confirm", "question") else "Listening for “Max”"
