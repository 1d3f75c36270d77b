//! The plays whose ticks are timed.

use jiff::civil::date;

use super::player::Player;
use super::{knot_search, large_files, sharing_scenarios};
use crate::assets::{GARDENS, KNOTS};
use crate::games::cat::lives::rules::journey::{Phase, Route};
use crate::games::caterpillar::crawl::bot::{Shopper, Skill};
use crate::games::invaders::swarm::bot::pilot::FLAWLESS;
use crate::lives_trials::{PRACTISED, Trial};
use crate::shell::input::Key;
use crate::{crawl_trials, swarm_trials};

pub struct Scenario {
    /// Its row of the table, which it may share.
    pub group: &'static str,
    pub name: String,
    pub play: Box<dyn Fn(&mut Player)>,
}

pub const BOSSES: &str = "the Long Crawl's bosses";
pub const SWARM: &str = "Swarm";
pub const RIVALS: &str = "Rivals";
const HIGH_CONTRAST: &str = "comfort.high_contrast = true";

pub fn all() -> Vec<Scenario> {
    let mut all = Vec::new();
    let mut add = |group, name: &str, play: Box<dyn Fn(&mut Player)>| {
        all.push(Scenario { group, name: name.into(), play });
    };
    for (&(key, _), number) in GARDENS.iter().zip(1..) {
        let golden = format!("garden-{number:02}-{key}");
        add("the 24 gardens", &golden.clone(), Box::new(move |player| whole_garden(player, &golden)));
    }
    for golden in ["classic-1", "classic-2", "daily-2031-10-10", "own-window-box"] {
        add("other gardens", golden, Box::new(move |player| whole_garden(player, golden)));
    }
    for golden in ["classic-rewound", "cat-rewound", "invaders-rewound"] {
        add("rewind", golden, Box::new(move |player| _ = player.golden(golden)));
    }
    for (group, goldens) in [
        ("other gardens", &["classic-invincible"][..]),
        ("duels", &["two-players-1", "two-players-3"]),
        ("Cat", &["cat-1", "cat-invincible"]),
        ("Invaders", &["invaders-waves-6", "invaders-two-players"]),
    ] {
        for &golden in goldens {
            add(group, golden, Box::new(move |player| _ = player.golden_to_its_end(golden).send("300")));
        }
    }
    for golden in ["classic-1", "two-players-1"] {
        add("rewind", &format!("rewind-trip-{golden}"), Box::new(move |player| rewind_a_trip(player, golden)));
        add("panels over play", &format!("pause-{golden}"), Box::new(move |player| pause_a_trip(player, golden)));
    }
    add("panels over play", "pause-night", Box::new(|player| pause(player.launch("--garden 22").tap("a").send("30"))));
    add("panels over play", "pause-cat", Box::new(|player| pause(player.golden("cat-invincible"))));
    add("panels over play", "pause-invaders", Box::new(|player| pause(player.launch("invaders").tap("a").send("200"))));
    add("panels over play", "previews", Box::new(previews));
    add("panels over play", "openings", Box::new(openings));
    add("title and menus", "title", Box::new(title));
    add("title and menus", "map", Box::new(map));
    add("title and menus", "ending", Box::new(ending));
    add("title and menus", "scores", Box::new(scores));
    add("panels over play", "signing", Box::new(signing));
    add("high contrast", "high-contrast", Box::new(high_contrast));
    add("title and menus", "attract", Box::new(attract));
    for family in ["silk", "dream"] {
        let name = format!("crawl-bosses-{family}");
        add(BOSSES, &name, Box::new(move |player| crawl(player, family, |garden| garden % 4 == 0)));
    }
    let gardens = |player: &mut Player| crawl(player, "dream", |garden| garden % 4 != 0);
    add("the Long Crawl's other gardens", "crawl-gardens", Box::new(gardens));
    for arena in ["tour", "lanterns"] {
        add(RIVALS, &format!("rivals-{arena}"), Box::new(move |player| rivals(player, arena)));
    }
    add("Nine Lives", "lives-built-in", Box::new(|player| nine_lives_by_the_pilot(player, "nine-lives")));
    add("Nine Lives", "lives-endless", Box::new(|player| nine_lives_by_the_pilot(player, "endless")));
    add("Nine Lives", "lives-bot", Box::new(|player| nine_lives_by_a_bot(player, "")));
    add("high contrast", "lives-high-contrast", Box::new(|player| nine_lives_by_a_bot(player, HIGH_CONTRAST)));
    add(SWARM, "swarm-built-in", Box::new(|player| swarm_by_the_pilot(player, "")));
    add(SWARM, "swarm-high-contrast", Box::new(|player| swarm_by_the_pilot(player, HIGH_CONTRAST)));
    add(SWARM, "swarm-for-two", Box::new(swarm_by_two_bots));
    for number in 1..=KNOTS.len() {
        add("knots", &format!("knot-{number:02}"), Box::new(move |player| whole_knot(player, number)));
    }
    add("knots", "knot-hints", Box::new(knot_hints));
    add("title and menus", "knots-map", Box::new(knots_map));
    for name in ["First Bite", "Harvest", "Glow", "The Hothouse", "Willow"] {
        add(
            "the editor",
            &format!("share-editor-{name}"),
            Box::new(move |player| sharing_scenarios::edit(player, name)),
        );
    }
    for golden in ["garden-18-harvest", "classic-1", "cat-1", "invaders-2"] {
        add(
            "ghosts and replays",
            &format!("share-race-{golden}"),
            Box::new(move |player| sharing_scenarios::race(player, golden)),
        );
    }
    add("the calendar", "share-calendar", Box::new(sharing_scenarios::calendar));
    add("files", "pictures", Box::new(pictures));
    add("files", "largest-garden", Box::new(largest_garden));
    add("files", "flawed-garden", Box::new(flawed_garden));
    add("files", "recording-of-1-hour", Box::new(|player| long_recording(player, 1)));
    add("files", "recording-of-6-hours", Box::new(|player| long_recording(player, 6)));
    add("files", "dailies", Box::new(dailies));
    all
}

