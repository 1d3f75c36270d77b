//! The scenes in which flashes are measured.

use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::lives::LIVES;
use crate::support::flash_meter::{FlashMeter, Worst};
use crate::support::{Folder, Pipe, hothouse};
use crate::swarm::SWARM;
use crate::{caterpillar, crawl, editor, ghosts, knots};

pub const LIMIT_PERCENT: f64 = 2.5;

type Group = (&'static str, fn() -> Vec<Reading>);

/// The rows of the table in `docs/performance.md`.
#[allow(dead_code, reason = "the xtask prints them")]
pub const GROUPS: [Group; 18] = [
    ("The title", title),
    ("Classic gardens, with trips and the butterfly", classic_gardens),
    ("Duels, with trips", duels),
    ("Duels that end in crashes", crashing_duels),
    ("Cat, with invincibility and smashed bricks", flights),
    ("Invaders, with the saucer, the end of a wave and deaths", invaders),
    ("Six campaign gardens, with every season and the night, and the map", seasons),
    ("Rewind at its fastest, in each game", rewinds),
    ("A long caterpillar in a tight coil, also on a chilli", coils),
    ("The death of a long caterpillar", deaths),
    ("Every garden under fast forward", fast_forward),
    ("A whole year of the Long Crawl by the built-in player, and rewinds of its bosses", long_crawl),
    ("Rivals: a round of the built-in player against Fierce in every arena, and a rewind", every_arena),
    ("Nine Lives: a whole journey, the endless flight, crashes, a flapping cat and rewinds", nine_lives),
    ("Swarm: a whole play with every fever and boss, two cannons that weave together, and rewinds", swarm),
    ("Every knot, at several speeds with undo and restarts, and their map and ending", knots),
    ("Ghosts beside the built-in player, in each game and under fast forward", ghosts),
    ("Scrubbing and hurrying a replay, and drumming on the editor's undo and season", replays_and_editing),
];

/// The worst window of one scene.
pub struct Reading {
    pub percent: f64,
    pub report: String,
}

/// Replays all that was sent through `pipe`.
fn measure(what: &str, pipe: &Pipe) -> Reading {
    measure_from(what, pipe, 0)
}

fn measure_from(what: &str, pipe: &Pipe, first_tick: u64) -> Reading {
    // The script is kept, so that a failure can be looked at.
    let script = format!("{}/{}.txt", crate::SCRATCH, what.replace(' ', "-"));
    std::fs::write(&script, &pipe.script).unwrap();
    let arguments = pipe.arguments_with(&["--script", &script, "--frames", "/dev/stderr"]);
    let mut child = hothouse(&arguments).stdout(Stdio::null()).spawn().unwrap();
    let mut frames = child.stderr.take().unwrap();

    let [width, height] = [0, 1].map(|side| pipe.state["screen"][side].as_u64().unwrap() as usize);
    let mut meter = FlashMeter::new(width, height);
    let mut pixels = vec![[0; 4]; width * height];
    let mut ticks = 0;
    while frames.read_exact(pixels.as_flattened_mut()).is_ok() {
        ticks += 1;
        if ticks > first_tick {
            meter.add_frame(&pixels);
        }
    }
    assert!(child.wait().unwrap().success());

    let Worst { percent, frame, corner } = meter.worst();
    let tick = first_tick + u64::from(frame);
    let report = format!("{what}: {percent:.2}% flashes in the window at {corner:?}, at tick {tick} of {ticks}");
    Reading { percent, report: format!("{report}; the script is {script}") }
}

pub fn title() -> Vec<Reading> {
    vec![measure("title", Pipe::open(&[]).send("600"))]
}

pub fn classic_gardens() -> Vec<Reading> {
    let mut readings = Vec::new();
    for seed in [1, 2, 3] {
        readings.push(measure(&format!("garden {seed}"), caterpillar::until(seed, |_| false).send("240")));
    }
    readings
}

/// Plays a golden duel to its end, or until `stop` holds.
fn golden_duel(number: u32, stop: impl Fn(&Pipe) -> bool) -> Pipe {
    let path = format!("{}/tests/goldens/two-players-{number}.txt", env!("CARGO_MANIFEST_DIR"));
    let golden = std::fs::read_to_string(path).unwrap();
    let arguments = golden.lines().find_map(|line| line.strip_prefix("# run ")).unwrap();
    let mut pipe = Pipe::open(&Vec::from_iter(arguments.split(' ')));
    for line in golden.lines().filter(|line| !line.starts_with('#')) {
        if stop(pipe.send(line)) {
            break;
        }
    }
    pipe
}

/// The button that turns one caterpillar toward the other's head.
fn toward(own: &Value, other: &Value) -> &'static str {
    let offset = |axis: usize| other["body"][0][axis].as_i64().unwrap() - own["body"][0][axis].as_i64().unwrap();
    let (right, down) = (offset(0), offset(1));
    if down.abs() > right.abs() {
        if down > 0 { "down" } else { "up" }
    } else if right > 0 {
        "right"
    } else {
        "left"
    }
}

