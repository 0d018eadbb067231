"""The personal object on each desk, in its owner's colours and the people's palette slots."""

import pygame

from sprites.grid import rows
from sprites.people.layer import Part
from sprites.people.looks import LOOKS, OUTLINES, traits

SIZE = (8, 10)

KEEPSAKES = {
    "cactus": """
        ..Ix..
        ..EG..
        E.EG..
        GGGL.G
        ..GLGL
        .yddD.
        .dddD.
        ..dD..
    """,
    "mug": """
        WDDw..
        WWwwww
        Wxxv.v
        wZZv.v
        wwwvvv
        wvvv..
    """,
    "duck": """
        ..VY..
        .VYeY.
        .YYYdd
        V.YO..
        VYYYY.
        YOOYO.
        .OOO..
    """,
    "photo": """
        yyyyyd
        yCCCcD
        yChhcD
        yCsscD
        yGttGD
        dDDDDD
    """,
    "books": """
        .CccB.
        .cWwv.
        lttttT
        tWwwwv
        .IxxZ.
        .xWwv.
        EGGGGL
    """,
    "tulip": """
        .I.x..
        .IxZ..
        .xZZ.G
        ..G.GL
        ..GL..
        ..Cc..
        .CccB.
        .ccBB.
    """,
    "robot": """
        ..x...
        .WWww.
        .WeWe.
        .wwwv.
        ..kk..
        vlttTv
        .tbtT.
        .k..k.
    """,
    "lucky cat": """
        W...w.
        WW.ww.
        WWWww.
        eWWew.
        wxxwv.
        .Wwv.w
        WWwwvw
        wwvvv.
    """,
    "fish bowl": """
        .WWWw.
        .CCCc.
        CWcccB
        CcxxZB
        ccxcZB
        cGccBB
        .yddD.
    """,
    "lava lamp": """
        ..gk..
        ..Ix..
        .IWxZ.
        .IxWZ.
        .xWxZ.
        ..kK..
        .gkkK.
        gkkkKK
    """,
    "bonsai": """
        .EEG..
        EGGGL.
        .LLDEG
        ..DGLL
        ..DD..
        lttttT
        .TTTT.
    """,
    "pencil pot": """
        .x....
        .y..c.
        .yG.c.
        .dGcB.
        .lttT.
        .lbaT.
        .lttT.
        .tTTT.
    """,
    "globe": """
        .CEc..
        CEGcB.
        CcGcG.
        cccGL.
        .GBB.d
        ..ddD.
        ..d...
        .yddD.
    """,
    "rocket": """
        ..lt..
        .lttT.
        .Wwwv.
        .WcBv.
        .Wwwv.
        lWwwvT
        ltkKTT
        t....T
    """,
    "dinosaur": """
        ..EEG.
        ..EeGG
        ..GGLL
        ..GG..
        E.GGGL
        GGGEG.
        .GGGL.
        .L.L..
    """,
    "teddy": """
        yd..dD
        .yddd.
        .eddeD
        .dyyD.
        .ltTT.
        ydyydD
        .dyyD.
        dD..DD
    """,
    "cupcake": """
        ...Z..
        ..WI..
        .WIIx.
        IIxxxZ
        xZxZxZ
        .ydyD.
        .ydyD.
    """,
    "puzzle cube": """
        CCWWII
        ccwwxx
        GGxxcc
        GGxxcc
        wwccGG
        vvBBLL
    """,
    "toadstool": """
        ..xx..
        .xWxZ.
        xxxxxW
        WxxWZZ
        ZZZZZZ
        ..Wv..
        .Wwvv.
    """,
    "penguin": """
        .gkkk.
        .WkkW.
        .eWWe.
        .kddk.
        gWWwvk
        kWWwvK
        .wwvv.
        .d..d.
    """,
    "radio": """
        ....v.
        ....v.
        ....v.
        CCCCCc
        CkgcWB
        CgkcYB
        cBBBBB
    """,
    "trophy": """
        VVYYYO
        YVYYOO
        .VYYO.
        ..YO..
        ..YO..
        .gkkK.
        .kYYK.
    """,
    "ivy": """
        ..E...
        .EG.EG
        EGLEGL
        .GGLG.
        GWwGv.
        LWwwvG
        GwwvvL
        ..vv..
    """,
}  # fmt: skip


def keepsake(look: int) -> pygame.Surface:
    """An object that stands on the bottom edge of a cell of `SIZE`."""
    variant, outline = divmod(look % LOOKS, OUTLINES)
    grid = tuple(KEEPSAKES.values())[(outline + variant) % len(KEEPSAKES)]
    top = SIZE[1] - 1 - len(rows(grid))
    cell = Part(1, top, grid).layer().outlined().painted(traits(look).colour_table())
    return cell.subsurface((0, 0), SIZE).copy()
