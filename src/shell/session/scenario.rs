//! What is played: a mode, with one of its levels if it has any.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use crate::console::any_game::{AnyGame, Start};
use crate::console::cartridge::GameMode;
use crate::console::job::Job;
use crate::console::levels::Level;
use crate::console::mode::Source;
use crate::console::{Row, Setup};
use crate::shell::recording::RecordedLevel;

/// Picks one of a mode's levels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelId {
    /// Its place in a campaign, from 0.
    Stage(usize),
    Loadout(usize),
    Date(Date),
    File {
        path: PathBuf,
        bytes: Vec<u8>,
    },
}

impl LevelId {
    /// One of `Mode::titles`, by its place.
    pub fn built_in(mode: &GameMode, number: usize) -> LevelId {
        if mode.loadouts().is_some() { LevelId::Loadout(number) } else { LevelId::Stage(number) }
    }

    pub fn path(&self) -> Option<&Path> {
        if let LevelId::File { path, .. } = self { Some(path) } else { None }
    }
}

#[derive(Clone)]
pub struct Scenario {
    pub mode: GameMode,
    level: Option<(LevelId, Level)>,
    start: Start,
}

impl Scenario {
    /// A mode that has no levels, or with its first loadout. `None` for one whose level must be chosen.
    pub fn single(mode: &GameMode) -> Option<Scenario> {
        let Source::Single(start) = &mode.source else { return Scenario::loadout(mode, 0) };
        Some(Scenario { mode: mode.clone(), level: None, start: start.clone() })
    }

    pub fn loadout(mode: &GameMode, number: usize) -> Option<Scenario> {
        let level = (mode.loadouts()?.level)(number)?;
        Some(Scenario::with_level(mode.clone(), LevelId::Loadout(number), level))
    }

    /// `None` if the mode has no campaign, or that ends sooner.
    pub fn stage(mode: &GameMode, number: usize) -> Option<Scenario> {
        let level = (mode.campaign()?.level)(number)?;
        Some(Scenario::with_level(mode.clone(), LevelId::Stage(number), level))
    }

    /// Any mode with any of its levels. The error says what is wrong with the level.
    pub fn load(mode: &GameMode, level: Option<LevelId>) -> Job<Result<Scenario, String>> {
        let mode = mode.clone();
        let scenario = match (level, &mode.source, mode.level_reader()) {
            (Some(LevelId::Date(date)), Source::Daily(make), _) => {
                return Scenario::made_by(make(date), mode, LevelId::Date(date));
            }
            (Some(LevelId::File { path, bytes }), _, Some(read)) => {
                return match read(&bytes) {
                    Ok(job) => Scenario::made_by(job, mode, LevelId::File { path, bytes }),
                    Err(flaw) => Job::once(move || Err(flaw.to_string())),
                };
            }
            (None, ..) => Scenario::single(&mode),
            (Some(LevelId::Stage(number)), ..) => Scenario::stage(&mode, number),
            (Some(LevelId::Loadout(number)), ..) => Scenario::loadout(&mode, number),
            _ => None,
        };
        Job::once(move || scenario.ok_or_else(|| format!("the mode {} has no such {}", mode.id, mode.level_noun)))
    }

    fn made_by(job: Job<Level>, mode: GameMode, id: LevelId) -> Job<Result<Scenario, String>> {
        job.map(move |level| Ok(Scenario::with_level(mode.clone(), id.clone(), level)))
    }

    fn with_level(mode: GameMode, id: LevelId, level: Level) -> Scenario {
        Scenario { mode, start: level.start.clone(), level: Some((id, level)) }
    }

    pub fn start(&self, setup: &Setup) -> Box<dyn AnyGame> {
        (self.start)(setup)
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref().map(|(_, level)| level)
    }

    pub fn layout(&self) -> Option<u32> {
        self.level()?.layout
    }

    pub fn level_id(&self) -> Option<&LevelId> {
        self.level.as_ref().map(|(id, _)| id)
    }

    pub fn level_key(&self) -> Option<&str> {
        self.level().map(|level| level.title.key.as_str())
    }

    pub fn recorded_level(&self) -> Option<RecordedLevel> {
        match self.level_id() {
            Some(LevelId::File { bytes, .. }) => Some(RecordedLevel::File(bytes.clone())),
            _ => self.level_key().map(|key| RecordedLevel::Key(key.into())),
        }
    }

    /// The level's file, if it came in a code or a recording and lies nowhere.
    pub fn guest_file(&self) -> Option<&[u8]> {
        let LevelId::File { path, bytes } = self.level_id()? else { return None };
        path.as_os_str().is_empty().then_some(bytes)
    }

    pub fn date(&self) -> Option<Date> {
        if let Some(&LevelId::Date(date)) = self.level_id() { Some(date) } else { None }
    }

    /// Its place in a campaign, if it has one.
    pub fn stage_number(&self) -> Option<usize> {
        if let Some(&LevelId::Stage(number)) = self.level_id() { Some(number) } else { None }
    }

    /// The level's name, or else the game's.
    pub fn title(&self) -> String {
        match (self.level(), self.stage_number()) {
            (Some(level), Some(number)) => format!("{}. {}", number + 1, level.title.name),
            (Some(level), None) => level.title.name.clone(),
            (None, _) => self.mode.game.name.into(),
        }
    }

    pub fn help(&self) -> &[Row] {
        match self.level() {
            Some(level) if !level.help.is_empty() => &level.help,
            _ => self.mode.help(),
        }
    }
}
