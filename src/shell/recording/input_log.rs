//! The input of every tick of a play, kept as runs of ticks in which nothing changes.

use crate::console::job::{Job, Step};
use crate::console::{Buttons, Controller, Input};

/// A run as bytes: its length in ticks, each player's held and pressed buttons, the assist, and the best score.
const RUN_BYTES: usize = 14;
const RUNS_PER_STEP: usize = 4096;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InputLog {
    /// Each run's first input, and the tick before which it ends. The later ticks are the same, but press nothing.
    runs: Vec<(Input, u32)>,
}

impl InputLog {
    pub fn ticks(&self) -> u32 {
        self.runs.last().map_or(0, |&(_, end)| end)
    }

    pub fn push(&mut self, input: Input) {
        self.push_run(input, 1);
    }

    fn push_run(&mut self, input: Input, ticks: u32) {
        let end = self.ticks().saturating_add(ticks);
        match self.runs.last_mut() {
            Some(last) if without_presses(last.0) == input => last.1 = end,
            _ => self.runs.push((input, end)),
        }
    }

    /// The input of one tick, counted from 0.
    pub fn get(&self, tick: u32) -> Option<Input> {
        let run = self.run_of(tick);
        let (start, &(input, _)) = (run.checked_sub(1).map_or(0, |before| self.runs[before].1), self.runs.get(run)?);
        Some(if tick == start { input } else { without_presses(input) })
    }

    fn run_of(&self, tick: u32) -> usize {
        self.runs.partition_point(|&(_, end)| end <= tick)
    }

    /// Keeps only the first `ticks`.
    pub fn truncate(&mut self, ticks: u32) {
        let kept = ticks.checked_sub(1).map_or(0, |last| self.run_of(last) + 1);
        self.runs.truncate(kept);
        if let Some((_, end)) = self.runs.last_mut() {
            *end = ticks.min(*end);
        }
    }

    /// Every run's first byte, then every run's second, and so on, since like beside like compresses far better.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut packed, mut tick, mut before) = (Vec::new(), 0, Input::default());
        for &(mut input, end) in &self.runs {
            while tick < end {
                let ticks = (end - tick).min(u8::MAX.into());
                packed.push(pack(ticks as u8, input, before));
                (tick, before, input) = (tick + ticks, input, without_presses(input));
            }
        }
        (0..RUN_BYTES).flat_map(|field| packed.iter().map(move |run| run[field])).collect()
    }

    /// Gives `None` if the bytes are not those of any log.
    pub fn from_bytes(bytes: Vec<u8>) -> Job<Option<InputLog>> {
        if !bytes.len().is_multiple_of(RUN_BYTES) {
            return Job::once(|| None);
        }
        let count = bytes.len() / RUN_BYTES;
        let (mut log, mut before, mut runs) =
            (InputLog { runs: Vec::with_capacity(count) }, Input::default(), 0..count);
        Job::new(move || {
            for run in runs.by_ref().take(RUNS_PER_STEP) {
                let packed = std::array::from_fn(|field| bytes[field * count + run]);
                let Some((ticks, input)) = unpack(packed, before) else { return Step::Done(None) };
                log.push_run(input, ticks.into());
                before = input;
            }
            if runs.is_empty() {
                Step::Done(Some(std::mem::take(&mut log)))
            } else {
                Step::Working((100 * runs.start / count) as u32)
            }
        })
    }

    /// The most bytes that a log of this many ticks can take.
    pub fn most_bytes(ticks: u32) -> usize {
        ticks as usize * RUN_BYTES
    }
}

fn without_presses(input: Input) -> Input {
    Input { players: input.players.map(|player| Controller { held: player.held, ..Controller::default() }), ..input }
}

/// A button is nearly always pressed just when it begins to be held, so only the exceptions are stored.
fn usual_presses(held: Buttons, before: Controller) -> u8 {
    held.without(before.held).to_byte()
}

fn pack(ticks: u8, input: Input, before: Input) -> [u8; RUN_BYTES] {
    let mut bytes = [0; RUN_BYTES];
    bytes[0] = ticks;
    for (player, Controller { held, pressed }) in input.players.into_iter().enumerate() {
        bytes[1 + 2 * player] = held.to_byte();
        bytes[2 + 2 * player] = pressed.to_byte() ^ usual_presses(held, before.players[player]);
    }
    bytes[5] = input.invincible.into();
    bytes[6..].copy_from_slice(&(input.best_score ^ before.best_score).to_le_bytes());
    bytes
}

fn unpack(bytes: [u8; RUN_BYTES], before: Input) -> Option<(u8, Input)> {
    let [ticks @ 1..=u8::MAX, _, _, _, _, invincible @ 0..=1, best_score @ ..] = bytes else { return None };
    let players = [0, 1].map(|player| {
        let held = Buttons::from_byte(bytes[1 + 2 * player]);
        let pressed = Buttons::from_byte(bytes[2 + 2 * player] ^ usual_presses(held, before.players[player]));
        Controller { held, pressed }
    });
    let best_score = u64::from_le_bytes(best_score) ^ before.best_score;
    Some((ticks, Input { players, invincible: invincible == 1, best_score }))
}
