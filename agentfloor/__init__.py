"""The command line: arguments, settings, terminal output and wiring."""

import sys

# Here, for every process of ours: httpx would load its own command line, with rich and pygments.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
