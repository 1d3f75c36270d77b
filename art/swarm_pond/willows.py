"""The two weeping willows that frame the pond."""

from art.painter import Sheet
from art.shapes import edge, line, shrunk, stroke, tidy

# A frond's links, from its tip to its full width.
SPRAYS = (
    "....bc... ....bc... ...abc... ...abc... ...abc... ...ab.... ....b.... ....b.... ....b....",
    "...bbc... ...bbc... ..abbcc.. ..abbcc.. ..abbcc.. .aabbbcc. .aabbbcc. .a.....c. .a.....c.",
    "..bbbbc.. ..bbbcc.. .abbbcc.. .abbbccc. .abbbbcc. aabbbbccc aabbbbbcc aa.....cc a.......c",
)
# A frond is its column, and the rows that it hangs from and to. Each tier lies over the one before.
Tier = tuple[tuple[int, int, int], ...]
FAR: Tier = ((61, -9, 20), (53, -9, 38), (45, -9, 48), (37, -9, 68), (29, -9, 60), (22, 20, 84), (14, 20, 76))
MIDDLE: Tier = ((47, -9, 20), (39, -9, 37), (31, -9, 32), (24, -9, 58), (16, -9, 54), (8, -9, 62), (1, -9, 78))
NEAR: Tier = ((35, -9, 9), (27, -9, 18), (19, -9, 15), (11, -9, 31), (3, -9, 44))


def fronds(s: Sheet, tier: Tier, ramp: str, longer: int) -> None:
    """Plaits of leaves, laid from the tip up; `ramp` is shadow, body and moonlight."""
    for i, (x, top, end) in enumerate(tier):
        for link, y in enumerate(range(end + longer * (-1) ** i - 9, top, -7)):
            s.grid(SPRAYS[min(link, 2)], x - 4, y, old="abc", new=ramp)


def trunk(s: Sheet) -> None:
    wood = stroke([(0, 138), (6, 112), (5, 88), (12, 62), (14, 30)], 11, 3.5)
    wood = tidy(wood | stroke([(7, 84), (20, 66), (30, 46), (36, 16)], 3.5, 1.5))
    s.fill(wood, "f")
    s.fill(edge(wood, -2, 1), "b")
    s.fill(edge(wood, 2, 0), "q")
    for groove in (((3, 130), (7, 112), (5, 96)), ((1, 108), (0, 92), (4, 78)), ((6, 88), (8, 76), (12, 66))):
        s.fill(line(*groove) & shrunk(wood), "b")


def willow(s: Sheet, longer: int) -> None:
    fronds(s, FAR, "qqq", longer)
    trunk(s)
    fronds(s, MIDDLE, "qjK", longer)
    fronds(s, NEAR, "ffq", longer)


def paint(s: Sheet) -> None:
    with s.part() as left:
        willow(left, 0)
    with s.part() as right:
        willow(right, 4)
        right.px[:] = right.px[:, ::-1]
