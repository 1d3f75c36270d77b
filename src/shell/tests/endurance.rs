//! Random keys, pads and pointers through the whole shell, with the real games.

use super::*;
use crate::shell::input::PointerEvent;

const KEYS: [&str; 14] = [
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Space",
    "Enter",
    "Escape",
    "KeyX",
    "KeyR",
    "KeyW",
    "KeyD",
    "KeyF",
    "F9",
    "F12",
];
const PAD: [&str; 7] = ["DPadUp", "DPadDown", "StickLeft", "South", "East", "Start", "LeftTrigger"];

fn fumble(shell: &mut Shell, rng: &mut Rng) {
    let (pick, down) = (rng.range(0, 120) as usize, rng.range(0, 2) > 0);
    let at = (rng.range(-20, 340), rng.range(-20, 276));
    let pointers =
        [PointerEvent::Down(at), PointerEvent::Move(at), PointerEvent::Up, PointerEvent::Wheel(rng.range(-3, 3))];
    match KEYS.iter().chain(&PAD).nth(pick) {
        // The way into the pause panel is taken seldom, so that games get played.
        Some(&"Escape" | &"F9" | &"KeyR" | &"Start" | &"LeftTrigger") if down && rng.range(0, 9) > 0 => {}
        Some(name) if pick < KEYS.len() => shell.handle(key(name, down, name.strip_prefix("Key").unwrap_or(""))),
        Some(name) => shell.handle(Event::Pad { pad: pick % 2, button: PadButton::named(name).unwrap(), down }),
        None if pick < 29 => shell.handle(Event::Pointer(pointers[pick % 4])),
        None => {}
    }
}

/// With the buttons of a script, which no remapping changes.
fn reaches_title(shell: &mut Shell) -> bool {
    shell.handle(Event::FocusLost);
    (0..600).any(|_| {
        let button = match shell.state()["panel"]["choices"].as_array() {
            Some(_) if shell.selected() == "Title" => Button::A,
            Some(choices) if choices.contains(&"Title".into()) => Button::Down,
            _ => Button::Start,
        };
        for held in [&[button][..], &[]] {
            shell.hold(held);
            shell.tick();
        }
        shell.panel_text() == "Hothouse"
    })
}

#[test]
fn random_buttons_and_pointers_cause_no_panic_and_find_no_screen_that_cannot_be_left() {
    let (mut shell, mut rng) = (Shell::new(built_in(), Launch::default(), None), Rng::new(1));
    let mut canvas = Canvas::new(shell.screen());
    while shell.ticks() < 150_000 {
        for tick in 0..5000 {
            fumble(&mut shell, &mut rng);
            shell.tick();
            shell.work();
            drop((shell.take_requests(), shell.take_tasks()));
            if tick % 23 == 0 {
                shell.scene().draw(&mut canvas);
            }
        }
        assert!(reaches_title(&mut shell), "stuck at {}", shell.state()["panel"]);
    }
}