pub fn duels() -> Vec<Reading> {
    let mut readings = Vec::new();
    for number in 1..=3 {
        let mut pipe = golden_duel(number, |_| false);
        assert!(!pipe.is_playing());
        readings.push(measure(&format!("duel {number}"), pipe.send("240")));
    }
    readings
}

pub fn crashing_duels() -> Vec<Reading> {
    let mut readings = Vec::new();
    for number in 1..=2 {
        let is_tripping = |pipe: &Pipe| pipe.state["world"]["psychedelic"].as_u64() > Some(0);
        let mut pipe = golden_duel(number, is_tripping);
        assert!(is_tripping(&pipe));
        while pipe.is_playing() {
            let (first, second) = (&pipe.state["world"], &pipe.state["world"]["second"]);
            let line = format!("1 {} 2:{}", toward(first, second), toward(second, first));
            assert!(pipe.send(&line).send("7").number("tick") < 10_000, "they never crash");
        }
        readings.push(measure(&format!("crashing duel {number}"), pipe.send("240")));
    }
    readings
}

pub fn flights() -> Vec<Reading> {
    let mut readings = Vec::new();
    // The harshest four of the first 200 seeds, and one in which two bottles of poison come close together.
    for seed in ["41", "19", "21", "126", "28"] {
        readings.push(measure(&format!("flight {seed}"), crate::cat::invincible(seed).send("5000")));
    }
    readings.push(measure("smashing", Pipe::open(&["cat", "--invincible"]).tap("a").tap("a").send("900")));
    readings
}

pub fn invaders() -> Vec<Reading> {
    vec![measure("invaders", crate::invaders::until(|world| world.wave == 2).send("128").send("40 right").send("1200"))]
}

pub fn seasons() -> Vec<Reading> {
    let mut readings = Vec::new();
    for garden in ["6", "11", "16", "19", "22"] {
        readings.push(measure(&format!("campaign {garden}"), crate::gardens::autoplayed(garden).send("240")));
    }
    readings.push(measure("campaign 24 and the ending", crate::gardens::autoplayed("24").send("2400")));
    let mut map = Pipe::open(&["caterpillar"]);
    map.choose("A year").send("300");
    for _ in 0..30 {
        map.tap("down").send("4");
    }
    readings.push(measure("map", &map));
    readings
}

pub fn rewinds() -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut garden = caterpillar::until(1, |world| world.good_left() < 3);
    let mut cat = Pipe::open(&["cat", "--invincible"]);
    cat.tap("a").tap("a").send("2000");
    for (what, pipe) in [
        ("garden", &mut garden),
        ("duel", &mut golden_duel(1, |pipe| pipe.number("tick") > 3900)),
        ("cat", &mut cat),
        ("invaders", &mut crate::invaders::until(|world| world.saucer.is_some())),
    ] {
        let before = pipe.number("tick");
        for rest in [2, 8, 22, 22, 22, 22, 22, 22] {
            pipe.send("1 rewind").send(&rest.to_string());
        }
        readings.push(measure_from(&format!("rewound {what}"), pipe.send("400 rewind").send("60"), before));
    }
    readings
}

/// Twelve giants make it 64 long, and then it folds itself into rows that fill the meter's window.
pub fn coils() -> Vec<Reading> {
    let mut readings = Vec::new();
    for (what, snack) in [("coil", '.'), ("hot coil", 'c')] {
        let row = |inside: String| format!(",,,,#{inside:.<25}#\n");
        let (fence, giants) = (format!(",,,,{}\n", "#".repeat(27)), format!(",,,>{:.<26}#\n", ".G".repeat(12)));
        let bed = row(format!("g{snack:.>19}")).repeat(9);
        let path = format!("{}/{}.toml", crate::SCRATCH, what.replace(' ', "-"));
        std::fs::write(&path, format!("map = \"\"\"\n{fence}{giants}{bed}{fence}\"\"\"\n")).unwrap();

        let mut pipe = Pipe::open(&["caterpillar", "--garden", &path]);
        pipe.tap("a");
        let fold = [("down", 1), ("left", 10), ("down", 1), ("right", 10)];
        for (way, steps) in [("right", 25)].into_iter().chain(fold.repeat(4)) {
            for _ in 0..steps {
                let head = pipe.state["world"]["body"][0].clone();
                while pipe.send(&format!("1 {way}")).state["world"]["body"][0] == head {
                    assert!(pipe.is_playing());
                }
            }
        }
        readings.push(measure(what, &pipe));
    }
    readings
}

