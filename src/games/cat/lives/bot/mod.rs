//! Players that are programs: the built-in one, and the search that it shares with the trials' bots.

pub mod pilot;
pub mod search;
