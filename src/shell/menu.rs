//! The stack of pages that wait for the player, and what their choices do.

use std::path::PathBuf;

use super::bindings::{Device, Slot};
use super::controls::Gesture;
use super::levels::LevelChoice;
use super::panel::{Choice, Panel, Place, Prompt};
use super::play::Mode;
use super::settings::Setting;
use super::store::Request;
use super::{Errand, Shell};
use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Row};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    Title,
    Opening,
    Map,
    OwnLevels,
    /// Stands before a level, as `Opening` does before a game.
    Preview,
    Paused(&'static str),
    Help,
    Ended,
    Scores,
    /// A board between two demonstrations.
    Showcase,
    /// A player's entry, and the name so far.
    Signing(usize, String),
    Options,
    Bindings(Device),
    /// Waits for the press that will be bound.
    Capture(Device, Slot),
}

/// An open page.
#[derive(Debug, Clone)]
pub struct Menu {
    pub page: Page,
    pub place: Place,
    pub opened_tick: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Load(usize),
    Open(Page),
    Close,
    NewGame,
    /// Starts at once with this many players.
    Players(usize),
    /// Goes back to this game's opening panel.
    Opening,
    Map,
    Stage(usize),
    Daily,
    ReadLevel(PathBuf),
    Title,
    Quit,
    TurnPage,
    Change(Setting),
    RestoreBindings(Device),
    Type(char),
    Erase,
    Sign,
    Screenshot,
    Clip,
}

/// A panel, and what lies behind its choices.
#[derive(Default)]
pub struct Offer {
    pub panel: Panel,
    actions: Vec<Action>,
    /// What the back button does.
    back: Option<Action>,
}

impl Offer {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Offer {
        let panel = Panel { title: title.into(), rows: rows.into_iter().collect(), ..Panel::default() };
        Offer { panel, ..Offer::default() }
    }

    pub fn choice(self, choice: impl Into<Choice>, action: Action) -> Offer {
        self.choices([(choice.into(), action)])
    }

    pub fn choices(mut self, choices: impl IntoIterator<Item = (Choice, Action)>) -> Offer {
        for (choice, action) in choices {
            self.panel.choices.push(choice);
            self.actions.push(action);
        }
        self
    }

    pub fn back(self, action: Action) -> Offer {
        Offer { back: Some(action), ..self }
    }

    /// Adds the choice that closes the page, as the back button does.
    pub fn closed_by(self, label: &str) -> Offer {
        self.choice(label, Action::Close).back(Action::Close)
    }

    pub fn prompts(mut self, prompts: impl IntoIterator<Item = Prompt>) -> Offer {
        self.panel.prompts.extend(prompts);
        self
    }

    pub fn docked(mut self) -> Offer {
        self.panel.docked = true;
        self
    }

    pub fn wide(mut self, width: i32) -> Offer {
        self.panel.width = width;
        self
    }
}

impl Shell {
    pub(super) fn open(&mut self, page: Page) {
        match page {
            Page::Scores => self.outbox.push(Request::ReadBoards),
            Page::OwnLevels => self.list_own_levels(),
            _ => {}
        }
        self.menus.push(Menu { page, place: Place::default(), opened_tick: self.tick });
    }

    /// Lets the top menu act on this tick's presses.
    pub(super) fn navigate(&mut self, gesture: &Gesture) {
        let pressed = gesture.menu;
        if self.capture(gesture) || self.take_typing(gesture) || pressed.is_empty() {
            return;
        }
        let Some(offer) = self.menus.last().map(|menu| self.offer(menu)) else { return };
        let Some(Menu { place, page, .. }) = self.menus.last_mut() else { return };
        let signing = matches!(page, Page::Signing(..));
        let axis = |less, more| i32::from(pressed.has(more)) - i32::from(pressed.has(less));
        let (right, down) = (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        let down = if *page == Page::Map { down + right } else { down };
        place.selected = (place.selected as i32 + down).rem_euclid(offer.actions.len() as i32) as usize;
        let action = offer.actions[place.selected].clone();
        if down != 0 || right != 0 && (signing || *page == Page::Scores) {
            self.cues.play(&sounds::MOVE);
        }
        match action {
            Action::Change(setting) if right != 0 => {
                self.cues.play(&sounds::MOVE);
                self.change(setting, right);
            }
            _ => place.page = place.page.wrapping_add(right),
        }
        if pressed.has(Button::A) {
            self.cues.play(&sounds::CONFIRM);
            self.perform(action);
        } else if signing && pressed.has(Button::Start) {
            self.end_signing();
        } else if let Some(action) = offer.back.filter(|_| pressed.has(Button::B) || pressed.has(Button::Start)) {
            self.cues.play(&sounds::BACK);
            self.perform(action);
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Load(cartridge) => {
                let cartridge = self.cartridges[cartridge].clone();
                let mode = if cartridge.duo.is_some() && self.launch.two_players { Mode::Duo } else { Mode::Solo };
                self.deal(cartridge, mode);
                self.open(Page::Opening);
            }
            Action::Open(page) => self.open(page),
            Action::Close => drop(self.menus.pop()),
            Action::NewGame => self.deal_again(None),
            Action::Players(players) => self.deal_again(Some(if players == 2 { Mode::Duo } else { Mode::Solo })),
            Action::Opening => {
                self.deal_again(Some(Mode::Solo));
                self.open(Page::Opening);
            }
            Action::Map => self.open_map(),
            Action::Stage(number) => self.enter_stage(number),
            Action::Daily => self.open_level(LevelChoice::Daily(None)),
            Action::ReadLevel(path) => self.errands.push(Errand::ReadLevel { path, watching: false }),
            Action::Title => {
                let left = self.leave_play().map(|play| play.cartridge.id);
                let selected = self.cartridges.iter().position(|game| Some(game.id) == left).unwrap_or(0);
                self.menus =
                    vec![Menu { page: Page::Title, place: Place { selected, page: 0 }, opened_tick: self.tick }];
            }
            Action::Quit => self.quit = true,
            Action::TurnPage => self.menus.iter_mut().rev().take(1).for_each(|menu| menu.place.page += 1),
            Action::Change(setting) => self.change(setting, 0),
            Action::RestoreBindings(device) => self.rebind(self.settings.bindings.with_defaults(device)),
            Action::Type(character) => self.type_character(character),
            Action::Erase => self.erase(),
            Action::Screenshot => self.save_screenshot(),
            Action::Clip => self.save_clip(),
            Action::Sign => self.sign(),
        }
    }
}
