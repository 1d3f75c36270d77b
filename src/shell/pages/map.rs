//! A campaign's map, on which its levels are chosen.

use super::playing::Playing;
use super::preview::goals_line;
use crate::console::Row;
use crate::console::cartridge::GameMode;
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::Scenario;
use crate::shell::ui::{Arrangement, Choice, Cursor, Look, Menu};

pub struct Map {
    mode: GameMode,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Level(usize),
    Locked,
    Back,
}

impl Map {
    /// The cursor starts on the first level that is still to be won.
    pub fn new(mode: &GameMode, cx: &Context) -> Map {
        let unwon = cx.profile.map_spots(mode).iter().position(|spot| spot.open && !spot.awards.won);
        Map { mode: mode.clone(), cursor: Cursor::at(unwon.unwrap_or(0)) }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Back").arranged(Arrangement::Docked { banner: None });
        let mut goals = String::new();
        if let Some(campaign) = self.mode.campaign() {
            for (number, (title, spot)) in (campaign.titles)().iter().zip(cx.profile.map_spots(&self.mode)).enumerate()
            {
                let label = format!("{}. {}", number + 1, if spot.open { &title.name } else { "Locked" });
                if number == self.cursor.selected {
                    menu.panel.title.clone_from(&label);
                    let level = spot.open.then(|| (campaign.level)(number)).flatten();
                    goals = level.map_or(goals, |level| goals_line(&level, spot.awards));
                }
                let command = if spot.open { Command::Level(number) } else { Command::Locked };
                menu.add(Choice::new(label, Look::Spot((campaign.spot_area)(number))), command);
            }
        }
        menu.row(Row::text(goals));
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().select());
        menu
    }
}

impl Page for Map {
    /// Coming back from a level, the cursor is on that level.
    fn enter(&mut self, cx: &mut Context) -> Transition {
        if cx.session().is_none()
            && let Some(left) = cx.plays.last_left().filter(|left| left.mode == self.mode)
            && let Some(number) = left.stage_number()
        {
            self.cursor = Cursor::at(number);
        }
        cx.ensure_game(&self.mode.game);
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Level(number)) => {
                let Some(scenario) = Scenario::stage(&self.mode, number) else { return Transition::Stay };
                cx.start(scenario);
                Transition::push(Playing::after_preview())
            }
            Some(Command::Locked) => {
                cx.notices.show("Win one of the two before it.");
                Transition::Stay
            }
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let view = View::menu(self.menu(cx), self.cursor);
        let Some(campaign) = self.mode.campaign() else { return view };
        let (spots, selected, clock) = (cx.profile.map_spots(&self.mode), self.cursor.selected, cx.tick as u32);
        view.in_front_of(move |canvas| (campaign.draw_map)(canvas, &spots, selected, clock))
    }
}
