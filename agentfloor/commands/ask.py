import sys

import click
import msgspec

from agentfloor.output import json_option, print_json
from agentfloor.swarm_wiring import make_max, print_outcome
from presence.wording import visible
from relay.home import Home
from swarm.max import NO_REQUEST, Kind, Max, Reply
from swarm.routing.reading import Reading
from swarm.tools import arguments_of, name_of


@click.command("ask")
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option("--dry-run", is_flag=True, help="Say what was understood, and do nothing.")
@click.option("--yes", "-y", is_flag=True, help="Start or end agents without asking first.")
@json_option
def command(words: tuple[str, ...], dry_run: bool, yes: bool, as_json: bool) -> None:
    """Ask Max in plain words, such as "put three agents on the login bug".

    Answers to Max's questions are read from standard input.
    """
    max_, text = make_max(Home.find()), " ".join(words).encode(errors="replace").decode()
    if dry_run:
        _print_reading(max_.understand(text), as_json)
        return
    reply = _converse(max_, max_.hear(text), yes)
    if reply.kind is Kind.FAILED:
        raise click.ClickException(visible(reply.say))
    if as_json:
        done = Reading(reply.call if reply.kind is Kind.DONE else None).as_json()
        print_json(done | ({"outcome": reply.outcome} if reply.outcome else {}))
    elif reply.outcome:
        print_outcome(reply.outcome)
    else:
        click.echo(reply.say or NO_REQUEST)


def _converse(max_: Max, reply: Reply, yes: bool) -> Reply:
    while reply.kind in (Kind.QUESTION, Kind.CONFIRM):
        if yes and reply.kind is Kind.CONFIRM:
            reply = max_.hear("yes")
            continue
        click.echo(f"{visible(reply.say)} ", nl=not sys.stdin.isatty(), err=True)
        if not (answer := sys.stdin.buffer.readline().decode(errors="replace")):
            hint = " Use --yes to agree beforehand." * (reply.kind is Kind.CONFIRM)
            raise click.ClickException(f"That went unanswered, so nothing was done.{hint}")
        answered = max_.hear(answer)
        reply = reply if answered.kind is Kind.NOTHING and max_.waiting else answered
    return reply


def _print_reading(reading: Reading, as_json: bool) -> None:
    if reading.trouble:
        raise click.ClickException(visible(reading.trouble))
    if as_json:
        print_json(reading.as_json())
    elif reading.call is None or reading.question:
        click.echo(reading.question or "I hear no request in that.")
    else:
        arguments = msgspec.json.encode(arguments_of(reading.call)).decode()
        click.echo(visible(f"{name_of(reading.call)} {arguments}"))
