//! Rivals through the shell: one player or two under one id, its picks, its board and its recordings.

use serde_json::{Value, json};

use crate::modes::modes;
use crate::recordings::assert_gives;
use crate::scores::listed;
use crate::support::{Folder, Pipe, assert_refused, finished};

fn open(arguments: &[&str]) -> Pipe {
    Pipe::open(&[&["--mode", "rivals"], arguments].concat())
}

fn headings(pipe: &Pipe) -> [&Value; 2] {
    [&pipe.state["world"]["heading"], &pipe.state["world"]["second"]["heading"]]
}

#[test]
fn it_is_listed_once_for_one_or_two_and_every_level_opens_for_both() {
    let listings = Vec::from_iter(modes().into_iter().filter(|mode| mode["mode"] == "rivals"));
    assert_eq!((listings.len(), &listings[0]["players"]), (1, &json!([1, 2])));
    for (level, computer) in [("pond", "gentle"), ("pond-fierce", "fierce")] {
        assert!(listings[0]["levels"].as_array().unwrap().contains(&json!(level)));
        for (players, computer) in [("1", json!(computer)), ("2", Value::Null)] {
            let state = open(&["--level", level, "--players", players]).tap("a").state.take();
            let found = [&state["mode"], &state["world"]["arena"], &state["world"]["computer"]];
            assert_eq!(found, [&json!("rivals"), &json!("pond"), &computer]);
        }
    }
    assert_eq!(Pipe::open(&["caterpillar", "--players", "2"]).state["mode"], "two-players");
    assert_refused(&finished(&["run", "--players", "2", "--level", "pond"], ""), 2, &["--players 2"]);
    assert_refused(&finished(&["run", "--mode", "rivals", "--players", "2", "--autoplay"], ""), 2, &["one player"]);
}

#[test]
fn each_of_two_steers_their_own_and_a_swipe_steers_a_lone_player() {
    let mut pipe = open(&["--players", "2", "--level", "meadow"]);
    assert_eq!(headings(pipe.tap("a").send("125").send("10 up")), ["up", "right"]);
    assert_eq!(headings(pipe.send("10 2:down")), ["up", "down"]);
    assert_eq!(headings(open(&[]).tap("a").send("125").send("1 tap:99,90").send("9 tap:99,50"))[0], "up");
}

#[test]
fn its_card_leads_to_a_rival_and_an_arena_with_nothing_locked() {
    let mut pipe = Pipe::open(&["caterpillar"]);
    pipe.choose("Rivals").choose("Fierce").choose("Under Glass");
    assert_eq!([&pipe.state["level"], &pipe.state["panel"]], [&json!("glasshouse-fierce"), &Value::Null]);
    let mut pipe = Pipe::open(&["caterpillar"]);
    pipe.choose("Rivals for two").choose("The Rink");
    assert_eq!([&pipe.state["level"], &pipe.state["world"]["computer"]], [&json!("rink"), &Value::Null]);
}

#[test]
fn a_player_who_is_left_alone_loses_and_one_press_is_a_rematch() {
    let folder = Folder::new();
    let mut pipe = open(&["--data-dir", &folder.path(""), "--level", "tour-keen"]);
    assert_eq!(pipe.tap("a").send("8100").state["outcome"], "lost");
    assert!(pipe.panel_text().contains("Keen wins!"));
    pipe.tap("a");
    assert!(pipe.is_playing() && pipe.state["panel"].is_null() && pipe.state["level"] == "tour-keen");
    // A thief takes points too, so the first match has left none for the board.
    while pipe.send("10").number("score") == 0 {
        assert!(pipe.is_playing());
    }
    drop(pipe);
    assert_eq!(listed(&folder)[0]["board"], "caterpillar/rivals");
}

#[test]
fn a_play_by_two_is_still_one_as_a_recording_a_code_and_a_best_play() {
    let folder = Folder::new();
    let mut pipe = open(&["--players", "2", "--data-dir", &folder.path(""), "--record", &folder.path("play")]);
    pipe.tap("a").send("130").send("30 up 2:down");
    while pipe.number("score") == 0 {
        assert!(pipe.is_playing());
        pipe.send("40 left").send("20 down").send("50 right").send("30 up");
    }
    let last = pipe.state.take();
    drop(pipe);
    assert_eq!(listed(&folder)[0]["board"], "caterpillar/rivals");
    assert_gives(&folder.path("play"), &last);
    assert_gives(&folder.path("replays/caterpillar-rivals.toml"), &last);
    let code = String::from_utf8(finished(&["share", &folder.path("play")], "").stdout).unwrap();
    assert_eq!(Pipe::open(&["--replay", code.trim()]).send("1").state["world"]["computer"], Value::Null);
}
