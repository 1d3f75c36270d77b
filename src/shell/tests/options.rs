use proptest::prelude::*;

use super::*;
use crate::shell::input::Slot;
use crate::shell::profile::store::SETTINGS;
use crate::testing::seeded;

fn options(disk: &Memory) -> Shell {
    let mut shell = Shell::opening(disk);
    shell.keys(&["Enter", "Escape"]);
    shell.choose("Options");
    shell
}

#[test]
fn a_change_applies_at_once_and_is_stored_among_the_players_own_lines() {
    let before = "# mine\nformat = 1\nhat = 'red'\n\n[sound]\nmusic = 50 # quiet\n";
    let disk = Memory::holding(SETTINGS, before);
    let mut shell = options(&disk);
    shell.pad(&["DPadLeft"]);
    assert!(matches!(shell.sound().next(), Some(Command::Mix(Mix { music_percent: 40, .. }))));
    shell.choose("Calm");
    shell.save_once(&disk);
    assert_eq!(disk.text(SETTINGS), before.replace("50", "40") + "\n[comfort]\ncalm_colours = true\n");
    assert_eq!(Shell::opening(&disk).settings(), shell.settings());
}

#[test]
fn a_bad_value_falls_back_and_is_named() {
    for (text, key) in [
        ("sound.music = 101", "sound.music"),
        ("assists.speed = 0.5", "assists.speed"),
        ("comfort.shake = 'no'", "comfort.shake"),
        ("names.first = ''", "names.first"),
        ("keyboard.a = ['Spacebar']", "keyboard.a"),
        ("pad.a = []", "pad.a"),
        ("window = 3", "window"),
    ] {
        let shell = Shell::opening(&Memory::holding(SETTINGS, text));
        assert!(shell.state()["notice"].as_str().unwrap().contains(key), "{text}");
        assert_eq!(shell.settings(), &Settings::default());
    }
}

#[test]
fn a_file_of_another_format_is_never_overwritten() {
    for (text, cause) in [("format = 'x'\n", "should be 1"), ("format = 2\n", "newer"), ("?\nFormat = 2\n", "newer")] {
        let disk = Memory::holding(SETTINGS, text);
        let mut shell = options(&disk);
        assert!(shell.state()["notice"].as_str().unwrap().contains(cause));
        shell.choose("Rumble");
        shell.save_once(&disk);
        assert_eq!((disk.text(SETTINGS).as_str(), shell.setting(Setting::Rumble)), (text, 0));
    }
}

#[test]
fn half_speed_runs_every_other_tick_and_loses_no_press() {
    let mut shell = Shell::playing();
    shell.set(Setting::Speed, 50);
    shell.keys(&["Space"; 10]);
    assert_eq!(shell.state()["score"], 5);
    shell.wait(10);
    assert_eq!(shell.state()["score"], 10);
}

#[test]
fn a_conflict_swaps_two_buttons_prompts_follow_and_defaults_come_back() {
    let disk = Memory::default();
    let mut shell = options(&disk);
    shell.choose("Gamepad");
    shell.choose("Confirm");
    shell.pad(&["East"]);
    assert_eq!([Button::A, Button::B].map(|button| shell.cx.prompts().in_menu(&[button], "").caption), ["Ⓔ", "Ⓢ"]);
    shell.save_once(&disk);
    let mut again = Shell::opening(&disk);
    again.pad(&["East", "East", "East"]);
    assert_eq!(again.state()["score"], 2);
    shell.pad(&["DPadDown", "DPadDown", "DPadDown", "DPadDown", "East"]);
    shell.save_once(&disk);
    assert_eq!(Shell::opening(&disk).cx.prompts().select().caption, "Space");
    assert!(disk.text(SETTINGS).contains("a = [\"South\"]"));
}

#[test]
fn waiting_for_a_key_ends_by_itself() {
    let mut shell = options(&Memory::default());
    shell.choose("Keyboard");
    shell.choose("Up");
    shell.wait(300);
    assert_eq!((shell.panel_text().as_str(), shell.settings()), ("Keyboard", &Settings::default()));
}

#[test]
fn a_stored_binding_outranks_the_default_for_fast_forward_and_no_other_key_changes() {
    let mut shell = options(&Memory::holding(SETTINGS, "keyboard.a = ['KeyF']\npad.b = 'RightTrigger'"));
    let slot = |shell: &Shell, key| shell.settings().bindings.slot(Control::Key(key), false).map(|slot| slot.button);
    assert_eq!([Key::KeyF, Key::Space].map(|key| slot(&shell, key)), [Some(Button::A), None]);
    assert!(shell.state()["notice"].is_null());
    shell.choose("Keyboard");
    shell.choose("Fast forward");
    shell.keys(&["KeyF", "KeyG"]);
    assert_eq!([Key::KeyF, Key::KeyG].map(|key| slot(&shell, key)), [Some(Button::A), Some(Button::Forward)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_remapping_leaves_a_button_unbound_or_the_menus_out_of_reach(picks in prop::collection::vec((0..13usize, 0..9usize), 0..30)) {
        let keys = ["ArrowUp", "ArrowDown", "Enter", "Escape", "Space", "KeyW", "KeyX", "KeyQ", "Tab"];
        let (mut shell, disk) = (Shell::playing(), Memory::default());
        for (slot, key) in picks {
            let (control, slot) = (Control::Key(keys[key].parse().unwrap()), Slot::all().nth(slot).unwrap());
            shell.cx.profile.set_bindings(shell.settings().bindings.with(control, slot).unwrap());
        }
        shell.save_once(&disk);
        let mut shell = Shell::opening(&disk);
        prop_assert!(Slot::all().all(|slot| shell.settings().bindings.controls(slot).next().is_some()));
        prop_assert!(shell.state()["notice"].is_null());
        shell.keys(&["ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter"]);
        prop_assert!(shell.panel_text().starts_with("Options"));
    }
}
