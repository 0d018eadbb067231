"""Takes your keys to the request on screen, and keeps what came of each answer."""

from dataclasses import dataclass, replace

from presence.agent import Agent, Request, RequestKind, Status
from presence.answering import Choice
from presence.attention import need_of
from presence.errands import Verdict
from presence.feed import AnswerOutcome, News
from world.answering.form import Form
from world.answering.newcomers import Newcomers, same
from world.answering.picture import Asking, Notice, Sight
from world.inputs import Action, Choose, Input, Wheel
from world.stage import Stage
from world.ui import colours

_NOT_SENT = "Nothing was answered."
_DID = {
    Verdict.ALLOW: "allowed",
    Verdict.ALWAYS: "always allowed",
    Verdict.DENY: "denied",
    Verdict.REPLY: "answered",
}
_DID_TO_A_PLAN = {Verdict.ALLOW: "approved", Verdict.ALWAYS: "approved", Verdict.DENY: "rejected"}
_SCROLLING = (Action.PAGE_UP, Action.PAGE_DOWN)


@dataclass(frozen=True)
class Drawn:
    """The inspector as it last reached the screen."""

    key: str
    asking: Asking
    sight: Sight


@dataclass(frozen=True)
class _Sent:
    request: Request
    choice: Choice
    # What it was about, on one line.
    what: str
    outcome: AnswerOutcome | None = None

    @property
    def failed(self) -> bool:
        return self.outcome is not None and not self.outcome.done

    @property
    def notice(self) -> Notice:
        if self.outcome is None:
            return Notice("Sending your answer…", colours.ACCENT)
        if self.failed:
            return Notice(self.outcome.why, colours.FAILED)
        verbs = _DID | _DID_TO_A_PLAN if self.request.kind is RequestKind.PLAN else _DID
        return Notice(f"You {verbs[self.choice.verdict]}: {self.what}", colours.DONE, 2)


