//! Indexed PNG files. Editors reorder a file's palette freely, so its colours are matched by value.

use std::io::Cursor;

use super::sheet::Drawing;
use super::swatches::{SPARE_START, Swatch};

const MOST_SIDE_PIXELS: u32 = 4096;
const MOST_PIXELS: u32 = 1 << 20;

/// `stem` is the file's name without its ending: `flag`, or `flag-4` for four frames side by side.
pub fn parse(stem: &str, bytes: &[u8], console: &[Swatch], scene: &[Swatch]) -> Result<Drawing, String> {
    let counted = stem.rsplit_once('-').and_then(|(name, count)| Some((name, count.parse::<usize>().ok()?)));
    let (name, frames) = counted.unwrap_or((stem, 1));
    let (full_width, colours) = decode(bytes)?;
    if frames == 0 || !full_width.is_multiple_of(frames) {
        return Err(format!("its width of {full_width} pixels does not divide into {frames} frames"));
    }
    let (width, height) = (full_width / frames, colours.len() / full_width);
    let entries = Vec::from_iter(scene.iter().zip(SPARE_START..).chain(console.iter().zip(1..)));

    let mut pixels = vec![0; colours.len()];
    let mut last = ([0; 4], 0);
    for (at, &rgba) in colours.iter().enumerate() {
        let (x, y) = (at % full_width, at / full_width);
        if rgba != last.0 {
            last = (rgba, entry_of(rgba, &entries).map_err(|cause| format!("the pixel at {x},{y} {cause}"))?);
        }
        pixels[(x / width * height + y) * width + x % width] = last.1;
    }
    Ok(Drawing { name: name.into(), width, height, pixels })
}

fn entry_of([red, green, blue, alpha]: [u8; 4], entries: &[(&Swatch, u8)]) -> Result<u8, String> {
    match (alpha, entries.iter().find(|(swatch, _)| swatch.rgb == [red, green, blue])) {
        (0, _) => Ok(0),
        (u8::MAX, Some(&(_, entry))) => Ok(entry),
        (u8::MAX, None) => Err(format!("is {red:02x}{green:02x}{blue:02x}, which is not in the palette")),
        _ => Err("is partly transparent; make it clear or solid".into()),
    }
}

/// The width, and every pixel as RGBA. A file that an editor has saved in full colour gives the same.
fn decode(bytes: &[u8]) -> Result<(usize, Vec<[u8; 4]>), String> {
    let unreadable = |error: png::DecodingError| format!("it is not a whole PNG file: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    if width.max(height) > MOST_SIDE_PIXELS || width * height > MOST_PIXELS {
        return Err(format!("it is {width}x{height}; the limit is {MOST_SIDE_PIXELS} a side and {MOST_PIXELS} pixels"));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [red, green, blue, alpha] => [red, green, blue, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
    });
    Ok((frame.width as usize, pixels.collect()))
}
