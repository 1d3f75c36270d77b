//! What a command line or a link asks the console to open.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::exhibit::Mailbox;
use super::profile::{OwnLevel, Today};
use super::recording::Recording;
use super::session::{LevelId, Rival};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::mode::Source;
use crate::console::text::quoted;

/// It lasts for this launch only.
#[derive(Clone, Default)]
pub struct Launch {
    pub target: Target,
    pub seed: u64,
    /// A game that is chosen on the title opens in its mode for two.
    pub two_players: bool,
    pub invincible: bool,
    pub autoplay: bool,
    pub fullscreen: bool,
    pub muted: bool,
    pub reduced_motion: bool,
    pub today: Today,
    /// The page's own, where there is one that others can open.
    pub address: Option<String>,
}

/// The first thing on screen.
#[derive(Clone, Default)]
pub enum Target {
    #[default]
    Title,
    /// With no level, a mode's own panel, or its list of the player's files.
    Mode(GameMode, Option<LevelId>),
    Replay(Recording),
    /// Its game, level and seed, with it alongside as a ghost.
    Race(Recording, Rival),
    /// A code that is still to be read, or a link or a message with one in it.
    Code(String),
    /// The editor, on a file or else on a new level.
    Edit(GameMode, Option<EditedFile>),
    /// A game's calendar, with the cursor on this day.
    Calendar(Arc<Cartridge>, Date),
    /// A file of art or sounds, by its name.
    View(String, Mailbox),
}

#[derive(Clone)]
pub struct EditedFile {
    /// As a `Disk` takes it.
    pub name: String,
    /// None, for a file that is still to be made.
    pub bytes: Vec<u8>,
}

/// The words that pick a target. Each may be left out.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub game: Option<&'a str>,
    pub mode: Option<&'a str>,
    pub level: Option<&'a Path>,
    pub two_players: bool,
    pub autoplay: bool,
}

#[derive(Debug)]
pub enum LaunchError {
    /// The words name nothing, or do not go together.
    Usage(String),
    /// They name a file that cannot be played.
    File(String),
}

type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, String>;
/// The player's own levels for a mode.
type ListFiles<'a> = &'a dyn Fn(&GameMode) -> Vec<OwnLevel>;

