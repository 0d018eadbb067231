"""What is worn on the head and changes its outline, on the same columns as the hair."""

from sprites.people.layer import NOTHING, Part

ACCESSORIES = {
    "none": NOTHING,
    "headphones": Part(3, 7, """
        ......Wwwwww...... .......Ww......... ......Wwwwww......
        ....Ww......wv.... .......wv......... ....Ww......wv....
        ...w..........v... .......wv......... ...w..........v...
        ..w............v.. .......wv......... ..w............v..
        ..w............v.. .......wv......... ..w............v..
        ..v............v.. .......vv......... ..v............v..
        .Wwk..........kwv. ......Wwwv........ .Wwk..........kwv.
        .wak..........kav. ......wbav........ .wak..........kav.
        .wAk..........kAv. ......waAv........ .wAk..........kAv.
        .vvk..........kvv. .......vv......... .vvk..........kvv.
    """),
    "headset": Part(3, 8, """
        .g................ .................. ................g.
        .k................ .....g............ ................k.
        .k................ .....k............ ................k.
        .k................ .....k............ ................k.
        .k................ .....k............ ................k.
        .ggk.............. .....kgk.......... ..............ggk.
        .gck.............. .....gcck......... ..............gkk.
        .kkK.............. .....kBBK......... ..............kkK.
        ..KK.............. ......KKk......... ..............KK..
        ...Kk............. .........kk....... ..................
        .....kg........... ...........kg..... ..................
    """),
    "bow": Part(3, 5, """
        ..........ba...aa. .aa...ba.......... .ba...aa..........
        ..........baa.baA. .baa.baA.......... .baa.baA..........
        ..........aaAbAaA. .aaAbAaA.......... .aaAbAaA..........
        ..........aA@A@AA. .aA@A@AA.......... .aA@A@AA..........
    """),
    "flower": Part(3, 8, """
        ..II.............. .................. ..............II..
        .IIxx............. ......II.......... .............IIxx.
        IxWyxx............ .....IIxx......... ............IxxxxZ
        xxyyxZ............ ....IxWyxx........ ............xxGLxZ
        .xxZZG............ ....xxyyxZ........ .............xxZZ.
        ..ZZ.............. .....xxZZG........ ..............ZZ..
        .................. ......ZZ.......... ..................
    """),
    "cat ears": Part(3, 5, """
        ....h........h.... .......h...H...... ....h........h....
        ....hh......hH.... .......hh..HH..... ....hh......hH....
        ...hxIh....hIxH... ......hxIh.HH..... ...hihh....hhhH...
        ...hxxh....hxxH... ......hxxh........ ...hhhh....hhHH...
        ...hh........HH... .................. ...hh........HH...
    """),
    "sprout": Part(3, 3, """
        .....EE...EGG..... .....EE...EGG..... .....EGG...EG.....
        .....GGG.GGL...... .....GGG.GGL...... ......GGL.GGL.....
        .......LG......... .......LG......... .........GL.......
        ........G......... ........G......... .........G........
        ........L......... ........L......... .........L........
    """),
    "pencil": Part(3, 10, """
        ................Ix ..Ix.............. Ix................
        ...............yvZ ..xvy............. xvy...............
        ..............yyD. ....dyy........... .Dyy..............
        ..............dD.. ......dyy......... ..D...............
        ..............K... ........dK........ ..................
    """),
    "hoops": Part(3, 16, """
        ..y............y.. .......y.......... ..y............y..
        .y.d..........y.d. ......y.d......... .y.d..........y.d.
        .y.d..........y.d. ......y.d......... .y.d..........y.d.
        ..d............d.. .......d.......... ..d............d..
    """),
}  # fmt: skip

# For each hair, an accessory for each build: those that suit it and show beyond it.
SUITED = {
    "crop": ("headphones", "pencil", "sprout"),
    "bob": ("cat ears", "bow", "headphones"),
    "spiky": ("headset", "headphones", "hoops"),
    "bun": ("pencil", "hoops", "flower"),
    "cap": ("headphones", "headset", "pencil"),
    "long": ("flower", "cat ears", "bow"),
    "quiff": ("pencil", "headset", "headphones"),
    "pigtails": ("sprout", "flower", "cat ears"),
    "afro": ("hoops", "bow", "hoops"),
    "beanie": ("headset", "pencil", "headphones"),
    "ponytail": ("headset", "flower", "hoops"),
    "curls": ("sprout", "headphones", "pencil"),
    "headscarf": ("headphones", "flower", "headset"),
    "mohawk": ("hoops", "headset", "pencil"),
    "buns": ("hoops", "sprout", "headset"),
    "locs": ("bow", "sprout", "flower"),
}
