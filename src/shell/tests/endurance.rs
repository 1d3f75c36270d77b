//! Random keys and pads through the whole shell, with the real games.

use super::*;

const KEYS: [&str; 13] = [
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
    "F9",
    "F12",
];
const PAD: [&str; 7] = ["DPadUp", "DPadDown", "StickLeft", "South", "East", "Start", "LeftTrigger"];

fn fumble(shell: &mut Shell, rng: &mut Rng) {
    let (pick, down) = (rng.range(0, 120) as usize, rng.range(0, 2) > 0);
    match (KEYS.get(pick), pick.checked_sub(KEYS.len()).and_then(|pick| PAD.get(pick))) {
        // The way into the pause panel is taken seldom, so that games get played.
        (Some(&"Escape" | &"F9" | &"KeyR"), _) | (_, Some(&"Start" | &"LeftTrigger"))
            if down && rng.range(0, 9) > 0 => {}
        (Some(code), _) => shell.handle(Event::Key {
            code: code.to_string(),
            down,
            text: code.strip_prefix("Key").unwrap_or("").into(),
        }),
        (_, Some(button)) => shell.handle(Event::Pad { pad: pick % 2, button: button.to_string(), down }),
        _ => {}
    }
}

/// With the buttons of a script, which no remapping changes.
fn reaches_title(shell: &mut Shell) -> bool {
    shell.handle(Event::FocusLost);
    (0..600).any(|_| {
        let panel = shell.state()["panel"].take();
        let chosen = &panel["choices"][panel["selected"].as_u64().unwrap_or(0) as usize];
        let button = match panel["choices"].as_array() {
            Some(_) if chosen == "Title" => Button::A,
            Some(choices) if choices.contains(&"Title".into()) => Button::Down,
            _ => Button::Start,
        };
        for held in [Buttons::default().with(button), Buttons::default()] {
            shell.handle(Event::Hold([held, Buttons::default()]));
            shell.tick();
        }
        shell.menus.last().is_some_and(|menu| menu.page == Page::Title)
    })
}

/// `after_round` is called every 5,000 ticks.
fn endure(ticks: u64, mut after_round: impl FnMut(u64)) {
    let (mut shell, mut rng) = (Shell::new(crate::built_in(), Launch::default(), None), Rng::new(1));
    let mut canvas = Canvas::new(shell.screen());
    while shell.tick < ticks {
        for tick in 0..5000 {
            fumble(&mut shell, &mut rng);
            shell.tick();
            drop((shell.take_requests(), shell.take_errands()));
            if tick % 23 == 0 {
                shell.scene().draw(&mut canvas);
            }
        }
        assert!(reaches_title(&mut shell), "stuck at {}", shell.state()["panel"]);
        after_round(shell.tick);
    }
}

#[test]
fn random_buttons_cause_no_panic_and_find_no_screen_that_cannot_be_left() {
    endure(150_000, |_| {});
}

#[test]
#[ignore = "a measurement"]
fn measure_ten_million_ticks_of_random_buttons() {
    endure(10_000_000, |tick| {
        if tick % 1_000_000 < 5000 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            println!(
                "tick {tick}: {}",
                status.lines().find(|line| line.starts_with("RssAnon")).unwrap_or("memory unknown")
            );
        }
    });
}
