//! How each daily went, and how that stands in `days.toml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use toml_edit::Value;

use super::document::{Edit, Keys};
use crate::console::cartridge::GameMode;
use crate::console::{Cartridge, Ending, Outcome};

pub const DAYS: &str = "days.toml";
const WANTED: &str = "1 for tried, 2 for won or 3 for won within the par";

/// Its number is the one in the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Tried = 1,
    Won,
    Par,
}

impl Grade {
    pub fn of(ending: &Ending) -> Grade {
        match ending.outcome {
            Outcome::Won if ending.awards.par => Grade::Par,
            Outcome::Won => Grade::Won,
            Outcome::Lost => Grade::Tried,
        }
    }

    pub fn read(value: &Value) -> Option<Grade> {
        [Grade::Tried, Grade::Won, Grade::Par].into_iter().find(|&grade| Some(grade as i64) == value.as_integer())
    }

    /// It never replaces a better one, which another process may have stored.
    pub fn edit(self, game: &str, mode: &str, date: Date) -> Edit {
        Edit { only_higher: true, ..Edit::new(&[game, mode], &date.to_string(), self as i64) }
    }
}

/// By the game's id, the mode's, and the day.
#[derive(Default)]
pub struct Days(BTreeMap<(&'static str, &'static str, Date), Grade>);

impl Days {
    pub fn read(keys: &mut Keys, games: &[Arc<Cartridge>]) -> Days {
        let mut days = Days::default();
        for mode in games.iter().flat_map(GameMode::all).filter(|mode| mode.stamp.is_some()) {
            for key in keys.under(&[mode.game.id, mode.id]) {
                if let Ok(date) = key.parse()
                    && let Some(grade) = keys.get(&[mode.game.id, mode.id, &key], WANTED, Grade::read)
                {
                    days.0.insert((mode.game.id, mode.id, date), grade);
                }
            }
        }
        days
    }

    pub fn get(&self, mode: &GameMode, date: Date) -> Option<Grade> {
        self.0.get(&(mode.game.id, mode.id, date)).copied()
    }

    /// Returns the edit that would store it, if it is better than the last.
    pub fn record(&mut self, mode: &GameMode, date: Date, grade: Grade) -> Option<Edit> {
        if self.get(mode, date) >= Some(grade) {
            return None;
        }
        self.0.insert((mode.game.id, mode.id, date), grade);
        Some(grade.edit(mode.game.id, mode.id, date))
    }
}
