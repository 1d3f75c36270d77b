//! Drives the shell as the desktop host does, without a window, and times every tick.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::console::{Canvas, Cartridge};
use crate::games::built_in;
use crate::host::native::folder::Folder;
use crate::host::native::storage::Storage;
use crate::host::pace::WORK_PER_TICK;
use crate::shell::{Event, Launch, Shell};

#[derive(Clone, Serialize, Deserialize)]
pub struct Tick {
    pub time: Duration,
    /// By the rule in `docs/performance.md`.
    pub loads: bool,
    /// What the scenario was doing.
    pub doing: String,
}

pub struct TimedHost {
    pub shell: Shell,
    storage: Storage,
    canvas: Canvas,
    rgba: Vec<u8>,
    /// Time spent since the last tick on a launch or on the disk's answers, which is charged to the next.
    owed: Option<Duration>,
    events: Vec<Event>,
    /// Only `loads` needs it, and writing a state line between ticks disturbs the processor's caches.
    showing: Option<Showing>,
}

/// As much of a state line as tells one play or garden from another, and a panel from none.
#[derive(Default, PartialEq)]
struct Showing {
    play: [Value; 5],
    has_panel: bool,
}

pub fn games() -> Vec<Arc<Cartridge>> {
    built_in().into_iter().map(Arc::new).collect()
}

impl TimedHost {
    /// Without `classify`, `Tick::loads` is incomplete.
    pub fn launch(plan: impl FnOnce(&[Arc<Cartridge>]) -> Launch, folder: Folder, classify: bool) -> TimedHost {
        let games = games();
        let storage = Storage::start(Some(folder.clone()), games.iter().map(|game| game.id).collect()).unwrap();
        let began = Instant::now();
        let shell = Shell::new(games.clone(), plan(&games), Some(&folder));
        let canvas = Canvas::new(shell.screen());
        let (owed, showing) = (Some(began.elapsed()), classify.then(Showing::default));
        TimedHost { shell, storage, rgba: canvas.to_rgba(), canvas, owed, events: Vec::new(), showing }
    }

    /// It is handled as a part of the next tick.
    pub fn queue(&mut self, event: Event) {
        self.events.push(event);
    }

    /// A tick that is neither drawn nor timed.
    pub fn skip_tick(&mut self) {
        for event in self.events.drain(..) {
            self.shell.handle(event);
        }
        self.shell.tick();
    }

    /// Long work takes more ticks on a slower round, so they count as one, with the time of the worst.
    pub fn tick(&mut self, doing: &str) -> Tick {
        let mut loads = self.owed.is_some() || self.events.iter().any(|event| matches!(event, Event::Dropped(..)));
        let (mut time, game_ticks) = (Duration::ZERO, self.shell.game_ticks());
        loop {
            let (spent, worked) = self.time_one_tick();
            time = time.max(spent);
            loads |= self.wait_for_the_disk() || worked;
            if !(worked && self.is_loading()) {
                break;
            }
        }
        loads |= self.shell.has_just_opened_page();
        loads |= self.state_says_it_loads(self.shell.game_ticks() == game_ticks);
        Tick { time, loads, doing: doing.into() }
    }

    /// Also says whether it did any long work.
    fn time_one_tick(&mut self) -> (Duration, bool) {
        let began = Instant::now();
        for event in self.events.drain(..) {
            self.shell.handle(event);
        }
        // A window handles events before it wakes for a tick, so they take nothing from the time for long work.
        let woke = Instant::now();
        self.shell.tick();
        self.storage.exchange(&mut self.shell);
        black_box((self.shell.sound().count(), self.shell.rumble()));
        let mut worked = false;
        while self.shell.work() {
            worked = true;
            if woke.elapsed() >= WORK_PER_TICK {
                break;
            }
        }
        self.shell.scene().draw(&mut self.canvas);
        self.rgba.resize(self.canvas.indices().len() * 4, 0);
        self.canvas.expand(black_box(&mut self.rgba));
        (began.elapsed() + self.owed.take().unwrap_or_default(), worked)
    }

    /// Answers would fall on different ticks in different rounds, and the fastest round would then hide their cost. So
    /// time stands still until they have all come, and the next tick pays for them all. Says whether there were any.
    fn wait_for_the_disk(&mut self) -> bool {
        while self.storage.unfinished_batches > 0 {
            // Sleeping would give the core and its caches away.
            let waiting = Instant::now();
            while waiting.elapsed() < Duration::from_millis(4) {}
            let began = Instant::now();
            self.storage.exchange(&mut self.shell);
            *self.owed.get_or_insert_default() += began.elapsed();
        }
        self.owed.is_some()
    }

    fn is_loading(&self) -> bool {
        self.state()["panel"]["choices"][0] == "Cancel"
    }

    /// A game stands still while the built-in player searches for its route, which is long work.
    fn state_says_it_loads(&mut self, stood_still: bool) -> bool {
        if self.showing.is_none() {
            return false;
        }
        let state = self.state();
        let play = ["/game", "/mode", "/level", "/seed", "/world/garden"]
            .map(|field| state.pointer(field).cloned().unwrap_or_default());
        let showing = Some(Showing { play, has_panel: !state["panel"].is_null() });
        std::mem::replace(&mut self.showing, showing) != self.showing
            || stood_still && state["autoplay"] == true && self.shell.is_playing()
    }

    pub fn state(&self) -> Value {
        let mut line = Vec::new();
        self.shell.write_state(&mut line).unwrap();
        serde_json::from_slice(&line).unwrap()
    }
}
