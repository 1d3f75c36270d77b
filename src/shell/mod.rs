//! What surrounds a game: the title, panels, pause, options and scores. It names no game, and touches no clock,
//! file or device.
//!
//! Every host drives it the same way: it passes on events, calls `tick` sixty times a second,
//! performs the sound, rumble and requests of each tick, and draws a scene when it likes.

mod attract;
mod bindings;
mod controls;
mod history;
mod levels;
mod menu;
mod notices;
mod options;
mod outside;
mod pages;
mod panel;
mod play;
mod progress;
mod reel;
mod rewind;
mod scene;
mod scores;
mod settings;
mod signing;
mod sound;
mod state_line;
pub mod store;
#[cfg(test)]
mod tests;
mod title;

use std::collections::VecDeque;
use std::path::PathBuf;

pub use levels::LevelChoice;
pub use outside::{Errand, Event, Launch, Today};
pub use reel::TICKS_PER_CLIP_FRAME;
pub use scene::Scene;
pub use settings::Setting;

use crate::assets::sounds;
use crate::console::{Button, Cartridge, Cues, Input, Rng, Setup, TICKS_PER_SECOND};
use attract::Attract;
use bindings::{Control, Device};
use controls::{Audience, Controls, Gesture, Source};
use menu::{Action, Menu, Page};
use notices::Notices;
use play::{Mode, Play};
use progress::Progress;
use settings::Settings;
use store::leaderboard::Boards;
use store::{Disk, PROGRESS, Report, Request, SETTINGS};

const RETRY_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

pub struct Shell {
    cartridges: Vec<Cartridge>,
    launch: Launch,
    tick: u64,
    today: Today,
    next_seed: u64,
    /// `None` at the title.
    play: Option<Play>,
    /// The open pages, of which the last is shown. Empty while a game is being played.
    menus: Vec<Menu>,
    controls: Controls,
    settings: Settings,
    boards: Boards,
    /// How many changes this launch has made to `boards`.
    score_changes: usize,
    progress: Progress,
    own_levels: (Option<PathBuf>, Vec<PathBuf>),
    outbox: Vec<Request>,
    errands: Vec<Errand>,
    retry_tick: Option<u64>,
    /// Why the next tick should pause.
    interruption: Option<&'static str>,
    attract: Attract,
    reel: VecDeque<Scene>,
    notices: Notices,
    cues: Cues,
    muted: bool,
    quit: bool,
}

impl Shell {
    pub fn new(cartridges: Vec<Cartridge>, launch: Launch, disk: Option<&dyn Disk>) -> Shell {
        let game = cartridges.iter().position(|cartridge| Some(cartridge.id) == launch.game.as_deref());
        let mut shell = Shell {
            cartridges,
            tick: 0,
            today: launch.today,
            next_seed: launch.seed,
            play: None,
            menus: Vec::new(),
            controls: Controls::new(),
            settings: Settings::defaults(launch.reduced_motion),
            boards: Boards::default(),
            score_changes: 0,
            outbox: Vec::new(),
            progress: Progress::default(),
            own_levels: (None, Vec::new()),
            errands: Vec::new(),
            retry_tick: None,
            interruption: None,
            attract: Attract::default(),
            reel: VecDeque::new(),
            notices: Notices::default(),
            cues: Cues::default(),
            muted: launch.muted,
            quit: false,
            launch,
        };
        if let Some(disk) = disk {
            shell.load(disk);
        }
        for (setting, on) in
            [(Setting::Invincible, shell.launch.invincible), (Setting::Fullscreen, shell.launch.fullscreen)]
        {
            if on {
                shell.settings.set(setting, 1);
            }
        }
        match (shell.launch.level.take(), game.or(shell.launch.autoplay.then_some(0))) {
            (Some(level), _) => shell.open_level(level),
            (None, Some(game)) => shell.perform(Action::Load(game)),
            (None, None) => shell.perform(Action::Title),
        }
        if shell.launch.autoplay {
            shell.autoplay();
        }
        shell
    }

