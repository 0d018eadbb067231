"""Installing hooks, for the command and for the key in the office."""

from collections.abc import Callable, Iterable, Iterator

from agentfloor.background_control import launch_command
from presence.errors import AgentfloorError
from relay.adapters import ADAPTERS
from relay.home import Home
from relay.installers import place_hook
from relay.installers.installer import Installer
from relay.lines import leave_no_line

INSTALLERS = {source: adapter.installer for source, adapter in ADAPTERS.items()}


def any_installed() -> bool:
    return any(installer.is_installed() for installer in INSTALLERS.values())


def install(home: Home, source: str | None, *, names_files: bool = True) -> Iterator[str]:
    """For `source`, or every CLI that is found. Yields what to tell the user of each."""
    chosen = [INSTALLERS[source]] if source else [i for i in INSTALLERS.values() if i.is_found()]
    if not chosen:
        raise AgentfloorError(
            "No agent CLI was found. To install for one anyway, run `agentfloor hooks install` "
            f"with its name: {', '.join(INSTALLERS)}."
        )
    place_hook(home, launch_command())
    home.stopped.unlink(missing_ok=True)

    def install_one(installer: Installer) -> str:
        if why_not := installer.why_unsupported():
            if source:
                raise AgentfloorError(why_not)
            return f"left out. {why_not}"
        installer.install(home)
        where = f"in {installer.hooks_file()}" if names_files else "installed"
        return f"hooks are {where}. {installer.next_step}"

    return _for_each(chosen, install_one)


def uninstall(home: Home, source: str | None) -> Iterator[str]:
    def uninstall_one(installer: Installer) -> str:
        installer.uninstall(home)
        return f"removed our hooks from {installer.hooks_file()}. {installer.last_step}".rstrip()

    leave_no_line(home.spool)
    chosen = [INSTALLERS[source]] if source else INSTALLERS.values()
    return _for_each((one for one in chosen if one.is_installed()), uninstall_one)


def _for_each(installers: Iterable[Installer], job: Callable[[Installer], str]) -> Iterator[str]:
    """One CLI's broken file does not hold up the others."""
    failures = []
    for installer in installers:
        try:
            yield f"{installer.title}: {job(installer)}"
        except (AgentfloorError, OSError) as error:
            failures.append(f"{installer.title}: {error}")
    if failures:
        raise AgentfloorError("\n".join(failures))
