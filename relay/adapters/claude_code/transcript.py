"""Claude Code's transcript: token counts, and what hooks leave unsaid."""

from presence.agent import Status
from presence.events import (
    AnswerTaken,
    Described,
    Event,
    ToolCleared,
    ToolEnded,
    TurnBegan,
    TurnEnded,
)
from relay.adapters.adapter import Json, seconds
from relay.adapters.claude_code.hooks import typed_by_a_person
from relay.tags import echoes_in

_CONTEXT = (
    "input_tokens",
    "cache_creation_input_tokens",
    "cache_read_input_tokens",
    "output_tokens",
)


class TranscriptReader:
    def __init__(self) -> None:
        self._turn = self._said = ""

    def __call__(self, line: Json) -> list[Event]:
        match line:
            case {"origin": {"kind": "peer"}, "message": dict(message), "timestamp": str(at)}:
                self._turn = str(line.get("promptId") or self._turn)
                return [
                    TurnBegan(turn=self._turn, at=seconds(at)),
                    *echoes_in(_text(message), seconds(at)),
                ]
            case {"attachment": dict(attachment), "timestamp": str(at)}:
                return _attached(attachment, seconds(at))
            case {"isSidechain": True} | {"isMeta": True} | {"isCompactSummary": True}:
                return []
            case {"type": "call-started", "toolUseId": str(call), "timestamp": str(at)}:
                return [ToolCleared(call, at=seconds(at))]
            case {"type": "declined-call", "call": {"id": str(call), "at": str(at)}}:
                return [ToolEnded(call, at=seconds(at))]
            case {"type": "user", "message": dict(message), "timestamp": str(at)}:
                self._turn = str(line.get("promptId") or self._turn)
                return self._prompt(_text(message), seconds(at))
            case {"type": "assistant", "message": dict(message), "timestamp": str(at)}:
                self._said = _text(message)
                if line.get("isApiErrorMessage"):
                    return [TurnEnded(Status.FAILED, self._said, turn=self._turn, at=seconds(at))]
                return _usage(message, seconds(at))
            case {"type": "system", "subtype": "turn_duration", "timestamp": str(at)}:
                return [TurnEnded(Status.DONE, self._said, turn=self._turn, at=seconds(at))]
        return []

    def _prompt(self, text: str, at: float) -> list[Event]:
        if text.startswith("[Request interrupted by user"):
            return [TurnEnded(Status.IDLE, turn=self._turn, at=at)]
        is_command = text.startswith(("/", "<bash-"))
        if text and self._turn and typed_by_a_person(text) and not is_command:
            return [TurnBegan(text, turn=self._turn, at=at)]
        return []


def _attached(attachment: Json, at: float) -> list[Event]:
    match attachment:
        case {"type": "hook_permission_decision", "toolUseID": str(call)}:
            return [AnswerTaken(call, at=at)]
        case {"type": "queued_command", "prompt": prompt}:
            return echoes_in(str(prompt), at)
    return []


def _usage(message: Json, at: float) -> list[Event]:
    match message:
        case {"model": str(model), "usage": dict(usage)} if model != "<synthetic>":
            counts = [count for name in _CONTEXT if isinstance(count := usage.get(name), int)]
            return [Described(model=model, context_used=min(max(sum(counts), 0), 2**53), at=at)]
    return []


def _text(message: Json) -> str:
    content = message.get("content")
    if not isinstance(content, list):
        return str(content or "")
    return "\n".join(
        str(part["text"]) for part in content if isinstance(part, dict) and "text" in part
    )
