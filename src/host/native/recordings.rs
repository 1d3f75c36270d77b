//! Recordings as files: `--record`, the file that `--replay` names, and `hothouse verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::codes::{self, called};
use super::output::write_whole;
use crate::console::Cartridge;
use crate::console::text::tidy;
use crate::host::verdict;
use crate::shell::Shell;
use crate::shell::recording::{self, Recording};
use crate::shell::transfer::recording_in;

pub fn load(games: &[Arc<Cartridge>], path: &Path) -> Result<Recording, String> {
    verdict::verify(games, &recording_in(codes::any_file(path)?)?)
}

/// A recording that has been shown to give what it claims.
pub fn open(games: &[Arc<Cartridge>], path: &Path) -> Result<Recording> {
    load(games, path).map_err(|cause| anyhow!("cannot replay {}: {cause}", called(path)))
}

/// Says whether every file is valid. One that is not does not stop the others from being verified.
pub fn verify(games: &[Arc<Cartridge>], paths: &[PathBuf], json: bool) -> Result<bool> {
    let mut all_valid = true;
    for path in paths {
        let result = load(games, path);
        if json {
            writeln!(io::stdout(), "{}", verdict::to_json(&result))?;
        }
        match result {
            Ok(_) if json => {}
            Ok(recording) => {
                writeln!(io::stdout(), "{} is valid: {}", called(path), tidy(&verdict::describe(&recording)))?
            }
            Err(cause) => {
                all_valid = false;
                writeln!(io::stderr(), "hothouse: {} is not valid: {cause}", called(path))?;
            }
        }
    }
    Ok(all_valid)
}

pub fn write_last(shell: &Shell, path: &Path) -> Result<()> {
    let recording =
        shell.last_recording().with_context(|| format!("nothing was played, so {path:?} is not written"))?;
    let text = recording::write(&recording).map_err(|cause| anyhow!("cannot record the play in {path:?}: {cause}"))?;
    write_whole(path, &text)
}
