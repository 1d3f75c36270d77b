"""The chrysalis and the butterfly. One pair of wings is posed and projected for every frame."""

import math
from dataclasses import dataclass

import numpy as np

from art.ending.common import PALETTE, sheet
from art.painter import Sheet, mirrored
from art.shapes import Mask, Point, X, Y, blob, edge, grown, line, oval, poly, shrunk, spline, stroke, tidy

# The right wings' margins, from the front to the back, as seen from the middle of the chest.
FOREWING = spline([(12, -22), (31, -39), (53, -46), (63, -39), (60, -22), (53, -6), (36, 3)])
HINDWING = spline([(30, -3), (46, 5), (50, 18), (43, 31), (29, 37), (15, 31), (6, 19)])
TAIL = ((33, 26), (46, 50))

# How far the wings have spread in each frame, and then their rise and trail through one beat.
SPREADS = (0, 0.1, 0.22, 0.36, 0.5, 0.64, 0.77, 0.88, 0.96)
BEATS = ((0, 0), (20, -8), (38, -12), (54, -10), (63, 0), (52, 12), (34, 16), (14, 14))

EYE = "..kkk.. .kkkkk. kwwkkkk kwwkkkk kkkkkwk kbkkkbk .kBiBk. ..kkk.."
SHUT_EYE = "....... ....... ....... ....... k.....k kk...kk .kkkkk. ......."
HEAD = """
....kkkkkkk....
..kkhhhhMMMkk..
.kMhhMMMMMMMmk.
.kMhMMMMMMMMmk.
kMMMMwkMMMMwkmk
kMMMMkkMMMMkkmk
kMMMMkkMMMMkkmk
kmMPpMMMMMMMMPk
kmmMMMkvvvkMmGk
.kmmmMMvRvmmGk.
..kkGmmmmmGkk..
....kkkkkkk....
"""


@dataclass(frozen=True)
class Pose:
    centre: Point
    scale: float
    # Degrees: the body's lean to the right, the wings' rise from flat, and how far their tips trail behind.
    lean: float = 0
    rise: float = 0
    trail: float = 0
    # From 0, when the wings are wet and hang down, to 1.
    spread: float = 1

    def body(self, x: float, y: float) -> Point:
        c, s = math.cos(math.radians(self.lean)), math.sin(math.radians(self.lean))
        return self.centre[0] + (x * c - y * s) * self.scale, self.centre[1] + (x * s + y * c) * self.scale

    def wing(self, side: int, x: float, y: float) -> Point:
        slack = 1 - self.spread
        reach, angle = math.hypot(x, y) * (1 - 0.55 * slack), math.atan2(y, x)
        angle += slack * 0.8 * (math.pi / 2 - angle)
        x, y = reach * math.cos(angle), reach * math.sin(angle)
        rise = math.radians(self.rise + self.trail * (x + y) / 60)
        return self.body(side * x * math.cos(rise), y - 0.2 * x * math.sin(rise))


def wing(s: Sheet, pose: Pose, side: int, margin: list[Point], panes: int) -> None:
    def at(along: float, out: float) -> Point:
        x, y = margin[round(along * (len(margin) - 1))]
        return pose.wing(side, x * out, y * out)

    def fan(out: float) -> Mask:
        return poly([at(0, 0), *(at(along, out) for along in np.linspace(0, 1, 30))])

    def spot(along: float, out: float, size: float) -> Mask:
        x, y = margin[round(along * (len(margin) - 1))]
        turns = np.linspace(0, math.tau, 12)
        return poly([pose.wing(side, x * out + size * math.cos(t), y * out + size * math.sin(t)) for t in turns])

    is_fore, is_large = margin is FOREWING, pose.scale > 0.7
    ramp, bands = "rRaAyC" if is_fore else "UVpPWw", [fan(out) for out in (1, 0.74, 0.58, 0.41, 0.22)]
    with s.part("k") as p:
        whole = tidy(fan(1))
        if not is_fore:
            whole |= stroke([pose.wing(side, *point) for point in TAIL], 5 * pose.scale, pose.scale)
        p.fill(whole, "u")
        p.fill(edge(whole, 0, -1), "U")
        cuts = [0.04 + 0.94 * cut / panes for cut in range(panes + 1)]
        for start, end in zip(cuts, cuts[1:]):
            middle = (start + end) / 2
            sides = (0.05, 0.4, 0.7 if is_large else 0.78)
            corners = [*((start, out) for out in sides), (middle, sides[2] + 0.1), *((end, out) for out in sides[::-1])]
            pane = blob([at(*corner) for corner in corners]) & shrunk(whole)
            for colour, band in zip(ramp[1:] if pose.rise < 50 else ramp, bands):
                p.fill(pane & band, colour)
        for along in cuts[1:-1]:
            vein = line(at(along, 0.15), at(along, 0.75))
            p.swap(vein, ramp[1:], "u" + ramp[:-2] if is_large else ramp[:-1])
        for along in np.linspace(0.24 if is_fore else 0.14, 0.88, 8 if is_large else 5):
            if is_large:
                p.fill(spot(along, 0.885, 1.5 if is_fore else 2) & whole, "C" if is_fore else "i")
            x, y = at(along, 0.885 if is_large else 0.92)
            p.fill((X == round(x)) & (Y == round(y)) & whole, "w" if is_fore else "x")
        along, out, size = (0.44, 0.62, 6.5) if is_fore else (0.52, 0.56, 5.5)
        for colour, part in zip("uBIw" if is_large else "Bx", (1, 0.76, 0.48, 0.16) if is_large else (0.7, 0.25)):
            p.fill(tidy(spot(along, out, size * part)) & whole, colour)


