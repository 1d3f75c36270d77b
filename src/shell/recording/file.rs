//! A recording as a TOML file. Every error is a cause that can follow the file's name.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate;
use toml_edit::{Document, Item, Table, Value};

use super::input_log::InputLog;
use super::record::{RecordedLevel, Recording};
use crate::console::decoding::decode_marked;
use crate::console::job::Job;
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::text::quoted;
use crate::console::text::too_new;
use crate::console::{Outcome, TICKS_PER_SECOND};

const FORMAT_NAME: &str = "hothouse recording";
const FORMAT: u32 = 1;
pub const LARGEST_BYTES: u64 = 1 << 20;
const MOST_HOURS: u32 = 6;
const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;
const LINE_LENGTH: usize = 100;
/// A code numbers them in this order.
pub const OUTCOMES: [Option<Outcome>; 3] = [None, Some(Outcome::Won), Some(Outcome::Lost)];
const KEYS: [&str; 13] = [
    "format",
    "game",
    "mode",
    "rules",
    "level",
    "level_file",
    "seed",
    "assisted",
    "ticks",
    "score",
    "outcome",
    "buttons",
    "checksum",
];
const DAMAGED: &str = "it has been edited or damaged; get a new copy";
const CUT: &str = "it is cut short or damaged; get a new copy";

pub fn outcome_word(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "unfinished",
    }
}

pub fn too_large() -> String {
    format!("it is larger than {} MB, which no recording is", LARGEST_BYTES >> 20)
}

fn too_long() -> String {
    format!("it is longer than {MOST_HOURS} hours, which is the most that a recording holds")
}

pub fn write(recording: &Recording) -> Result<String, String> {
    let Recording { game, mode, rules, level, seed, assisted, inputs, score, outcome } = recording;
    if inputs.ticks() > MOST_TICKS {
        return Err(too_long());
    }
    let (game, mode, buttons) = (Value::from(game), Value::from(mode), inputs.to_bytes());
    let mut text = format!("format = \"{FORMAT_NAME} {FORMAT}\"\ngame = {game}\nmode = {mode}\nrules = {rules}\n");
    match level {
        Some(RecordedLevel::Key(key)) => text += &format!("level = {}\n", Value::from(key)),
        Some(RecordedLevel::File(bytes)) => text += &format!("level_file = {}\n", packed(bytes)),
        None => {}
    }
    let outcome = outcome_word(*outcome);
    // TOML's numbers stop at 63 bits, and a seed has 64.
    text += &format!("seed = \"{seed}\"\nassisted = {assisted}\nticks = {}\n", inputs.ticks());
    text += &format!("score = {score}\noutcome = \"{outcome}\"\nbuttons = {}\n", packed(&buttons));
    text += &format!("checksum = \"{}\"\n", checksum(recording, &buttons));
    if text.len() as u64 > LARGEST_BYTES { Err(too_large()) } else { Ok(text) }
}

/// Whether a file says that it is a recording, whole or not.
pub fn is_recording(bytes: &[u8]) -> bool {
    names_format(&decode_marked(bytes))
}

fn names_format(text: &str) -> bool {
    let is_format_line = |line: &str| line.trim_start().starts_with("format") && line.contains(FORMAT_NAME);
    // One search rules out most other files, which is far quicker than going through their lines.
    text.contains(FORMAT_NAME) && text.lines().any(is_format_line)
}

pub fn read(bytes: &[u8]) -> Result<Recording, String> {
    begin_reading(bytes)?.finish()
}

