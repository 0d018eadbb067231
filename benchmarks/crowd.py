"""The agents that `benchmarks.scale` seats, and a stand-in for the relay of one who asks."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from ingest_client.client import Hub
from ingest_client.errands import ErrandStream
from presence.agent import Activity, Request, RequestKind, Status
from presence.errands import Receipt
from presence.limits import BATCH_REPORTS
from presence.report import Report, Who

ASKER = "live-1"
_STATUSES = [Status.WORKING] * 14 + [Status.IDLE] * 3 + [Status.DONE] * 2 + [Status.BLOCKED]
_WORDS = ["retry", "upload", "client", "cache", "日本語", "index", "flaky", "tests", "ошибка"]
_rng, _requests = random.Random(2027), count()


def report(kind: str, number: int) -> Report:
    return Report(
        agent=Who(f"{kind}-{number}"),
        status=_rng.choice(_STATUSES),
        project=f"project-{number // 7}",
        task=" ".join(_rng.choices(_WORDS, k=8)),
        detail=" ".join(_rng.choices(_WORDS, k=3)),
        activity=_rng.choice(list(Activity)),
        watched=True,
    )


def seat(hub: Hub, kind: str, size: int) -> None:
    _send(hub, [report(kind, number) for number in range(size)])


def send_home(hub: Hub) -> None:
    present = hub.state().agents
    _send(hub, [Report(agent=Who(one.id), status=Status.GONE, result=None) for one in present])


def _send(hub: Hub, reports: list[Report]) -> None:
    for start in range(0, len(reports), BATCH_REPORTS):
        hub.send(reports[start : start + BATCH_REPORTS])


@contextmanager
def asker(hub: Hub) -> Iterator[Callable[[], str]]:
    """Gives a call that makes `ASKER` ask anew, and returns the request's id."""
    errands = ErrandStream(lambda: hub.address, "laptop")

    def take_answers() -> None:
        for errand in errands:
            errands.acknowledge(Receipt(errand.id, True))

    def ask() -> str:
        request = Request(str(next(_requests)), RequestKind.PERMISSION, "make", answerable=True)
        hub.report(ASKER, "blocked", machine="laptop", request=request)
        return request.id

    threading.Thread(target=take_answers, daemon=True).start()
    try:
        assert errands.connected.wait(30)
        yield ask
    finally:
        errands.close()
