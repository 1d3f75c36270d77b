"""Trees and bushes."""

from art.props.canvas import Canvas, chance, grow, shift
from art.props.foliage import AMBER, BERRIES, BLOOM, BLOSSOM, FRUIT, GOLDEN, GREEN, LILAC, LIME, ROSE, RUSSET
from art.props.foliage import bearing, bush, clump, dot, frond, puff, rosette
from art.props.parts import WOOD, pot, snowed
from art.props.saving import save, save_moving, save_still, save_swaying


def crown(c: Canvas, ramp: str) -> None:
    mass = puff if ramp in (BLOSSOM, LILAC) else clump
    for shape in ((24, 38, 13, 7), (46, 38, 13, 7)):
        mass(c, shape, ramp[0] * 2 + ramp[1:4])
    for shape in (
        (36, 15, 16, 11),
        (53, 24, 13, 10),
        (18, 22, 14, 10),
        (55, 34, 10, 8),
        (15, 33, 11, 8),
        (36, 28, 15, 10),
    ):
        mass(c, shape, ramp)


def trunk() -> Canvas:
    c = Canvas(70, 68)
    wood = c.poly((30, 36), (40, 36), (39, 57), (41, 62), (46, 66), (39, 65), (36, 66), (32, 65), (25, 66), (30, 60))
    wood |= c.line((37, 52), (49, 40), width=4) | c.line((32, 51), (21, 40), width=4)
    c.bevel(wood, "nop", "m")
    c.put(wood & ~shift(wood, -3, 0), "n")
    c.put(c.line((33, 55), (33, 59), (31, 63)) | c.line((35, 61), (36, 64)), "n")
    c.shade(wood & (c.y < 50 + c.x % 5 // 2))
    return c


def tree(ramp: str) -> Canvas:
    c = trunk()
    crown(c, ramp)
    return c


def apple_tree() -> Canvas:
    c, top = trunk(), Canvas(70, 48)
    crown(top, LIME)
    dot(top, FRUIT, "stuY", 13, 3)
    c.stamp(top, 0, 0)
    for y in range(39, 65, 5):
        x = 44 + (y - 34) / 4
        c.put(c.box(x, y, 8, 1), "q", "m")
    for x in (43, 51):
        c.bevel(c.line((x, 33), (x + 8, 65), width=2), "pqq", "m")
    return c


def swing_tree(gust: int) -> Canvas:
    c = trunk()
    for x in (50, 60):
        c.put(c.line((x, 38), (x + gust * 2, 57)), "Y")
        c.put(c.line((x + 1, 38), (x + 1 + gust * 2, 57)), "o")
    c.bevel(c.box(48 + gust * 2, 57, 16, 3), "BCD", "A")
    crown(c, BLOSSOM)
    return c


def birch(ramp: str) -> Canvas:
    c = Canvas(40, 62)
    wood = c.line((20, 20), (19, 44), (20, 59), width=5) | c.line((20, 44), (29, 33), width=3) | c.box(17, 58, 7, 3)
    c.bevel(wood, "HWW", "F")
    c.put(wood & (c.y % 4 == 0) & ((c.x + c.y // 4 * 3) % 6 < 2), "F")
    for shape in ((20, 14, 10, 10), (27, 25, 9, 9), (13, 24, 9, 9), (19, 32, 9, 6)):
        clump(c, shape, ramp)
    return c


def bare_tree() -> Canvas:
    c = Canvas(60, 60)
    wood = c.poly((27, 30), (32, 30), (33, 53), (37, 58), (23, 58), (26, 52))
    wood |= c.curve((29, 40), (19, 31), (13, 18), width=4) | c.curve((30, 37), (41, 29), (46, 16), width=4)
    wood |= c.curve((29, 32), (28, 18), (31, 9), width=4)
    twigs = ((19, 31, 4, 27), (14, 21, 6, 14), (13, 18, 15, 8), (28, 22, 21, 11), (29, 19, 38, 9), (31, 9, 29, 3))
    for x, y, tip_x, tip_y in (*twigs, (41, 29, 55, 26), (45, 20, 54, 13), (46, 16, 44, 7)):
        wood |= c.line((x, y), (tip_x, tip_y), width=2)
    c.bevel(wood, "noo", "m")
    ledge = shift(wood, 0, -1) & ~wood & (c.y < 42) & shift(wood, 0, -2)
    cap = ledge | shift(ledge, 0, -1)
    c.put(grow(cap) & ~c.solid(), "i")
    c.put(cap, "W")
    return c


def fir(height: int, snowy: bool = True) -> Canvas:
    c = Canvas(height * 3 // 4 + 8, height + 2)
    x, tiers = c.w // 2, max(3, height // 12)
    c.tube(c.box(x - 2, height - 9, 5, 10), "nnoo", "m")
    for tier in reversed(range(tiers)):
        half, hem = 3 + height * 0.33 * (tier + 1) / tiers, 15 + tier * (height - 22) / (tiers - 1)
        cone = c.poly((x, hem - 14 - tier * 2), (x + half, hem - 2), (x, hem), (x - half, hem - 2))
        boughs, cap = cone.copy(), cone & (c.y < hem - 6)
        count = round(half / 3) + 1
        for i in range(count):
            u = i / (count - 1) * 2 - 1
            px, py = x + u * (half - 2), hem - u * u * 3
            boughs |= c.poly((px - 3, py - 2), (px + 3, py - 2), (px + u * 3, py + 3))
            cap |= c.oval(px - u * 2 + 0.5, py - 5 + chance(i, tier) * 2, 3, 2.8) & grow(cone)
        c.swap(shift(boughs, 1, 2), {"W": "i", "k": "i", "3": "2", "4": "3"})
        c.put(boughs | cap, "T" if snowy else "3", "2")
        c.put(boughs & shift(cap, 0, 3) & (c.x < x + half / 3), "U" if snowy else "3")
        c.put(cap, "W" if snowy else "4")
        c.put(cap & ~(shift(cap, -round(half / 2.4), 0) & shift(cap, 0, -1)), "k" if snowy else "3")
    return c


def topiary() -> Canvas:
    c = Canvas(24, 26)
    c.put(c.box(11, 14, 2, 12), "o", "m")
    c.stamp(bearing(bush(17, 15, LIME), BLOOM, "MNOP", 7), -1, -2)
    return pot(12, c)


def stump() -> Canvas:
    c = Canvas(28, 22)
    c.tube(c.poly((5, 6), (22, 6), (23, 15), (26, 19), (18, 18), (15, 20), (9, 18), (1, 19), (4, 14)), "nnop", "m")
    c.put(c.having("op") & (c.x % 4 == 2) & (c.y % 7 > 1), "n")
    c.bevel(c.oval(14, 6, 9.5, 4), WOOD, "m")
    c.put(c.oval(14, 6, 7, 2.6) & ~c.oval(14, 6, 4, 1.4), "q")
    return c


def fern(ramp: str, edge: str) -> Canvas:
    """Fronds that arch out from one root, with a toothed lower edge."""
    c = Canvas(44, 26)
    for reach, rise, droop in ((-9, 32, 13), (11, 34, 13), (-18, 28, 19), (19, 28, 19), (-13, 14, 10), (13, 14, 10)):
        frond(c, (22, 23), reach, rise, droop, ramp, edge)
    return c


def paint() -> None:
    for name, ramp in (("cherry", BLOSSOM), ("lilac", LILAC), ("oak", LIME), ("beech", AMBER), ("maple", RUSSET)):
        save(name, tree(ramp))
    save("birch", birch(LIME))
    save("gold_birch", birch(AMBER))
    save("fir", fir(56))
    save("small_fir", fir(34))
    save_still(apple_tree, bare_tree, topiary, stump)
    save_moving(swing_tree)
    for name, ramp in (("bush", LIME), ("amber_bush", GOLDEN), ("russet_bush", RUSSET)):
        save(name, bush(32, 19, ramp, 1))
    save("azalea", bearing(bush(32, 19, GREEN, 2), BLOOM, "MNOP", 7))
    save("broom", bearing(bush(26, 18, LIME, 4), BLOOM, "xyzY", 7))
    save("hydrangea", bearing(bush(32, 20, LIME, 5), ROSE, "BCDE", 9))
    save("pink_roses", bearing(bush(32, 21, GREEN, 3), ROSE, "MNOP", 10))
    save("gold_roses", bearing(bush(26, 20, GREEN, 6), ROSE, "xyzY", 10))
    save("holly", snowed(bearing(bush(26, 19, GREEN, 7), BERRIES, "rstu", 8), 4))
    save("snowy_bush", snowed(bush(32, 17, "2TTUU", 1), 6))
    save("rhubarb", rosette(26, "345", "1"))
    save("laurel", bush(36, 24, GREEN, 8))
    save("hosta", rosette(18, "456", "2"))
    save_swaying("fern", fern("45", "2"))
    save_swaying("bracken", fern("xy", "s"))
