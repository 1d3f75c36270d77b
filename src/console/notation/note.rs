//! What the sound notation is compiled to, and the synthesizer plays.

/// The most voices that one sound may have.
pub const MAX_TRACKS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wave {
    Pulse,
    Triangle,
    Noise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instrument {
    pub wave: Wave,
    pub volume_percent: u16,
    pub duty_percent: u16,
    pub attack_ms: u16,
    pub decay_ms: u16,
    pub sustain_percent: u16,
    pub release_ms: u16,
    /// How much of a note's length passes before its release.
    pub gate_percent: u16,
    pub vibrato_cents: u16,
    pub vibrato_hz: u16,
    /// How far above its pitch a note starts; it falls there at once, as a drum does.
    pub drop_semitones: u16,
}

/// Pitches are MIDI numbers: 69 is the A at 440 Hz.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pitch {
    Rest,
    Steady(u8),
    Slide(u8, u8),
    /// Three pitches in rapid turn, which sound as a chord.
    Arpeggio(u8, u8, u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Note {
    pub pitch: Pitch,
    pub steps: u16,
}
