//! Cat's picture. Nothing here changes the game.

mod acting;
mod bottle;
mod column;
mod cover;
mod effects;
pub mod figure;
pub mod parallax;
mod particles;
pub mod ribbon;
mod scenery;
pub mod signs;
mod sky;
#[cfg(test)]
mod tests;

pub use cover::draw_cover;
pub use effects::Effects;

use super::rules::event::Event;
use super::rules::{Obstacle, Rules, tuning};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Rect};

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let clock = effects.clock();
    let distance = rules.distance;
    sky::draw(canvas, sky::FIRST_TIME + distance, clock);
    scenery::draw_backdrop(canvas, distance, clock);
    canvas.recede();
    canvas.shaken(shake(effects), 0, |canvas| {
        scenery::draw_roof(canvas, distance, clock);
        canvas.shifted(-distance, 0, |canvas| {
            for column in &rules.course.columns {
                column::draw(canvas, column);
            }
        });
    });
    // The signs cover only the tops of the columns, and never the cat or a bottle.
    signs::draw(canvas, rules, effects);
    canvas.shaken(shake(effects), 0, |canvas| {
        canvas.shifted(-distance, 0, |canvas| {
            for pickup in &rules.course.pickups {
                bottle::draw(canvas, pickup, rules.hit_box());
            }
        });
        ribbon::draw_in_flight(canvas, rules, effects);
        canvas.shifted(-distance, 0, |canvas| particles::draw(canvas, effects));
        acting::draw(canvas, rules, effects);
    });
}

/// The cat on screen. After a crash it takes in what was hit, and the spot on the roof where the cat comes to rest.
pub fn focus(rules: &Rules) -> Rect {
    let (x, y) = rules.flight.hit_box().centre();
    let cat = figure::BOUNDS.moved(x, y);
    let Some(obstacle) = rules.crash else { return cat };
    let left = cat.x - acting::KNOCK_BACK_PIXELS;
    // A few rows of tiles show that it is the ground.
    let bottom = tuning::GROUND_PIXELS + 8;
    let (mut top, mut right) = (cat.y.min(tuning::GROUND_PIXELS - figure::BOUNDS.h), cat.right());
    if let Obstacle::Column(bricks) = obstacle {
        top = top.min(bricks.y);
        right = right.max(bricks.right() - rules.distance);
    }
    Rect::new(left, top, right - left, bottom - top)
}

/// How far a crash or a smash has shaken the picture sideways.
fn shake(effects: &Effects) -> i32 {
    if let Some(age) = effects.crash_age() {
        return sine(age * 30, between(3, 0, age, 9));
    }
    // A smash is one jolt, the way that things scroll. Any step back would make them flicker.
    effects.age_of(|event| matches!(event, Event::Smashed(_))).map_or(0, |age| between(-3, 0, age, 9))
}
