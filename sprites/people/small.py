"""Subagents: a small person with the hair and colours of a full-size one."""

from functools import cache
from typing import NamedTuple

from sprites.people.layer import NOTHING, Layer, Part, View, stack
from sprites.people.poses import Pose

# fmt: off
_SKULL = Part(8, 17, ".ssssss. ssssssss ssssssss ssssssss ssssssss ssssssss .SssssS.")
# What the hair covers besides, from the side and from behind.
_NAPE = Part(8, 19, """
    . hhhh.... hhhhhhhH
    . hhhH.... hhhhhhhH
    . hhH..... HhhhhhHH
    . HH...... HHHHHHHH
""")
_FACES = {
    "open": Part(8, 21, """
        .oe..eo. .....oe. .
        .oe..eo. .....oe. .
        .r....r. ....r... .
    """),
    "calling": Part(8, 21, """
        .oe..eo. . .
        .oe..eo. . .
        ...mm... . .
    """),
    "shut": Part(8, 22, """
        .ee..ee. . .
        .r....r. . .
    """),
    "pleased": Part(8, 21, """
        .ee..ee. . .
        .r....r. . .
        ...mm... . .
    """),
}
_HAIR = {
    "crop": Part(8, 17, ".hiihhh. hihhhhhH hhhH.HhH H......H"),
    "bob": Part(8, 17, ".hiihhh. hihhhhhH hhHhhHhH h......H h......H h......H H......H"),
    "spiky": Part(8, 15, ".h.h..h. .ihih.h. hihhhhhH hhhhhhhH hH.hH.HH H......H"),
    "bun": Part(8, 14, "...ih... ...hH... ...aA... .hiihhh. hihhHhhH hhH..HhH H......H"),
    "cap": Part(8, 16, "..baaa.. .baWWaA. baaaaaAA AAAAAAAA H......H"),
    "long": Part(8, 17, """
        .hiihhh. hihhHhhH hhH..HhH h......H h......H h......H h......H h......H H......H
    """),
    "quiff": Part(8, 15, ".....ih. ..hiihh. .hihhhH. hhhHHhhH HH....HH H......H"),
    "pigtails": Part(8, 17, """
        .hiihhh. hihhhhhH hhH..HhH h......H a......a h......H h......H H......H
    """),
    "afro": Part(8, 15, "..hihh.. .hihhhh. hihhhHhH hhhHhhhH hhHHHHhH H......H H......H"),
    "beanie": Part(8, 14, "...Ww... ...wv... ..baaA.. .baaaaA. AAAAAAAA babababA H......H"),
    "ponytail": Part(8, 15, "......ih .....ahH .hiihhAH hihhhhhH hhH.HhhH H......H"),
    "curls": Part(8, 16, ".ih.ih.. hihHhhih hhihhHhH hH.HH.HH H......H"),
    "headscarf": Part(8, 17, """
        .abbaaa. abaaaaaA aAwwwwAA a......A a......A a......A aA....AA .AaaaaA.
    """),
    "mohawk": Part(8, 14, "...i.... ...ih... ...ih... .HHihHH. HH.hH.HH H......H"),
    "buns": Part(8, 15, "ih....ih hH....hH .hiihhH. hihhhhhH hhH..HhH H......H"),
    "locs": Part(8, 16, ".ih..ih. hihHihhH hHhHhHhH hH.H.HhH h......H h......H a......a"),
}

