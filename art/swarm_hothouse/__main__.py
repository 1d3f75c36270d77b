"""Paints `sprites/swarm_hothouse`, and the Queen."""

from art.swarm_hothouse import backdrop, life, queen


def main() -> None:
    for part in (backdrop, life, queen):
        part.save()


if __name__ == "__main__":
    main()
