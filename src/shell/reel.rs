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
    pub fn push(&mut self, mut scene: Scene) {
        // Hundreds of copies of a panel would be freed as thousands of strings, and the allocator stalls to tidy those.
        if let Some(last) = self.0.back() {
            scene.share_panel(last);
        }
        if self.0.len() == CLIP_FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(scene);
    }

    /// A clip has one size, so it begins where the screen last changed.
    pub fn scenes(&self) -> Vec<Scene> {
        let screen = self.0.back().map(|last| last.screen);
        let first = self.0.iter().rposition(|scene| Some(scene.screen) != screen).map_or(0, |other| other + 1);
        self.0.range(first..).cloned().collect()
    }
}
