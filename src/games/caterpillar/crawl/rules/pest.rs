//! What all pests share: they come up, walk, warn, strike, and lie stunned. Each kind fills in its own habit.

use serde::Serialize;

use super::event::Event;
use super::hazard::{Cause, Mark, MarkKind};
use super::motion::Move;
use super::plot::Plot;
use super::random::one_in;
use super::ring::Ring;
use super::tuning::{self, SECOND};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};

pub const ARRIVING_TICKS: u32 = SECOND;
const STUNNED_TICKS: u32 = 2 * SECOND;
/// After a prick it cannot be pricked again for this long.
const NUMB_TICKS: u32 = 45;
/// A pest that has found no target looks again this often.
const LOOKING_TICKS: u32 = 6;

/// A kind of pest. Its id also names its sprite.
#[derive(Debug)]
pub struct PestKind {
    pub cause: Cause,
    /// On a sign.
    pub plural: &'static str,
    /// One line, shown when it is first met.
    pub habit: &'static str,
    /// The first season that has it.
    pub season: usize,
    /// How many come up together.
    pub herd: u32,
    /// How many pricks kill it. A ring always does.
    pub health: u32,
    /// Whether touching it hurts the head.
    pub stings: bool,
    /// A ring takes it only with another of its kind, unless it is the last.
    pub needs_company: bool,
    /// How long it walks before it looks for a target.
    pub patience: u32,
    pub warning_ticks: u32,
    /// Is called on each tick that it walks.
    pub walk: fn(&mut Pest, &mut Plot),
    /// Picks a target and marks it, if there is one.
    pub aim: fn(&mut Pest, &mut Plot) -> bool,
    /// Is called on each tick of the strike, until it gives the stance that follows.
    pub strike: fn(&mut Pest, &mut Plot) -> Option<Stance>,
}

impl PestKind {
    /// The usual figures, and a habit of only wandering.
    pub const PLAIN: PestKind = PestKind {
        cause: Cause { id: "", words: "" },
        plural: "",
        habit: "",
        season: 0,
        herd: 1,
        health: 2,
        stings: true,
        needs_company: false,
        patience: 4 * SECOND,
        warning_ticks: SECOND,
        walk: |pest, plot| pest.walk_toward(None, plot),
        aim: |_, _| false,
        strike: |_, _| Some(Stance::Walking),
    };

    pub fn id(&self) -> &'static str {
        self.cause.id
    }
}

impl PartialEq for PestKind {
    fn eq(&self, other: &PestKind) -> bool {
        self.cause.id == other.cause.id
    }
}

impl Eq for PestKind {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    Arriving,
    Walking,
    Warning,
    Striking,
    Stunned,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pest {
    pub kind: &'static PestKind,
    /// Tells it from the others of its garden.
    pub serial: u32,
    pub cell: Cell,
    pub facing: Direction,
    pub stance: Stance,
    /// In this stance.
    pub ticks: u32,
    pub health: u32,
    pub target: Cell,
    /// It is off the ground, and touches nothing.
    pub flying: bool,
    /// It is on the caterpillar's tail, where any ring takes it.
    pub clinging: bool,
    pub last_move: Move,
    /// The caterpillar's step count at that move.
    moved_step: u32,
    numb_until: u32,
}

impl Pest {
    pub fn new(kind: &'static PestKind, serial: u32, cell: Cell) -> Pest {
        Pest {
            kind,
            serial,
            cell,
            facing: Direction::ALL[serial as usize % 4],
            stance: Stance::Arriving,
            ticks: 0,
            health: kind.health,
            target: cell,
            flying: false,
            clinging: false,
            last_move: Move { from: cell, began: 0, ticks: 1 },
            moved_step: 0,
            numb_until: 0,
        }
    }

    pub fn tick(&mut self, plot: &mut Plot) {
        self.ticks += 1;
        let next = match self.stance {
            Stance::Arriving => {
                // It waits underground rather than come up in the caterpillar's face.
                (self.ticks >= ARRIVING_TICKS && self.cell.distance(plot.crawler.head()) > 3).then_some(Stance::Walking)
            }
            Stance::Walking => {
                (self.kind.walk)(self, plot);
                (self.is_impatient(plot) && (self.kind.aim)(self, plot)).then_some(Stance::Warning)
            }
            Stance::Warning => {
                if self.clinging {
                    self.move_to(plot.crawler.caterpillar.tail(), 8, plot);
                }
                (self.ticks >= self.kind.warning_ticks).then_some(Stance::Striking)
            }
            Stance::Striking => (self.kind.strike)(self, plot),
            Stance::Stunned => (self.ticks >= STUNNED_TICKS).then_some(Stance::Walking),
        };
        if let Some(stance) = next {
            self.take_stance(stance, plot);
        }
    }

