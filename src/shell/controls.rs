//! Turns presses and releases, which come at any time, into one record of buttons a tick.

use std::collections::VecDeque;

use super::bindings::{Bindings, Control, Device};
use crate::console::{Button, Buttons, Controller, Input};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_EVERY_TICKS: u32 = 5;

/// A control, and which pad it is on. The keyboard counts as pad 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    pub control: Control,
    pub pad: usize,
}

/// A control going down, and what that types.
#[derive(Debug, Clone)]
pub struct Press {
    pub source: Source,
    pub text: String,
}

enum Change {
    Press(Press),
    Release(Source),
}

/// Whose turn it is to be controlled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Menu,
    Players(usize),
}

/// One tick's worth of the player's doing.
#[derive(Debug, Default)]
pub struct Gesture {
    /// What a game gets.
    pub input: Input,
    /// What a menu gets: the presses of both players, and a held direction again at intervals.
    pub menu: Buttons,
    /// The key or pad button itself, bound or not.
    pub press: Option<Press>,
}

pub struct Controls {
    /// What no tick has taken yet.
    waiting: VecDeque<Change>,
    down: Vec<Source>,
    ticks_since_change: u32,
    /// What a script holds now, and what it held on the last tick.
    scripted: [[Buttons; 2]; 2],
    /// The device last used, whose buttons the prompts name.
    pub device: Device,
}

impl Controls {
    pub fn new() -> Controls {
        Controls {
            waiting: VecDeque::new(),
            down: Vec::new(),
            ticks_since_change: 0,
            scripted: Default::default(),
            device: Device::Keyboard,
        }
    }

    pub fn push(&mut self, source: Source, down: bool, text: String) {
        self.waiting.push_back(if down { Change::Press(Press { source, text }) } else { Change::Release(source) });
    }

    pub fn hold(&mut self, players: [Buttons; 2]) {
        self.scripted[0] = players;
    }

    /// Lets go of controls whose own releases will never come.
    pub fn release(&mut self, gone: impl Fn(&Source) -> bool) {
        self.waiting.retain(|(Change::Press(Press { source, .. }) | Change::Release(source))| !gone(source));
        self.down.retain(|source| !gone(source));
    }

    /// Treats a control that is down as if it were not.
    pub fn ignore(&mut self, source: &Source) {
        self.down.retain(|other| other != source);
    }

    /// With one player, every key and pad is that player's.
    pub fn next(&mut self, bindings: &Bindings, audience: Audience) -> Gesture {
        let (in_menu, two_players) = (audience == Audience::Menu, audience == Audience::Players(2));
        let press = self.next_press();
        let mut players = [Controller::default(); 2];
        for source in &self.down {
            let Some(slot) = bindings.slot(&source.control, in_menu) else { continue };
            let player = &mut players[if two_players { (slot.player + source.pad) % 2 } else { 0 }];
            player.held = player.held.with(slot.button);
            if press.as_ref().is_some_and(|press| press.source == *source) {
                player.pressed = player.pressed.with(slot.button);
            }
        }
        let mut menu = self.repeated(bindings).filter(|_| in_menu).into_iter().collect::<Buttons>();
        let [now, before] = self.scripted;
        for (at, player) in players.iter_mut().enumerate() {
            player.held = player.held.union(now[at]);
            player.pressed = player.pressed.union(now[at].without(before[at]));
            menu = menu.union(player.pressed);
        }
        self.scripted[1] = now;
        if !two_players {
            players[1] = Controller::default();
        }
        Gesture { input: Input { players, ..Input::default() }, menu, press }
    }

    /// Applies changes up to and including one press, so that every tap has a tick of its own.
    fn next_press(&mut self) -> Option<Press> {
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        while let Some(change) = self.waiting.pop_front() {
            let (Change::Press(Press { source, .. }) | Change::Release(source)) = &change;
            self.ticks_since_change = 0;
            self.down.retain(|other| other != source);
            if let Change::Press(press) = change {
                self.device = press.source.control.device;
                self.down.push(press.source.clone());
                return Some(press);
            }
        }
        None
    }

    fn repeated(&self, bindings: &Bindings) -> Option<Button> {
        let late = self.ticks_since_change.checked_sub(REPEAT_DELAY_TICKS)?;
        let button = bindings.slot(&self.down.last()?.control, true)?.button;
        let direction = matches!(button, Button::Up | Button::Down | Button::Left | Button::Right);
        (direction && late.is_multiple_of(REPEAT_EVERY_TICKS)).then_some(button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Source {
        Source { control: Control::new(Device::Keyboard, name), pad: 0 }
    }

    fn presses(controls: &mut Controls, ticks: usize) -> Vec<Vec<Button>> {
        let mut tick = || controls.next(&Bindings::default(), Audience::Players(1)).input;
        (0..ticks)
            .map(|_| tick())
            .map(|input| Button::ALL.into_iter().filter(|&b| input.pressed(b)).collect())
            .collect()
    }

    #[test]
    fn taps_inside_one_tick_take_the_following_ticks_in_order() {
        let mut controls = Controls::new();
        for name in ["ArrowUp", "KeyA", "KeyA", "Space"] {
            controls.push(key(name), true, String::new());
            controls.push(key(name), false, String::new());
        }
        let expected = [vec![Button::Up], vec![Button::Left], vec![Button::Left], vec![Button::A], vec![]];
        assert_eq!(presses(&mut controls, 5), expected);
    }

    #[test]
    fn a_button_stays_held_while_either_of_its_keys_is() {
        let mut controls = Controls::new();
        controls.push(key("ArrowLeft"), true, String::new());
        controls.push(key("KeyA"), true, String::new());
        controls.push(key("ArrowLeft"), false, String::new());
        presses(&mut controls, 3);
        assert!(controls.next(&Bindings::default(), Audience::Players(1)).input.held(Button::Left));
    }

    #[test]
    fn with_two_players_wasd_and_the_second_pad_are_the_second() {
        let mut controls = Controls::new();
        controls.push(key("KeyW"), true, String::new());
        controls.push(Source { control: Control::new(Device::Pad, "South"), pad: 1 }, true, String::new());
        controls.next(&Bindings::default(), Audience::Players(2));
        let [first, second] = controls.next(&Bindings::default(), Audience::Players(2)).input.players;
        assert_eq!(first.held, Buttons::default());
        assert_eq!(second.held, Buttons::from_iter([Button::Up, Button::A]));
    }

    #[test]
    fn a_held_direction_repeats_in_menus() {
        let mut controls = Controls::new();
        controls.push(key("ArrowDown"), true, String::new());
        let gestures: Vec<Gesture> = (0..35).map(|_| controls.next(&Bindings::default(), Audience::Menu)).collect();
        assert_eq!(gestures.iter().filter(|gesture| gesture.menu.has(Button::Down)).count(), 4);
        assert_eq!(gestures.iter().filter(|gesture| gesture.input.pressed(Button::Down)).count(), 1);
    }
}
