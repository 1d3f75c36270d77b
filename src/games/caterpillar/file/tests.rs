use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::console::Rng;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;
use crate::testing::seeded;

const CLEAN: &str = "format = 1\nname = \"Zoë\"\nmap = \"\"\"\n,,,,,#######\n,,,,,#.....#\n,,,>,...g..#\n,,,,,#.....#\n,,,,,#######\n\"\"\"\n[scatter]\ngood = 2\n";

#[test]
fn a_small_map_is_centred() {
    let GardenFile { garden, name, .. } = read(CLEAN.as_bytes()).unwrap();
    assert_eq!((name.as_str(), garden.start.cell, garden.planted[0].cell), ("Zoë", Cell(13, 8), Cell(18, 8)));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let texts = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "  \n\t "),
        CLEAN.replace("\"\"\"\n", "\"\"\"\n\n").replace("\n\"\"\"", "\n \n\"\"\""),
        CLEAN.replace("name", "Name").replace("map", "MAP").replace("[scatter]\ngood", "[Scatter]\nGood"),
        CLEAN.replace("\"\"\"", "@@@").replace('@', "'"),
    ];
    let encoded = [
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.to_vec(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let file = read(&bytes).unwrap();
        assert!(file.name == "Zoë" && file.garden == read(CLEAN.as_bytes()).unwrap().garden);
    }
}

#[test]
fn a_name_is_read_without_the_map() {
    let names = ["name = ' Two   words '\nmap = '?'", "", "name = 1", "name ="]
        .map(|text| Some(read_title(text.as_bytes())?.name));
    assert_eq!(names, [Some("Two words".into()), Some("Garden".into()), None, None]);
}

#[test]
fn each_flaw_has_its_line_column_and_remedy() {
    for (old, new, place, words) in [
        ("...g", "..?g", (6, 8), "'?' is unknown; use"),
        (",,,>,...g", "   ,,,>,..?g", (6, 11), "'?' is unknown"),
        ("name", "nome", (2, 1), "\"nome\" is unknown here; use"),
        ("good", "god", (11, 1), "\"god\" is unknown"),
        ("g..#", "g.#", (6, 12), "ragged"),
        (">", ",", (3, 7), "no head; put"),
        ("...g", "..<g", (6, 8), "second head"),
        (",,,>", ",#,>", (6, 4), "no room for the body"),
        ("#.....#\n,,,>", "#...#.#\n,,,>", (5, 11), "dead end"),
        ("good = 2", "good = 99", (11, 8), "ask for fewer"),
        ("good = 2", "good = -1", (11, 8), "whole number"),
        ("format = 1", "format = 2\nnovelty = 1", (1, 10), "newer"),
        ("...g", "..Ag", (6, 8), "two ends"),
        ("format = 1", "a = 1\na.b..c = 1", (2, 5), "not TOML"),
        ("\"Zoë\"", "Zoë", (2, 8), "not TOML"),
        ("\"Zoë\"", "“Zoë”", (2, 8), "straight quotes"),
        ("...g", "..\\g", (6, 9), "a \\ has a special meaning"),
        ("Zoë\"", "Zoë\u{a0}!", (2, 14), "closing quote is missing"),
        ("Zoë", "Say \"hi\"", (2, 14), "a quote ends the text"),
        ("#\n\"\"\"", "#", (11, 1), "end the map with"),
        ("format = 1", "par = '9'", (1, 7), "with no quotes"),
        ("format = 1", "format =\u{a0}1", (1, 9), "special space"),
        ("format = 1", "```toml", (1, 8), "remove the lines of ```"),
        ("format = 1", "night = yes", (1, 9), "true or false"),
        ("format = 1", "NAME = 'A'", (2, 1), "`name` is given twice"),
        ("format = 1", "turns = 9", (1, 1), "`turns` belongs under a line [feat]"),
        ("format = 1", "good = 9", (1, 1), "`good` belongs under a line [scatter]"),
        ("good = 2", "par = 9", (11, 1), "`par` belongs above"),
        ("map =", "[feat]\nmap =", (4, 1), "`map` belongs above"),
        ("map = \"\"\"", "", (4, 1), "put the map's rows between"),
    ] {
        let flaw = read(CLEAN.replacen(old, new, 1).as_bytes()).err().unwrap_or_else(|| panic!("{new} was accepted"));
        assert!(flaw.cause.contains(words) && (flaw.line, flaw.column) == place, "{new}: {flaw}");
    }
    let plain = CLEAN.replace("good = 2", "");
    assert!(
        read(plain.replace(",...g", ",x..g").as_bytes())
            .err()
            .unwrap()
            .to_string()
            .starts_with("line 6, column 9: this cabbage is out of reach")
    );
    assert!(read(plain.replace("...g", "....").as_bytes()).err().unwrap().cause.contains("no good cabbage"));
    assert!(read(format!("{CLEAN}#{}", " ".repeat(65_536)).as_bytes()).err().unwrap().cause.contains("64 KB"));
}

