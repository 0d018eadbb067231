"""A person at a window: real pygame events go in, and pixels and panels come out."""

import threading
from random import Random
from unittest import mock

import pygame

from presence.addressing import outcome
from presence.agent import Agent, Answered, Status
from presence.errors import AgentfloorError
from presence.feed import AnswerOutcome, Refused
from presence.history import Past, Trail, TrailRow
from presence.office import Office
from presence.report import Report, Who
from presence.room import Caller, Message, Room, Transcript, Voice
from presence.selection import narrowed
from presence.stream import Change, Snapshot
from tests.rig.waiting import eventually
from world.drill.screen import DrillScreen
from world.floor.options import FloorOptions
from world.loop import Loop
from world.screens.compare import CompareScreen
from world.screens.options import ViewOptions
from world.screens.rewind import RewindScreen
from world.screens.walk import WalkScreen
from world.stage import Stage
from world.ui import text
from world.window import Window, WindowOptions

START = 1_800_000_000.0
ME = "me"


class ScriptedFeed:
    """The real reducers behind a feed whose clock moves only when told to."""

    def __init__(self):
        self.time = START
        self.office = Office()
        self.waiting, self.trail, self.asked_past = [], [], []
        self.answers_past = True
        self.answers, self.messages = [], []

    def connect(self, acts_as=ME):
        agents = list(self.office.agents.values())
        rooms = list(self.office.rooms.by_name.values())
        self.waiting.append(Snapshot("store", len(self.trail), self.time, agents, rooms, acts_as))

    def report(self, name, status, owner=ME, **fields):
        fields = {"project": "shop", "watched": True} | fields
        report = Report(agent=Who(name, name, "Backend", "claude-code"), status=status, **fields)
        self.tell(self.office.report(owner, [report], self.time))
        return f"{owner}/{name}"

    def now(self):
        return self.time

    def take(self, timeout):
        news, self.waiting = self.waiting, []
        return news

    def mark_seen(self, agent):
        self.tell(self.office.mark_seen([agent.key]))

    def rename(self, agent, name):
        try:
            self.tell(self.office.rename(agent.key, name))
        except AgentfloorError as error:
            self.waiting.append(Refused(str(error)))

    def ask_trail(self, agent):
        key = agent and agent.key
        rows = [row for row in reversed(self.trail) if key in (None, row.agent.key)]
        self.waiting.append(Trail(key, rows))

    def ask_past(self, at):
        self.asked_past.append(at)
        if self.answers_past:
            last = {row.agent.key: row.agent for row in self.trail if row.at <= at}
            self.waiting.append(Past(at, START, [a for a in last.values() if a.present]))

    def answer(self, agent, choice):
        self.answers.append((agent, choice))

    def confirm(self, why_not=""):
        """Play the relay's part in the latest answer."""
        agent, choice = self.answers[-1]
        if not why_not:
            answered = Answered(choice.request, choice.verdict, ME)
            self.tell(self.office.note_answer(agent.key, answered))
        self.waiting.append(AnswerOutcome(agent.key, choice, not why_not, why_not))

    def open_room(self, room, *agents, **board):
        self.tell(self.office.rooms.open(room, Caller(ME), self.time, **board))
        for name in agents:
            self.tell(self.office.rooms.join(room, voice_of(name)))

    def post(self, room, text, audience=None, by=None):
        try:
            records = self.office.rooms.say(room, voice_of(by), text, audience, self.time)
        except AgentfloorError as error:
            self.waiting.append(Refused(str(error)))
            return
        self.tell(records)
        if by is None:
            self.waiting.append(outcome(records[0], records[1], self.office.agents))

    def message(self, agent, text):
        self.post(f"@{agent.key}", text)

    def deliver(self, name, member):
        room = self.office.rooms.find(name)
        self.tell(self.office.rooms.receipt(room, member, room.last, None))

    def ask_messages(self, room, before=None):
        found = self.office.rooms.find(room)
        said = [m for m in self.messages if m.room == room and m.seq < (before or found.last + 1)]
        self.waiting.append(Transcript(room, said[-50:], len(said) > 50, opened=found.opened))

    def close(self):
        pass

    def tell(self, records):
        agents, rooms, messages = (
            [one for one in records if isinstance(one, kind)] for kind in (Agent, Room, Message)
        )
        self.messages += messages
        for agent in agents:
            self.trail.append(TrailRow(len(self.trail) + 1, self.time, agent))
        self.waiting.append(Change(len(self.trail), agents, rooms, messages))


def voice_of(agent):
    return Caller(ME, Voice(agent))


