"""What closes the view at the edge of a garden. Each strip along the top joins a copy of itself."""

from collections.abc import Callable

import numpy as np

from art.props.canvas import Canvas, chance, shift
from art.props.foliage import BLOOM, DEEP, GOLDEN, GREEN, LIME, RUSSET, bearing, bush
from art.props.parts import WOOD, bricks, overhang, planks, shingles, snow, window
from art.props.saving import save, save_still

WIDTH, HEIGHT = 80, 24

FAR_FIR = """
    .......W.......
    ......WWT......
    ......WWT......
    .....WWWWT.....
    ....WWUWTTT....
    ....TUUUTTT....
    .....TTTTT.....
    ....WWWWWTT....
    ...WWWWWWWTT...
    ..WWUWWUUWTTT..
    ..TUUUUUUTTTT..
    ....TTTTTTT....
    ...WWWWWWWTT...
    ..WWWWWWWWWTT..
    .WWUWWWUWWTTTT.
    TUUUUWUUUUTTTTT
    .TTUUTTUTTTTTT.
    ......TTT......
    ......TTT......
"""


def repeated(c: Canvas, thing: Canvas, x: int, y: int) -> None:
    for offset in (-WIDTH, 0, WIDTH):
        c.stand(thing, x + offset, y)


def thicket(back: str, *front: str) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.put(c.y < 14, back[1])
    for i in range(4):
        repeated(c, bush(26, 18, back, i), i * 20, 15 + i % 2 * 2)
    for i, ramp in enumerate(front):
        repeated(c, bush(28, 16, ramp, i), 12 + i * 27, 24 - i % 2 * 2)
    return c


def against_leaves(build: Callable[[Canvas], None], leaves: str) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.stamp(thicket(leaves), 0, 0)
    build(c)
    return c


def brick_wall(c: Canvas) -> None:
    bricks(c, c.y < 23, "tuv", "s")
    c.shade(c.y == 22)
    for x, y in ((20, 9), (30, 14), (38, 7)):
        c.stand(bush(14, 10, LIME, x), x, y + 4)


