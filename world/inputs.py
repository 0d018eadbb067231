"""What the user does, by name: pygame's events turned into actions that screens understand."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame.event import Event

Point = tuple[int, int]


class Action(Enum):
    INSPECT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT_NEED = auto()
    PREVIOUS_NEED = auto()
    FIND = auto()
    RENAME = auto()
    JUMP = auto()
    MESSAGE = auto()
    CHAT = auto()
    BOARD = auto()
    MAX = auto()
    HELP = auto()
    COMPARE = auto()
    DRILL = auto()
    REWIND = auto()
    PLAY = auto()
    MUTE = auto()
    MINIMAP = auto()
    INSTALL_HOOKS = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    HOME = auto()
    END = auto()
    ERASE = auto()
    ERASE_AHEAD = auto()
    ERASE_ALL = auto()
    PASTE = auto()


class Keys(Enum):
    """What a screen wants the keyboard for at the moment."""

    WALKING = auto()
    CHOOSING = auto()
    TYPING = auto()


@dataclass(frozen=True)
class Steer:
    dx: int
    dy: int


@dataclass(frozen=True)
class Click:
    at: Point


@dataclass(frozen=True)
class Pointer:
    """The mouse moved; `held` if with its button down."""

    at: Point
    held: bool


@dataclass(frozen=True)
class Wheel:
    """`steps` is positive away from the user."""

    at: Point
    steps: int


@dataclass(frozen=True)
class Typed:
    """Text for a text box. While `composing`, an input method may still replace it."""

    text: str
    composing: bool = False


@dataclass(frozen=True)
class Choose:
    """A numbered choice: its key in the row of digits, or a click on it."""

    number: int


@dataclass(frozen=True)
class Select:
    """A click on the item `name` among a dialog's `group`, such as a room among its rooms."""

    group: str
    name: str


Input = Action | Steer | Click | Pointer | Wheel | Typed | Choose | Select

# By place on the keyboard, so that AZERTY and Dvorak walk with the same fingers.
_DIRECTIONS = {
    pygame.KSCAN_W: (0, -1),
    pygame.KSCAN_A: (-1, 0),
    pygame.KSCAN_S: (0, 1),
    pygame.KSCAN_D: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_DOWN: (0, 1),
    pygame.KSCAN_RIGHT: (1, 0),
}
# Also by place: no layout has these under the fingers that walk, and AZERTY needs no Shift.
_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in range(10)}
# Keys that type nothing, and so also work in a text box.
_CONTROLS = {
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_TAB: Action.NEXT_NEED,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_HOME: Action.HOME,
    pygame.K_END: Action.END,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE_AHEAD,
    pygame.K_F1: Action.HELP,
    pygame.K_F2: Action.RENAME,
    pygame.K_F11: Action.FULL_SCREEN,
}
_WITH_CTRL = {
    pygame.K_q: Action.QUIT,
    pygame.K_f: Action.FIND,
    pygame.K_g: Action.CHAT,
    pygame.K_b: Action.BOARD,
    pygame.K_v: Action.PASTE,
    pygame.K_u: Action.ERASE_ALL,
    pygame.K_BACKSPACE: Action.ERASE_ALL,
}
_CHARACTERS = {
    pygame.K_e: Action.INSPECT,
    pygame.K_c: Action.COMPARE,
    pygame.K_t: Action.DRILL,
    pygame.K_r: Action.REWIND,
    pygame.K_LEFTBRACKET: Action.REWIND,
    pygame.K_SPACE: Action.PLAY,
    pygame.K_m: Action.MUTE,
    pygame.K_o: Action.MINIMAP,
    pygame.K_n: Action.RENAME,
    pygame.K_j: Action.JUMP,
    pygame.K_p: Action.MESSAGE,
    pygame.K_g: Action.CHAT,
    pygame.K_b: Action.BOARD,
    pygame.K_h: Action.INSTALL_HOOKS,
    pygame.K_SLASH: Action.FIND,
    pygame.K_KP_DIVIDE: Action.FIND,
    pygame.K_QUESTION: Action.HELP,
    pygame.K_EQUALS: Action.ZOOM_IN,
    pygame.K_PLUS: Action.ZOOM_IN,
    pygame.K_KP_PLUS: Action.ZOOM_IN,
    pygame.K_MINUS: Action.ZOOM_OUT,
    pygame.K_KP_MINUS: Action.ZOOM_OUT,
}
# With text input off SDL names only the unshifted key: these are "?" and "/" on the US, French,
# German, Nordic, Italian and Spanish layouts.
_SHIFTED = {
    **dict.fromkeys(map(ord, "/,ß'"), Action.HELP),
    **dict.fromkeys(map(ord, ":7"), Action.FIND),
}
_REPEATING = {
    *(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT),
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.ERASE, Action.ERASE_AHEAD),
}
_SCRIPTS_BEYOND_LATIN = range(0x370, 0x10000)