/// From its preview to its end panel, and then again under fast forward.
fn whole_garden(player: &mut Player, golden: &str) {
    player.golden_to_its_end(golden).send("600").browse().watch_hurried();
}

/// The first year that a bot wins while it leans to a family. Only some of its gardens are timed.
fn crawl(player: &mut Player, family: &'static str, is_timed: fn(u32) -> bool) {
    let play = |seed| (seed, crawl_trials::script(seed, Skill::PERFECT, Shopper::weighing(family)));
    let (seed, (_, script)) = (1..).map(play).find(|(_, (run, _))| run.is_won()).unwrap();
    player.launch(&format!("--mode crawl --seed {seed}")).send("1 a");
    for line in script {
        _ = if is_timed(line.garden) { player.send(&line.text) } else { player.skip(&line.text) };
    }
    player.send("600").expect("/outcome", "won");
}

/// Three rounds, with the strongest computer in both seats.
fn rivals(player: &mut Player, arena: &str) {
    player.launch(&format!("--mode rivals --garden {arena}-fierce --seed 1 --autoplay"));
    player.send("7900").expect("/mode", "rivals");
}

/// Ten minutes, which is the whole journey and its ending. The built-in player's search is in every frame.
fn nine_lives_by_the_pilot(player: &mut Player, mode: &str) {
    player.launch(&format!("--mode {mode} --seed 1 --autoplay")).send("34000").expect("/game", "cat");
}

/// The first journey that a bot with slips finishes, so it has crashes, potions and missions too.
fn nine_lives_by_a_bot(player: &mut Player, settings: &str) {
    let play = |seed| (seed, Trial::by_bot(Route::Home, seed, usize::MAX, PRACTISED));
    let (seed, trial) = (1..).map(play).find(|(_, trial)| trial.journey.phase == Phase::Home).unwrap();
    player.data.write("settings.toml", settings);
    player.launch(&format!("--mode nine-lives --seed {seed}")).send("1 a");
    player.send(&trial.script().join("\n")).send("500").expect("/outcome", "won");
}

/// The whole game, with its fevers, its bosses and its ending.
fn swarm_by_the_pilot(player: &mut Player, settings: &str) {
    let ticks = swarm_trials::Trial::play(1, 0, &[FLAWLESS], |_| false).inputs.len() + 400;
    player.data.write("settings.toml", settings);
    player.launch("--mode swarm --seed 1 --autoplay").send(&ticks.to_string()).expect("/outcome", "won");
}

fn swarm_by_two_bots(player: &mut Player) {
    let trial = swarm_trials::Trial::play(1, 0, &[swarm_trials::PRACTISED; 2], |_| false);
    player.launch("--mode swarm --players 2 --seed 1").send("1 a");
    player.send(&trial.script().join("\n")).send("500").expect("/outcome", "won");
}

/// It is left to doze, walked to its last step and back, and won.
fn whole_knot(player: &mut Player, number: usize) {
    let route = crate::knots::route(number);
    player.launch(&format!("--mode knots --garden {number}")).tap("a").send("1000");
    for (steps, then) in [(route.len() - 1, "1 a\n30\n1 b\n200 b"), (route.len(), "200")] {
        for way in &route[..steps] {
            player.send(&format!("1 {way}\n9"));
        }
        player.send(then);
    }
    player.expect("/outcome", "won");
}

