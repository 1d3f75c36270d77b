//! What real keys, pads and fingers are helped with, and a script is not.

use super::*;
use crate::shell::input::PointerEvent;
use crate::shell::profile::store::SETTINGS;

/// A built-in game's opening panel.
fn opening(game: &str, mode: &str, settings: &str) -> Shell {
    let games = built_in();
    let launch = launch(&games, Wanted { game: Some(game), mode: Some(mode), ..Wanted::default() });
    Shell::new(games, launch, Some(&Memory::holding(SETTINGS, settings)))
}

fn playing(game: &str, mode: &str, settings: &str) -> Shell {
    let mut shell = opening(game, mode, settings);
    shell.keys(&["Enter"]);
    shell
}

fn touch(button: Button, down: bool) -> Event {
    Event::Touch { player: 0, button, down }
}

impl Shell {
    fn hold_for(&mut self, event: impl Fn(bool) -> Event, ticks: u32) {
        self.handle(event(true));
        self.wait(ticks);
        self.handle(event(false));
        self.tick();
    }

    fn script(&mut self, button: Button) {
        self.hold(&[button]);
        self.tick();
        self.hold(&[]);
    }

    /// The caterpillar's heading after each of its next steps.
    fn headings(&mut self, steps: usize) -> Vec<String> {
        let mut headings = Vec::new();
        while headings.len() < steps {
            let before = self.state()["world"]["steps"].take();
            self.tick();
            let world = self.state()["world"].take();
            if world["steps"] != before {
                headings.push(world["heading"].as_str().unwrap().to_owned());
            }
        }
        headings
    }

    fn prompts(&self) -> Vec<String> {
        let (panel, _) = self.stack.top().view(&self.cx).panel.unwrap();
        panel.prompts.iter().map(|prompt| format!("{} {}", prompt.caption, prompt.action)).collect()
    }
}

const REWINDS: [fn(bool) -> Event; 3] =
    [|down| key("KeyR", down, "r"), |down| pad("LeftTrigger", down), |down| touch(Button::Rewind, down)];

#[test]
fn a_brush_of_rewind_leaves_the_play_unassisted_and_a_hold_rewinds() {
    for rewind in REWINDS {
        for is_over in [false, true] {
            let mut shell = Shell::playing();
            shell.wait(100);
            if is_over {
                shell.keys(&["KeyX"]);
                shell.wait(60);
            }
            for _ in 0..5 {
                shell.hold_for(rewind, 9);
            }
            let state = shell.state();
            assert_eq!((&state["assisted"], &state["notice"]), (&false.into(), &"Hold to rewind.".into()));
            assert_eq!(state["panel"].is_object(), is_over);
            shell.hold_for(rewind, 30);
            assert_eq!(shell.state()["assisted"], true);
        }
    }
}

#[test]
fn a_script_or_a_play_that_is_assisted_already_rewinds_at_once() {
    let mut shell = Shell::playing();
    shell.keys(&["Space"; 20]);
    shell.script(Button::Rewind);
    assert_eq!((shell.score(), shell.state()["assisted"].take()), (19, true.into()));
    shell.hold_for(REWINDS[0], 2);
    assert_eq!(shell.score(), 17);
}

#[test]
fn every_game_waits_a_second_after_a_pause_but_not_for_a_script() {
    for game in ["caterpillar", "cat", "invaders"] {
        let mut shell = playing(game, "classic", "");
        shell.keys(&["Space", "Escape", "Enter"]);
        let paused_at = shell.game_ticks().unwrap();
        shell.keys(&["Space"; 60]);
        assert_eq!((shell.game_ticks(), shell.state()["rewinding"].take()), (Some(paused_at), false.into()));
        shell.tick();
        assert_eq!(shell.game_ticks(), Some(paused_at + 1));
        shell.script(Button::Start);
        shell.script(Button::A);
        shell.tick();
        assert_eq!((shell.game_ticks(), shell.state()["assisted"].take()), (Some(paused_at + 2), false.into()));
    }
}

#[test]
fn a_turn_that_is_pressed_while_getting_ready_is_made() {
    let mut shell = playing("caterpillar", "classic", "assists.invincible = true");
    shell.headings(14);
    shell.keys(&["Escape", "Enter", "ArrowDown", "ArrowUp"]);
    assert_eq!(shell.headings(1), ["up"]);
}

