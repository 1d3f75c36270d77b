//! `hothouse import` and `hothouse export`.

use crate::scores::listed;
use crate::support::{Folder, Pipe, assert_refused, finished};

const ONE_GARDEN: [&str; 4] = ["Back", "window-box", "New garden", "Paste a code"];

fn sample(name: &str) -> String {
    format!("{}/tests/formats/1/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Returns what it prints.
#[track_caller]
fn done(arguments: &[&str], data: &Folder) -> String {
    let output = finished(&[arguments, &["--data-dir", &data.path("")]].concat(), "");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_holds_the_samples(data: &Folder) {
    assert_eq!(listed(data).len(), 4);
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &data.path("")]);
    assert_eq!(pipe.choose("Your own").choices(), ONE_GARDEN);
    assert!(Pipe::open(&["--data-dir", &data.path("")]).choose("Options").choices().contains(&"Music: 30%"));
    let progress = String::from_utf8(data.read("progress.toml")).unwrap();
    assert!(progress.contains("score = 2140") && progress.contains("a-garden-that-was-taken-out"));
    assert_eq!(data.read("imported-recording.toml"), std::fs::read(sample("recordings/cat.toml")).unwrap());
}

#[test]
fn the_released_profile_imports_once_and_its_play_verifies() {
    let (data, profile) = (Folder::new(), sample("hothouse-profile.toml"));
    assert!(done(&["import", &profile], &data).contains("4 scores"));
    assert!(done(&["import", &profile], &data).contains("nothing new"));
    assert_holds_the_samples(&data);
    assert!(finished(&["verify", &profile], "").status.success());
}

#[test]
fn the_separate_files_import_under_any_name_and_leave_again_as_one() {
    let (downloads, here, there) = (Folder::new(), Folder::new(), Folder::new());
    for (file, name) in [
        ("LEADERBOARD.txt", "LEADERBOARD-1.txt"),
        ("settings.toml", "progress (2).toml"),
        ("progress.toml", "Untitled"),
        ("window-box.toml", "window-box.toml.txt"),
        ("recordings/cat.toml", "settings.toml"),
    ] {
        done(&["import", &downloads.write(name, std::fs::read(sample(file)).unwrap())], &here);
    }
    done(&["export", &downloads.path("out")], &here);
    let mailed = format!("\u{feff}{}", String::from_utf8(downloads.read("out")).unwrap().replace('\n', "\r\n"));
    done(&["import", &downloads.write("mailed", mailed)], &there);
    assert_holds_the_samples(&there);
}

#[test]
fn the_released_signings_still_say_which_plays_are_one() {
    let (here, there) = (Folder::new(), Folder::new());
    here.write("signings.toml", std::fs::read(sample("signings.toml")).unwrap());
    here.write("LEADERBOARD.txt", "cat 42 2026-12-25 Zoë\n");
    done(&["import", &there.write("older", "cat 42 2026-12-25 Zed\n")], &here);
    assert_eq!(listed(&here).len(), 1);
}

#[test]
fn a_bad_file_is_named_and_does_not_stop_the_others() {
    let (downloads, data) = (Folder::new(), Folder::new());
    let (junk, huge) = (downloads.write("LEADERBOARD.png", b"\x89PNG\0\0"), downloads.write("huge", ""));
    std::fs::File::create(&huge).unwrap().set_len(65 << 20).unwrap();
    let output =
        finished(&["import", &junk, &huge, "missing", &sample("LEADERBOARD.txt"), "--data-dir", &data.path("")], "");
    assert_refused(&output, 1, &["LEADERBOARD.png", "64 MB", "missing"]);
    assert_eq!(listed(&data).len(), 4);
}

#[test]
fn an_export_needs_its_folder_and_never_overwrites_a_stored_file() {
    let data = Folder::new();
    assert_refused(&finished(&["export", &data.path("out"), "--data-dir", &data.path("typo")], ""), 1, &["typo"]);
    let board = data.write("LEADERBOARD.txt", "cat 42 2026-12-25 Ada\n");
    assert_refused(&finished(&["export", &board, "--data-dir", &data.path("")], ""), 1, &["LEADERBOARD.txt"]);
    assert_eq!(listed(&data).len(), 1);
}

#[test]
fn an_export_names_a_garden_that_it_cannot_take_and_holds_the_rest() {
    let (data, there) = (Folder::new(), Folder::new());
    done(&["import", &sample("hothouse-profile.toml")], &data);
    data.write("gardens/vast.toml", "#".repeat(70_000));
    assert_refused(&finished(&["export", &there.path("out"), "--data-dir", &data.path("")], ""), 1, &["vast", "64 KB"]);
    done(&["import", &there.path("out")], &there);
    assert_holds_the_samples(&there);
}
