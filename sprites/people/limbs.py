"""Arms, legs and things held, for the regular build, standing.

An arm is drawn on the viewer's left and mirrored for the right, unless its name says otherwise.
Seated arms are drawn for a torso one row lower, as they must meet the desk.
"""

from sprites.people.layer import Part

# fmt: off
LEGS = Part(8, 25, """
    qppppppP
    qpP..ppP
    ppP..pPP
    gkk..gkk
""")
LEGS_STEP = Part(8, 25, """
    qppppppP
    qpP..PPP
    qpP..KKK
    gkk.....
""")
LEGS_PASSING = Part(8, 24, """
    qppppppP
    qppPPppP
    qpP..ppP
    ppP..pPP
    gkk..gkk
""")
LEGS_SITTING = Part(7, 26, """
    .qqpPPqpP.
    ggkP..Pggk
    kkK....kkK
""")
LEGS_DANGLING = Part(7, 26, """
    .qqpPPqggk
    ggkP..PkkK
    kkK.......
""")
SIDE_LEGS = Part(9, 25, """
    qppppP
    .qppP.
    .pppP.
    .gkkkk
""")
SIDE_STRIDE = Part(7, 25, """
    ..qppppP..
    .PPP.qppP.
    KPP...qppk
    KKK....gkk
""")
SIDE_STRIDE_BACK = Part(7, 25, """
    ..qppppP..
    .qppP.PPP.
    gpp....PPK
    kkk....KKK
""")
SIDE_PASSING = Part(8, 24, """
    .qppppP
    .PqppP.
    .PqppP.
    KKKpP..
    ...gkk.
""")

ARM = Part(6, 20, """
    .j
    jU
    uU
    nN
    fs
    sS
""")
ARM_FORWARD = Part(6, 20, """
    .j.
    jU.
    uU.
    nfs
    .sS
""")
ARM_BEHIND = Part(6, 20, """
    .u
    uU
    NN
    SS
""")
ARM_RESTING = Part(6, 20, """
    .j
    jU
    uU
""")
ARM_ON_HIP = Part(4, 20, """
    ..ju
    .juU
    ju..
    nN..
    .Nfs
""")
ARM_BENT = Part(5, 20, """
    ..j
    .ju
    juU
    nnN
""")
ARM_IN_LAP = Part(6, 20, """
    .j.
    jU.
    nN.
    Nfs
""")
SIDE_ARM = Part(10, 20, """
    .ju.
    TjuU
    TuuU
    TnNT
    .fs.
    .sS.
""")
SIDE_ARM_FORWARD = Part(10, 20, """
    .ju...
    TjuU..
    .Tunn.
    ..TNfs
    ....sS
""")
SIDE_ARM_BACK = Part(7, 20, """
    ....ju
    ...juU
    ..nnUT
    fsNT..
    sS....
""")
SIDE_ARM_OUT = Part(11, 20, """
    ju.....
    uuunnfs
    TUUNNsS
""")

TYPING = Part(5, 21, """
    ..j..
    .jU..
    .jU..
    juU..
    juU..
    uuuU.
    .UnnN
    ...fs
    ...sS
""")
TYPING_LIFTED = Part(5, 21, """
    ..j..
    .jU..
    .jU..
    juU..
    juU..
    uunN.
    .UNfs
    ...sS
""")
HAMMERING = Part(4, 21, """
    ...j..
    .jjU..
    juuU..
    juU...
    juuU..
    .Uuu..
    ..UnnN
    ....fs
    ....sS
""")
HAMMERING_LIFTED = Part(4, 21, """
    ...j..
    .jjU..
    juuU..
    juU...
    juunfs
    .UUNsS
""")
ON_ELBOW = Part(5, 21, """
    ..j
    .jU
    juU
    juU
    uuU
    UUU
""")
CHIN_HAND = Part(5, 19, """
    .fs
    .sS
    JN.
    JN.
""")
MOUSING = Part(5, 21, """
    ..j
    .jU
    .jU
    juU
    juU
    uuU
    nN.
    fs.
    sS.
    Wv.
""")
MOUSING_AWAY = Part(5, 21, """
    ..j
    .jU
    .jU
    juU
    juU
    uuU
    fs.
    sS.
    Wv.
""")
HOLDING_OUT = Part(4, 21, """
    ...j
    ..jU
    nnuU
    .NU.
""")
RAISED = Part(1, 4, """
    .f.f....
    fSfS....
    fsss.f..
    fsssss..
    .ssS....
    .JN.....
    .JN.....
    .JN.....
    .JnN....
    .juU....
    .juU....
    ..juU...
    ..juU...
    ..juuU..
    ...juuU.
    ....juuU
    .....uuU
    .......U
""")
RAISED_WAVING = Part(1, 3, """
    ...f.f..
    ..fSfS..
    ..fsss.f
    ..fsssss
    ...ssS..
    ...JN...
    ..JN....
    ..JN....
    ..JN....
    ..JnN...
    ..juU...
    ..juU...
    ..juU...
    ..juU...
    ..juuU..
    ...juuU.
    ....juuU
    .....uuU
    .......U
""")
BEHIND_HEAD = Part(2, 11, """
    ....fs
    ..JJsS
    JJnnN.
    jnN...
    juU...
    juU...
    .juU..
    .juuU.
    ..juuU
    ...juU
    ....uU
""")
SPRAWLED = Part(3, 22, """
    ...jj
    ..juu
    .juuU
    juuU.
    juU..
    nnN..
    .nfs.
    ..sS.
""")

BOOK = Part(5, 22, """
    ..WWw....wWv..
    .BWWWWvvWWwvB.
    .BBBWwvvwvBBB.
    fsBcBBB!BBcBfs
    sSBBBBB!BBBBsS
    ..BBBBB!BBBB..
""")
BOOK_TURNING = Part(5, 20, """
    ........WW....
    .......WWw....
    ..WWw..WwvWv..
    .BWWWWvvWWwvB.
    .BBBWwvvwvBBB.
    fsBcBBB!BBcBfs
    sSBBBBB!BBBBsS
    ..BBBBB!BBBB..
""")
CLIPBOARD = Part(1, 16, """
    DgkD..
    WWWw..
    WBBw..
    WWWw..
    WBvfs.
    wwwsS.
""")
CUP = Part(12, 22, """
    CDDc..
    CcccfS
    cBBBsS
""")
CUP_AT_LIPS = Part(11, 18, """
    CCcc..
    CcccfS
    cBBBsS
    ....nN
""")
PADDLE_LOW = Part(16, 17, """
    ....Ix.
    ...IxxZ
    ...xxxZ
    ..y.ZZ.
    fsd....
    sS.....
""")
PADDLE_HIGH = Part(16, 15, """
    ...Ix.
    ..IxxZ
    ..xxxZ
    ...ZZ.
    ..y...
    fsd...
    sS....
""")
SNORE = Part(19, 6, """
    !!!!
    ..!.
    .!..
    !!!!
""")
SWEAT = Part(19, 13, """
    .C.
    Ccc
    ccB
""")
# fmt: on
