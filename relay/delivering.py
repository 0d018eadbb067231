"""Puts room messages before agents, each once, and says so when it was seen to be taken.

Nothing is held back here: what cannot go now is refused, and the hub offers it again. One that
went but was never echoed holds up all behind it, so it gets one more try at the hub's next offer.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec.structs import replace

from presence.agent import Status
from presence.consent import Consent
from presence.errands import Delivery, Receipt
from presence.events import MessageTaken
from presence.report import Report
from presence.tracker import Tracker
from relay.adapters import ADAPTERS
from relay.adapters.adapter import Adapter
from relay.home import Home
from relay.routes import Parcel, Route, take_back
from relay.store import Handover, RelayStore
from relay.tags import tag_of, tagged

# An agent at rest takes a message well within this.
_ECHO_SECONDS = 5.0
# Longer, where it is known to have gone: a second copy is worse than a wait.
_MISSED_SECONDS = 15.0
_SENDERS = 4


class Delivering:
    def __init__(
        self,
        home: Home,
        store: RelayStore,
        tracker: Tracker,
        consent: Consent,
        acknowledge: Callable[[Receipt], None],
        wake_us: Callable[[], None],
    ) -> None:
        self._home, self._store, self._tracker, self._consent = home, store, tracker, consent
        self._acknowledge, self._wake_us = acknowledge, wake_us
        self._open = {one.tag: one for one in store.open_handovers()}
        self._sending: dict[str, Future[None]] = {}
        # Those that were being sent as the last relay died, and that the hub has asked for again.
        self._doubtful: dict[str, tuple[Delivery, float]] = {}
        self._tried_again: set[str] = set()
        self._senders = ThreadPoolExecutor(_SENDERS, "delivery")

    def close(self) -> None:
        self._senders.shutdown()
        self._note_what_was_sent()

    def take(self, delivery: Delivery, now: float) -> None:
        tag = tag_of(delivery)
        known = self._store.handover(tag)
        if known and known.stage == "taken":
            self._acknowledge(Receipt(delivery.id, True))
        elif known is None or (tag not in self._sending and take_back(self._home, tag)):
            self._send(delivery, now)
        elif known.stage == "sending" and tag not in self._sending:
            self._doubtful.setdefault(tag, (delivery, now))
        elif known.stage == "missed":
            self._try_again(known, delivery, now)

    def confirm(self, agent: str, taken: MessageTaken) -> None:
        if (handover := self._open.get(taken.tag)) and handover.agent == agent:
            self._store.keep_handover(replace(handover, stage="taken"))
            self._forget(taken.tag)
            self._acknowledge(Receipt(handover.delivery, True))

    def tick(self, now: float, is_wanted: Callable[[str], bool]) -> None:
        self._note_what_was_sent()
        for tag, handover in list(self._open.items()):
            if tag in self._sending:
                continue
            found = self._tracker.last_report(handover.agent)
            if found is None:
                # It went untaken with its process. If the agent is resumed, it is sent again.
                take_back(self._home, tag)
                self._refuse(tag, handover.delivery, "it left before it took the message")
            elif not is_wanted(handover.delivery) and take_back(self._home, tag):
                self._drop(tag)
            elif tag in self._doubtful:
                delivery, asked = self._doubtful[tag]
                if _rested(found[1], asked, now) > _ECHO_SECONDS:
                    self._drop(tag)
                    if is_wanted(delivery.id):
                        self._send(delivery, now)
            elif handover.stage == "sent" and _rested(found[1], handover.at, now) > _MISSED_SECONDS:
                adapter = ADAPTERS[found[0].source]
                if adapter.route and adapter.route.may_drop:
                    self._keep(replace(handover, stage="missed"))
                    self._say_it_was_missed(handover, adapter)

    def _try_again(self, missed: Handover, delivery: Delivery, now: float) -> None:
        """Not where the CLI is set to hold messages, since it still has the first copy."""
        if found := self._tracker.last_report(missed.agent):
            adapter = ADAPTERS[found[0].source]
            is_due = delivery.wake and missed.tag not in self._tried_again
            if is_due and not adapter.installer.why_messages_wait():
                self._tried_again.add(missed.tag)
                self._send(delivery, now)
            else:
                self._say_it_was_missed(missed, adapter)

    def _say_it_was_missed(self, missed: Handover, adapter: Adapter) -> None:
        """It stays open, in case the echo comes after all."""
        why = f"{adapter.installer.title} held or dropped it"
        self._acknowledge(Receipt(missed.delivery, False, why))

    def _send(self, delivery: Delivery, now: float) -> None:
        tag, found = tag_of(delivery), self._tracker.last_report(delivery.agent)
        if found is None:
            return self._refuse(tag, delivery.id, "its relay does not know it")
        session, report = found
        route = ADAPTERS[session.source].route
        if objection := self._consent.objection_to_delivery(delivery):
            return self._refuse(tag, delivery.id, objection)
        if report.parent or route is None or session.inbox is None:
            return self._refuse(tag, delivery.id, report.unreachable)
        if not (delivery.wake or _would_start_no_turn(route, report)):
            return self._refuse(tag, delivery.id, "it is not to be woken for this")
        parcel = Parcel(
            tag=tag,
            text=tagged(delivery),
            wake=delivery.wake,
            session=session.alias,
            process=session.process,
            inbox=session.inbox,
        )
        self._keep(Handover(tag, delivery.id, session.id, "sending", now))
        self._sending[tag] = self._senders.submit(route.send, self._home, parcel)
        self._sending[tag].add_done_callback(lambda _: self._wake_us())
        return None

    def _note_what_was_sent(self) -> None:
        for tag, sending in list(self._sending.items()):
            if not sending.done():
                continue
            del self._sending[tag]
            if not (handover := self._open.get(tag)):
                continue
            if error := sending.exception():
                why = getattr(error, "strerror", None) or error
                self._refuse(tag, handover.delivery, f"it could not be reached: {why}")
            else:
                self._keep(replace(handover, stage="sent"))

    def _keep(self, handover: Handover) -> None:
        self._store.keep_handover(handover)
        self._open[handover.tag] = handover

    def _drop(self, tag: str) -> None:
        if tag in self._open:
            self._store.drop_handover(tag)
            self._forget(tag)

    def _forget(self, tag: str) -> None:
        del self._open[tag]
        self._doubtful.pop(tag, None)
        self._tried_again.discard(tag)

    def _refuse(self, tag: str, delivery_id: str, why: str) -> None:
        self._drop(tag)
        self._acknowledge(Receipt(delivery_id, False, why))


def _rested(report: Report, since: float, now: float) -> float:
    """For how long it has been free to take a message that it was sent at `since`."""
    is_busy = report.status in (Status.WORKING, Status.BLOCKED)
    return 0.0 if is_busy else now - max(since, report.since or 0.0)


def _would_start_no_turn(route: Route, report: Report) -> bool:
    """Text that comes while the model writes its last words starts another turn."""
    a_tool_runs = report.status is Status.WORKING and report.detail_since is not None
    return route.never_wakes or (route.joins_a_turn and a_tool_runs)
