//! Files that arrive while the console runs: dropped ones, chosen levels, and the level in play when it is saved.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::events::LevelFile;
use super::page::Transition;
use super::session::LevelId;
use super::{pages, recording};
use crate::console::TICKS_PER_SECOND;
use crate::console::cartridge::GameMode;

const WATCH_EVERY_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn unreadable(path: &Path, cause: &str, cx: &mut Context) -> Transition {
    cx.notices.show(&format!("Cannot read {}: {cause}.", file_name(path)));
    Transition::Stay
}

fn open_level(mode: &GameMode, path: PathBuf, bytes: Vec<u8>) -> Transition {
    let name = file_name(&path);
    pages::open_level(mode, LevelId::File { path, bytes }, name)
}

pub fn open_dropped(path: PathBuf, contents: Result<Vec<u8>, String>, cx: &mut Context) -> Transition {
    let bytes = match contents {
        Ok(bytes) => bytes,
        Err(cause) => return unreadable(&path, &cause, cx),
    };
    if bytes.len() as u64 > recording::LARGEST_BYTES {
        return unreadable(&path, &recording::too_large(), cx);
    }
    let mode_with_files = cx.games.iter().flat_map(GameMode::all).find(|mode| mode.files().is_some());
    match mode_with_files {
        Some(mode) if !recording::is_recording(&bytes) => open_level(&mode, path, bytes),
        _ => match recording::begin_reading(&bytes) {
            Ok(reading) => pages::open_replay(reading, file_name(&path), cx),
            Err(cause) => unreadable(&path, &cause, cx),
        },
    }
}

/// Reloads the level in play whenever its file changes.
#[derive(Default)]
pub struct Watcher {
    /// The contents that were last tried, so that a flaw in them is told only once.
    tried: Vec<u8>,
}

/// The file of the level in play, and the contents that it was made from.
fn level_in_play(cx: &Context) -> Option<(&GameMode, &Path, &[u8])> {
    let scenario = &cx.session().filter(|session| !session.is_replay())?.scenario;
    let LevelId::File { path, bytes } = scenario.level_id()? else { return None };
    Some((&scenario.mode, path, bytes))
}

impl Watcher {
    /// The file to read on this tick, if any.
    pub fn due(cx: &Context) -> Option<LevelFile> {
        let (mode, path, _) = level_in_play(cx).filter(|_| cx.tick.is_multiple_of(WATCH_EVERY_TICKS))?;
        Some(LevelFile { mode: mode.clone(), path: path.into(), watching: true })
    }

    pub fn receive(&mut self, file: LevelFile, contents: Result<Vec<u8>, String>, cx: &mut Context) -> Transition {
        let bytes = match contents {
            Ok(bytes) => bytes,
            // An editor may take a file away for a moment while it saves.
            Err(_) if file.watching => return Transition::Stay,
            Err(cause) => return unreadable(&file.path, &cause, cx),
        };
        if file.watching {
            let Some((.., playing)) = level_in_play(cx).filter(|&(_, path, _)| path == file.path) else {
                return Transition::Stay;
            };
            let is_news = bytes != playing && bytes != self.tried;
            self.tried.clone_from(&bytes);
            if !is_news {
                return Transition::Stay;
            }
        }
        open_level(&file.mode, file.path, bytes)
    }
}
