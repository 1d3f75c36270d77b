//! What a bot makes of one state line: where it will be once its hands have caught up, and what each path is worth.

use crate::console::motion::scatter;
use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::boss::{self, BossStance};
use crate::games::caterpillar::crawl::rules::crawler::Traits;
use crate::games::caterpillar::crawl::rules::hazard::{MarkKind, POISON};
use crate::games::caterpillar::crawl::rules::mutation_set::MutationSet;
use crate::games::caterpillar::crawl::rules::pest::Stance;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::crawl::world::World;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid, Pose};
use crate::games::caterpillar::rules::terrain::Terrain;

/// Costs and values share one scale.
pub const STEP_COST: i32 = 10;
pub const TURN_COST: i32 = 4;
pub const HARM_COST: i32 = 400;
const FOOD_VALUE: i32 = 100;
const PEST_VALUE: i32 = 330;
const WOUND_VALUE: i32 = 2000;

/// What stays the same throughout a garden.
pub struct Knowledge {
    pub bed: Bed,
    pub mutations: MutationSet,
    pub traits: Traits,
    pub coils: bool,
    /// It fails to notice one in this many marks and shots.
    pub overlooks: Option<u32>,
}

pub struct Sight<'a> {
    pub world: &'a World<'a>,
    pub known: &'a Knowledge,
    /// After the turns that are already on their way, as is all that follows.
    pub pose: Pose,
    /// From the head back, with the thread.
    pub trail: Vec<Cell>,
    pub length: usize,
    is_riding: bool,
    /// How many steps lie between the state line and `pose`.
    lead: u32,
    /// For each cell, a bit for each step from now at which it hurts.
    harm: Grid<u64>,
    /// For each cell, the step from now at which the body has left it.
    pub free_at: Grid<u8>,
    pub food: Vec<(Cell, i32)>,
    /// What only a ring can take: pests and poison.
    pub prey: Vec<(Cell, i32)>,
}

/// What a path brings, up to the first ring that it closes.
#[derive(Debug, Clone, Copy)]
pub struct Worth {
    pub value: i32,
    pub cost: i32,
    pub steps: usize,
}

