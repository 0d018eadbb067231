import random
from itertools import permutations

import pytest

from presence import limits
from presence.agent import Result, Status
from presence.allowing import Terms
from presence.attention import needs_you, silent_since
from presence.errors import NameTaken, OfficeFull
from presence.office import Office
from presence.report import Report, Who

NOW = 1_800_000_000.0


def report(id="a", status="working", name="", **fields):
    return Report(agent=Who(id, name), status=Status(status), **fields)


def tell(office, *reports, now=NOW, sent_at=None):
    office.report("me", reports, now, sent_at)
    return office.roster.get(f"me/{reports[-1].agent.id}")


@pytest.fixture
def office():
    return Office()


def test_the_queue_is_blocked_by_longest_wait_then_failed_then_done(office):
    waits = [("done", 90), ("blocked", 10), ("working", 99), ("failed", 5), ("blocked", 60)]
    tell(office, *(report(f"{s} {w}", s, occurred_at=NOW - w) for s, w in waits))

    queue = [need.agent.id for need in needs_you(office.agents.values())]
    assert queue == ["blocked 60", "blocked 10", "failed 5", "done 90"]


def test_a_repeated_status_keeps_its_wait(office):
    tell(office, report(status="blocked"))
    assert tell(office, report(status="blocked", detail="still"), now=NOW + 60).since == NOW


def test_a_result_is_flagged_until_seen_and_only_once(office):
    assert tell(office, report(status="done")).unseen == Result(Status.DONE, NOW)
    office.mark_seen(["me/a"])
    assert tell(office, report(status="done", task="more"), now=NOW + 5).unseen is None

    tell(office, report(), now=NOW + 6)
    assert tell(office, report(status="done"), now=NOW + 7).unseen


def test_seeing_a_blocked_agent_leaves_it_blocked(office):
    tell(office, report(status="blocked"))

    assert office.mark_seen(["me/a"]) == [] and len(needs_you(office.agents.values())) == 1


def test_a_failure_keeps_its_words_after_a_bare_gone_until_it_is_seen(office):
    tell(office, report(status="failed", task="deploy", detail="disk full"))
    gone = tell(office, report(status="gone"), now=NOW + 1)
    assert (gone.present, gone.reason, gone.task) == (True, "disk full", "deploy")

    office.mark_seen(["me/a"])
    assert office.agents == {}


def test_a_silent_agent_is_marked_then_leaves_unless_it_is_blocked_or_watched(office):
    tell(office, report("quiet"), report("asks", "blocked"), report("watched", watched=True))
    assert [silent_since(a, NOW + 301) for a in office.agents.values()] == [NOW, NOW, None]

    assert office.tick(NOW + limits.HOUR - 1) == []
    office.tick(NOW + 30 * limits.DAY)
    assert list(office.agents) == ["me/asks", "me/watched"]


@pytest.mark.parametrize("by", ["revision", "time"])
@pytest.mark.parametrize("seed", range(20))
def test_every_order_of_arrival_and_any_duplicate_ends_the_same(by, seed):
    statuses = random.Random(seed).choices(["working", "blocked", "done", "failed"], k=4)
    extra = [{"revision": n, "since": NOW - 50 + n} if by == "revision" else {} for n in range(4)]
    reports = [
        report(status=status, task=str(n), occurred_at=NOW - 50 + n, **extra[n])
        for n, status in enumerate(statuses)
    ]
    expected = tell(Office(), *reports)
    for order in permutations(reports):
        assert tell(Office(), *order, order[0]) == expected


def test_a_late_report_does_not_bring_back_one_who_left(office):
    tell(office, report(status="gone", revision=5), report(revision=4))

    assert office.agents == {}


@pytest.mark.parametrize("skew", [-90_000, 3600])
def test_a_skewed_clock_is_corrected_by_the_send_time(office, skew):
    asked = report(status="blocked", since=NOW + skew - 40, occurred_at=NOW + skew - 40)

    assert tell(office, asked, sent_at=NOW + skew).since == NOW - 40


@pytest.mark.parametrize(("offset", "taken"), [(-3600, -3600), (-90_000, 0), (400, 0)])
def test_with_no_send_time_an_absurd_time_gives_way_to_the_hubs(office, offset, taken):
    assert tell(office, report(occurred_at=NOW + offset)).since == NOW + taken


