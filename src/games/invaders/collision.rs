//! The one piece of code that decides what a shot hits.

use crate::console::Rect;

/// What a hit did, for the rest of the game to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Impact {
    /// The shot bursts, and the target stands or crumbles.
    Blocked,
    /// The target bursts too, with its burst's top left here.
    Intercepted(i32, i32),
    Killed {
        points: u32,
    },
    SaucerHit,
    PlayerHit,
}

pub trait Target {
    /// The part of `shot` that lies on it.
    fn contact(&self, shot: Rect) -> Option<Rect>;

    fn hit(&mut self) -> Impact;
}

/// Hits one target at most: the one that a climbing or a falling shot reaches first.
pub fn strike<'a>(shot: Rect, climbing: bool, targets: impl IntoIterator<Item = &'a mut dyn Target>) -> Option<Impact> {
    let touched = targets.into_iter().filter_map(|target| Some((target.contact(shot)?, target)));
    let (_, target) = touched.min_by_key(|(contact, _)| if climbing { -contact.bottom() } else { contact.y })?;
    Some(target.hit())
}

pub fn all<T: Target>(things: &mut [T]) -> impl Iterator<Item = &mut dyn Target> {
    things.iter_mut().map(|thing| thing as &mut dyn Target)
}
