"""How often Max's offline rules are right: `python -m benchmarks.routing [FILE] [--misses]`.

Right means the tool, and the room and the count where the label gives them. Each sentence is tried
as written and as a recogniser might give it, with its rooms open and with none. The sentences and
their labels were written by a language model.
"""

import re
import sys
import time
from itertools import product
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from swarm.routing.mentions import rooms_called
from swarm.routing.router import route
from swarm.routing.sentence import Sentence
from swarm.tools import OpenRoom, Scene

UTTERANCES = Path(__file__).with_name("utterances")
GOAL = 0.9


class Labelled(Struct, frozen=True):
    text: str
    tool: str
    room: str
    count: int | None


def load(path: Path) -> tuple[Scene, list[Labelled]]:
    sections: dict[str, list[str]] = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            lines = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    rooms = tuple(OpenRoom(name.replace(" ", "-")) for name in sections.pop("rooms"))
    labelled = []
    for tool, lines in sections.items():
        for line in lines:
            text, room, count = (part.strip() for part in f"{line}||".split("|")[:3])
            labelled.append(
                Labelled(text, tool, room.replace(" ", "-"), int(count) if count else None)
            )
    return Scene(rooms), labelled


def as_recognised(text: str) -> str:
    return re.sub(r"[,.?!:;]+(?=\s|$)|'", "", text.lower()).replace("-", " ")


def is_right(heard: dict[str, Any], label: Labelled, scene: Scene) -> bool:
    """With no room open, the name as heard must be one that would have found the right room."""
    args = heard["args"]
    rooms = rooms_called(Sentence.of(args.get("room", "")).plain, scene.rooms)
    if label.tool == "none" and "question" in heard:
        return False
    return (
        heard["tool"] == label.tool
        and (label.count is None or args.get("count") == label.count)
        and (rooms == (label.room,) if label.room else label.tool != "check_progress" or not args)
    )


def misses(path: Path, recognised: bool, rooms_open: bool) -> list[tuple[Labelled, dict[str, Any]]]:
    scene, labelled = load(path)
    wrong = []
    for label in labelled:
        text = as_recognised(label.text) if recognised else label.text
        heard = route(text, scene if rooms_open else Scene()).as_json()
        if not is_right(heard, label, scene):
            wrong.append((replace(label, text=text), heard))
    return wrong


def score(path: Path) -> None:
    _, labelled = load(path)
    chatter = sum(label.tool == "none" for label in labelled)
    print(f"{path.name}: {len(labelled)} sentences, {chatter} of them chatter")
    began = time.process_time()
    for recognised, rooms_open in product((False, True), (True, False)):
        wrong = misses(path, recognised, rooms_open)
        acted = sum(label.tool == "none" != heard["tool"] for label, heard in wrong)
        how = (
            f"{'Recognised' if recognised else 'Written'}, {'rooms' if rooms_open else 'none'} open"
        )
        print(
            f"{how:24} {1 - len(wrong) / len(labelled):6.1%} right (goal {GOAL:.0%})"
            f"   chatter acted on: {acted} (goal 0)"
        )
        if "--misses" in sys.argv:
            for label, heard in wrong:
                print(f"    {label.text}  [{label.tool}]  {heard}")
    print(f"{1000 * (time.process_time() - began) / (4 * len(labelled)):.1f} ms of CPU a sentence")


def main() -> None:
    named = [Path(argument) for argument in sys.argv[1:] if argument != "--misses"]
    for path in named or [UTTERANCES / "scoring.txt", UTTERANCES / "blind.txt"]:
        score(path)


if __name__ == "__main__":
    main()
