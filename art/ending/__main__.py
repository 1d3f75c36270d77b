"""Paints every picture of the ending."""

from art.ending import autumn, butterfly, chrysalis, friends, inside, night, spring, summer, youngster


def main() -> None:
    for part in (night, inside, autumn, summer, spring, chrysalis, butterfly, friends, youngster):
        part.paint()


if __name__ == "__main__":
    main()
