"""The registry of projects: from a hint to a folder."""

from collections.abc import Mapping
from os.path import expanduser
from pathlib import Path

from msgspec import Struct

from presence.errors import InvalidInput
from presence.wording import one_line
from relay.checkout import project_and_branch
from swarm.settings import ProjectSettings


class Project(Struct, frozen=True):
    name: str
    folder: Path
    url: str | None = None
    pages: Mapping[str, str] = {}


class Projects:
    def __init__(self, listed: Mapping[str, ProjectSettings], default: str | None) -> None:
        self._default = default
        self.all = {
            name: Project(name, Path.home() / expanduser(one.folder), one.url, one.pages)
            for name, one in listed.items()
        }
        self.aliases = {
            alias.casefold(): name for name, one in listed.items() for alias in (*one.aliases, name)
        }

    def find(self, hint: str) -> Project:
        """By name, alias or path. With no hint: the default project, else the current folder."""
        hint = hint or self._default or "."
        name = self.aliases.get(hint.casefold())
        project = self.all[name] if name else self._unlisted(hint)
        if not project.folder.is_dir():
            raise InvalidInput(f"The folder of {project.name}, {project.folder}, does not exist.")
        return project

    def _unlisted(self, hint: str) -> Project:
        here = Path.cwd()
        is_path = hint.startswith((".", "~")) or "/" in hint
        if is_path or hint.casefold() == project_and_branch(str(here))[0].casefold():
            folder = Path(expanduser(hint)).resolve() if is_path else here
            same = (one for one in self.all.values() if one.folder.resolve() == folder)
            return next(same, Project(project_and_branch(str(folder))[0], folder))
        known = f"Known projects: {', '.join(self.all)}." if self.all else "None is listed."
        raise InvalidInput(
            f"No project is called {one_line(hint)}. {known} "
            "Add it under [projects] in the settings, or give its path."
        )
