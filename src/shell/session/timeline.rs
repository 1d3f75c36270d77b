//! A game and its past: the input of every tick, and for rewinding, a snapshot of each recent second.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::console::any_game::AnyGame;
use crate::console::{Cues, Ending, Input, TICKS_PER_SECOND};
use crate::shell::recording::InputLog;

const REWIND_SECONDS: usize = 90;
/// A replay keeps up to so many snapshots of its whole length.
const MOST_MARKS: u32 = 300;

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
    snapshots: VecDeque<Rc<Snapshot>>,
    /// A replay's, from its first tick and `mark_ticks` apart. They stay when it goes back.
    marks: Vec<Rc<Snapshot>>,
    /// 0 if it keeps none.
    mark_ticks: u32,
}

impl Timeline {
    pub fn new(game: Box<dyn AnyGame>) -> Timeline {
        Timeline {
            now: Snapshot { tick: 0, game, ended: None },
            inputs: InputLog::default(),
            // At its full size, since growing would make some frames late.
            snapshots: VecDeque::with_capacity(REWIND_SECONDS + 2),
            marks: Vec::new(),
            mark_ticks: 0,
        }
    }

    /// Changes a game that has had no tick.
    pub fn prepare(&mut self, change: impl FnOnce(&mut dyn AnyGame)) {
        change(&mut *self.now.game);
    }

    /// Readies a new timeline to be scrubbed through, once it has had this many ticks.
    pub fn keep_marks(&mut self, ticks: u32) {
        self.mark_ticks = ticks.div_ceil(MOST_MARKS).max(TICKS_PER_SECOND);
        self.marks = vec![Rc::new(self.now.clone())];
    }

    pub fn drop_marks(&mut self) {
        (self.marks, self.mark_ticks) = (Vec::new(), 0);
    }

    /// Goes to the last mark up to a tick, unless it is nearer to that tick already. `inputs` are all that it has had.
    pub fn jump_toward(&mut self, tick: u32, inputs: &InputLog) {
        let earlier = &self.marks[..self.marks.partition_point(|mark| mark.tick <= tick)];
        let Some((mark, earlier)) = earlier.split_last() else { return };
        if (mark.tick..=tick).contains(&self.now.tick) {
            return;
        }
        self.now = Snapshot::clone(mark);
        self.snapshots = earlier[earlier.len().saturating_sub(REWIND_SECONDS)..].iter().cloned().collect();
        self.inputs.clone_from(inputs);
        self.inputs.truncate(mark.tick);
    }

    /// The game at its last mark up to a tick, and that mark's tick.
    pub fn game_before(&self, tick: u32) -> (u32, Box<dyn AnyGame>) {
        let mark = self.marks.iter().rfind(|mark| mark.tick <= tick).map_or(&self.now, |mark| mark);
        (mark.tick, mark.game.duplicate())
    }

    pub fn ticks(&self) -> u32 {
        self.now.tick
    }

    pub fn advance(&mut self, input: Input, cues: &mut Cues) {
        if self.now.tick.is_multiple_of(TICKS_PER_SECOND) {
            self.snapshots.push_back(Rc::new(self.now.clone()));
            if self.snapshots.len() > REWIND_SECONDS + 1 {
                self.snapshots.pop_front();
            }
        }
        self.inputs.push(input);
        self.now.advance(input, cues);
        if self.now.tick == self.marks.len() as u32 * self.mark_ticks {
            self.marks.push(Rc::new(self.now.clone()));
        }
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
            self.now = Rc::unwrap_or_clone(snapshot);
        }
        if self.now.tick > target
            && let Some(snapshot) = self.snapshots.back()
        {
            self.now = Snapshot::clone(snapshot);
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

    /// How many more the ending takes to play out.
    pub fn lingering_ticks(&self) -> u32 {
        self.now.ended.as_ref().map_or(0, |(ending, tick)| ending.linger_ticks.saturating_sub(self.now.tick - tick))
    }

    /// Whether the ending has played out, so that its panel is due.
    pub fn is_over(&self) -> bool {
        self.now.ended.is_some() && self.lingering_ticks() == 0
    }
}
