"""Settings files as people really save them keep every key."""

import json
import random
from pathlib import Path

import pytest

from agentfloor import hook_setup
from agentfloor.checkup import check_up
from presence.errors import AgentfloorError
from relay.home import Home
from relay.installers import place_hook
from relay.installers.hook_line import hook_command
from relay.installers.json_editing import value_of

THEIR_HOOK = {"hooks": [{"type": "command", "command": "python -I -S ~/mine/hook.py"}]}
THEIRS = {"theme": "日本 // not a comment", "hooks": {"SessionEnd": [THEIR_HOOK], "Stop": []}}
AS_SAVED = {
    "indented": json.dumps(THEIRS, indent=2, ensure_ascii=False) + "\n",
    "tabs, CRLF and a BOM": "\ufeff" + json.dumps(THEIRS, indent="\t").replace("\n", "\r\n"),
    "one line": json.dumps(THEIRS),
    "no hooks": '{\n    "n": 1.50e3,\n    "big": 123456789012345678901234567890\n}',
    "empty hooks": '{"hooks": {}}',
    "empty object": "{}\n",
    "a key twice": '{"hooks": {"Stop": []}, "hooks": {"SessionEnd": []}}',
}
WITH_COMMENTS = {
    "comments": '// top\n{\n  /* "hooks": { */\n  "a": 1, // one\n  "b": [2] // two\n}\n// end',
    "only a comment inside": '{\n  "hooks": { // none yet\n  }\n}',
    "a comment after a hook": '{"hooks": {"SessionEnd": [\n{"hooks": []} /* off */\n]}}',
}
SHARED = ("codex", "gemini")
each_cli = pytest.mark.parametrize("source", hook_setup.INSTALLERS)


def install(source):
    return list(hook_setup.install(Home.find(), source))


def uninstall(source):
    return list(hook_setup.uninstall(Home.find(), source))


def saved(source, content):
    file = hook_setup.INSTALLERS[source].hooks_file()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[key], inner) for key, inner in part.items())
    return whole[: len(part)] == part if isinstance(part, list) else whole == part


def check_round_trip(source, text):
    file = saved(source, text)
    install(source)
    once = file.read_bytes()
    install(source)

    before, after = (value_of(one.removeprefix("\ufeff"), True) for one in (text, once.decode()))
    assert file.read_bytes() == once and holds(after, before)
    assert hook_setup.INSTALLERS[source].is_current(Home.find())
    uninstall(source)
    assert file.read_bytes().decode() == text


@pytest.mark.parametrize("source", SHARED)
@pytest.mark.parametrize("form", AS_SAVED)
def test_ours_go_in_once_after_theirs_and_come_out_without_a_trace(source, form):
    check_round_trip(source, AS_SAVED[form])


@pytest.mark.parametrize("form", WITH_COMMENTS)
def test_comments_stay_where_they_were(form):
    check_round_trip("gemini", WITH_COMMENTS[form])


@pytest.mark.parametrize("seed", range(20))
def test_comments_and_spaces_anywhere_survive(seed):
    rng = random.Random(seed)
    gaps = ["", "", " ", "\n", "\n\t", ' /* ,"} */ ', " // ],\n"]
    tokens = json.dumps(THEIRS, indent=0, separators=("\n,", "\n:\n")).split("\n")
    text = "".join(token + rng.choice(gaps) for token in tokens)
    file = saved("gemini", text)
    install("gemini")
    assert holds(value_of(file.read_text(), True), THEIRS)

    uninstall("gemini")
    assert file.read_text().split() == text.split()


@pytest.mark.parametrize("source", SHARED)
@pytest.mark.parametrize(
    "content",
    [
        b'{"a": 1,}',
        b'{"hooks": {"Stop": [',
        b"[]",
        b'{"hooks": []}',
        b'{"hooks": {"SessionEnd": "say bye"}}',
        '{"a": 1}'.encode("utf-16"),
        b'{"a": "caf\xe9"}',
    ],
)
def test_a_file_that_cannot_be_merged_is_refused_by_name_and_left_alone(source, content):
    file = saved(source, content)
    with pytest.raises(AgentfloorError, match=f"{file} was left as it is"):
        install(source)

    assert file.read_bytes() == content


@pytest.mark.parametrize("source", SHARED)
def test_a_link_and_its_mode_are_kept(source, home):
    link, real = saved(source, "{}"), home / "dotfiles.json"
    link.rename(real)
    real.chmod(0o640)
    link.symlink_to(real)

    for change in (install, uninstall):
        change(source)
        assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o640
        assert ("hook.py" in real.read_text()) is (change is install)


