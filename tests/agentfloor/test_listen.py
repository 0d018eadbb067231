import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from websockets.sync.client import connect

from agentfloor.commands.listen import command
from tests.rig.product import COMMAND
from tests.swarm.realtime.rig import Client, Model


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

    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, timeout=60)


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