    fn is_impatient(&self, plot: &Plot) -> bool {
        let percent = tuning::PATIENCE_PERCENT[plot.season] * plot.year.patience_percent() / 100;
        // Each differs a little, so that they do not strike together.
        let patience = self.kind.patience * percent / 100 + self.serial * 37 % 60;
        self.ticks >= patience && self.ticks.is_multiple_of(LOOKING_TICKS)
    }

    pub fn take_stance(&mut self, stance: Stance, plot: &mut Plot) {
        (self.stance, self.ticks) = (stance, 0);
        match stance {
            Stance::Warning if self.kind.stings => plot.events.push(Event::PestWarned),
            Stance::Striking if self.kind.stings => plot.events.push(Event::PestStruck),
            Stance::Stunned => {
                (self.flying, self.clinging) = (false, false);
                plot.marks.retain(|mark| mark.owner != Some(self.serial));
                self.back_off(plot);
            }
            _ => {}
        }
    }

    /// None rests beside the fence or under the body, where it could not be ringed.
    fn back_off(&mut self, plot: &mut Plot) {
        let free = plot.bed.roomy - plot.crawler.cells;
        if !free.contains(self.cell)
            && let Some(cell) = (free - plot.pest_cells).cells().min_by_key(|cell| cell.distance(self.cell))
        {
            self.move_to(cell, 10, plot);
        }
    }

    pub fn move_to(&mut self, cell: Cell, ticks: u32, plot: &mut Plot) {
        if cell != self.cell {
            self.last_move = Move { from: self.cell, began: plot.clock, ticks };
            plot.pest_cells.remove(self.cell);
            plot.pest_cells.insert(cell);
            (self.cell, self.moved_step) = (cell, plot.crawler.steps);
        }
    }

    /// Takes a step when one is due. Without a goal it wanders.
    pub fn walk_toward(&mut self, goal: Option<Cell>, plot: &mut Plot) {
        let pace = tuning::PEST_WALK_TICKS[plot.season];
        if (self.ticks + self.serial * 7).is_multiple_of(pace) {
            self.step_toward(goal, pace / 2, plot);
        }
    }

    /// It cannot cross the body, and never steps into the way of a head that could not turn in time.
    pub fn step_toward(&mut self, goal: Option<Cell>, ticks: u32, plot: &mut Plot) {
        let ahead: CellSet = [1, 2].map(|steps| plot.head_after(steps)).into_iter().collect();
        let free = plot.free_cells() - ahead;
        let ways = Vec::from_iter(Direction::ALL.into_iter().filter(|&way| free.contains(self.cell.toward(way))));
        let way = match goal {
            Some(goal) if self.cell.distance(goal) <= 1 => None,
            Some(goal) => ways
                .iter()
                .copied()
                .min_by_key(|&way| (self.cell.toward(way).distance(goal), way != self.cell.direction_to(goal))),
            None if ways.contains(&self.facing) && !one_in(&mut plot.rng, 3) => Some(self.facing),
            None => plot.rng.pick(&ways),
        };
        if let Some(way) = way {
            self.facing = way;
            self.move_to(self.cell.toward(way), ticks, plot);
        }
    }

    /// Marks the ground for its warning and this much longer.
    pub fn mark(&self, kind: MarkKind, cells: CellSet, more_ticks: u32, plot: &mut Plot) {
        let mark = Mark::new(kind, cells & plot.bed.inner, self.kind.warning_ticks + more_ticks, self.kind.cause);
        plot.marks.push(Mark { owner: Some(self.serial), ..mark });
    }

    pub fn is_harmful(&self) -> bool {
        self.kind.stings && !self.flying && !matches!(self.stance, Stance::Arriving | Stance::Stunned)
    }

    pub fn is_in(&self, ring: &Ring, steps: u32) -> bool {
        let has_just_left = steps - self.moved_step <= tuning::GRACE_STEPS && ring.holds(self.last_move.from);
        self.clinging || ring.holds(self.cell) || has_just_left
    }

    /// Says whether it did any harm.
    pub fn prick(&mut self, harm: u32, plot: &mut Plot) -> bool {
        if self.stance == Stance::Arriving || plot.clock < self.numb_until {
            return false;
        }
        (self.health, self.numb_until) = (self.health.saturating_sub(harm), plot.clock + NUMB_TICKS);
        plot.events.push(Event::Pricked(self.cell));
        self.take_stance(Stance::Stunned, plot);
        true
    }
}
