//! Knots through the shell: the map, undo, hints, fingers, stored positions, and players' own knots.

use serde_json::{Value, json};

use crate::scores::listed;
use crate::support::{Folder, Pipe, assert_refused, finished, hothouse};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/knot.toml");
const SAMPLE_WIN: &str = "down right right right down left left left up up left down down";
/// Its tray is 80 by 48 pixels, from (120, 76), and the head starts in the middle of it.
const YARD: &str = "knot = true\nmap = \"\"\"\n..#..\n21@..\nd...X\n\"\"\"\n";

pub fn playing(arguments: &[&str]) -> Pipe {
    let mut pipe = Pipe::open(&[&["--mode", "knots"], arguments].concat());
    pipe.tap("a");
    pipe
}

/// A shortest win of a built-in knot, from `check`.
pub fn route(number: usize) -> Vec<String> {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/knots")).unwrap().map(|file| file.unwrap().path());
    let mut paths = Vec::from_iter(files);
    paths.sort();
    let output = finished(&["check", "--json", paths[number - 1].to_str().unwrap()], "");
    serde_json::from_value(serde_json::from_slice::<Value>(&output.stdout).unwrap()["route"].take()).unwrap()
}

pub fn step<'a>(pipe: &'a mut Pipe, ways: &[impl AsRef<str>]) -> &'a mut Pipe {
    for way in ways {
        pipe.tap(way.as_ref());
    }
    pipe
}

fn world(pipe: &Pipe) -> Value {
    pipe.state["world"].clone()
}

fn in_folder(folder: &Folder, level: &str) -> Pipe {
    playing(&["--data-dir", &folder.path(""), "--level", level])
}

fn map(folder: &Folder) -> Pipe {
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
    pipe.choose("Knots");
    pipe
}

#[test]
fn the_built_in_player_wins_each_in_its_fewest_steps_and_the_last_has_an_ending() {
    for number in 1..=40 {
        let mut pipe = Pipe::open(&["--mode", "knots", "--level", &number.to_string(), "--autoplay"]);
        let state = &pipe.send("1000").state;
        assert_eq!((&state["outcome"], &state["world"]["steps"]), (&json!("won"), &state["world"]["fewest"]));
    }
    let folder = Folder::new();
    let mut pipe = in_folder(&folder, "40");
    step(&mut pipe, &route(40)).send("120").choose("Map");
    assert!(pipe.choose("Ending").panel_text().contains("The ending"));
}

#[test]
fn its_card_is_in_view_and_four_unwon_knots_are_always_open() {
    let (folder, opening) = (Folder::new(), Pipe::open(&["caterpillar"]));
    let card = opening.choices().iter().position(|&choice| choice == "Knots").unwrap();
    assert!(opening.state["panel"]["areas"][card].is_array());
    let open = || map(&folder).choices().iter().take(40).filter(|choice| !choice.ends_with("Locked")).count();
    assert_eq!(open(), 4);
    for (number, count) in [(4, 5), (5, 6), (1, 7)] {
        step(&mut in_folder(&folder, &number.to_string()), &route(number));
        assert_eq!(open(), count);
    }
}

#[test]
fn a_win_earns_a_butterfly_and_the_fewest_steps_another() {
    let mut pipe = playing(&["--level", SAMPLE]);
    step(&mut pipe, &Vec::from_iter(SAMPLE_WIN.split(' '))).send("120");
    assert!(pipe.panel_text().contains("The fewest: 13 ✓") && pipe.number("score") == 1000);
    let mut pipe = playing(&["--level", SAMPLE]);
    step(&mut pipe, &Vec::from_iter(SAMPLE_WIN.replacen("down", "down right up left down", 1).split(' '))).send("120");
    assert!(pipe.panel_text().contains("Out in 17 steps ✓\nThe fewest: 13\n") && pipe.number("score") == 960);
}

