import json
import shutil
import threading

import pytest

from ingest_client import Hub, HubRefused
from relay.kanban import Copier, channels_folder, follow
from tests.rig.waiting import eventually

ANA, PERSON = {"cardId": "card_1", "handle": "ana"}, {"cardId": None, "handle": "kim"}


def line(body, who=ANA, **fields):
    record = {"id": "msg_1", "ts": "2026-05-01T10:00:00.000Z", "from": who, "body": body, **fields}
    return json.dumps(record, ensure_ascii=False).encode() + b"\n"


class Channels:
    def __init__(self):
        self.folder = channels_folder()
        self.folder.mkdir(parents=True, exist_ok=True)

    def index(self, *names):
        channels = [{"id": f"ch_{n}", "name": n, "members": [ANA, PERSON]} for n in names]
        (self.folder / "channels.json").write_text(json.dumps({"channels": channels}))

    def append(self, name, data):
        with open(self.folder / f"{name}.jsonl", "ab") as file:
            file.write(data)


def shown(client):
    rooms = client.rooms()
    return {r.name: [m.text for m in rooms.read(r.name, 0).messages] for r in rooms.all()}


@pytest.fixture
def channels():
    made = Channels()
    made.index("general")
    made.append("general", line("One"))
    return made


@pytest.fixture
def copy(hub, channels):
    copier = Copier(channels.folder, "desk")

    def copy(copier=copier):
        copier.copy(lambda: Hub(hub.url, hub.member))
        return shown(hub.client)

    return copy


def test_a_channel_is_a_read_only_room_and_its_folder_is_left_alone(hub, channels, copy):
    channels.append("general", line("@kim joined", type="join") + b"junk\n[]\n")
    channels.append("general", line("Zwei\u2028日本", PERSON))
    before = {
        path: path.stat().st_mtime_ns for path in (channels.folder, *channels.folder.iterdir())
    }
    copy()

    rooms = hub.client.rooms()
    assert [(m.sender, m.kind, m.text, m.at) for m in rooms.read("general").messages] == [
        ("ana", "agent", "One", 1777629600),
        ("kim", "person", "Zwei\u2028日本", 1777629600),
    ]
    for write in (rooms.open, rooms.join, rooms.close, lambda name: rooms.say(name, "Hi")):
        with pytest.raises(HubRefused, match="read-only"):
            write("general")
    assert {path: path.stat().st_mtime_ns for path in before} == before


def test_a_half_written_line_is_shown_once_it_is_whole(channels, copy):
    two = line("Twö")
    for byte in two[:-2]:
        channels.append("general", bytes([byte]))
        assert copy() == {"general": ["One"]}
    for byte in two[-2:]:
        channels.append("general", bytes([byte]))
        assert copy() == {"general": ["One", "Twö"]}


def test_a_rename_a_deletion_and_a_fresh_start_are_followed(channels, copy):
    copy()
    (channels.folder / "general.jsonl").rename(channels.folder / "team.jsonl")
    channels.index("team")
    assert copy() == {"team": ["One"]}

    (channels.folder / "team.jsonl").write_bytes(line("Uno") + line("Dos"))
    assert copy() == {"team": ["Uno", "Dos"]}
    (channels.folder / "team.jsonl").unlink()
    assert copy() == {"team": []}
    channels.index()
    assert copy() == {}


def test_a_damaged_index_loses_no_room(channels, copy):
    copy()
    (channels.folder / "channels.json").write_text('{"channels": [{"na')

    assert copy() == {"general": ["One"]}


def test_after_a_restart_only_what_is_new_is_copied(hub, channels, copy):
    channels.append("general", b"".join(line(str(number)) for number in range(1200)))
    copy()
    opened = hub.client.rooms().get("general").opened
    channels.append("general", line("Last"))

    again = copy(Copier(channels.folder, "desk"))
    assert again == {"general": ["One", *map(str, range(1200)), "Last"]}
    assert hub.client.rooms().get("general").opened == opened


def test_a_channel_never_takes_over_a_room_of_its_name(hub, copy):
    hub.client.rooms().open("general")

    assert copy() == {"general": [], "general-2": ["One"]}


def test_where_files_are_polled_a_line_that_closely_follows_another_is_not_missed(
    hub, channels, monkeypatch
):
    def polls(*_, **__):
        yield set()
        for text, seen in (("Two", {"a change"}), ("Three", set())):
            channels.append("general", line(text))
            yield seen
        stop.set()

    monkeypatch.setattr("relay.kanban.watch", polls)
    follow(channels.folder, lambda: hub.client.address, "desk", stop := threading.Event())

    assert [room.last for room in hub.client.rooms().all()] == [3]


def test_the_background_process_follows_a_folder_that_comes_and_goes(product):
    def shows(rooms):
        return {room.name: room.last for room in hub.rooms().all()} == rooms

    with product.hub() as hub:
        channels = Channels()
        channels.index("general")
        eventually(lambda: shows({"general": 0}))
        channels.append("general", line("One"))
        eventually(lambda: shows({"general": 1}))
        shutil.rmtree(channels.folder)
        eventually(lambda: shows({}))
