//! Signing a play, on a real keyboard or on one that is drawn for pads and pointers.

use std::cell::Cell;
use std::rc::Rc;

use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row, text};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Control, Device, Key, MENU_KEYS, Press, TickInput, Typing};
use crate::shell::page::{Page, Transition, View};
use crate::shell::profile::settings::LONGEST_NAME;
use crate::shell::ui::{Choice, Cursor, Look, Menu};

const COLUMNS: usize = 14;
const KEYS: [&str; 7] = [
    "ABCDEFGHIJKLM ",
    "NOPQRSTUVWXYZ-",
    "abcdefghijklm.",
    "nopqrstuvwxyz'",
    "0123456789!?&★",
    "àáâäåãæçèéêëíï",
    "ñóôöõøùúüßłšžč",
];

pub struct Signing {
    player: usize,
    name: String,
    cursor: Cursor,
    signed: Rc<Cell<bool>>,
    /// Only this key repeats, and so not one that is still held from choosing the page.
    last_typed: Option<Control>,
}

#[derive(Clone)]
enum Command {
    /// The key in the cursor's column of this row.
    Type(usize),
    Erase,
    Done,
    Cancel,
}

impl Signing {
    pub fn new(player: usize, signed: Rc<Cell<bool>>) -> Signing {
        Signing { player, name: String::new(), cursor: Cursor::default(), signed, last_typed: None }
    }

    fn is_full(&self) -> bool {
        self.name.chars().count() >= LONGEST_NAME
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Sign your name");
        menu.row(Row { marked: true, ..Row::text(format!("{}{}", self.name, if self.is_full() { "" } else { "_" })) });
        for (row, keys) in KEYS.iter().enumerate() {
            menu.add(Choice::new("", Look::Keys(keys.chars().collect())), Command::Type(row));
        }
        menu.add("Done", Command::Done);
        menu.add("Cancel", Command::Cancel);
        menu.on_back(Command::Erase);
        let mut pick = cx.prompts().in_menu(&[Button::A], "Pick");
        let mut erase = cx.prompts().in_menu(&[Button::B], "Erase").holding(Button::B);
        if pick.is_key {
            // The keys that are bound may well be letters, which type here.
            (pick.caption, erase.caption) = ("Enter".into(), "⌫".into());
        }
        menu.panel.prompts = vec![pick, erase];
        menu
    }

    fn add_character(&mut self, character: char) {
        let needless_space = character.is_whitespace() && self.name.chars().last().is_none_or(char::is_whitespace);
        if text::is_plain(character) && !needless_space && !self.is_full() {
            self.name.push(character);
        }
    }

    fn add_text(&mut self, text: &str, cx: &mut Context) {
        for character in text.chars() {
            self.add_character(character);
        }
        // The cursor goes to "Done", so that Enter finishes.
        self.cursor.selected = KEYS.len();
        cx.cues.play(&sounds::MOVE);
    }

    fn type_key(&mut self, press: &Press, cx: &mut Context) {
        let erased = press.control == Control::Key(Key::Backspace) && self.name.pop().is_some();
        if erased || press.text.chars().any(text::is_plain) {
            self.add_text(&press.text, cx);
        }
        self.last_typed = Some(press.control);
    }

    fn follow_typing(&mut self, typing: &Typing, cx: &mut Context) -> Transition {
        match typing {
            Typing::Repeat(press) if Some(press.control) == self.last_typed => self.type_key(press, cx),
            Typing::Repeat(_) => {}
            Typing::Add(text) => self.add_text(text, cx),
            Typing::Replace(text) => {
                self.name.clear();
                self.add_text(text, cx);
            }
            Typing::Done => {
                cx.cues.play(&sounds::CONFIRM);
                return self.finish(cx);
            }
        }
        Transition::Stay
    }

    fn finish(&self, cx: &mut Context) -> Transition {
        let name = text::tidy(&self.name);
        if !name.is_empty() {
            cx.plays.sign(self.player, name, &mut cx.profile);
            self.signed.set(true);
        }
        Transition::Pop
    }
}

/// Whatever a key is bound to, here it only types. Shift or a dead key types nothing, and must not confirm.
fn is_for_typing(control: Control) -> bool {
    control.device() == Device::Keyboard && !MENU_KEYS.contains(&control) && control != Control::Key(Key::NumpadEnter)
}

impl Page for Signing {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if let Some(typing) = &input.typing {
            return self.follow_typing(typing, cx);
        }
        if let Some(press) = input.press.as_ref().filter(|press| is_for_typing(press.control)) {
            self.type_key(press, cx);
            cx.actions.push(Action::ForgetPress);
            return Transition::Stay;
        }
        // One button has two habits: on a pad, Start means done, and on a keyboard, Escape means cancel.
        if input.menu.has(Button::Start) && !input.menu.has(Button::A) {
            let on_pad = cx.last_used.device != Device::Keyboard;
            cx.cues.play(if on_pad { &sounds::CONFIRM } else { &sounds::BACK });
            return if on_pad { self.finish(cx) } else { Transition::Pop };
        }
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => {}
            Some(Command::Type(row)) => {
                if let Some(character) = KEYS[row].chars().nth(self.cursor.column(COLUMNS)) {
                    self.add_character(character);
                }
            }
            Some(Command::Erase) if !self.name.is_empty() => {
                self.name.pop();
            }
            Some(Command::Erase | Command::Cancel) => return Transition::Pop,
            Some(Command::Done) => return self.finish(cx),
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }

    fn typed_text(&self) -> Option<&str> {
        Some(&self.name)
    }
}
