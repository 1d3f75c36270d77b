//! The count before each round of a duel, and the signs that say whose caterpillar is whose.

use super::geometry::centre;
use super::status::PLAYER_COLOURS;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::tuning;

const TICKS_PER_NUMBER: u32 = tuning::DUEL_COUNTDOWN_TICKS / 3;

pub fn draw(canvas: &mut Canvas, duel: &Duel) {
    let Some(ticks_left) = tuning::DUEL_COUNTDOWN_TICKS.checked_sub(duel.round_ticks) else { return };
    // The count has the strip above the fence, so the garden can be studied meanwhile.
    let counted = 3 - ticks_left.div_ceil(TICKS_PER_NUMBER).max(1) as usize;
    let frame = Rect::around(160, 20, 146, 15);
    canvas.rounded(frame, Colour::INK);
    canvas.text(&format!("Round {}", duel.results.len() + 1), frame.x + 7, frame.y + 4, Colour::WHITE);
    let count = ["3…", "3… 2…", "3… 2… 1…"][counted];
    let after = canvas.text("Get ready:", frame.x + 53, frame.y + 4, Colour::YELLOW);
    canvas.text(count, after + 4, frame.y + 4, Colour::YELLOW);

    for (number, player) in duel.players.iter().enumerate() {
        let (x, y) = centre(player.state.caterpillar.body[1]);
        draw_sign(canvas, &format!("Player {}", number + 1), (x, y - 13), PLAYER_COLOURS[number]);
    }
}

/// A board in the player's colour, whose point is at `tip`.
fn draw_sign(canvas: &mut Canvas, name: &str, (x, y): (i32, i32), colour: Colour) {
    let board = Rect::around(x, y - 11, text_width(name) + 6, 13);
    canvas.rounded(board.inset(-1), Colour::INK);
    for row in 0..5 {
        canvas.fill(Rect::new(x - row, y - row, 2 * row + 1, 1), Colour::INK);
    }
    canvas.rounded(board, colour);
    for row in 0..5 {
        canvas.fill(Rect::new(x - row, y - 1 - row, 2 * row + 1, 1), colour);
    }
    canvas.text(name, board.x + 3, board.y + 3, Colour::INK);
}
