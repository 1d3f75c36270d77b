//! The synthesizer: it mixes one tune, one drone and a handful of effects into a mono signal.
//!
//! It runs on the audio thread, so after `new` it never allocates, waits or panics. It uses only
//! the basic operations on floats, which give the same samples on every machine.

mod player;
#[cfg(test)]
mod tests;
mod voice;

use super::notation::note::{Instrument, Note};
use player::{Bend, Player};

/// An effect or a tune.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound {
    pub(crate) looped: bool,
    pub(crate) tempo: u16,
    pub(crate) tracks: &'static [Track],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Track {
    pub instrument: Instrument,
    pub notes: &'static [Note],
}

/// The sound that goes on for as long as a game is in some state. Being derived, it cannot be left playing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backing {
    /// The music.
    pub tune: Option<&'static Sound>,
    /// A looped effect, such as an engine.
    pub drone: Option<&'static Sound>,
    /// How much the music bends and echoes, up to 255.
    pub warp: u8,
    /// Semitones by which the music is raised; it hurries to match.
    pub lift: i8,
}

impl Backing {
    /// Just a tune.
    pub fn tune(tune: &'static Sound) -> Backing {
        Backing { tune: Some(tune), ..Backing::default() }
    }
}

/// All that the synthesizer is told between effects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mix {
    pub backing: Backing,
    /// The backing is silent, and keeps its place.
    pub held: bool,
    pub music_percent: u8,
    pub effects_percent: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Play { sound: &'static Sound, semitones: i8 },
    Mix(Mix),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Tune,
    Drone,
    Effect,
}

/// Pitch and envelopes move once a block.
const BLOCK: usize = 32;
const PLAYERS: usize = 16;
const ECHO_SECONDS: f32 = 0.29;
const TONE_HZ: f32 = 9000.0;

pub struct Synth {
    rate: f32,
    mix: Mix,
    players: [Option<(Role, Player)>; PLAYERS],
    /// `mix.backing.warp`, from 0 to 1, smoothed.
    warp: f32,
    /// The phase of the warp's slow bend, in turns.
    sway: f32,
    echo: Vec<f32>,
    echo_at: usize,
    /// The state of the low-pass filter that takes the edge off.
    tone: f32,
    block: [f32; BLOCK],
    block_at: usize,
}

impl Synth {
    pub fn new(sample_rate: u32) -> Synth {
        let rate = sample_rate as f32;
        Synth {
            rate,
            mix: Mix::default(),
            players: [const { None }; PLAYERS],
            warp: 0.0,
            sway: 0.0,
            echo: vec![0.0; (rate * ECHO_SECONDS) as usize + 1],
            echo_at: 0,
            tone: 0.0,
            block: [0.0; BLOCK],
            block_at: BLOCK,
        }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play { sound, semitones } => {
                // An effect cuts its own last playing short, so that a rapid one cannot pile up.
                self.dismiss(|role, player| role == Role::Effect && player.plays(sound));
                self.start(Role::Effect, sound, semitones);
            }
            Command::Mix(mix) => {
                let (old, new) = (self.mix.backing, mix.backing);
                for (role, old, new) in [(Role::Tune, old.tune, new.tune), (Role::Drone, old.drone, new.drone)] {
                    if old.map(std::ptr::from_ref) != new.map(std::ptr::from_ref) {
                        self.dismiss(|other, _| other == role);
                        new.inspect(|sound| self.start(role, sound, 0));
                    }
                }
                self.mix = mix;
            }
        }
    }

    fn dismiss(&mut self, chosen: impl Fn(Role, &Player) -> bool) {
        for (_, player) in self.players.iter_mut().flatten().filter(|(role, player)| chosen(*role, player)) {
            player.dismiss();
        }
    }

    fn start(&mut self, role: Role, sound: &'static Sound, semitones: i8) {
        // Effects leave a few players free, so that the backing always finds one.
        let usable = if role == Role::Effect { PLAYERS - 4 } else { PLAYERS };
        if let Some(free) = self.players[..usable].iter_mut().rev().find(|slot| slot.is_none()) {
            *free = Some((role, Player::new(sound, semitones.into())));
        }
    }

    /// The next sample, which lies strictly between -1 and 1.
    pub fn sample(&mut self) -> f32 {
        if self.block_at == BLOCK {
            self.render();
            self.block_at = 0;
        }
        self.block_at += 1;
        self.block[self.block_at - 1]
    }

    fn render(&mut self) {
        let seconds = BLOCK as f32 / self.rate;
        self.warp = approach(self.warp, f32::from(self.mix.backing.warp) / 255.0, seconds * 4.0);
        self.sway = (self.sway + seconds * 0.8).fract();
        let lift = f32::from(self.mix.backing.lift);
        let bend = Bend {
            semitones: lift + self.warp * 1.2 * voice::wobble(self.sway),
            pace: 1.0 + lift * 0.06 - self.warp * 0.12,
            duty: self.warp * 0.2 * voice::wobble((self.sway * 2.0).fract()),
        };
        // Squaring makes equal steps of a volume setting sound about equal.
        let [music, effects] = [self.mix.music_percent, self.mix.effects_percent].map(|percent| {
            let part = f32::from(percent) / 100.0;
            part * part
        });
        let unless_held = |gain| if self.mix.held { None } else { Some(gain) };
        let mut block = [0.0; BLOCK];
        for slot in &mut self.players {
            let Some((role, player)) = slot else { continue };
            let (gain, bend) = match role {
                Role::Tune => (unless_held(music), bend),
                Role::Drone => (unless_held(effects), Bend::NONE),
                Role::Effect => (Some(effects), Bend::NONE),
            };
            if !player.render(&mut block, self.rate, gain, bend) {
                *slot = None;
            }
        }
        self.finish(block);
    }

    /// Adds the warp's echo, softens the tone and limits the peaks.
    fn finish(&mut self, dry: [f32; BLOCK]) {
        let corner = std::f32::consts::TAU * TONE_HZ / self.rate;
        let follow = corner / (1.0 + corner);
        for (out, dry) in self.block.iter_mut().zip(dry) {
            let wet = dry + self.echo[self.echo_at];
            self.echo[self.echo_at] = audible(wet * self.warp * 0.5);
            self.echo_at = if self.echo_at + 1 == self.echo.len() { 0 } else { self.echo_at + 1 };
            self.tone = audible(self.tone + (wet - self.tone) * follow);
            *out = limit(self.tone);
        }
    }
}

/// Moves `value` toward `target` by at most `step`.
fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

/// Rounds a dying signal to zero before it reaches the subnormal numbers, which are slow.
fn audible(sample: f32) -> f32 {
    if sample.abs() < 1e-7 { 0.0 } else { sample }
}

/// Leaves quiet samples alone, and bends loud ones toward a ceiling that they never reach.
fn limit(sample: f32) -> f32 {
    const KNEE: f32 = 0.6;
    const ROOM: f32 = 0.35;
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + ROOM * over / (over + ROOM)).copysign(sample) }
}
