//! The stored files on a real disk, and `hothouse scores`.

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Folder, Pipe, assert_refused, finished, hothouse};

const FILE: &str = "LEADERBOARD.txt";
/// Crawls untouched until it has scored, in the garden of `SEED`.
const SCORING: &str = "1 a\n400\n";
const SEED: &str = "2";

fn play(folder: &Folder) -> std::process::Output {
    finished(&["run", "caterpillar", "--seed", SEED, "--data-dir", &folder.path("")], SCORING)
}

pub fn listed(folder: &Folder) -> Vec<Value> {
    let output = finished(&["scores", "--json", "--data-dir", &folder.path("")], "");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn many(count: usize) -> String {
    (0..count).map(|at| format!("cat {at} 2026-12-25 Player {at}\n")).collect()
}

/// A copy of the files of each released format.
fn released_whole() -> Folder {
    let folder = Folder::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1")).unwrap().map(Result::unwrap)
    {
        if file.path().is_file() {
            folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
        }
    }
    folder
}

/// The same, less the garden that no campaign has, whose notice would be in every picture.
pub fn released() -> Folder {
    let folder = released_whole();
    let progress = String::from_utf8(folder.read("progress.toml")).unwrap();
    folder.write("progress.toml", progress.split_once("[caterpillar.a-garden-that-was-taken-out]").unwrap().0);
    folder
}

/// The board of each play that is listed.
pub fn boards(folder: &Folder) -> Vec<String> {
    listed(folder).iter().map(|play| play["board"].as_str().unwrap().into()).collect()
}

#[test]
fn the_released_formats_still_open() {
    let folder = released_whole();
    let scores = listed(&folder);
    assert_eq!(scores[1], json!({"board": "cat", "rank": 2, "score": 42, "date": "2026-12-25", "name": "Zoë"}));
    assert_eq!(Vec::from_iter(scores.iter().map(|score| &score["name"])), ["PLAYER", "Zoë", "42", "R2 D2"]);
    let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
    assert!(pipe.state["notice"].as_str().unwrap().contains("a-garden-that-was-taken-out"));
    assert!(pipe.send("600").state["notice"].is_null());
    let choices = pipe.choose("Options").state["panel"]["choices"].to_string();
    assert!(["Music: 30%", "Calm colours: On", "Game speed: 70%"].iter().all(|choice| choices.contains(choice)));
    assert!(pipe.choose("Keyboard").state["panel"]["choices"].to_string().contains("Z, Enter"));
}

#[test]
fn a_signed_score_is_on_the_board_at_the_next_launch() {
    let folder = Folder::new();
    let mut pipe = Pipe::open(&["cat", "--data-dir", &folder.path("new/folder")]);
    crate::bots::cat::fly(pipe.tap("a"), 0.0, 3);
    pipe.send("300").choose("Sign").tap("right").tap("a").choose("Done").choose("Quit");
    let score = pipe.number("score");
    drop(pipe);
    let mut pipe = Pipe::open(&["--data-dir", &folder.path("new/folder")]);
    assert!(pipe.choose("Scores").tap("right").panel_text().starts_with(&format!("Cat\n1. B {score} ")));
}

#[test]
fn autoplay_is_never_stored_and_the_assist_has_its_own_board() {
    let folder = Folder::new();
    finished(&["run", "cat", "--autoplay", "--data-dir", &folder.path("")], "900\n1 a\n");
    finished(&["run", "cat", "--invincible", "--data-dir", &folder.path("")], "1 a\n1\n1 a\n400\n");
    assert_eq!(Vec::from_iter(listed(&folder).iter().map(|score| score["board"].clone())), ["cat/assisted"]);
    assert!(!std::fs::exists(folder.path("settings.toml")).unwrap());
}

#[test]
fn scores_prints_one_games_boards_warns_of_bad_lines_and_sends_no_control_character() {
    let folder = Folder::new();
    folder.write(FILE, "cat 5 2026-12-25 \x1b[2JAda\ncaterpillar 9 2026-12-25 Other\ncat \x07 2026-12-25 B\n");
    let output = finished(&["scores", "cat", "--data-dir", &folder.path("")], "");
    assert_refused(&output, 0, &["line 3", "whole number"]);
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "cat\n    1.        5  2026-12-25  [2JAda\n");
    assert!(!output.stderr.contains(&7));
}

