//! A QR code, for carrying a link to a phone.

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use crate::console::{Canvas, Colour, Layer, Rect, Screen};

/// The clear modules that a scanner needs all round.
const QUIET_ZONE: i32 = 4;

pub struct Qr(Layer);

impl Qr {
    /// As large as whole pixels allow in a square of this side. `None` if the text is too long for that.
    pub fn new(text: &str, side: i32) -> Option<Qr> {
        let largest = u8::try_from((side - 2 * QUIET_ZONE - 17) / 4).ok().filter(|&version| version > 0)?;
        let (segments, largest) = ([QrSegment::make_bytes(text.as_bytes())], Version::new(largest.min(40)));
        // A code is as good as random, so trying all eight masks would only hold up a tick.
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            largest,
            Some(Mask::new(0)),
            true,
        )
        .ok()?;
        let modules = code.size() + 2 * QUIET_ZONE;
        let scale = side / modules;
        let pixels = (modules * scale) as u16;
        Some(Qr(Layer::new(Screen { width: pixels, height: pixels }, |canvas| {
            canvas.clear(Colour::WHITE);
            for y in 0..code.size() {
                for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                    canvas
                        .fill(Rect::new((x + QUIET_ZONE) * scale, (y + QUIET_ZONE) * scale, scale, scale), Colour::INK);
                }
            }
        })))
    }

    pub fn draw(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        canvas.layer_centred(&self.0, x, y);
    }
}
