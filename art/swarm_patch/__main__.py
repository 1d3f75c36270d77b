"""Paints `sprites/swarm_patch` and the parts of Mother Aphid."""

from art.swarm_patch import backdrop, body, faces, life, limbs, pram


def main() -> None:
    for part in (backdrop, life, body, faces, limbs, pram):
        part.save()


if __name__ == "__main__":
    main()
