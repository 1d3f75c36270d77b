//! `hothouse import` and `hothouse export`, and the data folder as they see it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::folder::Folder;
use super::{codes, output, tasks};
use crate::console::Cartridge;
use crate::shell::code::Shared;
use crate::shell::level_folder::Folders;
use crate::shell::transfer::{self, Import, Incoming, Report};

impl Folders for Folder {
    fn list(&self, folder: &str) -> Vec<PathBuf> {
        tasks::files_in(&self.0.join(folder))
    }

    fn read_level(&self, path: &Path) -> Result<Vec<u8>, String> {
        tasks::read_level(path)
    }
}

/// Says whether everything was taken. A file that is not does not stop the others.
pub fn import(data: &Folder, games: &[Arc<Cartridge>], paths: &[PathBuf]) -> Result<bool> {
    let mut reports = Vec::new();
    for path in paths {
        let code = codes::read(path);
        let is_level = matches!(code, Some(Ok(Shared::Level(_))));
        let name = if code.is_some() { "From a code".into() } else { path.display().to_string() };
        reports.push(match codes::any_file(path) {
            Ok(bytes) => Import::new(Incoming { name, bytes, games: games.to_vec(), is_level }).finish(data),
            Err(cause) => Report::failure(&name, &cause),
        });
    }
    for problem in reports.iter().flat_map(|report| report.failures.iter().chain(&report.warnings)) {
        let _ = writeln!(io::stderr(), "hothouse: {problem}");
    }
    let mut summaries = reports.iter().filter_map(|report| report.summary.as_ref());
    let printed = summaries.try_for_each(|summary| writeln!(io::stdout(), "{summary}"));
    if reports.iter().any(|report| !report.failures.is_empty()) {
        return Ok(false);
    }
    printed.map(|()| true).context("cannot write to standard output")
}

/// Says whether everything is in it.
pub fn export(data: &Folder, games: &[Arc<Cartridge>], path: &Path) -> Result<bool> {
    // Its export would hold only default settings, which an import would then put in the place of real ones.
    ensure!(data.0.is_dir(), "there is no data folder {:?}; name one with --data-dir", data.0);
    // `export garden.toml` is an easy slip for `import garden.toml`.
    let is_spare = |bytes: Vec<u8>| bytes.is_empty() || transfer::is_bundle(&bytes);
    ensure!(
        !path.is_file() || tasks::read_any(path).is_ok_and(is_spare),
        "{path:?} is not an earlier export, and would be overwritten; choose another file"
    );
    let export = transfer::export(data, games, None).map_err(|cause| anyhow!("cannot export {:?}: {cause}", data.0))?;
    output::write_whole(path, &export.text)?;
    for lack in &export.left_out {
        let _ = writeln!(io::stderr(), "hothouse: {lack}");
    }
    Ok(export.left_out.is_empty())
}
