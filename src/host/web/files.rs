//! Files in and out of the page, and the player's levels in its storage.

use std::collections::VecDeque;
use std::path::PathBuf;

use wasm_bindgen::prelude::*;

use super::storage::REFUSED;
use super::{Console, PROGRAM};
use crate::console::cartridge::GameMode;
use crate::shell::level_folder::{self, Folders};
use crate::shell::profile::{OwnLevel, OwnLevels};
use crate::shell::transfer::{self, Import, Report};
use crate::shell::{Event, Purpose, Snapshot, Task, recording};

const EXPORT_NAME: &str = "hothouse-profile.toml";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = hothouseDownload)]
    fn download(name: &str, bytes: &[u8]);
}

/// Work on the storage that is done between ticks, a file at a time.
#[derive(Default)]
pub struct FileWork {
    imports: VecDeque<Import>,
    listings: VecDeque<Listing>,
    /// The storage has changed since the shell read it.
    is_stale: bool,
}

struct Listing {
    mode: GameMode,
    unread: VecDeque<PathBuf>,
    files: Vec<OwnLevel>,
}

#[wasm_bindgen]
impl Console {
    /// Downloads the whole profile, with the recording of the last play.
    pub fn export(&mut self) {
        self.serve();
        let last_play = self.shell.last_recording().and_then(|play| recording::write(&play).ok());
        let games = PROGRAM.with_borrow(|(_, games)| games.clone());
        let exported = match &self.storage {
            Some(storage) => transfer::export(storage, &games, last_play),
            None => last_play.map_or(Err(REFUSED.into()), transfer::export_play_alone),
        };
        let answer = match exported {
            Ok(export) => {
                download(EXPORT_NAME, export.text.as_bytes());
                let lack = export.left_out.first().map(|first| format!(" {first}")).unwrap_or_default();
                format!("{EXPORT_NAME} is among your downloads.{lack}")
            }
            Err(cause) => format!("Cannot export: {cause}."),
        };
        self.shell.handle(Event::Answer(answer));
    }

    /// Takes a file that has been dropped or picked. Without `bytes`, the browser could not read it.
    pub fn import(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let contents = bytes.ok_or_else(|| "it is a folder, or it has been moved".into());
        self.shell.handle(Event::Dropped(name.into(), contents));
        self.serve();
        // A single file is stored at once, in case the page is closed before its next frame.
        if let (Some(import), Some(storage)) = (self.files.imports.front_mut(), &self.storage) {
            import.step(storage);
        }
    }

    /// Says whether a file of this many bytes may be imported, and tells the player if not.
    pub fn admits(&mut self, name: &str, size: f64) -> bool {
        let fits = size <= transfer::LARGEST_BYTES as f64;
        if !fits {
            self.shell.handle(Event::Dropped(name.into(), Err(transfer::too_large())));
        }
        fits
    }

    /// Another tab has changed this key of the storage, or with `None` any.
    pub fn storage_changed(&mut self, key: Option<String>) {
        self.files.is_stale |= self.storage.as_ref().is_some_and(|storage| key.is_none_or(|key| storage.owns(&key)));
    }
}

impl Console {
    /// Begins a task on files, and hands any other back.
    pub(super) fn take_file_task(&mut self, task: Task) -> Option<Task> {
        match (task, &self.storage) {
            // Nothing edits a level here.
            (Task::ReadLevel(file), _) if file.purpose == Purpose::Watch => {}
            (Task::ReadLevel(file), Some(storage)) => {
                let contents = storage.read_level(&file.path);
                self.shell.handle(Event::LevelRead(file, contents));
            }
            (Task::ListLevels(mode), Some(storage)) => {
                let unread = level_folder::candidates(storage.list(&level_folder::name(&mode))).into();
                self.files.listings.retain(|listing| listing.mode != mode);
                self.files.listings.push_back(Listing { mode, unread, files: Vec::new() });
            }
            (Task::Import(file), Some(_)) => self.files.imports.push_back(Import::new(file)),
            (Task::Import(file), None) => self.shell.handle(Event::Imported(Report::failure(&file.name, REFUSED))),
            (other, _) => return Some(other),
        }
        None
    }

    pub(super) fn finish_imports(&mut self) {
        while !self.files.imports.is_empty() && self.work_on_files() {}
    }

    /// Does one step of the work on files, and says whether there was any.
    pub(super) fn work_on_files(&mut self) -> bool {
        let (Some(storage), work) = (&self.storage, &mut self.files) else { return false };
        if let Some(import) = work.imports.front_mut() {
            if !import.step(storage)
                && let Some(import) = work.imports.pop_front()
            {
                work.is_stale = true;
                self.shell.handle(Event::Imported(import.finish(storage)));
            }
        } else if std::mem::take(&mut work.is_stale) {
            self.shell.handle(Event::Changed(PROGRAM.with_borrow(|(_, games)| Snapshot::take(storage, games))));
        } else if let Some(mut listing) = work.listings.pop_front() {
            if let (Some(path), Some(format)) = (listing.unread.pop_front(), listing.mode.files()) {
                let contents = storage.read_level(&path).ok();
                listing.files.extend(level_folder::entry(format, path, contents.as_deref()));
                work.listings.push_front(listing);
            } else {
                self.shell.handle(Event::LevelsListed(listing.mode, OwnLevels { folder: None, files: listing.files }));
            }
        } else {
            return false;
        }
        true
    }
}
