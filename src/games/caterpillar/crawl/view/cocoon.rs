//! After a boss: the question whether to go on, the spinning of a cocoon, and at the year's end its hatching.

use super::beat::on_beat;
use super::effects::draw_stars;
use super::{art, branch, butterfly, paper};
use crate::assets::sprites::{crawl_cards as cards, moult as scene};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Point, Rect, Style};
use crate::games::caterpillar::crawl::rules::cursor::OPENING_TICKS;
use crate::games::caterpillar::crawl::rules::run::Run;

pub const SPINNING_TICKS: u32 = 120;
pub const HATCH_TICK: u32 = 225;
pub const HATCHING_TICKS: u32 = 440;
const TWIG: Point = (160, 30);
/// Where the butterfly settles, which leaves the last panel room.
const PERCH: Point = (60, 88);
const NEXT_SEASONS: [&str; 3] = ["summer", "autumn", "winter"];

/// What the last panel should leave in view.
pub fn focus(run: &Run) -> Rect {
    if run.is_complete() { Rect::around(PERCH.0, PERCH.1, 110, 90) } else { Rect::new(TWIG.0 - 18, TWIG.1, 36, 56) }
}

pub fn title(run: &Run) -> String {
    format!("{} is beaten!", run.round.stop.name())
}

/// Each has a label, what it means, and its place.
pub fn choices(run: &Run) -> [(&'static str, String, Rect); 2] {
    let next = NEXT_SEASONS[run.round.stop.season().min(2)];
    [
        (
            "Go on",
            format!("On into {next}. A death keeps half: {} so far.", run.score() / 2),
            Rect::new(14, 34, 104, 76),
        ),
        (
            "Spin a cocoon",
            format!("End the run here, and keep all {} points.", run.score()),
            Rect::new(126, 34, 104, 76),
        ),
    ]
}

pub fn draw_question(canvas: &mut Canvas, run: &Run, cursor: usize, ticks: u32) {
    let season = run.round.stop.season();
    branch::draw_backdrop(canvas, season, ticks);
    branch::draw_caterpillar(canvas, run, ticks < 90, ticks);
    canvas.display_label(&title(run), 160, 10, Colour::YELLOW);
    let pictures = [art::boss_icon((season + 1).min(3)), cards::COCOON];
    for (place, (label, text, area)) in
        choices(run).into_iter().enumerate().take((3 * ticks.min(OPENING_TICKS) / OPENING_TICKS) as usize)
    {
        if place == cursor {
            paper::draw_rim(canvas, area);
        }
        paper::draw(canvas, area, Colour::PAPER);
        let flap = Rect { h: 15, ..area.inset(1) };
        canvas.fill(flap, [Colour::FERN, Colour::PLUM][place]);
        paper::write(canvas, label, flap, Colour::WHITE);
        canvas.centred(pictures[place], area.centre().0, area.y + 28, Style::new());
        paper::write(canvas, &text, Rect::new(area.x + 4, area.y + 38, area.w - 8, 34), Colour::PEAT);
    }
}

/// After a whole year, winter turns to spring and it hatches.
pub fn draw_ending(canvas: &mut Canvas, run: &Run, ticks: u32) {
    let has_hatched = run.is_complete() && ticks >= HATCH_TICK;
    let is_spring = run.is_complete() && ticks >= SPINNING_TICKS;
    branch::draw_backdrop(canvas, if is_spring { 0 } else { run.round.stop.season() }, ticks);
    let age = on_beat(ticks.min(100_000)) as i32;
    let frame = match ticks {
        _ if has_hatched => 3,
        _ if is_spring => 1 + u32::from(ticks + 40 >= HATCH_TICK),
        _ => 0,
    };
    let shiver = if frame == 2 { age / 15 % 2 } else { sine(age, 1) };
    let (x, top) = (TWIG.0 + shiver, TWIG.1);
    let cocoon = scene::COCOON.frame(frame);
    canvas.sprite(cocoon, x - cocoon.width() / 2, top);
    if !has_hatched {
        return draw_stars(canvas, (x, top + 28), (ticks % 60) as i32, if ticks % 60 < 28 { 6 } else { 0 });
    }
    let flown = age - HATCH_TICK as i32;
    let (x, y) = (between(TWIG.0, PERCH.0, flown - 135, 60), between(60, PERCH.1, flown, 60) + sine(flown, 3));
    let wings = Vec::from_iter(run.mutations.iter());
    butterfly::draw_large(canvas, &wings, (x, y), flown);
}
