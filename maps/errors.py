"""The one error that reading a map raises."""


class MapError(OSError):
    """A map cannot be used. The message names the file, the cause and the fix.

    It is an `OSError`, like any other unreadable file, so a command prints it as one line.
    """
