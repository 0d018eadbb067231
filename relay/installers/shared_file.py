"""Installing for a CLI that reads hooks from a file in which the user keeps settings too."""

import stat
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from presence.errors import InvalidInput
from relay.files import write_privately
from relay.home import Home
from relay.installers.hook_line import OUR_COMMAND
from relay.installers.installer import Installer
from relay.installers.json_editing import value_of, with_added, without

_BOM = "\ufeff"
_NEW_FILE = "{}\n"


class SharedFileInstaller(Installer):
    """The file holds `{"hooks": {EVENT: [{"hooks": [HOOK]}]}}`. Ours go last in each list."""

    allows_comments = False

    @abstractmethod
    def hooks(self, home: Home) -> dict[str, dict[str, Any]]:
        """Our hook for each event."""

    def is_current(self, home: Home) -> bool:
        ours = [(event, hook) for event, _, _, hook in self.our_hooks()]
        wanted = self.hooks(home)
        return len(ours) == len(wanted) and dict(ours) == wanted

    def our_hooks(self) -> Iterator[tuple[str, int, int, dict[str, Any]]]:
        """Each with its event, the number of its group and its number within that."""
        return _ours(self._events(self._read()[1]))

    def _add(self, home: Home) -> None:
        if self.is_current(home):
            return
        if self.is_installed():
            self._remove(home)
        bom, text = self._read()
        events = self._events(text)
        there_before = [*events, "hooks"] if "hooks" in self._value(text) else []
        if self.hooks_file().exists():
            there_before.append("")
        if "hooks" not in there_before:
            text = with_added(text, (), "hooks", {})
        for event, hook in self.hooks(home).items():
            if event not in events:
                text = with_added(text, ("hooks",), event, [{"hooks": [hook]}])
            elif isinstance(events[event], list):
                text = with_added(text, ("hooks", event), None, {"hooks": [hook]})
            else:
                raise self._refusal(f'"hooks.{event}" is not a list')
        write_privately(self._note(home, "keys"), msgspec.json.encode(there_before))
        self._write(bom + text)

    def _remove(self, home: Home) -> None:
        """What we added goes, with the lists, objects and file that were made only to hold it."""
        there_before: list[str] = [""]
        with suppress(OSError, msgspec.DecodeError):
            there_before = msgspec.json.decode(
                self._note(home, "keys").read_bytes(), type=list[str]
            )
        bom, text = self._read()
        while found := next(_ours(events := self._events(text)), None):
            event, group, number, _ = found
            place: list[str | int] = ["hooks", event, group, "hooks", number]
            if len(events[event][group]["hooks"]) == 1:
                is_only_ours = len(events[event]) == 1 and event not in there_before
                place = place[:2] if is_only_ours else place[:3]
            text = without(text, place)
        if "hooks" in self._value(text) and not (events or "hooks" in there_before):
            text = without(text, ["hooks"])
        if text == _NEW_FILE and "" not in there_before:
            self.hooks_file().resolve().unlink()
        else:
            self._write(bom + text)
        self._note(home, "keys").unlink(missing_ok=True)

    def _read(self) -> tuple[str, str]:
        try:
            whole = self.hooks_file().read_bytes().decode()
        except FileNotFoundError:
            whole = ""
        except UnicodeDecodeError:
            raise self._refusal("it is not UTF-8") from None
        text = whole.removeprefix(_BOM)
        return whole[: len(whole) - len(text)], text if text.strip() else _NEW_FILE

    def _write(self, text: str) -> None:
        real = self.hooks_file().resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        mode = stat.S_IMODE(real.stat().st_mode) if real.exists() else 0o600
        write_privately(real, text.encode(errors="surrogateescape"), mode)

    def _value(self, text: str) -> dict[str, Any]:
        try:
            value = value_of(text, self.allows_comments)
        except ValueError as error:
            raise self._refusal(f"it is not JSON that {self.title} can read: {error}") from None
        if not isinstance(value, dict):
            raise self._refusal("it does not hold a JSON object")
        return value

    def _events(self, text: str) -> dict[str, Any]:
        events = self._value(text).get("hooks", {})
        if not isinstance(events, dict):
            raise self._refusal('"hooks" is not an object')
        return events

    def _refusal(self, why: str) -> InvalidInput:
        return InvalidInput(f"{self.hooks_file()} was left as it is, since {why}. Mend it first.")


def _ours(events: dict[str, Any]) -> Iterator[tuple[str, int, int, dict[str, Any]]]:
    for event, groups in events.items():
        for number, group in enumerate(groups if isinstance(groups, list) else ()):
            hooks = group.get("hooks") if isinstance(group, dict) else None
            for within, hook in enumerate(hooks if isinstance(hooks, list) else ()):
                if isinstance(hook, dict) and OUR_COMMAND.search(str(hook.get("command"))):
                    yield event, number, within, hook
