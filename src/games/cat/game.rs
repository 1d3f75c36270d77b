//! Joins the rules to their picture and their sound.

use std::any::Any;

use super::rules::{Obstacle, Rules, tuning};
use super::view::Effects;
use super::{pilot, sound, view, world};
use crate::assets::sprites::cat as art;
use crate::console::any_game::AnyGame;
use crate::console::outline::Outline;
use crate::console::{Backing, Button, Buttons, Canvas, Cues, Ending, Game, Input, Notice, Outcome, Pilot, Rect, Row};

const MEDALS: [&str; 4] = ["bronze", "silver", "gold", "platinum"];
/// How long a crash plays before the panel comes.
const CRASH_TICKS: u32 = 54;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cat {
    pub rules: Rules,
    effects: Effects,
}

impl Cat {
    pub fn new(seed: u64) -> Cat {
        Cat { rules: Rules::new(seed), effects: Effects::new() }
    }
}

/// A ghost that leapt off sooner or later is that much further along the street.
pub fn outline(game: &dyn AnyGame, ghost: &dyn AnyGame) -> Option<Outline> {
    let [game, ghost] = [game, ghost].map(|game| (game as &dyn Any).downcast_ref::<Cat>());
    Outline::of_parts(&view::figure::GHOST, ghost?.rules.hit_box().moved(-game?.rules.distance, 0).centre())
}

impl Game for Cat {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        let mut events = Vec::new();
        self.rules.tick(input, &mut events);
        self.effects.tick(&self.rules, &events);
        for event in events {
            sound::play(event, self.effects.clock(), cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.rules, &self.effects);
    }

    fn score(&self) -> u32 {
        self.rules.score
    }

    fn ending(&self) -> Option<Ending> {
        let cause = match self.rules.crash? {
            Obstacle::Column(half) if half.y == 0 => "You bumped your head.",
            Obstacle::Column(_) => "You hit a chimney.",
            Obstacle::Ground => "You hit the ground.",
        };
        let (picture, remark) = match self.rules.medals().checked_sub(1) {
            Some(medal) => (art::MEDAL.frame(medal as u32), format!("A {} medal!", MEDALS[medal])),
            None => (art::ICON, format!("A medal takes {}.", tuning::MEDAL_POINTS[0])),
        };
        Some(
            Ending::new(Outcome::Lost, "Me-ow!")
                .row(Row::pictured(picture, cause))
                .scored(remark)
                .lingering(CRASH_TICKS),
        )
    }

    fn backing(&self) -> Backing {
        sound::backing(&self.rules)
    }

    fn notice(&self) -> Option<Notice> {
        (!self.rules.has_started()).then_some(Notice { text: "Leap when you are ready.", y: 171 })
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::focus(&self.rules))
    }

    fn pilot(&self) -> Option<Pilot<Cat>> {
        let mut pilot = pilot::Pilot::new();
        Some(Box::new(move |game| {
            let leaping = pilot.should_leap(&game.rules)?;
            Some(if leaping { Buttons::default().with(Button::A) } else { Buttons::default() })
        }))
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(&self.rules)
    }
}