def board_fence(c: Canvas) -> None:
    boards = (c.y >= 7 + abs(c.x % 8 - 3) // 2) & (c.y < 23)
    planks(c, boards, "UVE", "T", True, 8)
    c.put(boards & (c.x % 8 == 3) & (c.y % 8 == 4), "T")
    c.shade(boards & (c.y > 20))


def trellis(c: Canvas) -> None:
    c.put((c.y > 10) & (c.y < 23), "3")
    slats = (((c.x + c.y) % 8 == 0) | ((c.x - c.y) % 8 == 0)) & (c.y > 7) & (c.y < 22)
    c.put(shift(slats, 0, 1), "2")
    c.put(slats, "W")
    c.bevel(c.box(-1, 7, 82, 2) | c.box(-1, 21, 82, 2) | c.box(2, 5, 3, 18) | c.box(42, 5, 3, 18), "HWW", "G")
    c.stand(bearing(bush(20, 14, GREEN), BLOOM, "MNOP", 7), 58, 21)


def stone_wall(c: Canvas) -> None:
    c.put((c.y > 10) & (c.y < 23), "G")
    for row, y in enumerate((18, 13, 9)):
        for i in range(8):
            stone = Canvas(14, 8)
            ramp = "HII" if chance(i, row) < 0.5 else "HIW" if chance(row, i, 1) < 0.6 else "pqY"
            stone.bevel(stone.box(1, 1, 9 + i % 2, 4 + (i + row) % 3 // 2, 2), ramp, "G")
            repeated(c, stone, i * 10 + row * 4, y + 6)


def bamboo_fence(c: Canvas) -> None:
    canes = (c.y >= 6 + c.x // 4 * 7 % 5 // 2) & (c.y < 23)
    planks(c, canes, "pqY", "o", True, 4)
    c.put(canes & (c.x % 4 == 0), "Y")
    c.bevel((c.y > 12) & (c.y < 15), "npp")
    c.put((c.x % 20 == 7) & (c.y > 11) & (c.y < 16), "m")


def wheat() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.put(c.y < 22, "p")
    ear = Canvas.grid("..Y.. .Yzx. .zyx. .Yzx. .zyx. .zyx. ..y.. ..yo. ..yo. ..po. ..po. ..oo.")
    for y in (6, 12, 18, 24):
        for x in range(0, WIDTH, 4):
            repeated(c, ear, x + y // 6 % 2 * 2, y - int(chance(x, y) * 3))
    return c


def forest() -> Canvas:
    c = Canvas(WIDTH * 2, HEIGHT + 4)
    c.put(c.y < 18, "j")
    c.put((c.y < 26 + np.sin(c.x * np.pi / 16)) & (c.y > 13 + np.sin(c.x * np.pi / 40) * 2), "b")
    for x, y in ((8, 21), (18, 19), (57, 20), (68, 22), (78, 19), (112, 21), (143, 19), (152, 22)):
        c.stand(Canvas.grid(FAR_FIR).tinted("TUW", "iik"), x, y)
    for x, y in ((26, 25), (37, 28), (47, 24), (92, 27), (103, 24), (131, 27)):
        c.stand(Canvas.grid(FAR_FIR), x, y)
    return c


def mountains() -> Canvas:
    c = Canvas(WIDTH * 2, HEIGHT)
    c.put(c.y < 22, "O")
    c.put((c.y > 8 + np.sin(c.x * np.pi / 20)) & (c.y < 22), "P")
    for x, top in ((52, 9), (108, 10), (22, 4), (80, 3), (136, 6)):
        slope = (c.y - top) * 1.3 - abs(c.x - x)
        peak = (slope >= 0) & (c.y < 22)
        c.put(peak, "i")
        c.put(peak & (c.y < top + 8 + abs(c.x % 6 - 3)), "W")
        c.swap(peak & (c.x > x + abs(c.y % 6 - 3) - 2), {"W": "j", "i": "C"})
    c.put(c.y > 19 + np.sin(c.x * np.pi / 16), "b")
    return c


def verge(ramp: str) -> Canvas:
    """Leaves that come in at the foot of the screen, and bind the plants there into one bed."""
    c = Canvas(WIDTH + 12, 20)
    for x, y, w in ((34, 24, 26), (58, 28, 24), (16, 30, 20), (75, 32, 20)):
        c.stand(bush(w, 17, ramp, x), x, y)
    return c


def village() -> Canvas:
    c = Canvas(WIDTH * 2, HEIGHT + 4)
    c.stamp(forest(), 0, -1)
    for x, half, ramp in ((22, 15, "NOP"), (60, 13, "pqY"), (100, 17, "UVE"), (139, 13, "tuv")):
        gable = (c.y >= 6 + abs(c.x - x) * 0.6) & (abs(c.x - x) <= half) & (c.y < 27)
        planks(c, gable, ramp, "F", pitch=6)
        window(c, x - 9, 18, 7, 7)
        c.bevel(c.box(x + 2, 18, 7, 9), "noo", "m")
        c.put(c.oval(x + 0.5, 13, 1.6, 1.6), "z", "n")
        snow(c, c.line((x - half - 1, 6 + half * 0.6), (x, 5), (x + half + 1, 6 + half * 0.6), width=4.6))
    return c


def cottage_wall() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.put(c.y < 23, "Y", "n")
    bricks(c, (c.y > 19) & (c.y < 23), "tuv", "s")
    for x in (23, 49):
        planks(c, c.box(x, 3, 7, 12), "BCD", "A", pitch=3)
    window(c, 31, 3, 17, 12)
    c.bevel(c.box(27, 17, 25, 4), WOOD, "m")
    for i, x in enumerate(range(27, 50, 4)):
        c.stamp(BLOOM.tinted("MNOP", "MNOP" if i % 2 else "JLQP"), x, 13 + i % 2)
    eaves = c.y < 5
    overhang(c, eaves, 1)
    shingles(c, eaves, "stu", "r")
    c.bevel(c.box(2, 6, 3, 14), "noo")
    return c


def bunting(gust: int) -> Canvas:
    c = Canvas(WIDTH, 14)
    sag = np.round(4 - 4 * (c.x / 40 - 1) ** 2)
    for i, x in enumerate(range(1, WIDTH, 10)):
        y, ramp = int(sag[0, x + 3]) + 1, ("MNO", "xyz", "BCD", "GWW")[i % 4]
        flag = c.poly((x + 1, y), (x + 7, y), (x + 4 + gust * 2, y + 7 - gust))
        c.bevel(flag, ramp[1] * 2 + ramp[2], ramp[0])
    c.put(c.y == sag, "W")
    return c


def fairy_lights() -> Canvas:
    c = Canvas(WIDTH, 14)
    sag = [(x, round(5 - 5 * (x % 40 / 20 - 1) ** 2)) for x in range(WIDTH)]
    c.put(c.line(*sag), "F")
    for i, (x, y) in enumerate(sag[5::10]):
        c.stamp(Canvas.grid(".F. #-# --- #-#").tinted("#-", ("(*", "*)", ")(")[i % 3]), x - 1, y + 1)
    return c


def paint() -> None:
    save("hedgerow", thicket(DEEP, GREEN, GREEN, GREEN))
    save("copse", thicket(DEEP, GOLDEN, RUSSET, GREEN))
    save("verge", verge(GREEN))
    for build, leaves in ((brick_wall, GREEN), (board_fence, LIME), (trellis, GREEN), (stone_wall, GREEN)):
        save(build.__name__, against_leaves(build, leaves))
    save("bamboo_fence", against_leaves(bamboo_fence, GREEN))
    save("bunting", bunting(0), bunting(1))
    save_still(wheat, forest, mountains, village, cottage_wall, fairy_lights)
