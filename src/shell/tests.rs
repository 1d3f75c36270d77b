mod codes;
mod daily;
mod determinism;
mod dimming;
mod edited_files;
mod editing;
mod endurance;
mod epilogue;
mod fumbling;
mod hands;
mod long_work;
mod music;
mod notices;
mod options;
mod pads;
mod pointers;
mod replays;
mod rewind;
mod scores;
mod suspending;
mod transfer;
mod typing;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::input::Scripted;
use super::profile::store::{Rewrite, Store};
use super::*;
use crate::console::cartridge::GameMode;
use crate::console::synth::Mix;
use crate::console::{Button, Buttons, Canvas, Ending, Game, Input, Outcome, Rng, Setup};

/// Scores for each press of `a`, and is lost on `b`.
#[derive(Clone, PartialEq, Eq)]
struct Tapper {
    taps: u32,
    lost: bool,
}

impl Tapper {
    fn new(_: &Setup) -> Tapper {
        Tapper { taps: 0, lost: false }
    }
}

impl Game for Tapper {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.lost |= input.pressed(Button::B);
        if input.pressed(Button::A) && !self.lost {
            self.taps += 1;
            cues.rumble(Rumble::Tap);
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn score(&self) -> u32 {
        self.taps
    }

    fn ending(&self) -> Option<Ending> {
        self.lost.then(|| Ending::new(Outcome::Lost, "Lost"))
    }
}

/// A disk in memory.
#[derive(Default)]
struct Memory {
    files: RefCell<HashMap<String, Vec<u8>>>,
    full: Cell<bool>,
}

impl Memory {
    fn holding(name: &str, text: &str) -> Memory {
        Memory { files: RefCell::new([(name.into(), text.into())].into()), ..Memory::default() }
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name).unwrap()).unwrap()
    }
}

