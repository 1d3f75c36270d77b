//! Signing a play, on a real keyboard or on one that is drawn for the pad.

use super::Shell;
use super::bindings::Device;
use super::controls::Gesture;
use super::menu::{Action, Menu, Offer, Page};
use super::panel::{Choice, Place};
use super::store::leaderboard::Entry;
use super::store::{Request, SETTINGS};
use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row, text};

pub const LONGEST_NAME: usize = 16;

const COLUMNS: i32 = 14;
const KEYS: [&str; 7] = [
    "ABCDEFGHIJKLM ",
    "NOPQRSTUVWXYZ-",
    "abcdefghijklm.",
    "nopqrstuvwxyz'",
    "0123456789!?&★",
    "àáâäåãæçèéêëíï",
    "ñóôöõøùúüßłšžč",
];

impl Shell {
    pub(super) fn signing_page(&self, name: &str, place: Place) -> Offer {
        let column = place.page.rem_euclid(COLUMNS) as usize;
        let rows = KEYS.map(|keys| {
            let keys: Vec<char> = keys.chars().collect();
            let typed = Action::Type(keys[column]);
            (Choice::Keys(keys, column), typed)
        });
        let cursor = if name.chars().count() < LONGEST_NAME { "_" } else { "" };
        let mut prompts = [self.prompt(&[Button::A], "Pick"), self.prompt(&[Button::B], "Erase")];
        if self.controls.device == Device::Keyboard {
            // The keys that are bound may well be letters, which type here.
            (prompts[0].caption, prompts[1].caption) = ("Enter".into(), "⌫".into());
        }
        Offer::new("Sign your name", [Row { marked: true, ..Row::text(format!("{name}{cursor}")) }])
            .choices(rows)
            .choice("Done", Action::Sign)
            .choice("Cancel", Action::Close)
            .back(Action::Erase)
            .prompts(prompts)
    }

    /// While a name is being written, a key that types something does only that. Says whether this press did.
    pub(super) fn take_typing(&mut self, gesture: &Gesture) -> bool {
        let (Some(Menu { page: Page::Signing(..), place, .. }), Some(press)) = (self.menus.last_mut(), &gesture.press)
        else {
            return false;
        };
        let erasing = press.source.control.name == "Backspace";
        if !erasing && !press.text.chars().any(text::is_plain) {
            return false;
        }
        // So that Enter finishes, and a held W or S does not wander off.
        place.selected = KEYS.len();
        self.controls.ignore(&press.source);
        self.cues.play(&sounds::MOVE);
        match self.name() {
            Some(name) if erasing => drop(name.pop()),
            _ => press.text.chars().for_each(|character| self.type_character(character)),
        }
        true
    }

    fn name(&mut self) -> Option<&mut String> {
        if let Page::Signing(_, name) = &mut self.menus.last_mut()?.page { Some(name) } else { None }
    }

    pub(super) fn type_character(&mut self, character: char) {
        let Some(name) = self.name().filter(|name| name.chars().count() < LONGEST_NAME) else { return };
        let needless_space = character.is_whitespace() && (name.is_empty() || name.ends_with(char::is_whitespace));
        if text::is_plain(character) && !needless_space {
            name.push(character);
        }
    }

    /// With nothing left to erase, it leaves the page.
    pub(super) fn erase(&mut self) {
        if self.name().and_then(String::pop).is_none() {
            self.menus.pop();
        }
    }

    /// One button with two habits: a pad's Start means done, and a keyboard's Escape means cancel.
    pub(super) fn end_signing(&mut self) {
        let (sound, action) = match self.controls.device {
            Device::Keyboard => (&sounds::BACK, Action::Close),
            Device::Pad => (&sounds::CONFIRM, Action::Sign),
        };
        self.cues.play(sound);
        self.perform(action);
    }

    pub(super) fn sign(&mut self) {
        let Some(Menu { page: Page::Signing(player, name), .. }) = self.menus.pop() else { return };
        let name = text::tidy(&name);
        let Some(old) = self.play.as_ref().and_then(|play| play.entries[player].clone()).filter(|_| !name.is_empty())
        else {
            return;
        };
        self.outbox.push(Request::Edit(SETTINGS, self.settings.set_name(player, &name)));
        self.store_entry(player, Some(old.clone()), Entry { name, ..old });
        self.menus.iter_mut().for_each(|menu| menu.place = Place::default());
    }
}
