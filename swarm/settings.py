"""The `[swarm]`, `[projects.NAME]` and `[max]` tables of the settings file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from presence import limits

Url = Annotated[str, Meta(pattern=r"^https?://[^\s/]+\S*$")]
CliName = Literal["claude-code", "codex", "gemini", "opencode", "copilot"]
Headcount = Annotated[int, Meta(ge=1, lt=limits.MEMBERS)]


class ProjectSettings(Struct, frozen=True, forbid_unknown_fields=True):
    folder: Annotated[str, Meta(min_length=1)]
    aliases: tuple[str, ...] = ()
    url: Url | None = None
    pages: dict[str, Url] = {}


class SwarmSettings(Struct, frozen=True, forbid_unknown_fields=True):
    agents: Headcount = 3
    max_agents: Headcount = 10
    # Default: the first that is installed.
    cli: CliName | None = None
    # Default: the current folder.
    project: str | None = None
    worktrees: bool = True
    # A CLI's program and any arguments of the user's own.
    commands: dict[CliName, Annotated[tuple[str, ...], Meta(min_length=1)]] = {}


class MaxSettings(Struct, frozen=True, forbid_unknown_fields=True):
    model_url: Url | None = None
    model: str = ""

    def __post_init__(self) -> None:
        if bool(self.model_url) != bool(self.model):
            raise ValueError("Set both model_url and model, or neither")
