"""Paints every picture of `sprites/lives_works`."""

from art.lives_works import far, hangers, machines, middle, near, ornaments, roofs, sky, stacks, steam


def main() -> None:
    for layer in (sky, far, middle, near, roofs, ornaments, stacks, hangers, machines, steam):
        layer.save()


if __name__ == "__main__":
    main()
