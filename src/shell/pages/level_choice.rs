//! The one choice that a level adds to its preview, its pause and its end: to keep it, to edit it, or its calendar.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::console::text::tidy;
use crate::shell::context::{Action, Context};
use crate::shell::launch::Target;
use crate::shell::level_folder::Purpose;
use crate::shell::transfer::Incoming;

#[derive(Clone)]
pub enum LevelChoice {
    Keep,
    Edit(PathBuf),
    Calendar(Date),
}

impl LevelChoice {
    /// For the game on screen.
    pub fn of(cx: &Context) -> Option<LevelChoice> {
        let scenario = &cx.session().filter(|_| !cx.plays.is_trial())?.scenario;
        if scenario.guest_file().is_some() {
            return Some(LevelChoice::Keep);
        }
        if let Some(date) = scenario.date() {
            return scenario.mode.stamp.map(|_| LevelChoice::Calendar(date));
        }
        let (path, own) = (scenario.level_id()?.path()?, cx.profile.own_levels(&scenario.mode)?);
        own.files.iter().any(|file| file.path == path).then(|| LevelChoice::Edit(path.into()))
    }

    pub fn label(&self) -> &'static str {
        match self {
            LevelChoice::Keep => "Keep it",
            LevelChoice::Edit(_) => "Edit it",
            LevelChoice::Calendar(_) => "Calendar",
        }
    }

    pub fn obey(self, cx: &mut Context) {
        let Some(scenario) = cx.session().map(|session| &session.scenario) else { return };
        let action = match self {
            LevelChoice::Keep => {
                // A slash in a stranger's name must not be taken for a folder's.
                let name = tidy(&scenario.title().replace(['/', '\\'], " "));
                let bytes = scenario.guest_file().unwrap_or_default().into();
                Action::Import(Incoming { name, bytes, games: cx.games.clone() })
            }
            LevelChoice::Edit(path) => Action::OpenLevelFile(scenario.mode.clone(), path, Purpose::Edit),
            LevelChoice::Calendar(date) => Action::Open(Target::Calendar(scenario.mode.game.clone(), date)),
        };
        cx.actions.push(action);
    }
}