#[test]
fn undo_rewind_a_restart_and_the_assists_leave_a_play_unassisted_and_its_recording_true() {
    let folder = Folder::new();
    folder.write("settings.toml", "[assists]\nspeed = 50\n");
    let recording = folder.path("play.toml");
    let mut pipe = playing(&["--data-dir", &folder.path(""), "--level", "3", "--invincible", "--record", &recording]);
    assert!(pipe.state["notice"].is_null());
    let (start, route) = (world(&pipe), route(3));
    let one = world(step(&mut pipe, &route[..1]));
    for undo in ["b", "rewind"] {
        assert_eq!(world(step(&mut pipe, &route[1..2]))["steps"], 2);
        assert_eq!(world(pipe.tap(undo)), one);
    }
    assert_eq!(world(pipe.tap("start").choose("Restart")), start);
    assert_eq!(world(pipe.tap("b")), one);
    let state = &step(&mut pipe, &route[1..]).state;
    assert_eq!([&state["outcome"], &state["assisted"]], [&json!("won"), &json!(false)]);
    let key = state["level"].as_str().unwrap().to_owned();
    drop(pipe);
    assert_eq!(listed(&folder)[0]["board"], format!("caterpillar/knots-{key}"));
    assert!(String::from_utf8(folder.read("progress.toml")).unwrap().contains("won = true\npar = true"));
    assert!(finished(&["verify", &recording], "").status.success());
}

#[test]
fn a_hint_counts_down_its_undos_or_names_a_step_until_the_next_move_and_following_it_wins() {
    let mut pipe = playing(&["--level", SAMPLE]);
    let before = world(step(&mut pipe, &["down", "down", "down"]));
    assert_eq!(pipe.tap("start").choose("Hint").send("600").state["notice"], "No win from here. Undo 2 steps first.");
    assert_eq!(world(&pipe), before);
    assert_eq!(pipe.tap("b").state["notice"], "No win from here. Undo 1 step first.");
    assert!(pipe.tap("b").state["notice"].is_null());
    for way in SAMPLE_WIN.split(' ').skip(1) {
        assert!(pipe.tap("forward").state["notice"].as_str().unwrap().starts_with(&format!("Step {way}.")));
        assert!(pipe.tap(way).state["notice"].is_null());
    }
    assert_eq!([&pipe.state["outcome"], &pipe.state["assisted"]], [&json!("won"), &json!(false)]);
    assert!(pipe.tap("forward").state["notice"].is_null(), "a knot that is won has no hint");
}

#[test]
fn each_knot_keeps_its_own_position_until_it_is_won() {
    let folder = Folder::new();
    let left = [3, 4].map(|number| world(step(&mut in_folder(&folder, &number.to_string()), &route(number)[..5])));
    assert_eq!([world(&in_folder(&folder, "3")), world(&in_folder(&folder, "4"))], left);
    let mut pipe = map(&folder);
    assert_eq!(world(pipe.tap("a").choose("Play")), left[0], "the map opens on it");
    assert_eq!(world(pipe.tap("b"))["steps"], 4);
    assert_eq!(world(pipe.tap("start").choose("Map").tap("a").tap("a"))["steps"], 4);
    assert_eq!(world(step(&mut pipe, &route(3)[4..]).send("120").choose("New game"))["steps"], 0);
    drop(pipe);
    let demo = Pipe::open(&["--data-dir", &folder.path(""), "--mode", "knots", "--level", "4", "--autoplay"])
        .send("900")
        .state
        .clone();
    assert_eq!((&demo["outcome"], &demo["world"]["steps"]), (&json!("won"), &demo["world"]["fewest"]));
    assert_eq!([&world(&in_folder(&folder, "3"))["steps"], &world(&in_folder(&folder, "4"))["steps"]], [0, 5]);
}

