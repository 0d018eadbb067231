"""Where audio comes from and goes to: the microphone, a recording, the loudspeaker."""

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import Any

import miniaudio

from presence.errors import InvalidInput
from swarm.voice.errors import NoMicrophone, NoSpeaker
from swarm.voice.frames import FRAME_BYTES, FRAME_SECONDS, RATE, frames_of

# Left to itself, miniaudio falls back on a device that records and plays nothing.
_BACKENDS = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]
_PLAYBACK_PERIOD = 0.05
_PERIODS_BUFFERED = 3
_STALLED_AFTER = 5.0


class Microphone:
    """Records from now until `close`. `hear` is given each frame, on the device's own thread."""

    def __init__(self, hear: Callable[[bytes], None], name: str | None = None) -> None:
        """`name` is part of a device's name; None is the system's choice. Raises `NoMicrophone`."""
        receiver = _receiver(hear)
        next(receiver)
        try:
            with _without_library_chatter():
                self._device = miniaudio.CaptureDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=round(1000 * FRAME_SECONDS),
                    device_id=_microphone_named(name) if name else None,
                    backends=_BACKENDS,
                    app_name="agentfloor",
                )
                self._device.start(receiver)
        except miniaudio.MiniaudioError as error:
            raise NoMicrophone(
                "No microphone could be opened. Plug one in, or let this program use it in the "
                "system's sound settings."
            ) from error

    def close(self) -> None:
        self._device.close()


def recording(path: Path) -> Iterator[bytes]:
    """The frames of a WAV, FLAC, MP3 or Ogg Vorbis file of any rate. Raises `InvalidInput`."""
    try:
        pieces = miniaudio.stream_file(str(path), nchannels=1, sample_rate=RATE)
    except (miniaudio.MiniaudioError, FileNotFoundError, UnicodeError) as error:
        raise InvalidInput(f"{path} is not a WAV, FLAC, MP3 or Ogg Vorbis file.") from error
    return frames_of(piece.tobytes() for piece in pieces)


def check_speaker() -> None:
    play([], RATE, Event())


def play(pieces: Iterable[bytes], rate: int, hush: Event) -> None:
    """Plays each piece while the next is made, to the end or until `hush`. Raises `NoSpeaker`."""
    waiting = bytearray()
    sender = _sender(waiting)
    next(sender)
    try:
        with _without_library_chatter():
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=rate,
                buffersize_msec=round(1000 * _PLAYBACK_PERIOD),
                backends=_BACKENDS,
                app_name="agentfloor",
            )
        with device:
            device.start(sender)
            for piece in pieces:
                if hush.is_set():
                    return
                waiting += piece
            deadline = time.monotonic() + len(waiting) / 2 / rate + _STALLED_AFTER
            while waiting and not hush.wait(_PLAYBACK_PERIOD):
                if time.monotonic() > deadline:
                    raise miniaudio.MiniaudioError("the device takes no more")
            hush.wait(_PERIODS_BUFFERED * _PLAYBACK_PERIOD)
    except miniaudio.MiniaudioError as error:
        raise NoSpeaker("No speaker could be opened. Check the system's sound settings.") from error


def _receiver(hear: Callable[[bytes], None]) -> Generator[None, Any, None]:
    rest = b""
    while True:
        rest += bytes((yield))
        while len(rest) >= FRAME_BYTES:
            hear(rest[:FRAME_BYTES])
            rest = rest[FRAME_BYTES:]


def _sender(waiting: bytearray) -> Generator[bytes, int, None]:
    piece = b""
    while True:
        wanted = 2 * (yield piece)
        piece = bytes(waiting[:wanted])
        del waiting[: len(piece)]


def _microphone_named(name: str) -> Any:
    found = miniaudio.Devices(_BACKENDS).get_captures()
    for device in found:
        if name.casefold() in device["name"].casefold():
            return device["id"]
    names = ", ".join(device["name"] for device in found) or "none"
    raise NoMicrophone(f"No microphone is called {name!r}. This machine has: {names}.")


@contextmanager
def _without_library_chatter() -> Iterator[None]:
    """ALSA and JACK print a screenful to the process's stderr for each device that is absent."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
