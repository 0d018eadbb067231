"""Where on its machine an agent can be found."""

from msgspec import Struct


class Terminal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Whatever is not known is empty."""

    tty: str = ""
    tmux_socket: str = ""
    tmux_pane: str = ""
    # The terminal's X11 window id, or its macOS bundle id.
    window: str = ""
    app: str = ""

    def in_words(self, folder: str) -> str:
        pane = self.tmux_pane and f"tmux pane {self.tmux_pane}"
        return ", ".join(filter(None, (folder, self.tty, pane)))
