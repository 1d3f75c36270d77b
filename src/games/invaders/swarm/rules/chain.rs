//! A player's kills of one kind in a row, and what finished chains have built up.

use super::kind::Kind;
use super::tuning::{CHAIN_KILLS, MOST_MULTIPLIER};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chain {
    /// `None` while there are no kills.
    pub kind: Option<Kind>,
    pub kills: u32,
    /// Chains finished since one was last broken.
    pub streak: u32,
    pub multiplier: u32,
    /// A chain has just been finished, so the next kill may have been a shot too many, and can be left at no cost.
    pub has_spare: bool,
}

/// What a kill did to a chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// It is the chain's first, second or third.
    Added(u32),
    Finished,
    /// It broke a chain of another kind, and is the first of a new one.
    Broke,
    Ignored,
}

impl Chain {
    pub const EMPTY: Chain = Chain { kind: None, kills: 0, streak: 0, multiplier: 1, has_spare: false };

    pub fn is_broken_by(&self, kind: Kind) -> bool {
        self.kind.is_some_and(|own| own != kind) && !self.has_spare
    }

    /// Only a kill that the player chose can begin or break a chain. Any other counts if it happens to fit.
    pub fn add(&mut self, kind: Kind, is_chosen: bool) -> Link {
        if !is_chosen && self.kind != Some(kind) {
            return Link::Ignored;
        }
        if self.is_broken_by(kind) {
            *self = Chain {
                kind: Some(kind),
                kills: 1,
                streak: 0,
                multiplier: self.multiplier.div_ceil(2),
                has_spare: false,
            };
            return Link::Broke;
        }
        self.has_spare &= self.kind.is_none();
        self.kills = if self.kind == Some(kind) { self.kills + 1 } else { 1 };
        self.kind = Some(kind);
        if self.kills < CHAIN_KILLS {
            return Link::Added(self.kills);
        }
        self.let_go();
        self.has_spare = true;
        self.streak += 1;
        self.multiplier = (self.multiplier + 1).min(MOST_MULTIPLIER);
        Link::Finished
    }

    /// Drops the kills so far at no cost.
    pub fn let_go(&mut self) {
        (self.kind, self.kills) = (None, 0);
    }
}
