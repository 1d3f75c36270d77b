use proptest::prelude::*;

use super::super::note::Pitch::{Arpeggio, Slide, Steady};
use super::*;
use crate::testing::seeded;

const BAND: &str = "instrument x pulse\ninstrument y noise\n";

fn piece(text: &str) -> Piece {
    parse(&format!("{BAND}{text}")).unwrap().remove(0)
}

fn notes(line: &str) -> Vec<Note> {
    piece(&format!("effect e\nx: {line}")).phrases.remove(0)
}

#[test]
fn notes_keep_the_last_length() {
    let notes = notes("a4:2 c#4 r:1 c4>bb4 c4+e4+g4").into_iter().map(|note| (note.start, note.pitch, note.steps));
    let wanted = [(0, Steady(69), 2), (2, Steady(61), 2), (5, Slide(60, 70), 1), (6, Arpeggio(60, 64, 67), 1)];
    assert_eq!(Vec::from_iter(notes), wanted);
}

#[test]
fn a_chord_is_tied_and_repeated_as_a_whole() {
    let notes = notes("c4,e4:14 ~:2 | ~:4 r %").into_iter().map(|note| (note.start, note.pitch, note.steps));
    assert_eq!(
        Vec::from_iter(notes),
        [(0, Steady(60), 20), (0, Steady(64), 20), (24, Steady(60), 4), (24, Steady(64), 4)]
    );
}

#[test]
fn a_dynamic_holds_for_its_line_and_an_accent_for_its_note() {
    let forces = notes("c4 c4:2! c4? ff c4 c4!\nx: c4").into_iter().map(|note| note.force);
    assert_eq!(Vec::from_iter(forces), [100, 133, 50, 150, 200, 100]);
}

#[test]
fn the_order_lays_patterns_end_to_end_and_transposes_all_but_drums() {
    let piece = piece(
        "tune t key=am\npattern air\nx: c4:8\npattern beat\ny: c6:2\n\
         play beat times=3\nloop\nplay air+12 beat shift=2 times=2\nplay air@y key=g",
    );
    let clips = |name: &str| -> Vec<_> {
        let part = piece.parts.iter().find(|part| part.name == name).unwrap();
        part.clips.iter().map(|clip| (clip.start, clip.steps, clip.times, clip.semitones)).collect()
    };
    assert_eq!(clips("x"), [(6, 8, 2, 14)]);
    assert_eq!(clips("y"), [(0, 2, 3, 0), (6, 2, 8, 0), (22, 8, 1, 0)]);
    assert_eq!((piece.form.steps, piece.form.loop_start), (30, Some(6)));
    assert_eq!(Vec::from_iter(piece.keys.iter().map(|key| (key.start, key.tonic))), [(0, 0), (6, 2), (22, 7)]);
}

#[test]
fn a_bad_sound_is_named_by_its_line() {
    let crowd: String = (0..17).map(|number| format!("instrument i{number} saw\n")).collect();
    let crowd = (0..17).fold(crowd + "effect e\n", |text, number| text + &format!("i{number}: c4\n"));
    for (text, line, cause) in [
        ("effect e\nx: h4", 4, "bad note \"h4\""),
        ("effect e\nx: c4:0", 4, "bad note"),
        ("effect e\nz: c4", 4, "defined above"),
        ("effect e\nx: c4 r ~", 4, "must follow a note"),
        ("effect e\nx: c4:1024 ~", 4, "at most 1024 steps"),
        ("effect e\nx: %", 4, "no note comes before"),
        ("effect e\nx: c4,d4,e4,f4,g4,a4,b4", 4, "at most 6 notes"),
        ("tune t bar=4\nx: c4:3 |", 4, "3 steps into a bar"),
        ("tune t\nx: c4:4\ny: c4:3", 3, "cannot repeat evenly"),
        ("effect e tempo=0\nx: c4", 3, "20 to 3000"),
        ("effect e key=h\nx: c4", 3, "a key such as"),
        ("instrument z pulse wobble=1", 3, "unknown setting"),
        ("instrument z harmonics levels=100,101", 3, "from 0 to 100"),
        ("instrument z saw from=2 to=1", 3, "never be heard"),
        ("instrument z saw glide=50\neffect e\nz: c4,e4", 4, "cannot play a chord"),
        ("tune t\npattern a\nx: c4", 3, "no `play` line"),
        ("tune t\npattern a\nplay a", 4, "no notes"),
        ("tune t\nx: c4\npattern a\nx: c4\nplay a", 4, "under a `pattern`"),
        ("tune t\npattern a\nx: c4\npattern a\nx: c4", 6, "twice"),
        ("tune t\npattern a\nx: c4\nplay b", 6, "no pattern is named \"b\""),
        ("tune t\npattern a\nx: c4\nplay", 6, "must follow"),
        ("tune t\npattern a\nx: c4\nplay a a+12", 6, "two parts at once"),
        ("tune t\npattern a\nx: c4\nplay a+37", 6, "at most 36 semitones"),
        ("tune t\npattern a\nx: c4\nplay a@z", 6, "no instrument"),
        ("tune t\npattern a\nx: c4\ny: c4\nplay a@x", 7, "for one instrument"),
        ("tune t\npattern a\nx: c4\nplay a\nloop", 7, "stands alone"),
        ("effect e\npattern a\nx: c4\nloop\nplay a", 6, "cannot loop"),
        (&format!("tune t\npattern a\nx: r:1024{}\nplay a times=64", " r".repeat(15)), 6, "at most 1000000 steps"),
        (&crowd, 20, "at most 16 instruments"),
    ] {
        let fault = parse(&format!("{BAND}{text}")).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{fault:?} is not {cause:?} on line {line}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn any_jumble_is_refused_on_a_line_that_exists_or_has_its_notes_in_order(
        notes in "( c4| r:2| ~| %| e4,g4:4!| pp){0,4}",
        order in "(\nplay (a|b|a b|b@x|a\\+12|a-40)( times=3| shift=-2| key=f#m)?|\nloop|\npattern c|\nx: c4|[@+=é]){1,4}",
    ) {
        let text = format!("{BAND}tune t\npattern a\nx: c4{notes}\npattern b\ny: c6{order}");
        match parse(&text) {
            Err(fault) => prop_assert!((3..=text.lines().count()).contains(&fault.line)),
            Ok(pieces) => {
                let Piece { form, phrases, parts, .. } = &pieces[0];
                prop_assert!(form.loop_start.is_some_and(|start| start < form.steps));
                for part in parts {
                    let mut end = 0;
                    for clip in &part.clips {
                        let notes = &phrases[clip.phrase];
                        prop_assert!(clip.start >= end && notes.is_sorted_by_key(|note| note.start));
                        prop_assert!(notes.iter().all(|note| note.start + u32::from(note.steps) <= clip.steps));
                        end = clip.start + clip.steps * clip.times;
                    }
                    prop_assert!(end <= form.steps);
                }
            }
        }
    }
}