class Desk:
    def __init__(self, folder, view="walk", size=(1280, 800), floor=None, **options):
        options = ViewOptions(floor=floor or FloorOptions(hour=12), **options)
        self.feed, self.alerts, self.presented = ScriptedFeed(), [], []
        self.window = Window(WindowOptions(size=size))
        self.window.present = self.presented.extend
        views = {
            "walk": lambda stage: WalkScreen(stage, options),
            "compare": lambda stage: CompareScreen(stage, options),
            "rewind": lambda stage: RewindScreen(stage, options),
            "drill": lambda stage: DrillScreen(stage, options, folder, Random(1), self.feed.now),
        }
        self.stage = Stage(narrowed(self.feed, options.selection), views, view)
        self.loop = Loop(self.stage, self.window, self.alerts.append, clock=self.feed.now)

    @property
    def screen(self):
        return self.stage.screen

    @property
    def inspected(self):
        return self.screen.inspection and self.screen.inspection.agent.name

    def connect(self, acts_as=ME):
        self.feed.waiting.clear()
        self.feed.connect(acts_as)
        self.settle()

    def seat(self, *names):
        for name in names:
            self.feed.report(name, Status.WORKING, task=f"The task of {name}")
            self.feed.time += 1
        self.connect()

    def report(self, *args, **fields):
        key = self.feed.report(*args, **fields)
        self.settle()
        return key

    def settle(self):
        """Run the loop until all news has been heard and drawn."""
        self.loop.turn()
        while True:
            quiet = not self.feed.waiting
            self.feed.time += 0.02
            self.loop.turn()
            if quiet and not self.feed.waiting:
                self.feed.time += 0.02
                return self.loop.turn()

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.feed.time += step
            self.loop.turn()

    def finish_jobs(self, name):
        for thread in threading.enumerate():
            if thread.name == name:
                thread.join()
        # From Python 3.13 a thread is off that list a moment before it has ended.
        eventually(lambda: self.wait(0.2) or not getattr(self.screen, "_busy", False))

    def post(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, **attributes))

    def key_down(self, name, mod=0, place=None):
        """`name` is what the key is labelled; `place` what a US keyboard has there."""
        self.post(pygame.KEYDOWN, key=_code(name), scancode=_scancode(place or name), mod=mod)

    def key_up(self, name, place=None):
        self.post(pygame.KEYUP, key=_code(name), scancode=_scancode(place or name), mod=0)

    def press(self, *names, mod=0, place=None):
        for name in names:
            self.key_down(name, mod, place)
            self.key_up(name, place)
            self.settle()

    def hold(self, name, seconds, place=None):
        self.key_down(name, place=place)
        self.wait(seconds)
        self.key_up(name, place)
        self.settle()

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)
        self.settle()

    def click(self, point):
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.settle()

    def move_mouse(self, point, held=False):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(held, 0, 0))
        self.settle()

    def wheel(self, point, steps):
        self.move_mouse(point)
        self.post(pygame.MOUSEWHEEL, y=steps, precise_y=float(steps))
        self.settle()

    def stand_by(self, name):
        self.screen.floor.go_to(f"{ME}/{name}")
        self.move_mouse((0, 0))

    def panel(self, kind):
        return next((p for p in self.screen.overlay.panels if isinstance(p, kind)), None)

    def sheet(self, kind):
        return self.screen.overlay.sheet(kind)

    def spot(self, kind, meaning):
        sheet = self.sheet(kind)
        rect = next(rect for rect, means in sheet.spots if means == meaning)
        return rect.move(sheet.rect.topleft).center

    def figure(self, name, floor=None):
        drawn = (floor or self.screen.floor).layout()["agents"]
        return pygame.Rect(next(agent["rect"] for agent in drawn if agent["id"] == name))

    def words(self):
        """Every line of text that painting the panels afresh draws."""
        with mock.patch.object(text, "render_line", wraps=text.render_line) as render_line:
            for panel in self.screen.overlay.panels:
                panel.paint(self.screen.kit, self.screen.floor.rect)
        return " ".join(call.args[0].strip() for call in render_line.call_args_list)

    def pixels(self, rect=None):
        surface = self.window.surface
        return pygame.image.tobytes(surface.subsurface(rect or surface.get_rect()), "RGB")


def _code(name):
    return ord(name) if len(name) == 1 else getattr(pygame, f"K_{name}")


def _scancode(name):
    named = {"/": "SLASH", "=": "EQUALS", "-": "MINUS", ",": "COMMA"}.get(name, name.upper())
    return getattr(pygame, f"KSCAN_{named}")
