//! The beat to get ready after a pause: three counts, with the game in full view.

use crate::assets::sounds::shell as sounds;
use crate::console::font::{DISPLAY_HEIGHT, display_width};
use crate::console::{Button, Canvas, Colour, Cues, Input, Rect};
use crate::shell::ui::draw_sign;

const COUNTS: u32 = 3;
const TICKS_PER_COUNT: u32 = 20;
/// A leap that is timed by the count may come this much too soon.
const EARLY_PRESS_TICKS: u32 = 12;
const PLATE_SIZE: (i32, i32) = (72, DISPLAY_HEIGHT + 17);
/// Clears a status line, and keeps to a garden's fence.
const MARGIN: i32 = 15;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Countdown {
    ticks: u32,
    /// The last direction that each player has pressed while waiting.
    turns: [Option<Button>; 2],
    /// Whether each has pressed `a` just before the end.
    early_presses: [bool; 2],
}

impl Countdown {
    /// Says whether the game must go on waiting. If not, it adds to `input` what was asked for meanwhile.
    pub fn tick(&mut self, input: &mut Input, cues: &mut Cues) -> bool {
        for (turn, player) in self.turns.iter_mut().zip(&input.players) {
            *turn =
                Button::ALL.into_iter().find(|&button| button.is_direction() && player.pressed.has(button)).or(*turn);
        }
        let ticks_left = COUNTS * TICKS_PER_COUNT - self.ticks;
        for (pressed, player) in self.early_presses.iter_mut().zip(&mut input.players) {
            *pressed |= ticks_left <= EARLY_PRESS_TICKS && player.pressed.has(Button::A);
            if *pressed {
                player.hold(Button::A, true);
            }
        }
        if ticks_left == 0 {
            for (turn, player) in self.turns.into_iter().zip(&mut input.players) {
                if let Some(direction) = turn {
                    player.hold(direction, true);
                }
            }
            return false;
        }
        if self.ticks > 0 && self.ticks.is_multiple_of(TICKS_PER_COUNT) {
            cues.play(&sounds::MOVE);
        }
        self.ticks += 1;
        true
    }

    /// It keeps to the half of the screen that the player is not in.
    pub fn draw(self, canvas: &mut Canvas, player: Option<Rect>) {
        let (screen, (width, height)) = (canvas.screen().area(), PLATE_SIZE);
        let is_player_high = player.is_some_and(|player| player.centre().1 < screen.h / 2);
        let plate = Rect::new(
            (screen.w - width) / 2,
            if is_player_high { screen.h - MARGIN - height } else { MARGIN },
            width,
            height,
        );
        draw_sign(canvas, plate);
        let count = COUNTS - (self.ticks / TICKS_PER_COUNT).min(COUNTS - 1);
        canvas.display_label("Ready", plate.x + 6 + display_width("Ready") / 2, plate.y + 4, Colour::WHITE);
        let count = count.to_string();
        canvas.display_label(&count, plate.right() - 6 - display_width(&count) / 2, plate.y + 4, Colour::YELLOW);
        // The bar runs out on the very tick that play goes on, so that a leap can be timed by it.
        let left = (width - 12) * (COUNTS * TICKS_PER_COUNT - self.ticks) as i32 / (COUNTS * TICKS_PER_COUNT) as i32;
        let bar = Rect::new(plate.x + 6, plate.bottom() - 6, width - 12, 2);
        canvas.rounded(bar.inset(-1), Colour::INK);
        canvas.fill(Rect { w: left, ..bar }, Colour::YELLOW);
    }
}
