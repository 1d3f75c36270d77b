//! A choice that is part of a game, so that it is recorded and rewound with the rest.

use super::Rect;

/// The game draws it. Down moves its cursor on and round, and `a` confirms, which is how the shell answers for a pointer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    /// Each with its place on the screen.
    pub choices: Vec<(String, Rect)>,
    pub selected: usize,
}
