//! Tells what a file is by what it holds.

use std::sync::Arc;

use super::{bundle, preferences};
use crate::console::cartridge::GameMode;
use crate::console::decoding::decode_marked;
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::{Cartridge, text};
use crate::shell::profile::{document, leaderboard};
use crate::shell::{code, recording};

const UNKNOWN: &str = "it is not a file of this game's; choose an export, a garden or a recording";

pub enum Kind {
    Bundle,
    Recording,
    Level(GameMode),
    Leaderboard,
    Settings,
    Progress,
    /// Only as a part of a profile. Alone, it is a recording like any other.
    Suspended(GameMode),
    /// The same.
    BestPlay,
}

/// Enough to tell by, and little enough to look through in a tick.
fn start(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(LARGEST_LEVEL_BYTES as usize)]
}

fn is_text(start: &[u8]) -> bool {
    !text::narrowed(start).contains(&0)
}

/// `Some` for a recording or a level, which are shown as soon as they are dropped.
pub fn playable_kind(bytes: &[u8], games: &[Arc<Cartridge>]) -> Option<Kind> {
    let start = start(bytes);
    // A profile holds both.
    if bundle::is_bundle(start) {
        return None;
    }
    if recording::is_recording(start) {
        return Some(Kind::Recording);
    }
    let mut modes = games.iter().flat_map(GameMode::all);
    modes.find(|mode| mode.files().is_some_and(|files| is_text(start) && (files.recognise)(start))).map(Kind::Level)
}

/// The text of a file that holds a code or a link, and nothing else.
pub fn code_in(bytes: &[u8]) -> Option<String> {
    code::is_code(&decode_marked(start(bytes)))
        .then(|| decode_marked(&bytes[..bytes.len().min(code::LONGEST_TEXT + 1)]).into())
}

pub fn kind(name: &str, bytes: &[u8], games: &[Arc<Cartridge>]) -> Result<Kind, String> {
    let start = start(bytes);
    if bundle::is_bundle(start) {
        return Ok(Kind::Bundle);
    }
    if let Some(kind) = playable_kind(bytes, games) {
        return Ok(kind);
    }
    if !is_text(start) {
        return Err(UNKNOWN.into());
    }
    let text = text::decode(start).to_lowercase();
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let ids: Vec<&str> = games.iter().map(|game| game.id).collect();
    let is_header = |line: &str| line.contains("hothouse") && line.contains("leaderboard") && line.contains('#');
    if text.lines().next().is_some_and(is_header) || leaderboard::read(start, &ids, |_, _| {})?.names().next().is_some()
    {
        return Ok(Kind::Leaderboard);
    }
    let names_format = text.lines().any(|line| line.split('=').next().is_some_and(|key| key.trim() == "format"));
    let entries = document::entries(bytes).map_err(|cause| if names_format { cause } else { UNKNOWN.into() })?;
    if preferences::has_settings(&entries, names_format) {
        return Ok(Kind::Settings);
    }
    if entries.iter().any(|(path, _)| preferences::is_progress(path, games)) {
        return Ok(Kind::Progress);
    }
    // With nothing but its format, one of the two would change nothing and the other every setting. Only its name can tell.
    if names_format && entries.is_empty() {
        return Ok(if name.to_lowercase().contains("settings") { Kind::Settings } else { Kind::Progress });
    }
    Err(UNKNOWN.into())
}
