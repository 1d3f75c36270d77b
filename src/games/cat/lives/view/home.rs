//! The ending: along the garden wall at sunrise, in at the window, and asleep by the fire.

use super::coats;
use super::hero::PAWS_PIXELS;
use super::show::{INDOORS_TICKS, Show};
use crate::assets::sprites::{self, lives_home as art};
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Point, Rect, Screen, Style, wipe};
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::lives::rules::tuning::{ROOF_PIXELS, SPARE_LIFE_POINTS};
use crate::games::cat::rules::tuning::CAT_X_PIXELS;

const BASKET: Point = (104, 150);
const WIPE_TICKS: i32 = 24;
const FRAME_TICKS: u32 = 11;

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let (time, clock) = (show.over_ticks.min(60_000) as i32, show.clock());
    let indoors = time - INDOORS_TICKS as i32;
    canvas.use_palette(art::PALETTE, clock);
    let style = Style::new().recoloured(coats::of(journey.breed));
    if indoors < 0 {
        canvas.sprite(art::OUTSIDE, 0, 0);
        art::OUTSIDE_LIFE.draw(canvas, clock / FRAME_TICKS);
        canvas.recede();
        wipe::draw(canvas, time, WIPE_TICKS);
        let x = CAT_X_PIXELS + 5 + time * 5 / 4;
        canvas.centred(sprites::TABBY_RUN.frame(clock / 4), x, ROOF_PIXELS - PAWS_PIXELS, style);
        canvas.sprite(art::FRONT, Screen::WIDE.area().w - art::FRONT.width(), 0);
        wipe::draw(canvas, indoors, WIPE_TICKS);
        if time > WIPE_TICKS && indoors < -WIPE_TICKS {
            canvas.display_label("Home", 120, 30, Colour::PAPER);
            canvas.label(&format!("Lives to spare: +{}", journey.lives * SPARE_LIFE_POINTS), 120, 47, Colour::YELLOW);
        }
        return;
    }
    canvas.sprite(art::INSIDE, 0, 0);
    art::INSIDE_LIFE.draw(canvas, clock / FRAME_TICKS);
    canvas.recede();
    canvas.centred(sprites::TABBY_ASLEEP.frame(clock / 20), BASKET.0, BASKET.1, style);
    wipe::draw(canvas, indoors, WIPE_TICKS);
    let rise = indoors % 120;
    if rise < 90 && indoors > WIPE_TICKS {
        canvas.label("z", BASKET.0 + 14 + rise / 9 + sine(rise * 4, 2), BASKET.1 - 18 - rise / 5, Colour::PAPER);
    }
}

pub fn focus(show: &Show) -> Rect {
    let (x, y) = if show.over_ticks < INDOORS_TICKS { (160, ROOF_PIXELS) } else { BASKET };
    Rect::around(x, y, 52, 40)
}
