"""One client's conversation, carried to the upstream and back."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from typing import Any

import msgspec

from presence.errors import InvalidInput
from swarm.max import Kind, Reply
from swarm.realtime import wire
from swarm.realtime.desk import Desk
from swarm.realtime.wire import Event, at, text_at
from swarm.tools import arguments_of, name_of

Send = Callable[[Event], Awaitable[None]]
# Told what the user last said, and what Max made of it.
Report = Callable[[str, Reply], None]

_NUDGES = 2
# A model that calls tool after tool is not asked for more until the user speaks again.
_FOLLOW_UPS = 8
_STATUSES = {
    Kind.CONFIRM: "needs_confirmation",
    Kind.DONE: "done",
    Kind.CANCELLED: "cancelled",
    Kind.QUESTION: "unclear",
}


class Bridge:
    """Give it each side's events in order, once the upstream's session is configured."""

    def __init__(
        self,
        desk: Desk,
        to_client: Send,
        to_upstream: Send,
        report: Report,
        *,
        beta: bool,
        back_off: Sequence[float],
    ) -> None:
        self._desk, self._to_client, self._to_upstream = desk, to_client, to_upstream
        self._report, self._beta, self._back_off = report, beta, back_off
        self._at_desk = asyncio.Lock()
        self._calls_run: set[str] = set()
        self._typed_turns = count()
        self._heard = ""
        self._responding = self._owed = self._dropped = False
        self._request: Event = {"type": "response.create"}
        self._retries = self._nudges = self._follow_ups = 0
        self._retry: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    async def from_client(self, message: str | bytes) -> None:
        event = None
        try:
            event = wire.decode(message)
            passed = wire.allowed(event, self._beta)
        except InvalidInput as refusal:
            await self._to_client(wire.error("not_allowed", str(refusal), at(event, "event_id")))
            return
        if passed["type"] in ("response.create", "response.cancel"):
            self.close()
        if passed["type"] == "response.create":
            self._request = passed
        await self._to_upstream(passed)
        if passed["type"] == "conversation.item.create":
            turn = f"typed {next(self._typed_turns)}"
            await self._turn_began(turn)
            await self._turn_heard(turn, wire.typed_text(passed))

    async def from_upstream(self, event: Event) -> None:
        failure = at(event, "error") or at(event, "response", "status_details", "error")
        if event["type"] in ("error", "response.done") and self._retries_after(failure):
            return
        await self._to_client(event)
        match event["type"]:
            case "input_audio_buffer.speech_started" | "input_audio_buffer.committed":
                await self._turn_began(text_at(event, "item_id"))
            case "conversation.item.input_audio_transcription.completed":
                if await self._turn_heard(text_at(event, "item_id"), text_at(event, "transcript")):
                    self._owed = True
                    await self._follow_up()
            case "response.created":
                self.close()
                self._responding, self._dropped = True, False
            case "response.function_call_arguments.done":
                await self._run(event)
            case "response.output_item.done" if at(event, "item", "type") == "function_call":
                await self._run(event["item"])
            case "response.done":
                await self._response_done(event.get("response"))

    async def _turn_began(self, turn: str) -> None:
        self._retries = self._nudges = self._follow_ups = 0
        self._heard = ""
        async with self._at_desk:
            self._desk.turn_began(turn)

    async def _turn_heard(self, turn: str, text: str) -> bool:
        """Whether it answered a question of Max's."""
        self._heard = text
        async with self._at_desk:
            reply = await asyncio.to_thread(self._desk.turn_heard, turn, text)
        if reply:
            result = msgspec.json.encode(await self._announce(reply)).decode()
            await self._to_upstream(wire.system_message(f"The user's answer led to: {result}"))
        return reply is not None

    async def _run(self, call: Event) -> None:
        call_id, name = text_at(call, "call_id"), text_at(call, "name")
        if not (call_id and name):
            # Its id stays free: the name may yet come with the call's other shape.
            self._dropped = True
            return
        if call_id in self._calls_run or call.get("status") == "incomplete":
            return
        self._calls_run.add(call_id)
        async with self._at_desk:
            reply = await asyncio.to_thread(self._desk.call, name, text_at(call, "arguments"))
        await self._to_upstream(wire.tool_output(call_id, await self._announce(reply)))
        self._owed = True
        await self._follow_up()

    async def _announce(self, reply: Reply) -> Event:
        result: Event = {"status": _STATUSES.get(reply.kind, "error"), "say": reply.say}
        if reply.outcome and reply.outcome.details:
            result["details"] = reply.outcome.details
        call = {"tool": name_of(reply.call), "args": arguments_of(reply.call)} if reply.call else {}
        self._report(self._heard, reply)
        await self._to_client({"type": "agentfloor.tool", **call, **result})
        return result

    async def _response_done(self, response: Any) -> None:
        self._responding, self._retries = False, 0
        output = at(response, "output")
        spoke = isinstance(output, list) and any(at(item, "type") == "message" for item in output)
        if self._dropped and not (spoke or self._owed) and self._nudges < _NUDGES:
            self._nudges += 1
            self._owed = True
            await self._to_upstream(wire.system_message("That call named no tool. Try again."))
        await self._follow_up()

    async def _follow_up(self) -> None:
        """Ask the model to go on. An upstream refuses that while a response is under way."""
        if self._owed and not self._responding:
            self._owed = False
            self._follow_ups += 1
            if self._follow_ups <= _FOLLOW_UPS:
                self._responding = True
                await self._to_upstream(self._request)

    def _retries_after(self, failure: Any) -> bool:
        if not wire.is_capacity(failure):
            return False
        self._responding = False
        # One failure may be told twice, as an error and as a failed response.
        if not self._retry and self._retries < len(self._back_off):
            self._retry = asyncio.create_task(self._ask_again(self._back_off[self._retries]))
            self._retries += 1
        return self._retry is not None

    async def _ask_again(self, after: float) -> None:
        await asyncio.sleep(after)
        self._retry, self._owed = None, False
        await self._to_upstream(self._request)
