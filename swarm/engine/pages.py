"""From the words for a page to its address. Only http and https are ever opened."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from presence.errors import AgentfloorError, InvalidInput
from presence.wording import one_line
from swarm.engine.projects import Project, Projects
from swarm.engine.worktrees import git

_SCHEME = re.compile(r"(?i)[a-z][a-z0-9+.-]*:(?!\d+(/|$))")
_LOCAL = re.compile(r"(?i)(localhost|127\.0\.0\.1)(:\d+)?(/\S*)?")
_HOST = re.compile(r"(?i)([\w-]+\.)+[a-z]{2,}(:\d+)?(/\S*)?")
_NUMBERED = re.compile(r"\b(issue|ticket|pr|pull request) #?(\d+)\b")
_REMOTE = re.compile(r"(?:\w+://)?(?:[^@/]+@)?([\w.-]+\.\w+)(?::\d+)?[:/]([\w./-]+?)(?:\.git)?/?")
# Words that only say "the project's own page".
_FRONT_PAGE = {"the", "our", "site", "website", "web", "app", "homepage", "page", "live", "preview"}


def address_of(words: str, projects: Projects, pull_request: Callable[[], str | None]) -> str:
    """`pull_request` gives the link that was last posted in a room."""
    words = words.strip()
    if _SCHEME.match(words):
        return _checked(words)
    said = " ".join(re.findall(r"[\w.#-]+", words.casefold()))
    alias = max((a for a in projects.aliases if _says(said, a)), key=len, default="")
    named = [projects.all[projects.aliases[alias]]] if alias else []
    if said != alias and (_LOCAL.fullmatch(words) or _HOST.fullmatch(words)):
        return _checked(f"{'http' if _LOCAL.fullmatch(words) else 'https'}://{words}")
    with suppress(AgentfloorError):
        named = named or [projects.find("")]
    for project in [*named, *projects.all.values()]:
        if pages := [page for page in project.pages if _says(said, page.casefold())]:
            return _checked(project.pages[max(pages, key=len)])
    if found := _in_the_project(said, alias, named[0], pull_request) if named else None:
        return _checked(found)
    known = [
        name for one in projects.all.values() for name in (*[one.name] * bool(one.url), *one.pages)
    ]
    offer = (
        f"I know: {', '.join(known)}." if known else "Add pages under [projects] in the settings."
    )
    raise InvalidInput(f"I have no address for “{one_line(words)}”. {offer}")


def _in_the_project(
    said: str, alias: str, project: Project, pull_request: Callable[[], str | None]
) -> str | None:
    if numbered := _NUMBERED.search(said):
        forge = _forge(project)
        pulls = "-/merge_requests" if "gitlab" in forge else "pull"
        return f"{forge}/{'issues' if numbered[1] in ('issue', 'ticket') else pulls}/{numbered[2]}"
    if _says(said, "pr") or _says(said, "pull request"):
        return pull_request()
    if _says(said, "issues") or _says(said, "issue tracker"):
        return f"{_forge(project)}/issues"
    if {"repo", "repository", "github", "gitlab"}.intersection(said.split()):
        return _forge(project)
    return project.url if _FRONT_PAGE.issuperset(said.replace(alias, "").split()) else None


def _forge(project: Project) -> str:
    """The repository's page, without any password that its remote holds."""
    with suppress(AgentfloorError):
        if found := _REMOTE.fullmatch(git(project.folder, "remote", "get-url", "origin")):
            return f"https://{found[1]}/{found[2]}"
    raise InvalidInput(f"{project.name} has no remote called origin to take an address from.")


def _says(said: str, name: str) -> bool:
    return f" {name} " in f" {said} "


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isprintable() and " " not in url
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_plain:
            return url
    raise InvalidInput(f"Only http and https addresses are opened, not “{one_line(url)}”.")
