"""The real `agentfloor` command in a real window under Xvfb, driven by xdotool.

Run as a module, this is that command with one addition: after each frame it writes down what
it has drawn.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.rig.box import needs
from tests.rig.waiting import eventually


class OfficeWindow:
    def __init__(self, folder):
        needs("Xvfb", "xdotool")
        screen = ["-screen", "0", "1600x900x24", "-noreset"]
        self._x = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        display = f":{int(self._x.stdout.readline())}"
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self._notes = folder / "drawn.json"
        self._office = subprocess.Popen(
            [sys.executable, "-m", __name__, self._notes, "--size", "1600x900"],
            env=self.environment,
            cwd=Path(__file__).parents[2],
        )
        eventually(self._notes.exists)
        # With no window manager, the keyboard goes where the pointer is.
        self.xdotool("mousemove", "800", "20")

    @property
    def drawn(self):
        return json.loads(self._notes.read_text())

    def shows(self, matches, seconds=20):
        def probe():
            drawn = self.drawn
            return drawn if matches(drawn) else None

        return eventually(probe, seconds, lambda: self.drawn)

    def xdotool(self, *args):
        subprocess.run(["xdotool", *args], env=self.environment, check=True)

    def hold(self, key, until):
        self.xdotool("keydown", key)
        try:
            self.shows(until)
        finally:
            self.xdotool("keyup", key)

    def close(self):
        for process in (self._office, self._x):
            process.terminate()
            process.communicate()


def main():
    from agentfloor import cli
    from world.answering.picture import Asking
    from world.floor.casting import doing
    from world.panels.inspector import Inspector
    from world.stage import Stage

    notes, draw = Path(sys.argv.pop(1)), Stage.draw

    def draw_and_note(stage, surface):
        rects = draw(stage, surface)
        screen, floor = stage.screen, stage.screen.floor
        inspector = screen.overlay.panel(Inspector)
        asking = inspector.asking if inspector else Asking()
        drawn = {
            **floor.layout(),
            "poses": [
                "walk" if a.heading else doing(a.agent) for a in floor._crowd.actors.values()
            ],
            "player": floor.player.at,
            "in reach": floor.nearest(),
            "inspected": screen.inspection and screen.inspection.agent.reason,
            "options": [option.label for option in asking.options if not asking.held],
            "notices": [notice.words for notice in asking.notices],
            "trail": [row.answered.by for row in inspector.trail if row.answered]
            if inspector
            else [],
            "toast": screen.toast and screen.toast.words,
            "typing": screen.text_box() is not None,
            "synced": stage.replica.synced,
        }
        notes.with_suffix(".draft").write_text(json.dumps(drawn))
        notes.with_suffix(".draft").replace(notes)
        return rects

    Stage.draw = draw_and_note
    cli.main()


if __name__ == "__main__":
    main()
