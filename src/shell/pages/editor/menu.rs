//! The editor's menu, with its help and its question before deleting.

use super::fields::Fields;
use super::open_level::{OpenLevel, Shared};
use crate::assets::sounds::editor as sounds;
use crate::assets::sprites::editor as art;
use crate::console::editor::Prospect;
use crate::console::{Button, Row, Sound};
use crate::shell::context::Context;
use crate::shell::input::{Device, TickInput};
use crate::shell::page::{Page, Transition, View};
use crate::shell::pages::loading::Loading;
use crate::shell::pages::sharing::{Offer, Sharing};
use crate::shell::session::replay;
use crate::shell::ui::{Band, Cursor, Menu};

const WIDTH: i32 = 200;

pub struct EditorMenu {
    level: Shared,
    showing: Showing,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
enum Showing {
    Choices,
    Help,
    DeleteQuestion,
}

#[derive(Clone)]
enum Command {
    Resume,
    Fields,
    Par,
    Share,
    Show(Showing),
    Delete,
    Leave,
}

impl EditorMenu {
    pub fn new(level: Shared) -> EditorMenu {
        EditorMenu { level, showing: Showing::Choices, cursor: Cursor::default() }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let level = self.level.borrow();
        let mut menu = match self.showing {
            Showing::Choices => choices(&level),
            Showing::Help => help(cx),
            Showing::DeleteQuestion => delete_question(&level),
        };
        menu.prompt(cx.prompts().select());
        menu
    }
}

fn choices(level: &OpenLevel) -> Menu<Command> {
    let mut menu = Menu::new(level.name());
    menu.panel.least_width = WIDTH;
    menu.row(Row::text(format!("{}.", level.verdict())));
    menu.add_back("Go on drawing", Command::Resume);
    menu.add("Name and rules…", Command::Fields);
    let par = level.finding.as_ref().and_then(|finding| finding.par);
    menu.add(par.map_or("Set the par".into(), |par| format!("Set the par to {par}")), Command::Par);
    menu.add("Share…", Command::Share);
    menu.add("How to edit", Command::Show(Showing::Help));
    menu.add("Delete…", Command::Show(Showing::DeleteQuestion));
    menu.add("Leave the editor", Command::Leave);
    menu
}

fn help(cx: &Context) -> Menu<Command> {
    let (mut menu, bindings) = (Menu::new("How to edit"), &cx.profile.settings().bindings);
    let device = cx.last_used.device;
    let [paint, tools, play, undo] = [Button::A, Button::B, Button::Start, Button::Rewind]
        .map(|button| bindings.caption_but_escape(device, button).unwrap_or_default());
    let lines = match device {
        Device::Touch => [
            "Draw with a finger, or hold A and move.".into(),
            "Tap a tool, or press B.".into(),
            "Play it. ☰ comes back.".into(),
        ],
        Device::Keyboard | Device::Pad => [
            format!("Drag, or hold {paint} and move. {undo} undoes."),
            format!("{tools} goes to the tools, and back."),
            format!("{play} plays it, and comes back."),
        ],
    };
    for (icon, line) in [art::PENCIL, art::TRAY, art::PLAY].into_iter().zip(lines) {
        menu.row(Row::pictured(icon, line));
    }
    menu.row(Row::pictured(art::ROUTE, "The solver checks it as you draw."));
    menu.row(Row::pictured(art::WINNABLE, "Every change is saved at once."));
    menu.add_back("Back", Command::Show(Showing::Choices));
    menu
}

fn delete_question(level: &OpenLevel) -> Menu<Command> {
    let mut menu = Menu::new(format!("Delete this {}?", level.draft().noun()));
    menu.panel.band = Band::RED;
    menu.row(Row::text(format!("{} would be gone for good.", level.file.label())));
    menu.add_back("No, keep it", Command::Show(Showing::Choices));
    menu.add("Yes, delete it", Command::Delete);
    menu
}

fn share(level: &OpenLevel, cx: &mut Context) -> Transition {
    let bare = Offer::level(level.draft().noun(), level.draft().text().into());
    match level.makers_win() {
        // A new par can change a puzzle's score, so the win is played through again.
        Some(win) => Transition::push(Loading::new(
            "Checking your play",
            replay(&cx.games, win).map(Ok),
            String::new(),
            |checked, _| {
                let with_play = checked.ok().map(|checked| Offer::play("Copy with my play", checked.recording));
                Transition::replace(Sharing::new(with_play.into_iter().chain([bare]).collect()))
            },
        )),
        None if level.prospect() == Some(Prospect::Winnable) => Transition::push(Sharing::new(vec![bare])),
        None => refuse("It can be shared once you or the solver have won it.", cx),
    }
}

fn refuse(cause: &str, cx: &mut Context) -> Transition {
    cx.cues.play(&sounds::REFUSE);
    cx.notices.show(cause);
    Transition::Stay
}

impl Page for EditorMenu {
    fn work(&mut self, _: &mut Context) -> Option<Transition> {
        self.level.borrow_mut().work()
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.level.borrow_mut().tick(cx);
        let Some(command) = cx.navigate(self.menu(cx), &mut self.cursor, input) else { return Transition::Stay };
        let mut level = self.level.borrow_mut();
        match command {
            Command::Resume => return Transition::Pop,
            Command::Fields => return Transition::push(Fields::new(self.level.clone())),
            Command::Par => {
                let Some(par) = level.finding.as_ref().and_then(|finding| finding.par) else {
                    return refuse("The solver has no win to go by. Set it under Name and rules.", cx);
                };
                let with_par = level.draft().with_par(par);
                level.change(with_par, cx);
                cx.notices.show(&format!("The par is {par}."));
            }
            Command::Share => return share(&level, cx),
            Command::Show(showing) => (self.showing, self.cursor) = (showing, Cursor::default()),
            Command::Delete | Command::Leave => {
                if let Command::Delete = command {
                    level.file.delete(cx);
                }
                level.is_closed = true;
                return Transition::Pop;
            }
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
