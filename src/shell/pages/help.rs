//! How to play the mode on screen, or the very level.

use crate::console::Button;
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Cursor, Menu};

#[derive(Default)]
pub struct Help {
    cursor: Cursor,
}

fn menu(cx: &Context) -> Menu<()> {
    let mut menu = Menu::new("");
    if let Some(session) = cx.session() {
        let scenario = &session.scenario;
        menu.panel.title = scenario.title();
        menu.panel.portrait = scenario.mode.game.portraits.map(|portraits| portraits.happy);
        menu.panel.rows = [&(scenario.mode.notes)(session.game()), scenario.help()].concat();
        if session.puzzle().is_some() {
            menu.prompt(cx.prompts().in_game(
                &scenario.mode,
                &[Button::Left, Button::Up, Button::Down, Button::Right],
                "Step",
            ));
            menu.prompt(cx.prompts().undo());
        } else {
            menu.panel.prompts = cx.prompts().controls(&scenario.mode);
            menu.prompt(cx.prompts().in_game(&scenario.mode, &[Button::Rewind], "Rewind"));
        }
    }
    menu.add_back("Back", ());
    menu
}

impl Page for Help {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        cx.navigate(menu(cx), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop)
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx), self.cursor)
    }
}