#[test]
fn a_stored_position_opens_and_travels_and_a_spoilt_one_gets_a_message() {
    let (sample, folder) = (include_str!("../formats/1/progress-with-knots.toml"), Folder::new());
    let (key, letters) = sample.rsplit_once("[caterpillar.").unwrap().1.split_once("]\nposition = ").unwrap();
    let opened = |text: &str| {
        folder.write("progress.toml", text);
        let pipe = in_folder(&folder, key);
        (pipe.state["world"]["steps"].as_u64().unwrap(), pipe.state["notice"].as_str().map(String::from))
    };
    assert_eq!([opened(sample), opened(&sample.to_lowercase())], [(3, None), (3, None)]);
    let (steps, notice) = opened(&sample.replace(letters, "\"north\"\n"));
    assert!(steps == 0 && notice.unwrap().contains("U, D, L and R"));

    let (other, file) = (Folder::new(), folder.write("sent.toml", sample));
    let import = || assert!(finished(&["import", &file, "--data-dir", &other.path("")], "").status.success());
    import();
    assert_eq!(world(in_folder(&other, key).tap("b"))["steps"], 2);
    import();
    assert_eq!(world(&in_folder(&other, key))["steps"], 2, "a position that is here is kept");
}

fn stroke(pipe: &mut Pipe, points: &[(i32, i32)]) -> (Value, Value) {
    for (x, y) in points {
        pipe.send(&format!("4 tap:{x},{y}"));
    }
    let world = world(pipe.send("30"));
    (world["body"][0].clone(), world["steps"].clone())
}

#[test]
fn a_swipe_is_one_step_a_drag_from_the_head_is_a_path_and_undo_is_on_the_screen() {
    let folder = Folder::new();
    let yard = folder.write("yard.toml", YARD);
    for (points, head, steps) in [
        (&[(30, 60), (50, 60), (90, 62), (90, 62), (90, 62), (90, 62), (90, 62)][..], [3, 1], 1),
        (&[(160, 100), (168, 100)], [3, 1], 1),
        (&[(160, 116)], [2, 2], 1),
        (&[(60, 60)], [2, 1], 0),
        (&[(160, 100), (176, 100), (176, 84), (192, 84)], [4, 0], 3),
        // A quick finger, one that goes back along its path, and one that presses on a wall.
        (&[(160, 100), (192, 100)], [4, 1], 2),
        (&[(160, 100), (176, 100), (176, 84), (176, 100)], [3, 1], 1),
        (&[(160, 100), (160, 84), (160, 70)], [2, 1], 0),
        // The drop takes the head from under the finger.
        (&[(160, 100), (160, 116), (144, 116), (128, 116), (128, 100), (144, 116)], [2, 2], 3),
    ] {
        assert_eq!(stroke(&mut playing(&["--level", &yard]), points), (json!(head), json!(steps)), "{points:?}");
    }
    let mut pipe = playing(&["--level", &yard]);
    stroke(&mut pipe, &[(160, 100), (192, 100)]);
    let [undo, restart, hint, menu] = [85, 135, 185, 230].map(|x| [(x, 173)]);
    assert_eq!([undo, restart, undo].map(|tap| stroke(&mut pipe, &tap).1), [1, 0, 1]);
    assert_eq!(
        stroke(&mut pipe, &[(160, 173), (160, 160), (160, 140)]),
        (json!([3, 0]), json!(2)),
        "a swipe is no tap"
    );
    assert_eq!(stroke(&mut pipe, &[undo[0]; 12]).1, 0, "a held undo repeats");
    stroke(&mut pipe, &hint);
    assert!(pipe.state["notice"].as_str().unwrap().starts_with("Step"));
    stroke(&mut pipe, &menu);
    assert!(pipe.choices().contains(&"Hint"));
}

#[test]
fn the_buttons_keep_clear_of_the_tallest_room() {
    let (folder, rows) = (Folder::new(), "X....\n".to_owned() + &".....\n".repeat(8));
    let mut pipe = playing(&["--level", &folder.write("tall.toml", format!("knot = true\nmap = '''\n{rows}1@...'''"))]);
    assert_eq!(stroke(&mut pipe, &[(160, 169)]).1, 1);
    assert_eq!(stroke(&mut pipe, &[(135, 175)]).1, 0);
}

