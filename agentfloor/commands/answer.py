import click

from agentfloor.connection import open_hub
from presence.agent import Question, Request, RequestKind
from presence.answering import Choice, open_request
from presence.delivery import quoted
from presence.errands import Verdict
from presence.finding import find_agent
from presence.wording import one_line
from relay.home import Home
from relay.whoami import inside_an_agent

_DONE = {
    Verdict.ALLOW: "Allowed",
    Verdict.ALWAYS: "Always allowed",
    Verdict.DENY: "Denied",
    Verdict.REPLY: "Answered",
}


@click.command("answer")
@click.argument("agent")
@click.argument("words", nargs=-1, required=True, metavar="allow|always|deny [REASON]|TEXT...")
@click.option("--request", "request_id", metavar="ID", help="Only if this is still its request.")
def command(agent: str, words: tuple[str, ...], request_id: str | None) -> None:
    """Answer AGENT's open request. AGENT is a name or an id.

    For questions, give one TEXT each: an option's label, labels joined by commas where several
    may be chosen, or your own words. `status --json` shows each request and its id.
    """
    home = Home.find()
    with open_hub(home) as hub:
        if inside_an_agent(home):
            raise click.ClickException(
                "This is an agent's own shell. Answer from the office or from another terminal."
            )
        state = hub.state()
        found = find_agent(state.agents, agent, state.acts_as)
        request = open_request(found)
        choice = _choice(request, request.id if request_id is None else request_id, words)
        hub.answer(found, choice)
    click.echo(f"{_DONE[choice.verdict]} for {one_line(found.name)}:")
    click.echo(quoted(request.body or found.reason))
    rule = request.always if choice.verdict is Verdict.ALWAYS else ""
    replies = "; ".join(", ".join(reply) for reply in choice.replies)
    for label, text in (("Rule", rule), ("Reason", choice.text), ("Answer", replies)):
        if text:
            click.echo(f"{label}: {one_line(text)}")


def _choice(request: Request, request_id: str, words: tuple[str, ...]) -> Choice:
    first = words[0].lower()
    if first == Verdict.DENY:
        return Choice(request_id, Verdict.DENY, " ".join(words[1:]))
    if request.kind is not RequestKind.QUESTION:
        if first in (Verdict.ALLOW, Verdict.ALWAYS) and len(words) == 1:
            return Choice(request_id, Verdict(first))
        raise click.UsageError("It asks for approval: give allow, always, or deny and a reason.")
    questions = request.questions or (Question(""),)
    texts = words if len(questions) > 1 else (" ".join(words),)
    if len(texts) != len(questions):
        asked = " ".join(f"({n}) {one_line(one.text)}" for n, one in enumerate(questions, 1))
        raise click.UsageError(f"Give one quoted answer to each question: {asked}")
    if first == Verdict.ALLOW and texts == (words[0],) and first not in _labels(questions[0]):
        raise click.UsageError("It asks a question: give the answer itself, or deny.")
    return Choice(request_id, Verdict.REPLY, replies=list(map(_reply, questions, texts)))


def _labels(question: Question) -> dict[str, str]:
    return {option.casefold(): option for option in question.options}


def _reply(question: Question, text: str) -> list[str]:
    labels = _labels(question)
    for parts in ([text], text.split(",") if question.several else [text]):
        if all(part.strip().casefold() in labels for part in parts):
            return [labels[part.strip().casefold()] for part in parts]
    return [text]
