//! What the command line asks the shell to open.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::error::ErrorKind;
use jiff::civil::Date;

use super::arguments::GameOptions;
use super::folder::Folder;
use super::{codes, recordings, tasks};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::shell::code::Shared;
use crate::shell::recording::{RecordedLevel, Recording};
use crate::shell::{EditedFile, LaunchError, LevelId, Rival, Target, Wanted, level_folder};

pub fn misuse(cause: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).into()
}

pub fn of_options(
    options: &GameOptions,
    games: &[Arc<Cartridge>],
    today: Date,
    folder: Option<&Folder>,
) -> Result<Target> {
    let mut wanted = Wanted {
        game: options.game.as_deref(),
        mode: options.mode.as_deref(),
        level: options.level.as_deref().or(options.garden.as_deref()),
        two_players: options.players == 2,
        autoplay: options.autoplay,
    };
    let (mut ghost, mut coded_level) = (options.ghost.as_deref(), None);
    match wanted.level.and_then(codes::read).transpose().map_err(|cause| anyhow!("cannot open the code: {cause}"))? {
        // A seed or a ghost that is asked for outranks the play that rides along with a level.
        Some(Shared::Play(Recording { level: Some(RecordedLevel::File(file)), .. }))
            if options.seed.is_some() || ghost.is_some() =>
        {
            coded_level = Some(file);
        }
        Some(Shared::Level(file)) => coded_level = Some(file),
        Some(Shared::Play(_)) if ghost.is_some() => {
            return Err(misuse("that level's code is a play too; race one of the two"));
        }
        Some(Shared::Play(_)) => ghost = wanted.level.take(),
        None => {}
    }
    if coded_level.is_some() {
        wanted.level = Some(Path::new(""));
    }
    let read_file = |path: &Path| coded_level.clone().map_or_else(|| tasks::read_level(path), Ok);
    let resolve = |wanted: Wanted| {
        let list_files = |mode: &GameMode| tasks::list_levels(mode, folder).files;
        wanted.resolve(games, today, &read_file, &list_files).map_err(|error| match error {
            LaunchError::Usage(cause) => misuse(&cause),
            LaunchError::File(cause) => anyhow!(cause),
        })
    };
    let Some(word) = ghost else { return resolve(wanted) };
    let ghost =
        recordings::load(games, word).map_err(|cause| anyhow!("cannot race {}: {cause}", codes::called(word)))?;
    let level = wanted
        .level
        .map(|_| resolve(Wanted { game: Some(&ghost.game), mode: Some(ghost.mode_id()), ..wanted }))
        .transpose()?;
    match disagreement(&ghost, options, level, games) {
        Some(what) => Err(misuse(&format!("the ghost has its own {what}; leave that option out, or make it the same"))),
        None => Ok(Target::Race(ghost, Rival::Other)),
    }
}

/// The first thing that the options name and the ghost's play does not have.
fn disagreement(
    ghost: &Recording,
    options: &GameOptions,
    level: Option<Target>,
    games: &[Arc<Cartridge>],
) -> Option<&'static str> {
    let mut modes = games.iter().filter(|game| game.id == ghost.game).flat_map(GameMode::all);
    let is_for_one_of_twins = modes.any(|mode| mode.is_twin() && mode.id == ghost.mode);
    let level = level.map(|target| match target {
        Target::Mode(mode, Some(LevelId::Stage(number) | LevelId::Loadout(number))) => {
            Some(RecordedLevel::Key(mode.titles()[number].key.clone()))
        }
        Target::Mode(_, Some(LevelId::Date(date))) => Some(RecordedLevel::Key(date.to_string())),
        Target::Mode(_, Some(LevelId::File { bytes, .. })) => Some(RecordedLevel::File(bytes)),
        _ => None,
    });
    let differences = [
        (options.game.as_ref().is_some_and(|game| *game != ghost.game), "game"),
        (options.mode.as_ref().is_some_and(|mode| !mode.eq_ignore_ascii_case(ghost.mode_id())), "mode"),
        (options.players == 2 && is_for_one_of_twins, "number of players"),
        (options.seed.is_some_and(|seed| seed != ghost.seed), "seed"),
        (level.is_some_and(|level| level != ghost.level), "level"),
    ];
    differences.into_iter().find(|&(differs, _)| differs).map(|(_, what)| what)
}

/// A file that is not there is made at the first change. A code becomes a new file in the player's folder.
pub fn editor(word: Option<&Path>, games: &[Arc<Cartridge>], folder: &Folder) -> Result<Target> {
    let (mode, files) = GameMode::with_files(games).ok_or_else(|| misuse("no game here has gardens"))?;
    let Some(word) = word else { return Ok(Target::Edit(mode, None)) };
    let (called, is_code) = (codes::called(word), codes::read(word).is_some());
    let bytes = if is_code || word.symlink_metadata().is_ok() { codes::level_file(word) } else { Ok(Vec::new()) };
    let bytes = bytes.map_err(|cause| anyhow!("cannot edit {called}: {cause}"))?;
    if !bytes.is_empty() {
        (files.editing.open)(&bytes).map_err(|flaw| anyhow!("{called}, {flaw}"))?;
    }
    let name = if is_code {
        let stem = level_folder::safe_stem(
            &(files.title)(&bytes).map(|title| title.name).unwrap_or_default(),
            mode.level_noun,
        );
        let is_taken = |label: &str| folder.0.join(level_folder::file_called(&mode, label)).symlink_metadata().is_ok();
        level_folder::file_called(&mode, &level_folder::numbered(&stem, is_taken))
    } else {
        let path = std::path::absolute(word).with_context(|| format!("cannot edit {called}"))?;
        path.to_str().with_context(|| format!("cannot edit {called}: its path is not Unicode; rename it"))?.into()
    };
    Ok(Target::Edit(mode, Some(EditedFile { name, bytes })))
}
