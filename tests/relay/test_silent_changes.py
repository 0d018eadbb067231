"""What Codex, Gemini CLI and Copilot CLI fire no hook for, the watchers settle."""

import subprocess

import pytest

from presence import limits
from presence.agent import Status
from presence.attention import silent_since

DEPLOY = {"command": "npm run deploy"}
GEMINI_CALL = {"tool_name": "run_shell_command", "tool_input": DEPLOY}
COPILOT_CALL = {"toolName": "bash", "toolArgs": DEPLOY}


class Cli:
    """A session in the middle of a turn."""

    def __init__(self, machine, source):
        self.machine, self.source = machine, source
        self.process = subprocess.Popen(["cat"], stdin=-1)
        machine.processes.append(self.process)
        self.transcript = machine.home / ".copilot" / "session-state" / "s" / "events.jsonl"
        self.transcript.parent.mkdir(parents=True)
        prompts = {"codex": "UserPromptSubmit", "gemini": "BeforeAgent"}
        self.fires(prompts.get(source, "userPromptSubmitted"))

    def fires(self, event, **fields):
        common = {"session_id": "s", "turn_id": "t", "transcript_path": str(self.transcript)}
        common = {"sessionId": "s"} if self.source == "copilot" else common
        variables = {"pid": str(self.process.pid), "event": event}
        payload = {**common, "hook_event_name": event, **fields}
        self.machine.hears(self.source, variables, payload)

    def writes(self, **line):
        self.machine.writes(self.transcript, line)

    def asks(self):
        if self.source == "codex":
            self.fires("PreToolUse", tool_name="Bash", tool_input=DEPLOY, tool_use_id="c")
            self.fires("PermissionRequest", tool_name="Bash", tool_input=DEPLOY)
        elif self.source == "gemini":
            self.fires("BeforeTool", **GEMINI_CALL)
            self.fires("Notification", notification_type="ToolPermission", details=DEPLOY)
        else:
            self.fires("preToolUse", **COPILOT_CALL)
            self.fires("notification", notification_type="permission_prompt")

    def status_after(self, seconds):
        self.machine.passes(seconds)
        return self.machine.agents[0].status


@pytest.fixture
def title(monkeypatch):
    title = [None]
    monkeypatch.setattr("relay.dialog_watch.ask_pane", lambda *_: title[0])
    return title


@pytest.mark.parametrize(
    ("source", "line", "status"),
    [
        (
            "codex",
            {"payload": {"type": "task_complete", "turn_id": "t", "error": {"message": "no"}}},
            "failed",
        ),
        ("gemini", {"type": "info", "content": "Request cancelled."}, "idle"),
        ("gemini", {"type": "error", "content": "[API Error: no]"}, "failed"),
        ("copilot", {"type": "abort", "data": {}}, "idle"),
        (
            "copilot",
            {"type": "session.error", "data": {"errorType": "query", "message": "no"}},
            "failed",
        ),
    ],
)
def test_the_transcript_ends_a_turn_however_long_it_has_been_quiet(machine, source, line, status):
    cli = Cli(machine, source)
    assert cli.status_after(10) is Status.WORKING
    cli.writes(**line)

    assert cli.status_after(1) == status


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        ('{"error": {"code": 429, "message": "Out of quota"}}', "Out of quota"),
        ('{"error": "cut sho', '{"error": "cut sho'),
    ],
)
def test_an_api_error_in_json_is_shown_by_its_message(machine, error, reason):
    cli = Cli(machine, "codex")
    cli.writes(payload={"type": "task_complete", "turn_id": "t", "error": {"message": error}})

    assert (cli.status_after(10), machine.agents[0].reason) == (Status.FAILED, reason)


@pytest.mark.parametrize(
    ("source", "working", "asking"),
    [("codex", "⠋ shop", "[ . ] Action Required | shop"), ("gemini", "✦ Working…", "✋ Action")],
)
def test_the_title_says_when_a_dialog_is_really_there(machine, title, source, working, asking):
    cli, title[0] = Cli(machine, source), working
    cli.asks()
    assert cli.status_after(0.6) is Status.BLOCKED
    assert cli.status_after(limits.ALERT_DELAY - 0.6) is Status.WORKING

    title[0] = asking
    assert cli.status_after(5) is Status.BLOCKED
    title[0] = working
    assert cli.status_after(0.8) is Status.WORKING


def test_a_dialog_that_follows_another_before_the_title_has_caught_up_is_not_lost(machine, title):
    cli, title[0] = Cli(machine, "gemini"), "✋"
    cli.asks()
    machine.passes(3)
    title[0] = "✦"
    cli.fires("AfterTool", **GEMINI_CALL)
    cli.asks()
    machine.passes(0.25)
    title[0] = "✋"

    assert cli.status_after(5) is Status.BLOCKED and machine.agents[0].request.body


def test_a_dialog_of_geminis_own_is_seen_by_its_title(machine, title):
    cli, title[0] = Cli(machine, "gemini"), "✋"
    assert cli.status_after(8) is Status.BLOCKED

    title[0] = "✦"
    assert cli.status_after(1) is Status.WORKING


def test_codexs_automatic_reviewer_raises_no_hand(machine):
    cli = Cli(machine, "codex")
    cli.writes(payload={"approvals_reviewer": "auto_review"})
    machine.passes(1)
    cli.asks()

    assert Status.BLOCKED not in [agent.status for agent in machine.told]


@pytest.mark.parametrize("source", ["gemini", "copilot"])
def test_the_same_command_asked_again_blocks_again_though_calls_have_no_ids(machine, source):
    cli = Cli(machine, source)
    for _ in range(3):
        cli.asks()
        assert cli.status_after(6) is Status.BLOCKED
        if source == "gemini":
            cli.fires("AfterTool", **GEMINI_CALL)
        else:
            cli.fires("postToolUse", **COPILOT_CALL)
        assert cli.status_after(0) is Status.WORKING


def test_copilots_transcript_tells_of_an_approval(machine):
    cli = Cli(machine, "copilot")
    cli.asks()
    assert cli.status_after(6) is Status.BLOCKED
    cli.writes(type="permission.completed", data={"requestId": "r"})

    assert cli.status_after(1) is Status.WORKING


def test_copilots_clear_is_no_quit_and_its_quit_leaves_no_result(machine):
    cli = Cli(machine, "copilot")
    cli.fires("agentStop")
    cli.fires("sessionEnd", reason="user_exit")
    assert cli.status_after(10) is Status.IDLE

    cli.process.kill()
    cli.process.wait()
    machine.passes(1)
    assert machine.agents == []


def test_where_nothing_can_tell_there_is_no_word_since(machine):
    cli = Cli(machine, "copilot")
    machine.passes(limits.SILENT_AFTER + 1)
    assert silent_since(machine.agents[0], machine.now)

    cli.fires("preToolUse", **COPILOT_CALL)
    machine.passes(limits.SILENT_AFTER + 1)
    assert silent_since(machine.agents[0], machine.now) is None
