"""Paints the shed with its calendar, and the sunflower that grows with a streak."""

from art.calendar_wall import paper, shed, sunflower
from art.palette import Palette


def main() -> None:
    scene, console = Palette("calendar"), Palette()
    # High contrast keeps only the console's colours. The scene hides their symbols, so they get spare ones.
    spare = {symbol: chr(ord(symbol) + 256) for symbol in console.rgb}
    scene.rgb |= {spare[symbol]: rgb for symbol, rgb in console.rgb.items()}
    sheet = paper.paint().tinted(list(spare), list(spare.values()))
    wall = shed.paint(sheet.solid())
    wall.stamp(sheet, 0, 0)
    scene.save("wall", wall.symbols())

    console.folder = scene.folder
    console.save("plant", *(frame.symbols() for frame in sunflower.frames()))


if __name__ == "__main__":
    main()
