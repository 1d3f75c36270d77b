//! A level or a play as one word, which `docs/sharing.md` describes. It comes from a stranger, so every size has a limit.
//!
//! Every error is a cause that can follow "the code".

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::recording::{self, InputLog, OUTCOMES, RecordedLevel, Recording};
use crate::console::TICKS_PER_SECOND;
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::text::too_new;

const MARK: &str = "HH";
const FORMAT: char = '1';
/// The mark, the format, and the code's own length in four hex digits.
const HEAD: usize = 7;
const CHECKSUM_DIGITS: usize = 8;
/// It fits on a command line of any system.
pub const LONGEST_CODE: usize = 30_000;
/// A link or a message that holds a code, in bytes.
pub const LONGEST_TEXT: usize = 4 * LONGEST_CODE;
/// Checking a play takes time, so a code holds less than a file.
const MOST_HOURS: u32 = 2;
const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;
const BEST_DEFLATE: u8 = 9;

const DAMAGED: &str = "it has been changed or damaged; copy it again";
const NO_CODE: &str = "it is not a code, which begins with HH; copy the whole of one";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shared {
    /// Its whole file.
    Level(Vec<u8>),
    Play(Recording),
}

// These two are the format. Their order and their types must never change, and a new kind goes at the end.
#[derive(Serialize, Deserialize)]
enum Body {
    Level {
        deflated: Vec<u8>,
    },
    Play {
        game: String,
        mode: String,
        rules: u32,
        level: Level,
        seed: u64,
        assisted: bool,
        score: u32,
        outcome: u8,
        ticks: u32,
        deflated_buttons: Vec<u8>,
    },
}

#[derive(Serialize, Deserialize)]
enum Level {
    None,
    Key(String),
    File { deflated: Vec<u8> },
}

pub fn too_long() -> String {
    format!("it is longer than {LONGEST_CODE} characters, which no code is")
}

fn too_many_hours() -> String {
    format!(
        "its play is longer than {MOST_HOURS} hours, which is the most that a code holds; send the recording's file"
    )
}

pub fn write(shared: &Shared) -> Result<String, String> {
    let deflate = |file: &[u8]| compress_to_vec(file, BEST_DEFLATE);
    let body = match shared {
        Shared::Level(file) => Body::Level { deflated: deflate(file) },
        Shared::Play(recording) if recording.inputs.ticks() > MOST_TICKS => return Err(too_many_hours()),
        Shared::Play(Recording { game, mode, rules, level, seed, assisted, inputs, score, outcome }) => Body::Play {
            game: game.clone(),
            mode: mode.clone(),
            rules: *rules,
            level: match level {
                None => Level::None,
                Some(RecordedLevel::Key(key)) => Level::Key(key.clone()),
                Some(RecordedLevel::File(file)) => Level::File { deflated: deflate(file) },
            },
            seed: *seed,
            assisted: *assisted,
            score: *score,
            outcome: OUTCOMES.iter().position(|known| known == outcome).unwrap_or(0) as u8,
            ticks: inputs.ticks(),
            deflated_buttons: recording::deflate(&inputs.to_bytes()),
        },
    };
    wrap(&postcard::to_allocvec(&body).map_err(|error| error.to_string())?)
}

/// Gives a body its head and its checksum.
pub fn wrap(body: &[u8]) -> Result<String, String> {
    let body = BASE64.encode(body);
    let length = HEAD + body.len() + CHECKSUM_DIGITS;
    if length > LONGEST_CODE {
        return Err(format!("it would be longer than {LONGEST_CODE} characters; send the file"));
    }
    let checked = format!("{MARK}{FORMAT}{length:04x}{body}");
    Ok(format!("{checked}{}", checksum(&checked)))
}

/// In hex, so that a code never ends in a sign that a chat would leave out of its link.
fn checksum(checked: &str) -> String {
    format!("{:08x}", crc32fast::hash(checked.as_bytes()))
}

/// Without an address, the bare code.
pub fn link(address: Option<&str>, code: &str) -> String {
    address.map_or_else(|| code.into(), |address| format!("{address}#{code}"))
}

