"""Paints every picture of the ending."""

from art.ending import autumn, butterfly, friends, inside, night, spring, summer, youngster


def main() -> None:
    for part in (night, inside, autumn, summer, spring, butterfly, friends, youngster):
        part.paint()


if __name__ == "__main__":
    main()
