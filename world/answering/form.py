"""The choices that a request offers, and where each one leads. It draws and sends nothing."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from presence import limits
from presence.agent import Question, Request, RequestKind
from presence.answering import Choice, verdicts_for
from presence.errands import Verdict
from world.inputs import Action, Choose, Input
from world.ui.text_box import TextBox

# These keep their numbers when one is not on offer, so that a habit never means something else.
ALLOW, ALWAYS, DENY, DENY_WITH_REASON = map(Choose, (1, 2, 3, 4))
DECLINE = Choose(0)


class Option(NamedTuple):
    given: Action | Choose
    label: str
    about: str = ""
    # What choosing it would save for good.
    rule: str = ""
    # It grants nothing, so the request need not have been read to its end.
    refuses: bool = False
    # For a question that takes several answers.
    ticked: bool | None = None


@dataclass(frozen=True)
class Form:
    request: Request
    # To the questions that are behind you.
    replies: tuple[tuple[str, ...], ...] = ()
    ticked: tuple[str, ...] = ()
    # While a reason, or an answer in your own words, is being typed.
    box: TextBox | None = None

    @property
    def questions(self) -> tuple[Question, ...]:
        if Verdict.REPLY not in verdicts_for(self.request):
            return ()
        return self.request.questions or (Question(""),)

    @property
    def question(self) -> Question | None:
        """The one that you are at. After the last of several, the answers are looked over."""
        return next(iter(self.questions[len(self.replies) :]), None)

    @property
    def no(self) -> str:
        return "Reject" if self.request.kind is RequestKind.PLAN else "Deny"

    @property
    def options(self) -> tuple[Option, ...]:
        if self.box:
            return ()
        if not self.questions:
            return self._verdicts()
        back = [Option(Action.ERASE, "Back", refuses=True)] if self.replies else []
        ahead = self._answers_to(self.question) if self.question else [_SEND]
        return (*ahead, *back, Option(DECLINE, "Decline to answer", refuses=True))

    def option_for(self, given: Input) -> Option | None:
        return next((option for option in self.options if option.given == given), None)

    def after(self, given: Input) -> "Form | Choice":
        if self.box:
            return self._typed(self.box, given)
        option, question = self.option_for(given), self.question
        if option is None:
            return self
        if given is Action.ERASE:
            return Form(self.request, self.replies[:-1])
        if given == DECLINE:
            return self._choice(Verdict.DENY)
        if question:
            return self._picked(question, given)
        if self.questions:
            return self._choice(Verdict.REPLY, replies=self.replies)
        return self._choice(_VERDICTS[given]) if given in _VERDICTS else self._typing()

    def _choice(
        self, verdict: Verdict, text: str = "", replies: tuple[tuple[str, ...], ...] = ()
    ) -> Choice:
        return Choice(self.request.id, verdict, text, [list(reply) for reply in replies])

    def _verdicts(self) -> tuple[Option, ...]:
        plan = self.request.kind is RequestKind.PLAN
        no, why = self.no, "saying what to change" if plan else "with a reason"
        always = "Approve, saving this rule" if plan else "Allow always, saving this rule"
        by_verdict = {
            Verdict.ALLOW: [Option(ALLOW, "Approve the plan" if plan else "Allow once")],
            Verdict.ALWAYS: [Option(ALWAYS, always, rule=self.request.always)],
            Verdict.DENY: [
                Option(DENY, no, refuses=True),
                Option(DENY_WITH_REASON, f"{no}, {why}…", refuses=True),
            ],
        }
        return tuple(one for verdict in verdicts_for(self.request) for one in by_verdict[verdict])

    def _answers_to(self, question: Question) -> list[Option]:
        def tick(on: bool) -> bool | None:
            return on if question.several else None

        about = partial(_about, self.request, question)
        options = [
            Option(Choose(number), label, about(label), ticked=tick(label in self.ticked))
            for number, label in enumerate(question.options, 1)
        ]
        own = ", ".join(words for words in self.ticked if words not in question.options)
        own_words = Choose(len(options) + 1)
        options.append(Option(own_words, "In your own words…", own, ticked=tick(bool(own))))
        if self.ticked:
            options.append(_SEND if len(self.questions) == 1 else Option(Action.CONFIRM, "Next"))
        return options

    def _picked(self, question: Question, given: Input) -> "Form | Choice":
        if not isinstance(given, Choose):
            return self._replied(self.ticked)
        if given.number > len(question.options):
            listed = tuple(label for label in self.ticked if label in question.options)
            return self._typing() if listed == self.ticked else replace(self, ticked=listed)
        return self._took(question, question.options[given.number - 1])

    def _took(self, question: Question, words: str) -> "Form | Choice":
        if not question.several:
            return self._replied((words,))
        others = tuple(label for label in self.ticked if label != words)
        return Form(
            self.request, self.replies, others if words in self.ticked else (*others, words)
        )

    def _replied(self, reply: tuple[str, ...]) -> "Form | Choice":
        if len(self.questions) == 1:
            return self._choice(Verdict.REPLY, replies=(reply,))
        return Form(self.request, (*self.replies, reply))

    def _typing(self) -> "Form":
        return replace(self, box=TextBox(most=limits.REPLY_CHARS))

    def _typed(self, box: TextBox, given: Input) -> "Form | Choice":
        words = box.value.strip()
        if given is Action.BACK or (given is Action.CONFIRM and words in self.ticked):
            return replace(self, box=None)
        if given is not Action.CONFIRM or not words:
            return replace(self, box=box.edited(given))
        return (
            self._took(self.question, words) if self.question else self._choice(Verdict.DENY, words)
        )


_SEND = Option(Action.CONFIRM, "Send")
_VERDICTS: dict[Input, Verdict] = {ALLOW: Verdict.ALLOW, ALWAYS: Verdict.ALWAYS, DENY: Verdict.DENY}


def questions_say_it_all(request: Request) -> bool:
    """Whether the questions and their options hold every word of the request's body."""
    said = {question.text for question in request.questions} | {
        f"  - {label}: {_about(request, question, label)}".removesuffix(": ")
        for question in request.questions
        for label in question.options
    }
    return bool(said) and said.issuperset(filter(None, request.body.split("\n")))


def _about(request: Request, question: Question, label: str) -> str:
    """What the body, which lists each question's options under it, says of one of them."""
    lines, lead = request.body.rpartition(f"{question.text}\n")[2].split("\n"), f"  - {label}:"
    found = next((line for line in lines if line.startswith(lead) or line == lead[:-1]), "")
    return found[len(lead) :].strip()
