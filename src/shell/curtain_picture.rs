//! The curtain, which hides a change of scene. It uses no art, so it can be the very first frame.

use glam::{Vec2, vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, GOLD, INDIGO, NIGHT, SUMI};
use crate::engine::graphics::motion::{ease_in_out, hump, progress, wave};
use crate::engine::graphics::rect::Rect;

/// Each half has this many folds.
const FOLDS: u8 = 6;

/// `closed` is from 0 to 1.
pub fn draw(canvas: &mut Canvas, closed: f32) {
    let screen = canvas.viewport.ui;
    for (edge, inwards) in [(screen.min.x, 1.0), (screen.max.x, -1.0)] {
        let reach = inwards * screen.size().x / 2.0;
        // The hem drags behind the rail.
        let [rail, hem] = [ease_in_out(closed), ease_in_out(closed) - 0.12 * hump(closed)].map(|drawn| drawn * reach);
        let mut strip = |from: f32, to: f32, outer, inner| {
            let [top, bottom] = [(rail, screen.min.y), (hem, screen.max.y)]
                .map(|(width, y)| move |share: f32| vec2(edge + width * share, y));
            canvas.shaded([
                (top(from), outer),
                (top(to), inner),
                (bottom(to), SUMI.mix(inner, 0.6)),
                (bottom(from), SUMI.mix(outer, 0.6)),
            ]);
        };
        for fold in 0..FOLDS {
            let cloth = [INDIGO, DEEP_PLUM, NIGHT][usize::from(fold % 3)];
            let along = |share: f32| (f32::from(fold) + share) / f32::from(FOLDS);
            strip(along(0.0), along(0.6), cloth.mix(SUMI, 0.45), cloth);
            strip(along(0.6), along(1.0), cloth, cloth.mix(SUMI, 0.3));
        }
        strip(0.988, 0.996, GOLD, GOLD);
    }
}

/// Draws three bobbing diamonds, to show that the app has not hung, over a bar if the progress is known. `waited` is
/// in seconds.
pub fn draw_loading_sign(canvas: &mut Canvas, waited: f32, loaded: Option<f32>) {
    let (middle, shown) = (canvas.viewport.ui.centre(), progress(waited, 0.4, 0.7));
    for place in [-1.0, 0.0, 1.0] {
        let centre = middle + vec2(26.0 * place, 6.0 * wave(1.4 * waited - place / 5.0));
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| centre + 8.0 * corner);
        canvas.shaded(corners.map(|corner| (corner, GOLD.fade(shown))));
    }
    if let Some(loaded) = loaded {
        let bar = Rect::around(middle + vec2(0.0, 36.0), vec2(200.0, 6.0));
        canvas.fill(bar.grown(2.0), SUMI.fade(shown));
        canvas.fill(Rect { max: bar.at(loaded, 1.0), ..bar }, GOLD.fade(shown));
    }
}
