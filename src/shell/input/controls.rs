//! Turns presses and releases, which come at any time, into one record of buttons a tick.

use std::collections::VecDeque;

use super::bindings::Bindings;
use super::keys::{Control, Device};
use super::pointer::{Phase, Pointer, PointerEvent, PointerTracker};
use super::stray_clicks::StrayClicks;
use crate::console::{Button, Buttons, Controller, Input, Point};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_EVERY_TICKS: u32 = 5;

/// A control, and which pad it is on. The keyboard counts as pad 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Source {
    control: Control,
    pad: usize,
}

/// A control going down, and what that types.
#[derive(Debug, Clone)]
pub struct Press {
    pub control: Control,
    pub text: String,
}

struct Change {
    source: Source,
    down: bool,
    text: String,
}

/// What a line of a script holds down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scripted {
    pub buttons: [Buttons; 2],
    pub pointer: Option<Point>,
}

/// What gets this tick's input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Receiver {
    Menu,
    Game { players: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseReason {
    Asked,
    FocusLost,
    PadUnplugged,
}

/// What the player last pressed anything on, which decides what the prompts show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LastUsed {
    pub device: Device,
    /// A pointer has been used since that device.
    pub pointer: bool,
}

impl Default for LastUsed {
    fn default() -> LastUsed {
        LastUsed { device: Device::Keyboard, pointer: false }
    }
}

/// All that the player did in one tick.
#[derive(Debug, Default)]
pub struct TickInput {
    /// The buttons, as a game gets them.
    pub game: Input,
    /// The buttons, as a menu gets them: the presses of both players, and a held direction again at intervals.
    pub menu: Buttons,
    /// Whether fast forward is held.
    pub forward: bool,
    /// The key or pad button itself, bound or not.
    pub press: Option<Press>,
    pub pointer: Pointer,
    /// Why a game in play should pause now.
    pub pause: Option<PauseReason>,
}

impl TickInput {
    /// Whether anything at all went down.
    pub fn any_press(&self) -> bool {
        self.press.is_some() || !self.menu.is_empty() || self.pointer.phase == Phase::Pressed
    }
}

#[derive(Default)]
pub struct Controls {
    /// What no tick has taken yet.
    waiting: VecDeque<Change>,
    /// In the order in which they were pressed.
    down: Vec<Source>,
    ticks_since_change: u32,
    scripted: Scripted,
    scripted_last_tick: Scripted,
    pointer: PointerTracker,
    stray_clicks: StrayClicks,
    /// The button on screen that the pointer is holding.
    pointer_button: Option<Button>,
    interruption: Option<PauseReason>,
    last_used: LastUsed,
}

impl Controls {
    /// `pad` is 0 for a key, and `text` is what a key types.
    pub fn push(&mut self, control: Control, pad: usize, down: bool, text: String) {
        self.waiting.push_back(Change { source: Source { control, pad }, down, text });
    }

    pub fn push_pointer(&mut self, event: PointerEvent) {
        if !self.stray_clicks.should_ignore(event) {
            self.pointer.push(event);
        }
    }

    pub fn set_scripted(&mut self, scripted: Scripted) {
        self.scripted = scripted;
    }

    pub fn lose_focus(&mut self) {
        self.release(|_| true);
        self.pointer.release();
        self.stray_clicks.release();
        self.interruption = Some(PauseReason::FocusLost);
    }

    pub fn unplug(&mut self, pad: usize) {
        self.release(|source| source.control.device() == Device::Pad && source.pad == pad);
        self.interruption = Some(PauseReason::PadUnplugged);
    }

    /// Lets go of controls whose own releases will never come.
    fn release(&mut self, gone: impl Fn(&Source) -> bool) {
        self.waiting.retain(|change| !gone(&change.source));
        self.down.retain(|source| !gone(source));
    }

    /// Treats this tick's press as if it had been let go already, so that holding it does nothing.
    pub fn forget_press(&mut self) {
        self.down.pop();
    }

    /// A pointer that went down on one page must not choose anything on the next.
    pub fn page_changed(&mut self, in_game: bool) {
        self.stray_clicks.page_changed(in_game);
        if self.pointer_button.is_none() {
            self.pointer.cancel();
        }
    }

    pub fn last_used(&self) -> LastUsed {
        self.last_used
    }

