"""A git worktree and branch for each agent, removed only when nothing would be lost."""

import os
import re
import subprocess
from itertools import count
from pathlib import Path

from msgspec import Struct

from presence.errors import AgentfloorError, InvalidInput
from presence.wording import one_line, so_many

# Inside the project, so that a CLI which trusts the project trusts its worktrees.
_FOLDER = ".agentfloor"
# Ignored files may be someone's work, unless they are among these, which tools make again.
_REMADE = re.compile(
    r"(^|/)(node_modules|__pycache__|\.venv|venv|\.next|\.turbo|\.tox|\.gradle|\.\w*_?cache"
    r"|[\w.-]+\.egg-info)/|\.pyc$|(^|/)(\.DS_Store|\.coverage)$"
    # Sources go by these names too, so only a folder that is ignored as a whole is output.
    r"|(^|/)(target|dist|build|coverage)/$"
)


class GitFailed(AgentfloorError):
    pass


class Worktree(Struct, frozen=True):
    repository: str
    path: str
    branch: str
    # The branch that it was made from, or the commit if there was none.
    base: str


class Repository:
    def __init__(self, folder: Path) -> None:
        shared = "or let the agents share the folder with --no-worktrees"
        try:
            self.root = Path(git(folder, "rev-parse", "--show-toplevel"))
        except GitFailed as error:
            raise InvalidInput(
                f"No worktrees can be made from {folder}: {error} Name a project, {shared}."
            ) from error
        try:
            commit, branch = git(folder, "rev-parse", "HEAD", "--abbrev-ref", "HEAD").split("\n")
        except GitFailed as error:
            raise InvalidInput(f"{self.root} has no commit yet. Make one, {shared}.") from error
        self.base = commit if branch == "HEAD" else branch
        # A project may be one folder of a larger repository.
        self.inside = Path(git(folder, "rev-parse", "--show-prefix"))

    def has_changes(self) -> bool:
        return bool(git(self.root, "status", "--porcelain"))

    def name_worktree(self, room: str, agent: str) -> Worktree:
        """Under a name that no earlier room's kept work has. `add` makes it."""
        stem = re.sub(r"[^\w-]+", "-", f"{room}-{agent}".lower())
        branches = git(self.root, "branch", "--format=%(refname:short)").split("\n")
        names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        name = next(
            name
            for name in names
            if f"swarm/{name}" not in branches and not (self.root / _FOLDER / name).exists()
        )
        return Worktree(str(self.root), str(self.root / _FOLDER / name), f"swarm/{name}", self.base)


def add(tree: Worktree) -> None:
    folder = Path(tree.path).parent
    folder.mkdir(exist_ok=True)
    (folder / ".gitignore").write_text("*\n")
    git(tree.repository, "worktree", "add", "--quiet", "-b", tree.branch, tree.path, "HEAD")


def remove_if_safe(tree: Worktree) -> str | None:
    """Returns why it was kept, or None if it is gone."""
    try:
        exists = Path(tree.path).exists()
        has_branch = bool(git(tree.repository, "branch", "--list", tree.branch))
        tips = [git(tree.path, "rev-parse", "HEAD")] if exists else []
        if why := (exists and _unsaved(tree)) or _unmerged(tree, tips + [tree.branch] * has_branch):
            return why
        if exists:
            git(tree.repository, "worktree", "remove", tree.path)
        if has_branch:
            git(tree.repository, "branch", "-D", tree.branch)
    except GitFailed as error:
        return f"git could not check or remove it: {error}"
    folder = Path(tree.path).parent
    if folder.is_dir() and os.listdir(folder) == [".gitignore"]:
        (folder / ".gitignore").unlink()
        folder.rmdir()
    return None


def _unsaved(tree: Worktree) -> str | None:
    # Spelled out, since the user's settings could hide untracked files or submodules.
    options = "--porcelain", "-z", "--untracked-files=normal", "--ignore-submodules=none"
    entries = git(tree.path, "status", *options, "--ignored=matching").split("\0")
    if any(entry and not entry.startswith("!!") for entry in entries):
        return "uncommitted changes"
    ignored = [entry[3:] for entry in entries if entry and not _REMADE.search(entry[3:])]
    return f"ignored files, such as {one_line(ignored[0])}" if ignored else None


def _unmerged(tree: Worktree, tips: list[str]) -> str | None:
    if not tips:
        return None
    # Not HEAD itself: detached, as when the work is tried out, it keeps nothing once it moves on.
    checked_out = git(tree.repository, "branch", "--show-current")
    merged_in = "--not", "--ignore-missing", *filter(None, (tree.base, checked_out))
    commits = int(git(tree.repository, "rev-list", "--count", *tips, *merged_in, "--"))
    return so_many(commits, "unmerged commit") if commits else None


def git(folder: Path | str, *args: str) -> str:
    # Inside a git hook these would point every command at another repository.
    variables = {
        k: v
        for k, v in os.environ.items()
        if k not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    }
    try:
        done = subprocess.run(
            ["git", "-C", folder, *args],
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    except FileNotFoundError as error:
        raise GitFailed("git is not installed.") from error
    if done.returncode:
        said = one_line(done.stderr.decode(errors="replace")).removeprefix("fatal: ")
        raise GitFailed(f"{said.rstrip('.')}.")
    return os.fsdecode(done.stdout).removesuffix("\n")
