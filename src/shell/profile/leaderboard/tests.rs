use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::shell::profile::Board;
use crate::testing::seeded;

const CLEAN: &str =
    "# hothouse leaderboard 1\ncat 42 2026-12-25 Zoë Müller\ncat/assisted 7 2026-12-24 R2 D2\ncat 9 2026-12-25 42\n";

fn entry(score: u64, name: &str) -> Entry {
    Entry { board: Board::parse("cat"), score, date: date(2026, 12, 25), name: name.into() }
}

fn added(new: Entry) -> Change {
    Change { old: None, new }
}

fn whole(bytes: &[u8]) -> Boards {
    read(bytes, &["cat"], |line, fault| panic!("line {line}: {}", fault.cause)).unwrap()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_and_still_does_after_a_play() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "   ").replace('\n', " \n\n  # a note\n  "),
        CLEAN.split_once('\n').unwrap().1.trim_end().into(),
        CLEAN.replace("cat", "Cat").replace("assisted", "ASSISTED"),
        CLEAN.replace('-', "/"),
        CLEAN.replace("2026-12-25", "25.12.2026").replace("2026-12-24", "12/24/2026"),
        marked.clone(),
    ];
    let encoded = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
    ];
    let mut after = whole(CLEAN.as_bytes());
    after.apply(added(entry(10, "Łucja 猫")));
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(whole(&bytes), whole(CLEAN.as_bytes()));
        let rewritten = String::from_utf8(rewrite(&bytes, &[added(entry(10, "Łucja 猫"))]).unwrap()).unwrap();
        assert_eq!(whole(rewritten.as_bytes()), after);
    }
}

#[test]
fn lines_that_cannot_be_read_are_named_and_kept_byte_for_byte() {
    let bytes = b"# hothouse leaderboard 1\n\xff\xe9 rubbish\nchess 1 2026-12-25 A\ncat x 2026-12-25 A\ncat 1 01/02/2026 A\ncat 1 2026-02-30 A\ncat 1 2026-12-25\n";
    let mut warnings = Vec::new();
    let boards = read(bytes, &["cat"], |line, fault| warnings.push(format!("{line} {}", fault.cause))).unwrap();
    assert_eq!((boards, warnings.len()), (Boards::default(), 6));
    for (at, cause) in
        ["BOARD SCORE", "unknown", "whole number", "day or the month", "exists", "no name"].iter().enumerate()
    {
        assert!(warnings[at].starts_with(&(at + 2).to_string()) && warnings[at].contains(cause), "{}", warnings[at]);
    }
    assert!(rewrite(bytes, &[added(entry(1, "A"))]).unwrap().starts_with(bytes));
}

#[test]
fn a_newer_format_is_neither_read_nor_written() {
    let bytes = b"\n#  Hothouse Leaderboard 2\ncat 1 2026-12-25 A\n";
    assert!(read(bytes, &["cat"], |_, _| {}).unwrap_err().contains("newer"));
    assert!(rewrite(bytes, &[added(entry(1, "A"))]).unwrap_err().contains("newer"));
}

#[test]
fn a_tie_goes_to_the_earlier_date_and_then_the_earlier_line() {
    let boards = whole(b"cat 5 2026-12-25 B\ncat 5 2026-12-25 C\ncat 5 2026-12-24 A\ncat 6 2026-12-26 Top");
    assert_eq!(
        Vec::from_iter(boards.entries(&Board::parse("cat")).iter().map(|entry| &entry.name)),
        ["Top", "A", "B", "C"]
    );
}

#[test]
fn signing_renames_only_the_last_of_equal_plays() {
    let play = entry(5, "PLAYER");
    let sign = Change { old: Some(play.clone()), new: entry(5, "Ada") };
    let twice = rewrite(b"", &[added(play.clone()), added(play.clone())]).unwrap();
    let expected = "# hothouse leaderboard 1\ncat 5 2026-12-25 PLAYER\ncat 5 2026-12-25 Ada\n".as_bytes();
    assert_eq!(rewrite(&twice, std::slice::from_ref(&sign)).unwrap(), expected);
    assert_eq!(rewrite(b"", &[added(play.clone()), added(play), sign]).unwrap(), expected);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_name_comes_back_from_one_plain_line(typed in "(?s).{1,16}", score: u64) {
        let play = entry(score, &text::tidy(&format!("x{typed}")));
        let bytes = rewrite(b"", &[added(play.clone())]).unwrap();
        prop_assert_eq!(String::from_utf8_lossy(&bytes).matches(|c: char| c.is_control() && c != '\t').count(), 2);
        prop_assert_eq!(whole(&bytes).entries(&Board::parse("cat")).to_vec(), vec![play]);
    }

    #[test]
    fn whatever_the_file_holds_a_play_adds_one_entry(junk in prop::collection::vec(any::<u8>(), 0..80), cut in 0..CLEAN.len()) {
        let bytes = [&CLEAN.as_bytes()[..cut], &junk, &CLEAN.as_bytes()[cut..]].concat();
        if let Ok(mut boards) = read(&bytes, &["cat"], |_, fault| assert!(!fault.cause.contains(char::is_control))) {
            boards.apply(added(entry(1, "New")));
            let after = rewrite(&bytes, &[added(entry(1, "New"))]).unwrap();
            prop_assert_eq!(read(&after, &["cat"], |_, _| {}).unwrap(), boards);
        }
    }
}
