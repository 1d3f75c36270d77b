//! All that is on a course but the vet, in the course's coordinates. Each sprite is placed from its thing's hit box.

use super::roofs::{self, style_of};
use super::scenery::{self, Scene};
use super::show::Show;
use crate::assets::sprites::{self, cat as bottles, lives_things as art};
use crate::assets::sprites::{lives_cathedral as cathedral, lives_harbour as harbour, lives_market as market};
use crate::assets::sprites::{lives_terraces as terraces, lives_works as works};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Screen, Sprite, Style};
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::lives::rules::kind::Kind;
use crate::games::cat::lives::rules::motion::{JET_PIXELS, PIVOT_PIXELS};
use crate::games::cat::lives::rules::thing::Thing;
use crate::games::cat::rules::tuning::CAT_X_PIXELS;

/// No picture reaches further from its hit box.
const OVERHANG_PIXELS: i32 = 90;
/// A spring is pressed for this long, and then rebounds for as long.
const SPRING_TICKS: i32 = 6;
/// What has been smashed leaves at this many pixels a tick.
const SMASHED_PIXELS: i32 = 7;

/// One thing on one frame.
struct Shown {
    kind: Kind,
    area: Rect,
    home: Rect,
    is_used: bool,
    /// Since the cat last touched it, if that was lately.
    age: Option<i32>,
}

/// From the back.
fn depth(kind: Kind) -> u8 {
    match kind {
        Kind::Gust | Kind::Spire | Kind::Awning | Kind::Buoy => 0,
        Kind::Roof | Kind::Belt => 1,
        Kind::Stack | Kind::Line | Kind::Steam | Kind::Hanger | Kind::Cargo | Kind::Bell => 2,
        _ => 3,
    }
}

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let (runner, scene) = (&journey.runner, scenery::of(journey));
    let view = Screen::WIDE.area().moved(runner.x() - CAT_X_PIXELS, 0).inset(-OVERHANG_PIXELS);
    let shown = |thing: &Thing| {
        let area =
            thing.motion.apply(thing.home, runner.x()).filter(|area| area.x < view.right() && area.right() > view.x)?;
        let is_used = runner.has_used(thing.number);
        Some(Shown { kind: thing.kind, area, home: thing.home, is_used, age: show.touch_age(thing.number) })
    };
    let mut things = Vec::from_iter(journey.course.things.iter().filter_map(shown));
    things.sort_by_key(|thing| depth(thing.kind));
    for thing in &things {
        thing.draw(canvas, scene, runner.x(), show.clock());
        if thing.kind == Kind::Roof {
            let is_in_the_way =
                |other: &Shown, place: Rect| other.kind == Kind::Stack && other.area.inset(-8).overlaps(place);
            roofs::draw_ornaments(canvas, scene, thing.area, |place| {
                things.iter().all(|other| !is_in_the_way(other, place))
            });
        }
    }
}

impl Shown {
    fn draw(&self, canvas: &mut Canvas, scene: &Scene, cat_x: i32, clock: u32) {
        let (area, style) = (self.area, style_of(self.home));
        // Things of one kind are out of step with each other.
        let beat = |ticks: u32| clock / ticks + style;
        match self.kind {
            Kind::Roof => roofs::draw_roof(canvas, scene, area),
            Kind::Belt => {
                roofs::draw_roof(canvas, scene, area);
                roofs::draw_belt(canvas, area, clock);
            }
            Kind::Stack => roofs::draw_stack(canvas, scene, area, self.gone_pixels()),
            Kind::Spire => self.top(canvas, cathedral::SPIRE, 4 - self.gone_pixels()),
            Kind::Hanger => self.top(canvas, scene.hanger.frame(style), 109 - area.h + self.gone_pixels()),
            Kind::Kite => self.top(canvas, terraces::KITE.frame(beat(9)), 4 + self.gone_pixels()),
            Kind::Cargo => self.draw_crane(canvas, style),
            Kind::Steam => self.draw_vent(canvas, cat_x, clock),
            Kind::Gust => draw_gust(canvas, area, clock),
            Kind::Line => self.top(canvas, terraces::LINE.frame(self.pose().map_or(beat(24) % 2, |pose| pose + 1)), 2),
            Kind::Awning => self.top(canvas, market::AWNING.frame(style % 3 * 3 + self.pose().unwrap_or(0)), 5),
            Kind::Buoy => self.top(canvas, harbour::BUOY.frame(self.pose().unwrap_or(0)), 4),
            Kind::Lid => self.top(canvas, works::LID.frame(self.pose().unwrap_or(0)), 3),
            Kind::Bell => self.draw_bell(canvas),
            Kind::Balloon => match self.age {
                Some(age @ ..12) => self.top(canvas, market::BALLOON.frame(3 + age as u32 / 4), 2),
                _ if self.is_used => {}
                _ => self.top(canvas, market::BALLOON.frame(style % 3), 2),
            },
            Kind::Pigeon if self.is_used => self.draw_fleeing(canvas, art::PIGEON_SQUASHED, art::PIGEON_STARTLED),
            Kind::Bat if self.is_used => self.draw_fleeing(canvas, cathedral::BAT, cathedral::BAT),
            Kind::Brolly | Kind::Vet => {}
            _ if self.is_used => {}
            Kind::Pigeon => self.centred(canvas, art::PIGEON.frame(beat(8))),
            Kind::Bat => self.centred(canvas, cathedral::BAT.frame(beat(7))),
            Kind::Net => self.centred(canvas, sprites::VET_NET.frame(beat(8))),
            Kind::Fish => self.centred(canvas, art::FISH.frame(beat(20))),
            Kind::GoldFish => self.centred(canvas, art::GOLD_FISH.frame(beat(14))),
            Kind::Poison => self.centred(canvas, bottles::POISON),
            Kind::Potion => self.centred(canvas, bottles::POTION),
        }
    }

