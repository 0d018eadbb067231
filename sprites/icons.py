"""Status glyphs, needs-you markers and CLI badges. Each differs in shape first, then in colour."""

import pygame

from sprites.grid import draw, ringed

ICON_SIZE = (11, 11)
# A beacon points at the middle of its bottom edge.
BEACON_SIZE = (15, 18)
BADGE_SIZE = (7, 7)

# Light, base, shade, line.
_AMBER = ("#ffe07a", "#ffb81f", "#e8860c", "#4a2408")
_RED = ("#ff8a78", "#ea3a3a", "#b81e32", "#440c1c")
_GREEN = ("#b4f0c4", "#62c890", "#3a9c74", "#16423a")
_BLUE = ("#c8e8ff", "#78b4ec", "#5484cc", "#222e58")
_LILAC = ("#e8dcff", "#b49cec", "#8870c8", "#342858")
_GREY = ("#e8ecf4", "#b0b8cc", "#848ca8", "#30344c")
_WHITE = "#fffdf4"

# In a grid: l, b and s are light, base and shade; # is the line; w is white.
# fmt: off
_ICONS = {
    "permission": (_AMBER, """
        ...www...
        ..w...w..
        ..w...w..
        .lllllll.
        .lbbbbbs.
        .lbb#bbs.
        .lbb#bbs.
        .lbbbbbs.
        .sssssss.
    """),
    "question": (_AMBER, """
        ..lllll..
        .lbsssbb.
        .bs...bs.
        .....lbs.
        ....lbs..
        ...lbs...
        .........
        ...llb...
        ...bss...
    """),
    "plan": (_AMBER, """
        ...www...
        lllwwwllb
        lbbbbbbbs
        l#b####bs
        lbbbbbbbs
        l#b####bs
        lbbbbbbbs
        l#b###bbs
        bssssssss
    """),
    "dialog": (_AMBER, """
        .lllllll.
        lbbbbbbbs
        lbbbbbbbs
        lb#b#b#bs
        lbbbbbbbs
        .sbbssss.
        ..bs.....
        ..s......
        .........
    """),
    "failed": (_RED, """
        .l.....l.
        lbb...lbs
        .bbb.lbs.
        ..bbbbs..
        ...bbb...
        ..lbsbb..
        .lbs.bbb.
        lbs...bbs
        .s.....s.
    """),
    "done": (_GREEN, """
        .........
        .......ll
        ......lbs
        .....lbs.
        ll..lbs..
        bbllbs...
        .bbbs....
        ..bs.....
        .........
    """),
    "working": (_BLUE, """
        ...llb...
        .l.lbb.b.
        ..lbbbb..
        llb###bbs
        lbb#.#bbs
        bbb###bss
        ..bbbbs..
        .b.bbs.s.
        ...bss...
    """),
    "idle": (_GREY, """
        ..lll....
        .lbs.....
        lbs......
        lbs......
        lbs......
        lbbb....b
        bbbbb.lbs
        .bbbbbbs.
        ..sssss..
    """),
    "gone": (_GREY, """
        lllll....
        lbbbs....
        lbbbs.w..
        lbbbs.ww.
        lbbwwwwww
        lbbbs.ww.
        lbbbs.w..
        lbbbs....
        bssss....
    """),
    "silent": (_GREY, """
        .sssssss.
        ..wwwww..
        ..wbbbw..
        ...wbw...
        ....b....
        ...wbw...
        ..wwbww..
        ..bbbbb..
        .sssssss.
    """),
    "unhooked": (_GREY, """
        ..w...w..
        ..w...w..
        .lllllll.
        .lbbbbbs.
        .lbbbbbs.
        ..bbbss..
        ....s....
        ....s....
        .....sss.
    """),
    "think": (_LILAC, """
        ...lll...
        ..lwllb..
        .lwlllbb.
        .llllbbs.
        .bllbbbs.
        ..bbbbs..
        ...bbs...
        ...www...
        ...sss...
    """),
    "read": (_BLUE, """
        .........
        .www.www.
        wwwwlwwww
        wsswlwssw
        wwwwlwwww
        wsswlwssw
        wwwwlwwww
        bbbbsbbbb
        ...sss...
    """),
    "edit": (_BLUE, """
        ......ww.
        .....lwww
        ....lbbww
        ...lbbbs.
        ..lbbbs..
        .lbbbs...
        .wwbs....
        wwww.....
        sw.......
    """),
    "run": (_BLUE, """
        .........
        lb.......
        .lb......
        ..lb.....
        ...lb....
        ..bs.....
        .bs......
        bs..wwwww
        .........
    """),
    "browse": (_BLUE, """
        ..lllbb..
        .lwwbbwb.
        lwwwwbbbs
        lbwwbbwws
        bbbwbwwws
        bbbwwbwws
        bbbwwbbws
        .bbwbbss.
        ..sssss..
    """),
    "delegate": (_LILAC, """
        ...lll...
        ...lbs...
        ...bss...
        ....w....
        .wwwwwww.
        .w.....w.
        lll...lll
        lbs...lbs
        bss...bss
    """),
}

