"""Answering the real Claude Code from the real office, in a real window."""

import json
from contextlib import closing, contextmanager

from tests.rig.claude import bash
from tests.rig.waiting import eventually
from tests.rig.window import OfficeWindow

FINISHED = {"text": "All finished."}


@contextmanager
def at_a_request(rig, home):
    """An office in which Tab has just shown the agent's first request."""
    with closing(OfficeWindow(home)) as office:
        rig.at_the_prompt().type("get on with it [[go]]")
        office.shows(lambda drawn: any(a["status"] == "blocked" for a in drawn["agents"]))
        office.xdotool("key", "Tab")
        office.shows(lambda drawn: drawn["options"])
        yield office


def told_the_model(rig, words):
    return eventually(lambda: words in rig.requests.read_text())


def test_tab_and_one_key_run_the_tool_and_a_reason_stops_the_next(claude, home):
    rig = claude({"go": [bash("touch first"), bash("touch second"), FINISHED]})
    with at_a_request(rig, home) as office:
        assert not (rig.project / "first").exists()

        office.xdotool("keydown", "1")
        eventually((rig.project / "first").exists)
        office.shows(lambda drawn: drawn["inspected"] == "Bash · touch second" and drawn["options"])
        office.xdotool("keyup", "1", "key", "e")
        office.shows(lambda drawn: len(drawn["trail"]) == 1)

        office.xdotool("key", "4")
        office.shows(lambda drawn: drawn["typing"])
        office.xdotool("type", "Not before 1 March")
        office.xdotool("key", "Return")
        office.shows(lambda drawn: drawn["notices"] == ["You denied: Bash · touch second"])
        told_the_model(rig, "Not before 1 March")
        assert not (rig.project / "second").exists()


def test_two_questions_are_answered_by_key(claude, home):
    def question(text, *labels, several=False):
        options = [{"label": label, "description": f"About {label}"} for label in labels]
        return {"question": text, "header": "Pick", "options": options, "multiSelect": several}

    asked = [
        question("Which database?", "SQLite", "PostgreSQL"),
        question("Which extras?", "Search", "Audit", "Backups", several=True),
    ]
    step = {"tools": [{"name": "AskUserQuestion", "input": {"questions": asked}}]}
    rig = claude({"go": [step, FINISHED]})
    with at_a_request(rig, home) as office:
        for keys, then in ((["2"], "Search"), (["1", "3"], "Next"), (["Return"], "Send")):
            office.xdotool("key", *keys)
            office.shows(lambda drawn, then=then: then in drawn["options"])
        office.xdotool("key", "Return")

        told_the_model(rig, json.dumps('"Which database?"="PostgreSQL"')[1:-1])
        told_the_model(rig, "Search, Backups")


def test_j_selects_its_pane(claude, home):
    rig = claude({"go": [bash("touch first"), FINISHED]})
    with at_a_request(rig, home) as office:
        office.xdotool("key", "j")

        assert "Selected the pane" in office.shows(lambda drawn: drawn["toast"])["toast"]
