"""Swarms of the real Claude Code, against the scripted model, with no hooks installed."""

import json
import os
import time

import pytest

from tests.rig.claude import bash
from tests.swarm.boxed import NOT_APPROVED, BoxedSwarm, still_running

SLICES = ["api", "pages", "tests", "docs"]
WORK = [
    bash("agentfloor read dark-mode --all"),
    bash(" || ".join(f"agentfloor claim dark-mode {name}" for name in SLICES)),
    bash("agentfloor say dark-mode 'I have a slice' --to-none"),
    {"text": "Claimed."},
]
AWKWARD = (
    "Say \"hi\" and 'bye' $(touch pwned) `touch pwned` #(touch pwned)\n--version \\ 日本 $HOME;"
)


@pytest.fixture
def swarm(claude, home):
    def start(scripts):
        rig = claude(scripts, hooks=False)
        (home / ".claude").mkdir(exist_ok=True)
        (home / ".claude/settings.json").write_text('{"permissions": {"defaultMode": "manual"}}')
        return BoxedSwarm(rig, "claude-code")

    return start


def desks(agents):
    return {agent["id"]: (agent["name"], agent["seat"], agent["look"]) for agent in agents}


def test_three_share_the_work_then_a_fourth_and_closing_leaves_another_room_alone(swarm):
    office = swarm({"work": WORK})
    office.json("spawn", "Keep the lights on", "--room", "other", "--agents", 1)
    started = office.json("spawn", "Dark mode [[work]]", "--room", "dark-mode", "--agents", 3)
    arriving = office.agents("dark-mode")
    assert {agent["name"] for agent in arriving} == set(started["agents"])
    assert len({agent["seat"][0] for agent in arriving}) == 1

    office.until(lambda: [a["reply"] for a in office.agents("dark-mode")] == ["Claimed."] * 3)
    assert sorted(office.holders("dark-mode").values()) == sorted(started["agents"])
    assert desks(office.agents("dark-mode")) == desks(arriving)
    assert {one["task"] for one in office.agents("dark-mode")} == {"Mission: Dark mode [[work]]"}
    assert len({agent["branch"] for agent in office.agents("dark-mode")}) == 3

    (fourth,) = office.json("add", "dark-mode")["agents"]
    office.until(lambda: office.holders("dark-mode").get("docs") == fourth)
    assert len({agent["seat"][0] for agent in office.agents("dark-mode")}) == 1
    assert len(office.agents()) == 5

    office.json("spawn", "Use charcoal, never black", "--room", "dark theme")
    office.until(lambda: office.rig.model_was_told("New direction: Use charcoal"))

    ours, others = office.processes("dark-mode"), office.processes("other")[:1]
    assert len(office.json("disband", "dark-mode")["agents"]) == 4
    assert (still_running(ours), still_running(others)) == ([], others)
    office.until(lambda: [one["room"] for one in office.json("status")["agents"]] == ["other"])

    office.json("disband", "other")
    assert still_running(others) == office.terminals.panes() == []
    assert not (office.rig.project / ".agentfloor").exists()


def test_a_mission_full_of_quotes_arrives_as_text(swarm, home):
    office = swarm({})
    office.json("spawn", AWKWARD, "--room", "shop", "--agents", 1)
    office.agent_that(lambda agent: agent["status"] == "done")

    requests = [json.loads(line) for line in office.rig.requests.read_text().splitlines()]
    assert any(json.dumps(AWKWARD)[1:-1] in json.dumps(one["request"]) for one in requests)
    assert not any("pwned" in files for _, _, files in os.walk(home))


def test_only_the_room_commands_need_no_approval(swarm):
    allowed = ["board shop", "read shop", "claim shop a", "say shop hi", "finish shop a"]
    steps = [bash(f"agentfloor {command}") for command in allowed] + [*map(bash, NOT_APPROVED)]
    office = swarm({"go": [*steps, {"text": "All refused."}]})
    (name,) = office.json("spawn", "[[go]]", "--room", "shop", "--agents", 1)["agents"]

    for command in NOT_APPROVED:
        office.agent_that(lambda one, c=command: (one["request"] or {}).get("body") == c)
        office.run("answer", name, "deny")
    office.agent_that(lambda agent: agent["reply"] == "All refused.")
    assert office.json("board", "shop")["slices"][0]["finished"]


def test_one_at_the_trust_dialog_is_blocked_until_that_is_answered(swarm, home):
    office = swarm({})
    settings = json.loads((home / ".claude.json").read_text())
    (home / ".claude.json").write_text(json.dumps(settings | {"projects": {}}))
    office.json("spawn", "Tidy up", "--agents", 1)

    blocked = office.agent_that(lambda agent: agent["status"] == "blocked")
    assert "start-up dialog" in blocked["reason"] and "trust" in blocked["request"]["body"]

    for key in ("Down", "Enter"):
        time.sleep(1)  # The dialog ignores keys for a moment after it opens.
        office.press(key)
    assert desks([office.agent_that(lambda agent: agent["status"] == "done")]) == desks([blocked])


def test_one_that_fails_to_start_says_why(swarm):
    office = swarm({})
    settings = office.home.settings
    settings.write_text(settings.read_text().replace('claude"]', 'claude", "--no-such-flag"]'))
    office.json("spawn", "Tidy up", "--agents", 1)

    assert "--no-such-flag" in office.agent_that(lambda one: one["status"] == "failed")["reason"]
