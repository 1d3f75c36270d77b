//! Explains a garden: its goals, and the things that are in it.

use super::looks::look;
use super::rules::cabbage::Variety;
use super::rules::feat::Feat;
use super::rules::garden::Garden;
use super::rules::terrain::Terrain;
use crate::assets::sprites::{caterpillar, creatures, terrain};
use crate::console::Row;
use crate::console::text::counted;

/// One short line for the goal, and one for each thing in this garden that has a rule of its own.
pub fn help(garden: &Garden) -> Vec<Row> {
    let mut rows = vec![Row::pictured(caterpillar::SMALL_BUTTERFLY, "Eat every good cabbage, then get right out.")];

    let mut varieties = Variety::ALL;
    varieties.sort_by_key(|&variety| variety != Variety::Good);
    for variety in varieties {
        let planted = garden.planted.iter().any(|cabbage| cabbage.variety == variety);
        let scattered = garden.scatter.iter().any(|&(scattered, _)| scattered == variety);
        if planted || scattered {
            // A pumpkin's line is about the rotten ones.
            let look = look(variety);
            rows.push(Row::pictured(if variety == Variety::Pumpkin { look.killer } else { look.sprite }, look.help));
        }
    }

    let (has_stone, has_gate) = (garden.has(Terrain::Plate), garden.has(Terrain::Gate));
    let features = [
        (garden.has_flap(), terrain::FLAP, "A flap lets you through one way only."),
        (!garden.tunnels().is_empty(), terrain::BURROW.frame(0), "A burrow comes up at its twin."),
        (garden.has(Terrain::Ice), terrain::ICE.frame(0), "No turning on ice until you are blocked."),
        (has_gate && has_stone, terrain::PLATE.frame(0), "Gates are open while you lie on a stone."),
        (has_gate && !has_stone, terrain::GATE.frame(0), "With no stone to lie on, gates stay shut."),
        (!garden.slugs.is_empty(), creatures::SLUG.frame(0), "A slug kills if your head meets it."),
        (garden.has(Terrain::Seed), creatures::SEED, "Be off the seed when its count runs out."),
        (garden.night, terrain::LAMP, "At night, only you and the lamps give light."),
    ];
    for (present, picture, text) in features {
        if present {
            rows.push(Row::pictured(picture, text));
        }
    }
    rows
}

/// What earns the second and the third butterfly.
pub fn goals(garden: &Garden) -> [Option<String>; 2] {
    [garden.par_steps.map(|par| format!("At most {par} steps")), garden.feat.map(describe_feat)]
}

fn describe_feat(feat: Feat) -> String {
    match feat {
        Feat::MostTurns(most) => format!("Turn at most {}", counted(most as usize, "time")),
        Feat::NoTurn { clockwise: true } => "Never turn clockwise".into(),
        Feat::NoTurn { clockwise: false } => "Never turn anticlockwise".into(),
        Feat::First(variety) => format!("Eat {} first", look(variety).called),
        Feat::Last(variety) => format!("Eat {} last", look(variety).called),
        Feat::MostGap(most) => format!("Bite at least every {most} steps"),
        Feat::OneVisit => "Stay in until it is clear".into(),
    }
}
