//! The Long Crawl through the shell: its card, its questions, Continue, the boards and what it unlocks.

use serde_json::{Value, json};

use crate::scores::listed;
use crate::support::{Folder, Pipe, finished};

/// The built-in player lives through the whole year of this one.
pub const WINNING_SEED: &str = "2";
pub const SUSPENDED: &str = "suspended-caterpillar-crawl.toml";

/// The built-in player's run, up to the first third of a second that ends in a wanted state.
pub fn autoplay_until(arguments: &[&str], is_wanted: impl Fn(&Value) -> bool) -> Pipe {
    let mut pipe = Pipe::open(&[&["--mode", "crawl", "--autoplay"], arguments].concat());
    while !is_wanted(&pipe.state) {
        assert!(pipe.is_playing(), "the run ended in garden {}", pipe.state["world"]["garden"]);
        pipe.send("20");
    }
    pipe
}

/// A data folder in which the built-in player has left a run for the player to take over.
pub fn left_at(is_wanted: impl Fn(&Value) -> bool) -> (Folder, Value) {
    let folder = Folder::new();
    let state = autoplay_until(&["--seed", WINNING_SEED, "--record", &folder.path(SUSPENDED)], is_wanted).state.clone();
    (folder, state)
}

fn open(folder: &Folder, arguments: &[&str]) -> Pipe {
    Pipe::open(&[&["--data-dir", &folder.path("")], arguments].concat())
}

/// Past the beat to get ready.
pub fn continued(folder: &Folder) -> Pipe {
    let mut pipe = open(folder, &[]);
    pipe.choose("Continue").send("90");
    pipe
}

fn area(pipe: &Pipe, choice: usize) -> [u64; 4] {
    serde_json::from_value(pipe.state["panel"]["areas"][choice].clone()).unwrap()
}

fn tap_on(pipe: &mut Pipe, choice: usize) -> &mut Pipe {
    let [x, y, w, h] = area(pipe, choice);
    pipe.send(&format!("1 tap:{},{}", x + w / 2, y + h / 2)).send("1")
}

fn boards(folder: &Folder) -> Vec<(String, u64)> {
    listed(folder)
        .iter()
        .map(|play| (play["board"].as_str().unwrap().into(), play["score"].as_u64().unwrap()))
        .collect()
}

#[test]
fn its_card_is_the_largest_and_one_press_of_right_from_play() {
    let mut pipe = Pipe::open(&["caterpillar"]);
    let place = pipe.choices().iter().position(|&choice| choice == "The Long Crawl").unwrap();
    assert!(area(&pipe, place)[2] > 2 * area(&pipe, 0)[2]);
    let state = &pipe.tap("right").tap("a").state;
    assert_eq!(
        [&state["mode"], &state["panel"], &state["world"]["garden"]],
        [&json!("crawl"), &Value::Null, &json!(1)]
    );
}

#[test]
fn the_arrows_at_the_ends_of_the_row_of_cards_scroll_it() {
    let mut pipe = Pipe::open(&["caterpillar"]);
    let shown = |pipe: &Pipe| [0, 6].map(|choice| pipe.state["panel"]["areas"][choice].is_array());
    assert_eq!(shown(pipe.send("1 tap:316,58").send("1")), [false, true]);
    assert_eq!(shown(pipe.send("1 tap:3,58").send("1")), [true, false]);
}

#[test]
fn a_moult_is_a_panel_that_one_tap_answers_and_a_rewind_undoes() {
    let (folder, left) = left_at(|state| state["world"]["asking"] == "moult");
    let mut pipe = continued(&folder);
    assert_eq!((&pipe.state["world"], pipe.choices()[3]), (&left["world"], "Keep my length"));
    let (offer, length) = (left["world"]["offers"][1].clone(), left["world"]["length"].as_u64().unwrap());
    let world = &tap_on(&mut pipe, 1).state["world"];
    assert_eq!(world["mutations"], json!([offer["id"]]));
    assert_eq!(world["length"], length - offer["price"].as_u64().unwrap());
    assert_eq!(pipe.send("100").state["world"]["garden"], 2);
    while pipe.send("1 rewind").state["world"]["mutations"] != json!([]) {}
    assert_eq!(tap_on(pipe.send("90"), 3).state["world"]["length"], length);
    drop(pipe);
    assert!(finished(&["verify", &folder.path(SUSPENDED)], "").status.success());
}

#[test]
fn a_finger_that_is_still_down_from_the_garden_answers_no_question() {
    let (folder, _) = left_at(|state| state["world"]["garden"] == 4 && state["world"]["body"][0][0] == 27);
    let mut pipe = open(&folder, &[]);
    pipe.choose("Continue").send("200 tap:200,80").send("5");
    assert_eq!((pipe.choices(), pipe.is_playing()), (vec!["Go on", "Spin a cocoon"], true));
}

#[test]
fn backing_out_of_the_species_returns_to_the_same_panel() {
    let mut pipe = Pipe::open(&["--mode", "crawl"]);
    let state = &pipe.choose("Species").tap("b").state;
    assert_eq!(state["panel"]["choices"][state["panel"]["selected"].as_u64().unwrap() as usize], "Species and year");
}

