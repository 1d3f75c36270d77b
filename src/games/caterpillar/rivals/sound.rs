//! What is heard and felt: a cue for each event, and music that follows the state.

use super::cast::Cast;
use super::rules::contest::Contest;
use super::rules::event::{Deed, Event};
use super::rules::round::Round;
use super::rules::tuning::{READY_TICKS, SECOND};
use super::view::{CLOSING_TICKS, COUNTED_TICKS, Show};
use crate::assets::sounds::{caterpillar, crawl, rivals, rivals_tune};
use crate::console::{Backing, Cues, Intensity, Rumble};
use crate::games::caterpillar::crawl::sound::chord;
pub use crate::games::caterpillar::crawl::sound::play_ring_ready;
use crate::games::caterpillar::sound::{SCALE, play_countdown};

/// Semitones, by seat. The second's voice is a fourth lower, so that a player can tell whose deed it was.
const VOICES: [i8; 2] = [0, -5];
/// The music gloats for this long after a theft.
const GLOATING_TICKS: u32 = 3 * SECOND;

pub fn play(contest: &Contest, cast: Cast, events: &[Event], cues: &mut Cues) {
    for &event in events {
        match event {
            Event::Of(seat, deed) => play_deed(seat, deed, cast, cues),
            Event::Started => cues.play(&rivals::GO),
            Event::Sprouted => cues.play(&crawl::SPROUT),
            Event::Overtime => cues.play(&crawl::WARN),
            Event::GatesClosed(winner) => {
                cues.play(&crawl::SLAM);
                cues.play(match winner {
                    Some(seat) if cast.is_player(seat) && contest.is_over() => &rivals::MATCH_WON,
                    Some(seat) if cast.is_player(seat) => &crawl::GATES,
                    _ => &rivals::ROUND_LOST,
                });
                cues.rumble(Rumble::Thud);
            }
        }
    }
    play_clock(&contest.round, cues);
}

fn play_deed(seat: usize, deed: Deed, cast: Cast, cues: &mut Cues) {
    let (voice, is_player) = (VOICES[seat], cast.is_player(seat));
    match deed {
        Deed::Flinched if is_player => cues.play(&caterpillar::FLINCH),
        Deed::Flinched => {}
        Deed::Ate(_) => cues.play_raised(&caterpillar::BITE, voice),
        Deed::Missed => cues.play_raised(&rivals::MISS, voice),
        Deed::Bit { .. } => cues.play_raised(&crawl::HIT, voice),
        Deed::Coiled { catch, .. } => {
            cues.play_raised(&crawl::CINCH, voice);
            // The computer's catch is no cause for a chord.
            if is_player {
                cues.play(chord(catch.size()));
            }
        }
        Deed::Robbed { .. } if cast.is_player(1 - seat) => cues.play_raised(&rivals::STEAL, VOICES[1 - seat]),
        Deed::Robbed { .. } => cues.play(&rivals::ROBBED),
    }
    match deed {
        Deed::Robbed { .. } | Deed::Bit { .. } if is_player => cues.rumble(Rumble::Thud),
        Deed::Ate(_) | Deed::Coiled { .. } if is_player => cues.rumble(Rumble::Tap),
        _ => {}
    }
}

/// The count before a round, and its last seconds, which climb the scale.
fn play_clock(round: &Round, cues: &mut Cues) {
    let left = round.ticks_left();
    if round.ticks < READY_TICKS && round.ticks % (READY_TICKS / 3) == 1 {
        play_countdown(cues);
    } else if round.is_playing() && left <= COUNTED_TICKS && left.is_multiple_of(SECOND) {
        cues.play_raised(&crawl::COUNT, SCALE[((COUNTED_TICKS - left) / SECOND) as usize]);
    }
}

pub fn music(round: &Round, show: &Show) -> Backing {
    let intensity = if !round.is_playing() {
        Intensity::Calm
    } else if round.ticks_left() <= CLOSING_TICKS {
        Intensity::Urgent
    } else if show.last_theft.is_some_and(|tick| round.ticks - tick < GLOATING_TICKS) {
        Intensity::Lively
    } else {
        Intensity::Steady
    };
    Backing { intensity, ..Backing::tune(&rivals_tune::DUEL) }
}