    /// Centred across it, with the top of its hit box this many rows down the sprite.
    fn top(&self, canvas: &mut Canvas, sprite: Sprite, rows: i32) {
        canvas.sprite(sprite, self.area.centre().0 - sprite.width() / 2, self.area.y - rows);
    }

    fn centred(&self, canvas: &mut Canvas, sprite: Sprite) {
        let (x, y) = self.area.centre();
        canvas.centred(sprite, x, y, Style::new());
    }

    /// 1 while a spring is pressed, and 2 while it rebounds.
    fn pose(&self) -> Option<u32> {
        self.age.filter(|&age| age < 2 * SPRING_TICKS).map(|age| 1 + (age / SPRING_TICKS) as u32)
    }

    /// How far it has gone since it was smashed.
    fn gone_pixels(&self) -> i32 {
        if self.is_used { SMASHED_PIXELS * self.age.unwrap_or(i16::MAX.into()) } else { 0 }
    }

    /// It is pressed flat, and then flaps off below the cat's path.
    fn draw_fleeing(&self, canvas: &mut Canvas, squashed: Sprite, startled: Sprite) {
        let ((x, y), Some(age)) = (self.area.centre(), self.age) else { return };
        let sprite = if age < SPRING_TICKS { squashed } else { startled.frame(age as u32 / 6) };
        canvas.centred(sprite, x - age, y + between(2, 12, age, 10), Style::new());
    }

    fn draw_bell(&self, canvas: &mut Canvas) {
        const SWING: [u32; 9] = [3, 4, 3, 0, 1, 2, 1, 0, 3];
        let frame = self.age.and_then(|age| SWING.get(age as usize / 5)).copied().unwrap_or(0);
        canvas.fill(Rect::new(self.area.centre().0, 0, 1, self.area.y - 4), Colour::TIMBER);
        self.top(canvas, cathedral::BELL.frame(frame), 7);
    }

    fn draw_crane(&self, canvas: &mut Canvas, style: u32) {
        let pivot = (self.home.centre().0, PIVOT_PIXELS);
        if !self.is_used {
            for (right, colour) in [(1, Colour::INK), (0, Colour::PINE)] {
                canvas.line((pivot.0 + right, pivot.1), (self.area.centre().0 + right, self.area.y - 10), colour);
            }
        }
        self.top(canvas, harbour::CARGO.frame(style), 10 - self.gone_pixels());
        canvas.sprite(harbour::JIB, pivot.0 - harbour::JIB.width() / 2, 0);
    }

    fn draw_vent(&self, canvas: &mut Canvas, cat_x: i32, clock: u32) {
        let (x, roof) = (self.home.centre().0, self.home.bottom());
        let mouth = roof - works::VENT.height();
        if self.home.x - cat_x > JET_PIXELS.0 - 8 || self.is_used {
            canvas.sprite(works::HISS.frame(clock / 8), x - works::HISS.width() / 2, mouth + 2 - works::HISS.height());
        } else {
            let above = Rect::new(x - works::STEAM.width(), 0, 2 * works::STEAM.width(), roof - 2);
            canvas.within(above, |canvas| self.top(canvas, works::STEAM.frame(clock / 7), 5));
        }
        canvas.sprite(works::VENT, x - works::VENT.width() / 2, mouth + 1);
    }
}

fn draw_gust(canvas: &mut Canvas, area: Rect, clock: u32) {
    let tile = harbour::GUST.frame(clock / 5);
    for y in (area.y..Screen::WIDE.area().h).step_by(tile.height() as usize) {
        canvas.sprite(tile, area.x, y);
    }
}
