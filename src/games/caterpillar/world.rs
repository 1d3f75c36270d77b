//! Caterpillar's part of a state line.

use serde::Serialize;

use super::rules::creature::steps_until_peck;
use super::rules::duel::Duel;
use super::rules::grid::{COLUMNS, Cell, Direction, ROWS};
use super::rules::state::GardenState;

#[derive(Serialize)]
pub struct World {
    map: Vec<String>,
    body: Vec<Cell>,
    heading: Direction,
    steps: u32,
    growing: u32,
    psychedelic: u32,
    cabbages: Vec<CabbageState>,
    antidotes: u32,
    hurry: u32,
    gates_open: bool,
    slugs: Vec<Cell>,
    peck_in: u32,
}

/// The first player's world, with the second player beside it.
#[derive(Serialize)]
pub struct DuelWorld {
    #[serde(flatten)]
    first: World,
    second: Rival,
    hauls: [u32; 2],
    wins: [usize; 2],
    rounds: usize,
}

#[derive(Serialize)]
struct Rival {
    body: Vec<Cell>,
    heading: Direction,
    steps: u32,
}

impl DuelWorld {
    pub fn of(duel: &Duel) -> DuelWorld {
        let second = &duel.players[1].state;
        DuelWorld {
            first: World::of(&duel.players[0].state),
            second: Rival {
                body: second.caterpillar.body.iter().copied().collect(),
                heading: second.caterpillar.heading,
                steps: second.steps,
            },
            hauls: [duel.round_score(0), duel.round_score(1)],
            wins: [duel.wins(0), duel.wins(1)],
            rounds: duel.results.len(),
        }
    }
}

#[derive(Serialize)]
pub struct CabbageState {
    pub x: i8,
    pub y: i8,
    pub kind: &'static str,
    pub good: bool,
    pub deadly: bool,
}

impl World {
    pub fn of(state: &GardenState) -> World {
        let caterpillar = &state.caterpillar;
        let cabbages = state.cabbages.iter().map(|cabbage| CabbageState {
            x: cabbage.cell.0,
            y: cabbage.cell.1,
            kind: cabbage.variety.name(),
            good: cabbage.is_good(),
            deadly: state.is_deadly(cabbage),
        });
        World {
            map: (0..ROWS).map(|y| (0..COLUMNS).map(|x| state.garden.terrain(Cell(x, y)).symbol()).collect()).collect(),
            body: caterpillar.body.iter().copied().collect(),
            heading: caterpillar.heading,
            steps: state.steps,
            growing: caterpillar.growing,
            psychedelic: caterpillar.trip_ticks,
            cabbages: cabbages.collect(),
            antidotes: caterpillar.antidotes,
            hurry: caterpillar.hurry_steps,
            gates_open: state.gates_open(),
            slugs: state.garden.slugs.iter().map(|slug| slug.cell(state.steps)).collect(),
            peck_in: steps_until_peck(state.steps),
        }
    }
}
