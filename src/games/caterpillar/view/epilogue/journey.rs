//! The shots out of doors: the glasshouse by night, and the flight back through the year to the first garden.

use super::setting::{AUTUMN, NIGHT, SUMMER, Setting, along, draw_friends, settling};
use super::wings::{self, FLOCK};
use crate::assets::sprites::ending as art;
use crate::console::motion::between;
use crate::console::{Baked, Canvas, Layer, Rect, Screen, Sprite, Stage, Style};
use crate::games::caterpillar::view::drift;

pub const ARRIVAL_TICKS: i32 = 220;
pub const LEAVING_TICKS: i32 = 300;
pub const SEASON_TICKS: i32 = 210;
pub const HOME_TICKS: i32 = 540;

const LANDS: i32 = 140;
const EGG_STIRS: i32 = 170;
const EGG_HATCHES: i32 = 260;
const THE_END: i32 = 345;
const WRITING_TICKS: i32 = 50;

const WHOLE: Rect = Screen::WIDE.area();

/// A layer is quicker to draw than a sprite, which leaves time to draw the panel over the last view.
static SPRING: Baked<Layer> = Baked::new(|| Layer::new(Screen::WIDE, |canvas| canvas.sprite(art::SPRING, 0, 0)));

pub fn arrival(canvas: &mut Canvas, tick: i32) {
    NIGHT.draw(canvas, (0, settling(34, 0, tick, ARRIVAL_TICKS - 30)));
    drift::draw(canvas, art::FLAKE, 50, WHOLE, tick as u32);
}

pub fn leaving(canvas: &mut Canvas, tick: i32) {
    let sunk = between(0, 16, tick - 60, LEAVING_TICKS - 60);
    NIGHT.draw(canvas, (0, sunk));
    drift::draw(canvas, art::FLAKE, 30, WHOLE, tick as u32);
    let (x, y) = along(art::DOOR, 0, 1);
    wings::draw_flock_leaving(canvas, (x, y + sunk), tick - 10);
    wings::draw_flight(canvas, art::NIGHT_FLIGHT, tick, LEAVING_TICKS);
}

pub fn autumn(canvas: &mut Canvas, tick: i32) {
    pass_through(canvas, &AUTUMN, art::AUTUMN_FRIENDS, art::AUTUMN_FLIGHT, tick);
    drift::draw(canvas, art::LEAF, 18, WHOLE, tick as u32);
}

pub fn summer(canvas: &mut Canvas, tick: i32) {
    pass_through(canvas, &SUMMER, art::SUMMER_FRIENDS, art::SUMMER_FLIGHT, tick);
}

fn pass_through(canvas: &mut Canvas, setting: &Setting, friends: Stage, flight: Stage, tick: i32) {
    let shift = (between(8, -26, tick, SEASON_TICKS), 0);
    setting.draw(canvas, shift);
    wings::draw_flock(canvas, FLOCK / 3, tick / 3 - 60, tick);
    draw_friends(canvas, friends, shift, tick);
    wings::draw_flight(canvas, flight, tick, SEASON_TICKS);
}

/// It goes on for as long as it is left, behind the last panel.
pub fn home(canvas: &mut Canvas, tick: i32) {
    canvas.layer(&SPRING);
    wings::draw_flock(canvas, FLOCK / 2, settling(-120, 0, tick, THE_END), tick);
    draw_friends(canvas, art::SPRING_FRIENDS, (0, 0), tick);
    wings::draw_flight(canvas, art::SPRING_FLIGHT, tick, LANDS);
    for nest in art::NEST.placed() {
        canvas.centred(youngster(tick), nest.x, nest.y, Style::new());
    }
    drift::draw(canvas, art::PETAL, 22, WHOLE, tick as u32);
    // The panel would leave the tops of the letters showing.
    if tick >= HOME_TICKS {
        return;
    }
    for words in art::CLOSING.placed() {
        let area = Rect::around(words.x, words.y, words.sprite.width(), words.sprite.height());
        let written = Rect { w: between(0, area.w, tick - THE_END, WRITING_TICKS), ..area };
        canvas.within(written, |canvas| canvas.sprite(words.sprite, area.x, area.y));
    }
}

/// Next year's caterpillar.
fn youngster(tick: i32) -> Sprite {
    match tick {
        ..EGG_STIRS => art::EGG.frame(0),
        EGG_STIRS..EGG_HATCHES => art::EGG.frame(between(0, 6, tick - EGG_STIRS, EGG_HATCHES - EGG_STIRS) as u32),
        _ => art::HATCHLING.frame((tick - EGG_HATCHES) as u32 / 24),
    }
}
