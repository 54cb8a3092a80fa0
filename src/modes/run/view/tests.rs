//! Checks on the quads and the pixels that a player can see what he needs to.

use glam::{Vec2, uvec2};

use super::camera::Camera;
use super::chased;
use super::staging::Staging;
use crate::engine::graphics::art::{Atlas, Part, Sheet, paint_square};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::render::Quads;
use crate::engine::rules::{Issued, Rules, Skill};
use crate::engine::sim::{Seed, Ticks};
use crate::modes::run::rules::{OniRun, RunEvent};

#[test]
fn no_oni_pops_into_view() {
    let atlas = Atlas::paint([crate::modes::run::INFO.sheets], 1.0).0;
    let viewport =
        Viewport::new(Display { size: uvec2(1600, 720), density: 2.0, insets: [0.0; 4] }, Shapes::WideOrUpright);
    let mut game = OniRun::new(serde_json::from_str(OniRun::TUNING).unwrap(), "classic", Seed(1)).unwrap();
    let (mut bot, mut frame, mut checked) = (crate::modes::run::rules::bot(Skill::Perfect, Seed(1)), Quads::new(), 0);
    while game.outcome().is_none() {
        let mut events = Vec::new();
        game.step(bot.command(&game).map(|command| Issued { command, age: Ticks(0) }).as_slice(), &mut events);
        if events.iter().any(|event| matches!(event, RunEvent::Spawn { .. })) {
            let camera = Camera::new(game.now().seconds(), &game, 0.0, Staging::WIDE);
            let mut canvas = Canvas::new(&mut frame, Some(&atlas), &viewport, Language::english());
            let newest = game.packs().filter(|pack| pack.gap(game.runner()).0 > 14.9);
            canvas.in_scene(|canvas| newest.for_each(|pack| chased::draw(canvas, &camera, &game, pack, 0.0)));
            // A turned sprite's corners are clear, so its middle and its half width say where its ink begins.
            for [a, b, c, _] in frame.quads.iter().map(|quad| quad.map(|vertex| vertex.position)) {
                let radius = a.distance(b).max(b.distance(c)) / 2.0;
                assert!(a.midpoint(c).x - radius > 1600.0 - MOST_SHAKE, "at {:?}", game.now());
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

/// A part in greyscale on the road's own grey, as a phone would show it.
fn greyscale(sheet: Sheet, part: Part) -> Vec<f32> {
    const ROAD: f32 = 0.8;
    let grey = |pixel: &[u8]| {
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| f32::from(pixel[channel]) / 255.0);
        Vec2::new(0.3 * red + 0.59 * green + 0.11 * blue, ROAD).dot(Vec2::new(alpha, 1.0 - alpha))
    };
    paint_square(sheet, part, 24).chunks(4).map(grey).collect()
}

#[test]
fn grades_and_kinds_of_oni_differ_in_greyscale() {
    let stamps = [
        (Sheet::EFFECTS, Part::FX_STAMP_GREAT),
        (Sheet::ROAD, Part::FX_STAMP_GOOD),
        (Sheet::ROAD, Part::FX_STAMP_OKAY),
    ]
    .map(|(sheet, part)| greyscale(sheet, part));
    let heads = [Part::ONI_RED_HEAD_RUN, Part::ONI_BLUE_HEAD_RUN, Part::ONI_YELLOW_HEAD_RUN]
        .map(|part| greyscale(Sheet::ONI, part));
    for set in [stamps, heads] {
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let differing = set[a].iter().zip(&set[b]).filter(|(a, b)| (*a - *b).abs() > 0.15).count();
            assert!(differing > 24 * 24 / 8, "{a} and {b} differ in only {differing} pixels");
        }
    }
}
