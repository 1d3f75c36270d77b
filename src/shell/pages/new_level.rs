//! The ways into the editor: an empty level, a copy of a built-in one, or one of the player's files.

use std::path::PathBuf;

use super::editor::Editor;
use crate::console::Row;
use crate::console::cartridge::GameMode;
use crate::console::editor::Template;
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::level_folder::Purpose;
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
    Own,
    /// The first blank is taken as soon as the player's folder has been listed, since it needs a name that is free.
    Skipped,
}

#[derive(Clone)]
enum Command {
    Start(Template),
    Show(List),
    Edit(PathBuf),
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
        let own = cx.profile.own_levels(&self.mode).map_or(&[][..], |own| &own.files);
        let templates = match self.list {
            List::BuiltIn => (files.editing.built_in)(),
            List::Own => Vec::new(),
            List::Blanks | List::Skipped => files.editing.blanks.into(),
        };
        menu.row(Row::text("What would you like to start from?"));
        for template in templates {
            menu.add(template.label, Command::Start(template));
        }
        if self.list == List::Own {
            menu.panel.title = format!("Edit a {}", self.mode.level_noun);
            for file in own {
                menu.add(file.label.as_str(), Command::Edit(file.path.clone()));
            }
        } else if self.list != List::BuiltIn {
            menu.add("A copy of a built-in one…", Command::Show(List::BuiltIn));
            if !own.is_empty() {
                menu.add("Go on with one of yours…", Command::Show(List::Own));
            }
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
            Some(Command::Show(list)) => (self.list, self.cursor) = (list, Cursor::default()),
            Some(Command::Edit(path)) => cx.actions.push(Action::OpenLevelFile(self.mode.clone(), path, Purpose::Edit)),
            Some(Command::Back) if matches!(self.list, List::BuiltIn | List::Own) => *self = NewLevel::new(&self.mode),
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
