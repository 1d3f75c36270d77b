//! Choosing a level: the campaign's map, the daily level, and the player's own files, which reload when saved.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::menu::{Action, Offer, Page};
use super::panel::{Choice, Place};
use super::play::{Mode, Origin, Play};
use super::store::{PROGRESS, Request};
use super::{Errand, Shell, TICKS_PER_SECOND};
use crate::console::levels::{Level, Levels, Stop};
use crate::console::text::quoted;
use crate::console::{Button, Cartridge, Row};

const RELOAD_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;

/// A level as the command line or a menu names it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelChoice {
    Stage(usize),
    /// Today's, if no date is given.
    Daily(Option<Date>),
    /// With the file's contents.
    File(PathBuf, Vec<u8>),
}

impl LevelChoice {
    /// Reads a number from 1, a stage's key, `daily` or `daily:DATE`. Any other word may be a file.
    pub fn named(levels: Levels, word: &str) -> Option<Result<LevelChoice, String>> {
        let word = word.to_ascii_lowercase();
        if word == "daily" {
            return Some(Ok(LevelChoice::Daily(None)));
        }
        if let Some(date) = word.strip_prefix("daily:") {
            let date =
                date.parse().map_err(|_| format!("{} is not a date; write it as daily:2026-12-25", quoted(date)));
            return Some(date.map(|date| LevelChoice::Daily(Some(date))));
        }
        let stages = (levels.campaign)();
        if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = word.parse().ok().filter(|number| (1..=stages.len()).contains(number));
            let unknown = || format!("there is no {} {word}; they go from 1 to {}", levels.noun, stages.len());
            return Some(number.map(|number: usize| LevelChoice::Stage(number - 1)).ok_or_else(unknown));
        }
        stages.iter().position(|stage| stage.key == word).map(|number| Ok(LevelChoice::Stage(number)))
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Shell {
    /// The game that has levels.
    fn leveller(&self) -> Option<(&Cartridge, Levels)> {
        self.cartridges.iter().find_map(|cartridge| Some((cartridge, cartridge.levels?)))
    }

    pub(super) fn stops(&self) -> Vec<Stop> {
        self.leveller().map_or(Vec::new(), |(cartridge, levels)| self.progress.stops(cartridge.id, (levels.campaign)()))
    }

    /// Opens it behind a small panel, so that it can be studied first.
    pub(super) fn open_level(&mut self, choice: LevelChoice) {
        let Some((cartridge, levels)) = self.leveller() else { return };
        let (level, origin) = match choice {
            LevelChoice::Stage(number) => {
                let Some(stage) = (levels.campaign)().get(number) else { return };
                (stage.level.clone(), Origin::Stage(number))
            }
            LevelChoice::Daily(date) => ((levels.daily)(date.unwrap_or(self.today.utc)), Origin::Daily),
            LevelChoice::File(path, bytes) => match (levels.read)(&bytes) {
                Ok(level) => (level, Origin::File(path, bytes)),
                Err(flaw) => return self.notices.show(&format!("{}, {flaw}.", file_name(&path))),
            },
        };
        self.deal(cartridge.clone(), Mode::Level(level, origin));
        self.open(Page::Preview);
    }

    pub(super) fn enter_stage(&mut self, number: usize) {
        match self.stops().get(number) {
            Some(Stop { open: true, .. }) => self.open_level(LevelChoice::Stage(number)),
            _ => self.notices.show("Win one of the two before it."),
        }
    }

    /// Starts on the stage just played, or else on the first that is still to be won.
    pub(super) fn open_map(&mut self) {
        let Some(cartridge) = self.leveller().map(|(cartridge, _)| cartridge.clone()) else { return };
        let unwon = || self.stops().iter().position(|stop| stop.open && !stop.awards[0]);
        let selected = self.play.as_ref().and_then(Play::stage).or_else(unwon).unwrap_or(0);
        if !self.menus.iter().any(|menu| menu.page == Page::Opening) {
            self.deal(cartridge, Mode::Solo);
            self.open(Page::Opening);
        }
        self.open(Page::Map);
        self.menus.iter_mut().rev().take(1).for_each(|menu| menu.place.selected = selected);
    }

    pub(super) fn record_progress(&mut self) {
        let Some((play, levels)) =
            self.play.as_ref().filter(|play| !play.is_autoplay()).and_then(|play| Some((play, play.cartridge.levels?)))
        else {
            return;
        };
        let Some((number, ending)) = play.stage().zip(play.ending()).filter(|(_, ending)| ending.awards[0]) else {
            return;
        };
        let score = (!play.assisted).then(|| play.game().score());
        let edits = self.progress.record(play.cartridge.id, (levels.campaign)()[number].key, ending.awards, score);
        self.outbox.extend(edits.into_iter().map(|edit| Request::Edit(PROGRESS, edit)));
    }

    pub(super) fn watch_level_file(&mut self) {
        if let Some(Play { mode: Mode::Level(_, Origin::File(path, _)), .. }) = &self.play
            && self.tick.is_multiple_of(RELOAD_TICKS)
        {
            self.errands.push(Errand::ReadLevel { path: path.clone(), watching: true });
        }
    }

    pub(super) fn receive_level(&mut self, path: PathBuf, contents: Result<Vec<u8>, String>, watching: bool) {
        match (contents, &mut self.play) {
            (Ok(bytes), _) if !watching => self.open_level(LevelChoice::File(path, bytes)),
            (Err(cause), _) if !watching => self.notices.show(&format!("Cannot read {}: {cause}.", file_name(&path))),
            (Ok(bytes), Some(Play { mode: Mode::Level(_, Origin::File(own, known)), .. }))
                if *own == path && *known != bytes =>
            {
                // If it has a flaw, the old level goes on, and the flaw is told once.
                known.clone_from(&bytes);
                self.open_level(LevelChoice::File(path, bytes));
            }
            // An editor may take a file away for a moment while it saves.
            _ => {}
        }
    }

    /// For the opening panel.
    pub(super) fn level_choices(&self, levels: Levels) -> [(Choice, Action); 3] {
        [
            (levels.campaign_name.into(), Action::Map),
            (Choice::Plain(format!("Daily {}", levels.noun)), Action::Daily),
            (Choice::Plain(format!("Your own {}s", levels.noun)), Action::Open(Page::OwnLevels)),
        ]
    }

    pub(super) fn list_own_levels(&mut self) {
        self.errands.extend(self.leveller().map(|(_, levels)| Errand::ListLevels(format!("{}s", levels.noun))));
    }

    pub(super) fn own_levels_page(&self, levels: Levels) -> Offer {
        let (folder, files) = &self.own_levels;
        let text = match folder {
            Some(folder) => format!("Drop a {} file on the window, or put it in\n{}", levels.noun, folder.display()),
            None => format!("Drop a {} file on the window.", levels.noun),
        };
        let file = |path: &PathBuf| {
            (
                Choice::Plain(path.file_stem().unwrap_or_default().to_string_lossy().into()),
                Action::ReadLevel(path.clone()),
            )
        };
        Offer::new(format!("Your own {}s", levels.noun), [Row::text(text)])
            .closed_by("Back")
            .choices(files.iter().map(file))
            .prompts([self.select_prompt()])
    }

    pub(super) fn map_page(&self, levels: Levels, place: Place) -> Offer {
        let (stages, stops) = ((levels.campaign)(), self.stops());
        let name =
            |at: usize| format!("{}. {}", at + 1, if stops[at].open { &stages[at].level.name } else { "Locked" });
        let goals = stages
            .get(place.selected)
            .filter(|_| stops[place.selected].open)
            .map_or(&[][..], |stage| &stage.level.goals);
        let goal = |(goal, earned): (&Row, &bool)| format!("{} {}", if *earned { "✓" } else { "□" }, goal.text);
        let awards = stops.get(place.selected).map(|stop| stop.awards).unwrap_or_default();
        let line = goals.iter().zip(&awards[1..]).map(goal).collect::<Vec<_>>().join("    ");
        Offer::new(if place.selected < stages.len() { name(place.selected) } else { "Back".into() }, [Row::text(line)])
            .choices((0..stages.len()).map(|at| (Choice::Plain(name(at)), Action::Stage(at))))
            .closed_by("Back")
            .prompts([self.select_prompt(), self.prompt(&[Button::B], "Back")])
            .docked()
    }

    pub(super) fn preview_page(&self, play: &Play, level: &Level) -> Offer {
        let title = play.stage().map_or(level.name.clone(), |number| format!("{}. {}", number + 1, level.name));
        Offer::new(title, [Row::text(&level.hint)])
            .choice("Play", Action::Close)
            .back(if play.stage().is_some() { Action::Map } else { Action::Opening })
            .prompts([self.prompt(&[Button::A], "Play"), self.prompt(&[Button::B], "Back")])
            .docked()
    }
}
