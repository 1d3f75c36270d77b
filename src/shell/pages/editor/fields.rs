//! A level's name, look and rules.

use super::open_level::Shared;
use crate::assets::sounds::editor as sounds;
use crate::console::editor::NAME_KEY;
use crate::console::font::fitted;
use crate::console::{Button, Row, Sound};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::pages::text_entry::TextEntry;
use crate::shell::ui::{Band, Choice, Cursor, Look, Menu};

const WIDTH: i32 = 210;
const TEXT_WIDTH: i32 = 120;

pub struct Fields {
    level: Shared,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    /// The field of this number.
    Type(usize),
    Step(&'static str, i32),
    Back,
}

impl Fields {
    pub fn new(level: Shared) -> Fields {
        Fields { level, cursor: Cursor::default() }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let (mut menu, fields) = (Menu::new("Name and rules"), self.level.borrow().draft().fields());
        for (number, field) in fields.iter().enumerate() {
            if field.longest.is_none() {
                let step = |step| Command::Step(field.key, if step == 0 { 1 } else { step });
                menu.add_adjustable(&field.label, field.value.clone(), step);
                continue;
            }
            let shown = fitted(&field.value, TEXT_WIDTH);
            let shown =
                if shown.len() < field.value.len() || shown.is_empty() { format!("{shown}…") } else { shown.into() };
            menu.add(Choice::new(field.label.as_str(), Look::Value(shown)), Command::Type(number));
        }
        menu.add_back("Back", Command::Back);
        menu.row(Row::text(fields.get(self.cursor.selected).map_or("Every change is saved.", |field| field.help)));
        menu.prompt(cx.prompts().in_menu(&[Button::Left, Button::Right], "Change"));
        menu.prompt(cx.prompts().back());
        (menu.panel.band, menu.panel.least_width) = (Band::BLUE, WIDTH);
        menu
    }
}

impl Page for Fields {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.level.borrow_mut().tick(cx);
        let command = cx.navigate(self.menu(cx), &mut self.cursor, input);
        let mut level = self.level.borrow_mut();
        match command {
            None => {}
            Some(Command::Step(key, step)) => {
                let stepped = level.draft().stepped(key, step);
                level.change(stepped, cx);
            }
            Some(Command::Type(number)) => {
                let (field, shared) = (level.draft().fields().swap_remove(number), self.level.clone());
                let entry = TextEntry::new(field.label, field.value, field.longest.unwrap_or(0), move |text, cx| {
                    if field.key == NAME_KEY && text.is_empty() {
                        cx.notices.show("It needs a name.");
                        return false;
                    }
                    let typed = shared.borrow().draft().with_text(field.key, text);
                    shared.borrow_mut().change(typed, cx);
                    true
                });
                return Transition::push(entry.in_front_of(level.behind(View::default(), cx), self.tune()));
            }
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        self.level.borrow().behind(View::menu(self.menu(cx), self.cursor), cx)
    }

    fn tune(&self) -> Option<&'static Sound> {
        Some(&sounds::THEME)
    }

    fn is_filmed(&self) -> bool {
        false
    }
}
