"""Printing for the terminal and for scripts."""

from collections.abc import Iterator, Sequence
from unicodedata import combining, east_asian_width

import click
import msgspec

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with each column but the last padded to one width."""
    by_column = list(zip(*rows, strict=True))
    padded = zip(*map(_padded, by_column[:-1]), *by_column[-1:], strict=True)
    return ["  ".join(cells).rstrip() for cells in padded]


def _padded(column: Sequence[str]) -> Iterator[str]:
    widths = {cell: _width(cell) for cell in set(column)}
    widest = max(widths.values())
    return (cell + " " * (widest - widths[cell]) for cell in column)


def _width(text: str) -> int:
    # Not rich's measure: loading rich would add a fifth to a one-shot command.
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
