//! The campaign, garden files, `hothouse check`, the daily garden and two players.

use serde_json::json;

use crate::scores::{listed, released};
use crate::support::{Folder, Pipe, assert_refused, finished};

fn garden(name: &str, rows: &[&str]) -> String {
    format!("name = '{name}'\nmap = \"\"\"\n{}\n\"\"\"\n", rows.join("\n"))
}

const BED: [&str; 4] = [",,,,######", ",,,>..g...", ",,,,#....#", ",,,,######"];

pub fn autoplayed(garden: &str) -> Pipe {
    let mut pipe = Pipe::open(&["caterpillar", "--autoplay", "--garden", garden]);
    while pipe.send("60").is_playing() {}
    assert_eq!(pipe.state["outcome"], "won", "garden {garden}");
    pipe
}

fn open_gardens(pipe: &Pipe) -> usize {
    pipe.state["panel"]["choices"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|choice| !choice.to_string().contains("Locked"))
        .count()
        - 1
}

#[test]
fn the_built_in_player_wins_every_campaign_garden() {
    (1..=24).for_each(|number| drop(autoplayed(&number.to_string())));
    assert!(autoplayed("the-hothouse").send("200").panel_text().starts_with("The end"));
}

#[test]
fn a_win_opens_the_next_two_gardens_and_is_remembered() {
    let folder = Folder::new();
    let map = || {
        let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
        pipe.choose("A year");
        pipe
    };
    let mut pipe = map();
    assert_eq!(open_gardens(&pipe), 1);
    assert!(pipe.choose("2.").state["notice"].as_str().unwrap().contains("Win"));
    pipe.choose("1. First Bite").choose("Play").send("900");
    assert!(pipe.choose("Next garden").panel_text().starts_with("2. Thorn Rows"));
    assert_eq!((open_gardens(&map()), &listed(&folder)[0]["board"]), (3, &json!("caterpillar/first-bite")));
}

#[test]
fn released_progress_and_gardens_still_open_and_a_worse_play_takes_nothing_away() {
    let folder = released();
    let before = folder.read("progress.toml");
    let mut pipe = Pipe::open(&["--garden", "1", "--data-dir", &folder.path("")]);
    assert_eq!(open_gardens(pipe.tap("a").send("1300").choose("Map")), 5);
    assert!(pipe.panel_text().matches('✓').count() == 2 && folder.read("progress.toml") == before);
    let output = finished(&["check", &folder.path("window-box.toml")], "");
    assert!(output.status.success() && String::from_utf8(output.stdout).unwrap().contains("can be won, in "));
}

#[test]
fn a_players_garden_is_in_the_menu_and_reloads_when_it_is_saved() {
    let folder = Folder::new();
    folder.write("gardens/mine.toml", garden("First draft", &BED));
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
    assert!(pipe.choose("Your own").choose("mine").panel_text().starts_with("First draft"));
    folder.write("gardens/mine.toml", garden("Broken", &[">?"]));
    assert!(pipe.send("30").state["notice"].as_str().unwrap().starts_with("mine.toml, line 3, column 2"));
    assert!(pipe.panel_text().starts_with("First draft"));
    folder.write("gardens/mine.toml", garden("Second draft", &BED));
    assert!(pipe.send("30").panel_text().starts_with("Second draft"));
}

#[test]
fn check_says_why_a_garden_cannot_be_won_or_that_it_does_not_know() {
    let folder = Folder::new();
    let check =
        |rows: &[&str], nodes| finished(&["check", &folder.write("a.toml", garden("A", rows)), "--nodes", nodes], "");
    let trap = [",,,,#####", ",,,>E.g.#", ",,,,#...#", ",,,,#####"];
    let tight = ["#########", "#,,,,#GG#", "#,,,>...#", "#########"];
    assert_refused(&check(&trap, "9999"), 1, &["a.toml", "cannot be won", "line 4, column 7", "no safe way out"]);
    assert_refused(&check(&tight, "99999"), 1, &["cannot be won", "every route"]);
    assert_refused(&check(&BED, "3"), 1, &["does not know", "--nodes"]);
    assert_refused(&check(&[",,,>g", ",,"], "9"), 1, &["a.toml", "line 4, column 3", "ragged"]);
    assert_refused(&finished(&["check", &folder.write("big.toml", vec![b' '; 70_000])], ""), 1, &["64 KB"]);
}

#[test]
fn a_bad_garden_is_refused_before_anything_opens() {
    assert_refused(&finished(&["run", "--garden", "25"], ""), 2, &["1 to 24"]);
    assert_refused(&finished(&["run", "--garden", "daily:2026-02-30"], ""), 2, &["not a date"]);
    assert_refused(&finished(&["run", "cat", "--garden", "1"], ""), 2, &["--garden"]);
    assert_refused(&finished(&["--garden", "missing.toml"], ""), 1, &["missing.toml"]);
}

#[test]
fn the_daily_garden_depends_on_the_date_alone_and_has_its_own_board() {
    let folder = Folder::new();
    let mut pipe = Pipe::open(&["--garden", "daily:2026-12-25", "--seed", "9", "--data-dir", &folder.path("")]);
    assert_eq!(pipe.state["world"], Pipe::open(&["--garden", "daily:2026-12-25"]).state["world"]);
    assert_ne!(pipe.state["world"], Pipe::open(&["--garden", "daily:2026-12-26"]).state["world"]);
    crate::bots::caterpillar::play_until(pipe.tap("a"), |world| world.body.len() > 4);
    drop(pipe);
    assert_eq!(listed(&folder)[0]["board"], "caterpillar/daily-2026-12-25");
    assert!(Pipe::open(&["caterpillar"]).choose("Daily").panel_text().starts_with("Daily garden, 2"));
}

#[test]
fn each_of_two_players_steers_one_caterpillar() {
    let mut pipe = Pipe::open(&["caterpillar", "--players", "2"]);
    let world = &pipe.tap("a").send("90").send("10 2:up").state["world"];
    assert_eq!([&world["heading"], &world["second"]["heading"]], ["right", "up"]);
}

#[test]
fn check_gives_a_line_of_json_for_each_file_and_warns_without_failing() {
    let folder = Folder::new();
    let lane = folder.write("lane.toml", format!("par = 2\n{}", garden("Lane", &[",,,,###", ",,,>.g.", ",,,,###"])));
    let shut = folder.write("shut.toml", garden("Shut", &[",,,,####", ",,,>,=g=", ",,,,####"]));
    let output = finished(&["check", "--json", &lane, &shut, &folder.path("missing.toml")], "");
    let lines = String::from_utf8(output.stdout.clone()).unwrap();
    let lines: Vec<serde_json::Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["verdict"])), ["winnable", "unwinnable", "unknown"]);
    assert_eq!((&lines[0]["steps"], &lines[0]["route"][0]), (&json!(9), &json!("right")));
    assert!(lines[1]["cause"].is_string() && lines[2]["cause"].as_str().unwrap().contains("no such file"));
    assert_refused(&output, 1, &["shut.toml", "missing.toml"]);
    assert_refused(&finished(&["check", &lane], ""), 0, &["warning", "par of 2"]);
}
