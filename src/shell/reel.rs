//! The last seconds on screen, for a clip. It keeps scenes, which are a few kilobytes each, and never pixels.

use std::collections::VecDeque;

use super::scene::Scene;
use crate::console::TICKS_PER_SECOND;

/// A GIF cannot show sixty frames a second, so a clip has one for this many ticks.
pub const TICKS_PER_CLIP_FRAME: u32 = 2;
const CLIP_FRAMES: usize = (10 * TICKS_PER_SECOND / TICKS_PER_CLIP_FRAME) as usize;

/// Half a second of the end panel closes a clip with the result.
const FRAMES_AFTER_THE_END: u32 = TICKS_PER_SECOND / 2 / TICKS_PER_CLIP_FRAME;

pub struct Reel {
    scenes: VecDeque<Scene>,
    frames_since_the_end: u32,
}

impl Default for Reel {
    /// At its full size, since growing would make some frames late.
    fn default() -> Reel {
        Reel { scenes: VecDeque::with_capacity(CLIP_FRAMES), frames_since_the_end: 0 }
    }
}

impl Reel {
    /// Counts a frame that is due, and says whether to keep it.
    pub fn wants_frame(&mut self, game_is_over: bool) -> bool {
        self.frames_since_the_end = if game_is_over { self.frames_since_the_end.saturating_add(1) } else { 0 };
        self.frames_since_the_end <= FRAMES_AFTER_THE_END
    }

    pub fn push(&mut self, mut scene: Scene) {
        // Hundreds of copies of a panel would be freed as thousands of strings, and the allocator stalls to tidy those.
        if let Some(last) = self.scenes.back() {
            scene.share_panel(last);
        }
        if self.scenes.len() == CLIP_FRAMES {
            self.scenes.pop_front();
        }
        self.scenes.push_back(scene);
    }

    /// A clip has one size, so it begins where the screen last changed.
    pub fn scenes(&self) -> Vec<Scene> {
        let screen = self.scenes.back().map(|last| last.screen);
        let first = self.scenes.iter().rposition(|scene| Some(scene.screen) != screen).map_or(0, |other| other + 1);
        self.scenes.range(first..).cloned().collect()
    }
}
