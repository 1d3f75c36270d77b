//! The editor's row of buttons, which lies along the bottom or the top.

use super::open_level::OpenLevel;
use super::tools::{Kit, SLOTS, Tool};
use super::tray::{TILE, draw_brush, draw_tile};
use crate::assets::sprites::editor as art;
use crate::console::editor::Brush;
use crate::console::{Button, Canvas, Colour, Rect, Screen, Sprite, Style};
use crate::shell::context::Context;
use crate::shell::input::Device;
use crate::shell::ui::{Arrangement, Band, Choice, Look, Menu, Surface};

/// Under the verdict.
const TOP_ROW: i32 = 11;
/// It moves away once the cursor is this near.
const ELBOW_ROOM: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Tray,
    Brush(usize),
    Tool(Tool),
    Undo,
    Redo,
    Route,
    Flip,
    Menu,
    Play,
    /// Gives the buttons back to the field.
    Field,
}

#[derive(Default)]
pub struct Dock {
    pub is_at_top: bool,
}

pub struct DockPicture {
    area: Rect,
    buttons: Vec<DockButton>,
    selected: Option<usize>,
}

enum Face {
    Icon(Sprite),
    Brush(&'static Brush),
}

struct DockButton {
    face: Face,
    is_on: bool,
    is_idle: bool,
}

fn commands() -> impl Iterator<Item = Command> {
    let rest = [Command::Undo, Command::Redo, Command::Route, Command::Flip, Command::Menu, Command::Play];
    [Command::Tray].into_iter().chain((0..SLOTS).map(Command::Brush)).chain(Tool::ALL.map(Command::Tool)).chain(rest)
}

/// Its name, what it does, and its icon or its brush.
fn about(command: Command, kit: &Kit) -> (&'static str, &'static str, Face) {
    match command {
        Command::Tray => ("Things", "all that can be painted", Face::Icon(art::TRAY)),
        Command::Brush(slot) => {
            let brush = &kit.brushes[kit.slots[slot]];
            (&brush.name, brush.help, Face::Brush(brush))
        }
        Command::Tool(tool) => (tool.about().0, tool.about().1, Face::Icon(tool.about().2)),
        Command::Undo => ("Undo", "as often as you like", Face::Icon(art::UNDO)),
        Command::Redo => ("Redo", "takes an undo back", Face::Icon(art::REDO)),
        Command::Route => ("Solver", "show its route, or why there is none", Face::Icon(art::ROUTE)),
        Command::Flip => ("Move the tools", "to paint what is under them", Face::Icon(art::FLIP)),
        Command::Menu | Command::Field => ("Menu", "name, rules, par, share and leave", Face::Icon(art::MENU)),
        Command::Play => ("Play", "try it, and come straight back", Face::Icon(art::PLAY)),
    }
}

/// A line about one of the buttons, with its short cut on the device in hand.
pub fn describe(number: usize, kit: &Kit, cx: &Context) -> String {
    let Some(command) = commands().nth(number) else { return String::new() };
    let (name, help, _) = about(command, kit);
    let (bindings, device) = (&cx.profile.settings().bindings, cx.last_used.device);
    let button = match command {
        _ if device == Device::Touch => None,
        Command::Undo => Some(Button::Rewind),
        Command::Redo => Some(Button::Forward),
        Command::Play => Some(Button::Start),
        _ => None,
    };
    // Escape is the menu here, so the button's other key is the one to name.
    let key = button.and_then(|button| bindings.caption_but_escape(device, button));
    format!("{name}{}: {help}", key.map(|key| format!(" ({key})")).unwrap_or_default())
}

impl Dock {
    pub fn area(&self) -> Rect {
        let screen = Screen::WIDE.area();
        Rect { y: if self.is_at_top { TOP_ROW } else { screen.h - TILE - 1 }, h: TILE + 1, ..screen }
    }

    pub fn is_near(&self, cursor: Rect) -> bool {
        self.area().overlaps(cursor.inset(-ELBOW_ROOM))
    }

    pub fn make_way(&mut self, cursor: Rect) {
        self.is_at_top ^= self.is_near(cursor);
    }

    pub fn menu(&self, kit: &Kit) -> Menu<Command> {
        let mut menu = Menu::new("").arranged(Arrangement::Bare);
        for (command, number) in commands().zip(0..) {
            menu.add(Choice::new(about(command, kit).0, Look::Tile(tile(self.area(), number))), command);
        }
        menu.on_back(Command::Field);
        menu
    }

    pub fn picture(&self, kit: &Kit, level: &OpenLevel, shows_route: bool, selected: Option<usize>) -> DockPicture {
        let button = |command| DockButton {
            face: about(command, kit).2,
            is_on: match command {
                Command::Brush(slot) => slot == kit.slot_in_hand() && kit.tool != Tool::Rubber,
                Command::Tool(tool) => tool == kit.tool,
                Command::Route => shows_route,
                _ => false,
            },
            is_idle: command == Command::Undo && !level.can_undo() || command == Command::Redo && !level.can_redo(),
        };
        DockPicture { area: self.area(), buttons: commands().map(button).collect(), selected }
    }
}

fn tile(dock: Rect, number: i32) -> Rect {
    Rect::new(number * TILE, dock.y + 1, TILE, TILE)
}

impl DockPicture {
    pub fn draw(&self, canvas: &mut Canvas) {
        Surface::Shelf.draw(canvas, self.area, Band::default());
        for (number, button) in self.buttons.iter().enumerate() {
            let area = tile(self.area, number as i32);
            draw_tile(canvas, area, button.is_on, self.selected == Some(number));
            let style = if button.is_idle { Style::new().silhouette(Colour::SAND) } else { Style::new() };
            match button.face {
                Face::Icon(icon) => canvas.centred(icon, area.centre().0, area.centre().1, style),
                Face::Brush(brush) => draw_brush(canvas, brush, area.centre()),
            }
        }
    }
}
