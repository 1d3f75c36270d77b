//! One day's dailies, to play or to tell a friend of.

use std::sync::Arc;

use jiff::civil::Date;

use super::wall::Wall;
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::pages::loading::Loading;
use crate::shell::pages::playing::Playing;
use crate::shell::profile::habit;
use crate::shell::session::LevelId;
use crate::shell::ui::{Choice, Cursor, Look, Menu};

pub struct Day {
    game: Arc<Cartridge>,
    date: Date,
    cursor: Cursor,
    wall: Option<Arc<Wall>>,
}

#[derive(Clone)]
enum Command {
    Play(GameMode),
    Copy,
    Back,
}

pub fn play_daily(mode: &GameMode, date: Date) -> Transition {
    Transition::push(Loading::level(mode, LevelId::Date(date), mode.name.into(), |scenario, cx| {
        cx.start(scenario);
        Transition::replace(Playing::after_preview())
    }))
}

impl Day {
    pub fn new(game: Arc<Cartridge>, date: Date) -> Day {
        Day { game, date, cursor: Cursor::default(), wall: None }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new(self.date.strftime("%A %-d %B").to_string());
        let results = habit::results(&self.game, &cx.profile, self.date);
        for result in &results {
            menu.add(Choice::new(result.mode.name, Look::Value(result.words())), Command::Play(result.mode.clone()));
        }
        if results.iter().any(|result| result.grade.is_some()) {
            menu.add("Copy the result", Command::Copy);
        }
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().select());
        menu
    }
}

impl Page for Day {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.ensure_game(&self.game);
        self.wall = Some(Arc::new(Wall::new(&self.game, self.date, &cx.profile)));
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Play(mode)) => play_daily(&mode, self.date),
            Some(Command::Copy) => {
                cx.copy_result(&self.game, self.date);
                Transition::Stay
            }
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (view, clock) = (View::menu(self.menu(cx), self.cursor), cx.tick as u32);
        let Some(wall) = self.wall.clone() else { return view };
        view.in_front_of(move |canvas| wall.draw(canvas, None, clock))
    }
}
