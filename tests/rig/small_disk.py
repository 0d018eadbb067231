"""A real disk that is soon full: a small tmpfs that only one process and its children see."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

_OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]


def on_small_disk(folder, megabytes, command):
    """`command`, changed so that it finds such a disk at `folder`."""
    if not shutil.which("unshare") or subprocess.call([*_OWN_MOUNTS, "true"], timeout=20):
        pytest.skip("needs unshare and user namespaces")
    script = f'mount -t tmpfs -o size={megabytes}m,mode=700 small "$0" && exec "$@"'
    return [*_OWN_MOUNTS, "sh", "-c", script, str(folder), *map(str, command)]


def as_seen_by(pid, path):
    return Path(f"/proc/{pid}/root{path}")


@contextmanager
def filled(pid, folder):
    """For the time being, another file takes all the room that is left."""
    ballast = as_seen_by(pid, folder) / "ballast"
    script = 'head -c 64M /dev/zero > "$0"'
    # Only a user who is known inside the namespace may make a file there.
    owner = ballast.parent.stat()
    done = subprocess.run(
        ["sh", "-c", script, ballast],
        user=owner.st_uid,
        group=owner.st_gid,
        env={"LC_ALL": "C"},
        capture_output=True,
        text=True,
        timeout=20,
    )
    assert "No space left" in done.stderr, done.stderr
    try:
        yield
    finally:
        ballast.unlink()
