//! What the player is told, on plates in the top corners. They end above the highest gap.

use super::effects::Effects;
use super::ribbon::STRIPES;
use crate::assets::sprites::cat as art;
use crate::console::font::text_width;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Rect, Screen};
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::{Rules, course, tuning};

const SCREEN: Rect = Screen::WIDE.area();
pub const MARGIN_PIXELS: i32 = 3;
pub const HEIGHT: i32 = tuning::HIGHEST_GAP_TOP_PIXELS - MARGIN_PIXELS;
/// From a plate's side to what is on it, and from its top.
pub const PADDING: (i32, i32) = (5, 4);
/// How long a plate takes to come or go.
const SLIDE_TICKS: i32 = 12;

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let plate = draw_score(canvas, rules, effects);
    draw_rainbow_timer(canvas, plate, rules.invincible_ticks, tuning::INVINCIBLE_LEAST_TICKS);
    draw_pattern_name(canvas, rules);
}

pub fn draw_plate(canvas: &mut Canvas, plate: Rect) {
    canvas.rounded(plate, Colour::INK);
    canvas.rounded(plate.inset(1), Colour::TIMBER);
    canvas.fill(Rect::new(plate.x + 2, plate.y + 1, plate.w - 4, 1), Colour::PINE);
    canvas.rounded(plate.inset(2), Colour::SOIL);
}

/// With the best medal so far. Returns its plate.
fn draw_score(canvas: &mut Canvas, rules: &Rules, effects: &Effects) -> Rect {
    let digits = rules.score.to_string();
    let (width, indent) = (text_width(&digits), PADDING.0 + art::BADGE.width() + 3);
    let room = width.max(text_width("00"));
    let plate = Rect::new(MARGIN_PIXELS, MARGIN_PIXELS, indent + room + PADDING.0, HEIGHT);
    draw_plate(canvas, plate);
    let age = effects.age_of(|event| matches!(event, Event::PassedColumn { .. } | Event::Drank { .. }));
    let colour = if age.is_some_and(|age| age < 12) { Colour::YELLOW } else { Colour::PAPER };
    canvas.text(&digits, plate.x + indent + (room - width) / 2, plate.y + PADDING.1, colour);
    let hop = effects.age_of(|event| event == Event::WonMedal).map_or(0, |age| sine(between(0, 128, age, 24), 4));
    canvas.sprite(art::BADGE.frame(rules.medals() as u32), plate.x + PADDING.0, plate.y + PADDING.1 - 1 - hop);
    plate
}

/// A rainbow along the plate's foot, which drains as the invincibility runs out.
pub fn draw_rainbow_timer(canvas: &mut Canvas, plate: Rect, ticks_left: i32, whole_ticks: i32) {
    if ticks_left == 0 {
        return;
    }
    let track = Rect::new(plate.x + 2, plate.bottom() - 3, plate.w - 4, 2);
    canvas.fill(track, Colour::PEAT);
    let left = between(1, track.w, ticks_left, whole_ticks);
    for (colour, number) in STRIPES.into_iter().zip(0..) {
        let start = between(0, track.w, number, STRIPES.len() as i32).min(left);
        canvas.fill(Rect { x: track.x + start, w: left - start, ..track }, colour);
    }
}

/// A pattern is named while its first two columns draw near.
fn draw_pattern_name(canvas: &mut Canvas, rules: &Rules) {
    let first = rules.columns_passed() / tuning::PATTERN_COLUMNS * tuning::PATTERN_COLUMNS;
    let name = course::pattern_of(first).name;
    let age = rules.hit_box().x - course::column_x(first - 1) - tuning::COLUMN_WIDTH_PIXELS;
    let shown = age.min(2 * tuning::COLUMN_PITCH_PIXELS - age);
    if name.is_empty() || shown <= 0 || rules.crash.is_some() {
        return;
    }
    let (width, top) = (text_width(name) + 2 * PADDING.0, between(-HEIGHT, MARGIN_PIXELS, shown, SLIDE_TICKS));
    let plate = Rect::new(SCREEN.w - MARGIN_PIXELS - width, top, width, HEIGHT);
    draw_plate(canvas, plate);
    canvas.text(name, plate.x + PADDING.0, plate.y + PADDING.1, Colour::PAPER);
}
