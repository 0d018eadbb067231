"""The room engine with real tmux, git and hub, and a shell script for a CLI."""

import json
import shlex
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from presence.agent import Status
from presence.errors import AgentfloorError
from swarm.engine.usher import is_a_dialog
from swarm.tools import AddAgents, CheckProgress, CloseRoom, MessageRoom, SpawnRoom
from tests.rig.waiting import eventually
from tests.swarm.boxed import still_running
from tests.swarm.repositories import git, repository
from tests.swarm.stand_in import StandIn

AWKWARD = "Say \"hi\" 'bye' $(touch pwned) `touch pwned` #(touch pwned) {x}\n--help \\ 日本;"


@pytest.fixture
def swarm(home, product, monkeypatch):
    swarm = StandIn(home, product, monkeypatch)
    yield swarm
    swarm.close()


def test_agents_arrive_at_one_pod_each_with_a_worktree_and_the_mission_as_text(swarm, home):
    mission = AWKWARD + "日" * 3800
    names = swarm.run(SpawnRoom(mission, "dark mode")).agents

    agents, room = swarm.product.agents(), swarm.room("dark-mode")
    assert {agent.name for agent in agents} == set(names) and len(names) == 3
    assert {(agent.detail, agent.project) for agent in agents} == {("Arriving", "shop")}
    assert len({agent.seat.pod for agent in agents}) == 1
    assert room.board.mission == mission and all(map(room.member, names))
    for agent in agents:
        brief = swarm.brief_of(agent)
        assert mission in brief and all(name in brief for name in names)
    assert git(swarm.project, "worktree", "list").count("swarm/dark-mode-") == 3
    assert git(swarm.project, "status", "--porcelain") == "" and not list(home.rglob("pwned"))


def test_the_character_becomes_the_agent_and_a_nested_one_gets_its_own(swarm):
    swarm.run(SpawnRoom("Search", count=1))
    (arriving,) = swarm.product.agents()
    for session in ("first", "nested"):
        payload = {"hook_event_name": "UserPromptSubmit", "session_id": session, "prompt": session}
        swarm.product.hook(payload, AGENTFLOOR_AGENT=arriving.id)

    real = swarm.product.agent_that(lambda agent: agent.task == "first")
    assert (real.id, real.name, real.seat) == (arriving.id, arriving.name, arriving.seat)
    assert swarm.product.agent_that(lambda agent: agent.task == "nested").id != arriving.id


def test_a_start_up_dialog_is_blocked_and_a_failed_start_says_why(swarm):
    swarm.does("printf 'Do you trust this folder?\\n> 1. Yes\\n'; exec sleep 300")
    swarm.run(SpawnRoom("Search", count=1))
    blocked = swarm.product.agent_that(lambda agent: agent.status is Status.BLOCKED)
    assert blocked.reason == "A start-up dialog is open: Do you trust this folder?"
    assert f"{blocked.name} needs you" in swarm.run(CheckProgress("search")).say

    swarm.does("echo 'Not logged in' >&2; exit 3")
    swarm.run(SpawnRoom("Billing", count=1))
    failed = swarm.product.agent_that(lambda agent: agent.status is Status.FAILED)
    assert failed.reason == "Did not start: Not logged in (exit code 3)"

    swarm.does("exec sleep 300")
    assert "on the way" in swarm.run(SpawnRoom("Billing", count=1)).say


@pytest.mark.parametrize(
    ("screen", "asks"),
    [("❯ No, exit", True), ("● 1. Trust folder", True), ("● No instructions found", False)],
)
def test_a_notice_at_start_up_is_not_a_dialog(screen, asks):
    assert is_a_dialog(f"Welcome\n{screen}\nv1.0") is asks


def test_a_live_topic_is_steered_unless_it_is_in_another_project(swarm, home):
    swarm.settings(f'[projects.website]\nfolder = "{repository(home / "site")}"')
    with ThreadPoolExecutor() as pool:
        said = list(pool.map(swarm.run, [SpawnRoom("Fix the login bug", count=1)] * 2))
    assert sorted("already at work" in outcome.say for outcome in said) == [False, True]

    swarm.run(SpawnRoom("It is the cookie", "sign-in problem"))
    assert swarm.room("login-bug").recent[-1].text == "New direction: It is the cookie"
    assert len(swarm.terminals.panes()) == 1

    assert swarm.run(SpawnRoom("The login bug on the website", count=1)).room == "login-bug-website"
    assert {agent.project for agent in swarm.product.agents()} == {"shop", "site"}


