//! Gathers all that is kept of a player into one file.

use std::sync::Arc;

use super::bundle::{self, LAST_PLAY, Part};
use super::import::RECORDING;
use super::{levels, scores};
use crate::console::cartridge::GameMode;
use crate::console::{Cartridge, text};
use crate::shell::level_folder::{self, Folders, MOST_LEVELS};
use crate::shell::profile::days::DAYS;
use crate::shell::profile::store::{LEADERBOARD, PROGRESS, SETTINGS, SIGNINGS};
use crate::shell::profile::{best_plays, document, suspended_file};

pub struct Export {
    pub text: String,
    /// A sentence for each level that is not in it.
    pub left_out: Vec<String>,
}

/// `last_play` is the text of a recording. Without one, the last that was imported is passed on.
pub fn export(disk: &dyn Folders, games: &[Arc<Cartridge>], last_play: Option<String>) -> Result<Export, String> {
    // Storage that is full or read-only is just when an export is needed, so this must not stop it.
    let _ = scores::mark_as_exported(disk, &Vec::from_iter(games.iter().map(|game| game.id)));
    let read = |name: &str| disk.read(name).map_err(|cause| format!("{name} cannot be read: {cause}"));
    let modes: Vec<GameMode> = games.iter().flat_map(GameMode::all).collect();
    let mut names = [SETTINGS, PROGRESS, DAYS, SIGNINGS, LEADERBOARD].map(String::from).to_vec();
    names.extend(best_plays::files(disk).into_iter().map(|(name, _)| name));
    names.extend(modes.iter().filter(|mode| mode.suspends).map(suspended_file));
    let mut parts = Vec::new();
    for name in names {
        let mut bytes = read(&name)?;
        // Settings that have never been changed are settings too: importing them brings back the defaults.
        if bytes.is_empty() && name == SETTINGS {
            bytes = document::rewrite(&[], &[])?;
        }
        if !bytes.is_empty() {
            parts.push(Part { name, text: text::decode(&bytes) });
        }
    }
    let mut left_out = Vec::new();
    for mode in &modes {
        let folder = level_folder::name(mode);
        for (path, text) in levels::kept(disk, mode) {
            let name = format!("{folder}/{}", level_folder::file_name(&path));
            match text {
                Ok(text) => parts.push(Part { name, text }),
                Err(cause) => left_out.push(text::tidy(&format!("{name} is not exported: {cause}."))),
            }
        }
        if disk.list(&folder).iter().filter(|path| level_folder::may_be_level(path)).count() > MOST_LEVELS {
            left_out.push(format!("Only the first {MOST_LEVELS} {folder} are exported."));
        }
    }
    let text = match last_play {
        Some(text) => text,
        None => String::from_utf8_lossy(&read(RECORDING)?).into(),
    };
    if !text.is_empty() {
        parts.push(Part { name: LAST_PLAY.into(), text });
    }
    Ok(Export { text: bundle::write(&parts)?, left_out })
}

/// For a host that stores nothing.
#[cfg(target_family = "wasm")]
pub fn export_play_alone(text: String) -> Result<Export, String> {
    Ok(Export { text: bundle::write(&[Part { name: LAST_PLAY.into(), text }])?, left_out: Vec::new() })
}
