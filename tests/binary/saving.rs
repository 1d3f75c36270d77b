//! Saves that fail, and what a save keeps of a file's owner, mode and links.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output};

use crate::scores::listed;
use crate::support::{Folder, Pipe, assert_refused, finished};

const BOARD: &str = "LEADERBOARD.txt";
const PLAYER: u32 = 65534;
const SCORING: &str = "1 a\n400\n";

fn play(data: &str) -> Output {
    finished(&["run", "caterpillar", "--seed", "2", "--data-dir", data], SCORING)
}

fn play_as_player(data: &Folder) -> Output {
    // The build's folder may be closed to other users.
    let tools = Folder::new();
    fs::set_permissions(tools.path(""), Permissions::from_mode(0o755)).unwrap();
    // Another thread's child could inherit a file that this process had open for writing, and then it would not run.
    assert!(Command::new("cp").arg(crate::program().get_program()).arg(tools.path("game")).status().unwrap().success());
    let mut command = Command::new(tools.path("game"));
    command.args(["run", "caterpillar", "--seed", "2", "--data-dir", &data.path(""), "--script"]);
    command.arg(tools.write("script", SCORING)).current_dir(tools.path("")).uid(PLAYER).gid(PLAYER).output().unwrap()
}

/// `None` unless the tests run as root, since no one else can give a file away.
fn players_folder() -> Option<Folder> {
    let folder = Folder::new();
    chown(folder.path(""), Some(PLAYER), Some(PLAYER)).ok().map(|()| folder)
}

fn owner_and_mode(path: &str) -> (u32, u32, u32) {
    let found = fs::metadata(path).unwrap();
    (found.uid(), found.gid(), found.mode() & 0o777)
}

#[test]
fn whatever_stops_a_save_gives_exit_code_1_with_the_file_the_cause_and_the_play() {
    type Obstacle = fn(&str);
    let obstacles: [(&str, Obstacle, &str); 7] = [
        (BOARD, |path| fs::create_dir(path).unwrap(), "a folder"),
        (BOARD, |path| symlink("gone/scores", path).unwrap(), "folder is missing"),
        (BOARD, |path| symlink(BOARD, path).unwrap(), "link"),
        (BOARD, |path| symlink("/dev/zero", path).unwrap(), "64 MB"),
        (BOARD, |path| assert!(Command::new("mkfifo").arg(path).status().unwrap().success()), "a pipe"),
        (
            BOARD,
            |path| fs::File::create(path).unwrap().set_permissions(Permissions::from_mode(0o444)).unwrap(),
            "read-only",
        ),
        (".lock", |path| fs::create_dir(path).unwrap(), ".lock"),
    ];
    for (name, place, cause) in obstacles {
        let folder = Folder::new();
        place(&folder.path(name));
        assert_refused(&play(&folder.path("")), 1, &[BOARD, cause, " PLAYER\n"]);
    }
}

#[test]
fn settings_that_are_too_large_are_named_with_the_limit_and_left_alone() {
    let (folder, huge) = (Folder::new(), "# note\n".repeat(40_000));
    folder.write("settings.toml", &huge);
    let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
    assert!(pipe.state["notice"].as_str().unwrap().contains("settings.toml: it is larger than 256 KB"));
    pipe.choose("Options").choose("Rumble");
    assert_refused(&finished(&pipe.arguments_with(&[]), &pipe.script), 1, &["settings.toml", "256 KB"]);
    assert!(folder.read("settings.toml") == huge.as_bytes());
}

#[test]
fn a_screenshot_that_cannot_be_saved_gives_exit_code_1() {
    let folder = Folder::new();
    folder.write("pictures", "");
    let mut pipe = Pipe::open(&["cat", "--data-dir", &folder.path("")]);
    pipe.send("1 a").tap("start").choose("Save a screenshot");
    assert!(pipe.state["notice"].as_str().unwrap().starts_with("Cannot save the screenshot"));
    assert_refused(&finished(&pipe.arguments_with(&[]), &pipe.script), 1, &["screenshot", "pictures"]);
}

#[test]
fn a_save_goes_through_a_link_whose_file_is_missing_and_keeps_hard_links_and_the_mode() {
    let folder = Folder::new();
    symlink("scores", folder.path(BOARD)).unwrap();
    assert!(play(&folder.path("")).status.success());
    fs::hard_link(folder.path("scores"), folder.path("twin")).unwrap();
    fs::set_permissions(folder.path("scores"), Permissions::from_mode(0o640)).unwrap();
    assert!(play(&folder.path("")).status.success());
    assert_eq!((listed(&folder).len(), folder.read("twin")), (2, folder.read(BOARD)));
    assert!(fs::symlink_metadata(folder.path(BOARD)).unwrap().is_symlink());
    assert_eq!(owner_and_mode(&folder.path(BOARD)).2, 0o640);
    assert!(!fs::exists(folder.path("scores.new")).unwrap());
}

#[test]
fn what_root_saves_in_a_players_folder_is_the_players() {
    let Some(folder) = players_folder() else { return };
    for _ in 0..2 {
        assert!(play(&folder.path("share/hothouse")).status.success());
        for name in ["share", "share/hothouse", "share/hothouse/.lock", "share/hothouse/LEADERBOARD.txt"] {
            assert!(matches!(owner_and_mode(&folder.path(name)), (PLAYER, PLAYER, _)), "{name}");
        }
    }
}

#[test]
fn files_that_root_has_left_do_not_stop_the_players_saves() {
    let Some(folder) = players_folder() else { return };
    for name in [".lock", BOARD, "LEADERBOARD.txt.new"] {
        fs::set_permissions(folder.write(name, ""), Permissions::from_mode(0o644)).unwrap();
    }
    assert!(play_as_player(&folder).status.success() && listed(&folder).len() == 1);
    fs::set_permissions(folder.path(".lock"), Permissions::from_mode(0o600)).unwrap();
    assert_refused(&play_as_player(&folder), 1, &[".lock", "delete"]);
}

#[test]
fn a_file_that_is_shared_keeps_its_owner_whoever_saves() {
    let Some(folder) = players_folder() else { return };
    fs::set_permissions(folder.write(BOARD, ""), Permissions::from_mode(0o666)).unwrap();
    assert!(play_as_player(&folder).status.success() && listed(&folder).len() == 1);
    assert_eq!(owner_and_mode(&folder.path(BOARD)), (0, 0, 0o666));
}
