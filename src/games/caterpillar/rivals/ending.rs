//! The last panel: who won, each round's lengths, and what was stolen.

use super::cast::Cast;
use super::rules::contest::Contest;
use super::rules::tuning::RESULT_TICKS;
use crate::assets::sprites::{crawl_things, rivals as art};
use crate::console::{Ending, Outcome, Row};

pub fn of(contest: &Contest, cast: Cast) -> Ending {
    let winner = contest.leader();
    let outcome = if winner.is_some_and(|seat| cast.is_player(seat)) { Outcome::Won } else { Outcome::Lost };
    let title = winner.map_or("A draw".into(), |seat| cast.says(seat, "win") + "!");
    // The second seat is named first, since it has the left of the screen and of the status line.
    let both = |[right, left]: [u32; 2]| format!("{} {left}, {} {right}", cast.short_name(1), cast.short_name(0));
    let lengths = Vec::from_iter(contest.results.iter().map(|[right, left]| format!("{left}-{right}")));
    let ending = Ending::new(outcome, title)
        .row(Row::pictured(art::CROWN, format!("Rounds: {}", both(contest.tallies.map(|tally| tally.wins)))))
        .row(Row::pictured(art::BEAD, format!("Stole: {}", both(contest.tallies.map(|tally| tally.stolen)))))
        .row(Row::pictured(crawl_things::TALLY_LENGTH, lengths.join("  ")))
        .lingering(RESULT_TICKS);
    match cast.computer {
        Some(strength) => ending.scored(format!("against {}", strength.name)),
        None => ending,
    }
}
