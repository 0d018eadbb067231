"""The desktop window: opening it, its size and density, and presenting what was drawn."""

import math
import os
import warnings
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from presence.errors import AgentfloorError, InvalidInput
from sprites.people import portrait

USUAL_SIZE = (1560, 900)
_FULL_HD_HEIGHT = 1080
_KEY_REPEAT_MS = (350, 35)
# These measure a window in points, and give its true pixels only to a `pygame.Window`, which
# cannot present part of a frame. Elsewhere `pygame.display` can, and points are pixels.
_DRIVERS_WITH_POINTS = ("cocoa", "wayland")
_HINTS = {
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    # Or an input method's list of candidates is not shown.
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_WAYLAND_WMCLASS": "agentfloor",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


class NoDisplay(AgentfloorError):
    def __init__(self, why: str = "There is no display to open a window on") -> None:
        super().__init__(
            f"{why}. These work without one:\n"
            "  agentfloor watch             the live list, in this terminal\n"
            "  agentfloor status            the state, once\n"
            "  agentfloor wall --serve      the wall, in a browser\n"
            "  agentfloor snapshot OUT.png  a picture of the office"
        )


@dataclass(frozen=True, kw_only=True)
class WindowOptions:
    # None for a size that suits the monitor.
    size: tuple[int, int] | None = None
    full_screen: bool = False
    # Counted from 1.
    monitor: int = 1
    # Hold off the screensaver.
    keep_awake: bool = False


class Window:
    def __init__(self, options: WindowOptions) -> None:
        """Raises `NoDisplay`, or `InvalidInput` for a monitor that is not there."""
        _open_display(options.keep_awake)
        desktops = pygame.display.get_desktop_sizes()
        if not 1 <= options.monitor <= len(desktops):
            raise InvalidInput(
                f"There is no monitor {options.monitor}. Choose from 1 to {len(desktops)}."
            )
        self._monitor = options.monitor - 1
        desktop = desktops[self._monitor]
        in_points = pygame.display.get_driver() in _DRIVERS_WITH_POINTS
        # SDL 2 does not tell the desktop's own scale where points are pixels.
        self._desktop_scale = 1 if in_points else _scale_for(desktop)
        self._windowed = options.size or _size_for(desktop, self._desktop_scale)
        self._full_screen = options.full_screen
        self._title = "agentfloor"
        self._typing_at: Rect | None = None
        try:
            self._native = self._open_in_points() if in_points else None
            if not self._native:
                self._set_mode()
        except pygame.error as error:
            pygame.display.quit()
            raise NoDisplay(f"This display cannot show a window ({error})") from error
        pygame.key.stop_text_input()
        pygame.key.set_repeat(*_KEY_REPEAT_MS)

    @property
    def surface(self) -> Surface:
        surface = self._native.get_surface() if self._native else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def pixels_per_point(self) -> float:
        return self.surface.width / self._native.size[0] if self._native else 1.0

    @property
    def density(self) -> float:
        return self.pixels_per_point * self._desktop_scale

    def present(self, rects: list[Rect]) -> None:
        if not rects:
            return
        if self._native:
            self._native.flip()
        else:
            pygame.display.update(rects)

    def set_title(self, title: str) -> None:
        if title == self._title:
            return
        self._title = title
        if self._native:
            self._native.title = title
        else:
            pygame.display.set_caption(title)

    def type_at(self, box: Rect | None) -> None:
        """Turn text input on for `box`, or off, so that no input method swallows the walk keys."""
        if box == self._typing_at:
            return
        if box is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(n / self.pixels_per_point) for n in box])
            pygame.key.start_text_input()
        self._typing_at = box

    def toggle_full_screen(self) -> None:
        # `pygame.display` itself would change the monitor's mode, or forget the window's size.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            window = self._native or pygame.Window.from_display_module()
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._windowed = window.size
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            window.size = self._windowed

    def close(self) -> None:
        if self._native:
            self._native.destroy()  # Or its finaliser would free it a second time.
        pygame.display.quit()

    def _set_mode(self) -> None:
        pygame.display.set_caption(self._title)
        pygame.display.set_icon(_icon())
        size, flags = self._windowed, pygame.RESIZABLE
        if self._full_screen:
            size, flags = (0, 0), flags | pygame.FULLSCREEN
        # A tiling window manager gives the size that it likes, and pygame warns of that.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            pygame.display.set_mode(size, flags, display=self._monitor)

    def _open_in_points(self) -> pygame.Window:
        centred = pygame.WINDOWPOS_CENTERED | self._monitor
        window = pygame.Window(
            self._title,
            self._windowed,
            (centred, centred),
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._full_screen,
        )
        window.set_icon(_icon())
        return window


def _open_display(keep_awake: bool) -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] = "0" if keep_awake else "1"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplay
    # Otherwise SDL loads OpenGL, and uploads the whole frame for every small change. But only
    # through OpenGL can it draw on a 10-bit display, whose depth it gives as 0.
    if driver == "x11" and pygame.display.Info().bitsize:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(not keep_awake)


def _scale_for(desktop: tuple[int, int]) -> float:
    return max(1.0, math.floor(2 * min(desktop) / _FULL_HD_HEIGHT) / 2)


def _size_for(desktop: tuple[int, int], scale: float) -> tuple[int, int]:
    width, height = (
        round(min(usual * scale, 0.9 * most))
        for usual, most in zip(USUAL_SIZE, desktop, strict=True)
    )
    return width, height


def _icon() -> Surface:
    return pygame.transform.scale_by(portrait(0), 4)