class Translator:
    """Keeps which keys are down and where the mouse is."""

    def __init__(self) -> None:
        self._down: set[int] = set()
        self._steering: set[int] = set()
        self._pointer: Point = (0, 0)
        self._scrolled = 0.0
        self._composing = False
        # The latest key, while it is held, if it was pressed outside a text box.
        self._commanding: int | None = None

    def translate(self, event: Event, keys: Keys, pixels_per_point: float = 1.0) -> Input | None:
        if pos := getattr(event, "pos", None):  # Before SDL 2.26 the wheel's is None.
            x, y = pos
            self._pointer = round(x * pixels_per_point), round(y * pixels_per_point)
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event, keys)
            case pygame.KEYUP:
                self._down.discard(event.scancode)
                if event.scancode == self._commanding:
                    self._commanding = None
                if event.scancode in self._steering:
                    self._steering.remove(event.scancode)
                    return self._steer()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(self._pointer)
            case pygame.MOUSEMOTION:
                return Pointer(self._pointer, bool(event.buttons[0]))
            case pygame.MOUSEWHEEL:
                # A touchpad sends fractions of a step.
                self._scrolled += event.precise_y
                if steps := int(self._scrolled):
                    self._scrolled -= steps
                    return Wheel(self._pointer, steps)
            case pygame.TEXTINPUT if self._commanding is not None:
                pass  # The key that opened the box is repeating.
            case pygame.TEXTINPUT | pygame.TEXTEDITING if keys is Keys.TYPING:
                self._composing = event.type == pygame.TEXTEDITING and bool(event.text)
                return Typed(event.text, event.type == pygame.TEXTEDITING)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Action.QUIT
        return None

    def _press(self, event: Event, keys: Keys) -> Input | None:
        repeated = event.scancode in self._down
        self._down.add(event.scancode)
        if not repeated:
            self._commanding = None if keys is Keys.TYPING else event.scancode
        self._composing &= keys is Keys.TYPING
        if self._composing:
            return None  # Enter, Escape and the arrows belong to the input method.
        if keys is Keys.WALKING and event.scancode in _DIRECTIONS and not _is_chord(event):
            self._steering.add(event.scancode)
            return None if repeated else self._steer()
        if keys is not Keys.TYPING and _is_digit(event):
            # 2 and 3 lie just above W: a finger that slips while walking must not answer.
            return None if repeated or self._steering else Choose(_DIGITS[event.scancode])
        action = _action(event, keys)
        return action if not repeated or action in _REPEATING else None

    def _steer(self) -> Steer:
        held = {_DIRECTIONS[scancode] for scancode in self._steering}
        return Steer(sum(dx for dx, _ in held), sum(dy for _, dy in held))


def _is_chord(event: Event) -> bool:
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT))


def _is_digit(event: Event) -> bool:
    return event.scancode in _DIGITS and not (_is_chord(event) or event.mod & pygame.KMOD_SHIFT)


def _action(event: Event, keys: Keys) -> Action | None:
    key, shifted = event.key, event.mod & pygame.KMOD_SHIFT
    if key in _SCRIPTS_BEYOND_LATIN and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + event.scancode - pygame.KSCAN_A
    if _is_chord(event):
        # Windows reports AltGr, which types a character, as Ctrl and Alt.
        return None if event.mod & pygame.KMOD_ALT else _WITH_CTRL.get(key)
    if key == pygame.K_TAB and shifted:
        return Action.PREVIOUS_NEED
    if key in _CONTROLS or keys is Keys.TYPING:
        return _CONTROLS.get(key)
    return (_SHIFTED.get(key) if shifted else None) or _CHARACTERS.get(key)
