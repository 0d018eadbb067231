"""The pixel layer: a 1x copy of what the camera sees, mended only where it has changed."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from world.floor.camera import Camera
from world.floor.layer import SpriteLayer
from world.floor.scenery import Scenery

# Beyond this many patches, one pass over all of them is cheaper.
_MOST_PATCHES = 64
# A patch with a side shorter than this is not worth splitting into its middle and its edges.
_LEAST_DIRECT = 64


def merged(rects: Iterable[Rect], within: Rect, most: int) -> list[Rect]:
    """At most `most` rects, none overlapping, that cover the parts of `rects` inside `within`."""
    parts = [part for rect in rects if (part := rect.clip(within))]
    if len(parts) <= 4 * most:
        apart: list[Rect] = []
        for part in parts:
            while (index := part.collidelist(apart)) >= 0:
                part.union_ip(apart.pop(index))
            apart.append(part)
        if len(apart) <= most:
            return apart
    return [parts[0].unionall(parts)]


class Canvas:
    def __init__(self, camera: Camera, scenery: Scenery, layer: SpriteLayer) -> None:
        self._camera, self._scenery, self._layer = camera, scenery, layer
        self._surface = Surface(camera.view.size)
        self._painted: Rect | None = None

    def mend(self, damage: list[Rect]) -> list[Rect]:
        """Catch up with the camera and repaint `damage`. Returns the screen rects that changed."""
        view = self._camera.view
        before, self._painted = self._painted, view.copy()
        if before is None or not before.colliderect(view):
            self._paint(view)
            return [self._camera.rect]
        if before != view:
            self._surface.scroll(before.x - view.x, before.y - view.y)
            for strip in _uncovered(view, view.clip(before)):
                self._paint(strip)
        patches = merged(damage, view, _MOST_PATCHES)
        for patch in patches:
            self._paint(patch)
        if before != view:
            return [self._camera.rect]
        return [self._camera.rect_to_screen(patch) for patch in patches]

    def present(self, target: Surface, rect: Rect) -> None:
        """Magnify the part under `rect` onto `target`, which is clipped to it."""
        camera = self._camera
        area = camera.covering(rect)
        if camera.lens.scale > 1 and target.get_masks() == self._surface.get_masks():
            # A copy costs as much as magnifying, so only pixels that `rect` cuts go through one.
            inner = area.inflate(-2, -2)
            if min(inner.size) >= _LEAST_DIRECT:
                into = target.subsurface(camera.rect_to_screen(inner))
                pygame.transform.scale(self._part(inner), into.size, into)
                for edge in _uncovered(area, inner):
                    self._copy(target, edge)
                return
        self._copy(target, area)

    def _copy(self, target: Surface, area: Rect) -> None:
        part, on_screen = self._part(area), self._camera.rect_to_screen(area)
        if part.size != on_screen.size:
            part = pygame.transform.scale(part, on_screen.size)
        target.blit(part, on_screen)

    def _part(self, area: Rect) -> Surface:
        view = self._camera.view
        return self._surface.subsurface(area.move(-view.x, -view.y))

    def _paint(self, area: Rect) -> None:
        self._scenery.paint(self._surface, area, self._camera.view, self._layer)


def _uncovered(view: Rect, kept: Rect) -> list[Rect]:
    strips = (
        Rect(view.x, view.y, view.width, kept.top - view.top),
        Rect(view.x, kept.bottom, view.width, view.bottom - kept.bottom),
        Rect(view.x, kept.y, kept.left - view.left, kept.height),
        Rect(kept.right, kept.y, view.right - kept.right, kept.height),
    )
    return [strip for strip in strips if strip]
