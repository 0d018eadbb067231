"""What `export` and `import` share."""

from collections import Counter

import click

database_option = click.option(
    "--database",
    metavar="URL",
    help="A PostgreSQL database. Default: AGENTFLOOR_DATABASE, else this machine's own store.",
)

_NOUNS = {
    "agents": "agent",
    "trail": "trail row",
    "rooms": "room",
    "messages": "message",
    "tokens": "token",
}


def in_words(rows: Counter[str]) -> str:
    return ", ".join(
        f"{rows[table]:,} {noun}{'s' * (rows[table] != 1)}" for table, noun in _NOUNS.items()
    )