impl Disk for Memory {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        Ok(self.files.borrow().get(name).cloned().unwrap_or_default())
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String> {
        if self.full.get() {
            return Err("the disk is full".into());
        }
        let bytes = rewrite(&self.read(name)?)?;
        self.files.borrow_mut().insert(name.into(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn sizes(&self, folder: &str) -> Vec<(String, u64)> {
        let files = self.files.borrow();
        let inside = files.iter().filter(|(name, _)| name.starts_with(&format!("{folder}/")));
        inside.map(|(name, bytes)| (name.clone(), bytes.len() as u64)).collect()
    }
}

fn built_in() -> Vec<Arc<Cartridge>> {
    crate::built_in().into_iter().map(Arc::new).collect()
}

/// As a command line would name it.
fn launch(games: &[Arc<Cartridge>], wanted: Wanted) -> Launch {
    let target = wanted.resolve(
        games,
        Default::default(),
        &|path| std::fs::read(path).map_err(|error| error.to_string()),
        &|_| Vec::new(),
    );
    Launch { target: target.unwrap(), autoplay: wanted.autoplay, ..Launch::default() }
}

fn key(name: &str, down: bool, text: &str) -> Event {
    Event::Key { key: name.parse().unwrap_or(Key::Unidentified), down, text: text.into() }
}

fn pad(name: &str, down: bool) -> Event {
    Event::Pad { pad: 0, button: PadButton::named(name).unwrap(), down }
}

impl Shell {
    fn save(&mut self, store: &mut Store, disk: &Memory) {
        let saved = store.save(self.take_requests(), disk);
        for reply in saved.into_iter().chain(store.read_boards(disk).map(|job| job.finish())) {
            self.handle(Event::Stored(reply));
        }
    }

    fn save_once(&mut self, disk: &Memory) {
        self.save(&mut Store::new(vec!["tapper"]), disk);
    }

    /// Ticks, with all the work and the saving that a host would do after each.
    fn run(&mut self, ticks: u32, disk: &Memory) {
        for _ in 0..ticks {
            self.tick();
            while self.work() {}
            self.save(&mut Store::new(vec!["caterpillar", "cat", "tapper"]), disk);
        }
    }

    /// What it has last put on the clipboard.
    fn copied(&mut self) -> String {
        let Some(Task::Copy(text)) = self.take_clipboard_tasks().pop() else { panic!("nothing was copied") };
        text
    }

    fn opening(disk: &Memory) -> Shell {
        let games = vec![Arc::new(Cartridge::new("tapper", "Tapper", Tapper::new))];
        let launch = launch(&games, Wanted { game: Some("tapper"), ..Wanted::default() });
        Shell::new(games, launch, Some(disk))
    }

    fn settings(&self) -> &Settings {
        self.cx.profile.settings()
    }

    fn hold(&mut self, buttons: &[Button]) {
        let buttons = [Buttons::from_iter(buttons.iter().copied()), Buttons::default()];
        self.handle(Event::Script(Scripted { buttons, pointer: None }));
    }

    fn score(&self) -> u64 {
        self.state()["score"].as_u64().unwrap()
    }

    fn choices(&self) -> Vec<String> {
        serde_json::from_value(self.state()["panel"]["choices"].take()).unwrap()
    }

    fn selected(&self) -> String {
        self.choices()[self.state()["panel"]["selected"].as_u64().unwrap() as usize].clone()
    }

    fn playing() -> Shell {
        let mut shell = Shell::opening(&Memory::default());
        shell.keys(&["Space"]);
        shell
    }

    fn keys(&mut self, codes: &[&str]) {
        for code in codes {
            self.handle(key(code, true, ""));
            self.handle(key(code, false, ""));
            self.tick();
        }
    }

    fn pad(&mut self, buttons: &[&str]) {
        for button in buttons {
            self.handle(pad(button, true));
            self.handle(pad(button, false));
            self.tick();
        }
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn state(&self) -> serde_json::Value {
        let mut line = Vec::new();
        self.write_state(&mut line).unwrap();
        serde_json::from_slice(&line).unwrap()
    }

    fn panel_text(&self) -> String {
        self.state()["panel"]["text"].as_str().unwrap_or_default().to_owned()
    }

    /// With the pad alone.
    fn choose(&mut self, wanted: &str) {
        for _ in 0..40 {
            if self.selected().starts_with(wanted) {
                return self.pad(&["South"]);
            }
            self.pad(&["DPadDown"]);
        }
        panic!("no choice {wanted:?} in {}", self.state());
    }
}

#[test]
fn the_presses_that_start_and_resume_a_game_do_nothing_else() {
    let mut shell = Shell::playing();
    shell.keys(&["Escape", "Enter"]);
    shell.wait(5);
    assert_eq!((shell.panel_text(), &shell.state()["score"]), (String::new(), &0.into()));
}

#[test]
fn losing_the_focus_or_a_pad_pauses_and_lets_go() {
    for event in [Event::FocusLost, Event::PadGone(0)] {
        let mut shell = Shell::playing();
        shell.handle(pad("DPadDown", true));
        shell.tick();
        shell.handle(event);
        shell.wait(31);
        assert!(shell.panel_text().starts_with("Paused"));
        assert_eq!(shell.state()["panel"]["selected"], 0);
    }
}

#[test]
fn presses_just_after_an_ending_do_not_dismiss_it() {
    let mut shell = Shell::playing();
    shell.keys(&["Space", "KeyX"]);
    shell.keys(&["Space"; 35]);
    shell.wait(45);
    let state = shell.state();
    assert_eq!((&state["outcome"], &state["score"]), (&"lost".into(), &1.into()));
    shell.keys(&["Space"]);
    assert!(shell.state()["outcome"].is_null() && shell.state()["panel"].is_null());
    assert_ne!(shell.state()["seed"], state["seed"]);
}

#[test]
fn every_choice_of_the_pause_panel_works_with_the_pad() {
    let after = |choice| {
        let mut shell = Shell::playing();
        shell.pad(&["South", "Start"]);
        shell.choose(choice);
        shell
    };
    assert_eq!(
        (after("Resume").state()["score"].take(), after("Restart").state()["score"].take()),
        (1.into(), 0.into())
    );
    assert!(after("How to play").panel_text().starts_with("Tapper"));
    assert!(after("Title").state()["game"].is_null());
    assert!(after("Quit").has_quit());
}

#[test]
fn prompts_and_rumble_follow_the_device_last_used() {
    let mut shell = Shell::playing();
    let prompt = |shell: &Shell| shell.cx.prompts().select().caption;
    shell.keys(&["Space"]);
    assert_eq!((prompt(&shell).as_str(), shell.rumble()), ("Space", None));
    shell.pad(&["South"]);
    assert_eq!((prompt(&shell).as_str(), shell.rumble()), ("Ⓢ", Some(Rumble::Tap)));
}
