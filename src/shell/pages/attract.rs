//! Each game played by its built-in player, and then that game's board. Any press goes back to the title.

use super::score_table::top_ten;
use crate::assets::sounds::title;
use crate::console::cartridge::GameMode;
use crate::console::{Sound, TICKS_PER_SECOND};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::profile::Board;
use crate::shell::session::{Scenario, Session};
use crate::shell::ui::{Cursor, Menu};

const DEMO_TICKS: u32 = 35 * TICKS_PER_SECOND;
const BOARD_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Attract {
    /// Which of the games is being shown.
    game: usize,
    showing_board: bool,
    /// How long the demonstration or the board has been up.
    ticks: u32,
}

impl Attract {
    /// Starts the first game from this one on that can play itself.
    fn show_from(&mut self, first: usize, cx: &mut Context) -> Transition {
        for game in first..cx.games.len() {
            if let Some(scenario) = Scenario::single(&GameMode::first(&cx.games[game]))
                && cx.plays.start_demo(scenario, cx.tick)
            {
                *self = Attract { game, ..Attract::default() };
                return Transition::Stay;
            }
        }
        stop(cx)
    }
}

fn stop(cx: &mut Context) -> Transition {
    cx.leave_play();
    Transition::Pop
}

impl Page for Attract {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.show_from(0, cx)
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.ticks += 1;
        if input.any_press() {
            return stop(cx);
        }
        if self.showing_board {
            return if self.ticks < BOARD_TICKS { Transition::Stay } else { self.show_from(self.game + 1, cx) };
        }
        cx.plays.advance(input.game, false, &mut cx.profile, &mut cx.cues);
        if self.ticks >= DEMO_TICKS || cx.session().is_some_and(Session::is_over) {
            (self.showing_board, self.ticks) = (true, 0);
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        if !self.showing_board {
            return View::default();
        }
        let game = &cx.games[self.game];
        let mut menu = Menu::new(game.name);
        menu.panel.rows = top_ten(cx.profile.boards(), &Board::new(game.id, ""));
        menu.panel.least_width = 236;
        menu.add("Title", ());
        View::menu(menu, Cursor::default())
    }

    /// It comes too soon for the title's piece to have been heard out, so that plays on.
    fn tune(&self) -> Option<&'static Sound> {
        Some(&title::TITLE)
    }

    fn role(&self) -> Role {
        if self.showing_board { Role::Menu } else { Role::Play }
    }
}
