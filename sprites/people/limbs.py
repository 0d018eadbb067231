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
LEGS_SITTING = Part(8, 25, """
    qqpPPqpP
    qpP..qpP
    ggk..ggk
    kkK..kkK
""")
LEGS_DANGLING = Part(8, 25, """
    qqpPPqpP
    qpP..ggk
    ggk..kkK
    kkK.....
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
    KKqpP..
    K.ppP..
    ..gkkk.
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
    .j..
    jU..
    uU..
    nnfs
    .NsS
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
    ..j...
    .jU...
    .jU...
    juU...
    uuU...
    nnN...
    .nnfs.
    ..Nsss
    ...sSS
""")
TYPING_LIFTED = Part(5, 21, """
    ..j...
    .jU...
    .jU...
    juU...
    uuU...
    nnnfs.
    .NNsss
    ...sSS
""")
HAMMERING = Part(4, 21, """
    ...j...
    ..jU...
    .juU...
    juU....
    uuU....
    Nnnn...
    .NNnfs.
    ...Nsss
    ....sSS
""")
HAMMERING_LIFTED = Part(4, 21, """
    ...j...
    ..jU...
    .juU...
    juU$fs.
    unnnsss
    .NNNsSS
""")
ON_ELBOW = Part(5, 21, """
    ..j
    .jU
    juU
    juU
    uuU
    UUU
""")
CHIN_HAND = Part(6, 19, """
    .fs
    fss
    sSS
    nN.
    nN.
    nN.
    nN.
    NN.
""")
MOUSING = Part(4, 21, """
    ...j
    ..jU
    ..jU
    .juU
    .uuU
    .nnN
    .fsS
    .ssS
    .Wwv
    .wvv
""")
MOUSING_AWAY = Part(4, 21, """
    ...j
    ..jU
    ..jU
    .juU
    .uuU
    .fsS
    .ssS
    .Wwv
    .wvv
""")
POINTING = Part(2, 21, """
    ffsJjj
    .ssnuU
    .SSNU.
""")
POINTING_BACK = Part(2, 21, """
    .....j
    .ffsjU
    ..ssnU
    ..SSN.
""")
RAISED = Part(2, 4, """
    fsf...
    fss.s.
    fssss.
    ssSS..
    .sS...
    JnN...
    JnN...
    JnN...
    JnN...
    juU...
    juU...
    juU...
    juU...
    juuU..
    .juuU.
    .juuuU
    ..juuU
    ....uU
""")
RAISED_WAVING = Part(2, 4, """
    ..fsf..
    ..fss.s
    ..fssss
    ..ssSS.
    ..sS...
    .JnN...
    .JnN...
    JnN....
    JnN....
    juU....
    juU....
    juU....
    juU....
    juuU...
    .juuU..
    .juuuU.
    ..juuU.
    ....uU.
""")
BEHIND_HEAD = Part(2, 12, """
    ...JJn
    .JJnnN
    JnnNN.
    juN...
    juU...
    juuU..
    .juuU.
    ..juuU
    ...juU
    ....uU
""")
SPRAWLED = Part(2, 23, """
    ...jju
    ..juuu
    .juuUU
    .nnN..
    JnN...
    fsS...
    sss...
    SsS...
""")

BOOK = Part(6, 22, """
    .WWww..wwwv.
    .baawvvwaaA.
    .baaaAAaaaA.
    fsaaaAAaWAfs
    sSaaaAAaaAsS
    .AAAAAAAAAA.
""")
BOOK_TURNING = Part(6, 20, """
    .......WW...
    ......WWw...
    .WWww.Wwvwv.
    .baawvvwaaA.
    .baaaAAaaaA.
    fsaaaAAaWAfs
    sSaaaAAaaAsS
    .AAAAAAAAAA.
""")
CUP = Part(13, 21, """
    WDw..
    Wwvfs
    wwvsS
""")
CUP_AT_LIPS = Part(11, 18, """
    WWw..
    Wwvfs
    wwvsS
""")
PADDLE_LOW = Part(17, 19, """
    ..Cc.
    .CccB
    dccBB
    ..BB.
""")
PADDLE_HIGH = Part(17, 16, """
    .Cc.
    CccB
    ccBB
    .BB.
    .d..
""")
SNORE = Part(18, 4, """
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
