import sys

import click

from agentfloor.output import json_option, print_json
from agentfloor.speaking import as_option, rooms_as
from presence import limits
from presence.room import EVERYONE, NOBODY
from presence.room_wording import said_text


@click.command("say")
@click.argument("room")
@click.argument("text")
@click.option("--to", multiple=True, metavar="NAME", help="Wake only these, with the whole text.")
@click.option("--to-all", is_flag=True, help="Wake everyone, with the whole text.")
@click.option("--to-none", is_flag=True, help="Wake nobody.")
@click.option("--no-wait", is_flag=True, help="Do not wait for idle agents to take it.")
@click.option("--id", "id_", help="Your own id for it. Sent twice under one id, it is stored once.")
@as_option
@json_option
def command(
    room: str,
    text: str,
    to: tuple[str, ...],
    to_all: bool,
    to_none: bool,
    no_wait: bool,
    id_: str | None,
    name: str | None,
    as_json: bool,
) -> None:
    """Say TEXT in ROOM. With no flag, it wakes everyone with a one-line preview.

    TEXT may be - for standard input. ROOM may be @NAME, to message one agent.
    """
    if bool(to) + to_all + to_none > 1:
        raise click.UsageError("Give only one of --to, --to-all and --to-none.")
    audience = EVERYONE if to_all else NOBODY if to_none else ",".join(to) if to else None
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "replace").rstrip("\r\n")
    with rooms_as(name) as rooms:
        said = rooms.say(room, text, audience, wait=0 if no_wait else limits.DELIVERY_WAIT, id=id_)
    if as_json:
        message = said.message
        sent = {"room": message.room, "seq": message.seq, "from": message.sender}
        floor = {"next": message.next, "paused": said.paused}
        print_json({**sent, "delivered": said.delivered, "pending": said.pending, **floor})
    else:
        click.echo(said_text(said))
