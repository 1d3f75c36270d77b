//! A hint, drawn on the room: an arrow for the next step, or a ring that goes back along the steps to undo.

use std::sync::Arc;

use super::tray::{Tray, nudged, put};
use crate::assets::sprites::knot_things as art;
use crate::console::motion::sine;
use crate::console::puzzle::Marks;
use crate::console::{Canvas, Point, Style};
use crate::games::caterpillar::knots::hint::Advice;
use crate::games::caterpillar::knots::rules::Attempt;
use crate::games::caterpillar::rules::grid::Direction;

/// Of a longer way back, only the end is shown.
const LONGEST_TRAIL: usize = 12;
const RING_TICKS: u32 = 20;
/// For how many of its moves the ring rests at the end.
const RESTS: usize = 4;

pub fn marks(advice: &Advice, attempt: &Attempt, tray: Tray) -> Marks {
    match *advice {
        Advice::Win { undos: 0, ref route } => {
            let (way, at) = (route[0], tray.centre(attempt.position().head().toward(route[0])));
            Arc::new(move |canvas, clock| draw_arrow(canvas, at, way, clock))
        }
        Advice::Win { undos, .. } => {
            let earlier = std::iter::successors(attempt.undone(), Attempt::undone).take(undos);
            let heads = earlier.map(|attempt| tray.centre(attempt.position().head()));
            let trail = Vec::from_iter(heads.skip(undos.saturating_sub(LONGEST_TRAIL)));
            Arc::new(move |canvas, clock| {
                let along = (clock / RING_TICKS) as usize % (trail.len() + RESTS);
                put(canvas, art::RING, trail[along.min(trail.len() - 1)]);
            })
        }
        Advice::NoWin | Advice::TooOpen => Arc::new(|_, _| {}),
    }
}

fn draw_arrow(canvas: &mut Canvas, at: Point, way: Direction, clock: u32) {
    let (x, y) = nudged(at, way, 1 + sine((clock % 64) as i32 * 4, 2));
    let arrow = if matches!(way, Direction::Left | Direction::Right) { art::ARROW_RIGHT } else { art::ARROW_DOWN };
    canvas.centred(arrow, x, y, Style::new().flip_x(way == Direction::Left).flip_y(way == Direction::Up));
}
