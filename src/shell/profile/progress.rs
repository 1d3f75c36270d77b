//! What has been earned in a campaign or unlocked, where each puzzle was left, and how all that stands in `progress.toml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::document::{Edit, Keys};
use super::route;
use crate::console::cartridge::GameMode;
use crate::console::levels::{Campaign, LevelTitle, MapSpot};
use crate::console::{Awards, Button, Cartridge};

/// In the order of `Awards::each`.
const AWARD_KEYS: [&str; 3] = ["won", "par", "feat"];
const SCORE_KEY: &str = "score";
const LATEST_SUSPENDED_KEY: &str = "continue";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the game's id, and then the level's key.
    awards: BTreeMap<String, BTreeMap<String, Awards>>,
    /// The moves to where each puzzle was left, by the game's id and the level's key.
    routes: BTreeMap<[String; 2], Vec<Button>>,
    /// By the game's id and the table, in the order of their keys.
    unlocks: BTreeMap<[&'static str; 2], Vec<String>>,
    /// The mode that was suspended last, as `GAME/MODE`.
    latest_suspended: String,
}

fn mode_path(mode: &GameMode) -> String {
    format!("{}/{}", mode.game.id, mode.key())
}

fn unlock_table(mode: &GameMode) -> Option<[&'static str; 2]> {
    Some([mode.game.id, mode.unlocks?.table])
}

impl Progress {
    pub fn read(keys: &mut Keys, games: &[Arc<Cartridge>]) -> Progress {
        let wanted = "a mode in straight quotes, like \"cat/classic\"";
        let latest = keys.get(&[LATEST_SUSPENDED_KEY], wanted, |value| value.as_str().map(str::to_lowercase));
        let mut progress = Progress { latest_suspended: latest.unwrap_or_default(), ..Progress::default() };
        for mode in games.iter().flat_map(GameMode::all) {
            if let Some([game, table]) = unlock_table(&mode) {
                let names = keys.under(&[game, table]).into_iter();
                let earned = Vec::from_iter(names.filter(|key| keys.switch(&[game, table, key]) == Some(true)));
                progress.unlocks.entry([game, table]).or_insert(earned);
            }
            let Some(campaign) = mode.campaign() else { continue };
            for LevelTitle { key, .. } in (campaign.titles)() {
                let game = mode.game.id;
                let [won, par, feat] = AWARD_KEYS.map(|award| keys.switch(&[game, key, award]).unwrap_or(false));
                // Only checked: the best score that is shown is the leaderboard's.
                keys.get(&[game, key, SCORE_KEY], "a whole number, in digits alone", |value| {
                    u64::try_from(value.as_integer()?).ok()
                });
                progress.awards.entry(game.into()).or_default().insert(key.clone(), Awards { won, par, feat });
                if let Some(moves) = keys.get(&[game, key, route::KEY], route::WANTED, route::read) {
                    progress.routes.insert([game.into(), key.clone()], moves);
                }
            }
        }
        progress
    }

    pub fn spots(&self, game: &str, campaign: Campaign) -> Vec<MapSpot> {
        let mut spots: Vec<MapSpot> = Vec::new();
        for level in (campaign.titles)() {
            let awards = self.awards.get(game).and_then(|all| all.get(&level.key)).copied().unwrap_or_default();
            spots.push(MapSpot { open: campaign.opening.opens_after(&spots) || awards.won, awards });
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
            edits.push(Edit { only_higher: true, ..Edit::new(&[game, key], SCORE_KEY, i64::from(score)) });
        }
        edits
    }

    pub fn route(&self, game: &str, key: &str) -> &[Button] {
        self.routes.get(&[game.into(), key.into()]).map_or(&[], Vec::as_slice)
    }

    /// Returns the edit that would store it, unless it is too long.
    pub fn set_route(&mut self, game: &str, key: &str, moves: Vec<Button>) -> Option<Edit> {
        if moves.len() > route::MOST_MOVES {
            return None;
        }
        let edit = Edit::new(&[game, key], route::KEY, route::write(&moves));
        self.routes.insert([game.into(), key.into()], moves);
        Some(edit)
    }

    pub fn unlocks(&self, mode: &GameMode) -> &[String] {
        unlock_table(mode).and_then(|table| self.unlocks.get(&table)).map_or(&[], Vec::as_slice)
    }

    /// Returns the edit that would store it, if it is new.
    pub fn unlock(&mut self, mode: &GameMode, key: &str) -> Option<Edit> {
        let table = unlock_table(mode)?;
        let keys = self.unlocks.entry(table).or_default();
        keys.insert(keys.binary_search_by(|known| known.as_str().cmp(key)).err()?, key.into());
        Some(Edit::new(&table, key, true))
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
