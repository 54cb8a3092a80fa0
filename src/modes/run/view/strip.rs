use crate::engine::graphics::rect::Rect;

/// No prop reaches farther than this from its foot, in scene units.
const WIDEST_PROP: f32 = 300.0;

/// One endless layer of scenery. It is three copies of a tile around the camera, so that no jump in position leaves a
/// gap.
#[derive(Clone, Copy)]
pub struct Strip {
    /// The tile must be at least as wide as the widest screen.
    pub width: f32,
    /// The layer's speed across the screen, as a share of the road's.
    pub parallax: f32,
}

impl Strip {
    /// How far the nearest tile has slid to the left. This stays small on a run of any length, so `f32` holds it well.
    pub fn offset(self, scroll: f64) -> f32 {
        let (slid, width) = (scroll * f64::from(self.parallax), f64::from(self.width));
        (slid - (slid / width).round() * width) as f32
    }

    /// Calls `draw` with the x of every copy of a prop, given by its x in the tile, that may show in `area`.
    pub fn place<T: Copy>(
        self,
        scroll: f64,
        area: Rect,
        props: impl IntoIterator<Item = (f32, T)>,
        mut draw: impl FnMut(f32, T),
    ) {
        let (offset, in_view) = (self.offset(scroll), area.min.x - WIDEST_PROP..area.max.x + WIDEST_PROP);
        for (x, prop) in props {
            let copies = [-1.0, 0.0, 1.0].map(|tile| tile * self.width + x - offset);
            copies.into_iter().filter(|x| in_view.contains(x)).for_each(|x| draw(x, prop));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn props_cover_the_screen_and_move_evenly_after_ten_hours() {
        let strip = Strip { width: 2200.0, parallax: 1.0 };
        let screen = Rect { min: vec2(-200.0, 0.0), max: vec2(1600.0, 720.0) };
        let ten_hours = 36_000.0 * 28.0 * 94.0;
        for scroll in (0..200).map(|frame| ten_hours + f64::from(frame) * 31.25) {
            let mut posts = Vec::new();
            strip.place(scroll, screen, (0..22).map(|post| (post as f32 * 100.0, ())), |x, ()| posts.push(x));
            posts.sort_by(f32::total_cmp);
            assert!(posts[0] < screen.min.x && posts[posts.len() - 1] > screen.max.x);
            assert!(posts.windows(2).all(|pair| pair[1] - pair[0] == 100.0));
            assert_eq!((f64::from(posts[0]) + scroll) % 100.0, 0.0);
        }
    }
}
