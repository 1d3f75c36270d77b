//! Codes on the command line, where one is taken wherever its file is, and `hothouse share`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::check::DEFAULT_NODES;
use super::tasks::{read_any, read_level};
use crate::console::cartridge::GameMode;
use crate::console::editor::Prospect;
use crate::console::levels::{CheckOptions, LevelFiles, Verdict};
use crate::console::{Cartridge, text};
use crate::shell::code::{self, Shared};
use crate::shell::recording::{self, RecordedLevel, Recording};
use crate::shell::{replay, transfer};

/// A word this long is no file's name, so it is taken for a code even if its beginning is spoilt.
const LONGEST_NAME: usize = 100;

/// A file of that name comes first, as it did before there were codes.
fn as_text(word: &Path) -> Option<&str> {
    let text = word.to_str().filter(|_| word.symlink_metadata().is_err())?;
    let is_long = text.len() > LONGEST_NAME && (text.contains('#') || !text.contains(['/', '\\', '.']));
    (is_long || code::is_code(text)).then_some(text)
}

/// What a message calls it.
pub fn called(word: &Path) -> String {
    if as_text(word).is_some() { "the code".into() } else { format!("{word:?}") }
}

/// What a word holds, if it is a code or names an ordinary file that has one in it.
pub fn read(word: &Path) -> Option<Result<Shared, String>> {
    match as_text(word) {
        Some(text) => Some(code::read(text)),
        // A pipe cannot be read twice.
        None if word.is_file() => Some(code::read(&transfer::code_in(&read_level(word).ok()?)?)),
        None => None,
    }
}

/// The file that a word names, or that it stands for.
pub fn any_file(word: &Path) -> Result<Vec<u8>, String> {
    match read(word).transpose()? {
        Some(Shared::Level(file)) => Ok(file),
        Some(Shared::Play(recording)) => recording::write(&recording).map(String::into_bytes),
        None => read_any(word),
    }
}

/// The same for a level, which a play's code may carry.
pub fn level_file(word: &Path) -> Result<Vec<u8>, String> {
    match read(word).transpose()? {
        Some(Shared::Level(file) | Shared::Play(Recording { level: Some(RecordedLevel::File(file)), .. })) => Ok(file),
        Some(Shared::Play(_)) => Err("it is a play, with no level's file in it; use `verify` or `replay`".into()),
        None => read_level(word),
    }
}

pub fn share(games: &[Arc<Cartridge>], word: &Path) -> Result<()> {
    let code = shareable(games, word).and_then(|shared| code::write(&shared));
    let code = code.map_err(|cause| anyhow!("cannot share {}: {cause}", called(word)))?;
    Ok(writeln!(io::stdout(), "{code}")?)
}

fn shareable(games: &[Arc<Cartridge>], word: &Path) -> Result<Shared, String> {
    let bytes = transfer::recording_in(any_file(word)?)?;
    let files = GameMode::with_files(games).map(|(_, files)| files);
    if let Some(files) = files.filter(|_| !recording::is_recording(&bytes)) {
        prove(files, &bytes)?;
        return Ok(Shared::Level(text::decode(&bytes).into_bytes()));
    }
    let play = replay(games, recording::read(&bytes)?).finish()?.recording;
    if let (Some(RecordedLevel::File(level)), Some(files)) = (&play.level, files)
        && !play.is_clean_win()
    {
        prove(files, level)?;
    }
    Ok(Shared::Play(play))
}

/// A level is shared only once it has been won. The editor's solver is asked first, since it stops at the first win.
fn prove(files: LevelFiles, bytes: &[u8]) -> Result<(), String> {
    if (files.editing.open)(bytes).is_ok_and(|draft| draft.solve().finish().prospect == Prospect::Winnable) {
        return Ok(());
    }
    let options = CheckOptions { seed: 0, most_nodes: DEFAULT_NODES, progress: &mut |_| {} };
    match (files.check)(bytes, options).map_err(|flaw| flaw.to_string())? {
        Verdict::Winnable(_) => Ok(()),
        Verdict::Unwinnable(cause) => Err(format!("it cannot be won: {cause}")),
        Verdict::Unknown(_) => Err("the solver has found no win; win it yourself with --record, and share that".into()),
    }
}