/// In every knot, and in a room so open that the search gives up.
fn knot_hints(player: &mut Player) {
    for number in 1..=KNOTS.len() {
        player.launch(&format!("--mode knots --garden {number}")).tap("a").tap("start").choose("Hint").send("30");
        player.expect("/notice", "Step");
    }
    player.launch("").drop_file("open.toml", knot_search::OPEN_ROOM).send("200").expect("/mode", "own").tap("a");
    player.tap("start").choose("Hint").send("200").expect("/notice", "too open");
}

fn knots_map(player: &mut Player) {
    player.data.write("progress.toml", large_files::full_progress());
    player.launch("caterpillar").choose("Knots").send("300").browse().choose("Ending").send("1500");
}

fn rewind_a_trip(player: &mut Player, golden: &str) {
    player.golden_trip(golden).send("20 rewind").expect("/rewinding", "true").send("40\n200 rewind\n60");
}

fn pause_a_trip(player: &mut Player, golden: &str) {
    pause(player.golden_trip(golden));
}

fn pause(player: &mut Player) {
    player.tap("start").expect("/panel/text", "Paused").browse();
    player.choose("How to play").send("30").tap("b");
    player.choose("Options").browse().choose("Keyboard").browse().tap("b").tap("b");
    player.choose("Resume").send("1 tap:100,100\n10").tap("start").choose("Restart").send("30");
}

fn previews(player: &mut Player) {
    for number in 1..=GARDENS.len() {
        player.launch(&format!("--garden {number}")).browse().choose("How to play").tap("right").tap("right");
    }
}

fn openings(player: &mut Player) {
    player.launch("");
    for game in ["Caterpillar", "Invaders"] {
        player.choose(game).browse().choose("Title");
    }
    player.launch("").tap("down").tap("a").expect("/game", "\"cat\"").browse();
    player.launch("caterpillar").choose("Daily").expect("/mode", "daily").browse().tap("b").choose("Your own");
}

/// Each game's cover is watched for longer than its animation lasts.
fn title(player: &mut Player) {
    player.launch("");
    for _ in 0..3 {
        player.send("1100").tap("down");
    }
    player.choose("Options").browse().choose("Gamepad").browse().tap("b").tap("b");
}

/// With every butterfly earned, which is the most that it draws.
fn map(player: &mut Player) {
    player.data.write("progress.toml", large_files::full_progress());
    player.launch("caterpillar").choose("A year").send("300");
    for _ in 0..GARDENS.len() {
        player.tap("right");
    }
    player.browse();
    player.launch("caterpillar").choose("A year").tap("a").expect("/mode", "campaign").tap("b").send("10");
}

fn ending(player: &mut Player) {
    player.data.write("progress.toml", large_files::full_progress());
    player.launch("caterpillar").choose("A year").choose("Ending").send("2100");
}

fn scores(player: &mut Player) {
    player.data.write("LEADERBOARD.txt", large_files::leaderboard(100_000));
    player.launch("").send("5").choose("Scores").expect("/panel/text", "Player");
    for _ in 0..30 {
        player.tap("right");
    }
    player.browse();
}

fn signing(player: &mut Player) {
    player.data.write("LEADERBOARD.txt", large_files::leaderboard(100_000));
    player.golden_to_its_end("classic-1").send("300").choose("Sign").browse().tap("a").tap("start").send("10");
}

fn high_contrast(player: &mut Player) {
    player.data.write("settings.toml", HIGH_CONTRAST);
    title(player);
    map(player);
    for golden in ["classic-1", "garden-22-glow-worm", "garden-24-the-hothouse", "cat-invincible", "invaders-2"] {
        player.golden_to_its_end(golden).send("300");
    }
}

/// The title is left alone until each game has played itself.
fn attract(player: &mut Player) {
    player.launch("").send("1300").expect("/autoplay", "true").send("7400");
}

fn pictures(player: &mut Player) {
    player.golden_to_its_end("garden-24-the-hothouse");
    player.press(Key::F12).send("5").expect("/notice", "screenshot-");
    player.press(Key::F9).send("5").expect("/notice", "clip-");
}

fn largest_garden(player: &mut Player) {
    player.launch("").drop_file("largest.toml", large_files::garden()).expect("/mode", "own").send("40");
    player.tap("a").send("60");
}

fn flawed_garden(player: &mut Player) {
    player.launch("").drop_file("flawed.toml", large_files::flawed_garden()).expect("/notice", "flawed.toml").send("5");
}

fn long_recording(player: &mut Player, hours: u32) {
    let recording = large_files::recording(hours);
    player.launch("").drop_file("long.toml", recording).expect("/game", "cat");
}

fn dailies(player: &mut Player) {
    for day in date(2026, 12, 25).series(jiff::Span::new().days(1)).take(365) {
        player.launch(&format!("--garden daily:{day}")).expect("/mode", "daily");
    }
}
