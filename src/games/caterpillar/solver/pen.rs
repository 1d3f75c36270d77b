//! Tries every way through a small part of a garden, to show that its cabbages cannot all be eaten.
//!
//! A search of the whole field never ends, since a caterpillar can lie on open ground in countless ways. Here all
//! the rest of the field is one harmless place, with endless room, from which any way in can be taken. Nothing kills
//! by the clock, and gates are as it suits. So if there is no win here, there is none in the real garden.

use std::collections::HashSet;

use super::fingerprint::{Quick, fingerprint};
use crate::games::caterpillar::obstacle::{at_once, shrinks, side_rooms};
use crate::games::caterpillar::rules::cabbage::Cabbage;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;

/// A pen with more cells at which the way forks has too many ways through it.
const MOST_FORKS: usize = 60;
const ELSEWHERE: Pose = Pose { cell: Cell(-1, -1), heading: Direction::Right, diving: false };

pub enum PenResult {
    /// The pen is no reason why the garden could not be won.
    Passable,
    Impassable,
}

pub struct Pen {
    cells: CellSet,
    /// Each first step into it.
    ways_in: Vec<Pose>,
    /// Depth first, each with the fingerprint of the cabbages that are gone.
    waiting: Vec<(GardenState, u64)>,
    seen: HashSet<u64, Quick>,
    /// One of its good cabbages.
    pub cabbage: Cell,
}

/// For the start of a game: each small room, those rooms together, and all that is inside the fence. The smallest comes first.
pub fn pens(start: &GardenState) -> Vec<Pen> {
    let mut areas =
        Vec::from_iter(at_once(side_rooms(start)).iter().map(|room| room.cells | CellSet::from_iter([room.door])));
    areas.retain(is_small);
    areas.sort_by_key(CellSet::count);
    // Two rooms may each need to be the first.
    let mut together = CellSet::default();
    for number in 0..areas.len() {
        together = together | areas[number];
        areas.push(together);
    }
    areas.push(start.garden.open_cells() - start.garden.cells_of(Terrain::Outside).collect());
    areas.sort_by_key(CellSet::count);
    let mut seen = HashSet::new();
    areas.retain(|&area| is_small(&area) && seen.insert(area));
    areas.into_iter().filter_map(|area| Pen::new(start, area)).collect()
}

fn is_small(area: &CellSet) -> bool {
    let is_fork = |cell: &Cell| cell.neighbours().into_iter().filter(|&next| area.contains(next)).count() > 2;
    area.cells().filter(is_fork).count() <= MOST_FORKS
}

impl Pen {
    /// Growth elsewhere could only do harm, so it is left out. `None` if the caterpillar could shrink there.
    fn new(start: &GardenState, cells: CellSet) -> Option<Pen> {
        let is_inside = |cabbage: &Cabbage| cells.contains(cabbage.cell);
        if start.cabbages.iter().any(|cabbage| !is_inside(cabbage) && shrinks(cabbage, start)) {
            return None;
        }
        let mut state = start.clone();
        // With no pickle anywhere, the poisons round a pen are as good as walls.
        let has_no_antidote = start.antidotes_in_all() == 0;
        state.cabbages.retain(|cabbage| is_inside(cabbage) || has_no_antidote && !cabbage.is_good());
        state.caterpillar.antidotes += start.antidotes_in_all() - state.antidotes_in_all();
        withdraw(&mut state);
        let mut ways_in = Vec::new();
        for from in Routes::new(&start.garden, &start.cabbages).poses {
            for to in Direction::ALL.into_iter().filter_map(|way| start.garden.step_with_any_gates(from, way)) {
                if !cells.contains(from.cell) && cells.contains(to.cell) && !ways_in.contains(&to) {
                    ways_in.push(to);
                }
            }
        }
        let cabbage = state.good_cabbages().next()?.cell;
        Some(Pen { cells, ways_in, waiting: vec![(state, 0)], seen: HashSet::default(), cabbage })
    }

    /// Takes every move from one state.
    pub fn step(&mut self) -> Option<PenResult> {
        let Some((state, eaten)) = self.waiting.pop() else { return Some(PenResult::Impassable) };
        let from = state.caterpillar.pose();
        let moves = if from == ELSEWHERE {
            self.ways_in.clone()
        } else {
            Direction::ALL.into_iter().filter_map(|way| state.garden.step_with_any_gates(from, way)).collect()
        };
        for to in moves.into_iter().filter(|to| !kills(&state, to.cell)) {
            let (mut child, mut eaten) = (state.clone(), eaten);
            if !self.cells.contains(to.cell) {
                if child.is_clear() {
                    return Some(PenResult::Passable);
                }
                withdraw(&mut child);
            } else if let Some(cabbage) = child.step(to) {
                eaten ^= fingerprint(cabbage.cell);
            }
            let caterpillar = &child.caterpillar;
            if self.seen.insert(fingerprint((&caterpillar.body, caterpillar.pose(), caterpillar.growing, eaten))) {
                self.waiting.push((child, eaten));
            }
        }
        None
    }
}

fn kills(state: &GardenState, cell: Cell) -> bool {
    let is_fatal = |cabbage: &Cabbage| !cabbage.variety.rules().timed && state.is_deadly(cabbage);
    state.cabbages.iter().any(|cabbage| cabbage.cell == cell && is_fatal(cabbage))
        || state.caterpillar.staying().any(|segment| segment == cell)
}

/// Once the head is elsewhere, nothing is lost by waiting until all the body is.
fn withdraw(state: &mut GardenState) {
    for _ in 0..state.caterpillar.full_length() {
        state.caterpillar.advance(ELSEWHERE);
    }
}
