//! What is heard and felt: a cue for each event, and music that follows the state.

use super::rules::event::Event;
use super::rules::food::FoodKind;
use super::rules::hazard::MarkKind;
use super::rules::run::{Phase, Run};
use super::view;
use crate::assets::sounds::{
    boss_gardener, boss_mole, boss_queen, boss_snail, caterpillar, crawl, ending, moult, shell,
};
use crate::console::{Backing, Cues, Intensity, Rumble, Sound};
use crate::games::caterpillar::sound::{SCALE, season_tune, warp};

/// By season.
static BOSS_TUNES: [&Sound; 4] = [&boss_snail::SNAIL, &boss_queen::QUEEN, &boss_mole::MOLE, &boss_gardener::GARDENER];

/// Each with the least catch that earns it.
static CHORDS: [(u32, &Sound); 6] = [
    (9, &crawl::CHORD_6),
    (6, &crawl::CHORD_5),
    (4, &crawl::CHORD_4),
    (3, &crawl::CHORD_3),
    (2, &crawl::CHORD_2),
    (1, &crawl::CHORD_1),
];

pub fn play(run: &Run, events: &[Event], cues: &mut Cues) {
    let mut last = None;
    for event in events {
        // A herd that pops at once is heard once.
        if let Some(sound) = sound_of(event).filter(|&sound| last.is_none_or(|last| !std::ptr::eq(last, sound))) {
            last = Some(sound);
            cues.play_raised(sound, pitch(run, event));
        }
        match event {
            Event::Coiled { catch, .. } => {
                let size = catch.size() + 2 * catch.wounds;
                cues.play(chord(size));
                cues.rumble(if size >= 6 { Rumble::Thud } else { Rumble::Tap });
            }
            Event::Hit { .. } | Event::Died | Event::BossBeaten => cues.rumble(Rumble::Thud),
            Event::Ate { .. } | Event::Mutated => cues.rumble(Rumble::Tap),
            _ => {}
        }
    }
    if run.is_complete() && run.phase == (Phase::Cocooned { ticks: view::HATCH_TICK - 30 }) {
        cues.play(&crawl::HATCH);
    }
}

pub fn chord(catch: u32) -> &'static Sound {
    CHORDS.iter().find(|&&(least, _)| catch >= least).unwrap_or(&CHORDS[5]).1
}

pub fn play_ring_ready(cues: &mut Cues) {
    cues.play(&crawl::RING_READY);
}

/// Bites climb the scale as the quota fills.
fn pitch(run: &Run, event: &Event) -> i8 {
    match event {
        Event::Ate { .. } => SCALE[(run.round.field.plot.eaten() * 5 / run.round.quota.max(20)).min(5) as usize],
        _ => 0,
    }
}

fn sound_of(event: &Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Stepped | Event::Ringed(_) => return None,
        Event::Flinched => &caterpillar::FLINCH,
        Event::Ate { food, .. } => match food.kind {
            FoodKind::Leaf => &crawl::LEAF,
            FoodKind::Giant => &caterpillar::GULP,
            FoodKind::Psychedelic => &caterpillar::TRIP,
            FoodKind::Good | FoodKind::Poison => &caterpillar::BITE,
        },
        Event::Coiled { .. } => &crawl::CINCH,
        Event::Hit { .. } => &crawl::HIT,
        Event::Spared(_) | Event::ShieldBroke => &crawl::SHIELD,
        Event::Died => &caterpillar::BONK,
        Event::Sprouted => &crawl::SPROUT,
        Event::PestCame => &crawl::EMERGE,
        Event::PestWarned => &crawl::WARN,
        Event::PestStruck => &crawl::STRIKE,
        Event::Pricked(_) => &crawl::PRICK,
        Event::Killed { .. } => &crawl::SQUEEZE,
        Event::Fired => &crawl::SHOT,
        Event::Landed(mark) => match mark.kind {
            MarkKind::Lane => return None,
            MarkKind::Boot => &crawl::STOMP,
            MarkKind::Spot | MarkKind::Cloud | MarkKind::Hill => &crawl::SLAM,
        },
        Event::Used => &crawl::ABILITY,
        Event::Recharged => &crawl::READY,
        Event::GatesOpened => &crawl::GATES,
        Event::GardenerCame | Event::Trampled => &crawl::GARDENER,
        Event::Left => &crawl::ZIP,
        Event::BossRests => &crawl::BOSS_RESTS,
        Event::BossCounted => &crawl::COUNT,
        Event::BossHurt => &crawl::BOSS_HURT,
        Event::BossBeaten => &crawl::BOSS_BEATEN,
        Event::CursorMoved => &shell::MOVE,
        Event::Confirmed => &shell::CONFIRM,
        Event::Refused => &crawl::REFUSE,
        Event::Mutated => &crawl::MUTATE,
        Event::Spun => &crawl::COCOON,
    })
}

pub fn music(run: &Run) -> Backing {
    if run.phase != Phase::Garden {
        return Backing::tune(if run.is_complete() { &ending::ENDING } else { &moult::MOULT });
    }
    let (round, plot) = (&run.round, &run.round.field.plot);
    let (tune, level) = match round.field.boss.filter(|boss| boss.health > 0) {
        Some(boss) => (BOSS_TUNES[plot.season], boss.phase()),
        None if round.gardener.comes_in == 0 => (season_tune(plot.bed.garden.season), 2),
        None => (season_tune(plot.bed.garden.season), u32::from(plot.gates_open || 2 * plot.eaten() >= round.quota)),
    };
    if round.end.is_some() || round.ticks == 0 {
        return Backing::tune(tune);
    }
    let intensity = [Intensity::Steady, Intensity::Lively, Intensity::Urgent][level as usize];
    // Trips come often here, so they bend the music only half as far.
    Backing { warp: warp(&plot.crawler.caterpillar) / 2, intensity, ..Backing::tune(tune) }
}
