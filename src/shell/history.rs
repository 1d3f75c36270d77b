//! A game's past, for rewinding: a snapshot each second, and the input of every tick between.

use std::collections::VecDeque;

use crate::console::cartridge::AnyGame;
use crate::console::{Cues, Ending, Input, TICKS_PER_SECOND};

const KEPT_SECONDS: usize = 90;
const STRETCH_TICKS: usize = TICKS_PER_SECOND as usize;

/// A game at one tick.
#[derive(Clone)]
pub struct Moment {
    pub game: Box<dyn AnyGame>,
    /// The ending, and the ticks since it was decided.
    pub ended: Option<(Ending, u32)>,
}

impl Moment {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.game.tick(input, cues);
        match &mut self.ended {
            Some((_, ticks)) => *ticks += 1,
            None => self.ended = self.game.ending().map(|ending| (ending, 0)),
        }
    }
}

pub struct History {
    pub now: Moment,
    /// Each snapshot with the inputs that follow it. None is without inputs.
    stretches: VecDeque<(Moment, Vec<Input>)>,
}

impl History {
    pub fn new(game: Box<dyn AnyGame>) -> History {
        History { now: Moment { game, ended: None }, stretches: VecDeque::new() }
    }

    pub fn tick(&mut self, input: Input, cues: &mut Cues) {
        match self.stretches.back_mut().filter(|(_, inputs)| inputs.len() < STRETCH_TICKS) {
            Some((_, inputs)) => inputs.push(input),
            None => self.stretches.push_back((self.now.clone(), vec![input])),
        }
        if self.stretches.len() > KEPT_SECONDS + 1 {
            self.stretches.pop_front();
        }
        self.now.tick(input, cues);
    }

    /// How far back it can go.
    pub fn ticks(&self) -> usize {
        self.stretches.iter().map(|(_, inputs)| inputs.len()).sum()
    }

    /// Goes back this many ticks, or as far as it can.
    pub fn rewind(&mut self, mut ticks: usize) {
        while ticks > 0
            && let Some((snapshot, mut inputs)) = self.stretches.pop_back()
        {
            let kept = inputs.len().saturating_sub(ticks);
            ticks -= inputs.len() - kept;
            inputs.truncate(kept);
            self.now = snapshot.clone();
            inputs.iter().for_each(|&input| self.now.tick(input, &mut Cues::default()));
            self.stretches.extend((kept > 0).then_some((snapshot, inputs)));
        }
    }
}
