//! The cat itself: a head, a body that tilts and stretches with its speed, and a tail that lags.

use super::effects::Effects;
use crate::assets::sprites::cat as art;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::cat::rules::event::Event;
use crate::games::cat::rules::{Obstacle, Rules, tuning};

/// The picture holds still this long on the moment of a crash.
const HIT_STOP_TICKS: i32 = 7;
pub const KNOCK_BACK_PIXELS: i32 = 18;
/// All that is drawn of the cat, tail and stars included, relative to the centre of its hit box.
pub const BOUNDS: Rect = Rect::new(-21, -19, 35, 31);

/// In the order of the frames of its sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Keen,
    Blinking,
    Alarmed,
    Wild,
    Disgusted,
    Dazed,
}

pub struct Figure {
    /// Of the hit box.
    pub centre: (i32, i32),
    pub speed: i32,
    pub face: Face,
    /// A cycling hue that replaces its own colours.
    pub hue: Option<i32>,
}

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let clock = effects.clock();
    let cat = rules.flight.hit_box();
    let hover = if rules.has_started() { 0 } else { sine((clock % 256) as i32 * 3, 2) };
    let figure = Figure {
        centre: (cat.x + cat.w / 2, cat.y + cat.h / 2 + hover),
        speed: rules.flight.speed,
        face: face(rules, effects),
        hue: is_glowing(rules).then_some(0),
    };
    if let Some(obstacle) = rules.crash
        && let Some(age) = effects.crash_age()
    {
        draw_crash(canvas, figure, obstacle, age);
    } else {
        figure.draw(canvas, clock);
    }
}

fn face(rules: &Rules, effects: &Effects) -> Face {
    let is_bad_drink = |event| matches!(event, Event::Drank { kind, .. } if kind.is_harmful());
    if rules.crash.is_some() {
        Face::Dazed
    } else if effects.age_of(is_bad_drink).is_some() {
        Face::Disgusted
    } else if rules.is_invincibility_ending() {
        Face::Alarmed
    } else if rules.invincible_ticks > 0 {
        Face::Wild
    } else if rules.flight.speed >= 3200 {
        Face::Alarmed
    } else if effects.clock() % 170 > 162 {
        Face::Blinking
    } else {
        Face::Keen
    }
}

/// An invincible cat glows, and the glow blinks in time with the warnings.
fn is_glowing(rules: &Rules) -> bool {
    if rules.is_invincibility_ending() {
        rules.invincible_ticks % tuning::WARNING_INTERVAL_TICKS < tuning::WARNING_INTERVAL_TICKS / 2
    } else {
        rules.invincible_ticks > 0
    }
}

/// It is knocked back, tumbles to the roof, and sits there seeing stars.
fn draw_crash(canvas: &mut Canvas, figure: Figure, obstacle: Obstacle, age: i32) {
    let (x, y) = figure.centre;
    let time = age - HIT_STOP_TICKS;
    if time < 0 {
        figure.draw(canvas, 0);
        let (right, down) = if obstacle == Obstacle::Ground { (0, 6) } else { (8, 0) };
        canvas.centred(art::BANG, x + right, y + down, Style::new());
        return;
    }
    let seat = tuning::GROUND_PIXELS - art::SITTING.height() / 2 + 1;
    let airborne = time.min(60);
    let x = x - between(0, KNOCK_BACK_PIXELS, time, 26);
    let y = y - airborne * 2 + airborne * airborne / 8;
    if y < seat || time < 8 {
        canvas.centred(art::SITTING, x, y.min(seat), Style::new().turned(-time / 5));
        return;
    }
    canvas.centred(art::SITTING.frame(time as u32 / 24), x, seat, Style::new());
    for star in 0..3 {
        let angle = time * 5 + star * 85;
        canvas.centred(art::STAR, x + cosine(angle, 9), seat - 13 + sine(angle, 2), Style::new());
    }
}

impl Figure {
    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        let (x, y) = self.centre;
        let style = |shift| self.hue.map_or(Style::new(), |hue| Style::new().recoloured(Recolour::hue(hue + shift)));
        // How far the hindquarters hang below the head.
        let lag = (-self.speed / 450).clamp(-7, 6);
        self.draw_tail(canvas, (x - 12, y + 1 + lag * 2 / 3), lag, clock);
        let pose = match self.speed {
            ..-1300 => 0,
            -1300..1500 => 1,
            _ => 2,
        };
        canvas.centred(art::BODY.frame(pose), x - 4, y + 3, style(2));
        let head = art::HEAD.frame((pose == 0).into());
        canvas.centred(head, x + 1, y - 2, style(0));
        canvas.centred(art::FACE.frame(self.face as u32), x + 2, y + 1 - lag / 5, Style::new());
    }

    fn draw_tail(&self, canvas: &mut Canvas, (x, y): (i32, i32), lag: i32, clock: u32) {
        const LINKS: i32 = 9;
        let link = |at: i32| {
            let wave = sine((clock % 256) as i32 * 3 - at * 22, at / 4);
            (x - at + at * at / 24, y + at * lag / 7 - at * at / 14 + wave)
        };
        for (x, y) in (0..LINKS).map(link) {
            canvas.rounded(Rect::around(x, y, 4, 4), Colour::INK);
        }
        for at in 0..LINKS {
            let fur = [Colour::AMBER, Colour::AMBER, Colour::PINE][at as usize % 3];
            let fur = self.hue.map_or(fur, |hue| Recolour::hue(hue + 4 + at / 2).of(fur));
            canvas.fill(Rect::around(link(at).0, link(at).1, 2, 2), fur);
        }
    }
}
