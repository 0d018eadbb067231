"""Speaks for new agents until the relay does: arriving, held at a dialog, or failed to start.

Its revisions count from nought and the relay's from the clock, so the relay's word always wins.
"""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from ingest_client.client import Hub
from presence import limits
from presence.agent import Request, RequestKind, Status
from presence.errors import AgentfloorError
from presence.report import Report, Who
from presence.secrets import mask
from presence.wording import cut, one_line
from relay.home import Home
from relay.machine import machine_name
from relay.whereabouts import read_index
from swarm.engine.terminals import Pane, Terminals

_LAST_REVISION = 2**31
# A screen that asks nothing we recognise, and has not changed for this long, is waiting too.
_STILL_SECONDS = 20.0
_LOOKS, _LATER_LOOKS, _SLOWS_AFTER = 0.25, 1.0, 30.0
_GIVES_UP_AFTER = limits.MINUTE
_CHOICE = re.compile(
    r"(?im)enter (to )?(confirm|continue|select)|press enter|[(\[]y/n[)\]]"
    r"|^\W*[❯›>●]\s*(\d\.\s|(yes|no)(,| \(|$))"
)
_TELLING = re.compile(r"(?i)\?|trust|review|sign in|log ?in|api key")
_FRAME = re.compile(r"[\u2500-\u259f]+")


def arriving(id_: str, cli: str, mission: str, project: str) -> Report:
    return Report(
        agent=Who(id_, role="Engineering", source=cli),
        status=Status.WORKING,
        task=cut(one_line(mask(mission)), limits.TASK_CHARS),
        detail="Arriving",
        project=project,
        machine=machine_name(),
        revision=0,
        unreachable="it is still starting",
    )


def failed(report: Report, why: str) -> Report:
    detail = cut(f"Did not start: {mask(why)}", limits.DETAIL_CHARS)
    return replace(
        _next(report), status=Status.FAILED, detail=detail, unreachable="it did not start"
    )


def farewell(id_: str, cli: str) -> Report:
    """For an agent that the relay may never have heard of."""
    who = Who(id_, role="Engineering", source=cli)
    return Report(agent=who, status=Status.GONE, result=None, revision=_LAST_REVISION)


def is_a_dialog(screen: str) -> bool:
    # The brief is echoed on the screen, and a mission may hold anything.
    return bool(_CHOICE.search(screen)) and "Mission: " not in screen


class _Arrival(Struct):
    first: Report
    sent: Report
    screen: str = ""
    since: float = 0.0


class Usher:
    def __init__(
        self,
        home: Home,
        terminals: Terminals,
        connect: Callable[[], Hub],
        reports: Sequence[Report],
    ) -> None:
        self._home, self._terminals, self._connect = home, terminals, connect
        self.waiting = {one.agent.id: _Arrival(one, one) for one in reports}
        self._outbox: dict[str, Report] = {}

    def run(self) -> None:
        began = busy = time.monotonic()
        while self.waiting or (self._outbox and time.monotonic() - busy < _GIVES_UP_AFTER):
            now = time.monotonic()
            busy = now if self.waiting else busy
            self.look(now)
            if not self._home.root.exists():
                return
            time.sleep(_LOOKS if now - began < _SLOWS_AFTER else _LATER_LOOKS)

    def look(self, now: float) -> None:
        known = {one.agent for one in read_index(self._home).agents}
        panes = {pane.agent: pane for pane in self._terminals.panes()}
        for id_, arrival in list(self.waiting.items()):
            pane = panes.get(id_)
            if pane is None:
                self._outbox[id_] = farewell(id_, arrival.first.agent.source)
            elif pane.dead:
                self._outbox[id_] = failed(arrival.sent, self._last_words(pane))
                self._terminals.close(pane)
            elif id_ in known:
                self._terminals.let_close(pane)
            else:
                self._watch(arrival, pane, now)
                continue
            del self.waiting[id_]
        if self._outbox:
            with suppress(AgentfloorError), self._connect() as hub:
                hub.send(list(self._outbox.values()))
                self._outbox.clear()

    def _watch(self, arrival: _Arrival, pane: Pane, now: float) -> None:
        lines = _lines(self._terminals.screen(pane))
        screen, steady = "\n".join(lines), "\n".join(lines) == arrival.screen
        if not (steady and arrival.since):
            arrival.screen, arrival.since = screen, now
        asks = is_a_dialog(screen)
        report = arrival.first
        if asks or now - arrival.since >= _STILL_SECONDS:
            about = next(filter(_TELLING.search, lines), None) if asks else None
            why = (
                "A start-up dialog is open" if asks else "No word from its hooks. See its terminal"
            )
            report = replace(
                report,
                status=Status.BLOCKED,
                detail=cut(mask(f"{why}: {about}" if about else why), limits.DETAIL_CHARS),
                request=Request("start", RequestKind.DIALOG, mask(screen)),
            )
        if (report.status, report.detail) != (arrival.sent.status, arrival.sent.detail):
            place = f"agentfloor tile {pane.room}"
            report = replace(report, revision=_next(arrival.sent).revision, terminal=place)
            arrival.sent = self._outbox[pane.agent] = report

    def _last_words(self, pane: Pane) -> str:
        code, lines = self._terminals.exit_code(pane), _lines(self._terminals.screen(pane))
        said = " ".join([line for line in lines if not line.startswith("Pane is dead")][-3:])
        how = f"exit code {code}" if code else "it was killed"
        return f"{said} ({how})" if said else how


def _next(report: Report) -> Report:
    return replace(report, revision=(report.revision or 0) + 1, request=None)


def _lines(screen: str) -> list[str]:
    return [line for raw in screen.split("\n") if (line := one_line(_FRAME.sub(" ", raw)))]
