//! The sounds, rumble and music of Swarm.

use super::rules::battle::{Battle, Phase};
use super::rules::boss::Act;
use super::rules::chain::Link;
use super::rules::event::Event;
use super::rules::hazard::Harm;
use super::rules::kind::Weapon;
use crate::assets::sounds::{self, swarm as effects};
use crate::console::{Backing, Cues, Intensity, Rumble, Sound};

/// In the order of the stages.
const TUNES: [&Sound; 4] = [
    &sounds::swarm_patch::THEME,
    &sounds::swarm_orchard::THEME,
    &sounds::swarm_pond::THEME,
    &sounds::swarm_hothouse::THEME,
];

/// Shots play this, in semitones above the key of the tune. It is pentatonic, so that it fits any of the tune's chords.
const RIFF: [i8; 16] = [0, 4, 7, 9, 12, 9, 7, 4, 2, 7, 9, 14, 12, 7, 4, 2];
/// The kills of a chain, and the cabbages of a harvest, climb this.
const CLIMB: [i8; 5] = [0, 4, 7, 12, 16];

/// The sound, and how many semitones it is raised.
fn effect(event: Event, battle: &Battle, shots: u32) -> Option<(&'static Sound, i8)> {
    let note = RIFF[shots as usize % RIFF.len()];
    let plain = match event {
        Event::Fired { weapon: Some(Weapon::Spread), .. } => return Some((&effects::SPREAD_SHOT, note)),
        Event::Fired { weapon: Some(Weapon::Beam), .. } => return Some((&effects::BEAM_SHOT, note)),
        Event::Fired { weapon: Some(Weapon::Bomb), .. } => return Some((&effects::BOMB_SHOT, note)),
        Event::Fired { .. } => return Some((&effects::SHOT, note)),
        Event::Killed { link: Link::Added(kills), .. } => return Some((&effects::POP, CLIMB[kills as usize - 1])),
        Event::Killed { link: Link::Ignored, .. } => return Some((&effects::POP, note)),
        Event::Counted { place, .. } => return Some((&effects::TALLY, CLIMB[place])),
        Event::Killed { link: Link::Finished, .. } => &effects::CHAIN,
        Event::Killed { link: Link::Broke, .. } => &effects::CHAIN_BROKEN,
        Event::Split => &effects::SPLIT,
        Event::Glanced(_) => &effects::CLINK,
        Event::Burst(_) => &effects::BLAST,
        Event::Armed { .. } => &effects::POD,
        Event::Disarmed => &effects::WEAPON_OUT,
        Event::Shielded { .. } => &effects::BUBBLE_HIT,
        Event::PestFired => &effects::STING,
        Event::Crumbled(_) => &effects::CRUMBLE,
        Event::Dived => &effects::DIVE,
        Event::ThiefSetOut => &effects::THIEF,
        Event::Grabbed => &effects::SNATCH,
        Event::Rescued { .. } => &effects::RESCUE,
        Event::Stolen { .. } => &effects::STOLEN,
        Event::Fell { .. } if battle.is_over() => &effects::GAME_OVER,
        Event::Fell { .. } => &effects::FALL,
        Event::GotUp { .. } => &effects::REVIVE,
        Event::Landed => &effects::LANDED,
        Event::Hatched => &effects::HATCH,
        Event::Cleared => &effects::WAVE_CLEAR,
        Event::SaucerCame => &effects::SAUCER,
        Event::FeverBegan(_) => &effects::FEVER_START,
        Event::Jackpot { .. } => &effects::JACKPOT,
        Event::FeverEnded => &effects::FEVER_END,
        Event::Alarm => &effects::ALARM,
        Event::WoundUp => &effects::WIND_UP,
        Event::Volleyed => &effects::VOLLEY,
        Event::Struck { harm: Harm::Slam, .. } => &effects::SLAM,
        Event::Struck { harm: Harm::Puddle, .. } => &effects::SPLAT,
        Event::Struck { .. } => &effects::JET,
        Event::BossHit { .. } => &effects::BOSS_HIT,
        Event::BrokeOff { .. } => &effects::PART_OFF,
        Event::Roared => &effects::PHASE,
        Event::BossBeaten { .. } => &effects::BOSS_DOWN,
        Event::Harvest => &effects::STAGE_CLEAR,
        Event::ExtraLife => &effects::EXTRA_LIFE,
        Event::StageBegan => return None,
    };
    Some((plain, 0))
}

fn rumble(event: Event) -> Option<Rumble> {
    match event {
        Event::Fell { .. } | Event::BossBeaten { .. } | Event::BrokeOff { .. } => Some(Rumble::Thud),
        Event::Struck { harm: Harm::Slam, .. } | Event::FeverBegan(_) => Some(Rumble::Thud),
        Event::Killed { link: Link::Finished, .. } | Event::Armed { .. } | Event::Burst(_) => Some(Rumble::Tap),
        _ => None,
    }
}

/// `shots` counts those fired so far. A sound that several of a tick's events share is played once.
pub fn play(events: &[Event], battle: &Battle, shots: u32, cues: &mut Cues) {
    for &event in events {
        if let Some((sound, semitones)) = effect(event, battle, shots).filter(|(sound, _)| !cues.holds(sound)) {
            cues.play_raised(sound, semitones);
        }
        if let Some(rumble) = rumble(event) {
            cues.rumble(rumble);
        }
    }
}

pub fn backing(battle: &Battle, has_begun: bool) -> Backing {
    const LEVELS: [Intensity; 3] = [Intensity::Steady, Intensity::Lively, Intensity::Urgent];
    let multiplier = battle.cannons.iter().map(|cannon| cannon.chain.multiplier).max().unwrap_or(1);
    let (tune, intensity) = match (battle.phase, &battle.boss) {
        _ if battle.fever.is_some() => (&sounds::swarm_fever::THEME, Intensity::Urgent),
        (Phase::Won, _) => (&sounds::swarm_show::THEME, Intensity::Calm),
        (Phase::Alarm, _) => (&sounds::swarm_boss::THEME, Intensity::Calm),
        (Phase::Boss, Some(boss)) if boss.act != Act::Dying => (&sounds::swarm_boss::THEME, LEVELS[boss.phase()]),
        (Phase::Opening | Phase::Wave | Phase::Lull, _) if has_begun => {
            (TUNES[battle.stage], LEVELS[multiplier as usize / 3])
        }
        _ => (TUNES[battle.stage], Intensity::Calm),
    };
    Backing { intensity, ..Backing::tune(tune) }
}
