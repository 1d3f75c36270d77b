//! The panel after a game: how it ended, where it stands on its board, and what to play next.

use std::cell::Cell;
use std::rc::Rc;

use super::preview::Preview;
use super::score_table::placings;
use super::signing::Signing;
use crate::console::Button;
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::{Scenario, Session};
use crate::shell::ui::{Cursor, Menu};

#[derive(Default)]
pub struct Ended {
    cursor: Cursor,
    /// The signing page sets it, unless it is cancelled.
    signed: Rc<Cell<bool>>,
}

#[derive(Clone)]
enum Command {
    Next(usize),
    NewGame,
    Map,
    Sign(usize),
    Title,
    Quit,
}

/// The level that a win by the player leads on to.
fn next_stage(session: &Session) -> Option<usize> {
    let next = session.scenario.stage_number()? + 1;
    let count = (session.scenario.mode.campaign()?.titles)().len();
    (session.is_played() && session.ending()?.awards.won && next < count).then_some(next)
}

fn menu(cx: &Context) -> Menu<Command> {
    let mut menu = Menu::new("");
    let Some((session, ending)) = cx.session().and_then(|session| Some((session, session.ending()?))) else {
        return menu;
    };
    let scenario = &session.scenario;
    menu.panel.title.clone_from(&ending.title);
    menu.panel.rows.clone_from(&ending.rows);
    // A level has its goals to show too, so it gets less of its board.
    menu.panel.rows.extend(placings(cx, if scenario.level().is_some() { 1 } else { 3 }));
    menu.panel.confetti = ending.festive && cx.plays.is_new_best(&cx.profile);
    menu.panel.keep_clear = session.game().focus();
    if let Some(next) = next_stage(session) {
        menu.add(format!("Next {}", scenario.mode.level_noun), Command::Next(next));
    }
    menu.add("New game", Command::NewGame);
    if scenario.stage_number().is_some() {
        menu.add("Map", Command::Map);
    }
    for (player, _) in cx.plays.entries() {
        match scenario.mode.players {
            1 => menu.add("Sign your name", Command::Sign(player)),
            _ => menu.add(format!("Sign for player {}", player + 1), Command::Sign(player)),
        }
    }
    menu.add("Title", Command::Title);
    menu.add("Quit", Command::Quit);
    menu.prompt(cx.prompts().select());
    if session.is_played() {
        menu.prompt(cx.prompts().in_game(&scenario.mode, &[Button::Rewind], "Rewind").holding(Button::Rewind));
    }
    menu
}

impl Page for Ended {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if input.game.held(Button::Rewind)
            && let Some(session) = cx.plays.session_mut()
            && session.tick_rewind(true, &mut cx.cues)
        {
            return Transition::Pop;
        }
        match cx.navigate(menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Next(number)) => {
                let next = cx.session().and_then(|session| Scenario::stage(&session.scenario.mode, number));
                let Some(scenario) = next else { return Transition::Stay };
                cx.start(scenario);
                Transition::replace(Preview::default())
            }
            Some(Command::NewGame) => {
                cx.plays.restart(&mut cx.profile);
                Transition::Pop
            }
            Some(Command::Map) => {
                cx.leave_play();
                Transition::Pop
            }
            Some(Command::Sign(player)) => Transition::push(Signing::new(player, self.signed.clone())),
            Some(Command::Title) => Transition::title(),
            Some(Command::Quit) => Transition::Quit,
        }
    }

    /// After signing, the cursor goes back to the top, ready for the next game. After cancelling, it stays.
    fn enter(&mut self, _: &mut Context) -> Transition {
        if self.signed.take() {
            self.cursor = Cursor::default();
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx), self.cursor)
    }
}
