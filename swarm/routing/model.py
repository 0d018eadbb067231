"""An OpenAI-compatible model, for sentences that the rules leave. Code checks what it answers."""

import httpx
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from presence.errors import InvalidInput
from presence.loopback import is_loopback
from swarm.routing import mood
from swarm.routing.mentions import meanings, rooms_called
from swarm.routing.reading import Reading
from swarm.routing.sentence import ADDRESS, Sentence
from swarm.routing.vocabulary import CLIS
from swarm.tools import (
    AddAgents,
    Call,
    CheckProgress,
    MessageRoom,
    OpenUrl,
    Scene,
    SpawnRoom,
    read_call,
    schemas,
)

KEY_VARIABLE = "AGENTFLOOR_MODEL_KEY"
_PATIENCE = 10.0
_DENIAL = "(do not|never|no need|lets not|should not|no more|not yet) "
_INSTRUCTIONS = (
    "You route one sentence, said in an office of coding agents. Call one tool only if the speaker "
    "asks for that to be done now. Remarks, plans, negations and talk between people get no tool. "
    "Use the speaker's own words, and add nothing. Open rooms: {rooms}. Projects: {projects}."
)


class _Function(Struct):
    name: str = ""
    arguments: str = ""


class _ToolCall(Struct):
    function: _Function


class _Message(Struct):
    tool_calls: list[_ToolCall] | None = None


class _Choice(Struct):
    message: _Message


class _Completion(Struct):
    choices: list[_Choice]


class Model:
    def __init__(self, url: str, name: str, key: str) -> None:
        self._url, self._name = f"{url.rstrip('/')}/chat/completions", name
        try:
            where = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise InvalidInput(f"model_url under [max] is not an address: {error}") from error
        self._is_local = is_loopback(where.host)
        if not (key.isascii() and key.isprintable()):
            raise InvalidInput(f"{KEY_VARIABLE} is damaged. Set it again.")
        if key and where.scheme == "http" and not self._is_local:
            raise InvalidInput(f"Not sending {KEY_VARIABLE} to {url} in clear text. Use https.")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        # Speech is tried as a draft and then again when it has ended.
        self._last: tuple[str, Scene, Reading] | None = None

    def __call__(self, text: str, scene: Scene) -> Reading:
        if self._last is None or self._last[:2] != (text, scene) or self._last[2].trouble:
            self._last = text, scene, self._read(text, scene)
        return self._last[2]

    def _read(self, text: str, scene: Scene) -> Reading:
        sentence = Sentence.of(text)
        if sentence.has(_DENIAL) or not mood.is_for_now(sentence, len(sentence) - 1):
            return Reading()
        try:
            calls = self._ask(text, scene)
        except (httpx.HTTPError, msgspec.DecodeError, UnicodeError) as error:
            why = str(error).partition("\n")[0] or type(error).__name__
            return Reading(
                trouble=f"My rules found no request, and the model gave no answer: {why}"
            )
        try:
            call = read_call(calls[0].name, calls[0].arguments) if len(calls) == 1 else None
        except InvalidInput:
            return Reading()
        call = call and _checked(call, sentence, scene)
        return Reading(call, guessed=True) if call else Reading()

    def _ask(self, text: str, scene: Scene) -> list[_Function]:
        instructions = _INSTRUCTIONS.format(
            rooms=", ".join(room.name for room in scene.rooms) or "none",
            projects=", ".join(scene.projects) or "none",
        )
        body = {
            "model": self._name,
            "temperature": 0,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": text},
            ],
            "tools": [{"type": "function", "function": schema} for schema in schemas()],
        }
        reply = httpx.post(
            self._url,
            json=body,
            headers=self._headers,
            timeout=_PATIENCE,
            trust_env=not self._is_local,
        )
        choices = msgspec.json.decode(reply.raise_for_status().content, type=_Completion).choices
        return [call.function for choice in choices[:1] for call in choice.message.tool_calls or ()]


def _checked(call: Call, said: Sentence, scene: Scene) -> Call | None:
    """Nothing is kept that the speaker did not say, or that does not exist."""
    if isinstance(call, SpawnRoom | AddAgents) and call.count not in (w.number for w in said.words):
        call = replace(call, count=None)
    if isinstance(call, OpenUrl):
        is_address = "://" in call.url or "." in call.url
        was_said = call.url.partition("://")[2].rstrip("/").casefold() or call.url.casefold()
        return (
            call
            if (was_said in said.said.casefold() if is_address else _is_from(call.url, said))
            else None
        )
    if isinstance(call, SpawnRoom):
        named = {CLIS[word] for word in said.texts if word in CLIS}
        return replace(
            call,
            mission=call.mission if _is_from(call.mission, said) else said.quote(0),
            room=call.room if _is_from(call.room, said) else "",
            project=scene.projects.get(call.project.casefold(), ""),
            cli=call.cli if call.cli in named else "",
        )
    if isinstance(call, CheckProgress) and not call.room:
        return call
    rooms = rooms_called(Sentence.of(call.room).plain, scene.rooms)
    if len(rooms) != 1:
        return None
    if isinstance(call, MessageRoom) and not _is_from(call.message, said):
        call = replace(call, message=said.quote(0))
    return replace(call, room=rooms[0])


def _is_from(text: str, said: Sentence) -> bool:
    words = Sentence.of(text)
    has_address = ADDRESS in words.texts and text not in said.said
    return (
        meanings(words.texts) <= meanings(said.texts)
        and not has_address
        and len(text) <= len(said.said)
    )
