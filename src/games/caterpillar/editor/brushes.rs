//! All that can be painted, in the order of the editor's tray.

use std::sync::LazyLock;

use crate::assets::sprites::{cabbages, caterpillar, creatures, editor as art, knot_things, terrain};
use crate::console::Sprite;
use crate::console::editor::Brush;
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::layout::{HEADS, SLUG};

/// These two are in the order of `Direction`.
const WAYS: [&str; 4] = ["right", "down", "left", "up"];
const FLAPS: &str = "ESWN";
const FLAP_HELP: &str = "It can be entered only heading that way.";

fn thing(symbol: char, name: impl Into<String>, picture: Sprite, help: &'static str) -> Brush {
    Brush { symbol, name: name.into(), help, picture, mark: None, is_ground: false }
}

fn ground(symbol: char, name: &str, picture: Sprite, help: &'static str) -> Brush {
    Brush { is_ground: true, ..thing(symbol, name, picture, help) }
}

fn cabbage(symbol: char, name: &str, variety: Variety) -> Brush {
    thing(symbol, name, look(variety).sprite, look(variety).help)
}

fn flaps(picture: impl Fn(u32) -> Sprite) -> impl Iterator<Item = Brush> {
    let ways = FLAPS.chars().zip(WAYS).zip(0..);
    ways.map(move |((symbol, way), number)| thing(symbol, format!("Flap, {way}"), picture(number), FLAP_HELP))
}

/// What the tray calls it.
pub fn name_of(variety: Variety) -> &'static str {
    let brush = of_gardens().iter().find(|brush| brush.help == look(variety).help);
    brush.map_or(variety.name(), |brush| &brush.name)
}

pub fn of_gardens() -> &'static [Brush] {
    static BRUSHES: LazyLock<Vec<Brush>> = LazyLock::new(|| {
        let mut brushes = vec![
            ground(',', "Lawn", art::OUTSIDE, "The outside. The whole body must end on it."),
            ground('.', "Soil", art::SOIL, "The inside. Paint it on a fence for a gap."),
            ground('#', "Fence", art::FENCE, "Solid. Drag a frame of it for a new bed."),
            ground('H', "Hedge", art::HEDGE, "Solid."),
            ground('w', "Pond", art::POND, "Solid. Drag a block of it."),
            ground('~', "Ice", art::ICE, "No turning on it while the way ahead is open."),
            ground('!', "Seed", art::SEED, "The bird pecks here at every 32nd step."),
            ground(':', "Trail", art::TRAIL, "A slug goes round it, or to and fro."),
            thing(SLUG, "Slug", creatures::SLUG, "Put it at an end of a trail, or on a loop."),
            thing('o', "Rock", terrain::ROCK, "Solid."),
            thing('*', "Lamp", terrain::LAMP, "Solid, and gives light at night."),
            thing('_', "Stone", terrain::PLATE, "Gates are open while a segment lies on one."),
            thing('=', "Gate", terrain::GATE, "Open while a segment lies on a stone."),
            cabbage('g', "Cabbage", Variety::Good),
            cabbage('x', "Poison", Variety::Poison),
            cabbage('p', "Swirly cabbage", Variety::Psychedelic),
            cabbage('G', "Giant", Variety::Giant),
            cabbage('k', "Pickle", Variety::Pickle),
            cabbage('c', "Chilli", Variety::Chilli),
            cabbage('b', "Sprout", Variety::Sprout),
            cabbage('r', "Pumpkin", Variety::Pumpkin),
            thing('R', "Late pumpkin", cabbages::ROTTEN_PUMPKIN, "Half a cycle ahead of the other."),
        ];
        for (symbol, pair) in "ABC".chars().zip(0..) {
            let help = "Put down two. Each comes up at the other.";
            brushes.push(thing(symbol, format!("Burrow {symbol}"), terrain::BURROW.frame(pair), help));
        }
        brushes.extend(flaps(|way| terrain::FLAP.frame(way)));
        for ((symbol, way), arrow) in HEADS.chars().zip(WAYS).zip("→↓←↑".chars()) {
            let help = "Where it begins. It needs lawn behind it.";
            brushes.push(Brush {
                mark: Some(arrow),
                ..thing(symbol, format!("Start, facing {way}"), caterpillar::ICON, help)
            });
        }
        for (symbol, number) in Variety::Parcel.rules().symbols.chars().zip(0..) {
            let help = look(Variety::Parcel).help;
            brushes.push(thing(symbol, format!("Parcel {symbol}"), cabbages::PARCEL.frame(number), help));
        }
        brushes
    });
    &BRUSHES
}

pub fn of_knots() -> &'static [Brush] {
    static BRUSHES: LazyLock<Vec<Brush>> = LazyLock::new(|| {
        let mut brushes = vec![
            ground('.', "Floor", art::KNOT_FLOOR, "Paint it outside to make the room larger."),
            ground('#', "Wall", art::KNOT_WALL, "Tight rooms make the best knots."),
            ground('w', "Water", art::KNOT_WATER, "One segment must stay on land."),
            thing('@', "Caterpillar", caterpillar::ICON, "Drag from tail to head, or tap to move it."),
            thing('X', "Way out", knot_things::WAY_OUT.frame(3), "It opens once every cabbage is eaten."),
            thing('g', "Cabbage", knot_things::CABBAGE, "It adds a segment. At most 10."),
            thing('_', "Stone", knot_things::STONE, "Gates are open while all are pressed."),
            thing('=', "Gate", knot_things::GATE, "Open while every stone is pressed."),
            thing('P', "Pot", knot_things::POT, "It can be pushed, and sunk. At most 6."),
            thing('L', "Bitter leaf", knot_things::LEAF, "It sheds two segments as husks. At most 4."),
            thing('d', "Dew", knot_things::DROP, "It swaps head and tail. At most 8."),
        ];
        let pictures = [knot_things::FLAP_RIGHT, knot_things::FLAP_DOWN, knot_things::FLAP_LEFT, knot_things::FLAP_UP];
        brushes.extend(flaps(|way| pictures[way as usize]));
        brushes
    });
    &BRUSHES
}
