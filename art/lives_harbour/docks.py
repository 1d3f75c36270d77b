"""The middle layer: a liner, a dock with its cranes, and a schooner."""

from functools import partial

from art.lives_harbour.common import glimmer, reflect, rig, rods, save_frames, save_strip, slack
from art.painter import Sheet
from art.shapes import X, Y, blob, edge, oval, poly, rect, tidy

WATERLINE = 117
SMOKE_FRAMES = 6
CONTAINERS = ((90, 104, ":>"), (103, 104, "=~"), (116, 104, ":>"), (97, 98, "=~"), (110, 98, ":>"), (162, 104, "=~"))


def liner(s: Sheet) -> None:
    dressing = slack((4, 97), (24, 68), 2) | slack((24, 68), (134, 63), 5) | slack((134, 63), (166, 94), 3)
    rig(s, dressing)
    s.fill(dressing & (X % 9 == 0), "@")
    s.fill(rods((26, 100), (24, 66)) | rods((136, 98), (134, 61)) | rect(133, 76, 4, 3), "&")
    for x in (50, 73, 96):
        funnel = poly([(x - 2, 72), (x + 8, 72), (x + 11, 88), (x + 1, 88)])
        s.fill(funnel, ":")
        s.fill(edge(funnel, 5, 0), ">")
        s.fill(funnel & (Y < 76), "&")
        s.fill(funnel & (Y == 78), "~")
    for left, width, top in ((112, 14, 84), (42, 86, 88), (32, 100, 93), (20, 118, 98)):
        s.fill(rect(left, top, width, 5), "~")
        s.fill(rect(left, top, 3, 5), "=")
        s.fill(rect(left - 2, top, width + 4, 1), "-")
        # Windows are in long runs, and their bars are as bright as they are, so that they do not flash.
        along = (X + top * 3) % 28
        panes = rect(left + 5, top + 2, width - 8, 2)
        s.fill(panes & (along % 4 < 3), "-")
        s.fill(panes & (along < 15), "@")
        s.fill(panes & (along < 15) & (along % 4 == 3), "W")
    hull = poly([(2, 101), (20, 103), (120, 103), (146, 100), (169, 96), (160, 116), (12, 116), (9, 110), (2, 106)])
    s.fill(hull, "&")
    s.fill(edge(hull, 0, -5) | edge(hull, 7, 0), "-")
    s.fill(edge(hull, 0, -1) & (Y < 104), "^")
    s.fill(hull & (Y > 113), ":")
    s.fill(rect(18, 108, 126, 1) & (X % 22 < 2), "@")
    s.grid(".~. ~~~ .~. ~~~", 154, 103)
    reflect(s, WATERLINE, "_", 13)
    s.fill((Y == WATERLINE) & (X > 8) & (X < 166) & (X % 31 < 22), "[")
    for x, widths in ((32, (7, 4, 2)), (62, (9, 5, 6, 2)), (94, (6, 8, 3)), (124, (8, 4, 5, 2))):
        glimmer(s, x, WATERLINE + 1, widths)


def crane(s: Sheet, x: int, tip: tuple[int, int], drop: int) -> None:
    """A luffing crane on a portal, whose jib reaches to the right."""
    tx, ty = x + tip[0], tip[1]
    rig(s, rods((x - 9, 80), (x - 3, 65), (tx, ty)))
    s.fill(rods((tx, ty), (tx, ty + drop)), "=")
    s.fill(rods((x - 4, 80), (x - 3, 65), (x + 3, 80)), "-")
    jib = poly([(x + 4, 82), (x + 9, 85), (tx + 1, ty + 1), (tx - 1, ty)])
    s.fill(jib, "&")
    s.fill(edge(jib, 0, -1), "X")
    s.fill(oval(tx + 0.5, ty + 0.5, 2, 2), "-")
    s.grid("@", tx, ty - 2)
    s.grid("&&& &&& .&. &.. .&&", tx - 1, ty + drop)
    legs = poly([(x - 5, 88), (x + 5, 88), (x + 11, 110), (x - 11, 110)])
    legs &= ~poly([(x - 4, 101), (x + 4, 101), (x + 7, 110), (x - 7, 110)])
    s.fill(legs, "&")
    s.fill(legs & ((Y == 90) | (Y == 98)) | rods((x - 4, 91), (x + 6, 97)) | rods((x + 4, 91), (x - 6, 97)), "=")
    s.fill(edge(legs, 1, 0) & (X > x + 4), "=")
    s.fill(rect(x - 10, 78, 18, 10, 1), "-")
    s.fill(rect(x - 13, 82, 6, 7) | rect(x - 10, 86, 18, 2), "&")
    s.fill(rect(x - 9, 78, 16, 1), "~")
    s.fill(rect(x + 2, 80, 5, 3), "@")


