//! Gathers all that is kept of a player into one file.

use std::sync::Arc;

use super::bundle::{self, LAST_PLAY, Part};
use super::import::RECORDING;
use super::{levels, scores};
use crate::console::cartridge::GameMode;
use crate::console::{Cartridge, text};
use crate::shell::level_folder::{self, Folders};
use crate::shell::profile::store::{LEADERBOARD, PROGRESS, SETTINGS, SIGNINGS};
use crate::shell::profile::{document, suspended_file};

/// `last_play` is the text of a recording. Without one, the last that was imported is passed on.
pub fn export(disk: &dyn Folders, games: &[Arc<Cartridge>], last_play: Option<String>) -> Result<String, String> {
    // Storage that is full or read-only is just when an export is needed, so this must not stop it.
    let _ = scores::mark_as_exported(disk, &Vec::from_iter(games.iter().map(|game| game.id)));
    let read = |name: &str| disk.read(name).map_err(|cause| format!("{name} cannot be read: {cause}"));
    let modes: Vec<GameMode> = games.iter().flat_map(GameMode::all).collect();
    let mut names = [SETTINGS, PROGRESS, SIGNINGS, LEADERBOARD].map(String::from).to_vec();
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
    for mode in &modes {
        for (path, text) in levels::kept(disk, mode) {
            parts.push(Part { name: format!("{}/{}", level_folder::name(mode), level_folder::file_name(&path)), text });
        }
    }
    let text = match last_play {
        Some(text) => text,
        None => String::from_utf8_lossy(&read(RECORDING)?).into(),
    };
    if !text.is_empty() {
        parts.push(Part { name: LAST_PLAY.into(), text });
    }
    bundle::write(&parts)
}

/// For a host that stores nothing.
#[cfg(target_family = "wasm")]
pub fn export_play_alone(text: String) -> Result<String, String> {
    bundle::write(&[Part { name: LAST_PLAY.into(), text }])
}
