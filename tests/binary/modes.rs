//! `hothouse modes`, `--mode`, `--level` and fast forward.

use serde_json::{Value, json};

use crate::scores::{listed, released};
use crate::support::{Folder, Pipe, assert_refused, finished};

pub fn modes() -> Vec<Value> {
    serde_json::from_slice(&finished(&["modes", "--json"], "").stdout).unwrap()
}

/// The arguments that open each mode. The player's own garden is in `folder`.
pub fn launches(folder: &Folder) -> Vec<Vec<String>> {
    let launch = |mode: &Value| {
        let mut words =
            [&mode["game"], &json!("--mode"), &mode["mode"]].map(|word| word.as_str().unwrap().to_owned()).to_vec();
        if mode["mode"] == "own" {
            words.extend(["--level".into(), folder.path("window-box.toml")]);
        }
        words
    };
    modes().iter().map(launch).collect()
}

#[test]
fn every_released_mode_is_listed_with_its_levels() {
    let modes = modes();
    let ids = Vec::from_iter(modes.iter().map(|mode| format!("{} {}", mode["game"], mode["mode"]).replace('"', "")));
    for id in ["classic", "campaign", "daily", "own", "two-players"].map(|mode| format!("caterpillar {mode}")) {
        assert!(ids.contains(&id), "{id}");
    }
    assert!(["cat classic", "invaders classic", "invaders two-players"].iter().all(|id| ids.contains(&id.to_string())));
    assert_eq!(
        [&modes[1]["name"], &modes[1]["levels"][23], &modes[2]["levels"]],
        [&json!("A year of gardens"), &json!("the-hothouse"), &json!([])]
    );
    assert_eq!(modes[4]["players"], json!([2]));
    assert!(String::from_utf8(finished(&["modes"], "").stdout).unwrap().contains("24 the-hothouse"));
}

#[test]
fn every_mode_opens_on_a_panel_and_one_press_starts_it() {
    for launch in launches(&released()) {
        let mut pipe = Pipe::open(&Vec::from_iter(launch.iter().map(String::as_str)));
        assert!(pipe.state["panel"].is_object() && pipe.send("1 a").state["panel"].is_null(), "{launch:?}");
        assert_eq!([&pipe.state["game"], &pipe.state["mode"]], [&launch[0], &launch[2]]);
    }
}

#[test]
fn the_new_names_give_the_same_games_as_the_old() {
    for (new, old, level) in [
        ("--mode campaign", "--garden 1", json!("first-bite")),
        ("--mode campaign --level 22", "--garden 22", json!("glow-worm")),
        ("--level Glow-Worm", "--garden 22", json!("glow-worm")),
        ("--mode daily --level 2027-01-02", "--garden daily:2027-01-02", json!("2027-01-02")),
        ("invaders --mode two-players", "invaders --players 2", Value::Null),
    ] {
        let [new, old] =
            [new, old].map(|line| Pipe::open(&Vec::from_iter(line.split(' '))).send("1 a").send("200").state.take());
        assert_eq!((&new, &new["level"]), (&old, &level));
    }
}

#[test]
fn the_first_of_the_players_own_gardens_is_the_first_file() {
    let folder = released();
    folder.write("gardens/a.toml", folder.read("window-box.toml"));
    assert_eq!(Pipe::open(&["--mode", "own", "--data-dir", &folder.path("")]).state["level"], "zoë-s-window-box");
    folder.write("gardens/0 broken.toml", "map =");
    for level in [&[][..], &["--level", "zoë-s-window-box"], &["--level", "A"]] {
        let pipe = Pipe::open(&[&["--mode", "own", "--data-dir", &folder.path("")], level].concat());
        assert_eq!(pipe.state["level"], "zoë-s-window-box");
    }
    assert!(Pipe::open(&["--mode", "own"]).panel_text().contains("Drop a garden file"));
}

#[test]
fn words_that_do_not_go_together_are_wrong_usage() {
    for (line, cause) in [
        ("cat --mode campaign", "use classic"),
        ("--mode knitting", "\"knitting\""),
        ("--mode classic --level 3", "a mode that has levels"),
        ("--mode campaign --level nowhere", "no garden \"nowhere\""),
        ("--mode campaign --level 0", "1 to 24"),
        ("--mode daily --level 3", "not a date"),
        ("--mode campaign --players 2", "--players 2"),
        ("--mode two-players --autoplay", "one player"),
        ("--mode own --autoplay", "--level"),
        ("--level 1 --garden 2", "--garden"),
    ] {
        assert_refused(&finished(&Vec::from_iter(std::iter::once("run").chain(line.split(' '))), ""), 2, &[cause]);
    }
}

#[test]
fn forward_runs_a_garden_at_three_ticks_for_one_and_is_no_assist() {
    let folder = Folder::new();
    let (mut plain, mut hurried) =
        (Pipe::open(&["--garden", "1"]), Pipe::open(&["--garden", "1", "--data-dir", &folder.path("")]));
    plain.send("1 a").send("3 up").send("6").send("3 right").send("90");
    hurried.send("1 a").send("1 forward up").send("2 forward").send("1 forward right").send("30 forward");
    assert_eq!(plain.state["world"], hurried.state["world"]);

    hurried.tap("start").choose("Restart");
    while hurried.send("1 forward").is_playing() {}
    assert!(hurried.send("100 forward").state["panel"].is_null(), "the ending plays out in full");
    drop(hurried);
    assert_eq!(listed(&folder)[0]["board"], "caterpillar/first-bite");
}

#[test]
fn forward_does_nothing_in_a_mode_that_has_not_asked_for_it() {
    for line in ["cat", "invaders", "caterpillar --players 2"] {
        let play = |held| Pipe::open(&Vec::from_iter(line.split(' '))).send("1 a").tap("a").send(held).state.take();
        assert_eq!(play("140 forward"), play("140"));
    }
}
