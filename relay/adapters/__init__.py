"""One adapter for each agent CLI."""

from relay.adapters import claude_code

ADAPTERS = {adapter.source: adapter for adapter in [claude_code.ADAPTER]}
