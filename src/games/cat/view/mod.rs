//! Cat's picture. Nothing here changes the game.

mod bottle;
mod chimney;
mod effects;
mod figure;
mod sky;
mod town;

pub use effects::Effects;
#[cfg(test)]
pub use figure::{Face, Figure};

use super::rules::course::{self, Column};
use super::rules::event::Event;
use super::rules::{Obstacle, Rules, tuning};
use crate::assets::sprites::cat as art;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Rect};
use chimney::Bricks;

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let clock = effects.clock();
    let distance = rules.distance;
    canvas.turn_wheel(clock * 4);
    let light = sky::draw(canvas, distance, clock);
    town::draw(canvas, &light, distance);
    canvas.recede();
    let bricks = Bricks::mix(canvas);
    canvas.shaken(shake(effects), 0, |canvas| {
        canvas.shifted(-distance, 0, |canvas| {
            for column in &rules.course.columns {
                chimney::draw(canvas, column, &bricks, clock);
            }
            for pickup in &rules.course.pickups {
                bottle::draw(canvas, pickup, clock);
            }
        });
        town::draw_ground(canvas, distance);
        effects.draw_trail(canvas, rules);
        figure::draw(canvas, rules, effects);
    });
    canvas.shifted(-distance, 0, |canvas| effects.draw_particles(canvas, &bricks));
    draw_score(canvas, rules, effects);
    draw_medals(canvas, rules, effects);
    draw_invincibility_bar(canvas, rules);
    draw_pattern_name(canvas, rules);
}

/// The cat on screen. After a crash it takes in what was hit, and the spot on the roof where the cat comes to rest.
pub fn focus(rules: &Rules) -> Rect {
    let hit_box = rules.flight.hit_box();
    let cat = figure::BOUNDS.moved(hit_box.x + hit_box.w / 2, hit_box.y + hit_box.h / 2);
    let Some(obstacle) = rules.crash else { return cat };
    let left = cat.x - figure::KNOCK_BACK_PIXELS;
    // A few rows of slates show that it is the ground.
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
    let smash_age = effects.age_of(|event| matches!(event, Event::Smashed(_)));
    let Some(age) = effects.crash_age().or(smash_age) else { return 0 };
    sine(age * 30, between(3, 0, age, 9))
}

fn draw_score(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let point_age = effects.age_of(|event| matches!(event, Event::PassedColumn { .. }));
    let hop = point_age.map_or(0, |age| sine(age.min(8) * 16, 3));
    let digits = rules.score.to_string();
    let pitch = art::DIGITS.width() - 1;
    let left = 160 - digits.len() as i32 * pitch / 2;
    for (digit, place) in digits.bytes().zip(0..) {
        canvas.sprite(art::DIGITS.frame((digit - b'0').into()), left + place * pitch, 6 - hop);
    }
}

/// A new medal slides down into its place.
fn draw_medals(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    for medal in 0..rules.medals() {
        let is_newest = medal + 1 == rules.medals();
        let y = match effects.age_of(|event| event == Event::WonMedal) {
            Some(age) if is_newest => between(-20, 0, age, 14),
            _ => 0,
        };
        canvas.sprite(art::MEDAL.frame(medal as u32), 301 - 16 * medal as i32, y);
    }
}

fn draw_invincibility_bar(canvas: &mut Canvas, rules: &Rules) {
    if rules.invincible_ticks > 0 {
        let bar = Rect::new(18, 7, 40, 6);
        let left = between(0, bar.w - 2, rules.invincible_ticks + 5, tuning::INVINCIBLE_LEAST_TICKS);
        canvas.sprite(art::POISON, 3, 2);
        canvas.rounded(bar, Colour::INK);
        let colour = if rules.is_invincibility_ending() { Colour::WHITE } else { Colour::LIME };
        canvas.fill(Rect { w: left, ..bar.inset(1) }, colour);
    }
}

/// A pattern is named while its first column draws near.
fn draw_pattern_name(canvas: &mut Canvas, rules: &Rules) {
    let passed = rules.columns_passed();
    if passed % tuning::PATTERN_COLUMNS == 0 && rules.crash.is_none() {
        canvas.label(course::pattern_of(passed).name, 160, 25, Colour::CREAM);
    }
}

/// The picture on the title screen: the cat bounding over the town.
pub fn draw_cover(canvas: &mut Canvas, clock: u32) {
    let distance = (clock % 86_400) as i32;
    canvas.shifted(-120, -78, |canvas| {
        let light = sky::draw(canvas, 160, clock);
        town::draw(canvas, &light, distance);
    });
    let bricks = Bricks::mix(canvas);
    canvas.shifted(-distance, 0, |canvas| {
        for number in distance / 108..distance / 108 + 3 {
            let gap = Rect::new(number * 108 - 10, 12, tuning::COLUMN_WIDTH_PIXELS, 52);
            chimney::draw(canvas, &Column { number, gap, smashed_at: None }, &bricks, clock);
        }
    });
    let since_leap = distance % 36;
    let figure = figure::Figure {
        centre: (52, 50 - since_leap * (36 - since_leap) / 15),
        speed: tuning::LEAP_MILLIPIXELS + since_leap * tuning::GRAVITY_MILLIPIXELS,
        face: figure::Face::Keen,
        hue: None,
    };
    figure.draw(canvas, clock);
}
