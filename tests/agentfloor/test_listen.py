import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from websockets.sync.client import connect

from agentfloor import extras
from agentfloor.commands.listen import command
from presence.errors import AgentfloorError
from tests.rig.product import COMMAND
from tests.swarm.realtime.rig import Client, Model


def test_without_the_extra_it_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr("agentfloor.extras.find_spec", lambda _: None)

    with pytest.raises(AgentfloorError, match=r"install .*\[voice\]"):
        CliRunner().invoke(command, catch_exceptions=False)


@pytest.mark.parametrize(
    ("origin", "marker", "expected"),
    [
        ('{"url": "FOLDER"}', "", "-m pip install 'PATH[voice]'"),
        ('{"url": "FOLDER", "dir_info": {"editable": true}}', "", "--editable 'PATH[voice]'"),
        ('{"url": "FOLDER"}', "uv-receipt.toml", "uv tool install --force 'PATH[voice]'"),
        ('{"url": "FOLDER"}', "pipx_metadata.json", "pipx install --force 'PATH[voice]'"),
        ('{"url": "https://h/r", "vcs_info": {"vcs": "git"}}', "", "[voice] @ git+https://h/r'"),
        ('{"url": "FOLDER/gone"}', "", "'.[voice]' (in a clone of agentfloor)"),
    ],
)
def test_that_command_installs_from_where_this_copy_came(
    tmp_path, monkeypatch, origin, marker, expected
):
    clone = tmp_path / "my clone"
    clone.mkdir()
    (tmp_path / (marker or "plain")).touch()
    files = {"direct_url.json": origin.replace("FOLDER", clone.as_uri())}
    monkeypatch.setattr(extras, "distribution", lambda _: SimpleNamespace(read_text=files.get))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))

    assert extras.install_command("voice").endswith(expected.replace("PATH", str(clone)))


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--yes"], "only with --file"),
        (["--port", "1"], "only with --realtime"),
        (["--realtime", "ws://127.0.0.1", "--quiet"], "not work with --realtime"),
        (["--file", "absent.wav"], "does not exist"),
    ],
)
def test_options_that_would_be_ignored_are_refused(arguments, why):
    result = CliRunner().invoke(command, arguments)

    assert result.exit_code == 2
    assert why in result.output


def test_a_window_loads_nothing_of_max_until_someone_listens():
    code = (
        "import sys, agentfloor.voice_strip as strip, relay.home as home;"
        "assert strip.WindowVoice(home.Home.find()).caption() is None;"
        "assert 'swarm.voice' not in sys.modules"
    )

    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_the_gateway_runs_the_real_tools_and_is_the_only_listener(product):
    product.run("room", "open", "dark-mode")
    with closing(Model()) as model:
        arguments = "listen", "--realtime", model.url, "--port", "0"
        with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as gateway:
            try:
                url, token = (gateway.stdout.readline().split()[1] for _ in range(2))
                headers = {"Authorization": f"Bearer {token}"}
                with connect(url, additional_headers=headers, proxy=None) as connection:
                    Client(connection, model).next()
                    progress = model.uses("check_progress", "c1")
                    too_many = model.uses("spawn_room", "c2", mission="all of it", count=5000)
                second = product.run(*arguments, code=1)
            finally:
                gateway.terminate()

    assert "dark-mode" in str(progress)
    assert too_many["status"] == "error"
    assert "already listening" in second.stderr
    assert gateway.returncode == 0
    assert not product.home.listening.exists()
