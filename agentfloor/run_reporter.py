"""The process that reports on the command of `agentfloor run`, as told on its standard input."""

import gc
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from secrets import token_hex

import msgspec
from msgspec import UNSET

from agentfloor.connection import Locator
from ingest_client.client import Hub
from presence import limits
from presence.agent import Activity, Status
from presence.errors import AgentfloorError
from presence.secrets import mask
from presence.wording import one_line
from relay.checkout import project_and_branch
from relay.home import Home
from relay.machine import machine_name
from relay.running import Job


def main() -> None:
    if not (first_line := sys.stdin.buffer.readline()):
        return  # `run` ended before it could start the command.
    job = msgspec.json.decode(first_line, type=Job)
    id_, began, locate = f"run:{token_hex(6)}", time.time(), Locator(Home.find())
    project, branch = project_and_branch(os.getcwd())
    is_unattended = os.environ.get("CI", "").lower() not in ("", "0", "false")

    def report(status: Status, detail: str = "") -> str:
        """Returns why it could not."""
        try:
            with Hub.at(locate()) as hub:
                hub.report(
                    id_,
                    status,
                    name=job.name,
                    source="run",
                    task=mask(job.task),
                    detail=detail,
                    activity=Activity.RUN,
                    result=None if is_unattended and status is Status.DONE else UNSET,
                    since=began if status is Status.WORKING else None,
                    project=project,
                    branch=branch,
                    machine=machine_name(),
                    terminal=job.terminal,
                    unreachable="it is a plain command",
                )
        except (AgentfloorError, OSError) as error:
            return str(error)
        return ""

    with ThreadPoolExecutor(1) as reader:
        last_line = reader.submit(sys.stdin.buffer.readline)
        report(Status.WORKING)
        # Said again each minute, or it would show as silent.
        while not wait([last_line], limits.MINUTE).done:
            report(Status.WORKING)
    why = msgspec.json.decode(line) if (line := last_line.result()) else "Killed"
    if trouble := report(Status.FAILED if why else Status.DONE, why):
        print(f"agentfloor: the office was not told. {one_line(trouble)}", file=sys.stderr)
    gc.freeze()  # `run` waits for this process, whose exit would first sweep every module.


if __name__ == "__main__":
    main()
