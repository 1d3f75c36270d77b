use proptest::prelude::*;

use super::*;
use crate::console::{Buttons, Controller, Input, Outcome, Rng};
use crate::testing::seeded;

fn log(inputs: &[Input]) -> InputLog {
    let mut log = InputLog::default();
    inputs.iter().for_each(|&input| log.push(input));
    log
}

fn recording(inputs: InputLog) -> Recording {
    Recording {
        game: "cat".into(),
        mode: "classic".into(),
        rules: 1,
        level: Some(RecordedLevel::File(b"name = '''\r\n\xff".to_vec())),
        seed: u64::MAX,
        assisted: true,
        inputs,
        score: 42,
        outcome: Some(Outcome::Lost),
    }
}

/// Both players change their buttons about this many times a second each.
fn mashing(changes_per_second: i32, ticks: u32) -> InputLog {
    let (mut rng, mut input, mut log) = (Rng::new(1), Input::default(), InputLog::default());
    for _ in 0..ticks {
        for player in &mut input.players {
            let changes = rng.range(0, 59) < changes_per_second;
            let held = if changes {
                Buttons::from_byte([0, 0, 1, 2, 4, 8, 16, 20, 24][rng.range(0, 8) as usize])
            } else {
                player.held
            };
            *player = Controller { held, pressed: held.without(player.held) };
        }
        log.push(input);
    }
    log
}

fn sample() -> String {
    write(&recording(mashing(6, 600))).unwrap()
}

#[test]
fn a_minute_of_two_players_mashing_takes_under_two_kilobytes() {
    let size = write(&recording(mashing(8, 3600))).unwrap().len();
    assert!(size < 2000, "{size} bytes");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (text, expected) = (sample(), read(sample().as_bytes()).unwrap());
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "  \n\n\t"),
        format!("# mine\n{}", text.trim()),
    ];
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(read(&bytes).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_as_that() {
    let text = sample();
    for length in 0..text.trim_end().len() {
        let cause = read(&text.as_bytes()[..length]).unwrap_err();
        assert!(cause.contains(if length < 28 { "not a recording" } else { "cut short" }), "{length}: {cause}");
    }
}

#[test]
fn each_edit_has_its_message() {
    for (old, new, cause) in [
        ("recording 1\"", "recording 2\"\nnovelty = 1", "newer"),
        ("assisted = true", "assisted = false", "edited"),
        ("seed = \"1", "seed = \"", "edited"),
        ("\"cat\"", "\"invaders\"", "edited"),
        ("ticks = 600", "ticks = 599", "edited"),
        ("ticks = 600", "ticks = 1296001", "6 hours"),
        ("rules = 1", "rules = 1\nhat = 1", "\"hat\" is unknown"),
        ("score = 42", "score = -42", "`score`"),
    ] {
        let error = read(sample().replace(old, new).as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{new}: {error}");
    }
    assert!(read(format!("{}#{}", sample(), " ".repeat(1 << 20)).as_bytes()).unwrap_err().contains("1 MB"));
}

#[test]
fn buttons_that_inflate_beyond_their_ticks_and_a_play_that_is_too_long_are_refused() {
    let bomb = write(&recording(mashing(60, 3000))).unwrap().replace("ticks = 3000", "ticks = 3");
    assert!(read(bomb.as_bytes()).unwrap_err().contains("`buttons`"));
    assert!(write(&recording(mashing(0, 6 * 216_000 + 1))).unwrap_err().contains("6 hours"));
}

fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let run = (any::<[u8; 4]>(), any::<bool>(), any::<u64>(), prop_oneof![0..3usize, 250..600usize]);
    let input = |([a, b, c, d], invincible, best_score, ticks): ([u8; 4], bool, u64, usize)| {
        let player =
            |held, pressed| Controller { held: Buttons::from_byte(held), pressed: Buttons::from_byte(pressed) };
        let first = Input { players: [player(a, b), player(c, d)], invincible, best_score };
        [vec![first; 1 + ticks % 2], vec![Input { players: [player(a, 0), player(c, 0)], ..first }; ticks]].concat()
    };
    prop::collection::vec(run.prop_map(input), 0..8).prop_map(|runs| runs.concat())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_inputs_come_back_tick_for_tick(inputs in any_inputs()) {
        let read = read(write(&recording(log(&inputs))).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(Vec::from_iter((0..).map_while(|tick| read.inputs.get(tick))), &inputs[..]);
        prop_assert_eq!(read, recording(log(&inputs)));
    }

    #[test]
    fn a_truncated_log_is_the_log_of_the_earlier_ticks(inputs in any_inputs(), kept in 0..1200usize) {
        let mut truncated = log(&inputs);
        truncated.truncate(kept as u32);
        prop_assert_eq!(truncated, log(&inputs[..kept.min(inputs.len())]));
    }

    #[test]
    fn damage_gives_a_plain_message_or_the_same_play(at in 0..sample().len(), byte: u8) {
        let (mut bytes, original) = (sample().into_bytes(), read(sample().as_bytes()).unwrap());
        bytes[at] = byte;
        match read(&bytes) {
            // Replaying is what checks a score.
            Ok(damaged) => prop_assert_eq!(Recording { score: original.score, ..damaged }, original),
            Err(cause) => prop_assert!(!cause.contains(char::is_control)),
        }
    }
}
