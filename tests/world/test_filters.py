import pytest

from presence.agent import Status
from presence.selection import Selection
from world.panels.agent_list import AgentList
from world.panels.event_log import EventLog
from world.panels.top_bar import TopBar


def crowd(desk):
    desk.feed.report("Ada", Status.BLOCKED, machine="studio")
    desk.feed.report("Bo", Status.BLOCKED, "ana", machine="Laptop")
    desk.feed.report("Cy", Status.BLOCKED, "ana", machine="studio", project="docs")
    desk.connect()


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        (Selection(owner="ana"), {"Bo", "Cy"}),
        (Selection(machine="laptop"), {"Bo"}),
        (Selection(owner="ana", machine="studio", project="docs"), {"Cy"}),
    ],
)
def test_floor_list_log_counts_and_the_past_all_keep_to_the_filter(open_desk, selection, names):
    desk = open_desk("compare", selection=selection)
    crowd(desk)
    desk.report("Ada", Status.WORKING, machine="studio")

    assert {agent["id"] for agent in desk.screen.layout()["agents"]} == names
    assert {row.name for row in desk.panel(AgentList).rows} == names
    assert {row.agent.name for row in desk.panel(EventLog).rows} == names
    assert desk.panel(TopBar).counts.total() == len(names)
    assert desk.panel(TopBar).filters == selection.labels
    desk.press("r")
    assert {agent.name for agent in desk.screen.agents.values()} == names


def test_an_agent_that_changes_project_leaves_and_comes_back(open_desk):
    desk = open_desk(selection=Selection(project="shop"))
    desk.seat("Ada")

    desk.report("Ada", Status.DONE, project="docs")
    assert "Nobody matches This window shows only project: shop." in desk.words()
    key = desk.report("Ada", Status.WORKING)

    assert list(desk.screen.agents) == [key]


@pytest.mark.parametrize(("query", "name"), [("laptop", "Bo"), ("ana studio", "Cy")])
def test_find_goes_by_owner_and_machine(open_desk, query, name):
    desk = open_desk()
    crowd(desk)

    desk.press("/")
    desk.type(query)
    desk.press("RETURN", "e")

    assert desk.inspected == name