pub fn deaths() -> Vec<Reading> {
    let mut readings = Vec::new();
    for seed in [4, 5, 6] {
        readings.push(measure(&format!("death {seed}"), caterpillar::bitten(seed).send("120")));
    }
    readings
}

pub fn fast_forward() -> Vec<Reading> {
    let mut readings = Vec::new();
    let campaign = (1..=24).map(|garden| ["--garden".into(), garden.to_string()]);
    let dailies = (25..=28).map(|day| ["--garden".into(), format!("daily:2026-12-{day}")]);
    for [flag, value] in (1..=10).map(|seed| [String::from("--seed"), seed.to_string()]).chain(campaign).chain(dailies)
    {
        let mut pipe = Pipe::open(&["caterpillar", "--autoplay", &flag, &value]);
        while pipe.send("30 forward").is_playing() {}
        assert_eq!(pipe.state["outcome"], "won");
        readings.push(measure(&format!("forward {flag} {}", value.replace(':', " ")), &pipe));
    }
    readings
}

pub fn long_crawl() -> Vec<Reading> {
    let mut pipe = crawl::autoplay_until(&["--seed", crawl::WINNING_SEED], |state| state["outcome"] == "won");
    let mut readings = vec![measure("long crawl", pipe.send("600"))];
    for garden in [4, 8, 16] {
        let (folder, _) =
            crawl::left_at(|state| state["world"]["garden"] == garden && state["world"]["boss"]["health"] == 0);
        // Playing changes the folder, and the replay needs it as it was.
        let suspended = folder.read(crawl::SUSPENDED);
        let mut pipe = crawl::continued(&folder);
        assert!(pipe.send("700 rewind").state["rewinding"] == true);
        pipe.send("60");
        folder.write(crawl::SUSPENDED, suspended);
        readings.push(measure(&format!("rewound garden {garden}"), &pipe));
    }
    readings
}

/// A round, and the start of the next.
pub fn rivals(arena: &str) -> Reading {
    let arguments = ["--mode", "rivals", "--level", &format!("{arena}-fierce"), "--seed", "1"];
    let mut pipe = Pipe::open(&[&arguments[..], &["--autoplay"]].concat());
    assert!(pipe.send("2900").state["world"]["rounds"] == 1);
    measure(&format!("rivals {arena}"), &pipe)
}

fn rewound_rivals() -> Reading {
    let mut pipe = Pipe::open(&["--mode", "rivals", "--level", "tour-fierce"]);
    assert!(pipe.send("1 a").send("2900").send("600 rewind").state["world"]["rounds"] == 0);
    measure_from("rewound rivals", &pipe, 2900)
}

fn every_arena() -> Vec<Reading> {
    let arenas = ["meadow", "pond", "warren", "rink", "parterre", "lanterns", "stiles", "glasshouse"];
    arenas.into_iter().map(rivals).chain([rewound_rivals()]).collect()
}

pub fn nine_lives() -> Vec<Reading> {
    let mut journey = LIVES.autoplay_until(&["--seed", "1"], |state| state["outcome"] == "won");
    let mut readings = vec![measure("nine lives", journey.send("500"))];
    readings.push(measure("endless", Pipe::open(&["--mode", "endless", "--autoplay", "--level", "snow"]).send("9000")));
    let mut flapping = Pipe::open(&["--mode", "nine-lives"]);
    for rest in [11, 17, 29, 35, 200].repeat(4).into_iter().flat_map(|rest| [rest; 4]) {
        if flapping.is_playing() {
            flapping.send("1 a").send(&rest.to_string());
        }
    }
    readings.push(measure("flapping", flapping.send("200")));
    let folder = LIVES.left_at("1", |world| world["district"] == 2 && world["distance"].as_u64() > Some(1500));
    let pipe = LIVES.continued(&folder, drum_on_rewind);
    assert!(pipe.state["world"]["district"] == 1);
    readings.push(measure("rewound lives", &pipe));
    readings
}

fn drum_on_rewind(pipe: &mut Pipe) {
    pipe.send("90");
    for rest in [2, 8, 22, 22, 22, 22] {
        pipe.send("1 rewind").send(&rest.to_string());
    }
    pipe.send("600 rewind");
}

