//! Who is in each seat.

use super::bot::Strength;
use super::rules::contest::Contest;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cast {
    /// `None` if a friend has the second seat.
    pub computer: Option<&'static Strength>,
}

impl Cast {
    pub fn is_player(self, seat: usize) -> bool {
        seat == 0 || self.computer.is_none()
    }

    pub fn name(self, seat: usize) -> &'static str {
        self.computer.map_or(["Player 1", "Player 2"], |strength| ["You", strength.name])[seat]
    }

    /// For the middle of a line.
    pub fn short_name(self, seat: usize) -> &'static str {
        self.computer.map_or(["green", "blue"], |strength| ["you", strength.name])[seat]
    }

    /// "You win", or "Keen wins".
    pub fn says(self, seat: usize, verb: &str) -> String {
        let is_you = seat == 0 && self.computer.is_some();
        format!("{} {verb}{}", self.name(seat), if is_you { "" } else { "s" })
    }

    /// A stronger computer pays more, so that all three can share one board.
    pub fn score(self, contest: &Contest, seat: usize) -> u32 {
        contest.tallies[seat].points * self.computer.map_or(1, |strength| strength.points_factor)
    }
}
