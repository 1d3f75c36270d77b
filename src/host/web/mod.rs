//! The console in a browser. `web/host.js` passes it events and the time, and takes its frames and sound.

mod storage;

use std::cell::RefCell;
use std::process::ExitCode;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use super::crt::{self, Phosphor};
use super::pace::Pace;
use super::pictures;
use super::script::Script;
use super::stick::Stick;
use crate::console::synth::Synth;
use crate::console::{Canvas, Cartridge, Rumble};
use crate::shell::store::{self, Disk, Keeper};
use crate::shell::{Errand, Event, Launch, LevelChoice, Setting, Shell, Today};
use storage::Storage;

thread_local! {
    static PROGRAM: RefCell<(&'static str, Vec<Cartridge>)> = RefCell::default();
}

/// Hands these games to the page, which starts the console. This is all that a `main` needs.
///
/// `name` keeps its scores and settings apart from those of other programs.
pub fn launch(name: &'static str, cartridges: Vec<Cartridge>) -> ExitCode {
    PROGRAM.set((name, cartridges));
    ExitCode::SUCCESS
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = hothouseDownload)]
    fn download(name: &str, bytes: &[u8]);
}

// It is public to the page alone.
#[allow(unnameable_types)]
#[wasm_bindgen]
pub struct Console {
    shell: Shell,
    storage: Option<Storage>,
    keeper: Keeper,
    canvas: Canvas,
    phosphor: Phosphor,
    pace: Pace,
    synth: Option<Synth>,
    sticks: [Stick; 4],
    rumble: Option<Rumble>,
}

/// `now` is milliseconds since 1970, and `zone` is the minutes by which local time is ahead.
fn today(now: f64, zone: i32) -> Today {
    let now = Timestamp::from_millisecond(now as i64).unwrap_or_default();
    let date = |offset| now.to_zoned(TimeZone::fixed(offset)).date();
    Today { local: date(Offset::from_seconds(zone * 60).unwrap_or(Offset::UTC)), utc: date(Offset::UTC) }
}

