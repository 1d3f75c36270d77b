//! The example game, which has only the public API to go on.

use std::path::Path;
use std::process::Command;

use crate::support::Folder;

#[test]
fn the_bee_is_played_paused_rewound_and_stored() {
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--locked", "--quiet", "--example", "bee"])
        .args((!cfg!(debug_assertions)).then_some("--release"));
    assert!(build.status().unwrap().success());
    let (bee, folder) = (Path::new(env!("CARGO_BIN_EXE_hothouse")).with_file_name("examples/bee"), Folder::new());
    let script = folder.write("script", "1 a\n60 right\n1 start\n1 a\n30 rewind\n50\n60 right\n1900\n");
    let files = [
        "--script",
        &script,
        "--data-dir",
        &folder.path(""),
        "--wav",
        &folder.path("wav"),
        "--gif",
        &folder.path("gif"),
    ];
    let lines =
        String::from_utf8(Command::new(&bee).args(["run", "bee"]).args(files).output().unwrap().stdout).unwrap();
    let states: Vec<serde_json::Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([1, 4, 6].map(|line| states[line]["score"].as_u64().unwrap()), [1, 0, 1]);
    assert!(states[2]["panel"]["text"] == "Paused" && states[7]["outcome"] == "won");
    assert!(String::from_utf8(folder.read("LEADERBOARD.txt")).unwrap().contains("\nbee/assisted 1 "));
}
