//! Plays a recording to its end and checks its claims. Verifying, watching and continuing all begin with this.

use std::path::PathBuf;
use std::sync::Arc;

use super::play::Session;
use super::scenario::{LevelId, Scenario};
use crate::console::cartridge::GameMode;
use crate::console::job::{Job, Step};
use crate::console::mode::Source;
use crate::console::text::quoted;
use crate::console::{Cartridge, Cues, Outcome};
use crate::shell::recording::{RecordedLevel, Recording};

const TICKS_PER_STEP: u32 = 240;

/// A recording that gives what it claims.
pub struct Replay {
    pub recording: Recording,
    /// At the recording's last tick.
    pub session: Session,
}

/// The error is a cause that can follow the recording's name.
pub fn replay(games: &[Arc<Cartridge>], recording: Recording) -> Job<Result<Replay, String>> {
    replay_briefed(games, recording, None)
}

/// The same, for a play that will go on. Its game is told what the player has unlocked.
pub fn replay_briefed(
    games: &[Arc<Cartridge>],
    recording: Recording,
    unlocks: Option<Vec<String>>,
) -> Job<Result<Replay, String>> {
    let (mode, level) = match find(games, &recording) {
        Ok(found) => found,
        Err(cause) => return Job::once(|| Err(cause)),
    };
    Scenario::load(&mode, level).then(move |scenario| match scenario {
        Ok(scenario) => {
            let mut session = Session::replaying(scenario, &recording);
            if let Some(keys) = &unlocks {
                session.brief(keys);
            }
            run(Replay { session, recording })
        }
        Err(cause) => Job::once(move || Err(format!("its level cannot be played: {cause}"))),
    })
}

fn find(games: &[Arc<Cartridge>], recording: &Recording) -> Result<(GameMode, Option<LevelId>), String> {
    let unknown = |what: &str, name: &str| format!("its {what}, {}, is not in this program; upgrade", quoted(name));
    let game = games.iter().find(|game| game.id == recording.game).ok_or_else(|| unknown("game", &recording.game))?;
    let mode = GameMode::all(game)
        .find(|mode| mode.key() == recording.mode)
        .ok_or_else(|| unknown("mode", &recording.mode))?;
    if !(1..=mode.rules).contains(&recording.rules) {
        return Err(format!("its rules, number {}, are newer than this program; upgrade", recording.rules));
    }
    let level = match &recording.level {
        None => None,
        Some(RecordedLevel::File(bytes)) => Some(LevelId::File { path: PathBuf::new(), bytes: bytes.clone() }),
        Some(RecordedLevel::Key(key)) => {
            let level = match &mode.source {
                Source::Campaign(_) | Source::Loadouts(_) => {
                    let number = mode.titles().iter().position(|title| title.key == *key);
                    number.map(|number| LevelId::built_in(&mode, number))
                }
                _ => key.parse().ok().map(LevelId::Date),
            };
            Some(level.ok_or_else(|| unknown(mode.level_noun, key))?)
        }
    };
    Ok((mode, level))
}

fn run(replay: Replay) -> Job<Result<Replay, String>> {
    let mut unheard = Cues::default();
    Job::with_state(
        replay,
        move |Replay { session, recording }| {
            for _ in 0..TICKS_PER_STEP {
                unheard.clear();
                if !session.replay_tick(&mut unheard) {
                    return Step::Done(());
                }
            }
            Step::Working(100 * session.ticks() / recording.inputs.ticks())
        },
        |replay| check_claims(&replay).map(|()| replay),
    )
}

fn check_claims(Replay { recording, session }: &Replay) -> Result<(), String> {
    let (score, outcome) = (session.game().score(), session.ending().map(|ending| ending.outcome));
    let describe = |outcome| match outcome {
        Some(Outcome::Won) => "a win",
        Some(Outcome::Lost) => "a loss",
        None => "an unfinished play",
    };
    if score != recording.score {
        Err(format!("it claims a score of {}, but its buttons give {score}", recording.score))
    } else if outcome != recording.outcome {
        Err(format!("it claims {}, but its buttons give {}", describe(recording.outcome), describe(outcome)))
    } else if session.is_assisted() != recording.assisted {
        Err("it claims to be unassisted, but it was played invincible".into())
    } else {
        Ok(())
    }
}
