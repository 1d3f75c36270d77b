//! Refuses a command whose output would destroy one of its inputs, or garble another output.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use same_file::Handle;

use super::folder::{Folder, LOCK, destination};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::shell::level_folder;
use crate::shell::profile::best_plays;
use crate::shell::profile::days::DAYS;
use crate::shell::profile::pad_layouts::PADS;
use crate::shell::profile::store::{LEADERBOARD, MAPPINGS, PROGRESS, SETTINGS, SIGNINGS};
use crate::shell::transfer::RECORDING;

const STORED: [&str; 9] = [LEADERBOARD, SETTINGS, PROGRESS, DAYS, SIGNINGS, RECORDING, PADS, MAPPINGS, LOCK];

/// The same for any two spellings of a path. The usual disks of Windows and macOS ignore letter case.
fn comparable(path: &Path) -> PathBuf {
    let path = destination(path);
    if cfg!(any(windows, target_os = "macos")) { path.to_string_lossy().to_lowercase().into() } else { path }
}

/// An ordinary file, or the place of one. A device or a pipe has no contents to lose, so it is never one of these.
struct Place {
    path: Option<PathBuf>,
    /// Sees through hard links and redirections.
    handle: Option<Handle>,
}

impl Place {
    fn at(path: &Path) -> Option<Place> {
        if path.exists() && !path.is_file() {
            return None;
        }
        Some(Place { path: Some(comparable(path)), handle: Handle::from_path(path).ok() })
    }

    fn behind(stream: std::io::Result<Handle>) -> Option<Place> {
        let handle = stream.ok()?;
        handle.as_file().metadata().ok()?.is_file().then_some(Place { path: None, handle: Some(handle) })
    }

    fn is(&self, other: &Place) -> bool {
        self.path.is_some() && self.path == other.path || self.handle.is_some() && self.handle == other.handle
    }
}

/// A command's outputs, each with what a message calls it.
#[derive(Default)]
pub struct Outputs(Vec<(String, Place)>);

impl Outputs {
    /// `named` has each option, with its path if it was given.
    pub fn new(named: &[(&str, Option<&Path>)]) -> Result<Outputs> {
        let mut outputs = Outputs::default();
        for &(option, path) in named {
            let Some(path) = path else { continue };
            outputs.spare(option, path)?;
            outputs.0.extend(Place::at(path).map(|place| (format!("{option} {path:?}"), place)));
        }
        Ok(outputs)
    }

    /// Adds standard output, if it has been redirected to a file.
    pub fn and_standard_output(mut self) -> Result<Outputs> {
        let place = Place::behind(Handle::stdout());
        if let Some(output) = self.writer_of(&place) {
            bail!("{output} is where standard output goes too; give each a file of its own");
        }
        self.0.extend(place.map(|place| ("standard output".into(), place)));
        Ok(self)
    }

    fn writer_of(&self, place: &Option<Place>) -> Option<&str> {
        let place = place.as_ref()?;
        self.0.iter().find(|(_, output)| output.is(place)).map(|(name, _)| name.as_str())
    }

    /// Fails if an output is this file. `role` is the option or the word that names it.
    pub fn spare(&self, role: &str, path: &Path) -> Result<()> {
        match self.writer_of(&Place::at(path)) {
            Some(output) => {
                bail!("two options name one file: {output} and {role} {path:?}; give each a file of its own")
            }
            None => Ok(()),
        }
    }

    pub fn spare_standard_input(&self) -> Result<()> {
        match self.writer_of(&Place::behind(Handle::stdin())) {
            Some(output) => bail!("{output} would overwrite the script on standard input; choose another file"),
            None => Ok(()),
        }
    }

    /// Fails if an output is any file that the console reads or keeps in this folder, whether it is there yet or not.
    pub fn spare_data(&self, data: Option<&Folder>, games: &[Arc<Cartridge>]) -> Result<()> {
        let Some(Folder(data)) = data.filter(|_| !self.0.is_empty()) else { return Ok(()) };
        self.spare_folder(data, is_stored)?;
        self.spare_folder(&data.join(best_plays::FOLDER), |path| {
            path.extension().is_some_and(|ending| ending == "toml")
        })?;
        for mode in games.iter().flat_map(GameMode::all).filter(|mode| mode.files().is_some()) {
            self.spare_folder(&data.join(level_folder::name(&mode)), level_folder::may_be_level)?;
        }
        Ok(())
    }

    fn spare_folder(&self, folder: &Path, is_read: fn(&Path) -> bool) -> Result<()> {
        let real_folder = comparable(folder);
        for (output, place) in &self.0 {
            let Some(path) = &place.path else { continue };
            if real_folder.starts_with(path) {
                bail!("{output} would take the place of the folder {folder:?}; choose another file");
            }
            if path.parent() == Some(&real_folder) && is_read(path) {
                bail!("{output} is one of the game's own files in {folder:?}; choose another file");
            }
        }
        // Any of the files that are there may be a link, or have one elsewhere.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if is_read(&path)
                && let Some(output) = self.writer_of(&Place::at(&path))
            {
                bail!("{output} would overwrite the game's own file {path:?}; choose another file");
            }
        }
        Ok(())
    }
}

fn is_stored(path: &Path) -> bool {
    let name = level_folder::file_name(path);
    // A save is written under this ending first.
    let name = name.strip_suffix(".new").unwrap_or(&name);
    STORED.iter().any(|stored| name.eq_ignore_ascii_case(stored))
        || name.starts_with("suspended-") && name.ends_with(".toml")
}
