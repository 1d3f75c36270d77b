//! A game that has no clock: it waits for each move, and keeps its own past.
//!
//! It takes the directions as moves, `b` and `rewind` as undo, and `a` as a restart. So the shell gives it no rewind, assist or
//! count to get ready, and does all that it does for the player by pressing those buttons, which a recording then holds.

use std::sync::Arc;

use super::job::Job;
use super::{Button, Canvas, Point, Rect, Sound};

pub trait Puzzle {
    /// The moves that lead from the start to this position.
    fn route(&self) -> Vec<Button>;

    /// How many of them there are.
    fn moves(&self) -> u32;

    fn hint(&self) -> Job<Hint>;

    /// Where its cells are, which the shell's buttons keep clear of.
    fn area(&self) -> Rect;

    /// The cell of the piece that a pointer can drag.
    fn grip(&self) -> Rect;

    /// Whether the last move has put that piece somewhere other than the cell that it stepped to.
    fn has_leapt(&self) -> bool;

    /// The button that would bring that piece toward a pointer, or take its last move back.
    fn toward(&self, pointer: Point) -> Option<Button>;
}

/// Draws over the game, by a clock.
pub type Marks = Arc<dyn Fn(&mut Canvas, u32) + Send + Sync>;

pub struct Hint {
    pub text: String,
    /// It advises undo, and not a move.
    pub goes_back: bool,
    pub marks: Marks,
    pub sound: &'static Sound,
}
