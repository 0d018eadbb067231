"""One error tree. Each message says what happened and what to do, and is shown as it is."""


class AgentfloorError(Exception):
    pass


class InvalidInput(AgentfloorError):
    pass


class UnknownAgent(AgentfloorError):
    pass


class NameTaken(AgentfloorError):
    pass


class OfficeFull(AgentfloorError):
    pass


class UnknownRoom(AgentfloorError):
    pass


class NotYours(AgentfloorError):
    pass


class Conflict(AgentfloorError):
    """What was asked is well formed, but does not fit how things stand."""


class Unconfirmed(AgentfloorError):
    """It was sent on, and whether it took effect is not known."""
