"""Runs any command as if we were not there, while a process of its own reports on it.

Being apart, the reporter never holds the command up, and can still report if this one is killed.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from presence.terminal import Terminal
from relay.hook import APART

# The shell's own codes.
_CANNOT_RUN, _NOT_FOUND, _SIGNALLED = 126, 127, 128
_PASSED_ON = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGUSR1", "SIGUSR2")
_REPORTER_SECONDS = 5.0
_FROM_THE_KERNEL = 0x80


class Job(Struct, frozen=True):
    """The reporter's first line. Its second says why the job failed, or is empty."""

    name: str
    task: str
    terminal: str


def run_and_tell(command: Sequence[str], name: str, task: str, reporter: Sequence[str]) -> int:
    """Returns the exit code. If a signal ended the command, the same one ends this process."""
    teller = subprocess.Popen(
        reporter,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=APART,
    )
    place = Terminal(tty=_tty(), tmux_pane=os.environ.get("TMUX_PANE", "")).in_words(os.getcwd())
    _tell(teller, Job(*map(_as_text, (name, task or shlex.join(command), place))))
    try:
        code = _run(command)
        why = f"Exit code {code}" if code > 0 else signal.strsignal(-code) if code else ""
    except OSError as error:
        code = _NOT_FOUND if isinstance(error, FileNotFoundError) else _CANNOT_RUN
        why = f"Cannot run {_as_text(command[0])!r}: {error.strerror}"
        print(f"Error: {why}", file=sys.stderr)
    _tell(teller, why)
    with suppress(subprocess.TimeoutExpired):
        teller.wait(_REPORTER_SECONDS)
    if code < 0:
        with suppress(OSError):  # SIGKILL has no handler to reset.
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    return code if code >= 0 else _SIGNALLED - code


def _run(command: Sequence[str]) -> int:
    """A typed signal has reached the command already, and many take a second as "quit now"."""
    child: subprocess.Popen[bytes] | None = None
    early: list[int] = []

    def pass_on(number: int, _: object) -> None:
        if child is None:
            early.append(number)
        elif not _came_from_the_keyboard(number):
            child.send_signal(number)

    known = filter(None, (getattr(signal, name, None) for name in _PASSED_ON))
    # One that is ignored, as under nohup, stays so for the command too.
    passed_on = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]
    for number in passed_on:
        signal.signal(number, pass_on)
    # Windows finds a `.cmd` file, such as npm, only by its whole name.
    program = shutil.which(command[0]) if sys.platform == "win32" else None
    child = subprocess.Popen([program or command[0], *command[1:]], close_fds=False)
    for number in early:
        child.send_signal(number)
    if sys.platform == "linux":
        # Here a signal names its sender, so there is no need to guess which were typed.
        awaited = {*passed_on, signal.SIGCHLD}
        before = signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        while child.poll() is None:
            got = signal.sigwaitinfo(awaited)
            is_typed = (
                got.si_signo in (signal.SIGINT, signal.SIGQUIT) and got.si_code == _FROM_THE_KERNEL
            )
            if not (is_typed or got.si_signo == signal.SIGCHLD):
                child.send_signal(got.si_signo)
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return child.wait()


def _came_from_the_keyboard(number: int) -> bool:
    if sys.platform == "win32":
        return number == signal.SIGINT
    with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        in_front = os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
        return in_front and number in (signal.SIGINT, signal.SIGQUIT)
    return False


def _tell(teller: "subprocess.Popen[bytes]", news: object) -> None:
    if teller.stdin:
        with suppress(OSError):
            os.write(teller.stdin.fileno(), msgspec.json.encode(news) + b"\n")


def _tty() -> str:
    if sys.platform != "win32":
        with suppress(OSError):
            return os.ttyname(0)
    return ""


def _as_text(word: str) -> str:
    """Short enough that a whole job fits in the pipe before the reporter has started."""
    return os.fsencode(word[:2000]).decode(errors="replace")