#[test]
fn a_leap_that_comes_just_before_the_end_of_the_count_is_made() {
    for (waited, score) in [(30, 0), (55, 1)] {
        let mut shell = Shell::playing();
        shell.keys(&["Escape", "Enter"]);
        shell.wait(waited);
        shell.keys(&["Space"]);
        shell.wait(60);
        assert_eq!(shell.score(), score);
    }
}

#[test]
fn in_a_duel_on_a_touch_screen_a_swipe_steers_the_player_of_its_half() {
    let duel = || playing("caterpillar", "two-players", "");
    let rivals = || {
        let mut shell = opening("caterpillar", "classic", "");
        shell.choose("Rivals for two");
        shell.choose("The Meadow");
        shell
    };
    for (mut shell, x, headings) in [
        (duel(), 60, ["up", "left"]),
        (duel(), 260, ["right", "up"]),
        (rivals(), 60, ["left", "up"]),
        (rivals(), 260, ["up", "right"]),
    ] {
        shell.handle(Event::TouchShown);
        while shell.state()["world"]["steps"] == 0 {
            shell.tick();
        }
        for event in [PointerEvent::Down((x, 100)), PointerEvent::Move((x, 80)), PointerEvent::Up] {
            shell.handle(Event::Pointer(event));
        }
        shell.wait(15);
        let world = shell.state()["world"].take();
        assert_eq!([&world["heading"], &world["second"]["heading"]], headings);
    }
}

#[test]
fn after_a_tap_on_the_picture_the_way_back_is_still_called_b() {
    let mut shell = playing("cat", "classic", "");
    shell.keys(&["Escape"]);
    shell.choose("Options");
    shell.handle(Event::TouchShown);
    for event in [PointerEvent::Down((0, 0)), PointerEvent::Up] {
        shell.handle(Event::Pointer(event));
    }
    shell.wait(2);
    assert!(shell.cx.last_used.pointer && shell.prompts().contains(&"B Back".into()), "{:?}", shell.prompts());
}

#[test]
fn pressing_on_after_a_game_ends_chooses_nothing_until_the_player_stops() {
    let confirms: [fn(bool) -> Event; 3] =
        [|down| key("Space", down, " "), |down| pad("South", down), |down| touch(Button::A, down)];
    for confirm in confirms {
        let mut shell = Shell::playing();
        shell.keys(&["Space", "KeyX"]);
        for _ in 0..12 {
            shell.hold_for(confirm, 3);
            shell.wait(36);
        }
        assert!(shell.choices().contains(&"Sign your name".into()));
        shell.wait(10);
        shell.hold_for(confirm, 3);
        assert!(shell.state()["outcome"].is_null());
    }
}

#[test]
fn only_a_pad_that_is_being_played_with_pauses_when_it_goes() {
    let mut shell = Shell::playing();
    shell.pad(&["South"]);
    shell.handle(Event::PadGone(1));
    shell.tick();
    assert_eq!(shell.panel_text(), "");
}

const TWO_BUTTONS: &str = "comfort.two_buttons = true
assists.invincible = true
";

#[test]
fn two_buttons_turn_from_the_heading_and_two_quick_presses_turn_round() {
    for speed in [100, 50] {
        let mut shell = playing("caterpillar", "classic", &format!("{TWO_BUTTONS}assists.speed = {speed}"));
        shell.headings(16);
        shell.keys(&["ArrowLeft", "ArrowLeft"]);
        assert_eq!(shell.headings(3), ["up", "left", "left"]);
        shell.keys(&["ArrowDown", "ArrowRight"]);
        assert_eq!(shell.headings(1), ["up"]);
        for event in [PointerEvent::Down((250, 60)), PointerEvent::Up] {
            shell.handle(Event::Pointer(event));
        }
        assert_eq!(shell.headings(1), ["right"]);

        // The recording holds plain directions, so it needs no option to replay.
        let replayed = replay(&built_in(), shell.last_recording().unwrap()).finish().unwrap();
        assert!(replayed.session.game().equals(shell.cx.session().unwrap().game()));
    }
}

#[test]
fn two_buttons_leave_scripts_and_the_other_games_alone() {
    let mut shell = playing("caterpillar", "classic", TWO_BUTTONS);
    shell.headings(14);
    shell.script(Button::Up);
    assert_eq!(shell.headings(1), ["up"]);
    assert_eq!(opening("caterpillar", "classic", TWO_BUTTONS).prompts()[0], "←→ Turn");

    let [with, without] = [TWO_BUTTONS, "assists.invincible = true"].map(|settings| {
        let mut shell = playing("invaders", "classic", settings);
        shell.hold_for(|down| key("ArrowRight", down, ""), 300);
        shell.state()["world"].take()
    });
    assert_eq!(with, without);
}

