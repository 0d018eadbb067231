"""Installing hooks, for the command and for the key in the office."""

from collections.abc import Iterator

from agentfloor.background_control import launch_command
from presence.errors import AgentfloorError
from relay.home import Home
from relay.installers import INSTALLERS, place_hook


def any_installed() -> bool:
    return any(installer.is_installed() for installer in INSTALLERS.values())


def install(home: Home, source: str | None) -> Iterator[str]:
    """For `source`, or every CLI that is found. Yields what to tell the user of each."""
    chosen = [INSTALLERS[source]] if source else [i for i in INSTALLERS.values() if i.is_found()]
    if not chosen:
        raise AgentfloorError(
            f"No agent CLI was found. Name one to install for it anyway: {', '.join(INSTALLERS)}."
        )
    place_hook(home, launch_command())
    home.stopped.unlink(missing_ok=True)
    for installer in chosen:
        installer.install(home)
        yield f"{installer.title}: hooks are in {installer.hooks_file()}. {installer.next_step}"


def uninstall(source: str | None) -> Iterator[str]:
    for installer in [INSTALLERS[source]] if source else INSTALLERS.values():
        if installer.is_installed():
            installer.uninstall()
            yield f"{installer.title}: removed our hooks from {installer.hooks_file()}."
