//! The last seconds on screen, for a clip. It keeps scenes, which are a few kilobytes each, and never pixels.

use std::collections::VecDeque;

use super::scene::Scene;
use crate::console::TICKS_PER_SECOND;

/// A GIF cannot show sixty frames a second, so a clip has one for this many ticks.
pub const TICKS_PER_CLIP_FRAME: u32 = 2;
const CLIP_FRAMES: usize = (10 * TICKS_PER_SECOND / TICKS_PER_CLIP_FRAME) as usize;

pub struct Reel(VecDeque<Scene>);

impl Default for Reel {
    /// At its full size, since growing would make some frames late.
    fn default() -> Reel {
        Reel(VecDeque::with_capacity(CLIP_FRAMES))
    }
}

impl Reel {
    /// A clip has one size, so a scene of another starts it afresh.
    pub fn push(&mut self, scene: Scene) {
        if self.0.back().is_some_and(|last| last.screen != scene.screen) {
            self.0.clear();
        }
        if self.0.len() == CLIP_FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(scene);
    }

    pub fn scenes(&self) -> Vec<Scene> {
        self.0.iter().cloned().collect()
    }
}
