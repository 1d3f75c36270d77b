//! A chain, shown where the player is looking: on the pests that would go on with it, and under its last kill.

use super::kinds;
use super::show::Show;
use super::status::FLOWERS;
use crate::assets::sprites::{swarm_pests as art, swarm_things as things};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Link;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::patch::HEDGE_TOP;
use crate::games::invaders::swarm::rules::tuning::{CHAIN_KILLS, WIDTH};

const PIP_PITCH: i32 = 8;
/// A plate shows that its chain was finished or broken for this long.
const NEWS_TICKS: i32 = 30;

pub fn draw_halos(canvas: &mut Canvas, battle: &Battle) {
    let is_wanted =
        |kind| battle.fever.is_none() && battle.cannons.iter().any(|cannon| cannon.chain.kind == Some(kind));
    for pest in battle
        .pests()
        .iter()
        .filter(|pest| pest.is_in_formation() && pest.hit_box().is_some() && is_wanted(pest.kind()))
    {
        let look = kinds::of(pest.kind());
        let (x, y) = (pest.at.0 - art::GLOW.width() / 2, pest.at.1 - art::GLOW.height() / 2);
        canvas.styled(art::GLOW, x, y, Style::new().recoloured(&look.from_green));
    }
}

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    if battle.fever.is_some() || battle.is_over() {
        return;
    }
    for (player, cannon) in battle.cannons.iter().enumerate().filter(|(_, cannon)| cannon.is_standing()) {
        if let Some(pest) = battle.line_of_fire(cannon.x).first().filter(|pest| pest.is_in_formation()) {
            let sight = if battle.would_break(player, pest) { things::WRONG_SIGHT } else { things::SIGHT };
            canvas.centred(sight, pest.at.0, pest.at.1 + 11, Style::new());
        }
        draw_plate(canvas, player, battle, show);
    }
}

/// It hangs between the formation and the hedges. It does not ride on the cannon, since beads that glided would flash.
fn draw_plate(canvas: &mut Canvas, player: usize, battle: &Battle, show: &Show) {
    let mut links = show.recent.iter().rev().filter_map(|&(event, age)| match event {
        Event::Killed { player: who, kind, link, .. } if who == player && link != Link::Ignored => {
            Some((kind, link, age))
        }
        _ => None,
    });
    let (chain, news) = (battle.cannons[player].chain, links.next().filter(|&(_, _, age)| age < NEWS_TICKS));
    let (kind, kills) = match (chain.kind, news) {
        (Some(kind), _) => (kind, chain.kills),
        (None, Some((kind, Link::Finished, _))) => (kind, CHAIN_KILLS),
        _ => return,
    };
    let (look, is_shared) = (kinds::of(kind), battle.cannons.len() > 1);
    let width = (CHAIN_KILLS as i32 + i32::from(is_shared)) * PIP_PITCH + 5;
    let x = show.chain_columns[player].clamp(width / 2 + 1, WIDTH - width / 2 - 2);
    let plate = Rect::around(x, HEDGE_TOP - 8, width, 11);
    canvas.rounded(plate.inset(-1), if kills == CHAIN_KILLS { Colour::WHITE } else { look.colour });
    canvas.rounded(plate, Colour::NIGHT);
    let pips = (0..CHAIN_KILLS).map(|pip| if pip < kills { look.pip } else { art::EMPTY_PIP });
    for (sprite, place) in is_shared.then_some(FLOWERS[player]).into_iter().chain(pips).zip(0..) {
        canvas.centred(sprite, plate.x + 6 + place * PIP_PITCH, plate.centre().1, Style::new());
    }
    if let Some((_, Link::Broke, _)) = news {
        canvas.label("Broken", x, plate.y - 11, Colour::MIST);
    }
}