#[test]
fn a_duels_panel_says_whose_keys_are_whose() {
    assert_eq!(opening("caterpillar", "two-players", "").prompts()[..2], ["↑←↓→ Player 1", "WASD Player 2"]);
    let own = "[keyboard]
up2 = 'KeyI'
left2 = 'KeyJ'
down2 = 'KeyK'
right2 = 'KeyL'";
    assert_eq!(opening("caterpillar", "two-players", own).prompts()[1], "IJKL Player 2");
}

#[test]
fn right_goes_from_card_to_card_on_every_opening_panel_and_device() {
    for mode in built_in().iter().flat_map(GameMode::all) {
        for right in
            [|down| key("ArrowRight", down, ""), |down| pad("DPadRight", down), |down| touch(Button::Right, down)]
        {
            let mut shell = opening(mode.game.id, mode.id, "");
            let mut choices = shell.choices();
            let billed = [
                &["Species and year", "Cats", "Rival and arena", "Stages"][..],
                &["The Long Crawl"],
                &["Knots", "Nine Lives", "Swarm"],
                &["A year", "Calendar", "Endless", "Rivals"],
                &["Daily"],
            ];
            let cards = if choices.contains(&"Title".into()) { choices.len() } else { 1 };
            choices[1..cards].sort_by_key(|choice| {
                billed
                    .iter()
                    .position(|names| names.iter().any(|name| choice.starts_with(name)))
                    .unwrap_or(billed.len())
            });
            for choice in choices.iter().skip(1).filter(|_| choices[0] == "Play") {
                shell.hold_for(right, 1);
                shell.tick();
                assert_eq!(shell.selected(), *choice, "{} {}", mode.game.id, mode.id);
            }
        }
    }
}

#[test]
fn touch_controls_keep_their_labels_and_jobs_whatever_the_pad_is_mapped_to() {
    let mut shell = opening(
        "invaders",
        "classic",
        "pad.a = 'East'
pad.b = 'South'",
    );
    shell.handle(Event::TouchShown);
    shell.tick();
    assert_eq!(shell.prompts(), ["←→ Move", "A Fire", "☰ Pause"]);
    shell.hold_for(|down| touch(Button::A, down), 1);
    assert!(shell.is_playing());
}

#[test]
fn the_screen_is_kept_awake_for_play_alone() {
    let mut shell = playing("invaders", "classic", "");
    assert!(shell.keeps_screen_awake());
    shell.keys(&["Escape"]);
    assert!(!shell.keeps_screen_awake());
    shell.choose("Title");
    shell.wait(1300);
    assert!(shell.is_playing() && !shell.keeps_screen_awake());
}

#[test]
fn a_clip_that_is_saved_long_after_the_end_shows_the_play() {
    let mut shell = playing("cat", "classic", "");
    shell.keys(&["Space"]);
    while shell.is_playing() {
        shell.tick();
    }
    let played = shell.reel.scenes().len();
    shell.wait(900);
    shell.keys(&["F9"]);
    let frames = shell.take_tasks().into_iter().find_map(|task| match task {
        Task::SaveClip(scenes) => Some(scenes.len()),
        _ => None,
    });
    assert!((played + 10..=played + 15).contains(&frames.unwrap()), "{frames:?} frames, after {played} of play");
}

#[test]
fn in_a_puzzle_a_brush_of_rewind_undoes_a_pause_ends_at_once_and_a_double_confirm_restarts_nothing() {
    let mut shell = playing("caterpillar", "knots", "");
    let steps = |shell: &Shell| shell.state()["world"]["steps"].as_u64().unwrap();
    shell.keys(&["ArrowRight", "ArrowRight", "KeyR", "Escape", "Enter", "Enter", "ArrowRight"]);
    assert_eq!((steps(&shell), shell.state()["notice"].is_null()), (2, true));
    shell.wait(30);
    shell.keys(&["Enter"]);
    assert_eq!(steps(&shell), 0);
}

#[test]
fn hands_go_from_the_map_straight_into_a_puzzle() {
    let mut shell = opening("caterpillar", "classic", "");
    shell.choose("Knots");
    shell.keys(&["Enter", "ArrowRight"]);
    assert_eq!(shell.state()["world"]["steps"], 1);
    assert!(shell.state()["notice"].as_str().unwrap().starts_with("The Potting Bench"));
}
