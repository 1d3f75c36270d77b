use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::shell::profile::Board;
use crate::testing::seeded;

const CLEAN: &str = "cat 1420 2026-12-25 Ada\ncat/assisted 7 2026-12-24 Bo, the \"cat\"\n";

fn with_warnings(bytes: &[u8]) -> (Vec<Entry>, Vec<String>) {
    let mut warnings = Vec::new();
    let boards = read(bytes, &["cat"], |line, fault| warnings.push(format!("{line}: {}", fault.cause))).unwrap();
    (boards.names().flat_map(|board| boards.entries(board)).cloned().collect(), warnings)
}

#[track_caller]
fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    let (entries, warnings) = with_warnings(text.as_ref());
    assert!(warnings.is_empty(), "{warnings:?} for {:?}", String::from_utf8_lossy(text.as_ref()));
    entries
}

fn play(name: &str) -> Entry {
    Entry { board: Board::parse("cat"), score: 5, date: date(2026, 12, 25), name: name.into() }
}

fn with_play(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    rewrite(bytes, &[Change { old: None, new: play(name) }])
}

const SHEETS: [&str; 13] = [
    "#,hothouse,leaderboard,1\ncat,1420,2026-12-25,Ada,,\n,,,,\ncat/assisted,7,2026-12-24,'Bo,',the,'''cat'''\n",
    "sep=;\r\ncat;1.420;25.12.2026;Ada\r\nCAT/Assisted;7,0;24.12.26;'Bo, the ''cat'''\r\n;;;\r\n",
    "cat\t1,420\t12/25/2026 2:30 PM\tAda\ncat/assisted\t7.0\t24-Dec-26\t'Bo, the ''cat'''\n",
    "'cat','1420','2026-12-25','Ada'\n'cat/assisted','7','Dec 24, 2026','Bo, the ''cat'''\n",
    "'cat' 1420 2026-12-25 'Ada'\n'cat/assisted' 7 2026-12-24 'Bo, the ''cat'''\n",
    "cat, 1420, 2026-12-25, Ada\ncat/assisted, 7, 2026-12-24, Bo, the 'cat'\n",
    ",cat,1420,2026-12-25,14:30,Ada\n,cat/assisted,7,2026-12-24T09:00:00Z,'Bo, the ''cat'''\n",
    "BOARD SCORE DATE NAME\ncat 1420 2026-12-25 Ada\ncat/assisted 7 2026-12-24 Bo, the 'cat'\n",
    "Name ,Date,Score,Board\nAda,2026-12-25,1420,cat\n'Bo, the ''cat''',2026-12-24,7,cat/assisted\n",
    "#;board;score;date;name;notes\n1;cat;1420;2026-12-25;Ada;wow\n2;cat/assisted;7;2026-12-24;Bo, the 'cat';\n",
    "Board\tScore\tDate\tName\tNotes\ncat\t1420\t2026-12-25\tAda\twow\ncat/assisted\t7\t2026-12-24\tBo, the 'cat'\n",
    "# hothouse leaderboard 1,\ncat 1420 2026-12-25 Ada,\ncat/assisted 7 2026-12-24 Bo, the 'cat'\n",
    "'# hothouse leaderboard 1'\n'cat 1420 2026-12-25 Ada'\n'cat/assisted 7 2026-12-24 Bo, the ''cat'''\n",
];

#[test]
fn a_sheet_reads_as_the_clean_file_and_keeps_its_rows_through_a_play() {
    for sheet in SHEETS.map(|sheet| sheet.replace('\'', "\"")) {
        assert_eq!(entries(&sheet), entries(CLEAN), "{sheet}");
        let after = String::from_utf8(with_play(sheet.as_bytes(), "New").unwrap()).unwrap();
        assert!(after.contains(&sheet));
        assert_eq!(entries(after), entries(with_play(CLEAN.as_bytes(), "New").unwrap()));
    }
}

#[test]
fn a_newer_format_is_known_in_cells_too() {
    for header in ["#,hothouse,leaderboard,2", "\"# hothouse leaderboard 2\"", "# hothouse leaderboard 2;;;"] {
        assert!(with_play(header.as_bytes(), "A").unwrap_err().contains("newer"), "{header}");
    }
}

