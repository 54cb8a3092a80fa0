//! Finds rectangles inside a large sprite that are wholly opaque, so that what lies behind them need not be drawn.

use std::ops::Range;

use glam::{UVec2, uvec2};

use super::alphas::Alphas;
use super::coverage::SLACK;
use crate::engine::graphics::rect::Rect;

const MOST_CORES: usize = 6;
/// A core has at least this many pixels.
const SMALLEST: u32 = 30 * 30;
/// The sprite is cut into this many cells each way, so that a row of them is a `u64`.
const CELLS: u32 = u64::BITS;

/// The cores do not overlap, and are in the sprite's pixels.
pub fn cores(alphas: &Alphas) -> Vec<Rect> {
    let size = alphas.size();
    if size.element_product() < 8 * SMALLEST {
        return Vec::new();
    }
    let corner = |cell: UVec2| cell * size / CELLS;
    let columns = Vec::from_iter((0..CELLS).map(|column| {
        let [left, right] = [column, column + 1].map(|column| corner(uvec2(column, 0)).x);
        spread(left, right, size.x)
    }));
    let mut rows: [u64; CELLS as usize] = std::array::from_fn(|row| {
        let [top, bottom] = [row, row + 1].map(|row| corner(uvec2(0, row as u32)).y);
        let least = least_alphas(alphas, spread(top, bottom, size.y));
        let is_opaque = |pixels: &Range<usize>| least[pixels.clone()].iter().all(|&alpha| alpha == u8::MAX);
        columns.iter().rev().fold(0, |bits, pixels| bits << 1 | u64::from(is_opaque(pixels)))
    });
    let next = || {
        let [min, max] = largest(&rows)?;
        let columns = u64::MAX >> (CELLS - (max.x - min.x)) << min.x;
        rows[min.y as usize..max.y as usize].iter_mut().for_each(|row| *row &= !columns);
        let [min, max] = [min, max].map(corner);
        ((max - min).element_product() >= SMALLEST).then(|| Rect { min: min.as_vec2(), max: max.as_vec2() })
    };
    std::iter::from_fn(next).take(MOST_CORES).collect()
}

/// The pixels that filtering mixes into those from `from` up to `to`.
fn spread(from: u32, to: u32, length: u32) -> Range<usize> {
    from.saturating_sub(SLACK as u32) as usize..(to + SLACK as u32).min(length) as usize
}

/// The least alpha in each column of these rows.
fn least_alphas(alphas: &Alphas, rows: Range<usize>) -> Vec<u8> {
    let mut least = vec![u8::MAX; alphas.width];
    for row in alphas.rows().take(rows.end).skip(rows.start) {
        least.iter_mut().zip(row).for_each(|(least, &alpha)| *least = alpha.min(*least));
    }
    least
}

/// The corners of the largest rectangle of set bits.
fn largest(rows: &[u64]) -> Option<[UVec2; 2]> {
    let (mut best, mut most) = (None, 0);
    for top in 0..rows.len() {
        let mut common = u64::MAX;
        for (bottom, row) in (top as u32 + 1..).zip(&rows[top..]) {
            common &= row;
            let mut runs = common;
            while runs != 0 {
                let left = runs.trailing_zeros();
                let [min, max] = [uvec2(left, top as u32), uvec2(left + (runs >> left).trailing_ones(), bottom)];
                if (max - min).element_product() > most {
                    (best, most) = (Some([min, max]), (max - min).element_product());
                }
                runs &= u64::MAX.unbounded_shl(max.x);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use vello_cpu::Pixmap;

    use super::*;

    #[test]
    fn cores_take_in_most_of_a_shape_and_no_pixel_that_lets_light_through() {
        let mut pixmap = Pixmap::new(300, 200);
        let place = |index: usize| vec2((index % 300) as f32, (index / 300) as f32) + 0.5;
        for (index, pixel) in pixmap.data_mut().iter_mut().enumerate() {
            let is_solid = ((place(index) - vec2(150.0, 100.0)) / vec2(145.0, 95.0)).length() < 1.0;
            pixel.a = if is_solid && index != 100 * 300 + 200 { u8::MAX } else { u8::MAX - 1 };
        }
        let cores = cores(&Alphas::of(&pixmap));
        assert!(cores.iter().map(|core| core.size().element_product()).sum::<f32>() > 24_000.0, "{cores:?}");
        for (index, _) in pixmap.data().iter().enumerate().filter(|(_, pixel)| pixel.a < u8::MAX) {
            assert!(!cores.iter().any(|core| core.grown(SLACK).contains(place(index))));
        }
    }
}