#[test]
fn a_file_that_is_newer_or_too_large_is_refused_and_left_alone() {
    for (contents, cause) in [("# hothouse leaderboard 2\n".into(), "newer"), (vec![b'\n'; (64 << 20) + 1], "64 MB")] {
        let (folder, contents): (_, Vec<u8>) = (Folder::new(), contents);
        folder.write(FILE, &contents);
        assert_refused(&finished(&["scores", "--data-dir", &folder.path("")], ""), 1, &[cause]);
        assert_refused(&play(&folder), 1, &[cause, "PLAYER"]);
        assert!(folder.read(FILE) == contents);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gets_a_notice_and_the_score_once_it_can() {
    let folder = Folder::new();
    let blocker = folder.write("data", "");
    let mut pipe = Pipe::open(&["caterpillar", "--seed", SEED, "--data-dir", &blocker]);
    pipe.send("1 a").send("200").tap("start").choose("Title");
    assert!(pipe.state["notice"].as_str().unwrap().contains("Cannot save LEADERBOARD.txt"));
    std::fs::remove_file(&blocker).unwrap();
    pipe.send("301");
    assert!(folder.read("data/LEADERBOARD.txt").ends_with(b" PLAYER\n"));
}

#[test]
fn twenty_processes_that_finish_at_once_all_get_their_entry() {
    let folder = Folder::new();
    folder.write(FILE, many(2000));
    let open = |_| Pipe::open(&["caterpillar", "--seed", SEED, "--data-dir", &folder.path("")]);
    let mut pipes: Vec<Pipe> = (0..20).map(open).collect();
    for pipe in &mut pipes {
        pipe.send("1 a").send("400");
    }
    std::thread::scope(|scope| pipes.into_iter().for_each(|pipe| drop(scope.spawn(|| drop(pipe)))));
    assert_eq!(listed(&folder).len(), 2020);
}

/// Kills a process that does nothing but save. Returns how many of the kills caught a half-written file.
pub fn kill_while_saving(kills: u64) -> usize {
    let folder = Folder::new();
    folder.write(FILE, format!("# hothouse leaderboard 1\n{}", many(3000)));
    let script = "1 a\n1\n1 a\n260\n1 start\n1 down\n".repeat(400);
    let caught = |kill: &u64| {
        let (before, half) = (folder.read(FILE), folder.path("LEADERBOARD.txt.new"));
        let _ = std::fs::remove_file(&half);
        let mut child = hothouse(&["run", "cat", "--invincible", "--data-dir", &folder.path("")])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let began = Instant::now();
        while !std::fs::exists(&half).unwrap() && began.elapsed() < Duration::from_secs(5) {}
        std::thread::sleep(Duration::from_micros(kill % 25 * (kill % 25) * 4));
        child.kill().and_then(|()| child.wait()).unwrap();
        let after = folder.read(FILE);
        assert!(after.starts_with(&before) && after.ends_with(b"\n"), "kill {kill} lost something");
        std::fs::exists(&half).unwrap()
    };
    let caught = (0..kills).filter(caught).count();
    let count = listed(&folder).len();
    assert!(play(&folder).status.success() && listed(&folder).len() == count + 1);
    caught
}

#[test]
fn a_kill_during_saving_leaves_every_earlier_entry_whole() {
    kill_while_saving(25);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(folder.write("synced/scores", many(1)), folder.path(FILE)).unwrap();
    play(&folder);
    assert!(folder.read("synced/scores").ends_with(b" PLAYER\n"));
}
