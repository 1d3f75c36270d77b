//! Takes in a file from another machine, a part at a time, and says what came of it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::bundle::{self, LAST_PLAY};
use super::kind::{Kind, kind};
use super::levels::Shelf;
use super::preferences::{import_progress, import_settings};
use super::scores::{self, History};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::text::{counted, tidy};
use crate::shell::level_folder::{self, Folders};
use crate::shell::profile::days::DAYS;
use crate::shell::profile::signings::{self, Signing};
use crate::shell::profile::store::{LEADERBOARD, PROGRESS, SETTINGS, SIGNINGS};
use crate::shell::profile::{best_plays, leaderboard, suspended_file};
use crate::shell::recording;
use crate::shell::session::replay;

/// Where the last recording that was imported is kept.
pub const RECORDING: &str = "imported-recording.toml";

/// A file that is to be imported.
pub struct Incoming {
    /// What a message calls it, and what a level is named after.
    pub name: String,
    pub bytes: Vec<u8>,
    pub games: Vec<Arc<Cartridge>>,
    /// It is known to be a level, so it is taken for nothing else, whatever its text looks like.
    pub is_level: bool,
}

/// What came of an import, in sentences.
#[derive(Clone, Default)]
pub struct Report {
    /// What was taken. It is `None` if there was nothing but failure.
    pub summary: Option<String>,
    /// Files or parts that were not taken.
    pub failures: Vec<String>,
    /// Lines that were passed over in those that were.
    pub warnings: Vec<String>,
}

impl Report {
    pub fn failure(name: &str, cause: &str) -> Report {
        Report { failures: vec![failure(name, cause)], ..Report::default() }
    }
}

fn failure(name: &str, cause: &str) -> String {
    tidy(&format!("Cannot import {name}: {cause}."))
}

struct Part {
    name: String,
    bytes: Vec<u8>,
    kind: Kind,
}

pub struct Import {
    name: String,
    games: Vec<Arc<Cartridge>>,
    parts: VecDeque<Part>,
    /// `None` unless the file is a whole profile.
    signings: Option<Vec<Signing>>,
    shelf: Option<Shelf>,
    /// What has changed, as the summary names it.
    taken: Vec<String>,
    /// The labels of the levels that have been kept.
    levels: Vec<String>,
    best_plays: usize,
    report: Report,
}

impl Import {
    pub fn new(Incoming { name, bytes, games, is_level }: Incoming) -> Import {
        let mut import = Import {
            name: name.clone(),
            games,
            parts: VecDeque::new(),
            signings: None,
            shelf: None,
            taken: Vec::new(),
            levels: Vec::new(),
            best_plays: 0,
            report: Report::default(),
        };
        let as_level = GameMode::with_files(&import.games).filter(|_| is_level).map(|(mode, _)| Kind::Level(mode));
        match as_level.map_or_else(|| kind(&name, &bytes, &import.games), Ok) {
            Ok(kind) => import.parts.push_back(Part { name, bytes, kind }),
            Err(cause) => import.report = Report::failure(&name, &cause),
        }
        import
    }

    /// Imports one part, and says whether there was one. A part that fails does not stop the others.
    pub fn step(&mut self, disk: &dyn Folders) -> bool {
        let Some(part) = self.parts.pop_front() else { return false };
        if let Err(cause) = self.take(&part, disk) {
            self.report.failures.push(failure(&part.name, &cause));
        }
        true
    }

    /// Does all that is left.
    pub fn finish(mut self, disk: &dyn Folders) -> Report {
        while self.step(disk) {}
        let summary = self.summary().map(|summary| tidy(&summary));
        let warnings = self.report.warnings.iter().map(|warning| tidy(warning)).collect();
        Report { summary, warnings, ..self.report }
    }

    fn summary(&self) -> Option<String> {
        let (name, mut taken) = (&self.name, self.taken.clone());
        if let Some(Shelf { mode, .. }) = &self.shelf {
            match (&self.levels[..], &self.signings) {
                ([], None) if self.report.failures.is_empty() => {
                    return Some(format!("{name} is under \"{}\" already.", mode.name));
                }
                ([], _) => {}
                ([label], None) => return Some(format!("Kept as \"{label}\" under \"{}\".", mode.name)),
                (labels, _) => taken.push(counted(labels.len(), mode.level_noun)),
            }
        }
        taken.extend((self.best_plays > 0).then(|| counted(self.best_plays, "replay")));
        match &taken[..] {
            [] => self.report.failures.is_empty().then(|| format!("{name} holds nothing new.")),
            [only] => Some(format!("Imported {only} from {name}.")),
            [most @ .., last] => Some(format!("Imported {} and {last} from {name}.", most.join(", "))),
        }
    }