def test_what_the_user_added_since_is_kept():
    install("gemini")
    file = hook_setup.INSTALLERS["gemini"].hooks_file()
    settings = json.loads(file.read_text())
    settings["hooks"]["SessionEnd"].append(THEIR_HOOK)
    settings["hooks"]["BeforeTool"][0]["hooks"] += THEIR_HOOK["hooks"]
    file.write_text(json.dumps({**settings, "theme": "dark"}))
    uninstall("gemini")

    hooks = {"SessionEnd": [THEIR_HOOK], "BeforeTool": [THEIR_HOOK]}
    assert json.loads(file.read_text()) == {"hooks": hooks, "theme": "dark"}


@each_cli
def test_an_installation_that_moved_is_replaced_and_not_joined(source, home, monkeypatch):
    installer = hook_setup.INSTALLERS[source]
    install(source)
    monkeypatch.setenv("AGENTFLOOR_HOME", str(home / "somewhere's else"))
    assert "another installation" in next(installer.problems(Home.find()))

    install(source)
    assert installer.is_current(Home.find())
    assert str(home / "agentfloor") not in installer.hooks_file().read_text()
    uninstall(source)
    assert {path.read_text() for path in installer.folder().rglob("*.*")} <= {"{}\n"}


@each_cli
@pytest.mark.parametrize("shell", ["bash", "powershell"])
@pytest.mark.parametrize("has_been_used", [True, False])
def test_uninstalling_leaves_nothing_behind(source, shell, has_been_used, home, monkeypatch):
    monkeypatch.setattr("relay.installers.hook_line.SHELL", shell)
    place_hook(ours := Home.find(), ["false"])
    ours.installs.mkdir()
    if has_been_used:
        hook_setup.INSTALLERS[source].folder().mkdir(parents=True)
    before = set(home.rglob("*"))
    install(source)
    install(source)
    assert set(home.rglob("*")) > before

    uninstall(source)
    assert set(home.rglob("*")) == before


def test_on_windows_the_hooks_line_is_powershells(monkeypatch):
    monkeypatch.setattr("relay.installers.hook_line.SHELL", "powershell")
    line = hook_command(Home(Path("C:/O'Neil $x")), "gemini")

    assert line.startswith("try { & '") and line.endswith("catch {}; exit 0")
    assert "'C:/O''Neil $x/hook.py'" in line


@pytest.mark.parametrize(
    ("source", "variable", "file"),
    [
        ("codex", "CODEX_HOME", "hooks.json"),
        ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/agentfloor.js"),
        ("copilot", "COPILOT_HOME", "hooks/agentfloor.json"),
    ],
)
def test_hooks_land_where_the_clis_own_variable_says(source, variable, file, home, monkeypatch):
    monkeypatch.setenv(variable, str(home / "work"))

    assert str(home / "work" / file) in install(source)[0] and (home / "work" / file).exists()


def test_time_outs_are_in_each_clis_own_unit():
    for source, name, seconds in [("gemini", "timeout", 0.001), ("codex", "timeout", 1)]:
        install(source)
        hooks = json.loads(hook_setup.INSTALLERS[source].hooks_file().read_text())["hooks"]
        assert 1 <= hooks["SessionEnd"][0]["hooks"][0][name] * seconds <= 10


def test_one_broken_file_does_not_hold_up_the_other_clis():
    saved("codex", "{half")
    saved("gemini", "{}")
    with pytest.raises(AgentfloorError, match="line 1 column 2"):
        install(None)

    assert hook_setup.INSTALLERS["gemini"].is_installed()


def test_codexs_review_is_named_until_each_hook_has_had_it():
    installer = hook_setup.INSTALLERS["codex"]
    assert "reviewed" in install("codex")[0]
    assert "waiting for your review: 10" in next(installer.problems(Home.find()))

    state = f'[hooks.state."{installer.hooks_file()}:pre_tool_use:0:0"]\ntrusted_hash = "x"'
    (installer.folder() / "config.toml").write_text(state)
    assert "waiting for your review: 9" in next(installer.problems(Home.find()))


def test_opencode_2_is_given_no_plugin_that_it_cannot_load(home, monkeypatch):
    def has(version):
        (home / "opencode").write_text(f"#!/bin/sh\necho {version}")
        (home / "opencode").chmod(0o700)

    monkeypatch.setenv("PATH", str(home))
    monkeypatch.setattr("relay.programs._PATIENCE", 20)
    has("opencode v2.2.5")
    assert "left out" in install(None)[0] and not hook_setup.any_installed()
    with pytest.raises(AgentfloorError, match=r"Version 2\.2\.5 is not supported"):
        install("opencode")

    has("1.19.5")
    install(None)
    has("opencode v2.2.5")
    (fault,) = [one for one in check_up(Home.find()) if one.level == "fault"]
    assert "hooks uninstall opencode" in fault.text
