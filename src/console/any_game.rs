//! A game as the shell holds it, with its type hidden.

use std::any::Any;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::{Backing, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Rect, Setup, Standing};

/// Makes a new game.
pub(crate) type Start = Arc<dyn Fn(&Setup) -> Box<dyn AnyGame> + Send + Sync>;

pub(crate) fn starter<G: Game>(start: impl Fn(&Setup) -> G + Send + Sync + 'static) -> Start {
    Arc::new(move |setup| Box::new(start(setup)))
}

/// [`Game`], in a form that can stand behind a pointer.
pub(crate) trait AnyGame: Any + Send {
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn equals(&self, other: &dyn AnyGame) -> bool;
    fn tick(&mut self, input: Input, cues: &mut Cues);
    fn draw(&self, canvas: &mut Canvas);
    fn score(&self) -> u32;
    fn standings(&self) -> Vec<Standing>;
    fn mode(&self) -> Option<&str>;
    fn ending(&self) -> Option<Ending>;
    fn backing(&self) -> Backing;
    fn notice(&self) -> Option<Notice>;
    fn focus(&self) -> Option<Rect>;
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

    fn equals(&self, other: &dyn AnyGame) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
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

    fn focus(&self) -> Option<Rect> {
        Game::focus(self)
    }

    fn pilot(&self) -> Option<Pilot<dyn AnyGame>> {
        let mut pilot = Game::pilot(self)?;
        Some(Box::new(move |game| (game as &dyn Any).downcast_ref().and_then(&mut pilot)))
    }

    fn world(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(&Game::world(self))
    }
}
