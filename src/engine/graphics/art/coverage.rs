//! Which of a sprite's pixels can be seen.

use glam::{UVec2, Vec2, Vec4, vec2};
use memchr::{memchr, memrchr};

use super::alphas::Alphas;

/// Filtering spreads a pixel this far.
pub const SLACK: f32 = 2.0;
/// A triangle's width is worked out once for this many rows.
const BAND: usize = 3;

pub struct Coverage {
    width: usize,
    /// There is a 1 for each pixel that shows and a 0 for any other, row by row.
    shows: Vec<u8>,
}

impl Coverage {
    /// `cover` is a picture that is drawn over this one, with the place of its top left corner.
    pub fn new(alphas: &Alphas, cover: Option<(&Alphas, UVec2)>) -> Self {
        let width = alphas.width;
        let mut shows = Vec::from_iter(alphas.values.iter().map(|&alpha| u8::from(alpha > 0)));
        if let Some((cover, corner)) = cover {
            let rows = shows.chunks_mut(width).skip(corner.y as usize);
            for (row, over) in rows.zip(cover.rows()) {
                for (shows, &over) in row[corner.x as usize..].iter_mut().zip(over) {
                    *shows &= u8::from(over < u8::MAX);
                }
            }
        }
        Self { width, shows }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, (self.shows.len() / self.width) as f32)
    }

    /// How far what shows reaches from the far end of each column and from its near end, and then the same for each row.
    /// A line in which nothing shows has zeros.
    pub fn reaches(&self) -> [[Vec<u16>; 2]; 2] {
        let (width, height) = (self.width as u16, self.size().y as u16);
        let [mut up, mut down] = [(); 2].map(|()| vec![0; self.width]);
        let [mut left, mut right] = [(); 2].map(|()| Vec::with_capacity(height.into()));
        for (y, row) in (0..height).zip(self.shows.chunks(self.width)) {
            for ((up, down), &shows) in up.iter_mut().zip(&mut down).zip(row) {
                *up = (u16::from(shows) * (height - y)).max(*up);
                *down = (u16::from(shows) * (y + 1)).max(*down);
            }
            left.push(memchr(1, row).map_or(0, |x| width - x as u16));
            right.push(memrchr(1, row).map_or(0, |x| x as u16 + 1));
        }
        [[up, down], [left, right]]
    }

    /// Whether nothing shows in a triangle, or within `SLACK` of it.
    pub fn is_clear(&self, mut corners: [Vec2; 3]) -> bool {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        // Each side is a function from a y to the x at the nearest y that the side has.
        let side = |from: Vec2, to: Vec2| {
            let slope = (to.x - from.x) / (to.y - from.y).max(1e-3);
            move |y: f32| if y >= to.y { to.x } else { from.x + slope * (y - from.y).max(0.0) }
        };
        let (long, upper, lower) = (side(top, bottom), side(top, middle), side(middle, bottom));
        let short = |y: f32| if y < middle.y { upper(y) } else { lower(y) };
        let end = ((bottom.y + SLACK) as usize + 1).min(self.shows.len() / self.width);
        ((top.y - SLACK) as usize..end).step_by(BAND).all(|y| {
            let (above, below) = (y as f32 - SLACK, (y + BAND) as f32 + SLACK);
            let bend = if (above..=below).contains(&middle.y) { middle.x } else { long(above) };
            let xs = Vec4::new(long(above), long(below), short(above), short(below));
            let (left, right) = (xs.min_element().min(bend) - SLACK, xs.max_element().max(bend) + SLACK);
            let right = (right as usize + 1).min(self.width);
            let left = (left as usize).min(right);
            (y..end.min(y + BAND)).all(|y| is_blank(&self.shows[y * self.width..][left..right]))
        })
    }
}

/// With no early exit, this tests many pixels at a time.
fn is_blank(shows: &[u8]) -> bool {
    shows.iter().fold(0, |any, shows| any | shows) == 0
}