#[test]
fn a_name_keeps_its_board_and_a_garden_with_none_has_its_own() {
    let key = |text: &str| {
        let Ok(AnyFile::Garden(reading)) = read_any(text.as_bytes()) else { panic!("{text}") };
        let key = reading.key;
        assert_eq!(read_title(text.as_bytes()).unwrap().key, key);
        key
    };
    assert_eq!([key(CLEAN), key(&CLEAN.replace("Zoë", "Garden"))], ["zoë", "garden"]);
    assert_ne!(key(&CLEAN.replace("Zoë", "???")), key(&CLEAN.replace("Zoë", "★")));

    let unnamed = CLEAN.replace("name = \"Zoë\"", "");
    assert_eq!(key(&unnamed), "garden-cfd5f80e");
    assert_eq!(key(&format!("# Mine\npar = 30\n{}", unnamed.replace('\n', " \r\n  "))), key(&unnamed));
    for other in [unnamed.replace("...g", "..g."), unnamed.replace("good = 2", "good = 1")] {
        assert_ne!(key(&other), key(&unnamed));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_garden_that_is_accepted_always_has_a_legal_step(rows in prop::collection::vec("(\\.{3}|[.#~=_NESWxs:!b]){8}", 5), seed: u64) {
        let map: String = rows.iter().map(|row| format!(",,,,{}\n", &row[..8])).collect();
        if let Ok(file) = read(format!("map = \"\"\"\n,,,>.g..A.A.\n{map}\"\"\"").as_bytes()) {
            let (mut rng, garden) = (Rng::new(seed), Arc::new(file.garden));
            let mut state = GardenState::new(garden, &mut rng);
            for _ in 0..400 {
                let to = state.next_move(Some(Direction::ALL[rng.range(0, 3) as usize]));
                prop_assert!(state.moves().any(|legal| legal == to));
                state.step(to);
            }
        }
    }

    #[test]
    fn damage_gives_a_plain_message_or_a_garden(junk in prop::collection::vec(any::<u8>(), 0..6), at in 0..CLEAN.len()) {
        if let Err(flaw) = read(&[&CLEAN.as_bytes()[..at], &junk, &CLEAN.as_bytes()[at..]].concat()) {
            prop_assert!(!flaw.cause.contains(char::is_control) && flaw.line >= 1 && flaw.column >= 1);
        }
    }
}

#[test]
fn thousands_of_comments_move_no_flaw_and_thousands_of_values_are_refused() {
    let flaw = |text: String| super::read(text.as_bytes()).err().unwrap();
    let unknown = flaw("# é\n\n".repeat(5000) + "  colour = 1\n");
    assert_eq!((unknown.line, unknown.column), (10_001, 3));
    assert!(flaw("# \u{7}\n".into()).cause.contains("not TOML"));
    assert!(flaw(format!("map = [{}]", "1,".repeat(5000))).cause.contains("far more"));
}
