"""Paints the screen between gardens. The stages in `places.txt` put each back where it is cut from here."""

from collections.abc import Callable
from functools import partial

from art.moult import bough, caterpillar, cocoon, country, perch, props
from art.painter import Sheet
from art.palette import Palette

SCENE = Palette("moult")
SEGMENT = (caterpillar.SEGMENT[0] - 13, caterpillar.SEGMENT[1] - 15, 27, 31)


def save(name: str, area: tuple[int, int, int, int], *frames: Callable[[Sheet], None]) -> None:
    sheets = [Sheet(SCENE) for _ in frames]
    for sheet, paint in zip(sheets, frames):
        paint(sheet)
    SCENE.save(name, *(sheet.cut(*area) for sheet in sheets))


def backdrop(s: Sheet) -> None:
    country.paint(s)
    perch.paint(s)
    bough.paint(s)


def main() -> None:
    save("backdrop", (0, 0, 320, 180), backdrop)
    save("leaves", (0, 0, 320, 66), bough.leaves)
    save("snow", (0, 0, 320, 58), bough.snow)
    save("drift", (0, 132, 320, 22), props.drift)
    save("foxglove", (0, 72, 30, 80), props.foxglove)
    save("sunflower", (0, 78, 40, 72), props.sunflower)
    save("toadstools", (0, 94, 60, 54), props.toadstools)
    save("snowdrops", (0, 88, 54, 62), props.snowdrops)
    head = caterpillar.head
    save("head", (246, 48, 70, 108), head, partial(head, blinks=True), partial(head, glad=True))
    save("segment", SEGMENT, *(partial(caterpillar.segment, lifted=lifted) for lifted in (False, True)))
    save("tail", SEGMENT, caterpillar.tail)
    save("fur", SEGMENT, caterpillar.fur)
    save("stripes", SEGMENT, caterpillar.stripes)
    save("cocoon", (0, 0, 34, 56), cocoon.whole, cocoon.glowing, cocoon.cracking, cocoon.empty)


if __name__ == "__main__":
    main()
