//! Racing a ghost, and the best plays that are kept for it.

use serde_json::{Value, json};

use crate::codes::share;
use crate::support::{Folder, Pipe, assert_refused, finished};

/// The built-in player's play, for so many ticks at most.
pub fn recorded(folder: &Folder, arguments: &[&str], ticks: u32) -> String {
    let path = folder.path("ghost.toml");
    let output = finished(
        &[&["run", "--autoplay", "--seed", "5", "--record", &path], arguments].concat(),
        &format!("{ticks}\n"),
    );
    assert!(output.status.success(), "{output:?}");
    path
}

fn in_first_garden(folder: &Folder) -> Pipe {
    Pipe::open(&["--garden", "1", "--data-dir", &folder.path("")])
}

#[test]
fn a_ghost_scores_as_its_recording_does_and_changes_nothing_in_the_world() {
    let folder = Folder::new();
    for arguments in [&["caterpillar"][..], &["--garden", "9"], &["--mode", "crawl"], &["cat"], &["invaders"]] {
        let path = recorded(&folder, arguments, 900);
        let mut race = Pipe::open(&["--ghost", &share(&path)]);
        let (mut alone, mut replay) =
            (Pipe::open(&[arguments, &["--seed", "5"]].concat()), Pipe::open(&["--replay", &path]));
        assert_eq!((&race.state["ghost"], &alone.state["ghost"]), (&json!({"score": 0}), &Value::Null));
        race.send("1 a");
        alone.send("1 a");
        while race.is_playing() && race.number("tick") < 800 {
            assert_eq!(race.send("40 up").state["world"], alone.send("40 up").state["world"], "{arguments:?}");
            let wanted = replay.send("40").number("score");
            assert!(!race.is_playing() || race.state["ghost"]["score"] == wanted, "{arguments:?}");
        }
        assert!(replay.number("score") > 0);
    }
}

#[test]
fn a_ghost_goes_back_in_a_rewind_waits_in_a_pause_and_starts_again_with_the_same_seed() {
    let folder = Folder::new();
    let mut race = Pipe::open(&["--ghost", &recorded(&folder, &["invaders"], 900)]);
    let score = race.tap("a").send("400").state["ghost"].clone();
    assert!(score != json!({"score": 0}) && race.tap("start").send("200").state["ghost"] == score);
    assert_eq!(race.tap("start").send("600 rewind").state["ghost"], json!({"score": 0}));
    race.send("1").tap("start").choose("Restart").send("401");
    assert_eq!((&race.state["ghost"], race.number("seed")), (&score, 5));
}

#[test]
fn options_must_agree_with_the_ghost() {
    let folder = Folder::new();
    let ghost = recorded(&folder, &["--garden", "9"], 100);
    assert_eq!(
        Pipe::open(&["caterpillar", "--ghost", &ghost, "--seed", "5", "--garden", "9"]).state["level"],
        "hot-lap"
    );
    for (options, what) in [
        (&["cat"][..], "game"),
        (&["--seed", "6"], "seed"),
        (&["--garden", "2"], "level"),
        (&["--mode", "crawl"], "mode"),
    ] {
        assert_refused(&finished(&[&["run", "--ghost", &ghost], options].concat(), ""), 2, &["its own", what]);
    }
    assert_refused(&finished(&["run", "--ghost", &ghost, "--record", &ghost], ""), 1, &["one file"]);
}

#[test]
fn a_best_play_is_kept_raced_at_the_next_launch_and_watched_from_its_board() {
    let (folder, file) = (Folder::new(), "replays/caterpillar-first-bite.toml");
    let best = in_first_garden(&folder).tap("a").send("900").number("score");
    let kept = folder.read(file);
    assert!(finished(&["verify", &folder.path(file)], "").status.success());

    let mut pipe = in_first_garden(&folder);
    assert!(
        pipe.choose("Race").choose("Race your best").panel_text().contains(&format!("Beat your best: {best} points"))
    );
    assert!(pipe.tap("a").send("150").tap("down").send("3000").panel_text().contains("A dead heat with your best"));
    assert_eq!(folder.read(file), kept);

    let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
    pipe.choose("Scores").tap("right").choose("Race or watch").choose("Watch your best");
    assert_eq!(pipe.send("900").number("score"), best);
    assert!(pipe.choose("Back").choose("Back").panel_text().contains("First Bite"));
}

#[test]
fn the_solver_can_be_raced_once_the_par_is_met_and_it_wins_within_every_par() {
    let folder = Folder::new();
    assert_eq!(in_first_garden(&folder).choices(), ["Play", "How to play", "Back"]);
    let modes: Value = serde_json::from_slice(&finished(&["modes", "--json"], "").stdout).unwrap();
    for key in modes[1]["levels"].as_array().unwrap().iter().map(|key| key.as_str().unwrap()) {
        folder.write("progress.toml", format!("[caterpillar.{key}]\nwon = true\npar = true\n"));
        let mut pipe = Pipe::open(&["--garden", key, "--data-dir", &folder.path("")]);
        let preview = pipe.choose("Race").choose("Race the solver").panel_text().to_owned();
        let mut solver = Pipe::open(&["--garden", key, "--autoplay"]);
        let score = solver.send("4000").number("score");
        assert!(preview.contains(&format!("Beat the solver: {score} points")), "{preview}");
        assert!(solver.panel_text().lines().any(|line| line.starts_with("At most") && line.ends_with('✓')), "{key}");
    }
}

