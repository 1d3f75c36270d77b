//! Nine Lives through the shell: its cards, a thumb, its boards, Continue, missions, ghosts and the assists.

use serde_json::{Value, json};

use crate::ghosts;
use crate::scores::boards;
use crate::support::long_mode::LongMode;
use crate::support::{Folder, Pipe, finished};

pub const LIVES: LongMode = LongMode { id: "nine-lives", suspended: "suspended-cat-nine-lives.toml" };

fn run_to(pipe: &mut Pipe, distance: u64) -> &mut Pipe {
    while pipe.send("1").state["world"]["distance"].as_u64() < Some(distance) {}
    pipe
}

/// Over the first street's gaps and stacks, and up to the bounce on the last of so many of its four pigeons.
/// `leap` and `pounce` make those presses.
fn play_the_first_street(pipe: &mut Pipe, pigeons: usize, leap: fn(&mut Pipe), pounce: fn(&mut Pipe)) {
    for distance in [322, 490, 660, 790, 814] {
        leap(run_to(pipe, distance));
    }
    for pigeon in [1004, 1184, 1272, 1360].into_iter().take(pigeons) {
        if pigeon < 1200 {
            leap(run_to(pipe, pigeon - 56));
        }
        pounce(run_to(pipe, pigeon - 22));
        while pipe.state["world"]["state"] == "pouncing" {
            pipe.send("1");
        }
    }
}

fn play_it_by_keys(pipe: &mut Pipe, pigeons: usize) {
    play_the_first_street(pipe, pigeons, |pipe| _ = pipe.send("1 a"), |pipe| _ = pipe.send("1 down"));
}

#[test]
fn its_cards_follow_classics_and_one_press_starts_it() {
    let mut pipe = Pipe::open(&["cat"]);
    assert_eq!(pipe.choices(), ["Play", "Nine Lives", "Endless flight", "Title"]);
    let state = &pipe.choose("Nine Lives").state;
    assert_eq!([&state["mode"], &state["panel"]], [&json!("nine-lives"), &Value::Null]);
    let world = &state["world"];
    assert_eq!(
        [&world["district"], &world["lives"], &world["cat"]],
        [&json!(1), &json!(9), &json!({"x":64,"y":130,"w":10,"h":10})]
    );
    assert_eq!(world["roofs"][0], json!({"kind":"roof","x":-32,"y":140,"w":432,"h":40}));
}

#[test]
fn one_thumb_leaps_with_a_tap_and_pounces_with_a_swipe() {
    let mut pipe = LIVES.started(&Folder::new(), &[]);
    let swipe = |pipe: &mut Pipe| _ = pipe.send("2 tap:250,90").send("1 tap:251,96").send("1 tap:252,108");
    play_the_first_street(&mut pipe, 4, |pipe| _ = pipe.send("2 tap:250,90"), swipe);
    assert_eq!([&pipe.state["world"]["lives"], &pipe.state["world"]["chain"]], [&json!(9), &json!(3)]);
}

#[test]
fn a_cat_left_alone_loses_and_each_way_of_playing_has_its_board() {
    for (mode, assist, board) in [
        ("nine-lives", "", "cat/nine-lives"),
        ("endless", "", "cat/endless"),
        ("nine-lives", "1 rewind", "cat/nine-lives-assisted"),
    ] {
        let folder = Folder::new();
        let mut pipe = Pipe::with_data(&folder, &["--mode", mode, "--level", "cocoa"]);
        if mode == "nine-lives" {
            // Without some points, the potions on the way would leave no score to enter.
            play_it_by_keys(pipe.tap("a"), 4);
        }
        pipe.send("1").send("1 a").send("100").send(if assist.is_empty() { "1" } else { assist }).send("9000");
        assert_eq!((&pipe.state["outcome"], pipe.choices()[0]), (&json!("lost"), "New game"));
        drop(pipe);
        assert_eq!(boards(&folder), [board]);
    }
}

#[test]
fn a_rewind_gives_a_life_back_and_the_assist_loses_none() {
    let mut pipe = LIVES.started(&Folder::new(), &[]);
    assert_eq!(pipe.send("400").state["world"]["lives"], 8);
    assert_eq!(pipe.send("90 rewind").state["world"]["lives"], 9);
    let world = &LIVES.started(&Folder::new(), &["--invincible"]).send("7000").state["world"].clone();
    assert_eq!([&world["lives"], &world["vet"]], [&json!(9), &json!({"health": 3})]);
}

