"""What `agentfloor listen` does in a terminal, for each source of speech."""

import asyncio
import os
import secrets
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path

import click

from agentfloor.output import print_json
from agentfloor.settings import VoiceSettings
from agentfloor.swarm_wiring import make_max
from agentfloor.voice_wiring import make_attendant, the_only_listener
from presence.wording import one_line, visible
from relay.home import Home
from swarm.max import Kind, Max, Reply
from swarm.routing.reading import Reading
from swarm.tools import arguments_of, name_of
from swarm.voice.dialogue import Exchange
from swarm.voice.frames import SILENCE, frames_in
from swarm.voice.listening import HandsFree, take_recording
from swarm.voice.status import Phase, StatusBoard, read_status

TOKEN_VARIABLE = "AGENTFLOOR_REALTIME_TOKEN"
_BETWEEN_FILES = 5.0


def hands_free(home: Home, settings: VoiceSettings) -> bool:
    """Returns False if Max could not hear."""
    with the_only_listener(home), _board(home.listening) as board:
        listener = HandsFree(make_attendant(home, settings, make_max(home), board, _print))
        threading.Thread(target=_pass_on_typing, args=[listener], daemon=True).start()
        with suppress(KeyboardInterrupt):
            return listener.run(partial(_note, 'Listening. Say "Max, ...", or type. Ctrl+C stops.'))
    return True


def recordings(
    home: Home,
    settings: VoiceSettings,
    files: Sequence[Path],
    *,
    wake_word: bool,
    yes: bool,
    dry_run: bool,
    as_json: bool,
) -> bool:
    """Returns False if a request failed or was left unanswered."""
    from swarm.voice.devices import recording

    gap = [SILENCE] * frames_in(_BETWEEN_FILES)
    frames = chain.from_iterable([chain(recording(file), gap) for file in files])
    max = _Rehearsal(make_max(home)) if dry_run else make_max(home)
    exchanges: list[Exchange] = []
    unanswered: list[str] = []

    def record(exchange: Exchange) -> None:
        exchanges.append(exchange)
        _print(exchange, err=as_json)

    def answer() -> str | None:
        question = exchanges[-1].reply
        if yes and question.kind is Kind.CONFIRM:
            return "yes"
        if sys.stdin and sys.stdin.isatty():
            click.echo("> ", nl=False, err=True)
        if (line := next(_typed_lines(), None)) is None:
            unanswered.append(question.say)
        return line

    # The strip belongs to whoever has the microphone.
    with _board(None if read_status(home.listening).hands_free else home.listening) as board:
        attendant = make_attendant(home, settings, max, board, record, wake_word=wake_word)
        attendant.load()
        take_recording(attendant, frames, answer)
    if as_json:
        print_json([_as_json(exchange) for exchange in exchanges])
    if not exchanges:
        _note('Nobody said "Max", so nothing was done.' if wake_word else "No words were heard.")
    if unanswered:
        _note("That went unanswered, so it was not done. Record the answer, type it, or use --yes.")
    return not unanswered and all(each.reply.kind is not Kind.FAILED for each in exchanges)


def gateway(home: Home, url: str, port: int) -> None:
    from swarm.realtime.gateway import HOST, Gateway
    from swarm.realtime.upstream import KEY_VARIABLE, Upstream

    upstream = Upstream(url, os.environ.get(KEY_VARIABLE, "").strip())
    chosen = os.environ.get(TOKEN_VARIABLE, "").strip()
    token = chosen or secrets.token_urlsafe(24)
    make_max(home)  # Bad settings are better told now than to the first client.

    def report(heard: str, reply: Reply) -> None:
        _print(Exchange(heard, reply), err=True)
        board.show_exchange(heard, reply)

    def count(clients: int) -> None:
        board.show(phase=Phase.BRIDGING if clients else Phase.READY)

    async def serve() -> None:
        door = Gateway(upstream, partial(make_max, home), token, report, count)
        async with await door.start(port) as server:
            bound = next(iter(server.sockets)).getsockname()[1]
            click.echo(f"url    ws://{HOST}:{bound}/v1/realtime")
            click.echo(f"token  {f'${TOKEN_VARIABLE}' if chosen else token}")
            _note(f"What a client says is sent to {upstream.host}. Ctrl+C stops.")
            await server.serve_forever()

    with the_only_listener(home), _board(home.listening) as board, suppress(KeyboardInterrupt):
        asyncio.run(serve())


class _Rehearsal(Max):
    """Says what it understood, and does nothing."""

    def __init__(self, real: Max) -> None:
        super().__init__(real.tools)

    def hear(self, text: str) -> Reply:
        reading = self.understand(text)
        if reading.question or reading.call is None:
            return Reply(Kind.NOTHING, reading.question)
        arguments = (f"{name}={value!r}" for name, value in arguments_of(reading.call).items())
        would = f"Would run {name_of(reading.call)}({', '.join(arguments)})"
        return Reply(Kind.NOTHING, would, reading.call)


@contextmanager
def _board(path: Path | None) -> Iterator[StatusBoard]:
    """It is taken down on SIGTERM too, since it may hold what was said."""
    if path:
        Home(path.parent).create()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(StatusBoard(path, _note)) as board:
        yield board


def _typed_lines() -> Iterator[str]:
    # Unbuffered: a thread that is left waiting on a buffered stdin makes the exit abort.
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as typed:
        for line in typed:
            if words := line.decode(errors="replace").strip():
                yield words


def _pass_on_typing(listener: HandsFree) -> None:
    if sys.platform != "win32":  # Reading would suspend a job that is in the background.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
    for line in _typed_lines():
        listener.type(line)
    listener.type(None)


def _print(exchange: Exchange, err: bool = False) -> None:
    reply = exchange.reply
    if exchange.heard:
        click.echo(f"You: {one_line(exchange.heard)}", err=err)
    click.echo(f"Max: {visible(reply.say) or '(no request in that)'}", err=err)
    for line in reply.outcome.details if reply.outcome else ():
        click.echo(f"     {one_line(line)}", err=err)


def _note(words: str) -> None:
    """On a terminal, each step of a download replaces the one before."""
    again = "\x1b[F\x1b[K" if words.endswith(" MB") and sys.stderr.isatty() else ""
    click.echo(again + one_line(words), err=True)


def _as_json(exchange: Exchange) -> dict[str, object]:
    reply = exchange.reply
    said = {"heard": exchange.heard, "kind": reply.kind, "say": reply.say}
    return said | Reading(reply.call).as_json()
