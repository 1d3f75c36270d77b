//! "Paste a code". It tries the clipboard at once, and stays up only if that holds no code.

use crate::assets::sprites::replay as art;
use crate::console::Row;
use crate::shell::context::{Action, Context};
use crate::shell::input::{TickInput, Typing};
use crate::shell::launch::Target;
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Band, Cursor, Menu};

#[derive(Default)]
pub struct Pasting {
    cursor: Cursor,
    has_tried: bool,
    /// A browser may refuse its clipboard, but it always lets the player paste into a field.
    wants_field: bool,
}

#[derive(Clone)]
enum Command {
    Paste,
    Back,
}

fn menu(cx: &Context) -> Menu<Command> {
    let mut menu = Menu::new("Paste a code");
    menu.panel.band = Band::TEAL;
    menu.row(Row::pictured(art::ENVELOPE, "Copy a friend's link or code,\nand then paste it here."));
    menu.add("Paste", Command::Paste);
    menu.add_back("Back", Command::Back);
    menu.prompt(cx.prompts().select());
    menu
}

impl Page for Pasting {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        if !std::mem::replace(&mut self.has_tried, true) {
            cx.actions.push(Action::Paste);
        }
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.wants_field = cx.has_paste_failed;
        if let Some(Typing::Add(text) | Typing::Replace(text)) = &input.typing {
            cx.actions.push(Action::Open(Target::Code(text.clone())));
        }
        match cx.navigate(menu(cx), &mut self.cursor, input) {
            None => {}
            Some(Command::Paste) => cx.actions.push(Action::Paste),
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx), self.cursor)
    }

    fn typed_text(&self) -> Option<&str> {
        self.wants_field.then_some("")
    }

    fn field_name(&self) -> &str {
        "Paste the code here"
    }
}
