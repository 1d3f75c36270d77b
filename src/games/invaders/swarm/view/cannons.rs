//! The cannons, with their shots and the pods that fall to them.

use super::hazards::in_steps;
use super::kinds;
use super::show::Show;
use crate::assets::sprites::swarm_things as art;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::cannon::Cannon;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::kind::Weapon;
use crate::games::invaders::swarm::rules::shot::{Ammo, MUZZLE_Y, Pod};
use crate::games::invaders::swarm::rules::tuning::{GRACE_TICKS, GROUND, WEAPON_TICKS};

/// For each player, with the frames of `Pose`.
pub const SPRITES: [Sprite; 2] = [art::PINK_CANNON, art::BLUE_CANNON];
/// With two players, the first one's seeds are in the colours of their flower.
static PINK_SEEDS: Recolour =
    Recolour::swapping(&[(Colour::NAVY, Colour::VIOLET), (Colour::ICE, Colour::BLUSH), (Colour::SKY, Colour::PINK)]);
pub const MIDDLE_Y: i32 = GROUND - 12;

#[derive(Clone, Copy)]
pub enum Pose {
    Idle,
    Blinking,
    Firing,
    RollingLeft,
    RollingRight,
    Wilted,
}

pub fn draw_shots(canvas: &mut Canvas, battle: &Battle) {
    for shot in &battle.shots {
        let sprite = match shot.ammo {
            Ammo::Seed => art::SEED,
            Ammo::Pellet => art::PELLET,
            Ammo::Lance => art::LANCE,
            Ammo::Bulb => art::BULB,
        };
        let style = if battle.cannons.len() > 1 && shot.player == 0 {
            Style::new().recoloured(&PINK_SEEDS)
        } else {
            Style::new()
        };
        canvas.styled(sprite, shot.at.0 - sprite.width() / 2, shot.hit_box().y, style);
    }
}

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    for (player, cannon) in battle.cannons.iter().enumerate().rev() {
        draw_cannon(canvas, cannon, player, battle, show);
    }
    for pod in &battle.pods {
        // It sinks into the soil as its time runs out.
        let (sprite, sunk) =
            (kinds::of_weapon(pod.weapon).pod, between(0, 12, pod.lain.pow(2), Pod::LYING_TICKS.pow(2)));
        canvas.within(Rect::new(0, 0, canvas.screen().area().w, GROUND), |canvas| {
            let (x, y) = in_steps(pod.at, 9);
            canvas.centred(sprite, x, y + sunk, Style::new());
        });
    }
}

fn draw_cannon(canvas: &mut Canvas, cannon: &Cannon, player: usize, battle: &Battle, show: &Show) {
    let x = cannon.x;
    let fired = show.age_of(|event| matches!(event, Event::Fired { player: who, .. } if who == player));
    let pose = match cannon.rolled {
        _ if !cannon.is_standing() => Pose::Wilted,
        ..=-3 => Pose::RollingLeft,
        3.. => Pose::RollingRight,
        _ if fired.is_some_and(|age| age < 4) => Pose::Firing,
        _ if (show.clock + 90 * player as u32) % 190 >= 182 => Pose::Blinking,
        _ => Pose::Idle,
    };
    let is_lifted = |event| matches!(event, Event::GotUp { player: who } | Event::Armed { player: who, .. } | Event::Fell { player: who, .. } if who == player);
    let hop = show.age_of(is_lifted).map_or(0, |age| sine(between(0, 128, age, 14), 4));
    // The second stands on tiptoe behind the first.
    let hop = hop + if player > 0 && (x - battle.cannons[0].x).abs() < 12 { 7 } else { 0 };
    let sprite = SPRITES[player].frame(pose as u32);
    if cannon.grace_ticks > 0 && cannon.weapon() != Some(Weapon::Shield) {
        canvas.centred(art::HALO, x, MUZZLE_Y - 6 - hop, Style::new());
    }
    canvas.centred(sprite, x, MIDDLE_Y - hop, Style::new());
    if let Some(age) = fired.filter(|_| cannon.is_standing()) {
        canvas.play_once(art::MUZZLE, (x, MUZZLE_Y - 4), age / 2);
    }
    if battle.fever.is_some() {
        return;
    }
    if cannon.weapon() == Some(Weapon::Shield) {
        let is_struck = show.age_of(|event| event == Event::Shielded { player }).is_some_and(|age| age < 10);
        canvas.centred(art::SHELL.frame(is_struck.into()), x, MUZZLE_Y - 6, Style::new());
    }
    let weapon = cannon.weapon.map(|(weapon, ticks)| (kinds::of_weapon(weapon).colour, ticks, WEAPON_TICKS));
    let grace = (cannon.grace_ticks > 0).then_some((Colour::YELLOW, cannon.grace_ticks, GRACE_TICKS));
    if let Some((colour, ticks, whole)) = grace.or(weapon) {
        let bar = Rect::around(x, GROUND, between(0, 12, ticks + whole / 12 - 1, whole) * 2, 2);
        canvas.fill(bar.inset(-1), Colour::INK);
        canvas.fill(bar, colour);
    }
}
