//! How things move. Each place follows from how far the cat has run, so a search can look ahead at no cost.

use crate::console::motion::{between, cosine, sine};
use crate::console::{Point, Rect};

/// A crane's rope hangs from this row.
pub const PIVOT_PIXELS: i32 = 16;
/// A jet rises while it is between these distances ahead of the cat.
pub const JET_PIXELS: (i32, i32) = (190, 140);
/// How far the cat runs while something that was thrown is on its way.
pub const THROW_PIXELS: i32 = 132;

/// A stop on the vet's route: how far the cat has run since it began, and her centre, from the cat's left edge.
pub type Waypoint = (i32, Point);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    Bobbing {
        pixels: i32,
    },
    Oncoming,
    Swinging,
    Jet,
    Riding {
        roof: i32,
    },
    /// From this point, as a waypoint gives it, in an arc that is so much higher than a straight line.
    Thrown {
        from: Point,
        arch: i32,
    },
    Flying {
        route: &'static [Waypoint],
        raised: i32,
    },
}

impl Motion {
    /// Takes the thing's place as the cat draws level with it, or as its route begins. `None` while it is not there.
    pub fn apply(self, home: Rect, cat_x: i32) -> Option<Rect> {
        let ahead = home.x - cat_x;
        let risen = |from, to| between(from, to, JET_PIXELS.0 - ahead, JET_PIXELS.0 - JET_PIXELS.1);
        Some(match self {
            Motion::Still => home,
            // A phase has 256 steps, so a bob takes 170 pixels of running, a bat's wave 128, and a swing 205.
            Motion::Bobbing { pixels } => home.moved(0, sine(ahead * 3 / 2, pixels)),
            Motion::Oncoming => home.moved(ahead / 3, sine(ahead * 2, 12)),
            Motion::Swinging => {
                let (sway, rope) = (sine(ahead * 5 / 4, 1 << 10), home.y - PIVOT_PIXELS);
                // Out to nine twentieths of the rope's length, which is 27 degrees.
                let right = sway * rope * 9 / (20 << 10);
                home.moved(right, (rope * rope - right * right).isqrt() - rope)
            }
            Motion::Jet => {
                let top = risen(home.bottom(), home.y);
                Rect { y: top, h: home.bottom() - top, ..home }
            }
            Motion::Riding { roof } => Rect { y: risen(roof - 2 * home.h, home.y), ..home },
            Motion::Thrown { from, arch } => {
                if ahead > THROW_PIXELS {
                    return None;
                }
                let (x, y) = home.centre();
                let rise = 4 * arch * ahead * (THROW_PIXELS - ahead) / (THROW_PIXELS * THROW_PIXELS);
                let start = home.x - THROW_PIXELS + from.0;
                home.moved((start - x) * ahead / THROW_PIXELS, (from.1 - y) * ahead / THROW_PIXELS - rise)
            }
            Motion::Flying { route, raised } => {
                let (x, y) = along(route, -ahead)?;
                Rect::around(cat_x + x, y - raised, home.w, home.h)
            }
        })
    }
}

/// Sideways she keeps an even speed between waypoints, and up and down she eases.
pub fn along(route: &[Waypoint], run: i32) -> Option<Point> {
    let leg = route.windows(2).find(|leg| (leg[0].0..leg[1].0).contains(&run))?;
    let ((start, from), (end, to)) = (leg[0], leg[1]);
    let eased = 256 - cosine(between(0, 128, run - start, end - start), 256);
    Some((between(from.0, to.0, run - start, end - start), between(from.1, to.1, eased, 512)))
}
