//! What the cat does and feels at each moment of a flight.

use super::effects::Effects;
use super::figure::{Face, Figure, Pose, SEAT_PIXELS, draw_stars};
use crate::assets::sprites::cat as art;
use crate::console::motion::between;
use crate::console::{Canvas, Point, Style};
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::{Obstacle, Rules, tuning};

/// The picture holds still this long on the moment of a crash.
const HIT_STOP_TICKS: i32 = 7;
pub const KNOCK_BACK_PIXELS: i32 = 18;
const SMASH_TICKS: i32 = 12;

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let figure = figure(rules, effects);
    if let Some(obstacle) = rules.crash
        && let Some(age) = effects.crash_age()
    {
        draw_crash(canvas, figure.centre, obstacle, age);
        return;
    }
    figure.draw(canvas, effects.clock());
}

/// The cat as it is until it crashes.
pub fn figure(rules: &Rules, effects: &Effects) -> Figure {
    let centre = rules.flight.hit_box().centre();
    if !rules.has_started() {
        return waiting(centre, effects.clock());
    }
    if effects.age_of(|event| matches!(event, Event::Smashed(_))).is_some_and(|age| age < SMASH_TICKS) {
        return Figure::new(centre, Pose::Smashing);
    }
    let pose = Pose::at_speed(rules.flight.speed);
    let face = if effects.age_of(|event| matches!(event, Event::Drank { kind, .. } if kind.is_harmful())).is_some() {
        Face::Sick
    } else if is_gleeful(rules) {
        Face::Gleeful
    } else if rules.is_invincibility_ending() {
        Face::Alarmed
    } else {
        pose.face()
    };
    Figure { centre, pose, face }
}

/// It blinks now and then, and washes a paw if it is kept waiting.
fn waiting(centre: Point, clock: u32) -> Figure {
    match clock % 400 {
        100..108 | 210..218 => Figure { face: Face::Blinking, ..Figure::new(centre, Pose::Sitting) },
        300..380 if clock % 20 < 14 => Figure::new(centre, Pose::Washing),
        300..380 => Figure { face: Face::Eager, ..Figure::new(centre, Pose::Washing) },
        _ => Figure::new(centre, Pose::Sitting),
    }
}

/// An invincible cat beams, and its eyes fly open in time with the warnings.
fn is_gleeful(rules: &Rules) -> bool {
    if rules.is_invincibility_ending() {
        rules.invincible_ticks % tuning::WARNING_INTERVAL_TICKS < tuning::WARNING_INTERVAL_TICKS / 2
    } else {
        rules.invincible_ticks > 0
    }
}

/// It is knocked back, tumbles to the roof, and sits there seeing stars.
fn draw_crash(canvas: &mut Canvas, (x, y): Point, obstacle: Obstacle, age: i32) {
    let time = age - HIT_STOP_TICKS;
    if time < 0 {
        let (right, down) = if obstacle == Obstacle::Ground { (6, 8) } else { (11, -2) };
        canvas.centred(art::BANG, x + right, y + down, Style::new());
        Figure::new((x, y), Pose::Bonked).draw(canvas, 0);
        return;
    }
    let seat = tuning::GROUND_PIXELS - SEAT_PIXELS;
    let airborne = time.min(60);
    let x = x - between(0, KNOCK_BACK_PIXELS, time, 26);
    let y = y - airborne * 3 + airborne * airborne / 7;
    if y < seat || time < 12 {
        Figure::new((x, y), Pose::Tumbling(-time / 5)).draw(canvas, 0);
        return;
    }
    Figure::new((x, seat), Pose::Slumped).draw(canvas, time as u32 / 2);
    draw_stars(canvas, (x + 1, seat - 13), time);
}
