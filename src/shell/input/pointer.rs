//! Follows a mouse or a finger, and tells taps, drags and swipes apart.

use std::collections::VecDeque;

use crate::console::{Button, Point};

/// A pointer that goes further than this from where it went down is dragging, and no longer tapping.
const TAP_SLACK_PIXELS: i32 = 8;
const SWIPE_PIXELS: i32 = 8;

/// Places are pixels of the console's screen, and may lie off it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointerEvent {
    Down(Point),
    Move(Point),
    Up,
    /// The system has taken the pointer away, so this is no tap.
    Cancel,
    /// A mouse's second button.
    Back,
    /// Notches toward the end of a list.
    Wheel(i32),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Idle,
    /// A mouse has moved with no button down.
    Hover,
    Pressed,
    Held,
    Released,
}

/// The pointer during one tick.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pointer {
    pub phase: Phase,
    pub at: Point,
    /// Where it last went down.
    pub from: Point,
    /// It was hovering there before it went down, as only a mouse can.
    pub hovered: bool,
    pub dragged: bool,
    /// For how many ticks it has been down.
    pub ticks: u32,
    /// The direction of its latest swipe, until it is lifted.
    pub swipe: Option<Button>,
    /// Whether it has swiped on this very tick.
    pub swiped: bool,
    pub wheel: i32,
    pub back: bool,
}

impl Pointer {
    pub fn is_down(&self) -> bool {
        matches!(self.phase, Phase::Pressed | Phase::Held)
    }

    pub fn is_idle(&self) -> bool {
        self.phase == Phase::Idle && self.wheel == 0
    }

    pub fn tapped(&self) -> bool {
        self.phase == Phase::Released && !self.dragged
    }
}

#[derive(Default)]
pub struct PointerTracker {
    /// What no tick has taken yet.
    waiting: VecDeque<PointerEvent>,
    now: Pointer,
    /// The next swipe is measured from here.
    swipe_start: Point,
    /// The rest of this press is to be ignored.
    cancelled: bool,
}

impl PointerTracker {
    pub fn push(&mut self, event: PointerEvent) {
        self.waiting.push_back(event);
    }

    /// Ignores a press that is under way, as when the page that it began on has gone.
    pub fn cancel(&mut self) {
        self.cancelled = self.now.is_down() || self.cancelled;
        self.now.phase = Phase::Idle;
    }

    /// Lets go, where the release will never come.
    pub fn release(&mut self) {
        *self = PointerTracker::default();
    }

    /// Applies events up to and including one press or release, so that each has a tick of its own.
    pub fn next(&mut self) -> Pointer {
        let phase = if self.now.is_down() { Phase::Held } else { Phase::Idle };
        self.now = Pointer {
            phase,
            ticks: self.now.ticks.saturating_add(1),
            swiped: false,
            wheel: 0,
            back: false,
            ..self.now
        };
        while let Some(event) = self.waiting.pop_front() {
            match event {
                PointerEvent::Move(at) => self.move_to(at),
                PointerEvent::Wheel(notches) => self.now.wheel = self.now.wheel.saturating_add(notches),
                PointerEvent::Back => self.now.back = true,
                PointerEvent::Down(at) => {
                    let hovered = self.now.hovered && self.now.at == at;
                    self.now = Pointer { phase: Phase::Pressed, at, from: at, hovered, ..Pointer::default() };
                    (self.swipe_start, self.cancelled) = (at, false);
                }
                PointerEvent::Up | PointerEvent::Cancel => {
                    let finished = event == PointerEvent::Up && self.now.is_down();
                    self.now.phase = if finished { Phase::Released } else { Phase::Idle };
                    self.cancelled = false;
                }
            }
            if self.now.swiped || self.now.back || matches!(self.now.phase, Phase::Pressed | Phase::Released) {
                break;
            }
        }
        self.now
    }

    fn move_to(&mut self, at: Point) {
        if at == self.now.at || self.cancelled {
            return;
        }
        self.now.at = at;
        if !self.now.is_down() {
            (self.now.phase, self.now.hovered) = (Phase::Hover, true);
            return;
        }
        let distance = (at.0 - self.now.from.0).abs().max((at.1 - self.now.from.1).abs());
        self.now.dragged |= distance > TAP_SLACK_PIXELS;
        self.detect_swipe(at);
    }

    fn detect_swipe(&mut self, at: Point) {
        let (right, down) = (at.0 - self.swipe_start.0, at.1 - self.swipe_start.1);
        let (along, across) = (right.abs().max(down.abs()), right.abs().min(down.abs()));
        if along < SWIPE_PIXELS {
            return;
        }
        let horizontal = if right > 0 { Button::Right } else { Button::Left };
        let vertical = if down > 0 { Button::Down } else { Button::Up };
        let direction = if right.abs() >= down.abs() { horizontal } else { vertical };
        self.swipe_start = at;
        // A thumb moves in an arc, so a second direction in one stroke counts only if it is clear.
        if self.now.swipe.is_none_or(|last| last != direction && along >= 2 * across) {
            (self.now.swipe, self.now.swiped) = (Some(direction), true);
        }
    }
}
