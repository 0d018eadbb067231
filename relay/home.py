"""Where our files live."""

import os
from pathlib import Path


class Home:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.settings = root / "settings.toml"
        self.database = root / "hub.db"
        self.key = root / "key"
        self.address = root / "address.json"
        self.log = root / "background.log"
        self.lock = root / "background.lock"
        self.relay_database = root / "relay.db"
        self.index = root / "agents.json"
        self.listening = root / "listening.json"
        self.listening_lock = root / "listening.lock"
        self.hook = root / "hook.py"
        self.reply_hook = root / "reply_hook.py"
        self.installs = root / "installs"
        # The hooks import nothing of ours, so they spell these names again.
        self.bell = root / "bell"
        self.mail = root / "mail"
        self.spool = root / "spool"
        self.stopped = root / "stopped"
        self.launcher = root / "launcher"
        self.alive = root / "alive"

    @classmethod
    def find(cls) -> "Home":
        if named := os.environ.get("AGENTFLOOR_HOME"):
            return cls(Path(os.path.expanduser(named)).absolute())
        import platformdirs

        return cls(platformdirs.user_data_path("agentfloor", appauthor=False))

    def create(self) -> None:
        """Make the folder, readable by its owner alone."""
        self.spool.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.mail.mkdir(mode=0o700, exist_ok=True)
        self.root.chmod(0o700)
