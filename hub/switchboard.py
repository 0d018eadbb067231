"""The relays that are connected to this hub, and the way of an answer to one of them."""

import asyncio
import secrets

from starlette.websockets import WebSocket

from hub.courier import Courier
from hub.space import Space
from presence import limits
from presence.agent import Agent
from presence.answering import Choice, check_choice
from presence.errands import Answer
from presence.errors import Conflict, Unconfirmed
from presence.wording import one_line


class Switchboard:
    def __init__(self) -> None:
        self._couriers: set[Courier] = set()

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
        # Usually one. A connection that has died unnoticed may stand beside its successor.
        couriers = [one for one in self._couriers if one.serves(space, agent)]
        if not couriers:
            raise Conflict(f"{name}'s machine is not connected. Nothing was answered.")
        answer = Answer(
            id=secrets.token_hex(12),
            agent=agent.id,
            request=choice.request,
            verdict=choice.verdict,
            text=choice.text,
            replies=choice.replies,
            by=by,
        )
        carrying = [asyncio.create_task(one.carry(answer)) for one in couriers]
        refusals = []
        try:
            for carried in asyncio.as_completed(carrying, timeout=limits.ANSWER_WAIT):
                if receipt := await carried:
                    if receipt.done:
                        return
                    refusals.append(receipt.why)
        except TimeoutError:
            pass
        finally:
            for task in carrying:
                task.cancel()
        if len(refusals) == len(couriers):
            raise Conflict(f"{name} was not answered: {one_line(refusals[0]).rstrip('.')}.")
        raise Unconfirmed(
            f"{name}'s machine has not confirmed the answer, so it may or may not have been "
            "taken. Look at its terminal."
        )