    /// `button_at` finds a button that is drawn on the screen.
    pub fn next(
        &mut self,
        bindings: &Bindings,
        receiver: Receiver,
        button_at: impl FnOnce(Point) -> Option<Button>,
    ) -> TickInput {
        let (in_menu, two_players) = (receiver == Receiver::Menu, receiver == Receiver::Game { players: 2 });
        let press = self.next_press();
        let mut players = [Controller::default(); 2];
        for (at, source) in self.down.iter().enumerate() {
            let Some(slot) = bindings.slot(source.control, in_menu) else { continue };
            // With one player, every key and pad is that player's.
            let player = if two_players { (slot.player + source.pad) % 2 } else { 0 };
            players[player].hold(slot.button, press.is_some() && at + 1 == self.down.len());
        }
        self.follow_script(&mut players);
        let pointer = self.next_pointer(&mut players[0], in_menu, button_at);

        let mut menu = players[0].pressed.union(players[1].pressed);
        if in_menu && let Some(button) = self.repeated(bindings) {
            menu = menu.with(button);
        }
        if !two_players {
            players[1] = Controller::default();
        }
        let forward = players.iter().any(|player| player.held.has(Button::Forward));
        let hidden = Buttons::default().with(Button::Forward);
        for player in &mut players {
            *player = Controller { held: player.held.without(hidden), pressed: player.pressed.without(hidden) };
        }
        let pause = self.interruption.take().or(menu.has(Button::Start).then_some(PauseReason::Asked));
        TickInput { game: Input { players, ..Input::default() }, menu, forward, press, pointer, pause }
    }

    /// Applies changes up to and including one press, so that every press has a tick of its own.
    fn next_press(&mut self) -> Option<Press> {
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        while let Some(Change { source, down, text }) = self.waiting.pop_front() {
            self.ticks_since_change = 0;
            self.down.retain(|&other| other != source);
            if down {
                self.last_used = LastUsed { device: source.control.device(), pointer: false };
                self.down.push(source);
                return Some(Press { control: source.control, text });
            }
        }
        None
    }

    fn follow_script(&mut self, players: &mut [Controller; 2]) {
        let (now, before) = (self.scripted, self.scripted_last_tick);
        self.scripted_last_tick = now;
        for (at, player) in players.iter_mut().enumerate() {
            player.held = player.held.union(now.buttons[at]);
            player.pressed = player.pressed.union(now.buttons[at].without(before.buttons[at]));
        }
        match (before.pointer, now.pointer) {
            (None, Some(at)) => self.pointer.push(PointerEvent::Down(at)),
            (Some(_), Some(at)) => self.pointer.push(PointerEvent::Move(at)),
            (Some(_), None) => self.pointer.push(PointerEvent::Up),
            (None, None) => {}
        }
    }

    /// A pointer that goes down on a button holds that until it is lifted, and pages see only the button.
    fn next_pointer(
        &mut self,
        player: &mut Controller,
        in_menu: bool,
        button_at: impl FnOnce(Point) -> Option<Button>,
    ) -> Pointer {
        self.stray_clicks.tick();
        let pointer = self.pointer.next();
        if pointer.back {
            player.hold(if in_menu { Button::B } else { Button::Start }, true);
        }
        // Not before the release, since prompts that changed in mid-press could move a choice from under the finger.
        self.last_used.pointer |= pointer.phase == Phase::Released || pointer.is_down() && !in_menu;
        if pointer.phase == Phase::Pressed {
            self.pointer_button = button_at(pointer.at);
        }
        let Some(button) = self.pointer_button else { return pointer };
        if pointer.is_down() {
            player.hold(button, pointer.phase == Phase::Pressed);
        } else {
            self.pointer_button = None;
        }
        Pointer::default()
    }

    fn repeated(&self, bindings: &Bindings) -> Option<Button> {
        let late = self.ticks_since_change.checked_sub(REPEAT_DELAY_TICKS)?;
        let button = bindings.slot(self.down.last()?.control, true)?.button;
        let direction = matches!(button, Button::Up | Button::Down | Button::Left | Button::Right);
        (direction && late.is_multiple_of(REPEAT_EVERY_TICKS)).then_some(button)
    }
}

#[cfg(test)]
mod tests {
    use super::super::keys::{Key, PadButton};
    use super::*;

    const SOLO: Receiver = Receiver::Game { players: 1 };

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

    #[test]
    fn with_two_players_wasd_and_the_second_pad_are_the_second() {
        let mut controls = Controls::default();
        controls.key(Key::KeyW, true);
        controls.push(Control::Pad(PadButton::South), 1, true, String::new());
        controls.tick(Receiver::Game { players: 2 });
        let [first, second] = controls.tick(Receiver::Game { players: 2 }).game.players;
        assert_eq!(first.held, Buttons::default());
        assert_eq!(second.held, Buttons::from_iter([Button::Up, Button::A]));
    }

    #[test]
    fn a_held_direction_repeats_in_menus() {
        let mut controls = Controls::default();
        controls.key(Key::ArrowDown, true);
        let inputs: Vec<TickInput> = (0..35).map(|_| controls.tick(Receiver::Menu)).collect();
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
}
