"""What can be done only in the present: answer, jump, rename, talk in rooms, and ask Max."""

from collections import deque
from dataclasses import replace

from pygame import Rect, Surface

from presence.agent import Agent, Status
from presence.allowing import no_words
from presence.feed import News
from world.answering.clerk import Clerk, Drawn
from world.conversation import Tone
from world.inputs import Action, Choose, Input, Keys
from world.jobs import LOOK_EVERY, Jobs
from world.panels.dialogs import Rename
from world.panels.inspector import Inspector, InspectorSheet
from world.panels.max_box import AskMax
from world.rooms.delivery import Exchange
from world.rooms.dialog import RoomsDialog
from world.rooms.frame import Tab
from world.screens.floor_screen import FloorScreen
from world.screens.inspection import Inspection
from world.screens.options import ViewOptions
from world.stage import Stage
from world.ui.sheet import Button


class LiveScreen(FloorScreen):
    def __init__(self, stage: Stage, options: ViewOptions) -> None:
        super().__init__(stage, options)
        self._clerk = Clerk(stage)
        self._rooms = RoomsDialog(stage, scripted=options.demo)
        self._jumps = Jobs("jump")
        # Filled by jobs, on their threads.
        self._to_say: deque[str] = deque()
        self._last_remark: object = None
        self._busy = False
        self._drawn_at = 0.0

    def hear(self, news: News, changed: set[str], now: float) -> None:
        super().hear(news, changed, now)
        shown = self.inspection.agent if self.inspection else None
        if words := self._clerk.hear(news, changed, shown, now):
            self.say(words)
        if self.dialog is self._rooms:
            self._rooms.hear(news)
        self._rooms.settle_post(news)

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        self._collect()
        self.stale |= self._drawn_at < self._clerk.ready_at <= now
        self._drawn_at = now
        changed = super().draw(surface, now)
        panel, sheet = self.overlay.panel(Inspector), self.overlay.sheet(Inspector)
        self._clerk.drawn = None
        if panel and panel.asking and isinstance(sheet, InspectorSheet) and not self.dialog:
            self._clerk.drawn = Drawn(panel.agent.key, panel.asking, sheet.sight)
        return changed

    def next_change(self) -> float:
        soonest = super().next_change()
        if self._clerk.ready_at > self._drawn_at:
            soonest = min(soonest, self._clerk.ready_at)
        return min(soonest, self._drawn_at + LOOK_EVERY) if self._busy else soonest

    def keys(self) -> Keys:
        return Keys.TYPING if self._clerk.typing and not self.dialog else super().keys()

    def take(self, given: Input, now: float) -> None:
        if not self._clerk.wants(given):
            super().take(given, now)
            return
        before = self._clerk.asking(now).form
        if why_not := self._clerk.handle(given, now):
            self.say(why_not)
        elif isinstance(given, Choose):
            self.toast = None
        after = self._clerk.asking(now).form
        if self.inspection and before and after and after != before:
            # The next question is read from its top; anything else happens among the options.
            same_page = (after.request, after.replies) == (before.request, before.replies)
            self.inspection.scroll = None if same_page else 0

    def act(self, action: Action) -> None:
        match action:
            case Action.PLAY:
                self.act(Action.INSPECT)
            case Action.INSPECT if self.inspection and self.inspection.brief:
                self.inspection.brief = False
            case Action.RENAME | Action.JUMP | Action.MESSAGE:
                self._act_on_agent(action)
            case Action.CHAT | Action.BOARD:
                agent, tab = self._chosen(), Tab.CHAT if action is Action.CHAT else Tab.BOARD
                self.open_rooms(tab, agent.room if agent else "")
            case Action.MAX if self.options.conversation:
                self.open_dialog(AskMax(self.options.conversation, demo=self.options.demo))
            case _:
                super().act(action)

    def open_rooms(self, tab: Tab, room: str) -> None:
        self.open_dialog(self._rooms)
        self._rooms.open(tab, room)

    def inspect(self, key: str | None) -> None:
        before = self.inspection
        super().inspect(key)
        if self.inspection is not before:
            self._clerk.turn_to(self.inspection.agent if self.inspection else None)

    def go_to_need(self, key: str) -> None:
        """A request is shown at once, so that one more key can answer it."""
        brief = self.inspection is None or self.inspection.brief
        blocked = self.agents[key].status is Status.BLOCKED
        if brief and not blocked:
            self.inspect(None)
        self.go_to(key)
        if blocked:
            self.inspect(key)
        if self.inspection:
            self.inspection.brief = brief

    def inspector(self, inspection: Inspection, now: float) -> Inspector:
        agent, replica = inspection.agent, self.stage.replica
        panel = super().inspector(inspection, now)
        jumps = self.options.jump is not None
        buttons: list[Button] = list(panel.buttons)
        buttons += [("E", "Details", Action.INSPECT)] * inspection.brief
        if agent.key in self.agents:
            buttons += [("J", "Jump", Action.JUMP)] * jumps
            buttons += [("P", "Message", Action.MESSAGE)] * (not self._cannot_message(agent))
            buttons += [("N", "Rename", Action.RENAME)] * (
                inspection.owned and not inspection.brief
            )
        asking = self._clerk.asking(self._drawn_at)
        if asking.form and asking.form.box:
            does = "Answer" if asking.form.question else asking.form.no
            buttons = [("Enter", does, Action.CONFIRM), ("Esc", "Back", Action.BACK)]
        return replace(
            panel,
            buttons=tuple(buttons),
            asking=asking,
            exchange=Exchange.with_agent(agent, replica.rooms, replica.agents),
            jumps=jumps and replica.acts_as in (None, agent.owner),
            brief=inspection.brief,
        )

    def _chosen(self) -> Agent | None:
        key = self.inspection.agent.key if self.inspection else self.at_hand()
        return self.agents.get(key or "")

    def _act_on_agent(self, action: Action) -> None:
        agent = self._chosen()
        if agent is None:
            self.say("Choose an agent first: walk up to one, click one, or press Tab.")
        elif action is Action.JUMP:
            self._jump(agent)
        elif action is Action.MESSAGE and (why_not := self._cannot_message(agent)):
            self.say(why_not)
        elif action is Action.MESSAGE:
            self.open_dialog(self._rooms)
            self._rooms.open_line(agent)
        elif agent.owner != self.stage.replica.acts_as:
            self.say(f"Only its owner can rename {agent.name}.")
        else:
            self.open_dialog(Rename(agent, self.stage.feed.rename))

    def _cannot_message(self, agent: Agent) -> str:
        if (you := self.stage.replica.acts_as) is None:
            return "This window has a view token, which can only look."
        if not agent.takes_words_from(you):
            return f"{no_words(agent.owner)}."
        if agent.parent is not None:
            return f"{agent.name} is a subagent. Message its parent instead."
        return f"{agent.name} has left." if agent.status is Status.GONE else ""

    def _jump(self, agent: Agent) -> None:
        if (jump := self.options.jump) is None or self._jumps.busy:
            return
        self.stage.mark_seen(agent)
        self._jumps.start(lambda: self._to_say.append(jump(agent)), self._to_say.append)

    def _collect(self) -> None:
        """Take up what jobs have finished. `busy` is read first, so that nothing is missed."""
        talk, was_busy = self.options.conversation, self._busy
        self._busy = self._jumps.busy or bool(talk and talk.busy)
        self.stale |= self._busy != was_busy
        while self._to_say:
            self.say(self._to_say.popleft())
        remark = talk.remarks[-1] if talk and talk.remarks else None
        if remark and remark is not self._last_remark:
            self._last_remark, self.stale = remark, True
            news = was_busy and remark.tone in (Tone.DONE, Tone.FAILED)
            if news and not isinstance(self.dialog, AskMax):
                self.say(f"Max: {remark.words}")
