//! A campaign's map, on which its levels are chosen.

use super::epilogue::Showing;
use super::playing::Playing;
use super::preview::goals_of;
use crate::console::cartridge::GameMode;
use crate::console::map_marker::MapMarker;
use crate::console::{Row, Sound};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::Scenario;
use crate::shell::ui::{Arrangement, Choice, Cursor, Look, Menu};

pub struct Map {
    mode: GameMode,
    cursor: Cursor,
    marker: MapMarker,
}

#[derive(Clone)]
enum Command {
    Level(usize),
    Locked,
    Epilogue,
    Back,
}

impl Map {
    /// The cursor starts on a puzzle that was left part-way, or else on the first level that is still to be won.
    pub fn new(mode: &GameMode, cx: &Context) -> Map {
        let spots = cx.profile.map_spots(mode);
        let unwon = || (0..spots.len()).filter(|&number| spots[number].open && !spots[number].awards.won);
        let is_begun = |&number: &usize| !cx.profile.route(mode.game.id, &mode.titles()[number].key).is_empty();
        let first = unwon().find(is_begun).or(unwon().next()).unwrap_or(0);
        Map { mode: mode.clone(), cursor: Cursor::at(first), marker: MapMarker::on(first) }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Back").arranged(Arrangement::Plaque);
        let spots = cx.profile.map_spots(&self.mode);
        if let Some(campaign) = self.mode.campaign() {
            for (number, (title, spot)) in (campaign.titles)().iter().zip(&spots).enumerate() {
                let label = format!("{}. {}", number + 1, if spot.open { &title.name } else { "Locked" });
                if number == self.cursor.selected {
                    menu.panel.title.clone_from(&label);
                    let level = spot.open.then(|| (campaign.level)(number)).flatten();
                    menu.panel.goals = level.map_or(Vec::new(), |level| goals_of(&level, spot.awards));
                }
                let command = if spot.open { Command::Level(number) } else { Command::Locked };
                menu.add(Choice::new(label, Look::Spot((campaign.spot_area)(number))), command);
            }
        }
        if spots.last().is_some_and(|spot| spot.awards.won) {
            menu.add("Ending", Command::Epilogue);
        }
        menu.add_back("Back", Command::Back);
        match menu.selected(self.cursor) {
            Some(Command::Locked) => {
                menu.row(Row::text(self.mode.campaign().map_or("", |campaign| campaign.opening.rule())))
            }
            Some(Command::Epilogue) => {
                menu.panel.title = "The ending".into();
                menu.row(Row::text("Watch it again."));
            }
            Some(Command::Back) => menu.row(Row::text("Choose another way to play.")),
            _ => {}
        }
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
            (self.cursor, self.marker) = (Cursor::at(number), MapMarker::on(number));
        }
        cx.ensure_game(&self.mode.game);
        Transition::Stay
    }

    fn tune(&self) -> Option<&'static Sound> {
        self.mode.campaign().map(|campaign| campaign.map_tune)
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let command = cx.navigate(self.menu(cx), &mut self.cursor, input);
        // While the cursor is on a button, the marker stays where it was.
        if self.cursor.selected < cx.profile.map_spots(&self.mode).len() {
            self.marker.chosen = self.cursor.selected;
        }
        self.marker.tick();
        match command {
            None => Transition::Stay,
            Some(Command::Level(number)) => {
                let Some(scenario) = Scenario::stage(&self.mode, number) else { return Transition::Stay };
                cx.start(scenario);
                Transition::push(Playing::after_preview())
            }
            Some(Command::Locked) => {
                cx.notices.show(self.mode.campaign().map_or("", |campaign| campaign.opening.remedy()));
                Transition::Stay
            }
            Some(Command::Epilogue) => match self.mode.campaign() {
                Some(campaign) => Transition::push(Showing::new(campaign.epilogue)),
                None => Transition::Stay,
            },
            Some(Command::Back) => Transition::Pop,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let view = View::menu(self.menu(cx), self.cursor);
        let Some(campaign) = self.mode.campaign() else { return view };
        let (spots, marker, clock) = (cx.profile.map_spots(&self.mode), self.marker, cx.tick as u32);
        view.in_front_of(move |canvas| (campaign.draw_map)(canvas, &spots, marker, clock))
    }
}
