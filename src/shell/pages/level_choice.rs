//! The one choice that a level adds to its preview, its pause and its end: to keep it, to edit it, or its calendar.

use std::path::PathBuf;

use jiff::civil::Date;

use super::racing::friends_play;
use crate::shell::context::{Action, Context};
use crate::shell::launch::Target;
use crate::shell::level_folder::{Purpose, stem_for_level};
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
                let name = stem_for_level(&scenario.title(), scenario.mode.level_noun);
                let bytes = scenario.guest_file().unwrap_or_default().into();
                if let Some((board, play)) = cx.plays.kept_ghost_board().zip(friends_play(cx).cloned()) {
                    cx.profile.offer_best_play(&board, play);
                }
                Action::Import(Incoming { name, bytes, games: cx.games.clone(), is_level: true })
            }
            LevelChoice::Edit(path) => Action::OpenLevelFile(scenario.mode.clone(), path, Purpose::Edit),
            LevelChoice::Calendar(date) => Action::Open(Target::Calendar(scenario.mode.game.clone(), date)),
        };
        cx.actions.push(action);
    }
}
