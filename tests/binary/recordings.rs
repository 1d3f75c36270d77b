//! `--record`, `--replay` and `hothouse verify`.

use serde_json::{Value, json};

use crate::scores::released;
use crate::support::{Folder, Pipe, assert_refused, finished};
use crate::{goldens, modes};

fn verify(path: &str) -> Value {
    let output = finished(&["verify", "--json", path], "");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Checks that a recording is valid, and that it leads to the state in which its play was left.
#[track_caller]
pub fn assert_gives(path: &str, last: &Value) {
    let verdict = verify(path);
    let replayed = Pipe::open(&["--replay", path]).send(&verdict["ticks"].to_string()).state.take();
    for field in ["game", "mode", "level", "seed", "world", "score", "outcome", "assisted"] {
        assert_eq!(replayed[field], last[field], "{field} of {path}");
        assert!(verdict.get(field).is_none_or(|claimed| *claimed == last[field]), "{field} of {path}");
    }
    let (size, minutes) = (std::fs::metadata(path).unwrap().len(), verdict["ticks"].as_u64().unwrap().div_ceil(3600));
    assert!(size < 2000 * minutes, "{path} has {size} bytes");
}

#[test]
fn every_golden_is_recorded_whole_rewound_slowed_and_invincible_ones_too() {
    let folder = Folder::new();
    for golden in goldens::paths() {
        let path = folder.path(golden.file_name().unwrap().to_str().unwrap());
        assert_gives(&path, &goldens::play(&golden, &["--record", &path]));
    }
}

#[test]
fn every_mode_is_recorded_with_pointers_and_fast_forward_and_without_its_level_file() {
    for number in 0..modes::modes().len() {
        let folder = released();
        let (launch, path) = (&modes::launches(&folder)[number], folder.path("play"));
        let mut pipe =
            Pipe::open(&[&Vec::from_iter(launch.iter().map(String::as_str))[..], &["--record", &path]].concat());
        pipe.send("1 a")
            .send("20 forward")
            .send("1 tap:90,90")
            .send("9 tap:99,60")
            .send("9 2:up")
            .send("140 tap:99,60");
        let last = pipe.state.take();
        drop(pipe);
        std::fs::remove_file(folder.path("window-box.toml")).unwrap();
        assert_gives(&path, &last);
    }
}

#[test]
fn the_released_recordings_still_verify() {
    let paths = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/recordings")).unwrap();
    let modes = Vec::from_iter(paths.map(|entry| verify(entry.unwrap().path().to_str().unwrap())["mode"].take()));
    assert!(
        [
            "classic",
            "campaign",
            "daily",
            "own",
            "two-players",
            "crawl",
            "knots",
            "nine-lives",
            "endless",
            "rivals",
            "swarm"
        ]
        .iter()
        .all(|&mode| modes.contains(&mode.into()))
    );
}

fn recorded(folder: &Folder) -> String {
    finished(&["run", "--garden", "1", "--record", &folder.path("play")], "1 a\n900\n");
    folder.path("play")
}

#[test]
fn the_last_play_is_recorded_after_it_has_been_left_and_no_demonstration_is() {
    let folder = Folder::new();
    let mut pipe = Pipe::open(&["--garden", "1", "--record", &folder.path("play")]);
    pipe.tap("a").send("900").choose("Title").send("1500").tap("a").choose("Cat");
    drop(pipe);
    let verdict = json!({"valid": true, "game": "caterpillar", "mode": "campaign", "score": 1890, "outcome": "won", "assisted": false, "ticks": 645});
    assert_eq!(verify(&folder.path("play")), verdict);
}

#[test]
fn a_replay_heeds_no_button_and_no_setting_and_stores_nothing() {
    let folder = Folder::new();
    let path = recorded(&folder);
    folder.write("data/settings.toml", "assists = { speed = 50, invincible = true }");
    let mut pipe = Pipe::open(&["--replay", &path, "--data-dir", &folder.path("data")]);
    let mut plain = Pipe::open(&["--garden", "1"]);
    pipe.send("20 up").send("20 start").send("20 rewind").send("20 forward tap:310,170");
    assert_eq!(pipe.state["world"], plain.send("1 a").send("80").state["world"]);
    assert!(pipe.send("900").tap("a").panel_text().starts_with("A butterfly") && pipe.state["assisted"] == false);
    drop(pipe);
    assert_eq!(std::fs::read_dir(folder.path("data")).unwrap().count(), 1);
}

#[test]
fn a_bad_file_gets_one_message_and_does_not_stop_the_others() {
    let folder = Folder::new();
    let good = recorded(&folder);
    let text = String::from_utf8(folder.read("play")).unwrap();
    for (contents, cause) in [
        (text.replace("score = 1890", "score = 1990"), "claims a score of 1990, but its buttons give 1890"),
        (text.replace("\"won\"", "\"lost\""), "claims a loss, but its buttons give a win"),
        (text.replace("first-bite", "advent"), "edited"),
        (text[..text.len() / 2].into(), "cut short"),
        (text.replace("recording 1", "recording 2"), "newer"),
        (text.repeat(9000), "1 MB"),
        ("map = '\x1b[2J'".into(), "not a recording"),
    ] {
        let bad = folder.write("bad", contents);
        for command in [&["verify", &bad, &good][..], &["run", "--replay", &bad], &["replay", &bad]] {
            let output = finished(command, "1\n");
            assert_refused(&output, 1, &[&bad, cause]);
            assert_eq!(output.stderr.iter().filter(|byte| byte.is_ascii_control()).count(), 1);
            assert_eq!(String::from_utf8(output.stdout).unwrap().contains("is valid"), command[0] == "verify");
        }
        assert!(finished(&["verify", "--json", &bad], "").stdout.starts_with(b"{\"valid\":false,\"cause\":"));
    }
}

#[test]
fn recording_never_destroys_an_input_or_an_earlier_recording_for_nothing() {
    let folder = released();
    let (path, garden) = (recorded(&folder), folder.path("window-box.toml"));
    let before = [folder.read("play"), folder.read("window-box.toml")];
    assert_refused(&finished(&["run", "--level", &garden, "--record", &garden], "1 a\n"), 1, &["two options"]);
    assert_refused(&finished(&["run", "--replay", &path, "--png", &path], "1\n"), 1, &["two options"]);
    assert_refused(&finished(&["run", "--record", &path], "9\n"), 1, &["nothing was played"]);
    assert_refused(&finished(&["run", "cat", "--record", &path], "9\n"), 1, &["nothing was played"]);
    assert_refused(&finished(&["run", "cat", "--record", &path, "--script", "missing"], ""), 1, &["missing"]);
    assert_refused(&finished(&["run", "cat", "--record", "missing/play"], "1 a\n"), 1, &["missing/play"]);
    assert_refused(&finished(&["run", "cat", "--replay", &path], ""), 2, &["of caterpillar"]);
    assert!([folder.read("play"), folder.read("window-box.toml")] == before);
}
