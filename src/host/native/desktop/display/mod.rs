//! Shows a frame in the window, centred at the largest whole scale, through a GPU or without one.

mod gpu;
mod software;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;

use crate::console::{Canvas, Point, Rect, Screen};
use crate::host::crt::{self, Phosphor};
use crate::host::native::crash;
use gpu::Gpu;
use software::Software;

/// A frame that fails is skipped. This many in a row mean that the renderer is lost.
const MOST_FAILURES: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// The GPU if there is a real one, and otherwise software
    Auto,
    /// The GPU, even an emulated one, or exit with 1
    Gpu,
    /// The processor alone
    Software,
}

/// Where the picture lies in the window. Both renderers take it from here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    scale: i32,
    /// How many of each pixel's rows show the gap between two scanlines.
    gap_rows: i32,
    screen: Screen,
    /// Overhangs a window that is smaller than the screen.
    picture: Rect,
    window: PhysicalSize<u32>,
}

impl Placement {
    fn new(screen: Screen, window: PhysicalSize<u32>, crt: bool) -> Placement {
        let (area, width, height) = (screen.area(), window.width as i32, window.height as i32);
        let scale = (width / area.w).min(height / area.h).max(1);
        let (w, h) = (area.w * scale, area.h * scale);
        Placement {
            scale,
            screen,
            gap_rows: if crt { crt::gap_rows(scale) } else { 0 },
            picture: Rect::new((width - w) / 2, (height - h) / 2, w, h),
            window,
        }
    }
}

enum Backend {
    Gpu(Box<Gpu>),
    Software(Box<Software>),
}

pub struct Display {
    window: Arc<Window>,
    wanted: Renderer,
    /// `None` once a GPU is lost and nothing has replaced it.
    backend: Option<Backend>,
    /// The window's, when it was last drawn in.
    size: PhysicalSize<u32>,
    failures: u32,
    phosphor: Phosphor,
}

impl Display {
    pub fn new(window: Arc<Window>, screen: Screen, wanted: Renderer) -> Result<Display> {
        let gpu = match wanted {
            Renderer::Gpu => Some(Gpu::new(&window, screen).context("cannot use the GPU; try --renderer software")?),
            Renderer::Auto if gpu::may_exist() => {
                crash::guard(|| Gpu::new(&window, screen).ok().filter(Gpu::is_real)).ok().flatten()
            }
            Renderer::Auto | Renderer::Software => None,
        };
        let backend = match gpu {
            Some(gpu) => Backend::Gpu(Box::new(gpu)),
            None => software(&window)?,
        };
        Ok(Display {
            size: window.inner_size(),
            window,
            wanted,
            backend: Some(backend),
            failures: 0,
            phosphor: Phosphor::default(),
        })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// The pixel of the screen that lies at a place in the window.
    pub fn to_screen(&self, screen: Screen, place: PhysicalPosition<f64>) -> Point {
        let Placement { scale, picture, .. } = Placement::new(screen, self.size, false);
        ((place.x as i32 - picture.x).div_euclid(scale), (place.y as i32 - picture.y).div_euclid(scale))
    }

    pub fn show(&mut self, canvas: &Canvas, crt: bool) -> Result<()> {
        let size = self.window.inner_size();
        self.size = size;
        // Windows reports no size at all while minimised.
        let Some(backend) = self.backend.as_mut().filter(|_| size.width > 0 && size.height > 0) else { return Ok(()) };
        let placement = Placement::new(canvas.screen(), size, crt);
        self.phosphor.expose(canvas, crt);
        let pixels = &mut self.phosphor.pixels;
        let shown = match backend {
            // wgpu panics if the device is lost while it presents.
            Backend::Gpu(gpu) => crash::guard(|| gpu.show(pixels, placement, &self.window)).unwrap_or_else(|_| {
                self.failures = MOST_FAILURES;
                Err(anyhow!("the GPU was lost"))
            }),
            Backend::Software(software) => software.show(pixels, placement, &self.window),
        };
        self.failures = if shown.is_ok() { 0 } else { self.failures + 1 };
        if self.failures < MOST_FAILURES {
            return Ok(());
        }
        if matches!(backend, Backend::Gpu(_)) {
            // Leaked, because dropping a broken device can panic twice over, which aborts the process.
            std::mem::forget(self.backend.take());
            if self.wanted == Renderer::Auto {
                (self.backend, self.failures) = (Some(software(&self.window)?), 0);
                return Ok(());
            }
        }
        shown.context("cannot draw in the window; try another --renderer")
    }
}

fn software(window: &Arc<Window>) -> Result<Backend> {
    Ok(Backend::Software(Box::new(Software::new(window).context("cannot draw in the window; try --renderer gpu")?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn the_picture_is_centred_at_the_largest_whole_scale(width in 320..5000, height in 180..3000) {
            let Placement { scale, picture, .. } = Placement::new(Screen::WIDE, PhysicalSize::new(width as u32, height as u32), false);
            prop_assert_eq!((picture.w, picture.h), (320 * scale, 180 * scale));
            prop_assert!(picture.w + 320 > width || picture.h + 180 > height);
            prop_assert!(picture.x >= 0 && (0..=1).contains(&(width - picture.right() - picture.x)));
            prop_assert!(picture.y >= 0 && (0..=1).contains(&(height - picture.bottom() - picture.y)));
        }
    }
}
