"""A relay with no hub, a clock that the test moves, and a stand-in for a Claude Code session."""

import json
import subprocess
import sys
import time
from itertools import count

import pytest

from hub.sealing import load_sealer
from ingest_client.address import Address
from presence.consent import Consent
from presence.office import Office
from presence.tracker import Tracker
from relay.adapters import ADAPTERS
from relay.home import Home
from relay.installers import place_hook
from relay.lines import Lines
from relay.lookout import Lookout
from relay.processes import Processes
from relay.relay import Relay
from relay.spool import HookCall
from tests.rig.stand_in import StandIn, append_to_transcript
from tests.rig.waiting import eventually

ADAPTER = ADAPTERS["claude-code"]


class Machine:
    def __init__(self, home):
        self.home, self.now = home, time.time() + 10
        self.lookout, self.office = Lookout(Tracker("laptop"), Lines(home), Processes({})), Office()
        self.told, self.processes, self.numbers = [], [], count(1)

    def session(self, folder="shop", starts=True, **variables):
        self.processes.append(subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=-1))
        session = Session(self, self.processes[-1], self.home / folder, variables)
        if starts:
            session.fires("SessionStart", source="startup")
        return session

    def hears(self, source, variables, payload):
        self.now += 0.05
        call = HookCall(self.now, source, variables, payload)
        self.lookout.hear(ADAPTERS[source], call, self.now)
        self.deliver()

    def writes(self, transcript, line):
        self.now += 0.05
        append_to_transcript(transcript, line, self.now)

    def passes(self, seconds):
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, self.now + max(0.25, seconds / 50))
            self.lookout.look_again(self.now)
            self.lookout.check_processes(self.now)
            self.deliver()

    def deliver(self):
        self.told += self.office.report("me", self.lookout.reports, self.now)
        self.lookout.reports = []

    @property
    def agents(self):
        return list(self.office.agents.values())


class Session:
    def __init__(self, machine, process, folder, variables):
        self.machine, self.process, self.folder = machine, process, folder
        self.variables = {"CLAUDE_PID": str(process.pid), **variables}
        self.id, self.turn, self.started = f"s{next(machine.numbers)}", None, time.time()
        self.transcript = machine.home / f"{self.id}.jsonl"

    def fires(self, event, **fields):
        payload = {
            "session_id": self.id,
            "prompt_id": self.turn,
            "cwd": str(self.folder),
            "transcript_path": str(self.transcript),
            "hook_event_name": event,
            **fields,
        }
        self.machine.hears(ADAPTER.source, self.variables, payload)

    def is_prompted(self, prompt="fix the app"):
        self.turn = f"p{next(self.machine.numbers)}"
        self.fires("UserPromptSubmit", prompt=prompt)

    def calls(self, tool="Bash", given=None, asks=False, **fields):
        call = {"tool_name": tool, "tool_input": given or {"command": "npm run deploy"}, **fields}
        call_id = f"t{next(self.machine.numbers)}"
        self.fires("PreToolUse", tool_use_id=call_id, **call)
        if asks:
            self.fires("PermissionRequest", **call)
        return {"tool_use_id": call_id, **call}

    def stops(self, said="All finished.", running=()):
        tasks = [{"id": actor, "type": "subagent"} for actor in running]
        self.fires("Stop", last_assistant_message=said, background_tasks=tasks)

    def writes_status(self, status, **fields):
        self.machine.now += 0.05
        path = self.machine.home / ".claude" / "sessions" / f"{self.process.pid}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        file = {
            "pid": self.process.pid,
            "sessionId": self.id,
            "cwd": str(self.folder),
            "startedAt": self.started * 1000,
            "status": status,
            "statusUpdatedAt": self.machine.now * 1000,
        }
        path.write_text(json.dumps(file | fields))
        self.machine.lookout.read_status_file(ADAPTER, path, self.machine.now)
        self.machine.deliver()

    def writes_transcript(self, **line):
        self.machine.writes(self.transcript, line)

    def is_killed(self):
        self.process.kill()
        self.process.wait()

    @property
    def agent(self):
        tracked = self.machine.lookout.tracker.tracked.values()
        (id_,) = [one.session.id for one in tracked if self.id in one.session.aliases]
        return self.machine.office.roster.get(f"me/{id_}")

    @property
    def status(self):
        return self.agent.status

    @property
    def history(self):
        """Each status in turn, with repeats left out."""
        told = [one.status for one in self.machine.told if one.id == self.agent.id]
        return [now for now, before in zip(told, [None, *told], strict=False) if now != before]


@pytest.fixture
def machine(home):
    machine = Machine(home)
    yield machine
    for process in machine.processes:
        process.kill()
        process.communicate()


@pytest.fixture
def session(machine):
    """A session in the middle of a turn."""
    session = machine.session()
    session.is_prompted()
    return session


class Bench:
    """A real relay that the test steps, with the test in place of its hub's errand stream."""

    returns = 0

    def __init__(self, hub, folder):
        self.hub, self.home, self.receipts, self.unwanted = hub, Home.find(), {}, set()
        place_hook(self.home, ["false"])
        self.relay, self.agent = None, StandIn(self.home, folder)

    def __iter__(self):
        return iter(())

    def acknowledge(self, receipt):
        self.receipts[receipt.id] = receipt

    def is_wanted(self, delivery_id):
        return delivery_id not in self.unwanted

    def close(self):
        pass

    def start(self, **consent):
        if self.relay:
            self.relay.close()
        sealer = load_sealer(self.home.key, self.home.relay_database)
        address = Address(self.hub.url, self.hub.member)
        self.relay = Relay(self.home, address, sealer, Consent("me", **consent))
        self.relay.step()

    def until(self, probe):
        return eventually(lambda: self.relay.step() or probe())

    def shows(self, matches):
        return self.until(lambda: next(filter(matches, self.hub.client.state().agents), None))

    def gets(self, errand):
        self.receipts.pop(errand.id, None)
        self.relay.step([errand])

    def receipt(self, errand):
        return self.until(lambda: self.receipts.get(errand.id))


@pytest.fixture
def bench(hub, home, monkeypatch):
    bench = Bench(hub, home)
    monkeypatch.setattr("relay.relay.ErrandStream", lambda *_: bench)
    bench.start()
    bench.agent.is_prompted()
    yield bench
    bench.relay.close()
    bench.agent.close()
