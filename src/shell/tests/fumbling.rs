//! Random keys, pads and pointers through the whole shell, with the real games. `cargo xtask measure` uses it too.

use std::sync::Arc;

use serde_json::Value;

use crate::console::{Button, Buttons, Canvas, Cartridge, Rng};
use crate::shell::input::{PadButton, PointerEvent, Scripted};
use crate::shell::{Event, Launch, Shell};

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
        Some(name) if pick < KEYS.len() => {
            let text = name.strip_prefix("Key").unwrap_or("").into();
            shell.handle(Event::Key { key: name.parse().unwrap(), down, text });
        }
        Some(name) => shell.handle(Event::Pad { pad: pick % 2, button: PadButton::named(name).unwrap(), down }),
        None if pick < 29 => shell.handle(Event::Pointer(pointers[pick % 4])),
        None if pick == 29 && rng.range(0, 9) == 0 => {
            shell.handle(Event::Pointer(if down { PointerEvent::Back } else { PointerEvent::Cancel }));
        }
        None => {}
    }
}

fn panel(shell: &Shell) -> Value {
    let mut line = Vec::new();
    shell.write_state(&mut line).unwrap();
    serde_json::from_slice::<Value>(&line).unwrap()["panel"].take()
}

/// With the buttons of a script, which no remapping changes.
fn reaches_title(shell: &mut Shell) -> bool {
    shell.handle(Event::FocusLost);
    for _ in 0..600 {
        let before = panel(shell);
        let title = before["choices"].as_array().and_then(|all| all.iter().position(|choice| choice == "Title"));
        let button = match title {
            Some(title) if before["selected"] == title => Button::A,
            Some(_) => Button::Down,
            None => Button::Start,
        };
        for held in [Buttons::default().with(button), Buttons::default()] {
            shell.handle(Event::Script(Scripted { buttons: [held, Buttons::default()], pointer: None }));
            shell.tick();
        }
        if panel(shell)["text"] == "Hothouse" {
            return true;
        }
    }
    false
}

/// Panics if a screen cannot be left. `after_round` is given the tick about every 5,000.
pub fn endure(games: Vec<Cartridge>, ticks: u64, mut after_round: impl FnMut(u64)) {
    let mut shell = Shell::new(games.into_iter().map(Arc::new).collect(), Launch::default(), None);
    let (mut canvas, mut rng) = (Canvas::new(shell.screen()), Rng::new(1));
    while shell.ticks() < ticks {
        for tick in 0..5000 {
            fumble(&mut shell, &mut rng);
            shell.tick();
            shell.work();
            drop((shell.take_requests(), shell.take_tasks()));
            if tick % 23 == 0 {
                shell.scene().draw(&mut canvas);
            }
        }
        assert!(reaches_title(&mut shell), "stuck at {}", panel(&shell));
        after_round(shell.ticks());
    }
}
