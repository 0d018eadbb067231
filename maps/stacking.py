"""Which pictures are ground, and the depth of the others."""

from pygame import Rect

from maps.contents import Piece
from maps.plan import FLAT, Prop


def stack(pieces: list[Piece], within: Rect) -> tuple[list[Piece], list[tuple[Piece, Prop]]]:
    """Split `pieces`, given in Tiled's drawing order, into ground and props sorted by depth.

    A picture that Tiled draws over a prop (a mug on a table, a roof on a later layer) takes at
    least that prop's depth, so an empty office looks as it does in Tiled.
    """
    ground: list[Piece] = []
    raised: list[tuple[Piece, Prop]] = []
    rects: list[Rect] = []
    for piece in pieces:
        look = piece.look
        depth = None
        if piece.stance == "standing":
            depth = piece.rect.bottom
        elif len(look.frames) > 1:
            depth = FLAT
        for index in piece.rect.collidelistall(rects):
            under, prop = raised[index]
            may_rise = piece.stance != "flat" or prop.depth == FLAT
            if may_rise and (depth is None or prop.depth > depth) and _overlap(piece, under):
                depth = prop.depth
        if depth is None:
            ground.append(piece)
        else:
            raised.append((piece, _prop(piece, depth, within)))
            rects.append(piece.rect)
    return ground, sorted(raised, key=lambda pair: pair[1].depth)


def _prop(piece: Piece, depth: int, within: Rect) -> Prop:
    """Cut at the map's edge, beyond which it would cover a wing."""
    frames, rect = piece.look.frames, piece.rect.clip(within)
    if rect != piece.rect:
        part = rect.move(-piece.rect.x, -piece.rect.y)
        frames = tuple(frame.subsurface(part) for frame in frames)
    return Prop(frames, piece.look.durations, rect, depth, piece.kind)


def _overlap(a: Piece, b: Piece) -> bool:
    return a.look.mask.overlap(b.look.mask, (b.rect.x - a.rect.x, b.rect.y - a.rect.y)) is not None
