//! Checks that a player can see and hit the saucers on every shape of screen.

use glam::{Vec2, uvec2, vec2};

use super::camera::{Camera, FIELD, UPRIGHT_HUD};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::rules::test_game::tuning;
use crate::modes::sky::rules::invasion::Field;
use crate::modes::sky::rules::{HALF_FIELD, SkyHunt};
use crate::modes::tests::layout::{UPRIGHT_DISPLAYS, overlap};

fn viewports() -> [Viewport; 7] {
    [
        (1024, 768, 2.0, [0.0; 4]),
        (2732, 2048, 2.0, [0.0, 48.0, 0.0, 40.0]),
        (1280, 720, 2.0, [90.0, 0.0, 90.0, 48.0]),
        (2400, 1080, 3.0, [136.0, 0.0, 0.0, 63.0]),
        (2532, 1170, 3.0, [141.0, 0.0, 141.0, 63.0]),
        (2520, 1080, 3.0, [0.0, 0.0, 144.0, 48.0]),
        (2600, 1000, 1.0, [0.0; 4]),
    ]
    .map(|(width, height, density, insets)| {
        Viewport::new(Display { size: uvec2(width, height), density, insets }, Shapes::OnlyWide)
    })
}

fn in_ui(field: Field, viewport: &Viewport, point: Vec2) -> Vec2 {
    viewport.pixels_to_ui(
        (viewport.scene_to_pixels() * Camera(field, viewport).steady()).transform_point2(FIELD.place(point)),
    )
}

#[test]
fn the_field_fills_the_width_and_its_open_part_is_clear_of_the_hud_the_insets_and_the_thumbs() {
    let fairness = tuning::<SkyHunt>().fairness;
    for viewport in viewports() {
        let Viewport { ui, safe, .. } = viewport;
        let edges = [-HALF_FIELD, HALF_FIELD].map(|x| in_ui(Field::Wide, &viewport, vec2(x, 0.0)).x);
        assert!(Vec2::from(edges).abs_diff_eq(vec2(ui.min.x, ui.max.x), 0.01));

        let row = Rect::from_corner(safe.min, safe.size().with_y(58.0));
        let thumbs = [0.0, 1.0].map(|x| Rect::around(ui.at(x, 1.0), Vec2::splat(2.0 * viewport.dp_to_ui(100.0))));
        let grid = (-64_i8..=64).flat_map(|x| (0_i8..=40).map(move |y| vec2(x.into(), y.into()) / 4.0));
        let open: Vec<_> =
            grid.filter(|&point| fairness.is_open(point)).map(|point| in_ui(Field::Wide, &viewport, point)).collect();
        for &point in &open {
            let is_covered = [row, thumbs[0], thumbs[1]].iter().any(|area| area.contains(point));
            assert!(safe.contains(point) && !is_covered, "{point} on {:?}", viewport.display);
        }
        assert!(open.iter().any(|point| point.distance(ui.centre()) < 10.0));
    }
}

#[test]
fn in_both_of_invasions_fields_the_open_box_is_clear_of_the_hud_the_insets_and_the_thumbs() {
    let tuning = tuning::<SkyHunt>().invasion.unwrap();
    let upright =
        UPRIGHT_DISPLAYS.map(|display| (Field::Upright, tuning.upright, Viewport::new(display, Shapes::WideOrUpright)));
    for (field, layout, viewport) in
        viewports().map(|viewport| (Field::Wide, tuning.wide, viewport)).into_iter().chain(upright)
    {
        let Viewport { ui, safe, .. } = viewport;
        let [low, high] = layout.open.corners().map(|corner| in_ui(field, &viewport, corner));
        let open = Rect { min: low.min(high), max: low.max(high) };
        let hud =
            Rect::from_corner(safe.min, safe.size().with_y(if field == Field::Upright { UPRIGHT_HUD } else { 58.0 }));
        let thumbs = [0.0, 1.0].map(|x| Rect::around(ui.at(x, 1.0), Vec2::splat(2.0 * viewport.dp_to_ui(100.0))));
        assert!(safe.contains(open.min) && safe.contains(open.max), "{:?}", viewport.display);
        assert!(![hud, thumbs[0], thumbs[1]].into_iter().any(|area| overlap(area, open)), "{:?}", viewport.display);
    }
}

#[test]
fn the_hardest_shake_stays_within_six_dp() {
    let mut shake = Shake::new();
    shake.kick(0.0, 1.0, Vec2::ZERO);
    for viewport in viewports() {
        let moved = |tick| {
            let shaken = Camera(Field::Wide, &viewport).shaken(shake.jolt(f64::from(tick) / 480.0, false));
            shaken.translation.distance(Camera(Field::Wide, &viewport).steady().translation) / viewport.dp_to_scene(1.0)
        };
        assert!((2.0..=6.0).contains(&(0..200).map(moved).fold(0.0, f32::max)));
    }
}
