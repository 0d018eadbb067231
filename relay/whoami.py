"""Which agent, if any, this process runs inside: in its shell, or as its MCP server."""

import os

from relay.ancestry import lineage
from relay.home import Home
from relay.hook import pid_namespace
from relay.whereabouts import Index, read_index

_SESSION_VARIABLES = (
    "CLAUDE_CODE_SESSION_ID",
    "CODEX_THREAD_ID",
    "GEMINI_SESSION_ID",
    "COPILOT_AGENT_SESSION_ID",
)
_SHELL_MARKS = ("CLAUDECODE", "GEMINI_CLI", "OPENCODE", "COPILOT_CLI")
# Start times are worked out from the boot time, which wobbles as the clock is set.
_CLOCK_SLACK = 2.0


def calling_agent(home: Home) -> str | None:
    """The id of the innermost agent around this process, or None if the relay knows of none.

    Call it once the hub has been located: a relay that was stopped has caught up by then.
    """
    index = read_index(home)
    if index.agents and index.pid_namespace == pid_namespace():
        by_pid = {one.pid: one for one in index.agents}
        for pid, started in lineage(os.getppid()):
            if (one := by_pid.get(pid)) and abs((one.started or 0) - started) < _CLOCK_SLACK:
                return one.agent
            if str(pid) == os.environ.get("CLAUDE_PID"):
                # A nested agent that has no desk must not speak as the one that started it.
                return _by_session(index, {os.environ.get("CLAUDE_CODE_SESSION_ID")})
    return _by_session(index, {os.environ.get(name) for name in _SESSION_VARIABLES})


def inside_an_agent(home: Home) -> bool:
    """Also true inside an agent that the relay does not know. A guard against accidents only."""
    marked = any(os.environ.get(name) for name in (*_SESSION_VARIABLES, *_SHELL_MARKS))
    return marked or calling_agent(home) is not None


def _by_session(index: Index, sessions: set[str | None]) -> str | None:
    """For a shell in a sandbox, a container or a shared daemon, or one that was detached."""
    named = [one for one in index.agents if sessions.intersection(one.sessions)]
    # Had an agent with a process been the innermost, it would have been found above this one.
    return min(named, key=lambda one: one.pid is not None).agent if named else None
