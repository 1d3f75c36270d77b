"""Her coat and limbs, which are placed in the frame's own pixels."""

import math

from art.bosses.parts import inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet
from art.shapes import Point, tidy

COAT = "lww"
FIST = ".II. IIii Iiii .iB."
OPEN_HAND = "I.I.. IIIi. .IIii IIiii ..iB."
CROSS = ".j. jjj .j."
BOOT = "..TTt TTTTt ttttt"


def arm(sheet: Sheet, shoulder: Point, elbow: Point, hand: Point, glove: str = FIST) -> None:
    """The outline stops short of the shoulder, so that sleeve and coat are one area."""
    joint = FLAT.oval(*shoulder, 3.6, 3.6) & sheet.where(COAT)
    solid(sheet, FLAT.stroke([shoulder, elbow, hand], 2.1, 1.7), COAT, 1)
    sheet.swap(joint, "k", "w")
    inked(sheet, glove, hand[0] - 2, hand[1] - 2)


def leg(sheet: Sheet, hip: Point, knee: Point, foot: Point, ramp: str = "UUU") -> None:
    solid(sheet, FLAT.stroke([hip, knee], 1.8, 1.5) | FLAT.stroke([knee, foot], 1.5, 1.2), ramp, 1)
    inked(sheet, BOOT, foot[0] - 3, foot[1] - 1)


def pedalling_leg(sheet: Sheet, pose: Pose, degrees: float, ramp: str = "UUU") -> None:
    x, y = -3 * math.sin(math.radians(degrees)), -2.5 * math.cos(math.radians(degrees))
    leg(sheet, pose.at(4, -6), pose.at(-2 + x * 0.4, -4.5 + y * 0.7), pose.at(x, y + 1.5), ramp)


def coat(sheet: Sheet, pose: Pose, flutter: int) -> None:
    """The pose's origin is her seat."""
    tail = pose.poly((2, -6), (7, -3), (14, -4 + flutter * 2), (11, -0.5 + flutter), (7, 2), (2, 2.5))
    solid(sheet, pose.blob((-8, -9), (-1, -10), (3, -6), (5, -1), (2, 2), (-4, 1), (-8, -3)) | tidy(tail), COAT, 1)
    sheet.grid(CROSS, *pose.pixel(1, -3))
