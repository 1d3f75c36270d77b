//! Caterpillar's part of a state line.

use serde::Serialize;

use super::Caterpillar;
use super::creature::steps_until_peck;
use super::duel::Duel;
use super::grid::{COLUMNS, Cell, Direction, ROWS};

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
        let [first, World { body, heading, steps, .. }] = duel.racers.each_ref().map(World::of);
        let (hauls, wins) = ([0, 1].map(|player| duel.haul(player)), [0, 1].map(|player| duel.wins(player)));
        DuelWorld { first, second: Rival { body, heading, steps }, hauls, wins, rounds: duel.results.len() }
    }
}

#[derive(Serialize)]
struct CabbageState {
    x: i8,
    y: i8,
    kind: &'static str,
    good: bool,
    deadly: bool,
}

impl World {
    pub fn of(game: &Caterpillar) -> World {
        let (plot, crawler) = (&game.plot, &game.plot.crawler);
        let cabbages = plot.cabbages.iter().map(|cabbage| CabbageState {
            x: cabbage.cell.0,
            y: cabbage.cell.1,
            kind: cabbage.variety.name,
            good: cabbage.variety.good,
            deadly: cabbage.danger(plot).is_some(),
        });
        World {
            map: (0..ROWS).map(|y| (0..COLUMNS).map(|x| plot.garden.terrain(Cell(x, y)).symbol()).collect()).collect(),
            body: crawler.body.iter().copied().collect(),
            heading: crawler.heading,
            steps: plot.steps,
            growing: crawler.growing,
            psychedelic: crawler.trip_ticks,
            cabbages: cabbages.collect(),
            antidotes: crawler.antidotes,
            hurry: crawler.hurry_steps,
            gates_open: plot.gates_open(),
            slugs: plot.garden.slugs.iter().map(|slug| slug.cell(plot.steps)).collect(),
            peck_in: steps_until_peck(plot.steps),
        }
    }
}
