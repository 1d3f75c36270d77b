//! What each page says and offers.

use super::Shell;
use super::menu::{Action, Menu, Offer, Page};
use super::panel::{Choice, Prompt};
use super::play::{Mode, Play};
use super::settings::Setting;
use crate::console::{Button, Cartridge, Row};

impl Shell {
    pub(super) fn offer(&self, menu: &Menu) -> Offer {
        match (&menu.page, &self.play) {
            (Page::Scores, _) => self.scores_page(menu.place),
            (Page::Signing(_, name), _) => self.signing_page(name, menu.place),
            (Page::Options, _) => self.options_page(menu.place),
            (&Page::Bindings(device), _) => self.bindings_page(device),
            (&Page::Capture(device, slot), _) => self.capture_page(device, slot, menu.opened_tick),
            (Page::Opening, Some(play)) => self.opening_page(play),
            (Page::Map, Some(Play { cartridge: Cartridge { levels: Some(levels), .. }, .. })) => {
                self.map_page(*levels, menu.place)
            }
            (Page::OwnLevels, Some(Play { cartridge: Cartridge { levels: Some(levels), .. }, .. })) => {
                self.own_levels_page(*levels)
            }
            (Page::Preview, Some(play @ Play { mode: Mode::Level(level, _), .. })) => self.preview_page(play, level),
            (Page::Showcase, Some(play)) => self.board_offer(play.cartridge.id).choice("Title", Action::Title),
            (Page::Help, Some(play)) => {
                self.help(play).closed_by("Back").prompts([self.game_prompt(&[Button::Rewind], "Rewind")])
            }
            (Page::Paused(why), Some(play)) => self.pause_page(play, why),
            (Page::Ended, Some(play)) => self.end_page(play),
            _ => self.title_page(),
        }
    }

    fn prompt_in(&self, in_menu: bool, buttons: &[Button], action: &'static str) -> Prompt {
        let device = self.controls.device;
        Prompt { device, caption: self.settings.bindings.caption(device, buttons, in_menu), action }
    }

    /// What a button does in a menu.
    pub(super) fn prompt(&self, buttons: &[Button], action: &'static str) -> Prompt {
        self.prompt_in(true, buttons, action)
    }

    /// What a button does in a game.
    fn game_prompt(&self, buttons: &[Button], action: &'static str) -> Prompt {
        self.prompt_in(false, buttons, action)
    }

    pub(super) fn select_prompt(&self) -> Prompt {
        self.prompt(&[Button::A], "Select")
    }

    fn title_page(&self) -> Offer {
        Offer::new("Hothouse", [])
            .choices(self.cartridges.iter().enumerate().map(|(at, game)| (game.name.into(), Action::Load(at))))
            .choice("Scores", Action::Open(Page::Scores))
            .choice("Options", Action::Open(Page::Options))
            .choice("Quit", Action::Quit)
            .prompts([self.prompt(&[Button::Up, Button::Down], "Choose"), self.select_prompt()])
    }

    fn help(&self, play: &Play) -> Offer {
        let controls = play.cartridge.controls.iter().map(|&(buttons, action)| self.game_prompt(buttons, action));
        Offer::new(play.cartridge.name, play.cartridge.help.clone())
            .prompts(controls.chain([self.game_prompt(&[Button::Start], "Pause")]))
    }

    fn opening_page(&self, play: &Play) -> Offer {
        let other = if play.players() == 1 { ("Two players", 2) } else { ("One player", 1) };
        let unprompted = play.cartridge.controls.iter().all(|(buttons, _)| !buttons.contains(&Button::A));
        self.help(play)
            .choice("Play", Action::Close)
            .choices(play.cartridge.levels.into_iter().flat_map(|levels| self.level_choices(levels)))
            .choices(play.cartridge.duo.is_some().then(|| (Choice::from(other.0), Action::Players(other.1))))
            .choice("Title", Action::Title)
            .back(Action::Title)
            .prompts(unprompted.then(|| self.select_prompt()))
    }

    fn pause_page(&self, play: &Play, why: &str) -> Offer {
        let goals = if let Mode::Level(level, _) = &play.mode { &level.goals[..] } else { &[] };
        Offer::new("Paused", (!why.is_empty()).then(|| Row::text(why)).into_iter().chain(goals.iter().cloned()))
            .closed_by("Resume")
            .choice("Restart", Action::NewGame)
            .choice("How to play", Action::Open(Page::Help))
            .choice("Options", Action::Open(Page::Options))
            .choices(self.setting_choice(Setting::Invincible))
            .choice("Save a screenshot", Action::Screenshot)
            .choice("Save a clip", Action::Clip)
            .choices(play.stage().map(|_| ("Map".into(), Action::Map)))
            .choice("Title", Action::Title)
            .choice("Quit", Action::Quit)
            .prompts([self.select_prompt()])
    }

    fn end_page(&self, play: &Play) -> Offer {
        let mut offer =
            play.ending().map_or_else(Offer::default, |ending| Offer::new(&ending.title, ending.rows.clone()));
        offer.panel.festive = self.is_new_best(play);
        offer.panel.rows.extend(self.placings(play));
        let signers = play.entries.iter().enumerate().filter(|(_, entry)| entry.is_some()).map(|(player, _)| {
            let label =
                if play.players() == 1 { "Sign your name".into() } else { format!("Sign for player {}", player + 1) };
            (Choice::Plain(label), Action::Open(Page::Signing(player, String::new())))
        });
        let won = play.ending().is_some_and(|ending| ending.awards[0]) && !play.is_autoplay();
        let next = play
            .stage()
            .zip(play.cartridge.levels)
            .filter(|&(number, levels)| won && number + 1 < (levels.campaign)().len());
        offer
            .choices(
                next.map(|(number, levels)| {
                    (Choice::Plain(format!("Next {}", levels.noun)), Action::Stage(number + 1))
                }),
            )
            .choice("New game", Action::NewGame)
            .choices(play.stage().map(|_| ("Map".into(), Action::Map)))
            .choices(signers)
            .choice("Title", Action::Title)
            .choice("Quit", Action::Quit)
            .prompts([self.select_prompt()])
            .prompts((!play.is_autoplay()).then(|| self.game_prompt(&[Button::Rewind], "Rewind")))
    }
}
