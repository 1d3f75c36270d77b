//! The title: the games, a picture of the selected one, and the way to everything else.

use super::attract::Attract;
use super::opening::Opening;
use super::playing::Playing;
use super::resume::resume;
use crate::assets::sprites::shell as art;
use crate::console::cartridge::GameMode;
use crate::console::loadouts::Unlocks;
use crate::console::{Button, Sprite, TICKS_PER_SECOND};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::Scenario;
use crate::shell::ui::{Arrangement, Choice, Cursor, Look, Menu, SIGNPOST, draw_title};

/// Left alone this long, it shows the games being played.
const IDLE_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// A line of the title's list that opens a page.
pub struct Link {
    pub label: &'static str,
    pub icon: Sprite,
    pub open: fn() -> Box<dyn Page>,
}

pub struct Title {
    cursor: Cursor,
    links: &'static [Link],
    two_players: bool,
    idle_ticks: u32,
}

#[derive(Clone)]
enum Command {
    Continue(GameMode),
    Game(usize),
    Link(usize),
    Quit,
}

impl Title {
    pub fn new(links: &'static [Link], two_players: bool) -> Title {
        Title { cursor: Cursor::default(), links, two_players, idle_ticks: 0 }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Hothouse").arranged(Arrangement::List(SIGNPOST));
        if let Some(mode) = cx.profile.latest_suspended() {
            menu.add(Choice::new("Continue", Look::Icon(art::CONTINUE_ICON)), Command::Continue(mode.clone()));
        }
        for (index, game) in cx.games.iter().enumerate() {
            menu.add(Choice::new(game.name, game.cover.icon.map_or(Look::Plain, Look::Icon)), Command::Game(index));
        }
        for (index, link) in self.links.iter().enumerate() {
            menu.add(Choice::new(link.label, Look::Icon(link.icon)), Command::Link(index));
        }
        menu.add(Choice::new("Quit", Look::Icon(art::QUIT_ICON)), Command::Quit);
        if !cx.last_used.pointer {
            menu.prompt(cx.prompts().in_menu(&[Button::Up, Button::Down], "Choose"));
        }
        menu.prompt(cx.prompts().select());
        menu
    }

    fn open_game(&self, index: usize, cx: &mut Context) -> Transition {
        let game = cx.games[index].clone();
        let for_two = GameMode::all(&game).find(|mode| self.two_players && mode.players == 2);
        let mode = for_two.unwrap_or_else(|| GameMode::first(&game));
        if let Some(scenario) = Scenario::single(&mode) {
            cx.start(scenario);
        }
        Transition::push(Opening::new(&mode))
    }
}

/// Each table of unlocks that has any, with its keys.
fn keepsakes(cx: &Context) -> Vec<(Unlocks, Vec<String>)> {
    let modes = cx.games.iter().flat_map(GameMode::all).filter(|mode| !cx.profile.unlocks(mode).is_empty());
    let mut tables = Vec::from_iter(modes.filter_map(|mode| Some((mode.unlocks?, cx.profile.unlocks(&mode).to_vec()))));
    tables.dedup_by_key(|(unlocks, _)| unlocks.table);
    tables
}

impl Page for Title {
    /// Coming back from a game, the cursor is on that game, or on "Continue" if it has just been suspended.
    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.idle_ticks = 0;
        let Some(left) = cx.session().map(|session| session.scenario.mode.clone()) else { return Transition::Stay };
        cx.leave_play();
        let game = cx.games.iter().position(|game| game.id == left.game.id).unwrap_or(0);
        self.cursor = Cursor::at(match cx.profile.latest_suspended() {
            Some(suspended) if *suspended == left => 0,
            Some(_) => game + 1,
            None => game,
        });
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.idle_ticks = if input.any_press() || !input.pointer.is_idle() { 0 } else { self.idle_ticks + 1 };
        if self.idle_ticks >= IDLE_TICKS {
            return Transition::push(Attract::default());
        }
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Continue(mode)) => resume(&mode, cx, || Transition::replace(Playing::new())),
            Some(Command::Game(index)) => self.open_game(index, cx),
            Some(Command::Link(index)) => Transition::Push((self.links[index].open)()),
            Some(Command::Quit) => Transition::Quit,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (menu, clock) = (self.menu(cx), cx.tick as u32);
        let cover = match menu.selected(self.cursor) {
            Some(Command::Continue(mode)) => Some(mode.game.cover),
            Some(&Command::Game(index)) => Some(cx.games[index].cover),
            // Below the games, the last one's picture stays up.
            _ => cx.games.last().map(|game| game.cover),
        };
        let keepsakes = keepsakes(cx);
        View::menu(menu, self.cursor).in_front_of(move |canvas| {
            draw_title(canvas, cover, clock);
            for (unlocks, keys) in &keepsakes {
                (unlocks.draw_on_title)(canvas, keys, clock);
            }
        })
    }
}
