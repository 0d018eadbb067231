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
