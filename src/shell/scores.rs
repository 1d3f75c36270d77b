//! Puts plays on the leaderboard, and shows it.

use super::Shell;
use super::menu::{Action, Offer};
use super::panel::{Choice, Place};
use super::play::{Mode, Play};
use super::store::Request;
use super::store::leaderboard::{Change, Entry, game_of};
use crate::console::{Button, Row};

const PLACES_ON_A_BOARD: usize = 10;
const PLACES_AT_THE_END: usize = 3;

impl Shell {
    /// Stores each score that is final; when `leaving`, they all are.
    pub(super) fn store_scores(&mut self, leaving: bool) {
        let Some(play) = &self.play else { return };
        let (board, unstored) = (play.board(), play.unstored_scores(leaving));
        for (player, score, old) in unstored {
            let name = self.settings.names[player].clone();
            self.store_entry(player, old, Entry { board: board.clone(), score, date: self.today.local, name });
        }
    }

    pub(super) fn store_entry(&mut self, player: usize, old: Option<Entry>, new: Entry) {
        if let Some(play) = &mut self.play {
            play.entries[player] = Some(new.clone());
        }
        // The board on screen does not wait for the disk.
        let change = Change { old, new };
        self.boards.apply(change.clone());
        self.score_changes += 1;
        self.outbox.push(Request::Score(change));
    }

    pub(super) fn is_new_best(&self, play: &Play) -> bool {
        play.entries.iter().flatten().any(|entry| self.boards.place(entry) == Some(0))
    }

    /// The top of this play's board, with its own places marked wherever they are.
    pub(super) fn placings(&self, play: &Play) -> Vec<Row> {
        let board = play.board();
        let own = play.entries.iter().flatten().filter(|entry| entry.board == board);
        let mut own: Vec<usize> = own.filter_map(|entry| self.boards.place(entry)).collect();
        own.sort_unstable();
        let entries = self.boards.entries(&board);
        // A level has its goals to show too.
        let top = 0..entries.len().min(if matches!(play.mode, Mode::Level(..)) { 1 } else { PLACES_AT_THE_END });
        let rows = top.clone().chain(own.iter().copied().filter(|place| !top.contains(place))).map(|place| {
            let (entry, marked) = (&entries[place], own.contains(&place));
            let cheer = if marked && place == 0 { "★ New best!  " } else { "" };
            Row { aside: Some(format!("{cheer}{}", entry.score)), marked, ..placing(place, entry) }
        });
        rows.collect()
    }

    /// Each game's own board, followed by those of its others that have an entry.
    fn board_names(&self) -> Vec<&str> {
        let others = |id| self.boards.names().filter(move |&name| name != id && game_of(name) == id);
        self.cartridges.iter().flat_map(|game| std::iter::once(game.id).chain(others(game.id))).collect()
    }

    pub(super) fn board_offer(&self, board: &str) -> Offer {
        let game = self.cartridges.iter().find(|game| game.id == game_of(board)).map_or(board, |game| game.name);
        let title = board.split_once('/').map_or(game.into(), |(_, mode)| format!("{game}: {mode}"));
        let entries = self.boards.entries(board);
        let row = |place: usize| match entries.get(place) {
            Some(entry) => Row { aside: Some(format!("{}   {}", entry.score, entry.date)), ..placing(place, entry) },
            None => Row { aside: Some("–".into()), ..Row::text(format!("{}.", place + 1)) },
        };
        Offer::new(title, (0..PLACES_ON_A_BOARD).map(row)).wide(236)
    }

    pub(super) fn scores_page(&self, place: Place) -> Offer {
        let names = self.board_names();
        let at = place.page.rem_euclid(names.len().max(1) as i32) as usize;
        let turner =
            Choice::Valued { label: "Board".into(), value: format!("{} of {}", at + 1, names.len()), sideways: true };
        self.board_offer(names.get(at).unwrap_or(&""))
            .choice(turner, Action::TurnPage)
            .closed_by("Back")
            .prompts([self.prompt(&[Button::Left, Button::Right], "Board"), self.prompt(&[Button::B], "Back")])
    }
}

fn placing(place: usize, entry: &Entry) -> Row {
    Row::text(format!("{}. {}", place + 1, entry.name.chars().take(40).collect::<String>()))
}
