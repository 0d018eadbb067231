"""The player: a visitor from outside, in a space suit that no agent wears."""

from sprites.people import palette
from sprites.people.assembly import body, head
from sprites.people.figures import Figure
from sprites.people.layer import NOTHING, Layer, Part, stack

# fmt: off
_HELMET = Part(3, 3, """
    ..............Cc.. ..Cc.............. ..Cc..............
    ..............cB.. ..cB.............. ..cB..............
    ..............v... ...v.............. ...v..............
    ..............v... ...v.............. ...v..............
    ......WWWWww..v... ...v..WWWWww...... ...v..WWWWww......
    ....WWWwwwwwwvv... ...vWWWwwwwwww.... ...vWWWwwwaawv....
    ...WWwwwwwwwwwv... ...WWwwwwwwwwwv... ...WWwwwwwaawwv...
    ..WWwvBBBBBBvwwv.. ..WWwwwwwvBBBBBB.. ..WWwwwwwwaawwwv..
    ..WwBBhhhhhhBBwv.. ..WwwwwwBBhhhhhhB. ..Wwwwwwwwaawwwv..
    .bWBhWhhhH.HhHBvA. ..WwwwwvBhhhH.HWB. .bWwwwwwwwaawwwvA.
    .bwBWH.......HBvA. ..wwbaavBhH.....B. .bwwwwwwwwaawwvvA.
    .awB..........BvA. ..wwaaAvB.......B. .awwwwwwwwaawwvvA.
    .awB..........BvA. ..wwaAAvB.......B. .awwwwwwwwaAwvvvA.
    ..wB..........Bv.. ..wwwwwvB.......B. ..wwwwwwwwAAvvvv..
    ..vwB........Bvv.. ..vwwwwwvB.....B.. ..vvwwwwwvAAvvvv..
    ...vvBBBBBBBBvv... ...vvvvvvvBBBBB... ...vvvvvvvAAvvv...
    .....vvvvvvvv..... .....vvvvvvvv..... .....vvvvvvvv.....
""")
_SUIT = Part(8, 19, """
    .aaaaaa. ..aaaa.. .aaaaaa.
    baaaaaaA baAaaaa. wbbaaaAv
    Wwwwwwwv baAWwww. wbaaaaAv
    wwkcGkwv aaAwwwk. wbaCcaAv
    wwkkkkvv aaAwwwk. waaaaaAv
    aaaWaaAA AAAaaaA. vAAAAAAv
""")
# fmt: on

_BLUE = palette.cloth("3f7fe8")
COLOURS = palette.table(
    palette.colours(2, 1, 0, "white", "white")._replace(accent=_BLUE, trousers=palette.WHITE)
)


def assemble_visitor(figure: Figure) -> Layer:
    behind, front = body(_SUIT, 0, figure)
    return stack(behind, head(_HELMET, NOTHING, NOTHING, figure), front)
