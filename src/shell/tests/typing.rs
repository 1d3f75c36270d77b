//! Keys where they mean more than their buttons: in a name, and while one is being bound.

use super::*;
use crate::shell::profile::store::SETTINGS;

fn signing(settings: &str) -> Shell {
    let mut shell = Shell::opening(&Memory::holding(SETTINGS, settings));
    shell.pad(&["South", "South", "East"]);
    shell.wait(60);
    shell.choose("Sign");
    shell
}

fn repeat(key: Key, text: &str) -> Event {
    Event::KeyRepeat { key, text: text.into() }
}

impl Shell {
    fn name_after(&mut self, events: impl IntoIterator<Item = Event>) -> Option<&str> {
        for event in events {
            self.handle(event);
            self.tick();
        }
        self.typed_text()
    }

    fn capturing(device: &str, slot: &str, confirm: Event) -> Shell {
        let mut shell = Shell::playing();
        shell.keys(&["Escape"]);
        shell.choose("Options");
        shell.choose(device);
        while !shell.selected().starts_with(slot) {
            shell.keys(&["ArrowDown"]);
        }
        shell.handle(confirm);
        shell.tick();
        shell
    }
}

#[test]
fn a_key_that_types_nothing_does_nothing_to_a_name_whatever_it_is_bound_to() {
    for button in ["a", "b", "start", "up"] {
        for silent in ["ShiftLeft", "AltRight", "CapsLock", "BracketLeft"] {
            let mut shell = signing(&format!("keyboard.{button} = '{silent}'"));
            let capital =
                [key(silent, true, ""), key("KeyE", true, "É"), key("KeyE", false, ""), key(silent, false, "")];
            let events = [capital.clone(), capital].concat();
            assert_eq!(shell.name_after(events), Some("ÉÉ"), "{silent} as {button}");
            assert_eq!(shell.selected(), "Done");
        }
    }
}

#[test]
fn a_held_key_repeats_unless_it_was_down_before_the_page_opened() {
    let mut shell = signing("");
    assert_eq!(shell.name_after([repeat(Key::KeyZ, "z")]), Some(""));
    assert_eq!(shell.name_after([key("KeyO", true, "o"), repeat(Key::KeyO, "o"), repeat(Key::KeyO, "o")]), Some("ooo"));
    assert_eq!(shell.name_after([key("Backspace", true, "\u{8}"), repeat(Key::Backspace, "\u{8}")]), Some("o"));
    assert_eq!(shell.name_after(vec![repeat(Key::Backspace, ""); 9]), Some(""));
}

#[test]
fn an_input_method_adds_to_the_name_and_a_hosts_field_replaces_it_within_the_limit() {
    let mut shell = signing("");
    assert_eq!(shell.name_after([key("KeyZ", true, "Zo"), Event::Composed("ë".into())]), Some("Zoë"));
    assert_eq!(shell.name_after([Event::Text(" Ada\n  Lovelace of Ockham".into())]), Some("Ada Lovelace of "));
    assert_eq!(shell.name_after([Event::TextDone]), None);
    assert_eq!(shell.settings().names[0], "Ada Lovelace of");
}

#[test]
fn a_tap_of_whatever_chooses_cancels_a_remapping_and_a_hold_binds_it() {
    type Control = fn(bool) -> Event;
    let [enter, space, escape, south]: [Control; 4] = [
        |down| key("Enter", down, ""),
        |down| key("Space", down, ""),
        |down| key("Escape", down, ""),
        |down| pad("South", down),
    ];
    let cases = [
        ("Keyboard", enter, enter, "Enter"),
        ("Keyboard", space, space, "Space"),
        ("Keyboard", space, escape, "Esc"),
        ("Gamepad", south, south, "Ⓢ"),
    ];
    for (device, confirm, control, label) in cases {
        for (ticks, binds) in [(10, false), (45, true)] {
            let mut shell = Shell::capturing(device, "Rewind", confirm(true));
            shell.handle(confirm(false));
            shell.handle(control(true));
            shell.wait(ticks);
            shell.handle(control(false));
            shell.tick();
            assert_eq!(shell.panel_text(), device);
            assert_eq!(shell.selected() == format!("Rewind: {label}"), binds, "{}", shell.selected());
            assert_eq!(shell.settings() != &Settings::default(), binds);
        }
    }
}

#[test]
fn taking_another_buttons_key_says_what_that_one_is_left_with() {
    let mut shell = Shell::capturing("Keyboard", "Rewind", key("Enter", true, ""));
    shell.keys(&["KeyF"]);
    let notice = shell.state()["notice"].take();
    assert!(notice.as_str().unwrap().ends_with("orward, which is now on R."), "{notice}");
}

#[test]
fn a_host_is_told_which_keys_to_pass_on() {
    let mut shell = Shell::capturing("Keyboard", "Rewind", key("Enter", true, ""));
    assert!(shell.wants_key(Key::Tab) && shell.wants_key(Key::F2));
    shell.keys(&["Tab"]);
    assert!(shell.wants_key(Key::Tab) && !shell.wants_key(Key::F2));
}

#[test]
fn a_key_that_the_system_has_moved_means_what_the_system_says_unless_it_is_bound() {
    let shell = Shell::playing();
    assert_eq!(shell.key_for(Key::CapsLock, "Escape"), Key::Escape);
    assert_eq!(shell.key_for(Key::CapsLock, "Backspace"), Key::Backspace);
    assert_eq!(shell.key_for(Key::KeyQ, "a"), Key::KeyQ);
    let shell = Shell::opening(&Memory::holding(SETTINGS, "keyboard.a = 'Numpad8'"));
    assert_eq!([Key::Numpad8, Key::Numpad2].map(|key| shell.key_for(key, "ArrowUp")), [Key::Numpad8, Key::ArrowUp]);
}
