"""Every agent appears, once, and leaves when it has gone."""

from presence import limits
from presence.agent import Status
from presence.attention import needs_you
from tests.swarm.repositories import git, repository

REVIEWER = {"agent_id": "a1", "agent_type": "reviewer"}


def test_two_agents_in_one_oddly_named_folder_are_told_apart(machine):
    one, other = (machine.session("my_app/日本 x").agent for _ in range(2))

    assert one.project == other.project == "日本 x"
    assert one.name != other.name and one.seat != other.seat and one.look != other.look


def test_a_worktree_belongs_to_its_repository(machine, home):
    git(repository(home / "shop"), "worktree", "add", "-q", "-b", "dark/mode", "../tree")
    agent = machine.session("tree/src").agent

    assert (agent.project, agent.branch) == ("shop", "dark/mode")


def test_a_repository_that_keeps_its_refs_in_a_table_shows_no_false_branch(machine, home):
    (home / "shop" / ".git").mkdir(parents=True)
    (home / "shop" / ".git" / "HEAD").write_text("ref: refs/heads/.invalid\n")
    agent = machine.session().agent

    assert (agent.project, agent.branch) == ("shop", "")


def test_a_restart_does_not_bring_back_those_who_left_for_their_silence(machine):
    quiet, asking = (machine.session(CLAUDE_PID="") for _ in range(2))
    quiet.is_prompted()
    asking.is_prompted()
    asking.calls(asks=True)
    machine.passes(limits.DAY)
    machine.office.tick(machine.now)
    restated = machine.lookout.tracker.restate(machine.now)
    machine.office.report("me", restated, machine.now)

    assert [agent.status for agent in machine.agents] == [Status.BLOCKED]
    assert [report.status for report in restated] == [Status.BLOCKED]


def test_tool_events_with_no_session_start_make_one_character(machine):
    session = machine.session(starts=False)
    session.turn = "p0"
    session.fires("PostToolUse", tool_name="Read", tool_use_id="t0")
    session.calls()
    session.writes_status("busy")

    assert [agent.status for agent in machine.agents] == [Status.WORKING]


def test_a_killed_session_that_is_resumed_at_once_is_the_same_character(session, machine):
    before = session.agent
    session.calls(asks=True)
    session.is_killed()
    resumed = machine.session(starts=False)
    resumed.id = session.id
    resumed.fires("SessionStart", source="resume")
    machine.passes(3)

    (agent,) = machine.agents
    assert (agent.id, agent.name, agent.seat) == (before.id, before.name, before.seat)
    assert agent.status is Status.IDLE


def test_one_conversation_in_two_terminals_is_two_agents(session, machine):
    twin = machine.session(starts=False)
    twin.id = session.id
    twin.fires("SessionStart", source="resume")
    session.calls(asks=True)

    assert [agent.status for agent in machine.agents] == [Status.BLOCKED, Status.IDLE]


def test_twins_do_not_take_each_others_turns_from_their_one_transcript(session, machine):
    twin = machine.session(starts=False)
    twin.id, twin.transcript = session.id, session.transcript
    twin.fires("SessionStart", source="resume")
    twin.writes_status("idle")
    session.is_prompted("fix the app")
    session.writes_transcript(type="user", promptId=session.turn, message={"content": "fix it"})
    session.writes_transcript(type="system", subtype="turn_duration")
    session.stops()
    twin.fires("Notification", notification_type="idle_prompt")
    twin.writes_status("idle")
    machine.passes(3)

    told = [(agent.status, agent.task) for agent in machine.agents]
    assert told == [(Status.DONE, "fix the app"), (Status.IDLE, "")]


def test_huge_text_arrives_cut_between_characters(session):
    session.is_prompted("漢" * 5000)
    session.fires("PostToolUse", tool_response="x" * 5_000_000, **session.calls())
    session.calls("Write", {"file_path": "/a/b.txt", "content": "y" * 100_000}, asks=True)
    assert session.agent.task == "漢" * (limits.TASK_CHARS - 1) + "…"
    assert session.agent.request.body.endswith("y" * 100_000) and not session.agent.request.cut

    session.is_prompted()
    session.calls("Write", {"file_path": "/a/b.txt", "content": "漢" * 100_000}, asks=True)
    assert session.agent.request.cut and session.agent.request.body.endswith("漢")
    assert len(session.agent.request.body.encode()) <= limits.REQUEST_BODY_BYTES


def test_a_killed_process_leaves_within_two_seconds_despite_its_stale_file(session, machine):
    session.writes_status("busy")
    session.is_killed()
    machine.passes(1)
    session.writes_status("busy")

    assert machine.agents == []


def test_a_reused_pid_revives_nobody(machine):
    stale = machine.session(starts=False)
    stale.started -= 3600
    stale.writes_status("busy")
    machine.passes(3)

    assert machine.agents == []


def test_clear_in_one_of_two_sessions_leaves_each_its_own(machine):
    one, other = machine.session(), machine.session()
    before = [(agent.id, agent.name, agent.seat, agent.look) for agent in machine.agents]
    for session in (one, other):
        session.is_prompted()
        session.stops()
    one.fires("SessionEnd", reason="clear")
    one.id, one.turn = "after the clear", None
    one.fires("SessionStart", source="clear")

    assert [(agent.id, agent.name, agent.seat, agent.look) for agent in machine.agents] == before
    assert (one.status, one.agent.task, other.status) == (Status.IDLE, "", Status.DONE)


def test_a_subagent_that_never_stops_or_never_started_is_no_ghost(session, machine):
    session.fires("SubagentStart", **REVIEWER)
    session.fires("SubagentStop", agent_id="never started", agent_type="")
    assert len(machine.agents) == 2

    session.stops()
    assert [agent.status for agent in machine.agents] == [Status.DONE]


def test_a_finished_subagent_lingers_unflagged_and_then_leaves(session, machine):
    session.fires("SubagentStart", **REVIEWER)
    session.fires("SubagentStop", **REVIEWER)
    assert machine.agents[1].status is Status.DONE and needs_you(machine.agents) == []

    machine.passes(6)
    assert len(machine.agents) == 1


def test_subagents_leave_with_a_killed_parent(session, machine):
    session.calls(asks=True, **REVIEWER)
    session.is_killed()
    machine.passes(1)

    assert machine.agents == []


def test_a_nested_agent_with_its_parents_variables_leaves_the_parent_alone(session, machine):
    session.calls(given={"command": "claude -p hello"})
    before = session.agent
    nested = machine.session(**session.variables)
    nested.is_prompted("hello")
    nested.stops()
    nested.fires("SessionEnd", reason="other")

    assert session.agent == before
    assert nested.status is Status.GONE


def test_an_unseen_result_waits_after_its_agent_has_gone_and_the_desk_is_freed(session, machine):
    session.stops()
    desk = session.agent.seat
    session.is_killed()
    machine.passes(5 * limits.HOUR)
    machine.office.tick(machine.now)

    (need,) = needs_you(machine.agents)
    assert (need.status, need.agent.reply) == (Status.DONE, "All finished.")
    assert machine.session().agent.seat == desk


def test_quitting_counts_as_having_seen_the_result(session, machine):
    session.stops()
    session.fires("SessionEnd", reason="prompt_input_exit")

    assert machine.agents == []


def test_a_pid_from_another_namespace_is_not_watched(machine):
    session = machine.session(**{"pid namespace": "pid:[1]"})
    session.is_killed()
    machine.passes(3)

    assert (session.status, session.agent.watched) == (Status.IDLE, False)
