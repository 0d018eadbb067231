"""What an agent's owner lets other people do to it. The relay on the owner's machine decides."""

from msgspec import Struct

from presence.agent import Request
from presence.allowing import no_answers, no_words
from presence.errands import Answer, Delivery


class Consent(Struct, frozen=True):
    """`owner` is the name on the relay's own token."""

    owner: str
    others_may_answer: bool = False
    others_may_message: bool = False

    def objection_to_delivery(self, delivery: Delivery) -> str:
        """Why it must be refused. Empty if it may be made."""
        if self.others_may_message or set(delivery.senders) <= {self.owner}:
            return ""
        return no_words(self.owner)

    def objection_to_answer(self, answer: Answer, request: Request) -> str:
        if answer.by == self.owner:
            return ""
        if not self.others_may_answer:
            return no_answers(self.owner)
        # A reason or a typed reply is read by the agent, just as a message is.
        offered = {option for question in request.questions for option in question.options}
        typed = answer.text or any(label not in offered for one in answer.replies for label in one)
        return no_words(self.owner) if typed and not self.others_may_message else ""
