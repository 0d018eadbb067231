"""The one shape that audio has here: mono, 16-bit, 16 kHz, in frames of 32 ms."""

from collections.abc import Iterable, Iterator

RATE = 16_000
FRAME_SAMPLES = 512
FRAME_BYTES = 2 * FRAME_SAMPLES
FRAME_SECONDS = FRAME_SAMPLES / RATE
SILENCE = bytes(FRAME_BYTES)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def frames_of(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Whole frames from pieces of any length. The last one is filled up with silence."""
    rest = b""
    for piece in pieces:
        rest += piece
        whole = len(rest) - len(rest) % FRAME_BYTES
        yield from (rest[start : start + FRAME_BYTES] for start in range(0, whole, FRAME_BYTES))
        rest = rest[whole:]
    if rest:
        yield rest.ljust(FRAME_BYTES, b"\0")