    /// The small files are read at once. The leaderboard can be large, so it is asked for.
    pub fn load(&mut self, disk: &dyn Disk) {
        self.outbox.push(Request::ReadBoards);
        let mut read = |file| {
            let document = disk.read(file).and_then(|bytes| store::document::parse(&bytes));
            document
                .inspect_err(|cause| self.notices.queue(&format!("Cannot read {file}: {cause}. It is left as it is.")))
                .unwrap_or_default()
        };
        let (settings, progress) = (read(SETTINGS), read(PROGRESS));
        self.settings = Settings::read(&settings, Settings::defaults(self.launch.reduced_motion), |key, wanted| {
            self.notices.queue(&format!("{SETTINGS}: {key} should be {wanted}. Its default is used."));
        });
        self.progress =
            Progress::read(&progress, |key| self.notices.queue(&format!("{PROGRESS}: {key} should be true or false.")));
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key { code, down, text } => {
                self.controls.push(Source { control: Control::new(Device::Keyboard, code), pad: 0 }, down, text);
            }
            Event::Pad { pad, button, down } => {
                self.controls.push(Source { control: Control::new(Device::Pad, button), pad }, down, String::new());
            }
            Event::PadGone(pad) => {
                self.controls.release(|source| source.control.device == Device::Pad && source.pad == pad);
                self.interruption = Some("A gamepad was unplugged.");
            }
            Event::FocusLost => {
                self.controls.release(|_| true);
                self.interruption = Some("");
            }
            Event::Hold(players) => self.controls.hold(players),
            Event::Notice(text) | Event::Stored(Report::Notice(text)) => self.notices.queue(&text),
            Event::LevelFile { path, contents, watching } => self.receive_level(path, contents, watching),
            Event::LevelList(folder, files) => self.own_levels = (folder, files),
            Event::Answer(text) => self.notices.show(&text),
            Event::Today(today) => self.today = today,
            // Boards that were read before the latest change would undo it on screen.
            Event::Stored(Report::Boards { boards, changes }) if changes == self.score_changes => self.boards = boards,
            Event::Stored(Report::Boards { .. }) => {}
            Event::Stored(Report::Unsaved) => self.retry_tick = Some(self.tick + RETRY_TICKS),
        }
    }

    pub fn tick(&mut self) {
        self.tick += 1;
        self.cues.clear();
        self.notices.tick();
        if self.retry_tick.take_if(|due| *due <= self.tick).is_some() {
            self.outbox.push(Request::Retry);
        }
        self.watch_level_file();
        let players = self.play.as_ref().filter(|_| self.is_playing()).map(Play::players);
        let gesture = self.controls.next(&self.settings.bindings, players.map_or(Audience::Menu, Audience::Players));
        let gesture = if self.obey_hotkey(&gesture) { Gesture { press: None, ..gesture } } else { gesture };
        self.route(&gesture);
        self.record();
    }

    /// Says whether the press was one of the console's own keys.
    fn obey_hotkey(&mut self, gesture: &Gesture) -> bool {
        match gesture.press.as_ref().map(|press| press.source.control.name.as_str()) {
            Some("F8") => {
                self.muted = !self.muted;
                self.notices.show(if self.muted { "Sound off" } else { "Sound on" });
            }
            Some("F9") => self.save_clip(),
            Some("F11") => self.change(Setting::Fullscreen, 0),
            Some("F12") => self.save_screenshot(),
            _ => return false,
        }
        true
    }

    /// Gives the tick to the first of these that wants it: a demonstration, a pause, rewinding, a menu, the game.
    fn route(&mut self, gesture: &Gesture) {
        let touched = gesture.press.is_some() || !gesture.menu.is_empty();
        let interruption = self.interruption.take().or(gesture.menu.has(Button::Start).then_some(""));
        if self.attract(touched) {
            return;
        }
        match self.play.as_mut().filter(|_| self.menus.is_empty()) {
            Some(play) if play.is_autoplay() && touched => return self.perform(Action::Title),
            Some(play) if !play.is_autoplay() && play.ending().is_none() => {
                if let Some(why) = interruption {
                    play.pause();
                    self.cues.play(&sounds::shell::PAUSE);
                    return self.open(Page::Paused(why));
                }
            }
            _ => {}
        }
        match (self.rewind(gesture.input.held(Button::Rewind)), self.menus.is_empty()) {
            (true, _) => {}
            (false, true) => self.advance(gesture),
            (false, false) => self.navigate(gesture),
        }
    }

    fn advance(&mut self, gesture: &Gesture) {
        let Some(play) = &mut self.play else { return };
        let best_score = self.boards.entries(&play.board()).first().map_or(0, |entry| entry.score);
        let input = Input { invincible: self.settings.is_on(Setting::Invincible), best_score, ..gesture.input };
        let undecided = play.ending().is_none();
        play.tick(input, self.settings.get(Setting::Speed), &mut self.cues);
        if undecided && play.ending().is_some() {
            self.record_progress();
        }
        self.store_scores(false);
        if let Some(play) = self.play.as_ref().filter(|play| play.is_over()) {
            if self.is_new_best(play) {
                self.cues.play(&sounds::shell::BEST);
            }
            self.open(Page::Ended);
        }
    }

    /// Replaces whatever is on screen with a new game.
    fn deal(&mut self, cartridge: Cartridge, mode: Mode) {
        self.leave_play();
        let seed = self.next_seed;
        self.next_seed = Rng::new(seed).seed();
        self.play = Some(Play::new(cartridge, mode, Setup { seed }));
        self.menus.clear();
    }

    /// A new game of the same cartridge, in the same mode unless another is given.
    fn deal_again(&mut self, mode: Option<Mode>) {
        if let Some(play) = &self.play {
            self.deal(play.cartridge.clone(), mode.unwrap_or_else(|| play.mode.clone()));
        }
    }

    fn autoplay(&mut self) {
        self.menus.clear();
        self.play.iter_mut().for_each(Play::autoplay);
    }

    fn leave_play(&mut self) -> Option<Play> {
        self.store_scores(true);
        self.play.take()
    }

    /// Stores the score so far. A host calls it however it ends, and then serves the last requests.
    pub fn finish(&mut self) {
        self.store_scores(true);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    pub fn is_playing(&self) -> bool {
        self.menus.is_empty()
    }

    fn is_paused(&self) -> bool {
        self.menus.iter().any(|menu| matches!(menu.page, Page::Paused(_)))
    }

    pub fn seed(&self) -> u64 {
        self.play.as_ref().map_or(self.next_seed, |play| play.setup.seed)
    }

    pub fn setting(&self, setting: Setting) -> u32 {
        self.settings.get(setting)
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }
}
