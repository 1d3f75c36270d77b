//! Typing a name or a line, on a real keyboard or on one that is drawn for pads and pointers.

use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row, Sound, text};
use crate::shell::context::{Action, Context};
use crate::shell::input::{Control, Device, Key, MENU_KEYS, Press, TickInput, Typing};
use crate::shell::page::{Backdrop, Page, Transition, View};
use crate::shell::profile::settings::{LONGEST_ADDRESS, LONGEST_NAME, page_address};
use crate::shell::ui::{Choice, Cursor, Look, Menu};

const COLUMNS: usize = 14;
const NAME_KEYS: &[&str] = &[
    "ABCDEFGHIJKLM ",
    "NOPQRSTUVWXYZ-",
    "abcdefghijklm.",
    "nopqrstuvwxyz'",
    "0123456789!?&★",
    "àáâäåãæçèéêëíï",
    "ñóôöõøùúüßłšžč",
];

const LINE_KEYS: &[&str] = &[NAME_KEYS[0], NAME_KEYS[1], NAME_KEYS[2], NAME_KEYS[3], NAME_KEYS[4], ",:;/()\"+=_~%@*"];
/// Only the end of a long text is shown, which leaves room for the keys.
const MOST_SHOWN: usize = 64;

/// Takes the text, and says whether that will do.
type Accept = Box<dyn Fn(&str, &mut Context) -> bool>;

pub struct TextEntry {
    title: String,
    field_name: String,
    text: String,
    longest: usize,
    keys: &'static [&'static str],
    accept: Accept,
    /// What lies behind it and what plays, if those are not the game's.
    backdrop: Option<Backdrop>,
    tune: Option<&'static Sound>,
    cursor: Cursor,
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

impl TextEntry {
    pub fn new(
        title: String,
        text: String,
        longest: usize,
        accept: impl Fn(&str, &mut Context) -> bool + 'static,
    ) -> TextEntry {
        TextEntry {
            field_name: title.clone(),
            title,
            text,
            longest,
            keys: LINE_KEYS,
            accept: Box::new(accept),
            backdrop: None,
            tune: None,
            cursor: Cursor::default(),
            last_typed: None,
        }
    }

    /// `signed` is called unless it is cancelled or left empty.
    pub fn signing(player: usize, signed: impl Fn() + 'static) -> TextEntry {
        let entry = TextEntry::new("Sign your name".into(), String::new(), LONGEST_NAME, move |name, cx| {
            if !name.is_empty() {
                cx.plays.sign(player, name.into(), &mut cx.profile);
                signed();
            }
            true
        });
        TextEntry { keys: NAME_KEYS, field_name: "Your name".into(), ..entry }
    }

    pub fn page_address(cx: &Context) -> TextEntry {
        let address = cx.profile.settings().address.clone().unwrap_or_default();
        TextEntry::new("The page's address".into(), address, LONGEST_ADDRESS, |text, cx| {
            let address = page_address(text);
            if address.is_none() && !text.is_empty() {
                cx.notices.show("An address begins with https:// and has no spaces. Leave it empty for none.");
                return false;
            }
            cx.profile.set_address(address);
            true
        })
    }

    pub fn in_front_of(self, view: View, tune: Option<&'static Sound>) -> TextEntry {
        TextEntry { backdrop: view.backdrop, tune, ..self }
    }

    fn is_full(&self) -> bool {
        self.text.chars().count() >= self.longest
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new(&self.title);
        let hidden = self.text.chars().count().saturating_sub(MOST_SHOWN);
        let shown = String::from_iter((hidden > 0).then_some('…').into_iter().chain(self.text.chars().skip(hidden)));
        menu.row(Row { marked: true, ..Row::text(format!("{shown}{}", if self.is_full() { "" } else { "_" })) });
        for (row, keys) in self.keys.iter().enumerate() {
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
        let needless_space = character.is_whitespace() && self.text.chars().last().is_none_or(char::is_whitespace);
        if text::is_plain(character) && !needless_space && !self.is_full() {
            self.text.push(character);
        }
    }

    fn add_text(&mut self, text: &str, cx: &mut Context) {
        for character in text.chars() {
            self.add_character(character);
        }
        // The cursor goes to "Done", so that Enter finishes.
        self.cursor.selected = self.keys.len();
        cx.cues.play(&sounds::MOVE);
    }

    fn type_key(&mut self, press: &Press, cx: &mut Context) {
        let erased = press.control == Control::Key(Key::Backspace) && self.text.pop().is_some();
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
                self.text.clear();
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
        if (self.accept)(&text::tidy(&self.text), cx) { Transition::Pop } else { Transition::Stay }
    }
}

/// Whatever a key is bound to, here it only types. Shift or a dead key types nothing, and must not confirm.
fn is_for_typing(control: Control) -> bool {
    control.device() == Device::Keyboard && !MENU_KEYS.contains(&control) && control != Control::Key(Key::NumpadEnter)
}

impl Page for TextEntry {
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
                if let Some(character) = self.keys[row].chars().nth(self.cursor.column(COLUMNS)) {
                    self.add_character(character);
                }
            }
            Some(Command::Erase) if !self.text.is_empty() => {
                self.text.pop();
            }
            Some(Command::Erase | Command::Cancel) => return Transition::Pop,
            Some(Command::Done) => return self.finish(cx),
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View { backdrop: self.backdrop.clone(), ..View::menu(self.menu(cx), self.cursor) }
    }

    fn tune(&self) -> Option<&'static Sound> {
        self.tune
    }

    fn field_name(&self) -> &str {
        &self.field_name
    }

    fn typed_text(&self) -> Option<&str> {
        Some(&self.text)
    }
}
