"""Puts a full-size person together from parts. Heads and bodies are shared between looks."""

from functools import cache

from sprites.grid import rows
from sprites.people.accessories import ACCESSORIES
from sprites.people.faces import FACES, FEATURES, SKULL
from sprites.people.figures import Figure
from sprites.people.hair import HAIR
from sprites.people.layer import HEIGHT, Layer, Part, View, stack
from sprites.people.looks import BUILDS, Traits
from sprites.people.outfits import OUTFITS

# The first row of the cell that a desk hides.
_DESK_ROW = 26
_CHEEK_ROW = 17
_SHOULDER_ROW = 20
# The columns that a slim build leaves out and a broad one doubles.
_GIRTH_COLUMNS = {View.FRONT: (9, 14), View.SIDE: (10, 13), View.BACK: (9, 14)}


@cache
def _seen(part: Part, view: View) -> Layer:
    return part.seen(view).layer()


@cache
def _fitted(part: Part, view: View, spread: int) -> Layer:
    """A torso or legs, made narrower or wider."""
    if view is View.SIDE:
        spread = max(spread, 0)
    lines = (
        "".join(
            slot * (1 + spread if x in _GIRTH_COLUMNS[view] else 1)
            for x, slot in enumerate(line, part.x)
        )
        for line in rows(part.grid)
    )
    return Part(part.x - spread, part.y, " ".join(lines)).layer()


@cache
def _faceless(hair: Part, accessory: Part, view: View) -> tuple[Layer, Layer]:
    """The outlined head, and the part of it that covers the face."""
    locks = _seen(hair, view)
    shaded = _seen(SKULL._replace(grid=SKULL.grid.replace("s", "S")), view)
    cover = stack(locks, _seen(accessory, view))
    whole = stack(_seen(SKULL, view), shaded.within(locks.moved(0, 1).mask), cover)
    return whole.outlined(), cover


def head(hair: Part, accessory: Part, feature: Part, figure: Figure) -> Layer:
    view = figure.view
    whole, cover = _faceless(hair, accessory, view)
    right, down = figure.nod
    return stack(whole, _face(figure.face, feature, view), cover).moved(right, down + figure.sink)


@cache
def _face(expression: str, feature: Part, view: View) -> Layer:
    face, worn = _seen(FACES[expression], view), _seen(feature, view)
    eyes = face.above(_CHEEK_ROW)
    return stack(face, worn, eyes)


@cache
def _limbs(figure: Figure, spread: int) -> tuple[Layer, Layer, Layer]:
    """The arms, the arms with their outline, and whatever is in front of the head."""
    outwards = 0 if figure.view is View.SIDE else spread
    # A raised arm already touches the cell's edge, and its root is wide enough for any build.
    left = figure.left.layer().moved(0 if figure.reaching else -outwards, figure.sink)
    arms = stack(left, figure.right.layer().mirrored().moved(outwards, figure.sink))
    reach = Layer()
    if figure.reaching:
        shoulder = _SHOULDER_ROW + figure.sink
        reach = stack(left.outlined().above(shoulder - 1), left.above(shoulder + 2))
    front = stack(reach, figure.held.layer().outlined(), figure.mark.layer())
    return arms, arms.outlined(), front


@cache
def body(torso: Part, spread: int, figure: Figure) -> tuple[Layer, Layer]:
    """What lies behind the head, and what lies in front of it."""
    legs = _fitted(figure.legs, figure.view, spread)
    chest = _fitted(torso.seen(figure.view), figure.view, spread).moved(0, figure.sink)
    trunk = stack(legs.mirrored() if figure.swap_legs else legs, chest).outlined()
    arms, outlined_arms, front = _limbs(figure, spread)
    shown = trunk.above(_DESK_ROW if figure.at_desk else HEIGHT)
    return stack(outlined_arms, shown, arms), front


def assemble(who: Traits, figure: Figure) -> Layer:
    behind, front = body(OUTFITS[who.outfit].torso, BUILDS[who.build], figure)
    top = head(HAIR[who.hair], ACCESSORIES[who.accessory], FEATURES[who.feature], figure)
    return stack(behind, top, front)
