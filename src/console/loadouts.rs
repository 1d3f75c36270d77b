//! What a long mode lets a player start with, and the unlocks that open more of it.

use super::any_game::AnyGame;
use super::levels::{Level, LevelTitle};
use super::{Canvas, Row, Sprite};

/// Every combination of one option from each pick is a level. They are numbered from 0, with the last pick changing
/// fastest, and all share one board.
#[derive(Clone, Copy)]
pub struct Loadouts {
    /// The choice that leads to the picks.
    pub label: &'static str,
    /// For its card.
    pub picture: Sprite,
    pub picks: fn() -> Vec<Pick>,
    pub titles: fn() -> &'static [LevelTitle],
    pub level: fn(usize) -> Option<Level>,
}

impl Loadouts {
    /// Whether a player with these keys has any option besides the first of each pick.
    pub fn has_opened(&self, keys: &[String]) -> bool {
        let mut options = (self.picks)().into_iter().flat_map(|pick| pick.options.into_iter().skip(1));
        options.any(|option| option.lock.is_none_or(|lock| keys.contains(&lock.key)))
    }
}

pub struct Pick {
    pub title: &'static str,
    pub options: Vec<PickOption>,
    /// For the card of an option that is locked.
    pub locked_picture: Sprite,
}

pub struct PickOption {
    pub name: String,
    pub picture: Sprite,
    pub help: Vec<Row>,
    pub lock: Option<Lock>,
}

pub struct Lock {
    /// The key of the unlock that opens it.
    pub key: String,
    /// How to earn that.
    pub deed: String,
}

/// What plays of a mode can earn for good. Each is a key in `progress.toml`.
#[derive(Clone, Copy)]
pub struct Unlocks {
    /// Their table, under the game's. Modes may share one.
    pub table: &'static str,
    /// All that a play has earned so far.
    pub earned: fn(&dyn AnyGame) -> Vec<Unlock>,
    /// Tells a new game which keys the player has, if it sets goals by them. They must not reach its rules.
    pub brief: Option<Brief>,
    /// Draws whatever of these keys lives on the title. It takes a clock.
    pub draw_on_title: fn(&mut Canvas, &[String], u32),
}

/// It also takes how many of the ticks to come were played before, as in a suspended play. Those must earn nothing anew.
pub type Brief = fn(&mut dyn AnyGame, &[String], u32);

pub struct Unlock {
    /// Lower-case letters, digits and `-`.
    pub key: String,
    /// What the player is told when it is new, unless the game tells them itself.
    pub news: Option<String>,
}
