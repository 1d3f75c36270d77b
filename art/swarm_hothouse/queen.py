"""Saves the parts of the Queen, which are all painted in their places on one canvas."""

from collections.abc import Iterable
from functools import partial

from art.bosses.parts import Frame
from art.frames import Frames
from art.palette import Palette
from art.rooftops.common import Painter
from art.swarm_hothouse import body, comb, faces, limbs

CONSOLE = Frames(Palette())


def cut(painters: Iterable[Painter], x: int, y: int, w: int, h: int) -> list[Frame]:
    return [CONSOLE.painted(painter).cut(x, y, w, h) for painter in painters]


def limb(sceptre: bool) -> list[Frame]:
    return cut((partial(limbs.paint, pose=pose, sceptre=sceptre) for pose in range(4)), 0, 0, 48, 76)


def save() -> None:
    parts = {
        "left": limb(sceptre=True),
        "right": [frame[:, ::-1] for frame in limb(sceptre=False)],
        "body": cut((partial(body.paint, phase=phase) for phase in range(3)), 24, 0, 64, 76),
        "face": cut((partial(faces.paint, face=face) for face in faces.FACES), 24, 0, 64, 48),
        "guard": cut((partial(comb.paint, cracked=cracked) for cracked in (False, True)), 34, 50, 44, 26),
        "icon": cut([lambda s: s.grid(faces.ICON, 0, 0)], 0, 0, 13, 11),
    }
    for name, frames in parts.items():
        CONSOLE.palette.save(f"swarm_queen_{name}", *frames)