pub fn swarm() -> Vec<Reading> {
    let mut whole = SWARM.autoplay_until(&["--seed", "1"], |state| state["outcome"] == "won");
    let mut readings = vec![measure("swarm", whole.send("500"))];
    let mut pair = Pipe::open(&["--mode", "swarm", "--players", "2", "--level", "4"]);
    pair.tap("a").send("28 left 2:right");
    for ticks in [8, 14, 20, 26, 40].into_iter().flat_map(|ticks| [ticks; 6]) {
        for way in ["left", "right"] {
            if pair.is_playing() {
                pair.send(&format!("{ticks} {way} a 2:{way} 2:a"));
            }
        }
    }
    readings.push(measure("swarm for two", pair.send("200")));
    let folder = SWARM.left_at("1", |world| world["state"] == "harvest");
    let pipe = SWARM.continued(&folder, drum_on_rewind);
    assert!(pipe.state["world"]["state"] != "harvest");
    readings.push(measure("rewound swarm", &pipe));
    readings
}

pub fn knots() -> Vec<Reading> {
    let mut readings = Vec::new();
    for number in 1..=40 {
        let (mut pipe, route) = (knots::playing(&["--level", &number.to_string()]), knots::route(number));
        let (last, way_there) = route.split_last().unwrap();
        // A held button's pace, a quick hand's, a steady one's, and the quickest at which the whole body slides.
        let rest = [7, 11, 17, 29][number % 4].to_string();
        let walk = |pipe: &mut Pipe| way_there.iter().for_each(|way| _ = pipe.send(&format!("1 {way}")).send(&rest));
        walk(&mut pipe);
        for button in ["a", "b"].repeat(6) {
            pipe.send(&format!("1 {button}")).send("5");
        }
        pipe.send("220 b");
        walk(&mut pipe);
        assert!(!pipe.tap(last).is_playing());
        readings.push(measure(&format!("knot {number}"), pipe.send(if number == 40 { "1700" } else { "150" })));
    }
    let mut map = Pipe::open(&["caterpillar"]);
    map.choose("Knots").send("200");
    for _ in 0..45 {
        map.tap("down").send("4");
    }
    readings.push(measure("knots map", &map));
    readings
}

pub fn ghosts() -> Vec<Reading> {
    let (folder, mut readings) = (Folder::new(), Vec::new());
    let plays: [&[&str]; 7] = [
        &["--garden", "4"],
        &["--garden", "22"],
        &["caterpillar"],
        &["--mode", "crawl"],
        &["cat"],
        &["--mode", "nine-lives"],
        &["invaders"],
    ];
    for (arguments, held) in plays.into_iter().flat_map(|arguments| [(arguments, ""), (arguments, "forward")]) {
        let ghost = ghosts::recorded(&folder, arguments, 1500);
        // The first has the ghost round the player's own body, and the second has it apart.
        for (what, more) in [("beside", &["--autoplay"][..]), ("apart", &["--invincible"])] {
            let mut pipe = Pipe::open(&[&["--ghost", &ghost], more].concat());
            pipe.send(if what == "apart" { "1 a" } else { "1" }).send(&format!("600 {held}"));
            assert!(pipe.state["ghost"]["score"].as_u64() > Some(0));
            readings.push(measure(&format!("ghost {what} {} {held}", arguments.join(" ")), &pipe));
        }
    }
    readings
}

pub fn replays_and_editing() -> Vec<Reading> {
    let mut readings = Vec::new();
    for (game, boards_before) in [("caterpillar", 0), ("cat", 1)] {
        let folder = Folder::new();
        let path = ghosts::recorded(&folder, &[game], 1500);
        folder.write(&format!("replays/{game}.toml"), std::fs::read(path).unwrap());
        let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
        pipe.choose("Scores");
        for _ in 0..boards_before {
            pipe.tap("right");
        }
        pipe.send("60").choose("Race or watch").send("60").choose("Watch your best");
        pipe.send("200 forward").send("100 left").send("100 right");
        for step in 0..120 {
            pipe.send(&format!("1 tap:{},172", 60 + step % 2 * 120));
        }
        assert!(pipe.send("20").state["panel"].is_null());
        readings.push(measure(&format!("scrubbed {game}"), &pipe));
    }
    // A script gets through panels faster than hands can, so each part of the scene has its own second.
    let mut pipe = Pipe::open(&["caterpillar"]);
    for choice in ["Your own", "New garden", "An empty garden"] {
        pipe.send("30").choose(choice);
    }
    editor::paint(pipe.send("60"), "Pond", "Fill", &[(15, 5)]);
    pipe.send("60");
    for button in ["rewind", "forward"].repeat(30) {
        pipe.tap(button);
    }
    crate::pointers::touch(pipe.send("60"), "Menu").choose("Name and rules").send("60").choose("Season");
    for _ in 0..60 {
        pipe.tap("right");
    }
    readings.push(measure("editing", &pipe));
    readings
}