class Clerk:
    def __init__(self, stage: Stage) -> None:
        self.drawn: Drawn | None = None
        self._stage = stage
        self._newcomers = Newcomers(stage.replica.agents)
        # By the agent's key: your latest answer, for as long as it is worth showing.
        self._sent: dict[str, _Sent] = {}
        self._agent: Agent | None = None
        self._form: Form | None = None
        self._change: Notice | None = None

    @property
    def typing(self) -> bool:
        return bool(self._form and self._form.box)

    @property
    def ready_at(self) -> float:
        return self._newcomers.ready_at(self._agent.key if self._agent else "")

    def turn_to(self, agent: Agent | None) -> None:
        """The inspector has been opened on `agent`, or closed."""
        self._agent, self._change, self.drawn = agent, None, None
        self._form = Form(agent.request) if agent and agent.request else None
        self._forget_settled()

    def hear(self, news: News, changed: set[str], shown: Agent | None, now: float) -> str | None:
        """`shown` is in the inspector. Returns what to say of an answer to anyone else."""
        self._newcomers.hear(self._stage.replica.agents, changed, now)
        if shown and self._agent and shown.task != self._agent.task:
            self._forget_settled()
        if shown and self._agent and not same(shown.request, self._agent.request):
            self._request_changed(self._agent.request, shown, now)
        elif shown and shown.request and self._form and not self._form.request.answerable:
            self._form = Form(shown.request)
        self._agent = shown
        if shown is None:
            self._form = None
        return self._settle(news, now) if isinstance(news, AnswerOutcome) else None

    def asking(self, now: float) -> Asking:
        agent, form = self._agent, self._form
        if agent is None:
            return Asking()
        sent = self._sent.get(agent.key)
        notices = tuple(filter(None, [sent.notice if sent else None, self._change]))
        return Asking(form, notices, self._obstacle(agent), self._held(agent, now))

    def wants(self, given: Input) -> bool:
        if self.typing:
            return not (isinstance(given, Wheel) or given in _SCROLLING)
        at_a_question = bool(self._form and self._form.questions)
        return isinstance(given, Choose) or (
            at_a_question and given in (Action.CONFIRM, Action.ERASE)
        )

    def handle(self, given: Input, now: float) -> str | None:
        """Takes an input that it `wants`. Returns why nothing was done, if that needs saying."""
        agent, form = self._agent, self._form
        if agent is None:
            return "Nothing is answered unseen. Tab shows the next request."
        if form is None:
            return f"{agent.name} has no open request. {_NOT_SENT}"
        if not form.box and (hindrance := self._hindrance(agent, form, given, now)) is not None:
            return hindrance or None
        after = form.after(given)
        if isinstance(after, Form) and (after.box or same(form.request, agent.request)):
            self._form = after
            return None
        self._form = Form(agent.request) if agent.request else None
        if isinstance(after, Form) or not same(form.request, agent.request):
            self._note_change(agent, now)
            return f"That request is no longer open. {_NOT_SENT}"
        if obstacle := self._obstacle(agent):
            self._form = form
            return f"{obstacle} {_NOT_SENT}"
        self._form = replace(form, box=None)  # If it is refused, it need not be filled in again.
        self._send(agent, form.request, after)
        return None

    def _hindrance(self, agent: Agent, form: Form, given: Input, now: float) -> str | None:
        """None if `given` may be taken; empty if the panel says why not."""
        if obstacle := self._obstacle(agent):
            return f"{obstacle} {_NOT_SENT}"
        if now < self.ready_at:
            self._newcomers.hold(agent.key, now)  # So no run of presses ever gets through.
            return f"This request has only just come. Read it first. {_NOT_SENT}"
        option, drawn = form.option_for(given), self.drawn
        if option is None or self._held(agent, now):
            return ""
        seen = drawn.asking.form if drawn and drawn.key == agent.key else None
        if not (drawn and seen and (seen.request, seen.replies) == (form.request, form.replies)):
            return f"That key came before the request was on screen. {_NOT_SENT}"
        if drawn.sight is Sight.PASSED:
            return f"The request is scrolled out of view. {_NOT_SENT}"
        if drawn.sight is Sight.PART and not option.refuses:
            return f"There is more to read first: PgDn, or End. {_NOT_SENT}"
        return None

    def _obstacle(self, agent: Agent) -> str:
        """Why a blocked `agent` cannot be answered from this window."""
        replica, request = self._stage.replica, agent.request
        if agent.status is not Status.BLOCKED:
            return ""
        if replica.lost:
            return "The hub is lost, so this may be out of date."
        if replica.acts_as is None:
            return "This window has a view token, which can only look."
        if agent.owner != replica.acts_as and not (request and request.answerable and request.body):
            return f"This is {agent.owner}'s agent, and cannot be answered from here."
        answerable = request is not None and request.answerable
        return "" if answerable or self._answered(agent) else _only_in_its_terminal(agent)

    def _held(self, agent: Agent, now: float) -> bool:
        return now < self.ready_at or self._answered(agent)

    def _answered(self, agent: Agent) -> bool:
        sent = self._sent.get(agent.key)
        return sent is not None and same(sent.request, agent.request) and not sent.failed

    def _send(self, agent: Agent, request: Request, choice: Choice) -> None:
        need = need_of(agent)
        replies = "; ".join(", ".join(reply) for reply in choice.replies)
        self._sent[agent.key] = _Sent(request, choice, replies or (need.reason if need else ""))
        self._change = None
        self._stage.feed.answer(agent, choice)

    def _settle(self, outcome: AnswerOutcome, now: float) -> str | None:
        sent, in_view = self._sent.get(outcome.key), self._agent and self._agent.key == outcome.key
        if sent is None or sent.choice != outcome.choice:
            return None if outcome.done else outcome.why
        self._sent[outcome.key] = sent = replace(sent, outcome=outcome)
        if sent.failed:
            self._newcomers.hold(outcome.key, now)
        return None if in_view else sent.notice.words

    def _request_changed(self, old: Request | None, agent: Agent, now: float) -> None:
        sent = self._sent.get(agent.key)
        if self.typing:
            # The box stays, or the rest of the sentence would be taken for commands.
            words = "What you are answering was settled or replaced. This will not be sent."
            self._change = Notice(words, colours.FAILED)
            return
        self._form = Form(agent.request) if agent.request else None
        if old and sent and not same(sent.request, old) and sent.outcome:
            del self._sent[agent.key]
        self._note_change(agent, now)
        if not agent.request and sent and same(sent.request, old):
            self._change = None

    def _note_change(self, agent: Agent, now: float) -> None:
        self._newcomers.hold(agent.key, now)
        words = "This is a new request." if agent.request else "That request is no longer open."
        self._change = Notice(words, colours.BLOCKED if agent.request else colours.MUTED)

    def _forget_settled(self) -> None:
        self._sent = {key: sent for key, sent in self._sent.items() if self._matters(key, sent)}

    def _matters(self, key: str, sent: _Sent) -> bool:
        agent = self._stage.replica.agents.get(key)
        return sent.outcome is None or bool(agent and same(agent.request, sent.request))


def _only_in_its_terminal(agent: Agent) -> str:
    if agent.unhooked:
        return "It has no hooks, so it can be answered only in its terminal."
    if agent.request is None:
        return "It reported no request that the office could answer."
    return "This can be answered only in its terminal."
