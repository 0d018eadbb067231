"""What a listener hears and speaks with. Each part loads its libraries when first asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Protocol

# Told what is being fetched or prepared, in words for the user.
Progress = Callable[[str], None]
# From audio and a text with words to expect, to what was said.
Recognise = Callable[[bytes, str], str]
Speak = Callable[[str, Event], None]


class Recording(Protocol):
    def close(self) -> None: ...


@dataclass(frozen=True)
class Senses:
    # A name on the hub, or a path.
    model: str | Path
    # None to stay silent.
    voice: str | Path | None
    microphone: str | None = None

    def record(self, hear: Callable[[bytes], None]) -> Recording:
        """Raises `NoMicrophone`."""
        from swarm.voice.devices import Microphone

        return Microphone(hear, self.microphone)

    def detector(self) -> Callable[[bytes], bool]:
        from swarm.voice.sound import SpeechDetector

        return SpeechDetector()

    def recogniser(self, progress: Progress) -> Recognise:
        """Raises `NoModel`."""
        from swarm.voice.whisper import Whisper

        return Whisper(self.model, progress)

    def speaker(self, progress: Progress) -> Speak | None:
        """Raises `NoSpeaker` or `NoModel`."""
        if self.voice is None:
            return None
        from swarm.voice.speaker import Speaker

        return Speaker(self.voice, progress)
