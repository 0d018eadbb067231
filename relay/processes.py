"""What an agent's process is and runs, and when it has ended. A reused pid fools nothing."""

import math
import os
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from itertools import islice

import psutil

from presence import limits
from presence.events import Process
from relay.adapters.adapter import Daemon
from relay.ancestry import birthmark, lineage
from relay.programs import output_of
from relay.spool import Host

_CLOSE_LOOKS = 4
_WORD = re.compile(r"[\w.-]+")

# By pid, its birthmark and its start as first reckoned: on Linux, setting the clock moves that.
Starts = dict[int, tuple[str, float]]


class Processes:
    def __init__(self, starts: Starts) -> None:
        """`starts` is kept up to date, to be handed to the next relay."""
        self._starts = starts
        self._handles: dict[int, psutil.Process] = {}
        self._ttys: dict[Process, str] = {}
        self._turn = 0

    def look_up(self, pid: int, alive_at: float) -> Process:
        """The process that had `pid` at the time `alive_at`."""
        handle = self._handle(pid)
        started = self._starts[pid][1] if handle else None
        was_there = started and started <= alive_at + limits.START_TIME_SLACK
        return Process(pid, started if was_there else None)

    def is_alive(self, process: Process) -> bool:
        now_has_it = self.look_up(process.pid, math.inf)
        return bool(process.started and now_has_it.started) and process.is_same(now_has_it)

    def host(self, pid: int, alive_at: float) -> Host:
        """What a hook's parent is. Once it has ended, only its id is known."""
        process = self.look_up(pid, alive_at)
        with suppress(psutil.Error, KeyError):
            if process.started:
                handle = self._handles[pid]
                program = os.fsencode(handle.exe()).decode(errors="replace")
                return Host(process, program, tuple(handle.cmdline()))
        return Host(process)

    def clients(self, daemon: Daemon, folder: str) -> list[Process]:
        """This user's terminals in `folder` whose sessions the daemon would run."""
        found = []
        for handle in psutil.process_iter(["name"]):
            with suppress(psutil.Error, OSError):
                if (
                    handle.info["name"] == daemon.client_name
                    and handle.username() == psutil.Process().username()
                    and os.path.samefile(handle.cwd(), folder)
                    and daemon.is_client(handle.cmdline())
                    and _tty(handle)
                ):
                    found.append(self.look_up(handle.pid, math.inf))
        return found

    def runs_command(self, parent: Process, command: str, since: float) -> bool:
        """Whether something below `parent` that began after `since` is `command`, or part of it."""
        words = set(_WORD.findall(command))
        with suppress(psutil.Error):
            handle = self._handle(parent.pid)
            for child in handle.children(recursive=True) if handle else ():
                # psutil's start times can be a second out.
                if not any(started > since for _, started in islice(lineage(child.pid), 1)):
                    continue
                with suppress(psutil.Error, ValueError):
                    program, *args = child.cmdline()
                    # A shell hands its own process over to the last program that it runs.
                    own_words = _WORD.findall(" ".join([os.path.basename(program), *args]))
                    if any(command in arg for arg in args) or words.issuperset(own_words or [""]):
                        return True
        return False

    def tty(self, process: Process) -> str:
        if process not in self._ttys:
            handle = self._handle(process.pid) if process.started else None
            self._ttys[process] = _tty(handle) if handle else ""
        return self._ttys[process]

    def ended(self, processes: Collection[Process]) -> list[Process]:
        """Each pid is checked; the closer look for zombies and reuse goes a few at a time."""
        pids = {process.pid for process in processes}
        self._handles = {pid: handle for pid, handle in self._handles.items() if pid in pids}
        self._ttys = {process: tty for process, tty in self._ttys.items() if process.pid in pids}
        for pid in self._starts.keys() - pids:
            del self._starts[pid]
        self._turn += 1
        rounds = len(processes) // _CLOSE_LOOKS + 1
        return [
            process
            for number, process in enumerate(processes)
            if (
                (number + self._turn) % rounds == 0
                or not process.started
                or process.pid not in self._handles
                or not _is_in_use(process.pid)
            )
            and not self.is_alive(process)
        ]

    def _handle(self, pid: int) -> psutil.Process | None:
        try:
            handle = self._handles.get(pid)
            if handle is None or not handle.is_running():
                handle = self._handles[pid] = psutil.Process(pid)
                mark = birthmark(pid)
                if not mark or mark != self._starts.get(pid, ("",))[0]:
                    self._starts[pid] = mark, handle.create_time()
            if handle.status() != psutil.STATUS_ZOMBIE:
                return handle
        except (psutil.Error, ValueError, OverflowError):
            pass
        self._handles.pop(pid, None)
        return None


def _is_in_use(pid: int) -> bool:
    if sys.platform == "win32":
        return psutil.pid_exists(pid)
    # psutil's way reads a file for each, which is most of what the relay would do at rest.
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _tty(handle: psutil.Process) -> str:
    # psutil lists the machine's terminals once, so it misses any that were opened since.
    with suppress(OSError):
        if (path := os.readlink(f"/proc/{handle.pid}/fd/0")).startswith(("/dev/pts/", "/dev/tty")):
            return path
    if sys.platform == "darwin":
        name = (output_of("ps", "-o", "tty=", "-p", str(handle.pid)) or "").strip()
        return f"/dev/{name}" if name.startswith("tty") else ""
    if sys.platform != "win32":
        with suppress(psutil.Error):
            return handle.terminal() or ""
    return ""
