"""Which sprites show an agent: its pose, monitor and keepsake, or in the overview its token."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from presence.agent import Agent, Status
from sprites import icons, people
from sprites.keepsakes import keepsake
from sprites.people import CELL, FEET, FRAME_SECONDS, FRAMES, Pose
from sprites.place import monitors, tray
from sprites.place.monitors import Screen
from world.floor import tokens
from world.floor.camera import Lens, Point
from world.floor.crowd import Actor
from world.floor.layer import BEAT, Film, Sprite
from world.floor.places import SMALL_BODY, Kind, Place
from world.floor.player import Player
from world.floor.things import Placed
from world.floor.walks import STANDING, stride

# Shrunk any further, desks are too close together for whole people.
_SMALLEST_FOR_PEOPLE = 0.45
_MONITOR_CELL = (16, 18)
_KEEPSAKE_CELL = (8, 10)
_MONITOR_BEATS = 2
# The height of the tray with a few results in it.
_PILE = 14
_ON_DESK, _PERSON = 1, 2
_SEATED_BODY = Rect(-7, -22, 14, 20)
STANDING_BODY = Rect(-7, -22, 14, 22)
_DESK_BODIES = {Status.BLOCKED: Rect(-7, -28, 14, 26), Status.FAILED: Rect(-7, -16, 14, 17)}
# With a raised hand and the widest hair.
_FACE_SPREAD, _FACE_HEIGHT = 6, 20
_ASHEN, _ASH = (200, 200, 205), (34, 36, 50)


def shows_tokens(lens: Lens) -> bool:
    return lens.shrink < _SMALLEST_FOR_PEOPLE


def doing(agent: Agent) -> str:
    """The name that its desk pose and its monitor's screen share."""
    if agent.status is Status.WORKING:
        return agent.activity.value
    return Status.IDLE.value if agent.status is Status.GONE else agent.status.value


def body_of(actor: Actor, lens: Lens) -> Rect:
    """Where on the canvas an agent is: its figure, or the tray that holds its result."""
    if actor.place.kind is Kind.TRAY and actor.hidden:
        rect = tray_rect(actor.place, lens)
        return rect.move_to(height=_PILE).move_to(bottom=rect.bottom)
    if shows_tokens(lens):
        return tokens.rect(lens, lens.on_canvas(actor.at), small=actor.desk is None)
    if actor.heading or actor.place.kind is Kind.SPOT:
        body = STANDING_BODY
    elif actor.place.kind is Kind.BESIDE:
        body = SMALL_BODY
    else:
        body = _DESK_BODIES.get(actor.agent.status, _SEATED_BODY)
    return body.move(lens.on_canvas(actor.at))


def face_of(body: Rect) -> Rect:
    """The part of someone that no label should hide."""
    return body.move_to(height=min(body.height * 3 // 4, _FACE_HEIGHT)).inflate(_FACE_SPREAD, 0)


def tray_rect(place: Place, lens: Lens) -> Rect:
    return Rect((0, 0), tray.SIZE).move_to(midbottom=lens.on_canvas(place.at))


def cast(actor: Actor, lens: Lens, now: float, silent: bool) -> list[Sprite]:
    """One who is `silent` is grey and still, at a dark monitor: this is only how they were."""
    sprites = [_figure(actor, lens, now)] if lens.shows(actor.at) and not actor.hidden else []
    if silent:
        sprites = [replace(sprite, film=Film(_ashen, (sprite.film,))) for sprite in sprites]
    if actor.desk and not lens.overview and actor.place.kind not in (Kind.TRAY, Kind.OUTSIDE):
        agent, desk = actor.agent, actor.desk
        screen, order = (
            Screen.OFF if silent else Screen(doing(agent)),
            (desk.depth, _ON_DESK, actor.key),
        )
        film = Film(monitors.monitor, (screen,), monitors.FRAMES[screen], _MONITOR_BEATS)
        phase = agent.look * _MONITOR_BEATS
        sprites.append(Sprite(film, _stood(lens, desk.monitor, _MONITOR_CELL), order, phase))
        if not actor.hidden:
            own = Film(keepsake, (agent.look,))
            sprites.append(Sprite(own, _stood(lens, desk.keepsake, _KEEPSAKE_CELL), order))
            badge = Film(icons.badge, (agent.source,))
            sprites.append(Sprite(badge, _stood(lens, desk.badge, icons.BADGE_SIZE), order))
    return sprites


def cast_player(player: Player, lens: Lens, now: float) -> list[Sprite]:
    film = Film(_shadowed, (people.player, player.pose, stride(now) if player.moving else 0))
    return [Sprite(film, _cell(lens.on_canvas(player.at)), (player.at[1], _PERSON, ""))]


def cast_max(place: Placed, greeting: bool, lens: Lens) -> Sprite:
    frames = people.RECEPTIONIST_FRAMES[greeting]
    film = Film(_shadowed, (people.receptionist, greeting), frames, 1 if greeting else 2)
    return Sprite(film, _cell(lens.on_canvas(place.rect.midbottom)), (place.depth, _PERSON, ""))


def cast_tray(place: Place, results: int, lens: Lens) -> list[Sprite]:
    film = Film(tray.results, (min(results, tray.TALLEST),))
    return [Sprite(film, tray_rect(place, lens), (place.depth, _ON_DESK, ""))] if results else []


def _figure(actor: Actor, lens: Lens, now: float) -> Sprite:
    agent, place = actor.agent, actor.place
    order = (actor.at[1] if actor.heading else place.depth, _PERSON, actor.key)
    if shows_tokens(lens):
        rect = body_of(actor, lens)
        return Sprite(Film(tokens.token, (agent.status, rect.size)), rect, order)
    if actor.heading:
        pose, frame = (actor.heading, stride(now)) if actor.walk else (STANDING[actor.heading], 0)
        film = Film(_shadowed, (people.person, agent.look, pose, frame))
    elif place.kind is Kind.BESIDE:
        pose = Pose(doing(agent))
        film = _animation(_shadowed, (people.subagent, agent.look, pose), pose, lens)
    elif place.pose is Pose.SIT:
        film = _animation(people.person, (agent.look, place.pose), place.pose, lens)
    elif place.pose:
        film = _animation(_shadowed, (people.person, agent.look, place.pose), place.pose, lens)
    else:
        pose = Pose(doing(agent))
        film = _animation(people.person, (agent.look, pose), pose, lens)
    return Sprite(film, _cell(lens.on_canvas(actor.at)), order, agent.look * film.beats_per_frame)


def _animation(
    draw: Callable[..., Surface], args: tuple[object, ...], pose: Pose, lens: Lens
) -> Film:
    """The overview stands still: hundreds of small movements would only be noise."""
    frames = 1 if lens.overview else FRAMES[pose]
    return Film(draw, args, frames, max(1, round(FRAME_SECONDS[pose] / BEAT)))


def _ashen(film: Film) -> Surface:
    grey = pygame.transform.grayscale(film.cell(0))
    grey.fill(_ASHEN, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill(_ASH, special_flags=pygame.BLEND_RGB_ADD)
    return grey


def _shadowed(draw: Callable[..., Surface], *args: object) -> Surface:
    cell = people.shadow()
    cell.blit(draw(*args))
    return cell


def _cell(feet: Point) -> Rect:
    return Rect((feet[0] - FEET[0], feet[1] - FEET[1]), CELL)


def _stood(lens: Lens, bottom_left: Point, size: Point) -> Rect:
    return Rect((0, 0), size).move_to(bottomleft=lens.on_canvas(bottom_left))
