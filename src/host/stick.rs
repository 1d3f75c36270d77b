//! Reads an analogue stick as one of four directions.

use crate::shell::input::PadButton::{self, StickDown, StickLeft, StickRight, StickUp};

const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// How much stronger the other axis must be to take over, so that a stick on a diagonal does not chatter.
const TAKE_OVER: f32 = 0.2;

#[derive(Debug, Default)]
pub struct Stick {
    pub right: f32,
    pub up: f32,
    held: Option<PadButton>,
}

impl Stick {
    /// The release and the press that the stick's position now calls for.
    pub fn changes(&mut self) -> impl Iterator<Item = (PadButton, bool)> + use<> {
        let leans = [(StickUp, self.up), (StickDown, -self.up), (StickLeft, -self.right), (StickRight, self.right)];
        let kept = leans.into_iter().find(|&(button, lean)| Some(button) == self.held && lean > RELEASE);
        let needed = kept.map_or(ENGAGE, |(_, lean)| ENGAGE.max(lean + TAKE_OVER));
        let strongest = leans.into_iter().filter(|&(_, lean)| lean > needed).max_by(|a, b| a.1.total_cmp(&b.1));
        let now = strongest.or(kept).map(|(button, _)| button);
        let before = std::mem::replace(&mut self.held, now);
        [(before, false), (now, true)]
            .into_iter()
            .filter_map(move |(button, down)| Some((button.filter(|_| before != now)?, down)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(positions: &[(f32, f32)]) -> Vec<(PadButton, bool)> {
        let mut stick = Stick::default();
        let moved = |&(right, up)| {
            (stick.right, stick.up) = (right, up);
            stick.changes()
        };
        positions.iter().flat_map(moved).collect()
    }

    #[test]
    fn drift_presses_nothing() {
        assert_eq!(changes(&[(0.2, -0.3), (0.45, 0.1), (-0.4, 0.4)]), []);
    }

    #[test]
    fn trembling_at_the_threshold_or_on_a_diagonal_presses_once() {
        assert_eq!(changes(&[(0.51, 0.0), (0.45, 0.0), (0.52, 0.0)]), [(StickRight, true)]);
        assert_eq!(changes(&[(0.69, 0.72), (0.73, 0.68), (0.66, 0.74), (0.75, 0.66)]), [(StickUp, true)]);
    }

    #[test]
    fn a_roll_hands_over_to_the_stronger_axis() {
        let expected = [(StickRight, true), (StickRight, false), (StickDown, true), (StickDown, false)];
        assert_eq!(changes(&[(1.0, 0.0), (0.7, -0.7), (0.4, -0.9), (0.0, 0.0)]), expected);
    }
}
