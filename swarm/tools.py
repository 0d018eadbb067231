"""The six tools: what can be asked of the room engine, and what comes back."""

from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta, Struct

from presence.errors import InvalidInput

Count = Annotated[int, Meta(ge=1, description="How many agents. Leave out if not said.")]
RoomName = Annotated[str, Meta(min_length=1, description="An open room, by its name or topic.")]


class _Call(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class SpawnRoom(_Call, frozen=True):
    """Start a new team of coding agents on a piece of work, in a room of their own."""

    mission: Annotated[str, Meta(min_length=1, description="The work, in the speaker's words.")]
    room: Annotated[str, Meta(description="The topic in two or three words.")] = ""
    count: Count | None = None
    project: Annotated[str, Meta(description="The project, if one was named.")] = ""
    cli: Annotated[str, Meta(description="The agent CLI, if one was named.")] = ""


class MessageRoom(_Call, frozen=True):
    """Pass a message or a new direction to the agents of an open room."""

    room: RoomName
    message: Annotated[str, Meta(min_length=1, description="What to tell them.")]


class AddAgents(_Call, frozen=True):
    """Put more agents in an open room."""

    room: RoomName
    count: Count | None = None


class CloseRoom(_Call, frozen=True):
    """End a room's agents and close it. Unmerged work is kept."""

    room: RoomName


class CheckProgress(_Call, frozen=True):
    """Say how a room is getting on, or all of them."""

    room: Annotated[str, Meta(description="An open room. Leave out for all of them.")] = ""


class OpenUrl(_Call, frozen=True):
    """Show a web page in the browser."""

    url: Annotated[
        str, Meta(min_length=1, description="An http(s) address, a project, or 'issue 12'.")
    ]


Call = SpawnRoom | MessageRoom | AddAgents | CloseRoom | CheckProgress | OpenUrl

TOOLS: dict[str, type[Call]] = {
    "spawn_room": SpawnRoom,
    "message_room": MessageRoom,
    "add_agents": AddAgents,
    "close_room": CloseRoom,
    "check_progress": CheckProgress,
    "open_url": OpenUrl,
}
_NAMES = {kind: name for name, kind in TOOLS.items()}


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a tool did. `say` is short enough to speak; `details` are lines for a screen."""

    say: str
    details: tuple[str, ...] = ()
    room: str = ""
    # The names of those who were started, ended or reached.
    agents: tuple[str, ...] = ()
    url: str = ""


class OpenRoom(Struct, frozen=True):
    name: str
    mission: str = ""
    # The names of its live agents.
    agents: tuple[str, ...] = ()


class Scene(Struct, frozen=True):
    """What words can refer to."""

    rooms: tuple[OpenRoom, ...] = ()
    # Every name and alias of a project, and the project that it stands for.
    projects: dict[str, str] = {}


class Tools(Protocol):
    """The room engine, as Max needs it. Every call blocks."""

    def scene(self) -> Scene:
        """Never raises: with no hub to ask, there are no rooms."""

    def question_before(self, call: Call) -> str | None:
        """What to ask before `call`, if it starts or ends agents. Raises if it could not run."""

    def run(self, call: Call) -> Outcome:
        """Runs at once, unconfirmed. Raises `AgentfloorError`, whose text is for the user."""


def name_of(call: Call) -> str:
    return _NAMES[type(call)]


def arguments_of(call: Call) -> dict[str, Any]:
    arguments: dict[str, Any] = msgspec.to_builtins(call)
    return arguments


def read_call(name: str, arguments: str | bytes) -> Call:
    """A call as a model sends it, its arguments in JSON. Raises `InvalidInput`."""
    if name not in TOOLS:
        raise InvalidInput(f"There is no tool {name!r}. The tools: {', '.join(TOOLS)}.")
    try:
        return msgspec.json.decode(arguments or "{}", type=TOOLS[name], strict=False)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InvalidInput(f"{name}: {error}") from error


def schemas() -> list[dict[str, Any]]:
    """`{name, description, parameters}` for each tool, as OpenAI's function calling takes them."""
    found = []
    for name, kind in TOOLS.items():
        schema = msgspec.json.schema(kind)["$defs"][kind.__name__]
        del schema["title"]
        found.append({"name": name, "description": schema.pop("description"), "parameters": schema})
    return found
