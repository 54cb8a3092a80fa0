//! Checks that the camera shows a player what he needs to see.

use glam::{Vec2, uvec2, vec2};

use super::AlleyView;
use super::blocks::{CELL, SKIRT, point};
use super::camera::Camera;
use super::runner::Snapshot;
use super::thumbs::buttons;
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::rules::{Issued, Rules, Skill};
use crate::engine::sim::{Seed, Ticks};
use crate::modes::alley::rules::tests::on_level;
use crate::modes::alley::rules::{AlleyEvent, BUILT_IN, BoneAlley, Place};
use crate::shell::view::GameView;

fn viewports() -> [Viewport; 4] {
    [(1024, 768, 2.0), (1280, 720, 2.0), (2520, 1080, 3.0), (2600, 1000, 1.0)].map(|(width, height, density)| {
        Viewport::new(Display { size: uvec2(width, height), density, insets: [0.0; 4] }, Shapes::OnlyWide)
    })
}

/// Calls `watch` after each tick of a bot's run, and for four seconds after it ends.
fn watch_a_run(number: usize, skill: Skill, mut watch: impl FnMut(&BoneAlley, &AlleyView, &[AlleyEvent])) {
    let (mut game, mut bot) = (on_level(number).game, crate::modes::alley::rules::bot(skill, Seed(1)));
    let (mut view, mut spare) = (AlleyView::new(&game, Seed(1), false), 480);
    while spare > 0 && game.now().seconds() < 150.0 {
        spare -= u32::from(game.outcome().is_some());
        let issued = game
            .outcome()
            .map_or_else(|| bot.command(&game), |_| None)
            .map(|command| Issued { command, age: Ticks(0) });
        let mut events = Vec::new();
        game.step(issued.as_slice(), &mut events);
        events.iter().for_each(|event| view.react(event, &game, &mut Vec::new()));
        view.advance(game.now().seconds(), &game, &mut Vec::new());
        watch(&game, &view, &events);
    }
    assert!(game.finish().is_some());
}

/// Whether a place is on the screen, and under no button.
fn shows(camera: Camera, viewport: &Viewport, game: &BoneAlley, place: Place) -> bool {
    let framing = camera.framing(viewport, game.town());
    let pixels =
        (viewport.scene_to_pixels() * framing.placement * framing.town_to_screen()).transform_point2(point(place));
    let spot = viewport.pixels_to_ui(pixels);
    viewport.ui.contains(spot)
        && buttons(viewport).iter().all(|(_, button)| button.centre.distance(spot) > button.radius)
}

#[test]
fn no_jump_or_drop_is_blind_and_the_camera_stays_inside_the_level_with_him_in_view() {
    let (viewports, mut blind, mut flights) = (viewports(), Vec::new(), 0);
    for number in 1..=BUILT_IN.len() {
        // This keeps the camera as it was when the courier last stood on something, which may have been a skull
        // or a drum, or last hung from something.
        let (mut at_take_off, mut was_flying) = (None, false);
        watch_a_run(number, Skill::Perfect, |game, view, events| {
            let (courier, has_bounced) = (
                game.course().courier,
                events.iter().any(|it| matches!(it, AlleyEvent::Stomp { .. } | AlleyEvent::Drum { .. })),
            );
            let is_down = courier.footing.is_some() || courier.ride.is_some() || has_bounced;
            for viewport in &viewports {
                let seen = view.camera.framing(viewport, game.town()).seen().grown(-0.01);
                assert!(seen.min.x >= 0.0 && seen.max.x <= game.town().length().0 as f32 * CELL && seen.max.y < SKIRT);
                assert!(
                    seen.contains(point(courier.place()) - vec2(0.0, 1.5 * CELL)),
                    "level {number}: {:?}",
                    courier.place()
                );
                if was_flying
                    && is_down
                    && !at_take_off.is_some_and(|camera| shows(camera, viewport, game, courier.place()))
                {
                    blind.push((number, courier.place().x.0.round(), viewport.display.size.x));
                }
            }
            flights += u32::from(was_flying && is_down);
            (at_take_off, was_flying) = (if is_down { Some(view.camera) } else { at_take_off }, !is_down);
        });
    }
    assert!(flights > 200 && blind.is_empty(), "{flights} flights, and these are blind: {blind:?}");
}

#[test]
fn the_camera_holds_still_within_its_margin_then_closes_at_8_a_second_and_looks_ahead() {
    let (game, viewport) = (on_level(1).game, viewports()[1]);
    let courier = Snapshot { point: vec2(2000.0, -3.0 * CELL), ..Snapshot::of(&game, 0.0) };
    let after = |metres: f32, frames: u32| {
        let mut camera = Camera::on(&courier);
        let moved = Snapshot { point: courier.point + Vec2::X * metres * CELL, ..courier };
        (0..frames).for_each(|_| camera.follow(&moved, game.town(), 1.0 / 60.0));
        (camera.framing(&viewport, game.town()).seen().centre().x - courier.point.x) / CELL
    };
    let ahead = after(0.0, 0);
    assert!(ahead > 3.0 && [-0.99, 0.99].map(|metres| (after(metres, 60) - ahead).abs() < 1e-3) == [true; 2]);
    let left_to_go = (after(5.0, 600) - after(5.0, 15)) / (after(5.0, 600) - ahead);
    assert!((left_to_go - (-8.0_f32 / 4.0).exp()).abs() < 1e-3, "{left_to_go}");
}

#[test]
fn a_stomp_bursts_into_bones_that_are_gone_in_three_seconds() {
    let (mut stomped_at, mut longest) = (f64::MIN, 0.0_f64);
    watch_a_run(1, Skill::Perfect, |game, view, events| {
        if events.iter().any(|event| matches!(event, AlleyEvent::Stomp { .. })) {
            stomped_at = game.now().seconds();
            assert!(view.effects.debris.count() >= 8);
        }
        if view.effects.debris.count() > 0 {
            longest = longest.max(game.now().seconds() - stomped_at);
        }
    });
    assert!((2.9..=3.0).contains(&longest), "{longest}");
}
