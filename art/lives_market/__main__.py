"""Paints every picture of `sprites/lives_market`."""

from art.lives_market import balloons, fair, hangers, old_town, ornaments, roofs, sky, stacks, stalls, street, wheel


def main() -> None:
    for part in (sky, old_town, fair, wheel, street, roofs, ornaments, stacks, hangers, stalls, balloons):
        part.save()


if __name__ == "__main__":
    main()