#[test]
fn the_built_in_player_gets_home_and_its_recording_verifies() {
    let folder = Folder::new();
    let mut pipe =
        LIVES.autoplay_until(&["--seed", "7", "--record", &folder.path("play")], |state| state["outcome"] == "won");
    assert!(pipe.send("300").state["panel"].is_null(), "the ending plays first");
    assert!(pipe.send("130").panel_text().contains("with 9 lives"));
    drop(pipe);
    assert!(finished(&["verify", &folder.path("play")], "").status.success());
}

#[test]
fn a_journey_that_is_closed_continues_with_the_same_world_and_missions() {
    let folder = Folder::new();
    let mut pipe = LIVES.started(&folder, &[]);
    play_it_by_keys(&mut pipe, 4);
    let left = pipe.send("160").tap("start").state.clone();
    let missions =
        |pipe: &Pipe| Vec::from_iter(pipe.panel_text().lines().map(|line| line.split(':').next().unwrap().to_owned()));
    let wanted = ["Paused", "Pounce on 3 washing lines", "Bounce 3 times without landing", "Land on top of 2 stacks"];
    assert_eq!(missions(&pipe), wanted);
    drop(pipe);
    assert_eq!(boards(&folder), [""; 0]);
    for _ in 0..2 {
        let mut pipe = Pipe::with_data(&folder, &[]);
        let state = &pipe.choose("Continue").tap("start").state;
        assert_eq!([&state["world"], &state["notice"]], [&left["world"], &Value::Null]);
        assert_eq!(missions(&pipe), wanted);
    }
}

#[test]
fn missions_are_kept_and_three_of_them_win_a_cat() {
    let folder = Folder::new();
    folder.write("progress.toml", "[cat.missions]\nfish = true\nchimneys = true\n");
    let mut pipe = Pipe::with_data(&folder, &["cat"]);
    assert!(pipe.choose("Nine Lives").state["panel"].is_null(), "there is no cat to pick yet");
    play_it_by_keys(&mut pipe, 4);
    assert_eq!(pipe.state["notice"], "You have won a cat: Soot!");
    pipe.send("9000");
    assert!(pipe.panel_text().contains("4 of 36 missions"), "{}", pipe.panel_text());
    drop(pipe);
    let mut pipe = Pipe::with_data(&folder, &["cat"]);
    assert!(pipe.choose("Endless").choose("Snow").panel_text().contains("Finish 8 missions"));
    assert_eq!(pipe.choose("Soot").state["level"], "soot");
}

#[test]
fn stored_missions_still_open() {
    let folder = Folder::new();
    folder.write("progress.toml", include_str!("../formats/1/progress-with-missions.toml"));
    let mut pipe = Pipe::with_data(&folder, &["cat"]);
    assert!(pipe.state["notice"].is_null());
    assert!(pipe.choose("Nine Lives").panel_text().contains("Soot: Open\nSnow: Locked"));
    assert!(pipe.choose("Soot").tap("start").panel_text().contains("Pounce on 3 washing lines\nLand on top"));
}

#[test]
fn missions_never_reach_the_world_and_the_built_in_player_is_given_none() {
    let [new, old] = [Folder::new(), Folder::new()];
    old.write("progress.toml", include_str!("../formats/1/progress-with-missions.toml"));
    let demo = |folder| Pipe::with_data(folder, &["--mode", "nine-lives", "--autoplay"]).send("100").picture();
    assert!(demo(&new) == demo(&old));
    let play = |folder| {
        let mut pipe = LIVES.started(folder, &[]);
        play_it_by_keys(&mut pipe, 4);
        [pipe.state["world"].clone(), pipe.state["score"].clone()]
    };
    assert_eq!(play(&new), play(&old));
}

#[test]
fn a_ghost_runs_alongside_and_changes_nothing() {
    let folder = Folder::new();
    let ghost = ghosts::recorded(&folder, &["--mode", "nine-lives"], 1500);
    let (mut raced, mut alone) =
        (Pipe::open(&["--ghost", &ghost]), Pipe::open(&["--mode", "nine-lives", "--seed", "5"]));
    for pipe in [&mut raced, &mut alone] {
        pipe.tap("a").send("400");
    }
    assert_eq!(raced.state["world"], alone.state["world"]);
    assert!(raced.state["ghost"]["score"].as_u64() > raced.state["score"].as_u64());
    assert!(raced.picture() != alone.picture());
}

#[test]
fn a_mission_is_kept_though_the_play_is_restarted_at_once() {
    let folder = Folder::new();
    let mut pipe = LIVES.started(&folder, &[]);
    play_it_by_keys(&mut pipe, 3);
    assert!(!pipe.send("1 start").choose("Restart").tap("start").panel_text().contains("pigeons"));
}
