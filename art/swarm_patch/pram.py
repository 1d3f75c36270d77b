"""The armoured pram that she holds under her."""

from art.bosses.parts import banded, finished, inked
from art.painter import Sheet, mirrored
from art.shapes import X, Y, line, oval, poly, rect, tidy
from art.swarm_patch import CONSOLE

WHEEL = mirrored("...ww .wwnn .wnnl wnnny wnlyw wnnnA .Wnnl .WWnn ...WW")
BUCKLED = "....www.. .wwwnnnW. wnnnlnnW. wnlyAnnnW .wnAalnnW .Wnnnnnl. ..WWnnll. ....ll..."
CRACK = "kkkkkkk. .kkkkki. .ikkki.. ..ikkI.. ...kkii. ..kkI..i .kI..... ki...... .i......"
SCROLL = ".yy.....yy. y..y.w.y..y y.y.yAy.y.y .A...A...A."


def pram(cracked: bool) -> Sheet:
    s = Sheet(CONSOLE)
    with s.part("k") as p:
        p.fill(line((36, 12), (39, 9), (40, 5 + 2 * cracked)), "y")
        p.grid("iiii BBBb", 39, 4 + 2 * cracked)
    with s.part("k") as p:
        banded(p, tidy(oval(26, 11, 11, 4)), "UUp", 1)
    with s.part("k") as p:
        hood = tidy(oval(16, 12, 14, 9.5)) & (Y < 11) & (X < 17)
        banded(p, hood, "BBi", 1)
        p.fill(hood & (line((16, 11), (4, 6)) | line((16, 11), (10, 3))), "b")
        p.grid("yA " * 8, 16, 3)
        if cracked:
            p.fill(poly([(7, 0), (8, 5), (11, 8), (12, 5), (14, 6), (14, 0)]), ".")
    with s.part("k") as p:
        tub = tidy(oval(20.5, 11, 18.5, 10, power=2.8)) & (Y >= 11)
        banded(p, tub, "bBB", 4)
        p.fill(rect(2, 11, 37, 1), "y")
        p.fill(rect(2, 12, 37, 1), "a")
        p.grid(SCROLL, 15, 14)
        if cracked:
            p.grid(CRACK, 20, 11)
            p.grid("kkk. .ki. ..ki .ki.", 6, 11)
    inked(s, WHEEL, 6, 16)
    inked(s, BUCKLED if cracked else WHEEL, 26 + 2 * cracked, 16 + cracked)
    return s


def save() -> None:
    CONSOLE.save("swarm_aphid_guard", *(finished(pram(cracked), 44, 26) for cracked in (False, True)))
