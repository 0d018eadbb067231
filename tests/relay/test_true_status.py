"""The status is right, also where no hook says so."""

import pytest

from presence.agent import RequestKind, Status

REVIEWER = {"agent_id": "a1", "agent_type": "reviewer"}
PROMPT = {"waitingFor": "permission prompt"}


def test_an_approval_in_the_terminal_means_working_though_the_command_runs_on(session, machine):
    session.calls(asks=True)
    session.writes_status("waiting", **PROMPT)
    machine.passes(30)
    assert session.status is Status.BLOCKED

    session.writes_status("busy")
    assert session.status is Status.WORKING
    assert session.agent.detail_since == pytest.approx(machine.now, abs=1)
    machine.passes(160)
    assert session.history == ["idle", "working", "blocked", "working"]


def test_an_approved_command_does_not_come_back_with_the_next_dialog(session, machine):
    session.calls(asks=True)
    session.writes_status("waiting", **PROMPT)
    session.writes_status("busy")
    session.calls(given={"command": "rm -r build"}, asks=True, **REVIEWER)
    session.writes_status("waiting", **PROMPT)
    machine.passes(3)

    assert [one.reason for one in machine.agents] == ["", "Bash · rm -r build"]


def test_of_two_dialogs_the_transcript_says_which_was_approved(session, machine):
    first = session.calls(given={"command": "make slow"}, asks=True)
    session.calls(given={"command": "make other"}, asks=True)
    session.writes_status("waiting", **PROMPT)
    machine.passes(20)
    assert session.agent.reason == "Bash · make slow"

    session.writes_transcript(type="call-started", toolUseId=first["tool_use_id"])
    machine.passes(1)
    assert session.agent.reason == "Bash · make other"


def test_the_same_command_can_ask_twice_in_a_turn(session):
    session.fires("PostToolUse", **session.calls(asks=True))
    assert session.status is Status.WORKING
    session.calls(asks=True)
    assert session.status is Status.BLOCKED


def test_a_request_whose_input_another_hook_rewrote_still_ends_with_its_call(session):
    call = session.calls()
    session.fires("PermissionRequest", tool_name="Bash", tool_input={"command": "wrapped deploy"})
    assert session.agent.reason == "Bash · wrapped deploy"
    session.fires("PostToolUse", **call)
    assert session.status is Status.WORKING


@pytest.mark.parametrize("tells", ["hook", "transcript", "status file"])
def test_escape_in_mid_turn_means_idle(session, machine, tells):
    session.calls()
    if tells == "hook":
        session.fires("Interrupt", reason="stop")
    elif tells == "transcript":
        message = {"content": [{"type": "text", "text": "[Request interrupted by user]"}]}
        session.writes_transcript(type="user", promptId=session.turn, message=message)
    else:
        session.writes_status("idle")
    machine.passes(1.5)

    assert (session.status, session.agent.unseen) == (Status.IDLE, None)


def test_a_status_file_that_is_ahead_of_the_hooks_causes_no_flicker(session, machine):
    call = session.calls()
    session.writes_status("waiting", **PROMPT)
    session.fires("PermissionRequest", tool_name="Bash", tool_input=call["tool_input"])
    machine.passes(3)
    session.fires("PostToolUse", **call)
    machine.passes(0.25)
    session.writes_status("busy")
    session.writes_status("idle")
    machine.passes(0.5)
    session.stops()
    machine.passes(10)

    assert session.history == ["idle", "working", "blocked", "working", "done"]
    assert {one.reason for one in machine.told} == {"", "Bash · npm run deploy"}


@pytest.mark.parametrize("ending", ["StopFailure", "Stop", "both"])
def test_an_api_error_is_one_failure_and_never_done(session, ending):
    if ending != "Stop":
        session.fires("StopFailure", error="rate_limit", last_assistant_message="API Error: 429")
    if ending != "StopFailure":
        session.stops("API Error: 429" if ending == "Stop" else "Sorry, that is all for now.")

    assert session.history == ["idle", "working", "failed"]
    assert (session.agent.reason, session.agent.unseen.status) == ("API Error: 429", "failed")


@pytest.mark.parametrize("who", [REVIEWER, {}], ids=["subagent", "parallel call"])
def test_other_work_does_not_clear_a_dialog(session, who):
    session.calls(asks=True)
    asked = session.agent.since
    session.fires("PostToolUse", **session.calls("Read", {"file_path": "app.py"}, **who))

    assert (session.status, session.agent.since) == (Status.BLOCKED, asked)


