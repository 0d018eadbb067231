"""One room on the real reducers, with a clock that the test moves and a relay that it plays."""

from functools import partial

from presence import board
from presence.addressing import outcome
from presence.agent import Status
from presence.allowing import Terms
from presence.delivery import delivery_for
from presence.office import Office
from presence.report import Report, Who
from presence.room import Caller, Message, Voice

ME = Caller("me")


def agent(name):
    return Caller("me", Voice(name.lower()))


class Huddle:
    def __init__(self, *names, **options):
        self.office, self.now, self.messages = Office(), 1000.0, []
        self.rooms = self.office.rooms
        self.do(self.rooms.open("shop", ME, self.now, **options))
        for name in names:
            self.report(name)
            self.do(self.rooms.join("shop", agent(name)))

    @property
    def room(self):
        return self.rooms.find("shop")

    def do(self, records):
        records = [*records, *self.rooms.follow(records, self.now)]
        self.messages += [one for one in records if isinstance(one, Message)]

    def report(self, name, status="idle", owner="me", allows=(), **fields):
        self.now += 0.001
        fields = {"watched": True, "unreachable": "", "project": "site", **fields}
        report = Report(agent=Who(name.lower(), name), status=Status(status), **fields)
        self.do(self.office.report(owner, [report], self.now, terms=Terms(allows)))

    def seat(self, name):
        return self.office.agents[f"me/{name.lower()}"].seat

    def say(self, who, text, to=None):
        self.do(self.rooms.say("shop", _caller(who), text, to, self.now))
        return outcome(self.room, self.messages[-1], self.office.agents)

    def move(self, who, verb, name):
        self.do(self.rooms.on_board("shop", _caller(who), partial(getattr(board, verb), name=name)))

    def read(self, who):
        self.do(self.rooms.mark_read("shop", self.room.opened, _caller(who), self.room.last))

    def wait(self, seconds):
        self.now += seconds
        self.do(self.rooms.tick(self.now))

    def offered(self, name):
        member = self.room.member(name)
        messages = self.messages[member.taken : member.offered]
        return delivery_for(self.room, member, messages) if member.pending else None

    def deliveries(self, name):
        """Take all that is on offer."""
        taken = []
        while offer := self.offered(name):
            taken.append(offer[0])
            self.do(self.rooms.receipt(self.room, name, offer[1], None))
        return taken

    def told(self, name):
        return "\n".join(delivery.text for delivery in self.deliveries(name))


def _caller(who):
    return agent(who) if isinstance(who, str) else who
