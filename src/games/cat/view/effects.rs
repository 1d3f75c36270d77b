//! What the picture remembers and the rules do not: puffs, splashes, flying bricks and the cat's trail.

use super::bottle;
use super::chimney::{self, Bricks};
use crate::assets::sprites::{cat as art, rooftops};
use crate::console::motion::{between, flung, scatter};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::cat::rules::course::Column;
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::pickup::Kind;
use crate::games::cat::rules::{Rules, tuning};

/// No effect lasts longer.
const EFFECT_TICKS: i32 = 60;
const TRAIL_PIXELS: i32 = 64;

/// An event that is still being shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Effect {
    event: Event,
    /// The cat's centre on the course when it happened.
    at: (i32, i32),
    age: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effects {
    clock: u32,
    /// The oldest first.
    recent: Vec<Effect>,
    crashed_at: Option<u32>,
    /// The cat's row at each recent distance, as a ring buffer.
    trail: [u8; TRAIL_PIXELS as usize],
}

impl Effects {
    pub fn new() -> Effects {
        Effects { clock: 0, recent: Vec::new(), crashed_at: None, trail: [0; TRAIL_PIXELS as usize] }
    }

    /// Follows a tick of the rules, which reported these events.
    pub fn tick(&mut self, rules: &Rules, events: &[Event]) {
        self.clock += 1;
        self.trail[trail_index(rules.distance)] = rules.hit_box().y as u8;
        for effect in &mut self.recent {
            effect.age += 1;
        }
        self.recent.retain(|effect| effect.age < EFFECT_TICKS);
        for &event in events {
            let cat = if let Event::Leapt { from } = event { from } else { rules.hit_box() };
            self.recent.push(Effect { event, at: (cat.x + cat.w / 2, cat.y + cat.h / 2), age: 0 });
            if event == Event::Crashed {
                self.crashed_at = Some(self.clock);
            }
        }
    }

    /// Ticks so far, for animation.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The ticks since the latest such event, if there was one in the last second.
    pub fn age_of(&self, wanted: impl Fn(Event) -> bool) -> Option<i32> {
        self.recent.iter().rfind(|effect| wanted(effect.event)).map(|effect| effect.age)
    }

    /// The ticks since the crash. It stops counting before the curves that use it could overflow.
    pub fn crash_age(&self) -> Option<i32> {
        self.crashed_at.map(|tick| (self.clock - tick).min(60_000) as i32)
    }

    /// A rainbow, which shortens as the invincibility runs out.
    pub fn draw_trail(&self, canvas: &mut Canvas, rules: &Rules) {
        let length = between(0, TRAIL_PIXELS, rules.invincible_ticks, tuning::WARNING_TICKS);
        for back in 6..length {
            let x = tuning::CAT_X_PIXELS + 4 - back;
            let y = i32::from(self.trail[trail_index(rules.distance - back)]);
            for stripe in 0..5 {
                canvas.fill(Rect::new(x, y + 1 + stripe * 2, 1, 2), Colour::wheel(7, stripe * 3));
            }
        }
    }

    /// Draws in the course's coordinates.
    pub fn draw_particles(&self, canvas: &mut Canvas, bricks: &Bricks) {
        for &Effect { event, at, age } in &self.recent {
            match event {
                Event::Leapt { .. } | Event::Bounced => draw_puff(canvas, at, age),
                Event::Drank { kind, points } => draw_splash(canvas, at, kind, points, age),
                Event::Smashed(column) => draw_rubble(canvas, &column, bricks, age),
                _ => {}
            }
        }
    }
}

fn trail_index(distance: i32) -> usize {
    distance.rem_euclid(TRAIL_PIXELS) as usize
}

fn draw_puff(canvas: &mut Canvas, (x, y): (i32, i32), age: i32) {
    if (3..18).contains(&age) {
        canvas.centred(art::PUFF.frame(age as u32 / 6), x - 5, y + 8, Style::new());
    }
}

fn draw_splash(canvas: &mut Canvas, (x, y): (i32, i32), kind: Kind, points: i32, age: i32) {
    if age >= 44 {
        return;
    }
    let colour = bottle::colour(kind);
    for drop in 0..14 {
        if age < 16 + drop {
            let (right, down) = flung(scatter([x, drop]), age, 22, 16);
            canvas.fill(Rect::new(x + 8 + right, y + down, 2, 2), colour);
        }
    }
    let text = if points == 0 { "Yuck!".into() } else { format!("{points:+}") };
    canvas.label(&text, x + 30 + age, (y - between(12, 22, age, 14)).max(2), colour);
}

fn draw_rubble(canvas: &mut Canvas, column: &Column, bricks: &Bricks, age: i32) {
    let Some(hole) = chimney::hole(column) else { return };
    for brick in 0..14 {
        let hash = scatter([column.number, brick]);
        let (right, down) = flung(hash, age, 24, 40);
        let (x, y) = (hole.x + (hash >> 16) as i32 % hole.w, hole.y + brick * hole.h / 14);
        canvas.centred(rooftops::BRICK, x + right + age * 2, y + down - age, bricks.style().turned(brick + age / 8));
    }
}
