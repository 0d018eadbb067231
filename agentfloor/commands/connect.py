import os
import sys

import click
from msgspec.structs import replace

from agentfloor import joining
from agentfloor.team import MEANINGS, Team
from ingest_client.address import Address, check_url
from ingest_client.client import Hub
from presence.access import Scope
from presence.allowing import Allow, Allowed, read_allowed
from presence.wording import visible
from relay.home import Home

# A report token gets no answers or messages, and a view token has no agents.
_CHOICES = {Scope.MEMBER: tuple(Allow), Scope.REPORT: (Allow.TEXT,), Scope.VIEW: ()}


@click.command("connect")
@click.argument("url")
@click.option(
    "--allow",
    metavar="LIST",
    help="What teammates may do, unasked: none, or any of text,answers,messages.",
)
@click.option(
    "--ca",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    envvar="AGENTFLOOR_CA",
    help="The PEM certificate of the private authority that signed the hub's.",
)
@click.option("--clear-text", is_flag=True, help="Send the token over plain HTTP on a network.")
def command(url: str, allow: str | None, ca: str | None, clear_text: bool) -> None:
    """Point this machine's agents and views at a team's hub.

    The token comes from AGENTFLOOR_TOKEN, a prompt, or standard input. Run it again to change
    what teammates may do.
    """
    home, url = Home.find(), url.rstrip("/")
    clear_text = clear_text or os.environ.get("AGENTFLOOR_CLEAR_TEXT") == "1"
    saved = (old := joining.saved_team(home)) and old.address
    if saved and saved.url == url:
        ca, clear_text = ca or saved.ca, clear_text or saved.clear_text
    else:
        saved = None
    check_url(url, clear_text)
    allows = None if allow is None else read_allowed("" if allow == "none" else allow)
    joining.check_movable(home)
    address = Address(url, _token(saved), (), ca, clear_text)
    with Hub.at(address) as hub:
        grant = hub.whoami()
    choices = _CHOICES[grant.scope]
    if allows is None:
        allows = _ask(choices)
    elif useless := [one for one in allows if one not in choices]:
        raise click.UsageError(f"With a {grant.scope} token, you cannot allow {useless[0]}.")
    team = Team(replace(address, allows=allows), grant)
    if trouble := joining.move_to(home, team):
        click.echo(visible(trouble), err=True)
    click.echo(visible("\n".join([f"Connected to {team.in_words}.", *team.terms_in_words])))
    if os.environ.get("AGENTFLOOR_URL", url).rstrip("/") not in ("", url):
        click.echo("AGENTFLOOR_URL is set, and points this shell's commands elsewhere.", err=True)


def _token(saved: Address | None) -> str:
    token, kept = os.environ.get("AGENTFLOOR_TOKEN", "").strip(), saved.token if saved else ""
    if not token and sys.stdin.isatty():
        question = "Token (Enter keeps the saved one)" if kept else "Token"
        token = click.prompt(question, "", hide_input=True, show_default=False, err=True)
    elif not token:
        token = sys.stdin.readline()
    if not (token := token.strip() or kept):
        raise click.ClickException(
            "No token was given. Ask whoever runs the hub for one, and type it at the prompt "
            "or set AGENTFLOOR_TOKEN."
        )
    return token


def _ask(choices: Allowed) -> Allowed:
    if not (choices and sys.stdin.isatty()):
        return ()
    click.echo("Teammates will see your agents' status, project and kind of reason.", err=True)
    return tuple(one for one in choices if click.confirm(f"May they {MEANINGS[one]}?", err=True))
