"""A throw-away PostgreSQL cluster on loopback, which a test may stop, freeze and start again."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import pytest

from tests.rig.hub import free_port
from tests.rig.small_disk import on_small_disk
from tests.rig.waiting import eventually

PASSWORD = "hush-password"
# The server refuses to run as root.
_AS_USER = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}


class Cluster:
    def __init__(self, small_disk_megabytes=0):
        """With a small disk, each database is made on that."""
        self._psycopg = pytest.importorskip("psycopg")
        if not (found := sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))):
            pytest.skip("needs Debian's postgresql")
        self._programs, self._numbers = found[-1].parent, count()
        # Not under pytest's folder, which only its owner may enter.
        self.folder, self.port = Path(tempfile.mkdtemp(dir="/tmp")), free_port()
        self.small_disk, self._megabytes = self.folder / "small", small_disk_megabytes
        self.small_disk.mkdir()
        (self.folder / "password").write_text(PASSWORD)
        for path in [self.folder, *self.folder.iterdir()] if _AS_USER else ():
            os.chown(path, _AS_USER["user"], _AS_USER["group"])
        options = "-D data -U office -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        subprocess.run(
            [self._programs / "initdb", *options.split()],
            cwd=self.folder,
            check=True,
            capture_output=True,
            timeout=120,
            **_AS_USER,
        )
        self.start()
        if self._megabytes:
            self.ask(f"CREATE TABLESPACE small LOCATION '{self.small_disk}'")

    def url(self, name="postgres"):
        return f"postgresql://office:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"office{next(self._numbers)}"
        self.ask(f"CREATE DATABASE {name} {'TABLESPACE small' * bool(self._megabytes)}")
        return self.url(name)

    def connect(self, url=None):
        return self._psycopg.connect(url or self.url(), autocommit=True, connect_timeout=20)

    def ask(self, query, url=None):
        with self.connect(url) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else None

    def leaders(self, url):
        """The server's processes that hold the lock of the hub that leads."""
        query = """SELECT pid FROM pg_locks JOIN pg_stat_activity USING (pid)
                   WHERE classid = x'61660002'::int AND datname = current_database()"""
        return [pid for (pid,) in self.ask(query, url)]

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", "", "-F"]
        command += ["-p", str(self.port), "-c", "shared_buffers=32MB"]
        if self._megabytes:
            as_nobody = ["unshare", "--map-user=65534", "--map-group=65534"]
            command = on_small_disk(self.small_disk, self._megabytes, [*as_nobody, *command])
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stderr=log, **_AS_USER)
        eventually(self._answers, 60, (self.folder / "log").read_text)

    def stop(self, crash=False):
        """After a crash it must recover from its log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(60)

    @contextmanager
    def frozen(self):
        server = psutil.Process(self.process.pid)
        server.suspend()
        family = [server, *server.children()]
        try:
            for one in family:
                with suppress(psutil.NoSuchProcess):
                    one.suspend()
            yield
        finally:
            for one in family:
                with suppress(psutil.NoSuchProcess):
                    one.resume()

    def files_of(self, url):
        """The database's tables and the write-ahead log, with all that was in memory."""
        self.ask("CHECKPOINT")
        ((oid,),) = self.ask("SELECT oid FROM pg_database WHERE datname = current_database()", url)
        data = self.folder / "data"
        return [*data.glob(f"base/{oid}/*"), *data.glob("pg_wal/0*"), self.folder / "log"]

    def close(self):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def _answers(self):
        with suppress(self._psycopg.OperationalError):
            return self.ask("SELECT 1")
        return None
