//! What a game offers if it has levels: a campaign, a daily level, and files that players write.

use std::fmt;

use jiff::civil::Date;

use super::cartridge::Start;
use super::{Canvas, Row};

/// A level file may not be larger.
pub const LARGEST_LEVEL_BYTES: u64 = 64 * 1024;

#[derive(Clone)]
pub struct Level {
    pub name: String,
    /// One line, shown while the player studies the level.
    pub hint: String,
    /// What earns its second and third awards.
    pub goals: Vec<Row>,
    pub start: Start,
}

pub struct Stage {
    /// Names it in stored files, whatever its place.
    pub key: &'static str,
    pub level: Level,
}

/// What a play of a level has earned: for winning, for beating the par, and for the level's own feat.
pub type Awards = [bool; 3];

/// A stage as the map shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub open: bool,
    pub awards: Awards,
}

/// What is wrong with a level file and how to mend it. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

/// Whether a level can be won, with the explanation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Winnable(String),
    Unwinnable(String),
    Unknown(String),
}

/// How to check a level.
pub struct Trial<'a> {
    pub seed: u64,
    pub most_nodes: u64,
    /// Is told now and then how many nodes have been searched.
    pub progress: &'a mut dyn FnMut(u64),
}

#[derive(Clone, Copy)]
pub struct Levels {
    /// What the game calls a level. With an `s` it is the name of the player's folder of them.
    pub noun: &'static str,
    pub campaign_name: &'static str,
    pub campaign: fn() -> &'static [Stage],
    /// Takes the stops, the chosen one, and a clock.
    pub draw_map: fn(&mut Canvas, &[Stop], usize, u32),
    pub daily: fn(Date) -> Level,
    pub read: fn(&[u8]) -> Result<Level, Flaw>,
    pub check: fn(&[u8], Trial) -> Result<Verdict, Flaw>,
}
