"""A worktree is removed only when nothing would be lost."""

from pathlib import Path

import pytest

from presence.errors import InvalidInput
from swarm.engine.worktrees import Repository, add, remove_if_safe
from tests.swarm.repositories import commit, git, repository


@pytest.fixture
def tree(home):
    commit(repository(home / "my shop"), ".gitignore", "*.local\nnode_modules\ndist\n")
    tree = Repository(home / "my shop").name_worktree("search", "Ada")
    add(tree)
    return tree


def edits(path):
    (path / "README.md").write_text("changed")


def adds_a_file_that_git_is_set_not_to_show(path):
    git(path, "config", "status.showUntrackedFiles", "no")
    (path / "new.py").touch()


def writes_an_ignored_file(path):
    (path / "notes.local").touch()


def writes_an_ignored_file_among_sources_that_are_named_like_output(path):
    (path / "tools/build").mkdir(parents=True)
    (path / "tools/build/keys.local").touch()


def commits(path):
    commit(path, "new.py")


def commits_on_no_branch(path):
    git(path, "switch", "--detach")
    commits(path)


def commits_and_has_it_tried_out_in_the_project(path):
    commits(path)
    git(path.parent.parent, "switch", "--detach", "swarm/search-ada")


def commits_and_looks_at_an_old_version(path):
    commits(path)
    git(path, "switch", "--detach", "main")


@pytest.mark.parametrize(
    ("work", "why"),
    [
        (edits, "uncommitted changes"),
        (adds_a_file_that_git_is_set_not_to_show, "uncommitted changes"),
        (writes_an_ignored_file, "ignored files, such as notes.local"),
        (
            writes_an_ignored_file_among_sources_that_are_named_like_output,
            "ignored files, such as tools/build/keys.local",
        ),
        (commits, "1 unmerged commit"),
        (commits_and_has_it_tried_out_in_the_project, "1 unmerged commit"),
        (commits_on_no_branch, "1 unmerged commit"),
        (commits_and_looks_at_an_old_version, "1 unmerged commit"),
    ],
)
def test_work_is_kept(tree, work, why):
    work(Path(tree.path))

    assert remove_if_safe(tree) == why
    assert Path(tree.path).exists() and git(tree.repository, "branch", "--list", tree.branch)
    assert Repository(Path(tree.repository)).name_worktree("search", "Ada").path != tree.path


def test_merged_work_and_installed_packages_are_cleared_away(tree):
    commits(Path(tree.path))
    Path(tree.path, "node_modules/left-pad").mkdir(parents=True)
    Path(tree.path, "node_modules/left-pad/index.js").touch()
    Path(tree.path, "dist").mkdir()
    Path(tree.path, "dist/app.js").touch()
    git(tree.repository, "switch", "--create", "release")
    git(tree.repository, "merge", tree.branch)

    assert remove_if_safe(tree) is None
    assert git(tree.repository, "branch").split() == ["main", "*", "release"]
    assert not Path(tree.repository, ".agentfloor").exists()


def test_a_branch_is_kept_when_only_its_worktree_was_removed(tree):
    commits(Path(tree.path))
    git(tree.repository, "worktree", "remove", tree.path)

    assert remove_if_safe(tree) == "1 unmerged commit"


def test_a_repository_with_no_commit_is_refused_with_the_fix(home):
    git(home, "init", "-q", "empty")
    with pytest.raises(InvalidInput, match="no commit yet"):
        Repository(home / "empty")
