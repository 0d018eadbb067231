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

# From the front, from the side and, as nothing, from behind.
FACES = {
    "calm": Part(7, 15, """
        .oe....eo. .......oe. .
        .oe....eo. .......oe. .
        rr..mm..rr ......rr.. .
    """),
    "glance": Part(7, 15, """
        .oe....oe. .......oe. .
        .oe....oe. .......oe. .
        rr..mm..rr ......rr.. .
    """),
    "watching": Part(7, 15, """
        ..oe...oe. .......oe. .
        ..oe...oe. .......oe. .
        .rr..mm..r ......rr.. .
    """),
    "smiling": Part(7, 15, """
        .oe....eo. .......oe. .
        .oe....eo. .......oe. .
        rr.m..m.rr ......rr.m .
        ....mm.... .......... .
    """),
    "lowered": Part(7, 15, """
        .ee....ee. .......ee. .
        .oe....eo. .......oe. .
        rr..SS..rr ......rr.. .
    """),
    "skimming": Part(7, 15, """
        .ee....ee. .......ee. .
        .oe....oe. .......oe. .
        rr..SS..rr ......rr.. .
    """),
    "calling": Part(7, 15, """
        .oe....eo. .......oe. .
        .oe....eo. .......oe. .
        rr..$$..rr ......rr.$ .
        ....ZZ.... .......... .
    """),
    "pleased": Part(7, 15, """
        .ee....ee. .......ee. .
        e..e..e..e ......e..e .
        rr.moom.rr ......rr.m .
        ....mm.... .......... .
    """),
    "shut": Part(7, 16, """
        .ee....ee. .......ee. .
        rr......rr ......rr.. .
        ....SS.... .......... .
    """),
    "beaten": Part(7, 15, """
        eee....eee .......eee .
        .C......C. ........C. .
        .c..$$..c. ........c. .
        .c......c. ........c. .
    """),
}  # fmt: skip

# These cover the cheeks and the mouth, but never the eyes.
FEATURES = {
    "plain": NOTHING,
    "glasses": Part(6, 14, """
        .KKKK..KKKK. .......KKKK. .
        KCCCCKKCCCCK .....KKCCCC. .
        ..CCC..CCC.. ........CCC. .
    """),
    "freckles": Part(7, 17, """
        m.m....m.m ......m.m. .
    """),
    "beard": Part(6, 15, """
        H..........H ......H..... .
        H..........H ......H..... .
        .Hhh....hhH. ......Hhh... .
        ..HhhhhhhH.. ......HHhhh. .
    """),
}  # fmt: skip
