//! Large words for each turn of the play, and a line of advice until the players have shown that they do not need it.

use super::show::Show;
use crate::console::font::{display_width, text_width};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect};
use crate::games::invaders::swarm::rules::battle::{Battle, Phase};
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::formation::Role;
use crate::games::invaders::swarm::rules::patch::CABBAGES;
use crate::games::invaders::swarm::rules::stage::STAGES;
use crate::games::invaders::swarm::rules::tuning::{self, WIDTH};

const MIDDLE: i32 = WIDTH / 2;
const RIBBON_Y: i32 = 44;
const UNROLL_TICKS: i32 = 8;
/// Words go above the formation, where nothing has to be dodged, or else under the boss.
const WORDS_Y: [i32; 2] = [5, 100];
/// A wave explains chains for this long.
const LESSON_TICKS: i32 = 480;
const SHOUT_TICKS: i32 = 50;

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    let (stage, ticks) = (battle.design(), battle.ticks);
    match battle.phase {
        _ if battle.fever.is_some() => {}
        Phase::Opening => {
            let line = format!("Stage {} of {}", battle.stage + 1, STAGES.len());
            draw_ribbon(canvas, stage.name, &line, Colour::TEAL, ticks.min(tuning::OPENING_TICKS - ticks));
        }
        Phase::Alarm => {
            draw_ribbon(
                canvas,
                stage.boss.name,
                if battle.stage == 0 { "Break off her parts, and keep off the stripes!" } else { "is coming!" },
                Colour::WINE,
                ticks.min(tuning::ALARM_TICKS - ticks),
            );
        }
        Phase::Harvest => draw_ribbon(canvas, "Harvest", &harvest_line(battle, show), Colour::FERN, ticks),
        Phase::Lull => {
            if let Some(next) = battle.formations(Role::Wave).get(battle.wave_number) {
                canvas.display_label(&format!("Wave {}", battle.wave_number + 1), MIDDLE, RIBBON_Y + 4, Colour::WHITE);
                canvas.label(&next.name, MIDDLE, RIBBON_Y + 21, Colour::CREAM);
            }
        }
        _ => {}
    }
    let y = WORDS_Y[usize::from(battle.boss.is_some())];
    let shouts = show.recent.iter().rev().filter(|&&(_, age)| age < SHOUT_TICKS);
    if let Some(text) = shouts.filter_map(|&(event, _)| shout(event)).next() {
        canvas.display_label(&text, MIDDLE, y, Colour::YELLOW);
    } else if let Some(advice) = advice(battle, show) {
        canvas.label(advice, MIDDLE, y, Colour::WHITE);
    }
}

/// It unrolls from its middle, and is whole once `shown` is a few ticks.
fn draw_ribbon(canvas: &mut Canvas, title: &str, line: &str, band: Colour, shown: i32) {
    let width = display_width(title).max(text_width(line)) + 28;
    let area = Rect::new(MIDDLE - width / 2, RIBBON_Y, width, 34);
    canvas.within(Rect::around(MIDDLE, area.centre().1, between(0, width + 4, shown, UNROLL_TICKS), 40), |canvas| {
        canvas.rounded(area.inset(-1), Colour::INK);
        canvas.rounded(area, Colour::PAPER);
        canvas.rounded(Rect { h: 19, ..area.inset(1) }, band);
        canvas.display_label(title, MIDDLE, RIBBON_Y + 5, Colour::WHITE);
        canvas.text(line, MIDDLE - text_width(line) / 2, RIBBON_Y + 23, Colour::PEAT);
    });
}

fn harvest_line(battle: &Battle, show: &Show) -> String {
    match battle.patch.cabbages_left() {
        CABBAGES if show.age_of(|event| event == Event::ExtraLife).is_some() => "All five: an extra life!".into(),
        CABBAGES => "All five cabbages saved!".into(),
        0 => "Every cabbage was stolen.".into(),
        left => format!("{left} of {CABBAGES} cabbages saved"),
    }
}

fn shout(event: Event) -> Option<String> {
    match event {
        Event::FeverBegan(_) => Some("Fever!".into()),
        Event::Jackpot { points } => Some(format!("Jackpot {points}")),
        Event::BossBeaten { points } => Some(format!("Bonus {points}")),
        Event::Landed => Some("They landed!".into()),
        _ => None,
    }
}

fn advice(battle: &Battle, show: &Show) -> Option<&'static str> {
    let is_first_stage = battle.stage == 0;
    let standing = battle.cannons.iter().filter(|cannon| cannon.is_standing()).count();
    let lessons = [
        ((1..battle.cannons.len()).contains(&standing), "Make a chain to revive your partner!"),
        (show.fevers == 0 && battle.saucer.hit_box().is_some(), "Hit the saucer for a fever!"),
        (
            is_first_stage && !show.has_met_thief && battle.pests().iter().any(|pest| pest.cabbage().is_some()),
            "Shoot the thief!",
        ),
        (is_first_stage && show.weapons == 0 && !battle.pods.is_empty(), "Catch the pod!"),
        (
            is_first_stage && show.chains == 0 && battle.phase == Phase::Wave && battle.ticks < LESSON_TICKS,
            "Shoot four of one kind in a row.",
        ),
    ];
    let is_in_play = battle.fever.is_none() && !battle.is_over();
    lessons.into_iter().find(|&(is_due, _)| is_due && is_in_play).map(|(_, words)| words)
}
