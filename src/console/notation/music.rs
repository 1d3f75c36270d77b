//! Sound files: instruments, and the effects and tunes that they play.

mod instrument;
mod order;
mod phrase;
mod settings;
#[cfg(test)]
mod tests;

use super::note::{Clip, Form, Instrument, Key, Note};
use super::{Line, NotationError, blocks};
use order::Order;
use phrase::Phrase;
use settings::Field::{Number, Tonic};

/// The longest that a sound may last.
const MOST_STEPS: u32 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    pub form: Form,
    pub phrases: Vec<Vec<Note>>,
    pub parts: Vec<Part>,
    pub keys: Vec<Key>,
}

/// All that one instrument plays in a piece.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub instrument: Instrument,
    /// In order, and never overlapping.
    pub clips: Vec<Clip>,
}

#[derive(Default)]
struct Pattern {
    name: String,
    /// Each instrument's place in the band, and its phrase's place among the piece's.
    phrases: Vec<(usize, usize)>,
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
            band.push(Part { name, instrument: instrument::read(&heading)?, clips: Vec::new() });
        } else {
            let name = heading.name(word, pieces.iter().map(|piece| &piece.name))?;
            pieces.push(piece(name, &heading, &body, &band)?);
        }
    }
    Ok(pieces)
}

fn piece(name: String, heading: &Line, body: &[Line], band: &[Part]) -> Result<Piece, NotationError> {
    let mut form = Form {
        steps: 0,
        loop_start: (heading.words[0] == "tune").then_some(0),
        tempo: 120,
        volume_percent: 100,
        swing_percent: 50,
        swing_steps: 2,
        echo_steps: 3,
        feedback_percent: 35,
        duck_percent: 0,
    };
    let (mut bar, mut tonic) = (16, None);
    let mut fields = [
        ("tempo", Number(&mut form.tempo, 20..=3000)),
        ("bar", Number(&mut bar, 1..=256)),
        ("key", Tonic(&mut tonic)),
        ("volume", Number(&mut form.volume_percent, 1..=400)),
        ("swing", Number(&mut form.swing_percent, 50..=75)),
        ("swung", Number(&mut form.swing_steps, 1..=4)),
        ("delay", Number(&mut form.echo_steps, 1..=16)),
        ("feedback", Number(&mut form.feedback_percent, 0..=80)),
        ("duck", Number(&mut form.duck_percent, 0..=100)),
    ];
    settings::read(heading, &heading.words[2..], &mut fields)?;

    let (order_lines, pattern_lines): (Vec<&Line>, Vec<&Line>) =
        body.iter().partition(|line| matches!(line.words[0], "play" | "loop"));
    let (patterns, phrases) = patterns(&pattern_lines, band, bar.unsigned_abs().into())?;
    let mut order = Order::new(form, tonic, band, &patterns, &phrases);
    match &patterns[..] {
        [] => return Err(heading.fault("no notes follow this line")),
        [only] if only.name.is_empty() && order_lines.is_empty() => order.play_alone(heading, only)?,
        _ if order_lines.is_empty() => return Err(heading.fault("no `play` line puts its patterns in order")),
        _ => order.follow(&order_lines)?,
    }
    let Order { form, parts, keys, .. } = order;
    Ok(Piece { name, form, phrases: phrases.into_iter().map(|phrase| phrase.notes).collect(), parts, keys })
}

/// In a piece with no `pattern` line, the notes make one pattern with no name.
fn patterns(lines: &[&Line], band: &[Part], bar: u32) -> Result<(Vec<Pattern>, Vec<Phrase>), NotationError> {
    let mut patterns: Vec<Pattern> = Vec::new();
    let mut phrases: Vec<Phrase> = Vec::new();
    for group in lines.chunk_by(|_, next| next.words[0] != "pattern") {
        let mut pattern = Pattern::default();
        let note_lines = match group[0].words[..] {
            ["pattern", _] if group.len() == 1 => return Err(group[0].fault("no notes follow this line")),
            ["pattern", word] => {
                pattern.name = group[0].name(word, patterns.iter().map(|pattern| &pattern.name))?;
                &group[1..]
            }
            ["pattern", ..] => return Err(group[0].fault("write `pattern NAME`")),
            _ if group.len() < lines.len() => return Err(group[0].fault("these notes belong under a `pattern`")),
            _ => group,
        };
        for line in note_lines {
            let label = line.words[0].strip_suffix(':');
            let Some(player) = band.iter().position(|part| Some(part.name.as_str()) == label) else {
                return Err(line.fault("expected `INSTRUMENT: NOTES`, with an instrument that is defined above"));
            };
            let begun = pattern.phrases.iter().find(|&&(other, _)| other == player);
            let phrase = begun.map_or(phrases.len(), |&(_, phrase)| phrase);
            if phrase == phrases.len() {
                pattern.phrases.push((player, phrase));
                phrases.push(Phrase::default());
            }
            phrases[phrase].append(line, bar)?;
        }
        patterns.push(pattern);
    }
    Ok((patterns, phrases))
}
