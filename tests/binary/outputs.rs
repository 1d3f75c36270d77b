//! No output may destroy an input or another output, and none may fail in silence.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::support::{Folder, assert_refused};

const GARDEN: &str = include_str!("../formats/1/window-box.toml");
const OUTPUTS: [&str; 6] = ["--png", "--gif", "--wav", "--frames", "--trace", "--record"];

/// A folder with every kind of input, and several ways to each.
fn desk() -> Folder {
    let folder = Folder::new();
    folder.write("moves", "1 a\n5\n");
    folder.write("old.png", "an earlier picture");
    folder.write("bed.toml", GARDEN);
    folder.write("data/gardens/plot.toml", GARDEN);
    folder.write("data/LEADERBOARD.txt", "cat 42 2026-12-25 Ada\n");
    folder.write("play.toml", include_str!("../formats/1/recordings/cat.toml"));
    let links = "ln moves hard; ln -s moves soft; ln data/LEADERBOARD.txt scores; ln data/gardens/plot.toml plot-copy
        ln -s data shortcut; ln -s nowhere dangling; ln -s ../synced data/progress.toml; ln -s data/settings.toml options";
    assert!(shell(&folder, links).status.success());
    folder
}

fn shell(folder: &Folder, line: &str) -> Output {
    let line = format!("hothouse() {{ \"$0\" \"$@\"; }}\n{line}");
    let mut command = Command::new("sh");
    command.args(["-c", &line]).arg(crate::program().get_program()).current_dir(folder.path(""));
    command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", folder.path("")).output().unwrap()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(contents(&path));
        }
        found.insert(path.clone(), fs::read(path).ok());
    }
    found
}

#[track_caller]
fn assert_nothing_is_written(folder: &Folder, arguments: &str, name: &str) {
    let before = contents(folder.path("").as_ref());
    assert_refused(&shell(folder, &format!("hothouse {arguments}")), 1, &[name]);
    assert_eq!(contents(folder.path("").as_ref()), before, "{arguments}");
}

#[test]
fn no_output_of_a_run_is_one_of_its_inputs() {
    let folder = desk();
    for (inputs, output) in [
        ("--script moves", "hard"),
        ("--script soft", "data/../moves"),
        ("< moves", "soft"),
        ("--script - < hard", "moves"),
        ("--garden bed.toml", "./bed.toml"),
        ("--mode own --level plot --data-dir data", "plot-copy"),
        ("--data-dir data", "scores"),
        ("--data-dir data", "shortcut/settings.toml"),
        ("--data-dir data", "options"),
        ("--data-dir data", "synced"),
        ("--data-dir data", "data/gamecontrollerdb.txt"),
        ("--data-dir data", "data/suspended-cat-nine-lives.toml"),
        ("--data-dir shortcut", "data/gardens/new.txt"),
        ("--data-dir fresh", "fresh"),
    ] {
        for option in OUTPUTS {
            assert_nothing_is_written(&folder, &format!("run {inputs} {option} {output}"), output);
        }
    }
    assert_nothing_is_written(&folder, "run --replay play.toml --gif play.toml", "play.toml");
}

#[test]
fn nor_is_an_output_of_a_window_or_a_replay() {
    let folder = desk();
    for (arguments, name) in [
        ("--garden bed.toml --trace bed.toml", "bed.toml"),
        ("--data-dir data --record scores", "LEADERBOARD.txt"),
        ("--trace .local/share/hothouse/settings.toml", "game's own"),
        ("--trace out --record ./out", "./out"),
        ("replay play.toml --trace shortcut/../play.toml", "play.toml"),
        ("replay play.toml --data-dir data --trace options", "options"),
    ] {
        assert_nothing_is_written(&folder, arguments, name);
    }
}

#[test]
fn standard_output_counts_as_an_output() {
    let folder = desk();
    for (arguments, name) in [
        ("run --script moves >> hard", "moves"),
        ("run < moves >> moves", "standard input"),
        ("run --png old.png >> old.png", "old.png"),
        ("run --data-dir data >> scores", "LEADERBOARD.txt"),
        ("scores --data-dir data >> scores", "LEADERBOARD.txt"),
        ("check bed.toml >> bed.toml", "bed.toml"),
        ("verify play.toml >> play.toml", "play.toml"),
    ] {
        assert_nothing_is_written(&folder, arguments, name);
    }
}

#[test]
fn no_two_outputs_are_one_file_and_a_bad_one_empties_no_other() {
    let folder = desk();
    for (arguments, name) in [
        ("--png out --gif data/../out", "out"),
        ("--wav dangling --record nowhere", "nowhere"),
        ("--frames moves --trace hard", "hard"),
        ("--wav old.png --record dangling --png missing/last.png", "missing/last.png"),
        ("--png old.png --script data", "data"),
    ] {
        assert_nothing_is_written(&folder, &format!("run {arguments}"), name);
    }
}

#[test]
fn devices_pipes_and_other_files_are_allowed() {
    let folder = desk();
    let discarded = OUTPUTS.map(|option| format!("{option} /dev/null")).join(" ");
    for arguments in [
        &format!("{discarded} < moves > /dev/null"),
        "--trace /dev/stdout < moves",
        "--data-dir data --png data/gardens/plot.png --trace data/trace.txt --record dangling < moves > log",
        "--script moves --png old.png < old.png",
    ] {
        let output = shell(&folder, &format!("hothouse run cat {arguments}"));
        assert!(output.status.success(), "{arguments}: {output:?}");
    }
    assert!(Path::new(&folder.path("dangling")).is_symlink() && !folder.read("nowhere").is_empty());
}

#[test]
fn a_full_disk_is_a_failure_even_when_a_pipe_has_closed_too() {
    let folder = desk();
    for option in OUTPUTS.into_iter().chain([">"]) {
        assert_refused(&shell(&folder, &format!("hothouse run cat {option} /dev/full < moves")), 1, &["cannot write"]);
    }
    let closed = "(yes 1 | hothouse run --frames /dev/stdout --gif /dev/stdout --png /dev/full; echo $? > code) | true";
    shell(&folder, closed);
    assert_eq!(folder.read("code"), b"1\n");
    for command in ["modes", "scores --data-dir data", "verify play.toml", "--help"] {
        assert_eq!(shell(&folder, &format!("hothouse {command} > /dev/full")).status.code(), Some(1), "{command}");
    }
}

#[test]
fn an_export_or_a_recording_that_fails_leaves_the_older_file() {
    let folder = desk();
    let older = include_str!("../formats/1/hothouse-profile.toml");
    folder.write("old.toml", older);
    for command in ["export old.toml --data-dir data", "run cat --record old.toml < moves"] {
        let with_no_room = format!("trap '' XFSZ; ulimit -f 0; hothouse {command}");
        assert_refused(&shell(&folder, &with_no_room), 1, &["cannot write", "old.toml"]);
        assert_eq!(folder.read("old.toml"), older.as_bytes());
    }
}

#[test]
fn an_export_overwrites_only_an_earlier_one() {
    let folder = desk();
    for file in ["bed.toml", "play.toml", "old.png"] {
        assert_nothing_is_written(&folder, &format!("export {file} --data-dir data"), "not an earlier export");
    }
    assert!(
        shell(&folder, "hothouse export out --data-dir data && hothouse export out --data-dir data").status.success()
    );
}
