"""Paints every picture of `sprites/rooftops`."""

from art.rooftops import columns, harbour, roofs, shore, sky, town


def main() -> None:
    for layer in (sky, shore, harbour, town, roofs, columns):
        layer.save()


if __name__ == "__main__":
    main()
