//! The six years. Each keeps the rules of those before it, and adds one.

/// What each year adds.
pub const RULES: [&str; 6] = [
    "A mild year. Four seasons, four bosses.",
    "Every garden has one more pest.",
    "Mutations cost three segments more.",
    "Pests wait less between strikes.",
    "Lost segments leave no leaves.",
    "Every hit costs one more segment.",
];

/// Counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Year(pub u32);

impl Year {
    pub fn extra_pests(self) -> u32 {
        (self.0 >= 2).into()
    }

    pub fn price_rise(self) -> u32 {
        if self.0 >= 3 { 3 } else { 0 }
    }

    pub fn patience_percent(self) -> u32 {
        if self.0 >= 4 { 75 } else { 100 }
    }

    pub fn drops_leaves(self) -> bool {
        self.0 < 5
    }

    pub fn extra_hit_segments(self) -> u32 {
        (self.0 >= 6).into()
    }

    /// All years share a board, so a harder one pays more.
    pub fn points_percent(self) -> u32 {
        80 + 20 * self.0
    }
}
