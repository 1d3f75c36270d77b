//! Files that the command line names for writing.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::folder::{destination, replace};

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

/// If it fails, an older file of this name is left as it was.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let is_device = path.exists() && !path.is_file();
    let written = if is_device { fs::write(path, text) } else { replace(path, text.as_bytes(), false) };
    written.with_context(|| complaint(path))
}

pub fn complaint(path: &Path) -> String {
    format!("cannot write {path:?}; choose a folder that exists, is writable and has room")
}

/// Tries every output before any is emptied, so that one bad path costs no other file its contents.
pub fn check_writable(named: &[(&str, Option<&Path>)]) -> Result<()> {
    named.iter().filter_map(|&(_, path)| path).try_for_each(try_opening)
}

fn try_opening(path: &Path) -> Result<()> {
    let existed = path.exists();
    // Opening and closing a pipe would end it for its reader.
    if !existed || path.is_file() || path.is_dir() {
        OpenOptions::new().append(true).create(true).open(path).with_context(|| complaint(path))?;
    }
    if !existed {
        // The path may be a link, which must stay.
        let _ = fs::remove_file(destination(path));
    }
    Ok(())
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// The first failure. A closed pipe ends the program quietly, so it must not hide any other.
pub fn worst(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    results.into_iter().filter_map(Result::err).min_by_key(is_closed_pipe).map_or(Ok(()), Err)
}
