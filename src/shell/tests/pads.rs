//! Pads that are not known, and setting them up.

use super::*;
use crate::shell::input::PadModel;
use crate::shell::profile::pad_layouts::PADS;
use crate::shell::profile::store::SETTINGS;

const OWN: [&str; 7] = ["Axis4-", "Axis4+", "Axis3-", "Axis3+", "Button295", "Button288", "Button299"];

fn with_unknown_pad(disk: &Memory) -> Shell {
    let mut shell = Shell::opening(disk);
    shell.handle(Event::PadFound(0, PadModel::new("1209:0002 Arcade  \"Panel\" 2.0", false)));
    shell
}

impl Shell {
    fn hold_pad(&mut self, button: &str) {
        self.handle(pad(button, true));
        self.wait(120);
        self.handle(pad(button, false));
    }
}

/// With no rewind or fast forward.
fn set_up(disk: &Memory) -> Shell {
    let mut shell = with_unknown_pad(disk);
    shell.hold_pad("Button299");
    shell.pad(&OWN);
    shell.pad(&["Button295"; 2]);
    shell.save_once(disk);
    shell
}

#[test]
fn an_unknown_pad_works_by_guesswork_and_is_told_once_how_to_set_it_up() {
    let mut shell = with_unknown_pad(&Memory::default());
    shell.pad(&["Axis2+"]);
    assert!(shell.state()["notice"].is_null());
    shell.pad(&["Button295"]);
    assert!(shell.state()["notice"].as_str().unwrap().contains("set it up"));
    shell.wait(400);
    shell.pad(&["Button288", "Button290", "Button297"]);
    assert_eq!((shell.score(), shell.panel_text().as_str(), shell.state()["notice"].is_null()), (1, "Paused", true));
}

#[test]
fn a_hold_that_answers_the_offer_opens_the_set_up_even_if_its_press_started_a_game() {
    for (is_offered, panel) in [(true, "Set up a gamepad"), (false, "")] {
        let mut shell = with_unknown_pad(&Memory::default());
        shell.pad(&["Button295"]);
        shell.wait(if is_offered { 60 } else { 400 });
        shell.hold_pad("Button288");
        assert!(shell.panel_text().starts_with(panel) && shell.is_playing() != is_offered);
    }
}

#[test]
fn a_stored_binding_outranks_the_guess() {
    let mut shell = with_unknown_pad(&Memory::holding(SETTINGS, "pad.a = 'Button289'"));
    shell.pad(&["Button289", "Button289"]);
    assert_eq!(shell.score(), 1);
}

#[test]
fn a_hold_in_play_or_of_a_direction_or_on_a_known_pad_opens_nothing() {
    let mut shell = with_unknown_pad(&Memory::default());
    shell.hold_pad("DPadDown");
    assert!(shell.panel_text().starts_with("Tapper"));
    shell.choose("Play");
    shell.hold_pad("Button288");
    assert!(shell.is_playing());
    shell.pad(&["Start"]);
    shell.handle(Event::PadFound(0, PadModel::new("Known", true)));
    shell.hold_pad("North");
    assert_eq!(shell.panel_text(), "Paused");
}

#[test]
fn a_pad_that_is_set_up_works_at_once_and_after_a_launch_whatever_the_bindings_are() {
    for settings in ["", "pad.a = 'East'\npad.b = 'South'", "pad.a = 'Button7'\npad.start = 'Axis9+'"] {
        let disk = Memory::holding(SETTINGS, settings);
        for mut shell in [set_up(&disk), with_unknown_pad(&disk)] {
            shell.pad(&["Button295", "Button295", "Button299", "Axis4+", "Axis4+", "Axis4-"]);
            assert_eq!((shell.score(), shell.selected().as_str()), (1, "Restart"));
            shell.pad(&["Button288"]);
            assert!(shell.is_playing());
        }
    }
}

#[test]
fn the_stored_sample_is_what_a_set_up_writes() {
    let disk = Memory::default();
    set_up(&disk);
    assert_eq!(disk.text(PADS), include_str!("../../../tests/formats/1/pads.toml"));
}

#[test]
fn a_second_set_up_leaves_nothing_of_the_first() {
    let disk = Memory::default();
    let mut shell = set_up(&disk);
    shell.keys(&["Enter", "Escape"]);
    for choice in ["Options", "Gamepad", "Set up"] {
        shell.choose(choice);
    }
    shell.pad(&OWN[..5]);
    shell.pad(&["Button295"; 4]);
    shell.save_once(&disk);
    let mut shell = with_unknown_pad(&disk);
    shell.pad(&["Button295", "Button299"]);
    assert!(shell.is_playing() && shell.state()["notice"].is_null());
}

#[test]
fn a_button_cannot_be_given_twice_and_waiting_or_unplugging_changes_nothing() {
    for unplugs in [false, true] {
        let disk = Memory::default();
        let mut shell = with_unknown_pad(&disk);
        shell.hold_pad("Button299");
        shell.pad(&["Button296", "Button296"]);
        assert!(shell.panel_text().contains("2 of 9") && shell.state()["notice"] == "That one is Up already.");
        if unplugs {
            shell.handle(Event::PadGone(0));
        }
        shell.wait(if unplugs { 1 } else { 600 });
        shell.save_once(&disk);
        assert!(shell.panel_text().starts_with("Tapper") && disk.text(PADS).is_empty());
    }
}

#[test]
fn the_button_that_chose_the_page_chooses_cancel() {
    let mut shell = with_unknown_pad(&Memory::default());
    shell.keys(&["Enter", "Escape"]);
    for choice in ["Options", "Gamepad", "Set up", "Cancel"] {
        shell.choose(choice);
    }
    assert_eq!(shell.panel_text(), "Gamepad");
}

#[test]
fn a_slip_in_the_file_is_named() {
    let shell = Shell::opening(&Memory::holding(PADS, "[pad]\nSouth = 'Knob'\n"));
    assert!(shell.state()["notice"].as_str().unwrap().starts_with("pads.toml, line 2"));
}
