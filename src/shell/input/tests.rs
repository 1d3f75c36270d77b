use super::*;
use crate::console::{Button, Input, Point};

const SOLO: Receiver = Receiver { in_menu: false, two_players: false, rewinds_freely: false, game_over: false };
const DUEL: Receiver = Receiver { two_players: true, ..SOLO };
const MENU: Receiver = Receiver { in_menu: true, ..SOLO };

impl Controls {
    fn key(&mut self, key: Key, down: bool) {
        self.push(Control::Key(key), 0, down, String::new());
    }

    fn tick(&mut self, receiver: Receiver) -> TickInput {
        self.next(&Bindings::default(), receiver, |_| None)
    }
}

fn presses(controls: &mut Controls, ticks: usize) -> Vec<Vec<Button>> {
    let pressed = |input: Input| Button::ALL.into_iter().filter(|&button| input.pressed(button)).collect();
    (0..ticks).map(|_| pressed(controls.tick(SOLO).game)).collect()
}

#[test]
fn taps_inside_one_tick_take_the_following_ticks_in_order() {
    let mut controls = Controls::default();
    for key in [Key::ArrowUp, Key::KeyA, Key::KeyA, Key::Space] {
        controls.key(key, true);
        controls.key(key, false);
    }
    let expected = [vec![Button::Up], vec![Button::Left], vec![Button::Left], vec![Button::A], vec![]];
    assert_eq!(presses(&mut controls, 5), expected);
}

#[test]
fn a_button_stays_held_while_either_of_its_keys_is() {
    let mut controls = Controls::default();
    controls.key(Key::ArrowLeft, true);
    controls.key(Key::KeyA, true);
    controls.key(Key::ArrowLeft, false);
    presses(&mut controls, 3);
    assert!(controls.tick(SOLO).game.held(Button::Left));
}

impl Controls {
    /// Which player a tap of Up steers, on a pad or else on a key.
    fn steered(&mut self, control: Control, pad: usize) -> Option<usize> {
        self.push(control, pad, true, String::new());
        self.push(control, pad, false, String::new());
        self.tick(DUEL).game.players.iter().position(|player| player.pressed.has(Button::Up))
    }

    fn pads(&mut self, pads: &[usize]) -> Vec<Option<usize>> {
        pads.iter().map(|&pad| self.steered(Control::Pad(PadButton::DPadUp), pad)).collect()
    }
}

#[test]
fn pads_become_players_in_the_order_in_which_they_are_pressed_and_a_third_takes_a_seat_that_is_left() {
    let mut controls = Controls::default();
    assert_eq!(controls.pads(&[4, 2, 4, 0]), [Some(0), Some(1), Some(0), None]);
    controls.unplug(4);
    assert_eq!(controls.pads(&[2, 0]), [Some(1), Some(0)]);
}

#[test]
fn the_pad_that_chose_a_game_for_two_is_its_first_player() {
    let mut controls = Controls::default();
    for pad in [0, 1, 2] {
        controls.push(Control::Pad(PadButton::South), pad, true, String::new());
        controls.tick(MENU);
    }
    assert_eq!(controls.pads(&[0, 2]), [Some(1), Some(0)]);
}

#[test]
fn a_lone_pad_is_whichever_player_the_keys_are_not() {
    for (key, player) in [(Key::ArrowUp, 0), (Key::KeyW, 1)] {
        for pad_comes_first in [false, true] {
            let mut controls = Controls::default();
            if pad_comes_first {
                assert_eq!(controls.pads(&[3]), [Some(0)]);
            }
            assert_eq!(controls.steered(Control::Key(key), 0), Some(player));
            assert_eq!(controls.pads(&[3]), [Some(1 - player)]);
        }
    }
}

#[test]
fn after_a_panel_a_lone_pad_gives_way_to_the_other_keys() {
    let mut controls = Controls::default();
    controls.steered(Control::Key(Key::ArrowUp), 0);
    assert_eq!(controls.pads(&[3]), [Some(1)]);
    controls.push(Control::Key(Key::Enter), 0, true, String::new());
    controls.tick(Receiver { in_menu: true, ..DUEL });
    controls.steered(Control::Key(Key::KeyW), 0);
    assert_eq!(controls.pads(&[3]), [Some(0)]);
}

#[test]
fn each_set_of_touch_controls_is_one_players() {
    let mut controls = Controls::default();
    assert_eq!([1, 0].map(|player| controls.steered(Control::Touch(Button::Up), player)), [Some(1), Some(0)]);
}

#[test]
fn a_held_direction_repeats_in_menus() {
    let mut controls = Controls::default();
    controls.key(Key::ArrowDown, true);
    let inputs: Vec<TickInput> = (0..35).map(|_| controls.tick(MENU)).collect();
    assert_eq!(inputs.iter().filter(|input| input.menu.has(Button::Down)).count(), 4);
    assert_eq!(inputs.iter().filter(|input| input.game.pressed(Button::Down)).count(), 1);
}

#[test]
fn a_stroke_inside_one_tick_gives_each_of_its_turns_and_an_arc_gives_one() {
    let swipes = |stroke: &[Point]| {
        let mut controls = Controls::default();
        controls.push_pointer(PointerEvent::Down((0, 0)));
        for &at in stroke {
            controls.push_pointer(PointerEvent::Move(at));
        }
        controls.push_pointer(PointerEvent::Up);
        let pointers = (0..9).map(|_| controls.tick(SOLO).pointer);
        Vec::from_iter(
            pointers.filter(|pointer| pointer.swiped && pointer.is_down()).filter_map(|pointer| pointer.swipe),
        )
    };
    assert_eq!(swipes(&[(0, -9), (0, -20), (-10, -21)]), [Button::Up, Button::Left]);
    assert_eq!(swipes(&[(9, 1), (18, 6), (24, 15)]), [Button::Right]);
    assert_eq!(swipes(&[(3, 4), (-2, 5)]), []);
}
