use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn assert_fault<T: std::fmt::Debug>(result: Result<T, NotationError>, line: usize, cause: &str) {
    let fault = result.unwrap_err();
    assert!(fault.line == line && fault.cause.contains(cause), "{fault:?} is not {cause:?} on line {line}");
}

#[test]
fn frames_stand_side_by_side_however_the_file_was_saved() {
    let clean = sheet::parse("sprite dot\nk. ww\n.k ..\n", "kw").unwrap();
    assert_eq!((clean[0].width, clean[0].height, &clean[0].pixels[..]), (2, 2, &[1, 0, 0, 1, 2, 2, 0, 0][..]));
    assert_eq!(sheet::parse("\u{feff}# a dot\r\n sprite  dot\r\n\r\n\tk.\tww \r\n.k ..", "kw").unwrap(), clean);
}

#[test]
fn a_bad_sprite_is_named_by_its_line() {
    for (text, line, cause) in [
        ("sprite a\nkk\n\nk", 4, "ragged row"),
        ("sprite a\nk k\nk", 3, "ragged row"),
        ("sprite a\nk kk", 2, "ragged row"),
        ("# note\nsprite a\nkz", 3, "unknown colour 'z'"),
        ("sprite a\nk\nsprite a\nk", 3, "twice"),
        ("sprite 9", 1, "not a name"),
        ("sprite a", 1, "no rows"),
        ("kk", 1, "starts with `sprite`"),
    ] {
        assert_fault(sheet::parse(text, "k"), line, cause);
    }
}

#[test]
fn a_bad_palette_or_font_is_named_by_its_line() {
    assert_fault(swatches::parse("k ink 000000 k\nw white fff k"), 2, "hexadecimal");
    assert_fault(swatches::parse("k ink 000000 z"), 1, "unknown colour");
    assert_fault(glyphs::parse("glyphs ab\nx"), 1, "2 characters, but 1");
    assert_fault(glyphs::parse("glyphs a\nx\nabove ée\nx"), 3, "not drawn yet");
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn any_jumble_parses_or_is_refused_on_a_line_that_exists(
        text in "(sprite a\n|glyphs a\n|above éa\n|instrument x pulse\n|tune t\n|x: |c4|k ink 000000 k|[kx.1 \n:>+|#é]){1,16}",
    ) {
        let faults = [sheet::parse(&text, "kx").err(), music::parse(&text).err(), glyphs::parse(&text).err(), swatches::parse(&text).err()];
        prop_assert!(faults.iter().flatten().all(|fault| (1..=text.lines().count()).contains(&fault.line)));
    }
}
