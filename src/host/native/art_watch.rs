//! A development build follows the project's `sprites/` folder, so that art is changed without compiling.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::art_files;
use crate::assets::sprites::{BUILT_IN, STAMP};
use crate::console::notation::library::{self, ArtFile, Module};
use crate::console::{reload, swatches};

const LOOK_EVERY: Duration = Duration::from_millis(200);

pub struct ArtWatch {
    folder: PathBuf,
    stamp: u64,
    looked: Option<Instant>,
}

impl ArtWatch {
    /// Nothing in a release build. `HOTHOUSE_SPRITES` names another folder to follow.
    pub fn start() -> Option<ArtWatch> {
        let project = option_env!("HOTHOUSE_SPRITES_AT_BUILD").filter(|_| cfg!(debug_assertions))?;
        let folder = std::env::var_os("HOTHOUSE_SPRITES").unwrap_or(project.into()).into();
        Some(ArtWatch { folder, stamp: STAMP, looked: None })
    }

    /// Takes in whatever has been saved since the last look. After a mistake, the art stays as it was.
    pub fn follow(&mut self) -> Result<(), String> {
        if self.looked.is_some_and(|looked| looked.elapsed() < LOOK_EVERY) {
            return Ok(());
        }
        self.looked = Some(Instant::now());
        // The binary may have been copied to a machine that lacks the project.
        let Ok(paths) = art_files::list(&self.folder) else { return Ok(()) };
        let stamp = art_files::stamp(&paths);
        if stamp != std::mem::replace(&mut self.stamp, stamp) {
            reload::replace(BUILT_IN, read(&paths)?);
        }
        Ok(())
    }
}

fn read(paths: &[(String, PathBuf)]) -> Result<Vec<Module>, String> {
    let read_file = |folder: &str, path: &Path| {
        let name = art_files::name(path);
        let bytes = fs::read(path).map_err(|error| format!("{name}: {error}"))?;
        Ok(ArtFile { folder: folder.into(), name, bytes })
    };
    let files = paths.iter().map(|(folder, path)| read_file(folder, path)).collect::<Result<Vec<_>, String>>()?;
    library::parse(&files, &swatches())
}