#[test]
fn a_replay_is_paused_slowed_scrubbed_both_ways_and_saved_as_a_clip() {
    let folder = Folder::new();
    let mut pipe = in_first_garden(&folder);
    let worlds =
        Vec::from_iter((0..700).map(|tick| pipe.send(if tick == 0 { "1 a" } else { "1" }).state["world"].clone()));
    pipe.send("200").choose("Race or watch").choose("Watch this play");
    assert_eq!(pipe.send("99").send("1 a").send("300").state["world"], worlds[99]);
    assert_eq!(pipe.tap("right").tap("right").send("20").state["world"], worlds[219]);
    assert_eq!(pipe.tap("left").send("20").state["world"], worlds[159]);
    assert_eq!(pipe.tap("down").tap("a").send("79").state["world"], worlds[199]);
    assert_eq!(pipe.tap("a").send("1 tap:100,172").send("1 tap:243,172").send("20").state["outcome"], "won");
    assert_eq!(pipe.send("1 tap:200,172").send("1 tap:0,172").send("20").state["world"], worlds[0]);

    pipe.tap("start").choose("Save a clip");
    let clip = std::fs::read_dir(folder.path("pictures")).unwrap().next().unwrap().unwrap().path();
    let mut decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(clip).unwrap()).unwrap();
    let centiseconds: u32 = std::iter::from_fn(|| Some(u32::from(decoder.read_next_frame().unwrap()?.delay))).sum();
    assert!((900..1200).contains(&centiseconds), "the whole play is about ten seconds, and not {centiseconds}");
    assert!(pipe.choose("Back").choose("Back").choices().contains(&"Sign your name"));
}

#[test]
fn an_own_gardens_ghost_outlasts_a_new_par_and_a_friends_garden_of_the_same_name() {
    let folder = Folder::new();
    let open = |keys: &str, row: &str| {
        let path = folder.write("lane.toml", format!("name = 'Lane'\n{keys}map = '{row}'"));
        Pipe::open(&["--garden", &path, "--data-dir", &folder.path("")])
    };
    let [own, friends] = [",,,>,g,", ",,,>,ggg,"].map(|row| open("", row).tap("a").send("900").number("score"));
    assert!(friends > own && !open("", ",,,>,gg,").choices().contains(&"Race"));
    let mut pipe = open("par = 77\n", ",,,>,g,");
    let preview = pipe.choose("Race").choose("Race your best").panel_text();
    assert!(preview.contains(&format!("{own} points")) && preview.contains("At most 77"), "{preview}");
}

/// The code of a win of a knot of three steps, which has a hint.
fn friends_knot(folder: &Folder) -> String {
    let map = "########\n#21@.gX#\n########";
    let knot = folder.write("k.toml", format!("knot = true\nname = 'To/fro'\nhint = 'Go on'\nmap = '''\n{map}'''"));
    share(&recorded(folder, &["--garden", &knot], 600))
}

#[test]
fn a_friends_ghost_is_kept_with_its_level_and_leaves_the_hint_in_view() {
    let folder = Folder::new();
    let data = folder.path("data");
    let mut pipe = Pipe::open(&["--ghost", &friends_knot(&folder), "--data-dir", &data]);
    assert!(pipe.panel_text().contains("Beat the ghost: 3 steps") && pipe.panel_text().contains("Go on"));
    pipe.choose("Keep it");
    drop(pipe);
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &data]);
    pipe.choose("Your own").choose("To fro").choose("Race").choose("Race the ghost");
    assert!(pipe.panel_text().contains("Beat the ghost: 3 steps"));
}

#[test]
fn a_friends_ghost_in_a_knot_is_not_seen_until_the_knot_has_been_won() {
    let folder = Folder::new();
    let (code, data) = (friends_knot(&folder), folder.path("data"));
    let is_seen = || {
        let [alone, racing] = [["--garden", &folder.path("k.toml")], ["--ghost", &code]].map(|arguments| {
            let mut pipe = Pipe::open(&[&arguments[..], &["--data-dir", &data]].concat());
            pipe.tap("a").tap("right").send("30").tap("b").send("30").picture()
        });
        (60..130).any(|y| (0..320).any(|x| alone.at(x, y) != racing.at(x, y)))
    };
    assert!(!is_seen());
    let mut pipe = Pipe::open(&["--ghost", &code, "--data-dir", &data]);
    assert_eq!(pipe.tap("a").tap("right").tap("right").tap("right").send("300").state["outcome"], "won");
    drop(pipe);
    assert!(is_seen());
}
