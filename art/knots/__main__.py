"""Paints each place's backdrop, tray and props. Its `props.txt` says where the props stand."""

from art.knots import bench, blocks, floors, frames, meadow, orchard, pond, rockery
from art.knots.saving import save

PLACES = (
    ("bench", bench.backdrop, bench.props, floors.sand, frames.seed_tray, blocks.sett),
    ("rockery", rockery.backdrop, rockery.props, floors.flags, frames.kerb, blocks.slate),
    ("pond", pond.backdrop, pond.props, floors.matting, frames.bamboo, blocks.cobble),
    ("orchard", orchard.backdrop, orchard.props, floors.chaff, frames.wicker, blocks.stump),
    ("meadow", meadow.backdrop, meadow.props, floors.frost, frames.twigs, blocks.turf),
)


def main() -> None:
    for place, backdrop, props, floor, frame, block in PLACES:
        tray = {"floor": [floor()], "frame": [frame()], "block": [block(kind) for kind in range(6)]}
        save(place, {"backdrop": [backdrop()], **tray}, props())


if __name__ == "__main__":
    main()
