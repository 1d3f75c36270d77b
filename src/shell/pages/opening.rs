//! A game's first panel: a card for each mode, and how to play the selected one.

use std::sync::Arc;

use super::calendar::{self, Calendar, CardFacts};
use super::map::Map;
use super::own_levels::OwnLevels;
use super::playing::Playing;
use super::resume::resume;
use crate::assets::sprites::daily_cards;
use crate::console::cartridge::GameMode;
use crate::console::mode::{Billing, Source};
use crate::console::{Button, Cartridge};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::profile::{habit, summary};
use crate::shell::session::Scenario;
use crate::shell::ui::{Arrangement, Card, Choice, Cursor, Look, Menu, draw_keeper};

/// "Play" starts the game that waits behind the panel, whichever mode that is.
pub struct Opening {
    game: Arc<Cartridge>,
    cursor: Cursor,
    /// What was waiting when its picks were opened. It waits again if they are closed with nothing picked.
    picking: Option<Scenario>,
    calendar_facts: CardFacts,
}

#[derive(Clone)]
enum Command {
    Continue(GameMode),
    Play,
    Open(GameMode),
    Pick,
    Calendar,
    Title,
}

/// How many modes are listed before the picks and the calendar: all up to the last daily. A released menu keeps its order,
/// so modes that were added later follow the calendar.
fn calendar_place(game: &Arc<Cartridge>) -> usize {
    let last_daily = GameMode::all(game).filter(|mode| mode.stamp.is_some()).last();
    last_daily.map_or_else(|| GameMode::all(game).count(), |mode| mode.index + 1)
}

impl Opening {
    pub fn new(mode: &GameMode) -> Opening {
        Opening {
            game: mode.game.clone(),
            cursor: Cursor::default(),
            picking: None,
            calendar_facts: CardFacts::default(),
        }
    }

    /// With the cursor on a mode's card.
    pub fn at_card(mode: &GameMode, cx: &Context) -> Opening {
        Opening::at_place(&mode.game, mode.index + usize::from(mode.index >= calendar_place(&mode.game)), cx)
    }

    pub fn at_calendar(game: &Arc<Cartridge>, cx: &Context) -> Opening {
        Opening::at_place(game, calendar_place(game), cx)
    }