_STANDING = Part(9, 24, """
    .tttt.
    ultttU
    sTTTTS
    .pppP.
    .k..k.
""")
_STEPPING = Part(9, 24, """
    .tttt.
    sltttU
    .TTTTS
    .pppK.
    .k....
""")
_STEPPING_BACK = Part(9, 24, """
    .tttt.
    ultttS
    sTTTT.
    .KppP.
    ....k.
""")
_SIDEWAYS = Part(10, 24, """
    tttt
    lutT
    TsTT
    pppP
    .kk.
""")
_STRIDING = Part(9, 24, """
    .tttt.
    .ltutS
    .TTTs.
    .pppP.
    kk..kk
""")
_STOOL = Part(8, 26, """
    ydddddDD
    .D....D.
    .D....D.
""")
_PERCHED = Part(8, 22, """
    ..tttt..
    .jltttU.
    uutttTUU
    .qpPPpP.
    ..k..k..
""")
_RECLINING = Part(8, 22, """
    ..tttt..
    ..lttT..
    ..tttT..
    .qpPPpP.
    gk....gk
""")
_LAPTOP = Part(8, 24, """
    .gggggk.
    sgkCCkK.
    .kkkkKKs
""")
_LAPTOP_TAPPED = Part(8, 24, """
    .gggggk.
    .gkcckKs
    skkkkKK.
""")
_BOOK = Part(8, 24, """
    .Ww..wv.
    sbaAAaAs
    .aaAAaA.
""")
_HAND = Part(7, 12, "fs ss nN nN uU uU uU")
_HAND_WAVING = Part(7, 12, ".fs .ss nN. nN. uU. uU. uU.")
_CHEERING = Part(7, 19, """
    s........s
    n........N
    u........U
    u........U
    .u......U.
""")
_SPRAWLED = Part(7, 27, """
    ju......uU
    fs......sS
""")
# fmt: on


class _Figure(NamedTuple):
    body: Part
    view: View = View.FRONT
    face: str = "open"
    sink: int = 0
    seat: Part = NOTHING
    front: Part = NOTHING


def _walk(view: View) -> tuple[_Figure, ...]:
    passing = _Figure(_STANDING, view, sink=-1)
    return _Figure(_STEPPING, view), passing, _Figure(_STEPPING_BACK, view), passing


_SEATED = _Figure(_PERCHED, sink=-2, seat=_STOOL)
_TYPING = _SEATED._replace(front=_LAPTOP), _SEATED._replace(front=_LAPTOP_TAPPED)
_WAVING = tuple(_Figure(_STANDING, face="calling", front=hand) for hand in (_HAND, _HAND_WAVING))
_PLEASED = _Figure(_RECLINING, face="pleased", sink=-2, seat=_STOOL, front=_CHEERING)

# Where a pose has fewer figures than frames, they repeat.
_FIGURES: dict[Pose, tuple[_Figure, ...]] = {
    Pose.WALK_DOWN: _walk(View.FRONT),
    Pose.WALK_UP: _walk(View.BACK),
    Pose.WALK_RIGHT: (_Figure(_STRIDING, View.SIDE), _Figure(_SIDEWAYS, View.SIDE, sink=-1)),
    Pose.STAND_DOWN: (_Figure(_STANDING),),
    Pose.STAND_UP: (_Figure(_STANDING, View.BACK),),
    Pose.STAND_RIGHT: (_Figure(_SIDEWAYS, View.SIDE),),
    Pose.THINK: _TYPING,
    Pose.EDIT: _TYPING,
    Pose.READ: (_SEATED._replace(front=_BOOK),),
    Pose.RUN: _TYPING,
    Pose.BROWSE: _TYPING,
    Pose.DELEGATE: _TYPING,
    Pose.BLOCKED: _WAVING,
    Pose.FAILED: (_Figure(NOTHING, face="shut", sink=5, front=_SPRAWLED),),
    Pose.DONE: (_PLEASED,),
    Pose.IDLE: (_Figure(Part(8, 27, ".ultttU. kkpPPpkk"), face="shut", sink=2),),
    Pose.HAND_UP: _WAVING,
    Pose.SIT: (_SEATED,),
    Pose.SIP: (_Figure(_STANDING, front=Part(13, 25, "Ww wv")),),
    Pose.PLAY_RIGHT: (_Figure(_STRIDING, View.SIDE), _Figure(_SIDEWAYS, View.SIDE)),
    Pose.PLAY_UP: (_Figure(_STEPPING, View.BACK), _Figure(_STEPPING_BACK, View.BACK)),
}


@cache
def assemble_small(hair: str, pose: Pose, frame: int) -> Layer:
    figures = _FIGURES[pose]
    figure = figures[frame % len(figures)]
    nape = _NAPE.seen(figure.view)
    if hair == "headscarf":
        nape = nape._replace(grid=nape.grid.replace("h", "a").replace("H", "A"))
    face = _FACES[figure.face].seen(figure.view)
    head = stack(*(part.layer() for part in (_SKULL, nape, _HAIR[hair], face)))
    body = stack(figure.seat.layer(), figure.body.layer())
    front = figure.front.layer()
    return stack(stack(body, front).outlined(), head.outlined().moved(0, figure.sink), front)
