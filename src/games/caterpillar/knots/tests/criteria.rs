//! What a built-in knot must be. The tests hold these, and `cargo xtask knots` searches by them.

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::survey::{Rules, Survey, USUAL_POSITIONS};
use crate::games::caterpillar::knots::rules::{Ground, Knot, layout};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};

pub const STEPS: RangeInclusive<usize> = 8..=35;
pub const MOST_POSITIONS: usize = 50_000;
pub const MOST_TEACHING_POSITIONS: usize = 100;
/// A learner who has gone wrong is stuck, and knows it, within this many steps.
const DEEPEST_TEACHING_MISTAKE: usize = 3;
pub const MOST_RANDOM_CHANCE: f64 = 0.01;
/// A room with a part taken out is more open, so its search may hold this many times as much.
const VARIANT_ROOM: usize = 10;

const TOOLS: [(&str, &str); 3] = [("P", "pots"), ("L", "leaves"), ("d", "drops")];
const OBSTACLES: [(&str, &str); 3] = [("NESW", "flaps"), ("=", "gates"), ("w", "water")];
const PARTS: &str = "gPLd_=NESWw";
/// Each place, and the symbols of the element that it brings.
pub const ELEMENTS: [(&str, &str); 5] =
    [("bench", "NESW"), ("rockery", "_="), ("pond", "Pw"), ("orchard", "L"), ("meadow", "d")];

/// What is asked of one knot, beyond what is asked of all.
#[derive(Debug, Clone, Copy, Default)]
pub struct Brief {
    /// It teaches an element, so it is tiny, and need not beat the bots.
    pub teaches: bool,
    /// Its own body must be what makes it long.
    pub about_the_body: bool,
    /// How many of its parts make no difference.
    pub decoys: usize,
}

impl Brief {
    pub fn daily(place: &str) -> Brief {
        Brief { about_the_body: place == ELEMENTS[0].0, ..Brief::default() }
    }
}

/// The places whose elements are among these symbols, the latest last. With no other, the body is the element.
pub fn places_of(symbols: &str) -> Vec<&'static str> {
    let found = ELEMENTS.into_iter().filter(|(_, own)| own.contains(|symbol| symbols.contains(symbol)));
    let places = Vec::from_iter(found.map(|(place, _)| place));
    if places.is_empty() { vec![ELEMENTS[0].0] } else { places }
}

/// The faults that its own positions show.
pub fn faults_of_play(survey: &Survey<impl Rules>, brief: Brief) -> Vec<String> {
    let mut faults = Vec::new();
    if !survey.fewest().is_some_and(|fewest| STEPS.contains(&fewest)) {
        faults.push(format!("its fewest steps are {:?}, and not in {STEPS:?}", survey.fewest()));
    }
    if brief.teaches {
        if survey.positions.len() > MOST_TEACHING_POSITIONS {
            faults.push(format!("it has {} positions, too many to teach by", survey.positions.len()));
        }
        if survey.deepest_mistake() > DEEPEST_TEACHING_MISTAKE {
            faults.push(format!("a mistake can go unnoticed for {} steps", survey.deepest_mistake()));
        }
        return faults;
    }
    if survey.planning_glutton_wins() {
        faults.push("a bot that plans its quickest bite wins".into());
    }
    if survey.plain_glutton_wins() {
        faults.push("a bot that steps toward the nearest cabbage wins".into());
    }
    if survey.random_chance() > MOST_RANDOM_CHANCE {
        faults.push("random steps win more than once in 100 tries".into());
    }
    faults
}

/// The faults that show when parts are taken out. `fewest` is that of the whole.
pub fn faults_of_parts<R: Rules>(rows: &[String], fewest: usize, brief: Brief, most_positions: usize) -> Vec<String> {
    let knot = layout::parse(rows).unwrap();
    let cells_with = |symbols| cells_with(rows, symbols);
    let solve =
        |knot: &Knot, over_body, longest| shortest_win::<R>(knot, over_body, longest, most_positions * VARIANT_ROOM);
    let is_win = |found| matches!(found, Shortest::Steps(_));
    let mut faults = faults_of_tools::<R>(rows, most_positions);
    for (obstacles, name) in OBSTACLES.map(|(symbols, name)| (cells_with(symbols), name)) {
        if !obstacles.is_empty() && !is_win(solve(&floored(rows, obstacles), false, fewest * 3 / 4)) {
            faults.push(format!("without its {name} it is not a quarter shorter"));
        }
    }
    if brief.about_the_body && !is_win(solve(&knot, true, fewest * 3 / 4)) {
        faults.push("over its own body it is not a quarter shorter".into());
    }
    let (water, mut parts, mut idle) = (cells_with("w"), cells_with(PARTS), Vec::new());
    while let Some(cell) = parts.cells().next() {
        // A pond is one part.
        let part = if knot.ground(cell) == Ground::Water { water.flood_fill(cell) } else { CellSet::from_iter([cell]) };
        if [Shortest::Steps(fewest), Shortest::Unknown].contains(&solve(&floored(rows, part), false, fewest)) {
            idle.push(format!("the part at column {}, row {} makes no difference", cell.0 + 1, cell.1 + 1));
        }
        parts = parts - part;
    }
    if idle.len() < brief.decoys {
        faults.push("its decoy makes a difference".into());
    }
    faults.extend(idle.into_iter().skip(brief.decoys));
    faults
}

/// The faults that show when all its pots, its leaves or its drops are taken out.
pub fn faults_of_tools<R: Rules>(rows: &[String], most_positions: usize) -> Vec<String> {
    let mut faults = Vec::new();
    let solve = |knot: &Knot| shortest_win::<R>(knot, false, usize::MAX, most_positions * VARIANT_ROOM);
    for (tools, name) in TOOLS.map(|(symbols, name)| (cells_with(rows, symbols), name)) {
        if !tools.is_empty() && solve(&floored(rows, tools)) != Shortest::None {
            faults.push(format!("it may be won without its {name}"));
        }
    }
    faults
}

fn cells_with(rows: &[String], symbols: &str) -> CellSet {
    let mut cells = CellSet::default();
    for (row, y) in rows.iter().zip(0..) {
        for (x, _) in row.match_indices(|symbol| symbols.contains(symbol)) {
            cells.insert(Cell(x as i8, y));
        }
    }
    cells
}

/// The knot with these cells made plain floor.
fn floored(rows: &[String], cells: CellSet) -> Knot {
    let mut rows = rows.to_vec();
    for cell in cells.cells() {
        rows[cell.1 as usize].replace_range(cell.0 as usize..=cell.0 as usize, ".");
    }
    layout::parse(&rows).unwrap()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shortest {
    Steps(usize),
    None,
    Unknown,
}

/// Of the wins of up to `longest` steps. It shares no code with the game's search, so each is a check on the other.
fn shortest_win<R: Rules>(knot: &Knot, over_body: bool, longest: usize, most_positions: usize) -> Shortest {
    let (rules, start) = R::of(knot);
    let mut seen = IndexSet::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
    seen.insert(start);
    let mut layer = 0..1;
    for steps in 1..=longest {
        for at in layer.clone() {
            for way in Direction::ALL {
                if let Some(next) = rules.after(&seen[at], way, over_body) {
                    if rules.head(&next) == knot.way_out {
                        return Shortest::Steps(steps);
                    }
                    seen.insert(next);
                }
            }
        }
        layer = layer.end..seen.len();
        if layer.is_empty() {
            break;
        }
        if seen.len() > most_positions {
            return Shortest::Unknown;
        }
    }
    Shortest::None
}
