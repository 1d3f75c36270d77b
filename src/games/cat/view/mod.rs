//! Cat's picture. Nothing here changes the game.

mod chimney;
mod decor;
mod figure;
mod sky;
mod town;

pub use decor::{Decor, Mark};
#[cfg(test)]
pub use figure::{Face, Figure};

use super::course::{self, Column};
use super::{Cat, tuning};
use crate::assets::sprites::cat as art;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use chimney::Bricks;

pub fn draw(game: &Cat, canvas: &mut Canvas) {
    let (clock, distance) = (game.ticks, game.distance);
    canvas.turn_wheel(clock * 4);
    let light = sky::draw(canvas, distance, clock);
    town::draw(canvas, &light, distance);
    canvas.recede();
    let bricks = Bricks::mix(canvas);
    let jolt = game.crash.map(|(_, tick)| (clock - tick).min(99) as i32).or(game.decor.smash_age(clock));
    canvas.shaken(jolt.map_or(0, |age| sine(age * 30, between(3, 0, age, 9))), 0, |canvas| {
        canvas.shifted(-distance, 0, |canvas| {
            game.course.columns.iter().for_each(|column| chimney::draw(canvas, column, &bricks, clock));
            for pickup in &game.course.pickups {
                let (Rect { x, y, w, h }, sprite) = (pickup.hit_box, pickup.kind.sprite.frame(clock / 20));
                canvas.centred(sprite, x + w / 2, y + h / 2 - 1, Style::new());
            }
        });
        town::draw_ground(canvas, distance);
        game.decor.draw_trail(canvas, game.invincible_ticks);
        figure::draw(canvas, game);
    });
    canvas.shifted(-distance, 0, |canvas| game.decor.draw(canvas, &bricks, clock));
    draw_status(canvas, game);
}

fn draw_status(canvas: &mut Canvas, game: &Cat) {
    let hop = game.decor.age_of(Mark::Point, game.ticks).map_or(0, |age| sine(age.min(8) * 16, 3));
    let digits = game.score.to_string();
    let pitch = art::DIGITS.width() - 1;
    let left = 160 - digits.len() as i32 * pitch / 2;
    for (digit, place) in digits.bytes().zip(0..) {
        canvas.sprite(art::DIGITS.frame((digit - b'0').into()), left + place * pitch, 6 - hop);
    }
    for medal in 0..game.medals() {
        let age = game.decor.age_of(Mark::Medal, game.ticks).filter(|_| medal + 1 == game.medals());
        canvas.sprite(
            art::MEDAL.frame(medal as u32),
            301 - 16 * medal as i32,
            age.map_or(0, |age| between(-20, 0, age, 14)),
        );
    }
    if game.invincible_ticks > 0 {
        let bar = Rect::new(18, 7, 40, 6);
        let left = between(0, bar.w - 2, game.invincible_ticks + 5, tuning::INVINCIBLE_LEAST_TICKS);
        canvas.sprite(art::POISON, 3, 2);
        canvas.rounded(bar, Colour::INK);
        let warned = game.invincible_ticks <= tuning::WARNING_TICKS;
        canvas.fill(Rect { w: left, ..bar.inset(1) }, if warned { Colour::WHITE } else { Colour::LIME });
    }
    // A pattern is named while its first column draws near.
    let passed = game.columns_passed();
    if passed % tuning::PATTERN_COLUMNS == 0 && game.crash.is_none() {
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