def butterfly(pose: Pose, awake: bool = True) -> Sheet:
    s = sheet()
    for margin, panes in ((HINDWING, 4), (FOREWING, 5)):
        for side in (-1, 1):
            wing(s, pose, side, margin, panes)
    for y, r in ((29, 2.8), (24, 4), (18, 5), (11, 6), (2, 7.5)):
        with s.part("f") as p:
            p.ball((*pose.body(0, y), r * pose.scale + 0.3, r * pose.scale + 0.3), "GmMh")
    for side in (-1, 1):
        nod = pose.rise / 30 + 9 * (1 - pose.spread)
        stalk = [pose.body(side * x, y) for x, y in ((4, -20), (6, -32 + nod / 2), (12 + nod / 2, -40 + nod))]
        with s.part("f") as p:
            p.fill(line(*stalk), "m")
            p.ball((*stalk[-1], 1.2 + 2.2 * pose.scale, 1.2 + 2.2 * pose.scale), "rRaC")
    x, y = map(round, pose.body(0, -13))
    if pose.scale < 0.7:
        s.grid(HEAD, x - 7, y - 7)
        return s
    with s.part("f") as p:
        p.cel(tidy(oval(x + 0.5, y, 13.5, 12, power=2.1)), "mMh", 3)
        for side in (-1, 1):
            p.grid(EYE if awake else SHUT_EYE, x - 3 + side * 6, y - 5)
            p.grid(".88. 8887", x - 1.5 + side * 9.5, y + 3)
        p.grid(mirrored("kkkk kvvv .kvR ..kk") if awake else mirrored("k... .kkk"), x - 3, y + 4)
    return s


def chrysalis(swing: int = 0, cracks: int = 0, empty: bool = False) -> Sheet:
    s = sheet()

    def at(x: float, y: float) -> Point:
        return 20 + x + swing * (y / 54) ** 1.5, y

    half = [(2, 6), (7, 11), (11, 19), (13, 28), (12, 38), (8, 47), (0, 53)]
    shell = blob([at(*point) for point in half] + [at(-x, y) for x, y in half[-2::-1]])
    s.grid("wwwww .wwL. .wLL. ..L.. ..L.. ..L.. ..L..", 18, 0)
    with s.part("f") as p:
        p.fill(shell, "Q")
        p.fill(edge(shell, -5, 3), "j")
        p.fill(edge(shell, -2, 1), "q")
        p.fill(edge(shell, 5, -1), "J")
        p.fill(edge(shell, 2, 0), "h")
        for y in (11, 15, 19):
            p.shade(line(at(-14, y - 1), at(0, y + 1), at(14, y - 1)))
        belt = line(at(-14, 22), at(0, 25), at(14, 22)) & shell
        p.fill(grown(belt) & shell, "A")
        p.fill(belt & (X % 3 > 0), "C")
        if empty:
            p.fill(Y > 27 + abs(X % 8 - 4) * 1.5, ".")
        else:
            x = round(at(0, 34)[0])
            for left in (x - 8, x + 3):
                p.grid("f....f .ffff." if cracks < 2 else "ff.... ..fff. ff....", left, 32, flip=left > x)
                p.grid("888", left + (-2 if left < x else 5), 36)
            p.grid("f..f .ff.", x - 1, 38)
        for crack in (
            ((0, 53), (-3, 48), (2, 45), (-1, 42)),
            ((-13, 27), (-7, 30), (-2, 27), (3, 30), (8, 27), (13, 29)),
        )[:cracks]:
            split = np.any([line(at(*a), at(*b)) for a, b in zip(crack, crack[1:])], axis=0)
            p.fill(grown(split) & shell, "y")
            p.fill(split & shell, "w")
    return s


def small_butterfly(frame: int, ramp: str) -> Sheet:
    s = sheet()
    half = ("aa.... abaa.. abbaak .aaaak ..ccak .aac.. .aa...", "...... ..aa.. ..aba. ..abak ...aak ..aca. ..aa..",
            "....a. ...aba ...aba ....ak ....ak ....a. ......")[(0, 1, 2, 1)[frame]]  # fmt: skip
    s.grid(mirrored(half), 1, 1, old="abck", new=ramp)
    s.outline(ramp[3])
    return s


def paint() -> None:
    poses = [chrysalis(), chrysalis(-6), chrysalis(6), chrysalis(0, 1), chrysalis(0, 2), chrysalis(empty=True)]
    PALETTE.save("chrysalis", *(pose.cut(0, 0, 40, 56) for pose in poses))
    centre = (67.5, 61)
    opening = [butterfly(Pose(centre, 1, spread=spread), awake=False) for spread in SPREADS]
    PALETTE.save("unfolding", *(pose.cut(0, 0, 136, 116) for pose in opening))
    PALETTE.save("hovering", *(butterfly(Pose(centre, 1, 0, *beat)).cut(0, 0, 136, 116) for beat in BEATS))
    PALETTE.save("flying", *(butterfly(Pose((34, 34), 0.48, 20, *beat)).cut(0, 0, 72, 68) for beat in BEATS))
    for name, ramp in (("pink", "PwpU"), ("blue", "IwiB"), ("yellow", "ywaO")):
        PALETTE.save(f"{name}_butterfly", *(small_butterfly(frame, ramp).cut(0, 0, 13, 9) for frame in range(4)))
