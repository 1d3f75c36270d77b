//! The synthesizer: it mixes one tune, one drone and a handful of effects into a stereo signal.
//!
//! It runs on the audio thread, so after `new` it never allocates, waits or panics. It uses only
//! the basic operations on floats, which give the same samples on every machine.

mod filter;
mod limiter;
mod oscillator;
mod player;
mod score;
mod signal;
mod sound;
mod space;
#[cfg(test)]
mod tests;
mod voice;

use filter::Filter;
use limiter::Limiter;
use player::{Player, Role, Seat};
use signal::{BLOCK, Block, Bus, SILENCE, add, approach, percent, sine};
pub use sound::{Backing, Command, Intensity, Mix, Sound, Track};
use space::{Echo, Room};
use voice::Bend;

const PLAYERS: usize = 20;
/// Effects leave this many players free, so that the backing always finds one.
const BACKING_PLAYERS: usize = 6;
/// The echo's time and feedback where no tune sets them.
const PLAIN_ECHO: (f32, f32) = (0.29, 0.35);
const MUFFLED_HZ: f32 = 700.0;
const MUFFLED_GAIN: f32 = 0.55;

pub struct Synth {
    rate: f32,
    mono: bool,
    mix: Mix,
    players: Vec<Player>,
    free_seats: Vec<Seat>,
    /// These four follow the mix and the effects smoothly, each from 0 to 1.
    warp: f32,
    muffle: f32,
    duck: f32,
    ambience: f32,
    /// The phase of the warp's slow bend, in turns.
    sway: f32,
    mufflers: [Filter; 4],
    echo: Echo,
    room: Room,
    limiter: Limiter,
    sides: [Block; 2],
    sides_at: usize,
}

impl Synth {
    pub fn new(sample_rate: u32) -> Synth {
        let rate = sample_rate.max(1000) as f32;
        Synth {
            rate,
            mono: false,
            mix: Mix::default(),
            players: Vec::with_capacity(PLAYERS),
            free_seats: (0..PLAYERS).map(|_| Seat::new()).collect(),
            warp: 0.0,
            muffle: 0.0,
            duck: 0.0,
            ambience: 1.0,
            sway: 0.0,
            mufflers: Default::default(),
            echo: Echo::new(rate),
            room: Room::new(rate),
            limiter: Limiter::new(rate),
            sides: [SILENCE; 2],
            sides_at: BLOCK,
        }
    }

