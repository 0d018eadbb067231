"""What can keep Max from hearing or speaking. Each message says what to do about it."""

from presence.errors import AgentfloorError


class NoMicrophone(AgentfloorError):
    pass


class NoSpeaker(AgentfloorError):
    pass


class NoModel(AgentfloorError):
    pass
