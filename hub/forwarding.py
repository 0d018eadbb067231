"""An answer's way to a relay that is connected to another hub, and its receipt's way back.

The answer is a signal with a ticket. Either one hub claims it, and so deletes it, and passes it on
at once; or the sender withdraws it, and then knows that nothing was answered, now or later.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from hub.courier import Courier
from hub.database import Database, StoreError, StoreUnavailable
from presence import limits
from presence.errands import Answer, Receipt

_CLAIM_SECONDS = 1.5


class NoRelay(Exception):
    """No hub took the answer."""


class Forwarded(Struct, frozen=True):
    space: str
    agent_key: str
    answer: Answer

    @property
    def ticket(self) -> int:
        return int(self.answer.id[:15], 16)


class Forwarder:
    def __init__(
        self,
        database: Database,
        serving: Callable[[Forwarded], list[Courier]],
        carry: Callable[[list[Courier], Answer], Awaitable[Receipt | None]],
    ) -> None:
        self._database, self._signals = database, database.signals
        self._serving, self._carry = serving, carry
        self._awaited: dict[str, asyncio.Future[Receipt]] = {}
        self._passing: set[asyncio.Task[None]] = set()
        self._signals.on("answer", self._hear_answer)
        self._signals.on("receipt", self._hear_receipt)

    async def forward(self, forwarded: Forwarded) -> Receipt | None:
        """None if what came of it is not known. Raises `NoRelay`."""
        if not self._database.shared:
            raise NoRelay
        receipt = self._awaited[forwarded.answer.id] = asyncio.Future()
        try:
            self._signals.send("answer", msgspec.json.encode(forwarded), forwarded.ticket)
            await asyncio.wait([receipt], timeout=_CLAIM_SECONDS)
            if not receipt.done() and self._signals.withdraw(forwarded.ticket):
                raise NoRelay
            return await asyncio.wait_for(receipt, limits.ANSWER_WAIT - _CLAIM_SECONDS)
        except (TimeoutError, StoreUnavailable):
            return None
        finally:
            del self._awaited[forwarded.answer.id]

    def _hear_answer(self, body: bytes) -> None:
        forwarded = msgspec.json.decode(body, type=Forwarded)
        if couriers := self._serving(forwarded):
            self._passing.add(task := asyncio.create_task(self._pass_on(forwarded, couriers)))
            task.add_done_callback(self._passing.discard)

    async def _pass_on(self, forwarded: Forwarded, couriers: list[Courier]) -> None:
        with suppress(StoreError):
            asked = time.monotonic()
            # A claim that was slow to come back could take effect after its sender has given up.
            if (
                not self._signals.claim(forwarded.ticket)
                or time.monotonic() - asked > _CLAIM_SECONDS
            ):
                return
            if receipt := await self._carry(couriers, forwarded.answer):
                self._signals.send("receipt", msgspec.json.encode(receipt))

    def _hear_receipt(self, body: bytes) -> None:
        receipt = msgspec.json.decode(body, type=Receipt)
        if (awaited := self._awaited.get(receipt.id)) and not awaited.done():
            awaited.set_result(receipt)
