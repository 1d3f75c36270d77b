"""Saves the Widow's parts, each cut from its place on her canvas of 112x76."""

from functools import partial

from art.frames import Frames
from art.swarm_pond import body, doily, faces, legs

ICON = """
..kkkkkkkkkk.
.kwwwwkppddk.
kwwUUwwkdddnk
kwUyUUwUUykWk
kwkkiUUUikkWk
kkwwkkUkkwwkk
kwUwykUkywUWk
kWUUUUUUUUuWk
kWkUkpppkukWk
.k.kuwUwuk.k.
....kkkkk....
"""


def save(frames: Frames) -> None:
    parts = (
        ("left", (0, 0, 48, 76), [partial(legs.left, pose=pose) for pose in range(4)]),
        ("right", (64, 0, 48, 76), [partial(legs.right, pose=pose) for pose in range(4)]),
        ("body", (24, 0, 64, 76), [partial(body.paint, wear=wear) for wear in range(3)]),
        ("face", (24, 0, 64, 48), [partial(faces.paint, eyes=eyes, mouth=mouth) for eyes, mouth in faces.MOODS]),
        ("guard", (34, 50, 44, 26), [partial(doily.paint, torn=torn) for torn in (False, True)]),
    )
    for name, place, painters in parts:
        frames.palette.save(f"swarm_widow_{name}", *(frames.painted(painter).cut(*place) for painter in painters))
    frames.save("swarm_widow_icon", 13, 11, [lambda s: s.grid(ICON, 0, 0)])
