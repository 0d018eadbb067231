"""The relay's loop: wake on news or a slow tick, fold, run errands, save, send."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from ingest_client.address import Address
from ingest_client.backoff import delays
from ingest_client.client import Hub
from ingest_client.errands import ErrandStream
from ingest_client.errors import HubError, HubRefused
from presence import limits
from presence.consent import Consent
from presence.errands import Answer, Delivery
from presence.errors import InvalidInput
from presence.events import AnswerTaken
from presence.tracker import Tracker
from relay.adapters import ADAPTERS
from relay.adapters.adapter import Adapter
from relay.answering import Answering
from relay.delivering import Delivering
from relay.home import Home
from relay.hook import HEARTBEAT
from relay.lines import Lines
from relay.lookout import Lookout
from relay.machine import local_user, machine_name
from relay.processes import Processes
from relay.spool import Spool
from relay.store import RelayStore, Sealer
from relay.wakeups import Gap, News, Wakeups
from relay.whereabouts import Whereabouts, write_index

log = logging.getLogger(__name__)

_PROCESS_CHECK_SECONDS = 0.9
_HOUSEKEEPING_SECONDS = HEARTBEAT / 3
_EVENTS_PER_SAVE = 500
_SHORTEST_PAUSE = 0.02


class Relay:
    """Make it and use it on one thread.

    `consent.owner` must be the name on `address`'s token. The default is the local user, who lets
    nobody else answer their agents or put text before them.
    """

    def __init__(
        self, home: Home, address: Address, sealer: Sealer, consent: Consent | None = None
    ) -> None:
        consent = consent or Consent(local_user())
        self._home, self._spool = home, Spool(home.spool)
        self._hub = Hub.at(address)
        self._store = RelayStore(home.relay_database, sealer)
        self._notes = self._store.notes()
        tracker = Tracker(machine_name(), self._store.tracked())
        self._lookout = Lookout(tracker, Lines(home.spool), Processes(self._notes.starts))
        self._wakeups, self._errands = Wakeups(), ErrandStream(lambda: address, tracker.machine)
        acknowledge = self._errands.acknowledge
        self._answering = Answering(self._lookout, consent, acknowledge)
        self._delivering = Delivering(
            home, self._store, tracker, consent, acknowledge, self._wakeups.post
        )
        self._folders: dict[Path, Adapter] = {}
        self._next_process_check = self._next_housekeeping = self._next_send = 0.0
        self._delays = delays()
        self._has_mail = True
        self._returns = 0
        self._indexed: list[Whereabouts] | None = None
        for call in self._store.waiting_calls():
            self._lookout.lines.pick_up(call)
        now = time.time()
        self._lookout.recheck_all(now)
        self._lookout.reports += tracker.restate(now)

    def run(self, stop: threading.Event, on_caught_up: Callable[[], None]) -> None:
        with closing(self):
            self._wakeups.listen(self._home.bell)
            self._wakeups.follow(self._errands)
            self.step()
            on_caught_up()
            self._wakeups.watch(lambda: {self._spool.folder, *self._folders}, stop)
            while not stop.is_set():
                self.step(self._wakeups.wait(self._pause()))

    def close(self) -> None:
        self._lookout.lines.close()
        self._errands.close()
        self._delivering.close()
        self._wakeups.close()
        self._hub.close()
        self._store.close()

    def step(self, news: Sequence[News] = (Gap(),)) -> None:
        changed: set[Path] | None = {one for one in news if isinstance(one, Path)}
        if any(isinstance(one, Gap) for one in news):
            changed = None
        try:
            # Hooks first: the files and processes that are read next are as they stand now.
            while self._fold_spool():
                self._pass_on_receipts()
                self._save()
            now, ticks = time.time(), time.monotonic()
            if self._returns != (returns := self._errands.returns):
                # The hub may have sent them home meanwhile. And it is up, so nothing need wait.
                self._returns, self._next_send = returns, 0.0
                self._lookout.reports += self._lookout.tracker.restate(now)
            self._pass_on_receipts()
            for errand in news:
                if isinstance(errand, Answer):
                    self._answering.take(errand, now)
                elif isinstance(errand, Delivery):
                    self._delivering.take(errand, now)
            if ticks >= self._next_housekeeping:
                self._next_housekeeping, changed = ticks + _HOUSEKEEPING_SECONDS, None
                self._keep_house(now)
            if checks_processes := ticks >= self._next_process_check or changed is None:
                self._next_process_check = ticks + _PROCESS_CHECK_SECONDS
            for path in self._status_files(changed, find_folders=checks_processes):
                self._lookout.read_status_file(self._folders[path.parent], path, now)
            self._lookout.look_again(now)
            if checks_processes:
                self._lookout.check_processes(now)
            self._lookout.check_lines(now)
            self._pass_on_receipts()
            self._answering.tick(now)
            self._delivering.tick(now, self._errands.is_wanted)
            self._save()
            self._send()
        except sqlite3.Error as error:
            log.warning("Cannot save, so events wait in the spool: %s", error)

    def _pause(self) -> float:
        until_check = self._next_process_check - time.monotonic()
        look = self._lookout.next_look()
        return max(_SHORTEST_PAUSE, min(until_check, look - time.time() if look else until_check))

    def _pass_on_receipts(self) -> None:
        while self._lookout.taken:
            agent, taken = self._lookout.taken[0]
            if isinstance(taken, AnswerTaken):
                self._answering.confirm(agent, taken)
            else:
                self._delivering.confirm(agent, taken)
            del self._lookout.taken[0]

    def _fold_spool(self) -> bool:
        """Returns whether more are waiting."""
        names = [name for name in self._spool.names() if name not in self._notes.folded]
        for name in names[:_EVENTS_PER_SAVE]:
            self._notes.folded.add(name)
            try:
                call = self._spool.read(name)
                adapter = ADAPTERS[call.source]
                self._lookout.hear(adapter, call, time.time())
            except (OSError, KeyError, ValueError, InvalidInput) as error:
                log.warning("Skipped a hook's event: %s: %s", type(error).__name__, error)
                continue
            except Exception:
                # It stays in the spool until it is saved, so it would end every relay to come.
                log.exception("Skipped a hook's event.")
                continue
            self._notes.last_hook[call.source] = call.at
            if adapter.status_files:
                folder = str(adapter.status_files.folder(call.variables))
                self._notes.status_folders.setdefault(call.source, set()).add(folder)
        return len(names) > _EVENTS_PER_SAVE

    def _status_files(self, changed: Iterable[Path] | None, find_folders: bool) -> Iterator[Path]:
        known = self._folders
        if find_folders:
            self._folders = {
                folder.resolve(): adapter
                for source, adapter in ADAPTERS.items()
                if adapter.status_files
                for folder in (
                    adapter.status_files.folder(os.environ),
                    *map(Path, self._notes.status_folders.get(source, ())),
                )
                if os.path.isdir(folder)  # `Path.is_dir` raises for one that is not ours to see.
            }
        for folder in self._folders:
            if changed is None or folder not in known:
                yield from folder.glob("*.json")
            else:
                yield from (p for p in changed if p.parent == folder and p.suffix == ".json")

    def _keep_house(self, now: float) -> None:
        with suppress(FileNotFoundError):
            os.utime(self._home.alive)
        self._spool.sweep(self._lookout.lines.calls)
        for folders in self._notes.status_folders.values():
            folders -= {one for one in folders if not os.path.isdir(one)}
        forgotten = self._lookout.tracker.forget_old(now)
        self._lookout.forget(forgotten)
        self._store.tidy(forgotten, now)

    def _save(self) -> None:
        lookout = self._lookout
        if not (lookout.reports or self._notes.folded):
            return
        self._write_index()
        tracked = [lookout.tracker.tracked[id_] for id_ in lookout.touched]
        self._store.save(tracked, lookout.reports, self._notes, lookout.lines.calls)
        self._has_mail |= bool(lookout.reports)
        lookout.reports, lookout.touched = [], set()
        while self._notes.folded:
            self._spool.delete(self._notes.folded.pop())

    def _write_index(self) -> None:
        agents = [
            Whereabouts(
                agent=session.id,
                sessions=tuple(session.aliases),
                pid=session.process.pid if session.process else None,
                started=session.process.started if session.process else None,
                daemon=session.daemon.pid if session.daemon else None,
                terminal=session.terminal,
            )
            for session in self._lookout.tracker.live.values()
        ]
        if agents != self._indexed:
            with suppress(OSError):  # A full disk: the next change tries again.
                write_index(self._home, agents)
                self._indexed = agents

    def _send(self) -> None:
        most = limits.BATCH_REPORTS
        while self._has_mail and time.monotonic() >= self._next_send:
            last, batch = self._store.next_batch(most)
            if not batch:
                self._has_mail = False
                return
            try:
                self._hub.send(batch, relayed=True)
            except HubError as error:
                log.warning("%s", error)
                refused = error if isinstance(error, HubRefused) else None
                if not (refused and refused.status == 400):
                    wait = (refused and refused.retry_after) or next(self._delays)
                    self._next_send = time.monotonic() + wait
                    return
                # What the hub finds malformed it always will: single that one out, and drop it.
                if most := len(batch) // 2:
                    continue
            self._store.acknowledge(last)
            self._delays, most = delays(), limits.BATCH_REPORTS