#[test]
fn a_run_that_is_closed_continues_where_it_was_and_has_no_score_yet() {
    let folder = Folder::new();
    for mode in ["crawl", "daily-crawl"] {
        let world = open(&folder, &["--mode", mode]).tap("a").send("400").state["world"].clone();
        for arguments in [&[][..], &["--mode", mode]] {
            let mut pipe = open(&folder, arguments);
            assert_eq!(pipe.choices()[0], "Continue");
            pipe.tap("a");
            assert_eq!((&pipe.state["world"], &pipe.state["panel"]), (&world, &Value::Null), "{mode}");
        }
    }
    assert_eq!(boards(&folder), []);
}

#[test]
fn a_run_is_saved_as_each_garden_begins_so_a_kill_goes_no_further_back() {
    let (folder, _) = left_at(|state| state["world"]["asking"] == "moult");
    let mut pipe = continued(&folder);
    pipe.choose("Keep my length").send("2");
    // The first process is still running, so this is what a kill would leave.
    let killed = Folder::new();
    killed.write(SUSPENDED, folder.read(SUSPENDED));
    assert_eq!(open(&killed, &[]).choose("Continue").state["world"]["garden"], 2);
}

#[test]
fn a_cocoon_keeps_the_whole_score_and_giving_up_keeps_half() {
    let (folder, left) = left_at(|state| state["world"]["asking"] == "cocoon");
    let (suspended, score) = (folder.read(SUSPENDED), left["score"].as_u64().unwrap());
    continued(&folder).tap("start").choose("Restart");
    folder.write(SUSPENDED, suspended);
    let mut pipe = continued(&folder);
    assert_eq!(pipe.choose("Spin a cocoon").send("300").state["outcome"], "won");
    assert!(pipe.panel_text().contains("Garden 4 of 16: The Nursery") && pipe.panel_text().contains("Mutations: "));
    drop(pipe);
    assert_eq!(boards(&folder), [score, score / 2].map(|score| ("caterpillar/crawl".to_owned(), score)));
    assert_eq!(open(&folder, &[]).choices()[0], "Caterpillar");
}

#[test]
fn a_whole_year_opens_a_species_and_the_next_year_and_its_butterfly_lives_on_the_title() {
    let (folder, _) = left_at(|state| state["world"]["garden"] == 16 && state["world"]["boss"]["health"] == 0);
    assert_eq!(continued(&folder).send("900").state["outcome"], "won");
    assert!(open(&folder, &[]).send("9").picture() != Pipe::open(&[]).send("9").picture());

    let moved = Folder::new();
    assert!(finished(&["import", &folder.path("progress.toml"), "--data-dir", &moved.path("")], "").status.success());
    let mut pipe = open(&moved, &["caterpillar"]);
    pipe.choose("The Long Crawl").choose("Woolly bear").choose("Year 3");
    assert!(pipe.panel_text().contains("Year 2: Open\nYear 3: Locked") && pipe.state["notice"].is_null());
    let state = &pipe.choose("Year 2").state;
    assert_eq!([&state["level"], &state["world"]["mutations"]], [&json!("bear-2"), &json!(["spines"])]);
}

#[test]
fn stored_unlocks_still_open() {
    let folder = Folder::new();
    folder.write("progress.toml", include_str!("../formats/1/progress-with-unlocks.toml"));
    let mut pipe = open(&folder, &["caterpillar"]);
    assert!(pipe.state["notice"].is_null());
    assert!(pipe.choose("The Long Crawl").panel_text().contains("Woolly bear: Open\nMonarch: Locked"));
}

#[test]
fn a_death_names_its_cause_and_locked_species_cannot_be_picked() {
    let mut pipe = Pipe::open(&["--mode", "crawl"]);
    pipe.tap("a").send("30000");
    assert!(pipe.state["outcome"] == "lost" && pipe.panel_text().contains("The gardener trod on you."));
    assert!(pipe.choose("Species").choose("Monarch").panel_text().contains("Rot three poisons"));
    assert!(pipe.choose("Cabbage white").choose("Year 1").state["panel"].is_null());
}

#[test]
fn a_days_run_is_the_same_for_every_seed_and_has_its_own_board() {
    let folder = Folder::new();
    let play = |day: &str, seed: &str| {
        let mut pipe = open(&folder, &["--mode", "daily-crawl", "--level", day, "--seed", seed]);
        pipe.tap("a").send("100");
        for way in ["up", "right", "down", "left"].iter().cycle().take(40) {
            pipe.send(&format!("50 {way}"));
        }
        assert!(!pipe.send("30000").is_playing());
        pipe.state["world"].clone()
    };
    let first = play("2027-01-02", "1");
    assert!(first == play("2027-01-02", "2") && first["map"] != play("2027-01-03", "1")["map"]);
    assert!(boards(&folder).iter().any(|(board, _)| board == "caterpillar/daily-crawl-2027-01-02"));
}

#[test]
fn the_built_in_player_leans_to_a_different_family_from_seed_to_seed() {
    let builds = ["1", "2", "3", "4"].map(|seed| {
        autoplay_until(&["--seed", seed], |state| state["world"]["garden"] == 4).state["world"]["mutations"].to_string()
    });
    assert!((0..4).all(|at| builds[at] != "[]" && !builds[..at].contains(&builds[at])), "{builds:?}");
}
