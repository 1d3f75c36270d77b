//! Draws a pest, of any kind, from its stance.

use super::art;
use crate::assets::sprites::crawl_things as things;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Point, Rect, Style};
use crate::games::caterpillar::crawl::rules::motion::Move;
use crate::games::caterpillar::crawl::rules::pest::{ARRIVING_TICKS, Pest, Stance};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::view::geometry::centre;

/// A quicker move is a hop from cell to cell, since a glide at that speed would flicker.
const LEAST_GLIDE_TICKS: u32 = 10;
const FLYING_PIXELS: i32 = 8;
const LEAP_PIXELS: i32 = 26;

/// Where something is on its way to a cell, by the plot's clock.
pub fn gliding(last: Move, to: Cell, clock: u32) -> Point {
    let (from, to, part) = (centre(last.from), centre(to), (clock - last.began) as i32);
    (between(from.0, to.0, part, last.ticks as i32), between(from.1, to.1, part, last.ticks as i32))
}

/// `now` is the plot's clock.
pub fn draw(canvas: &mut Canvas, pest: &Pest, now: u32) {
    let is_quick = pest.last_move.ticks < LEAST_GLIDE_TICKS;
    let (x, y) = if is_quick { centre(pest.cell) } else { gliding(pest.last_move, pest.cell, now) };
    let sprite = art::pest(pest.kind.id());
    let style = Style::new().flip_x(matches!(pest.facing, Direction::Left | Direction::Up));
    if pest.stance == Stance::Arriving {
        canvas.centred(things::HOLE.frame((pest.ticks * 4 / ARRIVING_TICKS).min(2)), x, y + 2, Style::new());
        let showing = between(0, 9, pest.ticks as i32 - ARRIVING_TICKS as i32 / 2, ARRIVING_TICKS as i32 / 2);
        let above_ground = Rect::new(x - 9, y - 9, 19, 12);
        return canvas.within(above_ground, |canvas| canvas.centred(sprite, x, y + 10 - showing, style));
    }
    let (moved, whole) = ((now - pest.last_move.began) as i32, pest.last_move.ticks as i32);
    let (frame, lift) = match pest.stance {
        Stance::Walking if pest.flying => ((pest.cell.0 + pest.cell.1) as u32 % 2, FLYING_PIXELS),
        Stance::Walking if moved < whole => (pest.ticks / 8 % 2, sine(moved * 128 / whole, 1)),
        Stance::Arriving | Stance::Walking => (0, 0),
        Stance::Warning => (2 + pest.ticks / 12 % 2, if pest.clinging { 5 } else { 0 }),
        Stance::Striking if pest.flying => (4, sine(between(0, 128, moved, whole), LEAP_PIXELS)),
        Stance::Striking => (4, 0),
        Stance::Stunned => (5, 0),
    };
    let shadow = canvas.shadow();
    canvas.ellipse(Rect::around(x + 1, y + 6, 12, 5), shadow);
    canvas.centred(sprite.frame(frame), x, y - lift, style);
    match pest.stance {
        Stance::Warning if pest.clinging => {
            let seconds = (pest.kind.warning_ticks - pest.ticks).div_ceil(SECOND);
            canvas.display_label(&seconds.to_string(), x, y - 26, Colour::WHITE);
        }
        Stance::Warning if pest.kind.stings => canvas.centred(things::ALARM, x, y - 14, Style::new()),
        Stance::Stunned => canvas.centred(things::DIZZY.frame(pest.ticks / 14), x, y - 9, Style::new()),
        _ => {}
    }
}
