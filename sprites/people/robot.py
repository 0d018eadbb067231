"""Max, the receptionist: a robot in a porter's cap, whom nobody can take for an agent."""

from sprites.people import palette
from sprites.people.layer import Layer, Part, stack

# fmt: off
_HEAD = Part(4, 4, """
    ......ltttT.....
    .....lltttTT....
    .....ltttttT....
    .....VVYYYYO....
    ..WWWWWWWwwwww..
    .WWwwwwwwwwwwwv.
    .WwkKKKKKKKKKwv.
    .WwKKKKKKKKKKwv.
    YWwKKKKKKKKKKwvO
    YwwKKKKKKKKKKwvO
    OwwKKKKKKKKKKvvO
    .wwKKKKKKKKKKvv.
    .vwwwwwwwwwwvvv.
    ..vvvvvvvvvvvv..
""")
_FACES = {
    "open": Part(8, 11, ".C....C. .c....c. x......x ..c..c.. ...cc..."),
    "blinking": Part(8, 12, "cc....cc ........ ..c..c.. ...cc..."),
    "glad": Part(8, 11, ".C....C. c.c..c.c ........ ..cccc.. ...cc..."),
}
_BODY = Part(7, 18, """
    ....gk....
    .ltxIxZtT.
    lltZwwZtTT
    ltttWwttTT
    ltttYOttTT
    .tttttttT.
    .TttYOtTT.
    .TTTTTTTT.
    ..gk..gk..
    ..gk..gk..
    .Wwv..wvv.
""")
_RIGHT_ARM = Part(17, 20, "t. tT tT Ww wv")
_LEFT_ARMS = {
    "down": Part(5, 20, ".l lt lt Ww wv"),
    "up": Part(1, 14, "Ww.... wv.... lt.... lt.... .lt... .lttt. ..TTTT"),
    "out": Part(1, 16, "Ww.... wv.... .lt... .lttt. ..TTTT"),
}
# fmt: on

COLOURS = palette.table(palette.colours(0, 0, 7, "top", "top"))
# Each frame's face and left arm.
WAITING = (("open", "down"),) * 7 + (("blinking", "down"),)
GREETING = (("glad", "up"), ("glad", "out"))


def assemble_receptionist(face: str, arm: str) -> Layer:
    body = stack(_BODY.layer(), _RIGHT_ARM.layer(), _LEFT_ARMS[arm].layer()).outlined()
    return stack(body, _HEAD.layer().outlined(), _FACES[face].layer())
