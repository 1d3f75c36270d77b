//! Turns presses and releases, which come at any time, into one record of buttons a tick.

use std::collections::VecDeque;

use super::bindings::Bindings;
use super::guards::{MashGuard, RewindGuard};
use super::keys::{Control, Device, PadButton};
use super::pointer::{Phase, Pointer, PointerEvent, PointerTracker};
use super::seats::Seats;
use super::stray_clicks::StrayClicks;
use super::tick_input::{LastUsed, PadPress, PauseReason, Press, TickInput, Typing};
use crate::console::{Button, Buttons, Controller, Input, Point};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_EVERY_TICKS: u32 = 5;

#[derive(Debug, Clone, Copy)]
struct Source {
    control: Control,
    /// What the device itself calls it, which for a pad may be something else.
    own: Control,
    /// Which pad it is on, or whose touch controls. The keyboard is 0.
    number: usize,
}

impl Source {
    /// A pad's layout may change between a press and its release, so `control` is not compared.
    fn is(self, other: Source) -> bool {
        (self.own, self.number) == (other.own, other.number)
    }

    fn pad(self) -> Option<usize> {
        (self.control.device() == Device::Pad).then_some(self.number)
    }
}

enum Change {
    /// With what it types.
    Down(Source, String),
    Up(Source),
    Typing(Typing),
}

/// What a line of a script holds down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scripted {
    pub buttons: [Buttons; 2],
    pub pointer: Option<Point>,
}

/// What gets this tick's input.
#[derive(Debug, Clone, Copy, Default)]
pub struct Receiver {
    pub in_menu: bool,
    /// The game on screen is for two, whether or not a panel covers it.
    pub two_players: bool,
    /// A brush of rewind can cost the play nothing, as when it is assisted already.
    pub rewinds_freely: bool,
    /// A game that the player has played is over, and its panel is up.
    pub game_over: bool,
}

#[derive(Default)]
pub struct Controls {
    /// What no tick has taken yet.
    waiting: VecDeque<Change>,
    /// In the order in which they were pressed.
    down: Vec<Source>,
    ticks_since_change: u32,
    seats: Seats,
    scripted: Scripted,
    scripted_last_tick: Scripted,
    pointer: PointerTracker,
    /// The button on screen that the pointer is holding.
    pointer_button: Option<Button>,
    stray_clicks: StrayClicks,
    rewind_guard: RewindGuard,
    mash_guard: MashGuard,
    interruption: Option<PauseReason>,
    last_used: LastUsed,
}

impl Controls {
    /// `number` is the player's, for a touch control. `text` is what a key types.
    pub fn push(&mut self, control: Control, number: usize, down: bool, text: String) {
        self.push_source(Source { control, own: control, number }, down, text);
    }

    /// A pad's own button, and the standard one that it stands for.
    pub fn push_pad(&mut self, pad: usize, own: PadButton, standard: PadButton, down: bool) {
        self.push_source(
            Source { control: Control::Pad(standard), own: Control::Pad(own), number: pad },
            down,
            String::new(),
        );
    }

    fn push_source(&mut self, source: Source, down: bool, text: String) {
        self.waiting.push_back(if down { Change::Down(source, text) } else { Change::Up(source) });
    }

    pub fn push_typing(&mut self, typing: Typing) {
        self.waiting.push_back(Change::Typing(typing));
    }

    pub fn push_pointer(&mut self, event: PointerEvent) {
        self.last_used.by_hand = true;
        if !self.stray_clicks.should_ignore(event) {
            self.pointer.push(event);
        }
    }

    pub fn set_scripted(&mut self, scripted: Scripted) {
        self.scripted = scripted;
        self.last_used.by_hand &= scripted == Scripted::default();
    }

    pub fn show_touch_controls(&mut self) {
        self.last_used = LastUsed { device: Device::Touch, pointer: false, has_touch_controls: true, ..self.last_used };
    }

    pub fn lose_focus(&mut self) {
        self.release(|_| true);
        self.pointer.release();
        self.stray_clicks.release();
        self.interruption = Some(PauseReason::FocusLost);
    }

    /// A pad that nobody is playing with may come and go without a pause.
    pub fn unplug(&mut self, pad: usize) {
        self.release(|source| source.pad() == Some(pad));
        if self.seats.leave(pad) {
            self.interruption = Some(PauseReason::PadUnplugged);
        }
    }

    /// Lets go of controls whose own releases will never come.
    fn release(&mut self, gone: impl Fn(&Source) -> bool) {
        self.waiting.retain(|change| !matches!(change, Change::Down(source, _) if gone(source)));
        self.down.retain(|source| !gone(source));
    }

    /// Treats the latest press as if it had been let go already, so that holding it does nothing.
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

    pub fn is_in_hand(&self, pad: usize) -> bool {
        self.seats.player_of(pad).is_some()
    }