def test_the_cap_counts_every_room_and_names_stay_apart_after_a_restart(swarm):
    swarm.settings("max_agents = 3")
    first = swarm.run(SpawnRoom("Search", count=2)).agents
    swarm.product.stop()
    for call in (SpawnRoom("Billing", count=2), AddAgents("search", 2)):
        with pytest.raises(AgentfloorError, match="4 agents, and the cap is 3"):
            swarm.run(call)

    assert len({*first, *swarm.run(AddAgents("search")).agents}) == 3


def test_closing_ends_only_its_own_agents_with_what_they_left_and_keeps_their_work(swarm, home):
    detach = f'{sys.executable} -c \'import os; os.setsid(); os.execlp("sleep", "sleep", "300")\''
    swarm.does(
        f"echo draft > notes.txt; ({detach} & echo $! > {home}/server); trap '' HUP; sleep 300"
    )
    (name,) = swarm.run(SpawnRoom("Search", count=1)).agents
    server = psutil.Process(
        int(eventually(lambda: (home / "server").exists() and (home / "server").read_text()))
    )
    swarm.does("exec sleep 300")
    swarm.run(SpawnRoom("Billing", count=1))
    ours, other = (
        psutil.Process(swarm.terminals.panes(room)[0].pid) for room in ("search", "billing")
    )

    closed = swarm.run(CloseRoom("search"))

    assert still_running([ours, server, other]) == [other] and not swarm.room("search").open
    assert closed.agents == (name,) and "uncommitted changes" in closed.details[0]
    assert (swarm.project / f".agentfloor/search-{name.lower()}/notes.txt").read_text() == "draft\n"
    assert [agent.room for agent in swarm.product.agents()] == ["billing"]


def test_agents_of_a_room_that_was_only_closed_can_still_be_ended(swarm):
    swarm.run(SpawnRoom("Search", count=1))
    swarm.product.run("room", "close", "search")

    assert "and ended" in swarm.product.run("disband", "search").stdout
    assert swarm.terminals.panes() == []


def test_disband_asks_before_it_ends_a_room_that_only_sounds_like_the_one_named(swarm):
    swarm.run(SpawnRoom("Read the papers", "research", count=1))

    asked = swarm.product.run("disband", "search", input="", code=1).stderr
    assert "Close research and end 1 agent?" in asked and len(swarm.terminals.panes()) == 1
    assert "and ended" in swarm.product.run("disband", "search", input="y\n").stdout


def test_an_agent_that_is_still_arriving_does_not_bring_a_deleted_home_back(swarm):
    before = set(psutil.Process().children())
    swarm.run(SpawnRoom("Search", count=1))
    (usher,) = (it for it in set(psutil.Process().children()) - before if _is_usher(it))
    swarm.product.stop()
    swarm.close()
    shutil.rmtree(swarm.product.home.root)

    eventually(lambda: not still_running([usher]))
    assert not swarm.product.home.root.exists()


def _is_usher(process):
    return process.status() != psutil.STATUS_ZOMBIE and "agentfloor.ushering" in process.cmdline()


def test_what_cannot_be_done_is_refused_before_anything_starts(swarm, home):
    swarm.settings('commands.gemini = ["sh"]\ncommands.codex = ["no-such-program"]')
    swarm.settings(f'[projects.notes]\nfolder = "{home / "bin"}"\n[projects.old]\nfolder = "gone"')
    swarm.product.run("room", "open", "lounge")
    for call, why in [
        (SpawnRoom("x", project="blog"), "No project is called blog. Known projects: notes, old"),
        (SpawnRoom("x", project="old"), "does not exist"),
        (SpawnRoom("x", project="~no-such-user/shop"), "does not exist"),
        (SpawnRoom("x", project="notes"), "--no-worktrees"),
        (SpawnRoom("x", cli="vim"), "Known: claude-code, codex"),
        (SpawnRoom("x", cli="codex"), "Codex is not on the PATH"),
        (SpawnRoom("x", cli="gemini"), "agentfloor hooks install gemini"),
        (SpawnRoom(" "), "A mission is 1 to"),
        (SpawnRoom("a\0b"), "A mission is 1 to"),
        (AddAgents("lounge"), "has no mission"),
        (AddAgents("search"), "No room is called search. Open rooms: lounge"),
        (MessageRoom("search", "hi"), "Open rooms: lounge"),
        (CloseRoom("search"), "Open rooms: lounge"),
        (CheckProgress("search"), "Open rooms: lounge"),
    ]:
        with pytest.raises(AgentfloorError, match=why):
            swarm.run(call)
    assert swarm.product.agents() == swarm.terminals.panes() == []


