//! Rivals' part of a state line.

use serde::Serialize;

use super::bot::Strength;
use super::rules::contest::Contest;
use super::rules::round::{Round, SEATS};
use super::rules::tuning::READY_TICKS;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::world::CabbageState;

#[derive(Serialize)]
pub struct World {
    map: &'static [String],
    #[serde(flatten)]
    first: Rival,
    second: Rival,
    cabbages: Vec<CabbageState>,
    arena: &'static str,
    computer: Option<&'static str>,
    starts_in: u32,
    closes_in: u32,
    gates_open: bool,
    wins: [u32; 2],
    rounds: usize,
    stolen: [u32; 2],
}

#[derive(Serialize)]
struct Rival {
    body: Vec<Cell>,
    heading: Direction,
    steps: u32,
    growing: u32,
    length: u32,
    riding: bool,
    safe: u32,
}

impl Rival {
    fn of(round: &Round, seat: usize) -> Rival {
        let crawler = &round.rivals[seat];
        Rival {
            body: crawler.caterpillar.body.iter().copied().collect(),
            heading: crawler.caterpillar.heading,
            steps: crawler.steps,
            growing: crawler.caterpillar.growing,
            length: crawler.length(),
            riding: crawler.riding_steps > 0,
            safe: crawler.safe_ticks,
        }
    }
}

impl World {
    pub fn of(contest: &Contest, computer: Option<&Strength>) -> World {
        let round = &contest.round;
        let [first, second] = SEATS.map(|seat| Rival::of(round, seat));
        let cabbage = |Cell(x, y)| CabbageState { x, y, kind: "good", good: true, deadly: false };
        World {
            map: &round.arena.bed.map,
            first,
            second,
            cabbages: round.crop.cells().cells().map(cabbage).collect(),
            arena: round.arena.id,
            computer: computer.map(|strength| strength.id),
            starts_in: READY_TICKS.saturating_sub(round.ticks),
            closes_in: round.ticks_left(),
            gates_open: round.closed_at.is_none(),
            wins: contest.tallies.map(|tally| tally.wins),
            rounds: contest.results.len(),
            stolen: contest.tallies.map(|tally| tally.stolen),
        }
    }
}