def test_names_are_unique_and_a_chosen_one_sticks(office):
    assert [tell(office, report(id, name="CI")).name for id in "ab"] == ["CI", "CI-2"]
    with pytest.raises(NameTaken):
        office.rename("me/b", "ci")

    office.rename("me/b", "Nightly")
    assert tell(office, report("b", name="Other")).name == "Nightly"
    assert tell(office, report("sub", parent="b")).name == "Nightly.1"


def test_one_who_returns_has_the_same_name_look_and_desk(office):
    tell(office, report("first"))
    before = tell(office, report())
    tell(office, report("first", "gone"), report(status="gone"))
    after = tell(office, report())

    assert (after.name, after.look, after.seat) == (before.name, before.look, before.seat)


def test_a_project_sits_together(office):
    tell(office, *(report(str(n), project="abc"[n % 3]) for n in range(18)))

    pods = {(agent.seat.pod, agent.project) for agent in office.agents.values()}
    assert len(pods) == len({pod for pod, _ in pods}) == 6


@pytest.mark.parametrize("seed", range(30))
def test_thirty_agents_of_eight_projects_fit_the_base_plate(office, seed):
    rng = random.Random(seed)
    tell(office, *(report(str(n), project=rng.choice("abcdefgh")) for n in range(30)))

    assert max(agent.seat.pod for agent in office.agents.values()) < limits.PODS_PER_WING


@pytest.mark.parametrize("seed", range(3))
def test_as_a_thousand_come_and_go_nobody_moves_or_has_a_twin(office, seed):
    rng, held = random.Random(seed), {}
    for step in range(6000):
        id_ = str(rng.randrange(1400))
        status = rng.choice(["working"] * 6 + ["done", "gone", "gone"])
        agent = tell(office, report(id_, status, project=str(int(id_) % 37)), now=NOW + step)
        if agent.status is Status.GONE:
            held.pop(id_, None)
        else:
            assert held.setdefault(id_, (agent.name, agent.look, agent.seat))[2] == agent.seat
        if step == 3000:
            office = Office([*office.roster.departed.values(), *office.agents.values()])

    assert len(held) > 1000
    for column in zip(*held.values(), strict=True):
        assert len(set(column)) == len(held)
    by_seat = [look % limits.OUTLINES for _, look, _ in sorted(held.values(), key=lambda h: h[2])]
    assert all(len(set(by_seat[n : n + 24])) == 24 for n in range(len(by_seat) - 24))


def test_a_batch_that_would_overfill_the_office_changes_nothing(office, monkeypatch):
    monkeypatch.setattr(limits, "AGENTS", 2)
    tell(office, report("a"), report("b"))
    with pytest.raises(OfficeFull):
        tell(office, report("a", "done"), report("c"))

    assert office.agents["me/a"].status is Status.WORKING
    assert tell(office, report("a", "done")).status is Status.DONE


def test_in_a_full_office_the_oldest_result_at_reception_makes_way(office, monkeypatch):
    monkeypatch.setattr(limits, "AGENTS", 3)
    for at, (id_, status) in enumerate([("broke", "failed"), ("old", "done"), ("new", "done")]):
        tell(office, report(id_, status), report(id_, "gone"), now=NOW + at)

    changed = office.report("me", [report("live", "blocked")], NOW + 9)
    assert [(agent.id, agent.present) for agent in changed] == [("old", False), ("live", True)]
    assert set(office.agents) == {"me/broke", "me/new", "me/live"}


def relayed(office, status, revision, now):
    result = Result(Status.DONE, NOW) if status == "done" else None
    told = report(status=status, revision=revision, since=NOW, result=result, watched=True)
    office.report("me", [told], now, terms=Terms(relayed=True))
    return office.agents["me/a"]


INTERLUDES = {
    "a weekend offline": lambda office: (
        office.lose_contact(("me", ""), NOW + 1),
        office.tick(NOW + 3 * limits.DAY),
    ),
    "another hub": lambda office: office.withdraw(("me", ""), NOW + 1),
    "a menu in its terminal": lambda office: relayed(office, "blocked", 2, NOW + 1),
}


@pytest.mark.parametrize("interlude", INTERLUDES)
@pytest.mark.parametrize("seen", [True, False])
def test_a_result_that_is_told_again_later_is_flagged_only_if_unseen(office, interlude, seen):
    relayed(office, "done", 1, NOW)
    office.mark_seen(["me/a"] * seen)
    INTERLUDES[interlude](office)

    assert (relayed(office, "done", 3, NOW + 4 * limits.DAY).unseen is None) == seen
