//! Running a game backward while the button is held, and the beat before it goes on.

use super::Shell;
use super::menu::Page;
use crate::assets::sounds::shell as sounds;
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, TICKS_PER_SECOND};

const BEAT_TICKS: u32 = 42;
/// The speed goes up by one after each of these.
const QUICKENING_TICKS: u32 = 40;
const FASTEST: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewind {
    Running { ticks: u32, seconds_left: u32 },
    Beat { ticks: u32 },
}

fn speed(ticks: u32) -> u32 {
    (1 + ticks / QUICKENING_TICKS).min(FASTEST)
}

impl Shell {
    /// Says whether rewinding has used up the tick.
    pub(super) fn rewind(&mut self, held: bool) -> bool {
        let reachable = self.menus.last().is_none_or(|menu| menu.page == Page::Ended);
        let Some(play) = self.play.as_mut().filter(|play| reachable && !play.is_autoplay()) else { return false };
        play.rewind = match play.rewind {
            state if held && (state.is_some() || play.ticks_kept() > 0) => {
                let ticks = if let Some(Rewind::Running { ticks, .. }) = state { ticks + 1 } else { 0 };
                // What followed the end is hurried through, since nothing in it can be changed.
                play.go_back(if play.ending().is_some() { FASTEST } else { speed(ticks) });
                self.menus.clear();
                Some(Rewind::Running { ticks, seconds_left: play.ticks_kept().div_ceil(TICKS_PER_SECOND) })
            }
            Some(Rewind::Running { .. }) => Some(Rewind::Beat { ticks: 0 }),
            Some(Rewind::Beat { ticks }) if ticks + 1 < BEAT_TICKS => {
                if ticks % (BEAT_TICKS / 3) == 0 {
                    self.cues.play(&sounds::MOVE);
                }
                Some(Rewind::Beat { ticks: ticks + 1 })
            }
            _ => None,
        };
        play.rewind.is_some()
    }
}

impl Rewind {
    pub fn draw(self, canvas: &mut Canvas) {
        let screen = canvas.screen().area();
        let text = match self {
            Rewind::Running { ticks, seconds_left } => {
                // A band of torn lines rolls up the picture, as on a tape.
                let band = screen.h - (ticks * 2 % screen.h as u32) as i32;
                canvas.slide_rows(|y| if (y - band).abs() < 9 { sine((y - band) * 37, 4) } else { 0 });
                canvas.ghost();
                if seconds_left == 0 {
                    "◂◂ No further".into()
                } else {
                    format!("◂◂ ×{}   {seconds_left} s", speed(ticks))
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
        canvas.label(&text, screen.w / 2, 26, Colour::WHITE);
    }
}
