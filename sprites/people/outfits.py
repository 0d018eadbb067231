"""Torsos, from the front, the side and the back, for the regular build."""

from typing import NamedTuple

from sprites.people.layer import Part


class Outfit(NamedTuple):
    """`sleeve` and `forearm` name the materials of the arms."""

    sleeve: str
    forearm: str
    grid: str

    @property
    def torso(self) -> Part:
        return Part(8, 19, self.grid)


# The first row is behind the chin.
OUTFITS = {
    "tee": Outfit("top", "skin", """
        ..SSSS.. ..SSSS.. ..SSSS..
        ltTSSTtt .lttTS.. lltttttt
        lttttttT .ltttta. lttttttT
        tttbattT .ttttta. tttttttT
        tttaAttT .tttttT. ttttttTT
        TttttTTT .TTTTTT. TTTTTTTT
    """),
    "hoodie": Outfit("top", "top", """
        .TTTTTT. .ltTTT.. .lltttT.
        lTTTTTTt .tTTTt.. TlttttTT
        ltWttWtT .TtttWt. tTttttTT
        ttwttwtT .ttttwt. ttTTTTtT
        tTllltTT .tttTlT. ttttttTT
        TTTTTTTT .TTTTTT. TTTTTTTT
    """),
    "shirt and tie": Outfit("white", "white", """
        ..SSSS.. ..SSSS.. ..SSSS..
        WvWTTWvw .WwwvW.. WvvvvvvW
        Wwwltwwv .Wwwwwt. Wwwwwwwv
        wwwttwwv .wwwwwt. wwwwwwwv
        wwwtTwwv .wwwwwT. wwwwwwvv
        vvwwTvvv .vvvvvv. vvvvvvvv
    """),
    "stripes": Outfit("top", "white", """
        ..SSSS.. ..SSSS.. ..SSSS..
        lttSSttt .ltttS.. lltttttt
        Wwwwwwwv .Wwwwww. Wwwwwwwv
        tttttttT .tttttT. tttttttT
        wwwwwwvv .wwwwwv. wwwwwwvv
        TTTTTTTT .TTTTTT. TTTTTTTT
    """),
    "overalls": Outfit("top", "skin", """
        ..SSSS.. ..SSSS.. ..SSSS..
        ltqttptt .ltqtt.. ltqttptt
        ltyqqytT .lttqyp. lttqpttT
        ttqppptT .ttttqp. ttqppptT
        qppPPppP .qppppp. qppppppP
        pppppppP .pppppP. pppppppP
    """),
    "waistcoat": Outfit("white", "white", """
        ..SSSS.. ..SSSS.. ..SSSS..
        ltWaaWtt .lttWa.. ltvvvvtt
        lttwwttT .lttttw. lttttttT
        ttttTttT .tttttT. tttttttT
        tttbTttT .tttttb. ttTbbTTT
        TTTppTTT .TTTTTp. TTTTTTTT
    """),
    "blazer": Outfit("top", "top", """
        ..SSSS.. ..SSSS.. ..SSSS..
        llTWWTlt .lttlW.. lTTTTTTt
        ltlwwltT .ltttlw. lttttttT
        ttTwvTaT .ttttTw. tttttttT
        tttTTttT .tttttT. ttttTtTT
        tTtbTtTT .tTTttT. ttttTtTT
        TTTppTTT .TTTTTp. TTTPPTTT
    """),
    "scarf": Outfit("top", "top", """
        .baaaaA. .baaaaa. .baaaaA.
        lbbaaaAt .AaabbA. lAaaaaAt
        ltAAbatT .ltttba. lttttttT
        ttttaAtT .ttttaA. tttttttT
        ttttwvtT .ttttwv. ttttttTT
        TTTTTTTT .TTTTTT. TTTTTTTT
    """),
    "apron": Outfit("top", "skin", """
        ..SSSS.. ..SSSS.. ..SSSS..
        ltaSSatt .lttaS.. ltAaaAtt
        ltbbaatT .lttttb. lttttttT
        ttaaaatT .ttttta. ttattatT
        AaaAAaaA .AAAAaa. AAabaaAA
        TaaaaaAT .TTTaaa. TTaTTaTT
        .AAAAAA. ....AAA. ........
    """),
    "jumper": Outfit("top", "top", """
        ..wwww.. ..wwww.. ..wwww..
        ltWwvWtt .lttWw.. ltwwwvtt
        lttttttT .lttttt. lttttttT
        atabtaaT .atatat. atatatAT
        tatttatA .tatatA. tatatatA
        TTTTTTTT .TTTTTT. TTTTTTTT
    """),
    "lanyard": Outfit("top", "top", """
        ..SSSS.. ..SSSS.. ..SSSS..
        ltaSSatt .lttaS.. ltaaaAtt
        ltattatT .ltttat. lttttttT
        tttaAttT .ttttta. tttttttT
        tttWwttT .tttttW. ttttttTT
        TTTcvTTT .TTTTTc. TTTTTTTT
    """),
}  # fmt: skip
