//! The pads that people own, emulated, in a real window.

use crate::support::Folder;
use crate::support::desk::Desk;
use crate::support::pads::{HAT_X, HAT_Y, Model, Pad, Sockets};

const BYTE: [i32; 3] = [0, 127, 255];
const HAT: [i32; 3] = [-1, 0, 1];
const STICK: [i32; 3] = [-32768, 0, 32767];
const JOYSTICK_BUTTONS: &[u16] = &[0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x126, 0x127, 0x128, 0x129];
const XBOX_A: (u16, i32) = (0x130, 0);

static XBOX: Model = Model {
    ids: [0x045e, 0x028e, 0x0114],
    buttons: &[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
    axes: &[
        (0, STICK),
        (1, STICK),
        (2, [0, 0, 255]),
        (3, STICK),
        (4, STICK),
        (5, [0, 0, 255]),
        (HAT_X, HAT),
        (HAT_Y, HAT),
    ],
};
/// Its built-in mapping gives the cross as halves of two axes.
static SNES: Model = Model { ids: [0x081f, 0xe401, 0x0110], buttons: JOYSTICK_BUTTONS, axes: &[(0, BYTE), (1, BYTE)] };
static UNKNOWN: Model = Model {
    ids: [0x1209, 0x0001, 0x0100],
    buttons: JOYSTICK_BUTTONS,
    axes: &[(0, BYTE), (1, BYTE), (3, BYTE), (4, BYTE), (HAT_X, HAT), (HAT_Y, HAT)],
};
static PEDALS: Model =
    Model { ids: [0x1209, 0x0004, 0x0100], buttons: &[0x120], axes: &[(0, [0, 255, 255]), (1, [0, 0, 255])] };

/// Up, down, left and right.
type Cross = [(u16, i32); 4];

fn cross(x: u16, y: u16) -> Cross {
    [(y, -1), (y, 1), (x, -1), (x, 1)]
}

/// From the title, it changes the volume of the effects.
fn assert_works(desk: &Desk, pad: &Pad, confirm: (u16, i32), [up, down, left, right]: Cross) {
    for control in [up, up, confirm, down, left, left, right] {
        pad.tap(control);
    }
    desk.until("the changed option", |state| {
        state["panel"]["selected"] == 1 && state["panel"]["choices"][1] == "Effects: 90%"
    });
}

#[test]
fn known_half_axis_and_unknown_pads_confirm_and_move_four_ways() {
    for (model, confirm, cross) in [
        (&XBOX, XBOX_A, cross(HAT_X, HAT_Y)),
        (&XBOX, XBOX_A, cross(0, 1)),
        (&SNES, (0x122, 0), cross(0, 1)),
        (&UNKNOWN, (0x120, 0), cross(HAT_X, HAT_Y)),
        (&UNKNOWN, (0x120, 0), cross(0, 1)),
    ] {
        let sockets = Sockets::new();
        let desk = sockets.desk(&[]);
        assert_works(&desk, &sockets.plug(&desk, model), confirm, cross);
    }
}

#[test]
fn the_players_mapping_outranks_the_built_in_one_and_its_bad_line_is_named() {
    let (sockets, data) = (Sockets::new(), Folder::new());
    let line = format!("{},Upside down,a:b7,dpup:+a1,dpdown:-a1,dpleft:+a0,dpright:-a0,misc2:b1,", SNES.guid());
    data.write("gamecontrollerdb.txt", format!("{line}\r\nnonsense\r\n"));
    let desk = sockets.desk(&["--data-dir", &data.path("")]);
    assert_works(&desk, &sockets.plug(&desk, &SNES), (0x127, 0), [(1, 1), (1, -1), (0, 1), (0, -1)]);
    assert!(desk.states()[0]["notice"].as_str().unwrap().starts_with("gamecontrollerdb.txt, line 2"));
}

#[test]
fn an_unknown_pad_is_set_up_once_and_for_all() {
    let (data, confirm) = (Folder::new(), (0x126, 0));
    let sockets = Sockets::new();
    let mut desk = sockets.desk(&["--data-dir", &data.path("")]);
    let pad = sockets.plug(&desk, &UNKNOWN);
    pad.set_button(0x128, true);
    desk.until("the page", |state| state["panel"]["text"].as_str().unwrap().starts_with("Set up"));
    pad.set_button(0x128, false);
    for control in cross(3, 4).into_iter().chain([confirm; 5]) {
        pad.tap(control);
    }
    desk.until("the title", |state| state["panel"]["text"] == "Hothouse");
    drop(pad);
    desk.terminate();

    let desk = sockets.desk(&["--data-dir", &data.path("")]);
    assert_works(&desk, &sockets.plug(&desk, &UNKNOWN), confirm, cross(3, 4));
}

#[test]
fn pedals_move_nothing_take_no_seat_and_leave_without_a_pause() {
    let sockets = Sockets::new();
    let desk = sockets.desk(&["caterpillar", "--players", "2", "--invincible"]);
    let [pedals, second, first] = [&PEDALS, &XBOX, &XBOX].map(|model| sockets.plug(&desk, model));
    for value in [250, 255, 251, 255] {
        pedals.set_axis(0, value);
    }
    first.tap(XBOX_A);
    desk.until("the way in", |state| state["world"]["steps"].as_u64() >= Some(4));
    drop(pedals);
    second.tap((HAT_Y, -1));
    first.tap((HAT_Y, 1));
    desk.after_ticks(30);
    let states = desk.states();
    let first_turn = |heading: &str| {
        let mut headings = states.iter().map(|state| state.pointer(heading).unwrap());
        let first = headings.next().unwrap();
        headings.find(|&heading| heading != first).cloned()
    };
    assert_eq!(["/world/heading", "/world/second/heading"].map(first_turn), [Some("down".into()), Some("up".into())]);
    assert!(
        states.iter().all(|state| state["panel"].is_null()
            || state["panel"]["choices"][0] == "Play" && state["panel"]["selected"] == 0)
    );
}

#[test]
fn pads_that_come_and_go_while_the_game_is_stalled_are_all_accounted_for() {
    let sockets = Sockets::new();
    let desk = sockets.desk(&[]);
    let signal = |name: &str| desk.run("kill", &[name, &desk.game.id().to_string()]);
    let old = [&XBOX, &UNKNOWN].map(|model| sockets.plug(&desk, model));
    signal("-STOP");
    drop(old);
    let [_idle, last] = [&XBOX, &SNES].map(|model| sockets.plug_unseen(&desk, model));
    signal("-CONT");
    last.wait_until_open();
    desk.after_ticks(40);
    assert_works(&desk, &last, (0x122, 0), cross(0, 1));
}

#[test]
fn play_with_a_pad_keeps_the_screen_from_idling_and_a_pause_does_not() {
    let sockets = Sockets::new();
    let desk = sockets.desk(&["invaders", "--invincible"]);
    let pad = sockets.plug(&desk, &XBOX);
    let idle_after_three_seconds = || {
        desk.after_ticks(180);
        desk.run("xprintidle", &[]).parse::<u32>().unwrap() > 2500
    };
    pad.tap(XBOX_A);
    assert!(!idle_after_three_seconds());
    pad.tap((0x13b, 0));
    assert!(idle_after_three_seconds());
}
