//! What the picture remembers and the rules do not: crumbs, floating points, notices and the trip's spread.

use super::scenery::KeptScenery;
use super::{Point, centre, luck};
use crate::assets::sprites::garden as art;
use crate::console::motion::{between, flung};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::cabbage::Variety;
use crate::games::caterpillar::crawler::Crawler;
use crate::games::caterpillar::grid::{Cell, Direction};
use crate::games::caterpillar::tuning;

/// Long enough for a bite's bulge to reach the end of a long tail.
const MARK_TICKS: u32 = 200;
/// Far enough for a trip to cover the screen from any cabbage.
const FULL_REACH_PIXELS: i32 = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Bite(&'static Variety),
    /// A deadly cabbage that did no harm, and the way that it flies.
    Spat(&'static Variety, Direction),
    /// Points for a bite, and the way that the caterpillar was heading.
    Points(u32, Direction),
    /// Points for a segment that has got out.
    Bonus(u32),
    /// A flower that springs up behind a tripping caterpillar.
    Bloom,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Decor {
    /// Each with its cell and the tick on which it was made.
    marks: Vec<(Mark, Cell, u32)>,
    /// Every notice so far, with its tick; each is shown once.
    announced: Vec<(&'static str, u32)>,
    pub(super) scenery: KeptScenery,
    pub(super) trip_centre: Point,
    pub(super) trip_reach: i32,
}

impl Decor {
    pub fn add(&mut self, mark: Mark, cell: Cell, tick: u32) {
        self.marks.push((mark, cell, tick));
    }

    pub fn announce(&mut self, text: &'static str, tick: u32) {
        if self.announced.iter().all(|&(known, _)| known != text) {
            self.announced.push((text, tick));
        }
    }

    pub fn announcement(&self, tick: u32) -> Option<&'static str> {
        self.announced.last().filter(|&&(_, since)| tick - since < tuning::NOTICE_TICKS).map(|&(text, _)| text)
    }

    pub fn tick(&mut self, crawler: &Crawler, over: bool, tick: u32) {
        self.marks.retain(|&(_, _, born)| tick - born < MARK_TICKS);
        if self.trip_reach == 0 {
            self.trip_centre = centre(crawler.head());
        }
        // The colours close in on their centre, slowly at the last, so that the end can be seen coming.
        let left = crawler.trip_ticks.min(tuning::TRIP_FADE_TICKS) as i32;
        let allowed =
            FULL_REACH_PIXELS * left * (left + 60) / (tuning::TRIP_FADE_TICKS * (tuning::TRIP_FADE_TICKS + 60)) as i32;
        self.trip_reach = (self.trip_reach + if over { -8 } else { 6 }).clamp(0, allowed);
    }

    fn aged(&self, tick: u32) -> impl Iterator<Item = (Mark, Cell, i32)> {
        self.marks.iter().map(move |&(mark, cell, born)| (mark, cell, (tick - born) as i32))
    }

    pub(super) fn bite_ages(&self, tick: u32) -> impl Iterator<Item = i32> {
        self.aged(tick).filter(|(mark, ..)| matches!(mark, Mark::Bite(_))).map(|(.., age)| age)
    }

    pub(super) fn draw_under(&self, canvas: &mut Canvas, tick: u32) {
        for (mark, cell, age) in self.aged(tick) {
            let (x, y) = centre(cell);
            match mark {
                Mark::Bite(variety) if age < 6 => {
                    let size = between(10, 4, age, 6);
                    canvas.centred(variety.sprite, x, y, Style::new().sized(size, size));
                }
                // Under the cabbages and out of the caterpillar's way, so that it hides nothing that matters.
                Mark::Points(points, heading) if age < 36 => {
                    let colour = if points > tuning::GOOD_POINTS { Colour::YELLOW } else { Colour::WHITE };
                    let beside = if x < 160 { 18 } else { -18 };
                    let (x, y) = if heading.offset().0 == 0 { (x + beside, y - 2) } else { (x, y - 16) };
                    canvas.label(&points.to_string(), x, (y - between(0, 8, age, 16)).max(11), colour);
                }
                Mark::Bloom if age < 96 => {
                    let (luck, open) = (luck(cell, 3), (age.min(95 - age) / 6).min(2));
                    let style = Style::new().recoloured(Recolour::hue(luck as i32));
                    canvas.centred(
                        art::BLOOM.frame(open as u32),
                        x + (luck % 5) as i32 - 2,
                        y + (luck / 5 % 5) as i32 - 2,
                        style,
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas, tick: u32) {
        for (mark, cell, age) in self.aged(tick) {
            let (x, y) = centre(cell);
            match mark {
                Mark::Bite(variety) if age < 22 => {
                    for crumb in 0..10 {
                        let (right, down) = flung(luck(cell, crumb), age, 16, 14);
                        let size = if age < 8 + crumb { 2 } else { 1 };
                        canvas.fill(
                            Rect::new(x + right, y + down - age / 3, size, size),
                            variety.crumbs[crumb as usize % 2],
                        );
                    }
                }
                Mark::Spat(variety, way) if age < 24 => {
                    let ((right, down), size) = (way.offset(), between(12, 3, age, 24));
                    let (far, high) = (age * 5 / 2, age * (24 - age) / 8);
                    canvas.centred(
                        variety.sprite,
                        x + right * far,
                        y + down * far - high,
                        Style::new().sized(size, size).turned(age / 4),
                    );
                }
                Mark::Bonus(points) if age < 7 => {
                    canvas.label(&format!("+{points}"), x, (y - 20 - age / 2).max(11), Colour::YELLOW);
                }
                _ => {}
            }
        }
    }
}
