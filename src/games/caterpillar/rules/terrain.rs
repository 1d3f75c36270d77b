//! The kinds of ground. Each says who may enter it.

use super::grid::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Outside,
    Soil,
    Solid(Solid),
    /// Can be entered only while heading this way.
    Flap(Direction),
    /// Comes up at the other burrow of its pair.
    Burrow(u8),
    /// Allows no turn while the way ahead is open.
    Ice,
    /// Holds every gate open while a segment lies on it.
    Plate,
    Gate,
    /// Soil on which a slug patrols.
    Slime,
    /// Soil at which the bird pecks.
    Seed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solid {
    Fence,
    Hedge,
    Rock,
    Pond,
    /// Gives light at night.
    Lamp,
}

pub const FENCE: Terrain = Terrain::Solid(Solid::Fence);

/// Each one's character in a garden file.
pub const SYMBOLS: [(char, Terrain); 19] = [
    (',', Terrain::Outside),
    ('.', Terrain::Soil),
    ('#', FENCE),
    ('H', Terrain::Solid(Solid::Hedge)),
    ('o', Terrain::Solid(Solid::Rock)),
    ('w', Terrain::Solid(Solid::Pond)),
    ('*', Terrain::Solid(Solid::Lamp)),
    ('N', Terrain::Flap(Direction::Up)),
    ('E', Terrain::Flap(Direction::Right)),
    ('S', Terrain::Flap(Direction::Down)),
    ('W', Terrain::Flap(Direction::Left)),
    ('A', Terrain::Burrow(0)),
    ('B', Terrain::Burrow(1)),
    ('C', Terrain::Burrow(2)),
    ('~', Terrain::Ice),
    ('_', Terrain::Plate),
    ('=', Terrain::Gate),
    (':', Terrain::Slime),
    ('!', Terrain::Seed),
];

impl Terrain {
    pub fn is_solid(self) -> bool {
        matches!(self, Terrain::Solid(_))
    }

    pub fn admits(self, heading: Direction, gates_open: bool) -> bool {
        match self {
            Terrain::Solid(_) => false,
            Terrain::Flap(way) => way == heading,
            Terrain::Gate => gates_open,
            _ => true,
        }
    }

    /// Its character in a state line's map, in which all that is solid is `#`.
    pub fn symbol(self) -> char {
        SYMBOLS.iter().find(|&&(_, terrain)| terrain == self && !self.is_solid()).map_or('#', |&(symbol, _)| symbol)
    }
}
