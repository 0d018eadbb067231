"""What the demo's agents do all day. Every word of it is made up."""

from collections.abc import Iterator
from itertools import count
from random import Random

from msgspec.structs import replace

from agentfloor.demo_rooms import in_a_room
from presence.agent import Activity, Question, Request, RequestKind, Status
from presence.report import Report, Who

# A report, and the seconds until the next.
Step = tuple[Report, float]

_PROJECTS = ["storefront", "billing", "mobile", "search", "infra", "docs", "design-kit", "ledger"]
_WORK = [
    ("dark-mode", "Add a dark mode to the settings page", "theme.css"),
    ("flaky-tests", "Find out why the checkout tests are flaky", "test_checkout.py"),
    ("csv-export", "Stream the CSV export so that it stops timing out", "export.py"),
    ("login-loop", "Fix the redirect loop after login", "session.py"),
    ("german", "Translate the onboarding emails into German", "welcome.de.md"),
    ("orders-index", "Speed up the orders query", "orders.sql"),
    ("upgrade-deps", "Upgrade the HTTP client and fix what breaks", "client.ts"),
    ("rate-limit", "Rate-limit the public API", "limiter.go"),
    ("alt-text", "Give every product image alt text", "Gallery.tsx"),
    ("refunds", "Handle partial refunds", "refunds.py"),
]
_COMMANDS = [
    "git push origin HEAD",
    "npm run deploy:staging",
    "rm -rf build/ dist/",
    "alembic upgrade head",
    "docker compose up -d db",
    "terraform apply plan.out",
]
_QUESTIONS = [
    ("Keep the old endpoint?", "Keep it for one release", "Remove it now"),
    ("Which database?", "SQLite", "PostgreSQL"),
    ("Round up or to even?", "Half up", "Half to even"),
]
_PLAN = "1. Write a test that shows the fault\n2. Change {file}\n3. Run the whole suite"
_FAILURES = ["API Error: 429 rate limit", "API Error: 529 overloaded"]
_REPLIES = ["Done. All 214 tests pass.", "Finished. The change is on the branch, ready to review."]
_SUBTASKS = [("Explore", "Find every caller"), ("Reviewer", "Review the diff")]

# The opening scene repeats this hand, so that even a small demo shows every status.
_W, _B, _D, _I, _F = Status.WORKING, Status.BLOCKED, Status.DONE, Status.IDLE, Status.FAILED
_HAND = [_W, _B, _W, _D, _W, _W, _I, _W, _F, _W, _B, _W, _W, _I, _W, _W, _D, _W, _W, _I, _W, _W]
_HAND += [_W, _W, _B, _W, _W, _I, _W, _W, _W, _W, _I, _W, _W, _W, _W, _W, _W, _W]


class Role:
    """The part that the demo's agent number `number` plays, and those who take it over."""

    def __init__(self, number: int, cast: int, seed: int) -> None:
        self._number = number
        self._random = Random(f"{seed} {number}")
        team = number // 4 if cast <= 32 else number // 8
        lap, project = divmod(team, len(_PROJECTS))
        self._project = _PROJECTS[project] + (f"-{lap + 1}" if lap else "")
        self.id = f"demo-{seed}-{number}"
        self._stays = in_a_room(number, cast)
        self.opening = _HAND[number % len(_HAND)]
        # How long it has been in its opening status when the demo starts.
        longest = 3000 if self.opening is Status.IDLE else 600
        self.head_start = self._random.uniform(longest / 20, longest)

    def steps(self) -> Iterator[Step]:
        """The first step leads up to the opening status, and the second is that status."""
        rng, report = self._random, self._new_task(self.id)
        yield report, 0
        if self.opening is Status.WORKING:
            yield self._tool(report), 0 if self._delegates else rng.uniform(1, 12)
        else:
            yield self._pause(report, self.opening), rng.uniform(25, 120)
        for turn in count(1):
            if self._delegates:
                yield from self._delegate(report, turn)
            for _ in range(rng.randint(6, 16)):
                yield self._tool(report), rng.uniform(4, 18)
                if rng.random() < 0.035:
                    yield self._pause(report, Status.BLOCKED), rng.uniform(15, 90)
            ending = Status.FAILED if rng.random() < 0.1 else Status.DONE
            yield self._pause(report, ending), rng.uniform(10, 40)
            if rng.random() < 0.3 and not self._stays:
                yield replace(report, status=Status.GONE, result=None), rng.uniform(5, 15)
                report = self._new_task(f"{self.id}-{turn}")
            else:
                yield self._pause(report, Status.IDLE), rng.uniform(5, 40)
                report = self._new_task(report.agent.id)

    @property
    def _delegates(self) -> bool:
        return self._number % 9 == 4

    def _new_task(self, agent_id: str) -> Report:
        branch, task, self._file = self._random.choice(_WORK)
        return Report(
            agent=Who(agent_id, role="Engineering", source="demo"),
            status=Status.WORKING,
            task=task,
            project=self._project,
            branch=branch,
            machine="demo",
            model="scripted",
            context_used=self._random.randrange(12_000, 170_000),
            context_size=200_000,
            watched=True,
            unreachable="",
        )

    def _tool(self, report: Report) -> Report:
        activity, detail = self._random.choice(
            [
                (Activity.THINK, ""),
                (Activity.EDIT, f"Edit · src/{self._file}"),
                (Activity.EDIT, f"Write · tests/{self._file}"),
                (Activity.READ, f"Read · src/{self._file}"),
                (Activity.READ, "Grep · TODO"),
                (Activity.RUN, "Bash · make test"),
                (Activity.BROWSE, "WebSearch · release notes"),
            ]
        )
        return replace(report, activity=activity, detail=detail)

    def _delegate(self, parent: Report, turn: int) -> Iterator[Step]:
        yield replace(parent, activity=Activity.DELEGATE), 0
        helpers = [
            replace(
                parent,
                agent=Who(f"{parent.agent.id}:{turn}{role}", role=role, source="demo"),
                parent=parent.agent.id,
                task=task,
                activity=Activity.READ,
            )
            for role, task in _SUBTASKS
        ]
        for helper in helpers:
            yield helper, self._random.uniform(20, 50) if helper is helpers[-1] else 0
        for helper in helpers:
            yield replace(helper, status=Status.DONE), 5
            yield replace(helper, status=Status.GONE), 3

    def _pause(self, report: Report, status: Status) -> Report:
        rng, report = self._random, replace(report, status=status)
        if status is Status.FAILED:
            return replace(report, detail=rng.choice(_FAILURES))
        if status is not Status.BLOCKED:
            return replace(report, reply=rng.choice(_REPLIES))
        command, (question, *options) = rng.choice(_COMMANDS), rng.choice(_QUESTIONS)
        kind, detail, body = rng.choice(
            [
                *[(RequestKind.PERMISSION, f"Bash · {command}", command)] * 3,
                (RequestKind.QUESTION, question, "\n  - ".join([question, *options])),
                (RequestKind.PLAN, "Approve the plan", _PLAN.format(file=self._file)),
            ]
        )
        request = Request(f"{rng.random()}", kind, body, answerable=True)
        if kind is RequestKind.QUESTION:
            request = replace(request, questions=(Question(question, tuple(options)),))
        elif kind is RequestKind.PERMISSION:
            request = replace(request, always=f"Bash({command}) in this project")
        return replace(report, detail=detail, request=request)
