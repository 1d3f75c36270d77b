//! Files that arrive while the console runs: dropped ones, chosen levels, and the level in play when it is saved.

use std::path::{Path, PathBuf};

use super::context::{Action, Context};
use super::events::LevelFile;
use super::launch::{EditedFile, Target};
use super::level_folder::{self, Purpose, file_name};
use super::page::Transition;
use super::session::LevelId;
use super::transfer::{self, Incoming, Kind, Report};
use super::{pages, recording};
use crate::console::TICKS_PER_SECOND;
use crate::console::cartridge::GameMode;

const WATCH_EVERY_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;

fn unreadable(path: &Path, cause: &str, cx: &mut Context) -> Transition {
    cx.notices.insist(&format!("Cannot read {}: {cause}.", file_name(path)));
    Transition::Stay
}

/// A recording is shown, a level is opened and kept, and anything else is imported.
pub fn open_dropped(path: PathBuf, contents: Result<Vec<u8>, String>, cx: &mut Context) -> Transition {
    let bytes = match contents {
        Ok(bytes) => bytes,
        Err(cause) => return unreadable(&path, &cause, cx),
    };
    if let Some(code) = transfer::code_in(&bytes) {
        return pages::open(Target::Code(code), false, cx);
    }
    let (name, games) = (file_name(&path), cx.games.clone());
    match transfer::playable_kind(&bytes, &games) {
        Some(Kind::Recording) => match recording::begin_reading(&bytes) {
            Ok(reading) => pages::open_replay(reading, name, cx),
            Err(cause) => unreadable(&path, &cause, cx),
        },
        // The play goes by the dropped file and not by the copy, so that saving that reloads it.
        Some(Kind::Level(mode)) => {
            let copy = Incoming { name, bytes: bytes.clone(), games, is_level: true };
            pages::open_dropped_level(&mode, LevelId::File { path, bytes }, copy)
        }
        _ => {
            cx.actions.push(Action::Import(Incoming { name, bytes, games, is_level: false }));
            Transition::Stay
        }
    }
}

pub fn tell(report: Report, cx: &mut Context) {
    // Several files may come at once, and one's success must not replace another's failure.
    for failure in report.failures.iter().rev() {
        cx.notices.insist(failure);
    }
    for warning in &report.warnings {
        cx.notices.queue(warning);
    }
    if let Some(summary) = &report.summary {
        cx.notices.show(summary);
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
    let scenario =
        &cx.session().filter(|session| !session.is_replay() && session.scenario.guest_file().is_none())?.scenario;
    let LevelId::File { path, bytes } = scenario.level_id()? else { return None };
    Some((&scenario.mode, path, bytes))
}

/// A level that hands have chosen and that is not fit to play opens in the editor, which points at the flaw.
fn is_unfinished(file: &LevelFile, bytes: &[u8], cx: &Context) -> bool {
    file.purpose == Purpose::Play
        && cx.last_used.by_hand
        && file.mode.level_reader().is_some_and(|read| read(bytes).is_err())
        && file.mode.files().is_some_and(|files| (files.editing.open)(bytes).is_ok())
}

impl Watcher {
    /// The file to read on this tick, if any.
    pub fn due(cx: &Context) -> Option<LevelFile> {
        let (mode, path, _) = level_in_play(cx).filter(|_| cx.tick.is_multiple_of(WATCH_EVERY_TICKS))?;
        Some(LevelFile { mode: mode.clone(), path: path.into(), purpose: Purpose::Watch })
    }

    pub fn receive(&mut self, file: LevelFile, contents: Result<Vec<u8>, String>, cx: &mut Context) -> Transition {
        let bytes = match contents {
            Ok(bytes) => bytes,
            // An editor may take a file away for a moment while it saves.
            Err(_) if file.purpose == Purpose::Watch => return Transition::Stay,
            Err(cause) => return unreadable(&file.path, &cause, cx),
        };
        if file.purpose == Purpose::Edit || is_unfinished(&file, &bytes, cx) {
            let name = format!("{}/{}", level_folder::name(&file.mode), file_name(&file.path));
            return pages::open(Target::Edit(file.mode, Some(EditedFile { name, bytes })), false, cx);
        }
        if file.purpose == Purpose::Watch {
            let Some((.., playing)) = level_in_play(cx).filter(|&(_, path, _)| path == file.path) else {
                return Transition::Stay;
            };
            let is_news = bytes != playing && bytes != self.tried;
            self.tried.clone_from(&bytes);
            if !is_news {
                return Transition::Stay;
            }
        }
        let name = file_name(&file.path);
        pages::open_level(&file.mode, LevelId::File { path: file.path, bytes }, name)
    }
}
