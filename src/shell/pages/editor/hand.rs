//! The cursor on the field, and the stroke that it is making, by a pointer or by the buttons.

use super::open_level::OpenLevel;
use super::tools::{Kit, Tool, extend};
use crate::assets::sounds::editor as sounds;
use crate::console::editor::CellBoard;
use crate::console::{Button, Point, Rect};
use crate::shell::context::Context;
use crate::shell::input::{Phase, TickInput};

/// A held direction repeats sooner than in a menu, since the field is wide.
const REPEAT_DELAY_TICKS: u32 = 14;
const REPEAT_EVERY_TICKS: u32 = 3;
/// A stroke's sound climbs this scale, in semitones, and comes down again.
const SCALE: [i8; 8] = [0, 2, 4, 7, 9, 7, 4, 2];
const SOUND_GAP_TICKS: u64 = 4;

pub struct Hand {
    board: CellBoard,
    pub cell: Point,
    /// A pointer moved it last.
    pub is_pointer: bool,
    /// The cells of the stroke so far. It is empty between strokes.
    path: Vec<Point>,
    held_ticks: u32,
    /// How many the stroke has made.
    sounds: usize,
    last_sound_tick: u64,
}

impl Hand {
    pub fn new(board: CellBoard) -> Hand {
        let cell = (board.columns / 2, board.rows / 2 - 2);
        Hand { board, cell, is_pointer: false, path: Vec::new(), held_ticks: 0, sounds: 0, last_sound_tick: 0 }
    }

    pub fn is_painting(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn area(&self) -> Rect {
        self.board.area_of(self.cell)
    }

    pub fn update(&mut self, input: &TickInput, level: &mut OpenLevel, kit: &mut Kit, cx: &mut Context) {
        let pointer = input.pointer;
        if pointer.phase != Phase::Idle && (self.is_pointer || !self.is_painting()) {
            (self.cell, self.is_pointer) = (self.board.cell_at(pointer.at), true);
        } else if !(self.is_pointer && self.is_painting()) {
            self.follow_buttons(input);
        }
        let (begins, goes_on) = if self.is_pointer {
            (pointer.phase == Phase::Pressed && pointer.at.1 >= self.board.first.y, pointer.is_down())
        } else {
            (input.game.pressed(Button::A), input.game.held(Button::A))
        };
        if self.is_painting() {
            let cells = self.path.len();
            extend(&mut self.path, self.cell);
            if self.path.len() > cells {
                self.paint(level, kit, cx);
            }
            if !goes_on {
                self.path.clear();
                level.finish_stroke(cx);
            }
        } else if pointer.back || begins && kit.tool == Tool::Pick {
            cx.cues.play(if kit.pick(level.draft().symbol(self.cell)) { &sounds::PICK } else { &sounds::REFUSE });
        } else if begins {
            (self.path, self.sounds) = (vec![self.cell], 0);
            self.paint(level, kit, cx);
        } else if pointer.wheel != 0 {
            kit.take_brush((kit.number() as i32 + pointer.wheel.signum()).rem_euclid(kit.brushes.len() as i32) as usize);
        }
    }

    fn follow_buttons(&mut self, input: &TickInput) {
        let game = input.game;
        let way = |is: &dyn Fn(Button) -> bool| {
            (
                i32::from(is(Button::Right)) - i32::from(is(Button::Left)),
                i32::from(is(Button::Down)) - i32::from(is(Button::Up)),
            )
        };
        let (pressed, held) = (way(&|button| game.pressed(button)), way(&|button| game.held(button)));
        self.held_ticks = if pressed != (0, 0) || held == (0, 0) { 0 } else { self.held_ticks + 1 };
        let repeats =
            self.held_ticks.checked_sub(REPEAT_DELAY_TICKS).is_some_and(|late| late % REPEAT_EVERY_TICKS == 0);
        let (right, down) = if repeats { held } else { pressed };
        self.cell = self.board.nearest((self.cell.0 + right, self.cell.1 + down));
        self.is_pointer &= pressed == (0, 0) && !game.pressed(Button::A);
    }

    fn paint(&mut self, level: &mut OpenLevel, kit: &Kit, cx: &mut Context) {
        let painted = level.draft().painted(&kit.stroke(&self.path, level.draft()));
        if !level.preview(painted) || self.sounds > 0 && cx.tick < self.last_sound_tick + SOUND_GAP_TICKS {
            return;
        }
        let sound = match kit.tool {
            Tool::Rubber => &sounds::RUB,
            Tool::Fill => &sounds::FILL,
            _ if kit.brush().is_ground => &sounds::PAINT,
            _ => &sounds::PLACE,
        };
        cx.cues.play_raised(sound, SCALE[self.sounds % SCALE.len()]);
        (self.sounds, self.last_sound_tick) = (self.sounds + 1, cx.tick);
    }
}
