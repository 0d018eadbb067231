"""Adding to and removing from JSON as people write it, leaving every other character alone."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = r"//[^\r\n]*|/\*.*?\*/"
_STRING_OR_COMMENT = re.compile(f"{_STRING}|({_COMMENT})", re.DOTALL)
_TOKEN = re.compile(rf"{_STRING}|[{{}}\[\]]|[^\s{{}}\[\],:]+", re.DOTALL)

Place = Sequence[str | int]


class _Item(Struct):
    """A value in the text. `start` is where its key begins, if it has one."""

    key: str | int
    start: int
    opens: int
    end: int
    items: list["_Item"]


def value_of(text: str, comments: bool) -> Any:
    """Raises `ValueError`, naming the line and column."""
    try:
        return json.loads(_blanked(text) if comments else text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def with_added(text: str, place: Place, key: str | None, value: object) -> str:
    """`value` goes last in the object or array at `place`, laid out as the file is."""
    container = _find(text, place)
    newline = "\r\n" if "\r\n" in text else "\n"
    step = found[1] if (found := re.search(r'\n([ \t]+)"', text)) else "  "
    outer, inner = (newline + step * depth for depth in (len(place), len(place) + 1))
    written = json.dumps(value, indent=step, ensure_ascii=False).replace("\n", inner)
    added = inner + (written if key is None else f"{json.dumps(key)}: {written}")
    if container.items:
        at = container.items[-1].end
        # A comment on the last line stays beside what it is about.
        remark = re.compile(r"[ \t]*//[^\r\n]*").match(text, at)
        if remark:
            return f"{text[:at]},{remark[0]}{added}{text[remark.end() :]}"
        return f"{text[:at]},{added}{text[at:]}"
    at = container.opens + 1
    return text[:at] + added + (outer if at == container.end - 1 else "") + text[at:]


def without(text: str, place: Place) -> str:
    """Undoes `with_added`."""
    container, item, bare = _find(text, place[:-1]), _find(text, place), _blanked(text)
    before, after = text[: item.start], text[item.end :]
    if item != container.items[-1]:
        comma = bare.index(",", item.end)
        after = text[item.end : comma] + text[comma + 1 :]
    elif len(container.items) > 1:
        comma = bare.rindex(",", 0, item.start)
        before = text[:comma] + text[comma + 1 : item.start]
    elif not (text[container.opens + 1 : item.start] + text[item.end : container.end - 1]).strip():
        return text[: container.opens + 1] + text[container.end - 1 :]
    # The line break before it stays if what follows would otherwise join a comment.
    kept = before.rstrip()
    would_join = _blanked(kept + "x")[-1] != "x" and not after.startswith(("\r", "\n"))
    return (before if would_join else kept) + after


def _blanked(text: str) -> str:
    """With spaces in place of comments, so that all else keeps its line and column."""
    return _STRING_OR_COMMENT.sub(lambda f: re.sub(r"[^\n]", " ", f[0]) if f[1] else f[0], text)


def _find(text: str, place: Place) -> _Item:
    tokens = _TOKEN.finditer(_blanked(text))
    first = next(tokens)
    item = _read(tokens, "", first.start(), first)
    for key in place:
        # Of two equal keys the last counts, as in the CLIs' own readers.
        item = next(inner for inner in reversed(item.items) if inner.key == key)
    return item


def _read(
    tokens: Iterator[re.Match[str]], key: str | int, start: int, first: re.Match[str]
) -> _Item:
    item = _Item(key, start, first.start(), first.end(), [])
    if first[0] in ("{", "["):
        while (token := next(tokens))[0] not in ("}", "]"):
            if first[0] == "{":
                item.items.append(_read(tokens, json.loads(token[0]), token.start(), next(tokens)))
            else:
                item.items.append(_read(tokens, len(item.items), token.start(), token))
        item.end = token.end()
    return item
