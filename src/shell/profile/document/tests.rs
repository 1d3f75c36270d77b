use proptest::prelude::*;
use toml_edit::DocumentMut;

use super::*;
use crate::testing::seeded;

fn with_music(text: &str, volume: i64) -> String {
    let edited = rewrite(format!("format = 1\n{text}").as_bytes(), &[Edit::new(&["sound"], "music", volume)]);
    String::from_utf8(edited.unwrap()).unwrap().strip_prefix("format = 1\n").unwrap().into()
}

fn number(bytes: &[u8], path: &[&str]) -> Option<i64> {
    read(bytes).unwrap().get(path, "a number", Value::as_integer)
}

#[test]
fn a_key_is_edited_where_it_stands_and_as_it_is_spelt() {
    for text in [
        "[Sound]\nMUSIC = 50 # quiet\n",
        "Sound.music = 50\n",
        "sound = { Music = 50, effects = 1 }\n",
        "[ 'sound' ] # mine\n  \"music\"=50\n",
        "[sound]\neffects = 1\n[window]\ncrt = yes\n[sound]\nmusic = 50\n",
        "[sound\nmusic = 50\n",
    ] {
        assert_eq!(number(text.as_bytes(), &["sound", "music"]), Some(50), "{text}");
        assert_eq!(with_music(text, 40), text.replace("50", "40"));
    }
}

#[test]
fn a_new_key_joins_its_table_in_the_form_that_it_has() {
    for (before, after) in [
        ("[Sound]\neffects = 1\n\n# big\n[window]\n", "[Sound]\neffects = 1\nmusic = 40\n\n# big\n[window]\n"),
        ("Sound.effects = 1\n", "Sound.effects = 1\nSound.music = 40\n"),
        ("sound = {effects = 1}\n", "sound = {effects = 1, music = 40 }\n"),
        ("[window]\ncrt = true", "[window]\ncrt = true\n\n[sound]\nmusic = 40\n"),
    ] {
        assert_eq!(with_music(before, 40), after);
    }
}

#[test]
fn a_slip_in_the_way_of_a_save_becomes_a_comment() {
    assert_eq!(with_music("[sound]\nmusic = 50%\n", 40), "[sound]\nmusic = 40\n# music = 50%\n");
    assert_eq!(with_music("sound = 3\n", 40), "# sound = 3\n\n[sound]\nmusic = 40\n");
}

#[test]
fn a_value_may_take_several_lines_and_one_that_is_left_open_costs_only_its_own() {
    for value in ["[\n  1, # ]\n  [2],\n]", "'''\n[window]\nmusic = 9\n'''", "[1,", "{ b = 1", "'''", "\"open"] {
        let text = format!("[sound]\na = {value}\nmusic = 50\n");
        assert_eq!(number(text.as_bytes(), &["sound", "music"]), Some(50), "{text}");
    }
}

#[test]
fn a_file_that_is_too_large_or_no_toml_at_all_is_left_alone() {
    for (text, cause) in [("#".repeat(LARGEST_BYTES as usize + 1), "256 KB"), ("a = [\n".repeat(101), "line 1")] {
        assert!(read(text.as_bytes()).is_err_and(|error| error.contains(cause)));
        assert!(rewrite(text.as_bytes(), &[]).is_err_and(|error| error.contains(cause)));
    }
}

const LINES: [&str; 22] = [
    "[a]",
    "[A.b]",
    "[a.c]",
    "[a",
    "[[a]]",
    "[other]",
    "a = 1",
    "a = {}",
    "a = { b = { k = 1 }, c = 2 }",
    "a.b.k = 1",
    "A.c = { j = 1 }",
    "b.j = 1",
    "b = 2",
    "k = 1",
    "K = yes",
    "j = 1 # note",
    "j = [",
    "]",
    "j = '''",
    "# note",
    "",
    "rubbish",
];

fn files() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&LINES[..]), 0..7).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn an_edit_takes_effect_changes_no_other_key_and_keeps_good_toml_good(text in files()) {
        let (before, edit) = (text.as_bytes(), Edit::new(&["a", "b"], "k", 7));
        let after = String::from_utf8(rewrite(before, &[edit]).unwrap()).unwrap();
        prop_assert_eq!(number(after.as_bytes(), &["a", "b", "k"]), Some(7), "{}", after);
        for other in [&["a", "b", "j"][..], &["a", "c", "j"], &["a", "c"], &["other", "k"], &["k"]] {
            prop_assert_eq!(number(after.as_bytes(), other), number(before, other), "{}", after);
        }
        for kept in ["yes", "note", "rubbish"] {
            prop_assert_eq!(after.matches(kept).count(), text.matches(kept).count());
        }
        prop_assert!(text.parse::<DocumentMut>().is_err() || after.parse::<DocumentMut>().is_ok(), "{}", after);
    }

    #[test]
    fn any_bytes_are_read_and_take_an_edit(bytes in prop::collection::vec(any::<u8>(), 0..60), text in files()) {
        let bytes = [text.as_bytes(), &bytes].concat();
        let after = rewrite(&bytes, &[Edit::new(&["sound"], "music", 7)]).unwrap();
        prop_assert_eq!(number(&after, &["sound", "music"]), Some(7));
    }
}