def test_a_dialog_that_no_hook_describes_is_blocked_all_the_same(session, machine):
    session.writes_status("waiting", waitingFor="dialog open")
    machine.passes(1.1)
    session.fires("PostToolUse", **session.calls("Read", {"file_path": "app.py"}, **REVIEWER))

    assert session.history == ["idle", "working", "blocked"]
    assert session.agent.request.kind is RequestKind.DIALOG


def test_the_idle_reminder_does_not_flag_a_result_again(session, machine):
    session.stops()
    machine.office.mark_seen([session.agent.key])
    machine.passes(60)
    session.fires("Notification", notification_type="idle_prompt")

    assert (session.status, session.agent.unseen) == (Status.DONE, None)


def test_the_transcripts_word_of_the_same_ending_does_not_flag_it_again(session, machine):
    session.writes_transcript(type="system", subtype="turn_duration")
    session.stops()
    machine.office.mark_seen([session.agent.key])
    machine.passes(1)

    assert (session.status, session.agent.unseen) == (Status.DONE, None)


def test_a_stop_with_a_subagent_still_running_is_not_done(session, machine):
    session.fires("SubagentStart", **REVIEWER)
    session.stops(running=["a1"])
    machine.passes(30)
    session.fires("SubagentStop", **REVIEWER)
    machine.passes(0.5)
    session.is_prompted("<task-notification>finished</task-notification>")
    session.stops()

    assert session.history == ["idle", "working", "done"]
    assert session.agent.task == "fix the app"


def test_a_long_tool_is_working_with_its_start_time(session, machine):
    session.calls()
    began = machine.now
    machine.passes(7 * 60)

    assert (session.status, session.agent.detail_since) == (Status.WORKING, began)
    assert session.agent.watched


def test_a_question_and_a_plan_are_the_reason(session):
    options = [{"label": "SQLite", "description": "one file"}, {"label": "Postgres"}]
    asked = {"questions": [{"question": "Which database?", "options": options}]}
    call = session.calls("AskUserQuestion", asked, asks=True)
    assert session.agent.reason == "Which database?"
    assert session.agent.request.body == "Which database?\n  - SQLite: one file\n  - Postgres"

    session.fires("PostToolUse", **call)
    session.calls("ExitPlanMode", {"plan": "# Move to SQLite\n1. Edit"}, asks=True)
    assert session.agent.reason == "Approve the plan: Move to SQLite"
    assert session.agent.request.kind is RequestKind.PLAN


def test_a_request_that_an_automatic_reviewer_settles_ends_before_an_alert(session, machine):
    session.writes_status("busy")
    session.calls(asks=True)
    machine.passes(1.4)

    assert session.status is Status.WORKING


def test_print_mode_has_no_dialog_and_its_success_is_not_flagged(machine):
    session = machine.session(CLAUDE_CODE_ENTRYPOINT="sdk-cli")
    session.is_prompted()
    session.calls(asks=True)
    session.stops()

    assert session.history == ["idle", "working", "done"]
    assert session.agent.unseen is None


def test_events_out_of_order_are_as_if_in_order(session):
    call = {"tool_name": "Bash", "tool_input": {"command": "ls"}}
    session.fires("PermissionRequest", **call)
    session.fires("PreToolUse", tool_use_id="late", **call)
    assert session.status is Status.BLOCKED

    session.fires("PostToolUse", tool_use_id="late", **call)
    session.fires("PermissionRequest", **call)
    session.stops()
    session.calls()
    assert session.history == ["idle", "working", "blocked", "working", "done"]


def test_compaction_in_mid_turn_is_still_the_same_turn(session, machine):
    before = session.agent
    session.fires("PreCompact", trigger="auto")
    session.fires("SubagentStop", agent_id="summary", agent_type="")
    session.fires("SessionStart", source="compact")
    session.fires("PostCompact", trigger="auto")

    assert machine.agents == [before]


def test_a_turn_that_another_stop_hook_extends_is_working_until_it_really_ends(session, machine):
    session.writes_status("busy")
    session.stops("First try.")
    machine.passes(5)
    assert (session.status, session.agent.unseen) == (Status.WORKING, None)

    session.calls(asks=True)
    assert session.status is Status.BLOCKED
    session.stops("Second try.")
    session.writes_status("idle")
    machine.passes(5)
    assert (session.status, session.agent.reply) == (Status.DONE, "Second try.")
