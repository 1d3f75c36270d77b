//! The order list: `play` lines, which lay patterns end to end, and the `loop` line among them.

use super::super::note::{Clip, Form, Key, MAX_TRACKS, Wave};
use super::super::{Line, NotationError};
use super::phrase::Phrase;
use super::settings::Field::{Number, Tonic};
use super::{MOST_STEPS, Part, Pattern, settings};

const MOST_SEMITONES: i16 = 36;

/// A piece as far as it has been laid out.
pub struct Order<'a> {
    pub form: Form,
    pub parts: Vec<Part>,
    pub keys: Vec<Key>,
    tonic: Option<i16>,
    band: &'a [Part],
    patterns: &'a [Pattern],
    phrases: &'a [Phrase],
}

/// A phrase that a section gives to a member of the band.
struct Entry {
    player: usize,
    phrase: usize,
    semitones: i16,
}

/// What one `play` line asks for.
struct Section {
    entries: Vec<Entry>,
    times: i16,
    shift: i16,
    level_percent: i16,
    tonic: Option<i16>,
}

impl<'a> Order<'a> {
    pub fn new(
        form: Form,
        tonic: Option<i16>,
        band: &'a [Part],
        patterns: &'a [Pattern],
        phrases: &'a [Phrase],
    ) -> Order<'a> {
        Order { form, parts: Vec::new(), keys: Vec::new(), tonic, band, patterns, phrases }
    }

    fn section(&self, entries: Vec<Entry>) -> Section {
        Section { entries, times: 1, shift: 0, level_percent: 100, tonic: self.tonic }
    }

    pub fn play_alone(&mut self, heading: &Line, pattern: &Pattern) -> Result<(), NotationError> {
        let entries = pattern.phrases.iter().map(|&(player, phrase)| Entry { player, phrase, semitones: 0 });
        self.append(heading, &self.section(entries.collect()))
    }

    pub fn follow(&mut self, lines: &[&Line]) -> Result<(), NotationError> {
        let mut has_looped = false;
        for (at, line) in lines.iter().enumerate() {
            if line.words[0] == "play" {
                self.append(line, &self.read_section(line)?)?;
            } else if self.form.loop_start.is_none() {
                return Err(line.fault("an effect cannot loop; make it a `tune`"));
            } else if has_looped || line.words.len() > 1 || at + 1 == lines.len() {
                return Err(
                    line.fault("`loop` stands alone and once, before the `play` line that the end goes back to")
                );
            } else {
                self.form.loop_start = Some(self.form.steps);
                has_looped = true;
            }
        }
        Ok(())
    }

    fn read_section(&self, line: &Line) -> Result<Section, NotationError> {
        let (options, names): (Vec<&str>, Vec<&str>) = line.words[1..].iter().partition(|word| word.contains('='));
        let mut section = self.section(Vec::new());
        let mut fields = [
            ("times", Number(&mut section.times, 1..=64)),
            ("shift", Number(&mut section.shift, -12..=12)),
            ("level", Number(&mut section.level_percent, 1..=200)),
            ("key", Tonic(&mut section.tonic)),
        ];
        settings::read(line, &options, &mut fields)?;
        for word in names {
            section.entries.extend(self.read_entries(word).map_err(|cause| line.fault(cause))?);
            if section.entries.len() > MAX_TRACKS {
                return Err(line.fault(format!("a sound has at most {MAX_TRACKS} instruments")));
            }
        }
        Ok(section)
    }

    /// Reads a word such as `verse`, `verse+12` or `verse@flute-12`.
    fn read_entries(&self, word: &str) -> Result<Vec<Entry>, String> {
        let (names, interval) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
        let semitones = if interval.is_empty() { Some(0) } else { interval.parse().ok() };
        let semitones = semitones
            .filter(|semitones| (-MOST_SEMITONES..=MOST_SEMITONES).contains(semitones))
            .ok_or_else(|| format!("{word:?} must end in at most {MOST_SEMITONES} semitones, as `verse+12` does"))?;
        let (name, stand_in) = names.split_once('@').map_or((names, None), |(name, player)| (name, Some(player)));
        let pattern = self.patterns.iter().find(|pattern| pattern.name == name && !name.is_empty());
        let pattern = pattern.ok_or_else(|| format!("no pattern is named {name:?}"))?;
        let mut entries: Vec<Entry> =
            pattern.phrases.iter().map(|&(player, phrase)| Entry { player, phrase, semitones }).collect();
        if let Some(stand_in) = stand_in {
            let [entry] = &mut entries[..] else {
                return Err(format!("`@` needs a pattern for one instrument, and `{name}` has more"));
            };
            let player = self.band.iter().position(|part| part.name == stand_in);
            entry.player = player.ok_or_else(|| format!("no instrument above is named {stand_in:?}"))?;
        }
        Ok(entries)
    }

    fn append(&mut self, line: &Line, section: &Section) -> Result<(), NotationError> {
        let longest = section.entries.iter().map(|entry| self.phrases[entry.phrase].steps).max();
        let longest = longest.ok_or_else(|| line.fault("the name of a pattern must follow"))?;
        for entry in &section.entries {
            self.add_clip(entry, section, longest).map_err(|cause| line.fault(cause))?;
        }
        if let Some(tonic) = section.tonic.map(|tonic| (tonic + section.shift).rem_euclid(12))
            && self.keys.last().is_none_or(|key| key.tonic != tonic)
        {
            self.keys.push(Key { start: self.form.steps, tonic });
        }
        self.form.steps += longest * u32::from(section.times.unsigned_abs());
        if self.form.steps > MOST_STEPS {
            return Err(line.fault(format!("a sound lasts at most {MOST_STEPS} steps")));
        }
        Ok(())
    }

    fn add_clip(&mut self, entry: &Entry, section: &Section, longest: u32) -> Result<(), String> {
        let (player, phrase) = (&self.band[entry.player], &self.phrases[entry.phrase]);
        let (name, instrument, steps) = (&player.name, player.instrument, phrase.steps);
        let rounds = u32::from(section.times.unsigned_abs());
        let repeats = self.form.loop_start.is_some() || rounds > 1;
        if repeats && !longest.is_multiple_of(steps) {
            return Err(format!("`{name}` lasts {steps} steps, so it cannot repeat evenly in {longest}"));
        }
        if instrument.glide_ms > 0 && phrase.has_chord() {
            return Err(format!("`{name}` glides, so it cannot play a chord"));
        }
        let at = self.parts.iter().position(|part| part.name == *name).unwrap_or(self.parts.len());
        if at == MAX_TRACKS {
            return Err(format!("a sound has at most {MAX_TRACKS} instruments"));
        }
        if at == self.parts.len() {
            self.parts.push(player.clone());
        }
        let clips = &mut self.parts[at].clips;
        if clips.last().is_some_and(|clip| clip.start == self.form.steps) {
            return Err(format!("`{name}` has two parts at once; give one to another instrument"));
        }
        let is_drum = instrument.wave == Wave::Noise || instrument.drop_semitones > 0;
        clips.push(Clip {
            phrase: entry.phrase,
            start: self.form.steps,
            steps,
            times: if repeats { longest / steps * rounds } else { 1 },
            semitones: if is_drum { 0 } else { entry.semitones + section.shift },
            level_percent: section.level_percent,
        });
        Ok(())
    }
}
