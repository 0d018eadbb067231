from agentfloor.demo import FROZEN_AT, DemoFeed
from presence.answering import Choice, verdicts_for
from presence.errands import Verdict
from presence.feed import AnswerOutcome
from presence.room import Said, Transcript
from presence.stream import Replica, Update


class Day:
    def __init__(self):
        self.now, self.replica = FROZEN_AT, Replica()
        self.feed = DemoFeed(24, 0, lambda: self.now)
        self.take()

    def take(self, seconds=0):
        self.now += seconds
        news = self.feed.take(0)
        for update in (one for one in news if isinstance(one, Update)):
            self.replica.apply(update)
        return [one for one in news if not isinstance(one, Update)]


def test_a_frozen_demo_is_the_same_each_time_with_two_rooms_at_work_each_in_a_pod():
    first, second = Day().replica, Day().replica
    assert (first.rooms, first.agents) == (second.rooms, second.agents)

    for name in ("dark-mode", "exports"):
        finished, slices = first.rooms[name].board.progress
        assert 0 < finished < slices and first.rooms[name].recent
        assert len({one.seat.pod for one in first.agents.values() if one.room == name}) == 1


def test_the_scripted_scene_stalls_on_talk_alone_and_finishes_with_the_board():
    day, seen = Day(), set()
    for _ in range(400):
        day.take(1)
        room = day.replica.rooms["scripted-scene"]
        assert room.board.mission.startswith("Scripted scene")
        seen.add(("talk alone" in room.board.mission, room.board.progress, bool(room.floor.paused)))

    assert {state[1:] for state in seen if state[0]} == {((0, 4), False), ((0, 4), True)}
    assert (False, (4, 4), False) in seen


def test_the_viewer_can_post_message_and_look_back():
    day = Day()
    day.feed.post("exports", "How is it going?")
    day.feed.ask_messages("exports")
    loner = next(one for one in day.replica.agents.values() if not (one.room or one.parent))
    day.feed.message(loner, "And you?")
    posted, chat, messaged = day.take()

    assert isinstance(posted, Said) and len(posted.delivered) == 4
    assert isinstance(chat, Transcript) and chat.messages[-1] == posted.message
    assert messaged.delivered == [loner.name]


def test_an_answer_sends_a_blocked_agent_on_and_cannot_be_given_twice():
    day = Day()
    agent = next(one for one in day.replica.agents.values() if one.request)
    assert Verdict.DENY in verdicts_for(agent.request)
    choice = Choice(agent.request.id, Verdict.DENY)
    day.feed.answer(agent, choice)

    assert day.take() == [AnswerOutcome(agent.key, choice, True)]
    assert day.replica.agents[agent.key].status == "working"
    day.feed.answer(agent, choice)
    assert not day.take()[0].done


def test_the_demo_opens_with_no_empty_pod_between_two_that_are_in_use():
    pods = {one.seat.pod for one in Day().replica.agents.values() if one.seat}

    assert pods == set(range(len(pods)))
