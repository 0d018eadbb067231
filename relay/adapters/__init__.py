"""One adapter for each agent CLI."""

from relay.adapters import claude_code, codex, copilot, gemini, opencode

ADAPTERS = {
    cli.ADAPTER.source: cli.ADAPTER for cli in (claude_code, codex, gemini, opencode, copilot)
}
