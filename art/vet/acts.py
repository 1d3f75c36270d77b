"""The frames in which she hovers. Her hit box is 26x28 about (32, 30), and the space over it stays clear."""

from art.bosses.parts import Frame, finished, inked
from art.bosses.pose import Pose
from art.painter import Sheet
from art.palette import Palette
from art.vet import head as faces
from art.vet.bicycle import GRIP, POTION, bicycle
from art.vet.body import OPEN_HAND, arm, coat, pedalling_leg
from art.vet.gear import hand_net
from art.vet.head import GLINT, head

SIZE = 64, 56
PEDALS = Pose(31, 47)


def riding(palette: Palette, tick: int) -> Sheet:
    """All but her head and her near arm."""
    sheet = Sheet(palette)
    pedalling_leg(sheet, PEDALS, tick * 90 + 180, "uuu")
    bicycle(sheet, PEDALS, tick)
    pedalling_leg(sheet, PEDALS, tick * 90)
    coat(sheet, Pose(*PEDALS.at(5, -7)), (0, -1, 0, 1)[tick % 4])
    return sheet


def steer(sheet: Sheet) -> None:
    arm(sheet, PEDALS.at(2, -12), PEDALS.at(-3, -10), PEDALS.at(*GRIP))


def fly(palette: Palette) -> list[Frame]:
    frames = []
    for tick, bun in enumerate((1, 0, -1, 0)):
        sheet = riding(palette, tick)
        steer(sheet)
        head(sheet, 21, 13, faces.KEEN, bun)
        frames.append(finished(sheet, *SIZE))
    return frames


def lob(palette: Palette) -> list[Frame]:
    back, over, through = (riding(palette, tick) for tick in range(3))
    steer(back)
    head(back, 22, 13, faces.AIMING, -1)
    inked(back, POTION, 50, 15)
    arm(back, (39, 36), (47, 32), (52, 24))

    steer(over)
    inked(over, POTION, 10, 10)
    arm(over, (28, 34), (18, 28), (14, 19))
    head(over, 21, 13, faces.SHOUTING, -1)

    arm(through, (32, 36), (20, 34), (9, 28), OPEN_HAND)
    head(through, 19, 14, faces.KEEN, -2)
    return [finished(sheet, *SIZE) for sheet in (back, over, through)]


def ready(palette: Palette) -> list[Frame]:
    frames = []
    for tick in range(2):
        sheet = riding(palette, 1)
        hand_net(sheet, ((45, 33), (48, 16)), Pose(49, 9, turn=8), (59, 13 - tick * 2))
        head(sheet, 18, 16, faces.GLEAMING, -1)
        arm(sheet, (41, 36), (44, 34), (45, 30))
        inked(sheet, GLINT, *((11, 21), (27, 20))[tick], ink="i")
        frames.append(finished(sheet, *SIZE))
    return frames