impl<'a> Sight<'a> {
    pub fn new(
        world: &'a World<'a>,
        known: &'a Knowledge,
        turns: impl Iterator<Item = Option<Direction>>,
    ) -> Sight<'a> {
        let head = world.body[0];
        let is_in_burrow = matches!(known.bed.garden.terrain(head), Terrain::Burrow(_));
        let mut sight = Sight {
            world,
            known,
            pose: Pose {
                cell: head,
                heading: world.heading,
                diving: is_in_burrow && world.body[1].distance(head) == 1,
            },
            trail: [&world.body[..], &world.thread].concat(),
            length: world.length as usize,
            is_riding: world.riding,
            lead: 0,
            harm: Grid::filled(0),
            free_at: Grid::filled(0),
            food: Vec::new(),
            prey: Vec::new(),
        };
        for turn in turns {
            let turn = turn.filter(|&turn| sight.step(sight.pose, turn).is_some());
            sight.pose = known.bed.next_move(sight.pose, turn, world.gates_open, world.body.iter().copied().collect());
            sight.is_riding = sight.trail.iter().take(sight.length - 1).any(|&cell| cell == sight.pose.cell);
            sight.trail.insert(0, sight.pose.cell);
            sight.lead += 1;
        }
        for (behind, &cell) in sight.trail.iter().take(sight.length).enumerate().rev() {
            sight.free_at[cell] = (sight.length - behind) as u8;
        }
        sight.find_food();
        sight.find_harm();
        sight
    }

    /// A step that the ground and the slime allow.
    pub fn step(&self, from: Pose, way: Direction) -> Option<Pose> {
        let step = |way| self.known.bed.garden.step(from, way, self.world.gates_open);
        let is_sliding = way != from.heading && self.world.slime.contains(from.cell) && step(from.heading).is_some();
        step(way).filter(|to| !is_sliding && !self.known.bed.garden.is_outside(to.cell))
    }

    /// From `pose`, until this many of the pests' ticks have passed.
    pub fn steps_in(&self, mut ticks: u32) -> i32 {
        if self.world.mutations.contains(&"hourglass") {
            ticks += ticks.min(self.world.psychedelic / 2);
        }
        (ticks * self.known.traits.steps_per_second / SECOND) as i32 - self.lead as i32
    }

    fn find_food(&mut self) {
        let world = self.world;
        let hunger = match world.length {
            ..12 => 2 * FOOD_VALUE,
            length if length >= self.known.traits.most_length && world.eaten >= world.quota => FOOD_VALUE / 10,
            _ => FOOD_VALUE,
        };
        let dreams = self.known.traits.swirl_percent > Traits::PLAIN.swirl_percent;
        for cabbage in &world.cabbages {
            let cell = Cell(cabbage.x, cabbage.y);
            match cabbage.kind {
                _ if self.trail[..self.lead as usize].contains(&cell) => {}
                "poison" if self.eats_poison() => self.food.push((cell, hunger)),
                "poison" => self.prey.push((cell, FOOD_VALUE)),
                "leaf" => self.food.push((cell, hunger / 2)),
                "giant" => self.food.push((cell, 3 * hunger)),
                "psychedelic" if dreams => self.food.push((cell, 3 * hunger)),
                _ => self.food.push((cell, hunger)),
            }
        }
        for pest in world.pests.iter().filter(|pest| !pest.flying && pest.stance != Stance::Striking) {
            let value = match pest.kind {
                "aphid" => PEST_VALUE / 2,
                "guard" => PEST_VALUE * 2,
                _ => PEST_VALUE,
            };
            self.prey.push((Cell(pest.x, pest.y), value));
        }
    }

    fn eats_poison(&self) -> bool {
        self.world.mutations.contains(&"spit")
    }

    fn find_harm(&mut self) {
        let world = self.world;
        let poisons = world.cabbages.iter().filter(|cabbage| cabbage.kind == POISON.id && !self.eats_poison());
        let pests = world.pests.iter().filter(|pest| pest.kind != "aphid" && !pest.flying);
        let cells = poisons.map(|poison| Cell(poison.x, poison.y)).chain(pests.map(|pest| Cell(pest.x, pest.y)));
        self.forbid(cells.collect::<CellSet>() | world.strands, 0, i32::MAX);
        for mark in &world.marks {
            if mark.cells.cells().next().is_some_and(|Cell(x, y)| self.overlooks([x, y, mark.kind as i8])) {
                continue;
            }
            let falls = self.steps_in(mark.ticks);
            let first = match mark.kind {
                MarkKind::Lane => 0,
                MarkKind::Spot => falls - 2,
                _ => falls - self.length as i32 - 1,
            };
            self.forbid(mark.cells, first, falls + 2);
        }
        for shot in &world.shots {
            if self.overlooks([shot.x * shot.way.1 - shot.y * shot.way.0, shot.way.0, shot.way.1]) {
                continue;
            }
            for flown in 0..12 {
                let cell = Cell(shot.x + flown * shot.way.0, shot.y + flown * shot.way.1);
                let comes = self.steps_in(flown as u32 * shot.ticks_per_cell);
                self.forbid(CellSet::from_iter([cell]), comes - 1, comes + 2);
            }
        }
        if let Some(boss) = world.boss.as_ref().filter(|boss| boss.harmful) {
            self.forbid(boss.cells.grown(), 0, i32::MAX);
        }
    }

    /// The numbers are some that stay the same for as long as the thing lasts, so that it stays unseen.
    fn overlooks(&self, numbers: [i8; 3]) -> bool {
        let [first, second, third] = numbers.map(i32::from);
        let chance = scatter([first, second, third, self.world.garden as i32]);
        self.known.overlooks.is_some_and(|odds| chance.is_multiple_of(odds))
    }

    fn forbid(&mut self, cells: CellSet, first: i32, last: i32) {
        if last >= 0 && first < 64 {
            let steps = u64::MAX << first.max(0) & u64::MAX >> (63 - last.min(63));
            for cell in cells.cells() {
                self.harm[cell] |= steps;
            }
        }
    }

    pub fn hurts(&self, cell: Cell, step: usize) -> bool {
        self.harm[cell] >> step.min(63) & 1 == 1
    }

    pub fn has_wasp_on_tail(&self) -> bool {
        self.world.pests.iter().any(|pest| pest.clinging)
    }

    /// Of a ring that is closed this many steps from now, less the food on its line, which is eaten on the way.
    pub fn ring_value(&self, ring: &Ring, steps: usize) -> i32 {
        let sum = |things: &[(Cell, i32)], cells: CellSet| -> i32 {
            things.iter().filter(|&&(cell, _)| cells.contains(cell)).map(|&(_, value)| value).sum()
        };
        let reach = if self.known.traits.ring_reach > 0 { ring.cells() } else { ring.inside };
        let mut value = sum(&self.food, reach) + sum(&self.prey, reach);
        let guards = || self.world.pests.iter().filter(|pest| pest.kind == "guard");
        if guards().count() > 1 && guards().filter(|guard| reach.contains(Cell(guard.x, guard.y))).count() == 1 {
            value -= 2 * PEST_VALUE;
        }
        if let Some(boss) = &self.world.boss
            && boss.stance == BossStance::Resting
            && self.steps_in(boss.rest) > steps as i32
        {
            value += WOUND_VALUE * boss::wounds(boss.cells, ring, self.known.traits.extra_wounds) as i32;
        }
        value + if self.has_wasp_on_tail() && !ring.line.is_empty() { 2 * PEST_VALUE } else { 0 }
    }

    pub fn worth(&self, path: &[Pose]) -> Worth {
        let mut trail = Vec::from_iter(path.iter().rev().map(|pose| pose.cell).chain(self.trail.iter().copied()));
        trail.truncate(path.len() + self.length + self.known.traits.thread_cells);
        let (mut worth, mut heading) = (Worth { value: 0, cost: 0, steps: 0 }, self.pose.heading);
        let mut is_riding = self.is_riding;
        for pose in path {
            worth.steps += 1;
            worth.cost += STEP_COST + if pose.heading == heading { 0 } else { TURN_COST };
            heading = pose.heading;
            worth.value += self.food.iter().find(|&&(cell, _)| cell == pose.cell).map_or(0, |&(_, value)| value);
            if self.hurts(pose.cell, worth.steps) {
                worth.value -= HARM_COST;
            }
            let behind = &trail[path.len() - worth.steps..];
            let closing = self.known.mutations.closing(&self.known.bed, &self.known.traits, behind, self.length);
            is_riding &= closing.is_some_and(|closing| closing.on_body);
            if let Some(closing) = closing.filter(|_| !is_riding) {
                let value = if self.known.coils { self.ring_value(&closing.ring, worth.steps) } else { 0 };
                if value > 0 || closing.on_body {
                    worth.value += if value > 0 { value } else { -HARM_COST };
                    break;
                }
            }
        }
        worth
    }
}
