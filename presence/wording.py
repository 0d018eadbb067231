"""How times, counts and untrusted text are written out, the same in every view."""

import re
from collections.abc import Sequence

ELLIPSIS = "…"

# Control codes, surrogates, and characters that hide or reorder text. Tab and newline stay.
_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb\U000e0000-\U000e007f]"
)


def visible(text: str) -> str:
    """`text` with every character that could act on a terminal or hide itself spelled out."""
    if text.isprintable():
        return text
    return _UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip()  # The plain space is the only one that is printable.
    return " ".join(visible(text).split())


def cut(text: str, chars: int) -> str:
    return text if len(text) <= chars else text[: chars - 1] + ELLIPSIS


def duration(seconds: float) -> str:
    """`42s`, `7m 05s`, `3h 20m` or `2d 4h`."""
    minutes, secs = divmod(max(0, int(seconds)), 60)
    hours, mins = divmod(minutes, 60)
    days, hrs = divmod(hours, 24)
    if days:
        return f"{days}d {hrs}h"
    if hours:
        return f"{hours}h {mins:02}m"
    return f"{mins}m {secs:02}s" if mins else f"{secs}s"


def so_many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