    fn at_place(game: &Arc<Cartridge>, place: usize, cx: &Context) -> Opening {
        let first = GameMode::first(game);
        Opening {
            cursor: Cursor::at(place + usize::from(cx.profile.suspended(&first).is_some())),
            ..Opening::new(&first)
        }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let first = GameMode::first(&self.game);
        let waiting = cx.session().map_or(&first, |session| &session.scenario.mode);
        let mut menu = Menu::new(self.game.name).arranged(Arrangement::Cards);
        let card = |label: &str, mode: &GameMode, facts, billing| {
            let is_wide = billing == Billing::Top;
            Choice::new(label, Look::Card(Card { picture: mode.picture.or(self.game.cover.icon), facts, is_wide }))
        };
        if let Some(recording) = cx.profile.suspended(waiting) {
            menu.add(
                card("Continue", waiting, summary::of_suspended(recording), Billing::Plain),
                Command::Continue(waiting.clone()),
            );
        }
        menu.add(card("Play", waiting, summary::of_mode(waiting, &cx.profile), waiting.billing), Command::Play);
        let has_twin = GameMode::all(&self.game).any(|mode| mode.is_twin() && mode.id == waiting.id);
        let after_play = menu.panel.choices.len();
        let add_mode = |menu: &mut Menu<Command>, mode: GameMode| {
            // The waiting mode is "Play", so the first mode takes its place.
            let mode = if mode == *waiting { first.clone() } else { mode };
            let is_first_for_two = waiting.players > 1 && !waiting.is_twin();
            let label = if mode == first && is_first_for_two {
                "One player".into()
            } else if mode.players > 1 && !mode.is_twin() && has_twin {
                // Under this mode's heading, "Two players" would be taken for its own twin.
                format!("{} for two", first.name)
            } else {
                mode.name.to_string()
            };
            menu.add(card(&label, &mode, summary::of_mode(&mode, &cx.profile), mode.billing), Command::Open(mode));
        };
        for mode in GameMode::all(&self.game).take(calendar_place(&self.game)).skip(1) {
            add_mode(&mut menu, mode);
        }
        if let Some(loadouts) = waiting.loadouts() {
            let card = Card { picture: Some(loadouts.picture), facts: vec!["Choose".into()], is_wide: false };
            menu.add(Choice::new(loadouts.label, Look::Card(card)), Command::Pick);
        }
        if habit::has_dailies(&self.game) {
            let card = Card {
                picture: Some(daily_cards::CALENDAR),
                facts: self.calendar_facts.get(&self.game, cx),
                is_wide: false,
            };
            menu.add(Choice::new("Calendar", Look::Card(card)), Command::Calendar);
        }
        for mode in GameMode::all(&self.game).skip(calendar_place(&self.game)) {
            add_mode(&mut menu, mode);
        }
        menu.add_back("Title", Command::Title);
        let mut row = Vec::from_iter(0..menu.panel.choices.len());
        row[after_play..].sort_by_key(|&index| match menu.selected(Cursor::at(index)) {
            // The picks are those of "Play", so they hang next to it.
            Some(Command::Pick) => None,
            Some(Command::Open(mode)) => Some(mode.billing),
            Some(Command::Calendar) => Some(Billing::Third),
            _ => Some(Billing::Plain),
        });
        menu.panel.row = row;

        let explained = match menu.selected(self.cursor) {
            Some(Command::Open(mode)) => mode.clone(),
            _ => waiting.clone(),
        };
        if *waiting != first {
            menu.panel.title = if waiting.billing == Billing::Top {
                waiting.name.into()
            } else {
                format!("{}: {}", self.game.name, waiting.name)
            };
        }
        menu.panel.rows = explained.help().to_vec();
        // Help that was written for a taller screen would become pages, which take left and right from the cards.
        if explained.screen().height > cx.screen().height {
            menu.panel.rows.truncate(1);
        }
        menu.panel.prompts = cx.prompts().controls(&explained);
        if let Some(Command::Calendar) = menu.selected(self.cursor) {
            menu.panel.rows = calendar::help(&self.game);
            menu.panel.prompts = vec![cx.prompts().select()];
            return menu;
        }
        if !explained.controls().iter().any(|(buttons, _)| buttons.contains(&Button::A)) {
            menu.prompt(cx.prompts().select());
        }
        menu
    }

    fn open(&mut self, mode: GameMode, cx: &mut Context) -> Transition {
        match mode.source {
            Source::Single(_) | Source::Loadouts(_) => {
                if let Some(scenario) = Scenario::single(&mode) {
                    cx.start(scenario);
                }
                if cx.profile.suspended(&mode).is_none() {
                    let has_choice =
                        mode.loadouts().is_some_and(|loadouts| loadouts.has_opened(cx.profile.unlocks(&mode)));
                    return Transition::push(if has_choice { Playing::after_picking() } else { Playing::new() });
                }
                // The panel becomes that mode's own, which offers "Continue".
                self.cursor = Cursor::default();
                Transition::Stay
            }
            Source::Campaign(_) => Transition::push(Map::new(&mode, cx)),
            Source::Files(_) => Transition::push(OwnLevels::new(&mode)),
            Source::Daily(_) => calendar::play_daily(&mode, cx.profile.today.utc),
        }
    }
}

impl Page for Opening {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        if let Some(scenario) = self.picking.take() {
            cx.start(scenario);
        }
        cx.ensure_game(&self.game);
        cx.list_own_levels(&self.game);
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Continue(mode)) => resume(&mode, cx, || Transition::replace(Playing::new())),
            Some(Command::Play) => Transition::push(Playing::new()),
            Some(Command::Open(mode)) => self.open(mode, cx),
            Some(Command::Pick) => {
                self.picking = cx.session().map(|session| session.scenario.clone());
                Transition::push(Playing::after_picking())
            }
            Some(Command::Calendar) => Transition::push(Calendar::new(self.game.clone(), cx.profile.today.utc, cx)),
            Some(Command::Title) => Transition::title(),
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (menu, clock) = (self.menu(cx), cx.tick as u32);
        let has_keeper = menu.panel.has_keeper(cx.screen());
        let view = View::menu(menu, self.cursor);
        if has_keeper { view.in_front_of(move |canvas| draw_keeper(canvas, clock)) } else { view }
    }
}
