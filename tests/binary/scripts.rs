//! The command line, and `hothouse run`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::{Folder, Pipe, assert_refused, finished, hothouse};

#[test]
fn two_presses_lead_from_the_title_into_the_garden() {
    let mut pipe = Pipe::open(&[]);
    assert_eq!(
        [&pipe.state["game"], &pipe.state["world"], &pipe.state["screen"]],
        [&json!(null), &json!(null), &json!([320, 180])]
    );
    assert!(pipe.send("1 a").panel_text().contains("cabbage"));
    assert!(pipe.tap("a").state["panel"].is_null());
    assert_eq!((&pipe.state["game"], pipe.number("tick")), (&json!("caterpillar"), 3));
}

#[test]
fn a_held_button_presses_once_and_a_zero_line_changes_nothing() {
    let mut pipe = Pipe::open(&[]);
    pipe.send("0 a");
    assert!(pipe.state["game"].is_null());
    assert!(!pipe.send("5 a").send("0").send("5 a").state["panel"].is_null());
}

#[test]
fn quit_prints_a_last_line_and_writes_the_files() {
    let folder = Folder::new();
    let output = finished(&["run", "--png", &folder.path("last.png")], "1 up\n50 a\n100\n");
    let lines = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && output.stderr.is_empty() && folder.read("last.png").starts_with(b"\x89PNG"));
    assert!(lines.lines().count() == 2 && lines.lines().last().unwrap().starts_with("{\"tick\":2,"));
}

#[test]
fn the_wav_is_as_long_as_the_run_audible_and_never_clipped() {
    let folder = Folder::new();
    finished(&["run", "caterpillar", "--wav", &folder.path("wav")], "1 a\n599\n");
    let wav = hound::WavReader::open(folder.path("wav")).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().bits_per_sample, wav.duration()), (48_000, 16, 480_000));
    assert!((3000..32_000).contains(&wav.into_samples::<i16>().map(|sample| sample.unwrap().abs()).max().unwrap()));
}

#[test]
fn the_wav_is_mono_unless_stereo_is_asked_for() {
    let folder = Folder::new();
    let record = |options: &[&str]| {
        finished(&[&["run", "--wav", &folder.path("wav")], options].concat(), "240\n");
        let wav = hound::WavReader::open(folder.path("wav")).unwrap();
        assert_eq!(wav.duration(), 192_000);
        (wav.spec().channels, wav.into_samples::<i16>().map(Result::unwrap).collect::<Vec<_>>())
    };
    assert_eq!(record(&[]).0, 1);
    let (channels, samples) = record(&["--stereo"]);
    assert!(channels == 2 && samples.chunks(2).any(|frame| frame[0].abs_diff(frame[1]) > 300));
}

#[test]
fn faults_exit_with_one_and_wrong_usage_with_two() {
    assert_refused(&finished(&["run"], "1\n# note\n5 jump\n"), 1, &["line 3", "jump"]);
    assert_refused(&finished(&["run", "--script", "missing.txt"], ""), 1, &["missing.txt"]);
    assert_refused(&finished(&["run", "--png", "missing/last.png"], ""), 1, &["missing/last.png"]);
    assert_refused(&finished(&["run", "snake"], ""), 2, &["snake", "caterpillar"]);
    assert_refused(&finished(&["--scale", "0"], ""), 2, &["--scale"]);
}

#[test]
fn an_output_never_overwrites_the_script() {
    let folder = Folder::new();
    let script = folder.write("script", "1 a\n");
    assert_refused(&finished(&["run", "--script", &script, "--trace", &script], ""), 1, &["two options"]);
    assert_eq!(folder.read("script"), b"1 a\n");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = hothouse(&["run"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("1\n".repeat(2000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_message_points_to_run() {
    let output = finished(&[], "");
    assert_refused(&output, 1, &["hothouse run"]);
    assert_eq!(output.stderr.iter().filter(|&&byte| byte == b'\n').count(), 1);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_a_waiting_run_cleanly_with_its_score_stored() {
    for signal in ["-TERM", "-INT"] {
        let folder = Folder::new();
        let mut child = hothouse(&["run", "--garden", "1", "--data-dir", &folder.path("")]).spawn().unwrap();
        let mut script = child.stdin.take().unwrap();
        script.write_all(b"1 a\n120\n").unwrap();
        assert_eq!(BufReader::new(child.stdout.as_mut().unwrap()).lines().take(2).count(), 2);
        std::process::Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
        assert!(child.wait().unwrap().success() && crate::scores::listed(&folder).len() == 1);
    }
}
