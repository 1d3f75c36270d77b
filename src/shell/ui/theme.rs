//! The colours that every panel shares. All are the console's own, since a panel may lie over any scene.

use crate::console::Colour;

pub const OUTLINE: Colour = Colour::INK;
/// Packets, notes and plant labels, with their shaded edges.
pub const PAPER: Colour = Colour::PAPER;
pub const PAPER_EDGE: Colour = Colour::CREAM;
/// The two strengths of text on paper.
pub const TEXT: Colour = Colour::INK;
pub const QUIET: Colour = Colour::LOAM;
/// Signs and shelves.
pub const WOOD: Colour = Colour::TIMBER;
pub const SLATE: Colour = Colour::FOREST;
/// Text on wood, slate and bands.
pub const PALE: Colour = Colour::WHITE;
/// What is chalked on a slate for an empty place.
pub const FAINT: Colour = Colour::MIST;
/// A selected value, and whatever is the player's own.
pub const GOLD: Colour = Colour::YELLOW;

/// The printed colour of a seed packet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Band {
    pub(super) dark: Colour,
    pub(super) face: Colour,
    pub(super) light: Colour,
}

impl Band {
    pub const GREEN: Band = Band { dark: Colour::FOREST, face: Colour::LAWN, light: Colour::LEAF };
    pub const RED: Band = Band { dark: Colour::WINE, face: Colour::RED, light: Colour::CORAL };
    pub const BLUE: Band = Band { dark: Colour::NAVY, face: Colour::BLUE, light: Colour::SKY };
    pub const VIOLET: Band = Band { dark: Colour::PLUM, face: Colour::MAUVE, light: Colour::PINK };
    pub const TEAL: Band = Band { dark: Colour::FOREST, face: Colour::TEAL, light: Colour::JADE };
    /// A row of cards has these in turn.
    pub(super) const ALL: [Band; 5] = [Band::RED, Band::GREEN, Band::BLUE, Band::VIOLET, Band::TEAL];
}

impl Default for Band {
    fn default() -> Band {
        Band::GREEN
    }
}
