"""Commands run in the test's own process, against its hub."""

import json

import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from presence.errors import AgentfloorError


@pytest.fixture
def run(hub, monkeypatch):
    """Runs a command in this process. Returns what it printed, or its error."""
    monkeypatch.setenv("AGENTFLOOR_URL", hub.url)
    monkeypatch.setenv("AGENTFLOOR_TOKEN", hub.member)

    def run(*args, fails=False, **options):
        done = CliRunner().invoke(cli, args, **options)
        assert isinstance(done.exception, AgentfloorError | SystemExit | None), done.exception
        assert bool(done.exit_code) == fails, (done.output, done.exception)
        if fails:
            assert done.stdout == ""
            return f"{done.stderr}{done.exception}"
        return json.loads(done.stdout) if "--json" in args else done.stdout

    return run
