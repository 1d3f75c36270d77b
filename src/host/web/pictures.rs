//! Screenshots and clips. The page draws their frames, and the helper thread encodes them.

use anyhow::{Context, Result};
use wasm_bindgen::prelude::*;

use crate::console::{Canvas, Screen};
use crate::host::pictures::{self, Gif, SHARING_SCALE};
use crate::shell::{Scene, Task};

#[wasm_bindgen]
extern "C" {
    /// The next `frames` calls of `frame` make one picture, which the helper thread gives to an `Encoder`.
    #[wasm_bindgen(js_namespace = hothouseHelper)]
    fn begin(is_clip: bool, width: u16, height: u16, frames: usize);

    #[wasm_bindgen(js_namespace = hothouseHelper)]
    fn frame(packed: &[u8]);
}

/// A picture whose frames are still to be sent.
pub struct Unsent {
    is_clip: bool,
    scenes: Vec<Scene>,
    sent: usize,
}

impl Unsent {
    /// `None` for a task that saves no picture.
    pub fn new(task: Task) -> Option<Unsent> {
        match task {
            Task::SaveScreenshot(scene) => Some(Unsent { is_clip: false, scenes: vec![*scene], sent: 0 }),
            Task::SaveClip(scenes) => Some(Unsent { is_clip: true, scenes, sent: 0 }),
            _ => None,
        }
    }

    /// Sends one frame, and says whether any are left.
    pub fn send_frame(&mut self) -> bool {
        let Some(scene) = self.scenes.get(self.sent) else { return false };
        if self.sent == 0 {
            begin(self.is_clip, scene.screen.width, scene.screen.height, self.scenes.len());
        }
        let mut canvas = Canvas::new(scene.screen);
        scene.draw(&mut canvas);
        frame(&canvas.pack());
        self.sent += 1;
        self.sent < self.scenes.len()
    }
}

// It is public to the page alone.
#[allow(unnameable_types)]
#[wasm_bindgen]
pub struct Encoder {
    screen: Screen,
    frames: usize,
    done: usize,
    /// Only a clip has one.
    gif: Option<Gif<Vec<u8>>>,
}

#[wasm_bindgen]
impl Encoder {
    #[wasm_bindgen(constructor)]
    pub fn new(is_clip: bool, width: u16, height: u16, frames: usize) -> Result<Encoder, String> {
        let screen = Screen { width, height };
        let gif = is_clip.then(|| Gif::new(Vec::new(), screen, SHARING_SCALE)).transpose();
        Ok(Encoder { screen, frames, done: 0, gif: gif.map_err(|error| error.to_string())? })
    }

    /// What to tell the player before the next frame, if anything.
    pub fn notice(&self) -> Option<String> {
        self.gif.as_ref().and_then(|_| pictures::progress_notice(self.done, self.frames))
    }

    /// Returns the file once it has had its last frame.
    pub fn add(&mut self, packed: &[u8]) -> Result<Option<Vec<u8>>, String> {
        self.encode(packed).map_err(|error| error.to_string())
    }

    fn encode(&mut self, packed: &[u8]) -> Result<Option<Vec<u8>>> {
        let canvas = Canvas::unpack(self.screen, packed).context("a frame is of the wrong size")?;
        let Some(gif) = &mut self.gif else {
            let mut file = Vec::new();
            pictures::write_png(&mut file, &canvas, SHARING_SCALE)?;
            return Ok(Some(file));
        };
        gif.add(&canvas)?;
        self.done += 1;
        self.gif.take_if(|_| self.done == self.frames).map(Gif::finish).transpose()
    }
}
