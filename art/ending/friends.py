"""The creatures of the year, close up. Each waves or sings in four frames."""

from art.ending.common import PALETTE, sheet
from art.painter import Sheet
from art.shapes import X, Y, blade, blob, edge, line, oval, poly, stroke, tidy

SWAY = (0, 1, 2, 1)


def blackbird(frame: int) -> Sheet:
    s, lift = sheet(), SWAY[frame]
    for x in (22, 28):
        s.grid("..eAe. ..eAe. ..eAe. .eeAe. eAAAAe .eeee.", x - 3, 38)
    with s.part("k") as p:
        p.cel(poly([(33, 26), (52, 16 - lift * 2), (54, 22 - lift * 2), (36, 35)]), "knd", 2)
        body = tidy(oval(25, 28, 14, 11, 15) | oval(18, 15 - lift / 2, 9, 9))
        p.cel(body, "knd", 3)
        p.fill(edge(body, -2, -3), "d")
        p.fill(edge(body, -1, -1), "Y")
        for x, y in ((14, 25), (17, 30), (13, 29), (22, 34)):
            p.grid("d.d .d.", x, y)
        with p.part("k") as wing:
            tip = (44, 31 - lift * 5)
            wing.cel(tidy(blade((22, 24), tip, 6.5, 2)), "nbY", 2)
            for dy in (0, 3):
                wing.fill(line((30, 27 + dy - lift), (tip[0] - 3, tip[1] + dy / 2)) & wing.mask, "n")
        p.grid(".AAA. AwkkA AkkkA AkkkA .AAA.", 13, 11 - lift // 2)
        p.grid("77. 677", 18, 17 - lift // 2)
    with s.part("e") as beak:
        beak.fill(poly([(11, 15), (11, 17), (4, 16 + lift)]), "a")
        beak.fill(poly([(11, 12), (11, 14), (2, 14 - lift * 2)]), "y")
    return s


def slug(frame: int) -> Sheet:
    s, sway = sheet(), SWAY[frame]
    for root, tip in (((10, 18), (5 + sway, 7)), ((16, 18), (18 + sway, 6))):
        with s.part("u") as p:
            p.fill(stroke([root, tip], 1.3), "p")
            p.fill(tidy(oval(*tip, 3.6, 3.6)), "w")
            p.grid("wk kk kk", tip[0] - 2, tip[1] - 1)
    with s.part("u") as p:
        body = blob([(5, 33), (4, 22), (12, 15), (20, 19), (27, 23 - sway / 2), (37, 27), (47, 33), (28, 35)])
        p.cel(body, "VpP", 3)
        p.fill(edge(body, 0, 2) | edge(body, 0, 3) & (X % 4 < 2), "U")
        p.grid("WW. W..", 8, 18)
        for x, y in ((23, 25), (29, 28), (34, 28)):
            p.grid("VV VV", x, y)
        p.grid("u....u .uuuu. ..RR..", 8, 24)
        p.grid("WW", 15, 23)
    return s


def mole(frame: int) -> Sheet:
    s, wave = sheet(), SWAY[frame]
    with s.part("k") as p:
        p.cel(stroke([(30, 26), (37 + wave / 2, 19)], 3), "dsl", 2)
        p.cel(tidy(oval(21, 24, 12, 17, power=2.3)) & (Y < 38), "dsl", 4)
        p.fill(tidy(oval(20, 34, 7, 7)) & p.mask, "l")
        for x in (13, 23):
            p.grid(".kk. k..k", x, 15)
        p.grid("..PPP.. .PwPPp. .PPPpV. ..ppV.. k..k..k .kkwkk. ...w...", 17, 17)
        for x in (11, 26):
            p.grid("77", x, 19)
    for x, y, flip in ((34 + wave, 11 + wave // 2, False), (6, 28, True)):
        with s.part("k") as paw:
            paw.grid("w.w.w.. P.P.P.. PPPPP.w PWPPPPP PPPPPp. .pppp..", x, y, flip)
    with s.part("e") as hill:
        hill.cel(blob([(2, 42), (8, 35), (15, 35), (22, 37), (30, 34), (37, 36), (44, 42), (22, 44)]), "oOt", 3)
        for x, y in ((9, 38), (20, 40), (31, 37)):
            hill.grid("tT. oto", x, y)
    return s


def paint() -> None:
    for friend, width, height in ((blackbird, 56, 44), (slug, 50, 38), (mole, 48, 46)):
        PALETTE.save(friend.__name__, *(friend(frame).cut(0, 0, width, height) for frame in range(len(SWAY))))
