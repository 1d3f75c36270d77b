//! What the panels say of a knot.

use super::hint::Advice;
use super::rules::{Food, Ground, Knot};
use super::view::FINALE_TICKS;
use crate::assets::sprites::knot_things as art;
use crate::console::text::counted;
use crate::console::{Awards, Ending, Outcome, Row};
use crate::games::caterpillar::ending::award_row;

pub const FULL_SCORE: u32 = 1000;

/// The goal, and a line for each thing in this knot. They are for looking up: the puzzles do the teaching.
pub fn help(knot: &Knot) -> Vec<Row> {
    let has = |is_it: fn(Ground) -> bool| knot.cells().any(|cell| is_it(knot.ground(cell)));
    let has_food = |food| knot.cells_of(&knot.start, food).next().is_some();
    let has_water = has(|ground| ground == Ground::Water);
    let pots = if has_water { "Push one pot at a time. Sunk, it is land." } else { "Push one pot at a time." };
    let rows = [
        (true, art::SMALL_CABBAGE, "Eat every cabbage. Each adds a segment."),
        (true, art::SMALL_WAY_OUT, "Then step or drag your head to the way out."),
        (true, art::SMALL_STEP, "The cell that your tail is leaving is free."),
        (
            has(|ground| matches!(ground, Ground::Flap(_))),
            art::SMALL_FLAP,
            "Enter a flap its own way. Leave it any way.",
        ),
        (has(|ground| ground == Ground::Gate), art::SMALL_STONE, "Gates are open while all these are pressed."),
        (!knot.start.pots.is_empty(), art::SMALL_POT, pots),
        (has_water, art::SMALL_WATER, "Over water, keep one segment on land."),
        (has_food(Food::Leaf), art::SMALL_LEAF, "A leaf sheds two segments, but leaves you two."),
        (has_food(Food::Leaf), art::SMALL_HUSK, "They stay as husks, which block and press."),
        (has_food(Food::Drop), art::SMALL_DROP, "A drop of dew swaps head and tail."),
    ];
    rows.into_iter().filter(|&(is_there, ..)| is_there).map(|(_, picture, text)| Row::pictured(picture, text)).collect()
}

pub fn par(fewest: u32) -> String {
    counted(fewest as usize, "step")
}

pub fn ending(steps: u32, fewest: Option<u32>) -> Ending {
    let is_fewest = fewest.is_some_and(|fewest| steps <= fewest);
    let mut ending = Ending::new(Outcome::Won, if is_fewest { "Perfect!" } else { "Untied!" });
    ending.awards = Awards { won: true, par: is_fewest, feat: false };
    ending = ending.row(award_row(&format!("Out in {}", counted(steps as usize, "step")), true));
    if let Some(fewest) = fewest {
        ending = ending.row(award_row(&format!("The fewest: {fewest}"), is_fewest));
    }
    ending.scored(format!("of {FULL_SCORE}")).lingering(FINALE_TICKS)
}

pub fn advice(advice: &Advice) -> String {
    match advice {
        Advice::Win { undos: 0, route, .. } => {
            format!("Step {}. A win is {} away.", route[0].button().name(), counted(route.len(), "step"))
        }
        Advice::Win { undos, .. } => format!("No win from here. Undo {} first.", counted(*undos, "step")),
        Advice::NoWin => "This knot cannot be won.".into(),
        Advice::TooOpen => "This room is too open to work out from here.".into(),
    }
}
