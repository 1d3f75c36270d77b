"""What hangs on the shed's wall and stands on its shelf."""

from art.props.canvas import Canvas
from art.props.parts import pot

TROWEL = Canvas.grid("""
    ...mmm...
    ..m.I.m..
    ..m...m..
    ...mmm...
    ..muutm..
    ..mvutm..
    ..mvutm..
    ..mvutm..
    ..muutm..
    ..muutm..
    ..muttm..
    ..mttsm..
    ..FWIHF..
    ...FHF...
    .FFFHFFF.
    FWWIGHHGF
    FWIIGHHGF
    FWIIGHHGF
    FWIIGHHGF
    FWIIHHHGF
    FIIIHHHGF
    .FIIHHGF.
    .FIIHHGF.
    ..FIHGF..
    ...FHF...
    ....F....
""")
FORK = Canvas.grid("""
    ....mmm....
    ...m.I.m...
    ...m...m...
    ....mmm....
    ...mzzym...
    ...mYzym...
    ...mYzym...
    ...mzzym...
    ...mzzym...
    ...mzyym...
    ...myyxm...
    ...FWIHF...
    ....FHF....
    ..FFFHFFF..
    .FWWIIIHHF.
    FWIFFIFFHGF
    FWF.FIF.FHF
    FWF.FIF.FHF
    FIF.FIF.FHF
    FIF.FHF.FGF
    FIF.FHF.FGF
    .F...F...F.
""")
LAVENDER = Canvas.grid("""
    ......I......
    .....q.q.....
    ....2.q.2....
    ...2524242...
    ....25432....
    ....mqqpm....
    ....25432....
    ...2544332...
    ..25243232...
    ..24242423J..
    .JQJ4JQJ3JLJ.
    .JQLJQLLJQLJ.
    JQLJJLQJJLLJ.
    JLQJQLLJQLJLJ
    JQLJLQLJLLJLJ
    JLLJJLLJJLLJ.
    .JLJJQLJJLJ..
    .JLJ.JLJJLJ..
    ..J..JLJ.J...
    ......J......
""")
PACKET = Canvas.grid("""
    ....FHF....
    mmmmFWFmmmm
    m4444H4443m
    m3W3W3W3W3m
    mWWW4W4WWIm
    mWWWW4WWWIm
    mWWWuutWWIm
    mWWWuttWWIm
    mWWWuttWWIm
    mWWWWtWWWIm
    mWWWWtWWWIm
    mIIIIIIIIHm
    mmmmmmmmmmm
""")

PEEPER = Canvas.grid("""
    .rr..........rr.
    rvur........rvur
    rutr........rutr
    .rr2........2rr.
    ....2.2222.2....
    ....22666622....
    ...2666555552...
    ..266555555542..
    ..26WW5555WW42..
    .25KKWW55KKWW42.
    .25KKWW55KKWW42.
    .255KW5555KW542.
    .2OO55555555OO2.
    ..2455K555K442..
    ...2445KKK442...
    ..yzy444444yzy..
    ..xyx......xyx..
""")


def twine() -> Canvas:
    c = Canvas(20, 14)
    ball = c.ball(12, 7, 6, 6, "MNOP", "r")
    c.put(ball & ((c.x + c.y) % 3 == 0) & (c.x - c.y < 6), "N")
    c.put(ball & ((c.x - c.y) % 3 == 0) & (c.x - c.y >= 6), "M")
    c.put(c.curve((8, 11), (5, 12), (3, 11), (0, 13)), "M")
    return c


def hideout() -> Canvas:
    """The caterpillar watches the plant from a pot, which is glazed so that it stands out from the boards."""
    c = Canvas(18, 30)
    c.stand(pot(16).tinted("rstuv", "ABBCD"), 9, c.h)
    c.stamp(PEEPER, 1, 1)
    return c
