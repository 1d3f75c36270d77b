//! The game for two players: the duel's rules, joined to their picture and sound.

use super::rules::duel::{Duel, DuelEvents};
use super::rules::tuning;
use super::view::{self, Effects};
use super::{ending, sound, world};
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Notice, Rect, Setup, Standing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DuelGame {
    pub duel: Duel,
    effects: [Effects; 2],
}

impl DuelGame {
    pub fn new(setup: &Setup) -> DuelGame {
        DuelGame { duel: Duel::new(setup.seed), effects: Default::default() }
    }
}

impl Game for DuelGame {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        for (effects, player) in self.effects.iter_mut().zip(&self.duel.players) {
            effects.tick(player);
        }
        let mut events = DuelEvents::default();
        self.duel.tick(input, &mut events);
        if events.new_round {
            self.effects = Default::default();
        }
        if events.counted_down {
            sound::play_countdown(cues);
        }
        for (number, player) in self.duel.players.iter().enumerate() {
            for &event in &events.players[number] {
                self.effects[number].show(event, player);
                sound::play(event, cues);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_duel(canvas, &self.duel, &self.effects);
    }

    fn score(&self) -> u32 {
        self.duel.points(0)
    }

    fn standings(&self) -> Vec<Standing> {
        (0..2).map(|player| Standing { score: self.duel.board_points(player), finished: false }).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.duel.is_over().then(|| ending::duel(&self.duel))
    }

    fn backing(&self) -> Backing {
        sound::duel_music(&self.duel.players, self.duel.decided_ticks.is_some())
    }

    fn notice(&self) -> Option<Notice> {
        let text = if self.duel.decided_ticks.is_some() {
            match self.duel.results.last()? {
                Some(0) => "Player 1 takes the round.",
                Some(_) => "Player 2 takes the round.",
                None => "The round is drawn.",
            }
        } else if self.duel.round_ticks < 3 * tuning::DUEL_COUNTDOWN_TICKS {
            "Eat the most. A crash loses the round."
        } else if self.duel.players[0].state.is_clear() {
            "The first one out gets 3 more!"
        } else {
            return None;
        };
        Some(Notice { text, y: 171 })
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::duel_focus(&self.duel))
    }

    fn world(&self) -> impl serde::Serialize {
        world::DuelWorld::of(&self.duel)
    }
}
