"""Paints every picture of `sprites/lives_home`."""

from art.lives_home import inside, life, outside


def main() -> None:
    for part in (outside, inside, life):
        part.save()


if __name__ == "__main__":
    main()