    fn take(&mut self, Part { name, bytes, kind }: &Part, disk: &dyn Folders) -> Result<(), String> {
        let warnings = &mut self.report.warnings;
        let taken = match kind {
            Kind::Bundle => return self.unpack(bytes),
            Kind::Level(mode) => return self.take_level(mode, name, bytes, disk),
            Kind::Leaderboard => self.take_scores(name, bytes, disk)?,
            Kind::Settings => import_settings(disk, name, bytes, warnings)?.then(|| "settings".into()),
            Kind::Progress => import_progress(disk, &self.games, name, bytes, warnings)?.then(|| "progress".into()),
            Kind::Recording => take_recording(bytes, disk)?.then(|| "1 recording".into()),
            Kind::Suspended(mode) => take_suspended(mode, bytes, disk, warnings)?.then(|| "1 suspended play".into()),
            Kind::BestPlay => {
                let file = best_plays::file(best_plays::stem(name).unwrap_or_default());
                let play = replay(&self.games, recording::read(bytes)?).finish()?.recording;
                self.best_plays += usize::from(best_plays::keep(disk, &file, &play)?);
                None
            }
        };
        self.taken.extend(taken.filter(|part| !self.taken.contains(part)));
        Ok(())
    }

    /// Inside a profile the names are the game's own, so they say what each part is.
    fn unpack(&mut self, bytes: &[u8]) -> Result<(), String> {
        let modes: Vec<GameMode> = self.games.iter().flat_map(GameMode::all).collect();
        let mut history = Vec::new();
        for bundle::Part { name, text } in bundle::read(bytes)? {
            let folder = name.split_once('/').map(|(folder, _)| folder);
            let has_level = |mode: &&GameMode| mode.files().is_some() && Some(&*level_folder::name(mode)) == folder;
            let kind = match name.as_str() {
                SIGNINGS => {
                    match signings::read(text.as_bytes()) {
                        Ok(signings) => history = signings.list,
                        Err(cause) => self.report.failures.push(failure(&name, &cause)),
                    }
                    continue;
                }
                LEADERBOARD => Some(Kind::Leaderboard),
                SETTINGS => Some(Kind::Settings),
                PROGRESS | DAYS => Some(Kind::Progress),
                LAST_PLAY => Some(Kind::Recording),
                _ if best_plays::stem(&name).is_some() => Some(Kind::BestPlay),
                _ if folder.is_some() => modes.iter().find(has_level).cloned().map(Kind::Level),
                _ => modes
                    .iter()
                    .find(|mode| mode.suspends && suspended_file(mode) == name)
                    .cloned()
                    .map(Kind::Suspended),
            };
            match kind {
                Some(kind) => self.parts.push_back(Part { name, bytes: text.into_bytes(), kind }),
                None => self.report.failures.push(failure(&name, "this version has no use for it; upgrade")),
            }
        }
        self.signings = Some(history);
        Ok(())
    }

    fn take_level(&mut self, mode: &GameMode, name: &str, bytes: &[u8], disk: &dyn Folders) -> Result<(), String> {
        // A draft in a profile is the player's work, flawed or not.
        if let Some(format) = mode.files().filter(|_| self.signings.is_none()) {
            (format.read)(bytes).map_err(|flaw| flaw.to_string())?;
        }
        self.shelf.take_if(|shelf| shelf.mode != *mode);
        let shelf = self.shelf.get_or_insert_with(|| Shelf::open(disk, mode));
        self.levels.extend(shelf.keep(disk, name, bytes)?);
        Ok(())
    }

    fn take_scores(&mut self, name: &str, bytes: &[u8], disk: &dyn Folders) -> Result<Option<String>, String> {
        let games: Vec<&str> = self.games.iter().map(|game| game.id).collect();
        let (mut first_fault, mut left_out) = (None, 0);
        let theirs = leaderboard::read(bytes, &games, |line, fault| {
            first_fault.get_or_insert_with(|| format!("{name}, line {line}: {}.", fault.cause));
            left_out += usize::from(!fault.is_listed);
        })?;
        self.report
            .warnings
            .extend(first_fault.map(|fault| format!("{fault} {} left out.", counted(left_out, "line"))));
        let history = History::new(self.signings.clone().unwrap_or_default(), self.signings.is_none());
        let count = scores::import(disk, &games, &theirs, history)
            .map_err(|cause| format!("the scores here cannot be changed: {cause}"))?;
        Ok((count > 0).then(|| counted(count, "score")))
    }
}

fn take_recording(bytes: &[u8], disk: &dyn Folders) -> Result<bool, String> {
    let text = recording::write(&recording::read(bytes)?)?.into_bytes();
    if disk.read(RECORDING)? == text {
        return Ok(false);
    }
    disk.update(RECORDING, &mut |_| Ok(text.clone())).map(|()| true)
}

/// A mode keeps one suspended play. Ours gives way only to a later point of the same play.
fn take_suspended(
    mode: &GameMode,
    bytes: &[u8],
    disk: &dyn Folders,
    warnings: &mut Vec<String>,
) -> Result<bool, String> {
    let (file, theirs) = (suspended_file(mode), recording::read(bytes)?);
    if theirs.game != mode.game.id || theirs.mode != mode.key() {
        return Err("it is a play of another mode".into());
    }
    let own = disk.read(&file)?;
    if !own.is_empty() {
        let ours = recording::read(&own).map_err(|cause| format!("the one here cannot be read: {cause}"))?;
        if (ours.seed, &ours.level) != (theirs.seed, &theirs.level) {
            warnings.push(format!("{} has a suspended play here too. Finish that, and import again.", mode.name));
            return Ok(false);
        }
        if ours.inputs.ticks() >= theirs.inputs.ticks() {
            return Ok(false);
        }
    }
    disk.update(&file, &mut |_| Ok(bytes.to_vec())).map(|()| true)
}