    /// For one speaker. Both sides of each frame are the same, and either is as loud as the stereo pair.
    pub fn mono(sample_rate: u32) -> Synth {
        Synth { mono: true, ..Synth::new(sample_rate) }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play { sound, semitones } => {
                // An effect cuts its own last playing short, so that a rapid one cannot pile up.
                for player in &mut self.players {
                    player.dismissed |= player.role == Role::Effect && player.plays(sound);
                }
                if self.free_seats.len() > BACKING_PLAYERS {
                    self.start(Role::Effect, sound, i16::from(semitones) + self.semitones_into_key(sound));
                }
            }
            Command::Mix(mix) => {
                self.mix = mix;
                self.keep_playing(Role::Tune, mix.backing.tune);
                self.keep_playing(Role::Drone, mix.backing.drone);
            }
        }
    }

    /// Fades out whatever else has this role. A sound that is wanted again before it has gone comes back.
    fn keep_playing(&mut self, role: Role, wanted: Option<&'static Sound>) {
        for player in self.players.iter_mut().filter(|player| player.role == role) {
            player.dismissed = !wanted.is_some_and(|sound| player.plays(sound));
        }
        if let Some(sound) = wanted
            && self.playing(role).is_none()
        {
            self.start(role, sound, 0);
        }
    }

    fn playing(&self, role: Role) -> Option<&Player> {
        self.players.iter().find(|player| player.role == role && !player.dismissed)
    }

    fn start(&mut self, role: Role, sound: &'static Sound, semitones: i16) {
        if let Some(seat) = self.free_seats.pop() {
            self.players.push(Player::new(seat, role, sound, semitones, self.mix.backing.intensity));
        }
    }

    /// The shortest way from an effect's key to the one that the tune is in now. It is 0 if either has none.
    fn semitones_into_key(&self, effect: &Sound) -> i16 {
        let tune = self.playing(Role::Tune).and_then(|player| player.score.sound.tonic_at(player.score.step));
        let (Some(from), Some(to)) = (effect.tonic_at(0.0), tune) else { return 0 };
        (to + i16::from(self.mix.backing.lift) - from + 6).rem_euclid(12) - 6
    }

    /// The next sample for the left and for the right. Each lies strictly between -1 and 1.
    pub fn frame(&mut self) -> [f32; 2] {
        if self.sides_at == BLOCK {
            self.follow_mix();
            let (music, effects) = self.play();
            self.sides = self.finish(music, effects);
            self.sides_at = 0;
        }
        self.sides_at += 1;
        [self.sides[0][self.sides_at - 1], self.sides[1][self.sides_at - 1]]
    }

    fn follow_mix(&mut self) {
        let seconds = BLOCK as f32 / self.rate;
        self.warp = approach(self.warp, f32::from(self.mix.backing.warp) / 255.0, seconds * 4.0);
        self.sway = (self.sway + seconds * 0.8).fract();
        self.muffle = approach(self.muffle, f32::from(self.mix.muffled), seconds * 5.0);
        let is_muted = self.mix.music_percent == 0 && self.mix.effects_percent == 0;
        self.ambience = approach(self.ambience, f32::from(!is_muted), seconds * 10.0);
        let jingles = self.players.iter().filter(|player| player.role == Role::Effect && !player.score.is_over());
        let duck = jingles.map(|player| player.score.sound.form.duck_percent).max().unwrap_or(0);
        // Music does not make way for what cannot be heard.
        let duck = percent(duck) * percent(self.mix.effects_percent).min(1.0);
        self.duck = approach(self.duck, duck, seconds * if duck > self.duck { 10.0 } else { 0.8 });
    }

    /// How much faster than written the tune goes.
    fn pace(&self) -> f32 {
        (1.0 + f32::from(self.mix.backing.lift) * 0.06 + percent(self.mix.backing.hurry_percent)).max(0.25)
    }

    /// A block of the music, and one of everything else.
    fn play(&mut self) -> (Bus, Bus) {
        let bend = Bend {
            semitones: f32::from(self.mix.backing.lift) + self.warp * 1.2 * sine(self.sway),
            pace: self.pace() - self.warp * 0.12,
            duty: self.warp * 0.2 * sine(self.sway * 2.0),
        };
        // Squaring makes equal steps of a volume setting sound about equal.
        let [music_gain, effects_gain] =
            [self.mix.music_percent, self.mix.effects_percent].map(|volume| percent(volume) * percent(volume));
        let unless_held = |gain| (!self.mix.held).then_some(gain);
        let (mut music, mut effects) = ([SILENCE; 4], [SILENCE; 4]);
        for player in &mut self.players {
            if !player.dismissed {
                player.follow(self.mix.backing.intensity, BLOCK as f32 / self.rate);
            }
            match player.role {
                Role::Tune => player.render(&mut music, self.rate, unless_held(music_gain * (1.0 - self.duck)), bend),
                Role::Drone => player.render(&mut effects, self.rate, unless_held(effects_gain), Bend::NONE),
                Role::Effect => player.render(&mut effects, self.rate, Some(effects_gain), Bend::NONE),
            }
        }
        self.free_seats.extend(self.players.extract_if(.., |player| player.is_done()).map(Player::leave));
        (music, effects)
    }

    /// Joins the two, adds the echo and the room, and limits the peaks.
    fn finish(&mut self, mut music: Bus, mut sum: Bus) -> [Block; 2] {
        let [left, right, to_echo, _] = &mut music;
        add(to_echo, left, self.warp * 0.35);
        add(to_echo, right, self.warp * 0.35);
        for ((sum, channel), muffler) in sum.iter_mut().zip(&mut music).zip(&mut self.mufflers) {
            add(sum, channel, 1.0 - self.muffle);
            if self.muffle > 0.0 {
                muffler.low_pass(channel, MUFFLED_HZ / self.rate, 0.0);
                add(sum, channel, self.muffle * MUFFLED_GAIN);
            }
        }
        let [left, right, to_echo, mut to_room] = sum;
        let (seconds, feedback) = self.playing(Role::Tune).map_or(PLAIN_ECHO, |player| {
            let form = &player.score.sound.form;
            (f32::from(form.echo_steps) * 15.0 / f32::from(form.tempo) / self.pace(), percent(form.feedback_percent))
        });
        let echoes = self.echo.render(to_echo, seconds, feedback);
        add(&mut to_room, &echoes[0], 0.3);
        let rings = self.room.render(to_room);
        let mut sides = [left, right];
        for ((side, echo), ring) in sides.iter_mut().zip(&echoes).zip(&rings) {
            add(side, echo, self.ambience);
            add(side, ring, self.ambience);
        }
        if self.mono {
            sides = [std::array::from_fn(|at| (sides[0][at] + sides[1][at]) * std::f32::consts::FRAC_1_SQRT_2); 2];
        }
        self.limiter.render(sides)
    }
}
