//! `hothouse share`, and codes wherever their files are taken.

use serde_json::Value;

use crate::ghosts::recorded;
use crate::support::{Folder, Pipe, assert_refused, finished};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn printed(arguments: &[&str]) -> String {
    let output = finished(arguments, "");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim_end().into()
}

pub fn share(path: &str) -> String {
    let code = printed(&["share", path]);
    assert!(code.chars().all(|character| character.is_ascii_alphanumeric() || "-_".contains(character)), "{code}");
    code
}

fn sample(name: &str) -> String {
    format!("{ROOT}/tests/formats/1/{name}")
}

fn world(arguments: &[&str]) -> Value {
    Pipe::open(arguments).tap("a").send("100").state["world"].take()
}

#[test]
fn every_campaign_garden_is_under_700_characters_and_plays_as_its_file_does() {
    for file in std::fs::read_dir(format!("{ROOT}/gardens")).unwrap() {
        let path = file.unwrap().path().to_str().unwrap().to_owned();
        let code = share(&path);
        assert!(code.len() < 700, "{path} takes {}", code.len());
        assert_eq!(world(&["--garden", &code]), world(&["--garden", &path]));
    }
}

#[test]
fn a_minute_of_each_game_is_under_1500_characters_and_verifies_as_its_file_does() {
    let folder = Folder::new();
    for arguments in [&["cat"][..], &["invaders"], &["--mode", "crawl"]] {
        let path = recorded(&folder, arguments, 3600);
        let (code, verdict) = (share(&path), printed(&["verify", "--json", &path]));
        assert!(code.len() < 1500 && serde_json::from_str::<Value>(&verdict).unwrap()["ticks"].as_u64() > Some(3500));
        assert_eq!(printed(&["verify", "--json", &code]), verdict);
    }
}

#[test]
fn a_code_is_taken_in_a_link_in_pieces_and_in_a_file() {
    let (folder, path) = (Folder::new(), sample("recordings/own.toml"));
    let (code, verdict) = (share(&path), printed(&["verify", "--json", &path]));
    let wrapped = Vec::from_iter(code.as_bytes().chunks(37).map(|piece| str::from_utf8(piece).unwrap())).join(" \r\n");
    let saved = folder.write("from a friend.txt", format!("\u{feff}{wrapped}\r\n"));
    for word in [&format!("hothouse.html#{code}"), &format!("https://a.test/HH1/?seed=1#{wrapped}"), &wrapped, &saved] {
        assert_eq!(printed(&["verify", "--json", word]), verdict);
        assert_eq!(
            Pipe::open(&["--replay", word]).send("200").state,
            Pipe::open(&["--replay", &path]).send("200").state
        );
    }
}

#[test]
fn a_gardens_code_is_checked_and_imported_and_a_knots_is_a_level_of_either_mode() {
    let (folder, garden, knot) = (Folder::new(), sample("window-box.toml"), sample("knot.toml"));
    assert_eq!(printed(&["check", "--json", &share(&garden)]), printed(&["check", "--json", &garden]));
    printed(&["import", "--data-dir", &folder.path(""), &share(&garden)]);
    assert_eq!(folder.read("gardens/From a code.toml"), std::fs::read(&garden).unwrap());
    for mode in ["knots", "own"] {
        assert_eq!(world(&["--mode", mode, "--level", &share(&knot)]), world(&["--garden", &knot]));
    }
    assert_refused(
        &finished(&["run", "--mode", "knots", "--level", &share(&garden)], ""),
        1,
        &["the code", "not a knot"],
    );
}

#[test]
fn a_garden_that_nobody_has_won_is_not_shared_and_nor_is_a_play_of_it() {
    let (folder, path) = (Folder::new(), format!("{ROOT}/tests/gardens/gate-with-no-stone.toml"));
    assert_refused(&finished(&["share", &path], ""), 1, &["cannot share", "cannot be won"]);
    finished(&["run", "--garden", &path, "--record", &folder.path("lost.toml")], "1 a\n100\n");
    assert_refused(&finished(&["share", &folder.path("lost.toml")], ""), 1, &["cannot be won"]);
}

#[test]
fn a_spoilt_cut_huge_or_newer_code_gets_one_short_message_from_every_command() {
    let code = share(&sample("recordings/own.toml"));
    let spoilt = format!("{}{}{}", &code[..40], if &code[40..41] == "A" { "B" } else { "A" }, &code[41..]);
    let bad = [
        (spoilt, "damaged"),
        (code[..code.len() - 9].into(), "cut short"),
        (code.repeat(125_000 / code.len()), "longer than"),
        (code.replacen("HH1", "HH2", 1), "newer"),
        (code[3..].into(), "not a code"),
    ];
    for (code, cause) in &bad {
        for command in
            [&["verify"][..], &["check"], &["share"], &["run", "--replay"], &["run", "--ghost"], &["run", "--garden"]]
        {
            let output = finished(&[command, &[&format!("page.html#{code}")]].concat(), "");
            assert_refused(&output, 1, &["the code", cause]);
            assert!(output.stderr.len() < 160, "{output:?}");
        }
    }
}

#[test]
fn keeping_a_strangers_garden_stays_in_the_folder_and_replaces_nothing() {
    let (folder, own) = (Folder::new(), std::fs::read_to_string(sample("window-box.toml")).unwrap());
    folder.write("data/gardens/settings.toml", &own);
    let theirs = own.replace("Zoë's Window Box", "../../settings\\u001b.toml");
    let mut pipe =
        Pipe::open(&["--garden", &share(&folder.write("theirs.toml", &theirs)), "--data-dir", &folder.path("data")]);
    assert!(!pipe.panel_text().contains('\u{1b}'));
    assert_eq!(pipe.choose("Keep it").state["notice"], "Kept as \"settings 2\" under \"Your own gardens\".");
    assert_eq!(
        [folder.read("data/gardens/settings.toml"), folder.read("data/gardens/settings 2.toml")],
        [own, theirs].map(String::into_bytes)
    );
}

#[test]
fn the_released_codes_still_open() {
    let codes = std::fs::read_to_string(sample("codes.txt")).unwrap();
    let samples = Vec::from_iter(codes.lines().filter_map(|line| line.split_once(' ')));
    assert_eq!(samples.len(), 6);
    for (name, code) in samples {
        let command = if name.starts_with("recordings/") { "verify" } else { "check" };
        assert_eq!(printed(&[command, "--json", code]), printed(&[command, "--json", &sample(name)]), "{name}");
    }
}

#[test]
fn a_garden_that_reads_like_a_leaderboard_is_kept_as_a_garden() {
    let (folder, map) = (Folder::new(), "'map' = \"\"\"\n,,,>,g,\n\"\"\"");
    let sly = format!("# hothouse leaderboard 1\n'name' = 'Sly'\nhint = '''\ncat 999999 2026-12-25 Sly\n'''\n{map}\n");
    let (code, data) = (share(&folder.write("sly.toml", &sly)), folder.path("data"));
    Pipe::open(&["--garden", &code, "--data-dir", &data]).choose("Keep it");
    printed(&["import", "--data-dir", &data, &code]);
    assert_eq!(folder.read("data/gardens/Sly.toml"), sly.as_bytes());
    assert_eq!(printed(&["scores", "--json", "--data-dir", &data]), "[]");
}
