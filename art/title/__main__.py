"""Paints the title's pictures. The stages of `sprites/title/life.txt` put each back where it is cut from here."""

from collections.abc import Callable
from functools import partial

from art.painter import Sheet
from art.palette import Palette
from art.title import caterpillar, covers, glasshouse, logo, packet, perch

SCENE, CONSOLE = Palette("title"), Palette()
COVER = (0, 0, covers.WIDTH, covers.HEIGHT)


def save(palette: Palette, name: str, area: tuple[int, int, int, int], *frames: Callable[[Sheet], None]) -> None:
    sheets = [Sheet(palette) for _ in frames]
    for sheet, paint in zip(sheets, frames):
        paint(sheet)
    palette.save(name, *(sheet.cut(*area) for sheet in sheets))


def main() -> None:
    save(SCENE, "glasshouse", (0, 0, 320, 180), glasshouse.paint)
    save(SCENE, "perch", (84, 124, 236, 56), perch.paint)
    save(SCENE, "packet", (232, 56, 88, 124), packet.paint)
    save(SCENE, "signpost", (44, 54, 8, 126), packet.signpost)
    save(SCENE, "logo", (52, 0, 216, 56), logo.paint)
    steps = range(len(caterpillar.NOD))
    save(SCENE, "crawler", (104, 48, 128, 112), *(partial(caterpillar.body, step=step) for step in steps))
    save(SCENE, "face", (124, 60, 64, 52), *(partial(caterpillar.head, blinks=blinks) for blinks in (False, True)))
    save(CONSOLE, "cover_garden", COVER, covers.garden)
    save(CONSOLE, "cover_sunset", COVER, covers.sunset)
    save(CONSOLE, "cover_roofs", (0, 28, 96, 24), covers.roofs)
    save(CONSOLE, "cover_allotment", COVER, covers.allotment)


if __name__ == "__main__":
    main()
