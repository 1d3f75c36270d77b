//! The three sources of levels that a mode can have: a campaign, the calendar, and files that players write.

use std::fmt;

use jiff::civil::Date;

use super::any_game::Start;
use super::editor::Editing;
use super::job::Job;
use super::map_marker::MapMarker;
use super::{Awards, Button, Canvas, Rect, Row, Sound, Sprite};

/// A level file may not be larger.
pub const LARGEST_LEVEL_BYTES: u64 = 64 * 1024;

#[derive(Clone)]
pub struct Level {
    pub title: LevelTitle,
    /// One line, shown while the player studies the level.
    pub hint: String,
    /// What earns the par's award, such as "At most 50 steps".
    pub par: Option<String>,
    /// What earns the feat's award.
    pub feat: Option<String>,
    /// Explains the things that are in it.
    pub help: Vec<Row>,
    pub start: Start,
    /// For a player's own, a checksum of all that decides a play of it.
    pub layout: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelTitle {
    /// Names it in stored files and state lines, whatever its place.
    pub key: String,
    pub name: String,
}

/// Levels in a fixed order, which are chosen on a map. Each function that takes a number counts them from 0.
#[derive(Clone, Copy)]
pub struct Campaign {
    pub titles: fn() -> &'static [LevelTitle],
    pub level: fn(usize) -> Option<Level>,
    pub opening: Opening,
    /// Takes every level's state, the player's marker, and a clock.
    pub draw_map: fn(&mut Canvas, &[MapSpot], MapMarker, u32),
    /// Where the map draws a level.
    pub spot_area: fn(usize) -> Rect,
    pub map_tune: &'static Sound,
    pub epilogue: Epilogue,
}

/// Which of a campaign's levels are open. Either way, one hard level stops nobody.
#[derive(Clone, Copy)]
pub enum Opening {
    TwoForEachWin,
    /// So many of those that are still to be won.
    FirstUnwon(usize),
}

impl Opening {
    pub fn opens_after(self, earlier: &[MapSpot]) -> bool {
        match self {
            Opening::TwoForEachWin => earlier.is_empty() || earlier.iter().rev().take(2).any(|spot| spot.awards.won),
            Opening::FirstUnwon(count) => earlier.iter().filter(|spot| !spot.awards.won).count() < count,
        }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Opening::TwoForEachWin => "Each win opens the next two.",
            Opening::FirstUnwon(_) => "Each win opens one more.",
        }
    }

    /// What to do about a locked level.
    pub fn remedy(self) -> &'static str {
        match self {
            Opening::TwoForEachWin => "Win one of the two before it.",
            Opening::FirstUnwon(_) => "Win any that is open, and one more opens.",
        }
    }
}

/// The scene that follows a win of a campaign's last level.
#[derive(Clone, Copy)]
pub struct Epilogue {
    pub ticks: u32,
    /// Takes the ticks since it began. After its last, it draws what is to lie behind the end panel.
    pub draw: fn(&mut Canvas, u32),
    pub tune: &'static Sound,
}

/// A level as the map shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MapSpot {
    pub open: bool,
    pub awards: Awards,
}

/// Makes a date's level, whose key is that date.
pub type Daily = fn(Date) -> Job<Level>;

/// What stands for a daily mode on the calendar, and in a result that is pasted.
#[derive(Debug, Clone, Copy)]
pub struct Stamp {
    /// Its frames are for not played, tried, won, and won within the par.
    pub picture: Sprite,
    /// One word.
    pub name: &'static str,
    pub emoji: &'static str,
}

/// Finds any flaw in a file at once. Making its level may take longer.
pub type ReadLevel = fn(&[u8]) -> Result<Job<Level>, Flaw>;

#[derive(Clone, Copy)]
pub struct LevelFiles {
    pub read: ReadLevel,
    /// Much quicker than `read`, since it checks nothing.
    pub title: fn(&[u8]) -> Option<LevelTitle>,
    /// Whether a file is meant as a level, however many flaws it has.
    pub recognise: fn(&[u8]) -> bool,
    pub check: fn(&[u8], CheckOptions) -> Result<Verdict, Flaw>,
    pub editing: Editing,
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
    Winnable(Win),
    Unwinnable(String),
    Unknown(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Win {
    /// The heading of each step.
    pub route: Vec<Button>,
    pub summary: String,
    /// What will not work as its author meant, though the level can be won.
    pub warnings: Vec<String>,
}

/// How to check a level.
pub struct CheckOptions<'a> {
    pub seed: u64,
    pub most_nodes: u64,
    /// Is told now and then how many nodes have been searched.
    pub progress: &'a mut dyn FnMut(u64),
}
