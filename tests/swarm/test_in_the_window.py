"""From a sentence typed to Max to the room's alert, in a real window."""

import os
from contextlib import closing

from tests.rig.waiting import eventually
from tests.rig.window import OfficeWindow
from tests.swarm.stand_in import StandIn

LINK = "https://git.example/acme/shop/pull/7"


def enter(office, words):
    office.xdotool("type", words)
    office.xdotool("key", "Return")


def test_a_typed_request_seats_a_team_whose_news_alerts_once(home, product, monkeypatch):
    with closing(StandIn(home, product, monkeypatch)) as swarm:
        swarm.settings(f'[projects.website]\nfolder = "{swarm.project}"')
        notified, notifier = home / "notified", home / "bin" / "notify-send"
        notifier.write_text(f'#!/bin/sh\necho "$3" >> {notified}\n')
        notifier.chmod(0o755)
        monkeypatch.setenv("PATH", f"{notifier.parent}:{os.environ['PATH']}")
        product.start()
        with product.hub() as hub, closing(OfficeWindow(home)) as office:
            office.shows(lambda drawn: drawn["synced"])
            office.xdotool("key", "Return")
            office.shows(lambda drawn: drawn["typing"])
            enter(office, "get two agents on dark mode for the website")
            # Max takes no sentence while he is busy with the last.
            eventually(lambda: product.agents() or enter(office, "yes "))
            office.shows(lambda drawn: len(drawn["poses"]) == 2)
            eventually(lambda: len(swarm.terminals.panes("dark-mode")) == 2)

            for number, agent in enumerate(product.agents()):
                rooms = hub.rooms(agent.id)
                rooms.claim("dark-mode", f"part {number}")
                rooms.finish("dark-mode", f"part {number}")
            office.shows(lambda drawn: drawn["toast"] == "dark-mode: every slice is finished")
            for _ in range(2):
                rooms.say("dark-mode", f"It is up: {LINK}")
            office.shows(lambda drawn: drawn["toast"] == f"dark-mode: {LINK}")

            told = eventually(lambda: "pull" in notified.read_text() and notified.read_text())
    assert [line for line in told.splitlines() if line.startswith("dark-mode")] == [
        "dark-mode has finished",
        "dark-mode has a pull request",
    ]
