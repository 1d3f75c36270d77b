"""The slab of honeycomb that guards the Queen."""

from art.bosses.parts import inked
from art.painter import Sheet
from art.shapes import edge, poly

FULL = """
..xxxxxx..
.xxttttcc.
.xtCCCCac.
xxtCwyaacc
xtCayaaaAc
xxCaaaAAcc
.xaaaAAyc.
.ccAAyycc.
..cccccc..
"""
DRAINED = """
..xxxxxx..
.xxeeeecc.
.xeooooOc.
xxeooOOOcc
xeooOOOOtc
xxooOOOtcc
.xCCaaaAc.
.ccaAAAcc.
..cccccc..
"""
# The cells of each column from the top down, in the whole slab and the cracked one.
WHOLE = ((FULL, FULL),) * 5
CRACKED = ((DRAINED, FULL), (FULL, DRAINED), (DRAINED, DRAINED), (DRAINED, FULL), (FULL,))
CLAW = "..sdd. .sdddn sddddn dndndn d.d.d."
DRIP = "yyyAAa yyAAAa .yAAa. ..yA.. ..yA.. ..yA.. .ywAa. .yyAa. ..Aa.."
SHORT_DRIP = "yyyAAa .yAAa. ..yA.. ..wA.."
CRACK = ((54, 50), (58, 50), (56, 55), (59, 59), (56, 64), (57, 68), (54, 64), (57, 59), (54, 55))


def paint(s: Sheet, cracked: bool) -> None:
    with s.part("k") as p:
        for column, cells in enumerate(CRACKED if cracked else WHOLE):
            for row, cell in enumerate(cells):
                p.grid(cell, 35 + column * 8, 51 + column % 2 * 4 + row * 8)
        p.fill(edge(p.mask, 0, 1), "T")
        for x, y in ((37, 66), (53, 66), (69, 58 if cracked else 65)):
            p.grid(DRIP, x, y)
        for x in (45, 61):
            p.grid(SHORT_DRIP, x, 70)
        if cracked:
            p.fill(poly(CRACK), "k")
    for x in (45, 61):
        inked(s, CLAW, x, 52)
