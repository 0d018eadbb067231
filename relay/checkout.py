"""The project and branch of a folder, read from git's own files."""

from pathlib import Path

# All that HEAD says in a repository made with --ref-format=reftable.
_REFS_IN_A_TABLE = "ref: refs/heads/.invalid"


def project_and_branch(folder: str) -> tuple[str, str]:
    """The repository's name, also from a subfolder or a worktree; else the folder's name."""
    name, branch = _look_up(folder)
    # A folder's name need not be UTF-8.
    return name.encode(errors="backslashreplace").decode(), branch


def _look_up(folder: str) -> tuple[str, str]:
    start = Path(folder)
    try:
        for root in (start, *start.parents):
            # Dotfiles kept in git do not make everything under the home folder one project.
            if (root / ".git").exists() and (root == start or root != Path.home()):
                return _of_checkout(root)
    except (OSError, ValueError):
        pass
    return start.name or folder, ""


def _of_checkout(root: Path) -> tuple[str, str]:
    git, name = root / ".git", root.name
    if git.is_file():
        git = root / _first_line(git).removeprefix("gitdir: ")
        if git.parent.name == "worktrees":
            common = git.resolve().parent.parent
            name = common.parent.name if common.name == ".git" else common.stem
    head = _first_line(git / "HEAD")
    if head == _REFS_IN_A_TABLE:
        return name, ""
    return name, head.removeprefix("ref: refs/heads/") if head.startswith("ref: ") else head[:7]


def _first_line(path: Path) -> str:
    return path.read_text("utf-8", "replace").partition("\n")[0].strip()
