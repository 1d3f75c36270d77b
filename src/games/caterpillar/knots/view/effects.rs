//! Small things that come and go.

use super::tray::{Tray, nudged};
use crate::assets::sprites::knot_things as art;
use crate::console::motion::{between, flung};
use crate::console::{Canvas, Point, Sprite, Style};
use crate::games::caterpillar::knots::rules::{Attempt, Event, Food, Refusal};

const FRAME_TICKS: i32 = 5;
const CRUMBS: u32 = 5;
/// No effect lasts longer, from the tick on which it starts.
const LONGEST_TICKS: i32 = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// What is left of it as it goes into the mouth.
    Bitten(Food),
    Crumbs,
    Bump,
    Dust,
    Splash,
    Sparkle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    kind: Kind,
    at: Point,
    /// Below 0 it has not yet started.
    age: i32,
}

pub fn food_sprite(food: Food) -> Sprite {
    match food {
        Food::Cabbage => art::CABBAGE,
        Food::Leaf => art::LEAF,
        Food::Drop => art::DROP,
    }
}

pub fn of(event: Event, before: &Attempt, after: &Attempt, tray: Tray) -> Vec<Effect> {
    let (knot, was, now) = (&after.knot, before.position(), after.position());
    let mut effects = Vec::new();
    let mut add = |kind, at, delay: i32| effects.push(Effect { kind, at, age: -delay });
    match event {
        Event::Stepped { way, ate, pushed } => {
            let mouth = tray.centre(was.head().toward(way));
            if let Some(food) = ate {
                add(Kind::Bitten(food), mouth, 0);
            }
            match ate {
                Some(Food::Cabbage) => add(Kind::Crumbs, mouth, 3),
                Some(Food::Leaf) => {
                    for &husk in now.husks.iter().filter(|husk| !was.husks.contains(husk)) {
                        add(Kind::Dust, tray.centre(husk), 2);
                    }
                }
                Some(Food::Drop) => {
                    for (&cell, number) in now.body.iter().rev().zip(0..) {
                        add(Kind::Sparkle, tray.centre(cell), 2 + number * 12 / now.body.len() as i32);
                    }
                }
                None => {}
            }
            match pushed {
                Some(cell) if knot.is_open_water(was, cell) => add(Kind::Splash, tray.centre(cell), 8),
                Some(cell) => add(Kind::Dust, nudged(tray.centre(cell), way, -8), 5),
                None => {}
            }
            if knot.cabbages_left(now) == 0 && knot.cabbages_left(was) > 0 {
                add(Kind::Sparkle, tray.centre(knot.way_out), 8);
            }
        }
        Event::Refused(way, Refusal::Water) => {
            add(Kind::Splash, nudged(tray.centre(now.head()), way, 8), 3);
            // On the last footing, which is why.
            for &cell in now.body.iter().filter(|&&cell| !knot.is_open_water(now, cell)) {
                add(Kind::Bump, tray.centre(cell), 3);
            }
        }
        Event::Refused(way, _) => add(Kind::Bump, nudged(tray.centre(now.head()), way, 11), 2),
        Event::Restarted => was.body.iter().for_each(|&cell| add(Kind::Dust, tray.centre(cell), 0)),
        Event::Undid => {}
    }
    effects
}

impl Effect {
    /// Says whether it goes on.
    pub fn tick(&mut self) -> bool {
        self.age += 1;
        self.age < LONGEST_TICKS
    }

    /// A bite lies under the head, and the rest over it.
    pub fn is_under_hero(self) -> bool {
        matches!(self.kind, Kind::Bitten(_))
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let ((x, y), age) = (self.at, self.age);
        let mut play = |sprite: Sprite, frames: i32| {
            if (0..frames * FRAME_TICKS).contains(&age) {
                canvas.centred(sprite.frame((age / FRAME_TICKS) as u32), x, y, Style::new());
            }
        };
        match self.kind {
            Kind::Bump => play(art::BUMP, 3),
            Kind::Dust => play(art::DUST, 3),
            Kind::Splash => play(art::SPLASH, 4),
            Kind::Sparkle => play(art::SPARKLE, 4),
            Kind::Bitten(food) if age < FRAME_TICKS => {
                let size = between(food_sprite(food).width(), 8, age, FRAME_TICKS);
                canvas.centred(food_sprite(food), x, y, Style::new().sized(size, size));
            }
            Kind::Crumbs if age >= 0 => {
                for crumb in 0..CRUMBS {
                    let (right, down) = flung(crumb + x as u32, age, 18, 24);
                    canvas.centred(
                        art::CRUMB.frame((age * 3 / LONGEST_TICKS) as u32),
                        x + right,
                        y + down,
                        Style::new(),
                    );
                }
            }
            Kind::Bitten(_) | Kind::Crumbs => {}
        }
    }
}
