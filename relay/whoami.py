"""Which agent, if any, this process runs inside: in its shell, or as its MCP server."""

import os
from collections.abc import Iterable

from presence import limits
from relay.ancestry import lineage
from relay.home import Home
from relay.hook import pid_namespace
from relay.whereabouts import Whereabouts, read_index

_SESSION_VARIABLES = (
    "CLAUDE_CODE_SESSION_ID",
    "CODEX_SESSION_ID",
    "CODEX_THREAD_ID",
    "GEMINI_SESSION_ID",
    "COPILOT_AGENT_SESSION_ID",
)
_SHELL_MARKS = ("CLAUDECODE", "GEMINI_CLI", "OPENCODE", "COPILOT_CLI")


def calling_agent(home: Home) -> str | None:
    """The id of the innermost agent around this process, or None if the relay knows of none.

    Call it once the hub has been located: a relay that was stopped has caught up by then.
    """
    index = read_index(home)
    if index.agents and index.pid_namespace == pid_namespace():
        by_pid = {one.pid: one for one in index.agents}
        for pid, started in lineage(os.getppid()):
            one = by_pid.get(pid)
            if one and abs((one.started or 0) - started) < limits.START_TIME_SLACK:
                return one.agent
            if served := [one for one in index.agents if one.daemon == pid]:
                # Above a daemon is only whichever terminal happened to start it.
                return _named_by(_SESSION_VARIABLES, served)
            if str(pid) == os.environ.get("CLAUDE_PID"):
                # A nested agent that has no desk must not speak as the one that started it.
                return _named_by(["CLAUDE_CODE_SESSION_ID"], index.agents)
    return _named_by(_SESSION_VARIABLES, index.agents)


def inside_an_agent(home: Home) -> bool:
    """Also true inside an agent that the relay does not know. A guard against accidents only."""
    marked = any(os.environ.get(name) for name in (*_SESSION_VARIABLES, *_SHELL_MARKS))
    return marked or calling_agent(home) is not None


def _named_by(variables: Iterable[str], agents: list[Whereabouts]) -> str | None:
    """For a shell in a sandbox, a container or a shared daemon, or one that was detached."""
    sessions = {os.environ.get(name) for name in variables}
    named = [one for one in agents if sessions.intersection(one.sessions)]
    # Had one that runs its own commands been the innermost, it would have been found above us.
    named.sort(key=lambda one: bool(one.pid and not one.daemon))
    return named[0].agent if named else None
