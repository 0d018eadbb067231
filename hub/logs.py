"""A log that is safe to keep: it cannot flood, and holds nothing that a request carried."""

import logging
import time
import traceback
from collections import Counter
from types import TracebackType

_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_LINE_CHARS = 4000
# From one place in the code.
_LINES_A_MINUTE = 10

_Failure = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class _Discreet(logging.Formatter):
    def formatException(self, ei: _Failure) -> str:  # noqa: N802
        """Where it happened and its type. An exception's own text may quote a report."""
        kind, _, where = ei
        return "".join(traceback.format_tb(where, -8)) + (kind.__name__ if kind else "")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        return super().format(record)[:_LINE_CHARS]


class _Ration(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._minute, self._lines = 0, Counter[tuple[str, int]]()

    def filter(self, record: logging.LogRecord) -> bool:
        if self._minute != (minute := int(time.monotonic() // 60)):
            self._minute = minute
            self._lines.clear()
        self._lines[record.pathname, record.lineno] += 1
        return self._lines[record.pathname, record.lineno] <= _LINES_A_MINUTE


def log_to(handler: logging.Handler) -> None:
    handler.setFormatter(_Discreet(_FORMAT))
    handler.addFilter(_Ration())
    logging.getLogger().addHandler(handler)
