//! What the rules report from a tick.

use super::course::Column;
use super::pickup::Kind;
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// `from` is the cat's hit box on the course before it moved.
    Leapt {
        from: Rect,
    },
    /// `points` is the change in the score, which never goes below 0.
    Drank {
        kind: Kind,
        points: i32,
    },
    /// Comes a few times as invincibility runs out.
    InvincibilityWarning,
    InvincibilityEnded,
    /// An invincible cat went through a column's bricks.
    Smashed(Column),
    /// An invincible cat met the ground.
    Bounced,
    Crashed,
    PassedColumn {
        total: i32,
    },
    WonMedal,
}
