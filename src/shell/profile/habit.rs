//! What the calendar says of a game's dailies: each day's results, the streak, and the words to paste.

use std::sync::Arc;

use jiff::civil::Date;

use super::board::Board;
use super::days::Grade;
use super::player::Profile;
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::levels::Stamp;
use crate::console::text::counted;

pub struct DayResult {
    pub mode: GameMode,
    pub stamp: Stamp,
    pub grade: Option<Grade>,
    /// The best that was unassisted.
    pub score: Option<u64>,
}

impl DayResult {
    pub fn words(&self) -> String {
        let grade = match self.grade {
            None => return "Not played".into(),
            Some(Grade::Tried) => "Tried",
            Some(Grade::Won) => "Won",
            Some(Grade::Par) => "★ Won",
        };
        self.score.map_or(grade.into(), |score| format!("{grade}, {score}"))
    }
}

pub fn has_dailies(game: &Arc<Cartridge>) -> bool {
    GameMode::all(game).any(|mode| mode.stamp.is_some())
}

/// One for each of the game's dailies.
pub fn results(game: &Arc<Cartridge>, profile: &Profile, date: Date) -> Vec<DayResult> {
    // Quicker than the date's own `Display`, which is in a crate that is not optimised.
    let key = format!("{:04}-{:02}-{:02}", date.year(), date.month(), date.day());
    let result = |mode: GameMode| {
        let (stamp, score) = (mode.stamp?, profile.boards().best(&Board::of(&mode, Some(&key), false)));
        // A play that was left, or that is older than the calendar, has only its score.
        let grade = profile.days().get(&mode, date).or(score.map(|_| Grade::Tried));
        Some(DayResult { mode, stamp, grade, score })
    };
    GameMode::all(game).filter_map(result).collect()
}

/// The days in a row on which any daily has been played, up to today or yesterday. A day that is played late mends it.
pub fn streak(game: &Arc<Cartridge>, profile: &Profile) -> usize {
    let modes = Vec::from_iter(GameMode::all(game).filter(|mode| mode.stamp.is_some()));
    // The boards are far slower to ask, so they come second.
    let is_played = |&date: &Date| {
        modes.iter().any(|mode| profile.days().get(mode, date).is_some())
            || results(game, profile, date).iter().any(|result| result.grade.is_some())
    };
    let today = profile.today.utc;
    let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
    usize::from(is_played(&today)) + earlier.take_while(is_played).count()
}

/// It shows no route and no map.
pub fn result_to_paste(game: &Arc<Cartridge>, profile: &Profile, date: Date, address: Option<&str>) -> String {
    let results = results(game, profile, date);
    let mut lines = vec![format!("{}, {date}", game.name)];
    for DayResult { stamp, grade, score, .. } in &results {
        let marks = match grade {
            None => continue,
            Some(Grade::Tried) => "🐛",
            Some(Grade::Won) => "🦋",
            Some(Grade::Par) => "🦋🦋",
        };
        let score = score.map(|score| format!(" {score}")).unwrap_or_default();
        lines.push(format!("{} {} {marks}{score}", stamp.emoji, stamp.name));
    }
    if let streak @ 2.. = streak(game, profile) {
        lines.push(format!("🌻 {} in a row", counted(streak, "day")));
    }
    if let (Some(address), Some(first)) = (address, results.iter().find(|result| result.grade.is_some())) {
        lines.push(format!("{address}?game={}&mode={}&level={date}", game.id, first.mode.id));
    }
    lines.join("\n")
}
