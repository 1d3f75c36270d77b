//! How fast a rewind runs, the beat that follows it, and how both look.

use crate::assets::sounds::shell as sounds;
use crate::console::motion::sine;
use crate::console::{Canvas, Cues, TICKS_PER_SECOND};
use crate::shell::ui::draw_counter;

const BEAT_TICKS: u32 = 42;
/// The speed goes up by one after each of these.
const SPEED_UP_TICKS: u32 = 40;
const STEP_TICKS: u32 = 15;
pub const FASTEST: u32 = 6;

/// Each state counts the ticks that it has lasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewind {
    /// `ticks_left` is how much further back the game can go.
    Running { ticks: u32, ticks_left: u32 },
    /// The game waits while the player gets ready.
    Beat { ticks: u32 },
}

impl Rewind {
    /// How many of the game's ticks are undone on each tick, once the button has been held this long.
    pub fn speed(ticks: u32) -> u32 {
        (1 + ticks / SPEED_UP_TICKS).min(FASTEST)
    }

    /// Whether a rewind that goes in steps takes a new picture on this tick. At first it is slow, and needs none.
    pub fn begins_step(ticks: u32) -> bool {
        ticks >= SPEED_UP_TICKS && (ticks - SPEED_UP_TICKS).is_multiple_of(STEP_TICKS)
    }

    /// The state on the next tick with the button up, or `None` once play goes on.
    pub fn after_release(self, cues: &mut Cues) -> Option<Rewind> {
        match self {
            Rewind::Running { .. } => Some(Rewind::Beat { ticks: 0 }),
            Rewind::Beat { ticks } if ticks + 1 < BEAT_TICKS => {
                if ticks % (BEAT_TICKS / 3) == 0 {
                    cues.play(&sounds::MOVE);
                }
                Some(Rewind::Beat { ticks: ticks + 1 })
            }
            Rewind::Beat { .. } => None,
        }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let screen = canvas.screen().area();
        let text = match self {
            Rewind::Running { ticks, ticks_left } => {
                // A ripple rolls up the picture, as on a tape.
                let band = screen.h - (ticks * 2 % screen.h as u32) as i32;
                canvas.slide_rows(|y| if (0..16).contains(&(y - band)) { sine((y - band) * 8, 3) } else { 0 });
                canvas.ghost();
                if ticks_left == 0 {
                    "◂◂ No further".into()
                } else {
                    format!("◂◂ ×{}   {} s", Rewind::speed(ticks), ticks_left.div_ceil(TICKS_PER_SECOND))
                }
            }
            Rewind::Beat { ticks } => {
                // It lasts a third of a second, so even a drumming finger cannot make the picture flash.
                if ticks < BEAT_TICKS / 2 {
                    canvas.ghost();
                }
                format!("Ready {}", "▸".repeat(1 + (ticks * 3 / BEAT_TICKS) as usize))
            }
        };
        draw_counter(canvas, &text);
    }
}
