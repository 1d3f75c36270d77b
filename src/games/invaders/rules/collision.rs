//! Decides what a shot hits when it touches several things at once.

use crate::console::Rect;

/// Of all the targets that a shot touches, keeps the one that it reaches first. In a tie, the one added first wins.
pub struct FirstHit<T> {
    climbing: bool,
    /// With how far along the shot's path it lies.
    nearest: Option<(T, i32)>,
}

impl<T> FirstHit<T> {
    pub fn climbing() -> FirstHit<T> {
        FirstHit { climbing: true, nearest: None }
    }

    pub fn falling() -> FirstHit<T> {
        FirstHit { climbing: false, nearest: None }
    }

    /// `contact` is the part of the shot that lies on the target, if any does.
    pub fn add(&mut self, target: T, contact: Option<Rect>) {
        let Some(contact) = contact else { return };
        let distance = if self.climbing { -contact.bottom() } else { contact.y };
        if self.nearest.as_ref().is_none_or(|&(_, nearest)| distance < nearest) {
            self.nearest = Some((target, distance));
        }
    }

    pub fn target(self) -> Option<T> {
        self.nearest.map(|(target, _)| target)
    }
}
