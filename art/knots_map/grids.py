"""The small things in the picture."""

POT = """
eeeeeeeeeeee
e99888aaaRRe
e8aaaaaaRRre
.eoooooooee.
.e8aaaRRRre.
.e8aaaRRRre.
..eaaaRRre..
..eaaRRRre..
...eeeeee...
"""
CAN = """
.........dddddd....
........dLLLLlld...
.ee....dLd....dld..
eyAe...dld....dsd..
eAAte.dddddddddddd.
.etdLddwLLLLLLllsd.
..edLLdlsssssssssd.
....dLdwLLLLlllssd.
....dlLwLLLwlllssd.
.....dlwLLwAwllssd.
......dwLLLwlllssd.
......dwLLLLlllssd.
......dLlllllsssdd.
.......dddddddddd..
"""
BALL = """
....eeeee....
..eeCCOCcee..
.eCCOOCcOTte.
.eOOCCcOTcOe.
eCCCcOOTcOTte
ecOOOOTcOTtOe
eOCccOcTOTtOe
eTOOcTOOTtOte
.eTtOOTtOOOe.
.eOTttOOttOe.
..eeOOtOOee..
....eeeee....
"""
GRAPES = ".uuuuu. uPUuPUu uUUuUUu .uuPUu. .uPUUu. .uUuu.. ..uUu.. ...u..."
TROWEL = "...ddddd.......... .ddwLLLLd.eeeeeee. dwLLLLLLLdTTTtttOe .ddllllsd.eeeeeee. ...ddddd.........."
HOUSELEEK = "..Q.Q.. Q.jQj.Q qjQJQjq .qqjqq."
DUCK = "..www..... .wkww..... aawww....w ..wwwwwwww .wwwxxxwwZ .xwwwwwwZ. BBZZZZZZBB"
LILY = "...W... .P.W.P. .PWwWP. pPWyWPp .ppPpp."
BULRUSH = ".c. .O. tOo tOo tOo OOo .o."
APPLE = "..e.. .RRr. R9RRr RRRrv .rrv."
TOADSTOOL = "..vvvvv.. .vRwRRRv. vRRRRwRrv vwRRRrrrv .vvvvvvv. ...eCce.. ...eCTe.. ...eeee.."
FALLEN_LEAVES = ("..xx .xxx xxx. x...", "xx... xxxx. .xxxx", ".xxx. xxxxx ..x..")
CLOCK = """
...Z.Z.Z...
.Z..xxx..Z.
..xxZxZxx..
Z.xZ.x.Zx.Z
.xZ.ZwZ.Zx.
ZxxxwwwxxxZ
.xZ.ZwZ.Zx.
Z.xZ.x.Zx.Z
..xxZxZxx..
.Z..xxx..Z.
...Z.Z.Z...
"""
MOON = """
......CCC....
........CCC..
.........CCc.
.........CCc.
.........CCCc
.........CCCc
........CCCCc
C......CCCCcc
CC....CCCCCc.
.CCCCCCCCCcc.
..cCCCCCccc..
....ccccc....
"""
DROP = ".I. IwI IIi .i."
