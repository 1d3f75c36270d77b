"""What the painters of the cat's home share."""

from art.painter import Sheet
from art.palette import Palette
from art.shapes import Mask, X, Y, rect

PALETTE = Palette("lives_home")
# The cat runs along this row, and in at the window that starts at this column.
SILL, WINDOW = 140, 236
BLOOM = ".PP. PppP pVpp .pV."


def masonry(s: Sheet, mask: Mask, ramp: str, top: int, size: tuple[int, int]) -> None:
    """Rounded blocks in courses; `ramp` is the joint, two faces and their lit edge."""
    width, height = size
    course = (Y - top) // height
    along, down = X + course * (width // 2 + 1), (Y - top) % height
    across = along % width
    s.fill(mask, ramp[2])
    s.fill(mask & ((along // width * 7 + course * 3) % 5 < 2), ramp[1])
    s.fill(mask & (down == 0) & (across > 1) & (across < width - 3), ramp[3])
    corner = (down == height - 2) & ((across == 1) | (across == width - 1))
    s.fill(mask & ((down == height - 1) | (across == 0) | corner), ramp[0])


def plank(s: Sheet, x: int, y: int, w: int, h: int, ramp: str = "OtT") -> None:
    with s.part("e", drop=(1, 2)) as p:
        p.cel(rect(x, y, w, h), ramp, 1)
