"""Finds, starts and ends the one background process of a home."""

import sqlite3
import sys
import time
from contextlib import closing, suppress

import msgspec
from msgspec import Struct

from presence.errors import AgentfloorError
from relay.home import Home
from relay.hook import start_detached

_START_SECONDS = 20.0
_STOP_SECONDS = 5.0


class Running(Struct, frozen=True, rename="camel"):
    """What the process writes to `address.json` once it is ready. The tokens outlive it."""

    # Empty if it is a relay alone.
    url: str
    token: str
    view_token: str
    pid: int
    foreground: bool = False
    # The PostgreSQL database that it serves, so that `token` works on the same one.
    database: str | None = None


def is_locked(home: Home) -> bool:
    if not home.lock.exists():
        return False
    # Only a read, so that two who ask at once do not take each other for the process.
    with closing(sqlite3.connect(home.lock, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA user_version")
        except sqlite3.OperationalError:
            return True
    return False


def last_address(home: Home) -> Running | None:
    try:
        return msgspec.json.decode(home.address.read_bytes(), type=Running)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def find_running(home: Home) -> Running | None:
    with suppress(FileNotFoundError):
        # In this order, since Windows cannot replace the address while it is being read.
        pid = home.alive.read_text()
        if (running := last_address(home)) and pid == str(running.pid) and is_locked(home):
            return running
    return None


def launch_command() -> list[str]:
    return [sys.executable, "-P", "-m", "agentfloor.background"]


def ensure_running(home: Home) -> Running:
    home.stopped.unlink(missing_ok=True)
    left_behind = _said_alive_at(home)
    if running := find_running(home):
        return running
    home.create()
    logged = home.log.stat().st_size if home.log.exists() else 0
    child = start_detached(launch_command(), str(home.root))
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        # A new process holds the lock a moment before it clears away a killed one's word.
        if _said_alive_at(home) != left_behind and (running := find_running(home)):
            return running
        if child.poll():
            why = _last_words(home, logged)
            raise AgentfloorError(f"The background process could not start. {why}")
        time.sleep(0.01)
    raise AgentfloorError(f"The background process is not answering. See {home.log}.")


def stop(home: Home) -> bool:
    """Ends it, and keeps hooks from reviving it. Returns whether it was running."""
    import psutil

    home.create()
    home.stopped.touch()
    deadline = time.monotonic() + _STOP_SECONDS
    running = None
    while is_locked(home) and time.monotonic() < deadline + _STOP_SECONDS:
        with suppress(psutil.NoSuchProcess):
            if running is None and (running := find_running(home)):
                psutil.Process(running.pid).terminate()
            elif running and time.monotonic() > deadline:
                psutil.Process(running.pid).kill()
        time.sleep(0.02)
    if is_locked(home):
        raise AgentfloorError(f"Something still holds {home.lock}.")
    return running is not None


def _said_alive_at(home: Home) -> int | None:
    with suppress(OSError):
        return home.alive.stat().st_mtime_ns
    return None


def _last_words(home: Home, since: int) -> str:
    """The log before byte `since` is an earlier process's."""
    with suppress(FileNotFoundError, IndexError):
        last = home.log.read_bytes()[since:].decode(errors="replace").splitlines()[-1]
        if error := last.partition("ERROR ")[2]:
            return error
    return "Run `agentfloor hub` to see why."
