//! Swarm through the shell: its cards, a finger, two players, its boards, practice, Continue and the assists.

use serde_json::{Value, json};

use crate::scores::boards;
use crate::support::long_mode::LongMode;
use crate::support::{Folder, Pipe, assert_refused, finished};

pub const SWARM: LongMode = LongMode { id: "swarm", suspended: "suspended-invaders-swarm.toml" };

fn until_over(pipe: &mut Pipe) -> &mut Pipe {
    while pipe.send("200").is_playing() {
        assert!(pipe.number("tick") < 20_000, "it never ends");
    }
    pipe
}

/// The column of the first of a kind in the opening wave, once that has hatched.
fn column_of(pipe: &mut Pipe, kind: &str) -> i64 {
    let pests = pipe.send("150").state["world"]["invaders"].as_array().unwrap();
    let columns = pests.iter().filter(|pest| pest["kind"] == kind).map(|pest| pest["x"].as_i64().unwrap());
    columns.min_by_key(|x| (x - 160).abs()).unwrap()
}

#[test]
fn its_cards_follow_the_released_ones_and_open_the_wide_screen() {
    let mut pipe = Pipe::open(&["invaders"]);
    assert_eq!(pipe.choices(), ["Play", "Two players", "Swarm", "Swarm for two", "Title"]);
    let state = &pipe.choose("Swarm").state;
    assert_eq!(
        [&state["mode"], &state["panel"], &state["screen"]],
        [&json!("swarm"), &Value::Null, &json!([320, 180])]
    );
    let fields = ["stage", "lives", "invaders", "bombs", "weapon", "boss"].map(|field| state["world"][field].clone());
    assert_eq!(fields, [json!(1), json!(3), json!([]), json!([]), Value::Null, Value::Null]);
    assert_eq!([&state["world"]["players"][0]["x"], &state["world"]["players"][0]["y"]], [160, 159]);
}

#[test]
fn a_resting_finger_brings_the_cannon_and_shoots_a_column_for_its_weapon() {
    let mut pipe = SWARM.started(&Folder::new(), &["--invincible"]);
    let x = column_of(&mut pipe, "spider");
    while pipe.state["world"]["weapon"].is_null() {
        assert!(pipe.send(&format!("10 tap:{x},170")).number("tick") < 900);
    }
    assert_eq!([&pipe.state["world"]["weapon"], &pipe.state["world"]["players"][0]["x"]], [&json!("bomb"), &json!(x)]);
}

#[test]
fn two_play_at_once_from_the_sides_of_their_keys_and_each_has_a_score() {
    let folder = Folder::new();
    let mut pipe = SWARM.started(&folder, &["--players", "2"]);
    let columns = |pipe: &Pipe| [0, 1].map(|player| pipe.state["world"]["players"][player]["x"].as_i64().unwrap());
    let [first, second] = columns(&pipe);
    assert!(second < first);
    assert_eq!(columns(pipe.send("4 left 2:right")), [first - 6, second + 6]);
    pipe.send("150").send("60 left a 2:right 2:a");
    assert_eq!(until_over(&mut pipe).state["outcome"], "lost");
    drop(pipe);
    assert_eq!(boards(&folder), ["invaders/swarm", "invaders/swarm"]);
}

#[test]
fn a_ghost_of_one_player_does_not_go_with_two() {
    let ghost = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/recordings/swarm.toml");
    assert_refused(&finished(&["run", "--ghost", ghost, "--players", "2"], ""), 2, &["number of players"]);
}

#[test]
fn a_rewind_undoes_the_last_fall_and_moves_the_play_to_the_assisted_board() {
    let folder = Folder::new();
    let mut pipe = SWARM.started(&folder, &[]);
    pipe.send("150").send("60 left a");
    while pipe.send("10").state["outcome"].is_null() {}
    assert_eq!(pipe.send("60 rewind").state["world"]["lives"], 1);
    until_over(&mut pipe);
    drop(pipe);
    assert!(boards(&folder).contains(&"invaders/swarm-assisted".into()));
}

#[test]
fn a_play_is_continued_and_the_stage_that_it_reaches_can_then_be_practised() {
    let folder = SWARM.left_at("1", |world| world["state"] == "harvest");
    let mut pipe = Pipe::with_data(&folder, &["--mode", "swarm"]);
    assert_eq!(pipe.choose("Continue").send("400").state["world"]["stage"], 2);
    until_over(&mut pipe).send("100").choose("Stages").choose("Pond");
    assert!(pipe.panel_text().contains("Beat Baron Stag"));
    let state = &pipe.choose("Orchard").state;
    assert_eq!([&state["world"]["stage"], &state["score"], &state["level"]], [&json!(2), &json!(0), &json!("orchard")]);
}

#[test]
fn the_built_in_player_wins_the_last_stage_and_its_recording_verifies() {
    let folder = Folder::new();
    let path = folder.path("play");
    let pipe = SWARM.autoplay_until(&["--level", "4", "--record", &path], |state| state["outcome"] == "won");
    let score = pipe.number("score");
    drop(pipe);
    let verdict: Value = serde_json::from_slice(&finished(&["verify", "--json", &path], "").stdout).unwrap();
    assert_eq!(
        [&verdict["valid"], &verdict["mode"], &verdict["score"]],
        [&json!(true), &json!("swarm"), &json!(score)]
    );
}
