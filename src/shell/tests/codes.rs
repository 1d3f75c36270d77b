//! Codes as values, and on their way through the clipboard and a QR code.

use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;

use super::*;
use crate::console::Controller;
use crate::shell::code::{self, Shared};
use crate::shell::recording::{InputLog, RecordedLevel};
use crate::testing::seeded;

const GARDEN: &str = include_str!("../../../tests/formats/1/window-box.toml");
const ADDRESS: &str = "https://games.test/hothouse.html";

fn play(runs: &[(u8, u16)], seed: u64, level: Option<RecordedLevel>) -> Recording {
    let mut inputs = InputLog::default();
    for &(held, ticks) in runs {
        let player = Controller { held: Buttons::from_byte(held), ..Controller::default() };
        (0..ticks).for_each(|_| inputs.push(Input { players: [player; 2], ..Input::default() }));
    }
    let (game, mode) = ("cat".into(), "classic".into());
    Recording {
        game,
        mode,
        rules: 1,
        level,
        seed,
        assisted: seed % 2 == 1,
        inputs,
        score: 7,
        outcome: Some(Outcome::Lost),
    }
}

fn any_shared() -> impl Strategy<Value = Shared> {
    let file = || prop::collection::vec(any::<u8>(), 0..200);
    let level =
        prop::option::of(prop_oneof![".{0,9}".prop_map(RecordedLevel::Key), file().prop_map(RecordedLevel::File)]);
    let runs = prop::collection::vec((any::<u8>(), 1..400u16), 0..30);
    let plays = (runs, any::<u64>(), level).prop_map(|(runs, seed, level)| Shared::Play(play(&runs, seed, level)));
    prop_oneof![file().prop_map(Shared::Level), plays]
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn it_comes_back_whole_from_any_message_and_no_cut_or_changed_one_is_taken(
        shared in any_shared(),
        place in any::<prop::sample::Index>(),
        gap in "[ \n\r\t\u{a0}]{1,3}",
        other in "[A-Za-z0-9_é\u{1b}-]",
    ) {
        let code = code::write(&shared).unwrap();
        let (before, after) = code.split_at(place.index(code.len()));
        prop_assert_eq!(&code::read(&format!("Beat this! <{ADDRESS}#{before}{gap}{after}>. See you")), &Ok(shared));
        prop_assert!(code::read(before).is_err());
        let changed = format!("{before}{other}{}", &after[1..]);
        prop_assert!(changed == code || code::read(&changed).is_err_and(|cause| !cause.contains(char::is_control)));
    }

    #[test]
    fn a_changed_body_under_a_true_checksum_is_refused_or_is_a_code_like_any_other(
        shared in any_shared(),
        place in any::<prop::sample::Index>(),
        byte in any::<u8>(),
    ) {
        let code = code::write(&shared).unwrap();
        let mut body = BASE64_URL_SAFE_NO_PAD.decode(&code[7..code.len() - 8]).unwrap();
        *place.get_mut(&mut body) = byte;
        if let Ok(read) = code::read(&code::wrap(&body).unwrap()) {
            prop_assert_eq!(code::read(&code::write(&read).unwrap()), Ok(read));
        }
    }
}

#[test]
fn a_small_code_cannot_unpack_into_much_memory_or_hours_of_checking() {
    let deflated = compress_to_vec(&vec![b' '; 4 << 20], 9);
    let bomb = code::wrap(&[vec![0], postcard::to_allocvec(&deflated).unwrap()].concat()).unwrap();
    assert!(bomb.len() < 8000 && code::read(&bomb).unwrap_err().contains("damaged"));

    let hours = |count: usize| Shared::Play(play(&vec![(0, 3600); count * 60], 0, None));
    assert!(code::write(&hours(3)).unwrap_err().contains("2 hours"));
    let claim = (1u8, "cat", "classic", 1u32, 0u8, 0u64, false, 0u32, 0u8, 3 * 216_000u32, deflated);
    assert!(code::read(&code::wrap(&postcard::to_allocvec(&claim).unwrap()).unwrap()).unwrap_err().contains("2 hours"));
    assert_eq!(code::read(&code::write(&hours(2)).unwrap()), Ok(hours(2)));
}