def test_progress_comes_from_board_presence_and_history(swarm):
    swarm.run(SpawnRoom("Search", count=1))
    (agent,), link = swarm.product.agents(), "https://example.com/acme/shop/pull/7"
    with swarm.product.hub() as hub:
        rooms = hub.rooms(agent.id)
        rooms.plan("search", slices=["index", "ranking", "docs"])
        rooms.claim("search", "index"), rooms.claim("search", "ranking")
        rooms.finish("search", "index", link)
        rooms.say("search", "Index is up")

    outcome = swarm.run(CheckProgress())
    assert outcome.say == "search: 1 of 3 slices finished, 1 working."
    for part in ("on ranking", "Unclaimed: docs", link, f"by {agent.name}: Index is up"):
        assert part in "\n".join(outcome.details)


def test_asking_who_is_stuck_counts_those_outside_any_room(swarm):
    for name, status in (("Odile", "blocked"), ("Piet", "failed")):
        swarm.product.run("report", "--id", name, "--name", name, "--status", status)
    assert swarm.run(CheckProgress()).say == "No room is open. Odile and Piet need you."

    swarm.product.run("room", "open", "search")
    assert "Elsewhere, Odile and Piet need you." in swarm.product.run("ask", "who is stuck?").stdout
    assert "Odile" not in swarm.run(CheckProgress("search")).say


def test_of_a_crowd_that_is_stuck_only_those_who_have_waited_longest_are_named(swarm):
    with swarm.product.hub() as hub:
        for name in "ABCDEFGH":
            hub.report(name, "blocked", name=name)

    assert swarm.run(CheckProgress()).say.endswith(" A, B, C, D, E and 3 others need you.")


def test_codex_passes_on_to_its_room_tools_all_that_it_takes_to_reach_the_hub(swarm, home):
    pytest.importorskip("mcp")
    swarm.settings(f'commands.codex = ["{swarm.program}"]')
    swarm.does(f'echo "$3" > {home}/part; mv {home}/part {home}/server; exec sleep 300')
    swarm.run(SpawnRoom("Search", count=1, cli="codex"))
    eventually((home / "server").exists)

    server = tomllib.loads((home / "server").read_text())["mcp_servers"]["agentfloor"]
    assert {"AGENTFLOOR_URL", "AGENTFLOOR_CA", "AGENTFLOOR_CLEAR_TEXT"} < {*server["env_vars"]}


def test_stop_names_the_swarms_that_it_leaves_running(swarm):
    swarm.run(SpawnRoom("Search", count=1))
    assert "agentfloor disband search" in swarm.product.run("stop").stdout

    swarm.product.run("disband", "search")
    assert swarm.product.run("stop").stdout == "Stopped.\n"


def test_tiling_gathers_one_rooms_terminals_in_one_window(swarm):
    swarm.product.run("spawn", "Search", "--room", "v2.0", "--agents", 5, "--no-worktrees")
    swarm.run(SpawnRoom("Billing", count=1))

    attach = shlex.split(swarm.product.run("tile", "v2.0").stdout.partition(": ")[2])
    attach[attach.index("attach-session")] = "list-panes"
    assert len(subprocess.check_output(attach, timeout=30).splitlines()) == 5
    assert len({pane.window for pane in swarm.terminals.panes()}) == 2


def test_ask_starts_nobody_without_a_yes(swarm):
    sentence, run = "put two agents on the login bug", swarm.product.run
    dry = swarm.product.json("ask", sentence, "--dry-run")
    assert dry == {
        "tool": "spawn_room",
        "args": {"mission": "the login bug", "room": "login bug", "count": 2},
    }
    assert not swarm.product.home.address.exists()

    assert "Start 2 Claude Code agents" in run("ask", sentence, input="", code=1).stderr
    assert "did nothing" in run("ask", sentence, input="no\n").stdout
    assert swarm.product.agents() == []

    done = json.loads(run("ask", sentence, "--json", input="no, one\nyes\n").stdout)
    assert (done["tool"], len(done["outcome"]["agents"])) == ("spawn_room", 1)
