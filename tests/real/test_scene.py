"""The whole way of an event: the real Claude Code, in the real office, in a real window."""

import os
import signal
from contextlib import closing

from tests.rig.claude import answer_dialog, bash
from tests.rig.window import OfficeWindow

COMMAND = "touch started; until test -e go; do sleep 0.1; done"


def pose(name):
    return lambda drawn: drawn["poses"] == [name]


def test_an_agent_walks_in_asks_is_approved_finishes_and_leaves(claude, home):
    rig = claude({"go": [{"think": 2, **bash(COMMAND)}, {"text": "All finished."}]})
    with closing(OfficeWindow(home)) as office:
        office.shows(lambda drawn: drawn["synced"])
        office.xdotool("key", "Down")
        terminal = rig.launch()
        office.shows(pose("walk"))
        office.shows(pose("idle"))
        terminal.shows("manual mode on")
        terminal.type("fix the app [[go]]")
        office.shows(pose("think"))

        office.shows(pose("blocked"))
        office.xdotool("key", "Tab")
        (agent,) = office.shows(lambda drawn: drawn["in reach"])["agents"]
        assert agent["marker"] and agent["desk"]
        assert any("Bash · touch" in label["text"] for label in office.drawn["labels"])
        office.hold("d", until=lambda drawn: not drawn["in reach"])
        office.hold("Left", until=lambda drawn: drawn["in reach"])
        office.xdotool("key", "e")
        office.shows(lambda drawn: drawn["inspected"] == f"Bash · {COMMAND}")
        office.xdotool("key", "Escape")
        office.shows(lambda drawn: drawn["inspected"] is None)

        answer_dialog(terminal, "Enter")
        assert office.shows(pose("run"))["agents"][0]["marker"] is None
        (rig.project / "go").touch()
        office.shows(pose("done"))

        office.xdotool("key", "e")
        office.shows(lambda drawn: drawn["agents"][0]["marker"] is None)
        os.kill(terminal.pid, signal.SIGKILL)
        office.shows(pose("walk"))
        office.shows(lambda drawn: not drawn["agents"])
