import os
import sys

import click

from relay.running import run_and_tell


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.argument("words", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--name", default="", help="Default: the program's name.")
@click.option("--task", default="", help="Default: the command.")
def command(words: tuple[str, ...], name: str, task: str) -> None:
    """Run COMMAND and seat it in the office: working, then done or failed.

    Its input, output, signals and exit code pass through. It runs even if the hub is away.
    """
    name = name or os.path.basename(words[0])
    reporter = [sys.executable, "-P", "-m", "agentfloor.run_reporter"]
    sys.exit(run_and_tell(words, name, task, reporter))
