import subprocess

from tests.rig.box import needs


def git(folder, *args):
    needs("git")
    who = "-c", "user.name=Test", "-c", "user.email=test@example.com"
    command = ["git", *who, "-C", folder, *args]
    return subprocess.check_output(command, text=True, timeout=60).strip()


def commit(folder, name, text="text\n"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    git(folder, "add", "--all")
    git(folder, "commit", "-qm", f"Add {name}")


def repository(folder):
    folder.mkdir(parents=True)
    git(folder, "init", "-qb", "main")
    commit(folder, "README.md")
    return folder