_BEACONS = {
    "permission": (_AMBER, """
        .lllllllll.
        llbb###bbbb
        lbb#bbb#bbs
        lbb#bbb#bbs
        lb#######bs
        lb###b###bs
        lb###b###bs
        lb#######bs
        lb#######bs
        bbbbbbbbbss
        .sssbbbsss.
        ...sbbbs...
        ....sbs....
        .....s.....
    """),
    "question": (_AMBER, """
        .lllllllll.
        llb#####bbb
        lb###b###bs
        lb##bbb##bs
        lbbbbb###bs
        lbbb####bbs
        lbbb###bbbs
        lbbbbbbbbbs
        lbbb###bbbs
        bbbb###bbss
        .sssbbbsss.
        ...sbbbs...
        ....sbs....
        .....s.....
    """),
    "plan": (_AMBER, """
        .lllllllll.
        lb#b#####bs
        lb#b#####bs
        lbbbbbbbbbs
        lb#b#####bs
        lb#b#####bs
        lbbbbbbbbbs
        lb#b###bbbs
        lb#b###bbbs
        bbbbbbbbbss
        .sssbbbsss.
        ...sbbbs...
        ....sbs....
        .....s.....
    """),
    "dialog": (_AMBER, """
        .lllllllll.
        llbb###bbbb
        lbbb###bbbs
        lbbb###bbbs
        lbbb###bbbs
        lbbb###bbbs
        lbbbb#bbbbs
        lbbbbbbbbbs
        lbbb###bbbs
        bbbb###bbss
        .sssbbbsss.
        ...sbbbs...
        ....sbs....
        .....s.....
    """),
    "failed": (_RED, """
        lllllllllll
        lbbbbbbbbbs
        lbbwwbwwbbs
        .lbwwwwwbs.
        .lbbwwwbbs.
        .lbwwwwwbs.
        ..bwwbwws..
        ..bbbbbbs..
        ..bbbbbss..
        ...bbbss...
        ...bbbss...
        ....bss....
        ....bss....
        .....s.....
    """),
    "done": (_GREEN, """
        ...........
        ...........
        ...........
        ...lllll...
        ..lbbbbbb..
        .lbbbbbwws.
        .lbbbbwwbs.
        .lwwbwwbbs.
        .lbwwwbbbs.
        .bbbwbbbss.
        ..bbbbbss..
        ...ssbss...
        .....s.....
        .....s.....
    """),
}

# An abstract mark for each CLI, by an agent's `source`, and the colour of its tile.
_BADGES = {
    "claude-code": ("#a85a48", "..w.. .www. ww.ww .www. ..w.."),
    "codex": ("#2c7c6c", "wwwww w...w w.w.w w...w wwwww"),
    "gemini": ("#4868c0", "ww... ww... ..w.. ...ww ...ww"),
    "opencode": ("#54506c", "ww.ww w...w ..... w...w ww.ww"),
    "copilot": ("#8450a8", "w...w ww.ww .www. ..w.. ....."),
    "other": ("#6c7888", "..... .w... ..w.. .w... ....."),
}
# fmt: on

ICONS = tuple(_ICONS)
BEACONS = tuple(_BEACONS)
BADGES = tuple(_BADGES)


def _palette(ramp: tuple[str, ...]) -> dict[str, str]:
    return dict(zip("lbs#w", (*ramp, _WHITE), strict=True))


def icon(name: str) -> pygame.Surface:
    """One of `ICONS`, outlined so that it reads on light and on dark."""
    ramp, grid = _ICONS[name]
    return draw(ringed(grid, "#"), _palette(ramp))


def badge(source: str) -> pygame.Surface:
    """The badge of an agent's CLI, of size `BADGE_SIZE`. Any source not in `BADGES` is "other"."""
    colour, mark = _BADGES.get(source, _BADGES["other"])
    picture = draw(ringed("ttttt " * 5, "t"), {"t": colour})
    picture.blit(draw(mark, {"w": pygame.Color(colour).lerp(_WHITE, 0.8)}), (1, 1))
    return picture


def beacon(name: str) -> pygame.Surface:
    """One of `BEACONS`: the marker over someone who needs you."""
    ramp, grid = _BEACONS[name]
    return draw(ringed(ringed(grid, "#"), "w"), _palette(ramp))
