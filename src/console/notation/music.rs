//! Sound files: instruments, and the effects and tunes that they play.

use std::ops::RangeInclusive;

use super::note::{Instrument, MAX_TRACKS, Note, Pitch, Wave};
use super::{Line, NotationError, blocks};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    pub looped: bool,
    /// Beats a minute, of four steps each.
    pub tempo: u16,
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub instrument: Instrument,
    pub notes: Vec<Note>,
}

impl Part {
    fn steps(&self) -> usize {
        self.notes.iter().map(|note| usize::from(note.steps)).sum()
    }
}

pub fn parse(text: &str) -> Result<Vec<Piece>, NotationError> {
    let mut band: Vec<Part> = Vec::new();
    let mut pieces: Vec<Piece> = Vec::new();
    for (heading, body) in blocks(text, &["instrument", "effect", "tune"])? {
        let word = heading.words.get(1).ok_or_else(|| heading.fault("a name must follow"))?;
        if heading.words[0] == "instrument" {
            if let Some(stray) = body.first() {
                return Err(stray.fault("notes belong under an `effect` or a `tune`"));
            }
            let name = heading.name(word, band.iter().map(|part| &part.name))?;
            band.push(Part { name, instrument: instrument(&heading)?, notes: Vec::new() });
        } else {
            let name = heading.name(word, pieces.iter().map(|piece| &piece.name))?;
            pieces.push(piece(name, &heading, &body, &band)?);
        }
    }
    Ok(pieces)
}

/// Reads `KEY=NUMBER` words into the fields that the keys name.
fn settings(
    line: &Line,
    words: &[&str],
    fields: &mut [(&str, &mut u16, RangeInclusive<u16>)],
) -> Result<(), NotationError> {
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        let Some((_, field, range)) = fields.iter_mut().find(|field| field.0 == key) else {
            let known: Vec<&str> = fields.iter().map(|field| field.0).collect();
            return Err(line.fault(format!("unknown setting {key:?}; use {}", known.join(", "))));
        };
        let number = value.parse().ok().filter(|number| range.contains(number));
        **field = number.ok_or_else(|| line.fault(format!("`{key}` takes {} to {}", range.start(), range.end())))?;
    }
    Ok(())
}

fn instrument(line: &Line) -> Result<Instrument, NotationError> {
    let wave = match line.words.get(2) {
        Some(&"pulse") => Wave::Pulse,
        Some(&"triangle") => Wave::Triangle,
        Some(&"noise") => Wave::Noise,
        _ => return Err(line.fault("the name must be followed by `pulse`, `triangle` or `noise`")),
    };
    let mut made = Instrument {
        wave,
        volume_percent: 50,
        duty_percent: 50,
        attack_ms: 3,
        decay_ms: 100,
        sustain_percent: 70,
        release_ms: 40,
        gate_percent: 90,
        vibrato_cents: 0,
        vibrato_hz: 6,
        drop_semitones: 0,
    };
    // An attack or release under 2 ms would click.
    let mut fields = [
        ("volume", &mut made.volume_percent, 1..=100),
        ("duty", &mut made.duty_percent, 5..=95),
        ("attack", &mut made.attack_ms, 2..=5000),
        ("decay", &mut made.decay_ms, 2..=5000),
        ("sustain", &mut made.sustain_percent, 0..=100),
        ("release", &mut made.release_ms, 2..=5000),
        ("gate", &mut made.gate_percent, 1..=100),
        ("vibrato", &mut made.vibrato_cents, 0..=1200),
        ("rate", &mut made.vibrato_hz, 1..=40),
        ("drop", &mut made.drop_semitones, 0..=48),
    ];
    settings(line, &line.words[3..], &mut fields)?;
    Ok(made)
}

fn piece(name: String, heading: &Line, body: &[Line], band: &[Part]) -> Result<Piece, NotationError> {
    let (mut tempo, mut bar) = (120, 16);
    settings(heading, &heading.words[2..], &mut [("tempo", &mut tempo, 20..=3000), ("bar", &mut bar, 1..=256)])?;
    let mut parts: Vec<Part> = Vec::new();
    for line in body {
        let label = line.words[0].strip_suffix(':');
        let Some(player) = band.iter().find(|part| Some(part.name.as_str()) == label) else {
            return Err(line.fault("expected `INSTRUMENT: NOTES`, with an instrument that is defined above"));
        };
        let at = parts.iter().position(|part| part.name == player.name).unwrap_or(parts.len());
        if at == MAX_TRACKS {
            return Err(line.fault(format!("a sound has at most {MAX_TRACKS} instruments")));
        }
        if at == parts.len() {
            parts.push(player.clone());
        }
        append_notes(&mut parts[at], line, usize::from(bar))?;
    }
    let longest = parts.iter().map(Part::steps).max().ok_or_else(|| heading.fault("no notes follow this line"))?;
    let looped = heading.words[0] == "tune";
    if let Some(part) = parts.iter().find(|part| looped && longest % part.steps() != 0) {
        let (name, steps) = (&part.name, part.steps());
        return Err(heading.fault(format!("`{name}` lasts {steps} steps, so it cannot repeat evenly in {longest}")));
    }
    Ok(Piece { name, looped, tempo, parts })
}

fn append_notes(part: &mut Part, line: &Line, bar: usize) -> Result<(), NotationError> {
    let (mut steps, mut elapsed) = (1, part.steps());
    for &word in &line.words[1..] {
        if word == "|" {
            if elapsed % bar != 0 {
                return Err(line.fault(format!("a bar line comes {} steps into a bar of {bar}", elapsed % bar)));
            }
            continue;
        }
        let bad = || line.fault(format!("bad note {word:?}; write it like c4, f#3:2, r:4, c4>g4 or c4+e4+g4"));
        let (sound, length) = word.split_once(':').map_or((word, None), |(sound, length)| (sound, Some(length)));
        if let Some(length) = length {
            steps = length.parse().ok().filter(|steps| (1..=1024).contains(steps)).ok_or_else(bad)?;
        }
        part.notes.push(Note { pitch: pitch(sound).ok_or_else(bad)?, steps });
        elapsed += usize::from(steps);
    }
    if part.notes.is_empty() { Err(line.fault("no notes follow the instrument")) } else { Ok(()) }
}

fn pitch(word: &str) -> Option<Pitch> {
    if word == "r" {
        return Some(Pitch::Rest);
    }
    if let Some((from, to)) = word.split_once('>') {
        return Some(Pitch::Slide(midi(from)?, midi(to)?));
    }
    match word.split('+').map(midi).collect::<Option<Vec<u8>>>()?[..] {
        [one] => Some(Pitch::Steady(one)),
        [low, middle, high] => Some(Pitch::Arpeggio(low, middle, high)),
        _ => None,
    }
}

fn midi(word: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'a')?))?;
    let octave = octave.checked_sub(b'0').filter(|octave| *octave <= 8)?;
    (12 * (octave + 1) + semitone).checked_add_signed(accidental)
}
