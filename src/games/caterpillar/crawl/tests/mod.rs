//! The Long Crawl's rules, tested through what happens in a garden.

mod bosses;
mod coil;
mod gardens;
mod moult;
mod mutations;
mod pests;
mod runs;
#[allow(dead_code, reason = "the xtask uses the rest")]
mod trials;

use std::sync::Arc;

use self::trials::run_at;
use super::rules::bed::Bed;
use super::rules::crawler::Crawler;
use super::rules::event::{Catch, Event};
use super::rules::field::Field;
use super::rules::food::{Food, FoodKind};
use super::rules::layout::HOME;
use super::rules::mutation_set::MutationSet;
use super::rules::pest::{Pest, Stance};
use super::rules::pests::WILD;
use super::rules::plot::Plot;
use super::rules::route::{Stop, next_stops};
use super::rules::run::Run;
use super::rules::species::SPECIES;
use super::rules::year::Year;
use crate::console::{Button, Input, Rng};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

fn owning(ids: &[&str]) -> MutationSet {
    let mut owned = MutationSet::default();
    for id in ids {
        owned.add(super::rules::mutations::find(id).unwrap(), None);
    }
    owned
}

/// A caterpillar that heads right from `START` in a bare garden where nothing comes up.
struct Trial {
    run: Run,
    events: Vec<Event>,
}

const START: Cell = Cell(10, 10);
/// Right, up, left and down round the two by two cells from (11, 8), and then onto the body. It takes 13 segments.
const LOOP: &str = "rrruuulllddd";

impl Trial {
    fn new(length: u32, mutations: &[&str]) -> Trial {
        let mut run = run_at(1, length, owning(mutations), 1);
        let plot = &mut run.round.field.plot;
        let pose = Pose { cell: START, heading: Direction::Right, diving: false };
        // What does not fit behind the head comes out as it crawls.
        let body = START.ray(Direction::Left).take(length.min(7) as usize).collect();
        plot.crawler = Crawler::new(pose, body, plot.crawler.traits);
        plot.crawler.grow(length.saturating_sub(7));
        plot.crawler.safe_ticks = 0;
        plot.bed =
            Arc::new(Bed::new(Garden::new(Garden::bed(Cell(3, 1), Cell(27, 15), &[]), START, pose.heading), HOME));
        plot.food.clear();
        run.round.field.pests.clear();
        (run.round.spawner, run.round.ticks) = (None, 100);
        Trial { run, events: Vec::new() }
    }

    fn field(&mut self) -> &mut Field {
        &mut self.run.round.field
    }

    fn plot(&mut self) -> &mut Plot {
        &mut self.field().plot
    }

    fn with_food(mut self, kind: FoodKind, cells: &[(i8, i8)]) -> Trial {
        self.plot().clock = self.plot().clock.max(100);
        self.plot().food.extend(cells.iter().map(|&(x, y)| Food { cell: Cell(x, y), kind, born: 0 }));
        self
    }

    fn with_pest(mut self, id: &str, (x, y): (i8, i8)) -> Trial {
        let kind = WILD.iter().find(|kind| kind.id() == id).unwrap();
        let mut pest = Pest::new(kind, self.plot().next_serial(), Cell(x, y));
        pest.stance = Stance::Walking;
        self.field().pests.push(pest);
        self
    }

    /// Pests stay where they are and never strike, but are otherwise awake.
    fn with_still_pest(self, id: &str, at: (i8, i8)) -> Trial {
        let mut trial = self.with_pest(id, at);
        let pest = trial.field().pests.last_mut().unwrap();
        pest.kind =
            Box::leak(Box::new(super::rules::pest::PestKind { walk: |_, _| {}, aim: |_, _| false, ..*pest.kind }));
        trial
    }

    fn tripping(mut self) -> Trial {
        self.plot().crawler.trip(600);
        self
    }

    fn press(&mut self, buttons: &[Button]) -> &mut Trial {
        self.run.tick(Input::pressing(buttons), &mut self.events);
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Trial {
        for _ in 0..ticks {
            self.press(&[]);
        }
        self
    }

    /// One step for each letter, which is the first of its direction.
    fn crawl(&mut self, ways: &str) -> &mut Trial {
        for letter in ways.chars() {
            let steps = self.plot().crawler.steps;
            self.press(&[Direction::ALL["rdlu".find(letter).unwrap()].button()]);
            while self.plot().crawler.steps == steps && self.run.round.end.is_none() {
                self.press(&[]);
            }
        }
        self
    }

    /// Unsteered, it follows the fence round.
    fn wait_until(&mut self, is_done: impl Fn(&Trial) -> bool) -> &mut Trial {
        for _ in 0..3600 {
            if is_done(self) {
                return self;
            }
            self.press(&[]);
        }
        panic!("a minute has passed: {:?}", self.run.round.field.pests);
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    /// The id of each cause.
    fn hits(&self) -> Vec<&'static str> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Hit { cause, .. } = event { Some(cause.id) } else { None })
            .collect()
    }

    fn catches(&self) -> Vec<Catch> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Coiled { catch, .. } = event { Some(*catch) } else { None })
            .collect()
    }

    fn food(&self, kind: FoodKind) -> usize {
        self.run.round.field.plot.food.iter().filter(|food| food.kind == kind).count()
    }

    fn pests(&self) -> usize {
        self.run.round.field.pests.len()
    }
}
