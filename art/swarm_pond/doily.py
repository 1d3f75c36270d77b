"""The Widow's guard, a lace doily of web."""

from art.bosses.parts import inked
from art.painter import Sheet, mirrored
from art.shapes import poly

LACE = mirrored("""
.www.................
wwwww..www...www.....
wwZwwwwwZwwwwwZwwwwww
wwwwwwwwwwwwwwwwwwwww
.WwwwZZZZwZZZZZwZZZww
..WwwZZZZwZZZZZwZwwZw
.wwwwZZZZZwZZZZwwZwZw
wwwwwwZZZZwZZwwZZwwww
wwZwwwZZZZwwwZZZZwZZw
WwwwwwZZwwwZZZZZwZZZw
.WWwwwwwZZZwwZZwZZZZw
...WwwwwZZZZZwZwZZZZw
...wwwwwwZZZZZwwwZZZw
...wwZwwwwZZZwZZZwwww
...WwwwwwwwwZwZZZZZZw
....WWWWwwwwwwZZZZZZw
........wwwwwwwwwZZZw
........wwZwwwwwwwwww
........WwwwwWWwwwwww
.........WWWW..wwZwwW
...............WwwwW.
................WWW..
""")
BOW = mirrored("PP.... pPP... ppppkP pVVpkp VV..V. ...pV.")
RIPS = (
    ((60, 61), (56, 66), (60, 68), (56, 76), (70, 76), (64, 68), (66, 64)),
    ((34, 57), (46, 61), (41, 63), (43, 65), (34, 68)),
)


def paint(s: Sheet, torn: bool) -> None:
    with s.part("k") as p:
        p.grid(LACE, 35, 53)
        if torn:
            for rip in RIPS:
                p.fill(poly(rip), ".")
    inked(s, BOW, 50, 53 + torn)
