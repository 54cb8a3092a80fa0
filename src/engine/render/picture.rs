use glam::UVec2;

/// A frame read back from the GPU: RGB, from the top row down.
pub struct Picture {
    pub size: UVec2,
    pub rgb: Vec<u8>,
}

impl Picture {
    /// It is compressed lightly, because a player waits for it.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.rgb));
        written.expect("there are three bytes for each pixel, and memory takes any write");
        bytes
    }
}
