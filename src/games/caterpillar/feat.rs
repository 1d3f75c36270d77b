//! A garden's own challenge, which earns its third butterfly. Each is a rule to keep for the whole of a win.

use super::cabbage::Variety;
use super::grid::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feat {
    MostTurns(u32),
    NoTurn {
        clockwise: bool,
    },
    First(&'static Variety),
    Last(&'static Variety),
    /// The most steps from one bite to the next.
    MostGap(u32),
    /// Not to leave before the garden is clear.
    OneVisit,
}

/// What a feat needs to know of one step.
pub struct Deed {
    pub before: Direction,
    pub after: Direction,
    pub eaten: Option<&'static Variety>,
    /// Whether none of the variety that it ate is left.
    pub ate_the_last: bool,
    pub clear: bool,
    pub left_garden: bool,
}

/// How an attempt at a feat stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub broken: bool,
    /// What the feat counts: turns, or steps since the last bite.
    pub count: u32,
    fed: bool,
}

impl Feat {
    pub fn watch(self, attempt: &mut Attempt, deed: &Deed) {
        let bite = deed.eaten.filter(|variety| variety.good);
        attempt.broken |= match self {
            Feat::MostTurns(most) => {
                attempt.count += u32::from(deed.before != deed.after);
                attempt.count > most
            }
            Feat::NoTurn { clockwise } => deed.after == deed.before.sides()[usize::from(!clockwise)],
            Feat::First(wanted) => !attempt.fed && bite.is_some_and(|variety| variety != wanted),
            Feat::Last(wanted) => bite.is_some_and(|variety| deed.clear != (variety == wanted && deed.ate_the_last)),
            Feat::MostGap(most) => {
                attempt.count = if bite.is_some() || deed.clear || !attempt.fed { 0 } else { attempt.count + 1 };
                attempt.count >= most
            }
            Feat::OneVisit => deed.left_garden && !deed.clear,
        };
        attempt.fed |= bite.is_some();
    }

    pub fn describe(self) -> String {
        match self {
            Feat::MostTurns(most) => format!("Turn at most {most} times"),
            Feat::NoTurn { clockwise } => {
                format!("Never turn {}", if clockwise { "clockwise" } else { "anticlockwise" })
            }
            Feat::First(variety) => format!("Eat {} first", variety.called),
            Feat::Last(variety) => format!("Eat {} last", variety.called),
            Feat::MostGap(most) => format!("Bite at least every {most} steps"),
            Feat::OneVisit => "Stay in until it is clear".into(),
        }
    }
}
