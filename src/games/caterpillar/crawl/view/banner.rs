//! The name of a garden or a boss, while the caterpillar waits at the entrance.

use super::paper;
use crate::console::font::{display_width, text_width};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::crawl::rules::boss::ENTERING_TICKS;
use crate::games::caterpillar::crawl::rules::round::Round;
use crate::games::caterpillar::crawl::rules::tuning::READY_TICKS;

const SEASONS: [&str; 4] = ["Spring", "Summer", "Autumn", "Winter"];
const SLIDE_TICKS: i32 = 8;
/// It stays a little into the play, while nothing can hurt.
const LINGER_TICKS: u32 = 30;

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let stop = &round.stop;
    let (line, ticks, top, band) = match stop.boss() {
        Some(boss) => (boss.hint, ENTERING_TICKS + LINGER_TICKS, 122, Colour::WINE),
        None => (SEASONS[stop.season()], READY_TICKS + LINGER_TICKS, 26, Colour::FERN),
    };
    let shown = (round.ticks as i32).min(ticks as i32 - round.ticks as i32);
    draw_scroll(canvas, [stop.name(), line], top, band, shown);
}

/// A title on a band, over a line. `shown` is the ticks since it came or until it goes, whichever is less.
pub fn draw_scroll(canvas: &mut Canvas, [title, line]: [&str; 2], top: i32, band: Colour, shown: i32) {
    if shown <= 0 {
        return;
    }
    let width = display_width(title).max(text_width(line)) + 20;
    let area = Rect::new(160 - width / 2, top, width, 34);
    // It unrolls from its middle.
    canvas.within(Rect::around(160, area.centre().1, between(0, width + 2, shown, SLIDE_TICKS), 40), |canvas| {
        paper::draw(canvas, area, Colour::PAPER);
        canvas.fill(Rect { h: 18, ..area.inset(1) }, band);
        canvas.display_label(title, 160, top + 4, Colour::WHITE);
        canvas.text(line, 160 - text_width(line) / 2, top + 22, Colour::PEAT);
    });
}
