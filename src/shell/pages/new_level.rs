//! The ways into the editor: an empty level, a copy of a built-in one, or one of the player's files.

use super::editor::Editor;
use crate::console::Row;
use crate::console::cartridge::GameMode;
use crate::console::editor::Template;
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Cursor, Menu};

pub struct NewLevel {
    mode: GameMode,
    list: List,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Blanks,
    BuiltIn,
    /// The first blank is taken as soon as the player's folder has been listed, since it needs a name that is free.
    Skipped,
}

#[derive(Clone)]
enum Command {
    Start(Template),
    BuiltIn,
    Back,
}

impl NewLevel {
    pub fn new(mode: &GameMode) -> NewLevel {
        NewLevel { mode: mode.clone(), list: List::Blanks, cursor: Cursor::default() }
    }

    pub fn at_once(mode: &GameMode) -> NewLevel {
        NewLevel { list: List::Skipped, ..NewLevel::new(mode) }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new(format!("New {}", self.mode.level_noun));
        let Some(files) = self.mode.files() else { return menu };
        let templates =
            if self.list == List::BuiltIn { (files.editing.built_in)() } else { files.editing.blanks.into() };
        menu.row(Row::text("What would you like to start from?"));
        for template in templates {
            menu.add(template.label, Command::Start(template));
        }
        if self.list != List::BuiltIn {
            menu.add("A copy of a built-in one…", Command::BuiltIn);
        }
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().select());
        menu.prompt(cx.prompts().back());
        menu
    }

    fn start(&self, template: Template, cx: &mut Context) -> Transition {
        Editor::on_copy(&self.mode, template.text, None, cx).map_or(Transition::Stay, Transition::replace)
    }
}

impl Page for NewLevel {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.ensure_game(&self.mode.game);
        cx.actions.push(Action::ListLevels(self.mode.clone()));
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if self.list == List::Skipped
            && cx.profile.own_levels(&self.mode).is_some()
            && let Some(&first) = self.mode.files().and_then(|files| files.editing.blanks.first())
        {
            return self.start(first, cx);
        }
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => {}
            Some(Command::Start(template)) => return self.start(template, cx),
            Some(Command::BuiltIn) => (self.list, self.cursor) = (List::BuiltIn, Cursor::default()),
            Some(Command::Back) if self.list == List::BuiltIn => *self = NewLevel::new(&self.mode),
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
