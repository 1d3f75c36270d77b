//! The designed stretches from which a course is put together, and their notation.
//!
//! `piece NAME TIER` begins one. Each further line is a kind and the places of some things of it, in pixels:
//!
//! | Line | Each place |
//! |---|---|
//! | `roof`, `belt`, `gust` | Its left edge, its width and its top |
//! | `hanger` | Its middle and its bottom |
//! | `fish`, `gold-fish`, `poison`, `potion` | Its centre |
//! | `arc` | Where the cat's paws leave for a leap, along which two fish are laid |
//! | Any other | Its middle and its top. Two fish are laid along the bounce from a spring |
//!
//! Each time that a piece is laid it is one of two versions. A line that starts with `a:` or `b:` is in only that one.

use super::kind::{Habit, Kind, Touch};
use super::motion::Motion;
use super::thing::Thing;
use super::tuning::{self, MILLI};
use crate::console::{Point, Rect};
use crate::games::cat::rules::tuning::{CAT_SIZE_PIXELS, GRAVITY_MILLIPIXELS, LEAP_MILLIPIXELS};

/// What is built goes on below the screen, and what hangs goes on above it.
const BEYOND_PIXELS: (i32, i32) = (-40, 240);
/// A fish is caught from about this far beyond its picture.
const FISH_MARGIN_PIXELS: i32 = 4;
/// When the cat passes the fish of a leap, and of a bounce. The last is about when to pounce again.
const LEAP_FISH_TICKS: [i32; 2] = [16, 32];
const BOUNCE_FISH_TICKS: [i32; 2] = [11, 42];

#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: &'static str,
    /// From 1, the easiest, to 3. A piece of tier 0 is laid only by its name.
    pub tier: i32,
    pub versions: [Vec<Thing>; 2],
}

impl Piece {
    pub fn width(&self) -> i32 {
        self.versions[0]
            .iter()
            .filter(|thing| thing.kind.touch().is_solid())
            .map(|thing| thing.home.right())
            .max()
            .unwrap_or(0)
    }
}

/// The error has the line that is wrong.
pub fn parse(text: &'static str) -> Result<Vec<Piece>, String> {
    let mut pieces: Vec<Piece> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        read_line(line, &mut pieces).ok_or_else(|| format!("cannot lay {line:?}"))?;
    }
    for things in pieces.iter_mut().flat_map(|piece| &mut piece.versions) {
        let walls = Vec::from_iter(
            things
                .iter()
                .filter(|thing| thing.kind.spring().is_none() && thing.kind.touch().can_crash())
                .map(|wall| wall.home),
        );
        // A line of fish must not lead into anything.
        things.retain(|thing| {
            thing.kind != Kind::Fish || walls.iter().all(|wall| !wall.overlaps(thing.home.inset(FISH_MARGIN_PIXELS)))
        });
    }
    Ok(pieces)
}

fn read_line(line: &'static str, pieces: &mut Vec<Piece>) -> Option<()> {
    match Vec::from_iter(line.split_whitespace())[..] {
        ["piece", name, tier] => pieces.push(Piece { name, tier: tier.parse().ok()?, versions: [vec![], vec![]] }),
        ["a:", ref words @ ..] => add(words, &mut pieces.last_mut()?.versions[0])?,
        ["b:", ref words @ ..] => add(words, &mut pieces.last_mut()?.versions[1])?,
        ref words => {
            for things in &mut pieces.last_mut()?.versions {
                add(words, things)?;
            }
        }
    }
    Some(())
}

fn add(words: &[&str], things: &mut Vec<Thing>) -> Option<()> {
    let (&word, numbers) = words.split_first()?;
    let numbers = numbers.iter().map(|number| number.parse::<i16>().ok().map(i32::from)).collect::<Option<Vec<_>>>()?;
    if word == "arc" {
        let (places, []) = numbers.as_chunks() else { return None };
        for &[x, y] in places {
            things.extend(fish_along((x, y), LEAP_MILLIPIXELS, LEAP_FISH_TICKS));
        }
        return Some(());
    }
    let kind = Kind::ALL.into_iter().find(|kind| kind.traits().id == word)?;
    if kind.traits().habit == Habit::Built {
        let (places, []) = numbers.as_chunks() else { return None };
        things.extend(
            places.iter().map(|&[x, w, y]| Thing::new(kind, Rect::new(x, y, w, BEYOND_PIXELS.1 - y), Motion::Still)),
        );
        return Some(());
    }
    let (places, []) = numbers.as_chunks() else { return None };
    for &[x, y] in places {
        things.push(place(kind, (x, y), things)?);
        if let Some(spring) = kind.spring() {
            things.extend(fish_along((x, y), spring.launch, BOUNCE_FISH_TICKS));
        }
    }
    Some(())
}

/// `None` if it needs a roof under it, and `earlier` has none there.
fn place(kind: Kind, (x, y): Point, earlier: &[Thing]) -> Option<Thing> {
    let traits = kind.traits();
    let (w, h) = traits.size;
    let is_under = |thing: &&Thing| {
        matches!(thing.kind.touch(), Touch::Ground { .. }) && (thing.home.x..thing.home.right()).contains(&x)
    };
    let roof = earlier.iter().find(is_under).map(|roof| roof.home.y);
    let from_top = Rect::new(x - w / 2, y, w, h);
    let (home, motion) = match traits.habit {
        Habit::Still if matches!(traits.touch, Touch::Food { .. } | Touch::Bottle(_)) => {
            (Rect::around(x, y, w, h), Motion::Still)
        }
        Habit::Built | Habit::Still => (from_top, Motion::Still),
        Habit::Standing => (Rect { h: roof? - y, ..from_top }, Motion::Still),
        Habit::Hanging => (Rect { y: BEYOND_PIXELS.0, h: y - BEYOND_PIXELS.0, ..from_top }, Motion::Still),
        Habit::Bobbing { pixels } => (from_top, Motion::Bobbing { pixels }),
        Habit::Oncoming => (from_top, Motion::Oncoming),
        Habit::Swinging => (from_top, Motion::Swinging),
        Habit::Jet => (Rect { h: roof? - y, ..from_top }, Motion::Jet),
        Habit::Riding => (from_top, Motion::Riding { roof: roof? }),
    };
    Some(Thing::new(kind, home, motion))
}

/// On the cat's own path, after its paws have left a point at this speed. Those that would be off the screen are left out.
fn fish_along((x, y): Point, launch: i32, ticks: [i32; 2]) -> impl Iterator<Item = Thing> {
    let (w, h) = Kind::Fish.traits().size;
    ticks.into_iter().filter_map(move |ticks| {
        let down = (launch * ticks + GRAVITY_MILLIPIXELS * ticks * (ticks + 1) / 2) / MILLI - CAT_SIZE_PIXELS / 2;
        let home = Rect::around(x + ticks * tuning::PACE / tuning::STEPS_A_PIXEL, y + down, w, h);
        (home.y > 0).then_some(Thing::new(Kind::Fish, home, Motion::Still))
    })
}
