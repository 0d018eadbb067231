"""Passes a person's answer to the hook that waits for it, and says what became of it."""

from collections.abc import Callable

from msgspec import Struct

from presence import limits
from presence.agent import Request
from presence.answering import verdicts_for
from presence.consent import Consent
from presence.errands import Answer, Receipt, Verdict
from presence.events import AnswerTaken, RequestOpened
from presence.requests import call_of, open_requests, request_id, was_let_run
from presence.session import Session
from relay.adapters import ADAPTERS
from relay.lookout import Lookout

_CONFIRMED_WITHIN = limits.ANSWER_WAIT / 2
_LOOK_EVERY = 0.05
_UNCONFIRMED = (
    "The agent was not seen to take the answer. Its terminal may have answered first: look there."
)


class _Handed(Struct, frozen=True):
    id: str
    session: Session
    ask: RequestOpened
    subjects: set[str]
    allows: bool
    at: float


class Answering:
    def __init__(
        self, lookout: Lookout, consent: Consent, acknowledge: Callable[[Receipt], None]
    ) -> None:
        self._lookout, self._consent, self._acknowledge = lookout, consent, acknowledge
        self._handed: list[_Handed] = []

    def take(self, answer: Answer, now: float) -> None:
        if why_not := self._hand_over(answer, now):
            self._acknowledge(Receipt(answer.id, False, f"{why_not}. Nothing was answered."))

    def confirm(self, agent: str, taken: AnswerTaken) -> None:
        for handed in list(self._handed):
            if handed.session.id == agent and taken.subject in handed.subjects:
                self._handed.remove(handed)
                self._acknowledge(Receipt(handed.id, True))

    def tick(self, now: float) -> None:
        for handed in list(self._handed):
            waited = now >= handed.at + _CONFIRMED_WITHIN
            # Claude Code writes down a hook's decision only once the tool has ended.
            runs = handed.allows and was_let_run(
                handed.session, handed.ask, handed.at, waited=waited
            )
            if runs or waited:
                self._handed.remove(handed)
                self._acknowledge(Receipt(handed.id, runs, "" if runs else _UNCONFIRMED))
            else:
                self._lookout.look_at(handed.session, now + _LOOK_EVERY)

    def _hand_over(self, answer: Answer, now: float) -> str:
        """Returns why not, if it did not."""
        lookout = self._lookout
        if not (found := lookout.tracker.last_report(answer.agent)):
            return "That agent has left"
        session, request = found[0], found[1].request
        if request is None or request.id != answer.request:
            return "That request has been settled"
        if objection := self._consent.objection_to_answer(answer, request):
            return objection
        ask = next((one for one in open_requests(session) if request_id(one) == request.id), None)
        reply = ADAPTERS[session.source].reply
        if not (ask and reply and lookout.lines.waits(ask.line)):
            return "That request can be answered only in its terminal"
        if not _fits(answer, request):
            return f"That request takes only: {', '.join(verdicts_for(request))}"
        lookout.lines.hand(ask.line, reply(lookout.lines.calls[ask.line], answer, request))
        allows = answer.verdict in (Verdict.ALLOW, Verdict.ALWAYS)
        self._handed.append(_Handed(answer.id, session, ask, _subjects(session, ask), allows, now))
        return ""


def _fits(answer: Answer, request: Request) -> bool:
    """The hub has checked this, but it is this machine that bears the risk."""
    replied_to_all = len(answer.replies) == len(request.questions) and all(answer.replies)
    return answer.verdict in verdicts_for(request) and (
        answer.verdict is not Verdict.REPLY or replied_to_all
    )


def _subjects(session: Session, ask: RequestOpened) -> set[str]:
    call = call_of(session, ask)
    return {ask.fingerprint, call.began.call} if call and call.began else {ask.fingerprint}
