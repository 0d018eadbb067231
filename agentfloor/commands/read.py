import click

from agentfloor.output import json_option, print_json
from agentfloor.speaking import as_option, rooms_as
from presence import limits
from presence.room import Message
from presence.room_wording import transcript_text


@click.command("read")
@click.argument("room")
@click.option("--peek", is_flag=True, help="Leave them unread.")
@click.option("--all", "everything", is_flag=True, help="The whole transcript, your own lines too.")
@click.option(
    "--since", type=click.IntRange(0), metavar="N", help="All after message N, as a peek."
)
@click.option("--wait", is_flag=True, help="Block until there is a message, or the room closes.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 365 * limits.DAY),
    metavar="SECONDS",
    help="Wait, but no longer than this.",
)
@as_option
@json_option
def command(
    room: str,
    peek: bool,
    everything: bool,
    since: int | None,
    wait: bool,
    timeout: float | None,
    name: str | None,
    as_json: bool,
) -> None:
    """Print what others have said in ROOM since you last read it."""
    if everything and since is not None:
        raise click.UsageError("Give only one of --all and --since.")
    after, waits = 0 if everything else since, wait or timeout is not None
    with rooms_as(name) as rooms:
        found = rooms.wait(room, after, timeout) if waits else rooms.read(room, after)
        if as_json:
            print_json([_record(message, found.reader) for message in found.messages])
        else:
            click.echo(transcript_text(found))
        if not peek and since is None:
            rooms.mark_read(found)


def _record(message: Message, reader: str | None) -> dict[str, object]:
    return {
        "seq": message.seq,
        "from": message.sender,
        "text": message.text,
        "audience": message.audience,
        "mine": message.sender == reader,
        "kind": message.kind,
        "at": message.at,
        "next": message.next,
    }
