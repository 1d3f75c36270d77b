//! The level files in the player's folder.

use std::path::{Path, PathBuf};

use super::new_level::NewLevel;
use super::pasting::Pasting;
use crate::assets::sprites::editor as art;
use crate::console::Row;
use crate::console::cartridge::GameMode;
use crate::console::text::tidy;
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::level_folder::{self, MOST_LEVELS, Purpose};
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Cursor, Menu};

pub struct OwnLevels {
    mode: GameMode,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Open(PathBuf),
    New,
    Paste,
    Back,
}

impl OwnLevels {
    pub fn new(mode: &GameMode) -> OwnLevels {
        OwnLevels { mode: mode.clone(), cursor: Cursor::default() }
    }

    /// With the cursor on a file, or `None` if that is not in the list.
    pub fn at_file(mode: &GameMode, path: &Path, cx: &Context) -> Option<OwnLevels> {
        // "Back" comes before the files.
        let index = cx.profile.own_levels(mode)?.files.iter().position(|file| file.path == path)?;
        Some(OwnLevels { cursor: Cursor::at(index + 1), ..OwnLevels::new(mode) })
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let (noun, levels) = (self.mode.level_noun, cx.profile.own_levels(&self.mode));
        let mut menu = Menu::new(self.mode.name);
        menu.row(Row::pictured(art::PENCIL, "Draw one, or paste a friend's code."));
        menu.row(Row::text(match levels.and_then(|levels| levels.folder.as_ref()) {
            Some(folder) => format!("Drop a {noun} file on the window, or put it in\n{}", folder.display()),
            None => format!("Drop a {noun} file on the window, or import it."),
        }));
        let files = levels.map_or(&[][..], |levels| &levels.files);
        if files.len() >= MOST_LEVELS {
            menu.row(Row::text(format!("Only the first {MOST_LEVELS} are listed.")));
        }
        menu.add_back("Back", Command::Back);
        for (index, file) in files.iter().enumerate() {
            // The list is sorted, so files that differ only in their endings are neighbours.
            let mut neighbours = files[..index].last().into_iter().chain(files.get(index + 1));
            let is_shared = neighbours.any(|other| other.label == file.label);
            let label = if is_shared { &tidy(&level_folder::file_name(&file.path)) } else { &file.label };
            menu.add(label.as_str(), Command::Open(file.path.clone()));
        }
        menu.add(format!("New {noun}"), Command::New);
        menu.add("Paste a code", Command::Paste);
        menu.prompt(cx.prompts().select());
        menu.prompt(cx.prompts().back());
        menu
    }
}

impl Page for OwnLevels {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.ensure_game(&self.mode.game);
        cx.actions.push(Action::ListLevels(self.mode.clone()));
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Open(path)) => {
                cx.actions.push(Action::OpenLevelFile(self.mode.clone(), path, Purpose::Play));
                Transition::Stay
            }
            Some(Command::New) => Transition::push(NewLevel::new(&self.mode)),
            Some(Command::Paste) => Transition::push(Pasting::default()),
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
