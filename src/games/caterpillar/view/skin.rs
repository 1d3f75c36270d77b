//! The caterpillar's colours, which show its state. In every state the second player's are much the darker.

use crate::console::{Colour, Recolour};

/// How many tones a segment can have. The first is the lightest, and the head's.
pub const TONES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skin {
    Plain,
    Hot,
    Pickled,
    Sick,
    /// The Long Crawl's species, which no second player has.
    Bear,
    Monarch,
    Inchworm,
}

/// Six colours from light to dark, of which each tone takes four in a row, and then the two of a spot.
type Ramp = [Colour; 8];

/// The colours in which the sheet draws a segment and the head.
const DRAWN: [Colour; 6] = [Colour::SPROUT, Colour::PEAR, Colour::APPLE, Colour::LEAF, Colour::YELLOW, Colour::AMBER];

impl Skin {
    pub const ALL: [Skin; 7] =
        [Skin::Plain, Skin::Hot, Skin::Pickled, Skin::Sick, Skin::Bear, Skin::Monarch, Skin::Inchworm];

    fn first_players(self) -> Ramp {
        use Colour as C;
        match self {
            Skin::Plain => [C::SPROUT, C::PEAR, C::LIME, C::APPLE, C::LEAF, C::EMERALD, C::YELLOW, C::AMBER],
            Skin::Hot => [C::WHITE, C::YELLOW, C::GOLD, C::CORAL, C::CLAY, C::RUST, C::WHITE, C::PAPER],
            Skin::Pickled => [C::ICE, C::MINT, C::MINT, C::JADE, C::EMERALD, C::TEAL, C::WHITE, C::SPROUT],
            Skin::Sick => [C::WHITE, C::BLUSH, C::PINK, C::MAUVE, C::VIOLET, C::PLUM, C::SPROUT, C::LIME],
            Skin::Bear => [C::PEACH, C::CORAL, C::CLAY, C::RUST, C::LOAM, C::SOIL, C::CREAM, C::PINE],
            Skin::Monarch => [C::WHITE, C::YELLOW, C::YELLOW, C::GOLD, C::AMBER, C::NIGHT, C::WHITE, C::NIGHT],
            Skin::Inchworm => [C::ICE, C::MINT, C::MINT, C::JADE, C::JADE, C::TEAL, C::WHITE, C::ICE],
        }
    }

    fn rivals(self) -> Ramp {
        use Colour as C;
        match self {
            Skin::Plain | Skin::Bear | Skin::Monarch | Skin::Inchworm => {
                [C::ICE, C::SKY, C::BLUE, C::BLUE, C::NAVY, C::NAVY, C::WHITE, C::ICE]
            }
            Skin::Hot => [C::PEACH, C::CORAL, C::CLAY, C::RUST, C::WINE, C::PEAT, C::YELLOW, C::GOLD],
            Skin::Pickled => [C::MINT, C::JADE, C::TEAL, C::TEAL, C::FOREST, C::FOREST, C::SPROUT, C::LIME],
            Skin::Sick => [C::MIST, C::DUSK, C::DUSK, C::SLATE, C::PLUM, C::NIGHT, C::SPROUT, C::LIME],
        }
    }

    fn ramp(self, rival: bool) -> Ramp {
        if rival { self.rivals() } else { self.first_players() }
    }

    /// The table that dresses a segment or the head in one of the tones.
    pub fn table(self, rival: bool, tone: usize) -> Recolour {
        let ramp = self.ramp(rival);
        let worn = [ramp[tone], ramp[tone + 1], ramp[tone + 2], ramp[tone + 3], ramp[6], ramp[7]];
        Recolour::swapping(&std::array::from_fn::<_, 6, _>(|at| (DRAWN[at], worn[at])))
    }

    /// The colours of what flies from a segment as it bursts.
    pub fn scraps(self, rival: bool) -> [Colour; 2] {
        let [_, light, _, dark, ..] = self.ramp(rival);
        [light, dark]
    }

    /// The line between two segments, which is softer than the outline so that they make one animal.
    pub fn crease(self, rival: bool) -> Colour {
        self.ramp(rival)[5]
    }
}
