"""The drill's order of rounds, and what its results add up to."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

VIEWS = ("list", "room")
CROWDS = (8, 24, 48)
REPEATS = 4


@dataclass(frozen=True)
class Round:
    view: str
    crowd: int
    # One round of each view comes first, and is not counted.
    practice: bool = False


@dataclass(frozen=True)
class Trial:
    view: str
    crowd: int
    seconds: float
    correct: bool


@dataclass(frozen=True)
class Score:
    # Of the right picks; None if there were none.
    median: float | None
    errors: int
    trials: int


def schedule(random: Random) -> list[Round]:
    """Shuffled in blocks that each hold every view and crowd, so practice favours neither."""
    rounds = [Round(view, CROWDS[0], practice=True) for view in random.sample(VIEWS, len(VIEWS))]
    block = [Round(view, crowd) for view in VIEWS for crowd in CROWDS]
    for _ in range(REPEATS):
        rounds += random.sample(block, len(block))
    return rounds


def score(trials: Sequence[Trial], view: str, crowd: int) -> Score:
    these = [trial for trial in trials if (trial.view, trial.crowd) == (view, crowd)]
    right = [trial.seconds for trial in these if trial.correct]
    return Score(median(right) if right else None, len(these) - len(right), len(these))


def save(trials: Sequence[Trial], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["round", "view", "agents", "seconds", "correct"])
        for number, trial in enumerate(trials, 1):
            seconds = f"{trial.seconds:.3f}"
            writer.writerow([number, trial.view, trial.crowd, seconds, int(trial.correct)])
