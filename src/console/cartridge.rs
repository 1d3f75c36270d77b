//! A game as the shell holds it, with its type hidden.

use std::any::Any;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::levels::Levels;
use super::{Backing, Button, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Rect, Row, Screen, Sprite, Standing};

/// What a new game is made from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The same seed and buttons must give the same game.
    pub seed: u64,
}

/// The size of a cartridge's picture on the title screen.
pub const COVER: Rect = Rect::new(0, 0, 160, 90);

#[derive(Clone, Copy)]
pub struct Cover {
    pub icon: Option<Sprite>,
    pub tagline: &'static str,
    pub picture: fn(&mut Canvas, u32),
}

/// A game, and all that the console shows about it.
#[derive(Clone)]
pub struct Cartridge {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) screen: Screen,
    pub(crate) cover: Cover,
    pub(crate) help: Vec<Row>,
    pub(crate) controls: Vec<(&'static [Button], &'static str)>,
    pub(crate) solo: Start,
    pub(crate) duo: Option<Start>,
    pub(crate) levels: Option<Levels>,
}

/// Makes a new game.
pub(crate) type Start = Arc<dyn Fn(&Setup) -> Box<dyn AnyGame> + Send + Sync>;

pub(crate) fn starter<G: Game>(start: impl Fn(&Setup) -> G + Send + Sync + 'static) -> Start {
    Arc::new(move |setup| Box::new(start(setup)))
}

impl Cartridge {
    /// `id` is the game's word on the command line and the leaderboard, in lower case and without spaces. `start` makes a new game.
    pub fn new<G: Game>(id: &'static str, name: &'static str, start: fn(&Setup) -> G) -> Cartridge {
        Cartridge {
            id,
            name,
            screen: Screen::WIDE,

            cover: Cover { icon: None, tagline: name, picture: |_, _| {} },
            help: Vec::new(),
            controls: Vec::new(),
            solo: starter(start),
            duo: None,
            levels: None,
        }
    }

    /// Sets the size of the game's picture, which is otherwise [`Screen::WIDE`].
    pub fn screen(self, screen: Screen) -> Cartridge {
        Cartridge { screen, ..self }
    }

    /// Offers a game for two as well.
    pub fn two_players<G: Game>(self, start: fn(&Setup) -> G) -> Cartridge {
        Cartridge { duo: Some(starter(start)), ..self }
    }

    pub(crate) fn levels(self, levels: Levels) -> Cartridge {
        Cartridge { levels: Some(levels), ..self }
    }

    /// Sets what the title screen shows: an icon, a line of text, and a 160x90 picture that moves with a clock.
    pub fn cover(self, icon: Sprite, tagline: &'static str, picture: fn(&mut Canvas, u32)) -> Cartridge {
        Cartridge { cover: Cover { icon: Some(icon), tagline, picture }, ..self }
    }

    /// Adds a row to the panel that explains the game.
    pub fn help(mut self, row: Row) -> Cartridge {
        self.help.push(row);
        self
    }

    /// Tells the player what some buttons do.
    pub fn control(mut self, buttons: &'static [Button], action: &'static str) -> Cartridge {
        self.controls.push((buttons, action));
        self
    }
}

/// [`Game`], in a form that can stand behind a pointer.
pub(crate) trait AnyGame: Any + Send {
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn tick(&mut self, input: Input, cues: &mut Cues);
    fn draw(&self, canvas: &mut Canvas);
    fn score(&self) -> u32;
    fn standings(&self) -> Vec<Standing>;
    fn mode(&self) -> Option<&str>;
    fn ending(&self) -> Option<Ending>;
    fn backing(&self) -> Backing;
    fn notice(&self) -> Option<Notice>;
    fn pilot(&self) -> Option<Pilot<dyn AnyGame>>;
    fn world(&self) -> serde_json::Result<Box<RawValue>>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl<G: Game> AnyGame for G {
    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn standings(&self) -> Vec<Standing> {
        Game::standings(self)
    }

    fn tick(&mut self, input: Input, cues: &mut Cues) {
        Game::tick(self, input, cues);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Game::draw(self, canvas);
    }

    fn mode(&self) -> Option<&str> {
        Game::mode(self)
    }

    fn score(&self) -> u32 {
        Game::score(self)
    }

    fn ending(&self) -> Option<Ending> {
        Game::ending(self)
    }

    fn backing(&self) -> Backing {
        Game::backing(self)
    }

    fn notice(&self) -> Option<Notice> {
        Game::notice(self)
    }

    fn pilot(&self) -> Option<Pilot<dyn AnyGame>> {
        let mut pilot = Game::pilot(self)?;
        Some(Box::new(move |game| (game as &dyn Any).downcast_ref().and_then(&mut pilot)))
    }

    fn world(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(&Game::world(self))
    }
}
