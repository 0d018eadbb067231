"""Generated offices in which exactly one agent is blocked, made by the real reducers."""

from random import Random

from presence.agent import Activity, Agent, Request, RequestKind, Status
from presence.limits import DESKS_PER_POD
from presence.office import Office
from presence.report import Report, Who

_PROJECTS = ("billing", "docs", "gateway", "infra", "mobile", "search", "storefront", "worker")
_TASKS = (
    "Add retries to the upload client",
    "Find why the nightly build is slow",
    "Move sessions to the new store",
    "Write tests for the date parser",
    "Update the deployment guide",
)
_WORK = (
    (Activity.READ, "Read src/session.py"),
    (Activity.READ, "Grep retry_after"),
    (Activity.EDIT, "Edit tests/test_dates.py"),
    (Activity.EDIT, "Write docs/deploy.md"),
    (Activity.RUN, "Bash: make test"),
    (Activity.RUN, "Bash: npm run build"),
    (Activity.THINK, ""),
)
_ASKED = ("Bash: git push", "Bash: npm publish", "Bash: make migrate", "Edit config/prod.yaml")
_IDLE_SHARE = 0.2
_LONGEST_WAIT = 90


def scene(crowd: int, random: Random, now: float) -> tuple[dict[str, Agent], str]:
    """`crowd` agents by key, and the key of the blocked one.

    Its desk and its place in the list are as likely to be any as another.
    """
    # Projects come a pod at a time, so that the largest crowd just fills the first floor.
    projects = random.choices(_PROJECTS, k=crowd)
    blocked = random.randrange(crowd)
    reports = [
        _report(random, projects[number // DESKS_PER_POD], number == blocked, now)
        for number in range(crowd)
    ]
    office = Office()
    return office.agents, office.report("drill", reports, now)[blocked].key


def _report(random: Random, project: str, blocked: bool, now: float) -> Report:
    activity, detail = random.choice(_WORK)
    status, request = Status.WORKING, None
    if blocked:
        status, detail = Status.BLOCKED, random.choice(_ASKED)
        request = Request("drill", RequestKind.PERMISSION)
    elif random.random() < _IDLE_SHARE:
        status, detail = Status.IDLE, ""
    return Report(
        agent=Who(f"{random.getrandbits(48):x}"),
        status=status,
        task=random.choice(_TASKS),
        detail=detail,
        occurred_at=now - random.uniform(1, _LONGEST_WAIT),
        project=project,
        activity=activity,
        request=request,
        watched=True,
    )
