//! The hedges and the cabbages.

use super::show::Show;
use crate::assets::sprites::swarm_things as art;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::patch::{Cabbage, cabbage_place};
use crate::games::invaders::view::hedges;

pub const TERRIFIED: u32 = 2;
const BLINK_PERIOD_TICKS: u32 = 200;
const FALLING_TICKS: i32 = 18;

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    for hedge in &battle.patch.hedges {
        hedges::draw_with(canvas, hedge, art::HEDGE, &[]);
    }
    let mut counted = 0;
    for (number, &cabbage) in battle.patch.cabbages.iter().enumerate() {
        let (x, mut y) = cabbage_place(number);
        if cabbage != Cabbage::Growing {
            canvas.centred(art::STALK, x, y, Style::new());
            continue;
        }
        for &(event, age) in &show.recent {
            match event {
                Event::Rescued { cabbage, from } if cabbage == number => {
                    y = between(from.1, y, age * age, FALLING_TICKS.pow(2))
                }
                Event::Counted { place, points } if place == counted => {
                    y -= sine(between(0, 128, age, 20), 12);
                    canvas.label(&format!("+{points}"), x, cabbage_place(number).1 - 30, Colour::YELLOW);
                }
                _ => {}
            }
        }
        counted += 1;
        let is_hunted = battle.pests().iter().any(|pest| pest.cabbage() == Some(number));
        let is_blinking = (show.clock + number as u32 * 73) % BLINK_PERIOD_TICKS < 8;
        canvas.centred(art::CABBAGE.frame(if is_hunted { TERRIFIED } else { is_blinking.into() }), x, y, Style::new());
    }
}
