//! The rules of one step: a garden with its cabbages and its caterpillar. It knows nothing of ticks or points.

use std::sync::Arc;

use super::cabbage::{Cabbage, Variety};
use super::crawler::Crawler;
use super::creature::steps_until_peck;
use super::deal::deal;
use super::feat::{Attempt, Deed};
use super::garden::{Garden, Pose};
use super::grid::{Cell, Direction, Grid, flood};
use super::terrain::Terrain;
use crate::console::Rng;

/// What can kill a caterpillar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Peril {
    /// With the explanation.
    Cabbage(&'static Variety, &'static str),
    Itself,
    Rival,
    Slug,
    Bird,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plot {
    pub garden: Arc<Garden>,
    pub cabbages: Vec<Cabbage>,
    pub crawler: Crawler,
    /// The other player's body.
    pub rival: Vec<Cell>,
    pub steps: u32,
    pub attempt: Attempt,
}

impl Plot {
    pub fn new(garden: Arc<Garden>, rng: &mut Rng) -> Plot {
        let (cabbages, crawler) = (deal(&garden, rng), Crawler::new(garden.start));
        Plot { cabbages, garden, crawler, rival: Vec::new(), steps: 0, attempt: Attempt::default() }
    }

    pub fn good_left(&self) -> usize {
        self.cabbages.iter().filter(|cabbage| cabbage.variety.good).count()
    }

    pub fn is_clear(&self) -> bool {
        !self.cabbages.iter().any(|cabbage| cabbage.variety.good)
    }

    pub fn is_won(&self) -> bool {
        self.is_clear() && self.crawler.segments_out(&self.garden) == self.crawler.body.len()
    }

    pub fn gates_open(&self) -> bool {
        self.crawler.body.iter().any(|&cell| self.garden.terrain(cell) == Terrain::Plate)
    }

    /// Every step that the ground allows now: straight on, then the two sides.
    pub fn moves(&self) -> impl Iterator<Item = Pose> {
        let (from, gates_open) = (self.crawler.pose(), self.gates_open());
        let [clockwise, other] = from.heading.sides();
        [from.heading, clockwise, other].into_iter().filter_map(move |way| self.garden.step(from, way, gates_open))
    }

    /// What would kill the caterpillar if its next step were onto `cell`.
    pub fn peril(&self, cell: Cell) -> Option<Peril> {
        let on_seed = |cell| self.garden.terrain(cell) == Terrain::Seed;
        if let Some(cabbage) = self.cabbages.iter().find(|cabbage| cabbage.cell == cell)
            && let Some(cause) = cabbage.danger(self)
        {
            Some(Peril::Cabbage(cabbage.variety, cause))
        } else if self.crawler.staying().any(|segment| segment == cell) {
            Some(Peril::Itself)
        } else if self.rival.contains(&cell) {
            Some(Peril::Rival)
        } else if self.garden.slugs.iter().any(|slug| slug.guards(cell, self.steps)) {
            Some(Peril::Slug)
        } else {
            (steps_until_peck(self.steps) == 1 && (on_seed(cell) || self.crawler.staying().any(on_seed)))
                .then_some(Peril::Bird)
        }
    }

    /// The next step: the turn asked for, or else straight on, or else the better side.
    pub fn course(&self, turn: Option<Direction>) -> Pose {
        let toward = |way| self.moves().find(|pose| pose.heading == way);
        let chosen = turn.and_then(toward).or_else(|| toward(self.crawler.heading));
        // No garden has a dead end, so the last resort is never needed.
        chosen.or_else(|| self.moves().max_by_key(|&side| self.room(side))).unwrap_or(self.crawler.pose())
    }

    /// How many cells lie safely within reach on one side, then how many of them straight ahead. None if it is deadly.
    fn room(&self, side: Pose) -> (usize, usize) {
        if self.peril(side.cell).is_some() {
            return (0, 0);
        }
        let mut deadly = Grid::filled(false);
        let taken = self
            .crawler
            .body
            .iter()
            .chain(&self.rival)
            .copied()
            .chain(self.cabbages.iter().map(|cabbage| cabbage.cell));
        taken.for_each(|cell| deadly[cell] = self.peril(cell).is_some());
        let safe = |cell: Cell| self.garden.is_open(cell) && !deadly[cell];
        let straight = std::iter::successors(Some(side.cell), |cell| Some(cell.toward(side.heading)))
            .take_while(|&cell| safe(cell));
        (flood(side.cell, safe).len(), straight.count())
    }

    /// Takes a step, deadly or not, and returns the cabbage that it ate.
    pub fn step(&mut self, to: Pose) -> Option<Cabbage> {
        let from = self.crawler.pose();
        let eaten = self.cabbages.iter().position(|cabbage| cabbage.cell == to.cell).map(|at| self.cabbages.remove(at));
        if let Some(cabbage) = eaten {
            (cabbage.variety.effect)(&mut self.crawler);
        }
        self.crawler.advance(to);
        self.steps += 1;
        if let Some(feat) = self.garden.feat {
            let left_garden = !self.garden.is_outside(from.cell) && self.garden.is_outside(to.cell);
            let variety = eaten.map(|cabbage| cabbage.variety);
            let ate_the_last = self.cabbages.iter().all(|cabbage| Some(cabbage.variety) != variety);
            let deed = Deed {
                ate_the_last,
                before: from.heading,
                after: to.heading,
                eaten: variety,
                clear: self.is_clear(),
                left_garden,
            };
            feat.watch(&mut self.attempt, &deed);
        }
        eaten
    }
}
