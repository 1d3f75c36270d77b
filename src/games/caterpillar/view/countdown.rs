//! The count before each round of a duel, and the signs that say whose caterpillar is whose.

use std::sync::LazyLock;

use super::geometry::centre;
use super::status::PLAYER_COLOURS;
use crate::console::font::{display_width, text_width};
use crate::console::{Canvas, Colour, Layer, Rect, Screen};
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::tuning;

const TICKS_PER_NUMBER: u32 = tuning::DUEL_COUNTDOWN_TICKS / 3;
const SIGN_ROW: i32 = 26;
const LAMP: Screen = Screen { width: 19, height: 19 };
const LAMP_PITCH: i32 = LAMP.area().w + 2;
/// A lamp's rim, face and number.
const LIT: [Colour; 3] = [Colour::AMBER, Colour::YELLOW, Colour::INK];
const UNLIT: [Colour; 3] = [Colour::PEAT, Colour::SOIL, Colour::TIMBER];

/// By number less one, unlit and then lit.
static LAMPS: LazyLock<[[Layer; 2]; 3]> =
    LazyLock::new(|| [1, 2, 3].map(|number| [UNLIT, LIT].map(|colours| paint_lamp(number, colours))));

pub fn draw(canvas: &mut Canvas, duel: &Duel) {
    let Some(ticks_left) = tuning::DUEL_COUNTDOWN_TICKS.checked_sub(duel.round_ticks) else { return };
    draw_count(canvas, duel.results.len() + 1, ticks_left.div_ceil(TICKS_PER_NUMBER).max(1));
    for (number, player) in duel.players.iter().enumerate() {
        let (x, y) = centre(player.state.caterpillar.body[1]);
        draw_sign(canvas, &format!("Player {}", number + 1), (x, y - 13), PLAYER_COLOURS[number]);
    }
}

/// A wooden sign with a lamp for each number. It has the strip above the fence, so the garden can be studied meanwhile.
pub fn draw_count(canvas: &mut Canvas, round: usize, count: u32) {
    let name = format!("Round {round}");
    let lamps = LAMP_PITCH * 3;
    let sign = Rect::around(canvas.screen().area().centre().0, SIGN_ROW, display_width(&name) + lamps + 20, 25);
    canvas.rounded(sign.moved(2, 2), canvas.shadow());
    canvas.rounded(sign, Colour::INK);
    canvas.fill(sign.inset(1), Colour::PINE);
    canvas.fill(Rect { w: sign.w - 3, h: sign.h - 3, ..sign.moved(2, 2) }, Colour::TIMBER);
    canvas.fill(Rect { y: sign.bottom() - 2, h: 1, ..sign.inset(1) }, Colour::LOAM);
    canvas.display_label(&name, sign.x + 8 + display_width(&name) / 2, sign.y + 6, Colour::WHITE);
    for (number, left) in (1..=3).rev().zip((sign.right() - lamps - 3..).step_by(LAMP_PITCH as usize)) {
        canvas.layer_at(&LAMPS[number as usize - 1][usize::from(number == count)], left, sign.y + 3);
    }
}

/// One lit lamp, for a number from 1 to 3.
pub fn draw_lamp(canvas: &mut Canvas, number: u32, (x, y): (i32, i32)) {
    canvas.layer_centred(&LAMPS[number as usize - 1][1], x, y);
}

fn paint_lamp(number: u32, [rim, face, ink]: [Colour; 3]) -> Layer {
    let (lamp, digit) = (LAMP.area(), number.to_string());
    Layer::new(LAMP, |canvas| {
        canvas.ellipse(lamp, Colour::INK);
        canvas.ellipse(lamp.inset(1), rim);
        canvas.ellipse(Rect { h: lamp.h - 4, ..lamp.inset(1) }, face);
        canvas.display_text(&digit, lamp.centre().0 - display_width(&digit) / 2, 4, ink);
    })
}

/// A board in the player's colour, whose point is at `tip`.
pub fn draw_sign(canvas: &mut Canvas, name: &str, (x, y): (i32, i32), colour: Colour) {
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
