//! Tells the player when a garden can no longer be won, so that they need not crawl about to find that out.

use std::sync::{Arc, OnceLock};

use super::obstacle::{self, Cause};
use super::rules::state::GardenState;
use super::rules::terrain::Terrain;
use super::rules::tuning;

/// The last moment at which the win may have been lost. It changes no rule.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outlook(Option<Arc<Moment>>);

#[derive(Debug)]
struct Moment {
    state: GardenState,
    invincible: bool,
    /// Worked out only if it is asked for, which it never is in a rewind or while a recording is verified.
    cause: OnceLock<Option<Cause>>,
}

impl PartialEq for Moment {
    fn eq(&self, other: &Moment) -> bool {
        (&self.state, self.invincible) == (&other.state, other.invincible)
    }
}

impl Eq for Moment {}

impl Outlook {
    /// Call this after each tick.
    pub fn update(&mut self, state: &GardenState, invincible: bool) {
        let is_stale = match &self.0 {
            None => state.steps > 0,
            Some(last) if last.invincible != invincible || last.state.cabbages.len() != state.cabbages.len() => true,
            // Without a bite, only ground that cannot be crossed both ways can lose the win.
            Some(last) => state.steps >= last.state.steps + tuning::STEPS_PER_SECOND && has_one_way_ground(state),
        };
        if is_stale {
            self.0 = Some(Arc::new(Moment { state: state.clone(), invincible, cause: OnceLock::new() }));
        }
    }

    pub fn notice(&self) -> Option<&'static str> {
        let Moment { state, invincible, cause } = self.0.as_deref()?;
        let cause = (*cause.get_or_init(|| Some(obstacle::find_quickly(state, *invincible)?.cause)))?;
        Some(match cause {
            Cause::OutOfReach | Cause::EitherOr => "No win: a cabbage is cut off. Rewind or restart.",
            Cause::NoWayOut | Cause::SlugInTheWay | Cause::TooMuchSeed => {
                "No win: there is no way out. Rewind or restart."
            }
            Cause::GateWithNoStone | Cause::GateStaysShut | Cause::NoStoneBeyondGate => {
                "No win: a gate stays shut. Rewind or restart."
            }
            Cause::ParcelsOutOfOrder => "No win: a parcel is in the way. Rewind or restart.",
            Cause::Poison | Cause::TooFewPickles => "No win: poison is in the way. Rewind or restart.",
            Cause::NoRoomToTurn { .. } => "No win: too long for a small room. Rewind or restart.",
            Cause::NoRoomOutside { .. } => "No win: there is no room outside for all of you.",
        })
    }
}

fn has_one_way_ground(state: &GardenState) -> bool {
    let garden = &state.garden;
    garden.has_flap() || garden.has(Terrain::Gate) || garden.has(Terrain::Ice) || !garden.tunnels().is_empty()
}
