//! The cat itself: a body in some pose, a head with its ears set to match, and a face.

use crate::assets::sprites::{self, cat as art};
use crate::console::motion::{cosine, sine};
use crate::console::{Canvas, Colour, Point, Recolour, Rect, Sprite, Style};
use crate::games::cat::rules::tuning::{GRAVITY_MILLIPIXELS, LEAP_MILLIPIXELS};

/// All that is drawn of the cat, relative to the centre of its hit box.
pub const BOUNDS: Rect = Rect::new(-24, -18, 38, 33);
/// A ghost's head, ears, body and tail, from the middle of its hit box.
pub const GHOST: [Rect; 6] = [
    Rect::around(4, -3, 16, 14),
    Rect::around(-1, -10, 4, 8),
    Rect::around(9, -10, 4, 8),
    Rect::around(-6, 3, 18, 10),
    Rect::around(-16, -1, 6, 4),
    Rect::around(-18, -5, 4, 8),
];
/// From the centre of a sitting cat's hit box down to what it sits on.
pub const SEAT_PIXELS: i32 = 13;

const LEAP_FRAMES: i32 = 13;
const LEAP_FRAME_TICKS: i32 = 3;
const FLAIL_FRAME_TICKS: u32 = 6;

/// In the order of the frames of its sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Keen,
    Blinking,
    Eager,
    Alarmed,
    Gleeful,
    Fierce,
    Sick,
    Dazed,
}

/// In the order of the frames of the head.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ears {
    Pricked,
    Swept,
    Blown,
    Drooping,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Sitting,
    Washing,
    /// A frame of the leap, which goes from a crouch through the spring, the rise and the float to the fall.
    Leaping(u32),
    Flailing,
    Smashing,
    Bonked,
    /// Head over heels, by this many quarter turns.
    Tumbling(i32),
    Slumped,
}

impl Pose {
    /// Every leap starts at the same speed, so the speed tells how far through one the cat is.
    pub fn at_speed(speed: i32) -> Pose {
        match (speed - LEAP_MILLIPIXELS - 1).max(0) / GRAVITY_MILLIPIXELS / LEAP_FRAME_TICKS {
            frame @ ..LEAP_FRAMES => Pose::Leaping(frame as u32),
            _ => Pose::Flailing,
        }
    }

    /// The face that goes with it, when nothing else is on the cat's mind.
    pub fn face(self) -> Face {
        match self {
            Pose::Washing => Face::Blinking,
            Pose::Leaping(0..=4) => Face::Eager,
            Pose::Sitting | Pose::Leaping(_) => Face::Keen,
            Pose::Flailing => Face::Alarmed,
            Pose::Smashing => Face::Fierce,
            Pose::Bonked | Pose::Tumbling(_) | Pose::Slumped => Face::Dazed,
        }
    }

    /// Ears lag behind the body: they are swept back as it springs, and blown up once it falls fast.
    fn ears(self) -> Ears {
        match self {
            Pose::Slumped => Ears::Drooping,
            Pose::Leaping(0..=3) | Pose::Smashing => Ears::Swept,
            Pose::Sitting | Pose::Washing | Pose::Leaping(4..=10) => Ears::Pricked,
            Pose::Leaping(_) | Pose::Flailing | Pose::Bonked | Pose::Tumbling(_) => Ears::Blown,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Figure {
    /// Of the hit box.
    pub centre: Point,
    pub pose: Pose,
    pub face: Face,
}

impl Figure {
    /// Its fur after a potion.
    pub const QUEASY: &'static Recolour = &Recolour::swapping(&[
        (Colour::YELLOW, Colour::SPROUT),
        (Colour::GOLD, Colour::PEAR),
        (Colour::AMBER, Colour::APPLE),
        (Colour::CLAY, Colour::EMERALD),
    ]);

    pub fn new(centre: Point, pose: Pose) -> Figure {
        Figure { centre, pose, face: pose.face() }
    }

    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        let style = if self.face == Face::Sick { Style::new().recoloured(Figure::QUEASY) } else { Style::new() };
        self.draw_styled(canvas, style, clock);
    }

    /// In another cat's colours.
    pub fn draw_in(&self, canvas: &mut Canvas, coat: &Recolour, clock: u32) {
        self.draw_styled(canvas, Style::new().recoloured(coat), clock);
    }

    fn draw_styled(&self, canvas: &mut Canvas, style: Style, clock: u32) {
        let body = match self.pose {
            Pose::Leaping(frame) => sprites::TABBY_LEAP.frame(frame),
            Pose::Flailing | Pose::Tumbling(_) => sprites::TABBY_FLAIL.frame(clock / FLAIL_FRAME_TICKS),
            Pose::Smashing => sprites::TABBY_SMASH,
            Pose::Bonked => sprites::TABBY_BONK,
            Pose::Sitting | Pose::Washing | Pose::Slumped => sprites::TABBY_SWISH.frame(clock / 10),
        };
        self.draw_part(canvas, body, (0, 0), style);
        let is_seated = matches!(self.pose, Pose::Sitting | Pose::Washing | Pose::Slumped);
        if is_seated {
            self.draw_part(canvas, art::SITTING.frame((self.pose == Pose::Washing).into()), (-2, 8), style);
        }
        let (right, down) = if is_seated { (1, -3) } else { (2, -5) };
        self.draw_part(canvas, art::HEAD.frame(self.pose.ears() as u32), (right, down), style);
        self.draw_part(canvas, art::FACE.frame(self.face as u32), (right, down + 2), Style::new());
    }

    /// Draws a sprite with its centre this far from the cat's, turned as the cat is.
    fn draw_part(&self, canvas: &mut Canvas, sprite: Sprite, (mut right, mut down): Point, style: Style) {
        let turns = if let Pose::Tumbling(turns) = self.pose { turns.rem_euclid(4) } else { 0 };
        for _ in 0..turns {
            (right, down) = (-down, right);
        }
        canvas.centred(sprite, self.centre.0 + right, self.centre.1 + down, style.turned(turns));
    }
}

/// They circle this point, over a dazed cat.
pub fn draw_stars(canvas: &mut Canvas, (x, y): Point, time: i32) {
    for star in 0..3 {
        let angle = time * 4 + star * 85;
        canvas.centred(art::STAR, x + cosine(angle, 11), y + sine(angle, 3), Style::new());
    }
}
