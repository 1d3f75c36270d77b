//! What surrounds a game: the title, panels, pause, options and scores. It names no game, and touches no clock,
//! file or device.
//!
//! Every host drives it the same way. It passes on events, calls `tick` sixty times a second, and performs the sound,
//! rumble, requests and tasks of each tick. In between it calls `work` while it has time, and draws a scene when it likes.

pub mod code;
mod context;
mod events;
pub mod exhibit;
mod files;
pub mod input;
mod launch;
pub mod level_folder;
mod needs;
mod notices;
mod page;
mod pages;
mod plays;
pub mod profile;
pub mod recording;
mod reel;
mod reload;
mod scene;
mod session;
mod sound;
mod stack;
mod state_line;
mod still;
#[cfg(test)]
mod tests;
pub mod transfer;
mod ui;

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::Arc;

pub use events::{Event, Task};
pub use launch::{EditedFile, Launch, LaunchError, Target, Wanted};
pub use level_folder::Purpose;
pub use reel::TICKS_PER_CLIP_FRAME;
pub use reload::Snapshot;
pub use scene::Scene;
pub use session::{LevelId, Rival, replay};

use crate::assets::sounds::shell as sounds;
use crate::console::synth::Command;
use crate::console::{Cartridge, Cues, Rumble, Screen};
use context::{Action, Context};
use events::LevelFile;
use files::Watcher;
use input::{Control, Controls, Device, Key, PadButton, Press, Receiver, TickInput, Typing, standard_button};
use notices::Notices;
use page::{Role, Transition};
use pages::PadOffer;
use plays::Plays;
use profile::settings::Settings;
use profile::store::{Disk, Request};
use profile::{Profile, Setting};
use recording::Recording;
use reel::Reel;
use reload::Reloader;
use session::Session;
use stack::Stack;

pub struct Shell {
    stack: Stack,
    cx: Context,
    controls: Controls,
    pad_offer: PadOffer,
    reel: Reel,
    /// The scene that the last tick made for the reel, until anything happens that could change it.
    fresh_scene: Cell<Option<Scene>>,
    watcher: Watcher,
    tasks: Vec<Task>,
    muted: bool,
    /// The window has lost the focus, and nothing has been pressed since.
    away: bool,
    reloader: Reloader,
}

impl Shell {
    pub fn new(games: Vec<Arc<Cartridge>>, launch: Launch, disk: Option<&dyn Disk>) -> Shell {
        let (muted, defaults) = (launch.muted, Settings::defaults(launch.reduced_motion));
        let cx = Context {
            games,
            profile: Profile::new(defaults.clone(), launch.today),
            plays: Plays::new(launch.seed),
            tick: 0,
            last_used: Default::default(),
            pads: Default::default(),
            cues: Cues::default(),
            notices: Notices::default(),
            actions: Vec::new(),
            stills: Default::default(),
            own_address: launch.address,
            has_paste_failed: false,
        };
        let mut shell = Shell {
            stack: Stack::new(pages::title(launch.two_players)),
            cx,
            controls: Controls::default(),
            pad_offer: PadOffer::default(),
            reel: Reel::default(),
            fresh_scene: Cell::default(),
            watcher: Watcher::default(),
            tasks: Vec::new(),
            muted,
            away: false,
            reloader: Reloader::new(defaults.clone(), launch.invincible),
        };
        if let Some(disk) = disk {
            for complaint in shell.cx.profile.load(disk, defaults, &shell.cx.games) {
                shell.cx.notices.queue(&complaint);
            }
        }
        for (setting, on) in [(Setting::Invincible, launch.invincible), (Setting::Fullscreen, launch.fullscreen)] {
            if on {
                shell.cx.profile.set_for_this_launch(setting, 1);
            }
        }
        let first = pages::open(launch.target, launch.autoplay, &mut shell.cx);
        shell.follow(first);
        shell
    }

