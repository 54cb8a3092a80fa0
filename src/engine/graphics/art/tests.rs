use glam::{IVec2, vec2};

use super::paint::{Rasteriser, to_pixels};
use super::{Atlas, Layer, PART_COUNT, Part, Sheet, SheetList};

/// The samurai is asked for twice, so that it matters which of two sprites is kept.
const SCENE: SheetList = &[(Sheet::SAMURAI, 1.0), (Sheet::EFFECTS, 1.0), (Sheet::SAMURAI, 0.5)];

#[test]
fn an_atlas_is_the_same_on_any_number_of_threads() {
    let [(alone, its_pages), others @ ..] = [1, 2, 7].map(|threads| Atlas::paint_on_threads([SCENE], 0.5, threads));
    assert!(its_pages[0].pixels.contains(&255));
    for (atlas, pages) in others {
        assert!(pages.iter().map(|page| &page.pixels).eq(its_pages.iter().map(|page| &page.pixels)));
        for part in (0..PART_COUNT as u16).map(Part) {
            for layer in [Layer::Paper, Layer::Contour, Layer::Body] {
                assert_eq!(atlas.sprite(part, layer), alone.sprite(part, layer));
            }
        }
    }
}

#[test]
fn a_silhouette_stands_out_from_its_part_on_every_side() {
    let mut layers = 0;
    for sheet in [Sheet::SAMURAI, Sheet::ONI].map(|sheet| sheet.decode()) {
        for (part, growth) in sheet.parts.iter().filter_map(|part| Some((part, part.growth(Layer::Paper)?))) {
            let [left, top, right, bottom] = part.bounds;
            let to_pixels = to_pixels(vec2(left, top) - growth - 2.0, 1.0);
            let size = (vec2(right - left, bottom - top) + 2.0 * growth + 5.0).as_uvec2();
            let [body, silhouette] =
                [0.0, growth].map(|growth| Rasteriser::new().paint(&sheet, part, growth, to_pixels, size));
            for (index, _) in (0..).zip(body.data()).filter(|(_, pixel)| pixel.a == u8::MAX) {
                let place = IVec2::new(index % size.x as i32, index / size.x as i32);
                for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                    let near_the_edge = place + side * (growth - 1.0) as i32;
                    assert!(
                        silhouette.sample(near_the_edge.x as u16, near_the_edge.y as u16).a > 200,
                        "a gap at {near_the_edge}"
                    );
                }
            }
            layers += 1;
        }
    }
    assert!(layers > 20);
}
