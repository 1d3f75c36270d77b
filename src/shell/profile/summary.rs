//! The player's progress and best in a mode, as short lines on its card.

use jiff::civil::Date;

use super::board::Board;
use super::player::Profile;
use crate::console::TICKS_PER_SECOND;
use crate::console::cartridge::GameMode;
use crate::console::mode::Source;
use crate::console::text::counted;
use crate::shell::recording::Recording;

pub fn of_mode(mode: &GameMode, profile: &Profile) -> Vec<String> {
    let boards = profile.boards();
    let best_on = |key| boards.best(&Board::of(mode, key, false));
    let level_boards = || boards.names().filter(|board| board.level_key(mode).is_some());
    let figure = |name: &str, score: Option<u64>| score.map(|score| format!("{name} {score}"));
    let (progress, best) = match &mode.source {
        Source::Single(_) | Source::Loadouts(_) => {
            (times_played(boards.entries(&Board::of(mode, None, false)).len(), "play"), figure("Best", best_on(None)))
        }
        Source::Campaign(campaign) => {
            let spots = profile.map_spots(mode);
            let won = spots.iter().filter(|spot| spot.awards.won).count();
            let total =
                (campaign.titles)().iter().filter_map(|title| best_on(Some(&title.key))).reduce(u64::saturating_add);
            (format!("{won}/{} won", spots.len()), figure("Total", total))
        }
        Source::Daily(_) => {
            let today = profile.today.utc.to_string();
            let days =
                level_boards().filter(|board| board.level_key(mode).is_some_and(|key| key.parse::<Date>().is_ok()));
            (times_played(days.count(), "day"), figure("Today", best_on(Some(&today))))
        }
        Source::Files(_) => {
            let files = profile.own_levels(mode).map_or(0, |levels| levels.files.len());
            (
                counted(files, mode.level_noun),
                figure("Best", level_boards().filter_map(|board| boards.best(board)).max()),
            )
        }
    };
    std::iter::once(progress).chain(best).collect()
}

pub fn of_suspended(recording: &Recording) -> Vec<String> {
    let seconds = recording.inputs.ticks() / TICKS_PER_SECOND;
    vec![format!("At {}:{:02}", seconds / 60, seconds % 60), format!("Score {}", recording.score)]
}

fn times_played(count: usize, noun: &str) -> String {
    if count == 0 { "New!".into() } else { counted(count, noun) }
}