/// Reads all but the buttons at once. Hours of those take longer than a tick.
pub fn begin_reading(bytes: &[u8]) -> Result<Job<Result<Recording, String>>, String> {
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(too_large());
    }
    let text = decode_marked(bytes);
    if !names_format(&text) {
        return Err(format!("it is not a recording, which begins `format = \"{FORMAT_NAME} {FORMAT}\"`"));
    }
    let document = Document::parse(text).map_err(|_| CUT)?;
    let fields = Fields(document.as_table());
    // Before all else, since a newer format may have other keys.
    match fields.text("format")?.strip_prefix(FORMAT_NAME).and_then(|number| number.trim().parse().ok()) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(too_new(newer)),
        _ => return Err(DAMAGED.into()),
    }
    if let Some((key, _)) = fields.0.iter().find(|(key, _)| !KEYS.contains(key)) {
        return Err(format!("it has been edited: the key {} is unknown; get a new copy", quoted(key)));
    }
    let (claimed_checksum, ticks) = (fields.text("checksum")?, fields.number("ticks")?);
    if ticks > MOST_TICKS {
        return Err(too_long());
    }
    let buttons = fields.unpacked("buttons", InputLog::most_bytes(ticks))?;
    let recording = Recording {
        game: fields.text("game")?.into(),
        mode: fields.text("mode")?.into(),
        rules: fields.number("rules")?,
        level: fields.level()?,
        seed: fields.get("seed", |item| item.as_str()?.parse().ok())?,
        assisted: fields.get("assisted", Item::as_bool)?,
        inputs: InputLog::default(),
        score: fields.number("score")?,
        outcome: fields
            .get("outcome", |item| OUTCOMES.into_iter().find(|&known| Some(outcome_word(known)) == item.as_str()))?,
    };
    if checksum(&recording, &buttons) != claimed_checksum {
        return Err(DAMAGED.into());
    }
    Ok(InputLog::from_bytes(buttons).map(move |inputs| match inputs {
        Some(inputs) if inputs.ticks() == ticks => Ok(Recording { inputs, ..recording.clone() }),
        _ => Err(DAMAGED.into()),
    }))
}

/// Covers the values and not the text, so that an editor's line endings do no harm.
///
/// The score and the outcome are left out: replaying checks those, and can say what they should be.
fn checksum(recording: &Recording, buttons: &[u8]) -> String {
    let Recording { game, mode, rules, level, seed, assisted, .. } = recording;
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{game}\n{mode}\n{rules}\n{seed}\n{assisted}\n").as_bytes());
    match level {
        Some(RecordedLevel::Key(key)) => hasher.update(key.as_bytes()),
        Some(RecordedLevel::File(bytes)) => hasher.update(bytes),
        None => {}
    }
    hasher.update(buttons);
    format!("{:08x}", hasher.finalize())
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    // Short matches in buttons are chance, and cost more than they save. This strategy passes them over.
    let (level, no_header) = (6, 0);
    let flags = create_comp_flags_from_zip_params(level, no_header, CompressionStrategy::Filtered as i32);
    let mut deflated = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), bytes, TDEFLFlush::Finish, |out| {
        deflated.extend_from_slice(out);
        true
    });
    deflated
}

/// Deflated, in base 64, as a TOML string of several lines.
fn packed(bytes: &[u8]) -> String {
    let mut text = String::from("'''\n");
    for line in BASE64.encode(deflate(bytes)).as_bytes().chunks(LINE_LENGTH) {
        text += &String::from_utf8_lossy(line);
        text.push('\n');
    }
    text + "'''"
}

#[derive(Clone, Copy)]
struct Fields<'a>(&'a Table);

impl<'a> Fields<'a> {
    fn get<T>(self, key: &str, read: impl FnOnce(&'a Item) -> Option<T>) -> Result<T, String> {
        let item = self.0.get(key).ok_or_else(|| format!("it is cut short, and has no `{key}`; get a new copy"))?;
        read(item).ok_or_else(|| format!("its `{key}` has been edited or damaged; get a new copy"))
    }

    fn text(self, key: &str) -> Result<&'a str, String> {
        self.get(key, Item::as_str)
    }

    fn number(self, key: &str) -> Result<u32, String> {
        self.get(key, |item| item.as_integer()?.try_into().ok())
    }

    fn unpacked(self, key: &str, most_bytes: usize) -> Result<Vec<u8>, String> {
        self.get(key, |item| {
            let deflated = BASE64.decode(String::from_iter(item.as_str()?.split_whitespace())).ok()?;
            inflate::decompress_to_vec_with_limit(&deflated, most_bytes).ok()
        })
    }

    fn level(self) -> Result<Option<RecordedLevel>, String> {
        Ok(match (self.0.contains_key("level"), self.0.contains_key("level_file")) {
            (false, false) => None,
            (true, false) => Some(RecordedLevel::Key(self.text("level")?.into())),
            (false, true) => Some(RecordedLevel::File(self.unpacked("level_file", LARGEST_LEVEL_BYTES as usize)?)),
            (true, true) => return Err(DAMAGED.into()),
        })
    }
}
