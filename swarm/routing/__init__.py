"""From a sentence to a tool call, by rule: offline, and the same answer each time."""
