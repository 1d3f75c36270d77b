//! Tells the player when a garden can no longer be won, so that they need not crawl about to find that out.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::obstacle::{self, Cause, Sliced};
use super::rules::state::GardenState;
use super::rules::terrain::Terrain;

/// On ground that cannot be crossed both ways, any step can lose the win, so it is looked for this often.
pub const LOOK_EVERY_TICKS: u32 = 70;
/// A look that was given less time than this has probably found nothing yet, and does not displace an older one.
const FAIR_LOOK_TICKS: u32 = 60;

/// It changes no rule.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outlook {
    latest: Option<Look>,
    /// It goes on looking, and speaks, until the latest has an answer.
    earlier: Option<Look>,
}

/// A search for an obstacle, which gets one slice of work for each tick.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Look {
    moment: Arc<Moment>,
    ticks: u32,
}

/// One at which the win may have been lost.
struct Moment {
    state: Arc<GardenState>,
    invincible: bool,
    /// Worked on only if it is asked for, which it never is in a rewind or while a recording is verified.
    search: Mutex<Option<Sliced<Option<Cause>>>>,
}

impl PartialEq for Moment {
    fn eq(&self, other: &Moment) -> bool {
        (&self.state, self.invincible) == (&other.state, other.invincible)
    }
}

impl Eq for Moment {}

impl fmt::Debug for Moment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "after {} steps", self.state.steps)
    }
}

impl Look {
    /// `None` while it is still looking.
    fn answer(&self) -> Option<Option<Cause>> {
        let (state, invincible) = (self.moment.state.clone(), self.moment.invincible);
        let find = async move { Some(obstacle::find_quickly(&state, invincible).await?.cause) };
        self.moment.search.lock().ok()?.get_or_insert_with(|| Sliced::new(find)).within(self.ticks)
    }
}

impl Outlook {
    /// Call this after each tick.
    pub fn update(&mut self, state: &GardenState, invincible: bool) {
        for look in self.latest.iter_mut().chain(&mut self.earlier) {
            look.ticks = look.ticks.saturating_add(1);
        }
        let is_stale = match &self.latest {
            Some(look) if look.moment.invincible == invincible => {
                let has_bitten = look.moment.state.cabbages.len() != state.cabbages.len();
                has_bitten || look.ticks == LOOK_EVERY_TICKS && has_one_way_ground(state)
            }
            _ => {
                *self = Outlook::default();
                state.steps > 0
            }
        };
        if is_stale {
            let moment = Arc::new(Moment { state: Arc::new(state.clone()), invincible, search: Mutex::default() });
            let last = self.latest.replace(Look { moment, ticks: 0 });
            self.earlier = last.filter(|last| last.ticks >= FAIR_LOOK_TICKS).or(self.earlier.take());
        }
    }

    pub fn notice(&self) -> Option<&'static str> {
        let cause = self.latest.iter().chain(&self.earlier).find_map(Look::answer)??;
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
