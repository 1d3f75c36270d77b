//! A game stands still behind a panel, so its picture is drawn once and kept.

use std::cell::RefCell;
use std::sync::Arc;

use crate::console::any_game::AnyGame;
use crate::console::{ArtCache, Canvas, Comfort};

/// A game with its picture, which all of its copies share.
#[derive(Clone)]
pub struct Still {
    game: Box<dyn AnyGame>,
    comfort: Comfort,
    picture: Arc<ArtCache<Canvas>>,
}

impl Still {
    pub fn draw(&self, canvas: &mut Canvas) {
        let picture = self.picture.get(|| {
            self.game.draw(canvas);
            canvas.clone()
        });
        canvas.restore(picture);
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
