//! What the picture remembers and the rules do not: crumbs, floating points, notices and the trip's spread.

use std::collections::VecDeque;

use super::geometry::{cell_noise, centre};
use super::trip::TripSpread;
use crate::assets::sprites::garden as art;
use crate::console::motion::{between, flung};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::event::{Event, Hazard};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::Player;
use crate::games::caterpillar::rules::tuning;

/// Long enough for a bite's bulge to reach the end of a long tail.
const EFFECT_TICKS: u32 = 200;
const NOTICE_TICKS: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    Bite(Variety),
    /// A deadly cabbage that did no harm, and the way that it flies.
    Spat(Variety, Direction),
    /// Points for a bite, and the way that the caterpillar was heading.
    Points(u32, Direction),
    /// Points for a segment that has got out.
    Bonus(u32),
    /// A flower that springs up behind a tripping caterpillar.
    Bloom,
}

/// One player's.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects {
    /// Oldest first, each with its cell and the tick on which it began.
    active: VecDeque<(Effect, Cell, u32)>,
    /// Every notice so far, with its tick and the variety that it is about; each is shown once.
    notices: Vec<(&'static str, u32, Option<Variety>)>,
    pub(super) trip: TripSpread,
}

impl Effects {
    /// Call this before the player's own tick.
    pub fn tick(&mut self, player: &Player) {
        while let Some(&(_, _, began)) = self.active.front()
            && player.ticks + 1 - began >= EFFECT_TICKS
        {
            self.active.pop_front();
        }
        self.trip.tick(player);
    }

    /// Begins whatever shows an event of the tick that `player` has just taken.
    pub fn show(&mut self, event: Event, player: &Player) {
        let (caterpillar, tick) = (&player.state.caterpillar, player.ticks);
        match event {
            Event::Ate { cabbage, points, .. } => {
                self.add(Effect::Bite(cabbage.variety), cabbage.cell, tick);
                self.add(Effect::Points(points, caterpillar.heading), cabbage.cell, tick);
                if let Some(notice) = look(cabbage.variety).notice {
                    self.announce(notice, tick, Some(cabbage.variety));
                }
            }
            Event::Spat(cabbage) => self.add(Effect::Spat(cabbage.variety, caterpillar.heading), cabbage.cell, tick),
            Event::Cleared => self.announce("The garden is clear. Now get out!", tick, None),
            Event::TailLeft(cell) if player.is_tripping() => self.add(Effect::Bloom, cell, tick),
            Event::SegmentOut { cell, points, .. } => self.add(Effect::Bonus(points), cell, tick),
            Event::Died(Hazard::Cabbage(variety)) => self.add(Effect::Bite(variety), caterpillar.head(), tick),
            _ => {}
        }
    }

    fn add(&mut self, effect: Effect, cell: Cell, tick: u32) {
        self.active.push_back((effect, cell, tick));
    }

    fn announce(&mut self, text: &'static str, tick: u32, about: Option<Variety>) {
        if self.notices.iter().all(|&(known, ..)| known != text) {
            self.notices.push((text, tick, about));
        }
    }

    pub fn notice(&self, player: &Player) -> Option<&'static str> {
        let &(text, began, about) = self.notices.last()?;
        let still_holds = about.is_none_or(|variety| (look(variety).notice_holds)(&player.state.caterpillar));
        (player.ticks - began < NOTICE_TICKS && still_holds).then_some(text)
    }

    fn aged(&self, tick: u32) -> impl Iterator<Item = (Effect, Cell, i32)> {
        self.active.iter().map(move |&(effect, cell, began)| (effect, cell, (tick - began) as i32))
    }

    /// Oldest first.
    pub(super) fn bite_ages(&self, tick: u32) -> impl Iterator<Item = i32> {
        self.aged(tick).filter(|(effect, ..)| matches!(effect, Effect::Bite(_))).map(|(.., age)| age)
    }

    pub(super) fn draw_under(&self, canvas: &mut Canvas, tick: u32) {
        for (effect, cell, age) in self.aged(tick) {
            let (x, y) = centre(cell);
            match effect {
                Effect::Bite(variety) if age < 6 => {
                    let size = between(10, 4, age, 6);
                    canvas.centred(look(variety).sprite, x, y, Style::new().sized(size, size));
                }
                // Under the cabbages and out of the caterpillar's way, so that it hides nothing that matters.
                Effect::Points(points, heading) if age < 36 => {
                    let colour = if points > tuning::GOOD_POINTS { Colour::YELLOW } else { Colour::WHITE };
                    let beside = if x < 160 { 18 } else { -18 };
                    let (x, y) = if heading.offset().0 == 0 { (x + beside, y - 2) } else { (x, y - 16) };
                    canvas.label(&points.to_string(), x, (y - between(0, 8, age, 16)).max(11), colour);
                }
                Effect::Bloom if age < 96 => {
                    let (noise, open) = (cell_noise(cell, 3), (age.min(95 - age) / 6).min(2));
                    let style = Style::new().recoloured(Recolour::hue(noise as i32));
                    canvas.centred(
                        art::BLOOM.frame(open as u32),
                        x + (noise % 5) as i32 - 2,
                        y + (noise / 5 % 5) as i32 - 2,
                        style,
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas, tick: u32) {
        for (effect, cell, age) in self.aged(tick) {
            let (x, y) = centre(cell);
            match effect {
                Effect::Bite(variety) if age < 22 => {
                    for crumb in 0..10 {
                        let (right, down) = flung(cell_noise(cell, crumb), age, 16, 14);
                        let size = if age < 8 + crumb { 2 } else { 1 };
                        canvas.fill(
                            Rect::new(x + right, y + down - age / 3, size, size),
                            look(variety).crumbs[crumb as usize % 2],
                        );
                    }
                }
                Effect::Spat(variety, way) if age < 24 => {
                    let ((right, down), size) = (way.offset(), between(12, 3, age, 24));
                    let (far, high) = (age * 5 / 2, age * (24 - age) / 8);
                    canvas.centred(
                        look(variety).sprite,
                        x + right * far,
                        y + down * far - high,
                        Style::new().sized(size, size).turned(age / 4),
                    );
                }
                Effect::Bonus(points) if age < 7 => {
                    canvas.label(&format!("+{points}"), x, (y - 20 - age / 2).max(11), Colour::YELLOW);
                }
                _ => {}
            }
        }
    }
}
