//! winit's keys and composed text, as the shell's events.

use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, PhysicalKey};
use winit::window::Window;

use crate::shell::input::Key;
use crate::shell::{Event, Shell};

#[derive(Default)]
pub struct Keyboard {
    modifiers: ModifiersState,
    /// What each key that is down was reported as, since its meaning can change before it is let go.
    down: Vec<(PhysicalKey, Key)>,
    composing_allowed: bool,
}

impl Keyboard {
    pub fn translate(&mut self, event: &WindowEvent, shell: &Shell) -> Option<Event> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return self.key(event, shell),
            WindowEvent::Ime(Ime::Commit(text)) => return Some(Event::Composed(text.clone())),
            _ => {}
        }
        None
    }

    fn key(&mut self, event: &KeyEvent, shell: &Shell) -> Option<Event> {
        let text = event.text.as_deref().unwrap_or_default().to_owned();
        let held = self.down.iter().position(|&(position, _)| position == event.physical_key);
        if event.repeat {
            return Some(Event::KeyRepeat { key: self.down[held?].1, text });
        }
        let released = held.map(|at| self.down.remove(at).1);
        if !event.state.is_pressed() {
            return Some(Event::Key { key: released?, down: false, text });
        }
        if self.is_paste(event) && !shell.is_playing() {
            return Some(Event::PasteKey);
        }
        let key = self.identify(event, shell);
        self.down.push((event.physical_key, key));
        Some(Event::Key { key, down: true, text })
    }

    /// By the letter that the key types, or by its place in a layout with no Latin letters. AltGr can look like Ctrl+Alt.
    fn is_paste(&self, event: &KeyEvent) -> bool {
        let is_v = match event.logical_key.to_text().filter(|text| text.is_ascii()) {
            Some(text) => text.eq_ignore_ascii_case("v"),
            None => event.physical_key == KeyCode::KeyV,
        };
        is_v && (self.modifiers.control_key() || self.modifiers.super_key()) && !self.modifiers.alt_key()
    }

    /// winit names its keys as the W3C does.
    fn identify(&self, event: &KeyEvent, shell: &Shell) -> Key {
        let position = match event.physical_key {
            PhysicalKey::Code(KeyCode::Enter | KeyCode::NumpadEnter) if self.modifiers.alt_key() => return Key::F11,
            PhysicalKey::Code(code) => format!("{code:?}").parse().unwrap_or(Key::Unidentified),
            PhysicalKey::Unidentified(_) => Key::Unidentified,
        };
        match event.logical_key {
            keyboard::Key::Named(meaning) => shell.key_for(position, &format!("{meaning:?}")),
            _ => position,
        }
    }

    /// macOS composes dead keys only through an input method, which would swallow a game's keys if it were left on.
    pub fn follow(&mut self, window: &Window, shell: &Shell) {
        let is_typing = shell.typed_text().is_some();
        if std::mem::replace(&mut self.composing_allowed, is_typing) != is_typing {
            window.set_ime_allowed(is_typing);
        }
    }
}