def dock(s: Sheet) -> None:
    shed = poly([(6, 110), (6, 97), (18, 89), (30, 97), (42, 89), (54, 97), (54, 110)])
    s.fill(shed, "-")
    s.fill(edge(shed, 0, -3), "&")
    s.fill(edge(shed, 0, -1), "~")
    for x in (18, 42):
        s.fill(rect(x - 4, 102, 9, 8), "&" if x < 30 else "?")
        s.fill(rect(x - 1, 96, 3, 3), "@")
    crane(s, 74, (34, 50), 22)
    crane(s, 146, (44, 62), 14)
    for x, y, ramp in CONTAINERS:
        s.fill(rect(x, y, 13, 6), ramp[0])
        s.fill(rect(x, y, 13, 1), ramp[1])
        s.shade(rect(x, y + 3, 13, 1) | rect(x, y + 5, 13, 1))
    # A mole of boulders, since a level quay would look like a roof to land on.
    s.fill(rect(6, 110, 172, 4), "-")
    for x in range(4, 190, 7):
        rock = tidy(oval(x, 114, 5 + x % 3, 3 + x * x % 5 * 0.6)) & (Y < 114)
        s.fill(rock, "-")
        s.fill(edge(rock, 1, -1), "=")
    reflect(s, 114, "_", 11)
    s.fill((Y == 114) & (X < 194) & (X % 29 < 17), "[")
    glimmer(s, 42, 114, (9, 6, 7, 3, 2))


def schooner(s: Sheet) -> None:
    rig(s, rods((30, 66), (54, 60), (78, 66)))
    for x, top in ((30, 66), (54, 60), (78, 66)):
        peak, throat = (x - 17, top + 10), (x - 1, top + 19)
        sail = poly([peak, throat, (x - 1, 103), (x - 23, 102)])
        sail |= poly([(x - 1, top + 3), (x - 1, top + 17), (x - 15, top + 9)])
        s.fill(sail, "~")
        s.fill(sail & ~oval(x + 2, top + 16, 17, 30), "=")
        s.fill(sail & (Y == 95), "=")
        s.fill(rods(peak, throat) | rect(x - 24, 103, 24, 1) | rect(x, top, 1, 110 - top), "&")
        s.grid(">>>> ..>>", x - 4, top - 1)
    foresails = poly([(80, 70), (106, 99), (80, 101)])
    s.fill(foresails, "~")
    s.fill(foresails & oval(76, 98, 14, 30), "=")
    hull = poly([(3, 105), (18, 106), (19, 108), (76, 108), (94, 104), (86, 116), (9, 116)])
    s.fill(hull | rods((92, 105), (110, 100)), "&")
    s.fill(edge(hull, 0, -1), "^")
    s.fill(hull & (Y > 110) & (Y < 113), ":")
    s.grid("@@W@@ @@W@@", 9, 108)
    s.grid(".&. @@@ @@@ .&.", 1, 101)
    reflect(s, WATERLINE, "_", 11)
    s.fill((Y == WATERLINE) & (X > 6) & (X < 92) & (X % 27 < 19), "[")
    glimmer(s, 10, WATERLINE + 1, (5, 3, 2))


def lugger(s: Sheet) -> None:
    for points in (((15, 92), (26, 87), (29, 107), (13, 107)), ((3, 100), (9, 97), (10, 107), (1, 107))):
        sail = poly(points)
        s.fill(sail, ":")
        s.fill(edge(sail, 4, 0), ">")
    s.fill(rect(21, 86, 1, 4) | rect(21, 108, 1, 2) | blob([(2, 109), (18, 110), (35, 108), (30, 113), (6, 113)]), "&")
    s.grid("@", 33, 106)
    reflect(s, 114, "_", 7)


def smoke(s: Sheet, frame: int) -> None:
    """Each puff takes the place of the next in one loop."""
    s.fill(rect(24, 15, 5, 4, 1), "~")
    for puff in (3, 2, 1, 0):
        age = (puff + frame / SMOKE_FRAMES) / 4
        size = 2 + 5 * age if age < 0.6 else 12.5 * (1 - age)
        mask = tidy(oval(27 - 22 * age**1.4, 17 - 13 * age**0.7, size * 1.25, size * 0.8))
        s.fill(mask, "~")
        s.fill(edge(mask, 1, -2), "X")


def save() -> None:
    save_strip("middle", 720, 48, WATERLINE + 13, (0, dock), (250, lugger), (350, schooner), (520, liner))
    save_frames("smoke", 32, 19, (partial(smoke, frame=frame) for frame in range(SMOKE_FRAMES)))
