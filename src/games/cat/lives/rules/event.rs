//! What the rules report, for the picture, the sound and the missions.

use super::kind::Kind;
use super::thing::Sighting;
use crate::games::cat::rules::pickup::Kind as Bottle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Leapt,
    Pounced,
    Landed {
        on: Kind,
        pouncing: bool,
    },
    Scrambled,
    /// `chain` counts this one.
    Bounced {
        off: Sighting,
        chain: u32,
        perfect: bool,
        points: u32,
    },
    /// It fell on a spring without pouncing.
    Hopped {
        off: Sighting,
    },
    /// It could not be hurt, so the street threw it back.
    Rebounded,
    ChainEnded {
        chain: u32,
    },
    EnteredGust,
    Ate {
        fish: Sighting,
        points: u32,
    },
    Drank {
        bottle: Bottle,
        points: i32,
    },
    PoisonWarning,
    PoisonEnded,
    Smashed(Sighting),
    /// Into that, or into the street.
    Crashed(Option<Kind>),
    VetArrived,
    VetBeaten,
    /// With the district's number, from 0.
    LeftDistrict(usize),
    CameHome,
}
