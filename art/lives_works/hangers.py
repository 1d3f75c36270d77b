"""The harmful machinery that hangs from the top of the screen. Each ends in a blade or in fire."""

from art.lives_works.common import BRASS, IRON, collar, disc, save_frames, taper, turned
from art.painter import Sheet
from art.shapes import X, Y, edge, oval, rect, tidy

# A head hangs against the bright sky, where a highlight between its ink edges would double its swings.
DULL_IRON, RUST = "n[]{{", "OPQSS"
LINK = """
.....,,,}}}}}}}.....
...{{{{,,,,,,,,}}...
..]{{{{{{{{{{{{,,}..
.]]{{{{{{{{{{{{{,,}.
.]]{{{]]]]]]]]{{{,}.
]]]{{]nnnnnnnn]{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{nnnnnnnnnn{{{,}
]]]{{{nnnnnnnn{{{{,,
.]]]{{{{{{{{{{{{{{,.
.[]]]{{{{{{{{{{{{{{.
..[]]]]]]]]]]]]]]{..
...[[]]]]]]]]]]]]...
.....[[[[[[[[[[.....
"""
EDGE_ON = ".,}},. " + "]]{{{{ " * 12 + ".[[]]."
SPILL = "yyxwwxyy +yyxxyy+ +yyxxy+. .+yxy+.. ..+y+... .+yxy+.. ..+++..."
DRIPS = """
+::yyyyyyyyyyyyyy::+
..++:yyyyxxyyyy:++..
......++yyyy++......
........+yy+........
.........++.........
"""
FLAMES = """
R+:yyxxwwwwwwxxyy:+R
R+:yyyxxwwwwxxyyy:+R
.R+:yyyxxwwxxyyy:+R.
.RR++:yyyxxyyy:++RR.
...RR++:yyyy:++RR...
.....RR+:yy:+RR.....
.......RR++RR.......
.........RR.........
"""


def press(s: Sheet) -> None:
    with s.part("k") as p:
        turned(p, rect(6, 0, 20, 84), DULL_IRON)
        turned(p, rect(6, 0, 20, 68), "],}lw")
        p.shade(p.mask & (Y > 68) & (Y % 3 == 0))
    with s.part("k") as p:
        turned(p, rect(5, 0, 22, 56), "OP``U")
    for y in (4, 29, 54):
        collar(s, 3, y, 26, 3, IRON)
    collar(s, 4, 68, 24, 2, BRASS)
    with s.part("k") as p:
        blade = rect(3, 102, 26, 3) | taper(16, 105, 110, 12, 0)
        p.fill(blade, "l")
        p.fill(blade & (X >= 16), "w")
        p.fill(blade & (Y < 105), "{")
    with s.part("k") as p:
        head = rect(1, 79, 30, 23, 1)
        slant = Y + abs(X * 2 - 31) // 3
        p.fill(head, "n")
        p.fill(head & (slant % 8 < 4), "`")
        for y, colour in ((79, "y"), (80, "a"), (81, "k"), (99, "k"), (100, "y"), (101, "a")):
            p.fill(head & (Y == y), colour)


def pipe(s: Sheet) -> None:
    with s.part("k") as p:
        turned(p, rect(6, 0, 20, 92), RUST)
        turned(p, rect(6, 0, 20, 60), "OPQSU")
    for y in (8, 36, 60):
        collar(s, 3, y, 26, 3, BRASS)
    with s.part("k") as p:
        p.grid(FLAMES, 6, 103)
    with s.part("k") as p:
        turned(p, taper(16, 90, 100, 10, 14), RUST)
    collar(s, 1, 100, 30, 2, BRASS)
    with s.part("k", drop=(0, 2)) as p:
        turned(p, tidy(oval(16, 79, 13, 13, power=2.6)), DULL_IRON)
    s.fill(disc(16, 79, 11), "n")
    rim = disc(16, 79, 10) & ~disc(16, 79, 7)
    s.fill(rim | rect(7, 78, 18, 2) | rect(15, 70, 2, 18), "`")
    s.fill(edge(disc(16, 79, 10), 0, -1) & (Y < 73), "U")
    s.cel(disc(16, 79, 2.4), "&@c", 1, -1)


def crucible(s: Sheet) -> None:
    with s.part("k") as p:
        for y in range(-6, 60, 24):
            p.grid(LINK, 6, y)
    for y in range(-16, 60, 24):
        with s.part("n") as p:
            p.grid(EDGE_ON, 13, y + 2)
    with s.part("k") as p:
        yoke = tidy(oval(16, 84, 15, 15, power=3) & ~oval(16, 85, 12, 12, power=3)) & (Y < 86)
        p.fill(tidy(oval(16, 84, 14, 14, power=3)) & (Y < 86), "O")
        p.cel(yoke, "[]{", 1, -1)
    collar(s, 4, 67, 24, 4, BRASS)
    for colour, r in (("R", 11), ("+", 9.5), ("y", 7), ("w", 3.5)):
        s.fill(tidy(oval(16, 84, r, r * 0.6)) & (Y < 85), colour)
    with s.part("k") as p:
        pot = tidy(oval(16, 93, 14.4, 14, power=2.8)) & (Y >= 84) & (Y < 105)
        turned(p, pot, DULL_IRON)
        for colour, y in (("P", 96), ("`", 99)):
            p.fill(pot & (Y >= y - (X - 15.5) ** 2 // 50), colour)
        p.fill(pot & (Y >= 102), "R")
        p.fill(pot & (Y >= 104), "+")
        p.grid(DRIPS, 6, 105)
    collar(s, 1, 84, 30, 3, DULL_IRON)
    s.grid(SPILL, 12, 83)


def save() -> None:
    save_frames("hanger", 32, 112, (press, pipe, crucible))
