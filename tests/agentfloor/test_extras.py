"""A part that is not installed names the command that adds it."""

import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from agentfloor import extras
from agentfloor.commands.listen import command
from presence.errors import AgentfloorError


def test_listen_without_its_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr("agentfloor.extras.find_spec", lambda _: None)

    with pytest.raises(AgentfloorError, match=r"install .*\[voice\]"):
        CliRunner().invoke(command, catch_exceptions=False)


def test_mcp_without_its_extra_names_the_install_command(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)

    assert "pip install" in run("mcp", fails=True)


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
