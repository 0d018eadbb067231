"""Tells a chat or push service of long waits. It carries none of the agents' own text."""

import asyncio
import logging
from html import escape
from typing import Literal

import httpx
import msgspec
from msgspec import Struct

from hub.database import StoreError
from hub.spaces import Spaces
from presence.agent import Status
from presence.attention import Need, needs_you
from presence.loopback import is_loopback
from presence.wording import duration, one_line

log = logging.getLogger(__name__)

_CHECK_SECONDS = 1.0
_RETRY_SECONDS = 30.0
_LINES = 10
_NOTE = "webhook told"


class Webhook(Struct, frozen=True):
    url: str
    after: float
    style: Literal["ntfy", "slack"]


async def call_about_long_waits(webhook: Webhook, spaces: Spaces) -> None:
    while True:
        try:
            if spaces.database.leads:
                await call_once(webhook, spaces)
            await asyncio.sleep(_CHECK_SECONDS)
        except (httpx.HTTPError, httpx.InvalidURL, StoreError) as error:
            # The address is a secret, and an error's text may hold it.
            log.warning("The webhook failed (%s) and will be tried again.", type(error).__name__)
            await asyncio.sleep(_RETRY_SECONDS)


async def call_once(webhook: Webhook, spaces: Spaces) -> None:
    """One message for all the waits that have newly passed the limit, also across restarts."""
    now = spaces.clock()
    overdue = {
        f"{space.slug} {need.agent.key} {need.since}": need
        for space in spaces.all()
        for need in needs_you(space.office.agents.values())
        if need.status is not Status.DONE and now - need.since >= webhook.after
    }
    told = msgspec.json.decode(spaces.database.note(_NOTE) or b"[]", type=set[str])
    if fresh := [need for wait, need in overdue.items() if wait not in told]:
        await _post(webhook, _message(fresh, now))
        with spaces.database.transaction():
            spaces.database.keep_note(_NOTE, msgspec.json.encode(list(overdue)))


def _message(needs: list[Need], now: float) -> str:
    lines = []
    for need in needs[:_LINES]:
        who = f"{need.agent.name} ({need.agent.project})" if need.agent.project else need.agent.name
        lines.append(f"{one_line(who)}: {need.kind.lower()}, for {duration(now - need.since)}")
    if len(needs) > _LINES:
        lines.append(f"and {len(needs) - _LINES} more")
    return "\n".join(lines)


async def _post(webhook: Webhook, text: str) -> None:
    is_remote = not is_loopback(httpx.URL(webhook.url).host)
    try:
        client = httpx.AsyncClient(timeout=10, trust_env=is_remote)
    except (ImportError, ValueError):  # What httpx raises for a SOCKS proxy.
        raise httpx.ProxyError("the proxy cannot be used") from None
    async with client:
        if webhook.style == "slack":
            message = {"text": escape(text, quote=False), "mrkdwn": False}
            reply = await client.post(webhook.url, json=message)
        else:
            headers = {"Title": "An agent needs you"}
            reply = await client.post(webhook.url, content=text.encode(), headers=headers)
    reply.raise_for_status()
