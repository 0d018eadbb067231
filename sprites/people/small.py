"""Subagents: a small person with the hair and colours of a full-size one."""

from functools import cache
from typing import NamedTuple

from sprites.people.layer import NOTHING, Layer, Part, View, stack
from sprites.people.poses import Pose

_FLOOR = 30

# fmt: off
_SKULL = Part(8, 18, """
    .ssssss.
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    .SssssS.
""")
# What the hair covers besides, from the side and from behind.
_NAPE = Part(8, 20, """
    . hhhh.... hhhhhhhH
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
    "beaten": Part(8, 21, """
        .ee..ee. . .
        .c....c. . .
        .c.mm.c. . .
    """),
    "pleased": Part(8, 21, """
        .ee..ee. . .
        .r....r. . .
        ...mm... . .
    """),
}
_HAIR = {
    "crop": Part(8, 17, "..hhhh.. .hiihhh. hihhHhhH hH...HHH"),
    "bob": Part(8, 17, "..hhhh.. .iihihh. hhhhhhhH hH....HH h......H h......H H......H"),
    "spiky": Part(8, 16, ".h.h..h. .ihih.h. hihhhhhH hhHhhHhH H..H...H"),
    "bun": Part(8, 15, "...ih... ...hH... ..haAh.. .iihhhh. hhhHHhhH hH....HH"),
    "cap": Part(8, 17, "..baaa... .baaaWA.. aaAlttttT HH....HH."),
    "long": Part(8, 17, """
        ..hhhh.. .hiihhh. hihhHhhH hhH..HhH h......H h......H h......H H......H
    """),
    "quiff": Part(8, 16, ".....ih. ..hiihh. .hihhhH. HhhHHhHH H......H"),
    "pigtails": Part(7, 17, """
        ...hhhh... ..hiihhh.. .hhhhhhhH. .hH....HH. ha......aH hH......hH H........H
    """),
    "afro": Part(8, 16, ".hhihhh. hihhhHhH hhhHhhhH hhHHHHhH HH....HH H......H"),
    "beanie": Part(8, 15, "...Ww... ...wv... ..baaA.. .baaaaA. AbAbAbAA H......H"),
    "ponytail": Part(8, 16, "......ih ..hhhahH .hiihhAH hihhhhhH hH...HHH"),
    "curls": Part(8, 17, ".ih.ih.. hihHhhih hhihhHhH HH.H..HH"),
    "headscarf": Part(8, 17, """
        ..aaaa.. .abbaaa. aaAwwAaA aA....AA a......A a......A aA....AA .AaaaaA.
    """),
    "beret": Part(7, 16, """
        ....A....
        .bbaaaa..
        baaaaaaA.
        .AAAHHHHH
        .hH....HH
    """),
    "buns": Part(8, 16, "ih....ih hHhhhhhH .hiihhH. hhhhhhhH hH....HH"),
    "locs": Part(8, 17, ".ih..ih. hihHihhH hHhHhHhH hH.H..HH h......H h......H a......a"),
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
    .utttTU.
    .qpPPpP.
    ..k..k..
""")
_RECLINING = Part(7, 22, """
    ...tttt...
    ...lttT...
    ...tttT...
    gkqpPPpPgk
""")
_LAPTOP = Part(8, 24, """
    .WWWWwv.
    sWwcBwv.
    .vvvvvvs
""")
_LAPTOP_TAPPED = Part(8, 24, """
    .WWWWwv.
    .WwcBwvs
    svvvvvv.
""")
_BOOK = Part(8, 24, """
    .WW..Wv.
    sBBvvBBs
    .BB!BBB.
""")
_BOOK_TURNING = Part(8, 24, """
    .WWWWwv.
    sBBWvBBs
    .BB!BBB.
""")
_HAND = Part(6, 14, """
    fs.
    ss.
    nN.
    nN.
    nN.
    uU.
    uU.
    uU.
    uU.
    uU.
    .uU
    ..u
""")
_HAND_WAVING = Part(6, 14, """
    .fs
    .ss
    .nN
    nN.
    nN.
    uU.
    uU.
    uU.
    uU.
    uU.
    .uU
    ..u
""")
_ELBOWS = Part(7, 17, """
    s........s
    n........N
    n........N
    u........U
    u........U
    .u......U.
    ..u....U..
""")
_DANGLING = Part(7, 24, """
    j........U
    u........U
    n........N
    s........S
""")
_LOUNGING = Part(8, 26, """
    .ultttU.
    .sTTTTS.
    gkpPPpgk
""")
_SNORE = Part(13, 11, "!!!! ..!. .!.. !!!!")
_CUP = Part(13, 25, "Ww wv")
# fmt: on


class _Figure(NamedTuple):
    body: Part
    view: View = View.FRONT
    face: str = "open"
    sink: int = 0
    seat: Part = NOTHING
    front: Part = NOTHING
    mark: Part = NOTHING


def _walk(view: View) -> tuple[_Figure, ...]:
    passing = _Figure(_STANDING, view, sink=-1)
    return _Figure(_STEPPING, view), passing, _Figure(_STEPPING_BACK, view), passing


_SEATED = _Figure(_PERCHED, sink=-2, seat=_STOOL)
_TYPING = _SEATED._replace(front=_LAPTOP), _SEATED._replace(front=_LAPTOP_TAPPED)
_WAVING = tuple(_Figure(_STANDING, face="calling", front=hand) for hand in (_HAND, _HAND_WAVING))
_SLUMPED = _Figure(NOTHING, face="beaten", sink=2, seat=_STOOL, front=_DANGLING)
_DOZING = _Figure(_LOUNGING, face="shut", sink=1, mark=_SNORE)
_PLEASED = _Figure(_RECLINING, face="pleased", sink=-2, seat=_STOOL, front=_ELBOWS)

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
    Pose.READ: (_SEATED._replace(front=_BOOK),) * 3 + (_SEATED._replace(front=_BOOK_TURNING),),
    Pose.RUN: _TYPING,
    Pose.BROWSE: _TYPING,
    Pose.DELEGATE: _TYPING,
    Pose.BLOCKED: _WAVING,
    Pose.FAILED: (_SLUMPED, _SLUMPED._replace(face="shut")),
    Pose.DONE: (_PLEASED, _PLEASED._replace(sink=-1)),
    Pose.IDLE: (_DOZING, _DOZING._replace(mark=_SNORE._replace(y=_SNORE.y - 1))),
    Pose.HAND_UP: _WAVING,
    Pose.SIT: (_SEATED,),
    Pose.SIP: (_Figure(_STANDING, front=_CUP),),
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
    behind = stack(body, front).outlined()
    whole = stack(behind, head.outlined().moved(0, figure.sink), front, figure.mark.layer())
    return whole.above(_FLOOR)
