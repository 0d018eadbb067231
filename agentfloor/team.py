"""The team's hub that this machine is connected to, as `connect` saved it."""

from pathlib import Path

import msgspec
from msgspec import Struct

from ingest_client.address import Address
from presence.access import Grant, Scope
from presence.allowing import Allow
from presence.consent import Consent
from presence.errors import AgentfloorError
from relay.home import Home

MEANINGS = {
    Allow.TEXT: "see your agents' tasks, commands and replies",
    Allow.ANSWERS: "see and answer your agents' open requests (and so run commands here)",
    Allow.MESSAGES: "put their words into your agents' context",
}


class Team(Struct, frozen=True):
    address: Address
    grant: Grant

    @property
    def reports(self) -> bool:
        return self.grant.scope is not Scope.VIEW

    @property
    def consent(self) -> Consent:
        allows = self.address.allows
        return Consent(self.grant.owner, Allow.ANSWERS in allows, Allow.MESSAGES in allows)

    @property
    def in_words(self) -> str:
        grant = self.grant
        return f"{self.address.url} as {grant.owner} ({grant.scope}, space {grant.space})"

    @property
    def terms_in_words(self) -> list[str]:
        if not self.reports:
            return ["With a view token, this machine's own agents are not shown."]
        return [
            f"Teammates {'may' if one in self.address.allows else 'cannot'} {meaning}."
            for one, meaning in MEANINGS.items()
        ]


def team_file(home: Home) -> Path:
    return home.root / "team.json"


def load_team(home: Home) -> Team | None:
    try:
        return msgspec.json.decode(team_file(home).read_bytes(), type=Team)
    except FileNotFoundError:
        return None
    except (msgspec.DecodeError, AgentfloorError):
        raise AgentfloorError(
            f"{team_file(home)} is damaged. Run agentfloor connect again, or agentfloor disconnect."
        ) from None
