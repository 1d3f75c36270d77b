//! The Long Crawl as a game: the rules, joined to their picture and sound.

use super::bot::{Bot, Shopper, Skill};
use super::rules::mutations::FAMILIES;
use super::rules::run::Run;
use super::view::{self, Show};
use super::world::World;
use super::{ending, sound};
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Rect};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CrawlGame {
    pub run: Run,
    pub show: Show,
}

impl CrawlGame {
    pub fn new(run: Run) -> CrawlGame {
        CrawlGame { show: Show::new(&run), run }
    }
}

impl Game for CrawlGame {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        let (mut events, was_ring_ready) = (Vec::new(), self.show.is_ring_ready());
        self.run.tick(input, &mut events);
        self.show.tick(&self.run, &events, input.best_score);
        sound::play(&self.run, &events, cues);
        if self.show.is_ring_ready() && !was_ring_ready {
            sound::play_ring_ready(cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.run, &self.show);
    }

    fn score(&self) -> u32 {
        self.run.score()
    }

    fn ending(&self) -> Option<Ending> {
        ending::of(&self.run)
    }

    fn backing(&self) -> Backing {
        sound::music(&self.run)
    }

    fn notice(&self) -> Option<Notice> {
        self.show.tips.notice(&self.run)
    }

    fn focus(&self) -> Option<Rect> {
        view::focus(&self.run)
    }

    fn pilot(&self) -> Option<Pilot<CrawlGame>> {
        let seed = self.run.route[0].seed;
        let family = FAMILIES[(seed % FAMILIES.len() as u64) as usize];
        let mut bot = Bot::new(Skill::PERFECT, Shopper::weighing(family.id), seed);
        Some(Box::new(move |game| Some(bot.play(&game.run))))
    }

    fn world(&self) -> impl serde::Serialize {
        World::of(&self.run)
    }
}
