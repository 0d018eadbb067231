"""Requests to a hub."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeVar, cast

import httpx
import msgspec

from ingest_client.address import Address
from ingest_client.errors import HubError, HubUnreachable, refusal, unreachable
from ingest_client.rooms import RoomClient
from presence import limits
from presence.access import Grant
from presence.agent import Agent, Status
from presence.allowing import read_allowed
from presence.answering import Choice
from presence.history import DayTotal, Past, Trail
from presence.report import Report, Who
from presence.room import Voice
from presence.room_calls import Answering
from presence.stream import Replica, Snapshot

T = TypeVar("T")


class Hub:
    """Every call raises `HubUnreachable` or `HubRefused` if it did not take effect."""

    def __init__(
        self,
        url: str,
        token: str,
        timeout: float = 5.0,
        *,
        allow: str = "",
        ca: str | None = None,
        clear_text: bool = False,
        for_agent: bool = False,
    ) -> None:
        """`allow` is what teammates may do with the agents reported here, such as `"text"`."""
        allows = read_allowed(allow)
        self.address = Address(url.rstrip("/"), token.strip(), allows, ca, clear_text, for_agent)
        self._http = httpx.Client(
            base_url=self.address.url,
            headers=self.address.headers,
            timeout=timeout,
            trust_env=False,
            proxy=self.address.proxy,
            verify=self.address.tls() or False,
        )

    @classmethod
    def at(cls, address: Address) -> Self:
        return cls(
            address.url,
            address.token,
            allow=" ".join(address.allows),
            ca=address.ca,
            clear_text=address.clear_text,
            for_agent=address.for_agent,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def report(
        self, id: str, status: str, *, name: str = "", role: str = "General", **fields: Any
    ) -> None:
        """Report one agent. `fields` are `source` and those of `Report`."""
        who = Who(id, name, role, fields.pop("source", "script"))
        # The hub reads the status, as it does for any other sender.
        self.send([Report(agent=who, status=cast(Status, status), **fields)])

    def send(self, reports: Sequence[Report | msgspec.Raw], *, relayed: bool = False) -> None:
        """Returns once the hub has stored them all.

        `relayed`: the sender keeps an `ErrandStream` open, and without it they are out of contact.
        """
        headers = {"Agentfloor-Sent-At": f"{time.time():.3f}"}
        if relayed:
            headers["Agentfloor-Relay"] = "1"
        self.call("/api/agents/ingest", dict, body=reports, headers=headers)

    def withdraw(self, machine: str) -> None:
        """Take all that a relay on `machine` has reported out of the office."""
        self.call("/api/agents/withdraw", dict, body={"machine": machine})

    def whoami(self) -> Grant:
        return self.call("/api/whoami", Grant)

    def state(self, *, brief: bool = False) -> Snapshot:
        """`brief` leaves out the agents that are in no room and need nobody."""
        return self.call("/api/state", Snapshot, params={"brief": brief})

    def trail(self, agent: Agent | None = None, limit: int = 50) -> Trail:
        whose = {"id": agent.id, "owner": agent.owner} if agent else {}
        return self.call("/api/trail", Trail, params={"limit": limit, **whose})

    def past(self, at: float) -> Past:
        return self.call("/api/past", Past, params={"at": max(at, 0)})

    def totals(self, days: int) -> list[DayTotal]:
        return self.call("/api/totals", list[DayTotal], params={"days": days})

    def mark_seen(self, ids: Sequence[str]) -> None:
        self.call("/api/agents/seen", dict, body={"ids": ids})

    def rename(self, id: str, name: str) -> None:
        self.call("/api/agents/rename", dict, body={"id": id, "name": name})

    def answer(self, agent: Agent, choice: Choice) -> None:
        """Returns once the agent's relay has confirmed it. It is sent once and never retried."""
        asked = Answering(agent.id, choice, agent.owner)
        try:
            self.call("/api/agents/answer", dict, body=asked, timeout=limits.ANSWER_WAIT + 5)
        except HubUnreachable as error:
            if isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout):
                raise HubUnreachable(f"Nothing was answered. {error}") from error
            raise HubUnreachable(
                "The hub went silent, so the answer may or may not have been taken. "
                "Look at the agent's terminal."
            ) from error

    def rooms(
        self, agent: str | None = None, *, name: str | None = None, deskless: bool = False
    ) -> RoomClient:
        """Rooms, used as the token's owner, or as the owner's agent with the id `agent`.

        So `hub.rooms(agent_id).join("shop")` joins an agent, once the hub has a report of it.
        """
        return RoomClient(self, Voice(agent, deskless, name))

    def follow(self) -> Iterator[Replica]:
        """A live copy of the state, yielded after each change. It reconnects by itself."""
        from ingest_client.subscription import Subscription

        replica = Replica()
        for update in Subscription(lambda: self.address):
            replica.apply(update)
            yield replica

    def call(self, path: str, shape: type[T], body: object = None, **options: Any) -> T:
        try:
            if body is None:
                reply = self._http.get(path, **options)
            else:
                reply = self._http.post(path, content=msgspec.json.encode(body), **options)
        except UnicodeEncodeError:
            raise HubError("The text is not valid UTF-8, so it was not sent.") from None
        except httpx.RequestError as error:
            raise unreachable(self.address.url, error) from error
        if reply.status_code in (502, 503):
            # A proxy whose hub is away, or a hub that is full: worth trying again.
            raise HubUnreachable(str(refusal(reply.status_code, reply.content)))
        if not reply.is_success:
            raise refusal(reply.status_code, reply.content, reply.headers.get("Retry-After", ""))
        try:
            return msgspec.json.decode(reply.content, type=shape)
        except msgspec.DecodeError as error:
            raise HubError(f"{self.address.url} is not an agentfloor hub: {error}") from error
