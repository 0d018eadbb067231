"""Spawning the real Codex, Gemini CLI, OpenCode and Copilot CLI, against the scripted model."""

import json
import shlex
import time

import pytest

from tests.rig.others import RIGS
from tests.rig.product import COMMAND
from tests.swarm.boxed import NOT_APPROVED, BoxedSwarm, still_running

ROOM_STEPS = {
    "board": {},
    "read": {},
    "claim": {"slice": "api"},
    "say": {"text": "mine"},
    "finish": {"slice": "api"},
}


@pytest.fixture
def swarm(home, product):
    rigs = []

    def start(source, steps):
        class Scripted(RIGS[source]):
            def scripts(self):
                return {"go": steps(self)}

        if source != "gemini":
            pytest.importorskip("mcp")
        rigs.append(Scripted(home))
        if source == "opencode":
            file = home / ".config/opencode/opencode.json"
            file.write_text(
                json.dumps(json.loads(file.read_text()) | {"permission": {"bash": "ask"}})
            )
        return BoxedSwarm(rigs[-1], source)

    yield start
    for rig in rigs:
        rig.box.close()


def codex_calls(tool, arguments):
    return ["exec", f"text(await tools.{tool}({json.dumps(arguments)}))"]


def room_steps(rig):
    if rig.source == "codex":
        steps = ROOM_STEPS.items()
        return [codex_calls(f"mcp__agentfloor__{tool}", {"room": "shop", **a}) for tool, a in steps]
    if prefix := {"copilot": "agentfloor-", "opencode": "agentfloor_"}.get(rig.source):
        return [[prefix + tool, {"room": "shop", **a}] for tool, a in ROOM_STEPS.items()]
    return [
        rig.runs(" ".join(["agentfloor", t, "shop", *a.values()])) for t, a in ROOM_STEPS.items()
    ]


def spawn_one(office):
    office.json("spawn", "do:go", "--room", "shop", "--agents", 1)
    (arriving,) = office.agents()
    # Codex offers a newer model, and runs no hook that its user has not reviewed.
    while office.rig.source == "codex":
        agent = office.agent_that(lambda one: one["watched"] or one["status"] == "blocked")
        if agent["watched"]:
            break
        assert "start-up dialog" in agent["reason"]
        for key in ("Down", "Enter"):
            time.sleep(0.7)
            office.press(key)
        time.sleep(4)
    return arriving


@pytest.mark.parametrize(
    ("source", "installed"),
    [(source, True) for source in RIGS]
    + [(source, False) for source in RIGS if source != "gemini"],
)
def test_it_becomes_the_character_that_arrived_and_uses_the_room_unasked(swarm, source, installed):
    office = swarm(source, room_steps)
    if installed:
        office.run("hooks", "install", source)
    arriving = spawn_one(office)

    done = office.agent_that(lambda agent: agent["status"] == "done")
    assert [done[key] for key in ("id", "name", "seat")] == [
        arriving[k] for k in ("id", "name", "seat")
    ]
    (only,) = office.json("board", "shop")["slices"]
    assert (only["holder"], only["finished"], len(office.agents())) == (done["name"], True, 1)

    processes = office.processes("shop")
    office.json("disband", "shop")
    assert still_running(processes) == []


@pytest.mark.parametrize("source", ["gemini", "opencode", "copilot"])
def test_other_commands_still_need_approval(swarm, source):
    office = swarm(source, lambda rig: [*map(rig.runs, NOT_APPROVED)])
    office.run("hooks", "install", source)
    spawn_one(office)

    office.agent_that(lambda one: one["watched"])
    asked = []
    for _ in range(len(NOT_APPROVED) + 1):
        agent = office.agent_that(
            lambda one: one["status"] == "done" or (one["request"] and one["request"] not in asked)
        )
        if agent["status"] == "done":
            break
        asked.append(agent["request"])
        time.sleep(0.7)
        office.press("Enter")
    assert [request["body"] for request in asked] == NOT_APPROVED


def test_geminis_own_policies_still_hold(swarm):
    office = swarm("gemini", lambda rig: [rig.runs("touch denied"), *room_steps(rig)[2:3]])
    rule = 'toolName = "run_shell_command"\ncommandPrefix = "touch"\ndecision = "deny"'
    office.rig.write(".gemini/policies/own.toml", f"[[rule]]\n{rule}\npriority = 10\n")
    office.run("hooks", "install", "gemini")
    spawn_one(office)

    done = office.agent_that(lambda agent: agent["status"] == "done")
    assert office.rig.model_was_told("denied by policy")
    assert office.holders("shop") == {"api": done["name"]}


def test_a_command_in_codexs_sandbox_cannot_reach_the_hub(swarm):
    """Which is why it is given the MCP tools."""
    claim = {"cmd": shlex.join([*COMMAND, "claim", "shop", "api"]), "yield_time_ms": 30000}
    office = swarm("codex", lambda _: [codex_calls("exec_command", claim)])
    spawn_one(office)

    office.agent_that(lambda agent: agent["status"] == "done")
    assert (
        office.rig.model_was_told("use the tools of `agentfloor mcp`")
        and office.holders("shop") == {}
    )
