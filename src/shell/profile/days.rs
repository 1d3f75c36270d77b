//! How each daily went, and how that stands in `days.toml`: a key for each month, and a character for each of its days.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use toml_edit::Value;

use super::document::{Edit, Keys};
use crate::console::cartridge::GameMode;
use crate::console::{Cartridge, Ending, Outcome};

pub const DAYS: &str = "days.toml";
const WANTED: &str = "up to 31 of . 1 2 3 in straight quotes, like \"2.13\"";
/// It sorts before every grade's digit, so that the higher character is the better result.
const NOT_PLAYED: char = '.';
const GRADES: [(char, Grade); 3] = [('1', Grade::Tried), ('2', Grade::Won), ('3', Grade::Par)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Tried = 1,
    Won,
    /// Within the par, and with no assist or hint.
    Par,
}

impl Grade {
    pub fn of(ending: &Ending, was_helped: bool) -> Grade {
        match ending.outcome {
            Outcome::Won if ending.awards.par && !was_helped => Grade::Par,
            Outcome::Won => Grade::Won,
            Outcome::Lost => Grade::Tried,
        }
    }
}

/// The first day of a key such as `2027-01`.
pub fn month(key: &str) -> Option<Date> {
    format!("{key}-01").parse().ok()
}

pub fn read_month(value: &Value) -> Option<String> {
    let is_known = |day| day == NOT_PLAYED || GRADES.iter().any(|&(digit, _)| digit == day);
    value.as_str().filter(|days| days.len() <= 31 && days.chars().all(is_known)).map(String::from)
}

/// It never lowers a day, which another process may have stored.
pub fn edit(game: &str, mode: &str, month: &str, days: String) -> Edit {
    Edit { only_higher: true, ..Edit::new(&[game, mode], month, days) }
}

/// The game's id, the mode's, the year and the month.
type Month = (&'static str, &'static str, i16, i8);

#[derive(Default)]
pub struct Days(BTreeMap<Month, [Option<Grade>; 31]>);

fn month_of(mode: &GameMode, date: Date) -> Month {
    (mode.game.id, mode.id, date.year(), date.month())
}

impl Days {
    pub fn read(keys: &mut Keys, games: &[Arc<Cartridge>]) -> Days {
        let mut days = Days::default();
        for mode in games.iter().flat_map(GameMode::all).filter(|mode| mode.stamp.is_some()) {
            for key in keys.under(&[mode.game.id, mode.id]) {
                if let Some(first) = month(&key)
                    && let Some(written) = keys.get(&[mode.game.id, mode.id, &key], WANTED, read_month)
                {
                    let grade = |day| GRADES.iter().find(|(digit, _)| written.chars().nth(day) == Some(*digit));
                    days.0.insert(month_of(&mode, first), std::array::from_fn(|day| Some(grade(day)?.1)));
                }
            }
        }
        days
    }

    pub fn get(&self, mode: &GameMode, date: Date) -> Option<Grade> {
        self.0.get(&month_of(mode, date))?[date.day() as usize - 1]
    }

    /// Returns the edit that would store it, if it is better than the last.
    pub fn record(&mut self, mode: &GameMode, date: Date, grade: Grade) -> Option<Edit> {
        let (day, known) = (date.day() as usize - 1, self.0.entry(month_of(mode, date)).or_default());
        if known[day] >= Some(grade) {
            return None;
        }
        known[day] = Some(grade);
        let days = std::iter::repeat_n(NOT_PLAYED, day).chain([GRADES[grade as usize - 1].0]).collect();
        Some(edit(mode.game.id, mode.id, &date.strftime("%Y-%m").to_string(), days))
    }
}
