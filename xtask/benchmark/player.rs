//! What a scenario can do to a timed console, and the ticks that come of it.

use std::path::Path;

use jiff::civil::{Date, date};

use super::timed_host::{Tick, TimedHost};
use crate::host::native::{folder, tasks};
use crate::host::script::Script;
use crate::shell::input::Key;
use crate::shell::profile::Today;
use crate::shell::recording::{self, Recording};
use crate::shell::{Event, Launch, Wanted};
use crate::support::Folder;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
pub const TODAY: Date = date(2027, 1, 1);

pub struct Player {
    host: Option<TimedHost>,
    classify: bool,
    /// The data folder of every launch.
    pub data: Folder,
    pub ticks: Vec<Tick>,
}

fn golden_text(name: &str) -> String {
    std::fs::read_to_string(format!("{TESTS}/goldens/{name}.txt")).unwrap()
}

impl Player {
    pub fn new(classify: bool) -> Player {
        Player { host: None, classify, data: Folder::new(), ticks: Vec::new() }
    }

    fn host(&mut self) -> &mut TimedHost {
        self.host.as_mut().expect("a scenario begins with a launch")
    }

    /// Takes a game, and those options of the command line that the scenarios use.
    pub fn launch(&mut self, arguments: &str) -> &mut Player {
        let today = Today { local: TODAY, utc: TODAY };
        let (mut wanted, mut launch) = (Wanted::default(), Launch { today, ..Launch::default() });
        let mut words = arguments.split_whitespace();
        while let Some(word) = words.next() {
            match word {
                "--seed" => launch.seed = words.next().unwrap().parse().unwrap(),
                "--mode" => wanted.mode = words.next(),
                "--garden" => wanted.level = words.next().map(Path::new),
                "--players" => wanted.two_players = words.next() == Some("2"),
                "--invincible" => launch.invincible = true,
                "--autoplay" => launch.autoplay = true,
                game => wanted.game = Some(game),
            }
        }
        let read = |path: &Path| tasks::read_level(&Path::new(TESTS).join(path));
        let plan = |games: &[_]| Launch {
            target: wanted.resolve(games, launch.today.utc, &read, &|_| Vec::new()).unwrap(),
            ..launch
        };
        self.host = Some(TimedHost::launch(plan, folder::Folder(self.data.path("").into()), self.classify));
        self.tick(&format!("launching `{arguments}`"))
    }

    fn tick(&mut self, doing: &str) -> &mut Player {
        let tick = self.host().tick(doing);
        self.ticks.push(tick);
        self
    }

    /// Follows the lines of a script.
    pub fn send(&mut self, lines: &str) -> &mut Player {
        self.follow(lines, |_| false)
    }

    /// Stops after the first line on which the state line satisfies `stop`.
    fn follow(&mut self, lines: &str, stop: impl Fn(&TimedHost) -> bool) -> &mut Player {
        for line in lines.lines() {
            let Some(step) = Script::new("a scenario".into(), line.as_bytes()).unwrap().step().unwrap() else {
                continue;
            };
            self.host().queue(Event::Script(step.held));
            for _ in 0..step.ticks {
                self.tick(line);
            }
            if stop(self.host()) {
                break;
            }
        }
        self
    }

    /// Follows a line of a script that another scenario times.
    pub fn skip(&mut self, line: &str) -> &mut Player {
        let step = Script::new("a scenario".into(), line.as_bytes()).unwrap().step().unwrap().unwrap();
        self.host().queue(Event::Script(step.held));
        for _ in 0..step.ticks {
            self.host().skip_tick();
        }
        self
    }

    pub fn tap(&mut self, button: &str) -> &mut Player {
        self.send(&format!("1\n1 {button}\n4"))
    }

    /// Launches and plays a file of `tests/goldens`.
    pub fn golden(&mut self, name: &str) -> &mut Player {
        self.golden_until(name, |_| false)
    }

    /// Some goldens go on to a second play, which this leaves out.
    pub fn golden_to_its_end(&mut self, name: &str) -> &mut Player {
        self.golden_until(name, |host| !host.state()["outcome"].is_null())
    }

    /// Plays a golden of Caterpillar until a trip is at its height.
    pub fn golden_trip(&mut self, name: &str) -> &mut Player {
        let is_tripping = |host: &TimedHost| matches!(host.state()["world"]["psychedelic"].as_u64(), Some(60..=300));
        self.golden_until(name, is_tripping);
        assert!(is_tripping(self.host()), "{name} has no trip");
        self
    }

    fn golden_until(&mut self, name: &str, stop: impl Fn(&TimedHost) -> bool) -> &mut Player {
        let text = golden_text(name);
        self.launch(text.lines().find_map(|line| line.strip_prefix("# run ")).unwrap()).follow(&text, stop)
    }

    /// Its script alone, in whatever is on screen.
    pub fn follow_golden_to_its_end(&mut self, name: &str) -> &mut Player {
        self.follow(&golden_text(name), |host| !host.state()["outcome"].is_null())
    }

    pub fn screen(&mut self) -> (u16, u16) {
        let screen = self.host().shell.screen();
        (screen.width, screen.height)
    }

    pub fn choose(&mut self, wanted: &str) -> &mut Player {
        self.choose_by("down", wanted)
    }

    /// In a row of buttons.
    pub fn choose_along(&mut self, wanted: &str) -> &mut Player {
        self.choose_by("right", wanted)
    }

    fn choose_by(&mut self, way: &str, wanted: &str) -> &mut Player {
        for _ in 0..70 {
            let panel = &self.host().state()["panel"];
            let selected = &panel["choices"][panel["selected"].as_u64().expect("a panel") as usize];
            if selected.as_str().unwrap().starts_with(wanted) {
                return self.tap("a");
            }
            self.tap(way);
        }
        panic!("no choice {wanted:?} in {}", self.host().state()["panel"]);
    }

    /// Moves the cursor once round the panel.
    pub fn browse(&mut self) -> &mut Player {
        for _ in 0..self.host().state()["panel"]["choices"].as_array().expect("a panel").len() {
            self.tap("down");
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Player {
        for down in [true, false] {
            self.host().queue(Event::Key { key, down, text: String::new() });
        }
        self.tick(&format!("pressing {key:?}"))
    }

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) -> &mut Player {
        let path = self.data.write(name, &contents);
        self.host().queue(Event::Dropped(path.into(), Ok(contents.as_ref().into())));
        self.tick(&format!("dropping {name}"))
    }

    pub fn recording(&mut self) -> Recording {
        self.host().shell.last_recording().unwrap()
    }

    /// Watches the last play again under fast forward, which needs no buttons in time.
    pub fn watch_hurried(&mut self) -> &mut Player {
        let recording = self.recording();
        self.drop_file("play.toml", recording::write(&recording).unwrap()).expect("/panel", "null");
        let line = "10 forward\n".repeat(recording.inputs.ticks() as usize);
        self.follow(&line, |host| !host.state()["panel"].is_null())
    }

    /// Fails unless a field of the state line holds this text, so that a scenario cannot go astray unnoticed.
    pub fn expect(&mut self, field: &str, text: &str) -> &mut Player {
        let state = self.host().state();
        assert!(state.pointer(field).is_some_and(|value| value.to_string().contains(text)), "no {text:?} in {state}");
        self
    }
}
