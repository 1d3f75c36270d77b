"""What is fixed to a roof's face. Each is as dark as the roof but for one bright patch, so that it does not flash."""

from art.lives_works.common import dial, disc, save_frames
from art.painter import Sheet
from art.rooftops.common import arch
from art.shapes import X, Y, local, rect

SARDINE = """
.........====.........
==.....iiiiiiiii......
===..iiiiiiiiiiiiii...
.iiiiiiiiiiiiiiiikii..
.iiiWWWWWWWWWWWWWWWWi.
.===iWWWwwwwwwwwWWWi..
===...WWWWWWWWWWWW....
==......=======.......
"""
FIRE = """
........+.......
.......++.......
......+:+.......
......+::+......
....+++:y:+.....
...+:;:yyy;++...
..+:yyyyxyyy:+..
.+;yyyxxxxyyy;+.
+:yyxxxwwxxxyy:+
+yyxxxwwwwxxxyy+
"""


def gauge(s: Sheet) -> None:
    with s.part("k", drop=(-1, 2)) as p:
        p.cel(rect(14, 18, 5, 8) | rect(4, 24, 25, 4), "PSS", 1, -1)
        p.cel(rect(3, 23, 3, 6) | rect(27, 23, 3, 6), "P??", 1, -1)
        p.fill(rect(3, 24, 27, 1), "U")
    with s.part("k", drop=(-1, 2)) as p:
        p.cel(disc(16.5, 11.5, 9.6), "P??", 1, -1)
        dial(p, 16.5, 11.5, 7.4)


def cogs(s: Sheet) -> None:
    for x, y, r, tooth, ramp in ((23.5, 25.5, 7.4, 1.3, "[{{"), (14.5, 13.5, 11.9, 2.4, "P??")):
        with s.part("k", drop=(-1, 2)) as p:
            wheel = disc(x, y, r - 2.8)
            for turn in range(0, 180, 45):
                u, v = local(x, y, turn)
                wheel |= (abs(u) < r) & (abs(v) < tooth)
            p.cel(wheel, ramp, 1, -1)
            p.fill(rect(x - 2.5, y - 11.5, 5, 1) & wheel, "@")
            if r > 10:
                p.fill(disc(x, y, 6.6), "O")
                p.cel(disc(x, y, 5.6), "&@c", 1, -1)
            p.fill(rect(x - 1.5, y - 1.5, 3, 3), "k")


def furnace_window(s: Sheet) -> None:
    with s.part("k", drop=(-1, 2)) as p:
        surround = arch(4, 2, 24, 25)
        p.fill(surround, "{")
        p.fill(surround & ((Y % 5 == 1) & (Y > 8) | (abs(abs(X - 15.5) - 2.5) < 0.6) & (Y < 8)), "[")
        for colour, inset, top in (("k", 7, 5), ("O", 8, 6), ("P", 8, 9), ("S", 8, 12), ("-", 8, 15)):
            p.fill(arch(inset, top, 32 - inset * 2, 25 - top), colour)
        p.grid(FIRE, 8, 15)
        for y, colour in enumerate("U{[", 25):
            p.fill(rect(2, y, 28, 1), colour)


def fish_sign(s: Sheet) -> None:
    with s.part("k", drop=(-1, 2)) as p:
        p.cel(rect(2, 3, 29, 22, 2), "P``", 1, -1)
        p.fill(rect(4, 3, 25, 1), "U")
        p.fill(rect(4, 6, 25, 12, 1), "b")
        p.grid(SARDINE, 6, 8)
        p.fill(rect(6, 20, 21, 1) | rect(10, 22, 13, 1), "c")


def save() -> None:
    save_frames("ornament", 32, 36, (gauge, cogs, furnace_window, fish_sign))
