"""What hangs over the market: an iron lamp, a paper dragon and brass lanterns. Each ends in spikes or teeth."""

import numpy as np

from art.lives_market.common import block, gores, onion, save_frames
from art.painter import Sheet, mirrored
from art.shapes import Mask, X, Y, edge, oval, shrunk, tidy

WIDTH, HEIGHT, MIDDLE = 32, 112, 16
OUT = abs(X + 0.5 - MIDDLE)

FLAME = "...y.. ..yy.. ..yyy. .yywy. yywwyy ywwwwy ywwwwy .ywwy."
SPIKE = "|||}} .||}. .||}. ..|.. ..|.."
DRAGON = """
    .kk.............
    kcck............
    kTcck...........
    .kTTTk..kkkkkkkk
    .kVVVVkk]{{rrRAA
    ..kzVVk]{{rrRRRA
    ...kVk]{{rrRRRRR
    .kkkkkkkk{rrRRRR
    kuuk[[[[[kk{rRRR
    .kuk][[[[[[kk{rR
    ..kk]yyy[[[[[k{{
    .kuk]yyyyyyy[[{{
    kuuk]ayyyyyyy]{{
    .kqk]][[[[[[]{rr
    ..kk]]{{{{{{rrRR
    .kuk]{{rrrrrRRHH
    kuuk]{rrRRRRRHHH
    .kk]{rrRRRRRRRRR
    ..k]{rRRRRRRRRRR
    ..kAAAAAAAAAAAAA
    ..kVkkkkkkkkkkkk
    ..k{kwwwwwwwwwww
    ..k{kwwww[[[[[[[
    ..k{k[www[[[[[[[
    ..k{k[ww[[[[[[[[
    ..k{k[[[[[[[]{{{
    ...k{k[[[[]{{{{{
    ...k{{kwwwwwwwww
    ....kAAAAAAAAAAA
    .....kuuukuuukuu
    ......kuk.kuk.ku
    .......k...k...k
"""


def taper(top: int, height: int, upper: float, lower: float) -> Mask:
    return np.asarray((Y >= top) & (Y < top + height) & (OUT < upper + (lower - upper) * (Y - top) / (height - 1)))


def band(s: Sheet, top: int, colours: str, half: int) -> None:
    with s.part("k") as p:
        for row, colour in enumerate(colours):
            p.fill(block(MIDDLE, top + row, half, 1), colour)
        p.shade(edge(p.mask, 3, 0))


def iron_lamp(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(block(MIDDLE, 0, 10, 72), "n")
        for y in range(62, -12, -14):
            link = tidy(oval(MIDDLE, y, 5, 5.6, power=2.6))
            p.fill(link, "s")
            p.fill(shrunk(shrunk(link)), "|")
            p.fill(link & (Y == y - 5), "l")
            p.fill(block(MIDDLE, y - 10, 1, 7), "l")
            p.fill((OUT > 9) & (abs(Y - y + 7) < (15 - OUT) / 1.6), "|")
        p.fill(block(MIDDLE, 0, 10, 72) & (OUT > 7), "|")
    with s.part("k") as p:
        hood = taper(68, 9, 6, 14)
        p.fill(hood, "|")
        p.fill(edge(hood, -4, 0), "s")
        p.fill(edge(hood, 5, 0), "}")
    with s.part("k") as p:
        glass = taper(80, 22, 13.5, 9.5)
        p.fill(glass, "r")
        for colour, rx, ry in (("R", 10, 13), ("a", 7, 9), ("A", 5, 7)):
            p.fill(glass & tidy(oval(MIDDLE, 93, rx, ry)), colour)
        p.grid(FLAME, MIDDLE - 3, 90)
        p.fill(glass & (Y > 98), "{")
        p.fill(edge(glass, 2, 0) | edge(glass, -2, 0) | glass & (Y == 84), "}")
    with s.part("k") as p:
        for x in (5, 22):
            p.grid(SPIKE, x, 104)
        p.grid("llls|| llls|| .lls|. .lls|. ..ls.. ..ls..", MIDDLE - 3, 105)
    band(s, 77, "ls|", 15)
    band(s, 102, "ls|", 12)


def dragon(s: Sheet) -> None:
    for i, y in enumerate(range(-2, 84, 12)):
        x = MIDDLE + (0, 1, 1, 0, -1, -1)[i % 6]
        with s.part("k") as p:
            p.fill((abs(Y - y + 1) < (14.2 - abs(X + 0.5 - x)) * 0.9) & (abs(Y - y) < 5), "u")
        with s.part("k") as p:
            paper = tidy(oval(x, y, 11.5, 9, power=2.6))
            p.fill(paper, "{")
            for colour, rx in (("r", 9.5), ("R", 6.5), ("a", 3)):
                p.fill(paper & oval(x, y, rx, 9), colour)
            p.swap((Y - y) % 3 == 0, "{rRa", "]{rR")
            p.fill(edge(paper, 0, -2), "]")
            p.fill(paper & (Y == y + 1), "A")
    s.swap(Y > 80, "rRa", "{{{")
    s.grid(mirrored(DRAGON, odd=False), 0, 80)


def brass_lanterns(s: Sheet) -> None:
    for foot, glass in ((33, "X,U'"), (69, "qu/Q"), (105, "{rRA")):
        top = foot - 36
        with s.part("k") as p:
            p.fill(block(MIDDLE, top, 9, 14), "h")
            p.fill(p.mask & (((X + Y) % 4 == 0) | ((X - Y) % 4 == 0)), "z")
        with s.part("k") as p:
            cap = onion(MIDDLE, top + 15, 13, 16)
            p.fill(cap, "@")
            p.fill(gores(cap, MIDDLE, 5), "C")
            p.fill(edge(cap, 3, 0), "V")
            p.fill(edge(cap, -1, 0) & (Y > top + 6), "A")
        with s.part("k") as p:
            body = taper(top + 17, 5, 11, 15) | taper(top + 22, 12, 15, 9.5)
            p.fill(body, glass[0])
            for colour, size in zip(glass[1:], (14, 10, 6)):
                p.fill(body & (OUT + abs(Y - top - 24) * 0.9 < size), colour)
            p.fill(body & (OUT + abs(Y - top - 24) * 0.9 < 3), "x")
            p.swap(body & (Y == top + 21), glass[1:], glass[:-1])
            p.fill(edge(body, 1, 0) | edge(body, -1, 0), "V")
        band(s, top + 15, "cA", 12)
        with s.part("k") as p:
            for x in (MIDDLE - 8, MIDDLE, MIDDLE + 8):
                barb = (Y >= foot) & (abs(X + 0.5 - x) < 3.2 - (Y - foot) * (0.5 if x == MIDDLE else 0.7))
                p.fill(barb, "@" if x == MIDDLE else "V")
        band(s, foot - 2, "A@", 11)


def save() -> None:
    save_frames("hanger", WIDTH, HEIGHT, (iron_lamp, dragon, brass_lanterns))