#[test]
fn a_position_is_saved_on_a_pause_and_in_play_and_a_win_clears_another_processs() {
    let (folder, route) = (Folder::new(), route(1));
    let stored = || String::from_utf8(folder.read("progress.toml")).unwrap();
    let (mut first, mut second) = (in_folder(&folder, "1"), in_folder(&folder, "1"));
    second.tap("right").tap("start").send("1");
    assert!(stored().contains("position = \"R\""));
    second.tap("a").tap("right").send("300").send("1");
    assert!(stored().contains("position = \"RR\""));
    step(&mut first, &route).send("1");
    assert!(stored().contains("position = \"\""));
}

#[test]
fn a_win_is_recorded_though_the_next_knot_was_left_part_way() {
    let folder = Folder::new();
    step(&mut in_folder(&folder, "2"), &route(2)[..2]);
    let recording = folder.path("play.toml");
    let mut pipe = playing(&["--data-dir", &folder.path(""), "--record", &recording]);
    assert_eq!(world(step(&mut pipe, &route(1)).send("120").choose("Next knot"))["steps"], 2);
    drop(pipe);
    assert_eq!(Pipe::open(&["--replay", &recording]).send("300").state["outcome"], "won");
}

#[test]
fn each_released_knot_is_still_won_by_its_released_route_in_the_fewest_steps() {
    let wins =
        Vec::from_iter(include_str!("../formats/1/knot-wins.txt").lines().filter_map(|line| line.split_once(' ')));
    assert_eq!(wins.len(), 40);
    for (key, letters) in wins {
        let ways =
            Vec::from_iter(letters.chars().map(|letter| ["up", "down", "left", "right"]["UDLR".find(letter).unwrap()]));
        let mut pipe = playing(&["--level", key]);
        let state = &step(&mut pipe, &ways).state;
        assert_eq!([&state["outcome"], &state["world"]["fewest"]], [&json!("won"), &json!(ways.len())], "{key}");
    }
}

#[test]
fn a_file_outranks_a_knots_key_and_a_players_knot_has_one_board_and_says_if_it_has_no_win() {
    let folder = Folder::new();
    folder.write("snug", include_str!("../formats/1/window-box.toml"));
    let mut command = hothouse(&["run", "--garden", "snug", "--script", &folder.write("script", "0\n")]);
    let line = command.current_dir(folder.path("")).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&line).unwrap()["mode"], "own");
    for mode in ["own", "knots"] {
        let mut pipe = Pipe::open(&["--data-dir", &folder.path(""), "--mode", mode, "--level", SAMPLE]);
        step(pipe.tap("a"), &Vec::from_iter(SAMPLE_WIN.split(' ')));
    }
    assert_eq!(Vec::from_iter(listed(&folder).iter().map(|play| &play["board"])), ["caterpillar/own-odds-and-ends"; 2]);
    let pipe = Pipe::open(&["--garden", &folder.write("shut.toml", "knot = true\nmap = '1@#X'")]);
    assert!(pipe.panel_text().starts_with("Knot ") && pipe.panel_text().contains("cannot be won"));
}

#[test]
fn a_knot_file_plays_as_one_of_the_players_own_and_a_garden_is_no_knot() {
    let folder = Folder::new();
    let stale = folder.write("stale.toml", std::fs::read_to_string(SAMPLE).unwrap().replace("par = 13", "par = 5"));
    let mut pipe = Pipe::open(&["--garden", &stale, "--record", &folder.path("play.toml")]);
    let state = &pipe.tap("a").tap("down").tap("right").tap("rewind").send("30").state;
    assert_eq!(
        [&state["mode"], &state["world"]["fewest"], &state["world"]["steps"]],
        [&json!("own"), &json!(13), &json!(1)]
    );
    drop(pipe);
    assert!(finished(&["verify", &folder.path("play.toml")], "").status.success());
    let garden = SAMPLE.replace("knot.toml", "window-box.toml");
    assert_refused(&finished(&["run", "--mode", "knots", "--level", &garden], ""), 1, &["not a knot"]);
    assert_refused(&finished(&["run", "--mode", "knots", "--level", "granny"], ""), 2, &["there is no knot"]);
}
