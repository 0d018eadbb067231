"""A cache of models, agents that cost nothing, and a speaker that plays into a microphone."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from swarm.engine.crews import folder_of
from tests.rig.waiting import eventually
from tests.swarm.repositories import repository

# Before the hub's library is imported: a test's HOME is thrown away, and models are big.
MODELS = (Path(__file__).parents[3] / ".models").resolve()
os.environ["HF_HOME"] = str(MODELS)


def staffed_by_stand_ins(home, folder):
    """Agents are real processes in real terminals and worktrees, which only sleep."""
    program = folder / "stand-in"
    program.write_text("#!/bin/sh\nexec sleep 600\n")
    program.chmod(0o700)
    with home.settings.open("a") as settings:
        settings.write(
            f'\n[swarm]\ncli = "claude-code"\ncommands.claude-code = ["{program}"]\n'
            f'project = "shop"\n[projects.shop]\nfolder = "{repository(folder / "shop")}"\n'
        )


def end_stand_ins(home):
    command = ["tmux", "-S", folder_of(home) / "tmux", "kill-server"]
    subprocess.run(command, capture_output=True, timeout=30)


def rooms(office):
    return {
        room["name"]: sum(bool(member.get("agent")) for member in room["members"])
        for room in office.json("status")["rooms"]
    }


class SoundServer:
    """PulseAudio of our own. Whatever is played is heard at full strength, as in a small room."""

    def __init__(self, folder):
        self.socket = folder / "socket"
        self.variables = {"PULSE_SERVER": f"unix:{self.socket}"}
        self._environment = {"PATH": os.defpath, "HOME": str(folder), **self.variables}
        modules = [
            f"module-native-protocol-unix socket={self.socket} auth-anonymous=1",
            "module-null-sink sink_name=room norewinds=1",
        ]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
            + [f"--load={module}" for module in modules],
            env=self._environment | {"XDG_RUNTIME_DIR": str(folder)},
            stderr=subprocess.DEVNULL,
        )

    def ready(self):
        return "room" in self._ask("sources")

    def recording(self):
        return bool(self._ask("source-outputs"))

    def playing(self):
        return bool(self._ask("sink-inputs"))

    def play(self, audio):
        """Returns once it has been played."""
        command = ["pacat", "--rate=16000", "--channels=1", "--latency-msec=60"]
        subprocess.run(command, input=audio, env=self._environment, check=True, timeout=60)

    def close(self):
        self._server.terminate()
        self._server.wait(30)

    def _ask(self, what):
        command = ["pactl", "list", "short", what]
        return subprocess.run(
            command, env=self._environment, capture_output=True, text=True, timeout=30
        ).stdout


@contextmanager
def sound_server():
    folder = Path(tempfile.mkdtemp(prefix="sound"))
    server = SoundServer(folder)
    try:
        eventually(server.ready)
        yield server
    finally:
        server.close()
        shutil.rmtree(folder)
