"""The real `agentfloor` command in a real window under Xvfb, telling when it presents each frame.

Run as a module, this is that command with one addition: after each frame that the X server has
taken, it prints the monotonic time, how many agents it knows, and the stream's number.
"""

import os
import sys
import time


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from agentfloor import cli
    from world.loop import Loop
    from world.window import Window

    present, run = Window.present, Loop.run

    def probed_run(loop: Loop) -> None:
        replica = loop._stage.replica

        def probed_present(window: Window, rects: list) -> None:
            present(window, rects)
            if rects:
                print(time.monotonic(), len(replica.agents), replica.seq, flush=True)

        Window.present = probed_present
        run(loop)

    Loop.run = probed_run
    sys.argv[0] = "agentfloor"
    cli.main()


if __name__ == "__main__":
    main()
