//! Plain reasons why a garden cannot be won, which need no search.
//!
//! Each asks whether a caterpillar with more freedom than the real one could win. If even that one cannot, there is
//! no win. So an obstacle that is found is certain, and finding none proves nothing.

mod access;
mod cause;
mod length;
mod reach;
mod rooms;
mod slices;
mod timing;

use access::{Access, Failure, Hindrance};
pub use cause::{Cause, Obstacle};
pub use length::{shortest_when_clear, shrinks};
use reach::Ground;
pub use rooms::{longest_path, side_rooms};
use slices::pause;
pub use slices::{Sliced, at_once};

use super::rules::state::GardenState;
use super::rules::terrain::Terrain;

/// How many times the ground may be explored for one question.
const QUICK_TRIES: u32 = 8;
const THOROUGH_TRIES: u32 = 1500;

/// For use in play. Nothing but the ground and its gates stops a caterpillar that is `invincible`.
pub async fn find_quickly(state: &GardenState, invincible: bool) -> Option<Obstacle> {
    let last = if invincible { Hindrance::Gates } else { Hindrance::Poison };
    match blocked_way(state, last, QUICK_TRIES).await {
        None if !invincible => rooms::lack_of_room(state).await,
        obstacle => obstacle,
    }
}

pub fn find_thoroughly(state: &GardenState) -> Option<Obstacle> {
    at_once(find_in_slices(state))
}

/// The same, for a caller that has ticks to keep.
pub async fn find_in_slices(state: &GardenState) -> Option<Obstacle> {
    if let Some(obstacle) = blocked_way(state, Hindrance::Poison, THOROUGH_TRIES).await {
        return Some(obstacle);
    }
    match rooms::lack_of_room(state).await {
        None => timing::creature_in_the_way(state).await,
        obstacle => obstacle,
    }
}

/// The cause is the first hindrance that, with those before it, is enough to block the way.
async fn blocked_way(state: &GardenState, last: Hindrance, tries: u32) -> Option<Obstacle> {
    let ground = Ground::new(&state.garden);
    pause().await;
    let mut present = Hindrance::ALL.into_iter().filter(|&hindrance| hindrance <= last && hindrance.occurs_in(state));
    let mut hindrance = present.next_back()?;
    let mut failure = Access::new(state, &ground, hindrance, tries).failure().await?;
    for earlier in present {
        if let Some(found) = Access::new(state, &ground, earlier, tries).failure().await {
            (hindrance, failure) = (earlier, found);
            break;
        }
    }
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
