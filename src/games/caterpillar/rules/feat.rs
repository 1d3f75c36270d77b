//! A garden's own challenge, which earns its third butterfly. Each is a rule to keep for the whole of a win.

use super::cabbage::Variety;
use super::grid::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feat {
    MostTurns(u32),
    NoTurn {
        clockwise: bool,
    },
    First(Variety),
    Last(Variety),
    /// The most steps from one bite to the next.
    MostGap(u32),
    /// Not to leave before the garden is clear.
    OneVisit,
}

/// What a feat needs to know of one step.
pub struct StepSummary {
    pub heading_before: Direction,
    pub heading_after: Direction,
    pub eaten: Option<Variety>,
    /// Whether none of the variety that it ate is left.
    pub ate_the_last: bool,
    pub clear: bool,
    pub left_garden: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FeatProgress {
    pub failed: bool,
    /// What the feat counts: turns, or steps since the last bite.
    pub count: u32,
    has_eaten: bool,
}

impl FeatProgress {
    /// How many more turns may be made, or within how many steps the next bite must come.
    pub fn allowance(&self, feat: Feat) -> Option<u32> {
        match feat {
            _ if self.failed => None,
            Feat::MostTurns(most) => Some(most - self.count),
            Feat::MostGap(most) if self.has_eaten => Some(most - self.count),
            _ => None,
        }
    }

    pub fn update(&mut self, feat: Feat, step: &StepSummary) {
        let bite = step.eaten.filter(|variety| variety.is_good());
        self.failed |= match feat {
            Feat::MostTurns(most) => {
                self.count += u32::from(step.heading_before != step.heading_after);
                self.count > most
            }
            Feat::NoTurn { clockwise: true } => step.heading_after == step.heading_before.clockwise(),
            Feat::NoTurn { clockwise: false } => step.heading_after.clockwise() == step.heading_before,
            Feat::First(wanted) => !self.has_eaten && bite.is_some_and(|variety| variety != wanted),
            Feat::Last(wanted) => {
                // The last of that variety and the last of all must be the same bite.
                let ate_last_wanted = bite == Some(wanted) && step.ate_the_last;
                bite.is_some() && step.clear != ate_last_wanted
            }
            Feat::MostGap(most) => {
                self.count = if bite.is_some() || step.clear || !self.has_eaten { 0 } else { self.count + 1 };
                self.count >= most
            }
            Feat::OneVisit => step.left_garden && !step.clear,
        };
        self.has_eaten |= bite.is_some();
    }
}
