"""Printing for the terminal and for scripts."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

import click
import msgspec

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with each column but the last padded to one width."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    # Not rich's measure: loading rich would add a fifth to a one-shot command.
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
