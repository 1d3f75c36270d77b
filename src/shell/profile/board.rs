//! Which board of the leaderboard a play goes on.

use std::fmt;

use crate::console::cartridge::GameMode;
use crate::console::mode::BoardNames;

pub const ASSISTED: &str = "assisted";

/// A game's id, with `/VARIANT` after it for any other way of playing than the usual one.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board(String);

impl Board {
    /// An empty variant gives the game's own board. Any other becomes one word in lower case, as the file gives it back.
    pub fn new(game: &str, variant: &str) -> Board {
        let variant = variant.to_lowercase().replace(char::is_whitespace, "-");
        Board(if variant.is_empty() { game.into() } else { [game, "/", &variant].concat() })
    }

    /// Where the player's best play of a layout is kept. Two levels may have one name, and a level may be redrawn.
    pub fn of_layout(mode: &GameMode, checksum: u32) -> Board {
        Board::new(mode.game.id, &format!("layout-{checksum:08x}"))
    }

    /// Where the best ghost that was kept with a level of that layout is.
    pub fn of_kept_ghost(mode: &GameMode, checksum: u32) -> Board {
        Board::new(mode.game.id, &format!("ghost-{checksum:08x}"))
    }

    /// A board as a file names it.
    pub fn parse(word: &str) -> Board {
        Board(word.to_lowercase())
    }

    pub fn of(mode: &GameMode, level_key: Option<&str>, assisted: bool) -> Board {
        let variant = match (mode.boards, level_key.filter(|_| mode.loadouts().is_none())) {
            (BoardNames::ById, _) if assisted => [mode.id, "-", ASSISTED],
            (BoardNames::ById, Some(key)) => [mode.id, "-", key],
            (BoardNames::ById, None) => [mode.id, "", ""],
            (BoardNames::Prefixed(_), _) if assisted => [ASSISTED, "", ""],
            (BoardNames::Prefixed(prefix), key) => [prefix, key.unwrap_or_default(), ""],
        };
        Board::new(mode.game.id, &variant.concat())
    }

    pub fn game(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(game, _)| game)
    }

    pub fn variant(&self) -> &str {
        self.0.split_once('/').map_or("", |(_, variant)| variant)
    }

    /// The key of the level that this would be the board of, if it were one of the mode's.
    pub fn level_key(&self, mode: &GameMode) -> Option<&str> {
        match mode.boards {
            _ if self.game() != mode.game.id => None,
            BoardNames::ById => self.variant().strip_prefix(mode.id)?.strip_prefix('-'),
            BoardNames::Prefixed(prefix) => self.variant().strip_prefix(prefix),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
