//! Swarm as a game: the rules, joined to their picture and their sound.

use super::bot::pilot::{Bot, FLAWLESS};
use super::rules::battle::Battle;
use super::view::{self, Show};
use super::world::World;
use super::{ending, sound};
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Pilot, Rect, Standing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Swarm {
    pub battle: Battle,
    pub show: Show,
}

impl Swarm {
    pub fn new(battle: Battle) -> Swarm {
        Swarm { battle, show: Show::default() }
    }
}

impl Game for Swarm {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        let mut events = Vec::new();
        self.battle.tick(input, &mut events);
        self.show.tick(&self.battle, &events, input.best_score);
        sound::play(&events, &self.battle, self.show.shots, cues);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.battle, &self.show);
    }

    fn score(&self) -> u32 {
        self.battle.score()
    }

    fn standings(&self) -> Vec<Standing> {
        self.battle.cannons.iter().map(|cannon| Standing { score: cannon.score, finished: false }).collect()
    }

    fn ending(&self) -> Option<Ending> {
        ending::of(&self.battle, &self.show)
    }

    fn backing(&self) -> Backing {
        sound::backing(&self.battle, self.show.clock > 0)
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::focus(&self.battle))
    }

    fn pilot(&self) -> Option<Pilot<Swarm>> {
        let mut pilot = Bot::new(FLAWLESS, 0, 0);
        Some(Box::new(move |game| Some(pilot.play(&game.battle))))
    }

    fn world(&self) -> impl serde::Serialize {
        World::of(&self.battle)
    }
}
