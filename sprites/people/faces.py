"""The bare head, its expressions, and what is worn on the face within the head's outline."""

from sprites.people.layer import NOTHING, Part

SKULL = Part(6, 9, """
    ...ssssss... ...ssssss... ...ssssss...
    .ssssssssss. .ssssssssss. .ssssssssss.
    ssssssssssss ssssssssssss ssssssssssss
    ssssssssssss ssssssssssss ssssssssssss
    sssssssssssS ssssssssssss sssssssssssS
    sssssssssssS ssssssssssss sssssssssssS
    sssssssssssS ssssssssssss sssssssssssS
    SssssssssssS SsssSSssssss SssssssssssS
    .SssssssssS. .SSSSSssssss .SSSSSSSSSS.
    ..SssssssS.. ...SSSSssss. ..SSSSSSSS..
""")  # fmt: skip

# From the front, from the side.
FACES = {
    "calm": Part(7, 14, """
        .ee....ee. .......ee. .
        .oe....eo. .......oe. .
        .oe....eo. .......oe. .
        rr......rr ......rr.. .
        ....SS.... .......... .
    """),
    "glance": Part(7, 14, """
        .ee....ee. .......ee. .
        .oe....oe. .......oe. .
        .oe....oe. .......oe. .
        rr......rr ......rr.. .
        .....SS... .......... .
    """),
    "lowered": Part(7, 15, """
        .ee....ee. .......ee. .
        .oe....eo. .......oe. .
        rr......rr ......rr.. .
        ....SS.... .......... .
    """),
    "skimming": Part(7, 15, """
        .ee....ee. .......ee. .
        .oe....oe. .......oe. .
        rr......rr ......rr.. .
        ....SS.... .......... .
    """),
    "calling": Part(7, 14, """
        .ee....ee. .......ee. .
        .oe....eo. .......oe. .
        .oe....eo. .......oe. .
        rr..mm..rr ......rr.m .
        ....mm.... .......... .
    """),
    "pleased": Part(7, 14, """
        .ee....ee. .......ee. .
        e..e..e..e ......e..e .
        .......... .......... .
        rr.mmmm.rr ......rr.m .
        ....mm.... .......... .
    """),
    "shut": Part(7, 16, """
        .ee....ee. .......ee. .
        rr......rr ......rr.. .
        ....SS.... .......... .
    """),
    "beaten": Part(7, 14, """
        .e......e. .......e.. .
        ..ee..ee.. ........ee .
        .e......e. .......e.. .
        ....mm.... .......... .
        ...m..m... .......... .
    """),
}  # fmt: skip

FEATURES = {
    "plain": NOTHING,
    "glasses": Part(6, 14, """
        .gggg..gggg. .......gggg. .
        gg..gggg..gg .....ggg..g. .
        .g..g..g..g. .......g..g. .
        ..gg....gg.. ........gg.. .
    """),
    "freckles": Part(7, 17, """
        S.S....S.S ......S.S. .
    """),
    "beard": Part(6, 15, """
        H..........H ......H..... .
        Hh........hH ......H..... .
        .hhhh..hhhH. ......hhhh.. .
        ..HhhhhhHH.. ......HHhhh. .
    """),
    "moustache": Part(6, 17, """
        ....HhhH.... ..........hH .
    """),
}  # fmt: skip
