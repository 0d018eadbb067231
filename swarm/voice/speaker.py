"""Max's voice: a Piper model, played as it is synthesised."""

import re
from collections.abc import Iterator
from pathlib import Path
from threading import Event

import onnxruntime
from piper_tts import PiperVoice

from swarm.voice import devices
from swarm.voice.downloads import download
from swarm.voice.errors import NoModel
from swarm.voice.senses import Progress

VOICES = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")


class Speaker:
    def __init__(self, voice: str | Path, progress: Progress) -> None:
        """Raises `NoSpeaker`, before anything is downloaded, or `NoModel`."""
        devices.check_speaker()
        self._voice = load_voice(voice, progress)

    def __call__(self, text: str, hush: Event) -> None:
        """Returns once `text` has been said, or `hush` is set. Raises `NoSpeaker`."""
        devices.play(self._sentences(text), self._voice.config.sample_rate, hush)

    def _sentences(self, text: str) -> Iterator[bytes]:
        for sentence in self._voice.synthesize(text):
            yield sentence.audio_int16_bytes


def load_voice(voice: str | Path, progress: Progress) -> PiperVoice:
    """`voice` is a name such as en_US-john-medium, or an .onnx file with its .onnx.json."""
    if isinstance(voice, Path):
        model, config = voice, Path(f"{voice}.json")
    elif named := _NAME.fullmatch(voice):
        locale, language, person, quality = named.groups()
        stem = f"{language}/{locale}/{person}/{quality}/{voice}.onnx"
        config, model = (download(VOICES, name, progress) for name in (f"{stem}.json", stem))
    else:
        raise NoModel(f"{voice} is neither a file nor a Piper voice such as en_US-john-medium.")
    onnxruntime.disable_telemetry_events()
    try:
        return PiperVoice.load(model, config)
    except Exception as error:  # ONNX Runtime's errors have no common base.
        raise NoModel(f"Could not load {voice} as a Piper voice. ({error})") from error
