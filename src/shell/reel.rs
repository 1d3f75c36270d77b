//! Screenshots and clips. The reel keeps scenes, which are a few kilobytes each, and never pixels.

use super::scene::Scene;
use super::{Errand, Shell};
use crate::assets::sounds::shell as sounds;
use crate::console::TICKS_PER_SECOND;

/// A GIF cannot show sixty frames a second, so a clip has one for this many ticks.
pub const TICKS_PER_CLIP_FRAME: u32 = 2;
const CLIP_FRAMES: usize = (10 * TICKS_PER_SECOND / TICKS_PER_CLIP_FRAME) as usize;

impl Shell {
    /// A pause is left out, so that a clip saved from its panel shows the play.
    pub(super) fn record(&mut self) {
        if !self.tick.is_multiple_of(TICKS_PER_CLIP_FRAME.into()) || self.is_paused() {
            return;
        }
        let scene = self.scene().without_notice();
        if self.reel.back().is_some_and(|last| last.screen != scene.screen) {
            self.reel.clear();
        }
        if self.reel.len() == CLIP_FRAMES {
            self.reel.pop_front();
        }
        self.reel.push_back(scene);
    }

    pub(super) fn save_screenshot(&mut self) {
        let scene = self.scene().without_notice();
        self.cues.play(&sounds::SHUTTER);
        self.errands.push(Errand::SaveScreenshot(Box::new(if self.is_paused() {
            scene.without_panel()
        } else {
            scene
        })));
    }

    pub(super) fn save_clip(&mut self) {
        let scenes: Vec<Scene> =
            if self.reel.is_empty() { vec![self.scene()] } else { self.reel.iter().cloned().collect() };
        self.cues.play(&sounds::SHUTTER);
        self.notices.show("Saving a clip…");
        self.errands.push(Errand::SaveClip(scenes));
    }
}
