"""The chain of processes above one: their ids and start times, and nothing else of them."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress


def lineage(pid: int) -> Iterator[tuple[int, float]]:
    """`pid` and then each process above it, with when it started."""
    if sys.platform == "linux":
        # Importing psutil would add a tenth to a one-shot command.
        booted = time.time() - time.clock_gettime(time.CLOCK_BOOTTIME)
        with suppress(OSError):
            while pid:
                fields = _stat(pid)
                yield pid, booted + int(fields[19]) / os.sysconf("SC_CLK_TCK")
                pid = int(fields[1])
    else:
        import psutil

        with suppress(psutil.Error):
            first = psutil.Process(pid)
            for process in (first, *first.parents()):
                yield process.pid, process.create_time()


def birthmark(pid: int) -> str:
    """On Linux, what tells a process from any other with its id, whatever the clock says."""
    with suppress(OSError, IndexError), open("/proc/sys/kernel/random/boot_id", "rb") as boot:
        return (boot.read() + _stat(pid)[19]).decode()
    return ""


def _stat(pid: int) -> list[bytes]:
    with open(f"/proc/{pid}/stat", "rb") as file:
        return file.read().rpartition(b")")[2].split()
