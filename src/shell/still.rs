//! A game stands still behind a panel, so its picture is drawn once and kept.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use crate::console::any_game::AnyGame;
use crate::console::{Canvas, Comfort};

/// A game with its picture, which all of its copies share.
#[derive(Clone)]
pub struct Still {
    game: Box<dyn AnyGame>,
    comfort: Comfort,
    picture: Arc<OnceLock<Canvas>>,
}

impl Still {
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(picture) = self.picture.get() {
            canvas.restore(picture);
        } else {
            self.game.draw(canvas);
            self.picture.get_or_init(|| canvas.clone());
        }
    }
}

/// Remembers the last still that was asked for.
#[derive(Default)]
pub struct StillCache(RefCell<Option<Still>>);

impl StillCache {
    pub fn of(&self, game: &dyn AnyGame, comfort: Comfort) -> Still {
        let mut last = self.0.borrow_mut();
        match &*last {
            Some(still) if still.comfort == comfort && still.game.equals(game) => still.clone(),
            _ => last.insert(Still { game: game.duplicate(), comfort, picture: Arc::default() }).clone(),
        }
    }
}
