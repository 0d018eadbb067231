"""Every command that ends by itself, as a whole process, for `benchmarks.scale`."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from benchmarks import crowd
from benchmarks.scratch import AGENTFLOOR, Scratch, Timings, scratch
from ingest_client.client import Hub

FLOOR = "import httpx, msgspec"
# In an order in which each can run. What is in braces is new in each round.
EVERYDAY = """
--help
status
status --json
stats
doctor
report --id live-0 --status done
run true
rename live-0 {name}
dismiss live-0
jump live-0
answer live-1 allow
room open {name}
room join {name} --agent live-3
room list
board {name}
claim {name} api
finish {name} api
say {name} Hello
read {name}
room turns {name} on
room leave {name} --agent live-3
room close {name}
spawn Tidy --room {swarm} --agents 2
tell {swarm} Hello
add {swarm}
progress
tile {swarm}
disband {swarm}
open https://example.com
ask status
hooks install claude-code
hooks uninstall claude-code
space create {name}
space list
token create --scope view --space {name} --name guest
token list
token revoke --name guest --space {name}
space close {name} --yes
replay {trace} --source claude-code
map export {folder}
map check {folder}/office.tmx
sprites {folder}/art.png
snapshot {folder}/frame.png --view walk
snapshot {folder}/frame.png --view wall
snapshot {folder}/frame.png --view compare
"""
# From another home, as if on another machine.
JOINING = """
connect {url} --allow none
disconnect
stop
"""
# Timed once, since they copy the whole history. The second runs in the other home.
EXPORT, IMPORT = "export {file} --force", "import {file} --space copy --key {key}"
# Timed only with the voice extra.
LISTEN = "listen --file {speech} --quiet"

_TRACE = Path(__file__).parents[1] / "tests/traces/claude-code/permission_approved.jsonl"
# The floor is timed throughout a round, against drift.
_LINES_PER_FLOOR = 12
_rounds = count()


def lines(text: str) -> list[str]:
    return text.strip().splitlines()


def measure(place: Scratch, hub: Hub, project: Path, runs: int) -> dict[str, float]:
    timings = Timings()
    env = place.env | {"BROWSER": "true", "TMUX_TMPDIR": str(place.folder)}

    def run(line: str, env: dict[str, str], **values: object) -> None:
        words = [word.format(**values) for word in shlex.split(line)]
        command = [sys.executable, "-c", line] if line == FLOOR else [*AGENTFLOOR, *words]
        with timings.of(line.replace("{", "").replace("}", "")):
            done = subprocess.run(
                command,
                cwd=project,
                env=env,
                input=hub.address.token,
                text=True,
                capture_output=True,
            )
        if done.returncode:
            sys.exit(f"{line} failed: {done.stdout}{done.stderr}")

    with crowd.asker(hub) as ask, scratch() as other:
        for _ in range(runs):
            ask()
            name = f"round-{next(_rounds)}"
            new = {"name": name, "swarm": f"{name}-swarm", "folder": place.folder / name}
            for number, line in enumerate(lines(EVERYDAY)):
                if number % _LINES_PER_FLOOR == 0:
                    run(FLOOR, env)
                run(line, env, trace=_TRACE, **new)
            other.start()
            for line in lines(JOINING):
                run(line, other.env, url=hub.address.url)
        run(EXPORT, env, file=other.folder / "saved")
        run(IMPORT, other.env, file=other.folder / "saved", key=place.home.key)
    if find_spec("ctranslate2"):
        speech, models = _speech(place.folder)
        for _ in range(runs):
            run(LISTEN, env | models, speech=speech)
    return timings.medians()


def _speech(folder: Path) -> tuple[Path, dict[str, str]]:
    """A recorded request, and the variables by which `listen` finds or fetches its models."""
    from tests.real.others import voice_rig  # First, since it says where models are kept.
    from tests.real.others.speech import pause, save, spoken

    file = save(folder / "asked.wav", spoken("Max, give me a status update.") + pause(2))
    fetching = {
        name: value for name, value in os.environ.items() if name.startswith(("HF_", "SSL_"))
    }
    return file, fetching | {"HF_HOME": str(voice_rig.MODELS)}