#[wasm_bindgen]
impl Console {
    /// The first three come from the link, and are empty where it names none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        garden: &str,
        seed: &str,
        reduced_motion: bool,
        stored: bool,
        now: f64,
        zone: i32,
    ) -> Console {
        let (name, cartridges) = PROGRAM.with_borrow(Clone::clone);
        let games: Vec<&str> = cartridges.iter().map(|cartridge| cartridge.id).collect();
        let level =
            cartridges.iter().find_map(|cartridge| LevelChoice::named(cartridge.levels?, garden)).and_then(Result::ok);
        let storage = stored.then(|| Storage::open(name, now)).flatten();
        let complaints = [
            (!game.is_empty() && !games.contains(&game), "The link names no game that is here."),
            (!garden.is_empty() && level.is_none(), "The link names no garden that is here."),
            (!seed.is_empty() && seed.parse::<u64>().is_err(), "The link's seed is not a whole number."),
            (stored && storage.is_none(), "This browser refuses storage, so scores last only until the page closes."),
        ];
        let seed = seed.parse().unwrap_or(now as u64 % 1_000_000_000);
        let launch = Launch {
            game: Some(game.into()),
            level,
            seed,
            reduced_motion,
            today: today(now, zone),
            ..Launch::default()
        };
        let mut shell = Shell::new(cartridges, launch, storage.as_ref().map(|storage| storage as &dyn Disk));
        complaints.into_iter().filter(|&(due, _)| due).for_each(|(_, text)| shell.handle(Event::Notice(text.into())));
        Console {
            canvas: Canvas::new(shell.screen()),
            shell,
            storage,
            keeper: Keeper::new(games),
            phosphor: Phosphor::default(),
            pace: Pace::default(),
            synth: None,
            sticks: Default::default(),
            rumble: None,
        }
    }

    pub fn key(&mut self, code: String, down: bool, text: String) {
        self.shell.handle(Event::Key { code, down, text });
    }

    pub fn pad(&mut self, pad: usize, button: String, down: bool) {
        self.shell.handle(Event::Pad { pad, button, down });
    }

    pub fn stick(&mut self, pad: usize, right: f32, up: f32) {
        let Some(stick) = self.sticks.get_mut(pad) else { return };
        (stick.right, stick.up) = (right, up);
        stick.changes().for_each(|(name, down)| self.shell.handle(Event::Pad { pad, button: name.into(), down }));
    }

    pub fn unplug(&mut self, pad: usize) {
        self.sticks.iter_mut().skip(pad).take(1).for_each(|stick| *stick = Stick::default());
        self.shell.handle(Event::PadGone(pad));
    }

    /// It ticks at once, since a hidden page gets no more frames.
    pub fn lose_focus(&mut self) {
        self.shell.handle(Event::FocusLost);
        self.tick();
    }

    pub fn set_date(&mut self, now: f64, zone: i32) {
        self.shell.handle(Event::Today(today(now, zone)));
    }

    /// Runs the ticks that are due at this many milliseconds on a steady clock, and says whether there were any.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let due = self.pace.due(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default());
        (0..due).for_each(|_| self.tick());
        due > 0
    }

    /// Follows a script, as `hothouse run` does.
    pub fn follow(&mut self, script: &str) -> Result<(), String> {
        let mut script = Script::new("the script".into(), script.as_bytes()).map_err(|error| error.to_string())?;
        while let Some(step) = script.step().map_err(|error| error.to_string())? {
            self.shell.handle(Event::Hold(step.held));
            (0..step.ticks).for_each(|_| self.tick());
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.shell.tick();
        self.synth.iter_mut().for_each(|synth| self.shell.sound().for_each(|command| synth.obey(command)));
        self.rumble = self.rumble.max(self.shell.rumble());
        self.serve();
    }

    fn serve(&mut self) {
        let requests = self.shell.take_requests();
        if let Some(storage) = self.storage.as_ref().filter(|_| !requests.is_empty()) {
            self.keeper
                .serve(requests, storage)
                .into_iter()
                .for_each(|report| self.shell.handle(Event::Stored(report)));
        }
        for errand in self.shell.take_errands() {
            let mut bytes = Vec::new();
            let (name, written) = match errand {
                Errand::SaveScreenshot(scene) => ("screenshot.png", pictures::write_screenshot(&mut bytes, &scene)),
                Errand::SaveClip(scenes) => ("clip.gif", pictures::write_clip(&mut bytes, &scenes)),
                // A page cannot look at a file again, or into a folder.
                Errand::ReadLevel { .. } | Errand::ListLevels(_) => continue,
            };
            let answer = written.map(|()| download(name, &bytes));
            self.shell.handle(Event::Answer(answer.map_or_else(
                |error| format!("Cannot save {name}: {error}."),
                |()| format!("{name} is among your downloads."),
            )));
        }
    }

    /// Stores the score so far.
    pub fn finish(&mut self) {
        self.shell.finish();
        self.serve();
    }

    pub fn state(&self) -> String {
        let mut line = Vec::new();
        self.shell
            .write_state(&mut line)
            .map_or_else(|error| error.to_string(), |()| String::from_utf8_lossy(&line).into())
    }

    pub fn width(&self) -> u16 {
        self.shell.screen().width
    }

    pub fn height(&self) -> u16 {
        self.shell.screen().height
    }

    /// RGBA. With the CRT look, a second picture follows, for `gap_rows` of each pixel's rows.
    pub fn frame(&mut self) -> Vec<u8> {
        self.shell.scene().draw(&mut self.canvas);
        self.phosphor.expose(&self.canvas, self.shell.setting(Setting::Crt) != 0);
        self.phosphor.pixels.as_flattened().to_vec()
    }

    pub fn gap_rows(&self, scale: i32) -> i32 {
        if self.shell.setting(Setting::Crt) != 0 { crt::gap_rows(scale) } else { 0 }
    }

    /// The next samples.
    pub fn sound(&mut self, rate: u32, count: usize) -> Vec<f32> {
        let synth = self.synth.get_or_insert_with(|| Synth::new(rate));
        (0..count).map(|_| synth.sample()).collect()
    }

    /// 0 for none since the last call, 1 for a tap and 2 for a thud.
    pub fn take_rumble(&mut self) -> u8 {
        self.rumble.take().map_or(0, |rumble| 1 + rumble as u8)
    }

    pub fn fullscreen(&self) -> bool {
        self.shell.setting(Setting::Fullscreen) != 0
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        self.shell.set(Setting::Fullscreen, on.into());
    }

    pub fn is_playing(&self) -> bool {
        self.shell.is_playing()
    }

    pub fn notify(&mut self, text: String) {
        self.shell.handle(Event::Notice(text));
    }

    pub fn has_quit(&self) -> bool {
        self.shell.has_quit()
    }

    /// Downloads the stored files.
    pub fn export(&mut self) {
        let read = |name| Some((name, self.storage.as_ref()?.read(name).ok().filter(|bytes| !bytes.is_empty())?));
        let count =
            store::import::FILES.into_iter().filter_map(read).map(|(name, bytes)| download(name, &bytes)).count();
        self.shell.handle(Event::Answer(
            if count == 0 { "Nothing is stored yet." } else { "The files are among your downloads." }.into(),
        ));
    }

    /// Takes in one of the stored files, or else opens a level.
    pub fn import(&mut self, name: &str, bytes: Vec<u8>) {
        let Some(file) = store::import::recognise(name) else {
            return self.shell.handle(Event::LevelFile { path: name.into(), contents: Ok(bytes), watching: false });
        };
        let imported = self
            .storage
            .as_ref()
            .ok_or("this browser refuses storage".into())
            .and_then(|storage| storage.import(file, &bytes).map(|()| self.shell.load(storage)));
        self.shell.handle(Event::Notice(
            imported.map_or_else(|cause| format!("Cannot import {file}: {cause}."), |()| format!("Imported {file}.")),
        ));
    }
}
