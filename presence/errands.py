"""What the hub asks of the relay that holds an agent: pass on an answer, or deliver a message."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    ALLOW = "allow"
    ALWAYS = "always"
    DENY = "deny"
    # Answers to the request's questions.
    REPLY = "reply"


class Answer(Struct, frozen=True, kw_only=True, tag="answer"):
    """For the one request `request` of the agent with id `agent`, and no other."""

    id: str
    agent: str
    request: str
    verdict: Verdict
    # The reason for a denial.
    text: str = ""
    # For each of the request's questions, the labels chosen or the words typed.
    replies: list[list[str]] = []
    # The owner of the token that answered.
    by: str


class Delivery(Struct, frozen=True, kw_only=True, tag="delivery"):
    """Room messages for the agent with id `agent`. `text` is what it reads, complete and framed.

    The same `id` may be sent again until it is acknowledged, and must reach the agent once.
    """

    id: str
    agent: str
    text: str
    # False: add it to a turn that is running, but do not start one for it.
    wake: bool
    # The owners of everyone whose words are in `text`.
    senders: list[str]


class Receipt(Struct, frozen=True):
    """`done`: the agent was seen to take it. Otherwise `why` says, for a person, why not."""

    id: str
    done: bool
    why: str = ""


Errand = Answer | Delivery


class Outstanding(Struct, frozen=True, tag="outstanding"):
    """The ids of all deliveries that the hub still wants made. Any other has been read."""

    ids: list[str]
