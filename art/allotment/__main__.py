"""Repaints every picture in `sprites/allotment/`."""

from art.allotment import blast, land, sky, timber


def main() -> None:
    sky.paint()
    land.paint()
    timber.paint()
    blast.paint()


if __name__ == "__main__":
    main()
