//! A board's entries as the rows of a panel.

use crate::assets::sprites::shell as art;
use crate::console::Row;
use crate::shell::context::Context;
use crate::shell::profile::Board;
use crate::shell::profile::leaderboard::{Boards, Entry};

const LONGEST_NAME_SHOWN: usize = 40;
const PLACES_WITH_A_ROSETTE: usize = 3;

fn row(place: usize, entry: &Entry, aside: String) -> Row {
    let name: String = entry.name.chars().take(LONGEST_NAME_SHOWN).collect();
    let picture = (place < PLACES_WITH_A_ROSETTE).then(|| art::ROSETTE.frame(place as u32));
    Row { picture, aside: Some(aside), ..Row::text(format!("{}. {name}", place + 1)) }
}

pub fn top_ten(boards: &Boards, board: &Board) -> Vec<Row> {
    let entries = boards.entries(board);
    let line = |place: usize| match entries.get(place) {
        Some(entry @ Entry { score, date, .. }) => {
            // Quicker than the date's own `Display`, which is in a crate that is not optimised.
            row(place, entry, format!("{score}   {:04}-{:02}-{:02}", date.year(), date.month(), date.day()))
        }
        None => {
            let picture = (place < PLACES_WITH_A_ROSETTE).then_some(art::CHALK_ROSETTE);
            Row { picture, aside: Some("–".into()), ..Row::text(format!("{}.", place + 1)) }
        }
    };
    (0..10).map(line).collect()
}

/// The first `top` places on the board of the play on screen, and that play's own, marked, wherever they are.
pub fn placings(cx: &Context, top: usize) -> Vec<Row> {
    let (Some(board), boards) = (cx.plays.board(), cx.profile.boards()) else { return Vec::new() };
    let entries = boards.entries(&board);
    let own_entries = cx.plays.entries().filter(|(_, entry)| entry.board == board);
    let own: Vec<usize> = own_entries.filter_map(|(_, entry)| boards.place(entry)).collect();
    let mut places: Vec<usize> = (0..entries.len().min(top)).chain(own.iter().copied()).collect();
    places.sort_unstable();
    places.dedup();
    let mut rows = Vec::new();
    if own.contains(&0) {
        rows.push(Row { marked: true, ..Row::text("★ New best!") });
    }
    for place in places {
        let entry = &entries[place];
        rows.push(Row { marked: own.contains(&place), ..row(place, entry, entry.score.to_string()) });
    }
    rows
}
