//! What the sound notation is compiled to, and the synthesizer plays.

/// The most instruments that one sound may have.
pub const MAX_TRACKS: usize = 16;
pub const MAX_HARMONICS: usize = 12;
/// Layers are numbered from 0 up to this.
pub const TOP_LAYER: i16 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wave {
    Pulse,
    Triangle,
    Noise,
    Saw,
    /// A sine wave whose phase a second one shakes.
    Fm,
    /// A sum of sine waves at whole multiples of the pitch.
    Harmonics,
}

impl Wave {
    /// As a sound chip's channel does: each note or chord ends the last.
    pub fn plays_one_at_a_time(self) -> bool {
        matches!(self, Wave::Pulse | Wave::Triangle | Wave::Noise)
    }
}

/// `docs/sounds.md` explains each setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instrument {
    pub wave: Wave,
    pub duty_percent: i16,
    pub ratio_percent: i16,
    pub index_percent: i16,
    pub harmonic_percents: [u8; MAX_HARMONICS],
    pub breath_percent: i16,
    pub detune_cents: i16,

    pub volume_percent: i16,
    pub attack_ms: i16,
    pub decay_ms: i16,
    pub sustain_percent: i16,
    pub release_ms: i16,
    /// How much of a note's length passes before its release.
    pub gate_percent: i16,
    pub strum_ms: i16,

    pub vibrato_cents: i16,
    pub tremolo_percent: i16,
    pub vibrato_hz: i16,
    /// How far above its pitch a note starts; it falls there at once, as a drum does.
    pub drop_semitones: i16,
    pub glide_ms: i16,

    /// Either filter is left out if its corner is 0.
    pub cutoff_hz: i16,
    pub highpass_hz: i16,
    pub resonance_percent: i16,
    pub sweep_semitones: i16,
    /// How long a note's brightness takes to fall, or 0 if it never does.
    pub mellow_ms: i16,
    pub keep_percent: i16,

    pub pan_percent: i16,
    pub echo_percent: i16,
    pub room_percent: i16,
    pub lowest_layer: i16,
    pub highest_layer: i16,
}

/// Pitches are MIDI numbers: 69 is the A at 440 Hz.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pitch {
    Steady(u8),
    Slide(u8, u8),
    /// Three pitches in rapid turn, which sound as a chord.
    Arpeggio(u8, u8, u8),
}

/// A chord is several of these with one start, and a rest is a gap between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Note {
    /// Steps from the start of its phrase.
    pub start: u32,
    pub steps: u16,
    pub pitch: Pitch,
    /// How hard it is played, in percent.
    pub force: u8,
}

/// One use of a phrase, which is the notes that a pattern gives to one instrument.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clip {
    pub phrase: usize,
    /// Steps from the start of the sound.
    pub start: u32,
    /// The phrase's length, and how many times over it is played.
    pub steps: u32,
    pub times: u32,
    pub semitones: i16,
    pub level_percent: i16,
}

/// The key from some step on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub start: u32,
    /// Semitones from C up to the keynote. A minor key counts as its relative major, which has the same notes.
    pub tonic: i16,
}

/// What holds for the whole of a sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub steps: u32,
    /// The step to which a tune goes back from its end. An effect has none.
    pub loop_start: Option<u32>,
    /// Beats a minute, of four steps each.
    pub tempo: i16,
    pub volume_percent: i16,
    /// The share of a pair of notes that the first takes, where each is `swing_steps` long.
    pub swing_percent: i16,
    pub swing_steps: i16,
    pub echo_steps: i16,
    pub feedback_percent: i16,
    /// How much quieter the music is while this plays.
    pub duck_percent: i16,
}
