"""Ends agents, with whatever they left running."""

import os
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from swarm.engine.clis import AGENT_VARIABLE

_GRACE_SECONDS = 3.0


def end(pids: Collection[int], folders: Mapping[str, str]) -> None:
    """`pids` are the agents' own processes. `folders` says, by id, where each one worked."""
    doomed = set(filter(lambda process: _is_stray(process, folders), psutil.process_iter()))
    for pid in pids:
        with suppress(psutil.Error):
            doomed |= {psutil.Process(pid), *psutil.Process(pid).children(recursive=True)}
    left = [process for process in doomed if process.pid != os.getpid()]
    for send in (psutil.Process.terminate, psutil.Process.kill):
        for process in left:
            with suppress(psutil.Error):
                send(process)
        deadline = time.monotonic() + _GRACE_SECONDS
        while (left := list(filter(_runs, left))) and time.monotonic() < deadline:
            time.sleep(0.02)


def _is_stray(process: psutil.Process, folders: Mapping[str, str]) -> bool:
    """A server that an agent detached is no longer its child, but still has its variables."""
    with suppress(psutil.Error, OSError):
        folder = folders.get(process.environ().get(AGENT_VARIABLE, ""))
        return folder is not None and Path(process.cwd()).is_relative_to(Path(folder).resolve())
    return False


def _runs(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
