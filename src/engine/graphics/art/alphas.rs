//! A sprite's alpha, apart from its colours. A byte to the pixel lets a loop test many pixels at a time.

use glam::{UVec2, uvec2};
use vello_cpu::Pixmap;

pub struct Alphas {
    pub width: usize,
    /// Row by row.
    pub values: Vec<u8>,
}

impl Alphas {
    pub fn of(pixmap: &Pixmap) -> Self {
        // Shifting whole pixels is vectorised better than picking every fourth byte.
        let values =
            pixmap.data_as_u8_slice().as_chunks().0.iter().map(|&pixel| (u32::from_le_bytes(pixel) >> 24) as u8);
        Self { width: pixmap.width().into(), values: values.collect() }
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.width as u32, (self.values.len() / self.width) as u32)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.values.chunks(self.width)
    }
}
