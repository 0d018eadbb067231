"""The hub's end of one relay's errand stream: deliveries and answers out, receipts back.

Deliveries are worked out from the stored rooms, so a new connection to any hub takes up where the
last left off. An answer lives only here, on the connection that carries it, and is never stored.
"""

import asyncio
import logging
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from hub.database import StoreError
from hub.space import Space, Write
from presence.agent import Agent, Answered, Status, key_of
from presence.delivery import delivery_for
from presence.errands import Answer, Delivery, Outstanding, Receipt
from presence.room import Member, Room

log = logging.getLogger(__name__)

_UNCONFIRMED_ANSWERS = 100
_RETRY_SECONDS = 1.0
_decode = msgspec.json.Decoder(Receipt).decode


class _Offer(Struct):
    delivery: Delivery
    room: Room
    member: str
    upto: int
    # What the delivery was made from, and how things stood when it was last sent.
    made_from: object
    occasion: object = None
    refused: bool = False


class Courier:
    def __init__(self, socket: WebSocket, space: Space, owner: str, machine: str) -> None:
        self._socket, self._space, self._owner, self._machine = socket, space, owner, machine
        # By the room's id and the member's name.
        self._offers: dict[tuple[str, str], _Offer] = {}
        self._answers: dict[str, tuple[Answer, asyncio.Future[Receipt | None]]] = {}

    def serves(self, space: Space, agent: Agent) -> bool:
        return space is self._space and (agent.owner, agent.machine) == (self._owner, self._machine)

    async def run(self) -> None:
        news = asyncio.Event()
        self._space.room_watchers.add(news)
        offering = asyncio.create_task(self._keep_offering(news))
        try:
            while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
                with suppress(msgspec.DecodeError, UnicodeDecodeError):
                    await self._take(_decode(frame.get("text") or frame.get("bytes") or b""))
        finally:
            offering.cancel()
            self._space.room_watchers.discard(news)
            for _, receipt in self._answers.values():
                receipt.set_result(None)

    async def carry(self, answer: Answer) -> Receipt | None:
        """None if the connection ends first. A receipt that comes late still reaches the trail."""
        if len(self._answers) >= _UNCONFIRMED_ANSWERS:
            self._answers.pop(next(iter(self._answers)))[1].set_result(None)
        receipt = asyncio.Future[Receipt | None]()
        self._answers[answer.id] = answer, receipt
        await self._send(answer)
        return await asyncio.shield(receipt)

    async def _take(self, receipt: Receipt) -> None:
        if receipt.id in self._answers:
            answer, waiting = self._answers.pop(receipt.id)
            if receipt.done:
                key = key_of(self._owner, answer.agent)
                answered = Answered(answer.request, answer.verdict, answer.by)
                await self._write(lambda office, _: office.note_answer(key, answered))
            waiting.set_result(receipt)
        elif offer := next((o for o in self._offers.values() if o.delivery.id == receipt.id), None):
            offer.refused, why_not = not receipt.done, None if receipt.done else receipt.why
            room, name, upto = offer.room, offer.member, offer.upto
            await self._write(lambda office, _: office.rooms.receipt(room, name, upto, why_not))

    async def _write(self, write: Write) -> None:
        try:
            await self._space.write(write)
        except StoreError as error:
            log.warning("A receipt was not stored: %s", error)

    async def _keep_offering(self, news: asyncio.Event) -> None:
        told: list[str] | None = None
        while True:
            news.clear()
            try:
                fresh = self._review()
            except StoreError as error:
                log.warning("Deliveries wait for the store: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            wanted = [offer.delivery.id for offer in self._offers.values()]
            if wanted != told:
                await self._send(Outstanding(told := wanted))
            for delivery in fresh:
                await self._send(delivery)
            await news.wait()

    def _review(self) -> list[Delivery]:
        """Bring the offers up to date. Returns those to send now."""
        offers, due = {}, []
        office = self._space.office
        for room in office.rooms.by_name.values():
            for member in room.members if room.open else ():
                agent = office.agents.get(member.agent_key or "") if member.pending else None
                if not agent or agent.status is Status.GONE or not self.serves(self._space, agent):
                    continue
                old = self._offers.get((room.id, member.name))
                if offer := self._offer(room, member, old):
                    offers[room.id, member.name] = offer
                    occasion = agent.status, agent.unreachable, agent.detail, member.due
                    if offer is not old or (offer.refused and occasion != offer.occasion):
                        due.append((offer, occasion))
        # Only now, since reading the store may fail half way.
        self._offers = offers
        for offer, occasion in due:
            offer.occasion, offer.refused = occasion, False
        return [offer.delivery for offer, _ in due]

    def _offer(self, room: Room, member: Member, old: _Offer | None) -> _Offer | None:
        made_from = member.taken, member.offered, member.shielded, room.floor.paused
        if old and old.made_from == made_from:
            return old
        messages = self._space.room_ledger.messages(room, member.taken, member.offered)
        made = delivery_for(room, member, messages)
        return made and _Offer(made[0], room, member.name, made[1], made_from)

    async def _send(self, frame: Answer | Delivery | Outstanding) -> None:
        # Starlette raises the second if the socket is already known to be closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(msgspec.json.encode(frame).decode())
