//! A chain, shown where the player is looking: on the pests that would go on with it, and on a plate over the cannon.

use super::kinds;
use super::show::Show;
use super::status::FLOWERS;
use crate::assets::sprites::{swarm_pests as art, swarm_things as things};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Link;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::patch::HEDGE_TOP;
use crate::games::invaders::swarm::rules::tuning::{CHAIN_KILLS, WIDTH};

const PIP_PITCH: i32 = 8;
/// A plate shows that its chain was finished or broken for this long.
const NEWS_TICKS: i32 = 30;
static PLAYERS_HALOS: [Recolour; 2] = [
    Recolour::swapping(&[
        (Colour::WHITE, Colour::BLUSH),
        (Colour::SPROUT, Colour::PINK),
        (Colour::APPLE, Colour::MAUVE),
    ]),
    Recolour::swapping(&[(Colour::WHITE, Colour::ICE), (Colour::SPROUT, Colour::SKY), (Colour::APPLE, Colour::NAVY)]),
];

/// Alone, a halo is in the colour of the pest's kind. With two, it is in that of the player's flower.
pub fn draw_halos(canvas: &mut Canvas, battle: &Battle) {
    for pest in battle
        .pests()
        .iter()
        .filter(|pest| battle.fever.is_none() && pest.is_in_formation() && pest.hit_box().is_some())
    {
        let Some(player) = battle.cannons.iter().position(|cannon| cannon.chain.kind == Some(pest.kind())) else {
            continue;
        };
        let colours =
            if battle.cannons.len() > 1 { &PLAYERS_HALOS[player] } else { &kinds::of(pest.kind()).from_green };
        canvas.centred(art::GLOW, pest.at.0, pest.at.1, Style::new().recoloured(colours));
    }
}

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    if battle.fever.is_some() || battle.is_over() {
        return;
    }
    for (player, cannon) in battle.cannons.iter().enumerate().filter(|(_, cannon)| cannon.is_standing()) {
        if let Some(pest) = battle.line_of_fire(cannon.x).first().filter(|pest| pest.is_in_formation()) {
            let (sight, down) =
                if battle.would_break(player, pest) { (things::WRONG_SIGHT, 6) } else { (things::SIGHT, 11) };
            canvas.centred(sight, pest.at.0, pest.at.1 + down, Style::new());
        }
        draw_plate(canvas, player, battle, show);
    }
}

/// It hangs between the formation and the hedges. It keeps up with the cannon in hops, since beads that glided would flash.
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
    let plate = Rect::around(x, HEDGE_TOP - 8 - 13 * player as i32, width, 11);
    canvas.rounded(plate.inset(-1), Colour::INK);
    canvas.rounded(plate, if kills == CHAIN_KILLS { Colour::YELLOW } else { Colour::PAPER });
    let pips = (0..CHAIN_KILLS).map(|pip| if pip < kills { look.pip } else { art::EMPTY_PIP });
    for (sprite, place) in is_shared.then_some(FLOWERS[player]).into_iter().chain(pips).zip(0..) {
        canvas.centred(sprite, plate.x + 6 + place * PIP_PITCH, plate.centre().1, Style::new());
    }
    if let Some((_, Link::Broke, _)) = news.filter(|_| !is_shared) {
        canvas.label(&format!("Broken! ×{}", chain.multiplier), x.clamp(28, WIDTH - 28), plate.y - 11, Colour::WHITE);
    }
}
