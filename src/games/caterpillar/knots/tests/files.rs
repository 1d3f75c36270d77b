//! Knot files, and what `check` says of them.

use super::*;
use crate::console::levels::{CheckOptions, Verdict};
use crate::games::caterpillar::check::check;
use crate::games::caterpillar::file::read_knot;
use crate::games::caterpillar::knots::place::Place;
use crate::testing::seeded;

const SAMPLE: &str = include_str!("../../../../../tests/formats/1/knot.toml");

fn file(map: &str) -> String {
    format!("knot = true\nmap = \"\"\"\n{}\n\"\"\"\n", map.replace(' ', "\n"))
}

fn checked(text: &str, most_nodes: u64) -> Result<Verdict, String> {
    check(text.as_bytes(), CheckOptions { seed: 0, most_nodes, progress: &mut |_| {} }).map_err(|flaw| flaw.to_string())
}

#[test]
fn the_released_sample_is_read_the_same_however_it_is_saved() {
    let clean = read_knot(SAMPLE.as_bytes()).unwrap();
    assert_eq!((clean.title.name.as_str(), clean.place, clean.par), ("Odds and Ends", Place::Pond, Some(13)));
    let wide = Vec::from_iter(format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes));
    let shouted = SAMPLE.replace("knot =", "KNOT =").replace("\"pond\"", "\"Pond\"");
    for bytes in [SAMPLE.replace('\n', "  \r\n\t").into_bytes(), wide, shouted.into_bytes()] {
        let file = read_knot(&bytes).unwrap();
        assert!(file.knot == clean.knot && file.place == clean.place && file.title == clean.title);
    }
}

#[test]
fn each_flaw_has_its_place_and_its_remedy() {
    let good = file("1@gX");
    for (text, message) in [
        (file("1@gx"), "line 3, column 4: the character 'x' is unknown in a knot"),
        (file("1@g."), "no way out; put an X"),
        (file("X1@X"), "line 3, column 4: a knot has at most 1 way out"),
        (file("1.gX"), "no head; put an @"),
        (file(".@gX"), "line 3, column 2: the head has no body"),
        (file("1@g @.X"), "line 4, column 1: this is a second @"),
        (file("1.. .@X"), "line 3, column 1: the body is broken here; put 1 beside @"),
        (file("31@X"), "line 3, column 1: the body is broken here; put 3 beside 2"),
        (file("1@PPPPPPPX"), "line 3, column 9: a knot has at most 6 pots"),
        (file("1@gggggggggggX"), "at most 10 cabbages"),
        (file("1@LLLLLX"), "at most 4 leaves"),
        (file("1@dddddddddX"), "at most 8 drops"),
        (
            file(&format!("1@{}X", ".".repeat(18))),
            "line 3, column 21: the map is too large; keep it within 20 columns and 10 rows",
        ),
        (file(&format!("1@X{}", " ...".repeat(10))), "line 13, column 1: the map is too large"),
        (file("1@X .."), "ragged"),
        (format!("night = true\n{good}"), "line 1, column 1: a knot has no such key"),
        (format!("place = \"moon\"\n{good}"), "`place` should be \"bench\""),
        (format!("format = 2\n{good}"), "newer than this program"),
        (good.replace("true", "\"true\""), "true or false, with no quotes"),
        (good.replace("knot = true", ""), "for a knot, add `knot = true`"),
        (good.replace("knot = true", "place = \"pond\""), "only a knot has a `place`"),
    ] {
        let said = checked(&text, 100).unwrap_err();
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn check_gives_the_fewest_steps_and_their_route_or_a_certain_no_or_its_limit() {
    let Ok(Verdict::Winnable(win)) = checked(&format!("par = 5\n{}", file("1@X .g.")), 100) else { panic!() };
    assert_eq!(win.summary, "in 3 steps, which is the fewest: down right up");
    assert_eq!(win.warnings, ["the par is 5, but the fewest steps are 3"]);
    assert!(matches!(checked(&file("1@X #g#"), 100), Ok(Verdict::Unwinnable(cause)) if cause.contains("2 positions")));
    assert!(matches!(checked(SAMPLE, 20), Ok(Verdict::Unknown(cause)) if cause.contains("--nodes")));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_map_is_checked_or_refused_in_one_clean_line(rows in prop::collection::vec("[.#wNE_=XgLdP@123é\t]{4}", 0..4), room in rooms()) {
        for map in [rows.join(" "), room] {
            if let Err(message) = checked(&file(&map), 500) {
                prop_assert!(!message.contains(char::is_control));
            }
        }
    }
}
