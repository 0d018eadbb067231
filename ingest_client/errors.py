"""What can go wrong in talking to a hub."""

import msgspec

from presence.errors import AgentfloorError


class HubError(AgentfloorError):
    pass


class HubUnreachable(HubError):
    pass


class HubRefused(HubError):
    def __init__(self, status: int, why: str, retry_after: float | None = None) -> None:
        # A conflict, or an answer that nobody confirmed, is told in a whole sentence.
        super().__init__(why if status in (409, 504) else f"The hub refused ({status}): {why}")
        self.status, self.retry_after = status, retry_after


def unreachable(url: str, error: Exception) -> HubUnreachable:
    if "CERTIFICATE_VERIFY_FAILED" in (why := str(error)):
        fault = why.partition("verify failed: ")[2].partition(" (_ssl")[0].rstrip(".")
        return HubUnreachable(
            f"The certificate of {url} is not trusted: {fault}. For a private authority, give "
            "its certificate with connect --ca FILE, or in AGENTFLOOR_CA."
        )
    return HubUnreachable(f"No answer from the hub at {url}: {why}")


def refusal(status: int, body: bytes, retry_after: str = "") -> HubRefused:
    try:
        why = msgspec.json.decode(body, type=dict[str, str])["error"]
    except (msgspec.DecodeError, KeyError):
        why = (
            "its proxy cannot reach it"
            if status in (502, 503, 504)
            else "it gave no reason, so it may not be an agentfloor hub"
        )
    return HubRefused(status, why, float(retry_after) if retry_after.isdecimal() else None)
