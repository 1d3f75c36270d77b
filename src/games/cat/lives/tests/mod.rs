//! The rules through their behaviour, on streets that each test lays for itself.

mod chases;
mod courses;
mod feel;
mod journeys;
mod missions;
mod things;
mod trials;

use super::rules::breed::{BREEDS, Breed};
use super::rules::event::Event;
use super::rules::journey::{Journey, Phase, Route};
use super::rules::kind::Kind;
use super::rules::piece;
use crate::console::{Button, Input, Rect};

/// A play on a street of its own, which has about twelve seconds before the usual course resumes.
#[derive(Clone)]
struct Street {
    journey: Journey,
    events: Vec<Event>,
    invincible: bool,
}

impl Street {
    /// `lines` are a piece's. The cat is at 0, and is running.
    fn new(lines: &str) -> Street {
        Street::with(&BREEDS[0], lines)
    }

    fn with(breed: &'static Breed, lines: &str) -> Street {
        let mut journey = Journey::new(Route::Home, breed, 1);
        journey.course.things.clear();
        for &thing in &piece::parse(format!("piece test 1\n{lines}").leak()).unwrap()[0].versions[0] {
            journey.course.add(thing);
        }
        journey.phase = Phase::Running;
        Street { journey, events: Vec::new(), invincible: false }
    }

    fn press(&mut self, buttons: &[Button]) -> &mut Street {
        let mut events = Vec::new();
        self.journey.tick(Input { invincible: self.invincible, ..Input::pressing(buttons) }, &mut events);
        self.events.extend(events);
        self
    }

    fn leap(&mut self) -> &mut Street {
        self.press(&[Button::A])
    }

    fn pounce(&mut self) -> &mut Street {
        self.press(&[Button::Down])
    }

    fn wait(&mut self, ticks: i32) -> &mut Street {
        for _ in 0..ticks {
            self.press(&[]);
        }
        self
    }

    /// Or until it has crashed.
    fn run_to(&mut self, x: i32) -> &mut Street {
        while self.cat().x < x && self.journey.phase == Phase::Running {
            self.wait(1);
        }
        self
    }

    /// Leaps twice, and pounces so as to come down on the middle of a spring that is here, on about row 116.
    fn bounce_at(&mut self, x: i32) -> &mut Street {
        self.run_to(x - 62).leap().wait(15).leap().run_to(x - 16).pounce().wait(12)
    }

    fn cat(&self) -> Rect {
        self.journey.runner.hit_box()
    }

    fn score(&self) -> u32 {
        self.journey.runner.score
    }

    fn bounces(&self) -> Vec<Kind> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Bounced { off, .. } = event { Some(off.kind) } else { None })
            .collect()
    }

    fn crashes(&self) -> Vec<Option<Kind>> {
        self.events
            .iter()
            .filter_map(|&event| if let Event::Crashed(cause) = event { Some(cause) } else { None })
            .collect()
    }
}

const ROOF: &str = "roof -50 1100 140\n";
