//! The four kinds of pest, and the weapon that a chain of each drops.

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Its trickster splits in two.
    Aphid,
    /// Its trickster hides behind a leaf.
    Beetle,
    /// Its trickster steals a cabbage.
    Spider,
    /// Its trickster dives.
    Wasp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Spread,
    Shield,
    Bomb,
    Beam,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Aphid, Kind::Beetle, Kind::Spider, Kind::Wasp];

    /// In a formation. A capital is the kind's trickster.
    pub fn letter(self) -> char {
        ['a', 'b', 's', 'w'][self as usize]
    }

    pub fn weapon(self) -> Weapon {
        [Weapon::Spread, Weapon::Shield, Weapon::Bomb, Weapon::Beam][self as usize]
    }
}
