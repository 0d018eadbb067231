"""What a sentence was taken to mean."""

from typing import Any

from msgspec import Struct

from swarm.tools import Call, arguments_of, name_of


class Reading(Struct, frozen=True):
    """Chatter has neither call nor question. With a question, the call has an empty field."""

    call: Call | None = None
    question: str = ""
    # The rules are sure that nothing is asked, so no model should be consulted.
    settled: bool = False

    def as_json(self) -> dict[str, Any]:
        if self.call is None or self.question:
            return {"tool": "none", "args": {}} | (
                {"question": self.question} if self.question else {}
            )
        return {"tool": name_of(self.call), "args": arguments_of(self.call)}
