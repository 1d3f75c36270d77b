"""The butterfly. One pair of wings is posed and projected for every frame."""

import math
from dataclasses import dataclass

import numpy as np

from art.ending.common import PALETTE, sheet
from art.ending.greenery import reaching
from art.painter import Sheet, mirrored
from art.shapes import Mask, Point, blob, edge, line, moved, oval, poly, shrunk, spline, stroke, tidy

# The right wings' margins, from the front to the back, as seen from the middle of the chest.
FOREWING = spline([(9, -17), (24, -39), (46, -53), (66, -53), (71, -40), (63, -23), (56, -7), (36, 2)])
HINDWING = spline([(30, -5), (49, 0), (56, 14), (50, 29), (36, 38), (20, 34), (8, 18)])
TAIL = ((36, 30), (42, 43), (51, 50))

# How far the wings have spread in each frame.
SPREADS = (0, 0.16, 0.33, 0.5, 0.66, 0.8, 0.92)
# Their rise and trail, which never shut them: a whole beat in flight, and half of one to hover, played there and back.
BEATS = ((0, 0), (10, -6), (22, -10), (31, -8), (36, 0), (30, 8), (20, 11), (8, 8))
HOVERS = ((4, 6), (17, 2), (27, -3), (35, -7))

# Faces are turned to the right and tipped with the body.
LAUGHING = """
.....FFF...................
...FF......................
...........................
.....kkkk...........FF.....
...kkkkkkk............FF...
..kwwkwwkkk................
..wwkwwwkkk.......kkkk.....
..wwkkwwkkk......kkkkkk....
..wwkkkkkwk.....kwkwwkkk...
..wwkbkkkbk.....wkwwwkkk...
...wwBiiiB......wkkwwkkk...
....mmmmm.......wkkkkkwk...
.888............wkbkkkbk...
8W887.k..........wBiiiB....
.777.kkkk.........mmmm.....
......kvvkkkk..........888.
......kvvvvwwkkkkkk...8W87.
......kvvvvvvvvvvk.....77..
......kvvvvvvvvvvk.........
.......kvRRRvvvvk..........
.......kRPPRRRvk...........
........kRRRRkk............
.........kkkk..............
"""
DROWSY = """
...........................
...........................
...........................
...........................
.....FFF...................
...FF......................
...................FFF.....
......................F....
..k........................
..kk.....k.................
...kkkkkkk.................
..k..kkk........k..........
.888............kk....kk...
8W887............kkkkkk....
.777...............kk..k...
...........kkk.........888.
..........kvvvk.......8W87.
..........kvvvk........77..
..........kRRvk............
...........kkk.............
"""
SMALL_FACE = """
...kkk...........
..kwwkk..........
..kwwkk....kkk...
..kkkkk...kwwkk..
..kbBik...kwwkk..
...kkk....kkkkk..
888.......kbBik..
.77.kk.....kkk...
....kvkkkk....88.
....kvvvvvkk..77.
.....kvvvvk......
.....kRPRk.......
......kkk........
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

    @property
    def is_large(self) -> bool:
        return self.scale > 0.7

    def body(self, x: float, y: float) -> Point:
        c, s = math.cos(math.radians(self.lean)), math.sin(math.radians(self.lean))
        return self.centre[0] + (x * c - y * s) * self.scale, self.centre[1] + (x * s + y * c) * self.scale

    def wing(self, side: int, x: float, y: float) -> Point:
        """The left wings are nearer, and so larger. The right ones are held higher."""
        slack = 1 - self.spread
        reach, angle = math.hypot(x, y) * (1 - 0.45 * slack), math.atan2(y, x)
        angle += slack * 0.7 * (math.pi / 2 - angle) + (0.1 if side < 0 else -0.14)
        reach *= 1.03 if side < 0 else 0.9
        x, y = reach * math.cos(angle), reach * math.sin(angle)
        rise = math.radians(self.rise + self.trail * (x + y) / 60)
        return self.body(side * x * math.cos(rise), y - 0.22 * x * math.sin(rise))


def wing(s: Sheet, pose: Pose, side: int, margin: list[Point]) -> None:
    is_fore = margin is FOREWING
    cuts = (0.07, 0.33, 0.55, 0.7, 0.84, 0.99) if is_fore else (0.05, 0.3, 0.52, 0.73, 0.96)

    def flat(along: float, out: float) -> Point:
        """The veins bow towards the front on their way out."""
        x, y = margin[round(max(0, along - 0.3 * out * max(0, 1 - out)) * (len(margin) - 1))]
        return x * out, y * out

    def at(along: float, out: float) -> Point:
        return pose.wing(side, *flat(along, out))

    def fan(out: float, ripple: float, waves: int) -> Mask:
        rim = (at(along, out + ripple * abs(math.sin(along * waves * math.pi))) for along in np.linspace(0, 1, 90))
        return poly([at(0, 0), *rim])

    def spot(along: float, out: float, size: float, off: float = 0) -> Mask:
        (x, y), turns = flat(along, out), np.linspace(0, math.tau, 14)
        return poly([pose.wing(side, x + side * off + size * math.cos(t), y + off + size * math.sin(t)) for t in turns])

    ramp = "rRaAyC" if is_fore else "UVpPWC"
    with s.part("k", drop=(1, 2)) as p:
        whole = tidy(fan(0.98, 0 if is_fore else 0.07, 7))
        if not is_fore:
            tail = [pose.wing(side, *point) for point in TAIL]
            whole |= stroke(tail, 4.5 * pose.scale, 1.2) | oval(*tail[-1], 3 * pose.scale, 3 * pose.scale)
        p.fill(whole, "u")
        if pose.is_large:
            p.fill(edge(whole, -1, -2), "U")
            p.fill(edge(whole, 1, 2), "n")
        p.fill(edge(whole, -1, 0) | edge(whole, 0, -1), "8N"[side > 0] if pose.is_large else "U")
        bands = [fan(out, -0.09, 17) for out in (1.2, 0.83, 0.7, 0.54, 0.36)]
        for start, end in zip(cuts, cuts[1:]):
            sides = (0.05, 0.3, 0.55, 0.76)
            tip = ((start + end) / 2, 0.86)
            corners = [*((start, out) for out in sides), tip, *((end, out) for out in sides[::-1])]
            pane = blob([at(*corner) for corner in corners]) & shrunk(shrunk(whole))
            for colour, band in zip(ramp[1:], bands):
                p.fill(pane & band, colour)
            p.swap(edge(pane, 1, 1), ramp[1:], ramp[:-1])
            if pose.is_large:
                p.swap(line(*(at(start + 0.05, out) for out in (0.5, 0.6, 0.7))), ramp[1:-2], ramp[3:])
        for along in cuts[1:-1]:
            vein = line(*(at(along, out) for out in (0.15, 0.35, 0.55, 0.82)))
            p.swap(vein, ramp, "uuv" + ramp[:3] if pose.is_large else "u" + ramp[0] + ramp[:4])
        pearls = ((0.3, 1), (0.39, 1.7), (0.47, 2.6), (0.56, 2), (0.65, 1.2), (0.76, 1.5), (0.87, 1))
        for along, size in pearls if is_fore else ((0.2, 1.3), (0.35, 2), (0.5, 2.2), (0.65, 2), (0.79, 1.3)):
            pearl = spot(along, 0.91 if is_fore else 0.93, size * (1 if pose.is_large else 0.6)) & shrunk(whole)
            p.fill(pearl, "c" if is_fore else "i")
            p.fill(pearl & ~edge(pearl, 1, 1) if pose.is_large else pearl, "w" if is_fore else "I")
        for along in (0.17, 0.41, 0.62) if pose.is_large and not is_fore else ():
            p.fill(spot(along, 0.68, 3.2), "V")
            p.fill(spot(along, 0.68, 2.2, -0.4), "y")


def limb(s: Sheet, pose: Pose, joints: list[Point], size: float, ramp: str, fingers: bool = False) -> None:
    with s.part("k") as p:
        points = [pose.body(*joint) for joint in joints]
        p.cel(stroke(points, 0.5 + 2 * pose.scale, 0.5 + 1.3 * pose.scale), "GmM", 1)
        p.ball((*points[-1], 0.4 + size * pose.scale, 0.4 + size * pose.scale), ramp)
        for turn in (-75, -22, 28) if fingers and pose.is_large and pose.spread > 0.6 else ():
            p.fill(stroke([points[-1], reaching(points[-1], turn + joints[-1][0] + 20, 5.5)], 1.3), ramp[2])


def body(s: Sheet, pose: Pose) -> None:
    """It curls as the wings beat, and throws its arms up as they open."""
    kick, droop = pose.trail / 5, 1 - pose.spread
    if pose.is_large:
        limb(s, pose, [(4, 12), (12, 13 + kick / 2), (14, 20 + kick)], 2.8, "RaAy")
    with s.part("k", drop=(2, 2)) as trunk:
        for x, y, r in ((-15, 34, 3.2), (-9, 32, 4.6), (-4, 27, 6), (0, 20, 7.2), (1, 12, 8), (1, 3, 8.4)):
            curled, size = x + kick * (y / 30) ** 2, r * pose.scale
            with trunk.part("G" if pose.is_large else "") as p:
                ring = p.ball((*pose.body(curled, y), size, size * 0.9), "gmMM" if pose.is_large else "gGmM")
                if pose.is_large:
                    p.swap(ring & oval(*pose.body(curled + r * 0.4, y + 1), size * 0.55, size), "gmM", "3cC")
    if pose.is_large:
        limb(s, pose, [(-3, 14), (-10, 15), (-16, 19 - kick)], 2.8, "RaAy")
    for arm in ([(-6, 2), (-18 + 8 * droop, -3 + 8 * droop), (-26 + 22 * droop, -19 + 26 * droop - kick)],
                [(8, 2), (19 - 7 * droop, 4 * droop - 1), (27 - 21 * droop, -15 + 22 * droop + kick)]):  # fmt: skip
        limb(s, pose, arm, 3.2, "mMMh", fingers=True)


def head(s: Sheet, pose: Pose) -> None:
    nod = pose.trail / 4 + 10 * (1 - pose.spread)
    for stalk in (((-4, -26), (-7, -38), (-15, -45 + nod)), ((6, -26), (8, -41 + nod / 2), (16, -50 + nod))):
        points = [pose.body(*point) for point in stalk]
        with s.part("k") as p:
            p.fill(line(*points), "M")
            p.ball((*points[-1], 1 + 2.6 * pose.scale, 1 + 2.6 * pose.scale), "rRaC")
    x, y = map(round, pose.body(1, -16))
    rx, ry = (16, 14) if pose.is_large else (10, 9)
    with s.part("k", drop=(1, 2)) as p:
        skull = tidy(oval(x, y, rx - 1, ry, 14) | oval(x - 0.5, y + ry * 0.25, rx, ry * 0.75, 14))
        p.fill(skull, "M")
        p.fill(skull & ~moved(skull, -rx // 6, -ry // 5), "m")
        p.fill(edge(skull, 1, 1), "G")
        p.fill(edge(skull, -rx // 8, -ry // 7), "h")
        if pose.is_large:
            p.grid(LAUGHING if pose.spread > 0.6 else DROWSY, x - 13, y - 11)
        else:
            p.grid(SMALL_FACE, x - 8, y - 5)


def butterfly(pose: Pose) -> Sheet:
    s = sheet()
    for side in (1, -1):
        for margin in (HINDWING, FOREWING):
            wing(s, pose, side, margin)
    body(s, pose)
    head(s, pose)
    return s


def small_butterfly(frame: int, ramp: str) -> Sheet:
    s = sheet()
    half = ("aa.... abaa.. abbaak .aaaak ..ccak .aac.. .aa...", "...... ..aa.. ..aba. ..abak ...aak ..aca. ..aa..",
            "....a. ...aba ...aba ....ak ....ak ....a. ......")[(0, 1, 2, 1)[frame]]  # fmt: skip
    s.grid(mirrored(half), 1, 1, old="abck", new=ramp)
    s.outline(ramp[3])
    return s


def paint() -> None:
    centre = (78, 76)
    opening = [butterfly(Pose(centre, 1, 4 + 9 * spread, spread=spread)) for spread in SPREADS]
    PALETTE.save("unfolding", *(pose.cut(0, 0, 156, 136) for pose in opening))
    PALETTE.save("hovering", *(butterfly(Pose(centre, 1, 13, *beat)).cut(0, 0, 156, 136) for beat in HOVERS))
    PALETTE.save("flying", *(butterfly(Pose((42, 43), 0.53, 18, *beat)).cut(0, 0, 84, 76) for beat in BEATS))
    for name, ramp in (("pink", "PwpU"), ("blue", "IwiB"), ("yellow", "ywaO")):
        PALETTE.save(f"{name}_butterfly", *(small_butterfly(frame, ramp).cut(0, 0, 13, 9) for frame in range(4)))
