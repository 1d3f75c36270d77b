//! The notes that follow an instrument's name.

use super::super::note::{Note, Pitch};
use super::super::{Line, NotationError};
use super::MOST_STEPS;

const DYNAMICS: [(&str, u8); 6] = [("pp", 35), ("p", 55), ("mp", 75), ("mf", 100), ("f", 125), ("ff", 150)];
const MOST_CHORD_NOTES: usize = 6;
const LONGEST_NOTE_STEPS: u16 = 1024;

#[derive(Default)]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub steps: u32,
    /// The last note or chord, which `%` plays again.
    last: Vec<Pitch>,
}

impl Phrase {
    pub fn has_chord(&self) -> bool {
        self.notes.windows(2).any(|pair| pair[0].start == pair[1].start)
    }

    pub fn append(&mut self, line: &Line, bar: u32) -> Result<(), NotationError> {
        let (mut steps, mut dynamic) = (1, 100);
        for &word in &line.words[1..] {
            if word == "|" {
                let into = self.steps % bar;
                if into != 0 {
                    return Err(line.fault(format!("a bar line comes {into} steps into a bar of {bar}")));
                }
                continue;
            }
            if let Some(&(_, force)) = DYNAMICS.iter().find(|&&(name, _)| name == word) {
                dynamic = force;
                continue;
            }
            let bad =
                || line.fault(format!("bad note {word:?}; write it like c4, f#3:2, g4:2!, r:4, c4>g4 or c4,e4,g4"));
            let (plain, force) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
                (Some(plain), _) => (plain, dynamic + dynamic / 3),
                (_, Some(plain)) => (plain, dynamic / 2),
                _ => (word, dynamic),
            };
            let (sound, length) = plain.split_once(':').map_or((plain, None), |(sound, length)| (sound, Some(length)));
            if let Some(length) = length {
                steps = length.parse().ok().filter(|steps| (1..=LONGEST_NOTE_STEPS).contains(steps)).ok_or_else(bad)?;
            }
            match sound {
                "r" => {}
                "~" => self.tie(steps).map_err(|cause| line.fault(cause))?,
                "%" if self.last.is_empty() => return Err(line.fault("no note comes before `%`")),
                "%" => self.strike(steps, force),
                _ => {
                    self.last = sound.split(',').map(pitch).collect::<Option<_>>().ok_or_else(bad)?;
                    if self.last.len() > MOST_CHORD_NOTES {
                        return Err(line.fault(format!("a chord has at most {MOST_CHORD_NOTES} notes")));
                    }
                    self.strike(steps, force);
                }
            }
            self.steps += u32::from(steps);
            if self.steps > MOST_STEPS {
                return Err(line.fault(format!("a sound lasts at most {MOST_STEPS} steps")));
            }
        }
        if self.steps == 0 { Err(line.fault("no notes follow the instrument")) } else { Ok(()) }
    }

    fn strike(&mut self, steps: u16, force: u8) {
        for &pitch in &self.last {
            self.notes.push(Note { start: self.steps, steps, pitch, force });
        }
    }

    /// Lengthens the note or chord that has just ended.
    fn tie(&mut self, steps: u16) -> Result<(), String> {
        let first = self.notes.len() - self.last.len();
        let chord = &mut self.notes[first..];
        if chord.first().is_none_or(|note| note.start + u32::from(note.steps) != self.steps) {
            return Err("`~` must follow a note".into());
        }
        for note in chord {
            note.steps += steps;
            if note.steps > LONGEST_NOTE_STEPS {
                return Err(format!("a note lasts at most {LONGEST_NOTE_STEPS} steps"));
            }
        }
        Ok(())
    }
}

fn pitch(word: &str) -> Option<Pitch> {
    if let Some((from, to)) = word.split_once('>') {
        return Some(Pitch::Slide(midi(from)?, midi(to)?));
    }
    match word.split('+').map(midi).collect::<Option<Vec<u8>>>()?[..] {
        [one] => Some(Pitch::Steady(one)),
        [low, middle, high] => Some(Pitch::Arpeggio(low, middle, high)),
        _ => None,
    }
}

pub fn midi(word: &str) -> Option<u8> {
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