impl Wanted<'_> {
    pub fn resolve(
        self,
        games: &[Arc<Cartridge>],
        today: Date,
        read_file: ReadFile,
        list_files: ListFiles,
    ) -> Result<Target, LaunchError> {
        let modes = self.matching_modes(games).map_err(LaunchError::Usage)?;
        let chosen = modes.first().filter(|_| self.game.is_some() || self.mode.is_some() || self.autoplay);
        let own_files = || chosen.filter(|mode| mode.files().is_some()).map(list_files).unwrap_or_default();
        let open = |word: &Path| {
            find_level(&modes, word, today, read_file).map(|(mode, level)| Target::Mode(mode.clone(), Some(level)))
        };
        if let Some(word) = self.level {
            return open(word).or_else(|error| match own_files().iter().find(|file| file.is_called(word)) {
                Some(file) => open(&file.path),
                None => Err(error),
            });
        }
        let Some(mode) = chosen else { return Ok(Target::Title) };
        // The first of the player's files that can be played, or else what is wrong with the first of all.
        let mut first_error = None;
        for file in own_files() {
            match open(&file.path) {
                Ok(target) => return Ok(target),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if let Some(error) = first_error {
            return Err(error);
        }
        if self.autoplay && mode.files().is_some() {
            return Err(LaunchError::Usage("--autoplay has nothing to play; name a file with --level".into()));
        }
        let first_level = match mode.source {
            Source::Campaign(_) => Some(LevelId::Stage(0)),
            Source::Daily(_) => Some(LevelId::Date(today)),
            Source::Single(_) | Source::Files(_) | Source::Loadouts(_) => None,
        };
        Ok(Target::Mode(mode.clone(), first_level))
    }

    fn matching_modes(self, games: &[Arc<Cartridge>]) -> Result<Vec<GameMode>, String> {
        let named = games.iter().filter(|game| self.game.is_none_or(|id| id == game.id));
        let mut modes: Vec<GameMode> = named.flat_map(GameMode::all).collect();
        if let (Some(id), []) = (self.game, &modes[..]) {
            return Err(format!("there is no game {}", quoted(id)));
        }
        if let Some(id) = self.mode {
            let mut known: Vec<&str> = Vec::new();
            for mode in &modes {
                if !known.contains(&mode.id) {
                    known.push(mode.id);
                }
            }
            modes.retain(|mode| mode.id.eq_ignore_ascii_case(id));
            if modes.is_empty() {
                let owner = self.game.map_or("there is".into(), |game| format!("{game} has"));
                return Err(format!("{owner} no mode {}; use {}", quoted(id), known.join(", ")));
            }
        }
        if self.two_players {
            modes.retain(|mode| mode.players == 2);
            if modes.is_empty() && self.mode.is_some() {
                return Err("--players 2 does not go with a mode for one player".into());
            }
            if self.mode.is_none() && (modes.is_empty() || self.level.is_some() || self.autoplay) {
                return Err(
                    "--players 2 needs a game for two, and goes with none of --level, --garden and --autoplay".into()
                );
            }
        }
        // Without its mode, a number is no loadout's, so that `--garden 1` never picks a cat.
        let is_number = |word: &Path| word.to_string_lossy().parse::<usize>().is_ok();
        if self.mode.is_none() && self.level.is_some_and(is_number) {
            modes.retain(|mode| mode.loadouts().is_none());
        }
        match modes.first() {
            Some(mode) if self.autoplay && mode.players > 1 => Err("--autoplay needs a mode for one player".into()),
            _ => Ok(modes),
        }
    }
}

/// The modes are asked in turn, so a later mode's level never takes a word that used to name a file. Failing all, it is a date.
fn find_level<'a>(
    modes: &'a [GameMode],
    word: &Path,
    today: Date,
    read_file: ReadFile,
) -> Result<(&'a GameMode, LevelId), LaunchError> {
    let name = word.to_string_lossy().to_ascii_lowercase();
    let mut error = LaunchError::Usage(no_such_level(modes, &name));
    for mode in modes {
        if let Some(level) = built_in_level(mode, &name, today).map_err(LaunchError::Usage)? {
            return Ok((mode, level));
        }
        let Some(read) = mode.level_reader() else { continue };
        match read_file(word) {
            Ok(bytes) => {
                // A level that came in a code has no path.
                let called = if name.is_empty() { "the code".into() } else { format!("{word:?}") };
                read(&bytes).map_err(|flaw| LaunchError::File(format!("{called}, {flaw}")))?;
                return Ok((mode, LevelId::File { path: word.into(), bytes }));
            }
            // Among built-in levels, a word that is no file is more likely a mistyped name.
            Err(_) if mode.files().is_none() && word.extension().is_none() => {}
            Err(cause) => error = LaunchError::File(format!("cannot read {word:?}: {cause}")),
        }
    }
    match (modes.iter().find(|mode| matches!(mode.source, Source::Daily(_))), name.parse()) {
        (Some(mode), Ok(date)) => Ok((mode, LevelId::Date(date))),
        _ => Err(error),
    }
}

/// Reads a number from 1, a level's key, `daily` or `daily:DATE`.
fn built_in_level(mode: &GameMode, word: &str, today: Date) -> Result<Option<LevelId>, String> {
    match &mode.source {
        Source::Daily(_) if word == "daily" => Ok(Some(LevelId::Date(today))),
        Source::Daily(_) => {
            let Some(date) = word.strip_prefix("daily:") else { return Ok(None) };
            let date =
                date.parse().map_err(|_| format!("{} is not a date; write it as daily:2026-12-25", quoted(date)))?;
            Ok(Some(LevelId::Date(date)))
        }
        Source::Campaign(_) | Source::Loadouts(_) => {
            let (titles, level) = (mode.titles(), |number| LevelId::built_in(mode, number));
            if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
                return Ok(titles.iter().position(|title| title.key == word).map(level));
            }
            match word.parse::<usize>() {
                Ok(number) if (1..=titles.len()).contains(&number) => Ok(Some(level(number - 1))),
                _ => Err(format!("there is no {} {word}; they go from 1 to {}", mode.level_noun, titles.len())),
            }
        }
        Source::Single(_) | Source::Files(_) => Ok(None),
    }
}

fn no_such_level(modes: &[GameMode], word: &str) -> String {
    for mode in modes {
        match mode.source {
            Source::Daily(_) => return format!("{} is not a date; write it as 2026-12-25", quoted(word)),
            Source::Campaign(_) | Source::Loadouts(_) => {
                return format!("there is no {} {}; the `modes` command lists them", mode.level_noun, quoted(word));
            }
            Source::Single(_) | Source::Files(_) => {}
        }
    }
    "--level and --garden need a mode that has levels; the `modes` command lists them".into()
}
