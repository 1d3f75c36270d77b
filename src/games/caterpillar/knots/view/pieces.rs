//! All in the room that is not wall, floor or caterpillar. After a refusal, whatever was its cause jumps.

use super::effects::food_sprite;
use super::show::{OPENING_TICKS, PUSH_TICKS, SLIDE_TICKS, Show};
use super::tray::{nudged, put};
use crate::assets::sprites::knot_things as art;
use crate::console::motion::{between, scatter, sine};
use crate::console::{Canvas, Point, Rect, Sprite, Style};
use crate::games::caterpillar::knots::rules::{Attempt, Event, Food, Ground, Refusal};
use crate::games::caterpillar::rules::grid::{Cell, Direction};

const HOP_TICKS: i32 = 16;
const SINKING_TICKS: u32 = 7;
/// A gate has no room for more.
const MOST_PIPS: usize = 4;

/// How high the cause of this kind of refusal is now.
fn hop(show: &Show, cause: Refusal) -> i32 {
    match show.event {
        Some(Event::Refused(_, refusal)) if refusal == cause => {
            sine(between(0, 128, show.age.min(99) as i32 - 3, HOP_TICKS), 4)
        }
        _ => 0,
    }
}

pub fn draw_ground(canvas: &mut Canvas, attempt: &Attempt, show: &Show) {
    let (knot, position) = (&attempt.knot, attempt.position());
    for cell in knot.cells() {
        let (x, y) = show.tray.centre(cell);
        match knot.ground(cell) {
            Ground::Wall | Ground::Floor => {}
            Ground::Water => {
                let (hash, glint) = (scatter([x, y]) as i32 & 0xffff, show.scenery(knot).art.light_water);
                let drift = sine((show.clock % 512) as i32 / 2 + hash, 2);
                canvas.fill(Rect::new(x - 3 + hash % 3 + drift, y + hash / 8 % 5, 3 + hash / 64 % 2, 1), glint);
            }
            Ground::Flap(way) => {
                let flap = [art::FLAP_RIGHT, art::FLAP_DOWN, art::FLAP_LEFT, art::FLAP_UP][way as usize];
                let is_cause =
                    matches!(show.event, Some(Event::Refused(tried, _)) if position.head().toward(tried) == cell);
                let jolt = if is_cause { hop(show, Refusal::Flap) } else { 0 };
                put(canvas, flap.frame((jolt > 0 || position.covers(cell)).into()), nudged((x, y), way, jolt / 2));
            }
            Ground::Stone if position.covers(cell) => put(canvas, art::STONE.frame(1), (x, y)),
            Ground::Stone => put(canvas, art::STONE.frame(0), (x, y - hop(show, Refusal::Gate))),
            Ground::Gate => draw_gate(canvas, attempt, (x, y), show.opening(cell)),
            Ground::WayOut => {
                let opening = show.opening(cell);
                let frame = if opening < OPENING_TICKS { opening.div_ceil(4) } else { 3 + show.clock / 30 % 2 };
                put(canvas, art::WAY_OUT.frame(frame), (x, y));
            }
        }
    }
}

/// While it is shut, it counts the stones that are down.
fn draw_gate(canvas: &mut Canvas, attempt: &Attempt, (x, y): Point, opening: u32) {
    put(canvas, art::GATE.frame(opening * 3 / OPENING_TICKS), (x, y));
    let stones = &attempt.knot.stones;
    if opening == 0 && stones.len() <= MOST_PIPS {
        let (count, pitch) = (stones.len() as i32, art::PIP.width() - 1);
        let down = stones.iter().filter(|&&stone| attempt.position().covers(stone)).count() as i32;
        for pip in 0..count {
            put(canvas, art::PIP.frame((pip < down).into()), (x + pip * pitch - (count - 1) * pitch / 2, y + 6));
        }
    }
}

/// Marks each gate, stone and flap that has something on it.
pub fn draw_covered(canvas: &mut Canvas, attempt: &Attempt, show: &Show) {
    let position = attempt.position();
    for &cell in position.body.iter().chain(&position.pots).chain(&position.husks).filter(|_| !attempt.is_won()) {
        let (x, y) = show.tray.centre(cell);
        match attempt.knot.ground(cell) {
            Ground::Gate => put(canvas, art::GATE_POSTS, (x, y)),
            Ground::Stone => put(canvas, art::STONE_LAMPS, (x, y)),
            Ground::Flap(way) => canvas.centred(art::FLAP_MARK, x + 5, y + 5, Style::new().turned(way as i32)),
            _ => {}
        }
    }
}

pub fn draw_things(canvas: &mut Canvas, attempt: &Attempt, show: &Show) {
    let (knot, position, tray) = (&attempt.knot, attempt.position(), show.tray);
    for &cell in &position.sunk_pots {
        let is_new = matches!(show.event, Some(Event::Stepped { pushed, .. }) if pushed == Some(cell));
        match show.age.checked_sub(PUSH_TICKS - 2) {
            None if is_new => draw_pot(canvas, cell, attempt, show),
            Some(age) if is_new => put(canvas, art::SUNK_POT.frame((age / SINKING_TICKS).min(2)), tray.centre(cell)),
            _ => put(canvas, art::SUNK_POT.frame(2), tray.centre(cell)),
        }
    }
    for &cell in &position.husks {
        draw_standing(canvas, art::HUSK.frame((cell.0 + cell.1) as u32), tray.centre(cell), 0);
    }
    for (cell, food) in knot.food(position) {
        let beat = show.clock.wrapping_add(scatter([cell.0.into(), cell.1.into()]) % 200);
        let (frame, height) = match food {
            Food::Cabbage => (u32::from(beat % 200 < 12), hop(show, Refusal::WayOut)),
            Food::Leaf => (beat / 45, 0),
            Food::Drop => (beat / 16, 0),
        };
        draw_standing(canvas, food_sprite(food).frame(frame), tray.centre(cell), height);
    }
    for &cell in &position.pots {
        draw_pot(canvas, cell, attempt, show);
    }
}

fn draw_pot(canvas: &mut Canvas, cell: Cell, attempt: &Attempt, show: &Show) {
    let (position, at) = (attempt.position(), show.tray.centre(cell));
    let came_from = |way: Direction| show.sliding(show.tray.centre(cell.toward(way.opposite())), at);
    let (at, is_jolted) = match show.event {
        Some(Event::Stepped { way, pushed, .. }) if pushed == Some(cell) => (came_from(way), show.age < PUSH_TICKS),
        Some(Event::Refused(way, Refusal::Pot)) if position.head().toward(way) == cell => {
            (at, hop(show, Refusal::Pot) > 0)
        }
        Some(Event::Undid) if show.before.head() == cell && show.age < SLIDE_TICKS => {
            (came_from(show.before.heading().opposite()), false)
        }
        _ => (at, false),
    };
    draw_standing(canvas, art::POT.frame(is_jolted.into()), at, 0);
}

fn draw_standing(canvas: &mut Canvas, sprite: Sprite, (x, y): Point, height: i32) {
    canvas.ellipse(Rect::around(x + 2, y + 5, 13, 6), canvas.shadow());
    put(canvas, sprite, (x, y - height));
}