    pub fn handle(&mut self, event: Event) {
        self.fresh_scene.set(None);
        match event {
            Event::Key { key, down, text } => self.controls.push(Control::Key(key), 0, down, text),
            Event::KeyRepeat { key, text } => {
                self.controls.push_typing(Typing::Repeat(Press { control: Control::Key(key), text }));
            }
            Event::Composed(text) => self.controls.push_typing(Typing::Add(text)),
            Event::Text(text) => self.controls.push_typing(Typing::Replace(text)),
            Event::TextDone => self.controls.push_typing(Typing::Done),
            Event::TouchShown => self.controls.show_touch_controls(),
            Event::Touch { player, button, down } => {
                self.controls.push(Control::Touch(button), player, down, String::new())
            }
            Event::Pad { pad, button, down } => self.push_pad(pad, button, down),
            Event::PadFound(pad, model) => self.cx.pads.plug(pad, model),
            Event::PadGone(pad) => {
                self.cx.pads.unplug(pad);
                self.controls.unplug(pad);
            }
            Event::Pointer(event) => self.controls.push_pointer(event),
            Event::FocusLost => {
                self.away = true;
                self.controls.lose_focus();
            }
            Event::Script(scripted) => self.controls.set_scripted(scripted),
            Event::Notice(text) => self.cx.notices.queue(&text),
            Event::Answer(text) => self.cx.notices.show(&text),
            Event::Today(today) => self.cx.profile.today = today,
            Event::Stored(reply) => {
                if let Some(text) = self.cx.profile.receive(reply) {
                    self.cx.notices.queue(&text);
                }
            }
            Event::DroppedPath(path) => self.tasks.push(Task::ReadDropped(path)),
            Event::Copied(Ok(())) => self.cx.notices.show("Copied. Paste it to a friend."),
            Event::Copied(Err(cause)) => self.cx.notices.show(&format!("Cannot copy: {cause}.")),
            Event::PasteKey if self.is_playing() => {}
            Event::PasteKey => self.tasks.push(Task::Paste),
            Event::Pasted(text) => self.take_pasted(text),
            Event::Linked(code) => self.perform(Action::Open(Target::Code(code))),
            Event::Imported(report) => files::tell(report, &mut self.cx),
            Event::Changed(files) => {
                self.reloader.reload(&files, &mut self.cx);
                self.follow(Transition::Stay);
            }
            Event::Dropped(path, contents) => {
                let transition = files::open_dropped(path, contents, &mut self.cx);
                self.follow(transition);
            }
            Event::LevelRead(file, contents) => {
                let transition = self.watcher.receive(file, contents, &mut self.cx);
                self.follow(transition);
            }
            Event::LevelsListed(mode, levels) => self.cx.profile.set_own_levels(&mode, levels),
        }
    }

    /// It is text for a page that takes some, and otherwise a code. A slip of the hand must not end a play.
    fn take_pasted(&mut self, text: Result<String, String>) {
        match text {
            Err(cause) => {
                self.cx.has_paste_failed = true;
                self.cx.notices.show(&format!("Cannot paste: {cause}."));
            }
            Ok(text) if self.typed_text().is_some() => self.controls.push_typing(Typing::Add(text)),
            Ok(_) if self.is_playing() => {}
            Ok(_) if self.stack.holds_work() => self.cx.notices.show("Leave this before you paste a code."),
            Ok(text) => self.perform(Action::Open(Target::Code(text))),
        }
    }

    fn push_pad(&mut self, pad: usize, own: PadButton, down: bool) {
        let bindings = &self.cx.profile.settings().bindings;
        let standard = standard_button(own, self.cx.pad_layout(pad), bindings);
        // A throttle or a motion sensor that moves is not a player.
        let is_noise = matches!(standard, PadButton::Axis(..))
            && bindings.slot(Control::Pad(standard), false).is_none()
            && self.stack.top().listens_to() != Some(Device::Pad);
        if !(down && is_noise) {
            self.controls.push_pad(pad, own, standard, down);
        }
    }

