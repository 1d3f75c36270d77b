//! What a real mouse adds to a script's taps: hovering, the wheel and the second button.

use super::*;
use crate::shell::input::PointerEvent;

impl Shell {
    fn point(&mut self, events: &[PointerEvent]) {
        for &event in events {
            self.handle(Event::Pointer(event));
        }
        self.wait(events.len() as u32);
    }

    fn area_of(&self, wanted: &str) -> Option<[i32; 4]> {
        let index = self.choices().iter().position(|choice| choice.starts_with(wanted)).unwrap();
        serde_json::from_value(self.state()["panel"]["areas"][index].take()).unwrap()
    }

    fn middle_of(&self, wanted: &str) -> (i32, i32) {
        let [x, y, w, h] = self.area_of(wanted).unwrap();
        (x + w / 2, y + h / 2)
    }

    fn click(&mut self, wanted: &str) {
        let at = self.middle_of(wanted);
        self.point(&[PointerEvent::Move(at), PointerEvent::Down(at), PointerEvent::Up]);
    }
}

fn title() -> Shell {
    Shell::new(built_in(), Launch::default(), None)
}

#[test]
fn hovering_selects_and_a_still_mouse_leaves_the_keys_alone() {
    let mut shell = title();
    let at = shell.middle_of("Invaders");
    shell.point(&[PointerEvent::Move(at)]);
    assert_eq!(shell.selected(), "Invaders");
    shell.keys(&["ArrowDown"]);
    shell.point(&[PointerEvent::Move(at)]);
    assert_eq!(shell.selected(), "Scores");
}

#[test]
fn the_wheel_scrolls_to_either_end_and_hovering_does_not_scroll() {
    let mut shell = title();
    shell.click("Options");
    assert_eq!(shell.area_of("Back"), None);
    shell.point(&[PointerEvent::Wheel(99)]);
    let areas = shell.state()["panel"]["areas"].take();
    shell.point(&[PointerEvent::Move(shell.middle_of("Back"))]);
    assert_eq!(
        (shell.selected().as_str(), shell.area_of("Music"), &shell.state()["panel"]["areas"]),
        ("Back", None, &areas)
    );
    shell.point(&[PointerEvent::Wheel(i32::MIN)]);
    assert!(shell.area_of("Music").is_some());
}

#[test]
fn one_click_enters_a_garden_that_the_mouse_is_over() {
    let mut shell = title();
    for choice in ["Caterpillar", "A year", "1. First"] {
        shell.wait(30);
        shell.click(choice);
    }
    assert_eq!(shell.state()["level"], "first-bite");
}

#[test]
fn the_second_button_goes_back_and_pauses() {
    let mut shell = Shell::playing();
    shell.point(&[PointerEvent::Back]);
    assert_eq!(shell.panel_text(), "Paused");
    shell.point(&[PointerEvent::Back]);
    assert!(shell.is_playing() && shell.state()["outcome"].is_null());
}

#[test]
fn a_press_that_is_cancelled_or_loses_the_focus_chooses_nothing() {
    for interruption in [Event::Pointer(PointerEvent::Cancel), Event::FocusLost] {
        let mut shell = title();
        shell.point(&[PointerEvent::Down(shell.middle_of("Quit"))]);
        shell.handle(interruption);
        shell.point(&[PointerEvent::Up, PointerEvent::Up]);
        assert!(!shell.has_quit());
    }
}

#[test]
fn a_double_click_counts_once_and_two_slow_clicks_twice() {
    for (pause, changes_an_option) in [(8, false), (30, true)] {
        let mut shell = title();
        // This end of the label is where an option appears.
        let (x, y) = shell.middle_of("Options");
        let at = (x + 32, y);
        shell.point(&[PointerEvent::Down(at), PointerEvent::Up]);
        let before = shell.choices();
        shell.wait(pause);
        shell.point(&[PointerEvent::Down(at), PointerEvent::Up]);
        assert_eq!(shell.choices() != before, changes_an_option);
    }
}

#[test]
fn hovering_works_after_the_focus_is_lost_during_a_double_click() {
    let mut shell = title();
    let at = shell.middle_of("Options");
    shell.click("Options");
    shell.point(&[PointerEvent::Down(at)]);
    shell.handle(Event::FocusLost);
    let second = shell.middle_of(&shell.choices()[1]);
    shell.point(&[PointerEvent::Move(second)]);
    assert_eq!(shell.state()["panel"]["selected"], 1);
}

#[test]
fn tapping_on_after_a_game_ends_chooses_nothing_until_the_player_stops() {
    let mut shell = Shell::playing();
    shell.keys(&["KeyX"]);
    for _ in 0..20 {
        let at = if shell.is_playing() { (5, 90) } else { shell.middle_of("Quit") };
        shell.point(&[PointerEvent::Down(at), PointerEvent::Move((at.0 + 1, at.1)), PointerEvent::Up]);
        shell.wait(36);
    }
    assert!(!shell.is_playing() && !shell.has_quit());
    assert_eq!(shell.state()["panel"]["selected"], 0);
    shell.wait(10);
    shell.click("Quit");
    assert!(shell.has_quit());
}
