//! The cat itself: a head, a body that tilts and stretches with its speed, and a tail that lags.

use crate::assets::sprites::cat as art;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::cat::{Cat, Obstacle, tuning};

/// The picture holds still this long on the moment of a crash.
const HIT_STOP_TICKS: i32 = 7;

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
    pub hue: Option<i32>,
}

pub fn draw(canvas: &mut Canvas, game: &Cat) {
    let (cat, clock) = (game.flight.hit_box(), game.ticks);
    let hover = if game.distance == 0 { sine((clock % 256) as i32 * 3, 2) } else { 0 };
    let (x, y) = (cat.x + cat.w / 2, cat.y + cat.h / 2 + hover);
    let warned = (1..=tuning::WARNING_TICKS).contains(&game.invincible_ticks);
    let face = match game.flight.speed {
        _ if game.crash.is_some() => Face::Dazed,
        _ if game.decor.is_disgusted(clock) => Face::Disgusted,
        _ if warned => Face::Alarmed,
        _ if game.invincible_ticks > 0 => Face::Wild,
        3200.. => Face::Alarmed,
        _ if clock % 170 > 162 => Face::Blinking,
        _ => Face::Keen,
    };
    let hue = (game.invincible_ticks > 0 && !(warned && game.invincible_ticks % 20 >= 10)).then_some(0);
    let figure = Figure { centre: (x, y), speed: game.flight.speed, face, hue };
    match game.crash {
        Some((obstacle, tick)) => draw_crash(canvas, figure, obstacle, (clock - tick).min(60_000) as i32),
        None => figure.draw(canvas, clock),
    }
}

/// It is knocked back, tumbles to the roof, and sits there seeing stars.
fn draw_crash(canvas: &mut Canvas, figure: Figure, obstacle: Obstacle, age: i32) {
    let ((x, y), time) = (figure.centre, age - HIT_STOP_TICKS);
    if time < 0 {
        figure.draw(canvas, 0);
        let (right, down) = if obstacle == Obstacle::Ground { (0, 6) } else { (8, 0) };
        return canvas.centred(art::BANG, x + right, y + down, Style::new());
    }
    let (seat, flown) = (tuning::GROUND_PIXELS - art::SITTING.height() / 2 + 1, time.min(60));
    let (x, y) = (x - between(0, 18, time, 26), y - flown * 2 + flown * flown / 8);
    if y < seat || time < 8 {
        return canvas.centred(art::SITTING, x, y.min(seat), Style::new().turned(-time / 5));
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
