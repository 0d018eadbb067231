"""JSON from outside."""

import re
from typing import Any

import msgspec

from presence import limits
from presence.errors import InvalidInput

_ESCAPE = re.compile(rb"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f][0-9a-f]{2})")
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NO_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def read_body(data: bytes) -> Any:
    """As `read_json`, within the limit on nesting."""
    check_nesting(data)
    return read_json(data)


def check_nesting(data: bytes) -> None:
    if _nests_too_deeply(data):
        raise InvalidInput(f"the JSON is nested more than {limits.JSON_DEPTH} levels deep")


def _nests_too_deeply(data: bytes) -> bool:
    """With whole-string operations: a walk of the decoded value would cost more than decoding."""
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = data.translate(_BRACKETS, _NO_STRUCTURE)
    if marks.count(b"[") <= limits.JSON_DEPTH:
        return False
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    for _ in range(limits.JSON_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets


def read_json(data: bytes) -> Any:
    # JavaScript cuts text in the middle of an emoji and escapes the half that is left.
    if b"\\ud" in data or b"\\uD" in data:
        data = _ESCAPE.sub(lambda found: b"\\ufffd" if found[1] else found[0], data)
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise InvalidInput("not JSON that we can read: it is nested too deeply") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InvalidInput(f"not JSON: {error}") from None
