//! What each deed leaves on the screen for a moment.

use std::collections::VecDeque;

use crate::assets::sprites::{crawl_things as things, rivals as art};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Point, Rect, Screen, Style};
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::view::cells::bounds;
use crate::games::caterpillar::crawl::view::effects::{draw_puff, draw_stars, draw_sucked};
use crate::games::caterpillar::crawl::view::rings;
use crate::games::caterpillar::rivals::rules::event::{Deed, Event};
use crate::games::caterpillar::rivals::rules::round::Round;
use crate::games::caterpillar::rivals::rules::tuning::HIT_STOP_TICKS;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::view::effects::free_side;
use crate::games::caterpillar::view::geometry::{STATUS_HEIGHT, centre};
use crate::games::caterpillar::view::particles;
use crate::games::caterpillar::view::skin::Skin;
use crate::games::caterpillar::view::status::PLAYER_COLOURS;

const EFFECT_TICKS: u32 = 50;
const FLIGHT_TICKS: i32 = 16;
const STARS_TICKS: i32 = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
struct Effect {
    seat: usize,
    deed: Deed,
    tick: u32,
    words_at: Point,
    tail: Cell,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects {
    /// Oldest first.
    active: VecDeque<Effect>,
    now: u32,
}

impl Effects {
    pub fn tick(&mut self, round: &Round, events: &[Event]) {
        self.now = round.ticks;
        self.active.retain(|effect| round.ticks - effect.tick < EFFECT_TICKS);
        for &event in events {
            let Event::Of(seat, deed) = event else { continue };
            let caterpillar = &round.rivals[seat].caterpillar;
            let ((x, y), (right, down)) = (centre(caterpillar.head()), free_side(caterpillar).offset());
            let words_at = match deed {
                Deed::Coiled { ring, .. } => bounds(ring).centre(),
                _ => (x + 21 * right, y + 20 * down),
            };
            self.active.push_back(Effect { seat, deed, tick: round.ticks, words_at, tail: caterpillar.behind_tail });
        }
    }

    fn aged(&self) -> impl DoubleEndedIterator<Item = (&Effect, i32)> {
        self.active.iter().map(|effect| (effect, (self.now - effect.tick) as i32))
    }

    /// A seat's last deed, with its age.
    pub fn latest(&self, seat: usize) -> Option<(Deed, i32)> {
        self.aged().rfind(|(effect, _)| effect.seat == seat).map(|(effect, age)| (effect.deed, age))
    }

    /// What lies on the ground, so that it hides nothing that matters.
    pub fn draw_under(&self, canvas: &mut Canvas, round: &Round) {
        for (effect, age) in self.aged() {
            match effect.deed {
                Deed::Coiled { ring, catch } => rings::draw_ripple(canvas, ring, catch.size(), &round.arena.bed, age),
                Deed::Ate(cell) => particles::draw_scraps(canvas, [Colour::SPROUT, Colour::EMERALD], centre(cell), age),
                _ => {}
            }
        }
    }

    /// `heads` are where the heads are drawn now.
    pub fn draw_over(&self, canvas: &mut Canvas, is_ring_ready: bool, heads: [Point; 2]) {
        for (&Effect { seat, deed, tail, .. }, age) in self.aged() {
            match deed {
                Deed::Coiled { catch, .. } => {
                    for cell in catch.cabbages.cells() {
                        draw_sucked(canvas, FoodKind::Good, cell, heads[seat], age);
                    }
                }
                Deed::Robbed { cells, .. } => {
                    draw_puff(canvas, things::PUFF, centre(tail), age);
                    draw_loot(canvas, cells, seat, heads[1 - seat], age);
                }
                Deed::Bit { .. } if age < STARS_TICKS => {
                    draw_stars(canvas, heads[seat], age, 3);
                    particles::draw_scraps(canvas, Skin::Plain.scraps(seat == 1), centre(tail), age);
                }
                _ => {}
            }
        }
        // "No gold" would seem to be said of the ring that is about to close.
        for (effect, age) in self.aged().filter(|(effect, _)| effect.deed != Deed::Missed || !is_ring_ready) {
            draw_words(canvas, effect, age);
        }
    }
}

/// Stolen segments hang loose through the hit-stop, and then fly to the thief as their beads alone.
fn draw_loot(canvas: &mut Canvas, cells: CellSet, owner: usize, thief: Point, age: i32) {
    let flown = age - HIT_STOP_TICKS as i32;
    for (x, y) in cells.cells().map(centre).filter(|_| flown < FLIGHT_TICKS) {
        if flown < 0 {
            canvas.ellipse(Rect::around(x, y, 11, 11), Colour::INK);
            canvas.ellipse(Rect::around(x, y, 9, 9), PLAYER_COLOURS[owner]);
        }
        let toward = |from, to| between(from, to, flown.max(0).pow(2), FLIGHT_TICKS.pow(2));
        canvas.centred(art::BEAD, toward(x, thief.0), toward(y, thief.1), Style::new());
    }
}

fn draw_words(canvas: &mut Canvas, effect: &Effect, age: i32) {
    let room = Screen::WIDE.area();
    let x = effect.words_at.0.clamp(20, room.right() - 20);
    let y = effect.words_at.1.clamp(STATUS_HEIGHT + 12, room.bottom() - 8) - between(2, 6, age, 3);
    match effect.deed {
        Deed::Coiled { catch, .. } if catch.stolen > 0 => {
            canvas.display_label(&format!("+{}", catch.size()), x, y, Colour::YELLOW);
        }
        Deed::Coiled { catch, .. } => canvas.label(&format!("+{}", catch.size()), x, y, Colour::WHITE),
        Deed::Robbed { lost, .. } => canvas.display_label(&format!("-{lost}"), x, y, Colour::CORAL),
        Deed::Bit { .. } => canvas.label("Ouch!", x, y, Colour::CORAL),
        Deed::Missed => canvas.label("No gold", x, y, Colour::WHITE),
        Deed::Flinched | Deed::Ate(_) => {}
    }
}
