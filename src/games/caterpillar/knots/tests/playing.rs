//! Presses, sounds and acting.

use super::*;
use crate::assets::sounds::knots as sounds;
use crate::console::{Button, Buttons, Canvas, Cues, Game, Input, Screen};
use crate::games::caterpillar::knots::game::KnotGame;
use crate::games::caterpillar::knots::place::{PLACES, Place};
use crate::games::caterpillar::knots::view::{DOZE_TICKS, Mood};
use crate::testing::seeded;

const LANE: &str = "1@.................X";

fn game(map: &str) -> KnotGame {
    KnotGame::new(Arc::new(knot(map)), None, "Test", Place::Bench)
}

fn hold(game: &mut KnotGame, buttons: &[Button], ticks: u32) -> Cues {
    let (held, mut cues) = (Buttons::from_iter(buttons.iter().copied()), Cues::default());
    for tick in 0..ticks {
        game.tick(Input::changing(if tick == 0 { Buttons::default() } else { held }, held), &mut cues);
    }
    cues
}

#[test]
fn a_press_steps_on_its_own_tick_and_repeats_only_once_it_is_plainly_held() {
    for (ticks, steps) in [(1, 1), (16, 1), (17, 2), (24, 2), (25, 3), (65, 8)] {
        let mut game = game(LANE);
        hold(&mut game, &[Button::Right], ticks);
        assert_eq!(game.attempt.steps(), steps, "{ticks} ticks");
    }
}

#[test]
fn no_press_is_dropped_however_close_they_come() {
    let mut game = game("1@... ....X");
    hold(&mut game, &[Button::Down, Button::Right], 1);
    for button in [Button::Up, Button::Right, Button::B, Button::Rewind, Button::Right] {
        hold(&mut game, &[button], 1);
    }
    assert_eq!(game.attempt.route(), [Direction::Down, Direction::Right, Direction::Right]);
}

#[test]
fn a_held_button_stops_at_a_refusal_a_swap_and_the_start() {
    let refusals = hold(&mut game("1@.#X"), &[Button::Right], 200).sounds;
    assert_eq!(refusals.iter().filter(|(sound, _)| std::ptr::eq(*sound, &sounds::REFUSE)).count(), 1);
    let mut swapped = game("21... .@d.X");
    hold(&mut swapped, &[Button::Right], 200);
    assert_eq!(swapped.attempt.steps(), 1);
    let mut restarted = game(LANE);
    for (button, ticks) in [(Button::Right, 40), (Button::A, 1), (Button::Right, 30), (Button::B, 200)] {
        hold(&mut restarted, &[button], ticks);
    }
    assert_eq!(restarted.attempt.steps(), 0);
    hold(&mut restarted, &[Button::B], 1);
    assert_eq!(restarted.attempt.steps(), 4);
}

#[test]
fn each_thing_has_its_own_face_and_sound() {
    for (map, mood, sound) in [
        ("1@..X", Mood::Calm, &sounds::STEP),
        ("1@.gX", Mood::Eager, &sounds::STEP),
        ("1@g.X", Mood::Chewing, &sounds::BITE),
        ("1@#.X", Mood::Wincing, &sounds::REFUSE),
        ("1@P.X", Mood::Straining, &sounds::PUSH),
        ("1@PwX", Mood::Straining, &sounds::SINK),
        ("1@w.X", Mood::Worried, &sounds::WADE),
        ("1@L.X", Mood::Sour, &sounds::SHED),
        ("1@d.X", Mood::Dizzy, &sounds::SWAP),
        ("1@_=X", Mood::Calm, &sounds::GATE_OPEN),
        ("1@.#X", Mood::Stuck, &sounds::STEP),
        ("1@X", Mood::Joyful, &sounds::WIN),
    ] {
        let mut game = game(map);
        assert!(hold(&mut game, &[Button::Right], 5).holds(sound), "{map}");
        assert_eq!(Mood::of(&game.attempt, game.show.event, game.show.age), mood, "{map}");
    }
}

#[test]
fn it_dozes_while_the_player_thinks_and_the_press_that_wakes_it_is_a_step() {
    let mut game = game(LANE);
    let mood = |game: &KnotGame| Mood::of(&game.attempt, game.show.event, game.show.age);
    assert!(hold(&mut game, &[], DOZE_TICKS).holds(&sounds::SNORE) && mood(&game) == Mood::Dozing);
    hold(&mut game, &[Button::Right], 1);
    assert_eq!((mood(&game), game.attempt.steps()), (Mood::Calm, 1));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_play_is_drawn_and_the_picture_catches_up(
        map in rooms(),
        place in 0..PLACES.len(),
        presses in prop::collection::vec((prop::sample::select(&Button::ALL[..6]), 1..12u32), 40),
    ) {
        let mut game = KnotGame::new(Arc::new(knot(&map)), Some(9), "Test", PLACES[place].1);
        let mut canvas = Canvas::new(Screen::WIDE);
        for (button, ticks) in presses {
            hold(&mut game, &[button], ticks);
            game.draw(&mut canvas);
        }
        hold(&mut game, &[], 12);
        let cells = game.attempt.position().body.iter().map(|&cell| game.show.tray.centre(cell));
        prop_assert_eq!(game.show.segments(game.attempt.position()), Vec::from_iter(cells));
    }
}
