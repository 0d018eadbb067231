import sys
from pathlib import Path

import click
from click.core import ParameterSource

from agentfloor.output import json_option

_PORT = 7422
_ONLY_WITH = {
    "files": ("wake_word", "yes", "dry_run", "as_json"),
    "realtime": ("port",),
}
_NOT_WITH_REALTIME = ("files", "model", "quiet")


@click.command()
@click.option(
    "--file",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Take a recording (WAV, FLAC, MP3, Ogg), not the microphone. May be repeated.",
)
@click.option("--yes", "-y", is_flag=True, help="Confirm what the recording leaves unconfirmed.")
@click.option(
    "--no-wake-word",
    "wake_word",
    flag_value=False,
    default=True,
    help="All that the recording says is meant for Max.",
)
@click.option("--dry-run", is_flag=True, help="Say what the recording asks for, and do nothing.")
@json_option
@click.option("--model", metavar="NAME", help="A Whisper model on Hugging Face, or its folder.")
@click.option("--quiet", is_flag=True, help="Write replies, and do not speak them.")
@click.option("--realtime", metavar="URL", help="Bridge OpenAI Realtime clients to this upstream.")
@click.option("--port", type=click.IntRange(0, 65535), default=_PORT, help="The bridge's port.")
@click.pass_context
def command(
    ctx: click.Context,
    /,
    files: tuple[Path, ...],
    model: str | None,
    quiet: bool,
    realtime: str | None,
    port: int,
    **switches: bool,
) -> None:
    """Talk to Max: "Max, put three agents on the login bug."

    Turns the microphone on until Ctrl+C. Speech is recognised on this machine, and no audio is
    stored. Typed lines work too. Starting or ending agents waits for a yes, spoken or typed.
    """
    _check_options(ctx)

    from msgspec.structs import replace

    from agentfloor import listening
    from agentfloor.settings import load_settings
    from agentfloor.voice_wiring import require_voice
    from relay.home import Home

    home = Home.find()
    if realtime is not None:
        listening.gateway(home, realtime, port)
        return
    require_voice()
    settings = load_settings(home).voice
    if model:
        settings = replace(
            settings, model=str(Path(model).resolve()) if Path(model).exists() else model
        )
    settings = replace(settings, speak=settings.speak and not quiet and not switches["dry_run"])
    if files:
        sys.exit(0 if listening.recordings(home, settings, files, **switches) else 1)
    sys.exit(0 if listening.hands_free(home, settings) else 1)


def _check_options(ctx: click.Context) -> None:
    flags = {option.name: option.opts[0] for option in ctx.command.params}
    given = {
        name for name in ctx.params if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT
    }
    for needed, names in _ONLY_WITH.items():
        if needed not in given and (name := next(filter(given.__contains__, names), None)):
            raise click.UsageError(f"{flags[name]} works only with {flags[needed]}.")
    if "realtime" in given and (name := next(filter(given.__contains__, _NOT_WITH_REALTIME), None)):
        raise click.UsageError(f"{flags[name]} does not work with --realtime.")
