//! What a page is handed: the games, the profile, the play on screen, and ways to ask for things.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::input::{LastUsed, PadLayout, PadModels, TickInput};
use super::launch::Target;
use super::level_folder::Purpose;
use super::notices::Notices;
use super::plays::Plays;
use super::profile::{Profile, Setting, habit};
use super::recording::Recording;
use super::session::Rival;
use super::session::{Scenario, Session};
use super::still::StillCache;
use super::transfer::Incoming;
use super::ui::{Cursor, Menu, Prompts};
use crate::console::any_game::AnyGame;
use crate::console::cartridge::GameMode;
use crate::console::{Button, Cartridge, Cues, Input, Screen};

pub struct Context {
    pub games: Vec<Arc<Cartridge>>,
    pub profile: Profile,
    pub plays: Plays,
    /// Ticks since launch.
    pub tick: u64,
    pub last_used: LastUsed,
    pub pads: PadModels,
    /// This tick's sounds and rumble.
    pub cues: Cues,
    pub notices: Notices,
    /// The shell carries these out after the page's update.
    pub actions: Vec<Action>,
    pub stills: StillCache,
    /// The page's own, where there is one that others can open.
    pub own_address: Option<String>,
    /// The last try to read the clipboard failed.
    pub has_paste_failed: bool,
}

/// Something that a page cannot do by itself.
pub enum Action {
    SaveScreenshot,
    SaveClip,
    /// A clip of these frames, in place of the last seconds on screen.
    SaveFilm(Vec<Box<dyn AnyGame>>),
    Copy(String),
    Paste,
    /// For a page that may not import the one that it leads to.
    Open(Target),
    /// Treat this tick's key or pad button as let go, so that holding it does not go on to move the cursor.
    ForgetPress,
    /// Bring the profile's list of the player's own levels up to date.
    ListLevels(GameMode),
    OpenLevelFile(GameMode, PathBuf, Purpose),
    Import(Incoming),
}

impl Context {
    pub fn session(&self) -> Option<&Session> {
        self.plays.session()
    }

    pub fn screen(&self) -> Screen {
        self.session().map_or(Screen::WIDE, |session| session.scenario.mode.screen())
    }

    /// What a shared link begins with. The player's setting comes second, since it may have been imported from a desktop.
    pub fn address(&self) -> Option<&str> {
        self.own_address.as_deref().or(self.profile.settings().address.as_deref())
    }

    pub fn mode_of(&self, play: &Recording) -> Option<GameMode> {
        self.games
            .iter()
            .filter(|game| game.id == play.game)
            .flat_map(GameMode::all)
            .find(|mode| mode.key() == play.mode)
    }

    /// Puts how a day's dailies went on the clipboard.
    pub fn copy_result(&mut self, game: &Arc<Cartridge>, date: Date) {
        self.actions.push(Action::Copy(habit::result_to_paste(game, &self.profile, date, self.address())));
    }

    /// Puts a new game on screen.
    pub fn start(&mut self, scenario: Scenario) {
        if let Some(level) = scenario.level().filter(|_| scenario.mode.files().is_some()) {
            self.profile.remember_own_level(&scenario.mode, &level.title);
        }
        self.plays.start(scenario, &mut self.profile);
    }

    /// Presses buttons for the player. Each takes a tick of the game's, so that a recording holds it. Only the last is heard.
    pub fn press(&mut self, buttons: impl IntoIterator<Item = Button>) {
        for button in buttons {
            self.cues.clear();
            self.plays.advance(Input::pressing(&[button]), false, &mut self.profile, &mut self.cues);
        }
    }

    /// Leaves the play on screen, and keeps its score.
    /// Another's win of a puzzle would give it away, until the player has one too.
    pub fn is_ghost_a_spoiler(&self) -> bool {
        let is_anothers =
            |session: &Session| session.ghost().is_some_and(|ghost| ghost.challenge.rival == Rival::Other);
        self.session().is_some_and(|session| !session.has_clock() && is_anothers(session))
            && self.plays.ghost_board().is_some_and(|board| self.profile.best_play(&board).is_none())
    }

    pub fn leave_play(&mut self) {
        self.plays.leave(&mut self.profile);
    }

    /// A game's own pages stand in front of its first mode, so this starts that if the last play has been left.
    pub fn ensure_game(&mut self, game: &Arc<Cartridge>) {
        if self.session().is_none()
            && let Some(scenario) = Scenario::single(&GameMode::first(game))
        {
            self.start(scenario);
        }
    }

    pub fn list_own_levels(&mut self, game: &Arc<Cartridge>) {
        self.actions.extend(GameMode::all(game).filter(|mode| mode.files().is_some()).map(Action::ListLevels));
    }

    /// What the player has set up for this kind of pad.
    pub fn pad_layout(&self, pad: usize) -> Option<&PadLayout> {
        self.profile.pad_layouts().get(&self.pads.get(pad)?.name)
    }

    pub fn prompts(&self) -> Prompts<'_> {
        let settings = self.profile.settings();
        Prompts {
            bindings: &settings.bindings,
            last_used: self.last_used,
            two_buttons: settings.is_on(Setting::TwoButtons),
        }
    }

    /// Moves the cursor by this tick's input, and returns the command that was chosen.
    pub fn navigate<C: Clone>(&mut self, menu: Menu<C>, cursor: &mut Cursor, input: &TickInput) -> Option<C> {
        menu.navigate(cursor, input, self.screen(), &mut self.cues)
    }
}
