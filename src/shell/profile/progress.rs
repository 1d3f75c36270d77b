//! What has been earned in a campaign, and where it stands in `progress.toml`.

use std::collections::BTreeMap;

use toml_edit::{DocumentMut, Item};

use super::document::Edit;
use crate::console::Awards;
use crate::console::cartridge::GameMode;
use crate::console::levels::{LevelTitle, MapSpot};

/// In the order of `Awards::each`.
const AWARD_KEYS: [&str; 3] = ["won", "par", "feat"];
const LATEST_SUSPENDED_KEY: &str = "continue";
/// A win opens this many levels, so that one hard level blocks nobody.
const LEVELS_OPENED: usize = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the game's id, and then the level's key.
    awards: BTreeMap<String, BTreeMap<String, Awards>>,
    /// The mode that was suspended last, as `GAME/MODE`.
    latest_suspended: String,
}

fn mode_path(mode: &GameMode) -> String {
    format!("{}/{}", mode.game.id, mode.id)
}

impl Progress {
    /// `complain` is told the key of each value that is not true or false.
    pub fn read(document: &DocumentMut, mut complain: impl FnMut(String)) -> Progress {
        let latest_suspended = document.get(LATEST_SUSPENDED_KEY).and_then(Item::as_str).unwrap_or_default().into();
        let mut progress = Progress { latest_suspended, ..Progress::default() };
        for (game, item) in document.iter() {
            let Some(levels) = item.as_table_like() else { continue };
            for (key, level) in levels.iter() {
                let [won, par, feat] = AWARD_KEYS.map(|award| {
                    level.get(award).map_or(Some(false), Item::as_bool).unwrap_or_else(|| {
                        complain(format!("{game}.{key}.{award}"));
                        false
                    })
                });
                progress.awards.entry(game.into()).or_default().insert(key.into(), Awards { won, par, feat });
            }
        }
        progress
    }

    pub fn spots(&self, game: &str, levels: &[LevelTitle]) -> Vec<MapSpot> {
        let mut spots: Vec<MapSpot> = Vec::new();
        for level in levels {
            let awards = self.awards.get(game).and_then(|all| all.get(&level.key)).copied().unwrap_or_default();
            let follows_a_win = spots.iter().rev().take(LEVELS_OPENED).any(|earlier| earlier.awards.won);
            spots.push(MapSpot { open: spots.is_empty() || follows_a_win || awards.won, awards });
        }
        spots
    }

    /// Returns the edits that would store it. They only add, so whatever another process has stored meanwhile stays.
    pub fn record(&mut self, game: &str, key: &str, awards: Awards, score: Option<u32>) -> Vec<Edit> {
        let known = self.awards.entry(game.into()).or_default().entry(key.into()).or_default();
        *known = Awards { won: known.won || awards.won, par: known.par || awards.par, feat: known.feat || awards.feat };
        let mut edits = Vec::new();
        for (award, earned) in AWARD_KEYS.into_iter().zip(awards.each()) {
            if earned {
                edits.push(Edit::new(&[game, key], award, true));
            }
        }
        if let Some(score) = score {
            edits.push(Edit { only_higher: true, ..Edit::new(&[game, key], "score", i64::from(score)) });
        }
        edits
    }

    pub fn is_latest_suspended(&self, mode: &GameMode) -> bool {
        self.latest_suspended == mode_path(mode)
    }

    /// Returns the edit that would store it.
    pub fn set_latest_suspended(&mut self, mode: &GameMode) -> Edit {
        self.latest_suspended = mode_path(mode);
        Edit::new(&[], LATEST_SUSPENDED_KEY, &self.latest_suspended)
    }
}
