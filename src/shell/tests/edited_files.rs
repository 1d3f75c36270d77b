//! Settings and progress as players type them.

use super::*;
use crate::shell::profile::store::{PROGRESS, SETTINGS};

/// The profile that a file gives, and the notices about it.
fn loaded(file: &str, text: &str) -> (Profile, Vec<String>) {
    let mut profile = Profile::default();
    let notices = profile.load(&Memory::holding(file, text), Settings::default(), &built_in());
    (profile, notices)
}

fn gardens_won(profile: &Profile) -> usize {
    let campaign = GameMode::all(&built_in()[0]).find(|mode| mode.campaign().is_some()).unwrap();
    profile.map_spots(&campaign).iter().filter(|spot| spot.awards.won).count()
}

#[track_caller]
fn assert_one_notice(notices: &[String], words: &[&str]) {
    assert!(notices.len() == 1 && words.iter().all(|word| notices[0].contains(word)), "{notices:?}");
}

#[test]
fn letter_case_odd_spaces_and_a_repeated_heading_make_no_difference() {
    let clean = "format = 1\n[sound]\nmusic = 0\neffects = 10\n[keyboard]\nup2 = 'KeyI'\n";
    let wanted = loaded(SETTINGS, clean).0;
    for text in [
        clean.to_uppercase(),
        clean.replace(' ', "\u{a0}"),
        clean.replace("= 1\n", "= '1'\n"),
        clean.replace("effects = 10\n", "") + "[sound]\neffects = 10\n",
    ] {
        let (profile, notices) = loaded(SETTINGS, &text);
        assert_eq!((profile.settings(), notices), (wanted.settings(), vec![]));
    }
    let (profile, notices) = loaded(PROGRESS, "[Caterpillar.First-Bite]\nWon = true\n");
    assert_eq!((gardens_won(&profile), notices), (1, vec![]));
}

#[test]
fn a_bad_line_in_the_settings_is_explained_and_costs_no_other() {
    for (table, line, words) in [
        ("sound", "effects = 50%", &["sound.effects", "0 to 100"][..]),
        ("sound", "effects: 50", &["sound.effects", "= sign"]),
        ("sound", "effects =", &["sound.effects", "0 to 100"]),
        ("sound", "music = 40", &["sound.music", "twice", "line 2"]),
        ("sound", "musik = 0", &["sound.musik", "unknown"]),
        ("sound", "crt = true", &["crt goes under [window]"]),
        ("sound", "format = 1", &["format goes at the top"]),
        ("sound", "turn it down", &["key = value"]),
        ("sound", "e\0f\0f\0e\0c\0t\0s\0=\x005\0\r\0\n\0", &["UTF-16"]),
        ("sound", "[pad", &["write [pad]"]),
        ("sound", "[sounds]", &["[sounds]", "unknown"]),
        ("window", "crt = True", &["window.crt", "true or false"]),
        ("window", "size = { x = 1 }", &["window.size.x", "unknown"]),
        ("names", "first = “Ada”", &["names.first", "straight quotes"]),
        ("keyboard", "jump = 'KeyJ'", &["keyboard.jump", "unknown"]),
        ("keyboard", "a = [KeyJ]", &["keyboard.a", "quotes"]),
        ("keyboard", "a = ['KeyJ'", &["keyboard.a", "quotes"]),
        ("pad", "up2 = 'North'", &["up2 goes under [keyboard]"]),
    ] {
        let text = format!("[sound]\nmusic = 30\n[{table}]\n{line}\n[comfort]\nshake = false\n");
        let (profile, notices) = loaded(SETTINGS, &text);
        assert_one_notice(&notices, &[&["settings.toml, line 4"], words].concat());
        assert_eq!(profile.settings(), loaded(SETTINGS, "sound.music = 30\ncomfort.shake = false").0.settings());
    }
}

#[test]
fn a_key_with_two_jobs_is_named() {
    assert_one_notice(&loaded(SETTINGS, "[keyboard]\na = 'KeyJ'\nb = 'KeyJ'").1, &["line 3", "keyboard.b", "in use"]);
}

#[test]
fn a_bad_line_in_the_progress_is_explained_and_costs_no_other() {
    for (line, words) in [
        ("caterpillar.thorn-rows.wonn = true", &["wonn", "unknown"][..]),
        ("caterpillar.thorn-row.won = true", &["thorn-row.won", "unknown"]),
        ("catterpillar.thorn-rows.won = true", &["catterpillar", "unknown"]),
        ("caterpillar.thorn-rows = true", &["[caterpillar.thorn-rows]"]),
        ("caterpillar.thorn-rows.won = yes", &["true or false"]),
        ("caterpillar.thorn-rows.score = 'high'", &["score", "whole number"]),
        ("won = true", &["won goes under"]),
        ("continue = 3", &["continue", "quotes"]),
    ] {
        let (profile, notices) = loaded(PROGRESS, &format!("{line}\n[caterpillar.first-bite]\nwon = true\n"));
        assert_one_notice(&notices, &[&["progress.toml, line 1"], words].concat());
        assert_eq!(gardens_won(&profile), 1);
    }
}

#[test]
fn many_faults_get_few_notices() {
    let unknown: String = (0..50).map(|number| format!("key{number} = 1\n")).collect();
    assert_one_notice(&loaded(SETTINGS, &unknown).1, &["key0, key1", "44 more"]);
    let notices = loaded(SETTINGS, &"?\n".repeat(50)).1;
    assert!(notices.len() == 9 && notices[8].contains("from line 9"), "{notices:?}");
}

#[test]
fn a_file_with_a_bad_line_takes_saves_and_keeps_that_line() {
    let before = "format = 1\n[window]\ncrt = yes\n[Sound]\nMusic = 50\n";
    let disk = Memory::holding(SETTINGS, before);
    let mut shell = Shell::opening(&disk);
    shell.set(Setting::Music, 20);
    shell.save_once(&disk);
    assert_eq!(disk.text(SETTINGS), before.replace("50", "20"));
}
