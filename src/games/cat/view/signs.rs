//! What the player is told, on signs along the roof, where they hide no play. The middle is left for the shell.

use super::effects::Effects;
use crate::assets::sprites::cat as art;
use crate::console::font::{display_width, text_width};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Rect, Screen};
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::{Rules, course, tuning};

const SCREEN: Rect = Screen::WIDE.area();
const TOP: i32 = tuning::GROUND_PIXELS;
/// The shell has a button there.
const CORNER_PIXELS: i32 = 22;
/// How long a sign takes to come or go.
const SLIDE_TICKS: i32 = 12;

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let score = draw_score(canvas, rules, effects);
    draw_timer(canvas, score.right() + 9, rules, effects);
    draw_pattern_name(canvas, rules);
}

/// A dark board in a pale frame.
fn draw_board(canvas: &mut Canvas, board: Rect) {
    canvas.rounded(board, Colour::INK);
    canvas.fill(board.inset(1), Colour::PINE);
    canvas.fill(Rect { h: 1, ..board.inset(1) }, Colour::CREAM);
    canvas.rounded(board.inset(2), Colour::PEAT);
}

/// The best medal so far is pinned to it. Returns its board.
fn draw_score(canvas: &mut Canvas, rules: &Rules, effects: &Effects) -> Rect {
    let age = effects.age_of(|event| matches!(event, Event::PassedColumn { .. } | Event::Drank { .. }));
    let digits = rules.score.to_string();
    let board = Rect::new(4, TOP, display_width(&digits) + 25, SCREEN.h - TOP + 2);
    draw_board(canvas, board);
    let colour = if age.is_some_and(|age| age < 12) { Colour::YELLOW } else { Colour::PAPER };
    canvas.display_text(&digits, board.x + 20, board.y + 3, colour);
    if let Some(medal) = rules.medals().checked_sub(1) {
        let hop = effects.age_of(|event| event == Event::WonMedal).map_or(0, |age| sine(between(0, 128, age, 24), 8));
        canvas.sprite(art::MEDAL.frame(medal as u32), board.x + 3, SCREEN.h - art::MEDAL.height() - hop);
    } else {
        canvas.sprite(art::PAW, board.x + 6, board.y + 5);
    }
    board
}

/// A tube of poison, which drains as the invincibility runs out.
fn draw_timer(canvas: &mut Canvas, x: i32, rules: &Rules, effects: &Effects) {
    if rules.invincible_ticks == 0 {
        return;
    }
    let board = Rect::new(x, between(SCREEN.h + 2, TOP + 3, effects.glowing_ticks(), SLIDE_TICKS), 42, 12);
    draw_board(canvas, board);
    let tube = Rect::new(board.x + 7, board.y + 4, board.w - 11, 4);
    let left = between(0, tube.w, rules.invincible_ticks + 3, tuning::INVINCIBLE_LEAST_TICKS);
    canvas.fill(tube, Colour::INK);
    canvas.fill(Rect { w: left, ..tube }, if rules.is_invincibility_ending() { Colour::AMBER } else { Colour::LIME });
    canvas.fill(Rect { w: left, h: 1, ..tube }, Colour::WHITE);
    canvas.sprite(art::POISON, board.x - 7, board.y - 2);
}

/// A pattern is named while its first two columns draw near.
fn draw_pattern_name(canvas: &mut Canvas, rules: &Rules) {
    let first = rules.columns_passed() / tuning::PATTERN_COLUMNS * tuning::PATTERN_COLUMNS;
    let name = course::pattern_of(first).name;
    let age = rules.hit_box().x - course::column_x(first - 1) - tuning::COLUMN_WIDTH_PIXELS;
    let shown = age.min(2 * tuning::COLUMN_PITCH_PIXELS - age);
    if name.is_empty() || rules.crash.is_some() {
        return;
    }
    let width = text_width(name) + 16;
    let plate =
        Rect::new(SCREEN.w - width - CORNER_PIXELS, between(SCREEN.h, SCREEN.h - 15, shown, SLIDE_TICKS), width, 15);
    canvas.rounded(plate, Colour::INK);
    canvas.rounded(plate.inset(1), Colour::WHITE);
    canvas.rounded(plate.inset(2), Colour::NAVY);
    for x in [plate.x + 4, plate.right() - 5] {
        canvas.dot(x, plate.y + 7, Colour::SKY);
    }
    canvas.text(name, plate.x + 8, plate.y + 4, Colour::WHITE);
}
