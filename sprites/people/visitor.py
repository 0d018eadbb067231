"""The player: a visitor from outside, in a space suit that no agent wears."""

from sprites.people import palette
from sprites.people.assembly import body, head
from sprites.people.figures import Figure
from sprites.people.layer import NOTHING, Layer, Part, stack

# fmt: off
_HELMET = Part(3, 4, """
    ..............Cc.. ..Cc.............. ..Cc..............
    ..............cB.. ..cB.............. ..cB..............
    ..............v... ...v.............. ...v..............
    ......WWbaww..v... ...v..bbaaaa...... ...v..WWbaww......
    ....WWWwbawwwvv... ...vWWWwwwwwaa.... ...vWWWwbawwwv....
    ...WWwwwaawwwwv... ...WWwwwwwwwwwv... ...WWwwwaawwwwv...
    ..WWwvBBBBBBvwwv.. ..WWwwwwwvBBBBBB.. ..WWwwwwaawwwwwv..
    ..WwBBhihhhhBBwv.. ..WwwwwwBBhihhhhB. ..Wwwwwwaawwwwwv..
    .bWBhhhhhHHhhHBvA. ..WwwwwvBhhhHHhHB. .bWwwwwwaawwwwwvA.
    .bwBhHH.....HHBvA. ..wwbaavBhH.....c. .bwwwwwwaawwwwvvA.
    .awB..........BvA. ..wwaaAvBH......C. .awwwwwwaawwwwvvA.
    .awB..........BvA. ..wwaAAvB.......c. .awwwwwwaAwwwvvvA.
    ..wB..........Bv.. ..wwwwwvB.......B. ..wwwwwwAAwwvvvv..
    ..vwB........Bvv.. ..vwwwwwvB.....B.. ..vvwwwvAAvvvvvv..
    ...vvBBBBBBBBvv... ...vvvvvvvBBBBB... ...vvvvvAAvvvvv...
    .....vvvvvvvv..... .....vvvvvvvv..... .....vvvvvvvv.....
""")
_SUIT = Part(8, 19, """
    .aaaaaa. ..aaaa.. .aaaaaa.
    baaaaaaA baAaaaa. wbbaaaAv
    Wwwwwwwv baAWwww. wbaaaaAv
    wwBCxBwv aaAwwwB. wbaCcaAv
    wwBBBBvv aaAwwwB. waaaaaAv
    vvvvvvvv AAAvvvv. vAAAAAAv
""")
# fmt: on

_BLUE = palette.cloth("3f7fe8")
COLOURS = palette.table(
    palette.colours(2, 1, 0, "white", "white")._replace(accent=_BLUE, trousers=palette.WHITE)
)


def assemble_visitor(figure: Figure) -> Layer:
    behind, front = body(_SUIT, 0, figure)
    return stack(behind, head(_HELMET, NOTHING, NOTHING, figure), front)
