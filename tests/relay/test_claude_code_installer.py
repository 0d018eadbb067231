import json
from contextlib import closing

import pytest

from tests.rig.stand_in import StandIn

THEIRS = b'\xef\xbb\xbf{ // mine\n "hooks": {"Stop": [{"hooks": [{"command": "say done"}]}]},'


def files_under(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def config(home):
    (home / ".claude").mkdir()
    return home / ".claude"


def test_the_users_settings_are_never_touched_whatever_state_they_are_in(product, config, home):
    real = home / "dotfiles.json"
    real.write_bytes(THEIRS)
    real.chmod(0o600)
    (config / "settings.json").symlink_to(real)
    before = files_under(config)

    product.run("hooks", "install")
    once = files_under(config)
    product.run("hooks", "install")
    assert files_under(config) == once != before

    product.run("hooks", "uninstall")
    assert files_under(config) == before
    assert (config / "settings.json").is_symlink() and real.stat().st_mode & 0o777 == 0o600


def test_nothing_is_installed_unasked(product, config):
    product.run("status")
    product.run("doctor")

    assert files_under(config) == {}


def test_hooks_follow_claude_config_dir_and_doctor_names_them(product, home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "work"))
    product.run("hooks", "install", "claude-code")
    file = home / "work" / "skills" / "agentfloor" / "hooks" / "hooks.json"
    assert json.loads(file.read_text())["hooks"]["Stop"][0]["hooks"][0]["async"]
    assert f"{file}. No event yet" in product.run("doctor").stdout

    product.hook({"session_id": "s", "hook_event_name": "SessionStart"})
    product.agent_that(bool)
    assert f"{file}. Last event" in product.run("doctor").stdout
    product.run("hooks", "install", "claude-code")
    assert "before that file changed" in product.run("doctor").stdout


def test_someone_elses_plugin_of_our_name_is_left_alone(product, config):
    skill = config / "skills" / "agentfloor" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text("mine")

    assert "is not ours" in product.run("hooks", "install", code=1).stderr
    product.run("hooks", "uninstall")
    assert skill.read_text() == "mine"


def test_doctor_says_when_hooks_are_switched_off(product, config):
    product.run("hooks", "install")
    (config / "settings.json").write_text('{"disableAllHooks": true}')

    assert "disableAllHooks" in product.run("doctor", code=1).stdout


def test_uninstalling_takes_its_folders_once_no_session_is_running(product, config):
    product.run("hooks", "install", "claude-code")
    (data := config / "plugins" / "data" / "agentfloor-skills-dir").mkdir(parents=True)
    (config / "sessions").mkdir()
    (config / "sessions" / f"{2**30}.json").write_text("{}")

    assert "/reload-plugins" not in product.run("hooks", "uninstall").stdout
    assert not data.exists() and not (config / "skills").exists()


def test_doctor_says_whether_each_agent_can_be_woken(product, config, home):
    def told():
        return [one["text"] for one in product.json("doctor") if one["subject"] == "Messages"]

    product.start()
    with closing(StandIn(product.home, home)) as ada:
        ada.is_prompted()
        product.hook({"session_id": "s", "hook_event_name": "SessionStart"}, source="gemini")
        gemini = product.agent_that(lambda agent: agent.source == "gemini").name
        can, cannot = told()
        assert can == "A message can wake: Ada"
        assert f"cannot wake {gemini}: Gemini CLI takes messages only" in cannot

        (config / "settings.json").write_text('{"crossSessionInbound": "hold"}')
        assert any("cannot wake Ada" in text and "crossSessionInbound" in text for text in told())
