"""The stone bed that the hedges stand on, and the boardwalk that the cannon rolls along."""

from art.lives_home.common import masonry
from art.painter import Sheet
from art.shapes import X, Y, edge

BED, KERB, TRACK = 134, 147, 152
WILLOW_LEAF = "....fff .fffff. fff...."
PEBBLES = ".ll.... slss.ls .ddd.dd"
IVY = ".ff.....ff. fDDf.ff.fDf .ffffDDfff. ..fDfff.... ...f......."


def bed(s: Sheet) -> None:
    """Raked earth between a coping and a kerb."""
    s.fill(Y >= BED, "T")
    masonry(s, (Y >= BED) & (Y < BED + 4), "sllL", BED, (18, 4))
    s.fill(Y == BED + 4, "d")
    s.fill((Y == BED + 7) & (X % 19 < 11) | (Y == BED + 10) & ((X + 9) % 23 < 12), "d")
    for x in (39, 78, 108, 143, 178, 211, 245, 281):
        s.grid(PEBBLES, x, 140 + x % 2, flip=x % 3 == 0)
    masonry(s, (Y >= KERB) & (Y < TRACK), "eddT", KERB, (22, 5))
    s.fill(Y == KERB - 1, "o")


def boardwalk(s: Sheet) -> None:
    """Its planks run towards the middle of the far shore."""
    across = (X - 159.5) * 120 / (Y - 40).clip(1) + 9
    plank, along = (across // 18).astype(int), across % 18
    walk = Y >= TRACK
    s.fill(walk, "O")
    s.fill(walk & (plank * 3 % 7 < 3), "t")
    s.shade(walk & (abs(along - 7 - plank * 5 % 6) < 0.5) & (abs(Y - 157 - plank * 5 % 7) < 4))
    s.shade(walk & (Y < TRACK + 2))
    s.fill(walk & edge(plank % 2 == 0, 1, 0) | walk & edge(plank % 2 == 1, 1, 0), "e")
    s.fill((Y == 165) & (abs(abs(along - 9.5) - 5) < 0.5), "T")


def paint(s: Sheet) -> None:
    bed(s)
    boardwalk(s)
    for x, y in ((31, 158), (40, 162), (122, 160), (247, 156), (281, 161)):
        s.grid(WILLOW_LEAF, x, y, flip=x % 2 == 0)
    for x in (2, 38, 107, 176, 243, 306):
        s.grid(IVY, x, 148, flip=x % 2 == 0)
