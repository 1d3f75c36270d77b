//! The built-in player. It tries its moves on a copy of the field: a shot must score, and a step must not be fatal.

use super::rules::army::Invader;
use super::rules::field::Field;
use super::rules::tuning;
use crate::console::{Button, Buttons, Input, Rect, Rng};

const DODGE_TICKS: usize = 26;
/// Long enough for a missile to reach the saucer, and for its value to be paid.
const SHOT_TICKS: usize = 66;
/// An invader below this is worth shooting through a shield for.
const NEAR_Y_PIXELS: i32 = 150;
/// An army that has come down to this is shot from the bottom up.
const LOW_Y_PIXELS: i32 = 176;

#[derive(Default)]
pub struct Pilot {
    /// Firing takes a new press, so the button must be let go in between.
    holding_fire: bool,
}

impl Pilot {
    pub fn buttons(&mut self, field: &Field) -> Buttons {
        let Some(gun) = field.player.gun() else { return Buttons::default() };
        let step = safe_step(field, target_x(field, gun) - gun);
        let shot = step.with(Button::A);
        let can_fire = field.is_loaded() && !self.holding_fire;
        self.holding_fire = can_fire && (must_tunnel(field, gun) || would_score(field, shot));
        if self.holding_fire { shot } else { step }
    }
}

/// A step toward a target that lies `offset` pixels to the right, unless that would be fatal.
fn safe_step(field: &Field, offset: i32) -> Buttons {
    let stay = Buttons::default();
    let (left, right) = (stay.with(Button::Left), stay.with(Button::Right));
    let best_first = match offset {
        ..-1 => [left, stay, right],
        2.. => [right, stay, left],
        _ => [stay, right, left],
    };
    for first in best_first {
        for then in best_first {
            if simulate(field, first, then, DODGE_TICKS).lives >= field.lives {
                return first;
            }
        }
    }
    stay
}

fn would_score(field: &Field, shot: Buttons) -> bool {
    simulate(field, shot, Buttons::default(), SHOT_TICKS).score > field.score
}

/// The field after one tick of `first` and `ticks` more of `then`.
fn simulate(field: &Field, first: Buttons, then: Buttons, ticks: usize) -> Field {
    let mut field = field.clone();
    let mut rng = Rng::new(0);
    let mut events = Vec::new();
    for tick in 0..=ticks {
        let held = if tick == 0 { first } else { then };
        field.tick(Input::changing(Buttons::default(), held), &mut rng, &mut events);
        events.clear();
    }
    field
}

fn middle_x(invader: &Invader) -> i32 {
    invader.cell().0 + tuning::INVADER_PITCH_PIXELS / 2
}

fn is_shielded(field: &Field, x: i32) -> bool {
    let line_of_fire = Rect::new(x, 0, 1, tuning::GROUND_PIXELS);
    field.shields.iter().any(|shield| shield.contact(line_of_fire).is_some())
}

/// Whether a shield is all that lies between the gun and an invader that is getting near.
fn must_tunnel(field: &Field, gun: i32) -> bool {
    let is_near_above = |invader: &Invader| invader.cell().1 > NEAR_Y_PIXELS && (middle_x(invader) - gun).abs() < 8;
    is_shielded(field, gun) && field.army.marching().any(is_near_above)
}

/// Where the best invader to shoot will be when a missile gets there.
fn target_x(field: &Field, gun: i32) -> i32 {
    let lowest = field.army.marching().map(|invader| invader.cell().1).max().unwrap_or(0);
    let flight_ticks = (tuning::MISSILE_FIRST_Y_PIXELS - lowest) / tuning::MISSILE_CLIMB_PIXELS;
    let mut army = field.army.clone();
    for _ in 0..flight_ticks {
        army.tick(false);
    }
    let cost = |invader: &&Invader| {
        let (x, y) = (middle_x(invader), invader.cell().1);
        let walk = (x - gun).abs();
        if lowest >= LOW_Y_PIXELS {
            (false, 8 * (lowest - y) + walk)
        } else {
            // A narrower army drops less often, so the left columns go first. Shielded invaders go last, because
            // waiting for one to come out would leave the gun idle for seconds.
            (is_shielded(field, x), 24 * invader.column() as i32 - y + walk)
        }
    };
    army.marching().min_by_key(cost).map_or(gun, middle_x)
}
