"""The relays that are connected to this hub, and the way of an answer to one of them."""

import asyncio
import secrets

from starlette.websockets import WebSocket

from hub.courier import Courier
from hub.forwarding import Forwarded, Forwarder, NoRelay
from hub.space import Space
from hub.spaces import Spaces
from presence import limits
from presence.agent import Agent
from presence.answering import Choice, check_choice
from presence.errands import Answer, Receipt
from presence.errors import Conflict, Unconfirmed
from presence.wording import one_line


class Switchboard:
    def __init__(self, spaces: Spaces) -> None:
        self._spaces = spaces
        self._couriers: set[Courier] = set()
        self._forwarder = Forwarder(spaces.database, self._serving_forwarded, _carry)

    async def connect(self, socket: WebSocket, space: Space, owner: str) -> None:
        await socket.accept()
        courier = Courier(socket, space, owner, socket.query_params.get("machine", ""))
        self._couriers.add(courier)
        try:
            await courier.run()
        finally:
            self._couriers.discard(courier)

    async def answer(self, space: Space, agent: Agent, choice: Choice, by: str) -> None:
        """Returns once the agent's relay has confirmed it. The relay decides whether `by` may."""
        check_choice(agent, choice)
        name = one_line(agent.name)
        answer = Answer(
            id=secrets.token_hex(12),
            agent=agent.id,
            request=choice.request,
            verdict=choice.verdict,
            text=choice.text,
            replies=choice.replies,
            by=by,
        )
        try:
            if couriers := self._serving(space, agent):
                receipt = await _carry(couriers, answer)
            else:
                receipt = await self._forwarder.forward(Forwarded(space.slug, agent.key, answer))
        except NoRelay:
            raise Conflict(f"{name}'s machine is not connected. Nothing was answered.") from None
        if receipt is None:
            raise Unconfirmed(
                f"{name}'s machine has not confirmed the answer, so it may or may not have been "
                "taken. Look at its terminal."
            )
        if not receipt.done:
            raise Conflict(f"{name} was not answered: {one_line(receipt.why).rstrip('.')}.")

    def _serving(self, space: Space, agent: Agent) -> list[Courier]:
        """Usually one. A connection that has died unnoticed may stand beside its successor."""
        return [one for one in self._couriers if one.serves(space, agent)]

    def _serving_forwarded(self, forwarded: Forwarded) -> list[Courier]:
        space = self._spaces.current(forwarded.space)
        agent = space.office.agents.get(forwarded.agent_key)
        return self._serving(space, agent) if agent else []


async def _carry(couriers: list[Courier], answer: Answer) -> Receipt | None:
    """That it was taken, or that all of them refused it; else None, for not known."""
    carrying = [asyncio.create_task(one.carry(answer)) for one in couriers]
    refusals = []
    try:
        for carried in asyncio.as_completed(carrying, timeout=limits.ANSWER_WAIT):
            if receipt := await carried:
                if receipt.done:
                    return receipt
                refusals.append(receipt)
    except TimeoutError:
        pass
    finally:
        for task in carrying:
            task.cancel()
    return refusals[0] if len(refusals) == len(couriers) else None
