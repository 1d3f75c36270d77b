//! The editor: a level in its real art, with a dock of tools. `docs/editor.md` has its controls.

mod dock;
mod fields;
mod file;
mod hand;
mod menu;
mod open_level;
mod overlay;
mod tools;
mod tray;

use std::cell::RefCell;
use std::rc::Rc;

use super::loading::Loading;
use super::playing::Playing;
use crate::assets::sounds::editor as sounds;
use crate::console::cartridge::GameMode;
use crate::console::editor::{NAME_KEY, Prospect};
use crate::console::text::capitalised;
use crate::console::{Button, Row, Sound, TICKS_PER_SECOND};
use crate::shell::context::Context;
use crate::shell::input::{Control, Device, Key, Phase, TickInput};
use crate::shell::launch::EditedFile;
use crate::shell::level_folder;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::LevelId;
use crate::shell::ui::{Cursor, Menu};
use dock::{Command, Dock};
use file::LevelFile;
use hand::Hand;
use menu::EditorMenu;
use open_level::{OpenLevel, Shared};
use overlay::Overlay;
use tools::{Kit, Tool};
use tray::Tray;

/// A finger cannot hover, so a button's name stays up for this long after it is pressed.
const NAME_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub struct Editor {
    level: Shared,
    kit: Rc<RefCell<Kit>>,
    hand: Hand,
    dock: Dock,
    /// The dock's cursor, while the buttons work that and not the field.
    in_dock: bool,
    cursor: Cursor,
    /// For how long the name of the dock's selected button stays in place of the verdict.
    name_ticks: u32,
    shows_route: bool,
    has_begun: bool,
}

impl Editor {
    /// A file that is empty is still to be made. A notice says why a file cannot be opened.
    pub fn on_file(mode: &GameMode, EditedFile { name, bytes }: EditedFile, cx: &mut Context) -> Option<Editor> {
        let editing = mode.files()?.editing;
        if bytes.is_empty() {
            return Editor::on_copy(mode, editing.blanks.first()?.text, Some(name), cx);
        }
        match (editing.open)(&bytes) {
            Ok(draft) => Some(Editor::new(OpenLevel::new(mode, draft, LevelFile::new(name, bytes)))),
            Err(flaw) => {
                cx.notices.show(&format!("{}, {flaw}.", level_folder::file_name(name.as_ref())));
                None
            }
        }
    }

    /// It gets a name that none of the player's levels has, since a name is a board. Without a `file`, that names its file too.
    pub fn on_copy(mode: &GameMode, text: &str, file: Option<String>, cx: &mut Context) -> Option<Editor> {
        let editing = mode.files()?.editing;
        let draft = (editing.open)(text.as_bytes()).ok()?;
        let original = editing.blanks.iter().all(|blank| blank.text != text).then(|| draft.name());
        let stem = match &file {
            Some(file) => level_folder::label(file.as_ref()),
            None => (editing.fresh_name)(original.as_deref(), cx.plays.seed() ^ cx.tick),
        };
        let name = file::free_name(mode, &stem, cx);
        let file = file
            .unwrap_or_else(|| level_folder::file_called(mode, &level_folder::stem_for_level(&name, mode.level_noun)));
        Some(Editor::new(OpenLevel::new(mode, draft.with_text(NAME_KEY, &name), LevelFile::new(file, Vec::new()))))
    }

    fn new(level: OpenLevel) -> Editor {
        Editor {
            kit: Rc::new(RefCell::new(Kit::new(level.draft()))),
            hand: Hand::new(level.draft().board()),
            level: Rc::new(RefCell::new(level)),
            dock: Dock::default(),
            in_dock: false,
            cursor: Cursor::default(),
            name_ticks: 0,
            shows_route: false,
            has_begun: false,
        }
    }

    fn menu(&self) -> Menu<Command> {
        let (level, kit) = (self.level.borrow(), self.kit.borrow());
        let mut menu = self.dock.menu(&kit);
        menu.panel.is_grid = true;
        menu.panel.title = format!("Editing {}", level.name());
        let (column, row) = self.hand.cell;
        let under = kit.brush_for(level.draft().symbol(self.hand.cell)).map_or("", |brush| &brush.name);
        menu.row(Row::text(level.verdict()));
        menu.row(Row::text(format!("{}, {}", kit.tool.name(), kit.brush().name)));
        menu.row(Row::text(format!("Column {}, row {}: {under}", column + 1, row + 1)));
        menu
    }

