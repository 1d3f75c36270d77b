//! Spots presses that were meant for the page before: the second half of a double click, or tapping on after a game ends.

use super::guards::RUN_GAP_TICKS;
use super::pointer::PointerEvent;
use crate::console::Point;

const DOUBLE_CLICK_TICKS: u32 = 20;
/// A pause is asked for, so taps need to stop for less time than when a game ends.
const PAUSE_GAP_TICKS: u32 = 30;
const SAME_PLACE_PIXELS: i32 = 6;

#[derive(Default)]
pub struct StrayClicks {
    in_game: bool,
    game_over: bool,
    last: Option<Click>,
    stray_is_down: bool,
}

struct Click {
    at: Point,
    ticks_ago: u32,
    in_game: bool,
    page_has_changed: bool,
}

impl StrayClicks {
    pub fn tick(&mut self, game_over: bool) {
        self.game_over = game_over;
        if let Some(last) = &mut self.last {
            last.ticks_ago = last.ticks_ago.saturating_add(1);
        }
    }

    pub fn page_changed(&mut self, in_game: bool) {
        self.in_game = in_game;
        if let Some(last) = &mut self.last {
            last.page_has_changed = true;
        }
    }

    pub fn release(&mut self) {
        self.stray_is_down = false;
    }

    /// A stray press is ignored with its moves, which would pass for hovering.
    pub fn should_ignore(&mut self, event: PointerEvent) -> bool {
        match event {
            PointerEvent::Down(at) => self.stray_is_down = self.is_stray(at),
            PointerEvent::Up | PointerEvent::Cancel => self.release(),
            PointerEvent::Move(_) => {}
            PointerEvent::Wheel(_) | PointerEvent::Back => return false,
        }
        self.stray_is_down
    }

    /// Notes a press. A run of quick presses is stray for as long as it lasts.
    fn is_stray(&mut self, at: Point) -> bool {
        if let Some(last) = &mut self.last {
            let is_near = (at.0 - last.at.0).abs().max((at.1 - last.at.1).abs()) <= SAME_PLACE_PIXELS;
            let follows_on = if last.in_game {
                last.ticks_ago < if self.game_over { RUN_GAP_TICKS } else { PAUSE_GAP_TICKS }
            } else {
                is_near && last.ticks_ago < DOUBLE_CLICK_TICKS
            };
            if !self.in_game && last.page_has_changed && follows_on {
                last.ticks_ago = 0;
                return true;
            }
        }
        self.last = Some(Click { at, ticks_ago: 0, in_game: self.in_game, page_has_changed: false });
        false
    }
}
