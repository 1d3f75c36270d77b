//! Plain reasons why a garden cannot be won, which need no search.
//!
//! Each asks whether a caterpillar with more freedom than the real one could win. If even that one cannot, there is
//! no win. So an obstacle that is found is certain, and finding none proves nothing.

mod access;
mod cause;
mod length;
mod rooms;
mod timing;

use access::{Access, Failure, Hindrance};
pub use cause::{Cause, Obstacle};
pub use length::{shortest_when_clear, shrinks};
pub use rooms::{longest_path, side_rooms};

use super::rules::state::GardenState;
use super::rules::terrain::Terrain;

/// How many times the ground may be explored for one question. In play that is about a millisecond's work.
const QUICK_TRIES: u32 = 8;
const THOROUGH_TRIES: u32 = 1500;

/// Quick enough for a tick. Nothing but the ground and its gates stops a caterpillar that is `invincible`.
pub fn find_quickly(state: &GardenState, invincible: bool) -> Option<Obstacle> {
    if invincible {
        return blocked_way(state, Hindrance::Gates, QUICK_TRIES);
    }
    blocked_way(state, Hindrance::Poison, QUICK_TRIES).or_else(|| rooms::lack_of_room(state))
}

pub fn find_thoroughly(state: &GardenState) -> Option<Obstacle> {
    blocked_way(state, Hindrance::Poison, THOROUGH_TRIES)
        .or_else(|| rooms::lack_of_room(state))
        .or_else(|| timing::creature_in_the_way(state))
}

/// The cause is the first hindrance that, with those before it, is enough to block the way.
fn blocked_way(state: &GardenState, last: Hindrance, tries: u32) -> Option<Obstacle> {
    let failure_with = |hindrance| Access::new(state, hindrance, tries).failure().map(|failure| (hindrance, failure));
    let mut present = Hindrance::ALL.into_iter().filter(|&hindrance| hindrance <= last && hindrance.occurs_in(state));
    let with_all = failure_with(present.next_back()?)?;
    let (hindrance, failure) = present.find_map(failure_with).unwrap_or(with_all);
    let cause = match (hindrance, failure) {
        (Hindrance::Ground, Failure::OutOfReach(_)) => Cause::OutOfReach,
        (Hindrance::Ground, Failure::NoWayOut(_)) => Cause::NoWayOut,
        (Hindrance::Ground, Failure::EitherOr(_)) => Cause::EitherOr,
        (Hindrance::Gates, _) if !state.garden.has(Terrain::Plate) => Cause::GateWithNoStone,
        (Hindrance::Gates, _) => Cause::GateStaysShut,
        (Hindrance::BodyInGate, _) => Cause::NoStoneBeyondGate,
        (Hindrance::Parcels, _) => Cause::ParcelsOutOfOrder,
        (Hindrance::Poison, _) if state.antidotes_in_all() == 0 => Cause::Poison,
        (Hindrance::Poison, _) => Cause::TooFewPickles,
    };
    let (Failure::OutOfReach(cell) | Failure::NoWayOut(cell) | Failure::EitherOr(cell)) = failure;
    Some(Obstacle { cause, cell })
}