    pub fn tick(&mut self) {
        self.fresh_scene.set(None);
        self.cx.tick += 1;
        self.cx.cues.clear();
        self.cx.notices.tick();
        self.cx.profile.tick();
        self.reloader.tick(&mut self.cx);
        self.tasks.extend(Watcher::due(&self.cx).map(Task::ReadLevel));
        let mut input = self.next_input();
        self.away &= !input.any_press();
        if self.obey_hotkey(&input) {
            input.press = None;
        }
        let transition = match self.pad_offer.update(&input, self.stack.top(), &mut self.cx) {
            Some(set_up) => set_up,
            None => self.stack.top_mut().update(&input, &mut self.cx),
        };
        self.follow(transition);
        // A pause is left out, and most of an end panel, so that a clip saved from either shows the play.
        let session = self.cx.session();
        let is_waiting = self.stack.is_paused()
            || !self.stack.top().is_filmed()
            || session.is_some_and(|session| session.countdown().is_some());
        let is_over = session.is_some_and(Session::is_over);
        if self.cx.tick.is_multiple_of(TICKS_PER_CLIP_FRAME.into()) && !is_waiting && self.reel.wants_frame(is_over) {
            let scene = self.scene();
            self.reel.push(scene.clone().for_sharing());
            self.fresh_scene.set(Some(scene));
        }
    }

    /// Does one short step of any long work, and says whether there was some.
    pub fn work(&mut self) -> bool {
        let Some(transition) = self.stack.top_mut().work(&mut self.cx) else { return false };
        self.fresh_scene.set(None);
        self.follow(transition);
        true
    }

    fn next_input(&mut self) -> TickInput {
        let session = self.cx.session();
        let receiver = Receiver {
            in_menu: !self.is_playing(),
            two_players: session.is_some_and(|session| session.scenario.mode.players == 2),
            rewinds_freely: session
                .is_some_and(|session| session.is_assisted() || !session.is_played() || !session.can_rewind()),
            game_over: session.is_some_and(|session| session.is_played() && session.is_over()),
        };
        let button_at = |at| Scene::new(&self.stack, &self.cx).button_at(at);
        let input = self.controls.next(&self.cx.profile.settings().bindings, receiver, button_at);
        self.cx.last_used = self.controls.last_used();
        if input.brushed_rewind && (self.is_playing() || receiver.game_over) {
            self.cx.notices.show("Hold to rewind.");
        }
        if let Some(player) = input.seated.filter(|_| self.players_at_once() > 1) {
            self.cx.notices.show(&format!("The gamepad is player {}.", player + 1));
        }
        input
    }

    /// Says whether the press was one of the console's own keys.
    fn obey_hotkey(&mut self, input: &TickInput) -> bool {
        match input.press.as_ref().map(|press| press.control) {
            Some(Control::Key(Key::F8)) => {
                self.muted = !self.muted;
                self.cx.notices.show(if self.muted { "Sound off" } else { "Sound on" });
            }
            Some(Control::Key(Key::F9)) => self.perform(Action::SaveClip),
            Some(Control::Key(Key::F11)) => self.set(Setting::Fullscreen, 1 - self.setting(Setting::Fullscreen)),
            Some(Control::Key(Key::F12)) => self.perform(Action::SaveScreenshot),
            _ => return false,
        }
        true
    }