    /// The buttons and keys that stand for one of the dock's, wherever the cursor is.
    fn short_cut(input: &TickInput, cx: &Context) -> Option<Command> {
        let control = input.press.as_ref().map(|press| press.control);
        let is_free = control.is_some_and(|control| cx.profile.settings().bindings.slot(control, true).is_none());
        match control {
            Some(Control::Key(Key::KeyZ)) if is_free => Some(Command::Undo),
            Some(Control::Key(Key::KeyY)) if is_free => Some(Command::Redo),
            // Escape, and a touch screen's ☰, mean a menu everywhere else.
            Some(Control::Key(Key::Escape) | Control::Touch(Button::Start)) => Some(Command::Menu),
            _ if input.menu.has(Button::Start) => Some(Command::Play),
            _ if input.menu.has(Button::Rewind) => Some(Command::Undo),
            _ if input.menu.has(Button::Forward) => Some(Command::Redo),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Transition {
        let mut level = self.level.borrow_mut();
        match command {
            Command::Tray => {
                self.in_dock = false;
                return Transition::push(Tray::new(self.level.clone(), self.kit.clone()));
            }
            Command::Brush(slot) => {
                self.kit.borrow_mut().take_slot(slot);
                self.in_dock = false;
            }
            Command::Tool(tool) => (self.kit.borrow_mut().tool, self.in_dock) = (tool, false),
            Command::Undo => level.undo(cx),
            Command::Redo => level.redo(cx),
            Command::Route if matches!(level.prospect(), None | Some(Prospect::Winnable)) => self.shows_route ^= true,
            Command::Route => cx.notices.show(&format!("{}.", level.verdict())),
            Command::Play => return play(&level, cx),
            Command::Menu => return Transition::push(EditorMenu::new(self.level.clone())),
            Command::Flip => self.dock.is_at_top ^= true,
            Command::Field => self.in_dock = false,
        }
        Transition::Stay
    }

    fn greet(cx: &mut Context) {
        let [paint, tools, play] =
            [Button::A, Button::B, Button::Start].map(|button| cx.prompts().in_menu(&[button], "").caption);
        cx.notices.show(&match cx.last_used.device {
            _ if cx.last_used.pointer => "Choose a thing and a tool below, then draw.".into(),
            Device::Pad => format!("{paint} paints, {tools} goes to the tools, {play} plays."),
            Device::Keyboard | Device::Touch => format!("{paint} paints, and {tools} goes to the tools."),
        });
    }
}

fn play(level: &OpenLevel, cx: &mut Context) -> Transition {
    let (mode, bytes) = (&level.mode, level.draft().text().as_bytes().to_vec());
    if let Some(Err(flaw)) = mode.level_reader().map(|read| read(&bytes)) {
        cx.cues.play(&sounds::REFUSE);
        let cause = if level.prospect().is_some() { level.verdict() } else { capitalised(&flaw.cause) };
        cx.notices.show(&format!("Not yet. {cause}."));
        return Transition::Stay;
    }
    let file = LevelId::File { path: Default::default(), bytes };
    Transition::push(Loading::level(mode, file, level.name().into(), |scenario, cx| {
        cx.plays.start_trial(scenario, &mut cx.profile);
        if let Some(session) = cx.plays.session_mut().filter(|_| cx.last_used.by_hand) {
            session.count_down();
        }
        Transition::replace(Playing::new())
    }))
}

impl Page for Editor {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        let mut level = self.level.borrow_mut();
        if level.is_closed {
            return Transition::Pop;
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            cx.leave_play();
            Editor::greet(cx);
        } else if cx.session().is_none() {
            level.note_trial(cx);
        }
        cx.ensure_game(&level.mode.game);
        Transition::Stay
    }

    fn work(&mut self, _: &mut Context) -> Option<Transition> {
        self.level.borrow_mut().work()
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.level.borrow_mut().tick(cx);
        self.name_ticks = self.name_ticks.saturating_sub(1);
        let pointer = input.pointer;
        let aim = if pointer.phase == Phase::Hover { pointer.at } else { pointer.from };
        let is_on_dock = pointer.phase != Phase::Idle && !self.hand.is_painting() && self.dock.area().contains(aim);
        if pointer.phase != Phase::Idle {
            self.in_dock = false;
            self.name_ticks = if is_on_dock { NAME_TICKS } else { 0 };
        }
        if !self.hand.is_painting() {
            if let Some(command) = Editor::short_cut(input, cx) {
                return self.obey(command, cx);
            }
            if self.in_dock || is_on_dock {
                let command = cx.navigate(self.menu(), &mut self.cursor, input);
                return command.map_or(Transition::Stay, |command| self.obey(command, cx));
            }
            if input.menu.has(Button::B) && !pointer.back {
                self.in_dock = true;
                cx.cues.play(&sounds::PICK);
                return Transition::Stay;
            }
        }
        self.hand.update(input, &mut self.level.borrow_mut(), &mut self.kit.borrow_mut(), cx);
        if !self.hand.is_pointer {
            self.dock.make_way(self.hand.area());
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let (menu, level, kit) = (self.menu(), self.level.borrow(), self.kit.borrow());
        let selected = (self.in_dock || self.name_ticks > 0).then_some(self.cursor.selected);
        let is_in_the_way = self.hand.is_painting() && self.dock.is_near(self.hand.area());
        let dock = (!is_in_the_way).then(|| self.dock.picture(&kit, &level, self.shows_route, selected));
        let overlay = Overlay {
            heading: selected.map(|number| dock::describe(number, &kit, cx)),
            cursor: (!self.in_dock).then(|| self.hand.area()),
            has_guides: self.hand.is_painting() && self.hand.is_pointer,
            brush: (kit.tool != Tool::Rubber && kit.tool != Tool::Pick && !self.hand.is_pointer).then(|| kit.brush()),
            ..Overlay::of(&level, self.shows_route)
        };
        let (picture, clock) = (level.picture(), cx.tick as u32);
        View { hides_panel: true, ..View::menu(menu, self.cursor) }.in_front_of(move |canvas| {
            picture(canvas, clock);
            overlay.draw(canvas, clock);
            if let Some(dock) = &dock {
                dock.draw(canvas);
            }
        })
    }

    fn tune(&self) -> Option<&'static Sound> {
        Some(&sounds::THEME)
    }

    fn holds_work(&self) -> bool {
        true
    }

    /// Each of its frames would keep a whole picture alive.
    fn is_filmed(&self) -> bool {
        false
    }
}
