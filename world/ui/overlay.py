"""Keeps panels over a floor, repainting as little of either as it can."""

from collections.abc import Iterable
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from world.floor.view import FloorView
from world.inputs import Point
from world.ui import colours
from world.ui.kit import Kit
from world.ui.sheet import Panel, Sheet

_Panel = TypeVar("_Panel")


class Overlay:
    """Holds at most one panel of each type."""

    def __init__(self, floor: FloorView, kit: Kit) -> None:
        self._floor, self._kit = floor, kit
        self._shown: dict[type, tuple[Panel, Sheet]] = {}
        self._unpainted: list[Rect] = []
        self._hovered: Rect | None = None
        self._pointer: Point | None = None
        floor.keep_clear([])

    def arrange(self, panels: Iterable[Panel]) -> None:
        """Show exactly `panels`, the last on top."""
        before, self._shown = self._shown, {}
        for panel in panels:
            was, sheet = before.get(type(panel), (None, None))
            if sheet is None or was != panel:
                sheet = panel.paint(self._kit, self._floor.rect)
                self._unpainted.append(sheet.rect)
            self._shown[type(panel)] = panel, sheet
        old, new = ([sheet.rect for _, sheet in s.values()] for s in (before, self._shown))
        if old != new:
            for uncovered in (rect for rect in old if rect not in new):
                self._floor.invalidate(uncovered)
                self._unpainted.append(uncovered)
            self._floor.keep_clear(rect for rect in new if rect.colliderect(self._floor.rect))
        if self._pointer:
            self.hover(self._pointer)

    @property
    def panels(self) -> list[Panel]:
        return [panel for panel, _ in self._shown.values()]

    def panel(self, kind: type[_Panel]) -> _Panel | None:
        return next((panel for panel in self.panels if isinstance(panel, kind)), None)

    def sheet(self, kind: type) -> Sheet | None:
        return self._shown[kind][1] if kind in self._shown else None

    def kind_at(self, point: Point) -> type | None:
        """The type of the topmost panel at `point`."""
        from_top = reversed(self._shown.items())
        return next((kind for kind, (_, sheet) in from_top if sheet.rect.collidepoint(point)), None)

    def sheet_at(self, point: Point) -> Sheet | None:
        kind = self.kind_at(point)
        return self.sheet(kind) if kind else None

    def text_box(self) -> Rect | None:
        sheets = (sheet for _, sheet in reversed(self._shown.values()))
        return next((s.text_box.move(s.rect.topleft) for s in sheets if s.text_box), None)

    def hover(self, point: Point) -> None:
        """Outline the clickable part under the mouse."""
        self._pointer = point
        sheet = self.sheet_at(point)
        spot = sheet.spot_at(point) if sheet else None
        hovered = spot[0] if spot else None
        if hovered != self._hovered:
            self._unpainted += filter(None, [self._hovered, hovered])
            self._hovered = hovered

    def draw(self, surface: Surface) -> list[Rect]:
        changed = self._floor.draw(surface) + self._unpainted
        self._unpainted = []
        for _, sheet in self._shown.values():
            for index in sheet.rect.collidelistall(changed):
                part = sheet.rect.clip(changed[index])
                surface.blit(sheet.image, part, part.move(-sheet.rect.x, -sheet.rect.y))
        if self._hovered and self._hovered.collidelist(changed) >= 0:
            pygame.draw.rect(surface, colours.ACCENT, self._hovered, self._kit.px(1))
        return changed
