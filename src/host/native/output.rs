//! Files that the command line names for writing.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// A writer that remembers its path, so that a failure can name it.
pub struct Output<W = File> {
    path: PathBuf,
    writer: W,
}

impl Output {
    /// Creates the file at once, so that a bad path fails before any work is done.
    pub fn create(path: Option<&Path>) -> Result<Option<Output>> {
        let create = |path: &Path| {
            let writer = File::create(path).with_context(|| complaint(path))?;
            Ok(Output { path: path.to_owned(), writer })
        };
        path.map(create).transpose()
    }
}

impl<W> Output<W> {
    pub fn write<E: Into<anyhow::Error>>(&mut self, write: impl FnOnce(&mut W) -> Result<(), E>) -> Result<()> {
        write(&mut self.writer).map_err(|error| error.into().context(complaint(&self.path)))
    }

    /// Wraps the writer in an encoder, or finishes one.
    pub fn map<V, E: Into<anyhow::Error>>(self, wrap: impl FnOnce(W) -> Result<V, E>) -> Result<Output<V>> {
        let writer = wrap(self.writer).map_err(|error| error.into().context(complaint(&self.path)))?;
        Ok(Output { path: self.path, writer })
    }
}

pub fn complaint(path: &Path) -> String {
    format!("cannot write {path:?}; choose a folder that exists, is writable and has room")
}

/// Two options that name one file would destroy an input, or garble each other's output.
pub fn refuse_shared_files(paths: &[Option<&Path>]) -> Result<()> {
    let mut seen: Vec<PathBuf> = Vec::new();
    for path in paths.iter().flatten().filter(|path| path.is_file() || !path.exists()) {
        let file = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into());
        if seen.contains(&file) {
            bail!("two options name the file {file:?}; give each a file of its own");
        }
        seen.push(file);
    }
    Ok(())
}
