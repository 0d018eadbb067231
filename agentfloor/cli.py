"""The `agentfloor` command. A subcommand's module is imported only when it is called."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module

import click

from presence.errors import AgentfloorError

# Each name is a module in `agentfloor.commands` that defines `command`.
SECTIONS = {
    "Look": {
        "office": "Walk the office (the default)",
        "demo": "A scripted day, apart from your real agents",
        "wall": "The whole floor and the queue, for a TV",
        "compare": "A plain list beside the room, and a timed drill",
        "watch": "The live list, in this terminal",
        "status": "The state, once",
        "stats": "Time worked and waited, by project and day",
        "snapshot": "Save a frame as a PNG, with no display",
    },
    "Agents": {
        "hooks": "Install or remove the hooks of agent CLIs",
        "run": "Run any command, and seat it",
        "report": "Report presence from a script or CI job",
        "answer": "Allow, deny or answer an agent's open request",
        "jump": "Go to an agent's terminal",
        "dismiss": "Mark a result as seen",
        "rename": "Give an agent another name",
    },
    "Rooms": {
        "room": "Open, join, leave, close and list rooms",
        "say": "Post in a room, or message one agent",
        "read": "Read what is new in a room",
        "board": "Show or plan a room's mission and slices",
        "claim": "Take a slice of a room's work",
        "finish": "Mark a slice as finished",
        "mcp": "Offer presence and rooms to an agent over MCP",
    },
    "Swarms": {
        "spawn": "Start a team of agents on a mission",
        "tell": "Give a room's agents a message or a new direction",
        "add": "Put more agents in a room",
        "progress": "How a room is getting on, or all of them",
        "tile": "Show a room's terminals side by side",
        "disband": "End a room's agents and close it",
        "open": "Open a page in the browser",
    },
    "Max": {
        "ask": "Ask Max for any of that, in plain words",
        "listen": "Talk to Max, hands-free or from a recording",
    },
    "Teams": {
        "connect": "Join a team's hub",
        "disconnect": "Go back to this machine's own office",
        "hub": "Run a hub in the foreground, or on a server",
        "token": "Create, list and revoke access tokens",
        "space": "Keep several offices apart on one hub",
    },
    "Run and check": {
        "doctor": "Check the set-up and say what to fix",
        "stop": "End the background process",
        "export": "Save a space to a file, as a backup or to move it",
        "import": "Bring in a space that export saved",
        "replay": "Run a recorded hook trace through the rules",
    },
    "Your own office": {
        "map": "Export or check a Tiled floor plan",
        "sprites": "Save a contact sheet of the art",
    },
}
DEFAULT_COMMAND = "office"
_LONG_RUNNING = {"office", "demo", "wall", "compare", "watch", "mcp", "listen", "hub"}
_OBJECTS_OF_A_SHORT_RUN, _USUAL_THRESHOLDS = 200_000, gc.get_threshold()
_FROM_A_SANDBOX = ". In an agent's sandbox, use the tools of `agentfloor mcp`, or run it outside."


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in SECTIONS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"agentfloor.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:8}", text) for name, text in section.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_options = {"--version", *ctx.help_option_names}
        if not args or (args[0].startswith("-") and args[0] not in own_options):
            args = [DEFAULT_COMMAND, *args]
        return super().parse_args(ctx, args)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="agentfloor")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """A pixel office that shows which AI coding agent needs you, why, and for how long.

    With no command, opens the office. Try `agentfloor demo` first.
    """
    if ctx.invoked_subcommand in _LONG_RUNNING:
        gc.set_threshold(*_USUAL_THRESHOLDS)


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Most commands end within a moment, and would spend a sixth of it looking for garbage.
    gc.set_threshold(_OBJECTS_OF_A_SHORT_RUN)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows gives a pipe an old code page, though the agent that reads it expects UTF-8.
        encoding = "utf-8" if sys.platform == "win32" else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        cli(prog_name="agentfloor")
    except (AgentfloorError, OSError) as error:
        from presence.wording import visible

        in_a_sandbox = any(os.strerror(code) in str(error) for code in (errno.EROFS, errno.EPERM))
        sys.exit(f"Error: {visible(str(error))}{_FROM_A_SANDBOX * in_a_sandbox}")
