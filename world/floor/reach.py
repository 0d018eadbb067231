"""Whom or what the player can reach, and what lies under a click."""

import math

from pygame import Rect

from world.floor.camera import Point
from world.floor.crowd import Crowd
from world.floor.picture import Picture
from world.floor.player import REACH, Player
from world.floor.signals import Signals
from world.floor.things import Placed, Thing

# An agent's key, or a thing.
AtHand = str | Placed


class Reach:
    def __init__(self, crowd: Crowd, signals: Signals) -> None:
        self._crowd, self._signals = crowd, signals
        self._visiting: tuple[str, Point | None] = "", None

    def visit(self, player: Player, key: str) -> None:
        """Stand the player beside an agent, in front of nobody."""
        if actor := self._crowd.actors.get(key):
            others = (other.at for other in self._crowd.actors.values() if not other.hidden)
            player.stand_by(actor.at, others)
            self._visiting = key, player.at

    def at_hand(self, picture: Picture, here: Point) -> AtHand | None:
        actors = self._crowd.actors
        around = picture.camera.lens.shrunk_rect(Rect(here, (0, 0)).inflate(2 * REACH, 2 * REACH))
        found = around.collidedictall(picture.bodies, True)
        distances = {key: math.dist(here, actors[key].at) for key, _ in found if key in actors}
        in_reach = {key: far for key, far in distances.items() if far <= REACH}
        # Until you take a step, it is the one you came to, though another may be closer.
        came_to, stood_at = self._visiting
        if stood_at == here and came_to in in_reach:
            return came_to
        thing = min(picture.things, key=lambda it: it.distance(here), default=None)
        if thing and thing.distance(here) < min(in_reach.values(), default=REACH):
            return thing
        return self._closest(in_reach)

    def agent_at(self, picture: Picture, point: Point) -> str | None:
        if pinned := [
            pin for pin in picture.board.pins if pin.key and pin.rect.collidepoint(point)
        ]:
            return pinned[0].key
        at = picture.camera.to_canvas(point)
        found = Rect(at, (1, 1)).inflate(6, 6).collidedictall(picture.bodies, True)
        return self._closest({key: math.dist(at, body.center) for key, body in found})

    def thing_at(self, picture: Picture, point: Point) -> Thing | None:
        at, lens = picture.camera.to_canvas(point), picture.camera.lens
        under = (it.thing for it in picture.things if lens.moved(it.rect).collidepoint(at))
        return next(under, None)

    def _closest(self, distances: dict[str, float]) -> str | None:
        """Results at reception are all in one place; the most urgent is on top."""
        if len(distances) < 2:
            return next(iter(distances), None)
        ranks = {key: rank for rank, (key, _) in enumerate(self._signals.queue)}
        return min(distances, key=lambda key: (distances[key], ranks.get(key, len(ranks)), key))
