//! The console in a browser. `web/host.js` passes it events and the time, and takes its frames and sound.

mod clipboard;
mod files;
mod input;
mod pads;
mod pictures;
mod rehearsal;
mod storage;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use super::crt::{self, Phosphor};
use super::gamepad::Gamepad;
use super::pace::{Pace, WORK_PER_TICK};
use super::script::Script;
use super::verdict;
use crate::console::job::{Job, Step};
use crate::console::synth::Synth;
use crate::console::{Canvas, Cartridge, Rumble};
use crate::shell::profile::store::{Disk, Reply, Store};
use crate::shell::profile::{Setting, Today};
use crate::shell::{Event, Launch, LaunchError, Shell, Target, Wanted, code, recording};
use pictures::Unsent;
use storage::Storage;

thread_local! {
    static PROGRAM: RefCell<(&'static str, Vec<Arc<Cartridge>>)> = RefCell::default();
}

/// Hands these games to the page, which starts the console. This is all that a `main` needs.
///
/// `name` keeps its scores and settings apart from those of other programs.
pub fn launch(name: &'static str, cartridges: Vec<Cartridge>) -> ExitCode {
    PROGRAM.set((name, cartridges.into_iter().map(Arc::new).collect()));
    ExitCode::SUCCESS
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Takes from the browser the memory that a play needs. Taken bit by bit, it would make frames late.
#[wasm_bindgen]
pub fn reserve_memory() {
    std::hint::black_box(vec![1u8; 8 << 20]);
}

/// Replays a recording's file, and returns what `hothouse verify --json` would print.
#[wasm_bindgen]
pub fn verify(text: &str) -> String {
    PROGRAM.with_borrow(|(_, games)| verdict::to_json(&verdict::verify(games, text.as_bytes())))
}

// It is public to the page alone.
#[allow(unnameable_types)]
#[wasm_bindgen]
pub struct Console {
    shell: Shell,
    storage: Option<Storage>,
    store: Store,
    files: files::FileWork,
    clipboard: clipboard::Wishes,
    reading_boards: Option<Job<Reply>>,
    pictures: VecDeque<Unsent>,
    canvas: Canvas,
    phosphor: Phosphor,
    pace: Pace,
    synth: Option<Synth>,
    pads: BTreeMap<usize, Gamepad>,
    rumble: Option<Rumble>,
    /// Ticks that have been run ahead of the clock since the last frame.
    early_ticks: u32,
    shows_touch: bool,
    /// Whether the page is in fullscreen.
    fullscreen: bool,
    /// What the player has made of that option, until the page has asked the browser for it.
    fullscreen_choice: Option<bool>,
}

/// `now` is milliseconds since 1970, and `zone` is the minutes by which local time is ahead.
fn today(now: f64, zone: i32) -> Today {
    let now = Timestamp::from_millisecond(now as i64).unwrap_or_default();
    let date = |offset| now.to_zoned(TimeZone::fixed(offset)).date();
    Today { local: date(Offset::from_seconds(zone * 60).unwrap_or(Offset::UTC)), utc: date(Offset::UTC) }
}

/// Reads a link's game, mode, level, seed, code and address, which are empty where it names none. Adds what is wrong to `complaints`.
fn plan(link: &[String], games: &[Arc<Cartridge>], now: f64, zone: i32, complaints: &mut Vec<String>) -> Launch {
    let [game, mode, level, seed, code, address] =
        [0, 1, 2, 3, 4, 5].map(|at| link.get(at).map(String::as_str).filter(|word| !word.is_empty()));
    let (today, wanted) = (today(now, zone), Wanted { game, mode, level: level.map(Path::new), ..Wanted::default() });
    let resolve = |wanted: Wanted| wanted.resolve(games, today.utc, &|_| Err(String::new()), &|_| Vec::new());
    let code = code.or(level.filter(|level| code::is_code(level)));
    let target = code.map_or_else(|| resolve(wanted), |code| Ok(Target::Code(code.into()))).unwrap_or_else(|error| {
        complaints.push(match error {
            LaunchError::Usage(cause) => format!("The link is wrong: {cause}."),
            LaunchError::File(_) => "The link names no garden that is here.".into(),
        });
        resolve(Wanted { game, ..Wanted::default() }).unwrap_or(Target::Title)
    });
    let parsed_seed = seed.and_then(|seed| seed.parse().ok());
    if seed.is_some() && parsed_seed.is_none() {
        complaints.push("The link's seed is not a whole number.".into());
    }
    let seed = parsed_seed.unwrap_or(now as u64 % 1_000_000_000);
    Launch { target, seed, today, address: address.map(String::from), ..Launch::default() }
}

#[wasm_bindgen]
impl Console {
    /// Without `stored`, it is for scripts: it keeps nothing, and finishes long work at once, since no frames will come.
    #[wasm_bindgen(constructor)]
    pub fn new(link: Vec<String>, reduced_motion: bool, stored: bool, now: f64, zone: i32) -> Console {
        let ((name, games), mut complaints) = (PROGRAM.with_borrow(Clone::clone), Vec::new());
        let launch = Launch { reduced_motion, ..plan(&link, &games, now, zone, &mut complaints) };
        let storage = if stored { Storage::open(name, now) } else { None };
        if stored && storage.is_none() {
            complaints.push("This browser refuses storage, so scores last only until the page closes.".into());
        }
        let store = Store::new(games.iter().map(|game| game.id).collect());
        let mut shell = Shell::new(games, launch, storage.as_ref().map(|storage| storage as &dyn Disk));
        for complaint in complaints {
            shell.handle(Event::Notice(complaint));
        }
        while !stored && shell.work() {}
        Console {
            canvas: Canvas::new(shell.screen()),
            shell,
            storage,
            store,
            files: Default::default(),
            clipboard: Default::default(),
            reading_boards: None,
            pictures: VecDeque::new(),
            phosphor: Phosphor::default(),
            pace: Pace::default(),
            synth: None,
            pads: BTreeMap::new(),
            rumble: None,
            early_ticks: 0,
            shows_touch: false,
            fullscreen: false,
            fullscreen_choice: None,
        }
    }

    pub fn set_date(&mut self, now: f64, zone: i32) {
        self.shell.handle(Event::Today(today(now, zone)));
    }

    /// Runs the ticks that are due at this many milliseconds on a steady clock, and says whether to draw.
    pub fn advance(&mut self, clock: f64) -> bool {
        let began = milliseconds();
        let spent = || Duration::try_from_secs_f64((milliseconds() - began) / 1000.0).unwrap_or_default();
        let due = self.pace.due(Duration::try_from_secs_f64(clock / 1000.0).unwrap_or_default());
        if due == 0 {
            return false;
        }
        let early = std::mem::take(&mut self.early_ticks);
        for _ in early..due {
            self.tick();
        }
        // One at a time, so that encoding leaves the game a core even on a device that has few.
        self.send_frame();
        while self.work() && spent() < WORK_PER_TICK {}
        // A new page's first frame bakes its pictures, so after a slow tick it waits for the next.
        !self.shell.has_just_opened_page() || early == 0 && spent() < WORK_PER_TICK / 3
    }

    /// Follows a script, as `hothouse run` does.
    pub fn follow(&mut self, script: &str) -> Result<(), String> {
        let mut script = Script::new("the script".into(), script.as_bytes()).map_err(|error| error.to_string())?;
        while self.work() {}
        while let Some(step) = script.step().map_err(|error| error.to_string())? {
            self.shell.handle(Event::Script(step.held));
            for _ in 0..step.ticks {
                self.tick();
                while self.work() || self.send_frame() {}
            }
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.tick_pads();
        self.correct_fullscreen_option();
        self.shell.tick();
        if self.fullscreen_option() != self.fullscreen {
            self.fullscreen = self.fullscreen_option();
            self.fullscreen_choice = Some(self.fullscreen);
        }
        if let Some(synth) = &mut self.synth {
            for command in self.shell.sound() {
                synth.obey(command);
            }
        }
        self.rumble = self.rumble.max(self.shell.rumble());
        self.serve();
    }

    fn serve(&mut self) {
        let requests = self.shell.take_requests();
        if let Some(storage) = self.storage.as_ref().filter(|_| !requests.is_empty()) {
            for reply in self.store.save(requests, storage) {
                self.shell.handle(Event::Stored(reply));
            }
        }
        for task in self.shell.take_clipboard_tasks() {
            self.clipboard.note(task);
        }
        for task in self.shell.take_tasks() {
            let picture = self.take_file_task(task).and_then(Unsent::new);
            self.pictures.extend(picture);
        }
    }

    /// Does one step of the most pressing long work, and says whether there was any.
    fn work(&mut self) -> bool {
        if self.shell.work() || self.work_on_files() {
            return true;
        }
        if let Some(job) = &mut self.reading_boards {
            if let Step::Done(reply) = job.step() {
                self.shell.handle(Event::Stored(reply));
                self.reading_boards = None;
            }
            return true;
        }
        self.reading_boards = self.storage.as_ref().and_then(|storage| self.store.read_boards(storage));
        self.reading_boards.is_some()
    }

    /// Sends the helper thread one frame of a picture, and says whether there was one.
    fn send_frame(&mut self) -> bool {
        let Some(picture) = self.pictures.front_mut() else { return false };
        if !picture.send_frame() {
            self.pictures.pop_front();
        }
        true
    }

    /// Takes the place of a console that has quit, and goes on saving what that was saving.
    pub fn take_over(&mut self, other: &mut Console) {
        self.pictures.append(&mut other.pictures);
        self.fullscreen = other.fullscreen;
        if other.shows_touch {
            self.show_touch();
        }
    }

    /// Stores the score so far.
    pub fn finish(&mut self) {
        self.shell.finish();
        self.serve();
        self.finish_imports();
    }

    pub fn state(&self) -> String {
        let mut line = Vec::new();
        match self.shell.write_state(&mut line) {
            Ok(()) => String::from_utf8_lossy(&line).into(),
            Err(error) => error.to_string(),
        }
    }

    /// The file that `--record` would write now, if anything has been played.
    pub fn recording(&self) -> Result<Option<String>, String> {
        self.shell.last_recording().map(|recording| recording::write(&recording)).transpose()
    }

    pub fn width(&self) -> u16 {
        self.shell.screen().width
    }

    pub fn height(&self) -> u16 {
        self.shell.screen().height
    }

    /// RGBA. With the CRT look, a second picture follows, for `gap_rows` of each pixel's rows.
    pub fn frame(&mut self) -> Vec<u8> {
        self.draw();
        self.phosphor.pixels.as_flattened().to_vec()
    }

    /// Draws what `frame` gives, leaves it in memory, and returns its address. Copies would keep the collector busy.
    pub fn draw(&mut self) -> usize {
        self.shell.scene().draw(&mut self.canvas);
        self.phosphor.expose(&self.canvas, self.shell.setting(Setting::Crt) != 0);
        self.phosphor.pixels.as_ptr().expose_provenance()
    }

    /// The length in bytes of what `draw` left.
    pub fn drawn_bytes(&self) -> usize {
        self.phosphor.pixels.as_flattened().len()
    }

    pub fn gap_rows(&self, scale: i32) -> i32 {
        if self.shell.setting(Setting::Crt) != 0 { crt::gap_rows(scale) } else { 0 }
    }

    /// The next `count` samples for the left, followed by those for the right.
    pub fn sound(&mut self, rate: u32, count: usize) -> Vec<f32> {
        let synth = self.synth.get_or_insert_with(|| Synth::new(rate));
        let mut samples = vec![0.0; 2 * count];
        for at in 0..count {
            [samples[at], samples[count + at]] = synth.frame();
        }
        samples
    }

    /// 0 for none since the last call, 1 for a tap and 2 for a thud.
    pub fn take_rumble(&mut self) -> u8 {
        self.rumble.take().map_or(0, |rumble| 1 + rumble as u8)
    }

    fn fullscreen_option(&self) -> bool {
        self.shell.setting(Setting::Fullscreen) != 0
    }

    /// The stored option may be from the last visit, another tab or a desktop. It stays stored, but shows what is so here.
    fn correct_fullscreen_option(&mut self) {
        if self.fullscreen_option() != self.fullscreen {
            self.serve();
            self.shell.set(Setting::Fullscreen, self.fullscreen.into());
            self.shell.take_requests();
        }
    }

    pub fn take_fullscreen_choice(&mut self) -> Option<bool> {
        self.fullscreen_choice.take()
    }

    /// Notes what the browser has done.
    pub fn set_fullscreen(&mut self, on: bool) {
        self.fullscreen = on;
        self.shell.set(Setting::Fullscreen, on.into());
    }

    pub fn keeps_screen_awake(&self) -> bool {
        self.shell.keeps_screen_awake()
    }

    pub fn is_playing(&self) -> bool {
        self.shell.is_playing()
    }

    pub fn notify(&mut self, text: String) {
        self.shell.handle(Event::Notice(text));
    }

    /// Unlike a notice, it takes the place of the last.
    pub fn answer(&mut self, text: String) {
        self.shell.handle(Event::Answer(text));
    }

    pub fn has_quit(&self) -> bool {
        self.shell.has_quit()
    }
}