    fn follow(&mut self, transition: Transition) {
        if !matches!(transition, Transition::Stay) {
            self.stack.apply(transition, &mut self.cx);
            self.controls.page_changed(self.is_playing());
        }
        for action in std::mem::take(&mut self.cx.actions) {
            self.perform(action);
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::SaveScreenshot => {
                let scene = self.scene().for_sharing();
                let scene = if self.stack.is_paused() { scene.without_panel() } else { scene };
                self.cx.cues.play(&sounds::SHUTTER);
                self.tasks.push(Task::SaveScreenshot(Box::new(scene)));
            }
            Action::SaveClip => {
                let scenes = self.reel.scenes();
                self.cx.cues.play(&sounds::SHUTTER);
                self.tasks.push(Task::SaveClip(if scenes.is_empty() { vec![self.scene()] } else { scenes }));
            }
            Action::ForgetPress => self.controls.forget_press(),
            Action::ListLevels(mode) => self.tasks.push(Task::ListLevels(mode)),
            Action::Import(file) => self.tasks.push(Task::Import(file)),
            Action::OpenLevelFile(mode, path, purpose) => {
                self.tasks.push(Task::ReadLevel(LevelFile { mode, path, purpose }));
            }
            Action::SaveFilm(games) => {
                self.cx.cues.play(&sounds::SHUTTER);
                self.tasks.push(Task::SaveClip(games.into_iter().map(|game| Scene::of_game(game, &self.cx)).collect()));
            }
            Action::Copy(text) => self.tasks.push(Task::Copy(text)),
            Action::Paste => self.tasks.push(Task::Paste),
            Action::Open(target) => {
                let transition = pages::open(target, false, &mut self.cx);
                self.follow(transition);
            }
        }
    }

    /// Keeps the play so far. A host calls it however it ends, and then serves the last requests.
    pub fn finish(&mut self) {
        self.fresh_scene.set(None);
        self.cx.plays.save(&mut self.cx.profile);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.cx.profile.take_requests()
    }

    pub fn take_tasks(&mut self) -> Vec<Task> {
        std::mem::take(&mut self.tasks)
    }

    /// A host that has a clipboard takes these first.
    pub fn take_clipboard_tasks(&mut self) -> Vec<Task> {
        self.tasks.extract_if(.., |task| matches!(task, Task::Copy(_) | Task::Paste)).collect()
    }

    pub fn screen(&self) -> Screen {
        self.cx.screen()
    }

    pub fn scene(&self) -> Scene {
        self.fresh_scene.take().unwrap_or_else(|| Scene::new(&self.stack, &self.cx))
    }

    /// What the synthesizer must be told after this tick.
    pub fn sound(&self) -> impl Iterator<Item = Command> {
        let effects = self.cx.cues.sounds.iter().map(|&(sound, semitones)| Command::Play { sound, semitones });
        std::iter::once(Command::Mix(sound::mix(&self.stack, &self.cx, self.muted, self.away))).chain(effects)
    }

    pub fn rumble(&self) -> Option<Rumble> {
        sound::rumble(&self.cx)
    }

    pub fn write_state(&self, out: &mut impl Write) -> io::Result<()> {
        state_line::write(&self.stack, &self.cx, out)
    }

    /// The last play, finished or not.
    pub fn last_recording(&self) -> Option<Recording> {
        self.cx.plays.last_recording()
    }

    pub fn is_playing(&self) -> bool {
        self.stack.top().role() == Role::Play
    }

    /// Since launch.
    pub fn ticks(&self) -> u64 {
        self.cx.tick
    }

    /// Whether the page on top was opened on this tick.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page and the benchmark ask"))]
    pub fn has_just_opened_page(&self) -> bool {
        self.stack.opened_tick() == self.cx.tick
    }

    #[allow(dead_code, reason = "the benchmark tells by it when a game waits for the built-in player's search")]
    pub fn game_ticks(&self) -> Option<u32> {
        self.cx.session().map(|session| session.ticks())
    }

    pub fn seed(&self) -> u64 {
        self.cx.plays.seed()
    }

    pub fn setting(&self, setting: Setting) -> u32 {
        self.cx.profile.settings().get(setting)
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        self.fresh_scene.set(None);
        self.cx.profile.set(setting, value);
    }

    pub fn has_quit(&self) -> bool {
        self.stack.has_quit()
    }
}