/// What a phone would make of the screen, in a window of three times its size.
fn scanned(shell: &Shell) -> String {
    let mut canvas = Canvas::new(shell.screen());
    shell.scene().draw(&mut canvas);
    let (pixels, [width, height]) = (canvas.to_rgba(), [shell.screen().width, shell.screen().height].map(usize::from));
    let green = |x: usize, y: usize| pixels[(y / 3 * width + x / 3) * 4 + 1];
    rqrr::PreparedImage::prepare_from_greyscale(3 * width, 3 * height, green).detect_grids()[0].decode().unwrap().1
}

fn sharing_a_minute_of(game: &str, disk: &Memory) -> Shell {
    let games = built_in();
    let mut demo = Shell::new(
        games.clone(),
        launch(&games, Wanted { game: Some(game), autoplay: true, ..Wanted::default() }),
        None,
    );
    demo.wait(3600);
    let target = Target::Replay(demo.last_recording().unwrap());
    let mut shell = Shell::new(games, Launch { target, ..Launch::default() }, Some(disk));
    shell.run(1, disk);
    shell.pad(&["Start"]);
    shell.choose("Share it");
    shell.run(2, disk);
    shell
}

#[test]
fn the_qr_code_holds_the_very_link_that_is_copied_on_either_screen() {
    let disk = Memory::holding("settings.toml", &format!("[share]\naddress = \"{ADDRESS}?game=cat#old\""));
    for game in ["cat", "invaders"] {
        let mut shell = sharing_a_minute_of(game, &disk);
        let seen = scanned(&shell);
        shell.choose("Copy this play");
        assert!(shell.copied() == seen && seen.starts_with(&format!("{ADDRESS}#HH1")), "{seen}");
    }
}

#[test]
fn without_an_address_the_code_is_bare_and_one_can_be_pasted_in() {
    let disk = Memory::default();
    let mut shell = sharing_a_minute_of("cat", &disk);
    shell.choose("Copy this play");
    let bare = shell.copied();
    assert!(bare.starts_with("HH1"));
    shell.choose("Page address");
    for (text, stays) in [("games.test", true), (ADDRESS, false)] {
        shell.handle(Event::Text(String::new()));
        shell.handle(Event::Pasted(Ok(text.into())));
        shell.handle(Event::TextDone);
        shell.run(3, &disk);
        assert_eq!(shell.typed_text().is_some(), stays);
    }
    shell.choose("Copy this play");
    assert!(shell.copied() == format!("{ADDRESS}#{bare}") && disk.text("settings.toml").contains(ADDRESS));
}

#[test]
fn a_pasted_code_opens_from_a_menu_and_never_ends_a_play_and_a_bad_one_changes_nothing() {
    let code = code::write(&Shared::Level(GARDEN.into())).unwrap();
    let (disk, mut shell) = (Memory::default(), Shell::new(built_in(), Launch::default(), None));
    let paste = |shell: &mut Shell, text: &str| {
        shell.handle(Event::Pasted(Ok(text.into())));
        shell.run(1, &disk);
        shell.state()
    };
    let state = paste(&mut shell, &code[..50]);
    assert!(state["game"].is_null() && state["notice"].as_str().unwrap().contains("cut short, at 50"));
    assert_eq!(paste(&mut shell, &code)["level"], "zoë-s-window-box");
    shell.keys(&["Space"]);
    assert!(paste(&mut shell, &code)["panel"].is_null());
    shell.keys(&["Escape"]);
    assert!(paste(&mut shell, &code)["panel"]["text"] == "Paused");
}