    /// `button_at` finds a button that is drawn on the screen.
    pub fn next(
        &mut self,
        bindings: &Bindings,
        receiver: Receiver,
        button_at: impl FnOnce(Point) -> Option<Button>,
    ) -> TickInput {
        let mut input = TickInput::default();
        self.take_changes(bindings, receiver, &mut input);
        let mut players = self.held_buttons(bindings, receiver, input.press.is_some());
        self.follow_script(&mut players);
        self.stray_clicks.tick(receiver.game_over);
        input.pointer = self.next_pointer(&mut players[0], receiver.in_menu, button_at);
        input.held = self.down.last().map(|source| source.control);
        if let Some(&Source { own: Control::Pad(own), number, .. }) = self.down.last() {
            input.pad_held = Some(PadPress { pad: number, own, ticks: self.ticks_since_change });
        }

        let holds = |button| players.iter().any(|player| player.held.has(button));
        input.forward = holds(Button::Forward);
        let mut hidden = Buttons::default().with(Button::Forward);
        let is_guarded = self.last_used.by_hand && !receiver.rewinds_freely;
        input.brushed_rewind = self.rewind_guard.tick(holds(Button::Rewind)) && is_guarded;
        if is_guarded && !self.rewind_guard.is_meant() {
            hidden = hidden.with(Button::Rewind);
        }

        input.menu = players[0].pressed.union(players[1].pressed);
        if receiver.in_menu
            && let Some(button) = self.repeated(bindings)
        {
            input.menu = input.menu.with(button);
        }
        input.pause = self.interruption.take().or(input.menu.has(Button::Start).then_some(PauseReason::Asked));
        if receiver.in_menu || !receiver.two_players {
            players[1] = Controller::default();
        }
        for player in &mut players {
            *player = Controller { held: player.held.without(hidden), pressed: player.pressed.without(hidden) };
        }
        TickInput { game: Input { players, ..Input::default() }, ..input }
    }

    /// Applies changes up to and including one press, so that every press has a tick of its own.
    fn take_changes(&mut self, bindings: &Bindings, receiver: Receiver, input: &mut TickInput) {
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        self.mash_guard.tick();
        while let Some(change) = self.waiting.pop_front() {
            match change {
                Change::Up(source) => {
                    self.ticks_since_change = 0;
                    self.down.retain(|&other| !other.is(source));
                }
                Change::Down(source, text) => {
                    let slot = bindings.slot(source.control, receiver.in_menu);
                    let confirms = slot.is_some_and(|slot| slot.button == Button::A);
                    if self.mash_guard.should_ignore(confirms, !receiver.in_menu, receiver.game_over) {
                        continue;
                    }
                    self.ticks_since_change = 0;
                    self.down.retain(|&other| !other.is(source));
                    self.down.push(source);
                    let device = source.control.device();
                    self.last_used = LastUsed { device, pointer: false, by_hand: true, ..self.last_used };
                    input.seated = self.seat(source, bindings, receiver);
                    input.press = Some(Press { control: source.control, text });
                    return;
                }
                Change::Typing(typing) => {
                    // Nothing else needs a tick of its own in a game, where a held key must not delay the next press.
                    if receiver.in_menu {
                        input.typing = Some(typing);
                        return;
                    }
                }
            }
        }
    }

    /// Returns the seat that this press has given to a pad.
    fn seat(&mut self, source: Source, bindings: &Bindings, receiver: Receiver) -> Option<usize> {
        let slot = bindings.slot(source.control, receiver.in_menu)?;
        if receiver.in_menu {
            self.seats.forget_keys();
        }
        match source.pad() {
            Some(pad) if receiver.two_players => return self.seats.join(pad),
            None if receiver.two_players => {
                if !receiver.in_menu && source.control.device() == Device::Keyboard && slot.button.is_direction() {
                    return self.seats.steer_by_keys(slot.player);
                }
            }
            pad => self.seats.play_alone(pad),
        }
        None
    }

    fn held_buttons(&self, bindings: &Bindings, receiver: Receiver, last_is_new: bool) -> [Controller; 2] {
        let mut players = [Controller::default(); 2];
        for (at, source) in self.down.iter().enumerate() {
            let Some(slot) = bindings.slot(source.control, receiver.in_menu) else { continue };
            let player = match source.control {
                // With one player, every key and pad is that player's.
                _ if receiver.in_menu || !receiver.two_players => Some(0),
                Control::Key(_) => Some(slot.player),
                Control::Pad(_) => self.seats.player_of(source.number),
                Control::Touch(_) => Some(source.number.min(1)),
            };
            if let Some(player) = player {
                players[player].hold(slot.button, last_is_new && at + 1 == self.down.len());
            }
        }
        players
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
        (button.is_direction() && late.is_multiple_of(REPEAT_EVERY_TICKS)).then_some(button)
    }
}
