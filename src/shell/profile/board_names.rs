//! Works back from a board's key to its mode and level, and to the names that a player knows them by.

use std::sync::Arc;

use jiff::civil::Date;

use super::board::{ASSISTED, Board};
use super::player::Profile;
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::mode::{BoardNames, Source};
use crate::console::text::capitalised;

#[derive(Clone)]
pub struct BoardListing {
    pub board: Board,
    pub game: &'static str,
    /// Its mode's name, or what stands for that on a board of no one mode.
    pub group: String,
    /// `None` for assisted plays, and for a board that no mode of this program writes.
    pub mode: Option<GameMode>,
    /// What the mode calls a level, and this one's name.
    pub level: Option<(&'static str, String)>,
    /// Sorts levels: a campaign in its own order, and days from the latest back.
    level_order: i64,
}

/// A game's own board and those of its others that have an entry, by mode and then by level.
pub fn list_boards(game: &Arc<Cartridge>, profile: &Profile) -> Vec<BoardListing> {
    let (own, modes) = (Board::new(game.id, ""), Vec::from_iter(GameMode::all(game)));
    let others = profile.boards().names().filter(|&board| board.game() == game.id && *board != own);
    let mut listings = Vec::new();
    for board in std::iter::once(&own).chain(others) {
        let (group, board) = (words(board.variant()), board.clone());
        let mut listing = BoardListing { board, game: game.name, group, mode: None, level: None, level_order: 0 };
        identify(&mut listing, &modes, profile);
        listings.push(listing);
    }
    listings.sort_by_key(|listing| (listing.mode.as_ref().map_or(usize::MAX, |mode| mode.index), listing.level_order));
    listings
}

fn identify(listing: &mut BoardListing, modes: &[GameMode], profile: &Profile) {
    let board = &listing.board;
    for mode in modes {
        if mode.boards == BoardNames::ById && *board == Board::of(mode, None, true) {
            listing.group = format!("{}, {ASSISTED}", mode.name);
            return;
        }
        if matches!(mode.source, Source::Single(_) | Source::Loadouts(_)) {
            if *board != Board::of(mode, None, false) {
                continue;
            }
        } else if let Some((order, name)) = board.level_key(mode).and_then(|key| level_name(mode, key, profile)) {
            (listing.level_order, listing.level) = (order, Some((mode.level_noun, name)));
        } else {
            continue;
        }
        (listing.group, listing.mode) = (mode.name.into(), Some(mode.clone()));
        return;
    }
}

/// With its order. `None` if the mode can have no such level.
fn level_name(mode: &GameMode, key: &str, profile: &Profile) -> Option<(i64, String)> {
    match &mode.source {
        Source::Single(_) | Source::Loadouts(_) => None,
        Source::Campaign(campaign) => {
            let (title, number) = (campaign.titles)().iter().zip(1..).find(|(title, _)| title.key == key)?;
            Some((number, format!("{number}. {}", title.name)))
        }
        Source::Daily(_) => Some((key.parse::<Date>().ok()?.duration_until(Date::ZERO).as_hours(), key.into())),
        // A file that has gone has left only its key.
        Source::Files(_) => Some((0, profile.own_level_name(mode, key).map_or_else(|| words(key), String::from))),
    }
}

/// Turns `window-box` into `Window box`.
fn words(key: &str) -> String {
    if key.is_empty() { "Unnamed".into() } else { capitalised(&key.replace('-', " ")) }
}
