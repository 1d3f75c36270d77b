"""Paints the ending's pictures."""

from collections.abc import Callable

from art.knots_ending import meadow, poses, sky
from art.painter import Sheet
from art.palette import Palette

PALETTE = Palette("knots_ending")
# The stage `plant` puts the stem back at this corner.
STEM_AREA = (150, 0, 96, 140)


def painted(*parts: Callable[[Sheet], None]) -> Sheet:
    s = Sheet(PALETTE)
    for part in parts:
        part(s)
    return s


def main() -> None:
    PALETTE.save("sky", painted(sky.sky).cut(h=112))
    PALETTE.save("sun", painted(sky.sun).cut(0, 0, 2 * sky.SUN_RADIUS, 2 * sky.SUN_RADIUS))
    PALETTE.save("meadow", painted(meadow.distance, meadow.verges, meadow.perch, meadow.foreground).cut())
    PALETTE.save("stem", painted(meadow.stem).cut(*STEM_AREA))
    (PALETTE.folder / "poses.txt").write_text(poses.text(), "utf-8")


if __name__ == "__main__":
    main()