#[test]
fn a_score_may_have_a_format() {
    for (separator, written, score) in [
        (',', "420.00", 420),
        (',', "1,234,567", 1_234_567),
        (',', "12,34,567", 1_234_567),
        (',', "3,000", 3000),
        (',', "1,234.00", 1234),
        (',', "4.2E+02", 420),
        (';', "3.000", 3000),
        (';', "1.234,00", 1234),
        (';', "1\u{202f}234", 1234),
        (';', "1'234", 1234),
    ] {
        let row = ["cat", &format!("\"{written}\""), "2026-12-25", "A"].join(&separator.to_string());
        assert_eq!(entries(row)[0].score, score, "{written}");
    }
}

#[test]
fn what_could_mean_two_things_or_nothing_is_named() {
    for (row, cause) in [
        ("cat,420.000,2026-12-25,A", "decimals or thousands"),
        ("cat;420,000;2026-12-25;A", "decimals or thousands"),
        ("cat,42.5,2026-12-25,A", "whole number"),
        ("cat,#REF!,2026-12-25,A", "#REF!"),
        ("cat,-4,2026-12-25,A", "whole number"),
        ("cat,42,01/02/2026,A", "day or the month"),
        ("cat,42,25/12/26,A", "day or the year"),
        ("cat,42,46381,A", "count of days"),
        ("cat,42,2026-12-25,,", "no name"),
        ("cat lots 2026-12-25 a,b,c,d", "lots"),
        ("My scores,,,", "BOARD SCORE DATE NAME"),
    ] {
        let (entries, warnings) = with_warnings(format!("\n{row}").as_bytes());
        assert!(entries.is_empty() && warnings[0].starts_with("2: ") && warnings[0].contains(cause), "{warnings:?}");
    }
}

#[test]
fn a_line_of_words_gives_all_of_its_name() {
    for name in ["=1+1", "a,\"b\"", "\"Ada\"", "\"Big\" Al, Jr", "Ada,,", "a;b;c;d", "14:30", "2:30 PM", "'42"] {
        for gap in [" ", "\t"] {
            assert_eq!(entries(["cat", "5", "2026-12-25", name].join(gap)), [play(name)]);
        }
    }
}

#[test]
fn a_time_among_the_words_stays_in_the_name_and_is_pointed_out() {
    let (entries, warnings) = with_warnings(b"cat 5 2026-12-25 14:30 Ada");
    assert!(entries == [play("14:30 Ada")] && warnings[0].contains("time of day"), "{warnings:?}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_line_in_another_encoding_is_read_at_the_end_and_is_never_garbled() {
    let (marked, line) = (format!("\u{feff}{CLEAN}"), "cat 50 2026-12-26 Zoë\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let appended = [utf16(&marked, order), line.into()].concat();
        assert_eq!(entries(&appended), entries(CLEAN.to_owned() + line));
        assert!(String::from_utf8(with_play(&appended, "A").unwrap()).unwrap().contains(line));
        let enclosed = [appended, utf16(CLEAN, order)].concat();
        assert!(with_warnings(&enclosed).1[0].starts_with("3: it mixes UTF-16"));
        assert!(with_play(&enclosed, "A").unwrap_err().contains("line 3"));
    }
    let wide_line = [CLEAN.into(), utf16(line, u16::to_le_bytes)].concat();
    assert!(matches!(&with_warnings(&wide_line).1[..], [only] if only.starts_with("3: it mixes UTF-16")));
    assert!(with_play(&wide_line, "A").unwrap().windows(wide_line.len()).any(|kept| kept == wide_line));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_name_comes_back_from_any_sheet(name in "(14:30 |[ab,;|\"#=' ]){1,8}", sheet in prop::sample::select(&SHEETS[..])) {
        let name = text::tidy(&name);
        prop_assume!(!name.is_empty());
        let after = with_play(sheet.replace('\'', "\"").as_bytes(), &name).unwrap();
        prop_assert!(entries(after).contains(&play(&name)));
    }

    #[test]
    fn what_a_csv_writer_saves_is_read_back(name in "[ab,;\"#=']{1,6}( [ab\"]{1,3})?", separator in prop::sample::select(&b",;\t"[..])) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["cat", "5", "2026-12-25", &name]).unwrap();
        prop_assert_eq!(entries(writer.into_inner().unwrap()), [play(&name)]);
    }

    #[test]
    fn no_row_panics(row in "(cat|[0-9]{1,5}|Dec|[-,;|\t \".:/eTé#]){0,16}") {
        let (entries, warnings) = with_warnings(row.as_bytes());
        prop_assert!(entries.len() <= 1 && warnings.len() <= 1);
    }
}
