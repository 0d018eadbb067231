from presence.agent import Status
from world.floor.options import FloorOptions
from world.panels.agent_list import AgentList
from world.panels.event_log import EventLog
from world.ui.sheet import Pick


def listed(desk):
    return [(row.name, row.state) for row in desk.panel(AgentList).rows]


def test_list_and_room_show_the_same_instant(desk):
    desk.press("c")

    desk.report("Ada", Status.BLOCKED, detail="Bash: deploy")

    drawn = {(agent["id"], agent["status"]) for agent in desk.screen.floor.layout()["agents"]}
    assert listed(desk) == [("Ada", "blocked"), ("Cy", "working"), ("Bo", "working")]
    assert drawn == set(listed(desk))


def test_selecting_on_one_side_marks_the_other(open_desk):
    desk = open_desk("compare", floor=FloorOptions(hour=12, reduced_motion=True))
    desk.seat("Ada", "Bo", "Cy")
    around_bo = desk.figure("Bo").inflate(30, 30)
    unmarked = desk.pixels(around_bo)

    desk.click(desk.spot(AgentList, Pick("me/Bo")))
    assert desk.pixels(around_bo) != unmarked
    desk.click(desk.figure("Cy").center)

    assert desk.panel(AgentList).selected == "me/Cy"
    assert desk.inspected is None


def test_a_second_click_inspects(desk):
    desk.press("c")

    for _ in range(2):
        desk.click(desk.spot(AgentList, Pick("me/Bo")))

    assert desk.inspected == "Bo"


def test_the_event_log_starts_from_the_trail_and_follows_changes(desk):
    desk.press("c")

    desk.report("Bo", Status.WORKING, detail="Read a.py")
    desk.report("Bo", Status.WORKING, detail="Read a.py", context_used=5)
    desk.report("Ada", Status.FAILED, detail="Rate limit")

    log = [(row.agent.name, row.agent.status) for row in desk.panel(EventLog).rows]
    working = [(name, Status.WORKING) for name in ("Bo", "Cy", "Bo", "Ada")]
    assert log == [("Ada", Status.FAILED), *working]


def test_a_long_list_scrolls_to_the_selection(open_desk):
    desk = open_desk("compare")
    desk.feed.report("First", Status.BLOCKED)
    desk.feed.time += 1
    desk.seat(*(f"N{number}" for number in range(40)))
    assert ("First", "blocked") not in listed(desk)

    desk.press("TAB")
    assert listed(desk)[-1] == ("First", "blocked")
    desk.press("UP")
    assert desk.screen.floor.selected == "me/N0"
    desk.wheel((100, 200), 20)

    assert listed(desk)[0] == ("N39", "working")


def test_the_office_has_kept_up_while_the_list_was_open(desk):
    desk.press("c")
    desk.report("Di", Status.BLOCKED)

    desk.press("c", "TAB", "e")

    assert (desk.stage.view, desk.inspected) == ("walk", "Di")


def test_rows_keep_their_places_under_a_moving_mouse(desk):
    desk.press("c")
    desk.move_mouse(desk.spot(AgentList, Pick("me/Bo")))

    desk.report("Ada", Status.BLOCKED)
    assert listed(desk) == [("Cy", "working"), ("Bo", "working"), ("Ada", "blocked")]
    desk.wait(4, step=1)

    assert listed(desk)[0] == ("Ada", "blocked")
