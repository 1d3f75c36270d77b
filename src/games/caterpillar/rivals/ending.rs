//! The last panel: who won, each round's lengths, and what was stolen.

use super::rules::contest::Contest;
use super::rules::tuning::RESULT_TICKS;
use super::view::Cast;
use crate::assets::sprites::{crawl_things, rivals as art};
use crate::console::{Ending, Outcome, Row};

pub fn of(contest: &Contest, cast: Cast) -> Ending {
    let winner = contest.leader();
    let outcome = if winner.is_some_and(|seat| cast.is_player(seat)) { Outcome::Won } else { Outcome::Lost };
    let title = winner.map_or("A draw".into(), |seat| cast.says(seat, "win") + "!");
    let [first, second] = contest.tallies;
    let lengths = Vec::from_iter(contest.results.iter().map(|[first, second]| format!("{first}-{second}")));
    let ending = Ending::new(outcome, title)
        .row(Row::pictured(art::CROWN, format!("Rounds: {} to {}", first.wins, second.wins)))
        .row(Row::pictured(art::BEAD, format!("Stolen: {} to {}", first.stolen, second.stolen)))
        .row(Row::pictured(crawl_things::TALLY_LENGTH, lengths.join("  ")))
        .lingering(RESULT_TICKS);
    match cast.computer {
        Some(strength) => ending.scored(format!("against {}", strength.name)),
        None => ending,
    }
}
