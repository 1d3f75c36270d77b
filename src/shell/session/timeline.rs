//! A game and its past: the input of every tick, and for rewinding, a snapshot of each recent second.

use std::collections::VecDeque;

use crate::console::any_game::AnyGame;
use crate::console::{Cues, Ending, Input, TICKS_PER_SECOND};
use crate::shell::recording::InputLog;

const REWIND_SECONDS: usize = 90;

/// A game at one tick.
#[derive(Clone)]
struct Snapshot {
    tick: u32,
    game: Box<dyn AnyGame>,
    /// The ending, and the tick on which it was decided.
    ended: Option<(Ending, u32)>,
}

impl Snapshot {
    fn advance(&mut self, input: Input, cues: &mut Cues) {
        self.game.tick(input, cues);
        self.tick += 1;
        if self.ended.is_none() {
            self.ended = self.game.ending().map(|ending| (ending, self.tick));
        }
    }
}

pub struct Timeline {
    now: Snapshot,
    inputs: InputLog,
    /// Oldest first, and each earlier than `now`.
    snapshots: VecDeque<Snapshot>,
}

impl Timeline {
    pub fn new(game: Box<dyn AnyGame>) -> Timeline {
        Timeline {
            now: Snapshot { tick: 0, game, ended: None },
            inputs: InputLog::default(),
            // At its full size, since growing would make some frames late.
            snapshots: VecDeque::with_capacity(REWIND_SECONDS + 2),
        }
    }

    pub fn advance(&mut self, input: Input, cues: &mut Cues) {
        if self.now.tick.is_multiple_of(TICKS_PER_SECOND) {
            self.snapshots.push_back(self.now.clone());
            if self.snapshots.len() > REWIND_SECONDS + 1 {
                self.snapshots.pop_front();
            }
        }
        self.inputs.push(input);
        self.now.advance(input, cues);
    }

    /// How far back it can go.
    pub fn rewindable_ticks(&self) -> u32 {
        self.snapshots.front().map_or(0, |oldest| self.now.tick - oldest.tick)
    }

    /// Goes back this many ticks, or as far as it can.
    pub fn rewind(&mut self, ticks: u32) {
        let target = self.now.tick - ticks.min(self.rewindable_ticks());
        self.inputs.truncate(target);
        while let Some(snapshot) = self.snapshots.pop_back_if(|snapshot| snapshot.tick >= target) {
            self.now = snapshot;
        }
        if self.now.tick > target
            && let Some(snapshot) = self.snapshots.back()
        {
            self.now = snapshot.clone();
        }
        let mut unheard = Cues::default();
        while let Some(input) = self.inputs.get(self.now.tick) {
            self.now.advance(input, &mut unheard);
        }
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.now.game
    }

    pub fn inputs(&self) -> &InputLog {
        &self.inputs
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.now.ended.as_ref().map(|(ending, _)| ending)
    }

    /// Whether the ending has played out, so that its panel is due.
    pub fn is_over(&self) -> bool {
        self.now.ended.as_ref().is_some_and(|(ending, tick)| self.now.tick - tick >= ending.linger_ticks)
    }
}
