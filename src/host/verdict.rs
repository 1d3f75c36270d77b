//! Whether a recording gives what it claims, as both hosts report it.

use std::sync::Arc;

use serde::Serialize;

use crate::console::{Cartridge, Outcome};
use crate::shell::recording::{self, Recording};
use crate::shell::replay;

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict<'a> {
    Valid {
        valid: bool,
        game: &'a str,
        mode: &'a str,
        score: u32,
        outcome: Option<Outcome>,
        assisted: bool,
        ticks: u32,
    },
    Invalid {
        valid: bool,
        cause: &'a str,
    },
}

/// Reads a recording's file and replays it to the end.
pub fn verify(games: &[Arc<Cartridge>], bytes: &[u8]) -> Result<Recording, String> {
    Ok(replay(games, recording::read(bytes)?).finish()?.recording)
}

pub fn to_json(result: &Result<Recording, String>) -> String {
    let verdict = match result {
        Ok(play @ Recording { game, score, outcome, assisted, inputs, .. }) => Verdict::Valid {
            valid: true,
            game,
            mode: play.mode_id(),
            score: *score,
            outcome: *outcome,
            assisted: *assisted,
            ticks: inputs.ticks(),
        },
        Err(cause) => Verdict::Invalid { valid: false, cause },
    };
    serde_json::to_string(&verdict).unwrap_or_default()
}

pub fn describe(Recording { game, mode, score, outcome, assisted, inputs, .. }: &Recording) -> String {
    let outcome = recording::outcome_word(*outcome);
    let help = if *assisted { "assisted" } else { "unassisted" };
    format!("{game}, {mode}, score {score}, {outcome}, {help}, {} ticks", inputs.ticks())
}
