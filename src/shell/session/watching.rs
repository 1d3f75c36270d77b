//! What only a replay can do: go to any tick, and give a stretch of itself as a film.

use super::play::Session;
use super::seeking::Seeking;
use crate::console::any_game::AnyGame;
use crate::console::job::{Job, Step};
use crate::console::{Cues, TICKS_PER_SECOND};

const TICKS_PER_STEP: u32 = 60;
const FILM_TICKS: u32 = 20 * TICKS_PER_SECOND;

impl Session {
    /// Of its recording.
    pub fn length(&self) -> u32 {
        self.recorded().map_or(0, |inputs| inputs.ticks())
    }

    /// The tick that it is at, or on its way to.
    pub fn position(&self) -> u32 {
        self.seeking.as_ref().map_or(self.ticks(), |seeking| seeking.target)
    }

    /// Goes back to the first tick at once.
    pub fn start_again(&mut self) {
        self.seeking = None;
        self.jump_toward(0);
    }

    /// `work_on_seeking` and `tick_seeking` then take it there.
    pub fn seek(&mut self, tick: u32) {
        let target = tick.min(self.length());
        match &mut self.seeking {
            Some(seeking) => seeking.target = target,
            None => self.seeking = Some(Seeking::new(target, self.picture().duplicate())),
        }
    }

    /// Does one short step, and says whether there was any to do.
    pub fn work_on_seeking(&mut self) -> bool {
        let target = self.position();
        if target == self.ticks() {
            return false;
        }
        self.jump_toward(target);
        let mut unheard = Cues::default();
        for _ in 0..TICKS_PER_STEP.min(target - self.ticks()) {
            self.replay_tick(&mut unheard);
        }
        true
    }

    /// Says whether that has used up the tick.
    pub fn tick_seeking(&mut self) -> bool {
        let has_arrived = self.position() == self.ticks();
        let Some(seeking) = &mut self.seeking else { return false };
        if seeking.tick() && has_arrived {
            self.seeking = None;
        }
        true
    }

    /// The game at each frame of a clip: the 20 seconds up to this tick, or else the first 20.
    pub fn film(&self, ticks_per_frame: u32) -> Job<Vec<Box<dyn AnyGame>>> {
        let inputs = self.recorded().cloned().unwrap_or_default();
        let last = self.position().max(FILM_TICKS).min(inputs.ticks());
        let first = last.saturating_sub(FILM_TICKS);
        let ((mut tick, mut game), mut frames) = (self.timeline.game_before(first), Vec::new());
        Job::new(move || {
            let mut unheard = Cues::default();
            for _ in 0..TICKS_PER_STEP {
                if tick >= first && (tick - first).is_multiple_of(ticks_per_frame) {
                    frames.push(game.duplicate());
                }
                let Some(input) = inputs.get(tick).filter(|_| tick < last) else {
                    return Step::Done(std::mem::take(&mut frames));
                };
                game.tick(input, &mut unheard);
                tick += 1;
            }
            Step::Working(100 * tick.saturating_sub(first) / FILM_TICKS)
        })
    }
}
