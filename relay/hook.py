"""The hook: puts its standard input in the spool.

Usage: python -I -S hook HOME SOURCE [NAME=VALUE...]

It runs inside someone's agent, on every tool call, from a copy that outlives the package. So it
imports only what is built into the interpreter, says nothing, and always exits 0.
"""

import sys
import time

if sys.platform == "win32":
    import nt as system
else:
    import posix as system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen

PASSED_VARIABLES = (
    *("CLAUDE_PID", "CLAUDE_CONFIG_DIR", "CLAUDE_PROJECT_DIR", "CLAUDE_CODE_ENTRYPOINT"),
    *("CLAUDE_CODE_SESSION_ATTENDED", "CLAUDE_CODE_MESSAGING_SOCKET"),
    *("CLAUDE_CODE_MESSAGING_TOKEN", "CODEX_HOME", "COPILOT_CLI", "COPILOT_HOME"),
    *("TMUX", "TMUX_PANE", "WINDOWID", "__CFBundleIdentifier", "AGENTFLOOR_AGENT"),
)
PID_NAMESPACE = "pid namespace"
BACKGROUND_VARIABLES = (
    *("HOME", "USER", "LOGNAME", "PATH", "LANG", "LC_ALL", "TZ", "TMPDIR", "CLAUDE_CONFIG_DIR"),
    *("USERPROFILE", "USERNAME", "SYSTEMROOT", "TEMP"),
    *("AGENTFLOOR_KEY", "SSL_CERT_FILE", "SSL_CERT_DIR"),
    *("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"),
    *("https_proxy", "http_proxy", "all_proxy", "no_proxy"),
)
PAYLOAD_BYTES = 64 << 20
SPOOL_FILES = 5000
SPOOL_BYTES = 256 << 20
# The relay touches `alive` well within this, and a revival is tried no more often.
HEARTBEAT = 60
# CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP. With no console at all, its children would open one.
APART = 0x08000200 if sys.platform == "win32" else 0


def main(home: str, *args: str) -> None:
    stamp = time.time_ns()
    report(home, stamp, sys.stdin.buffer.read(PAYLOAD_BYTES), *args)


def report(home: str, stamp: int, payload: bytes, source: str, *settings: str) -> None:
    head = [source, *settings, f"{PID_NAMESPACE}={pid_namespace()}"]
    for name in PASSED_VARIABLES:
        if sys.platform == "win32":
            value = system.environ.get(name, "")
        else:
            value = system.environ.get(name.encode(), b"").decode(errors="surrogateescape")
        head.append(f"{name}={value}")
    draft = f"{home}/spool/{stamp}-{system.getpid()}-{len(payload)}"
    system.umask(0o077)
    try:
        with open(draft, "wb") as file:
            file.write("\0".join([*head, "", ""]).encode(errors="surrogateescape") + payload)
        system.rename(draft, draft + ".event")
    except OSError:
        system.unlink(draft)
        raise
    if is_alive(home):
        ring(home)
    else:
        # Listing the spool costs more than all the rest, so small events take turns at it.
        if stamp // 1000 % 32 == 0 or len(payload) > 1 << 20:
            trim(f"{home}/spool")
        revive(home)


def pid_namespace() -> str:
    """A pid means something only to a relay in the same namespace: not across a container."""
    try:
        return system.readlink("/proc/self/ns/pid")
    except OSError:
        return ""


def is_alive(home: str) -> bool:
    try:
        with open(f"{home}/alive", "rb") as file:
            if sys.platform != "win32":
                system.kill(int(file.read()), 0)
            return abs(time.time() - system.fstat(file.fileno()).st_mtime) < HEARTBEAT
    except (OSError, ValueError):
        return False


def ring(home: str) -> None:
    """Wake the relay now. It would find the event soon in any case."""
    if sys.platform != "win32":
        try:
            system.write(system.open(f"{home}/bell", system.O_WRONLY | system.O_NONBLOCK), b"!")
        except OSError:
            return


def trim(spool: str) -> None:
    """Drop the oldest events: the newest say where things stand."""
    names = sorted((name for name in system.listdir(spool) if name[-6:] == ".event"), reverse=True)
    total = 0
    for number, name in enumerate(names):
        total += int(name[:-6].rpartition("-")[2])
        if number >= SPOOL_FILES or total > SPOOL_BYTES:
            system.unlink(f"{spool}/{name}")


def revive(home: str) -> None:
    if system.access(f"{home}/stopped", 0):
        return
    mark = f"{home}/revived"
    if system.access(mark, 0) and abs(time.time() - system.stat(mark).st_mtime) < HEARTBEAT:
        return
    with open(mark, "wb") as file:
        file.write(b"\n")
    with open(f"{home}/launcher", "rb") as launcher:
        start_detached(launcher.read().decode(errors="surrogateescape").split("\0"), home)


def start_detached(command: list[str], home: str) -> "Popen[bytes]":
    """Start the background process with a clean environment."""
    import os
    from subprocess import DEVNULL, Popen

    kept = {name: os.environ[name] for name in BACKGROUND_VARIABLES if name in os.environ}
    return Popen(
        command,
        cwd=home,
        env={**kept, "AGENTFLOOR_HOME": home},
        stdin=DEVNULL,
        stdout=DEVNULL,
        stderr=DEVNULL,
        start_new_session=True,
        creationflags=APART,
    )


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        system._exit(0)  # type: ignore[attr-defined, unused-ignore]