fn is_url_safe(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// The text from where a code begins: at the start of a word, which a `#` makes one.
fn from_mark(text: &str) -> Option<&str> {
    let mut starts = text.match_indices('H').map(|(at, _)| at);
    let is_start = |&at: &usize| {
        let mut head = text[at..].chars().filter(|character| !character.is_whitespace());
        !text[..at].ends_with(is_url_safe)
            && head.by_ref().take(MARK.len()).eq(MARK.chars())
            && head.next().is_some_and(|format| format.is_ascii_digit())
    };
    // A link's own path might look like one.
    let start = starts
        .clone()
        .filter(is_start)
        .find(|&at| text[..at].trim_end().ends_with('#'))
        .or_else(|| starts.find(is_start));
    Some(&text[start?..])
}

/// Whether it is a code or a link to one and nothing else, whole or not.
pub fn is_code(text: &str) -> bool {
    let text = text.trim_start();
    let first_word = text.split_whitespace().next().unwrap_or_default();
    from_mark(first_word)
        .is_some_and(|code| first_word.contains('#') || code == first_word && code.chars().all(is_url_safe))
}

/// Finds the code in a link or a message, and takes out the spaces and line breaks that it has gained on its way.
fn find(text: &str) -> Result<String, String> {
    if text.len() > LONGEST_TEXT {
        return Err(too_long());
    }
    let mut rest = from_mark(text).ok_or(NO_CODE)?.chars();
    let mut characters = rest.by_ref().filter(|character| !character.is_whitespace());
    let mut code = String::from_iter(characters.by_ref().take(HEAD));
    match code.chars().nth(MARK.len()) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(too_new(newer)),
        _ => return Err(DAMAGED.into()),
    }
    if code.len() < HEAD {
        return Err("it is cut short; copy the whole of it".into());
    }
    let length = code.get(HEAD - 4..).and_then(|digits| usize::from_str_radix(digits, 16).ok());
    let length = length.filter(|length| (HEAD + CHECKSUM_DIGITS..=LONGEST_CODE).contains(length)).ok_or(DAMAGED)?;
    code.extend(characters.take(length - HEAD));
    if !code.chars().all(is_url_safe) || rest.next().is_some_and(is_url_safe) {
        return Err(DAMAGED.into());
    }
    if code.len() < length {
        return Err(format!("it is cut short, at {} of its {length} characters; copy the whole of it", code.len()));
    }
    Ok(code)
}

pub fn read(text: &str) -> Result<Shared, String> {
    let code = find(text)?;
    let (checked, claimed) = code.split_at(code.len() - CHECKSUM_DIGITS);
    if checksum(checked) != claimed {
        return Err(DAMAGED.into());
    }
    let bytes = BASE64.decode(&checked[HEAD..]).map_err(|_| DAMAGED)?;
    let inflate = |deflated: &[u8], most: usize| decompress_to_vec_with_limit(deflated, most).map_err(|_| DAMAGED);
    let inflate_level = |deflated: Vec<u8>| inflate(&deflated, LARGEST_LEVEL_BYTES as usize);
    match postcard::from_bytes(&bytes).map_err(|_| DAMAGED)? {
        Body::Level { deflated } => Ok(Shared::Level(inflate_level(deflated)?)),
        Body::Play { ticks, .. } if ticks > MOST_TICKS => Err(too_many_hours()),
        Body::Play { game, mode, rules, level, seed, assisted, score, outcome, ticks, deflated_buttons } => {
            let level = match level {
                Level::None => None,
                Level::Key(key) => Some(RecordedLevel::Key(key)),
                Level::File { deflated } => Some(RecordedLevel::File(inflate_level(deflated)?)),
            };
            let inputs = InputLog::from_bytes(inflate(&deflated_buttons, InputLog::most_bytes(ticks))?).finish();
            let inputs = inputs.filter(|inputs| inputs.ticks() == ticks).ok_or(DAMAGED)?;
            let outcome = *OUTCOMES.get(usize::from(outcome)).ok_or(DAMAGED)?;
            Ok(Shared::Play(Recording { game, mode, rules, level, seed, assisted, inputs, score, outcome }))
        }
    }
}
