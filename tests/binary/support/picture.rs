use std::fs::File;
use std::io::BufReader;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Picture {
        Picture { width, pixels: (0..width * height).map(|at| pixel(at % width, at / width)).collect() }
    }

    pub fn load(path: &str) -> Picture {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Picture { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    pub fn save(&self, path: &str) {
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }

    pub fn enlarged(&self, scale: usize) -> Picture {
        Picture::from_fn(self.width * scale, self.height() * scale, |x, y| self.at(x / scale, y / scale))
    }
}
