//! A player: the cannon, its weapon, its chain and its score.

use super::chain::Chain;
use super::kind::Weapon;
use super::tuning::{GRACE_TICKS, WIDTH};
use crate::console::{Button, Buttons, Controller, Rect};

/// The row of the middle of its hit box.
pub const Y: i32 = 159;
pub const LEFTMOST: i32 = 10;
pub const RIGHTMOST: i32 = WIDTH - LEFTMOST;
/// Far smaller than its picture, so that a near miss is a miss.
pub const HIT_SIZE: (i32, i32) = (8, 10);
/// The press that starts a play may still be down for this long.
const FIRST_RELOAD_TICKS: i32 = 30;
/// A held trigger waits this long between shots from one spot, if the second would break the chain.
const DOUBT_TICKS: i32 = 40;
const SPOT_PIXELS: i32 = 10;
const BUBBLE_PIXELS: i32 = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cannon {
    pub x: i32,
    /// For how many ticks it has rolled one way: negative to the left.
    pub rolled: i32,
    /// Ticks until it can fire.
    pub reload: i32,
    /// Since it last rolled by more than a nudge.
    pub still_ticks: i32,
    /// The column from which it last fired, and the ticks since.
    last_shot: (i32, i32),
    /// A press that came while it was reloading.
    is_cocked: bool,
    /// With the ticks that are left of it.
    pub weapon: Option<(Weapon, i32)>,
    pub chain: Chain,
    pub score: u32,
    pub grace_ticks: i32,
    /// Since it fell, while it is down.
    pub fallen_ticks: Option<i32>,
}

/// Pixels in the `rolled`th tick of a move. It starts slowly, so that a tap can aim.
pub fn pace(rolled: i32) -> i32 {
    match rolled {
        ..=2 => 1,
        3..=16 => 2,
        _ => 3,
    }
}

impl Cannon {
    pub fn new(x: i32) -> Cannon {
        Cannon {
            x,
            rolled: 0,
            reload: FIRST_RELOAD_TICKS,
            still_ticks: 0,
            last_shot: (x, 0),
            is_cocked: false,
            weapon: None,
            chain: Chain::EMPTY,
            score: 0,
            grace_ticks: 0,
            fallen_ticks: None,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.fallen_ticks.is_none()
    }

    pub fn weapon(&self) -> Option<Weapon> {
        self.weapon.map(|(weapon, _)| weapon)
    }

    pub fn hit_box(&self) -> Rect {
        Rect::around(self.x, Y, HIT_SIZE.0, HIT_SIZE.1)
    }

    /// What the shield covers, and the reach from which a pod is caught.
    pub fn bubble(&self) -> Rect {
        Rect::around(self.x, Y - 3, BUBBLE_PIXELS, BUBBLE_PIXELS)
    }

    /// What to hold in order to come to rest at a column. It lets go where it would overshoot, which slows it down.
    pub fn way_to(&self, x: i32) -> Buttons {
        let gap = x.clamp(LEFTMOST, RIGHTMOST) - self.x;
        let step = pace((self.rolled * gap.signum()).max(0) + 1);
        (gap.abs() >= step).then_some(if gap > 0 { Button::Right } else { Button::Left }).into_iter().collect()
    }

    /// Moves it, and says whether its trigger is pulled with a shot ready.
    pub fn tick(&mut self, controller: Controller, triggers: &[Button]) -> bool {
        if let Some(ticks) = &mut self.fallen_ticks {
            *ticks += 1;
            return false;
        }
        let way = i32::from(controller.held.has(Button::Right)) - i32::from(controller.held.has(Button::Left));
        self.rolled = if way == self.rolled.signum() { self.rolled + way } else { way };
        self.x = (self.x + way * pace(self.rolled.abs())).clamp(LEFTMOST, RIGHTMOST);
        self.still_ticks = if pace(self.rolled.abs()) > 1 { 0 } else { self.still_ticks + 1 };
        self.grace_ticks = (self.grace_ticks - 1).max(0);
        self.reload = (self.reload - 1).max(0);
        self.last_shot.1 += 1;
        let has_trigger = |buttons: Buttons| triggers.iter().any(|&button| buttons.has(button));
        self.is_cocked |= has_trigger(controller.pressed);
        self.reload == 0 && (self.is_cocked || has_trigger(controller.held))
    }

    /// Whether the trigger is only still down from the last shot, whose result the player has had no time to see.
    pub fn is_following_through(&self) -> bool {
        let (x, ticks) = self.last_shot;
        !self.is_cocked && ticks < DOUBT_TICKS && (x - self.x).abs() <= SPOT_PIXELS
    }

    pub fn fire(&mut self, reload_ticks: i32) {
        (self.reload, self.is_cocked, self.last_shot) = (reload_ticks, false, (self.x, 0));
    }

    /// Says whether the weapon has just run out.
    pub fn wear_weapon(&mut self) -> bool {
        let had_one = self.weapon.is_some();
        self.weapon = self.weapon.map(|(weapon, ticks)| (weapon, ticks - 1)).filter(|&(_, ticks)| ticks > 0);
        had_one && self.weapon.is_none()
    }

    pub fn fall(&mut self) {
        *self = Cannon { score: self.score, fallen_ticks: Some(0), ..Cannon::new(self.x) };
    }

    pub fn get_up(&mut self) {
        (self.fallen_ticks, self.grace_ticks) = (None, GRACE_TICKS);
    }
}
