//! Button scripts with the results that a release gave them. They are never remade: a failure is a broken promise.
//!
//! Each file in `tests/goldens` is a script. Its comments give the arguments (`# run`), any settings (`# settings`),
//! fields that the state line has at that point (`#=`), and each entry that ends up on the leaderboard (`# board`).

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Folder, Pipe};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");

pub fn paths() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(format!("{TESTS}/goldens")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// State lines may gain fields, so an object need only hold the expected ones.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, expected)| actual.get(key).is_some_and(|actual| holds(actual, expected)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|pair| holds(pair.0, pair.1))
        }
        _ => actual == expected,
    }
}

/// Plays a golden with some more arguments, checks it, and returns its last state line.
pub fn play(path: &Path, more: &[&str]) -> Value {
    let text = std::fs::read_to_string(path).unwrap();
    let comments = |word: &str| Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix(word)));
    let folder = Folder::new();
    folder.write("settings.toml", comments("# settings ").join("\n"));
    let (line, data) = (comments("# run ")[0].replace("formats/", &format!("{TESTS}/formats/")), folder.path(""));
    let mut pipe = Pipe::open(&[&Vec::from_iter(line.split(' ')), more, &["--data-dir", &data]].concat());
    for (line, number) in text.lines().zip(1..) {
        if let Some(expected) = line.strip_prefix("#= ") {
            let expected = serde_json::from_str(expected).unwrap();
            assert!(holds(&pipe.state, &expected), "{}:{number} gave {}", path.display(), pipe.state);
        } else if !line.starts_with('#') {
            pipe.send(line);
        }
    }
    let last = pipe.state.take();
    drop(pipe);
    let stored = std::fs::read_to_string(folder.path("LEADERBOARD.txt")).unwrap_or_default();
    let entries: Vec<String> =
        stored.lines().skip(1).map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect();
    assert_eq!(entries, comments("# board "), "{}", path.display());
    last
}

#[test]
fn every_golden_gives_what_the_release_gave() {
    let paths = paths();
    assert!(paths.len() >= 60, "goldens are never removed");
    for path in paths {
        play(&path, &[]);
    }
}
