//! What the page tells the console of keys, pointers, touch controls and typed text, and what it asks about them.

use wasm_bindgen::prelude::*;

use super::Console;
use crate::console::Button;
use crate::shell::Event;
use crate::shell::input::{Key, PointerEvent};

#[wasm_bindgen]
impl Console {
    pub fn key(&mut self, code: &str, down: bool, text: String) {
        self.shell.handle(Event::Key { key: code.parse().unwrap_or(Key::Unidentified), down, text });
    }

    /// Whether this key is bound, or could be just now.
    pub fn wants_key(&self, code: &str) -> bool {
        code.parse().is_ok_and(|key| self.shell.wants_key(key))
    }

    /// The key to report for the one at `code`, which the system may have made another, as Caps Lock is made Escape.
    pub fn key_for(&self, code: &str, meaning: &str) -> String {
        self.shell.key_for(code.parse().unwrap_or(Key::Unidentified), meaning).to_string()
    }

    /// `kind` is a DOM pointer event's type or `back`, at a pixel of the console's screen.
    pub fn point(&mut self, kind: &str, x: i32, y: i32) {
        self.shell.handle(Event::Pointer(match kind {
            "pointerdown" => PointerEvent::Down((x, y)),
            "pointermove" => PointerEvent::Move((x, y)),
            "pointerup" => PointerEvent::Up,
            "back" => PointerEvent::Back,
            _ => PointerEvent::Cancel,
        }));
    }

    pub fn wheel(&mut self, notches: i32) {
        self.shell.handle(Event::Pointer(PointerEvent::Wheel(notches)));
    }

    /// `button` is a script's word for it.
    pub fn touch(&mut self, player: usize, button: &str, down: bool) {
        if let Some(button) = Button::ALL.into_iter().find(|known| known.name() == button) {
            self.shell.handle(Event::Touch { player, button, down });
        }
    }

    pub fn show_touch(&mut self) {
        if !self.shows_touch {
            self.shows_touch = true;
            self.shell.handle(Event::TouchShown);
        }
    }

    pub fn shows_touch(&self) -> bool {
        self.shows_touch
    }

    pub fn players_at_once(&self) -> usize {
        self.shell.players_at_once()
    }

    pub fn is_first_on_right(&self) -> bool {
        self.shell.is_first_on_right()
    }

    pub fn can_fast_forward(&self) -> bool {
        self.shell.can_fast_forward()
    }

    /// The name so far, while a page takes text.
    pub fn typed_text(&self) -> Option<String> {
        self.shell.typed_text().map(String::from)
    }

    pub fn field_name(&self) -> String {
        self.shell.field_name().into()
    }

    pub fn set_text(&mut self, text: String) {
        self.shell.handle(Event::Text(text));
    }

    pub fn finish_text(&mut self) {
        self.shell.handle(Event::TextDone);
    }

    /// Has a menu take a press now, in place of the next frame's tick. A game keeps to the clock.
    pub fn tick_early(&mut self) {
        if !self.shell.is_playing() && !self.shell.has_quit() {
            self.early_ticks += 1;
            self.tick();
        }
    }

    /// It ticks at once, since a hidden page gets no more frames.
    pub fn lose_focus(&mut self) {
        self.shell.handle(Event::FocusLost);
        self.tick();
    }
}
