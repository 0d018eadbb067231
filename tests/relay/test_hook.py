"""The hook never hurts the agent."""

import json
import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from agentfloor import background_control
from presence.agent import Status
from relay import hook
from relay.home import Home
from relay.installers import place_hook
from relay.installers.hook_line import hook_command
from relay.spool import Spool
from tests.rig.waiting import eventually

PROMPT = {"session_id": "s", "hook_event_name": "UserPromptSubmit", "prompt": "日本語で"}


@pytest.fixture
def folder(home):
    folder = Home(home / "a folder's name")
    place_hook(folder, ["false"])
    folder.stopped.touch()
    return folder


def fire(folder, command=None, **options):
    done = subprocess.run(
        command or hook_command(folder, "claude-code"),
        shell=not isinstance(command, list),
        input=json.dumps(PROMPT, ensure_ascii=False).encode(),
        capture_output=True,
        timeout=20,
        **options,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def spooled(folder):
    spool = Spool(folder.spool)
    return [spool.read(name) for name in spool.names()]


def test_it_passes_on_the_payload_and_only_the_allowed_variables(folder):
    fire(folder, env={"PATH": "", "LC_ALL": "ja_JP.SJIS", "CLAUDE_PID": "7", "API_KEY": "hush"})

    (call,), (file,) = spooled(folder), folder.spool.iterdir()
    assert (call.payload, call.variables["CLAUDE_PID"]) == (PROMPT, "7")
    assert b"hush" not in file.read_bytes()
    assert (file.stat().st_mode & 0o777, folder.root.stat().st_mode & 0o777) == (0o600, 0o700)


def test_modules_in_the_agents_folder_are_never_imported(folder, tmp_path):
    for name in ("relay", "os", "subprocess", "encodings"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w')")
    folder.stopped.unlink()
    fire(folder, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})

    assert len(spooled(folder)) == 1 and not (tmp_path / "imported").exists()


@pytest.mark.parametrize("args", [[], ["--bad-flag"], ["/nowhere", "claude-code"]])
def test_bad_arguments_are_silent(folder, args):
    fire(folder, [sys.executable, "-I", "-S", folder.hook, *args])

    assert spooled(folder) == []


def test_it_is_silent_once_everything_of_ours_is_deleted(folder):
    shutil.rmtree(folder.root)
    fire(folder)

    assert not folder.root.exists()


def test_a_disk_that_takes_no_more_is_silent_and_leaves_no_draft(folder):
    fire(folder, f"ulimit -f 0; {hook_command(folder, 'claude-code')}")

    assert list(folder.spool.iterdir()) == []


def test_the_spool_drops_its_oldest_events_past_its_bound(folder, monkeypatch):
    monkeypatch.setattr(hook, "SPOOL_FILES", 3)
    for stamp in range(10, 15):
        (folder.spool / f"{stamp}-1-100.event").touch()
    hook.trim(str(folder.spool))
    assert [name[:2] for name in Spool(folder.spool).names()] == ["12", "13", "14"]

    monkeypatch.setattr(hook, "SPOOL_BYTES", 150)
    hook.trim(str(folder.spool))
    assert [name[:2] for name in Spool(folder.spool).names()] == ["14"]


def test_a_hook_revives_the_background_process_with_a_clean_environment(product):
    product.hook(PROMPT, ANTHROPIC_API_KEY="hush")

    running = eventually(lambda: background_control.find_running(product.home))
    assert "ANTHROPIC_API_KEY" not in psutil.Process(running.pid).environ()
    assert product.agent_that(lambda agent: agent.status is Status.WORKING).task == "日本語で"


def test_the_background_process_finds_a_team_hub_as_the_command_did(folder, monkeypatch):
    ways = dict.fromkeys(("ALL_PROXY", "http_proxy", "SSL_CERT_DIR"), "set")
    for name, value in ways.items():
        monkeypatch.setenv(name, value)
    hook.start_detached(["sh", "-c", "env > given"], str(folder.root)).wait(20)

    assert {f"{name}=set" for name in ways} <= set((folder.root / "given").read_text().split())


def test_a_revival_is_tried_once_a_minute_and_never_after_stop(folder):
    place_hook(folder, ["sh", "-c", "echo >> tries"])
    fire(folder)
    assert not (folder.root / "revived").exists()

    folder.stopped.unlink()
    for _ in range(3):
        fire(folder)
    eventually((folder.root / "tries").exists)
    assert (folder.root / "tries").read_text() == "\n"


def test_with_the_background_process_frozen_a_request_gets_no_decision_and_is_not_lost(product):
    pid = product.start().pid
    os.kill(pid, signal.SIGSTOP)
    try:
        done = product.hook({**PROMPT, "hook_event_name": "PermissionRequest", "tool_name": "Bash"})
    finally:
        os.kill(pid, signal.SIGCONT)

    assert (done.returncode, done.stdout) == (0, b"")
    product.agent_that(lambda agent: agent.status is Status.BLOCKED)


@pytest.mark.parametrize(
    "junk", [b"", b"{half", b"[1]", b'{"session_id": 5}', b"[" * 100_000], ids=len
)
def test_junk_from_a_hook_does_not_hold_up_the_next_event(product, junk):
    product.start()
    product.hook(junk)
    product.hook(json.dumps(PROMPT).replace("\\u65e5", "\\ud83d").encode())

    assert product.agent_that(lambda agent: agent.task).task == "\ufffd本語で"
    eventually(lambda: not list(product.home.spool.iterdir()))


def test_an_event_that_breaks_its_adapter_does_not_end_the_relay(bench, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("relay.adapters.tools.headline", None)
        bench.agent.fires("PreToolUse", tool_name="Read")
        bench.relay.step()
    bench.agent.fires("Stop")

    bench.shows(lambda agent: agent.status is Status.DONE)
